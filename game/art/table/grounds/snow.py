"""Snow, with firs and ice. It is grey, so that white lines and blue shading show on it."""

import math
from collections.abc import Sequence
from functools import partial
from random import Random

from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.art import svg
from game.art.palette import Colour, shade
from game.art.table import brush, landscape, structures
from game.art.table.brush import Prop, fill, inset, stroke
from game.art.table.grounds.base import Ground, Tint, blades, blots, surrounds

_FRESH: Colour = (236, 242, 250)
_HOLLOW: Colour = (104, 124, 158)
_GRANITE: Colour = (112, 114, 124)


def _litter(patch: BaseGeometry, rng: Random) -> str:
    ridges = ""
    for x, y in brush.scatter(inset(patch, 0.8), 1.5, rng):
        long = rng.uniform(0.5, 0.9)
        ridges += f"M{x - long:.2f} {y + long * 0.3:.2f}q{long * 0.8:.2f} {-long * 0.6:.2f} "
        ridges += f"{long * 1.8:.2f} {-long * 0.55:.2f}"
    body = svg.group(svg.path(ridges, None, _HOLLOW, 0.08, 0.13), 0.03, 0.06)
    body += svg.path(ridges, None, _FRESH, 0.05, 0.3)
    for x, y in brush.scatter(inset(patch, 1.6), 4.5, rng):
        heading, prints = rng.uniform(0, math.tau), ""
        for step in range(-5, 6):
            along, aside = step * 0.25, 0.06 * (-1) ** step + 0.012 * step**2
            prints += f"M{along:.2f} {aside:.2f}h.06"
        body += svg.group(svg.path(prints, None, _HOLLOW, 0.06, 0.45), x, y, math.degrees(heading))
    body += brush.stones(brush.scatter(patch, 2.1, rng), 0.05, [_GRANITE], rng)
    body += blades(brush.scatter(inset(patch, 0.2), 3, rng), (112, 96, 72), 0.17, rng, 6)
    glints = "".join(f"M{x:.2f} {y:.2f}h.01" for x, y in brush.scatter(patch, 0.7, rng))
    return body + svg.path(glints, None, (255, 255, 255), 0.035, 0.6)


def firs(shape: BaseGeometry, rng: Random) -> str:
    body = landscape.bed(shape, (74, 92, 104), rng)
    spots = brush.scatter(inset(shape, 0.12), 0.56, rng, 110) or brush.scatter(shape, 0.3, rng, 30)
    for x, y in sorted(spots, key=sum):
        green, size = shade((42, 86, 68), rng.uniform(-0.2, 0.12)), rng.uniform(0.42, 0.62)
        tree = svg.group(svg.polygon(svg.star(9, 1, 0.66), (20, 28, 48), opacity=0.4), 0.25, 0.35)
        for share, tone in ((1, -0.3), (0.72, 0), (0.44, 0.1)):
            boughs = svg.star(12 if share > 0.5 else 8, share, share * 0.7, rng.uniform(0, 40))
            if share < 1:
                tree += svg.group(svg.polygon(boughs, _FRESH, opacity=0.9), -0.07, -0.09)
            tree += svg.polygon(boughs, shade(green, tone))
        body += svg.group(tree + svg.circle(-0.03, -0.04, 0.12, _FRESH), x, y, scale=size)
    return body


def ice(shape: BaseGeometry, rng: Random) -> str:
    """Open water among floes, since solid ice would look safe to walk on."""
    body = landscape.water(shape, rng, bank=_FRESH, shallow=(110, 160, 186), deep=(18, 52, 88))
    for at in brush.scatter(inset(shape, 0.3).difference(inset(shape, 0.8)), 0.6, rng, 40):
        floe = brush.lump(at, rng.uniform(0.1, 0.24), rng, 5)
        body += svg.polygon(floe, (206, 226, 238), (120, 164, 190), 0.03, 0.9)
    return body


def _settled(shape: BaseGeometry, rng: Random) -> str:
    """Snow along the windward side of a piece, which leaves its outline clear."""
    top = inset(shape, 0.07)
    deep = min(brush.thickness(shape) * 0.14, 0.6)
    edge = brush.rim(top, deep)
    cap = edge.union(blots(edge, 0.45, min(deep, 0.3), rng))
    cap = cap.buffer(deep / 4, quad_segs=3).buffer(-deep / 4, quad_segs=3)
    layers = (deep * 0.3, 0.18), (deep * 0.1, 0.35), (0, 0.7)
    body = "".join(fill(cap.buffer(by, quad_segs=2) & top, _FRESH, share) for by, share in layers)
    flakes = "".join(f"M{x:.2f} {y:.2f}h.01" for x, y in brush.scatter(top, 0.22, rng, 200))
    return body + svg.path(flakes, None, _FRESH, 0.04, 0.6)


def _drift(shape: BaseGeometry, rng: Random) -> str:
    bank = shape.union(blots(shape.boundary.buffer(0.1), 0.8, 0.36, rng))
    bank = bank.buffer(0.2, quad_segs=3).buffer(-0.2, quad_segs=3)
    body = fill(affinity.translate(bank, 0.06, 0.1), _HOLLOW, 0.16)
    body += "".join(fill(bank.buffer(by, quad_segs=3), _FRESH, 0.2) for by in (0, -0.1, -0.22))
    return body + stroke(bank, _FRESH, 0.1, 0.08)


def _drifts(built: Sequence[BaseGeometry], table: BaseGeometry) -> list[Prop]:
    return surrounds((shape.buffer(0.35, quad_segs=3) for shape in built), _drift)


GROUND = Ground(
    colour=(212, 217, 222),
    tints=(
        Tint((186, 195, 208), 9, -0.05, 0.75),
        Tint((230, 233, 236), 5, 0.1, 0.7),
        Tint((170, 170, 170), 3, 0.6, 0.4),
    ),
    roughness=0.1,
    litter=_litter,
    styles={
        landscape.scrub: firs,
        landscape.water: ice,
        landscape.rubble: partial(landscape.rubble, earth=(104, 110, 126)),
        landscape.pit: partial(landscape.pit, earth=(150, 170, 198)),
        landscape.rock: partial(landscape.rock, stone=_GRANITE, vein=(100, 108, 124)),
        landscape.mesa: partial(landscape.mesa, stone=_GRANITE, vein=(100, 108, 124)),
        structures.wall: partial(structures.wall, colour=(132, 130, 128)),
    },
    weather=_settled,
    underlay=_drifts,
)
