"""How many moves it takes to get from spot to spot, for one size and speed of model."""

import itertools
from collections.abc import Hashable
from copy import copy

import numpy as np

from game.ai.analysis.records import FAR, fields
from game.geometry.compiled import Record, Records, compiled, entry_point
from game.geometry.shapes import SLACK, Area, Base
from game.geometry.spots.matrices import matrix
from game.geometry.spots.paths import ANY_GROUND, EASY_GROUND, SpotPaths
from game.geometry.spots.segments import strikes

MOST_LINKS = 80
TICKS = 32
"""Stored distances count so many to a move."""
NO_WAY = 65535

LINKS = np.dtype(
    [*fields("i2", "count steps mapped"), ("to", "i2", MOST_LINKS), ("moves", "f4", MOST_LINKS)],
    align=True,
)
"""The spots that one spot leads to, of which the first so many `steps` take one move or less.
`mapped` says if the distances to it have been worked out."""
CLIMB = np.dtype([*fields("i8", "spot lands tested"), *fields("f8", "x y z from_x from_y")])

_LINK_INCHES = 4.5, 6.2  # the longest link for a slow model, and for a fast one
_WADE = 4.5  # the longest leg into or out of difficult ground
_HUG = 0.86  # a base on a spot beside a barricade can stop this far short, less its radius
_MOST_FIELDS = 2000
_serials = itertools.count()


class Travel:
    """The ways between spots for a base whose move is `easy` inches, or `hard` when slowed."""

    def __init__(self, paths: SpotPaths, easy: float, hard: float, climbing: float) -> None:
        self.paths, self.serial, spots = paths, next(_serials), len(paths.layout)
        self.links = matrix((spots,), LINKS)
        rows = [
            (spot, lands, not ladder and to.z > start.z, *to.centre, to.z, *start.centre)
            for spot, start, to, lands, ladder in paths.climbs
            if climbing
        ]
        self.climbs = np.array(rows, CLIMB)
        _link(self.links, paths.lengths, self.climbs, easy, hard, paths.radius, climbing)
        self.to_spots = matrix((spots, spots), np.uint16)
        """Ticks from every spot to the neighbourhood of each, filled in by `map_spot`."""
        layout = paths.layout
        lines = layout.lines, layout.lines_to
        self.table_arrays = layout.spots, *lines, layout.walls, layout.cover, paths.lengths
        """In the order in which the planner takes them."""
        self._fields: dict[Hashable, np.ndarray] = {}
        self._wary: dict[Hashable, Travel] = {}

    def wary(self, zones: Records, tolls: tuple[float, ...]) -> "Travel":
        """The same ways, with so many moves added for entering each group of the zones' parts."""
        if not any(tolls):
            return self
        if (key := (zones.tobytes(), tolls)) not in self._wary:
            twin = self._wary[key] = copy(self)
            twin.serial, twin.links = next(_serials), self.links.copy()
            twin._fields, twin._wary = {}, {}
            _add_tolls(twin.links, self.paths.layout.spots, zones, np.array(tolls))
        return self._wary[key]

    def field(self, place: Base | Area, on_level: bool = False) -> np.ndarray:
        """The moves from each spot to touch a disc, or to have the centre in an area."""
        key = place, on_level
        if key not in self._fields:
            if len(self._fields) > 200:
                self._fields.clear()
            paths = self.paths
            if isinstance(place, Area):
                goal = paths.layout.inside(place) & paths.standing
                nearest = Base(*place.centre, paths.radius)
            else:
                away = paths.layout.distances(place.centre)
                goal = paths.standing & (away <= place.radius + paths.radius + SLACK)
                goal &= (paths.layout.spots["z"] == place.z) | (not on_level)
                nearest = place._replace(radius=paths.radius)
            moves = np.where(goal, 0.0, FAR)
            if not goal.any():
                moves[paths.nearest(nearest)] = 0.3
            _spread_from(moves, self.links, np.zeros((2, len(moves)), np.int16))
            self._fields[key] = moves.astype(np.float32)
        return self._fields[key]


class FieldTable:
    """Fields of any `Travel` on one table, as the rows of one array for compiled code."""

    def __init__(self, spots: int) -> None:
        self.rows = np.zeros((64, spots), np.float32)
        self.is_full = False
        """Whether it is time for a new one. This one goes on working."""
        self._numbers: dict[Hashable, int] = {}

    def row_of(self, travel: Travel, place: Base | Area, on_level: bool) -> int:
        key = travel.serial, place, on_level
        if (number := self._numbers.get(key)) is None:
            if (number := len(self._numbers)) == len(self.rows):
                self.rows = np.concatenate([self.rows, np.zeros_like(self.rows)])
            self.rows[number], self._numbers[key] = travel.field(place, on_level), number
            self.is_full = number >= _MOST_FIELDS
        return number


@compiled
def leg_moves(
    lengths: np.ndarray, start: int, end: int, shift: float, easy: float, hard: float, radius: float
) -> float:
    """The moves for the direct path between two spots, which is `shift` inches longer."""
    moves = (lengths[EASY_GROUND, start, end] + shift) / easy
    rough = lengths[ANY_GROUND, start, end] + shift
    # A barricade is crossed in one move or not at all.
    if rough <= hard + max(_HUG - radius, 0.0):
        return float(min(moves, rough / hard, 1.0))
    if rough / hard >= moves or rough > max(_WADE, hard):
        return float(moves)
    wading = lengths[EASY_GROUND, start, start] + lengths[EASY_GROUND, end, end] > 0
    return float(rough / hard if wading else moves)


@compiled
def _put_steps_first(link: Record) -> None:
    link.steps = 0
    for number in range(link.count):
        to, moves = link.to[number], link.moves[number]
        if moves <= 1.001:
            link.to[number], link.moves[number] = link.to[link.steps], link.moves[link.steps]
            link.to[link.steps], link.moves[link.steps] = to, moves
            link.steps += 1


@entry_point
def _link(
    links: Records,
    lengths: np.ndarray,
    climbs: Records,
    easy: float,
    hard: float,
    radius: float,
    climbing: float,
) -> None:
    for climb in climbs:
        # The links are followed backwards from a goal, so this one goes on the landing's list.
        link = links[climb.lands]
        if link.count < MOST_LINKS // 4:
            link.to[link.count] = climb.spot
            link.moves[link.count] = 0.7 + (1 / max(climbing, 0.1) if climb.tested else 1.0)
            link.count += 1
    longest = min(max(easy, _LINK_INCHES[0]), _LINK_INCHES[1]) + 1e-4
    for start in range(len(links)):
        link = links[start]
        for end in range(len(links)):
            if lengths[ANY_GROUND, start, end] <= longest and end != start:
                moves = leg_moves(lengths, start, end, 0.0, easy, hard, radius)
                if moves * easy <= 2 * longest and link.count < MOST_LINKS:
                    link.to[link.count], link.moves[link.count] = end, moves
                    link.count += 1
        _put_steps_first(link)


@entry_point
def _add_tolls(links: Records, spots: Records, zones: Records, tolls: np.ndarray) -> None:
    for spot in range(len(links)):
        link, end = links[spot], spots[spot]
        for number in range(link.count):
            start, toll = spots[link.to[number]], 0.0
            for part in zones:
                if tolls[part.group] and strikes(part, start.x, start.y, end.x, end.y):
                    is_inside = strikes(part, start.x, start.y, start.x, start.y)
                    toll = max(toll, 0.0 if is_inside else tolls[part.group])
            link.moves[number] += toll
        _put_steps_first(link)


@compiled
def spread(moves: np.ndarray, links: Records, scratch: np.ndarray) -> None:
    """Lower each spot's moves to the goals, which are the spots that start at less than `FAR`."""
    queue, queued, count = scratch[0], scratch[1], len(links)
    head = waiting = 0
    for spot in range(count):
        queued[spot] = moves[spot] < FAR
        if queued[spot]:
            queue[waiting] = spot
            waiting += 1
    while waiting:
        spot, head, waiting = queue[head], head + 1 if head + 1 < count else 0, waiting - 1
        link, queued[spot], here = links[spot], 0, moves[spot]
        for number in range(link.count):
            to, further = np.uint16(link.to[number]), here + link.moves[number]
            if further < moves[to] - 1e-3:
                moves[to] = further
                if not queued[to]:
                    tail = head + waiting
                    queue[tail - count if tail >= count else tail], queued[to] = to, 1
                    waiting += 1


@entry_point
def _spread_from(moves: np.ndarray, links: Records, scratch: np.ndarray) -> None:
    spread(moves, links, scratch)


@compiled
def map_spot(
    spot: int,
    to_spots: np.ndarray,
    links: Records,
    spots: Records,
    lines_to: np.ndarray,
    moves: np.ndarray,
    scratch: np.ndarray,
) -> None:
    """Fill in, once, the ticks from every spot to one close beside this and in sight of it."""
    if not links[spot].mapped:
        for other in range(len(links)):
            close = lines_to[spot, other] < 4 * 5 and lines_to[spot, other] % 4 < 3
            moves[other] = 0.0 if close and spots[other].z == spots[spot].z else FAR
        spread(moves, links, scratch)
        for other in range(len(links)):
            to_spots[spot, other] = min(int(moves[other] * TICKS), NO_WAY)
        links[spot].mapped = 1
