"""Bases, paths, terrain pieces and areas: the plain shapes that everything else measures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from math import dist, hypot, inf, isfinite
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

Point = tuple[float, float]
Path = tuple[Point, ...]
"""The waypoints after the start. The last is the destination."""

SLACK = 1e-6
"""An overlap this small is rounding, and counts as exact touching."""

CHORD = 0.002
"""How far inside a true curve shapely's chords can fall, as a share of its radius."""


class Base(NamedTuple):
    """A model's round base, standing at height `z`. Radius 0 is a point."""

    x: float
    y: float
    radius: float
    z: float = 0.0

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def at(self, point: Point) -> "Base":
        """The same base on the same level, with its centre at `point`."""
        return tuple.__new__(Base, (point[0], point[1], self[2], self[3]))  # twice as quick


@dataclass(frozen=True, slots=True)
class Piece:
    """A piece of terrain: any simple polygon, and what it does."""

    kind: str
    points: tuple[Point, ...]
    blocks_sight: bool
    cover: bool
    blocks_movement: bool
    difficult: bool
    can_end_on: bool
    platform: bool
    height: float = inf
    ladder: bool = False
    noun: str = ""
    """What it looks like, such as `wreck`, for messages. By default it goes by its kind."""

    @property
    def called(self) -> str:
        return self.noun or self.kind

    def rises_above(self, z: float) -> bool:
        """Whether a base standing at height `z` meets this piece.

        With no height given, a wall is taller than everything, and what can be seen over (a pit,
        rubble, a barricade) lies on the ground.
        """
        return z <= 0 or (self.height > z and (self.blocks_sight or self.height < inf))


def gap(a: Base, b: Base) -> float:
    """The horizontal distance from edge to edge, negative if the bases overlap."""
    return hypot(a.x - b.x, a.y - b.y) - (a.radius + b.radius)


def path_length(start: Point, path: Sequence[Point]) -> float:
    length = 0.0
    for point in path:
        length += dist(start, point)
        start = point
    return length


def between(start: Point, end: Point, share: float) -> Point:
    """The point `share` of the way from `start` to `end`."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def cut_path(start: Point, path: Sequence[Point], length: float) -> Path:
    """The first `length` inches of a path, or all of it if it is shorter."""
    length = max(length, 0.0)
    for index, (here, there) in enumerate(pairwise((start, *path))):
        leg = dist(here, there)
        if leg > length:
            if index and not length:
                return tuple(path[:index])
            return (*path[:index], between(here, there, length / leg))
        length -= leg
    return tuple(path)


def closest_approach(start: Point, end: Point, x: float, y: float) -> float:
    """How near the segment comes to the point (x, y)."""
    x -= start[0]
    y -= start[1]
    dx, dy = end[0] - start[0], end[1] - start[1]
    along, squared = x * dx + y * dy, dx * dx + dy * dy
    if along <= 0 or not squared:
        return hypot(x, y)
    if along >= squared:
        return hypot(x - dx, y - dy)
    return abs(x * dy - y * dx) / hypot(dx, dy)


def closest_point(start: Point, end: Point, point: Point) -> Point:
    """The point of the segment that is nearest to this one."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    along, squared = (point[0] - start[0]) * dx + (point[1] - start[1]) * dy, dx * dx + dy * dy
    return between(start, end, min(max(along / squared, 0.0), 1.0)) if squared else start


def crosses(start: Point, end: Point, base: Base) -> bool:
    """Whether the segment passes over the base. Grazing its rim does not count."""
    return closest_approach(start, end, base.x, base.y) < base.radius - SLACK


def polygon_fault(points: Sequence[Point]) -> str | None:
    """Why these corners make no simple polygon, in words that follow "the shape", or None."""
    if not all(isfinite(x) and isfinite(y) for x, y in points):
        return "has a corner that is not a number"
    if len({(x, y) for x, y in points}) < 3:
        return "has too few corners: it needs at least three different ones"
    polygon = shapely.Polygon(points)
    if polygon.convex_hull.area < SLACK:
        return "has no area: its corners lie on one line"
    if not polygon.is_valid:
        return "crosses itself: list its corners in order around the outline"
    return None


def nearest_in(region: BaseGeometry, point: Point) -> Point | None:
    """The point of a shapely geometry that is nearest to `point`, or None if it is empty."""
    if region.is_empty:
        return None
    x, y = shapely.get_coordinates(shapely.shortest_line(region, shapely.Point(point)))[0].tolist()
    return x, y


class Area:
    """A polygon marked on the table, such as a deployment area or a zone. Its outline is in it."""

    def __init__(self, points: Iterable[Point]) -> None:
        self.points: tuple[Point, ...] = tuple((float(x), float(y)) for x, y in points)
        xs, ys = zip(*self.points, strict=True)
        self.bounds: tuple[float, float, float, float] = min(xs), min(ys), max(xs), max(ys)
        """West, south, east, north."""
        pad = 2 * SLACK
        west, south, east, north = self.bounds
        self._outer_bounds = west - pad, south - pad, east + pad, north + pad
        self._sides = tuple(pairwise((*self.points, self.points[0])))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Area) and self.points == other.points

    def __hash__(self) -> int:
        return hash(self.points)

    def __repr__(self) -> str:
        return f"Area({self.points})"

    @cached_property
    def centre(self) -> Point:
        """The centre of mass or, where that falls outside a concave area, a point inside it."""
        centre = self._polygon.centroid
        if not self.contains((centre.x, centre.y)):
            centre = self._polygon.point_on_surface()
        return centre.x, centre.y

    def contains(self, point: Point) -> bool:
        return self._may_meet(point, point) and (
            self._encloses(*point) or self._to_outline(*point) <= SLACK
        )

    def holds(self, base: Base) -> bool:
        """Whether the base is wholly inside."""
        if base.radius <= SLACK:
            return self.contains(base.centre)
        x, y, radius, _ = base
        return self._encloses(x, y) and self._to_outline(x, y) >= radius - SLACK

    def distance(self, point: Point) -> float:
        """How far outside the point is: 0 if it is inside."""
        return 0.0 if self._encloses(*point) else self._to_outline(*point)

    def crossed_by(self, start: Point, path: Sequence[Point]) -> bool:
        """Whether a centre that follows the path is ever inside, the start included."""
        return self.contains(start) or (
            any(self._may_meet(a, b) for a, b in pairwise((start, *path)))
            and bool(self._polygon.intersects(shapely.LineString((start, *path))))
        )

    def nearest(self, point: Point, radius: float) -> Point | None:
        """The nearest centre at which a base of this radius is wholly inside, if any."""
        if self.holds(Base(*point, radius)):
            return float(point[0]), float(point[1])
        # The other insets are for inward corners, which shapely rounds with chords, and for
        # strips exactly as wide as the base.
        insets = radius, radius * (1 + CHORD), radius - SLACK / 2
        found = [nearest_in(_inset(self, inset), point) for inset in insets]
        held = [centre for centre in found if centre and self.holds(Base(*centre, radius))]
        best = min((dist(centre, point) for centre in held), default=0.0)
        return next((centre for centre in held if dist(centre, point) <= best + SLACK), None)

    @cached_property
    def _polygon(self) -> shapely.Polygon:
        return shapely.Polygon(self.points)

    def _may_meet(self, a: Point, b: Point) -> bool:
        """False if a segment lies wholly to one side of the bounds, as most do."""
        west, south, east, north = self._outer_bounds
        (ax, ay), (bx, by) = a, b
        return (
            (ax >= west or bx >= west)
            and (ax <= east or bx <= east)
            and (ay >= south or by >= south)
            and (ay <= north or by <= north)
        )

    def _encloses(self, x: float, y: float) -> bool:
        inside = False
        for (x0, y0), (x1, y1) in self._sides:
            if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                inside = not inside
        return inside

    def _to_outline(self, x: float, y: float) -> float:
        return min([closest_approach(start, end, x, y) for start, end in self._sides])


@lru_cache(maxsize=128)
def _inset(area: Area, inches: float) -> BaseGeometry:
    return shapely.Polygon(area.points).buffer(-inches)
