"""The stretches of a centre line that lie in cover terrain."""

from functools import partial
from math import hypot, inf
from typing import NamedTuple

import shapely

from game.geometry.floor import platform_surface
from game.geometry.shapes import SLACK, Base, Point
from game.geometry.solids import LEAST_PADDING, Solids, polygons_of
from game.geometry.table import MOST_ANSWERS, Table
from game.memo import memoised

_JOINED = 2 * LEAST_PADDING  # pieces this close touch, as they do for sight

_Span = tuple[float, float]


class CoverStretch(NamedTuple):
    """An unbroken stretch in one kind of cover, in inches from the shooter's centre."""

    kind: str
    start: float
    end: float


@partial(memoised, most=MOST_ANSWERS)
def cover_stretches(table: Table, shooter: Base, target: Base) -> tuple[CoverStretch, ...]:
    """The cover on the line from centre to centre, nearest the shooter first.

    A line is in cover where the terrain lies on both sides of it. So the joint of two pieces is
    cover and an outer edge is not, though running along an edge does not break a stretch in two.
    Platforms under either base are left out.
    """
    backwards = target < shooter
    a, b = (target, shooter) if backwards else (shooter, target)
    parts = _cover(table).along(a[:2], b[:2])
    if not parts:
        return ()
    x, y = a.x, a.y
    length = hypot(b.x - x, b.y - y)
    if not length:
        return ()
    ux, uy = (b.x - x) / length, (b.y - y) / length
    left_out = platforms_under(table, a) | platforms_under(table, b) if a.z or b.z else ()
    cuts: dict[str, list[tuple[float, float, bool, bool]]] = {}
    for points, piece, _ in parts:
        if piece not in left_out:
            start, end, left, right = _cut(points, x, y, ux, uy)
            cut = max(start, 0.0), min(end, length), left, right
            if cut[0] < cut[1]:
                cuts.setdefault(table.pieces[piece].kind, []).append(cut)
    found = [
        CoverStretch(kind, length - end, length - start)
        if backwards
        else CoverStretch(kind, start, end)
        for kind, of_kind in cuts.items()
        for start, end in _in_cover(of_kind)
    ]
    if len(found) > 1:
        found.sort(key=lambda stretch: (stretch.start, stretch.kind))
    return tuple(found)


def touches_cover(table: Table, base: Base, touch: float, kind: str, entry: Point) -> bool:
    """Whether the base touches a piece of this kind that a line enters at this point."""
    return any(
        shapely.dwithin(polygon, shapely.Point(entry), _JOINED)
        and shapely.dwithin(polygon, shapely.Point(base.centre), base.radius + touch + SLACK)
        for piece, polygon in zip(table.pieces, table.polygons, strict=True)
        if piece.kind == kind
    )


def platforms_under(table: Table, base: Base) -> frozenset[int]:
    """The platform pieces that a base stands on or over, however their surface was cut up."""
    return frozenset(
        piece
        for height, surface, pieces in surfaces(table)
        if height <= base.z and shapely.intersects_xy(surface, base.x, base.y)
        for piece in pieces
    )


@memoised
def _cover(table: Table) -> Solids:
    return Solids(table.parts(table.which(lambda piece: piece.cover)))


@memoised
def surfaces(table: Table) -> list[tuple[float, shapely.Polygon, list[int]]]:
    """Each connected platform surface, with its height and its pieces."""
    found = []
    for height in table.levels[1:]:
        level = [i for i, p in enumerate(table.pieces) if p.platform and p.height == height]
        inner = [table.polygons[index].point_on_surface() for index in level]
        for surface in polygons_of(platform_surface(table, height)):
            on_it = shapely.intersects(surface, inner)
            found.append((height, surface, [i for i, on in zip(level, on_it, strict=True) if on]))
    return found


def _cut(
    points: tuple[Point, ...], x: float, y: float, ux: float, uy: float
) -> tuple[float, float, bool, bool]:
    """Where a line enters and leaves a convex part, and whether it has any to left and right."""
    start, end, left, right = inf, -inf, False, False
    px, py = points[-1]
    last_along, last_aside = (px - x) * ux + (py - y) * uy, (py - y) * ux - (px - x) * uy
    for px, py in points:
        along, aside = (px - x) * ux + (py - y) * uy, (py - y) * ux - (px - x) * uy
        if aside > SLACK:
            left, crossing = True, last_aside < -SLACK
        elif aside < -SLACK:
            right, crossing = True, last_aside > SLACK
        else:
            start, end, crossing = min(start, along), max(end, along), False
        if crossing:
            at = along + (last_along - along) * aside / (aside - last_aside)
            if at < start:
                start = at
            if at > end:
                end = at
        last_along, last_aside = along, aside
    return start, end, left, right


def _in_cover(cuts: list[tuple[float, float, bool, bool]]) -> list[_Span]:
    runs = _joined([cut[:2] for cut in cuts])
    if all(left and right for _, _, left, right in cuts):
        return [run for run in runs if run[1] - run[0] > _JOINED]
    both_sides = [
        (max(left[0], right[0]), min(left[1], right[1]))
        for left in _joined([cut[:2] for cut in cuts if cut[2]])
        for right in _joined([cut[:2] for cut in cuts if cut[3]])
    ]
    found = []
    for start, end in runs:
        inside = [(a, b) for a, b in both_sides if b - a > _JOINED and start <= a <= end]
        if inside:
            found.append((inside[0][0], inside[-1][1]))
    return found


def _joined(spans: list[_Span]) -> list[_Span]:
    runs: list[_Span] = []
    for start, end in sorted(spans):
        if runs and start <= runs[-1][1] + _JOINED:
            runs[-1] = runs[-1][0], max(runs[-1][1], end)
        else:
            runs.append((start, end))
    return runs
