"""Whether a scenario makes sense as a whole."""

from collections.abc import Iterator
from pathlib import Path

from game.content.checks.forces import MOST_MODELS, entry_faults, faults_in, too_many_models
from game.content.errors import Fault, KeyPath, quoted, suggest
from game.content.pictures import EMBEDDED, picture_fault
from game.content.schema.cards import Cards, ForceEntry
from game.content.schema.scenario import Scenario, entries_of
from game.content.setup import Setup


def setup_faults(setup: Setup) -> Iterator[Fault]:
    """Everything that would spoil the battle, each with its key path in the scenario."""
    scenario = setup.scenario
    groups: dict[KeyPath, int] = {("creatures",): sum(e.count for e in scenario.creatures)}
    for index, side in enumerate(scenario.sides):
        groups["sides", index, "force"] = sum(e.count for e in (*side.force, *side.extras))
    if crowded := {steps: models for steps, models in groups.items() if models > MOST_MODELS}:
        for steps, models in crowded.items():
            yield Fault(steps, too_many_models(models).message)
        return
    for index, side in enumerate(scenario.sides):
        caps = scenario.caps_for(index)
        for steps, message in faults_in(side.force, setup.cards, setup.rules, caps):
            yield Fault(("sides", index, "force", *steps), message)
    for place, entry in entries_of(scenario):
        if "force" not in place:
            for steps, message in entry_faults(entry, setup.cards):
                yield Fault((*place, *steps), message)
    if (picture := scenario.table.picture) and (fault := picture_fault(picture)):
        name = (
            "that this file holds" if picture.startswith(EMBEDDED) else quoted(Path(picture).name)
        )
        yield Fault(("table", "picture"), f"the picture {name} {fault}")
    yield from _name_faults(setup)
    yield from _objective_faults(scenario)
    yield from _optional_rule_faults(setup)
    # Geometry is slow to import, and only a scenario needs it.
    from game.content.checks.placement import placement_faults

    yield from placement_faults(setup)


def _name_faults(setup: Setup) -> Iterator[Fault]:
    scenario = setup.scenario
    known = {
        "side": [side.name for side in scenario.sides],
        "model": [name for _, entry in entries_of(scenario) for name in _names(entry, setup.cards)],
        "door": [piece.name for piece in scenario.terrain if piece.kind == "door" and piece.name],
    }
    folded = {kind: {name.casefold() for name in names} for kind, names in known.items()}
    if len(folded["side"]) == 1:
        message = f"both sides are called {quoted(known['side'][0])}; rename one"
        yield Fault(("sides", 1, "name"), message)
    for key in ("objectives", "markers"):
        for index, thing in enumerate(getattr(scenario, key)):
            named = [(word, word, getattr(thing, word, None)) for word in ("side", "model")]
            named += [("opens", "door", door) for door in getattr(thing, "opens", ())]
            for word, kind, name in named:
                if name is not None and name.casefold() not in folded[kind]:
                    fix = suggest(name, dict.fromkeys(known[kind]), f"give a {kind} this 'name'")
                    yield Fault((key, index, word), f"no {kind} is called {quoted(name)}; {fix}")


def _names(entry: ForceEntry, cards: Cards) -> list[str]:
    """What an objective may call the entry's models: all of them, or one by its number."""
    name = entry.name or cards.units[entry.unit].name
    return [name, *(f"{name} {number + 1}" for number in range(entry.count) if entry.count > 1)]


def _optional_rule_faults(setup: Setup) -> Iterator[Fault]:
    scenario, radiation = setup.scenario, setup.rules.radiation
    if scenario.overseer and scenario.overseer_side is None:
        fix = suggest(scenario.overseer, [side.name for side in scenario.sides])
        yield Fault(("overseer",), f"no side is called {quoted(scenario.overseer)}; {fix}")
    if radiation and (chosen := scenario.radiation_set):
        levels = radiation.sets[chosen].levels
        for index, zone in enumerate(scenario.zones):
            for level in (level for level in zone.radiation if level not in levels):
                message = f"unknown radiation level {quoted(level)}; {suggest(level, levels)}"
                yield Fault(("zones", index, "radiation"), message)


def _objective_faults(scenario: Scenario) -> Iterator[Fault]:
    face_down = any(not marker.opens and not marker.holds for marker in scenario.markers)
    findable = any(marker.holds and marker.holds.objective for marker in scenario.markers) or (
        face_down and any(find.objective for find in scenario.finds)
    )
    for index, goal in enumerate(scenario.objectives):
        steps = ("objectives", index)
        if goal.needs_finds and not findable:
            fix = "add 'markers', and put 'objective: true' in 'finds' or in what one holds"
            yield Fault(steps, f"this objective has nothing to find; {fix}")
        if fault := goal.fault(scenario):
            yield Fault(steps, fault)
        if getattr(goal, "from_round", 1) > scenario.rounds:
            message = f"the battle ends before this scores; make it at most {scenario.rounds}"
            yield Fault((*steps, "from_round"), message)
