"""What stands on a scenario's table, and changes to it.

A thing is known by its steps from the top of the scenario, as a fault is. Every change returns a
new scenario, and raises ValidationError where the loader would refuse the result.
"""

from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel

from game.content.errors import KeyPath
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import Region, Scenario, Terrain, Zone, entries_of
from game.content.table_geometry import area_of
from game.geometry.shapes import Point
from game.ui.editor.shapes import Move, kept_on_table

Model = TypeVar("Model", bound=BaseModel)
LISTS = ("terrain", "zones", "objectives", "markers", "sites")


def get(holder: Any, steps: KeyPath) -> Any:
    for step in steps:
        holder = holder[step] if isinstance(step, int) else getattr(holder, step)
    return holder


def altered(model: Model, **changes: Any) -> Model:
    fields = {name: getattr(model, name) for name in type(model).model_fields}
    return model.model_validate(fields | changes)


def put(scenario: Scenario, steps: KeyPath, value: Any) -> Scenario:
    for depth in reversed(range(len(steps))):
        holder, step = get(scenario, steps[:depth]), steps[depth]
        if isinstance(step, int):
            value = (*holder[:step], value, *holder[step + 1 :])
        else:
            value = altered(holder, **{step: value})
    assert isinstance(value, Scenario)
    return value


def changed(scenario: Scenario, steps: KeyPath, **changes: Any) -> Scenario:
    """The scenario with a thing's keys changed. Whatever names a side or a door follows it."""
    old = get(scenario, steps)
    new = altered(old, **changes)
    scenario = put(scenario, steps, new)
    if _door_name(old) != _door_name(new):
        return _door_renamed(scenario, _door_name(old), _door_name(new))
    if len(steps) == 2 and steps[0] == "sides" and old.name != new.name:
        return _side_renamed(scenario, old.name, new.name)
    return scenario


def added(scenario: Scenario, key: str, thing: Any) -> tuple[Scenario, KeyPath]:
    things = getattr(scenario, key)
    return put(scenario, (key,), (*things, thing)), (key, len(things))


def copied(scenario: Scenario, steps: KeyPath) -> tuple[Scenario, KeyPath]:
    """The scenario with a copy of a thing in the same place. Nothing opens a door's copy yet."""
    thing = get(scenario, steps)
    twin = altered(thing, name=spare_door_name(scenario)) if _door_name(thing) else thing
    return added(scenario, str(steps[0]), twin)


def removed(scenario: Scenario, steps: KeyPath) -> Scenario:
    """The scenario without a thing. A side's model stays in its force, and deploys as usual."""
    *parents, last = steps
    if isinstance(last, str):
        return put(scenario, steps, None)
    if steps[0] == "sides":
        return put(scenario, (*steps, "at"), None)
    things = get(scenario, tuple(parents))
    scenario = put(scenario, tuple(parents), things[:last] + things[last + 1 :])
    return _door_renamed(scenario, _door_name(things[last]), None)


def on_table(scenario: Scenario) -> Iterator[KeyPath]:
    """Everything that has a place."""
    for number, side in enumerate(scenario.sides):
        if side.deploy:
            yield "sides", number, "deploy"
    for key in LISTS:
        for index, thing in enumerate(getattr(scenario, key)):
            if key != "objectives" or getattr(thing, "at", None):
                yield key, index
            if getattr(thing, "to", None):
                yield key, index, "to"
    yield from (steps for steps, entry in entries_of(scenario) if entry.at)


def outline(scenario: Scenario, rules: Ruleset, steps: KeyPath) -> tuple[Point, ...]:
    """A thing's corners, its one point, or nothing if it has no place."""
    thing = get(scenario, steps)
    if isinstance(thing, Region):
        return tuple(area_of(thing, scenario, rules).points)
    if isinstance(thing, Terrain | Zone):
        return thing.points
    at = thing if isinstance(thing, tuple) else getattr(thing, "at", None)
    return (at,) if at else ()


def with_outline(scenario: Scenario, steps: KeyPath, points: tuple[Point, ...]) -> Scenario:
    thing = get(scenario, steps)
    if isinstance(thing, Region):
        return put(scenario, steps, Region(points=points))
    if isinstance(thing, Terrain | Zone):
        return put(scenario, (*steps, "points"), points)
    return put(scenario, steps if isinstance(thing, tuple) else (*steps, "at"), points[0])


def moved(scenario: Scenario, rules: Ruleset, steps: KeyPath, move: Move) -> Scenario:
    """The scenario with a thing moved, turned or stretched, and kept on the table."""
    points = outline(scenario, rules, steps)
    move = kept_on_table(scenario.table, points, move)
    if (after := tuple(map(move, points))) == points:
        return scenario
    for index, arena in enumerate(getattr(get(scenario, steps), "arenas", ())):
        place = (*steps, "arenas", index, "points")
        scenario = put(scenario, place, tuple(map(move, arena.points)))
    return with_outline(scenario, steps, after)


def door_names(scenario: Scenario) -> list[str]:
    return list(dict.fromkeys(filter(None, map(_door_name, scenario.terrain))))


def spare_door_name(scenario: Scenario) -> str:
    taken = {name.casefold() for name in door_names(scenario)}
    return next(f"Door {n}" for n in range(1, len(taken) + 2) if f"door {n}" not in taken)


def _door_name(thing: Any) -> str | None:
    return thing.name if isinstance(thing, Terrain) and thing.kind == "door" else None


def _door_renamed(scenario: Scenario, old: str | None, new: str | None) -> Scenario:
    if old is None or old.casefold() in map(str.casefold, door_names(scenario)):
        return scenario
    for key in ("objectives", "markers"):
        for index, thing in enumerate(getattr(scenario, key)):
            if opens := getattr(thing, "opens", ()):
                names = (new if name.casefold() == old.casefold() else name for name in opens)
                scenario = put(scenario, (key, index, "opens"), tuple(filter(None, names)))
    return scenario


def _side_renamed(scenario: Scenario, old: str, new: str) -> Scenario:
    goals = [("objectives", index, "side") for index in range(len(scenario.objectives))]
    for steps in (("overseer",), *goals):
        if (get(scenario, steps) or "").casefold() == old.casefold():
            scenario = put(scenario, steps, new)
    return scenario
