"""A surface with tooltips, and the small surface helpers that all the art shares."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
import pygame.typing

from game.art import svg
from game.art.palette import Colour


class Hotspot(NamedTuple):
    rect: pygame.Rect
    tip: str


class Picture(NamedTuple):
    """`Ui.image` shows one, tooltips included. Hotspots are relative to the surface."""

    surface: pygame.Surface
    hotspots: Sequence[Hotspot] = ()


def stamp(
    target: pygame.Surface, image: pygame.Surface, centre: pygame.typing.Point
) -> pygame.Rect:
    """Blit by the centre."""
    rect = image.get_rect(center=(round(centre[0]), round(centre[1])))
    target.blit(image, rect)
    return rect


def faded(image: pygame.Surface, opacity: float) -> pygame.Surface:
    copy = image.copy()
    copy.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


@lru_cache(maxsize=512)
def plate(
    size: tuple[int, int], fill: Colour | None, edge: Colour | None, corner: int, width: int = 1
) -> pygame.Surface:
    """A rounded rectangle. Only its corners are rasterised, so a big one is cheap."""
    across, down = max(size[0], 1), max(size[1], 1)
    corner = min(corner, across // 2, down // 2)
    image = pygame.Surface((across, down), pygame.SRCALPHA)
    if fill:
        image.fill(fill)
    if edge:
        pygame.draw.rect(image, edge, image.get_rect(), width)
    if corner:
        inset = width / 2 if edge else 0
        disc = svg.circle(corner, corner, corner - inset, fill, edge, width)
        curve = svg.render(disc, (2 * corner, 2 * corner))
        for x, from_x in ((0, 0), (across - corner, corner)):
            for y, from_y in ((0, 0), (down - corner, corner)):
                image.fill((0, 0, 0, 0), (x, y, corner, corner))
                image.blit(curve, (x, y), (from_x, from_y, corner, corner))
    return image
