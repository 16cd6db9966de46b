"""What opening a door is worth: the part of each task that it brings within reach."""

from game.ai.analysis.atlas import Atlases
from game.ai.analysis.records import COMMON_RADIUS, HOLD, LEAVE, REACH
from game.ai.analysis.tasks import Task
from game.geometry.shapes import Base
from game.rules.core.state import State

_WALKER = COMMON_RADIUS, 4.0, 2.0, 0.45
_WORK = 2.0  # the moves that opening it costs
_HALVED = 6.0  # the moves that halve a task's worth
_ESCAPERS = 2


def with_door_worths(state: State, atlases: Atlases, tasks: list[Task]) -> list[Task]:
    """The tasks, with points added to each marker that opens a door which is still shut."""
    return [
        _with_worth(state, atlases, task, tasks) if task.marker and task.marker.opens else task
        for task in tasks
    ]


def _with_worth(state: State, atlases: Atlases, lock: Task, tasks: list[Task]) -> Task:
    assert lock.marker is not None
    field, wanted = state.battlefield, {name.casefold() for name in lock.marker.opens}
    doors = {p.name for p in field.scenario.terrain if p.name and p.name.casefold() in wanted}
    if doors <= set(state.open_doors):
        return lock
    opened = field.table(tuple(sorted({*state.open_doors, *doors})))
    shut, through = (atlases.of(table).travel(*_WALKER) for table in (state.table, opened))
    at_lock, points = through.paths.nearest(lock.marker.base), list(lock.points)
    for side in (0, 1):
        area = field.deployment_area(side)
        starts = [entry.at for entry in field.scenario.sides[side].force if entry.at]
        start = shut.paths.nearest(Base(*(area.centre if area else starts[0]), COMMON_RADIUS))
        to_lock = shut.field(lock.place, True).item(start) + _WORK
        for task in tasks:
            if task is not lock and task.kind != REACH:
                place = task.place, task.kind != HOLD
                without = shut.field(*place).item(start)
                with_it = to_lock + through.field(*place).item(at_lock)
                gain = 1 / (1 + with_it / _HALVED) - 1 / (1 + without / _HALVED)
                times = {HOLD: field.scenario.rounds / 2, LEAVE: _ESCAPERS}.get(task.kind, 1)
                points[side] += max(gain, 0.0) * times * (task.points[side] + task.cargo[side])
    first, second = round(points[0], 4), round(points[1], 4)
    return lock._replace(
        points=(first, second), doors=(first - lock.points[0], second - lock.points[1])
    )
