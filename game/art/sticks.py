"""The six range sticks, each with its own colour and symbol: on the table, and as bars on cards."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from game.art import svg
from game.art.camera import Camera
from game.art.lettering import render_line
from game.art.palette import INK, PAPER, STICK_COLOURS, Colour, ink_on, shade
from game.art.picture import stamp
from game.content.schema.words import Stick
from game.geometry.shapes import Point, between, cut_path, path_length

_CROSS = "M-14 -42H14V-14H42V14H14V42H-14V14H-42V-14H-14Z"
_SYMBOLS: dict[Stick, tuple[str, str]] = {
    "orange": ("ring", svg.trace(svg.star(24, 46)) + "Z" + svg.trace(svg.star(24, 24))),
    "yellow": ("triangle", "M0 -42L44 36H-44Z"),
    "red": ("square", "M-33 -33H33V33H-33Z"),
    "green": ("diamond", "M0 -48L36 0L0 48L-36 0Z"),
    "blue": ("cross", _CROSS),
    "black": ("star", svg.trace((x, y + 4) for x, y in svg.star(5, 50, 21))),
}


def stick_tip(stick: Stick, inches: float) -> str:
    return f'{stick.capitalize()} stick ({_SYMBOLS[stick][0]}): {inches:g}"'


def symbol(stick: Stick, x: float, y: float, size: float) -> str:
    """A stick's symbol as SVG, in the ink that reads on the stick."""
    shape = svg.path(_SYMBOLS[stick][1] + "Z", ink_on(STICK_COLOURS[stick]))
    return svg.group(shape, x, y, scale=size / 100)


def height_plaque(stick: Stick) -> str:
    """A pentagon that points up, for a piece's height. It is drawn from -50 to 50."""
    sign = svg.path(
        "M0 -50L42 -16V42H-42V-16Z", STICK_COLOURS[stick], _edge(STICK_COLOURS[stick]), 8
    )
    return sign + symbol(stick, 0, 7, 52)


def _edge(colour: Colour) -> Colour:
    return (170, 164, 152) if colour == STICK_COLOURS["black"] else shade(colour, -0.72)


@lru_cache(maxsize=256)
def stick_bar(stick: Stick, inches: float, size: tuple[int, int]) -> pygame.Surface:
    """The stick as a bar that fills `size`, with its symbol, inch marks and length."""
    (width, height), colour = size, STICK_COLOURS[stick]
    body = svg.box((0.5, 0.5, width - 1, height - 1), height * 0.18, colour, _edge(colour))
    body += svg.box((2, 1.5, width - 4, height * 0.2), height * 0.1, shade(colour, 0.3))
    marks = "".join(
        f"M{width * inch / inches:.1f} {height - 1}v{-height * 0.16:.1f}"
        for inch in range(1, math.ceil(inches))
    )
    body += svg.path(marks, None, ink_on(colour), max(height / 18, 0.8), 0.6)
    image = svg.render(body + symbol(stick, height * 0.58, height / 2, height * 0.68), size)
    words = render_line(f'{inches:g}"', round(height * 0.8), ink_on(colour), "bold")
    if words.width + height * 1.1 < width:
        stamp(image, words, (width - words.width / 2 - height * 0.18, height / 2))
    return image


def draw_stick(
    target: pygame.Surface, camera: Camera, points: Sequence[Point], stick: Stick | None
) -> None:
    """Lay a stick along a path in inches, start included. With no colour it is a plain ruler."""
    colour = STICK_COLOURS[stick] if stick else PAPER
    half = min(max(camera.pixels(0.2), 4.5), camera.view.h / 70 + 4)
    line = [pygame.Vector2(camera.to_screen(point)) for point in points]
    legs = [(a, b) for a, b in pairwise(line) if a.distance_to(b) > 0.01]
    if not legs:
        return
    for tone, reach in ((_edge(colour), half + 1), (colour, half - 0.5)):
        for index, (a, b) in enumerate(legs):
            side = (b - a).normalize().rotate(90) * reach
            corners = [a + side, b + side, b - side, a - side]
            pygame.draw.polygon(target, tone, corners)
            pygame.draw.aalines(target, tone, True, corners)
            if index:
                pygame.draw.aacircle(target, tone, a, reach)
    length = path_length(points[0], points[1:])
    for inch in range(1, math.ceil(length - 0.05)):
        before, at = (
            pygame.Vector2(camera.to_screen(_along(points, d))) for d in (inch - 0.02, inch)
        )
        side = (at - before).rotate(90) * (half / max(at.distance_to(before), 1e-9))
        pygame.draw.aaline(target, ink_on(colour) if stick else INK, at + side, at - side)
    if stick:
        for inch in range(0, math.ceil(length - 0.8), 2):
            at_symbol = camera.to_screen(_along(points, inch + 0.5))
            stamp(target, _symbol_sprite(stick, round(half * 1.7)), at_symbol)


def draw_range(
    target: pygame.Surface,
    camera: Camera,
    start: Point,
    towards: Point,
    sticks: Sequence[tuple[Stick, float]],
) -> None:
    """Lay sticks, each given with its length, end to end from `start`."""
    if apart := math.dist(start, towards):
        laid = 0.0
        for stick, inches in sticks:
            ends = [between(start, towards, reach / apart) for reach in (laid, laid + inches)]
            draw_stick(target, camera, ends, stick)
            laid += inches


def _along(points: Sequence[Point], inches: float) -> Point:
    return cut_path(points[0], points[1:], inches)[-1]


@lru_cache(maxsize=64)
def _symbol_sprite(stick: Stick, size: int) -> pygame.Surface:
    return svg.sprite(symbol(stick, 0, 0, 100), size)
