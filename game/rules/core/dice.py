"""The dice, their icons, and what it takes for a skill roll to succeed.

Rulebook: "Rolling a skill".
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import add
from typing import NamedTuple

from msgspec import Struct

from game.content.schema.ruleset import Dice, SkillFace
from game.content.schema.words import EFFECT_DICE, ICONS, EffectDie
from game.memo import Memo


class Die(NamedTuple):
    """A die to be rolled. The answer is the index of the face, from 0 to `sides` - 1."""

    name: str
    sides: int


FLIP = Die("flip", 2)
HEADS = 1


class Icons(NamedTuple):
    """How many of each icon some dice show."""

    damage: int = 0
    accuracy: int = 0
    reduction: int = 0
    bottle: int = 0
    star: int = 0
    blast: int = 0

    @classmethod
    def from_names(cls, icons: Sequence[str]) -> "Icons":
        return cls(*map(icons.count, ICONS))

    def plus(self, other: "Icons") -> "Icons":
        return tuple.__new__(Icons, map(add, self, other))  # `_make` takes twice as long.


NO_ICONS = Icons()


@dataclass(frozen=True, eq=False)
class DiceSet:
    """A ruleset's dice. Equal dice share one object, so it is a cheap key for cached odds."""

    skill: tuple[SkillFace, ...]
    armour: tuple[int, ...]
    effect: dict[EffectDie, tuple[Icons, ...]]
    most_of_a_kind: int

    @cached_property
    def skill_die(self) -> Die:
        return Die("skill", len(self.skill))

    @cached_property
    def armour_die(self) -> Die:
        return Die("armour", len(self.armour))

    @cached_property
    def _effect_die(self) -> dict[EffectDie, Die]:
        return {name: Die(name, len(faces)) for name, faces in self.effect.items()}

    def effect_dice(self, dice: Iterable[EffectDie]) -> tuple[Die, ...]:
        return tuple(map(self._effect_die.__getitem__, dice))

    def capped(self, dice: Sequence[EffectDie]) -> tuple[EffectDie, ...]:
        """The dice that are really rolled: sorted by kind, and only so many of each."""
        if len(dice) < 2:
            return tuple(dice)
        return _capped(tuple(dice), self.most_of_a_kind)

    def shown(self, dice: Iterable[EffectDie], faces: Iterable[int], fixed: Icons) -> Icons:
        for name, face in zip(dice, faces, strict=True):
            fixed = fixed.plus(self.effect[name][face])
        return fixed


@lru_cache(maxsize=1024)
def _capped(dice: tuple[EffectDie, ...], most: int) -> tuple[EffectDie, ...]:
    return tuple([kind for kind in EFFECT_DICE for _ in range(min(dice.count(kind), most))])


_sets: Memo[DiceSet] = Memo(16)


def dice_set(dice: Dice) -> DiceSet:
    """One object for all equal dice, so that caches can go by its identity."""
    if found := _sets.get(dice.content_key()):
        return found
    effect = {name: tuple(map(Icons.from_names, faces)) for name, faces in dice.effect.items()}
    found = DiceSet(dice.skill, dice.armour, effect, dice.most_of_a_kind)
    return _sets.keep(dice.content_key(), found)


class SkillTerm(NamedTuple):
    """One part of a skill value, with where it came from."""

    source: str
    amount: int


def skill_value(terms: Iterable[SkillTerm]) -> int:
    return max(1, sum([term.amount for term in terms]))


def margin(value: int, face: int | None, accuracy: int) -> int | None:
    """How much a roll has to spare: 0 or more succeeds. An X has no margin.

    >>> margin(value=3, face=5, accuracy=2)
    0
    """
    return None if face is None else value - face + accuracy


def succeeds(spare: int | None) -> bool:
    return spare is not None and spare >= 0


class RollResult(Struct, frozen=True):
    """The result of a skill roll, which Luck may still shift."""

    value: int
    face: int | None
    """The number on the Skill die, or None for the X."""
    icons: Icons
    cp: bool = False
    luck: int = 0
    """How far Accuracy and Dodge have shifted the roll; more is better for the roller."""
    token_spent: bool = False
    """The roller has used its one Luck token on this result."""

    @property
    def margin(self) -> int | None:
        return margin(self.value, self.face, self.icons.accuracy + self.luck)

    @property
    def success(self) -> bool:
        return succeeds(self.margin)
