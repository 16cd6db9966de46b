"""Standing spots and the matrices between them, for planning without casting rays.

    spots = Spots(Layout(table), base.radius)
    here, there = spots.nearest(base), spots.nearest(enemy)
    in_reach = spots.lengths(avoid_difficult=True)[here] <= 8
    firing = in_reach & spots.sight[there] & (spots.cover(own=1 + base.radius)[:, there] == 0)
    path = spots.path(here, int(firing.argmax()), avoid_difficult=True)

The arrays know the terrain but no models, and a model is seldom exactly on a spot, so check the
final pick with the exact functions. Everything is built on first use and is read-only.
"""

from functools import cached_property
from math import dist, inf
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from game.geometry.floor import floor_of, platform_surface
from game.geometry.pathfinding.roadmap import roadmap_of
from game.geometry.platforms import ledges
from game.geometry.shapes import Base, Path, Point, between, nearest_in
from game.geometry.spots.matrices import SpotMatrices, read_only

if TYPE_CHECKING:
    from game.geometry.spots.shortest_paths import ShortestPaths

_SHORTLIST = 8  # spots remembered for each square inch
_AT_EDGE = 0.02  # the gap between a platform's edge and a base about to climb
_NEAR_EDGE = 1.5  # a spot with no more than this to walk to the edge gets a climb


class ClimbLink(NamedTuple):
    """A way between levels: walk straight from `spot` to `start`, and climb to `to`.

    `to` is one of `ledges(table, start, ...)`, and `lands` is the spot nearest to it.
    """

    spot: int
    start: Base
    to: Base
    lands: int
    ladder: bool


class Spots:
    """The spots of a table for one base size. Spots have the same indices for every size.

    `x`, `y` and `z` are arrays with an entry for each spot, and `points` lists the centres.
    Matrices are indexed `[from, to]`.
    """

    def __init__(self, layout: SpotMatrices, radius: float) -> None:
        self.table = layout.table
        self.radius = radius
        self.x, self.y, self.z, self.points = layout.x, layout.y, layout.z, layout.points
        self._layout = layout
        self._heights: list[float] = layout.z.tolist()
        self._index = {(*point, self._heights[i]): i for i, point in enumerate(self.points)}
        self._shortlists: dict[tuple[int, int, float], list[int]] = {}
        self._lengths: dict[bool, np.ndarray] = {}
        self._networks: dict[tuple[bool, int], tuple[ShortestPaths, int]] = {}

    def __len__(self) -> int:
        return len(self.points)

    def base(self, spot: int) -> Base:
        """A base of this size standing on a spot."""
        return Base(*self.points[spot], self.radius, self._heights[spot])

    @cached_property
    def standing(self) -> np.ndarray:
        """Whether this base can stand on each spot. Paths join only the spots where it can."""
        fits = [
            floor_of(self.table, self.radius, z).can_stand(point)
            for point, z in zip(self.points, self._heights, strict=True)
        ]
        return read_only(np.array(fits, dtype=bool))

    @property
    def distance(self) -> np.ndarray:
        """From centre to centre, horizontally (float32). Subtract both radii for the gap."""
        return self._layout.distance

    @property
    def sight(self) -> np.ndarray:
        """Whether bases on two spots see each other (bool, symmetric).

        It tries five lines between 32 mm bases. So where it says yes, `sees` agrees for bases that
        size or larger; where it says no, there is now and then a narrow line that it missed.
        """
        return self._layout.sight

    def cover(self, own: float, from_above: float = inf) -> np.ndarray:
        """How many stretches of cover terrain lie between `[shooter, target]` (int8).

        A stretch that begins within `own` of the shooter's centre is left out, so include its
        radius. A higher shooter counts only those within `from_above` of the target's centre.
        Platforms underfoot are left out, as in `stretches`.
        """
        return self._layout.cover(own, from_above)

    def lengths(self, avoid_difficult: bool = False) -> np.ndarray:
        """The length of `path` between two spots (float32, symmetric), or infinity if it has none.

        There is none between levels, to or from a spot where the base cannot stand or, with
        `avoid_difficult`, to or from one in difficult ground.
        """
        if avoid_difficult not in self._lengths:
            self._lengths[avoid_difficult] = self._connect(avoid_difficult)
        return self._lengths[avoid_difficult]

    def path(self, start: int, end: int, avoid_difficult: bool = False) -> Path | None:
        """A near-shortest path between two spots that `sliding_fault` accepts, or None."""
        if self.lengths(avoid_difficult)[start, end] == inf:
            return None
        network, first = self._networks[avoid_difficult, start]
        return network.path(first, self._networks[avoid_difficult, end][1])

    def nearest(self, base: Base) -> int:
        """The nearest spot that this size of base could slide straight to from there, and stand on.

        If it is wedged where there is none, this is the nearest spot with no wall between.
        """
        x, y, _, z = base
        exact = self._index.get((x, y, z))
        if exact is not None and self.standing[exact]:
            return exact
        cell, centre, points = (int(x), int(y), z), (x, y), self.points
        if cell not in self._shortlists:
            ranked = self._ranked((int(x) + 0.5, int(y) + 0.5), z)
            self._shortlists[cell] = ranked[self.standing[ranked]][:_SHORTLIST].tolist()
        solids = floor_of(self.table, self.radius, z).no_sliding
        for _, spot in sorted([(dist(centre, points[i]), i) for i in self._shortlists[cell]]):
            if solids.clear(centre, points[spot]):
                return spot
        return self._nearest_when_hemmed_in(centre, z)

    @cached_property
    def climbs(self) -> tuple[ClimbLink, ...]:
        """The ways up and down from the spots beside each platform edge."""
        found = []
        for height in self.table.levels[1:]:
            edge = platform_surface(self.table, height).boundary
            for spot in (self.standing & (self.z <= height)).nonzero()[0].tolist():
                brink = nearest_in(edge, self.points[spot])
                if brink and 0 < dist(brink, self.points[spot]) <= self.radius + _NEAR_EDGE:
                    found += self._climbs_from(spot, brink)
        return tuple(dict.fromkeys(found))

    def _climbs_from(self, spot: int, brink: Point) -> list[ClimbLink]:
        base = self.base(spot)
        share = (self.radius + _AT_EDGE) / dist(brink, base.centre)
        start = base.at(between(brink, base.centre, share))
        floor = floor_of(self.table, self.radius, base.z)
        if not (floor.can_stand(start.centre) and floor.no_sliding.clear(base[:2], start[:2])):
            return []
        nearest = {ledge.to.z: ledge for ledge in reversed(ledges(self.table, start, 2 * _AT_EDGE))}
        return [
            ClimbLink(spot, start, to, self.nearest(to), ladder) for to, ladder in nearest.values()
        ]

    def _ranked(self, point: Point, z: float) -> np.ndarray:
        """The spots on a level, nearest first."""
        order = abs(self._layout.places - complex(*point)).argsort(kind="stable")
        return np.asarray(order[self.z[order] == z])

    def _nearest_when_hemmed_in(self, centre: Point, z: float) -> int:
        ranked = self._ranked(centre, z)
        for radius, spots in ((self.radius, ranked[self.standing[ranked]]), (0.0, ranked)):
            solids = floor_of(self.table, radius, z).no_sliding
            for spot in spots.tolist():
                if solids.clear(centre, self.points[spot]):
                    return int(spot)
        return int(abs(self._layout.places - complex(*centre)).argmin())

    def _connect(self, avoid_difficult: bool) -> np.ndarray:
        from game.geometry.spots.shortest_paths import (
            ShortestPaths,  # imports scipy, which is slow to load
        )

        lengths = np.full((len(self), len(self)), np.inf, dtype=np.float32)
        for z in self.table.levels:
            roadmap = roadmap_of(self.table, self.radius, z, avoid_difficult)
            level = (self.standing & (self.z == z)).nonzero()[0].tolist()
            spots = [spot for spot in level if roadmap.is_free(self.points[spot])]
            if spots:
                network = ShortestPaths(roadmap, [self.points[spot] for spot in spots])
                lengths[np.ix_(spots, spots)] = network.lengths()
                for place, spot in enumerate(spots):
                    self._networks[avoid_difficult, spot] = network, place
        return read_only(lengths)
