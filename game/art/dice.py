"""Dice showing the ruleset's own faces, `size` pixels square.

    skill_die(rules.dice.skill[i], 48)
    armour_die(rules.dice.armour[i], 48)
    effect_die("damage", rules.dice.effect["damage"][i], 48)
    effect_die("accuracy", None, 20)        # the die itself, as a card shows it

Each effect die has its own lightness and its own count of pips, so none depends on colour.
"""

import math
from collections import Counter
from functools import lru_cache

import pygame

from game.art import icons, svg
from game.art.lettering import render_line
from game.art.palette import ACCENT, INK, Colour, ink_on, shade
from game.art.picture import stamp
from game.content.schema.ruleset import Ruleset, SkillFace
from game.content.schema.words import EffectDie, Icon
from game.content.text.names import icons_text

DIE_COLOURS: dict[EffectDie, Colour] = {
    "damage": (40, 38, 42),
    "accuracy": (84, 178, 100),
    "reduction": (250, 222, 92),
    "special": (44, 98, 190),
}
_EMBLEMS: dict[EffectDie, Icon] = {
    "damage": "damage",
    "accuracy": "accuracy",
    "reduction": "reduction",
    "special": "bottle",
}
_IVORY: Colour = (242, 236, 220)
_ARMOUR: Colour = (172, 46, 40)
_PLACES: dict[int, list[tuple[float, float, float]]] = {
    1: [(0, 1, 46)],
    2: [(-15, 0, 31), (15, 0, 31)],
    3: [(0, -15, 26), (-14, 10, 26), (14, 10, 26)],
}


def _facets(
    outer: list[tuple[float, float]], sides: list[list[tuple[float, float]]], colour: Colour
) -> str:
    body = svg.polygon([(x + 2, y + 3) for x, y in outer], (0, 0, 0), (0, 0, 0), 3, 0.4)
    for side in sides:
        x, y = (sum(values) / len(side) for values in zip(*side, strict=True))
        tone = shade(colour, -0.14 - 0.3 * (x * 0.6 + y * 0.8) / math.hypot(x, y))
        body += svg.polygon(side, tone, shade(colour, -0.4), 1)
    dark = ink_on(colour) != INK and max(colour) < 80
    return body + svg.polygon(outer, None, (150, 146, 140) if dark else shade(colour, -0.75), 2.5)


def _d12(colour: Colour) -> str:
    outer, face = svg.star(10, 46), svg.star(5, 37)
    sides = [
        [face[i], outer[2 * i], outer[2 * i + 1], outer[(2 * i + 2) % 10], face[(i + 1) % 5]]
        for i in range(5)
    ]
    return _facets(outer, sides, colour) + svg.polygon(face, colour, shade(colour, 0.3), 1.5)


def _d20(colour: Colour) -> str:
    outer, face = svg.star(6, 47), svg.star(3, 38)
    sides = []
    for i in range(3):
        corner, between, after = outer[2 * i], outer[2 * i + 1], outer[(2 * i + 2) % 6]
        a, b = face[i], face[(i + 1) % 3]
        sides += [[a, corner, between], [a, between, b], [b, between, after]]
    return _facets(outer, sides, colour) + svg.polygon(face, colour, shade(colour, -0.2), 1.2)


def _numbered(body: str, text: str, size: int, ink: Colour, share: float = 0.46) -> pygame.Surface:
    image = svg.sprite(body, size)
    letters = round(size * share * min(1, 2.3 / max(len(text), 1)))
    stamp(image, render_line(text, letters, ink, "title"), (size / 2, size / 2))
    return image


@lru_cache(maxsize=256)
def skill_die(face: SkillFace | None, size: int) -> pygame.Surface:
    body = _d20(_IVORY)
    if face is None:
        return svg.sprite(body, size)
    if face.ap or face.cp:
        fill = ACCENT if face.ap else _ARMOUR
        body += svg.circle(28, 27, 19, fill, INK, 3)
        body += icons.drawing("ap" if face.ap else "cp", ink_on(fill), 28, 27, 27)
    text, ink = ("X", _ARMOUR) if face.value is None else (str(face.value), INK)
    return _numbered(body, text, size, ink, 0.42)


@lru_cache(maxsize=128)
def armour_die(value: int | None, size: int) -> pygame.Surface:
    body = _d12(_ARMOUR) + icons.drawing("armour", _IVORY, 0, 3, 58)
    return _numbered(body, "" if value is None else str(value), size, INK, 0.38)


@lru_cache(maxsize=512)
def effect_die(die: EffectDie, face: tuple[Icon, ...] | None, size: int) -> pygame.Surface:
    colour = DIE_COLOURS[die]
    body, ink = _d12(colour), ink_on(colour)
    if face is None:
        return svg.sprite(body + icons.drawing(_EMBLEMS[die], ink, 0, 1, 54), size)
    # One pip for the first kind, two for the second and so on.
    pips = list(DIE_COLOURS).index(die) + 1
    body += "".join(svg.circle((pip - (pips - 1) / 2) * 8, 37, 2.7, ink) for pip in range(pips))
    places = _PLACES.get(len(face)) or [(x, y, 20) for x, y in svg.star(len(face), 20)]
    for name, (x, y, across) in zip(face, places, strict=True):
        body += icons.drawing(name, ink, x, y, across)
    return svg.sprite(body, size)


@lru_cache(maxsize=32)
def luck_flip(works: bool | None, size: int) -> pygame.Surface:
    """A coin: the clover if the flip came up, or is yet to be made, and a cross if it did not."""
    metal: Colour = (112, 108, 102) if works is False else (232, 190, 84)
    body = svg.circle(2, 3, 45, (0, 0, 0), opacity=0.4)
    body += svg.polygon(svg.star(21, 45, 41), shade(metal, -0.25), shade(metal, -0.75), 2.5)
    body += svg.circle(0, 0, 35, metal, shade(metal, 0.4), 2)
    return svg.sprite(
        body + icons.drawing("cross" if works is False else "luck", INK, 0, 0, 54), size
    )


@lru_cache(maxsize=128)
def number_die(value: int | str, size: int) -> pygame.Surface:
    """Any other roll, such as a scatter's direction or a draw from a pool."""
    body = svg.box((-38, -37, 80, 80), 16, (0, 0, 0), opacity=0.4)
    body += svg.box((-40, -40, 80, 80), 16, shade(_IVORY, -0.3), INK, 2.5)
    return _numbered(body + svg.box((-36, -36, 68, 68), 14, _IVORY), str(value), size, INK)


def tumbling(die: pygame.Surface, progress: float, seed: int = 0) -> pygame.Surface:
    """A die on its way to rest at `progress` 1. Show another face every few frames until then."""
    if progress >= 1:
        return die
    left = 1 - progress
    bounce = 1 + 0.3 * left * abs(math.sin(progress * 9 + seed))
    return pygame.transform.rotozoom(
        die, left * left * (400 + 70 * (seed % 5)) * (-1) ** seed, bounce
    )


def face_words(face: tuple[Icon, ...]) -> str:
    counts = Counter(face).items()
    return " and ".join(icons_text({name: n}) if n > 1 else name for name, n in counts) or "blank"


def die_tip(die: EffectDie, rules: Ruleset) -> str:
    faces = Counter(face_words(face) for face in rules.dice.effect[die])
    return f"{die.capitalize()} die: " + ", ".join(f"{words} ×{n}" for words, n in faces.items())
