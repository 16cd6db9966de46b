"""Fit the estimate's formula to a pool of battles, and price the box's cards from the same pool.

    python -m tools.lab.fit_estimate pool.pickle --write

The formula is fitted so that the ratio of two forces' worths explains their battle's standing. Each
card's own price then starts from the formula's, and moves as far as its battles ask.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.optimize import least_squares
from scipy.sparse import csr_array
from scipy.special import expit

from game.content.factions import faction_of
from game.content.library import load_library
from game.content.schema.cards import ForceEntry
from game.lab.estimate import estimated_cost
from game.lab.estimate.features import features_of
from game.lab.estimate.formula import WEIGHTS_FILE, fitted, worth_of
from game.lab.experiments.forces import HEROIC, bought
from game.lab.experiments.opponents import cards_in_play
from game.lab.experiments.scenarios import shipped_scenarios
from game.lab.experiments.subject import PRICED, Subject
from tools.lab.altered_cards import PREFIX
from tools.lab.pool import read_pool

_NOISE = 0.28  # of one battle's standing
_WEIGHT_DOUBT, _POWER_DOUBT = 0.8, 0.4  # in the logarithm
_RULE_DOUBT, _TABLE_DOUBT = 0.04, 0.5
_CARD_DOUBT = {"units": (0.08, 2), "leaders": (0.2, 6), "upgrades": (0.2, 0)}  # a share, and caps
_KIT_DOUBT = 0.2, 2


class Pool:
    """The battles as arrays. Forces 2n and 2n + 1 meet in battle n."""

    def __init__(self, paths, library):
        rounds = [each for path in paths for each in read_pool(path)]
        tables, factions = sorted({each.table for each in rounds}), sorted(library.cards.factions)
        self.forces = [(r.cards, force) for r in rounds for pair, *_ in r.battles for force in pair]
        self.standings = np.array([battle[1] for each in rounds for battle in each.battles])
        self.scores = np.array([battle[2] for each in rounds for battle in each.battles])
        self.tables = np.array([tables.index(r.table) for r in rounds for _ in r.battles])
        self.factions = factions
        self.ruled = np.array(
            [
                [faction_of(force, cards) == name for name in factions]
                for cards, force in self.forces
            ]
        )
        rows, counts = {}, Counter()
        for number, (cards, force) in enumerate(self.forces):
            for entry in force:
                features = features_of(entry.model_copy(update={"count": 1}), cards, library.rules)
                counts[number, rows.setdefault(features, len(rows))] += entry.count
        self.features = np.array(list(rows), float)
        self.models = csr_array((list(counts.values()), np.array(list(counts)).T))
        self.extra_doubts = [2, *[_RULE_DOUBT] * len(factions), *[_TABLE_DOUBT] * len(tables)]

    def misfit(self, worths, extras, targets):
        """`extras` are the slope less 6, each faction rule's share, and each table's lean."""
        slope, rules, leans = np.split(extras, [1, 1 + len(self.factions)])
        logs = np.log(np.maximum(worths, 1)) + self.ruled @ rules
        odds = (6 + slope) * (logs[::2] - logs[1::2]) + leans[self.tables]
        return np.concatenate([(targets - expit(odds)) / _NOISE, extras / self.extra_doubts])


def fit_formula(pool, units, library):
    """The weights, scaled so that the box's units keep their total cost."""
    names, start = zip(*fitted().weights.items(), strict=True)
    doubts = [_POWER_DOUBT if name.endswith("power") else _WEIGHT_DOUBT for name in names]
    box = [features_of(ForceEntry(unit=each.id), each.cards, library.rules) for each in units]
    total = sum(each.cost for each in units)

    def weights_at(x):
        return dict(zip(names, start * np.exp(x[: len(names)]), strict=True))

    def misfit(x):
        weights = weights_at(x)
        worths = pool.models @ worth_of(pool.features, weights)
        level = 1000 * np.log(worth_of(box, weights).sum() / total)
        battles = pool.misfit(worths, x[len(names) :], pool.standings)
        return np.concatenate([battles, x[: len(names)] / doubts, [level]])

    found = least_squares(misfit, np.zeros(len(names) + len(pool.extra_doubts)), max_nfev=25)
    return {name: float(f"{weight:.3g}") for name, weight in weights_at(found.x).items()}


def fit_prices(pool, subjects, library, targets):
    """By card: the formula's price, the battles' price, and its standard error."""
    keys = [*(each.key for each in subjects), HEROIC]
    guesses = np.array([*map(estimated_cost, subjects), library.rules.heroic.cost])
    shares, caps = np.array([_CARD_DOUBT.get(section, _KIT_DOUBT) for section, _ in keys]).T
    counts, altered, known = np.zeros((len(pool.forces), len(keys))), [], {}
    for number, (cards, force) in enumerate(pool.forces):
        held = bought(force, cards)
        counts[number] = [held.pop(key, 0) for key in keys]
        for section, name in held:
            if (id(cards), name) not in known:
                known[id(cards), name] = _other_price(section, name, cards, library)
        altered.append(sum(count * known[id(cards), name] for (_, name), count in held.items()))
    is_unit, counts = np.array([key[0] == "units" for key in keys]), csr_array(counts)

    def misfit(x):
        prices = guesses + x[: len(keys)] * (shares * guesses + caps)
        level = 1000 * np.log(prices[is_unit].sum() / guesses[is_unit].sum())
        battles = pool.misfit(counts @ prices + altered, x[len(keys) :], targets)
        return np.concatenate([battles, x[: len(keys)], [level]])

    found = least_squares(misfit, np.zeros(len(keys) + len(pool.extra_doubts)), max_nfev=8)
    doubts, errors = shares * guesses + caps, np.diag(np.linalg.inv(found.jac.T @ found.jac))
    prices = guesses + found.x[: len(keys)] * doubts
    rows = zip(guesses, prices, np.sqrt(errors[: len(keys)]) * doubts, strict=True)
    return dict(zip(keys, rows, strict=True)), found.x[len(keys) :]


def _other_price(section, name, cards, library):
    if not name.startswith(PREFIX):
        return getattr(library.cards, section)[name].cost
    known = {key: getattr(library.cards, key) | getattr(cards, key) for key in PRICED}
    return estimated_cost(
        Subject(section, name, library.cards.model_copy(update=known), library.rules)
    )


def box_subjects(library):
    cards = cards_in_play(library.cards, shipped_scenarios(library)[:1])
    subjects = (
        Subject(section, name, library.cards, library.rules)
        for section in PRICED
        for name in getattr(cards, section)
    )
    return [subject for subject in subjects if not subject.is_integral]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pools", type=Path, nargs="+")
    parser.add_argument("--write", action="store_true", help="save the formula's weights")
    options, library = parser.parse_args(), load_library()
    pool, subjects = Pool(options.pools, library), box_subjects(library)
    weights = fit_formula(pool, [each for each in subjects if each.is_unit], library)
    fitted().weights.update(weights)
    print(f"{len(pool.standings):,} battles: {weights}")
    if options.write:
        WEIGHTS_FILE.write_text(json.dumps(fitted().model_dump(), indent=1) + "\n", "utf-8")
    printed = {each.key: each.cost for each in subjects} | {HEROIC: library.rules.heroic.cost}
    prices, _ = fit_prices(pool, subjects, library, pool.standings)
    print(f"{'card':24} printed formula battles")
    for key, (guess, price, error) in prices.items():
        print(f"{key[1]:24} {printed[key]:7} {guess:7.1f} {price:7.1f} ± {2 * error:.1f}")


if __name__ == "__main__":
    main()
