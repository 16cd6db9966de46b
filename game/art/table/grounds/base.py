"""What a ground is made of, and the strokes that several share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.art import svg
from game.art.palette import Colour
from game.art.table import brush
from game.art.table.brush import Prop, Style
from game.geometry.shapes import Point

Underlay = Callable[[Sequence[BaseGeometry], BaseGeometry], Iterable[Prop]]
"""Paints the ground round the shapes of the walls and buildings, within the table's shape."""


class Tint(NamedTuple):
    """Soft patches of another colour."""

    colour: Colour
    inches: float
    """How far across the largest are."""
    rarity: float
    """From -1 for nearly everywhere to 1 for nearly nowhere."""
    opacity: float


@dataclass(frozen=True, eq=False)
class Ground:
    """Its colours stay between dark and pale, so that both black and yellow sticks show on it."""

    colour: Colour
    tints: tuple[Tint, ...]
    roughness: float
    litter: Style
    """Small things for a square of open ground, none of which could pass for terrain."""
    styles: Mapping[Style, Style] = field(default_factory=dict)
    """What it paints in place of the desert's terrain."""
    weather: Style | None = None
    """Goes over each piece that stands up."""
    underlay: Underlay | None = None


def surrounds(shapes: Iterable[BaseGeometry], style: Style) -> list[Prop]:
    """A prop under the terrain for each group of these shapes that touch."""
    return [
        _under(part.normalize(), style) for part in shapely.get_parts(shapely.union_all([*shapes]))
    ]


@lru_cache(maxsize=512)
def _under(shape: BaseGeometry, style: Style) -> Prop:
    return Prop(0, brush.around(shape, 0.8), style(shape, brush.rng_for(shape)))


def blades(
    tufts: Sequence[Point], colour: Colour, length: float, rng: Random, each: int = 9
) -> str:
    """Tufts of grass, seen from above."""
    data = "".join(
        f"M{x:.2f} {y:.2f}l{rng.uniform(-length, length):.2f} {rng.uniform(-length, length):.2f}"
        for x, y in [*tufts] * each
    )
    return svg.path(data, None, colour, 0.024, 0.7)


def cracks(patch: BaseGeometry, spacing: float, lit: Colour, dark: Colour, rng: Random) -> str:
    lines = []
    for at in brush.scatter(brush.inset(patch, 0.9), spacing, rng):
        stem = brush.crack(at, rng.uniform(0.7, 1.5), rng)
        lines += [stem, *(brush.crack(fork, 0.5, rng) for fork in stem[1:-2:2])]
    data = "".join(map(svg.trace, lines))
    edge = svg.group(svg.path(data, None, lit, 0.025, 0.3), 0.02, 0.025)
    return edge + svg.path(data, None, dark, 0.025, 0.42)


def blot(at: Point, radius: float, rng: Random) -> BaseGeometry:
    """A rounded, uneven patch."""
    shape = shapely.Polygon(brush.lump(at, radius, rng, 9, 0.4))
    return shape.buffer(-radius * 0.3).buffer(radius * 0.35, quad_segs=4)


def blots(shape: BaseGeometry, spacing: float, radius: float, rng: Random) -> BaseGeometry:
    """Patches of about this radius, spread over the shape."""
    spots = brush.scatter(shape, spacing, rng, 40)
    return shapely.union_all([blot(at, radius * rng.uniform(0.5, 1.3), rng) for at in spots])
