"""A scenario's terrain as SVG props, in painting order.

`LOOKS` lists the looks that suit each kind. With no look, or one that would misstate the rules
(water on a wall), one is picked from the piece's shape.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.art import sticks, svg
from game.art.palette import Colour, shade
from game.art.table import brush
from game.art.table import landscape as wild
from game.art.table import structures as built
from game.content.schema.scenario import Terrain
from game.content.schema.words import STICKS, Stick, TerrainKind

Style = Callable[[BaseGeometry, Random], str]
_SOLIDS: dict[str, Style] = {"rock": wild.rock, "wreck": built.wreck, "tank": built.tank}
LOOKS: dict[TerrainKind, dict[str, Style]] = {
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
_JOINED = (built.wall, built.ruin, wild.water, wild.pit, wild.scrub, wild.rubble)
"""Touching pieces in these styles are painted as one."""


class Prop(NamedTuple):
    """SVG in inches, with x east and y south of the table's south-west corner."""

    layer: float
    bounds: svg.View
    """Its extent, as west, north, east and south."""
    body: str


def look_of(terrain: Terrain) -> str:
    looks = LOOKS[terrain.kind]
    if terrain.kind == "wall" and terrain.look == "building":
        # A thin piece is one of a building's walls, and has no roof.
        return (
            "building" if brush.thickness(shapely.Polygon(terrain.points)) > _THIN else "concrete"
        )
    if terrain.look in looks:
        return terrain.look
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


def props_of(terrain: Iterable[Terrain], width: float, depth: float) -> list[Prop]:
    groups: dict[tuple[TerrainKind, Style, Stick | None, bool], list[BaseGeometry]] = defaultdict(
        list
    )
    for piece in terrain:
        style = LOOKS[piece.kind][look_of(piece)]
        shape: BaseGeometry = shapely.Polygon([(x, -y) for x, y in piece.points])
        groups[piece.kind, style, piece.height, piece.ladder].append(shape)
    props = []
    for (kind, style, height, ladder), shapes in groups.items():
        for shape in shapely.get_parts(shapely.union_all(shapes)) if style in _JOINED else shapes:
            props += _props(shape.normalize(), kind, style, height)
            if ladder:
                props.append(_ladder(shape, shapely.Point(width / 2, -depth / 2)))
    return sorted(props, key=lambda prop: prop.layer)


def _around(shape: BaseGeometry, margin: float, reach: float = 0) -> svg.View:
    west, north, east, south = shape.bounds
    return west - margin, north - margin, east + margin + reach, south + margin + reach


@lru_cache(maxsize=2048)
def _props(
    shape: BaseGeometry, kind: TerrainKind, style: Style, height: Stick | None
) -> list[Prop]:
    # Seeded by size and place, so that a piece looks the same in every battle.
    body = style(shape, Random(f"{shape.area:.1f} {shape.centroid.x:.0f} {shape.centroid.y:.0f}"))
    if kind in _LYING:
        return [Prop(_LYING.index(kind), _around(shape, 0.7), body)]
    reach = 0.45 + 0.22 * STICKS.index(height) if height else _SHADOWS[kind]
    if style is built.wreck:
        reach *= 0.6
    props = [
        Prop(5, _around(shape, 0.3, reach), brush.shadow(shape, reach)),
        Prop(6 + reach, _around(shape, 0.3), body),
    ]
    if height:
        room = brush.inset(shape, 0.55)
        corners = shapely.get_coordinates(shape.point_on_surface() if room.is_empty else room)
        x, y = min(corners.tolist(), key=sum)
        plaque = svg.group(sticks.height_plaque(height), x, y, scale=0.0095)
        props.append(Prop(10, _around(shapely.Point(x, y), 0.6), plaque))
    return props


def _ladder(shape: BaseGeometry, middle: shapely.Point) -> Prop:
    """A platform's ladder, on the side that faces the middle of the table."""
    ring = shapely.get_coordinates(shapely.orient_polygons(shape)).tolist()
    sides = [shapely.LineString(side) for side in pairwise(ring)]
    side = min(sides, key=lambda side: side.centroid.distance(middle) + 9 * (side.length < 0.6))
    (ax, ay), (bx, by) = shapely.get_coordinates(side).tolist()
    outwards = math.degrees(math.atan2(ax - bx, by - ay))
    at = side.centroid
    return Prop(9, _around(at, 0.9), built.ladder(at.x, at.y, outwards))
