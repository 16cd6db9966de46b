"""Users' own pictures, as surfaces."""

from functools import lru_cache

import pygame

from game.content.pictures import UnreadablePicture, edition_of, read_picture

_SIDE = 1200
"""Enough for the whole of a card at 300 dots an inch."""


def own_picture(picture: str | None) -> pygame.Surface | None:
    """A card's `picture` as it is now, or None if it has none that can be read."""
    return _read(picture, edition_of(picture)) if picture else None


@lru_cache(maxsize=16)
def _read(picture: str, edition: object) -> pygame.Surface | None:
    try:
        image = read_picture(picture, _SIDE)
    except UnreadablePicture:
        return None
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA").convert_alpha()


def is_cut_out(image: pygame.Surface) -> bool:
    """Whether enough of it is clear for it to be a figure with no background."""
    return bool((pygame.surfarray.array_alpha(image) < 128).mean() > 0.02)


def within(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """All of the picture, as large as fits."""
    width, height = image.get_rect().fit((0, 0), size).size
    return pygame.transform.smoothscale(image, (max(width, 1), max(height, 1)))


def covering(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """As much of the picture as fills this size. It keeps more of the top, where faces are."""
    kept = pygame.Rect((0, 0), size).fit(image.get_rect())
    kept.update(kept.x, kept.y // 3, max(kept.w, 1), max(kept.h, 1))
    return pygame.transform.smoothscale(image.subsurface(kept.clamp(image.get_rect())), size)


def masked(image: pygame.Surface, mask: pygame.Surface) -> pygame.Surface:
    """A copy that is clear wherever a white `mask` is."""
    copy = image.convert_alpha()
    copy.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return copy
