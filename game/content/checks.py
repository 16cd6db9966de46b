"""Whether a scenario makes sense as a whole."""

from collections.abc import Iterator

from pydantic import BaseModel

from game.content.errors import Fault, Steps, quoted, suggest
from game.content.forces import MOST_MODELS, entry_faults, faults_in, too_many_models
from game.content.scenario import Carry, Marker, Objective, Scenario, Search, entries_of
from game.content.setup import Setup


def setup_faults(setup: Setup) -> Iterator[Fault]:
    """Everything that would spoil the battle, with the steps to it from the scenario's top."""
    scenario = setup.scenario
    groups: dict[Steps, int] = {("creatures",): sum(e.count for e in scenario.creatures)}
    for index, side in enumerate(scenario.sides):
        groups["sides", index, "force"] = sum(e.count for e in (*side.force, *side.extras))
    if crowded := {steps: models for steps, models in groups.items() if models > MOST_MODELS}:
        for steps, models in crowded.items():
            yield Fault(steps, too_many_models(models).message)
        return
    for index, side in enumerate(scenario.sides):
        for steps, message in faults_in(side.force, setup.cards, setup.rules, scenario.caps):
            yield Fault(("sides", index, "force", *steps), message)
    for place, entry in entries_of(scenario):
        if "force" not in place:
            for steps, message in entry_faults(entry, setup.cards):
                yield Fault((*place, *steps), message)
    yield from _name_faults(scenario)
    yield from _goal_faults(scenario)
    # Geometry is slow to import, and only a scenario needs it.
    from game.content.placement import placement_faults

    yield from placement_faults(setup)


def with_names_matched(scenario: Scenario) -> Scenario:
    """The scenario with each side, model and door called by its name in the right letter case."""
    known = _names(scenario)

    def matched(word: str, name: str) -> str:
        alike = (other for other in known[word] if other.casefold() == name.casefold())
        return name if name in known[word] else next(alike, name)

    def mended(thing: Objective | Marker) -> BaseModel:
        changes: dict[str, object] = {}
        for word in known:
            if isinstance(named := getattr(thing, word, None), str):
                changes[word] = matched(word, named)
            elif named:
                changes[word] = tuple(matched(word, name) for name in named)
        return thing.model_copy(update=changes)

    lists = {key: tuple(map(mended, getattr(scenario, key))) for key in ("objectives", "markers")}
    return scenario.model_copy(update=lists)


def _names(scenario: Scenario) -> dict[str, list[str]]:
    """The names that each key of an objective or a marker may hold."""
    return {
        "side": [side.name for side in scenario.sides],
        "model": [entry.name for _, entry in entries_of(scenario) if entry.name],
        "opens": [piece.name for piece in scenario.terrain if piece.kind == "door" and piece.name],
    }


def _named_by(thing: Objective | Marker) -> Iterator[tuple[str, str]]:
    yield from ((word, name) for word in ("side", "model") if (name := getattr(thing, word, None)))
    yield from (("opens", door) for door in getattr(thing, "opens", ()))


def _name_faults(scenario: Scenario) -> Iterator[Fault]:
    known = _names(scenario)
    if len(set(known["side"])) == 1:
        message = f"both sides are called {quoted(known['side'][0])}; rename one"
        yield Fault(("sides", 1, "name"), message)
    for key in ("objectives", "markers"):
        for index, thing in enumerate(getattr(scenario, key)):
            for word, name in _named_by(thing):
                if name not in known[word]:
                    kind = "door" if word == "opens" else word
                    fix = suggest(name, known[word], f"give a {kind} this 'name'")
                    yield Fault((key, index, word), f"no {kind} is called {quoted(name)}; {fix}")


def _goal_faults(scenario: Scenario) -> Iterator[Fault]:
    face_down = any(not marker.opens and not marker.holds for marker in scenario.markers)
    findable = any(marker.holds and marker.holds.objective for marker in scenario.markers) or (
        face_down and any(find.objective for find in scenario.finds)
    )
    for index, goal in enumerate(scenario.objectives):
        steps = ("objectives", index)
        if not findable and (isinstance(goal, Search) or (isinstance(goal, Carry) and not goal.at)):
            fix = "add 'markers', and put 'objective: true' in 'finds' or in what one holds"
            yield Fault(steps, f"this objective has nothing to find; {fix}")
        scorers = [side for side in scenario.sides if goal.side in (None, side.name)]
        if isinstance(goal, Carry) and not goal.to and not all(side.deploy for side in scorers):
            yield Fault(
                steps, "there is nowhere to carry this; give it 'to', or each side 'deploy'"
            )
        if getattr(goal, "from_round", 1) > scenario.rounds:
            message = f"the battle ends before this scores; make it at most {scenario.rounds}"
            yield Fault((*steps, "from_round"), message)
