"""Fitting the correction to the estimate's log-odds: `python -m tools.ai.correction`.

The network is too sure of a small lead, and not sure enough of a large one. Run this after
training. It plays only generated tables, and none that the ladder or the calibration uses.
"""

import json
from functools import lru_cache

import numpy as np
from scipy.optimize import minimize

from game.ai.evaluation.outlook import Outlook
from game.ai.evaluation.weights import LEARNED, weights_for
from game.lab.batches import Batch, BattleSpec, seed_for
from game.lab.experiments.series import points_for
from game.lab.workers import dedicate_process, open_pool
from tools.ai import battles
from tools.ai.calibration import Estimates
from tools.ai.train import write

_TABLES = [(number, variant) for number in range(4) for variant in sorted({*battles.VARIANTS})]
_FORCES, _GAMES = 12, 4  # on each table, and with each pair of forces


class LogOdds(Estimates):
    """A watcher that notes the network's own log-odds at each turn."""

    def estimate(self, state):
        return Outlook(state, 0, weights_for("balanced")).position.battle["logit"].item(0)


class Schedule:
    def __len__(self):
        return len(_TABLES) * _FORCES * _GAMES

    def __getitem__(self, number):
        table, forces, game = map(int, np.unravel_index(number, (len(_TABLES), _FORCES, _GAMES)))
        seed = seed_for(77, *_TABLES[table], forces, game)
        return BattleSpec(_setup(*_TABLES[table], forces), seed, ("veteran", "veteran"), LogOdds)


@lru_cache(maxsize=1)
def _setup(number, variant, forces):
    return battles.generated(f"scale {number} {variant}", variant, forces + 100 * number)


def fit(logits, scores):
    """The slope and curve under which these scores are likeliest."""

    def surprise(factors):
        corrected = logits * (factors[0] + factors[1] * abs(logits))
        return np.mean(np.logaddexp(0, corrected) - scores * corrected)

    slope, curve = minimize(surprise, [1.0, 0.0], bounds=[(0, None)] * 2).x.round(2).tolist()
    return {"slope": slope, "curve": curve}


def main():
    dedicate_process()
    with open_pool() as pool:
        results = list(Batch(Schedule(), pool))
    logits = np.concatenate([result.notes for result in results])
    scores = np.concatenate([[points_for(0, r.winner)] * len(r.notes) for r in results])
    learned = json.loads(LEARNED.read_bytes()) | {"correction": fit(logits, scores)}
    write(LEARNED, learned)
    print(learned["correction"])


if __name__ == "__main__":
    main()
