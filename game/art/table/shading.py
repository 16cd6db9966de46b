"""Tints over parts of the table, from masks on a grid, and the key that explains them."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

import numpy as np
import pygame

from game.art.camera import Camera
from game.art.lettering import render_line
from game.art.palette import LINE, MUTED, PAPER, TEXT, WELL, Colour, mix
from game.art.picture import plate

_DETAIL = 4
"""Pixels to a cell, in the picture that is stretched over the table."""


class Tint(NamedTuple):
    """One kind of shading, and what it means. With no opacity it is only an outline."""

    words: str
    colour: Colour
    opacity: float


def tinted(masks: Sequence[np.ndarray], tints: Sequence[Tint]) -> pygame.Surface:
    """A picture of up to four masks with their corners rounded, each over those before it."""
    down, across = masks[0].shape
    cells = np.zeros((down + 2, across + 2, 4), np.uint16)
    cells[..., : len(masks)] = np.pad(np.stack(masks, axis=2), ((1, 1), (1, 1), (0, 0)), "edge")
    cells = cells[:-2] + 4 * cells[1:-1] + cells[2:]
    cells = (cells[:, :-2] + 4 * cells[:, 1:-1] + cells[:, 2:]) * 7
    size = across * _DETAIL, down * _DETAIL
    coarse = pygame.image.frombuffer(cells.astype(np.uint8).tobytes(), (across, down), "RGBA")
    fine = np.frombuffer(pygame.transform.smoothscale(coarse, size).get_buffer().raw, np.uint8)
    bands = np.zeros(size[::-1], np.uint8)
    for index in range(len(masks)):
        inside = (fine[index::4] > 126).reshape(bands.shape)
        np.maximum(bands, inside * np.uint8(index + 1), out=bands)
    lowest = bands.copy()
    for here, there in ((np.s_[1:], np.s_[:-1]), (np.s_[:-1], np.s_[1:])):
        np.minimum(lowest[here], bands[there], out=lowest[here])
        np.minimum(lowest[:, here], bands[:, there], out=lowest[:, here])
    # Clear ground has the first tint's colour, so that stretching leaves no dark fringe.
    colours = [(*tints[0].colour[::-1], 0)] * 2
    for _, colour, opacity in tints:
        colours += [(*colour[::-1], round(255 * each)) for each in (opacity, min(opacity + 0.4, 1))]
    pixels = np.array(colours, np.uint8).view(np.uint32).take(2 * bands + (lowest < bands))
    return pygame.image.frombytes(pixels.tobytes(), size, "BGRA")


def draw_shading(
    target: pygame.Surface, camera: Camera, picture: pygame.Surface, *, smooth: bool
) -> None:
    """Stretch a picture over the table. It is much quicker if it need not be `smooth`."""
    left, top = camera.origin
    across = camera.pixels(camera.width) / picture.width
    down = camera.pixels(camera.depth) / picture.height
    seen = camera.view.move(-left, -top)
    x, y = floor(seen.x / across), floor(seen.y / down)
    part = pygame.Rect(x, y, ceil(seen.right / across) - x, ceil(seen.bottom / down) - y)
    if part := part.clip(picture.get_rect()):
        size = round(part.w * across), round(part.h * down)
        image = _stretched(picture, tuple(part), size, smooth)
        target.blit(image, (left + round(part.x * across), top + round(part.y * down)))


@lru_cache(maxsize=3)
def _stretched(
    picture: pygame.Surface, part: tuple[int, int, int, int], size: tuple[int, int], smooth: bool
) -> pygame.Surface:
    stretch = pygame.transform.smoothscale if smooth else pygame.transform.scale
    return stretch(picture.subsurface(part), size)


@lru_cache(maxsize=16)
def key_picture(title: str, tints: tuple[Tint, ...], size: int) -> pygame.Surface:
    """A title, and then a swatch and a few words for each tint, in one line."""
    heading = render_line(title, size, TEXT, "bold")
    labels = [render_line(tint.words, size, MUTED) for tint in tints]
    width = heading.width + size + sum(label.width + 2 * size for label in labels)
    image = plate((width, round(size * 1.6)), WELL, LINE, size // 2).copy()
    middle = image.height // 2
    x = image.blit(heading, heading.get_rect(midleft=(size // 2, middle))).right
    for (_, colour, opacity), label in zip(tints, labels, strict=True):
        swatch = pygame.Rect(x + size * 0.8, middle - size * 0.45, size * 0.9, size * 0.9)
        if opacity:
            image.fill(mix(PAPER, colour, min(opacity * 1.5, 1)), swatch)
        pygame.draw.rect(image, colour, swatch, max(size // 8, 1))
        x = image.blit(label, label.get_rect(midleft=(x + 2 * size, middle))).right
    return image
