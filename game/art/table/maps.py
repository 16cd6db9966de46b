"""A player's own map as the ground, and the outlines of the terrain that is traced over it."""

from functools import lru_cache, partial
from random import Random

import pygame
from shapely.geometry.base import BaseGeometry

from game.art.palette import Colour, lightness
from game.art.table.brush import SHADOW, Style, fill, hatch, oriented_box, stroke
from game.content.pictures import MAP_SIDE, UnreadablePicture, edition_of, read_picture
from game.content.schema.scenario import TableSize
from game.content.schema.words import TerrainKind

_PALEST = 185
"""A paler map is dimmed to this, so that white lines and yellow sticks show on it."""


def map_of(table: TableSize) -> pygame.Surface | None:
    """The table's picture, from edge to edge. None if it has none that can be read."""
    return _map(table.picture, edition_of(table.picture))[0] if table.picture else None


def shape_of(table: TableSize) -> float | None:
    """The width of the table's picture over its height, if it has one that can be read."""
    return _map(table.picture, edition_of(table.picture))[1] if table.picture else None


@lru_cache(maxsize=6)
def _map(picture: str, edition: object) -> tuple[pygame.Surface, float] | tuple[None, None]:
    try:
        image = read_picture(picture, MAP_SIDE)
    except UnreadablePicture:
        return None, None
    shape = image.width / image.height
    # The painter stretches from the middle of one pixel to the next, which suits only small ones.
    image = image.resize((max(image.width, 512), max(image.height, 512)))
    surface = pygame.Surface(image.size, depth=32)
    surface.fill("white")
    surface.blit(pygame.image.frombytes(image.tobytes(), image.size, "RGBA"))
    red, green, blue, _ = pygame.transform.average_color(surface)
    if (pale := lightness((red, green, blue))) > _PALEST:
        surface.fill([round(255 * _PALEST / pale)] * 3, special_flags=pygame.BLEND_RGB_MULT)
    return surface, shape


def _outline(
    shape: BaseGeometry, rng: Random, colour: Colour, wash: float, hatching: float = 0
) -> str:
    """A see-through shape. Each kind has a wash or a hatching of its own, as well as a colour."""
    body = fill(shape, SHADOW, wash) + fill(shape, colour, 0.12)
    if hatching:
        frame = oriented_box(shape)
        span = frame.length + frame.width
        lines = hatch(shape, frame._replace(turn=45, length=span, width=span), hatching)
        body += stroke(lines, SHADOW, 0.07, 0.3) + stroke(lines, colour, 0.035, 0.7)
    return body + stroke(shape, SHADOW, 0.2, 0.9) + stroke(shape, colour, 0.08)


OUTLINES: dict[TerrainKind, Style] = {
    "wall": partial(_outline, colour=(240, 234, 220), wash=0.45),
    "platform": partial(_outline, colour=(240, 234, 220), wash=0),
    "barricade": partial(_outline, colour=(232, 190, 110), wash=0.25, hatching=0.22),
    "thicket": partial(_outline, colour=(150, 206, 110), wash=0, hatching=0.4),
    "rubble": partial(_outline, colour=(196, 170, 146), wash=0, hatching=0.8),
    "pit": partial(_outline, colour=(140, 170, 220), wash=0.35, hatching=0.4),
}
"""A door has none, since a map cannot show whether it is open."""
