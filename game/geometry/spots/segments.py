"""Straight segments against convex parts of the terrain, compiled."""

from collections.abc import Iterable
from math import inf, sqrt

import numpy as np

from game.geometry.compiled import Record, Records, compiled
from game.geometry.shapes import SLACK
from game.geometry.solids import ConvexPart

CLEAR = -1
_MOST_CORNERS = 8

PART = np.dtype(
    [
        *[(name, "f8") for name in ("west", "east", "south", "north", "padding", "height")],
        ("group", "i8"),
        ("surface", "u8"),
        ("corners", "i8"),
        ("x", "f8", _MOST_CORNERS),
        ("y", "f8", _MOST_CORNERS),
    ]
)
"""A convex part in a box. `surface` has the bit of the platform surface that it belongs to."""


def part_rows(
    parts: Iterable[ConvexPart], height: float = inf, group: int = 0, surface: int = 0
) -> list[tuple[object, ...]]:
    """Rows for an array of `PART`. A part with too many corners is cut into slices."""
    rows: list[tuple[object, ...]] = []
    for points, _, padding in parts:
        for first in range(1, len(points) - 1, _MOST_CORNERS - 2):
            xs, ys = zip(points[0], *points[first : first + _MOST_CORNERS - 1], strict=True)
            margin, spare = padding + 1e-3, (0.0,) * (_MOST_CORNERS - len(xs))
            box = min(xs) - margin, max(xs) + margin, min(ys) - margin, max(ys) + margin
            rows.append((*box, padding, height, group, surface, len(xs), xs + spare, ys + spare))
    return rows


@compiled
def length_of(dx: float, dy: float) -> float:
    """Like `hypot`, whose last digit differs between maths libraries."""
    return sqrt(dx * dx + dy * dy)


@compiled
def may_meet(part: Record, x0: float, y0: float, x1: float, y1: float, margin: float = 0.0) -> bool:
    """Whether a segment meets the part's box, grown by a margin."""
    if (min(x0, x1) - margin > part.east) | (max(x0, x1) + margin < part.west):
        return False
    if (min(y0, y1) - margin > part.north) | (max(y0, y1) + margin < part.south):
        return False
    dx, dy = x1 - x0, y1 - y0
    aside = (part.west + part.east - 2 * x0) * dy - (part.south + part.north - 2 * y0) * dx
    width = (part.east - part.west) * abs(dy) + (part.north - part.south) * abs(dx)
    return bool(abs(aside) <= width + 2 * margin * (abs(dx) + abs(dy)))


@compiled
def copy_along(
    room: Records, parts: Records, x0: float, y0: float, x1: float, y1: float, margin: float
) -> int:
    """Copy the parts that `may_meet` a segment into `room`, in order, and return their count."""
    count = 0
    for part in parts:
        if may_meet(part, x0, y0, x1, y1, margin):
            room[count], count = part, count + 1
    return count


@compiled
def crossing(
    part: Record, x: float, y: float, ux: float, uy: float, length: float
) -> tuple[float, float, bool]:
    """How far along a segment enters and leaves a part, and if it is within a corner's padding.

    It enters last if it misses.
    """
    enters, leaves, brushes = inf, -inf, False
    dx, dy = part.x[part.corners - 1] - x, part.y[part.corners - 1] - y
    last_along, last_aside = dx * ux + dy * uy, dy * ux - dx * uy
    for corner in range(part.corners):
        dx, dy = part.x[corner] - x, part.y[corner] - y
        along, aside = dx * ux + dy * uy, dy * ux - dx * uy
        if (aside > 0) != (last_aside > 0):
            at = last_along + (along - last_along) * last_aside / (last_aside - aside)
            enters, leaves = min(enters, at), max(leaves, at)
        beyond, reach = along - min(max(along, 0.0), length), part.padding + SLACK / 2
        brushes |= beyond * beyond + aside * aside < reach * reach
        last_along, last_aside = along, aside
    return max(enters, 0.0), min(leaves, length), brushes


@compiled
def strikes(part: Record, x0: float, y0: float, x1: float, y1: float) -> bool:
    """Whether a segment, whose ends lie outside the part's padding, runs into the part."""
    length = length_of(x1 - x0, y1 - y0)
    ux, uy = ((x1 - x0) / length, (y1 - y0) / length) if length else (1.0, 0.0)
    enters, leaves, brushes = crossing(part, x0, y0, ux, uy, length)
    return brushes or enters <= leaves


@compiled
def touches(parts: Records, x: float, y: float) -> bool:
    """Whether a point lies in one of the parts, or in its padding."""
    for part in parts:
        if not (part.west <= x <= part.east and part.south <= y <= part.north):
            continue
        is_inside, reach = True, part.padding + SLACK
        x0, y0 = part.x[part.corners - 1], part.y[part.corners - 1]
        for corner in range(part.corners):
            dx, dy, px, py = part.x[corner] - x0, part.y[corner] - y0, x - x0, y - y0
            share = min(max((px * dx + py * dy) / (dx * dx + dy * dy), 0.0), 1.0)
            if length_of(px - share * dx, py - share * dy) < reach:
                return True
            is_inside &= dx * py >= dy * px
            x0, y0 = part.x[corner], part.y[corner]
        if is_inside:
            return True
    return False


@compiled
def struck(parts: Records, x0: float, y0: float, x1: float, y1: float, z: float) -> int:
    """The index of a part taller than `z` that a segment runs into, or `CLEAR`."""
    for number in range(len(parts)):
        part = parts[number]
        if may_meet(part, x0, y0, x1, y1) and part.height > z and strikes(part, x0, y0, x1, y1):
            return number
    return CLEAR
