"""Where the spots of a table go: a grid, and places beside cover, at corners and on platforms.

Every choice is the same after a half-turn, so a table that is fair to both sides stays fair.
"""

from itertools import pairwise
from math import ceil, dist, sqrt

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.floor import floor_of, platform_surface
from game.geometry.shapes import Point, between
from game.geometry.solids import polygons_of
from game.geometry.table import Table

MOST_SPOTS = 900
"""Matrices grow with the square of this. Large or crowded tables get sparser spots."""

_MOST_GRID = 500
_MOST_LANDMARKS = 250
_SPACING = 2.0
_HUG = 0.8  # from a centre to the cover beside it: room for a 40 mm base
_SMALLEST = 0.45  # a spot has room for at least this radius
_APART = 1.5  # at most one hugging spot in a square of this side
_CROWDED = 0.9  # a point of the grid is left out if another spot is this near


def place_spots(table: Table, landmarks: tuple[Point, ...] = ()) -> np.ndarray:
    """The spots as sorted rows of z, x and y. Each landmark where a base can stand is one."""
    middle = complex(table.width, table.depth) / 2
    grid = _standable(table, _grid(table), *table.levels)
    marks = _standable(table, list(landmarks[:_MOST_LANDMARKS]), *table.levels)
    hugging = np.vstack([_standable(table, _hugging(table, z), z) for z in table.levels])
    cell, room = _APART, MOST_SPOTS - len(grid) - len(marks)
    while len(thinned := _thin(hugging, middle, cell)) > room and cell < 1e3:
        cell *= 1.2
    grid = grid[~_is_crowded(grid, np.vstack([marks, thinned]))]
    return np.unique(np.vstack([grid, marks, thinned])[:MOST_SPOTS].round(6), axis=0)


def _is_crowded(spots: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Whether each spot has one of the others close beside it, on its level."""
    dz, dx, dy = (spots[:, None] - others).transpose(2, 0, 1)
    return np.asarray((((dx * dx + dy * dy).round(6) < _CROWDED**2) & (dz == 0)).any(axis=1))


def _grid(table: Table) -> list[Point]:
    spacing = max(_SPACING, sqrt(table.width * table.depth / _MOST_GRID))
    across, up = max(int(table.width / spacing), 1), max(int(table.depth / spacing), 1)
    return [
        ((column + 0.5) * table.width / across, (row + 0.5) * table.depth / up)
        for column in range(across)
        for row in range(up)
    ]


def _standable(table: Table, points: list[Point], *levels: float) -> np.ndarray:
    """Rows of z, x and y, for each of the levels on which a small base can stand at a point."""
    floors = [floor_of(table, _SMALLEST, z) for z in levels]
    rows = [(floor.z, *point) for floor in floors for point in points if floor.can_stand(point)]
    return np.array(rows, dtype=float).reshape(-1, 3)


def _hugging(table: Table, z: float) -> list[Point]:
    """Points round each piece that shelters or stops a base, and in each pocket that they leave."""
    shelter = table.which(
        lambda p: p.rises_above(z) and (p.cover or p.blocks_sight or p.platform),
    )
    outlines = [table.region(shelter).buffer(_HUG, join_style="mitre", mitre_limit=1.5)]
    if z > 0:
        outlines.append(platform_surface(table, z).buffer(-_HUG, join_style="mitre"))
    points = [point for outline in outlines for point in _along(outline)]
    for pocket in polygons_of(floor_of(table, _SMALLEST, z).room):
        if pocket.area < 16 * _SPACING**2:
            inner = pocket.centroid
            if not pocket.contains(inner):
                inner = shapely.get_point(shapely.maximum_inscribed_circle(pocket), 0)
            points.append((inner.x, inner.y))
    return points


def _along(region: BaseGeometry) -> list[Point]:
    """The corners of a region's outlines, and evenly spaced points between them."""
    points = []
    for polygon in polygons_of(region):
        for ring in (polygon.exterior, *polygon.interiors):
            for a, b in pairwise(map(tuple, shapely.get_coordinates(ring).tolist())):
                steps = ceil(dist(a, b) / (1.25 * _SPACING) - 1e-6)
                points += [between(a, b, step / steps) for step in range(steps)]
    return points


def _thin(spots: np.ndarray, middle: complex, cell: float) -> np.ndarray:
    """Keep the spot nearest the centre of each square cell on each level."""
    places = ((spots[:, 1] + 1j * spots[:, 2] - middle) / cell).round(6)
    cells = places.round()
    # Break ties in a frame that turns with the table.
    turned = np.where((cells.real < 0) | ((cells.real == 0) & (cells.imag < 0)), -places, places)
    order = np.lexsort((turned.imag, turned.real, abs(places - cells).round(6)))
    keys = np.column_stack([spots[:, 0], cells.real, cells.imag])[order] + 0.0
    return np.asarray(spots[order[np.unique(keys, axis=0, return_index=True)[1]]])
