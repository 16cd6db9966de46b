"""Things that lie on the table: tokens, marked-out areas, rings and lines. Places are in inches."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal

import pygame
import shapely

from game.art import icons, svg
from game.art.camera import Camera
from game.art.palette import BAD, DAMAGE_COLOURS, INK, PAPER, Colour, shade, team_colour
from game.art.picture import faded, stamp
from game.content.schema.scenario import BaseObjective, Marker, Zone
from game.geometry.shapes import Point, cut_path, path_length
from game.rules.objectives.kinds import rules_of

Token = Literal["objective", "carry", "crate", "lock", "terminal", "face_down", "exit", "mine"]
TOKENS: dict[str | None, Token] = {
    "search": "crate",
    "lockpick": "lock",
    "computers": "terminal",
    None: "carry",
}
"""The token for a marker, by the marker's skill."""
_TOKEN_ROOM = 1.4
"""The inches between the centres of two tokens that do not hide each other."""
_BRASS: Colour = (226, 182, 84)
_IRON: Colour = (104, 110, 112)


def _coin(colour: Colour, icon: str, ink: Colour) -> str:
    body = svg.circle(0, 0, 42, shade(colour, -0.3), INK, 4) + svg.circle(-1, -2, 36, colour)
    return (
        body
        + svg.circle(0, 0, 31, None, shade(colour, 0.4), 2)
        + icons.drawing(icon, ink, 0, 0, 46)
    )


def _drawing(token: Token) -> str:
    match token:
        case "objective":
            return svg.polygon(svg.star(8, 48, turn=22.5), _BRASS, INK, 4) + _coin(
                _BRASS, "flag", INK
            )
        case "carry":
            return _coin(_BRASS, "item", INK)
        case "exit":
            return _coin(PAPER, "charge", INK)
        case "face_down":
            return _coin((78, 62, 92), "help", PAPER)
        case "mine":
            plate = svg.polygon(svg.star(6, 48), shade(_IRON, -0.3), INK, 4)
            return plate + _coin(shade(_IRON, -0.2), "warning", PAPER)
        case "lock":
            plate = svg.box((-38, -38, 76, 76), 10, _IRON, INK, 4)
            plate += svg.box((-31, -31, 62, 62), 6, shade(_IRON, -0.45), shade(_IRON, 0.3), 2)
            return plate + icons.drawing("lockpick", _BRASS, 0, 0, 54)
        case "terminal":
            case = svg.box((-40, -38, 80, 76), 10, (186, 178, 154), INK, 4)
            case += svg.box((-31, -30, 62, 42), 7, (16, 44, 26), INK, 2)
            case += svg.path("M-22 -19l10 9l-10 9M-4 0h16", None, (120, 255, 140), 5)
            return case + svg.path("M-28 21h56M-22 29h44", None, shade(_IRON, -0.3), 4)
        case "crate":
            wood: Colour = (190, 140, 78)
            crate = svg.box((-40, -34, 80, 68), 5, wood, INK, 4)
            crate += svg.path("M-36 -12h72M-36 11h72", None, shade(wood, -0.45), 2)
            crate += svg.path("M-28 -31v62M28 -31v62", None, shade(_IRON, -0.3), 8)
            return (
                crate + svg.circle(0, 0, 20, PAPER, INK, 2) + icons.drawing("search", INK, 0, 0, 28)
            )


@lru_cache(maxsize=256)
def token_sprite(token: Token, size: int, spent: bool = False) -> pygame.Surface:
    """The picture of a token, which is faded if it is `spent`."""
    image = svg.sprite(svg.circle(4, 6, 43, INK, opacity=0.4) + _drawing(token), size)
    return faded(pygame.transform.grayscale(image), 0.6) if spent else image


def draw_token(
    target: pygame.Surface,
    camera: Camera,
    token: Token,
    at: Point,
    radius: float = 0.5,
    *,
    spent: bool = False,
) -> pygame.Rect:
    size = max(round(camera.pixels(radius) * 2.35), min(20, round(camera.scale * 2)))
    return stamp(target, token_sprite(token, size, spent), camera.to_screen(at))


def clear_of(at: Point, taken: Sequence[Point]) -> Point:
    """Where to draw the token that marks a place: on it, or beside any token that lies there."""
    beside = [(at[0] + x, at[1] + y) for x, y in svg.star(8, _TOKEN_ROOM + 0.05, turn=90)]

    def room(spot: Point) -> float:
        return min([_TOKEN_ROOM, *(math.dist(spot, other) for other in taken)])

    return max([at, *beside], key=room)


def draw_line(
    target: pygame.Surface,
    camera: Camera,
    points: Sequence[Point],
    colour: Colour,
    width: int = 2,
    *,
    dashed: bool = False,
) -> None:
    """A line with a dark edge, such as a sight line. `width` is in pixels."""
    pieces, gone, dash = [], 0.0, 4.0 * width + 2
    near = camera.view.inflate(40, 40)
    for a, b in pairwise(pygame.Vector2(camera.to_screen(point)) for point in points):
        length = a.distance_to(b)
        if dashed:
            for start in range(-round(gone % (2 * dash)), math.ceil(length), round(2 * dash)):
                if start + dash > 0 and near.collidepoint(
                    first := a.move_towards(b, max(start, 0))
                ):
                    pieces.append((first, a.move_towards(b, start + dash)))
        else:
            pieces.append((a, b))
        gone += length
    for tone, across in ((shade(colour, -0.8), width + 2), (colour, width)):
        for a, b in pieces:
            pygame.draw.aaline(target, tone, a, b, across)


def draw_arrow(
    target: pygame.Surface,
    camera: Camera,
    points: Sequence[Point],
    colour: Colour,
    width: int,
    *,
    dashed: bool = False,
    short: float = 0,
) -> None:
    """A line with a head, which stops `short` inches before the last point."""
    length = path_length(points[0], points[1:]) - short
    if length > 0.05:
        line = [points[0], *cut_path(points[0], points[1:], length)]
        draw_line(target, camera, line, colour, width, dashed=dashed)
        tail, tip = (pygame.Vector2(camera.to_screen(point)) for point in line[-2:])
        if tail != tip:
            back = (tail - tip).normalize() * (3 * width + 5)
            head = [tip - back / 4, tip + back.rotate(28), tip + back.rotate(-28)]
            pygame.draw.polygon(target, colour, head)
            pygame.draw.aalines(target, shade(colour, -0.8), True, head)


def draw_outline(
    target: pygame.Surface,
    camera: Camera,
    lines: Sequence[Sequence[Point]],
    colour: Colour,
    width: int,
) -> None:
    """Draw lines with many corners, more roughly and much more quickly than `draw_line`."""
    (left, top), scale, depth = camera.origin, camera.scale, camera.depth
    for points in lines:
        line = [(left + x * scale, top + (depth - y) * scale) for x, y in points]
        pygame.draw.lines(target, shade(colour, -0.75), False, line, width + 2)
        pygame.draw.lines(target, colour, False, line, width)


def draw_ring(
    target: pygame.Surface,
    camera: Camera,
    at: Point,
    radius: float,
    colour: Colour,
    width: int = 2,
    *,
    dashed: bool = False,
) -> None:
    """A selection ring, or a reach such as an objective's. `radius` is in inches."""
    pixels, centre = camera.pixels(radius), camera.to_screen(at)
    if pixels <= 160:
        stamp(target, _ring(round(pixels), colour, width, dashed), centre)
    else:
        points = [(at[0] + x, at[1] + y) for x, y in svg.star(72, radius)]
        draw_line(target, camera, [*points, points[0]], colour, width, dashed=dashed)


@lru_cache(maxsize=128)
def _ring(radius: int, colour: Colour, width: int, dashed: bool) -> pygame.Surface:
    half = radius + width + 2
    body = svg.circle(half, half, radius, None, shade(colour, -0.8), width + 2, 0.7)
    body += svg.circle(half, half, radius, None, colour, width)
    if dashed:
        period = math.tau * max(radius, 1) / max(round(radius / (width + 1)), 4)
        body = f'<g stroke-dasharray="{period * 0.45:.2f} {period * 0.55:.2f}">{body}</g>'
    return svg.render(body, (2 * half, 2 * half))


def draw_area(
    target: pygame.Surface,
    camera: Camera,
    rings: Sequence[Sequence[Point]],
    colour: Colour,
    opacity: float = 0.22,
    *,
    stripes: int = 0,
    edged: bool = True,
) -> None:
    """Shade and outline a region, such as where a model can move. It is cached for the view.

    `rings` are its outlines and those of its holes. Stripes lean right at 1 and left at -1.
    """
    outlines = tuple(tuple((x, y) for x, y in ring) for ring in rings if len(ring) > 2)
    if outlines:
        left, top = camera.origin
        seen = camera.view.move(-left, -top)
        image, place = _area(
            outlines, camera.scale, camera.depth, tuple(seen), colour, opacity, stripes, edged
        )
        target.blit(image, place.move(left, top))


def draw_deployment(
    target: pygame.Surface, camera: Camera, points: Sequence[Point], side: int, active: bool = True
) -> None:
    """A side's deployment area, in its colour. While `active` it has stripes, leaning its way."""
    opacity, stripes = (0.2, 1 - 2 * (side == 1)) if active else (0.07, 0)
    draw_area(target, camera, [points], team_colour(side), opacity, stripes=stripes)


def zone_colour(zone: Zone) -> Colour:
    return DAMAGE_COLOURS["radiation"] if zone.radiation else BAD if zone.hazard else PAPER


@lru_cache(maxsize=12)
def _area(
    rings: tuple[tuple[Point, ...], ...],
    scale: float,
    depth: float,
    seen: tuple[int, int, int, int],
    colour: Colour,
    opacity: float,
    stripes: int,
    edged: bool,
) -> tuple[pygame.Surface, pygame.Rect]:
    outlines = [[(x * scale, (depth - y) * scale) for x, y in ring] for ring in rings]
    xs, ys = zip(*(point for ring in outlines for point in ring), strict=True)
    place = (
        pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(8, 8).clip(seen)
    )
    outlines = [[(x - place.x, y - place.y) for x, y in ring] for ring in outlines]
    image = pygame.Surface(place.size, pygame.SRCALPHA)
    shapes = [shapely.make_valid(shapely.Polygon(ring)) for ring in outlines]
    for index in sorted(range(len(shapes)), key=lambda index: -shapes[index].area):
        shape = shapes[index]
        inner = shape.point_on_surface()
        hole = sum(other.area > shape.area and other.contains(inner) for other in shapes) % 2
        pygame.draw.polygon(image, (*colour, 0 if hole else round(255 * opacity)), outlines[index])
    if stripes:
        ink = (*shade(colour, 0.35), min(round(480 * opacity), 255))
        step, rise = max(round(scale * 0.9), 8), place.h * stripes
        starts = range(
            -place.h - (place.x + place.y * stripes + place.h) % step, place.w + place.h, step
        )
        lines = shapely.MultiLineString([[(x, 0), (x - rise, place.h)] for x in starts])
        for line in shapely.get_parts(
            lines.intersection(max(shapes, key=lambda shape: shape.area))
        ):
            if line.length:
                ends = shapely.get_coordinates(line).tolist()
                pygame.draw.line(image, ink, ends[0], ends[-1], step // 4)
    for ring in outlines if edged else ():
        pygame.draw.lines(image, (*shade(colour, -0.75), 150), True, ring, 4)
        pygame.draw.lines(image, colour, True, ring, 2)
    return image, place


def token_of(thing: Marker | BaseObjective) -> Token:
    """The token that stands for a marker or an objective before the battle."""
    marker = thing if isinstance(thing, Marker) else rules_of(thing).marker()
    return TOKENS[marker.skill] if marker else "objective"
