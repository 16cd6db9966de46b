"""The things that a generated table is furnished with, each drawn round the origin."""

import math
from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

import shapely
from shapely import Polygon, affinity

from game.content.schema.words import Stick, TerrainKind

LANE = 2.2
"""The narrowest way through, in inches: a 50 mm base with a little to spare."""

_DOORWAY_WIDTH = 2.6
_WALL_THICKNESS = 0.5
_BARRICADE_THICKNESS = 0.4  # a barricade this thin can be crossed by a 40 mm base moving orange


class PropPiece(NamedTuple):
    """A terrain piece that has not been put on the table yet."""

    kind: TerrainKind
    look: str | None
    shape: Polygon
    height: Stick | None = None
    ladder: bool = False


Prop = list[PropPiece]
Maker = Callable[[Random], Prop]


def placed(prop: Prop, x: float, y: float, degrees: float) -> Prop:
    """The prop turned about the origin, then moved."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    matrix = (cos, -sin, sin, cos, x, y)
    return [part._replace(shape=affinity.affine_transform(part.shape, matrix)) for part in prop]


def ruin(rng: Random) -> Prop:
    """A roofless house with a doorway front and back, a window, and part of it fallen in."""
    x, y = rng.uniform(3, 4), rng.uniform(2.2, 2.7)
    front, back = (rng.uniform(-1, 1) * (x - 1 - _DOORWAY_WIDTH / 2) for _ in range(2))
    gaps = [
        _rectangle(_DOORWAY_WIDTH, 2, front, -y),
        _rectangle(_DOORWAY_WIDTH, 2, back, y),
        _rectangle(2, 2, -x, 0),
    ]
    if rng.random() < 0.5:
        gaps.append(_rectangle(2, _DOORWAY_WIDTH, x, 0))
    return [
        *_walls(x, y, gaps),
        PropPiece(
            "barricade", "ruin", _rectangle(_BARRICADE_THICKNESS, 2, _WALL_THICKNESS / 2 - x, 0)
        ),
        PropPiece("rubble", None, _blob(rng, 1.1, 1, x=rng.choice((-1, 1)) * (x - 1.8))),
    ]


def corner(rng: Random) -> Prop:
    """The last two walls of a house."""
    x, y = rng.uniform(1.6, 2.5), rng.uniform(1.3, 2)
    walls = _walls(x, y, [shapely.box(_WALL_THICKNESS - x, _WALL_THICKNESS - y, x, y)])
    heap = _blob(rng, 0.7 * x, 0.7 * y, x=0.3, y=0.3)
    return [*walls, PropPiece("rubble", None, heap)]


def building(rng: Random) -> Prop:
    """A closed building, which may have a flat roof to stand on."""
    shape = _rectangle(rng.uniform(3.5, 5.5), rng.uniform(3, 4))
    if rng.random() < 0.35:
        return [PropPiece("wall", "building", shape)]
    height: Stick = "yellow" if rng.random() < 0.6 else "orange"
    return [PropPiece("platform", "building", shape, height, ladder=rng.random() < 0.6)]


def container(rng: Random) -> Prop:
    return [PropPiece("platform", "crates", _rectangle(rng.uniform(4, 5), 2.5), "orange")]


def wreck(rng: Random) -> Prop:
    """A car, or a lorry that has shed its load."""
    if rng.random() < 0.7:
        return [PropPiece("wall", "wreck", _rectangle(rng.uniform(3, 3.6), 1.5))]
    load = affinity.rotate(_rectangle(1, 1.4, 3.1), rng.uniform(-15, 15))
    return [
        PropPiece("wall", "wreck", _rectangle(4.6, 1.9)),
        PropPiece("barricade", "crates", load),
    ]


def tank(rng: Random) -> Prop:
    radius = rng.uniform(1.1, 1.6)
    return [PropPiece("wall", "tank", _blob(rng, radius, radius, corners=10, rough=0))]


def rock(rng: Random) -> Prop:
    return [PropPiece("wall", "rock", _blob(rng, rng.uniform(1.2, 2.2), rng.uniform(0.9, 1.5)))]


def outcrop(rng: Random) -> Prop:
    shape = _blob(rng, rng.uniform(2.3, 3), rng.uniform(1.9, 2.3), corners=8, rough=0.08)
    return [PropPiece("platform", "rock", shape, "orange")]


def pond(rng: Random) -> Prop:
    """Deep water with reeds at one end."""
    x, y = rng.uniform(1.4, 2.2), rng.uniform(1, 1.5)
    reeds = _blob(rng, 0.8, 1, x=x + 0.4)
    return [
        PropPiece("pit", "water", _blob(rng, x, y, corners=9)),
        PropPiece("thicket", "scrub", reeds),
    ]


def lagoon(rng: Random) -> Prop:
    """A wide pool with reeds along both ends."""
    x, y = rng.uniform(2, 2.8), rng.uniform(1.4, 1.9)
    banks = (_blob(rng, 0.9, 1.3, x=side * (x + 0.3)) for side in (-1, 1))
    pool = PropPiece("pit", "water", _blob(rng, x, y, corners=10))
    return [pool, *(PropPiece("thicket", "scrub", bank) for bank in banks)]


def shaft(rng: Random) -> Prop:
    return [PropPiece("pit", "pit", _rectangle(rng.uniform(2, 3.2), rng.uniform(1.5, 2)))]


def sandbags(rng: Random) -> Prop:
    x = rng.uniform(0.7, 1.2)
    line = shapely.LineString([(-x - 0.7, -0.3), (-x, 0.3), (x, 0.3), (x + 0.7, -0.3)])
    shape = line.buffer(_BARRICADE_THICKNESS / 2, cap_style="flat", join_style="mitre")
    return [PropPiece("barricade", "sandbags", shape)]


def fence(rng: Random) -> Prop:
    return [
        PropPiece("barricade", "fence", _rectangle(rng.uniform(2.5, 4.5), _BARRICADE_THICKNESS))
    ]


def crates(rng: Random) -> Prop:
    return [PropPiece("barricade", "crates", _rectangle(rng.uniform(1.2, 1.9), 1))]


def scrub(rng: Random) -> Prop:
    return [PropPiece("thicket", "scrub", _blob(rng, rng.uniform(0.9, 1.8), rng.uniform(0.8, 1.2)))]


def grove(rng: Random) -> Prop:
    shape = _blob(rng, rng.uniform(1.8, 2.6), rng.uniform(1.2, 1.7), corners=9)
    return [PropPiece("thicket", "scrub", shape)]


def rubble(rng: Random) -> Prop:
    return [PropPiece("rubble", None, _blob(rng, rng.uniform(0.9, 1.6), rng.uniform(0.7, 1.1)))]


# A centrepiece is half of what stands round the middle objective: the half-turn adds the rest.


def hall(rng: Random) -> Prop:
    """Four corners of a large room, with a way in on every side."""
    x, y = rng.uniform(3.4, 4), rng.uniform(3, 3.4)
    gaps = [_rectangle(_DOORWAY_WIDTH + 0.4, 3 * y), _rectangle(3 * x, _DOORWAY_WIDTH)]
    return [part for part in _walls(x, y, gaps) if part.shape.centroid.y < 0]


def redoubt(rng: Random) -> Prop:
    """A ring of sandbags and stores, open at two sides."""
    return [*placed(sandbags(rng), 0, -2.8, 180), *placed(crates(rng), 3.2, -1.6, 60)]


def pile_up(rng: Random) -> Prop:
    """Wrecks either side of the middle."""
    return [
        PropPiece(
            "wall", "wreck", affinity.rotate(_rectangle(3.4, 1.5, 0, -3.2), rng.uniform(-20, 20))
        )
    ]


def causeway(rng: Random) -> Prop:
    """Pools either side of the middle."""
    return placed(pond(rng), -0.4, -3.4, rng.uniform(-10, 10))


def _walls(x: float, y: float, gaps: Iterable[Polygon]) -> Prop:
    """What stands of a rectangular room that reaches x and y from the origin."""
    inside = shapely.box(
        _WALL_THICKNESS - x, _WALL_THICKNESS - y, x - _WALL_THICKNESS, y - _WALL_THICKNESS
    )
    standing = _rectangle(2 * x, 2 * y).difference(shapely.union_all([inside, *gaps]))
    return [PropPiece("wall", "ruin", shape.simplify(0)) for shape in shapely.get_parts(standing)]


def _rectangle(length: float, thickness: float, x: float = 0, y: float = 0) -> Polygon:
    return shapely.box(x - length / 2, y - thickness / 2, x + length / 2, y + thickness / 2)


def _blob(
    rng: Random,
    across: float,
    up: float,
    *,
    x: float = 0,
    y: float = 0,
    corners: int = 7,
    rough: float = 0.18,
) -> Polygon:
    """An ellipse with these two radii and uneven corners."""
    rays = [(math.tau * i / corners, 1 + rng.uniform(-rough, rough)) for i in range(corners)]
    return Polygon([(x + across * r * math.cos(a), y + up * r * math.sin(a)) for a, r in rays])
