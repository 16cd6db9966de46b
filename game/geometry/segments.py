"""Many segments against convex parts at once, in numpy. Points are complex numbers."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from game.geometry.shapes import SLACK, Point
from game.geometry.solids import ConvexPart

_BATCH = 1 << 16  # segments at a time: few enough to stay in the processor's cache


def as_complex(points: Iterable[Point]) -> np.ndarray:
    return np.array([complex(x, y) for x, y in points], dtype=complex)


class Segments:
    def __init__(self, starts: np.ndarray, ends: np.ndarray) -> None:
        self._x, self._y = starts.real.copy(), starts.imag.copy()
        runs = ends - starts
        self.lengths = abs(runs)
        units = np.divide(runs, self.lengths, out=np.ones_like(runs), where=self.lengths > 0)
        self._ux, self._uy = units.real.copy(), units.imag.copy()
        self._lines = np.column_stack(
            [self._uy, -self._ux, self._y * self._ux - self._x * self._uy]
        ).astype(np.float32)
        self._west, self._east, self._south, self._north = (
            extreme(axis(starts), axis(ends)).astype(np.float32)
            for axis in (np.real, np.imag)
            for extreme in (np.minimum, np.maximum)
        )

    def forget(self, which: np.ndarray) -> None:
        """Leave these segments out of later answers."""
        self._west[which] = np.inf

    def within(self, part: ConvexPart) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The segments that cross the unpadded part, and how far along they enter and leave."""
        which, along, aside = self._beside(part)
        enters, leaves = _crossing(along, aside, self.lengths[which])
        crossed = enters < leaves
        return which[crossed], enters[crossed], leaves[crossed]

    def hitting(self, part: ConvexPart) -> np.ndarray:
        """The segments that cross the part, or pass a corner within its padding."""
        which, along, aside = self._beside(part)
        if not len(which):
            return which
        lengths = self.lengths[which]
        enters, leaves = _crossing(along, aside, lengths)
        beyond = along - np.minimum(np.maximum(along, 0), lengths)
        brushed = beyond * beyond + aside * aside < (part.padding + SLACK / 2) ** 2
        return np.asarray(which[(enters <= leaves) | brushed.any(axis=0)])

    def _beside(self, part: ConvexPart) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The segments that pass near the part, and each corner's place along and aside."""
        corners, (west, south, east, north), middle, size = _extent(part)
        near = (self._west <= east) & (self._east >= west)
        near &= (self._south <= north) & (self._north >= south)
        which = near.nonzero()[0]
        off_line = np.einsum("ij,j", self._lines.take(which, 0), middle)
        which = which[abs(off_line) <= size]
        x, y, ux, uy = self._x[which], self._y[which], self._ux[which], self._uy[which]
        dx, dy = corners[:, :1] - x, corners[:, 1:] - y
        return which, dx * ux + dy * uy, dy * ux - dx * uy


@lru_cache(maxsize=4096)
def _extent(part: ConvexPart) -> tuple[np.ndarray, list[float], np.ndarray, np.float64]:
    """A part's corners, a box round it, and the centre (x, y, 1) and radius of a circle."""
    corners, margin = np.array(part.points), part.padding + 1e-3
    box = np.append(corners.min(axis=0) - margin, corners.max(axis=0) + margin).tolist()
    middle = corners.mean(axis=0)
    size = np.hypot(*(corners - middle).T).max() + margin
    return corners, box, np.append(middle, 1).astype("f4"), size


def _crossing(
    along: np.ndarray, aside: np.ndarray, lengths: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Where each segment enters and leaves a convex polygon. It enters last if it misses."""
    enters, leaves = np.full(len(lengths), np.inf), np.full(len(lengths), -np.inf)
    left = aside > 0
    for a, b in pairwise(range(-1, len(along))):
        cut = (left[a] != left[b]).nonzero()[0]
        start, aside_a = along[a, cut], aside[a, cut]
        at = start + (along[b, cut] - start) * aside_a / (aside_a - aside[b, cut])
        enters[cut] = np.minimum(enters[cut], at)
        leaves[cut] = np.maximum(leaves[cut], at)
    return np.maximum(enters, 0), np.minimum(leaves, lengths)


def all_clear(parts: Sequence[ConvexPart], starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """`Solids.clear` for many segments, whose ends lie outside the parts' padding."""
    clear = np.ones(len(starts), dtype=bool)
    for first in range(0, len(starts), _BATCH):
        live, lost = np.arange(first, min(first + _BATCH, len(starts))), 0
        segments = Segments(starts[live], ends[live])
        for part in parts:
            # On a crowded table most segments are soon stopped, and need not be looked at again.
            if 2 * lost > len(live):
                live, lost = live[clear[live]], 0
                segments = Segments(starts[live], ends[live])
            struck = segments.hitting(part)
            clear[live[struck]] = False
            segments.forget(struck)
            lost += len(struck)
    return clear
