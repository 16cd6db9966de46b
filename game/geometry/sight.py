"""Line of sight from any part of one base to any part of another.

Most questions are settled by one to three rays. For the rest: if any line is clear, it can be slid
and turned until it rests on a wall's corner and on either a second corner or the rim of a base. So
only those few lines need trying, and the answer is exact rather than sampled.
"""

from collections.abc import Iterator
from functools import cached_property, partial
from math import asin, atan2, cos, dist, hypot, sin, sqrt

import numpy as np

from game.geometry.shapes import Base, Point, between
from game.geometry.solids import Solids, outward_corners
from game.geometry.table import MOST_ANSWERS, Table
from game.memo import memoised

Line = tuple[Point, Point]

_CLEARANCE = 0.002  # how far a tried line stays from the corner that it rests on
_INSET = 3 * _CLEARANCE  # bases look from just inside their rims, which may touch a wall
_SHORT = 0.01  # how far short of a wall a thrown thing stops
_TINY = 1e-9


class SightBlockers:
    """The pieces that block sight for eyes at height `z`."""

    def __init__(self, table: Table, z: float) -> None:
        self._table = table
        self._pieces = table.which(lambda piece: piece.blocks_sight and piece.height > z)
        self.solids = Solids(table.parts(self._pieces))

    def corners_near(self, a: Point, b: Point, within: float) -> list[list[float]]:
        """The outward corners beside the line a-b, each as x, y and its two sides' directions."""
        length = dist(a, b)
        ux, uy = (b[0] - a[0]) / length, (b[1] - a[1]) / length
        offset = self._places - complex(*between(a, b, 0.5))
        offset *= complex(ux, -uy)
        beside, along = (abs(offset.imag) <= within).nonzero()[0].tolist(), offset.real.item
        return [self._corners[n] for n in beside if abs(along(n)) <= length / 2 + within]

    @cached_property
    def _corners(self) -> list[list[float]]:
        grown = self._table.region(self._pieces).buffer(
            _CLEARANCE, join_style="mitre", mitre_limit=2
        )
        return [
            [x, y, x0 - x, y0 - y, x2 - x, y2 - y]
            for (x0, y0), (x, y), (x2, y2) in outward_corners(grown)
        ]

    @cached_property
    def _places(self) -> np.ndarray:
        return np.array([complex(x, y) for x, y, *_ in self._corners], dtype=complex)


sight_blockers_of = memoised(SightBlockers)
"""The `SightBlockers` for `(table, z)`, cached with the table."""


def sees(table: Table, a: Base, b: Base) -> bool:
    """Whether any straight line between the two bases misses every wall. Always mutual."""
    return _sees(table, b, a) if b < a else _sees(table, a, b)


@partial(memoised, most=MOST_ANSWERS)
def _sees(table: Table, a: Base, b: Base) -> bool:
    return sight_line(table, a, b) is not None


def sight_line(table: Table, a: Base, b: Base) -> Line | None:
    """A clear line from a point of `a` to a point of `b`: centre to centre if that is clear."""
    if b < a:
        line = sight_line(table, b, a)
        return line and (line[1], line[0])
    screens = sight_blockers_of(table, a.z if a.z > b.z else b.z)
    start, end = a[:2], b[:2]
    if screens.solids.clear(start, end):
        return start, end
    return _line_past_walls(screens, _eye(a), _eye(b))


def blockers(table: Table, a: Base, b: Base) -> tuple[int, ...]:
    """The pieces that hide the bases from each other: none if they see each other."""
    if sees(table, a, b):
        return ()
    solids = sight_blockers_of(table, max(a.z, b.z)).solids
    a, b = sorted((a, b))
    lines = [(a.centre, b.centre), *_flanks(_eye(a), _eye(b))]
    return tuple(sorted({part.piece for line in lines for part in solids.along(*line)}))


def clear_until(table: Table, start: Base, end: Point) -> Point:
    """Where something flying towards `end` lands: there, or just short of a wall or table edge."""
    hit = sight_blockers_of(table, start.z).solids.first(start.centre, end)
    stops = [hit[1]] if hit else []
    for here, there, side in ((start.x, end[0], table.width), (start.y, end[1], table.depth)):
        if there != here and not 0 <= there <= side:
            stops.append((min(max(there, 0), side) - here) / (there - here))
    length = dist(start.centre, end)
    if not stops or not length:
        return float(end[0]), float(end[1])
    return between(start.centre, end, max(0.0, min(stops) - _SHORT / length))


def _eye(base: Base) -> Base:
    return Base(base.x, base.y, max(base.radius - _INSET, 0.0))


def _flanks(a: Base, b: Base) -> tuple[Line, ...]:
    """The two outer tangents, between which every line from base to base runs."""
    ax, ay, ar, _ = a
    bx, by, br, _ = b
    length = hypot(bx - ax, by - ay)
    if length <= abs(ar - br):
        return ()
    ux, uy = (bx - ax) / length, (by - ay) / length
    lean = (ar - br) / length
    side = sqrt(1 - lean * lean)
    lx, ly = ux * lean - uy * side, uy * lean + ux * side
    rx, ry = ux * lean + uy * side, uy * lean - ux * side
    return (
        ((ax + ar * lx, ay + ar * ly), (bx + br * lx, by + br * ly)),
        ((ax + ar * rx, ay + ar * ry), (bx + br * rx, by + br * ry)),
    )


def _line_past_walls(screens: SightBlockers, a: Base, b: Base) -> Line | None:
    struck = []
    for flank in _flanks(a, b):
        if (part := screens.solids.struck(*flank)) is None:
            return flank
        struck.append(part)
    if not struck or struck[0] is struck[1]:
        return None
    corners = screens.corners_near(a.centre, b.centre, max(a.radius, b.radius))
    for x, y, ux, uy in _resting_lines(corners, a, b):
        line = _between_rims(x, y, ux, uy, a, b)
        if line and screens.solids.clear(*line):
            return line
    return None


def _resting_lines(
    corners: list[list[float]], a: Base, b: Base
) -> Iterator[tuple[float, float, float, float]]:
    """Each line that grazes a corner and a rim or another corner, as a point and a direction."""
    for index, corner in enumerate(corners):
        x, y = corner[:2]
        headings = [atan2(other[1] - y, other[0] - x) for other in corners[:index]]
        for base in (a, b):
            away = hypot(base.x - x, base.y - y)
            if away > base.radius:
                heading, spread = atan2(base.y - y, base.x - x), asin(base.radius / away)
                headings += (heading - spread, heading + spread)
        for heading in headings:
            ux, uy = cos(heading), sin(heading)
            if (ux * corner[3] - uy * corner[2]) * (ux * corner[5] - uy * corner[4]) >= -_TINY:
                yield x, y, ux, uy


def _between_rims(x: float, y: float, ux: float, uy: float, a: Base, b: Base) -> Line | None:
    """The part of a line from where it leaves `a` to where it meets `b`, if it crosses both."""
    chords = []
    for cx, cy, radius, _ in (a, b):
        aside = abs((cx - x) * uy - (cy - y) * ux)
        if aside > radius + _TINY:
            return None
        chords.append(((cx - x) * ux + (cy - y) * uy, sqrt(max(radius**2 - aside**2, 0.0))))
    (at_a, half_a), (at_b, half_b) = chords
    way = 1 if at_a < at_b else -1
    leaves, meets = at_a + way * half_a, at_b - way * half_b
    return (x + ux * leaves, y + uy * leaves), (x + ux * meets, y + uy * meets)
