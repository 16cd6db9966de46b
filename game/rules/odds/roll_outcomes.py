"""Every way that a roll can fall, with the ways that must come to the same thing counted once."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.schema.words import ICONS, EffectDie
from game.rules.core.attack_math import AttackStats, IncomingDamage, incoming_damage
from game.rules.core.dice import NO_ICONS, DiceSet, Icons, margin, succeeds
from game.rules.core.roll_changes import NO_CHANGES, RollChanges, recounted, takes_reroll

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
    """The roll's margin. Every hit counts as 0, and every miss as None unless it scatters."""
    incoming: IncomingDamage
    chance: float
    row: int
    """One row of the `IconTotals` that gives it."""


class _Ways(NamedTuple):
    """Ways that some dice can fall, a row for each."""

    counts: NDArray[np.int16]
    """Of each icon, and then of the times that each reroll has been used."""
    chances: NDArray[np.float64]
    faces: NDArray[np.int16]

    def merged(self, caps: NDArray[np.int16]) -> "_Ways":
        """With counts past the caps left out, and one row for those that are then the same."""
        counts = np.minimum(self.counts, caps)
        cells = np.ravel_multi_index(tuple(counts.T), tuple(caps + 1))
        _, kept, rows = np.unique(cells, return_index=True, return_inverse=True)
        chances = np.bincount(rows, self.chances).astype(float)
        return _Ways(counts[kept], chances, self.faces[kept])


def _with_die(box: DiceSet, ways: _Ways, die: EffectDie, changes: RollChanges) -> _Ways:
    printed = box.effect[die]
    sides = {face: n / len(printed) for face, n in Counter(map(printed.index, printed)).items()}
    # For each way so far, the chance of each last face, with no reroll and then with each reroll.
    shares = np.zeros((len(ways.chances), 1 + len(changes.rerolls), len(sides)))
    for side, (face, chance) in enumerate(sides.items()):
        stands = np.ones(len(ways.chances), bool)
        for number, reroll in enumerate(changes.rerolls):
            if takes_reroll(changes, reroll, die, printed[face]):
                again = stands & (ways.counts[:, len(ICONS) + number] < reroll.times)
                shares[again, 1 + number] += chance * np.array(list(sides.values()))
                stands &= ~again
        shares[stands, 0, side] = chance
    rows, used, last = np.nonzero(shares)
    faces = np.array(list(sides), np.int16)[last]
    spent = np.eye(shares.shape[1], dtype=np.int16)[used, 1:]
    return _Ways(
        ways.counts[rows] + np.column_stack([np.array(printed, np.int16)[faces], spent]),
        ways.chances[rows] * shares[rows, used, last],
        np.column_stack([ways.faces[rows], faces]),
    )


def _ways(
    box: DiceSet, dice: tuple[EffectDie, ...], enough: Icons, changes: RollChanges, fixed: Icons
) -> _Ways:
    most = sum((np.max(box.effect[die], axis=0) for die in dice), np.array(fixed))
    # An icon that is recounted may be needed however many there are.
    moved = [any(icon in change.kinds for change in changes.recounts) for icon in ICONS]
    uses = [each.times if each.times < len(dice) else 0 for each in changes.rerolls]
    caps = np.array([*np.where(moved, most, np.minimum(most, enough)), *uses], np.int16)
    start = np.array([[*fixed, *[0] * len(uses)]], np.int16)
    ways = _Ways(start, np.ones(1), np.zeros((1, 0), np.int16))
    for die in dice:
        ways = _with_die(box, ways, die, changes).merged(caps)
    if changes == NO_CHANGES:
        return ways.merged(caps) if any(fixed) else ways
    shown = ways.counts[:, : len(ICONS)].tolist()
    counts = np.array([recounted(Icons._make(row), changes)[0] for row in shown], np.int16)
    return ways._replace(counts=counts).merged(np.minimum(counts.max(axis=0), enough))


@lru_cache(maxsize=512)
def icon_totals(
    box: DiceSet,
    dice: tuple[EffectDie, ...],
    enough: Icons,
    changes: RollChanges = NO_CHANGES,
    fixed: Icons = NO_ICONS,
) -> IconTotals:
    """The totals that these dice can show.

    Icons past `enough` are not counted, which keeps a big handful cheap.

    The faces are those left after any rerolls, and the icons are as they finally count.
    """
    shown, chances, faces = _ways(box, dice, enough, changes, fixed)
    caps = shown.max(axis=0)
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
    """The accuracy with which any face but the X succeeds."""
    return Icons(accuracy=max(face.value or 1 for face in box.skill) - 1)


def accuracies(
    box: DiceSet, dice: tuple[EffectDie, ...], changes: RollChanges, fixed: Icons
) -> list[tuple[int, float, Faces]]:
    """For a roll that only succeeds or fails: each count of accuracy, its chance and its faces."""
    table = icon_totals(box, dice, _enough_accuracy(box), changes, fixed)
    return [
        (accuracy, chance, tuple(table.faces[0, accuracy].tolist()))
        for accuracy, chance in enumerate(table.chances[0].tolist())
        if chance
    ]


def _strike_totals(
    box: DiceSet, strike: AttackStats, rating: int, changes: RollChanges
) -> tuple[IconTotals, Icons]:
    """The totals, and the fixed icons that are still to be added to them."""
    enough = _enough_accuracy(box)._replace(damage=_ALL, reduction=rating)
    for price in strike.prices:
        enough = enough.plus(Icons(*[n * _ALL for n in price.cost]) if price.repeat else price.cost)
    if changes.recounts:
        return icon_totals(box, strike.dice, enough, changes, strike.icons), NO_ICONS
    return icon_totals(box, strike.dice, enough, changes), strike.icons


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
    box: DiceSet,
    strike: AttackStats,
    rating: int,
    changes: RollChanges = NO_CHANGES,
    *,
    scatters: bool = False,
) -> Sequence[RollOutcome]:
    """How an attack's roll can fall against armour of at most this rating.

    A miss has no blow unless it `scatters`.
    """
    return _falls(box, strike, max(rating, _USUAL_RATING), changes, scatters)


@lru_cache(maxsize=1024)
def _falls(
    box: DiceSet, strike: AttackStats, rating: int, changes: RollChanges, scatters: bool
) -> list[RollOutcome]:
    (table, fixed), found = _strike_totals(box, strike, rating, changes), []
    shown = [each.plus(fixed) for each in table.icons] if any(fixed) else table.icons
    hits = [incoming_damage(strike, icons) for icons in shown]
    misses = [incoming_damage(strike, icons, hit=False) for icons in shown] if scatters else None
    columns = table.chances.shape[1]
    for spare, shares in _margins(box, strike.skill, fixed.accuracy, columns, scatters):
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
    box: DiceSet,
    strike: AttackStats,
    rating: int,
    changes: RollChanges,
    fall: RollOutcome,
    *,
    scatters: bool,
) -> Faces:
    """Faces that give one of the `falls`: the Skill die, unless it is a critical, and the rest."""
    table, fixed = _strike_totals(box, strike, max(rating, _USUAL_RATING), changes)
    return next(
        (*[number] * (strike.skill is not None), *table.faces[fall.row, accuracy].tolist())
        for number, face in enumerate(box.skill)
        for accuracy, chance in enumerate(table.chances[fall.row].tolist())
        if chance
        and _spare(strike.skill, face.value, fixed.accuracy + accuracy, scatters) == fall.spare
    )
