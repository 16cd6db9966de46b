"""Terrain that somebody built: walls, roofs, wrecks, tanks, barricades and doors."""

import math
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from game.art import svg
from game.art.palette import Colour, mix, shade
from game.art.table import brush
from game.art.table.brush import SHADOW, fill, hatch, inset, oriented_box, relief, stains, stroke

CONCRETE: Colour = (196, 190, 174)
BRICK: Colour = (164, 88, 62)
RUST: Colour = (132, 66, 34)
STEEL: Colour = (112, 120, 122)
WOOD: Colour = (158, 116, 68)
HAZARD: Colour = (232, 186, 52)
GLASS: Colour = (30, 42, 48)
_PAINTS: list[Colour] = [
    (84, 138, 138),
    (168, 70, 54),
    (200, 170, 88),
    (100, 122, 150),
    (110, 128, 84),
]


def wall(shape: BaseGeometry, rng: Random, colour: Colour = CONCRETE) -> str:
    body = fill(shape, colour) + stains(shape, (104, 94, 78), 0.3, rng, 0.4)
    joints = [
        shapely.LineString(
            [brush.OrientedBox(*at, turn, 0, 0).point(step / 2, end) for end in (-0.6, 0.6)]
        )
        for at, turn, step in brush.points_along(shape, 1.4)
    ]
    body += stroke(shapely.union_all(joints).intersection(shape), shade(colour, -0.55), 0.03, 0.7)
    return body + relief(shape, colour)


def _bricks(shape: BaseGeometry, rng: Random, colour: Colour) -> str:
    frame = oriented_box(shape)
    size = max(0.25, math.sqrt(frame.length * frame.width / 1200))
    rows, count = math.ceil(frame.width / size), math.ceil(frame.length / size / 2) + 1
    corners = [
        [
            frame.point(
                (2 * step + row % 2 - 1 + dx) * size - frame.length / 2,
                (row + dy) * size - frame.width / 2,
            )
            for dx, dy in ((0.08, 0.08), (1.92, 0.08), (1.92, 0.92), (0.08, 0.92))
        ]
        for row in range(rows)
        for step in range(count)
    ]
    laid = [b for b in shapely.intersection(shapely.polygons(corners), shape) if b.area]
    rng.shuffle(laid)
    body = fill(shape, mix(colour, (70, 58, 50), 0.7))
    for index, tone in enumerate((-0.2, 0, 0.08, 0.2)):
        body += svg.path("".join(map(brush.outline, laid[index::4])), shade(colour, tone))
    return body


def ruin(shape: BaseGeometry, rng: Random) -> str:
    if brush.thickness(shape) > 1.6:
        return building(shape, rng)
    body = _bricks(shape, rng, BRICK) + stains(shape, (186, 170, 144), 0.36, rng, 0.7)
    return body + relief(shape, BRICK, 0.07)


def low_wall(shape: BaseGeometry, rng: Random) -> str:
    """Broken down to waist height: dusty and gappy, so that it cannot pass for a full wall."""
    colour = mix(BRICK, (176, 156, 124), 0.6)
    body = fill(shape, (96, 80, 64), 0.8) + stroke(shape, (60, 44, 34), 0.03, 0.7)
    for at, turn, step in brush.points_along(shape, 0.4):
        block = (-step * 0.4, -0.16, step * 0.8, 0.32)
        stone = svg.box(block, 0.03, shade(colour, rng.uniform(-0.15, 0.25)), (60, 44, 34), 0.03)
        body += svg.group(stone, *at, turn + rng.uniform(-16, 16))
    return body


def building(shape: BaseGeometry, rng: Random) -> str:
    """A pitched tin roof, which nobody can stand on."""
    frame, colour = oriented_box(shape), mix(rng.choice(_PAINTS), STEEL, 0.45)
    body = fill(shape, colour)
    count = max(round(frame.length / 0.9), 1)
    for side in (-1, 1):
        dx, dy = (b - a for a, b in zip(frame.point(0, 0), frame.point(0, side), strict=True))
        for step in range(count):
            ends = [frame.length * ((step + end) / count - 0.5) for end in (0, 1)]
            edges = [
                (ends[0], 0),
                (ends[1], 0),
                (ends[1], side * frame.width),
                (ends[0], side * frame.width),
            ]
            sheet = shapely.Polygon([frame.point(*edge) for edge in edges]).intersection(shape)
            tin = mix(colour, RUST, rng.choice((0, 0, 0.15, 0.3, 0.75)))
            body += fill(sheet, shade(tin, -0.08 - 0.17 * (dx + dy) + rng.uniform(-0.05, 0.05)))
    body += stains(shape, RUST, 0.42, rng, 0.55)
    body += stroke(hatch(shape, frame, 0.18), SHADOW, 0.05, 0.26)
    ridge = hatch(shape, frame, frame.width / 2, lengthwise=True)
    body += stroke(ridge, shade(colour, -0.6), 0.22) + stroke(ridge, shade(colour, 0.25), 0.13)
    for x, y in brush.scatter(inset(shape, 0.7), 2.5, rng, 4)[:2]:
        body += svg.ellipse(x + 0.14, y + 0.2, 0.26, 0.3, SHADOW, opacity=0.4)
        body += svg.dome(x, y, 0.24, 0.24, STEEL, 0.04) + svg.circle(x, y, 0.12, SHADOW)
    return body + relief(shape, colour, 0.08)


def flat_roof(shape: BaseGeometry, rng: Random) -> str:
    """A deck inside a parapet, which invites standing on."""
    colour, deck = (138, 134, 126), inset(shape, 0.24)
    frame = oriented_box(shape)
    body = fill(shape, CONCRETE) + fill(deck, colour) + stains(deck, (84, 78, 68), 0.5, rng, 0.4)
    for lengthwise in (True, False):
        body += stroke(hatch(deck, frame, 1.1, lengthwise), shade(colour, -0.45), 0.03, 0.6)
    for at in brush.scatter(inset(deck, 0.55), 2, rng, 4)[:2]:
        vent = svg.box((-0.3, -0.22, 0.6, 0.44), 0.03, STEEL, shade(STEEL, -0.7), 0.04)
        vent += svg.path("M-.2 -.1h.4M-.2 0h.4M-.2 .1h.4", None, shade(STEEL, -0.7), 0.04)
        body += svg.group(vent, *at, frame.turn)
    body += fill(brush.rim(deck, 0.16), SHADOW, 0.4) + stroke(deck, shade(colour, -0.6), 0.03)
    return body + relief(shape, CONCRETE, 0.07)


def wreck(shape: BaseGeometry, rng: Random) -> str:
    frame, colour = oriented_box(shape), rng.choice(_PAINTS)
    if shape.area < 0.88 * frame.length * frame.width or frame.length < 1.3 * frame.width:
        return fill(shape, (52, 42, 36)) + _scrap(shape, rng)
    lorry = frame.length > 2.35 * frame.width
    stretch = f"scale({rng.choice((-1, 1)) * frame.length / 100:.4f} {frame.width / 40:.4f})"
    paint = svg.box((-50, -18.5, 100, 37), 7, colour)
    paint += svg.box((-47, -12, 94, 24), 7, shade(colour, 0.14))
    wheels = "".join(svg.box((x, -21.5, 16, 43), 2.5, (26, 24, 24)) for x in (-37, 22))
    body = fill(shape, SHADOW, 0.45) + frame.place(f'<g transform="{stretch}">{wheels}{paint}</g>')
    hull = inset(shape, frame.width * 0.06)
    body += stains(hull.difference(inset(hull, 0.3)), RUST, 0.17, rng, 1.3)
    body += stains(hull, RUST, 0.3, rng, 0.45)
    body += frame.place(f'<g transform="{stretch}">{_bodywork(colour, lorry)}</g>')
    return body + stains(hull, RUST, 0.2, rng, 0.62) + stains(hull, SHADOW, 0.42, rng, 0.26)


def _bodywork(colour: Colour, lorry: bool) -> str:
    """A vehicle 100 long and 40 wide, facing east."""
    dark, chrome = shade(colour, -0.78), (206, 204, 194)
    car = svg.box((-50, -18.5, 100, 37), 7, None, dark, 1.3)
    if lorry:
        car += svg.box((-47, -15, 46, 30), 1, (104, 76, 50), dark, 1.2)
        car += svg.path("".join(f"M-46 {y}h44" for y in (-9, -3, 3, 9)), None, (56, 40, 28), 0.8)
        car += svg.dome(-36, -5, 6, 6.5, (186, 74, 50), 1) + svg.circle(
            -16, 5, 5.5, None, SHADOW, 5
        )
        car += svg.path("M2 -16L26 -15Q32 0 26 15L2 16Z", GLASS, dark, 1)
        roof, glint = (2, -13, 17, 26), 23
    else:
        car += svg.path("M-30 -14L18 -16Q27 0 18 16L-30 14Q-36 0 -30 -14Z", GLASS, dark, 1)
        car += svg.path("M-21 -10L-29 -14M-21 10L-29 14M8 -10L18 -16M8 10L18 16", None, colour, 2.4)
        car += svg.path("M-6 -15V15", None, colour, 2)
        roof, glint = (-22, -11, 31, 22), 14
    car += svg.box(roof, 4, mix(shade(colour, 0.3), chrome, 0.25), dark, 1)
    car += svg.path(f"M{glint} -9l4 5l-3 4l4 6", None, (170, 204, 208), 1)
    car += svg.path("M32 -11L47 -8M32 11L47 8M33 0H47", None, dark, 0.8, 0.7)
    car += svg.path("M-50 -13V13M50 -13V13", None, dark, 4)
    car += svg.path("M-50 -13V13M50 -13V13", None, chrome, 2.2)
    return car + "".join(svg.ellipse(46, y, 2, 3, (244, 232, 176), dark, 0.7) for y in (-13, 13))


def _scrap(shape: BaseGeometry, rng: Random) -> str:
    body = ""
    for at in brush.scatter(shape, 0.55, rng, 60):
        sheet = shapely.Polygon(brush.lump(at, 0.55, rng, 4, 0.2)).intersection(shape)
        colour = mix(rng.choice(_PAINTS), rng.choice((RUST, STEEL, WOOD)), rng.uniform(0.5, 0.9))
        body += fill(sheet, colour) + relief(sheet, colour, 0.04)
    for x, y in brush.scatter(inset(shape, 0.35), 1.2, rng, 6):
        body += svg.circle(x, y, 0.23, STEEL, (26, 24, 24), 0.2)
    return body + stroke(shape, (28, 22, 20), 0.06)


def tank(shape: BaseGeometry, rng: Random) -> str:
    frame, colour = (
        oriented_box(shape),
        rng.choice([(186, 180, 160), (122, 146, 138), (178, 150, 92)]),
    )
    name, radius = f"tank{rng.getrandbits(24)}", frame.width / 2
    tones = [(at, shade(colour, tone), 1.0) for at, tone in ((0, 0.35), (0.5, 0), (1, -0.55))]
    body = svg.radial(
        name, frame.x - radius * 0.3, frame.y - radius * 0.4, frame.length * 0.75, *tones
    )
    body += fill(shape, f"url(#{name})") + stains(shape, RUST, 0.45, rng, 0.3)
    body += stains(shape.difference(inset(shape, 0.4)), RUST, 0.2, rng, 0.8)
    seam = shade(colour, -0.6)
    body += stroke(inset(shape, 0.17), seam, 0.04, 0.8)
    if frame.length > 1.3 * frame.width:
        body += stroke(hatch(shape, frame, 0.9), seam, 0.06, 0.7)
    else:
        spokes = [[(frame.x, frame.y), frame.point(*end)] for end in svg.star(8, frame.length)]
        body += stroke(shapely.MultiLineString(spokes).intersection(shape), seam, 0.03, 0.6)
    hub, size = shape.point_on_surface(), min(radius * 0.32, 0.45)
    body += svg.dome(hub.x, hub.y, size, size, STEEL, 0.04)
    body += svg.circle(hub.x, hub.y, size * 0.5, None, (176, 52, 40), size * 0.2)
    return body + relief(shape, colour)


def sandbags(shape: BaseGeometry, rng: Random) -> str:
    body = fill(shape, (72, 60, 42))
    half = min(brush.thickness(shape), 0.62) / 2 + 0.03
    for (x, y), turn, step in brush.points_along(shape, 0.62):
        colour = shade((208, 190, 140), rng.uniform(-0.16, 0.1))
        long = step / 2 + 0.02
        bag = svg.box(
            (-long, -half, 2 * long, 2 * half),
            half * 0.62,
            shade(colour, -0.28),
            (52, 40, 26),
            0.04,
        )
        top = svg.box((-long * 0.76, -half * 0.62, long * 1.52, half * 1.24), half * 0.5, colour)
        top += svg.line([(-long * 0.45, 0), (long * 0.45, 0)], shade(colour, 0.4), half * 0.4, 0.7)
        turn += rng.uniform(-7, 7)
        body += svg.group(bag, x, y, turn) + svg.group(top, x - 0.025, y - 0.035, turn)
    return body


def fence(shape: BaseGeometry, rng: Random) -> str:
    body, posts = fill(shape, (70, 54, 38), 0.55), ""
    half = min(brush.thickness(shape), 0.6) / 2
    for at, turn, step in brush.points_along(shape, 0.95):
        for side in (-1, 1):
            colour = shade(
                rng.choice([WOOD, WOOD, (172, 150, 116), STEEL]), rng.uniform(-0.1, 0.15)
            )
            plank = (-step * 0.54, side * half * 0.48 - half * 0.36, step * 1.08, half * 0.72)
            rail = svg.box(plank, 0, colour, (44, 30, 20), 0.03)
            body += svg.group(rail, *at, turn + rng.uniform(-5, 5))
        post = svg.box(
            (-0.09, -half - 0.04, 0.18, 2 * half + 0.08), 0.02, (104, 72, 44), SHADOW, 0.035
        )
        posts += svg.group(post, *at, turn)
    return body + posts


def crates(shape: BaseGeometry, rng: Random) -> str:
    frame = oriented_box(shape)
    body = fill(shape, (54, 40, 28))
    size = max(min(brush.thickness(shape), 1.15), math.sqrt(frame.length * frame.width / 80), 0.4)
    rows, count = max(round(frame.width / size), 1), max(round(frame.length / size), 1)
    for row in range(rows):
        for step in range(count):
            corners = [
                frame.point(
                    frame.length * ((step + dx) / count - 0.5),
                    frame.width * ((row + dy) / rows - 0.5),
                )
                for dx, dy in ((0, 0), (1, 0), (1, 1), (0, 1))
            ]
            crate = inset(shapely.Polygon(corners).intersection(shape), 0.025)
            colour = shade(rng.choice([WOOD, WOOD, (112, 122, 78)]), rng.uniform(-0.1, 0.16))
            lid = inset(crate, size * 0.14)
            brace = shapely.LineString(corners[rng.randrange(2) :: 2]).intersection(lid)
            body += fill(crate, colour) + fill(lid, shade(colour, -0.25))
            body += stroke(hatch(lid, frame, size / 4, True), shade(colour, -0.6), 0.02)
            body += stroke(brace, colour, size * 0.13) + relief(crate, colour, 0.04)
    return body


def door(shape: BaseGeometry, rng: Random) -> str:
    frame, leaf = oriented_box(shape), inset(shape, 0.06)
    slanted = frame._replace(turn=frame.turn + 40, length=frame.length + frame.width)
    stripes = hatch(shape, slanted, 0.34).buffer(0.085, cap_style="square").intersection(leaf)
    body = fill(shape, STEEL) + fill(leaf, HAZARD) + fill(stripes, (34, 30, 28))
    body += stains(leaf, RUST, 0.14, rng, 0.5) + relief(shape, STEEL, 0.04)
    wheel = shape.point_on_surface()
    return body + svg.dome(wheel.x, wheel.y, 0.17, 0.17, (196, 60, 44), 0.05)


def ladder(x: float, y: float, turn: float) -> str:
    """A ladder that leans on an edge at this point, with its foot towards `turn`."""
    rungs = "M-.2 -.24H.6M-.2 .24H.6" + "".join(f"M{at} -.24v.48" for at in (-0.1, 0.1, 0.3, 0.5))
    return svg.group(
        svg.path(rungs, None, SHADOW, 0.14) + svg.path(rungs, None, HAZARD, 0.07), x, y, turn
    )
