"""A table as the AI sees it: spots, and the lines of fire and the ways between them.

All of it is an estimate from the terrain alone. The judge checks whatever is picked from it.
"""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from game.geometry.shapes import SLACK, Area, Base, Path, Point
from game.geometry.sight import sees
from game.geometry.spots import Spots
from game.geometry.spots.matrices import SpotMatrices
from game.geometry.table import Table

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

COMMON_RADIUS = 32 / 25.4 / 2
BINS = 64
"""Distances are counted in half inches. Bin 0 means engaged, and the last is out of all range."""
UNSEEN = 3
"""Beside 0, 1 and 2 or more covers."""
LINES = [
    (now, after_step, walkable)
    for now in range(UNSEEN + 1)
    for after_step in range(now + 1)
    for walkable in (False, True)
]
"""Each kind of line of fire: its cover, the least cover after a move, and if it can be charged."""
CODES = len(LINES) * BINS
"""A code is a line's number times `BINS`, plus the distance's bin."""
CUT_OFF = 500.0
"""A field is at least this where there is no way to the goal."""

_MOST_SIZES = 12
_STEP = 4.0  # the move that `after_step` supposes
_DETOUR = 1.5  # a line can be charged along if the way is no more than this much longer
_MENACE = 18.0
_WADE = 4.5  # the longest leg into or out of difficult ground
_NO_WAY = 14.0  # added to the straight distance where there is no path
_HUG = 0.86  # a base on a spot beside a barricade can stop this far short, less its radius


class Memo(dict[K, V], Generic[K, V]):
    """A cache that empties itself when it is full."""

    def __init__(self, most: int) -> None:
        self.most = most

    def keep(self, key: K, value: V) -> V:
        if len(self) >= self.most:
            self.clear()
        self[key] = value
        return value


def line_code(now: int, after_step: int, walkable: bool) -> int:
    return (now * (now + 1) + 2 * after_step + walkable) * BINS


class Reach(NamedTuple):
    """Where a model could stop. The first entry is where it stands."""

    spots: np.ndarray
    places: np.ndarray
    """As complex numbers."""
    moves: np.ndarray
    effort: np.ndarray
    """To every spot of the table, in inches of open ground."""
    on_spot: bool


class Atlas:
    def __init__(
        self,
        make_ways: Callable[[Spots, float, float], "Ways"],
        table: Table,
        landmarks: tuple[Point, ...],
        own: float,
        below: float,
    ) -> None:
        self.table, self._layout = table, SpotMatrices(table, landmarks)
        self.spots = spots = Spots(self._layout, COMMON_RADIUS)
        self._sizes: Memo[float, Spots] = Memo(_MOST_SIZES)
        self._sizes.keep(COMMON_RADIUS, spots)
        self._make_ways = make_ways
        self.places: np.ndarray = spots.x + 1j * spots.y
        self.cover = np.minimum(spots.cover(own + COMMON_RADIUS, below + COMMON_RADIUS), 2)
        self.cover += (spots.z[:, None] < spots.z) & (self.cover < 2)
        now = np.where(spots.sight, self.cover, UNSEEN).astype(np.int16)
        lengths = spots.lengths()
        near = (lengths <= _STEP) | np.eye(len(spots), dtype=bool)
        after_step = np.array([now[row].min(axis=0) for row in near])
        walkable = lengths <= spots.distance + _DETOUR
        lines = ((now * (now + 1) + 2 * after_step + walkable) * BINS).astype(np.int16)
        self.lines = np.stack([lines.T, lines.T + CODES, lines + 2 * CODES], axis=1)
        """By [enemy's spot, plane, own spot], into three tables laid end to end: the shot at the
        enemy, the threat to it, and the threat from it."""
        self.menaces = (after_step < UNSEEN) & (spots.distance < _MENACE)
        self._nearest: Memo[Base, int] = Memo(5000)
        self._sight: Memo[tuple[Base, Base], bool] = Memo(10_000)
        self._inside: Memo[tuple[Area, float], np.ndarray] = Memo(64)

    def ways(self, radius: float, easy: float, hard: float) -> "Ways":
        if radius not in self._sizes:
            self._sizes.keep(radius, Spots(self._layout, radius))
        return self._make_ways(self._sizes[radius], easy, hard)

    def spot_of(self, base: Base) -> int:
        spot = self._nearest.get(base)
        if spot is None:
            spot = self._nearest.keep(base, self.spots.nearest(base))
        return spot

    def sees(self, a: Base, b: Base) -> bool:
        """Exactly."""
        seen = self._sight.get((a, b))
        return self._sight.keep((a, b), sees(self.table, a, b)) if seen is None else seen

    def inside(self, area: Area, radius: float = 0.0) -> np.ndarray:
        """Whether a base of this radius on each spot is wholly in the area."""
        if (area, radius) not in self._inside:
            held = [area.holds(Base(x, y, radius)) for x, y in self.spots.points]
            self._inside.keep((area, radius), np.array(held))
        return self._inside[area, radius]


@lru_cache(maxsize=1)
def atlases_of(shut: Table) -> Callable[[Table, tuple[Point, ...], float, float], Atlas]:
    """Makes the atlases of a table, which has one for each set of open doors.

    They are most of a worker's memory, so only the latest table's are kept.
    """
    return lru_cache(maxsize=4)(partial(Atlas, lru_cache(maxsize=20)(Ways)))


class Ways:
    """Travel for one base size whose move is `easy` inches, or `hard` in difficult ground."""

    def __init__(self, spots: Spots, easy: float, hard: float) -> None:
        self.spots, self.easy = spots, easy
        self.places: np.ndarray = spots.x + 1j * spots.y
        self.open, rough = spots.lengths(avoid_difficult=True), spots.lengths()
        wading = ~np.isfinite(self.open.diagonal())
        slowed = rough * np.float32(easy / hard)
        # A barricade is crossed in one move or not at all.
        hop = rough <= hard + max(_HUG - spots.radius, 0.0)
        wade = (wading[:, None] | wading) & (rough <= _WADE)
        legs = np.where(hop, np.minimum(slowed, easy), np.where(wade, slowed, np.inf))
        self.effort: np.ndarray = np.minimum(self.open, legs, dtype=np.float32)
        self.rough = rough
        self._reaches: Memo[tuple[Base, int], Reach] = Memo(800)
        self._fields: Memo[Hashable, np.ndarray] = Memo(512)

    def reach(self, base: Base, moves: int) -> Reach:
        key = base, moves
        return self._reaches.get(key) or self._reaches.keep(key, self._reach(base, moves))

    def _reach(self, base: Base, moves: int) -> Reach:
        here, place = self.spots.nearest(base), complex(base.x, base.y)
        effort, on_spot = self.effort[here], self.spots.points[here] == base.centre
        if not on_spot:
            effort = effort - self.spots.distance[here] + abs(self.places - place)
        stride = self.easy + SLACK
        first = (effort <= stride).nonzero()[0] if moves else np.empty(0, np.intp)
        count = np.full(len(effort), 3)
        if moves > 1:
            onward = self.effort[first].min(axis=0, initial=np.inf)
            count[(effort <= 2 * stride) | (onward <= stride)] = 2
        count[first] = 1
        count[here] += 3 * on_spot
        found = np.concatenate([[here], (count < 3).nonzero()[0]])
        places, count = self.places[found], count[found]
        places[0], count[0] = place, 0
        return Reach(found, places, count, effort, on_spot)

    def is_open(self, start: int, end: int) -> bool:
        """Whether the easiest way between two spots keeps off difficult ground."""
        return bool(self.open.item(start, end) <= self.effort.item(start, end))

    def path(self, start: int, end: int) -> Path:
        """Empty if there is none."""
        return self.spots.path(start, end, self.is_open(start, end)) or ()

    def to_disc(self, centre: Point, inches: float, z: float | None = None) -> np.ndarray:
        """From every spot to any whose centre is so near to a point, on that level if given."""
        key = centre, inches, z
        if key not in self._fields:
            away = abs(self.places - complex(*centre))
            fits = self.spots.standing if z is None else self.spots.standing & (self.spots.z == z)
            goal = fits & (away <= inches)
            if not goal.any():
                goal[self.spots.nearest(Base(*centre, self.spots.radius, z or 0.0))] = True
            self._fields.keep(key, self._field(goal, np.maximum(away - inches, 0.0)))
        return self._fields[key]

    def to_area(self, area: Area) -> np.ndarray:
        if area not in self._fields:
            away = np.array([area.distance(point) for point in self.spots.points])
            self._fields.keep(area, self._field(away <= away.min(), away))
        return self._fields[area]

    def to_spot(self, spot: int) -> np.ndarray:
        """Rougher than the others, since enemies are always somewhere new."""
        if spot not in self._fields:
            away = self.spots.distance[spot]
            way = np.minimum(self.effort[spot], 2 * self.rough[spot])
            self._fields.keep(spot, np.where(np.isfinite(way), way, away + _NO_WAY))
        return self._fields[spot]

    def _field(self, goal: np.ndarray, away: np.ndarray) -> np.ndarray:
        """The effort to the goal from each spot, climbs included. `away` is as the crow flies."""
        field = np.where(goal, 0.0, np.inf).astype(np.float32)
        fresh = goal
        while fresh.any():
            better = np.minimum((self.effort[fresh] + field[fresh, None]).min(axis=0), field)
            for climb in self.spots.climbs:
                moves = 1.5 if climb.ladder or climb.to.z < climb.start.z else 2.5
                through = better[climb.lands] + moves * self.easy
                better[climb.spot] = min(better[climb.spot], through)
            fresh, field = better < field - 1e-3, better
        return np.where(field < math.inf, field, away + CUT_OFF).astype(np.float32)
