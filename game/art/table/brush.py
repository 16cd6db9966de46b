"""What terrain is painted with: shapely shapes as SVG, in inches with y running down.

The lamp is above the north-west, so lit edges face up and left.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.art import svg
from game.art.palette import Colour, shade
from game.geometry.shapes import Point, between

SHADOW: Colour = (26, 16, 14)

Style = Callable[[BaseGeometry, Random], str]
"""Paints a shape."""


class Prop(NamedTuple):
    """SVG in inches, with x east and y south of the table's south-west corner."""

    layer: float
    """Litter is below 0, what the ground puts round buildings at 0, and terrain above."""
    bounds: svg.View
    """Its extent, as west, north, east and south."""
    body: str


class OrientedBox(NamedTuple):
    """The smallest rectangle round a shape. Its own x runs along its length, from its middle."""

    x: float
    y: float
    turn: float
    length: float
    width: float

    def place(self, body: str) -> str:
        return svg.group(body, self.x, self.y, self.turn)

    def point(self, along: float, across: float) -> Point:
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        return self.x + along * cos - across * sin, self.y + along * sin + across * cos


def oriented_box(shape: BaseGeometry) -> OrientedBox:
    a, b, c = shapely.get_coordinates(shapely.oriented_envelope(shape))[:3].tolist()
    start, end = (a, b) if math.dist(a, b) >= math.dist(b, c) else (b, c)
    turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    width, length = sorted((math.dist(a, b), math.dist(b, c)))
    return OrientedBox((a[0] + c[0]) / 2, (a[1] + c[1]) / 2, turn, length, width)


def around(shape: BaseGeometry, margin: float, reach: float = 0) -> svg.View:
    """The shape's bounds with a margin, and room for a shadow of this reach."""
    west, north, east, south = shape.bounds
    return west - margin, north - margin, east + margin + reach, south + margin + reach


def rng_for(shape: BaseGeometry) -> Random:
    """Seeded by size and place, so that a piece looks the same in every battle."""
    return Random(f"{shape.area:.1f} {shape.centroid.x:.0f} {shape.centroid.y:.0f}")


def thickness(shape: BaseGeometry) -> float:
    """About how wide it is, even if it bends."""
    half = shape.length / 2
    return (half - math.sqrt(max(half * half - 4 * shape.area, 0))) / 2


def outline(shape: BaseGeometry) -> str:
    """Path data for any polygons and lines."""
    data = []
    for part in shapely.get_parts(shape):
        if isinstance(part, shapely.Polygon) and not part.is_empty:
            rings = shapely.get_rings(part)
            data += [svg.trace(shapely.get_coordinates(ring).tolist()) + "Z" for ring in rings]
        elif part.length:
            data.append(svg.trace(shapely.get_coordinates(part).tolist()))
    return "".join(data)


def fill(shape: BaseGeometry, colour: svg.Paint, opacity: float = 1) -> str:
    return svg.path(outline(shape), colour, opacity=opacity)


def stroke(shape: BaseGeometry, colour: Colour, width: float, opacity: float = 1) -> str:
    return svg.path(outline(shape), None, colour, width, opacity)


def inset(shape: BaseGeometry, by: float) -> BaseGeometry:
    return shape.buffer(-by, join_style="mitre")


def rim(shape: BaseGeometry, by: float) -> BaseGeometry:
    """The sliver inside the edges that face the lamp or, if `by` is negative, away from it."""
    return shape.difference(affinity.translate(shape, by * 0.8, by))


def relief(shape: BaseGeometry, colour: Colour, bevel: float = 0.09) -> str:
    """Lit and shaded edges and a dark outline, to go over a solid's top."""
    return (
        fill(rim(shape, bevel), shade(colour, 0.55), 0.8)
        + fill(rim(shape, -bevel * 1.3), shade(colour, -0.6), 0.7)
        + stroke(shape, shade(colour, -0.82), 0.055)
    )


def shadow(shape: BaseGeometry, reach: float) -> str:
    dx, dy = reach * 0.7, reach
    swept = [shape]
    for ring in shapely.get_rings(shapely.get_parts(shape.simplify(0.03))):
        for a, b in pairwise(shapely.get_coordinates(ring).tolist()):
            corners = [a, b, (b[0] + dx, b[1] + dy), (a[0] + dx, a[1] + dy)]
            swept.append(shapely.MultiPoint(corners).convex_hull)
    cast = shapely.union_all(swept)
    soft = min(0.05 + reach * 0.1, 0.14)
    layers = ((2 * soft, 0.08), (soft, 0.11), (0.0, 0.16), (-soft, 0.14))
    return "".join(fill(cast.buffer(by, quad_segs=3), SHADOW, opacity) for by, opacity in layers)


def scatter(shape: BaseGeometry, spacing: float, rng: Random, most: int = 400) -> list[Point]:
    """Points spread loosely over the shape."""
    if shape.is_empty:
        return []
    west, north, east, south = shape.bounds
    spacing = max(spacing, math.sqrt(shape.area / most), (east - west + south - north) / 120)
    points = [
        (west + (i + rng.random()) * spacing, north + (j + rng.random()) * spacing)
        for i in range(math.ceil((east - west) / spacing))
        for j in range(math.ceil((south - north) / spacing))
    ]
    inside = shapely.contains_xy(shape, points).tolist() if points else []
    kept = [point for point, keep in zip(points, inside, strict=True) if keep]
    rng.shuffle(kept)
    return kept


def lump(
    at: Point, radius: float, rng: Random, corners: int = 6, rough: float = 0.3
) -> list[Point]:
    """An irregular polygon."""
    start = rng.uniform(0, math.tau)
    points = []
    for corner in range(corners):
        angle = start + math.tau * (corner + rng.uniform(-0.25, 0.25)) / corners
        reach = radius * rng.uniform(1 - rough, 1 + rough)
        points.append((at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle)))
    return points


def lumps(outlines: Iterable[list[Point]], dx: float = 0, dy: float = 0) -> str:
    """Path data for many small polygons, since one path is far cheaper than many."""
    return "".join(svg.trace((x + dx, y + dy) for x, y in points) + "Z" for points in outlines)


def stones(points: list[Point], size: float, colours: list[Colour], rng: Random) -> str:
    body = ""
    for index, colour in enumerate(colours):
        heap = [
            lump(at, size * rng.uniform(0.45, 1.2), rng, rng.randint(4, 6))
            for at in points[index :: len(colours)]
        ]
        body += svg.path(lumps(heap, size * 0.25, size * 0.35), SHADOW, opacity=0.5)
        body += svg.path(lumps(heap, -size * 0.1, -size * 0.13), shade(colour, 0.4))
        body += svg.path(lumps(heap), colour)
    return body


def stains(shape: BaseGeometry, colour: Colour, size: float, rng: Random, opacity: float) -> str:
    """Blotches of rust, damp or dirt that stay on the shape."""
    spots = scatter(shape, size * 3.2, rng, 24)
    blots = [shapely.Polygon(lump(at, size * rng.uniform(0.4, 1.4), rng, 11, 0.4)) for at in spots]
    whole = shapely.union_all(blots)
    return "".join(
        fill(whole.buffer(by, quad_segs=2).intersection(shape), colour, opacity / 2)
        for by in (size * 0.18, -size * 0.12)
    )


def hatch(
    shape: BaseGeometry, frame: OrientedBox, spacing: float, lengthwise: bool = False
) -> BaseGeometry:
    """Evenly spaced lines across the shape's frame, or along it, cut to the shape."""
    span = frame.width if lengthwise else frame.length
    count = min(max(round(span / spacing), 1), 200)
    lines = []
    for step in range(1, count):
        at = span * (step / count - 0.5)
        ends = [(end, at) if lengthwise else (at, end) for end in (-frame.length, frame.length)]
        lines.append([frame.point(*end) for end in ends])
    return shapely.MultiLineString(lines).intersection(shape)


def crack(at: Point, length: float, rng: Random) -> list[Point]:
    heading, points = rng.uniform(0, math.tau), [at]
    for _ in range(6):
        heading += rng.uniform(-0.9, 0.9)
        x, y = points[-1]
        points.append((x + math.cos(heading) * length / 6, y + math.sin(heading) * length / 6))
    return points


def points_along(shape: BaseGeometry, spacing: float) -> Iterator[tuple[Point, float, float]]:
    """Places along a strip, straight or bent, or all over a slab: the point, heading and step."""
    frame, wide = oriented_box(shape), thickness(shape)
    if shape.area > 0.8 * frame.length * frame.width:
        rows, count = max(round(frame.width / 0.6), 1), max(round(frame.length / spacing), 1)
        for row in range(min(rows, 12)):
            for step in range(min(count, 80)):
                along = frame.length * ((step + 0.5) / min(count, 80) - 0.5)
                across = frame.width * ((row + 0.5) / min(rows, 12) - 0.5)
                yield frame.point(along, across), frame.turn, frame.length / min(count, 80)
        return
    taken: list[Point] = []
    for ring in shapely.get_rings(shapely.get_parts(inset(shape, min(wide * 0.42, 0.3)))):
        for a, b in pairwise(shapely.get_coordinates(ring).tolist()):
            count = round(math.dist(a, b) / spacing)
            heading = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
            for step in range(count):
                at = between(a, b, (step + 0.5) / count)
                if all(math.dist(at, other) > spacing * 0.6 for other in taken):
                    taken.append(at)
                    yield at, heading, math.dist(a, b) / count
