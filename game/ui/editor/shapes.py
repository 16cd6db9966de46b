"""Shapes as the editor handles them. Everything is in inches."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import shapely

from game.art.table.brush import OrientedBox, oriented_box
from game.content.schema.scenario import TableSize
from game.geometry.shapes import Point

Move = Callable[[Point], Point]
GRID = 0.5
THINNEST = 0.25
_THICKEST_RUN = 0.8


class WallRun(NamedTuple):
    """A straight length of wall. It overhangs its ends, so that a joint leaves no chink."""

    start: Point
    end: Point
    thickness: float

    @property
    def points(self) -> tuple[Point, ...]:
        (x, y), (far_x, far_y) = self.start, self.end
        turn = math.degrees(math.atan2(far_y - y, far_x - x))
        length = math.dist(self.start, self.end) + self.thickness
        return corners(OrientedBox((x + far_x) / 2, (y + far_y) / 2, turn, length, self.thickness))


def frame_round(points: Sequence[Point]) -> OrientedBox:
    return oriented_box(shapely.Polygon(points))


def corners(frame: OrientedBox) -> tuple[Point, ...]:
    along, across = frame.length / 2, frame.width / 2
    signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
    return tuple(frame.point(a * along, b * across) for a, b in signs)


@lru_cache(maxsize=2048)
def run_of(points: tuple[Point, ...]) -> WallRun | None:
    """The wall run that these corners form, if they are a long, thin rectangle."""
    if len(points) != 4:
        return None
    frame = frame_round(points)
    boxy = shapely.Polygon(points).area > 0.8 * frame.length * frame.width
    if not boxy or frame.width > _THICKEST_RUN or frame.length < 1.5 * frame.width:
        return None
    reach = (frame.length - frame.width) / 2
    return WallRun(frame.point(-reach, 0), frame.point(reach, 0), round(frame.width, 2))


def rectangle(a: Point, b: Point) -> tuple[Point, ...]:
    return a, (b[0], a[1]), b, (a[0], b[1])


def centre_of(points: Sequence[Point]) -> Point:
    return points[0] if len(points) == 1 else frame_round(points).point(0, 0)


def shift(east: float, north: float) -> Move:
    return lambda point: (point[0] + east, point[1] + north)


def turn(about: Point, degrees: float) -> Move:
    """A move that turns points anticlockwise."""
    frame = OrientedBox(*about, degrees, 0, 0)
    return lambda point: frame.point(point[0] - about[0], point[1] - about[1])


def stretch(fixed: Point, degrees: float, factor: float) -> Move:
    """A move that stretches points along one direction, away from a point that stays."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def move(point: Point) -> Point:
        more = ((point[0] - fixed[0]) * cos + (point[1] - fixed[1]) * sin) * (factor - 1)
        return point[0] + more * cos, point[1] + more * sin

    return move


def kept_on_table(table: TableSize, points: Sequence[Point], move: Move) -> Move:
    """The move, and then whatever slide brings these points back onto the table."""
    xs, ys = zip(*map(move, points), strict=True)
    back = shift(
        max(min(table.width - max(xs), 0), -min(xs)), max(min(table.depth - max(ys), 0), -min(ys))
    )
    return lambda point: tidy(back(move(point)))


def clamped(table: TableSize, point: Point) -> Point:
    return tidy((min(point[0], table.width), min(point[1], table.depth)))


def tidy(point: Point) -> Point:
    """As a file holds it: to a hundredth of an inch, and never below zero."""
    return max(0.0, round(point[0], 2)), max(0.0, round(point[1], 2))


def on_grid(point: Point) -> Point:
    return round(point[0] / GRID) * GRID, round(point[1] / GRID) * GRID


def nearest(point: Point, others: Iterable[Point], within: float) -> Point | None:
    found = min(others, key=lambda other: math.dist(point, other), default=None)
    return found if found and math.dist(point, found) <= within else None
