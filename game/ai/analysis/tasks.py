"""What is left to win in the mission, as things to be done at places."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai.analysis.records import HOLD, LEAVE, REACH, WORK
from game.ai.evaluation.word_worth import effects_worth
from game.content.schema.scenario import MarkerContents
from game.geometry.shapes import Area, Base
from game.rules.core.state import Model, PlacedMarker, State
from game.rules.objectives.kinds import AnyObjective, objective_for_finds, objective_of, objectives

_ITEM = 0.06  # as a share of the smallest objective
_KINDS = {"stand": HOLD, "leave": LEAVE}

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
    objective: AnyObjective | None = None
    """The objective whose errand this is, which says who may do it."""
    doors: BySide = NOTHING
    """The part of `points` that is never scored, and stands for the doors that it opens."""

    def is_for(self, state: State, model: Model) -> bool:
        """Whether the model carries this cargo, or may take this way out."""
        if self.marker:
            return self.marker.carrier == model.id
        return self.objective is not None and self.objective.is_for(state, model)


def least_points(state: State) -> float:
    """The smallest score that an objective gives."""
    return min([g.points for g in state.battlefield.scenario.objectives if g.points], default=1)


def life_points(state: State, model: Model) -> float:
    """The points that the model's fall would swing, apart from its tasks."""
    return sum([objective.life_points(state, model) for objective in objectives(state)])


def tasks_of(state: State) -> Iterator[Task]:
    """Every task that is still open to either side."""
    every, errands = objectives(state), []
    for objective in every:
        if errand := objective.errand(state):
            points = _by_side(*[errand.points * objective.can_score(state, s) for s in (0, 1)])
            task = Task(_KINDS[errand.deed], errand.name, errand.place, points)
            errands.append(task._replace(from_round=errand.from_round, objective=objective))
    yield from sorted(errands, key=lambda task: task.kind)
    per_find = [
        sum([each.find_points() for each in every if each.can_score(state, side)])
        for side in (0, 1)
    ]
    for_finds = objective_for_finds(state)
    unknown = _contents(state, state.finds)
    for marker in state.markers:
        if not marker.done:
            holds = [marker.holds] if marker.holds else []
            contents = unknown if marker.face_down else _contents(state, holds)
            if work := _marker_task(state, marker, *contents, per_find, for_finds):
                yield work


def _by_side(first: float, second: float) -> BySide:
    return round(first, 6), round(second, 6)


def _contents(state: State, finds: Sequence[MarkerContents]) -> tuple[float, float]:
    """The chance that one of these is an objective, and the mean worth of its item and trap."""
    count = max(len(finds), 1)
    extras = sum([_side_effects(state, find) for find in finds if find.item or find.trap])
    return sum([find.objective for find in finds]) / count, extras / count


def _marker_task(
    state: State,
    marker: PlacedMarker,
    found: float,
    extras: float,
    per_find: list[int],
    for_finds: AnyObjective | None,
) -> Task | None:
    """`per_find` is what each side scores for a found objective, and `for_finds` carries one."""
    field, own = state.battlefield, objective_of(state, marker)
    carry, chance = (for_finds, found) if found else (own, 1.0)
    points, cargo, held, homes = [], [], [], []
    for side in (0, 1):
        opening = own.marker_points() if own and own.can_score(state, side) else 0
        points.append(opening + extras + found * per_find[side])
        load = carry.cargo(state, side) if carry and carry.can_score(state, side) else None
        cargo.append(load.points * chance if load else 0.0)
        held.append(load.held * chance if load else 0.0)
        homes.append(load.home if load else None)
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
