"""The mission's tasks as arrays, for the markers and doors as they stand at one moment."""

from collections.abc import Hashable

import numpy as np
from msgspec.structs import replace

from game.ai.analysis import records
from game.ai.analysis.atlas import Atlas, Atlases
from game.ai.analysis.cards import CardAnalysis
from game.ai.analysis.doors import with_door_worths
from game.ai.analysis.records import FAR, HOLD, LEAVE, REACH, UNMEASURED
from game.ai.analysis.tasks import Task, tasks_of
from game.ai.analysis.travel import FieldTable, Travel
from game.geometry.shapes import Area, Base
from game.memo import Memo
from game.rules.core.state import NEUTRAL, Model, State

_MOST_KEPT = 256
_pack_task = records.packer(records.TASK_FIELDS, records.TASK)
_pack_duty = records.packer(records.DUTY_FIELDS, records.DUTY)


class Doer:
    """All that a model's duties depend on. Its `route` is its `travel`, but wary of hazards."""

    def __init__(self, side: int, card: CardAnalysis, travel: Travel, route: Travel) -> None:
        self.side, self.card, self.travel, self.route = side, card, travel, route
        self.key = side, card.serial, route.serial


class Demand:
    """What a task asks of models, which stays the same while its worth changes."""

    def __init__(self, task: Task, atlas: Atlas, fields: FieldTable) -> None:
        place, self._task, self._fields = task.place, task, fields
        base = place if isinstance(place, Base) else Base(*place.centre, 0.0)
        self.spot = atlas.paths(records.COMMON_RADIUS).nearest(base)
        self.duties: Memo[bytes] = Memo(_MOST_KEPT)
        """Each `DUTY` that has been worked out, by the key of its doer."""

    def new_duty(self, state: State, doer: Doer) -> bytes:
        field = self._fields.row_of(doer.route, self._task.place, self._task.kind != HOLD)
        duty = _pack_duty(field, *self._prospects(state, doer), UNMEASURED)
        return self.duties.keep(doer.key, duty)

    def _prospects(self, state: State, doer: Doer) -> tuple[float, float]:
        """The model's chance with one action, and its moves home with any cargo."""
        task, paths = self._task, doer.travel.paths
        if doer.side == NEUTRAL:
            return 0.0, 0.0
        if task.kind == HOLD:
            return doer.card.can_hold, 0.0
        if not task.marker or task.kind == REACH:
            return 0.0, 0.0
        chance, home = doer.card.chance_at(state, doer.side, task.marker), task.homes[doer.side]
        if not any(task.cargo) or not home:
            return chance, FAR * any(task.cargo)
        return chance, doer.travel.field(home, True).item(paths.nearest(paths.base(self.spot)))


class Missions:
    """The missions of one battlefield, with what they share."""

    def __init__(self, atlases: Atlases) -> None:
        self.atlases, self.fields = atlases, FieldTable(atlases.spots)
        self._missions: Memo[Mission] = Memo(_MOST_KEPT)
        self._demands: Memo[Demand] = Memo(_MOST_KEPT)

    def of(self, state: State) -> "Mission":
        markers = [marker for marker in state.markers if not marker.done]
        contents = [marker.holds for marker in markers] + [*state.finds]
        key = (
            state.open_doors,
            *[replace(marker, holds=None) for marker in markers],
            *[each and each.content_key() for each in contents],
            *[state.models[m.carrier].side for m in markers if m.carrier is not None],
        )
        return self._missions.get(key) or self._missions.keep(key, self._work_out(state))

    def _work_out(self, state: State) -> "Mission":
        atlas, known = self.atlases.of(state.table), self._demands
        found = with_door_worths(state, self.atlases, list(tasks_of(state)))
        tasks = [task for task in found if max(*task.points, *task.cargo, *task.held) > 0]
        keys = [(state.open_doors, *_key_of(task)) for task in tasks]
        demands = [
            known.get(key) or known.keep(key, Demand(task, atlas, self.fields))
            for key, task in zip(keys, tasks, strict=True)
        ]
        return Mission(atlas, tasks, demands)


class Mission:
    """The tasks that are worth something, and what each kind of model can do about them."""

    def __init__(self, atlas: Atlas, tasks: list[Task], demands: list[Demand]) -> None:
        self.atlas, self.task_list, self._demands = atlas, tasks, demands
        self.tasks = np.frombuffer(bytearray().join(map(_packed, tasks, demands)), records.TASK)
        self.personal = [(n, task) for n, task in enumerate(tasks) if task.kind in (REACH, LEAVE)]
        """The tasks that only some models have, with their numbers: cargo, and ways out."""

    def duties(self, state: State, doer: Doer) -> bytes:
        """A model's row of `DUTY`, with no chance at the `personal` tasks."""
        key = doer.key
        return b"".join([d.duties.get(key) or d.new_duty(state, doer) for d in self._demands])

    def write_personal(self, state: State, model: Model, duties: np.ndarray) -> None:
        """Give a model those of the `personal` tasks that are its own."""
        for number, task in self.personal:
            if task.is_for(state, model):
                assert isinstance(task.place, Area)
                duty = duties[model.id, number]
                duty["chance"] = 1.0
                duty["inside"] = model.place == "table" and task.place.contains(model.base.centre)


def _key_of(task: Task) -> tuple[Hashable, ...]:
    """All of a task that its `Demand` depends on."""
    marker = task.marker
    work = marker and (marker.skill, marker.difficulty, marker.objective)
    return task.kind, task.place, task.objective, work, any(task.cargo) and task.homes


def _packed(task: Task, demand: Demand) -> bytes:
    x, y, reach, z = task.place if isinstance(task.place, Base) else (0, 0, -1, 0)
    shut = bool(task.marker and task.marker.shut_this_round)
    head = task.kind, task.from_round, shut, demand.spot, task.kind != HOLD, x, y, z, reach
    return _pack_task(*head, *task.points, *task.cargo, *task.held, *task.doors)
