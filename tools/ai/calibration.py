"""Whether the estimate of the chance to win comes true: `python -m tools.ai.calibration`.

Veterans play the shipped scenarios with their own forces and with others, and generated tables.
Training saw none of them. The estimate is noted at every turn, from each side's point of view.
"""

import argparse
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np

from game.ai.evaluation.outlook import win_chance
from game.lab.batches import Batch, BattleSpec, seed_for
from game.lab.experiments.series import points_for
from game.lab.workers import dedicate_process, open_pool
from game.rules.turn.rounds import Turn
from tools.ai import battles

SEED = 2161
BINS = 10
_GAMES_A_FORCE = 4


class Estimates:
    """A watcher that notes the first side's chance at each turn."""

    def __init__(self, battle):
        self.battle, self.chances = battle, []

    def see(self, events):
        if isinstance(self.battle.decision, Turn):
            self.chances.append(self.estimate(self.battle.state))

    def estimate(self, state):
        return win_chance(state, 0)

    def notes(self):
        return self.chances


@dataclass(frozen=True)
class Unseen:
    """A schedule of so many battles on each table."""

    places: tuple[str, ...]
    games: int
    seed: int

    def __len__(self):
        return self.games * len(self.places)

    def __getitem__(self, number):
        setup = _setup(self.places[number // self.games], number // _GAMES_A_FORCE)
        return BattleSpec(setup, seed_for(self.seed, number), ("veteran", "veteran"), Estimates)


@lru_cache(maxsize=1)
def _setup(place, forces):
    if place in battles.VARIANTS:
        return battles.generated(f"calibration {place}", place, forces)
    ready = sorted(battles.library().cards.forces)
    return battles.shipped(place, *Random(forces).choices(ready, k=2))


def report(title, results):
    chances = np.concatenate([result.notes for result in results])
    scores = np.concatenate([[points_for(0, r.winner)] * len(r.notes) for r in results])
    chances, scores = np.append(chances, 1 - chances), np.append(scores, 1 - scores)
    bins = np.minimum((chances * BINS).astype(int), BINS - 1)
    rows = [(chances[bins == n].mean(), scores[bins == n].mean()) for n in range(BINS // 2, BINS)]
    worst = max(abs(said - came) for said, came in rows)
    print(
        f"{title}, {len(results)} battles: " + ", ".join(f"{a:.1%} came {b:.1%}" for a, b in rows)
    )
    error = np.mean((chances - scores) ** 2)
    print(f"  worst gap {100 * worst:.1f} points, squared error {error:.3f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=120, help="on each table")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    dedicate_process()
    with open_pool(options.jobs) as pool:
        for title, places in (("Shipped", battles.SHIPPED), ("Generated", {*battles.VARIANTS})):
            results = list(Batch(Unseen(tuple(sorted(places)), options.games, options.seed), pool))
            if failed := next((result for result in results if result.error), None):
                raise SystemExit(f"battle {failed.number} failed: {failed.error}")
            report(title, results)


if __name__ == "__main__":
    main()
