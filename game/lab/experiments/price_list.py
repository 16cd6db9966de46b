"""A price for every card at once, from one pool of battles between random forces.

Each force is built round one card and filled up from its faction. The fit is

    log odds of winning = slope * log(caps / the other force's caps)
                          + the sum over cards of (surplus * the difference in copies / caps)

A prior holds each surplus near zero, so a card that was seldom seen stays near its printed cost.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from game.content.equipment import force_cost
from game.content.schema.cards import Cards, ForceEntry
from game.content.schema.ruleset import Ruleset
from game.lab.batches import BattleResult, BattleSpec, seed_for
from game.lab.experiments.forces import HEROIC, ForceBuilder, as_units, bought, roster_text
from game.lab.experiments.scenarios import LabScenario, scenario_for, shuffled_item
from game.lab.experiments.standing import StandingWatcher, standing_for
from game.lab.experiments.subject import PRICED, Key, Subject
from game.lab.experiments.trial import caps_advantage
from game.lab.statistics import logistic
from game.lab.statistics.logistic import Array
from game.lab.statistics.pricing import Verdict, fair_band, verdict_of

_UNIT_TURNS = 3  # A unit is featured so many times for each time that another card is.
_SLOPE = 5.0, 3.0  # a mean and a spread
_LEAST_SLOPE = 2.0
_LEAST_DISPERSION = 0.4  # of standings; a fit of many cards to few battles would show less
_DOUBT, _DOUBT_CAPS = 0.3, 2  # How far off a printed cost is thought to be: a share, plus caps.
_DRAWS = 4000


class PoolSample(NamedTuple):
    """Two forces that meet from both sides. Each pair of values has the first force's first."""

    number: int
    ground: str
    caps: tuple[int, int]
    counts: tuple[Counter[Key], Counter[Key]]
    forces: tuple[str, str]


class CardPrice(NamedTuple):
    kind: str
    id: str
    name: str
    faction: str
    cost: int
    """The printed cost. For a unit, this and the next three include what it carries."""
    fair_cost: float
    low: float
    high: float
    verdict: Verdict
    card_cost: int
    suggested: int
    """The cost to write on the card, if what it carries is repriced as suggested too."""
    games: int
    """The battles in which the two sides had different numbers of it."""


@dataclass(frozen=True, eq=False)
class BattlePool:
    """A schedule of random forces. Battles 2n and 2n + 1 are sample n, from both sides."""

    cards: Cards
    """Every installed card, since one may bring in another that nobody buys."""
    force_builders: Sequence[ForceBuilder]
    grounds: Sequence[LabScenario]
    player: str
    caps: int
    seed: int
    games: int

    def __len__(self) -> int:
        return self.games

    def __getitem__(self, number: int) -> BattleSpec:
        pool_sample, ground, forces = _pool_sample(self, number // 2)
        setup = ground.battle(self.cards, forces[:: -1 if number % 2 else 1])
        seed = seed_for(self.seed, "cards", pool_sample.number)
        return BattleSpec(setup, seed, (self.player, self.player), StandingWatcher, pool_sample)


def force_builders_for(cards: Cards, rules: Ruleset, caps: int) -> list[ForceBuilder]:
    """A builder for each card to be priced. An integral weapon is priced with its unit."""
    found = []
    for subject in _subjects(cards, rules):
        force_builder = ForceBuilder(subject, cards)
        if subject.cost <= caps and (subject.is_unit or force_builder.carriers):
            found += [force_builder] * (_UNIT_TURNS if subject.is_unit else 1)
    return found


def _subjects(cards: Cards, rules: Ruleset) -> list[Subject]:
    subjects = (
        Subject(section, name, cards, rules)
        for section in PRICED
        for name in sorted(getattr(cards, section))
    )
    return [subject for subject in subjects if not subject.is_integral]


@lru_cache(maxsize=1)
def _pool_sample(
    melee: BattlePool, number: int
) -> tuple[PoolSample, LabScenario, list[list[ForceEntry]]]:
    seed, edge, forces, caps = melee.seed, caps_advantage(number, melee.seed), [], []
    for place, lead in enumerate((edge / 2, -edge / 2)):
        force_builder = shuffled_item(melee.force_builders, 2 * number + place, seed, "featured")
        subject, rng = force_builder.subject, Random(f"{seed} {number} {place}")
        faction = rng.choice(sorted(force_builder.carriers) or [subject.card.faction or ""])
        core = as_units(force_builder.cores(faction, subject.cost, melee.caps, rng)[0])
        spare = melee.caps * (1 + lead) - force_cost(core, subject.cards, subject.rules)
        forces.append(force_builder.fill(core, faction, spare, rng))
        caps.append(force_cost(forces[-1], subject.cards, subject.rules))
    ground, (first, second) = scenario_for(melee.grounds, number, melee.games), forces
    counts = bought(first, subject.cards), bought(second, subject.cards)
    texts = roster_text(first), roster_text(second)
    return PoolSample(number, ground.key, (caps[0], caps[1]), counts, texts), ground, forces


def price_list(cards: Cards, rules: Ruleset, results: Sequence[BattleResult]) -> list[CardPrice]:
    """A fair cost for each card, scaled so that the caps fielded in all keep their total."""
    results = [result for result in results if not result.error]
    subjects: dict[Key, Subject] = {
        (subject.section, subject.id): subject for subject in _subjects(cards, rules)
    }
    keys: list[Key] = [*subjects, HEROIC]
    costs = np.array([*(each.cost for each in subjects.values()), rules.heroic.cost], float)
    meetings: list[PoolSample] = [result.label for result in results]
    counts = np.array(
        [[[side[key] for key in keys] for side in pool_sample.counts] for pool_sample in meetings],
        float,
    ).reshape(-1, 2, len(keys))
    scores = np.array([standing_for(result.number % 2, result.notes) for result in results])
    low, fair, high = np.maximum(fit_prices(meetings, counts, scores, costs), 0).round(1).tolist()
    games = (counts[:, 0] != counts[:, 1]).sum(axis=0).tolist()

    prices, fair_of = [], dict(zip(keys, fair, strict=True))
    for place, key in enumerate(keys):
        cost, ends = int(costs[place]), (low[place], high[place])
        if subject := subjects.get(key):
            card = subject.card
            heading = subject.kind, subject.id, card.name, card.faction or ""
            on_card = card.cost, max(round(fair[place]) - subject.kit_cost_at(fair_of), 0)
        else:
            heading = "upgrade", key[1], rules.heroic.name, ""
            on_card = cost, round(fair[place])
        verdict = verdict_of(subject.band if subject else fair_band(cost, once=False), *ends)
        prices.append(
            CardPrice(*heading, cost, fair[place], *ends, verdict, *on_card, games[place])
        )
    return prices


def fit_prices(meetings: Sequence[PoolSample], counts: Array, scores: Array, costs: Array) -> Array:
    """The low end, middle and high end of each card's fair cost; `counts` is battle, side, card."""
    caps = np.array([pool_sample.caps for pool_sample in meetings], float).reshape(-1, 2) + 1
    samples = np.array([pool_sample.number for pool_sample in meetings], np.intp)
    surplus = (counts[:, 0] - counts[:, 1]) / caps.mean(axis=1, keepdims=True)
    x = np.column_stack([np.log(caps[:, 0] / caps[:, 1]), surplus])
    means = np.array([_SLOPE[0], *np.zeros_like(costs)])
    slope, dispersion = _SLOPE[0], 1.0
    for _ in range(3):  # The prior is in caps, so it depends on what the fit says a cap is worth.
        spreads = np.array([_SLOPE[1], *slope * (_DOUBT * costs + _DOUBT_CAPS)])
        found = logistic.fit(x, scores, means, spreads, dispersion)
        slope = max(float(found.weights[0]), _LEAST_SLOPE)
        dispersion = max(
            logistic.dispersion_of(x @ found.weights, scores, samples), _LEAST_DISPERSION
        )

    scatter = np.linalg.cholesky(np.linalg.inv(found.curvature))
    noise = np.random.default_rng(0).standard_normal((_DRAWS // 2, len(means))) @ scatter.T
    draws = found.weights + np.vstack([noise, -noise])
    worths = draws[:, :1] * costs + draws[:, 1:]
    fielded = np.maximum(counts.sum(axis=(0, 1)), 1)
    per_cap = (worths @ fielded / max(costs @ fielded, 1))[:, None]
    # Where a draw has caps worth nothing, its prices fly apart, and so the ranges open up.
    fair = costs + (worths - per_cap * costs) / np.maximum(per_cap, 0.1)
    return np.quantile(fair, [0.025, 0.5, 0.975], axis=0)
