"""The city: worn asphalt, with pavements round whatever was built."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from game.art import svg
from game.art.palette import Colour, shade
from game.art.table import brush, landscape
from game.art.table.brush import SHADOW, Prop, fill, inset, stroke
from game.art.table.grounds.base import Ground, Tint, blades, blots, cracks, surrounds

_PAVING: Colour = (190, 182, 166)
_TAR: Colour = (58, 58, 62)
_SLAB = 0.75
_SHORTEST_ROAD = 5
_LARGEST_YARD = 30
"""In square inches. Open ground that is closed in and no larger is paved too."""


def _litter(patch: BaseGeometry, rng: Random) -> str:
    body = ""
    for at in brush.scatter(inset(patch, 1.1), 5, rng):
        across, down = rng.uniform(0.9, 1.8), rng.uniform(0.6, 1.1)
        mend = svg.box((-across / 2, -down / 2, across, down), 0.06, _TAR, SHADOW, 0.04, 0.13)
        body += svg.group(mend, *at, rng.choice((0, 90)))
    body += fill(blots(inset(patch, 0.6), 4.2, 0.36, rng), (36, 36, 42), 0.16)
    body += cracks(patch, 2.2, (186, 184, 178), (24, 24, 26), rng)
    for x, y in brush.scatter(inset(patch, 0.6), 11, rng):
        lid = svg.circle(0, 0, 0.3, (98, 92, 88), (52, 50, 50), 0.05, 0.8)
        lid += svg.path("M-.16 -.12h.32M-.2 0h.4M-.16 .12h.32", None, (56, 54, 54), 0.035, 0.8)
        body += svg.group(lid, x, y, rng.uniform(0, 90))
    for at in brush.scatter(inset(patch, 0.2), 3.1, rng):
        paper = svg.box((-0.07, -0.05, 0.14, 0.1), 0, (214, 206, 186), opacity=0.55)
        body += svg.group(paper, *at, rng.uniform(0, 180))
    grit = brush.scatter(patch, 1.1, rng)
    body += brush.stones(grit, 0.04, [(132, 128, 124), (146, 104, 84)], rng)
    weeds = brush.scatter(inset(patch, 0.2), 3.2, rng)
    return body + blades(weeds, (54, 70, 40), 0.18, rng) + blades(weeds, (140, 156, 88), 0.13, rng)


def _pavement(shape: BaseGeometry, rng: Random) -> str:
    west, north, east, south = shape.bounds
    columns = range(math.floor(west / _SLAB), math.ceil(east / _SLAB))
    rows = range(math.floor(north / _SLAB), math.ceil(south / _SLAB))
    lines = [[(x * _SLAB, north), (x * _SLAB, south)] for x in columns]
    lines += [[(west, y * _SLAB), (east, y * _SLAB)] for y in rows]
    paved = inset(shape, 0.14)
    body = stroke(shape, SHADOW, 0.14, 0.2) + fill(shape, _PAVING, 0.72)
    for tone, opacity in ((-0.5, 0.2), (0.4, 0.25), (-0.25, 0.2)):
        odd = [
            shapely.box(x, y, x + _SLAB, y + _SLAB)
            for at in brush.scatter(paved, 2.2, rng, 60)
            for x, y in [(at[0] // _SLAB * _SLAB, at[1] // _SLAB * _SLAB)]
        ]
        body += fill(shapely.union_all(odd).intersection(paved), shade(_PAVING, tone), opacity)
    joints = shapely.MultiLineString(lines).intersection(paved)
    body += stroke(joints, shade(_PAVING, -0.55), 0.025, 0.45)
    return body + stroke(paved, shade(_PAVING, -0.5), 0.025, 0.6)


def _streets(built: Sequence[BaseGeometry], table: BaseGeometry) -> Iterator[Prop]:
    """Pavements, and faded road markings where either middle line of the table runs clear."""
    # Walls with no more than a doorway between them are one house, on one plot.
    plots = shapely.union_all([_grown(shapely.oriented_envelope(shape), 1.5) for shape in built])
    holes = (shapely.Polygon(ring) for plot in shapely.get_parts(plots) for ring in plot.interiors)
    plots = shapely.union_all([plots, *(hole for hole in holes if hole.area < _LARGEST_YARD)])
    blocks = _grown(plots, -1.1).buffer(0.35, quad_segs=4).intersection(table)
    yield from surrounds([blocks] if blocks.area else [], _pavement)
    west, north, east, south = table.bounds
    x, y = (west + east) / 2, (north + south) / 2
    kerbs = blocks.buffer(0.6, quad_segs=2).union(shapely.Point(x, y).buffer(2.2))
    for ends in ([(west, y), (east, y)], [(x, north), (x, south)]):
        for road in shapely.get_parts(shapely.LineString(ends).difference(kerbs)):
            if road.length >= _SHORTEST_ROAD:
                yield Prop(0, brush.around(road, 0.3), _markings(road))


def _grown(shape: BaseGeometry, by: float) -> BaseGeometry:
    return shape.buffer(by, join_style="mitre", mitre_limit=2)


def _markings(road: BaseGeometry) -> str:
    rng, count = brush.rng_for(road), round(road.length / 1.9)
    body = ""
    for dash in range(count):
        ends = [road.interpolate((dash + end) / count, normalized=True) for end in (0.2, 0.8)]
        bar = shapely.LineString(ends).buffer(0.08, cap_style="flat")
        worn = bar.difference(blots(bar.buffer(0.1), 0.4, 0.08, rng))
        body += fill(worn, (222, 206, 150), rng.uniform(0.35, 0.6))
    return body


GROUND = Ground(
    colour=(138, 139, 140),
    tints=(
        Tint((116, 118, 124), 8, -0.05, 0.7),
        Tint((166, 160, 148), 6, 0.15, 0.6),
        Tint((108, 118, 92), 4, 0.45, 0.45),
    ),
    roughness=0.05,
    litter=_litter,
    styles={
        landscape.rock: partial(landscape.rock, stone=(150, 148, 144), vein=(168, 158, 140)),
        landscape.mesa: partial(landscape.mesa, stone=(150, 148, 144), vein=(168, 158, 140)),
        landscape.pit: partial(landscape.pit, earth=(112, 106, 100)),
        landscape.water: partial(
            landscape.water, bank=(48, 46, 46), shallow=(96, 122, 118), deep=(30, 56, 66)
        ),
    },
    underlay=_streets,
)
