"""The spots of a table, with the distance, sight and cover between them. All bases share it."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from game.geometry.cover import platforms_under, surfaces
from game.geometry.segments import Segments, all_clear
from game.geometry.shapes import Base, Point
from game.geometry.sight import screens_of
from game.geometry.solids import LEAST_PADDING, ConvexPart, convex_parts, core_of
from game.geometry.spots.placement import place_spots
from game.geometry.table import Table

SIGHT_RADIUS = 0.62
"""The sight matrix is for bases of this radius: just under 32 mm across."""

# The lines tried, by how far to the side they start and end, in radii.
_LANES = ((0, 0), (1, 1), (-1, -1), (1, -1), (-1, 1))
_JOINED = 20 * LEAST_PADDING


def read_only(array: np.ndarray) -> np.ndarray:
    """Lock an array that battles share."""
    array.flags.writeable = False
    return array


class SpotMatrices:
    """At most `placing.MOST_SPOTS` spots. See `Spots`, which presents these arrays.

    `landmarks`, such as objectives, become spots too where a base can stand on them.
    """

    def __init__(self, table: Table, landmarks: tuple[Point, ...] = ()) -> None:
        self.table = table
        self.places, heights = place_spots(table, landmarks)
        self.x = read_only(self.places.real.copy())
        self.y = read_only(self.places.imag.copy())
        self.z = read_only(heights.copy())
        self.points: list[Point] = list(zip(self.x.tolist(), self.y.tolist(), strict=True))
        self.count = len(self.points)
        self._covers: dict[tuple[float, float], np.ndarray] = {}

    @cached_property
    def distance(self) -> np.ndarray:
        return read_only(abs(self.places[:, None] - self.places).astype(np.float32))

    @cached_property
    def sight(self) -> np.ndarray:
        sight = np.eye(self.count, dtype=bool)
        first, second = np.triu_indices(self.count, 1)
        eyes = np.maximum(self.z[first], self.z[second])
        for z in self.table.levels:
            parts = screens_of(self.table, z).solids.parts
            i, j = first[eyes == z], second[eyes == z]
            for from_side, to_side in _LANES:
                a, b = self.places[i], self.places[j]
                side = 1j * SIGHT_RADIUS * (b - a) / np.maximum(abs(b - a), LEAST_PADDING)
                clear = all_clear(parts, a + from_side * side, b + to_side * side)
                sight[i[clear], j[clear]] = True
                i, j = i[~clear], j[~clear]
        return read_only(sight | sight.T)

    def cover(self, own: float, from_above: float) -> np.ndarray:
        if (own, from_above) not in self._covers:
            i, j, start, end = self._stretches()
            length = self.distance[i, j]
            cells = []
            for shooter, target, begins, short in (
                (i, j, start, length - end),
                (j, i, length - end, start),
            ):
                higher = self.z[shooter] > self.z[target]
                counts = (begins > own + _JOINED) & (~higher | (short <= from_above + _JOINED))
                cells.append(shooter[counts].astype(np.intp) * self.count + target[counts])
            total = np.bincount(np.concatenate(cells), minlength=self.count**2)
            if len(self._covers) >= 8:
                self._covers.clear()
            matrix = np.minimum(total, 127).astype(np.int8).reshape(self.count, self.count)
            self._covers[own, from_above] = read_only(matrix)
        return self._covers[own, from_above]

    def _stretches(self) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        """Every stretch of cover between two spots: the spots, and its ends from the first."""
        first, second = (ends.astype(np.int16) for ends in np.triu_indices(self.count, 1))
        segments = Segments(self.places[first], self.places[second])
        # Laying all the lines end to end on one ruler lets one sort merge them all.
        ruler = 2 * (self.table.width + self.table.depth)
        found = [np.empty((2, 0))]
        for kind in sorted({piece.kind for piece in self.table.pieces if piece.cover}):
            spans = [np.empty((2, 0))]
            for part, over_it in self._cover_parts(kind):
                pair, enters, leaves = segments.within(part)
                counted = ~(over_it[first[pair]] | over_it[second[pair]])
                spans.append((np.stack([enters, leaves]) + pair * ruler)[:, counted])
            found.append(_merged(*np.hstack(spans)))
        starts, ends = np.hstack(found)
        pair = ((starts + 1) // ruler).astype(np.intp)
        start, end = ((along - pair * ruler).astype(np.float32) for along in (starts, ends))
        return first[pair], second[pair], start, end

    def _cover_parts(self, kind: str) -> Iterator[tuple[ConvexPart, np.ndarray]]:
        """The convex parts of one kind of cover, each with the spots that stand on it."""
        table = self.table
        pieces = set(table.which(lambda piece: piece.cover and piece.kind == kind))
        groups = [[index for index in group if index in pieces] for _, _, group in surfaces(table)]
        groups.append(sorted(pieces.difference(*groups)))
        for group in filter(None, groups):
            over_it = np.array([group[0] in under for under in self._underfoot], dtype=bool)
            for part in convex_parts(core_of(table.region(group))):
                yield part, over_it

    @cached_property
    def _underfoot(self) -> list[frozenset[int]]:
        return [
            platforms_under(self.table, Base(x, y, 0.0, z))
            for (x, y), z in zip(self.points, self.z.tolist(), strict=True)
        ]


def _merged(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """Spans that touch or overlap joined into one, as a row of starts and a row of ends."""
    order = starts.argsort()
    starts, ends = starts[order], np.maximum.accumulate(ends[order])
    breaks = starts[1:] > ends[:-1] + _JOINED
    return np.stack(
        [np.append(starts[:1], starts[1:][breaks]), np.append(ends[:-1][breaks], ends[-1:])]
    )
