"""The players against each other: `python -m tools.ai.ladder veteran rookie`.

Both sides have the same force, and every seed is played from both sides. The battles are each
shipped scenario with each ready force or, with `--generated`, tables that training never saw.
`scripts` as the second player stands for each of the scripted opponents in turn.
"""

import argparse
import time
from collections import defaultdict
from dataclasses import dataclass

from game.lab.batches import Batch, BattleSpec, seed_for
from game.lab.experiments.series import points_for
from game.lab.statistics.intervals import Scores
from game.lab.workers import dedicate_process, open_pool
from tools.ai import battles
from tools.ai.scripts import SCRIPTS

SEED = 2287


@dataclass(frozen=True)
class Ladder:
    """A schedule that plays so many battles in each cell: a table and a force."""

    players: tuple[str, str]
    cells: tuple[tuple[str, str], ...]
    games: int
    seed: int

    def __len__(self):
        return self.games * len(self.cells)

    def __getitem__(self, number):
        (place, force), (pair, side) = self.cells[number // self.games], divmod(number, 2)
        if place in battles.SHIPPED:
            setup = battles.shipped(place, force, force)
        else:
            variant = place.partition(":")[2]
            setup = battles.generated(f"ladder {place}", variant, force, mirrored=True)
        players = self.players[::-1] if side else self.players
        return BattleSpec(
            setup, seed_for(self.seed, place, force, pair), players, label=(place, force)
        )


def cells_of(options):
    if options.generated:
        places = [f"{number}:{variant}" for number, variant in enumerate(battles.VARIANTS)]
        return tuple((place, str(force)) for place in places for force in range(10))
    places = options.scenarios or battles.SHIPPED
    forces = options.forces or sorted(battles.library().cards.forces)
    return tuple((place, force) for place in places for force in forces)


def climb(ladder, pool, show_cells):
    """Play a ladder, and print the first player's score on each table and over all."""
    started, whole = time.perf_counter(), Scores()
    by_place, by_cell, first_side = defaultdict(Scores), defaultdict(Scores), defaultdict(Scores)
    for result in Batch(ladder, pool):
        if result.error:
            raise SystemExit(
                f"{result.label}, seed {result.seed}, {result.players}: {result.error}"
            )
        pair, side = divmod(result.number, 2)
        for scores in (whole, by_place[result.label[0]], by_cell[result.label]):
            scores.add(pair, points_for(side, result.winner))
        first_side[result.label].add(pair, points_for(0, result.winner))
    for place, scores in by_place.items():
        cells = [
            f"{force} {cell.rate().rate:.0%} ({first_side[at, force].rate().rate:.0%})"
            for (at, force), cell in by_cell.items()
            if at == place and show_cells
        ]
        print(f"  {place:18}{scores.rate().rate:6.1%}  {'  '.join(cells)}")
    rate, seconds = whole.rate(), time.perf_counter() - started
    print(
        f"{' against '.join(ladder.players)}: {rate.rate:.1%} ({rate.low:.1%} to {rate.high:.1%}) "
        f"over {rate.games} battles, in {seconds:.0f} s",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2)
    parser.add_argument("--games", type=int, default=40, help="an even number, in each cell")
    parser.add_argument("--generated", action="store_true")
    parser.add_argument("--scenarios", nargs="+")
    parser.add_argument("--forces", nargs="+")
    parser.add_argument(
        "--cells", action="store_true", help="show each, with the first side's score"
    )
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    first, second = options.players
    rivals = [f"{script.__module__}:{script.__name__}" for script in SCRIPTS]
    dedicate_process()
    with open_pool(options.jobs) as pool:
        for rival in rivals if second == "scripts" else [second]:
            climb(
                Ladder((first, rival), cells_of(options), options.games, options.seed),
                pool,
                options.cells,
            )


if __name__ == "__main__":
    main()
