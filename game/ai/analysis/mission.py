"""The mission's tasks as arrays, for the markers and doors as they stand at one moment."""

from collections.abc import Hashable
from itertools import starmap

import numpy as np
from msgspec.structs import replace

from game.ai.analysis import records
from game.ai.analysis.atlas import Atlas, Atlases
from game.ai.analysis.cards import CardAnalysis
from game.ai.analysis.doors import with_door_worths
from game.ai.analysis.records import FAR, HOLD, LEAVE, REACH
from game.ai.analysis.tasks import Task, tasks_of
from game.ai.analysis.travel import Travel
from game.geometry.shapes import Area, Base
from game.memo import Memo
from game.rules.core.state import NEUTRAL, Model, State

_BLANK = *[(0, 0)] * 2, *[(0,) * records.HORIZON] * 3
_MOST_KEPT, _MOST_LISTS = 256, 64


class Demand:
    """What a task asks of models, which stays the same while its worth changes."""

    def __init__(self, task: Task, atlas: Atlas) -> None:
        place, self._task = task.place, task
        base = place if isinstance(place, Base) else Base(*place.centre, 0.0)
        self.spot = atlas.paths(records.COMMON_RADIUS).nearest(base)
        self._duties: Memo[tuple[float, ...]] = Memo(_MOST_KEPT)

    def duty(
        self, state: State, side: int, card: CardAnalysis, travel: Travel
    ) -> tuple[float, ...]:
        """The values of a new `DUTY` for a model with this card. Its one whole number is 0."""
        return self._duties.get((card, side)) or self._duties.keep(
            (card, side), (*self._prospects(state, side, card, travel), 0, 0, 0, 0, 0)
        )

    def _prospects(
        self, state: State, side: int, card: CardAnalysis, travel: Travel
    ) -> tuple[float, float]:
        """The model's chance with one action, and its moves home with any cargo."""
        task, paths = self._task, travel.paths
        if side == NEUTRAL:
            return 0.0, 0.0
        if task.kind == HOLD:
            return card.can_hold, 0.0
        if not task.marker or task.marker.carrier is not None:
            return 0.0, 0.0
        chance, home = card.chance_at(state, side, task.marker), task.homes[side]
        if not any(task.cargo) or not home:
            return chance, FAR * any(task.cargo)
        return chance, travel.field(home, True).item(paths.nearest(paths.base(self.spot)))


class Demands:
    """What a list of tasks asks of each kind of model, which the missions that have it share."""

    def __init__(self, atlas: Atlas, tasks: list[Task], each: tuple[Demand, ...]) -> None:
        self.atlas, self.each = atlas, each
        self._places = [(task.place, task.kind != HOLD) for task in tasks]
        self._fields: Memo[np.ndarray] = Memo(_MOST_KEPT)
        self._duties: Memo[np.ndarray] = Memo(_MOST_KEPT)

    def numbers_among(self, other: "Demands") -> list[int] | None:
        """The number of each task in the other list, if all are there."""
        if {*self.each} <= {*other.each} and other.atlas is self.atlas:
            return [*map(other.each.index, self.each)]
        return None

    def fields(self, travel: Travel) -> np.ndarray:
        """The moves to each task from each spot."""
        if (fields := self._fields.get(travel)) is None:
            rows = np.array([*starmap(travel.field, self._places)], np.float32)
            fields = self._fields.keep(travel, rows.reshape(len(rows), len(self.atlas.layout)))
        return fields

    def duties(self, state: State, side: int, card: CardAnalysis, travel: Travel) -> np.ndarray:
        """The bytes of a row of `DUTY`, for any model with this card and side."""
        if (row := self._duties.get((card, side))) is None:
            rows = np.array([each.duty(state, side, card, travel) for each in self.each], float)
            row = self._duties.keep((card, side), rows.view(np.uint8).ravel())
        return row


class Missions:
    """The missions of one battlefield, with what they share."""

    def __init__(self, atlases: Atlases) -> None:
        self._atlases = atlases
        self._missions: Memo[Mission] = Memo(_MOST_KEPT)
        self._lists: Memo[Demands] = Memo(_MOST_LISTS)
        self._demands: Memo[Demand] = Memo(_MOST_KEPT)

    def of(self, state: State) -> "Mission":
        contents = [marker.holds for marker in state.markers] + [*state.finds]
        key = (
            state.open_doors,
            *[replace(marker, holds=None) for marker in state.markers],
            *[each and each.content_key() for each in contents],
            *[state.models[m.carrier].side for m in state.markers if m.carrier is not None],
        )
        return self._missions.get(key) or self._missions.keep(key, self._work_out(state))

    def _work_out(self, state: State) -> "Mission":
        atlas, known = self._atlases.of(state.table), self._demands
        found = with_door_worths(state, self._atlases, list(tasks_of(state)))
        tasks = [task for task in found if max(*task.points, *task.cargo, *task.held) > 0]
        keys = [(state.open_doors, *_key_of(task)) for task in tasks]
        each = tuple(
            known.get(key) or known.keep(key, Demand(task, atlas))
            for key, task in zip(keys, tasks, strict=True)
        )
        lists, key = self._lists, (atlas, each)
        return Mission(tasks, lists.get(key) or lists.keep(key, Demands(atlas, tasks, each)))


class Mission:
    """The tasks that are worth something, and what each kind of model can do about them."""

    def __init__(self, tasks: list[Task], demands: Demands) -> None:
        self.task_list, self.demands, self.atlas = tasks, demands, demands.atlas
        self.tasks = np.array([*map(_row, tasks, demands.each)], records.TASK)
        self.personal = [(n, task) for n, task in enumerate(tasks) if task.kind in (REACH, LEAVE)]
        """The tasks that only some models have, with their numbers: cargo, and ways out."""

    def write_personal(self, state: State, model: Model, duties: np.ndarray) -> None:
        """Write the `personal` tasks into a model's row."""
        for number, task in self.personal:
            if task.marker:
                is_own = task.marker.carrier == model.id
            else:
                is_own = task.objective is not None and task.objective.is_for(state, model)
            assert isinstance(task.place, Area)
            inside = is_own and model.place == "table" and task.place.contains(model.base.centre)
            duties[number] = is_own, 0, 0, 0, 0, 0, inside


def _key_of(task: Task) -> tuple[Hashable, ...]:
    """All of a task that its `Demand` depends on."""
    marker = task.marker
    work = marker and (marker.skill, marker.difficulty, marker.objective, marker.carrier)
    return task.kind, task.place, task.objective, work, any(task.cargo) and task.homes


def _row(task: Task, demand: Demand) -> tuple[object, ...]:
    x, y, reach, z = task.place if isinstance(task.place, Base) else (0, 0, -1, 0)
    shut = bool(task.marker and task.marker.shut_this_round)
    head = task.kind, task.from_round, shut, demand.spot, task.kind != HOLD, x, y, z, reach
    return *head, task.points, task.cargo, task.held, task.doors, *_BLANK
