"""The engine's odds for each kind of attacker against each kind of target, in one array."""

from typing import NamedTuple

import numpy as np

from game.ai.analysis.arsenal import Answers, answers
from game.ai.analysis.cards import CardAnalysis, icon_effect_worths, sparring
from game.ai.analysis.records import DAMAGES, DIGITS, PAGE
from game.content.schema.abilities.provisos import ActionKind
from game.memo import Memo
from game.rules.abilities.enemy_tests import attack_test
from game.rules.attacks.aim import damage_source_of
from game.rules.attacks.hits import cover_of
from game.rules.core.attack_math import AttackExtras, AttackStats, Defence
from game.rules.core.battlefield import Battlefield
from game.rules.core.dice import DiceSet
from game.rules.core.situation import Attack
from game.rules.core.state import Model, State
from game.rules.odds import attack_odds, success_chance
from game.rules.odds.victims import defence_against

_MOST_PAGES = 4000
_MOST_KEPT = 8000

Row = tuple[AttackStats, AttackExtras, Defence, tuple[float, ...], float]
"""An attack, what it meets, the worth of each effect that its icons can buy, and the chance that
the attacker passes any test that the target sets."""


class PairMemory(NamedTuple):
    """What two models have done lately, as far as an `if` can ask."""

    same_target: tuple[bool, bool]
    actions: tuple[tuple[tuple[ActionKind, ...], ActionKind | None], ...]

    @classmethod
    def of(cls, one: Model, other: Model) -> "PairMemory":
        actions = tuple((each.spent_actions, each.last_action) for each in (one, other))
        return cls((one.last_target == other.id, other.last_target == one.id), actions)

    def give_to(self, sparring: State, attacker: int) -> None:
        """The first model of the sparring state stands for this one of the two."""
        sparring.models[0].last_target = 1 if self.same_target[attacker] else None
        for model, number in zip(sparring.models, (attacker, 1 - attacker), strict=True):
            model.spent_actions, model.last_action = self.actions[number]


class OddsBook:
    """Pages of `PAGE`, found by their content, so that battles with other forces share them."""

    def __init__(self, dice: DiceSet) -> None:
        self.dice = dice
        self.pages = np.zeros(256, PAGE)
        self._numbers: dict[tuple[int, ...], int] = {}
        """Of each page, by the numbers of its rows."""
        self._row_numbers: dict[Row, int] = {}
        self._rows: list[tuple[np.ndarray, float, int, bool]] = []
        self._by_cards: Memo[tuple[int, int]] = Memo(_MOST_KEPT)
        self._by_kinds: Memo[int] = Memo(_MOST_KEPT)
        self._defences: Memo[Defence] = Memo(_MOST_KEPT)

    @property
    def is_full(self) -> bool:
        return len(self._numbers) > _MOST_PAGES

    def pages_between(
        self,
        field: Battlefield,
        one: CardAnalysis,
        other: CardAnalysis,
        memory: PairMemory | None = None,
    ) -> tuple[int, int]:
        """The numbers of the pages for the first attacking the second, and the reverse."""
        key = one.serial, other.serial, memory
        return self._by_cards.get(key) or self._by_cards.keep(
            key,
            (self._page(field, one, other, memory, 0), self._page(field, other, one, memory, 1)),
        )

    def _page(
        self,
        field: Battlefield,
        attacker: CardAnalysis,
        target: CardAnalysis,
        memory: PairMemory | None,
        place: int,
    ) -> int:
        """`place` is the attacker's in the memory. Page 0 is blank."""
        arsenal, state = attacker.arsenal, None
        asked: Answers = ()
        evades, guards = asked, asked
        if memory or arsenal.questions or target.questions:
            state = sparring(field, attacker.profile, target.profile)
            if memory:
                memory.give_to(state, place)
            asked, (evades, guards) = answers(state, 0, arsenal.questions), target.as_target(state)
        aim = target.evasion, asked, evades
        # A test that the target sets depends on more of the attacker than its arsenal.
        tested = attacker.serial if target.sets_tests else None
        key = arsenal.serial, attacker.effect_worths, aim, target.protection, guards, tested
        if (number := self._by_kinds.get(key)) is None:
            state = state or sparring(field, attacker.profile, target.profile)
            attacks = arsenal.attacks_on(state, aim)
            rows = self._rows_for(
                state, attacker, attacks, (target.protection, guards), target.sets_tests
            )
            number = self._by_kinds.keep(key, self._numbers.get(rows) or self._add(rows))
        return number

    def _rows_for(
        self,
        state: State,
        attacker: CardAnalysis,
        attacks: list[Attack],
        guard: tuple[str, Answers],
        sets_tests: bool,
    ) -> tuple[int, ...]:
        rows, rules, target = [], state.battlefield.rules.content_key(), state.models[1]
        for attack in attacks:
            situation, stats = attack.situation, attack.stats
            key = guard, rules, situation, stats.type, cover_of(state, attack, target)
            if (defence := self._defences.get(key)) is None:
                defence = self._defences.keep(key, defence_against(state, attack, target))
            if situation.other_types:
                stats = stats._replace(type=damage_source_of(state, attack, 1).type)
            worths = attacker.effect_worths[attack.slot]
            if attack.added_effects:
                worths = icon_effect_worths(state.battlefield, attack.added_effects) + worths
            test = attack_test(state, attack) if sets_tests else None
            dares = round(success_chance(state, test), DIGITS) if test else 1.0
            row = stats, attack.extras, defence, worths, dares
            if (number := self._row_numbers.get(row)) is None:
                self._rows.append(self._odds(*row))
                number = self._row_numbers[row] = len(self._rows) - 1
            rows.append(number)
        return tuple(rows)

    def _add(self, rows: tuple[int, ...]) -> int:
        number = self._numbers[rows] = len(self._numbers) + 1
        if number == len(self.pages):
            self.pages = np.concatenate([self.pages, np.zeros(number, PAGE)])
        written = [self._rows[row] for row in rows]
        names = "odds", "extra", "most", "radiation"
        for name, part in zip(names, zip(*written, strict=True), strict=False):
            self.pages[name][number, : len(rows)] = part
        return number

    def _odds(
        self,
        stats: AttackStats,
        extras: AttackExtras,
        defence: Defence,
        worths: tuple[float, ...],
        dares: float,
    ) -> tuple[np.ndarray, float, int, bool]:
        odds, chances = (
            attack_odds(self.dice, stats, defence, extras),
            np.zeros(DAMAGES, np.float32),
        )
        most = min(len(odds.damage), DAMAGES) - 1
        chances[: most + 1] = *odds.damage[:most], odds.at_least(most)
        extra = sum([chance * worth for chance, worth in zip(odds.effects, worths, strict=False)])
        chances *= dares
        chances[0] += 1 - dares
        return chances, extra * dares, most, stats.type == "radiation"


_books: Memo[OddsBook] = Memo(1)


def book_for(dice: DiceSet) -> OddsBook:
    """The book that battles with these dice share. A full one is left to those that have it."""
    book = _books.get(dice)
    return book if book and not book.is_full else _books.keep(dice, OddsBook(dice))
