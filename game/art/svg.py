"""Small SVG builders, and the one call that turns them into antialiased pixels."""

import io
import math
from collections.abc import Iterable

import pygame

from game.art.palette import Colour, shade
from game.geometry.shapes import Point

Paint = Colour | str | None
View = tuple[float, float, float, float]
CENTRED: View = (-50, -50, 100, 100)


def paint(colour: Paint) -> str:
    if isinstance(colour, tuple):
        return "#{:02x}{:02x}{:02x}".format(*colour)
    return colour or "none"


def _style(fill: Paint, stroke: Paint, width: float, opacity: float) -> str:
    outline = f' stroke="{paint(stroke)}" stroke-width="{width:.3f}"' if stroke else ""
    return f'fill="{paint(fill)}"{outline} opacity="{opacity:.3f}"'


def path(d: str, fill: Paint, stroke: Paint = None, width: float = 1, opacity: float = 1) -> str:
    return f'<path d="{d}" {_style(fill, stroke, width, opacity)}/>'


def trace(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points)


def polygon(
    points: Iterable[Point], fill: Paint, stroke: Paint = None, width: float = 1, opacity: float = 1
) -> str:
    return path(trace(points) + "Z", fill, stroke, width, opacity)


def line(points: Iterable[Point], stroke: Paint, width: float, opacity: float = 1) -> str:
    return path(trace(points), None, stroke, width, opacity)


def ellipse(
    x: float,
    y: float,
    rx: float,
    ry: float,
    fill: Paint,
    stroke: Paint = None,
    width: float = 1,
    opacity: float = 1,
) -> str:
    place = f'cx="{x:.3f}" cy="{y:.3f}" rx="{rx:.3f}" ry="{ry:.3f}"'
    return f"<ellipse {place} {_style(fill, stroke, width, opacity)}/>"


def circle(
    x: float,
    y: float,
    radius: float,
    fill: Paint,
    stroke: Paint = None,
    width: float = 1,
    opacity: float = 1,
) -> str:
    return ellipse(x, y, radius, radius, fill, stroke, width, opacity)


def box(
    area: View,
    corner: float,
    fill: Paint,
    stroke: Paint = None,
    width: float = 1,
    opacity: float = 1,
) -> str:
    place = 'x="{:.3f}" y="{:.3f}" width="{:.3f}" height="{:.3f}"'.format(*area)
    return f'<rect {place} rx="{corner:.3f}" {_style(fill, stroke, width, opacity)}/>'


def group(body: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> str:
    """`body` scaled, turned clockwise by degrees, then moved."""
    moves = f"translate({x:.3f} {y:.3f}) rotate({turn:.1f}) scale({scale:.4f})"
    return f'<g transform="{moves}">{body}</g>'


def star(corners: int, outer: float, inner: float | None = None, turn: float = -90) -> list[Point]:
    """A regular polygon about the origin or, with an inner radius, a star."""
    radii = [outer] * corners if inner is None else [outer, inner] * corners
    angles = (math.radians(turn) + math.tau * i / len(radii) for i in range(len(radii)))
    return [(r * math.cos(a), r * math.sin(a)) for r, a in zip(radii, angles, strict=True)]


def _stops(stops: Iterable[tuple[float, Colour, float]]) -> str:
    return "".join(
        f'<stop offset="{at}" stop-color="{paint(colour)}" stop-opacity="{opacity:.3f}"/>'
        for at, colour, opacity in stops
    )


def radial(name: str, x: float, y: float, r: float, *stops: tuple[float, Colour, float]) -> str:
    """Defines `url(#name)`. A stop is an offset, a colour and an opacity."""
    place = f'gradientUnits="userSpaceOnUse" cx="{x:.3f}" cy="{y:.3f}" r="{r:.3f}"'
    return f'<radialGradient id="{name}" {place}>{_stops(stops)}</radialGradient>'


def linear(name: str, start: Point, end: Point, *stops: tuple[float, Colour, float]) -> str:
    place = 'x1="{:.3f}" y1="{:.3f}" x2="{:.3f}" y2="{:.3f}"'.format(*start, *end)
    place += ' gradientUnits="userSpaceOnUse"'
    return f'<linearGradient id="{name}" {place}>{_stops(stops)}</linearGradient>'


def dome(x: float, y: float, rx: float, ry: float, colour: Colour, edge: float = 1.6) -> str:
    """A rounded lump, shaded and highlighted as a painter would."""
    return (
        ellipse(x, y, rx, ry, shade(colour, -0.3), shade(colour, -0.8), edge)
        + ellipse(x - rx * 0.08, y - ry * 0.1, rx * 0.8, ry * 0.78, colour)
        + ellipse(x - rx * 0.22, y - ry * 0.28, rx * 0.42, ry * 0.36, shade(colour, 0.3))
    )


def render(body: str, size: tuple[int, int], view: View | None = None) -> pygame.Surface:
    """Rasterise the part of `body` in `view`, which is the pixels themselves if left out."""
    width, height = max(size[0], 1), max(size[1], 1)
    x, y, across, down = view or (0, 0, width, height)
    fit = f"scale({width / across:.6f} {height / down:.6f}) translate({-x:.4f} {-y:.4f})"
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="{fit}" stroke-linejoin="round" stroke-linecap="round" fill-rule="evenodd">'
        f"{body}</g></svg>"
    )
    return pygame.image.load(io.BytesIO(document.encode()), "art.svg").convert_alpha()


def sprite(body: str, size: int) -> pygame.Surface:
    """A square picture of art drawn from -50 to 50."""
    return render(body, (size, size), CENTRED)
