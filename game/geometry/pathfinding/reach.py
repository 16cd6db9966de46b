"""The ground that a base can reach, for shading on the board."""

from collections.abc import Generator, Sequence
from math import atan2, ceil, dist, hypot, pi
from typing import cast

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.movement import discs_around
from game.geometry.pathfinding.roadmap import TURN, roadmap_of
from game.geometry.pathfinding.search import START, path_search_of
from game.geometry.shapes import CHORD, Base, Point
from game.geometry.solids import LEAST_PADDING, sides_of
from game.geometry.table import Table

_STEP = pi / 48  # between the rays of a fan
_PAST = 1e-5  # how far to each side of a corner its two rays go, in radians
_SMOOTH = 0.003  # detail finer than this is dropped
_FANS_A_STEP = 5


def reachable(
    table: Table,
    base: Base,
    limit: float,
    obstacles: Sequence[Base] = (),
    *,
    avoid_difficult: bool = False,
) -> BaseGeometry:
    """The centres to which `route` finds a path within `limit`, to about 0.02".

    It is the union of what can be reached in a straight line from the start and from each bend.
    """
    steps = reach_steps(table, base, limit, obstacles, avoid_difficult)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return cast(BaseGeometry, end.value)


def reach_steps(
    table: Table, base: Base, limit: float, obstacles: Sequence[Base], avoid_difficult: bool
) -> Generator[None, None, BaseGeometry]:
    """Work out `reachable` in steps of about a millisecond."""
    roadmap = roadmap_of(table, base.radius, base.z, avoid_difficult)
    start = base.centre
    if limit <= 0 or not roadmap.is_free(start):
        return shapely.Polygon()
    discs = [d for d in discs_around(base, obstacles) if dist(start, d[:2]) - d[2] < limit]
    longest = min(limit, hypot(table.width, table.depth))
    ground = roadmap.open_ground.intersection(shapely.Point(start).buffer(longest + 1, quad_segs=4))
    bases = [
        shapely.Point(x, y).buffer(size * (1 - CHORD) - LEAST_PADDING, 8) for x, y, size in discs
    ]
    sides = sides_of(ground.difference(shapely.union_all(bases)))
    yield
    whole, fans = _fan(sides, start, longest, 0.0, pi), []
    detours = path_search_of(roadmap, tuple(sorted(discs)))
    for bend, previous, point, gone in detours.explore(start, limit):
        before = start if previous == START else detours.bends.points[previous]
        heading = atan2(point[1] - before[1], point[0] - before[0])
        # A taut path turns little more at a bend than the bend itself does.
        spread = pi if dist(before, point) < _SMOOTH else detours.bends.turns[bend] + TURN
        fans.append(_fan(sides, point, min(limit - gone, longest), heading, min(spread, pi)))
        yield
        if len(fans) == _FANS_A_STEP:
            whole, fans = shapely.union_all([whole, *fans]), []
            yield
    return shapely.union_all([whole, *fans]).simplify(_SMOOTH)


def _fan(
    sides: np.ndarray, origin: Point, length: float, heading: float, spread: float
) -> BaseGeometry:
    """What rays of this length reach, up to `spread` either side of `heading`."""
    if length < _SMOOTH:
        return shapely.Polygon()
    turn = np.exp(1j * heading)
    a, b = ((sides - complex(*origin)) / turn).T
    swept = (a.conj() * b).imag
    facing = (swept > 0) & (np.minimum(abs(a), abs(b)) < length + abs(b - a) / 2)
    a, b, swept = a[facing], b[facing], swept[facing]
    run = b - a
    # Rays go just past each corner, and to where each side leaves the circle.
    foot = -1j * run * swept / abs(run) ** 2
    half_chord = run / abs(run) * np.sqrt(np.maximum(length**2 - abs(foot) ** 2, 0.0))
    corners = np.angle(np.union1d(a, b))
    even = np.linspace(-spread, spread, ceil(2 * spread / _STEP) + 1)
    rim = np.angle([foot + half_chord, foot - half_chord]).ravel()
    angles = np.concatenate([corners - _PAST, corners + _PAST, rim])
    angles = np.union1d(even, angles[abs(angles) < spread].round(6))
    rays = np.exp(1j * angles)[:, None]
    after_a, before_b = (a.conj() * rays).imag, (rays.conj() * b).imag
    struck = (after_a >= 0) & (before_b >= 0)
    ranges = np.divide(swept, after_a + before_b, out=np.full(struck.shape, np.inf), where=struck)
    outline = rays[:, 0] * ranges.min(axis=1, initial=length)
    outline = np.append(outline, 0) if spread < pi else outline[:-1]
    outline = outline * turn + complex(*origin)
    fan = shapely.Polygon(np.column_stack([outline.real, outline.imag]))
    return shapely.make_valid(fan.simplify(LEAST_PADDING), method="structure", keep_collapsed=False)
