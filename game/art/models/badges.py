"""What is shown beside a model: a plate with its mark, its health pips and its badges."""

import zlib
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.art import icons, svg
from game.art.lettering import render_line, write
from game.art.palette import (
    DAMAGE_COLOURS,
    PAPER,
    WELL,
    Colour,
    ink_on,
    shade,
    team_colour,
)
from game.art.picture import Hotspot, Picture, plate, stamp
from game.content.text.phrases import counters_text

_OTHER_BADGES: list[Colour] = [(170, 52, 48), (132, 76, 160), (48, 116, 132), (150, 84, 44)]
_MOST_PIPS = 12
_STEEL, _WORN = (110, 190, 255), (44, 60, 78)


class ModelStatus(NamedTuple):
    """What the pips and badges round a model show."""

    health: int
    damage: int = 0
    """Ordinary damage, apart from `radiation`."""
    radiation: int = 0
    conditions: tuple[str, ...] = ()
    ready: bool = False
    used: bool = False
    prepared: bool = False
    heroic: bool = False
    leader: bool = False
    carrying: bool = False
    durability: int = 0
    """The full durability of its power armour."""
    durability_lost: int = 0
    spare_markers: int = 0
    """Reaction markers beyond the first."""
    counters: tuple[tuple[str, int], ...] = ()
    mark: str = ""
    """Its initials and any number."""

    @property
    def pips(self) -> int:
        return self.health + self.durability

    @property
    def badges(self) -> list[str]:
        """Icon names, for `badge`."""
        flags = self.ready, self.used, self.prepared, self.leader, self.heroic, self.carrying
        names = "ready", "used", "prepare", "leader", "heroic", "flag"
        return [name for name, on in zip(names, flags, strict=True) if on] + list(self.conditions)


def badge(name: str, size: int) -> pygame.Surface:
    """The badge for a mark, or for any condition's id."""
    spare = _OTHER_BADGES[zlib.crc32(name.encode()) % len(_OTHER_BADGES)]
    fill = pygame.Color(icons.catalogue().get(name, {}).get("badge", spare))
    return icons.badge(name, size, (fill.r, fill.g, fill.b))


@lru_cache(maxsize=256)
def counter_badge(name: str, count: int, size: int) -> pygame.Surface:
    """A number on a square, in a colour that goes by the counter's name."""
    fill = _OTHER_BADGES[zlib.crc32(name.encode()) % len(_OTHER_BADGES)]
    square = svg.box((-48, -48, 96, 96), 20, WELL) + svg.box((-40, -40, 80, 80), 14, fill)
    image = svg.sprite(square, size).copy()
    letters = round(size * (0.8 if count < 10 else 0.55))
    write(image, str(count), image.get_rect(), letters, PAPER, face="bold", align="centre")
    return image


@lru_cache(maxsize=512)
def health_bar(marks: ModelStatus, size: tuple[int, int]) -> pygame.Surface:
    """A pip for each point: pale if it is left, dark if lost, and half green if irradiated.

    Power armour's durability follows, in blue pips with a point.
    """
    (width, height), (health, damage, radiation) = size, marks[:3]
    health, rim = max(health, 1), max(round(height / 6), 1)
    left = max(health - damage - radiation, 0)
    colour: Colour = PAPER if left * 3 > health else (255, 120, 96)
    body = svg.box((0, 0, width, height), rim * 1.5, WELL)
    pips = health + marks.durability
    step = (width - rim) / pips
    gap = rim if pips <= _MOST_PIPS or step > 4 * rim else 0
    for pip in range(pips):
        x, right = round(rim + pip * step), round(rim + (pip + 1) * step) - gap
        if pip >= health:
            shield = [(x, rim), (right, rim), (right, height / 2), ((x + right) / 2, height - rim)]
            fill = _STEEL if pip < pips - marks.durability_lost else _WORN
            body += svg.polygon([*shield, (x, height / 2)], fill)
            continue
        pip_box = x, rim, right - x, height - 2 * rim
        body += svg.box(pip_box, 0, colour if pip < left else (74, 46, 42))
        if pip >= max(health - radiation, left):
            body += svg.box(
                (x, height / 2, right - x, height / 2 - rim), 0, DAMAGE_COLOURS["radiation"]
            )
    return svg.render(body, size)


@lru_cache(maxsize=256)
def mark_chip(mark: str, side: int | None, used: bool, height: int) -> pygame.Surface:
    """A model's mark on its side's colour, or in that colour on black once it has acted."""
    colour = team_colour(side)
    fill, ink = (WELL, shade(colour, 0.3)) if used else (colour, ink_on(colour))
    words = render_line(mark, round(height * 0.86), ink, "bold")
    size = max(words.width + height // 3, height), height
    image = plate(size, fill, colour if used else WELL, height // 4).copy()
    stamp(image, words, (size[0] / 2, height / 2))
    return image


@lru_cache(maxsize=256)
def status_plate(marks: ModelStatus, side: int | None, height: int) -> Picture:
    """The mark, the pips and the badges in a row, with their tooltips."""
    pips = round(height * 0.6)
    width = min(marks.pips, _MOST_PIPS) * max(round(pips * 0.56), 4) + max(round(pips / 6), 1)
    left = max(marks.health - marks.damage - marks.radiation, 0)
    armour = (
        f", power armour {max(marks.durability - marks.durability_lost, 0)} of {marks.durability}"
    )
    parts = [
        (mark_chip(marks.mark, side, marks.used, height), ""),
        (
            health_bar(marks, (width, pips)),
            f"Health {left} of {marks.health}" + armour * bool(marks.durability),
        ),
    ]
    parts += [
        (badge(name, height), "Prepared: it may react" if name == "prepare" else icons.tip(name))
        for name in marks.badges
        for _ in range(1 + marks.spare_markers * (name == "prepare"))
    ]
    parts += [(counter_badge(*each, height), counters_text(*each)) for each in marks.counters]
    image = pygame.Surface((sum(part.width for part, _ in parts), height), pygame.SRCALPHA)
    spots, x = [], 0
    for part, words in parts:
        place = image.blit(part, part.get_rect(midleft=(x, height // 2)))
        spots += [Hotspot(place, words)] * bool(words)
        x = place.right
    return Picture(image, spots)
