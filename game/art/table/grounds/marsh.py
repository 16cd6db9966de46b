"""The marsh: wet grass and peat, with reeds, mire and moss."""

import math
from collections.abc import Sequence
from functools import partial
from random import Random

from shapely.geometry.base import BaseGeometry

from game.art import svg
from game.art.palette import Colour, shade
from game.art.table import brush, landscape
from game.art.table.brush import SHADOW, Prop, fill, inset
from game.art.table.grounds.base import Ground, Tint, blades, blots, surrounds

_PEAT: Colour = (72, 58, 40)
_SHEEN: Colour = (150, 176, 168)


def _puddles(shape: BaseGeometry, opacity: float) -> str:
    body = fill(shape.buffer(0.07, quad_segs=3), _PEAT, opacity * 0.6)
    body += fill(shape, (84, 128, 132), opacity)
    return body + fill(brush.rim(shape, -0.04), shade(_SHEEN, 0.4), opacity)


def _litter(patch: BaseGeometry, rng: Random) -> str:
    hollows = blots(inset(patch, 1.2), 4.2, 0.5, rng)
    wet = blots(hollows, 0.3, 0.2, rng).buffer(0.12, quad_segs=3).buffer(-0.14, quad_segs=3)
    body = _puddles(wet, 0.4)
    sward = brush.scatter(patch, 0.5, rng)
    body += blades(sward[::2], (88, 104, 58), 0.12, rng, 3)
    body += blades(sward[1::2], (160, 172, 108), 0.11, rng, 3)
    tufts = brush.scatter(inset(patch, 0.2), 1.7, rng)
    body += blades(tufts, (52, 72, 40), 0.24, rng) + blades(tufts, (176, 186, 108), 0.18, rng)
    for x, y in tufts[:3]:
        for _ in range(4):
            at = x + rng.gauss(0, 0.1), y + rng.gauss(0, 0.1)
            body += svg.circle(*at, 0.028, (232, 228, 204), opacity=0.75)
    return body


def reeds(shape: BaseGeometry, rng: Random) -> str:
    body = landscape.bed(shape, (34, 52, 40), rng)
    body += fill(blots(inset(shape, 0.3), 0.9, 0.3, rng), (70, 108, 104), 0.6)
    clumps = brush.scatter(inset(shape, 0.1), 0.36, rng, 260) or brush.scatter(shape, 0.2, rng, 30)
    tips = []
    for colour, length, width in (
        (SHADOW, 0.44, 0.06),
        ((88, 120, 52), 0.46, 0.05),
        ((170, 176, 84), 0.4, 0.04),
        ((226, 208, 130), 0.32, 0.03),
    ):
        data = ""
        for x, y in clumps * 3:
            # They all lean a little with the wind.
            turn, reach = rng.gauss(-1.1, 0.75), length * rng.uniform(0.6, 1.1)
            dx, dy = reach * math.cos(turn), reach * math.sin(turn)
            data += f"M{x:.2f} {y + 0.12:.2f}q{dx * 0.2:.2f} {dy * 0.7:.2f} {dx:.2f} {dy:.2f}"
            tips.append((x + dx, y + 0.12 + dy))
        body += svg.path(data, None, colour, width, 0.5 if colour == SHADOW else 0.95)
    heads = "".join(f"M{x:.2f} {y:.2f}l.05 -.1" for x, y in tips[-len(clumps) :: 3])
    return body + svg.path(heads, None, (84, 48, 26), 0.08)


def mire(shape: BaseGeometry, rng: Random) -> str:
    """Deep mud, with whatever has sunk in it."""
    body = landscape.bed(shape, _PEAT, rng) + fill(inset(shape, 0.15), _PEAT, 0.5)
    body += brush.stains(inset(shape, 0.1), (40, 32, 24), 0.26, rng, 0.7)
    body += _puddles(blots(inset(shape, 0.3), 0.75, 0.2, rng), 0.75)
    for at in brush.scatter(inset(shape, 0.45), 1.3, rng, 12):
        log = svg.box((-0.45, -0.08, 0.9, 0.16), 0.06, (122, 94, 60), (34, 24, 16), 0.03)
        body += svg.group(
            log + svg.path("M-.3 -.02h.5", None, (160, 130, 88), 0.025), *at, rng.uniform(0, 180)
        )
    stones = brush.scatter(shape, 0.42, rng, 90)
    return body + brush.stones(stones, 0.1, [(124, 120, 104), (140, 96, 70), (96, 108, 72)], rng)


def pond(shape: BaseGeometry, rng: Random) -> str:
    body = landscape.water(shape, rng, bank=(52, 44, 30), shallow=(88, 132, 116), deep=(22, 62, 70))
    shallows = inset(shape, 0.3).difference(inset(shape, 0.75))
    for at in brush.scatter(shallows, 0.55, rng, 50):
        green = shade((104, 150, 70), rng.uniform(-0.2, 0.2))
        pad = svg.path("M0 0L.95 -.3A1 1 0 1 0 .95 .3Z", green, (26, 52, 36), 0.16)
        if rng.random() < 0.2:
            pad += svg.polygon(svg.star(6, 0.6, 0.3), (240, 220, 226))
        body += svg.group(pad, *at, rng.uniform(0, 360), rng.uniform(0.09, 0.16))
    return body


def _moss(shape: BaseGeometry, rng: Random) -> str:
    top = inset(shape, 0.04)
    growth = blots(top.difference(inset(top, 0.45)), 0.85, 0.26, rng).intersection(top)
    return fill(growth, (70, 98, 44), 0.62) + fill(growth.buffer(-0.06), (126, 152, 66), 0.5)


def _mud(shape: BaseGeometry, rng: Random) -> str:
    body = "".join(fill(shape.buffer(by, quad_segs=3), _PEAT, 0.11) for by in (0.3, 0.12, -0.05))
    tufts = brush.scatter(shape.boundary.buffer(0.12), 0.4, rng, 120)
    body += blades(tufts, (48, 70, 38), 0.24, rng, 6) + blades(tufts, (160, 178, 98), 0.18, rng, 5)
    return body


def _sinking(built: Sequence[BaseGeometry], table: BaseGeometry) -> list[Prop]:
    return surrounds((shape.buffer(0.3, quad_segs=3) for shape in built), _mud)


GROUND = Ground(
    colour=(144, 156, 106),
    tints=(
        Tint((114, 140, 108), 8, -0.1, 0.8),
        Tint((168, 170, 112), 5, 0.15, 0.7),
        Tint((128, 114, 80), 5, 0.3, 0.6),
    ),
    roughness=0.12,
    litter=_litter,
    styles={
        landscape.scrub: reeds,
        landscape.rubble: mire,
        landscape.water: pond,
        landscape.pit: partial(landscape.pit, earth=(104, 86, 58)),
        landscape.rock: partial(landscape.rock, stone=(136, 136, 126), vein=(124, 130, 108)),
        landscape.mesa: partial(landscape.mesa, stone=(136, 136, 126), vein=(124, 130, 108)),
    },
    weather=_moss,
    underlay=_sinking,
)
