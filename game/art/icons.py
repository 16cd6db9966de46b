"""Icons by name, from `assets/art/icons.yaml`, which lists them all.

Every skill, damage type, use icon, card stick, effect icon, talent and gear kind has one under
its own word. An unknown name, such as a new condition's id, gets its initials.
"""

import re
from functools import cache, lru_cache

import pygame
import yaml

from game.art import svg
from game.art.lettering import write
from game.art.palette import INK, TEXT, Colour, ink_on
from game.art.picture import stamp
from game.content.folders import ASSETS


@cache
def catalogue() -> dict[str, dict[str, str]]:
    text = (ASSETS / "art" / "icons.yaml").read_bytes()
    return dict(yaml.load(text, yaml.CBaseLoader))


def tip(name: str) -> str:
    return catalogue().get(name, {}).get("tip") or re.sub("[-_]", " ", name).capitalize()


def drawing(name: str, colour: Colour, x: float, y: float, size: float) -> str:
    """The icon as SVG, centred on a point."""
    parts = catalogue()[name]
    body = svg.path(parts.get("fill", ""), colour) + svg.path(
        parts.get("line", ""), None, colour, 2.4
    )
    return svg.group(body, x - size / 2, y - size / 2, scale=size / 24)


@lru_cache(maxsize=1024)
def icon(name: str, size: int, colour: Colour = TEXT) -> pygame.Surface:
    if name in catalogue():
        return svg.sprite(drawing(name, colour, 0, 0, 100), size)
    image = pygame.Surface((max(size, 1), max(size, 1)), pygame.SRCALPHA)
    words = re.findall(r"[^\W_]+", name) or ["?"]
    initials = "".join(word[0] for word in words[:2]).upper()
    letters = round(size * (0.9 if len(initials) == 1 else 0.72))
    write(image, initials, image.get_rect(), letters, colour, face="title", align="centre")
    return image


@lru_cache(maxsize=512)
def badge(name: str, size: int, fill: Colour, ink: Colour | None = None) -> pygame.Surface:
    """The icon on a coloured disc, which reads on any ground."""
    image = svg.sprite(svg.circle(0, 0, 46, fill, INK, 8), size)
    stamp(
        image,
        icon(name, size - 2 * round(size * 0.18), ink or ink_on(fill)),
        image.get_rect().center,
    )
    return image


@lru_cache(maxsize=16)
def bottle_cap(size: int) -> pygame.Surface:
    """A blank cap, to write a price on."""
    crimp = svg.polygon(svg.star(21, 48, 42), (176, 140, 70), INK, 3)
    return svg.sprite(crimp + svg.circle(0, 0, 36, (242, 212, 130), (255, 240, 190), 2), size)
