"""The lengths of the shortest paths of up to about one move between spots, compiled."""

from math import inf, sin

import numpy as np

from game.geometry.compiled import Record, Records, compiled, entry_point
from game.geometry.pathfinding.roadmap import TURN, Roadmap
from game.geometry.solids import LEAST_PADDING
from game.geometry.spots.segments import CLEAR, length_of, struck

BEND = np.dtype(
    [
        *[(name, "f8") for name in ("x", "y", "before_x", "before_y", "after_x", "after_y", "far")],
        ("links", "i8"),
    ]
)
_MOST_LINKS = 128
_ON_EDGE = 10 * LEAST_PADDING
_FIRST_SLACK = round(sin(TURN / 2), 6)


def bend_rows(roadmap: Roadmap) -> Records:
    """The terrain's bends, as an array of `BEND`."""
    rows = [
        (*point, before.real, before.imag, after.real, after.imag, 0, 0)
        for point, before, after in roadmap.corner_bends
    ]
    return np.array(rows, BEND)


def leg_lengths(
    spots: Records, bends: Records, solids: Records, near: float, limit: float
) -> np.ndarray:
    """The inches between each two spots, or infinity past `limit`. See `Roadmap` for `near`."""
    links = np.zeros((len(bends), _MOST_LINKS), np.int16)
    first = np.full((len(bends), len(spots)), inf, np.float32)
    found = np.full((len(spots), len(spots)), inf, np.float32)
    _join(found, spots, bends, solids, links, first, np.zeros(len(bends), np.int16), near, limit)
    return found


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
def _spread(bends: Records, links: np.ndarray, queue: np.ndarray, limit: float) -> None:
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
                other.far = far


@entry_point
def _join(
    lengths: np.ndarray,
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
        _spread(bends, links, queue, limit)
        row = lengths[i]
        for number in range(len(bends)):
            far, onward = np.float32(bends[number].far), first[number]
            for j in range(i if far <= limit else 0):
                row[j] = far + onward[j] if far + onward[j] < row[j] else row[j]
        for j in range(i + 1):
            a, b = spots[i], spots[j]
            length = length_of(b.x - a.x, b.y - a.y)
            if length > limit or struck(parts, a.x, a.y, b.x, b.y, 0.0) != CLEAR:
                length = row[j] if row[j] <= limit else inf
            lengths[i, j] = lengths[j, i] = length
