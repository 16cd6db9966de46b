"""Platforms: how high the ground is, and where a base can climb up or down."""

from functools import partial
from math import dist
from typing import NamedTuple

import shapely

from game.geometry.floor import floor_of, platform_surface
from game.geometry.shapes import SLACK, Base, Point, nearest_in
from game.geometry.solids import Solids
from game.geometry.table import MOST_ANSWERS, Table
from game.memo import memoised

_SIDESTEPS = (1.05, -1.05, 2.1, -2.1)  # in radii, along the edge: 2.1 clears a base in the way


class Ledge(NamedTuple):
    """Where a climb ends, and whether the platform climbed up or down has a ladder."""

    to: Base
    ladder: bool


@partial(memoised, most=MOST_ANSWERS)
def level_at(table: Table, point: Point) -> float:
    """The height of the tallest platform at a point, or 0 on the ground."""
    if len(table.levels) == 1:
        return 0.0
    under = _platforms(table).near(point, 0.0)
    return max((float(table.pieces[part.piece].height) for part, _, _ in under), default=0.0)


def ledges(table: Table, base: Base, touch: float) -> list[Ledge]:
    """Where a base would stand just across a platform edge that it is within `touch` of.

    Gives up to five legal spots on each neighbouring level, nearest first. Models are not checked.
    """
    if len(table.levels) == 1 or not _platforms(table).nearest(base[:2], base.radius + touch):
        return []
    return list(_ledges(table, base, touch))


@memoised
def _platforms(table: Table) -> Solids:
    return Solids(table.parts(table.which(lambda piece: piece.platform)))


@memoised
def _ledges(table: Table, base: Base, touch: float) -> tuple[Ledge, ...]:
    found = []
    for z in table.levels:
        if z == base.z:
            continue
        edge = nearest_in(platform_surface(table, max(z, base.z)).boundary, base.centre)
        if edge and dist(edge, base.centre) <= base.radius + touch + SLACK:
            for spot in _across(table, base, z, touch):
                to = Base(*spot, base.radius, z)
                found.append(Ledge(to, _has_ladder(table, base, to, touch)))
    return tuple(sorted(found, key=lambda ledge: (dist(ledge.to.centre, base.centre), ledge)))


def _across(table: Table, base: Base, z: float, touch: float) -> list[Point]:
    """Spots on level `z` close to the base, with no taller wall between."""
    x, y, radius, _ = base
    furthest = 3 * radius + touch + 0.01
    room = floor_of(table, radius, z).room.intersection(shapely.Point(x, y).buffer(furthest))
    walls = floor_of(table, radius, max(z, base.z)).walls
    spots: list[Point] = []
    for patch in shapely.get_parts(room):
        nearest = nearest_in(patch, base.centre)
        if nearest is None or nearest == base.centre:
            continue
        step = radius / dist(nearest, base.centre)
        dx, dy = (y - nearest[1]) * step, (nearest[0] - x) * step
        aside = [nearest_in(patch, (nearest[0] + dx * k, nearest[1] + dy * k)) for k in _SIDESTEPS]
        for spot in (nearest, *aside):
            if (
                spot
                and walls.clear(base.centre, spot)
                and all(dist(spot, other) > radius / 2 for other in spots)
                and _touches_edge(table, Base(*spot, radius, z), max(z, base.z), touch)
            ):
                spots.append(spot)
    return sorted(spots, key=lambda spot: dist(spot, base.centre))[: len(_SIDESTEPS) + 1]


def _touches_edge(table: Table, base: Base, height: float, touch: float) -> bool:
    """Whether a base that climbs is still by the edge, give or take a barricade at the foot."""
    edge = platform_surface(table, height).boundary
    return bool(edge.dwithin(shapely.Point(base.centre), 2 * base.radius + touch))


def _has_ladder(table: Table, a: Base, b: Base, touch: float) -> bool:
    """Whether a piece of the upper level that the lower base touches, or is nearest, has one."""
    lower, upper = (a, b) if a.z < b.z else (b, a)
    beside = [
        (distance, table.pieces[part.piece].ladder)
        for part, distance, _ in _platforms(table).near(lower.centre, dist(a.centre, b.centre))
        if table.pieces[part.piece].height == upper.z
    ]
    touching = max(lower.radius + touch, min(beside, default=(0.0, False))[0])
    return any(ladder for distance, ladder in beside if distance <= touching)
