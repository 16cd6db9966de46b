"""The damage spread of an attack, as bars."""

from functools import lru_cache

import pygame

from game.art.icons import icon
from game.art.lettering import write
from game.art.palette import ACCENT, BAD, FAINT, LINE, MUTED, TEXT
from game.art.picture import Hotspot, Picture, plate, stamp
from game.rules.odds import Risk


def percent(chance: float) -> str:
    """A chance as a percentage, never rounded to certain or impossible when it is not."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def conditions_text(risk: Risk) -> str:
    return ", ".join(f"{each.name} {percent(each.chance)}" for each in risk.conditions)


@lru_cache(maxsize=64)
def damage_chart(survived: tuple[float, ...], kill: float, size: tuple[int, int]) -> Picture:
    """A bar for each amount of damage and one for a kill.

    `survived[n]` is the chance of living through exactly n damage.
    """
    image, (width, height) = pygame.Surface(size, pygame.SRCALPHA), size
    letters = max(min(round(height * 0.17), width // 20), 8)
    most = max((n for n, chance in enumerate(survived) if chance), default=0)
    last = min(most, max(width // (letters * 2) - 1 - bool(kill), 1))
    bars = [*survived[:last], sum(survived[last:]), *[kill] * bool(kill)]
    row, step = round(letters * 1.3), min(width / len(bars), letters * 4.5)
    floor, spots = height - row - 1, []
    for damage, chance in enumerate(bars):
        column = pygame.Rect((width - step * len(bars)) / 2 + damage * step, 0, step, height)
        kills = damage > last
        tall = max(round((floor - row) * chance / (max(bars) or 1)), int(chance > 0))
        bar = pygame.Rect(column.x + step * 0.12, floor - tall, step * 0.76, tall)
        if tall:
            image.blit(plate(bar.size, BAD if kills else ACCENT if damage else FAINT, None, 2), bar)
        over = pygame.Rect(column.x, bar.top - row, column.w, row)
        write(image, percent(chance), over, letters, TEXT, align="centre")
        name = f"{damage}+" if damage == last < most else str(damage)
        under = pygame.Rect(column.x, floor + 1, column.w, row)
        if kills:
            stamp(image, icon("skull", letters, BAD), under.center)
        else:
            write(image, name, under, letters, MUTED, face="bold", align="centre")
        words = "A kill" if kills else f"{name} damage"
        spots.append(Hotspot(column, f"{words}: {percent(chance)}"))
    image.fill(LINE, (0, floor, width, 1))
    return Picture(image, spots)
