"""What is left to win in the mission, as things to be done at places."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.analysis.records import HOLD, LEAVE, REACH, WORK
from game.ai.evaluation.word_worth import effects_worth
from game.content.schema.scenario import (
    CarryObjective,
    EscapeObjective,
    KillObjective,
    MarkerContents,
    SearchObjective,
    SurviveObjective,
)
from game.geometry.shapes import Area, Base
from game.rules.core.roster import is_named
from game.rules.core.state import Model, PlacedMarker, State
from game.rules.objectives.scoring import can_score, destination, objective_of, objectives_of_kind

_ITEM = 0.08  # as a share of the smallest objective

BySide = tuple[float, float]
NOTHING: BySide = 0.0, 0.0


class Task(NamedTuple):
    """Standing on a hold, working a marker, bringing cargo to an area, or leaving from one."""

    kind: int
    name: str
    place: Base | Area
    points: BySide
    """Scored on the spot: each round, for a hold."""
    cargo: BySide = NOTHING
    """Scored when what is picked up here, or is being carried, gets home."""
    held: BySide = NOTHING
    """Scored instead if it is still being carried at the end."""
    homes: tuple[Area | None, Area | None] = (None, None)
    from_round: int = 0
    marker: PlacedMarker | None = None
    escape: EscapeObjective | None = None


def least_points(state: State) -> float:
    """The smallest score that an objective gives."""
    return min([g.points for g in state.battlefield.scenario.objectives if g.points], default=1)


def life_points(state: State, model: Model) -> float:
    """The points that the model's fall would swing, apart from its tasks."""
    if model.side not in (0, 1):
        return 0.0
    riding: tuple[KillObjective | SurviveObjective, ...] = (
        *objectives_of_kind(state, KillObjective, 1 - model.side),
        *objectives_of_kind(state, SurviveObjective, model.side),
    )
    return sum(
        [goal.points for goal in riding if not goal.model or is_named(state, model, goal.model)]
    )


def tasks_of(state: State) -> Iterator[Task]:
    """Every task that is still open to either side."""
    field = state.battlefield
    for hold in field.holds:
        disc = Base(*hold.at, field.sticks[hold.within])
        points = _by_side(*[hold.points * can_score(state, hold, side) for side in (0, 1)])
        yield Task(HOLD, hold.name or "", disc, points, from_round=hold.from_round)
    for goal in field.scenario.objectives:
        if isinstance(goal, EscapeObjective):
            points = _by_side(*[goal.points * can_score(state, goal, side) for side in (0, 1)])
            yield Task(LEAVE, "the way out", field.area(goal.to), points, escape=goal)
    for marker in state.markers:
        if not marker.done and (task := _marker_task(state, marker)):
            yield task


def _by_side(first: float, second: float) -> BySide:
    return round(first, 6), round(second, 6)


def _marker_task(state: State, marker: PlacedMarker) -> Task | None:
    field, goal = state.battlefield, objective_of(state, marker)
    finds = state.finds if marker.face_down else (marker.holds,) if marker.holds else ()
    found = sum([find.objective for find in finds]) / len(finds) if finds else 0.0
    extras = sum([_side_effects(state, find) for find in finds]) / len(finds) if finds else 0.0
    carry, chance = (goal, 1.0) if isinstance(goal, CarryObjective) else (None, found)
    if found:
        hidden = (
            g for g in field.scenario.objectives if isinstance(g, CarryObjective) and not g.at
        )
        carry = next(hidden, None)
    points, cargo, held, homes = [], [], [], []
    for side in (0, 1):
        own = goal.points if goal and not carry and can_score(state, goal, side) else 0
        points.append(
            own
            + extras
            + found * sum([g.points for g in objectives_of_kind(state, SearchObjective, side)])
        )
        carried = carry if carry and can_score(state, carry, side) else None
        cargo.append(carried.points * chance if carried else 0.0)
        held.append(carried.held * chance if carried else 0.0)
        homes.append(destination(state, carried, side) if carried else None)
    reach = marker.base._replace(radius=marker.base.radius + field.rules.touch)
    worths = _by_side(*points), _by_side(*cargo), _by_side(*held)
    task = Task(WORK, marker.name, reach, *worths, (homes[0], homes[1]), marker=marker)
    if marker.carrier is None:
        return task
    side = state.models[marker.carrier].side
    home = homes[side] if side in (0, 1) else None
    return task._replace(kind=REACH, name="home", place=home, homes=(None, None)) if home else None


def _side_effects(state: State, find: MarkerContents) -> float:
    """The worth of a find's item and trap, in points."""
    trap = effects_worth(state.battlefield.cards, find.trap) if find.trap else 0.0
    return (_ITEM * bool(find.item) + trap / 2) * least_points(state)
