"""A scenario's terrain as SVG props, in painting order.

`LOOKS` lists the looks that suit each kind. With no look, or one that would misstate the rules
(water on a wall), one is picked from the piece's shape. On a map, such a piece is an outline. The
table's ground may paint a look in its own way, as the marsh paints scrub as reeds.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from game.art import sticks, svg
from game.art.palette import Colour, shade
from game.art.table import brush
from game.art.table import landscape as wild
from game.art.table import structures as built
from game.art.table.brush import Prop, Style, around
from game.art.table.grounds import GROUNDS
from game.art.table.grounds.base import Ground
from game.art.table.maps import OUTLINES
from game.content.schema.scenario import TableSize, Terrain
from game.content.schema.words import STICKS, Stick, TerrainKind

OUTLINE = "outline"
_SOLIDS: dict[str, Style] = {"rock": wild.rock, "wreck": built.wreck, "tank": built.tank}
_PAINTED: dict[TerrainKind, dict[str, Style]] = {
    "wall": {
        "concrete": built.wall,
        "ruin": built.ruin,
        "building": built.building,
        "crates": built.crates,
        **_SOLIDS,
    },
    "platform": {"building": built.flat_roof, "crates": built.crates, **_SOLIDS, "rock": wild.mesa},
    "barricade": {
        "sandbags": built.sandbags,
        "fence": built.fence,
        "crates": built.crates,
        "ruin": built.low_wall,
    },
    "thicket": {"scrub": wild.scrub},
    "rubble": {"rubble": wild.rubble},
    "pit": {"pit": wild.pit, "water": wild.water},
    "door": {"door": built.door},
}
LOOKS = {
    kind: looks | ({OUTLINE: OUTLINES[kind]} if kind in OUTLINES else {})
    for kind, looks in _PAINTED.items()
}
_FLAT: dict[str, Colour] = {
    "wall": (104, 96, 90),
    "platform": (150, 146, 138),
    "barricade": (142, 112, 72),
    "thicket": (84, 104, 52),
    "rubble": (130, 116, 102),
    "pit": (34, 26, 22),
    "door": built.HAZARD,
    "ruin": built.BRICK,
    "wreck": built.RUST,
    "water": (52, 104, 108),
}
_SHADOWS: dict[TerrainKind, float] = {"wall": 0.62, "door": 0.4, "barricade": 0.16}
_THIN = 1.2
_LYING: tuple[TerrainKind, ...] = ("pit", "rubble", "thicket")
_JOINED = (
    built.wall,
    built.ruin,
    wild.water,
    wild.pit,
    wild.scrub,
    wild.rubble,
    *OUTLINES.values(),
)
"""Touching pieces in these styles are painted as one."""
_BUILDINGS = {
    ("wall", "concrete"),
    ("wall", "ruin"),
    ("wall", "building"),
    ("platform", "building"),
}


def look_of(terrain: Terrain, on_map: bool = False) -> str:
    looks = LOOKS[terrain.kind]
    if terrain.kind == "wall" and terrain.look == "building":
        # A thin piece is one of a building's walls, and has no roof.
        return (
            "building" if brush.thickness(shapely.Polygon(terrain.points)) > _THIN else "concrete"
        )
    if terrain.look in looks:
        return terrain.look
    if on_map and OUTLINE in looks:
        return OUTLINE
    if terrain.kind != "wall":
        return next(iter(looks))
    shape = shapely.Polygon(terrain.points)
    frame = brush.oriented_box(shape)
    boxy = shape.area > 0.9 * frame.length * frame.width
    if brush.thickness(shape) <= _THIN:
        return "concrete" if boxy else "ruin"
    if boxy and frame.width <= 2.3 and 1.6 < frame.length / frame.width < 3:
        return "wreck"
    square = all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(terrain.points))
    return "building" if square or (boxy and frame.width > 2.5) else "rock"


def sketch(terrain: Terrain) -> str:
    """The piece as one flat shape."""
    colour = _FLAT.get(look_of(terrain)) or _FLAT[terrain.kind]
    return svg.polygon([(x, -y) for x, y in terrain.points], colour, shade(colour, -0.5), 0.3)


def props_of(terrain: Iterable[Terrain], table: TableSize) -> list[Prop]:
    # A map shows its own weather and streets.
    ground, on_map = GROUNDS[table.ground], table.picture is not None
    groups: dict[tuple[TerrainKind, str, Stick | None, bool], list[BaseGeometry]] = {}
    for piece in terrain:
        key = piece.kind, look_of(piece, on_map), piece.height, piece.ladder
        groups.setdefault(key, []).append(shapely.Polygon([(x, -y) for x, y in piece.points]))
    extent = shapely.box(0, -table.depth, table.width, 0)
    props, buildings = [], []
    for (kind, look, height, ladder), shapes in groups.items():
        if (kind, look) in _BUILDINGS:
            buildings += shapes
        joined = LOOKS[kind][look] in _JOINED
        for shape in shapely.get_parts(shapely.union_all(shapes)) if joined else shapes:
            props += _props(shape.normalize(), kind, look, height, ground)
            if ladder:
                props.append(_ladder(shape, extent.centroid))
    under = ground.underlay(buildings, extent) if ground.underlay and not on_map else ()
    return sorted([*under, *props], key=lambda prop: prop.layer)


@lru_cache(maxsize=2048)
def _props(
    shape: BaseGeometry, kind: TerrainKind, look: str, height: Stick | None, ground: Ground
) -> list[Prop]:
    style, rng = LOOKS[kind][look], brush.rng_for(shape)
    body = ground.styles.get(style, style)(shape, rng)
    if kind in _LYING:
        return [Prop(1 + _LYING.index(kind), around(shape, 0.7), body)]
    reach = 0.45 + 0.22 * STICKS.index(height) if height else _SHADOWS[kind]
    if look == "wreck":
        reach *= 0.6
    if ground.weather and look not in (OUTLINE, "door"):
        body += ground.weather(shape, rng)
    props = [Prop(6 + reach, around(shape, 0.3), body)]
    if look != OUTLINE:
        props.append(Prop(5, around(shape, 0.3, reach), brush.shadow(shape, reach)))
    if height:
        room = brush.inset(shape, 0.55)
        corners = shapely.get_coordinates(shape.point_on_surface() if room.is_empty else room)
        x, y = min(corners.tolist(), key=sum)
        plaque = svg.group(sticks.height_plaque(height), x, y, scale=0.0095)
        props.append(Prop(10, around(shapely.Point(x, y), 0.6), plaque))
    return props


def _ladder(shape: BaseGeometry, middle: shapely.Point) -> Prop:
    """A platform's ladder, on the side that faces the middle of the table."""
    ring = shapely.get_coordinates(shapely.orient_polygons(shape)).tolist()
    sides = [shapely.LineString(side) for side in pairwise(ring)]
    side = min(sides, key=lambda side: side.centroid.distance(middle) + 9 * (side.length < 0.6))
    (ax, ay), (bx, by) = shapely.get_coordinates(side).tolist()
    outwards = math.degrees(math.atan2(ax - bx, by - ay))
    at = side.centroid
    return Prop(9, around(at, 0.9), built.ladder(at.x, at.y, outwards))
