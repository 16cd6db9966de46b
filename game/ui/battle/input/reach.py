"""Where a model's move can end, and the path to wherever the player points."""

import math
from collections.abc import Iterator
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.floor import floor_of
from game.geometry.movement import is_difficult, snap_to_cover
from game.geometry.pathfinding.reach import reachable
from game.geometry.pathfinding.routes import route
from game.geometry.shapes import Base, Path, Point, nearest_in, path_length
from game.geometry.solids import polygons_of
from game.rules.core.situation import Pace
from game.rules.core.state import Model, State
from game.rules.movement import best_path, move_allowance, obstacles, why_not_end
from game.rules.optional.arenas import StepToArena, neighbouring_arenas, step_length

SNAP = 0.45
"""How near to touching cover the cursor must be to snap to it, in inches."""
PULL = 2.5
"""How far outside the reach the cursor still means its nearest edge."""
_MARGIN = 0.025  # the region is only accurate to about this


def rings_of(region: BaseGeometry) -> list[list[Point]]:
    rings = (ring for part in polygons_of(region) for ring in (part.exterior, *part.interiors))
    return [[(x, y) for x, y in shapely.get_coordinates(ring).tolist()] for ring in rings]


class MoveReach:
    """Where one Move can end, after the `fixed` part that the player's waypoints have laid."""

    def __init__(self, state: State, model: Model, pace: Pace, fixed: Path = ()) -> None:
        self.state, self.model, self.pace, self.fixed = state, model, pace, fixed
        self.start = model.base.at(fixed[-1]) if fixed else model.base
        self._gone = path_length(model.base.centre, fixed)
        self._obstacles = obstacles(state, model)
        self.engages = state.battlefield.rules.move_engages and pace != "free"
        """Whether the move may end touching an enemy."""

    @cached_property
    def region(self) -> BaseGeometry:
        """The ground in reach, for shading and snapping only: the engine still judges each path."""
        return self._standable(self._over_anything | self._over_easy_ground, self._most(False))

    def steps(self) -> Iterator[None]:
        """Work out the reach a part at a time, so that no frame waits for all of it."""
        for part in ("_over_anything", "_over_easy_ground", "rings"):
            getattr(self, part)
            yield

    def _most(self, difficult: bool) -> float:
        return move_allowance(self.state, self.model, "move", self.pace, difficult)

    @cached_property
    def _over_anything(self) -> BaseGeometry:
        left = self._most(True) - self._gone
        return reachable(self.state.table, self.start, left, self._obstacles)

    @cached_property
    def _over_easy_ground(self) -> BaseGeometry:
        table, easy = self.state.table, self._most(False)
        if easy <= self._most(True) or is_difficult(table, self.model.base, self.fixed):
            return shapely.Polygon()
        left = easy - self._gone
        return reachable(table, self.start, left, self._obstacles, avoid_difficult=True)

    def _standable(self, region: BaseGeometry, reach: float) -> BaseGeometry:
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


class StepReach(MoveReach):
    """Where the free step into a neighbouring arena can end."""

    @cached_property
    def region(self) -> BaseGeometry:
        state, start = self.state, self.start
        arenas = [shapely.Polygon(each.points) for each in neighbouring_arenas(state, start.centre)]
        near = reachable(state.table, start, step_length(state), self._obstacles)
        return self._standable(near.intersection(shapely.union_all(arenas)), step_length(state))

    def path_to(self, goal: Point) -> Path | None:
        limit = step_length(self.state)
        path = route(self.state.table, self.start, goal, self._obstacles, limit=limit)
        step = StepToArena(model=self.model.id, pace=self.pace, path=path or ())
        return None if step.why_not(self.state) else path
