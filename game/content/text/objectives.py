"""The wording of each kind of objective."""

from functools import singledispatch
from typing import NamedTuple

from game.content.schema.scenario import (
    BaseObjective,
    CarryObjective,
    EscapeObjective,
    HackObjective,
    HoldObjective,
    KillObjective,
    Region,
    Scenario,
    SearchObjective,
    SurviveObjective,
)
from game.content.text.phrases import counted, joined
from game.geometry.shapes import Point


class Wording(NamedTuple):
    """All that the game says about one objective."""

    rule: str
    """What to do and what it scores, for the briefing."""
    label: str
    """A few words for the board's top bar."""
    aim: str
    """A verb phrase for a campaign's job."""
    title: str
    """The kind's name in the scenario editor."""
    tip: str = ""
    """What the editor's palette says of a kind that has a place."""
    in_area: str = "score"
    """What a model does in the objective's area, if it has one."""


@singledispatch
def wording(goal: BaseObjective) -> Wording:
    raise NotImplementedError(f"{type(goal).__name__} has no wording in {__name__}")


@wording.register
def _hold(goal: HoldObjective) -> Wording:
    start = f" from round {goal.from_round}" * (goal.from_round > 1)
    where = f"within {goal.within} of {goal.name or _spot(goal.at)}"
    when = f"at the end of each round{start}"
    return Wording(
        rule=f"Have more models {where} than the enemy: {_points(goal)} {when}",
        label=f"Hold {goal.name or 'the objective'}",
        aim="hold ground",
        title="Hold",
        tip="have more models near it",
    )


@wording.register
def _carry(goal: CarryObjective) -> Wording:
    thing = goal.name or (_spot(goal.at, "the prize") if goal.at else "each prize found")
    home = _region_text(goal.to) if goal.to else "your deployment area"
    held = f", or {goal.held} for still carrying it at the end" * bool(goal.held)
    return Wording(
        rule=f"Carry {thing} to {home}: {_points(goal)}{held}",
        label=f"Carry off {goal.name or 'the objective'}",
        aim="carry off a prize",
        title="Carry",
        tip="pick it up and take it away",
        in_area="deliver",
    )


@wording.register
def _search(goal: SearchObjective) -> Wording:
    wanted = goal.name or "the objectives"
    return Wording(
        rule=f"Search the markers for {wanted}: {_points(goal)} for each one found",
        label=f"Find {goal.name or 'the objective'}",
        aim="search",
        title="Search the markers",
    )


@wording.register
def _hack(goal: HackObjective) -> Wording:
    terminal = goal.name or _spot(goal.at, "the terminal")
    difficulty = f" (difficulty {goal.difficulty})" * bool(goal.difficulty)
    doors = f" to open {joined(goal.opens)}" * bool(goal.opens)
    return Wording(
        rule=f"Hack {terminal}{difficulty}{doors}: {_points(goal)}",
        label=f"Hack {goal.name or 'the objective'}",
        aim="hack terminals",
        title="Hack",
        tip="a terminal to hack",
    )


@wording.register
def _escape(goal: EscapeObjective) -> Wording:
    who, each = goal.model or "your models", " each" * (goal.model is None)
    verb, aim = ("Escort", "escort") if goal.kind == "escort" else ("Get out", "break through")
    return Wording(
        rule=f"Get {who} off the table from {_region_text(goal.to)}: {_points(goal)}{each}",
        label=f"{verb} {goal.model}" if goal.model else goal.kind.capitalize(),
        aim=aim,
        title="Exit",
        tip="leave the table from this area",
        in_area="escape",
    )


@wording.register
def _kill(goal: KillObjective) -> Wording:
    return Wording(
        rule=f"Remove {goal.model}: {_points(goal)}",
        label=f"Kill {goal.model}",
        aim="kill",
        title="Kill a named model",
    )


@wording.register
def _survive(goal: SurviveObjective) -> Wording:
    who, each = goal.model or "your models", " each" * (goal.model is None)
    return Wording(
        rule=f"Keep {who} alive to the end: {_points(goal)}{each}",
        label=f"Protect {goal.model}" if goal.model else "Survive",
        aim="survive",
        title="Survive",
    )


def objective_text(goal: BaseObjective, scenario: Scenario) -> str:
    """The objective's rule as a sentence, after the name of its side if only one can score it."""
    rule, side = wording(goal).rule, goal.side or _only_scorer(goal, scenario)
    return f"{side}: {rule}." if side else f"{rule}."


def _only_scorer(goal: BaseObjective, scenario: Scenario) -> str | None:
    """An objective about a named model is for one side, whether or not it says so."""
    model = (getattr(goal, "model", None) or "").casefold()
    for lists in (
        [side.extras for side in scenario.sides],
        [side.force for side in scenario.sides],
    ):
        owns = [any(each.name and each.name.casefold() == model for each in own) for own in lists]
        if any(owns):
            break
    if sum(owns) != 1:
        return None
    return scenario.sides[owns.index(not goal.target)].name


def _points(goal: BaseObjective) -> str:
    return counted(goal.points, "point")


def _spot(at: Point, thing: str = "the objective") -> str:
    return f"{thing} at ({at[0]:g}, {at[1]:g})"


def _region_text(region: Region) -> str:
    return f"the {region.edge} edge" if region.edge else "the marked area"
