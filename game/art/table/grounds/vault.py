"""The vault: a riveted steel floor, with bulkheads, machinery and fungus."""

import math
from collections.abc import Sequence
from functools import partial
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from game.art import svg
from game.art.palette import Colour, mix, shade
from game.art.table import brush, landscape, structures
from game.art.table.brush import SHADOW, Prop, fill, hatch, inset, oriented_box, relief, stroke
from game.art.table.grounds.base import Ground, Tint, blots, surrounds
from game.art.table.structures import GLASS, HAZARD, RUST, STEEL

_BULKHEAD: Colour = (54, 70, 90)
_SEAM: Colour = (34, 42, 48)
_GLINT: Colour = (206, 218, 220)
_CASINGS: list[Colour] = [(72, 108, 112), (150, 122, 60), (84, 98, 128), (128, 74, 60)]
_PLATE = 2


def _litter(patch: BaseGeometry, rng: Random) -> str:
    _, _, east, south = patch.buffer(0.1, join_style="mitre").bounds
    body = lit = seams = rivets = ""
    for x in range(0, math.ceil(east - 0.01), _PLATE):
        for y in range(0, math.ceil(south - 0.01), _PLATE):
            across, down = min(_PLATE, east - x), min(_PLATE, south - y)
            tone = rng.choice((_SEAM, _GLINT))
            body += svg.box((x, y, across, down), 0, tone, opacity=rng.uniform(0, 0.09))
            seams += f"M{x + across:.2f} {y + 0.02}H{x + 0.02}v{down:.2f}"
            lit += f"M{x + across:.2f} {y + 0.06}H{x + 0.06}v{down - 0.06:.2f}"
            if min(across, down) > _PLATE - 0.01:
                rivets += "".join(f"M{x + a} {y + b}h.01" for a in (0.2, 1.83) for b in (0.2, 1.83))
                body += svg.group(_fitting(rng), x + 1, y + 1, rng.choice((0, 90)))
    body += svg.path(lit, None, _GLINT, 0.03, 0.28) + svg.path(seams, None, _SEAM, 0.04, 0.45)
    body += svg.group(svg.path(rivets, None, _SEAM, 0.08, 0.4), 0.015, 0.02)
    body += svg.path(rivets, None, _GLINT, 0.055, 0.45)
    body += fill(blots(inset(patch, 0.6), 4, 0.34, rng), RUST, 0.13)
    scuffs = "".join(
        f"M{x:.2f} {y:.2f}l{rng.uniform(-0.4, 0.4):.2f} {rng.uniform(-0.2, 0.2):.2f}"
        for x, y in brush.scatter(inset(patch, 0.4), 1.4, rng)
    )
    return body + svg.path(scuffs, None, _GLINT, 0.02, 0.25)


def _fitting(rng: Random) -> str:
    """What is set into the middle of a floor plate: usually nothing."""
    match rng.randrange(14):
        case 0:
            slots = "".join(f"M{x / 10} -.28v.56" for x in range(-4, 5, 2))
            frame = svg.box((-0.55, -0.4, 1.1, 0.8), 0.04, None, _SEAM, 0.03, 0.4)
            return frame + svg.path(slots, None, _SEAM, 0.08, 0.4)
        case 1 | 2:
            tread = "".join(
                f"M{x * 0.26 - 0.05:.2f} {y * 0.26 - lean / 2:.2f}l.1 {lean}"
                for x in range(-2, 3)
                for y in range(-2, 3)
                for lean in [0.1 if (x + y) % 2 else -0.1]
            )
            return svg.path(tread, None, _GLINT, 0.035, 0.25)
    return ""


def bulkhead(shape: BaseGeometry, rng: Random) -> str:
    if brush.thickness(shape) > 1.6:
        return machine(shape, rng)
    body = fill(shape, _BULKHEAD) + brush.stains(shape, RUST, 0.22, rng, 0.4)
    duct = inset(shape, min(brush.thickness(shape) * 0.34, 0.3))
    body += fill(duct, shade(_BULKHEAD, 0.36)) + stroke(duct, shade(_BULKHEAD, -0.6), 0.025)
    ribs = [
        shapely.LineString(
            [brush.OrientedBox(*at, turn, 0, 0).point(0, end) for end in (-0.6, 0.6)]
        )
        for at, turn, _ in brush.points_along(shape, 1.3)
    ]
    bands = shapely.union_all(ribs).buffer(0.09, cap_style="flat").intersection(shape)
    body += fill(bands, shade(_BULKHEAD, -0.35)) + stroke(bands, shade(_BULKHEAD, -0.7), 0.02)
    return body + relief(shape, _BULKHEAD, 0.07)


def machine(shape: BaseGeometry, rng: Random) -> str:
    """A casing, covered in fans, vents and dials."""
    frame, colour = oriented_box(shape), rng.choice(_CASINGS)
    lid = inset(shape, 0.16)
    body = fill(shape, shade(colour, -0.4)) + fill(lid, colour)
    size = max(min(frame.width - 0.3, 1.4), math.sqrt(shape.area / 60), 0.5)
    rows, count = (max(round((span - 0.3) / size), 1) for span in (frame.width, frame.length))
    across, down = (frame.length - 0.3) / count, (frame.width - 0.3) / rows
    for row in range(rows):
        for step in range(count):
            at = frame.point(across * (step + 0.5 - count / 2), down * (row + 0.5 - rows / 2))
            radius = min(across, down) * 0.43
            if radius > 0.1 and shape.contains(shapely.Point(at).buffer(radius)):
                body += svg.group(_part(colour, rng), *at, frame.turn, radius)
    body += stroke(hatch(lid, frame, max(across, 0.5)), shade(colour, -0.55), 0.03, 0.8)
    return body + brush.stains(shape, RUST, 0.26, rng, 0.45) + relief(shape, colour, 0.08)


def _part(colour: Colour, rng: Random) -> str:
    """One fitting of a machine, from -1 to 1."""
    dark = shade(colour, -0.75)
    match rng.randrange(4):
        case 0:
            blade = svg.path("M0 0Q.5 -.5 .8 -.15Q.5 .1 0 0Z", shade(STEEL, 0.25))
            fan = "".join(svg.group(blade, turn=turn) for turn in range(0, 360, 60))
            return svg.circle(0, 0, 0.92, SHADOW, STEEL, 0.12) + fan + svg.circle(0, 0, 0.18, STEEL)
        case 1:
            slots = "".join(f"M-.65 {y / 10}h1.3" for y in range(-6, 7, 3))
            plate = svg.box((-0.9, -0.9, 1.8, 1.8), 0.1, shade(colour, 0.15), dark, 0.06)
            return plate + svg.path(slots, None, dark, 0.14)
        case 2:
            panel = svg.box((-0.85, -0.8, 1.7, 1), 0.12, GLASS, dark, 0.08)
            panel += svg.path(
                "M-.6 -.3h.3l.15 -.25l.25 .5l.15 -.25h.35", None, (120, 200, 150), 0.07
            )
            lamps = zip((-0.55, 0, 0.55), (HAZARD, (196, 60, 44), _GLINT), strict=True)
            return panel + "".join(svg.circle(x, 0.6, 0.16, lamp, dark, 0.06) for x, lamp in lamps)
    return svg.dome(0, 0, 0.85, 0.85, mix(colour, STEEL, 0.7), 0.07)


def railing(shape: BaseGeometry, rng: Random) -> str:
    body, posts = fill(shape, _SEAM, 0.35), ""
    for at, turn, step in brush.points_along(shape, 0.8):
        rail = f"M{-step / 2:.2f} 0H{step / 2:.2f}"
        bar = svg.path(rail, None, SHADOW, 0.2) + svg.path(rail, None, (206, 170, 70), 0.12)
        body += svg.group(bar, *at, turn)
        posts += svg.dome(*at, 0.14, 0.14, STEEL, 0.035)
    return body + posts


def fungus(shape: BaseGeometry, rng: Random) -> str:
    body = landscape.bed(shape, (40, 58, 54), rng)
    spots = brush.scatter(inset(shape, 0.1), 0.36, rng, 220) or brush.scatter(shape, 0.2, rng, 30)
    caps: list[Colour] = [(88, 142, 118), (66, 116, 108), (150, 166, 116), (176, 164, 128)]
    for size, (x, y) in sorted((rng.triangular(0.09, 0.38, 0.14), at) for at in spots):
        colour = rng.choice(caps)
        body += svg.circle(x + size * 0.25, y + size * 0.35, size, SHADOW, opacity=0.45)
        body += svg.dome(x, y, size, size, colour, 0.025)
        flecks = "".join(f"M{a:.2f} {b:.2f}h.01" for a, b in brush.lump((x, y), size * 0.5, rng, 4))
        body += svg.path(flecks, None, shade(colour, 0.7), size * 0.2)
    return body


def _warning_edge(shape: BaseGeometry, width: float) -> str:
    edge, frame = shape.buffer(width, join_style="mitre").difference(shape), oriented_box(shape)
    span = frame.length + frame.width + 1
    slanted = frame._replace(turn=frame.turn + 45, length=span, width=span)
    stripes = hatch(edge, slanted, 0.4).buffer(0.1, cap_style="square").intersection(edge)
    return fill(edge, (196, 160, 58)) + fill(stripes, (38, 36, 34))


def shaft(shape: BaseGeometry, rng: Random) -> str:
    reach = min(brush.thickness(shape) * 0.4, 1)
    body = landscape.depths(shape, (70, 82, 92), (8, 10, 14), reach, rng)
    return _warning_edge(shape, 0.16) + body + stroke(shape, SHADOW, 0.05)


def sump(shape: BaseGeometry, rng: Random) -> str:
    return landscape.water(shape, rng, bank=(38, 52, 50), shallow=(84, 150, 132), deep=(16, 66, 70))


def _walkway(shape: BaseGeometry, rng: Random) -> str:
    line = shape.boundary.difference(blots(shape.boundary.buffer(0.1), 1.3, 0.2, rng))
    return fill(shape, _SEAM, 0.16) + stroke(line, (214, 184, 96), 0.07, 0.4)


def _walkways(built: Sequence[BaseGeometry], table: BaseGeometry) -> list[Prop]:
    edges = (shape.buffer(0.42, join_style="mitre", mitre_limit=2) for shape in built)
    return surrounds(edges, _walkway)


GROUND = Ground(
    colour=(146, 158, 160),
    tints=(
        Tint((122, 136, 144), 9, -0.05, 0.7),
        Tint((160, 170, 166), 6, 0.15, 0.6),
        Tint((140, 120, 100), 4, 0.5, 0.35),
    ),
    roughness=0.015,
    litter=_litter,
    styles={
        structures.wall: bulkhead,
        structures.ruin: bulkhead,
        structures.building: machine,
        structures.wreck: machine,
        structures.fence: railing,
        structures.low_wall: railing,
        landscape.scrub: fungus,
        landscape.pit: shaft,
        landscape.water: sump,
        landscape.rubble: partial(landscape.rubble, earth=(70, 74, 78)),
        landscape.rock: partial(landscape.rock, stone=(116, 108, 104), vein=(124, 108, 92)),
        landscape.mesa: partial(landscape.mesa, stone=(116, 108, 104), vein=(124, 108, 92)),
    },
    underlay=_walkways,
)
