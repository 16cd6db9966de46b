"""Where a model's move can end, and the path to wherever the player points."""

import math
from collections.abc import Generator, Iterator
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.floor import floor_of
from game.geometry.movement import is_difficult, snap_to_cover
from game.geometry.pathfinding.reach import reach_steps
from game.geometry.pathfinding.routes import route
from game.geometry.shapes import Base, Path, Point, nearest_in, path_length
from game.geometry.solids import polygons_of
from game.geometry.table import Table
from game.memo import memoised
from game.rules.core.situation import Pace
from game.rules.core.state import Model, State
from game.rules.movement import (
    Move,
    MoveMode,
    best_path,
    legal_part,
    move_allowance,
    obstacles,
    path_to,
    why_not_end,
)
from game.rules.optional.arenas import StepToArena, neighbouring_arenas, step_length
from game.rules.what_if import after_move
from game.ui.battle.chores import Slow

SNAP = 0.45
"""How near to touching cover the cursor must be to snap to it, in inches."""
PULL = 2.5
"""How far outside the reach the cursor still means its nearest edge."""
_MARGIN = 0.025  # the region is only accurate to about this
_MOST_STOPS = 16


def rings_of(region: BaseGeometry) -> list[list[Point]]:
    rings = (ring for part in polygons_of(region) for ring in (part.exterior, *part.interiors))
    return [[(x, y) for x, y in shapely.get_coordinates(ring).tolist()] for ring in rings]


def _round_the_edge(region: BaseGeometry) -> list[Point]:
    """The corners and tips of a region, which are where a model sees round things."""
    for tolerance in (0.3, 0.5, 0.8, 1.3):
        rings = rings_of(region.simplify(tolerance))
        if len(points := [point for ring in rings for point in ring[:-1]]) <= _MOST_STOPS:
            break
    return points[:: math.ceil(len(points) / _MOST_STOPS) or 1]


@memoised
def _clear_ground(table: Table, radius: float, z: float) -> BaseGeometry:
    return floor_of(table, radius, z).room.buffer(-0.15, 2).simplify(0.03)


class MoveReach:
    """Where one Move can end, after the `fixed` part that the player's waypoints have laid."""

    def __init__(
        self, state: State, model: Model, pace: Pace, fixed: Path = (), stride: MoveMode = "move"
    ) -> None:
        self.stride = stride
        self.state, self.model, self.pace, self.fixed = state, model, pace, fixed
        self.start = model.base.at(fixed[-1]) if fixed else model.base
        self._gone = path_length(model.base.centre, fixed)
        self._obstacles = obstacles(state, model)
        self.engages = stride == "charge" or (
            state.battlefield.rules.move_engages and pace != "free"
        )
        """Whether the move may end touching an enemy."""
        self._passable = Slow(self._find_passable())
        self._region = Slow(self._find_region())
        self._stops = Slow(self._find_stops())

    @property
    def region(self) -> BaseGeometry:
        """The ground in reach, for shading and snapping only: the engine still judges each path."""
        return self._region.value

    @property
    def is_ready(self) -> bool:
        """Whether `region` has been worked out."""
        return self._region.is_ready

    def steps(self) -> Generator[None, None, BaseGeometry]:
        """Work out `region` a part at a time, so that no frame waits for all of it."""
        return self._region.steps()

    def passable(self) -> Generator[None, None, BaseGeometry]:
        """Work out the ground in reach, whether or not the model could stop there."""
        return self._passable.steps()

    def stops(self) -> Generator[None, None, list[Path]]:
        """Work out legal paths to places spread round the edge of the reach."""
        return self._stops.steps()

    @property
    def longest(self) -> float:
        return self._most(False)

    def _most(self, difficult: bool) -> float:
        return move_allowance(self.state, self.model, self.stride, self.pace, difficult)

    def _find_passable(self) -> Generator[None, None, BaseGeometry]:
        table, start, easy, hard = self.state.table, self.start, self._most(False), self._most(True)
        ground = yield from reach_steps(table, start, hard - self._gone, self._obstacles, False)
        if easy <= hard or is_difficult(table, self.model.base, self.fixed):
            return ground
        yield
        further = yield from reach_steps(table, start, easy - self._gone, self._obstacles, True)
        return ground | further

    def _find_region(self) -> Generator[None, None, BaseGeometry]:
        return self.standable((yield from self.passable()), self.longest)

    def _find_stops(self) -> Generator[None, None, list[Path]]:
        stops = [self.fixed] * bool(self.fixed)
        for goal in _round_the_edge((yield from self.steps())):
            stops += filter(None, [self.path_to(goal)])
            yield
        return stops

    def standable(self, region: BaseGeometry, reach: float) -> BaseGeometry:
        state, model, start = self.state, self.model, self.start
        touch = 0.0 if self.engages else state.battlefield.rules.touch
        taken = [
            shapely.Point(other.base.centre).buffer(
                other.base.radius + start.radius + touch * (other.side != model.side), 6
            )
            for other in state.on_table()
            if other is not model and other.base.z == start.z
            if math.dist(other.base.centre, start.centre)
            < reach + start.radius + touch + other.base.radius
        ]
        room = floor_of(state.table, start.radius, start.z).room
        return region.intersection(room).difference(shapely.union_all(taken)).buffer(-_MARGIN, 2)

    @cached_property
    def rings(self) -> list[list[Point]]:
        return rings_of(self.region.simplify(0.01))

    def frontier(self, ground: BaseGeometry) -> list[list[Point]]:
        """The edges of this ground at which the stick runs out, and not those along terrain."""
        clear = _clear_ground(self.state.table, self.start.radius, self.start.z)
        edges = shapely.line_merge(ground.simplify(0.04).boundary & clear) if ground else ground
        lines = (line for line in shapely.get_parts(edges) if line.length > 0.5)
        return [[(x, y) for x, y in shapely.get_coordinates(line).tolist()] for line in lines]

    def towards(self, point: Point, snap: bool = True) -> Path | None:
        """A legal path to the point, to cover close by it, or to the nearest edge of the reach."""
        inside = nearest_in(self.region, point)
        goals = [point]
        if inside and math.dist(inside, point) <= PULL:
            goals.append(inside)
        if snap and (cover := snap_to_cover(self.state.table, self.start.at(goals[-1]), SNAP)):
            goals.insert(0, cover)
        return next(filter(None, map(self.path_to, goals)), None)

    def to_touch(self, thing: Base) -> Path | None:
        """A legal path that ends just touching a marker or an enemy."""
        slack = 0.9 * self.state.battlefield.rules.touch * self.engages
        around = shapely.Point(thing.centre).buffer(thing.radius + self.start.radius + slack)
        spot = nearest_in(self.region.intersection(around), self.start.centre)
        return self.path_to(spot) if spot and thing.z == self.start.z else None

    def path_to(self, goal: Point) -> Path | None:
        if why_not_end(self.state, self.model, goal):
            return None

        def find(limit: float, avoid: bool) -> Path | None:
            table, left = self.state.table, limit - self._gone
            leg = route(table, self.start, goal, self._obstacles, limit=left, avoid_difficult=avoid)
            return leg and (*self.fixed, *leg)

        return best_path(self.state, self.model, "move", self.pace, find)


class TwoMoves:
    """Where a second Move could end after a first, and the two paths to such a place."""

    def __init__(self, first: MoveReach) -> None:
        self.first = first
        self.region: BaseGeometry | None = None
        """It is there once `steps` has run."""
        self.rings: list[list[Point]] = []
        self.frontier: list[list[Point]] = []
        self._seconds: dict[Path, BaseGeometry] = {}
        """Where the second move could go, after each of the first moves that were tried."""
        self._work = Slow(self._find())

    def steps(self) -> Iterator[None]:
        return self._work.steps()

    def _find(self) -> Generator[None, None, None]:
        first = self.first
        whole = yield from first.passable()
        for path in (yield from first.stops()):
            second = yield from MoveReach(*self._after(path), "action").passable()
            self._seconds[path] = second
            whole |= second.simplify(0.02)
            yield
        frontier = first.frontier(whole)
        yield
        region, self.frontier = first.standable(whole, 2 * first.longest), frontier
        self.region, self.rings = region, rings_of(region.simplify(0.04))

    def _after(self, path: Path) -> tuple[State, Model]:
        state = after_move(self.first.state, Move(model=self.first.model.id, path=path))
        return state, state.models[self.first.model.id]

    def nearest(self, point: Point) -> Point | None:
        """The place that pointing here means: itself, or the edge of the reach close by."""
        if math.dist(point, self.first.start.centre) > 2 * self.first.longest + PULL:
            return None
        inside = point if self.region is None else nearest_in(self.region, point)
        return inside if inside and math.dist(inside, point) <= PULL else None

    def beside(self, thing: Base) -> Point:
        """The nearest place from which the model would touch a marker."""
        start = self.first.start
        around = shapely.Point(thing.centre).buffer(thing.radius + start.radius)
        spot = nearest_in(around & self.region if self.region else around, start.centre)
        return spot or thing.centre

    def towards(self, goal: Point, snap: bool) -> tuple[Path, Path] | None:
        """The two legal paths to the goal, or to cover close by it."""
        first = self.first
        cover = snap_to_cover(first.state.table, first.start.at(goal), SNAP) if snap else None
        for end in filter(None, (cover, goal)):
            for path in () if why_not_end(first.state, first.model, end) else self._firsts(end):
                if second := path_to(*self._after(path), end, "action"):
                    return path, second
        return None

    def _firsts(self, goal: Point) -> Iterator[Path]:
        """First moves that may lead on to the goal, the most direct first."""
        first = self.first
        state, model, limit = first.state, first.model, 2 * first.longest
        blocked = obstacles(state, model)
        for avoid in (False, True):
            way = route(state.table, first.start, goal, blocked, limit=limit, avoid_difficult=avoid)
            if way is None:
                break
            path = legal_part(state, model, (*first.fixed, *way), "action")
            if path and path[: len(first.fixed)] == first.fixed:
                yield path
        if self.region is not None:
            paths = [p for p, on in self._seconds.items() if shapely.intersects_xy(on, *goal)]
            yield from sorted(paths, key=lambda path: path_length(model.base.centre, (*path, goal)))


class StepReach(MoveReach):
    """Where the free step into a neighbouring arena can end."""

    def _find_region(self) -> Generator[None, None, BaseGeometry]:
        state, start = self.state, self.start
        arenas = [shapely.Polygon(each.points) for each in neighbouring_arenas(state, start.centre)]
        near = yield from reach_steps(
            state.table, start, step_length(state), self._obstacles, False
        )
        return self.standable(near.intersection(shapely.union_all(arenas)), step_length(state))

    def path_to(self, goal: Point) -> Path | None:
        limit = step_length(self.state)
        path = route(self.state.table, self.start, goal, self._obstacles, limit=limit)
        step = StepToArena(model=self.model.id, pace=self.pace, path=path or ())
        return None if step.why_not(self.state) else path
