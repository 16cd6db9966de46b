"""The shortest paths of up to about one move between the spots on a level, compiled."""

from math import inf, sin

import numpy as np

from game.geometry.compiled import Record, Records, compiled, entry_point
from game.geometry.pathfinding.roadmap import TURN, Roadmap
from game.geometry.solids import LEAST_PADDING
from game.geometry.spots.matrices import matrix
from game.geometry.spots.segments import CLEAR, PART, length_of, part_rows, struck

STRAIGHT = -1
"""In place of a bend: the path comes straight from its start."""

BEND = np.dtype(
    [
        *[(name, "f8") for name in ("x", "y", "before_x", "before_y", "after_x", "after_y", "far")],
        ("links", "i8"),
    ]
)
_MOST_LINKS = 128
_ON_EDGE = 10 * LEAST_PADDING
_FIRST_SLACK = round(sin(TURN / 2), 6)


class Legs:
    """The paths no longer than `limit` between some spots, for one base size."""

    def __init__(
        self, roadmap: Roadmap, spots: Records, free: np.ndarray, limit: float, lengths: np.ndarray
    ) -> None:
        """`free` lists the spots to join. Their entries in the matrix `lengths` are filled in."""
        self._points = roadmap.bends.points
        rows = [
            (*point, before.real, before.imag, after.real, after.imag, 0, 0)
            for point, before, after in roadmap.corner_bends
        ]
        bends, parts = np.array(rows, BEND), np.array(part_rows(roadmap.solids.parts), PART)
        self._row = {spot: row for row, spot in enumerate(free.tolist())}
        self._last = matrix((len(free), len(free)), np.int16, STRAIGHT)
        self._before = matrix((len(free), len(bends)), np.int16, STRAIGHT)
        links = np.zeros((len(bends), _MOST_LINKS), np.int16)
        first = np.full((len(bends), len(free)), inf, np.float32)
        found = np.full((len(free), len(free)), inf, np.float32)
        queue = np.zeros(len(bends), np.int16)
        scratch = links, first, queue
        _join(
            found,
            self._last,
            self._before,
            spots[free],
            bends,
            parts,
            *scratch,
            roadmap.near,
            limit,
        )
        # The two directions differ only by rounding.
        lengths[np.ix_(free, free)] = np.maximum(found, found.T)

    def bends(self, start: int, end: int) -> list[tuple[float, float]]:
        """The points at which the path between two joined spots turns."""
        row, turns = self._row[start], []
        bend = self._last.item(row, self._row[end])
        while bend != STRAIGHT:
            turns.append(self._points[bend])
            bend = self._before.item(row, bend)
        return turns[::-1]


@compiled
def _grazes(bend: Record, dx: float, dy: float, slack: float) -> bool:
    """Whether a shortest path could turn at the bend on a line in this direction."""
    before = dx * bend.before_x + dy * bend.before_y
    after = dx * bend.after_x + dy * bend.after_y
    return bool(before * after <= 0 or min(abs(before), abs(after)) <= _ON_EDGE + slack)


@compiled
def _link_bends(bends: Records, parts: Records, links: np.ndarray, limit: float) -> None:
    for i in range(len(bends)):
        for j in range(i):
            a, b = bends[i], bends[j]
            dx, dy = b.x - a.x, b.y - a.y
            if (
                dx * dx + dy * dy <= limit * limit
                and _grazes(a, dx, dy, 0.0)
                and _grazes(b, dx, dy, 0.0)
                and max(a.links, b.links) < _MOST_LINKS
                and struck(parts, a.x, a.y, b.x, b.y, 0.0) == CLEAR
            ):
                links[i, a.links], links[j, b.links] = j, i
                a.links += 1
                b.links += 1


@compiled
def _first_legs(
    first: np.ndarray, spots: Records, bends: Records, parts: Records, near: float, limit: float
) -> None:
    """Write how far each bend is from each spot that can go straight to it."""
    for number in range(len(bends)):
        for spot in range(len(spots)):
            a, bend = spots[spot], bends[number]
            dx, dy = bend.x - a.x, bend.y - a.y
            if dx * dx + dy * dy <= limit * limit:
                length = length_of(dx, dy)
                # A first leg can cut through the polygon round an arc and still miss the arc.
                useful = length <= near or _grazes(bend, dx, dy, length * _FIRST_SLACK)
                if useful and struck(parts, a.x, a.y, bend.x, bend.y, 0.0) == CLEAR:
                    first[number, spot] = length


@compiled
def _spread(
    bends: Records, links: np.ndarray, before: np.ndarray, queue: np.ndarray, limit: float
) -> None:
    """Dijkstra's algorithm over the bends, from the distances in `far`."""
    waiting = 0
    for number in range(len(bends)):
        if bends[number].far <= limit:
            queue[waiting] = number
            waiting += 1
    while waiting:
        nearest = 0
        for place in range(1, waiting):
            if bends[queue[place]].far < bends[queue[nearest]].far:
                nearest = place
        number, waiting = queue[nearest], waiting - 1
        queue[nearest], bend = queue[waiting], bends[number]
        for link in links[number, : bend.links]:
            other = bends[link]
            far = bend.far + length_of(other.x - bend.x, other.y - bend.y)
            if far <= limit and far < other.far - 1e-5:
                if other.far > limit:
                    queue[waiting] = link
                    waiting += 1
                other.far, before[link] = far, number


@entry_point
def _join(
    lengths: np.ndarray,
    last: np.ndarray,
    before: np.ndarray,
    spots: Records,
    bends: Records,
    parts: Records,
    links: np.ndarray,
    first: np.ndarray,
    queue: np.ndarray,
    near: float,
    limit: float,
) -> None:
    _link_bends(bends, parts, links, limit)
    _first_legs(first, spots, bends, parts, near, limit)
    for i in range(len(spots)):
        for number in range(len(bends)):
            bends[number].far = first[number, i]
        _spread(bends, links, before[i], queue, limit)
        row, turns = lengths[i], last[i]
        for number in range(len(bends)):
            far, onward = np.float32(bends[number].far), first[number]
            for j in range(len(spots) if far <= limit else 0):
                shorter = far + onward[j] < row[j]
                turns[j] = np.int16(number) if shorter else turns[j]
                row[j] = far + onward[j] if shorter else row[j]
        for j in range(i + 1):
            a, b = spots[i], spots[j]
            length = length_of(b.x - a.x, b.y - a.y)
            if length <= limit and struck(parts, a.x, a.y, b.x, b.y, 0.0) == CLEAR:
                lengths[i, j], last[i, j] = length, STRAIGHT
                lengths[j, i], last[j, i] = length, STRAIGHT
            elif max(lengths[i, j], lengths[j, i]) > limit:
                lengths[i, j] = lengths[j, i] = inf
