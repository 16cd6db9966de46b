"""Where a base may stand, and which paths it may slide along.

A fault is "edge", "model" or the kind of the piece in the way. Exact touching is never a fault.
"""

from collections.abc import Sequence
from math import ceil, dist, hypot, inf, sqrt

from shapely.geometry.base import BaseGeometry

from game.geometry.floor import difficult_ground, floor_of
from game.geometry.shapes import (
    CHORD,
    SLACK,
    Base,
    Piece,
    Point,
    between,
    closest_approach,
    gap,
    nearest_in,
    path_length,
)
from game.geometry.solids import LEAST_PADDING, NO_PIECE, ConvexPart, Solids
from game.geometry.table import Table
from game.memo import memoised

_BACK_OFF = 0.01  # the step by which a push is shortened until the base can stand
_SNAP_GAP = 0.01

Disc = tuple[float, float, float]
"""A circle that a moving centre must stay out of: x, y and radius."""


def standing_fault(table: Table, base: Base) -> str | None:
    """Why the terrain does not let a base stand where it is, or None."""
    floor, centre = floor_of(table, base.radius, base.z), base[:2]
    if not floor.on_table(centre):
        return "edge"
    part = floor.no_standing.nearest(centre, SLACK)
    if part is None:
        return None
    if base.z > 0:
        overlapped = floor.no_standing.near(centre, SLACK)
        if any(other.piece == NO_PIECE for other, _, _ in overlapped):
            return "edge"
    return _name(table, part)


def piece_under(table: Table, base: Base) -> Piece | None:
    """The piece that keeps a base from standing where it is, if one does."""
    part = floor_of(table, base.radius, base.z).no_standing.nearest(base[:2], SLACK)
    return None if part is None or part.piece == NO_PIECE else table.pieces[part.piece]


def sliding_fault(
    table: Table, base: Base, path: Sequence[Point], obstacles: Sequence[Base] = ()
) -> str | None:
    """Why a base cannot slide along a path, or None. Whether it can stop there is not asked."""
    floor, start = floor_of(table, base.radius, base.z), base[:2]
    discs = discs_around(base, obstacles, path_length(start, path))
    for end in path:
        if not floor.on_table(end):
            return "edge"
        if part := floor.no_sliding.struck(start, end):
            return _name(table, part)
        if discs and disc_struck(start, end, discs):
            return "model"
        start = end
    return None


def is_difficult(table: Table, base: Base, path: Sequence[Point]) -> bool:
    """Whether the centre is ever in difficult ground. Skirting its outer edge does not count."""
    ground, start = difficult_ground(table, base.z), base[:2]
    for end in path or (start,):
        if not ground.clear(start, end):
            return True
        start = end
    return False


def discs_around(base: Base, obstacles: Sequence[Base], within: float = inf) -> list[Disc]:
    """What the obstacles keep this base's centre out of, as far as `within` of it.

    One that it overlaps, it may leave.
    """
    x, y, radius, _ = base
    discs = []
    for ox, oy, other, _ in obstacles:
        touching, now = radius + other, hypot(ox - x, oy - y)
        if now <= within + touching:
            discs.append((ox, oy, touching if touching < now else now))
    return discs


def is_in_disc(point: Point, discs: Sequence[Disc]) -> bool:
    """The same as `disc_struck` for a segment of no length."""
    px, py = point
    for x, y, radius in discs:  # noqa: SIM110
        if hypot(x - px, y - py) < radius - 2 * SLACK:
            return True
    return False


def disc_struck(start: Point, end: Point, discs: Sequence[Disc]) -> Disc | None:
    """One of the discs that the segment enters, or None."""
    x0, y0 = start
    dx, dy = end[0] - x0, end[1] - y0
    length = hypot(dx, dy)
    for disc in discs:
        x, y, radius = disc
        if (
            abs((x - x0) * dy - (y - y0) * dx) <= radius * length
            and closest_approach(start, end, x, y) < radius - 2 * SLACK
        ):
            return disc
    return None


def slide(
    table: Table,
    base: Base,
    towards: Point,
    distance: float,
    obstacles: Sequence[Base] = (),
    off_ledges: bool = False,
) -> Base:
    """Push a base in the direction of a point, as far as it can go and then stand.

    Obstacles on its level stop it. With `off_ledges` it may land on a lower level if the push
    takes it wholly past the edge, but not on an obstacle down there.
    """
    start, away = base.centre, dist(base.centre, towards)
    if not away or distance <= 0:
        return base
    end = between(start, towards, distance / away)
    floor = floor_of(table, base.radius, base.z)
    discs = discs_around(base, [other for other in obstacles if other.z == base.z])
    on_its_level = _share_free(floor.no_sliding, discs, start, end)
    furthest = _share_free(floor.walls, discs, start, end) if off_ledges else on_its_level
    below = [z for z in reversed(table.levels) if z < base.z] if off_ledges else []
    for step in range(ceil(furthest * distance / _BACK_OFF)):
        share = furthest - step * _BACK_OFF / distance
        point = between(start, end, share)
        if share <= on_its_level:
            if floor.can_stand(point):
                return base.at(point)
            continue
        for z in below:
            landed = Base(*point, base.radius, z)
            if not standing_fault(table, landed) and not any(
                other.z == z and gap(landed, other) < 0 for other in obstacles
            ):
                return landed
    return base


def snap_to_cover(table: Table, base: Base, within: float) -> Point | None:
    """The nearest spot where the base can stand touching cover, if one is `within` of it."""
    spot = nearest_in(_beside_cover(table, base.radius, base.z), base.centre)
    return spot if spot and dist(spot, base.centre) <= within else None


def _name(table: Table, part: ConvexPart) -> str:
    return "edge" if part.piece == NO_PIECE else table.pieces[part.piece].called


def _share_free(solids: Solids, discs: list[Disc], start: Point, end: Point) -> float:
    """How much of a segment can be covered before something is struck."""
    length = dist(start, end)
    hit = solids.first(start, end)
    stops = [hit[1] * length] if hit else []
    for disc in discs:
        if disc_struck(start, end, [disc]):
            x, y = disc[0] - start[0], disc[1] - start[1]
            along = (x * (end[0] - start[0]) + y * (end[1] - start[1])) / length
            stops.append(along - sqrt(max(disc[2] ** 2 - (x * x + y * y - along**2), 0.0)))
    return max(min(stops) - LEAST_PADDING, 0.0) / length if stops else 1.0


@memoised
def _beside_cover(table: Table, radius: float, z: float) -> BaseGeometry:
    cover = table.which(lambda piece: piece.cover and piece.rises_above(z))
    around = table.region(cover).buffer(radius * (1 + 2 * CHORD) + _SNAP_GAP)
    if around.is_empty:
        return around
    return floor_of(table, radius, z).room.intersection(around.boundary)
