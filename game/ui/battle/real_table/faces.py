"""How each face of any die looks, what it is called, and which key types it."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase
from typing import NamedTuple

import pygame

from game.art import dice
from game.content.schema.ruleset import Dice
from game.content.schema.words import EFFECT_DICE
from game.rules.attacks.blast import DIRECTION
from game.rules.core.dice import FLIP, HEADS, Die

_NUMBER_KEYS = dict(enumerate("1234567890-=", 1))
"""The top row of the keyboard."""


class Face(NamedTuple):
    words: str
    picture: Callable[[int], pygame.Surface]
    """Draws it at a given size."""
    keys: str
    """The keys that would suit it, best first."""


def die_name(die: Die) -> str:
    if die == FLIP:
        return "Flip"
    named = die.name in ("skill", "armour", *EFFECT_DICE)
    return f"{die.name.capitalize()} die" if named else f"d{die.sides}"


def face_of(die: Die, index: int, box: Dice) -> Face:
    """One face of a die from this box."""
    if die == FLIP:
        works = index == HEADS
        return Face("yes" if works else "no", partial(dice.luck_flip, works), "y" if works else "n")
    if die.name == "skill":
        face = box.skill[index]
        number = "x" if face.value is None else _NUMBER_KEYS.get(face.value, "")
        keys = "az" if face.ap else "c" if face.cp else number
        return Face(str(face), partial(dice.skill_die, face), keys)
    for kind, sides in box.effect.items():
        if kind == die.name:
            icons = sides[index]
            plain = set(icons) <= {kind}
            keys = str(len(icons)) if plain else "".join(icons)
            return Face(dice.face_words(icons), partial(dice.effect_die, kind, icons), keys)
    if die.name == "armour":
        value, picture = box.armour[index], partial(dice.armour_die, box.armour[index])
    else:
        value = index or die.sides if die == DIRECTION else index + 1
        picture = partial(dice.number_die, value)
    return Face(str(value), picture, _NUMBER_KEYS.get(value, ""))


def choices_for(die: Die, box: Dice) -> list[tuple[int, Face, str]]:
    """Each different face of the die, with its index and a key of its own."""
    indices = [*range(1, die.sides), 0] if die == DIRECTION else range(die.sides)
    faces: dict[str, tuple[int, Face]] = {}
    for index in indices:
        face = face_of(die, index, box)
        faces.setdefault(face.words, (index, face))
    taken: list[str] = []
    for _, face in faces.values():
        taken.append(next((key for key in face.keys + ascii_lowercase if key not in taken), ""))
    return [(index, face, key) for (index, face), key in zip(faces.values(), taken, strict=True)]


def die_picture(die: Die, index: int | None, box: Dice, size: int) -> pygame.Surface:
    """The die showing a face or, with None, not yet rolled."""
    if index is not None:
        return face_of(die, index, box).picture(size)
    for kind in box.effect:
        if kind == die.name:
            return dice.effect_die(kind, None, size)
    blank = {"skill": dice.skill_die, "armour": dice.armour_die, FLIP.name: dice.luck_flip}
    if die.name in blank:
        return blank[die.name](None, size)
    return dice.number_die(f"d{die.sides}", size)
