"""Terrain that nobody built: rock, scrub, rubble, pits and water."""

import math
from random import Random

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.art import svg
from game.art.palette import Colour, mix, shade
from game.art.table import brush
from game.art.table.brush import SHADOW, fill, inset, stroke

STONE: Colour = (146, 132, 118)
_OCHRE: Colour = (158, 128, 96)
_DEBRIS: list[Colour] = [(122, 114, 104), (158, 92, 66), (176, 168, 152), (140, 130, 116)]


def rock(
    shape: BaseGeometry, rng: Random, stone: Colour = STONE, vein: Colour = _OCHRE, ledges: int = 3
) -> str:
    """Ledges that step up to a crown, as a modeller would carve them."""
    colour = mix(stone, vein, rng.random() * 0.7)
    rise = min(brush.thickness(shape) * 0.13, 0.42)
    body, ledge = fill(shape, shade(colour, -0.22)) + _facets(shape, colour, 0.5, rng), shape
    for level in range(ledges):
        lower = inset(ledge, rise).simplify(0.05)
        if lower.is_empty:
            break
        edge = brush.scatter(lower.boundary.buffer(rise * 0.6), rise * 2, rng, 30)
        bites = [shapely.Polygon(brush.lump(at, rise * 1.2, rng, 4, 0.2)) for at in edge]
        ledge = lower.difference(shapely.union_all(bites))
        tone = shade(colour, 0.24 * (level + 1) / ledges)
        drop = affinity.translate(ledge, rise * 0.4, rise * 0.55).intersection(shape)
        body += fill(drop, SHADOW, 0.42) + fill(ledge, tone) + _facets(ledge, tone, 0.16, rng)
        body += fill(brush.rim(ledge, 0.06), shade(tone, 0.5)) + stroke(ledge, SHADOW, 0.025, 0.5)
    body += brush.stains(shape.difference(ledge), (104, 110, 58), 0.2, rng, 0.4)
    return body + brush.relief(shape, colour, 0.08)


def mesa(shape: BaseGeometry, rng: Random, stone: Colour = STONE, vein: Colour = _OCHRE) -> str:
    """A rock with a flat top to stand on."""
    return rock(shape, rng, stone, vein, ledges=1)


def _facets(shape: BaseGeometry, colour: Colour, slope: float, rng: Random) -> str:
    seeds = shapely.MultiPoint(brush.scatter(shape, 0.7, rng, 24))
    body, middle, reach = "", shape.centroid, math.sqrt(shape.area)
    for cell in shapely.get_parts(shapely.voronoi_polygons(seeds, extend_to=shape)):
        facet = cell.intersection(shape)
        if facet.area:
            facing = (middle.x - facet.centroid.x + middle.y - facet.centroid.y) / reach
            light = max(min(facing * slope + rng.uniform(-0.14, 0.06), 0.3), -0.5)
            body += svg.path(brush.outline(facet), shade(colour, light), shade(colour, -0.3), 0.015)
    return body


def _worn(shape: BaseGeometry) -> BaseGeometry:
    """The shape with its corners rounded, by too little to mislead anyone measuring."""
    radius = min(brush.thickness(shape) * 0.2, 0.35)
    worn = shape.buffer(-radius).buffer(radius, quad_segs=4)
    return worn if worn.buffer(0.15).covers(shape) else shape


def bed(shape: BaseGeometry, colour: Colour, rng: Random) -> str:
    """A patch of other ground whose fringe breaks up."""
    fringe = brush.scatter(shape.boundary.buffer(0.14), 0.12, rng, 260)
    flecks = brush.lumps(brush.lump(at, rng.uniform(0.04, 0.11), rng, 5) for at in fringe)
    body = "".join(fill(_worn(shape).buffer(by, quad_segs=3), colour, 0.2) for by in (0.2, 0.1))
    return (
        body + fill(_worn(shape), colour, 0.6) + svg.path(flecks, shade(colour, -0.15), opacity=0.7)
    )


def scrub(shape: BaseGeometry, rng: Random) -> str:
    body = bed(shape, (76, 80, 40), rng)
    spots = brush.scatter(inset(shape, 0.14), 0.52, rng, 140) or brush.scatter(shape, 0.3, rng, 30)
    greens: list[Colour] = [(74, 98, 48), (104, 116, 52), (132, 122, 58), (84, 112, 66)]
    for at in spots:
        green, size = rng.choice(greens), rng.uniform(0.3, 0.52)
        for share, lift, tone in (
            (1, -0.2, None),
            (1, 0, -0.35),
            (0.74, 0.14, 0),
            (0.4, 0.3, 0.28),
        ):
            leaves = svg.star(9, size * share, size * share * 0.62, rng.uniform(0, 40))
            x, y = at[0] - lift * size * 0.8, at[1] - lift * size
            ragged = [(x + dx * rng.uniform(0.8, 1.15), y + dy) for dx, dy in leaves]
            if tone is None:
                body += svg.polygon(ragged, SHADOW, opacity=0.45)
            else:
                body += svg.polygon(ragged, shade(green, tone))
    return body


def rubble(shape: BaseGeometry, rng: Random, earth: Colour = (100, 90, 80)) -> str:
    body = bed(shape, earth, rng)
    body += brush.stones(brush.scatter(shape, 0.24, rng, 260), 0.075, _DEBRIS, rng)
    for at in brush.scatter(inset(shape, 0.45), 1.3, rng, 16):
        plank = svg.box((-0.45, -0.06, 0.9, 0.12), 0, (112, 76, 46), (44, 30, 20), 0.025)
        body += svg.group(plank, *at, rng.uniform(0, 180))
    return body + brush.stones(brush.scatter(inset(shape, 0.15), 0.55, rng, 90), 0.2, _DEBRIS, rng)


def depths(shape: BaseGeometry, shallow: Colour, deep: Colour, reach: float, rng: Random) -> str:
    """The shape, darkening inwards over so many inches."""
    body = fill(shape, shallow)
    for step in range(1, 8):
        level = shape.buffer(-reach * step / 6).buffer(reach * step / 24, quad_segs=4)
        level = affinity.translate(level, rng.uniform(-0.03, 0.03), rng.uniform(-0.03, 0.03))
        body += fill(level.intersection(shape), mix(shallow, deep, step / 7))
    return body


def pit(shape: BaseGeometry, rng: Random, earth: Colour = (186, 156, 112)) -> str:
    reach = min(brush.thickness(shape) * 0.36, 0.9)
    body, shape = bed(shape.buffer(0.16), earth, rng), _worn(shape)
    body += depths(shape, shade(earth, -0.35), (14, 11, 11), reach * 1.15, rng)
    edge = brush.scatter(shape.difference(inset(shape, reach * 0.5)), 0.35, rng, 60)
    body += brush.stones(edge, 0.09, [shade(earth, -0.45), shade(earth, -0.58)], rng)
    body += fill(brush.rim(shape, reach * 0.5), (8, 6, 6), 0.5) + stroke(shape, (40, 28, 20), 0.07)
    lip = brush.scatter(shape.buffer(0.2).difference(shape), 0.3, rng, 80)
    return body + brush.stones(lip, 0.1, [shade(earth, -0.22), shade(earth, -0.38)], rng)


def water(
    shape: BaseGeometry,
    rng: Random,
    bank: Colour = (84, 70, 44),
    shallow: Colour = (104, 140, 118),
    deep: Colour = (34, 80, 88),
) -> str:
    reach, shape = min(brush.thickness(shape) * 0.36, 1.1), _worn(shape)
    body = bed(shape.buffer(0.14), bank, rng)
    body += depths(shape, shallow, deep, reach, rng)
    body += fill(brush.rim(shape, 0.13), (14, 30, 34), 0.45)
    body += stroke(shape.buffer(-0.22).buffer(0.1), (206, 232, 214), 0.03, 0.45)
    ripples = "".join(
        f"M{x - 0.25:.2f} {y:.2f}q.12 -.09 .25 0t.25 0"
        for x, y in brush.scatter(inset(shape, 0.4), 0.6, rng, 80)
    )
    body += svg.path(ripples, None, (196, 232, 228), 0.035, 0.6)
    return body + stroke(shape, (40, 44, 32), 0.05, 0.8)
