"""Every way that a roll can fall, with the ways that must come to the same thing counted once."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.schema.words import EffectDie
from game.rules.core.attack_math import AttackStats, IncomingDamage, incoming_damage
from game.rules.core.dice import DiceSet, Icons, margin, succeeds

Faces = tuple[int, ...]
_ALL = 10_000
_USUAL_RATING = 4
"""Reduction is counted at least this far, so that most defences share one cached answer."""
_ACCURACY = Icons._fields.index("accuracy")


class IconTotals(NamedTuple):
    """What a handful of effect dice can show: a column for each count of accuracy icons."""

    icons: list[Icons]
    """The other icons of each row."""
    chances: NDArray[np.float64]
    faces: NDArray[np.int16]
    """For each cell, faces that show it."""


class RollOutcome(NamedTuple):
    """The rolls of an attack that share a margin and a blow."""

    spare: int | None
    """Every hit counts as 0, and every miss as None unless it scatters."""
    incoming: IncomingDamage
    chance: float
    row: int
    """One row of the `IconTotals` that gives it."""


@lru_cache(maxsize=512)
def icon_totals(box: DiceSet, dice: tuple[EffectDie, ...], enough: Icons) -> IconTotals:
    """Icons past `enough` are not counted, which keeps a big handful cheap."""
    most = sum((np.max(box.effect[die], axis=0) for die in dice), np.zeros(len(enough), int))
    caps = np.minimum(most, enough).astype(np.int16)
    shown = np.zeros((1, len(caps)), np.int16)
    chances: NDArray[np.float64] = np.ones(1)
    faces = np.zeros((1, 0), np.int16)
    for die in dice:
        printed = box.effect[die]
        sides = Counter(map(printed.index, printed))
        numbers = np.array(list(sides), np.int16)
        added = np.array(printed, np.int16)[numbers]
        sums = np.minimum(shown[:, None] + added, caps).reshape(-1, len(caps))
        shares = np.outer(chances, list(sides.values())).ravel() / len(printed)
        cells = np.ravel_multi_index(tuple(sums.T), tuple(caps + 1))
        merged = np.bincount(cells, shares).astype(float)
        examples = np.zeros(len(merged), int)
        examples[cells] = np.arange(len(cells))
        kept = examples[merged > 0]
        shown, chances = sums[kept], merged[merged > 0]
        faces = np.column_stack([faces[kept // len(numbers)], numbers[kept % len(numbers)]])
    columns = shown[:, _ACCURACY].copy()
    shown[:, _ACCURACY] = 0
    cells = np.ravel_multi_index(tuple(shown.T), tuple(caps + 1))
    _, firsts, rows = np.unique(cells, return_index=True, return_inverse=True)
    shape = len(firsts), caps[_ACCURACY] + 1
    table = IconTotals(
        list(map(Icons._make, shown[firsts].tolist())),
        np.zeros(shape),
        np.zeros((*shape, len(dice)), np.int16),
    )
    table.chances[rows, columns], table.faces[rows, columns] = chances, faces
    return table


@lru_cache(maxsize=16)
def _enough_accuracy(box: DiceSet) -> Icons:
    """With this much, any face but the X succeeds."""
    return Icons(accuracy=max(face.value or 1 for face in box.skill) - 1)


def accuracies(box: DiceSet, dice: tuple[EffectDie, ...]) -> list[tuple[int, float, Faces]]:
    """For a roll that only succeeds or fails: each count of accuracy, its chance and its faces."""
    table = icon_totals(box, dice, _enough_accuracy(box))
    return [
        (accuracy, chance, tuple(table.faces[0, accuracy].tolist()))
        for accuracy, chance in enumerate(table.chances[0].tolist())
        if chance
    ]


def _strike_totals(box: DiceSet, strike: AttackStats, rating: int) -> IconTotals:
    enough = _enough_accuracy(box)._replace(damage=_ALL, reduction=rating)
    for price in strike.prices:
        enough = enough.plus(Icons(*[n * _ALL for n in price.cost]) if price.repeat else price.cost)
    return icon_totals(box, strike.dice, enough)


def _spare(skill: int | None, face: int | None, accuracy: int, scatters: bool) -> int | None:
    spare = 0 if skill is None else margin(skill, face, accuracy)
    return 0 if succeeds(spare) else spare if scatters else None


@lru_cache(maxsize=1024)
def _margins(
    box: DiceSet, skill: int | None, fixed: int, columns: int, scatters: bool
) -> list[tuple[int | None, NDArray[np.float64]]]:
    """The chance of each margin, for each count of accuracy on the dice."""
    found: dict[int | None, list[int]] = defaultdict(lambda: [0] * columns)
    for accuracy in range(columns):
        for face in box.skill:
            found[_spare(skill, face.value, fixed + accuracy, scatters)][accuracy] += 1
    return [(spare, np.array(counts) / len(box.skill)) for spare, counts in found.items()]


def roll_outcomes(
    box: DiceSet, strike: AttackStats, rating: int, *, scatters: bool = False
) -> Sequence[RollOutcome]:
    """How an attack's roll can fall against armour of at most this rating.

    A miss has no blow unless it `scatters`.
    """
    return _falls(box, strike, max(rating, _USUAL_RATING), scatters)


@lru_cache(maxsize=2048)
def _falls(box: DiceSet, strike: AttackStats, rating: int, scatters: bool) -> list[RollOutcome]:
    table, found = _strike_totals(box, strike, rating), []
    shown = [each.plus(strike.icons) for each in table.icons] if any(strike.icons) else table.icons
    hits = [incoming_damage(strike, icons) for icons in shown]
    misses = [incoming_damage(strike, icons, hit=False) for icons in shown] if scatters else None
    columns = table.chances.shape[1]
    for spare, shares in _margins(box, strike.skill, strike.icons.accuracy, columns, scatters):
        chances = (table.chances @ shares).tolist()
        if not (blows := hits if succeeds(spare) else misses):
            found.append(
                RollOutcome(spare, IncomingDamage(0), sum(chances), chances.index(max(chances)))
            )
            continue
        merged: dict[IncomingDamage, float] = defaultdict(float)
        rows = {}
        for row, (blow, chance) in enumerate(zip(blows, chances, strict=True)):
            if chance:
                merged[blow] += chance
                rows[blow] = row
        found += [RollOutcome(spare, blow, chance, rows[blow]) for blow, chance in merged.items()]
    return [fall for fall in found if fall.chance]


def faces_of(
    box: DiceSet, strike: AttackStats, rating: int, fall: RollOutcome, *, scatters: bool
) -> Faces:
    """Faces that give one of the `falls`: the Skill die, unless it is a critical, and the rest."""
    table = _strike_totals(box, strike, max(rating, _USUAL_RATING))
    return next(
        (*[number] * (strike.skill is not None), *table.faces[fall.row, accuracy].tolist())
        for number, face in enumerate(box.skill)
        for accuracy, chance in enumerate(table.chances[fall.row].tolist())
        if chance
        and _spare(strike.skill, face.value, strike.icons.accuracy + accuracy, scatters)
        == fall.spare
    )
