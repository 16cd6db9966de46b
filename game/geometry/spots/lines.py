"""Lines of fire between places on the table, compiled: whether each is open, and its cover."""

import numpy as np

from game.geometry.compiled import Record, Records, compiled, entry_point
from game.geometry.cover import surfaces
from game.geometry.solids import LEAST_PADDING, convex_parts, core_of
from game.geometry.spots.segments import (
    CLEAR,
    PART,
    copy_along,
    crossing,
    length_of,
    may_meet,
    part_rows,
    struck,
)
from game.geometry.table import Table

UNSEEN = 3
"""Stands beside 0, 1 and 2 or more covers."""
LINE_CODES = 1024
"""A line's code is four times its length in half inches, plus its cover."""
SIGHT_RADIUS = 0.62
"""The matrix of lines is for bases of this radius: just under 32 mm across."""

_JOINED = 20 * LEAST_PADDING
_INSET = 0.01
_TILE = 6.0  # the lines to the spots in one such square pass the same few parts


def wall_parts(table: Table) -> Records:
    """The parts that block sight."""
    rows = []
    for index in table.which(lambda piece: piece.blocks_sight):
        rows += part_rows(table.parts([index]), table.pieces[index].height)
    return np.array(rows, PART)


def cover_parts(table: Table) -> Records:
    """The parts that give cover, grouped by their kind of terrain."""
    rows = []
    for number, kind in enumerate(sorted({piece.kind for piece in table.pieces if piece.cover})):
        pieces = {i for i, piece in enumerate(table.pieces) if piece.cover and piece.kind == kind}
        groups = {
            surface_bit(place): pieces.intersection(surface)
            for place, (_, _, surface) in enumerate(surfaces(table))
        }
        groups[0] = pieces.difference(*groups.values())
        for bit, group in groups.items():
            if group:
                parts = convex_parts(core_of(table.region(sorted(group))))
                rows += part_rows(parts, group=number, surface=bit)
    return np.array(rows, PART)


def surface_bit(surface: int) -> int:
    """The bit that stands for one of `surfaces(table)`."""
    return 1 << surface % 64


@compiled
def line_code(inches: float, cover: int) -> int:
    """The code of a line of this length from centre to centre."""
    return min(int(2 * inches), LINE_CODES // 4 - 1) * 4 + cover


@compiled
def in_sight(walls: Records, a: Record, b: Record, a_radius: float, b_radius: float) -> bool:
    """Whether a line between two bases is clear. It can miss one that threads two corners.

    Each line joins the diameters that lie across the way from one base to the other.
    """
    z, length = max(a.z, b.z), max(length_of(b.x - a.x, b.y - a.y), LEAST_PADDING)
    ux, uy = (b.x - a.x) / length, (b.y - a.y) / length
    a_side, b_side = a_radius - _INSET, b_radius - _INSET
    left = _wall_across(walls, a, b, ux, uy, a_side, b_side, z)
    right = _wall_across(walls, a, b, ux, uy, -a_side, -b_side, z) if left != CLEAR else CLEAR
    if right in (CLEAR, left):
        return right == CLEAR
    for part in walls:
        is_near = may_meet(part, a.x, a.y, b.x, b.y, max(a_side, b_side))
        for corner in range(part.corners if is_near and part.height > z else 0):
            dx, dy = part.x[corner] - a.x, part.y[corner] - a.y
            along, aside = (dx * ux + dy * uy) / length, dy * ux - dx * uy
            if abs(aside) > max(a_side, b_side) or not 0 < along < 1:
                continue
            # Lines that pass just beside the corner, from either end of either diameter.
            middle = (part.south + part.north - 2 * a.y) * ux - (
                part.west + part.east - 2 * a.x
            ) * uy
            aside += _INSET if 2 * aside > middle else -_INSET
            for lane in range(4):
                side = 1 if lane % 2 else -1
                start, end = side * a_side, side * b_side
                if lane < 2:
                    end = start + (aside - start) / along
                else:
                    start = end + (aside - end) / (1 - along)
                fits = abs(start) <= a_side and abs(end) <= b_side
                if fits and _wall_across(walls, a, b, ux, uy, start, end, z) == CLEAR:
                    return True
    return False


@compiled
def _wall_across(
    walls: Records, a: Record, b: Record, ux: float, uy: float, start: float, end: float, z: float
) -> int:
    """A wall on the line that starts and ends so far to the left of the two centres."""
    return struck(walls, a.x - start * uy, a.y + start * ux, b.x - end * uy, b.y + end * ux, z)


@compiled
def count_cover(parts: Records, a: Record, b: Record, own: float, from_above: float) -> int:
    """The covers of `b` against `a`, up to two, its height included.

    A stretch that begins within `own` of the shooter's centre is left out. A higher shooter
    counts only those within `from_above` of the target's centre.
    """
    length = max(length_of(b.x - a.x, b.y - a.y), LEAST_PADDING)
    ux, uy, underfoot = (b.x - a.x) / length, (b.y - a.y) / length, a.surfaces | b.surfaces
    count = int(b.z > a.z)
    for number in range(len(parts)):
        part = parts[number]
        if not may_meet(part, a.x, a.y, b.x, b.y) or part.surface & underfoot:
            continue
        begins, ends, _ = crossing(part, a.x, a.y, ux, uy, length)
        counts = own + _JOINED < begins < ends and (a.z <= b.z or length - ends <= from_above)
        # A part that goes on from another of its kind begins no new stretch.
        for earlier in range(len(parts) if counts else 0):
            other = parts[earlier]
            if other.group == part.group and may_meet(other, a.x, a.y, b.x, b.y):
                start, end, _ = crossing(other, a.x, a.y, ux, uy, length)
                leads = start < begins or (start == begins and earlier < number)
                if leads and end >= begins - _JOINED and not other.surface & underfoot:
                    counts = False
        count += counts
        if count >= 2:
            break
    return min(count, 2)


def line_codes(
    spots: Records, walls: Records, cover: Records, own: float, from_above: float
) -> np.ndarray:
    """The code of the line from each spot to each other."""
    lines = np.zeros((len(spots), len(spots)), np.uint16)
    corners = np.column_stack([spots["x"], spots["y"]]) // _TILE
    tiles, tile_of = np.unique(corners, axis=0, return_inverse=True)
    rooms = walls.copy(), cover.copy()
    for number, (x, y) in enumerate(((tiles + 0.5) * _TILE).tolist()):
        tile = np.flatnonzero(tile_of == number)
        _fill_tile(lines, spots, tile, x, y, walls, cover, *rooms, own, from_above)
    return lines


@entry_point
def _fill_tile(
    lines: np.ndarray,
    spots: Records,
    tile: np.ndarray,
    x: float,
    y: float,
    all_walls: Records,
    all_cover: Records,
    wall_room: Records,
    cover_room: Records,
    own: float,
    from_above: float,
) -> None:
    """Write the lines between the spots of a tile, whose middle is x, y, and all later spots."""
    radius = SIGHT_RADIUS + _INSET
    for i in range(tile[0] + 1, len(spots)):
        a = spots[i]
        walls = wall_room[: copy_along(wall_room, all_walls, a.x, a.y, x, y, _TILE / 2 + radius)]
        cover = cover_room[: copy_along(cover_room, all_cover, a.x, a.y, x, y, _TILE / 2)]
        for j in tile:
            if j >= i:
                break
            b, there, back = spots[j], UNSEEN, UNSEEN
            if in_sight(walls, a, b, radius, radius):
                there = count_cover(cover, a, b, own, from_above)
                back = count_cover(cover, b, a, own, from_above)
            inches = length_of(b.x - a.x, b.y - a.y)
            lines[i, j], lines[j, i] = line_code(inches, there), line_code(inches, back)
