"""The engine's odds for each kind of attacker against each kind of target, in one array."""

from collections.abc import Hashable
from functools import lru_cache

import numpy as np

from game.ai.analysis.cards import Card, modes_of, sparring
from game.ai.analysis.records import DAMAGES, PAGE
from game.ai.evaluation.word_worth import effects_worth
from game.rules.core.attack_math import AttackStats, Defence
from game.rules.core.battlefield import Battlefield
from game.rules.core.dice import DiceSet
from game.rules.core.profile import Profile
from game.rules.core.situation import Attack
from game.rules.odds import attack_odds
from game.rules.odds.victims import defence_against

_AGAINST_AIM = "enemy_skill", "cover"
_AGAINST_DAMAGE = "armour", "damage_taken"
_MOST_PAGES = 8000

Row = tuple[AttackStats, Defence, tuple[float, ...]]
"""An attack, what it meets, and the worth of each effect that its icons can buy."""


class OddsBook:
    """Pages of `PAGE`, found by their content, so that battles with other forces share them."""

    def __init__(self, dice: DiceSet) -> None:
        self.dice = dice
        self.pages = np.zeros(256, PAGE)
        self._numbers: dict[tuple[Row, ...], int] = {}

    @property
    def is_full(self) -> bool:
        return len(self._numbers) > _MOST_PAGES

    def page(self, rows: tuple[Row, ...]) -> int:
        """The number of the page with these rows. Page 0 is blank."""
        if (number := self._numbers.get(rows)) is None:
            number = self._numbers[rows] = len(self._numbers) + 1
            if number == len(self.pages):
                self.pages = np.concatenate([self.pages, np.zeros(number, PAGE)])
            if rows:
                page = self.pages[number]
                parts = zip(*[_odds_row(self.dice, *row) for row in rows], strict=True)
                for name, part in zip(("odds", "extra", "most", "radiation"), parts, strict=True):
                    page[name][: len(rows)] = part
        return number


_books: dict[DiceSet, OddsBook] = {}


def book_for(dice: DiceSet) -> OddsBook:
    """The book that new battles with these dice share. A full one is left to its users."""
    if dice not in _books or _books[dice].is_full:
        _books.clear()
        _books[dice] = OddsBook(dice)
    return _books[dice]


@lru_cache(maxsize=8192)
def _odds_row(
    dice: DiceSet, strike: AttackStats, defence: Defence, worths: tuple[float, ...]
) -> tuple[np.ndarray, float, int, bool]:
    odds, chances = attack_odds(dice, strike, defence), np.zeros(DAMAGES, np.float32)
    most = min(len(odds.damage), DAMAGES) - 1
    chances[: most + 1] = *odds.damage[:most], odds.at_least(most)
    extra = sum([chance * worth for chance, worth in zip(odds.effects, worths, strict=False)])
    return chances, extra, most, strike.type == "radiation"


class Matchups:
    """Finds the page for one battlefield's attackers and targets."""

    def __init__(self, field: Battlefield) -> None:
        self.field, self.book = field, book_for(field.dice)
        self._kinds: dict[Profile, tuple[Hashable, Hashable, bool]] = {}
        self._attacks: dict[Hashable, list[tuple[Attack, tuple[float, ...]]]] = {}
        self._defences: dict[Hashable, Defence] = {}

    def page(self, attacker: Card, target: Card) -> int:
        if (page := attacker.pages.get(target)) is None:
            page = attacker.pages[target] = self._work_out(attacker, target.profile)
        return page

    def _work_out(self, attacker: Card, target: Profile) -> int:
        evasion, protection, _ = self._kind(target)
        if self._kind(attacker.profile)[2]:
            evasion = evasion, target.loadout.unit, target.conditions
        if (page := attacker.pages.get((evasion, protection))) is not None:
            return page
        state, rows = sparring(self.field, attacker.profile, target), []
        if (attacker, evasion) not in self._attacks:
            modes = modes_of(state) if evasion else []
            same = not modes or len(modes) <= max(attacker.kept, default=0)
            self._attacks[attacker, evasion] = [
                (attack, self._worths(attacker.profile, attack.slot))
                for mode in (attacker.modes if same else [modes[n] for n in attacker.kept])
                for attack in mode.attacks
            ]
        guarded = any(word in target.passives for word in _AGAINST_DAMAGE)
        for attack, worths in self._attacks[attacker, evasion]:
            key = protection, attack.situation, attack.stats.type, guarded and attacker
            if (defence := self._defences.get(key)) is None:
                defence = self._defences[key] = defence_against(state, attack, state.models[1])
            rows.append((attack.stats, defence, worths))
        page = attacker.pages[evasion, protection] = self.book.page(tuple(rows))
        return page

    def _worths(self, profile: Profile, slot: int) -> tuple[float, ...]:
        lines = profile.weapons[slot].effects if slot >= 0 else ()
        return tuple([round(-effects_worth(self.field.cards, line.do), 6) for line in lines])

    def _kind(self, profile: Profile) -> tuple[Hashable, Hashable, bool]:
        """What about a profile changes the aim at it and the damage to it, and whether its own
        attacks depend on who the target is."""
        if profile not in self._kinds:
            evasion, protection = _words(profile, _AGAINST_AIM), _words(profile, _AGAINST_DAMAGE)
            provisos = [each.proviso for found in profile.passives.values() for each in found]
            picky = any(each.other or each.any_of or each.unless for each in provisos if each)
            armour = [(each.rating, each.strong, each.immune) for each in profile.armour.values()]
            self._kinds[profile] = evasion, (*armour, protection), picky
        return self._kinds[profile]


def _words(profile: Profile, words: tuple[str, ...]) -> tuple[Hashable, ...]:
    """The profile's modifiers of these words, in a form that can be compared."""
    found = [(word, each) for word in words for each in profile.passives.get(word, ())]
    bearer = profile.loadout.unit, profile.conditions
    return tuple(
        [(w, m.name, repr(m.value), m.proviso and (id(m.proviso), bearer)) for w, m in found]
    )
