"""Convex parts in a static pymunk space, which is queried and never stepped."""

from collections.abc import Iterable, Iterator
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
import pymunk
import shapely
from pymunk._chipmunk_cffi import ffi, lib
from shapely.geometry.base import BaseGeometry

from game.geometry.shapes import Point

LEAST_PADDING = 1e-4
"""The least padding of a part. Without it, a ray through exact corners can slip through."""

NO_PIECE = -1
"""The owner of a part that is no single piece, such as the drop around a table or a platform."""

_ANYTHING = pymunk.ShapeFilter()
_NO_FILTER = ffi.new("cpShapeFilter *", _ANYTHING)[0]
_NO_DETAILS = ffi.NULL
_first_on, _nearest_to = lib.cpSpaceSegmentQueryFirst, lib.cpSpacePointQueryNearest


class ConvexPart(NamedTuple):
    """A convex polygon, anticlockwise, grown by `padding`. `piece` indexes the table's pieces."""

    points: tuple[Point, ...]
    piece: int = NO_PIECE
    padding: float = LEAST_PADDING


def polygons_of(region: BaseGeometry) -> list[shapely.Polygon]:
    """The separate polygons of a region, each with its inside on the left of its outlines."""
    parts = shapely.get_parts(shapely.orient_polygons(region))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def sides_of(region: BaseGeometry) -> np.ndarray:
    """The sides of a region as rows of two complex numbers, with the region on their left."""
    rings = shapely.get_rings(np.array(polygons_of(region), dtype=object))
    corners, ring = shapely.get_coordinates(rings, return_index=True)
    places = corners[:, 0] + 1j * corners[:, 1]
    return np.asarray(np.column_stack([places[:-1], places[1:]])[ring[:-1] == ring[1:]])


def _corners(ring: shapely.LinearRing) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in shapely.get_coordinates(ring)[:-1].tolist())


def convex_parts(region: BaseGeometry, piece: int = NO_PIECE) -> list[ConvexPart]:
    """Split a region into convex parts: pymunk would silently fill in a concave one."""
    convex = []
    for polygon in polygons_of(shapely.remove_repeated_points(region)):
        if polygon.convex_hull.area - polygon.area < 1e-12:
            convex.append(polygon)
        else:
            convex += polygons_of(shapely.constrained_delaunay_triangles(polygon))
    return [
        ConvexPart(_corners(polygon.exterior), piece) for polygon in convex if polygon.area > 1e-12
    ]


def outward_corners(region: BaseGeometry) -> Iterator[tuple[Point, Point, Point]]:
    """Each corner that juts out of a region, between the corners before and after it."""
    for polygon in polygons_of(region):
        for ring in (polygon.exterior, *polygon.interiors):
            points = _corners(ring)
            for index, (x2, y2) in enumerate(points):
                (x0, y0), (x1, y1) = points[index - 2], points[index - 1]
                if (x1 - x0) * (y2 - y1) > (y1 - y0) * (x2 - x1):
                    yield (x0, y0), (x1, y1), (x2, y2)


def core_of(region: BaseGeometry) -> BaseGeometry:
    """A region with hairline joints sealed and its skin peeled, so a grazing line misses it."""
    return region.buffer(LEAST_PADDING, join_style="mitre").buffer(
        -3 * LEAST_PADDING, join_style="mitre"
    )


class Solids:
    """Padded parts, indexed for rays and points. A ray that starts inside a part hits it.

    To sweep a base, pad the parts by its radius: pymunk's index ignores the width of a ray, so a
    wide ray misses parts that only its side would strike.

    Queries with one answer call pymunk's C library directly, which is three times as quick.
    """

    def __init__(self, parts: Iterable[ConvexPart]) -> None:
        self.parts = tuple(parts)
        self._space = pymunk.Space()
        self._c_space = self._space._space
        self._part_of: dict[Any, ConvexPart] = {}
        """By the C library's pointer to its shape."""
        # Queries with many answers count themselves in and out of the space, outside the GIL.
        self._counting = Lock()
        for part in self.parts:
            shape = pymunk.Poly(self._space.static_body, part.points, radius=part.padding)
            self._space.add(shape)
            self._part_of[shape._shape] = part

    def clear(self, start: Point, end: Point) -> bool:
        return not _first_on(self._c_space, start, end, 0.0, _NO_FILTER, _NO_DETAILS)

    def struck(self, start: Point, end: Point) -> ConvexPart | None:
        """The first part that a ray strikes."""
        shape = _first_on(self._c_space, start, end, 0.0, _NO_FILTER, _NO_DETAILS)
        return self._part_of[shape] if shape else None

    def first(self, start: Point, end: Point) -> tuple[ConvexPart, float] | None:
        """The same, with the share of the ray that comes before it."""
        hit = ffi.new("cpSegmentQueryInfo *")
        shape = _first_on(self._c_space, start, end, 0.0, _NO_FILTER, hit)
        return (self._part_of[shape], hit.alpha) if shape else None

    def along(self, start: Point, end: Point) -> list[ConvexPart]:
        """Every part that a ray strikes, in no set order."""
        with self._counting:
            hits = self._space.segment_query(start, end, 0.0, _ANYTHING)
        return [self._part_of[hit.shape._shape] for hit in hits]

    def nearest(self, point: Point, within: float) -> ConvexPart | None:
        """The nearest part that is less than `within` from the point."""
        shape = _nearest_to(self._c_space, point, within, _NO_FILTER, _NO_DETAILS)
        return self._part_of[shape] if shape else None

    def near(self, point: Point, within: float) -> list[tuple[ConvexPart, float, Point]]:
        """Each part less than `within` from the point, with its distance and its nearest point."""
        with self._counting:
            hits = self._space.point_query(point, within, _ANYTHING)
        return sorted((self._part_of[h.shape._shape], h.distance, h.point[:]) for h in hits)
