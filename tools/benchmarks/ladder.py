"""The players against each other: `python -m tools.benchmarks.ladder [veteran,rookie ...]`.

Every seed is played from both sides, and both sides have the same force. The seeds are fixed here,
and no table is one that the weights were tuned on.
"""

import argparse
import time
from dataclasses import dataclass
from functools import lru_cache

from game.content.generator import MISSIONS
from game.lab.batches import Batch, BattleSpec, seed_for
from game.lab.experiments.series import Series, points_for
from game.lab.statistics.intervals import Scores
from game.lab.workers import dedicate_process, open_pool
from tests.support.setups import crossroads
from tools.generated_battles import generated

SEED = 2077
RUNGS = {"veteran,random": 400, "veteran,rookie": 400, "warlord:60,veteran": 300}
TABLES = 10
PAIRS_A_FORCE = 2


@dataclass(frozen=True)
class Generated:
    """A schedule that goes through the tables, with new forces and missions on each."""

    players: tuple[str, str]
    games: int

    def __len__(self):
        return self.games

    def __getitem__(self, number):
        pair, swapped = divmod(number, 2)
        setup = mirrored(number * TABLES // self.games, pair // PAIRS_A_FORCE)
        return BattleSpec(setup, seed_for(SEED, pair), self.players[:: -1 if swapped else 1])


@lru_cache(maxsize=2)
def mirrored(table, forces):
    return generated(table, forces, MISSIONS[forces % len(MISSIONS)], mirrored=True)


def score(schedule, pool):
    scores = Scores()
    for result in Batch(schedule, pool):
        if result.error:
            raise SystemExit(f"battle {result.number} failed: {result.error}")
        pair, side = divmod(result.number, 2)
        scores.add(pair, points_for(side, result.winner))
    return scores.rate()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rungs", nargs="*", default=RUNGS, metavar="A,B")
    parser.add_argument("--games", type=int)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--only", choices=("crossroads", "generated"))
    options = parser.parse_args()
    dedicate_process()
    with open_pool(options.jobs) as pool:
        for rung in options.rungs:
            players, games = tuple(rung.split(",")), options.games or RUNGS.get(rung, 300)
            for where, schedule in (
                ("crossroads", Series(crossroads(), players, games, SEED, swap=True)),
                ("generated", Generated(players, games)),
            ):
                if options.only not in (None, where):
                    continue
                started = time.perf_counter()
                rate = score(schedule, pool)
                print(
                    f"{rung:22}{where:12}{games} battles: {rate.rate:.1%} "
                    f"({rate.low:.1%} to {rate.high:.1%}), {time.perf_counter() - started:.0f} s",
                    flush=True,
                )


if __name__ == "__main__":
    main()
