"""Where one size of base can stand among a table's spots, and its short paths between them."""

from math import dist
from typing import NamedTuple

import numpy as np
import shapely

from game.geometry.floor import floor_of, platform_surface
from game.geometry.pathfinding.roadmap import roadmap_of
from game.geometry.platforms import ledges
from game.geometry.shapes import Base, Path, Point, between, nearest_in
from game.geometry.spots.layout import SpotLayout
from game.geometry.spots.legs import Legs
from game.geometry.spots.matrices import matrix

ANY_GROUND, EASY_GROUND = 0, 1
"""The two planes of `SpotPaths.lengths`."""

_SHORTLIST = 8  # spots remembered for each square inch
_AT_EDGE = 0.02  # the gap between a platform's edge and a base about to climb
_NEAR_EDGE = 0.5  # a spot with no more than this to walk to the edge gets a climb


class SpotClimb(NamedTuple):
    """A way between levels: walk straight from `spot` to `start`, and climb to `to`.

    `to` is one of `ledges(table, start, ...)`, and `lands` is the spot nearest to it.
    """

    spot: int
    start: Base
    to: Base
    lands: int
    ladder: bool


class SpotPaths:
    """The paths of up to `limit` inches between spots, for a base of one radius."""

    def __init__(self, layout: SpotLayout, radius: float, limit: float) -> None:
        self.layout, self.table, self.radius = layout, layout.table, radius
        places = [(*point, z) for point, z in zip(layout.points, layout.heights, strict=True)]
        floors = {z: floor_of(self.table, radius, z) for z in self.table.levels}
        self.standing = np.array([floors[z].can_stand((x, y)) for x, y, z in places], dtype=bool)
        """Whether the base can stand on each spot. Paths join only the spots where it can."""
        self.spot_at = {place: spot for spot, place in enumerate(places) if self.standing[spot]}
        """Those spots by their x, y and z."""
        self.lengths = matrix((2, len(layout), len(layout)), np.float32, np.inf)
        """Over any ground and over easy ground alone, between each two spots on one level."""
        self._legs: dict[tuple[int, float], Legs] = {}
        self._shortlists: dict[tuple[int, int, float], list[int]] = {}
        for z in self.table.levels:
            level = (self.standing & (layout.spots["z"] == z)).nonzero()[0].tolist()
            for ground in (ANY_GROUND, EASY_GROUND):
                roadmap = roadmap_of(self.table, radius, z, ground == EASY_GROUND)
                free = np.array([s for s in level if roadmap.is_free(layout.points[s])], np.intp)
                self._legs[ground, z] = Legs(
                    roadmap, layout.spots, free, limit, self.lengths[ground]
                )
        self.climbs = self._find_climbs()
        """The ways up and down from the spots beside each platform edge."""

    def base(self, spot: int) -> Base:
        """A base of this size standing on a spot."""
        return Base(*self.layout.points[spot], self.radius, self.layout.heights[spot])

    def path(self, start: int, end: int, ground: int) -> Path | None:
        """A near-shortest path between two spots that `sliding_fault` accepts, or None."""
        if self.lengths.item(ground, start, end) == np.inf:
            return None
        legs = self._legs[ground, self.layout.heights[start]]
        return (*legs.bends(start, end), self.layout.points[end])

    def nearest(self, base: Base) -> int:
        """The nearest spot that this size of base could slide straight to from there, and stand on.

        If it is wedged where there is none, this is the nearest spot with no wall between.
        """
        x, y, _, z = base
        exact = self.spot_at.get((x, y, z))
        if exact is not None:
            return exact
        cell, centre, points = (int(x), int(y), z), (x, y), self.layout.points
        if cell not in self._shortlists:
            ranked = self._ranked((int(x) + 0.5, int(y) + 0.5), z)
            self._shortlists[cell] = ranked[self.standing[ranked]][:_SHORTLIST].tolist()
        solids = floor_of(self.table, self.radius, z).no_sliding
        for _, spot in sorted([(dist(centre, points[i]), i) for i in self._shortlists[cell]]):
            if solids.clear(centre, points[spot]):
                return spot
        return self._nearest_when_hemmed_in(centre, z)

    def _find_climbs(self) -> tuple[SpotClimb, ...]:
        found, points = [], self.layout.points
        for height in self.table.levels[1:]:
            edge = platform_surface(self.table, height).boundary
            spots = self.layout.spots
            near = shapely.dwithin(
                edge, shapely.points(spots["x"], spots["y"]), self.radius + _NEAR_EDGE
            )
            for spot in (near & self.standing & (spots["z"] <= height)).nonzero()[0].tolist():
                brink = nearest_in(edge, points[spot])
                if brink and brink != points[spot]:
                    found += self._climbs_from(spot, brink)
        return tuple(dict.fromkeys(found))

    def _climbs_from(self, spot: int, brink: Point) -> list[SpotClimb]:
        base = self.base(spot)
        share = (self.radius + _AT_EDGE) / dist(brink, base.centre)
        start = base.at(between(brink, base.centre, share))
        floor = floor_of(self.table, self.radius, base.z)
        if not (floor.can_stand(start.centre) and floor.no_sliding.clear(base[:2], start[:2])):
            return []
        nearest = {ledge.to.z: ledge for ledge in reversed(ledges(self.table, start, 2 * _AT_EDGE))}
        return [
            SpotClimb(spot, start, to, self.nearest(to), rungs) for to, rungs in nearest.values()
        ]

    def _ranked(self, point: Point, z: float) -> np.ndarray:
        """The spots on a level, nearest first."""
        order = self.layout.distances(point).argsort(kind="stable")
        return np.asarray(order[self.layout.spots["z"][order] == z])

    def _nearest_when_hemmed_in(self, centre: Point, z: float) -> int:
        ranked = self._ranked(centre, z)
        fitting = ranked[self.standing[ranked]]
        for radius, spots in ((self.radius, fitting), (0.0, fitting), (0.0, ranked)):
            solids = floor_of(self.table, radius, z).no_sliding
            for spot in spots.tolist():
                if solids.clear(centre, self.layout.points[spot]):
                    return int(spot)
        return int(self.layout.distances(centre).argmin())
