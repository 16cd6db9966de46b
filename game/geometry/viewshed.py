"""Sight and cover from one base to every cell of a grid at once, for shading on the board.

It casts a fan of rays, so it is right to about a cell. `sees` and `covers` judge any one place.
"""

from functools import partial
from math import ceil, sqrt, tau
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.floor import platform_surface
from game.geometry.shapes import Base
from game.geometry.solids import core_of, sides_of
from game.geometry.table import Table
from game.memo import memoised

_FINEST = 0.4
_MOST_CELLS = 8000
_RAYS = 360
_TURNS = np.exp(-1j * tau * np.arange(_RAYS) / _RAYS).astype(np.complex64)[:, None]
_LANES = -1.0, -0.5, 0.0, 0.5, 1.0
"""The points across a base that it looks from, as shares of its radius."""
_INSET = 0.01  # a base may touch a wall, so it looks from just inside its rim
_BIN = 0.25  # cover is counted at this spacing along a ray


class Grid:
    """The cells of a table, in rows from north to south."""

    def __init__(self, table: Table) -> None:
        step = max(_FINEST, sqrt(table.width * table.depth / _MOST_CELLS))
        across, down = ceil(table.width / step), ceil(table.depth / step)
        self.x, self.y = np.meshgrid(
            ((np.arange(across) + 0.5) * table.width / across).astype(np.float32),
            ((np.arange(down)[::-1] + 0.5) * table.depth / down).astype(np.float32),
        )
        self.z = np.zeros(self.x.shape)
        for level in table.levels[1:]:
            self.z[self.inside(platform_surface(table, level))] = level
        self.levels = [(level, np.flatnonzero(self.z == level)) for level in table.levels]
        """Each height, with the flat indices of its cells."""

    def inside(self, region: BaseGeometry) -> np.ndarray:
        """Whether each cell's centre is in the region."""
        west, south, east, north = region.bounds
        near = (west <= self.x) & (self.x <= east) & (south <= self.y) & (self.y <= north)
        near[near] = shapely.contains_xy(region, self.x[near], self.y[near])
        return np.asarray(near)


grid_of = memoised(Grid)


class View(NamedTuple):
    """How a base on each cell would stand to a viewer."""

    gap: np.ndarray
    seen: np.ndarray
    cover: np.ndarray
    """How many covers the terrain and its height give it."""


@partial(memoised, most=600)
def view_from(table: Table, eye: Base, radius: float, own_cover: float, from_above: float) -> View:
    """The view of bases of this radius.

    Cover that begins within `own_cover` of the viewer is left out, and from higher up so is any
    that ends more than `from_above` short of the target.
    """
    grid = grid_of(table)
    dx, dy = (grid.x - eye.x).ravel(), (grid.y - eye.y).ravel()
    apart = np.maximum(np.sqrt(dx * dx + dy * dy), 0.01)
    rays = np.arctan2(dy, dx) * (_RAYS / tau) + _RAYS + 0.5
    seen, cover = np.zeros(len(dx), bool), np.zeros(len(dx), np.uint8)
    depths = {}
    for level, cells in grid.levels:
        if not len(cells):
            continue
        if (z := max(level, eye.z)) not in depths:
            depths[z] = _depths(_walls(table, z), eye)
        seen[cells] = _seen(depths[z], eye, radius, rays[cells], apart[cells])
        fades = from_above + radius if eye.z > level else None
        sides = _cover(table, level, eye.z)
        counts = _covers(sides, eye, own_cover, fades, rays[cells], apart[cells])
        cover[cells] = counts + (level > eye.z)
    gap = (apart - eye.radius - radius).astype(np.float16)
    return View(*(each.reshape(grid.x.shape) for each in (gap, seen, cover)))


@memoised
def _walls(table: Table, z: float) -> np.ndarray:
    return sides_of(table.region(table.which(lambda p: p.blocks_sight and p.height > z)))


@memoised
def _cover(table: Table, *underfoot: float) -> np.ndarray:
    """The sides of each kind of cover, without the platforms of these heights."""
    pieces = table.which(lambda p: p.cover and not (p.platform and p.height in underfoot))
    kinds = sorted({table.pieces[index].kind for index in pieces})
    regions = (table.region(i for i in pieces if table.pieces[i].kind == kind) for kind in kinds)
    sides = [sides_of(core_of(region).simplify(0.05)) for region in regions]
    return np.concatenate([np.zeros((0, 2), complex), *sides])


def _turned(sides: np.ndarray, eye: Base) -> tuple[np.ndarray, np.ndarray]:
    """The two ends of each side as each ray meets them: along it, and to its left."""
    a, b = (sides - complex(eye.x, eye.y)).astype(np.complex64).T
    return a * _TURNS, b * _TURNS


def _entries(a: np.ndarray, b: np.ndarray, lane: float) -> tuple[np.ndarray, np.ndarray]:
    """The ray and the distance at which each ray, moved so far to its left, enters a side."""
    crossed = np.flatnonzero((a.imag > lane) & (b.imag <= lane))
    start, end = a.ravel()[crossed], b.ravel()[crossed]
    along = start.real + (end.real - start.real) * (start.imag - lane) / (start.imag - end.imag)
    return crossed[along > 0] // max(a.shape[1], 1), along[along > 0]


def _depths(walls: np.ndarray, eye: Base) -> np.ndarray:
    """How far each ray goes from each of the points across the base."""
    a, b = _turned(walls, eye)
    depths = np.full((len(_LANES), _RAYS), np.inf, np.float32)
    for depth, lane in zip(depths, _LANES, strict=True):
        np.minimum.at(depth, *_entries(a, b, lane * (eye.radius - _INSET)))
    return depths


def _seen(
    depths: np.ndarray, eye: Base, radius: float, rays: np.ndarray, apart: np.ndarray
) -> np.ndarray:
    """Whether a ray from any point across the eye reaches the target's centre or either rim."""
    seen = depths[len(_LANES) // 2].take(rays.astype(np.intp), mode="wrap") > apart
    hidden = np.flatnonzero(~seen)
    rays, apart, found = rays[hidden], apart[hidden], seen[hidden]
    swing = (_RAYS / tau) / np.maximum(apart, eye.radius + radius)
    for depth, lane in zip(depths, _LANES, strict=True):
        for end in (_INSET - radius, 0.0, radius - _INSET):
            turned = rays + (end - lane * (eye.radius - _INSET)) * swing
            found |= depth.take(turned.astype(np.intp), mode="wrap") > apart
    seen[hidden] = found
    return np.asarray(seen)


def _covers(
    sides: np.ndarray,
    eye: Base,
    own_cover: float,
    fades: float | None,
    rays: np.ndarray,
    apart: np.ndarray,
) -> np.ndarray:
    """The stretches of cover on the way to each place. One stops counting `fades` past its end."""
    a, b = _turned(sides, eye)
    bins = (apart / _BIN).astype(np.intp)
    changes = np.zeros((int(bins.max()) + 2, _RAYS), np.int8)

    def mark(ray: np.ndarray, along: np.ndarray, change: int) -> None:
        place = np.minimum((along / _BIN + 0.5).astype(np.intp), len(changes) - 1)
        np.add.at(changes, (place, ray), np.int8(change))

    ray, along = _entries(a, b, 0.0)
    counted = along > (0 if fades else eye.radius + own_cover)
    mark(ray[counted], along[counted], 1)
    if fades:
        ray, along = _entries(b, a, 0.0)
        mark(ray, along + fades, -1)
    counts = changes.cumsum(axis=0, dtype=np.int8)
    return np.asarray(np.maximum(counts[bins, rays.astype(np.intp) % _RAYS], 0))
