"""Where one size of base can stand among a table's spots, and how far apart they are for it."""

import itertools
from math import dist, inf
from typing import NamedTuple

import numpy as np
import shapely

from game.geometry.compiled import Records, entry_point
from game.geometry.floor import floor_of, platform_surface
from game.geometry.pathfinding.roadmap import roadmap_of
from game.geometry.platforms import ledges
from game.geometry.shapes import SLACK, Base, Point, between, nearest_in
from game.geometry.spots.layout import SpotLayout
from game.geometry.spots.legs import bend_rows, leg_lengths
from game.geometry.spots.matrices import matrix
from game.geometry.spots.segments import CLEAR, PART, part_rows, struck, touches

ANY_GROUND, EASY_GROUND = 0, 1
"""The two planes of `SpotPaths.lengths`."""

_MOST_TRIED = 8  # spots, in the quick search for the nearest
_NO_SPOT = -1
_serials = itertools.count(1)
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


class Terrain(NamedTuple):
    """One level as compiled code sees it, for one size of base on one kind of ground."""

    bends: Records
    solids: Records
    """What the centre cannot slide through."""
    no_standing: Records


class SpotPaths:
    """The paths of up to `limit` inches between spots, for a base of one radius."""

    def __init__(self, layout: SpotLayout, radius: float, limit: float) -> None:
        self.layout, self.table, self.radius = layout, layout.table, radius
        self.serial, store, count = next(_serials), layout.store.within(radius, limit), len(layout)
        standing, terrain, joined, inches = store.within("legs").get(lambda: self._survey(limit))
        self.standing = standing
        """Whether the base can stand on each spot. Paths join only the spots where it can."""
        self.terrain = terrain
        """By the ground and the level."""
        self.lengths = matrix((2, count, count), np.float32, np.inf)
        """Over any ground and over easy ground alone, between each two spots on one level."""
        self.lengths.ravel()[np.unpackbits(joined, count=self.lengths.size).view(bool)] = inches
        self.climbs = store.within("climbs").get(self._find_climbs)
        """The ways up and down from the spots beside each platform edge."""

    def base(self, spot: int) -> Base:
        """A base of this size standing on a spot."""
        return Base(*self.layout.points[spot], self.radius, self.layout.heights[spot])

    def nearest(self, base: Base) -> int:
        """The nearest spot that this size of base could slide straight to from there, and stand on.

        If it is wedged where there is none, this is the nearest spot with no wall between.
        """
        x, y, _, z = base
        if (exact := self.layout.spot_at.get((x, y, z))) is not None and self.standing[exact]:
            return exact
        x, y, z = float(x), float(y), float(z)
        terrain, spot = self.terrain.get((ANY_GROUND, z)), _NO_SPOT
        if terrain:
            spot = _nearest_in_view(self.layout.spots, self.standing, terrain.solids, x, y, z)
        return self._nearest_when_hemmed_in((x, y), z) if spot == _NO_SPOT else spot

    def _survey(
        self, limit: float
    ) -> tuple[np.ndarray, dict[tuple[int, float], Terrain], np.ndarray, np.ndarray]:
        """`standing` and `terrain`, a bit for each of `lengths` that is finite, and those."""
        table, radius, spots = self.table, self.radius, self.layout.spots
        standing, terrain = np.zeros(len(spots), bool), {}
        lengths = np.full((2, len(spots), len(spots)), np.inf, np.float32)
        x, y = spots["x"], spots["y"]
        is_on_table = np.minimum.reduce([x, y, table.width - x, table.depth - y]) >= radius - SLACK
        for z in table.levels:
            no_standing = np.array(part_rows(floor_of(table, radius, z).no_standing.parts), PART)
            level = is_on_table & (spots["z"] == z)
            _keep_free(level, spots, no_standing)
            standing |= level
            for ground in (ANY_GROUND, EASY_GROUND):
                roadmap = roadmap_of(table, radius, z, ground == EASY_GROUND)
                bends, solids = bend_rows(roadmap), np.array(part_rows(roadmap.solids.parts), PART)
                terrain[ground, z] = Terrain(bends, solids, no_standing)
                _keep_free(level, spots, solids)
                found = leg_lengths(spots[level], bends, solids, roadmap.near, limit)
                lengths[ground][np.ix_(level, level)] = found
        joined = lengths < np.inf
        return standing, terrain, np.packbits(joined), lengths[joined]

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


@entry_point
def _keep_free(chosen: np.ndarray, spots: Records, parts: Records) -> None:
    """Unmark each chosen spot that lies in one of the parts."""
    for number in range(len(spots)):
        chosen[number] = chosen[number] and not touches(parts, spots[number].x, spots[number].y)


@entry_point
def _nearest_in_view(
    spots: Records, standing: np.ndarray, solids: Records, x: float, y: float, z: float
) -> int:
    """The nearest standing spot on a level that a centre at x, y can slide straight to."""
    tried = -1.0
    for _ in range(_MOST_TRIED):
        nearest, least = _NO_SPOT, inf
        for number in range(len(spots)):
            dx, dy = spots[number].x - x, spots[number].y - y
            squared = dx * dx + dy * dy
            if tried < squared < least and standing[number] and spots[number].z == z:
                nearest, least = number, squared
        if nearest == _NO_SPOT or not least:
            return nearest
        if struck(solids, x, y, spots[nearest].x, spots[nearest].y, 0.0) == CLEAR:
            return nearest
        tried = least
    return _NO_SPOT
