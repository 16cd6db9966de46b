"""The bends at which shortest paths can turn, and the straight links between them.

A centre goes round a corner or another base on an arc. Each arc is replaced by a polygon drawn
outside it, whose vertices are the bends. Where something else is close, the polygon gets a side
square to the gap, so it takes up none of it: a gap that just fits the base stays open.
"""

from cmath import rect
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from math import atan2, ceil, cos, dist, pi, sin, tau
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.floor import difficult_ground, difficult_region, floor_of
from game.geometry.movement import Disc, is_in_disc
from game.geometry.shapes import CHORD, Point
from game.geometry.solids import LEAST_PADDING, Solids, outward_corners, polygons_of
from game.geometry.table import Table
from game.memo import MemoOwner, memoised

TURN = pi / 8
"""The sharpest turn at a bend round a wall or a base. It makes an arc 1.3% longer."""

_NARROW = 0.15  # a gap with less to spare than this share of an arc's radius gets its own side
_SKIRT = (
    1.2 * LEAST_PADDING
)  # bends round difficult ground lie in its peeled skin, so they close no gap
_HALVINGS = 8
_ON_EDGE = 10 * LEAST_PADDING


class Bend(NamedTuple):
    """A vertex of the polygon round an arc, with the outward normals of its two sides."""

    point: Point
    before: complex
    after: complex


def _bend(disc: Disc, before: float, after: float) -> Bend:
    """Where the tangents to a disc at these two angles meet."""
    x, y, radius = disc
    middle, out = (before + after) / 2, radius / cos((after - before) / 2)
    return Bend((x + out * cos(middle), y + out * sin(middle)), rect(1, before), rect(1, after))


class Bends:
    """Bends as arrays, with points as complex numbers, to test many lines at once."""

    def __init__(self, bends: Sequence[Bend]) -> None:
        self.points = [bend.point for bend in bends]
        self.places = np.array([complex(*point) for point in self.points], dtype=complex)
        self._before = np.array([bend.before for bend in bends], dtype=complex).conj()
        self._after = np.array([bend.after for bend in bends], dtype=complex).conj()
        self.turns: list[float] = np.angle(self._before / self._after).tolist()

    def grazed(
        self, lines: np.ndarray, which: int | slice = slice(None), slack: float | np.ndarray = 0.0
    ) -> np.ndarray:
        """Whether lines in these directions graze the bends, or end within `slack` of doing so."""
        before, after = (lines * self._before[which]).real, (lines * self._after[which]).real
        nearly = np.minimum(abs(before), abs(after)) <= _ON_EDGE + slack
        return np.asarray((before * after <= 0) | nearly)

    def first_from(self, start: complex, near: float) -> np.ndarray:
        """The bends that a shortest path from `start` may go to first, clear or not."""
        lines = self.places - start
        lengths = abs(lines)
        # A first leg can cut through a polygon and still miss the arc inside it.
        return np.flatnonzero(self.grazed(lines, slack=lengths * sin(TURN / 2)) | (lengths <= near))


class Roadmap(MemoOwner):
    """The terrain's bends for one base size on one level. Links are found as they are needed."""

    def __init__(self, table: Table, radius: float, z: float, avoid_difficult: bool) -> None:
        super().__init__()
        self.floor = floor_of(table, radius, z)
        self.solids = self.floor.no_sliding
        self._difficult: BaseGeometry = shapely.Polygon()
        if avoid_difficult:
            self._difficult = difficult_region(table, z)
            self.solids = Solids([*self.solids.parts, *difficult_ground(table, z).parts])
        self.near = 3 * radius
        """Within this of a bend, a line may start inside its polygon and need not graze it."""
        self._links: dict[int, list[tuple[int, float]]] = {}

    def is_free(self, point: Point) -> bool:
        return self.floor.on_table(point) and self.solids.nearest(point, 0.0) is None

    @cached_property
    def corner_bends(self) -> list[Bend]:
        bends = []
        for region, radius, turn in (
            (self.floor.barriers, max(self.floor.radius, _SKIRT), TURN),
            (self._difficult, _SKIRT, 1.6),
        ):
            for (x0, y0), (x, y), (x2, y2) in outward_corners(region):
                first = atan2(x0 - x, y - y0)
                sweep = (atan2(x - x2, y2 - y) - first) % tau
                if sweep <= pi:
                    bends += self.bends_round((x, y, radius), first, sweep, turn)
        return bends

    @cached_property
    def bends(self) -> Bends:
        return Bends(self.corner_bends)

    def bends_round(
        self, disc: Disc, first: float, sweep: float, turn: float, others: Sequence[Disc] = ()
    ) -> list[Bend]:
        """The free bends round an arc of `disc`, anticlockwise from the angle `first`."""
        gaps = {(heading - first) % tau for heading in self._narrow_gaps(disc, others)}
        sides = [0.0]
        for side in [*sorted(gap for gap in gaps if gap < sweep), sweep]:
            last = sides[-1]
            steps = ceil((side - last) / turn - 1e-6)
            sides += [last + (side - last) * (step + 1) / steps for step in range(steps)]

        def fits(before: float, after: float) -> bool:
            point = _bend(disc, before, after).point
            return self.is_free(point) and not is_in_disc(point, others)

        arcs = []
        for before, after in pairwise(first + side for side in sides):
            if fits(before, after):
                arcs.append((before, after))
                continue
            # Keep the ends of the arc that are free: a base may be wedged there.
            for end, blocked in ((before, after), (after, before)):
                if fits(end, end):
                    free = end
                    for _ in range(_HALVINGS):
                        half = (free + blocked) / 2
                        free, blocked = (half, blocked) if fits(end, half) else (free, half)
                    if free != end:
                        arcs.append((min(end, free), max(end, free)))
        return [_bend(disc, *arc) for arc in arcs]

    def candidates(self, index: int) -> np.ndarray:
        """The bends joined to this one by a line that grazes both, clear or not."""
        lines = self.bends.places - self.bends.places[index]
        grazes = self.bends.grazed(lines) & self.bends.grazed(lines, index)
        grazes[index] = False
        return np.flatnonzero(grazes)

    def links(self, index: int) -> list[tuple[int, float]]:
        """The bends that a shortest path can go straight on to from this one, and how far."""
        if index not in self._links:
            points = self.bends.points
            self._links[index] = [
                (other, dist(points[index], points[other]))
                for other in self.candidates(index).tolist()
                if self.solids.clear(points[index], points[other])
            ]
        return self._links[index]

    @cached_property
    def open_ground(self) -> BaseGeometry:
        """Where the centre can be, plus a hair all round, so that exact fits stay connected."""
        margin = max(self.floor.radius * (1 - CHORD) - LEAST_PADDING, LEAST_PADDING / 2)
        return self.floor.inside(self.floor.barriers, margin).difference(self._difficult)

    def is_cut_off(self, start: Point, goal: Point, within: float) -> bool:
        """Whether terrain alone keeps the centre from coming `within` of the goal."""
        home = self._patches.query_nearest(shapely.Point(start))
        return not shapely.dwithin(
            self._patches.geometries[home], shapely.Point(goal), within + LEAST_PADDING
        ).any()

    @cached_property
    def _patches(self) -> shapely.STRtree:
        return shapely.STRtree(polygons_of(self.open_ground))

    def _narrow_gaps(self, disc: Disc, others: Iterable[Disc]) -> list[float]:
        """The directions in which something else is only just outside the disc."""
        x, y, radius = disc
        table, inset = self.floor.table, self.floor.radius
        close = self.solids.near((x, y), radius * (1 + _NARROW))
        nearest = [point for _, distance, point in close if distance > 0]
        nearest += [(inset, y), (table.width - inset, y), (x, inset), (x, table.depth - inset)]
        return [
            atan2(oy - y, ox - x)
            for ox, oy, size in (*others, *((*point, 0.0) for point in nearest))
            if -LEAST_PADDING <= dist((x, y), (ox, oy)) - size - radius <= _NARROW * radius
        ]


roadmap_of = memoised(Roadmap)
"""The `Roadmap` for `(table, radius, z, avoid_difficult)`, cached with the table."""
