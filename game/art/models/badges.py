"""What is shown round a model: health pips under it, and badges over it.

Draw every model first and the marks after, so that no figure hides another's marks.
"""

import math
import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.art import icons, svg
from game.art.lettering import write
from game.art.models.figures import team_emblem
from game.art.palette import DAMAGE_COLOURS, PAPER, WELL, Colour
from game.art.picture import Hotspot, stamp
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


def draw_status(
    target: pygame.Surface,
    marks: ModelStatus,
    side: int | None,
    centre: Sequence[float],
    radius: float,
) -> list[Hotspot]:
    """Draw the pips and badges. Returns where they went, in pixels, with their tooltips."""
    x, y = centre[0], centre[1]
    height = round(min(max(radius * 0.3, 6), 14))
    pip = max(round(height * 0.75), 4)
    size = min(marks.pips, _MOST_PIPS) * pip + max(round(height / 6), 1), height
    bar = health_bar(marks, size)
    place = stamp(target, bar, (x + height * 0.7, y + radius + height * 0.65))
    stamp(
        target, team_emblem(side, round(height * 1.6)), (place.left - height * 0.7, place.centery)
    )
    left = max(marks.health - marks.damage - marks.radiation, 0)
    armour = (
        f", power armour {max(marks.durability - marks.durability_lost, 0)} of {marks.durability}"
    )
    spots = [Hotspot(place, f"Health {left} of {marks.health}" + armour * bool(marks.durability))]
    across = round(min(max(radius * 0.7, 13), 30))
    orbit = radius + across * 0.3
    shown = [
        (badge(name, across), "Prepared: it may react" if name == "prepare" else icons.tip(name))
        for name in marks.badges
        for _ in range(1 + marks.spare_markers * (name == "prepare"))
    ]
    shown += [(counter_badge(*each, across), counters_text(*each)) for each in marks.counters]
    for index, (image, words) in enumerate(shown):
        angle = math.radians(35) + index * min(across * 0.92 / orbit, 3.4 / len(shown))
        at = x + orbit * math.cos(angle), y - orbit * math.sin(angle)
        spots.append(Hotspot(stamp(target, image, at), words))
    return spots
