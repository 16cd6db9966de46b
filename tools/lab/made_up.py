"""Playtests of made-up battles, whose true answer is known.

`python -m tools.lab.made_up` says how often the range holds it, with the stopping rule on.
"""

import argparse
from random import Random
from statistics import fmean
from typing import NamedTuple

from scipy.special import expit

from game.lab.experiments.trial import caps_advantage
from game.lab.statistics.pricing import PricedResult
from game.lab.statistics.search import KIT_GOAL, ONCE_CAPS, UNIT_GOAL, Goal, PriceSearch, stages

_TABLES, _CAPS = 11, 500


class World(NamedTuple):
    """Unlike the fit's: odds that are linear in caps, uneven armies and tables, and draws."""

    worths: tuple[float, ...]
    start: float = 1.0
    """The first trial price, as a share of the worth."""
    printed: float = 1.0
    goal: Goal = UNIT_GOAL
    most_copies: int = 6
    games: int | None = None
    slope: float = 7.0
    handicap: float | None = None
    """The log odds of the card's allies, if they differ from its opponents."""
    wins_only: bool = False


WORLDS = {
    "a unit": World((55,)),
    "a unit at half its worth": World((55,), 0.7, 0.5),
    "a unit at double its worth": World((55,), 1.4, 2),
    "a monster": World((220,), 0.5, 0.2),
    "a weapon": World((12,), 0.6, goal=KIT_GOAL),
    "a Leader": World((20,), 0.5, goal=Goal(ONCE_CAPS, 0.12), most_copies=1),
    "better allies": World((55,), handicap=0.7, goal=Goal(2, 0.12)),
    "three cards": World((40, 70, 110), 1.2),
    "wins alone": World((55,), wins_only=True, goal=Goal(2, 0.12)),
    "20 battles": World((55,), games=20),
}


def pretend(world, seed):
    """The finished search of one playtest."""
    rng, cards = Random(f"{world} {seed}"), len(world.worths)
    search = PriceSearch([round(w * world.start) for w in world.worths], [world.goal] * cards, 1000)
    leanings = [rng.gauss(0, 0.4) for _ in range(_TABLES)]
    for stage in stages([search], _TABLES if world.games is None else 1, world.games):
        for sample in (number // 2 for number in stage.numbers[::2]):
            turn, place = divmod(sample, len(stage.cards))
            card, is_printed = stage.cards[place], turn % 5 == 0
            worth = world.worths[card]
            paid = round(worth * world.printed) if is_printed else search.prices[card]
            edge, size = 0 if is_printed else caps_advantage(turn, seed), max(_CAPS, 1.5 * paid)
            count = min(max(int(size / 3 / max(paid, 1) + rng.random()), 1), world.most_copies)
            armies = rng.gauss(0, 0.8) + rng.choice((-1, 1)) * leanings[stage.table]
            for battle in (0, 1):
                has = count * (world.handicap is None or not battle)
                rest, against = size * (1 + edge / 2) - has * paid, size * (1 - edge / 2)
                odds = world.slope * (rest + has * worth - against) / size + rng.gauss(0, 0.3)
                odds += armies * (1 - 2 * battle) if world.handicap is None else armies
                copies = tuple(has * (n == card) for n in range(cards))
                score = _score(odds + (world.handicap or 0), world, rng)
                caps = copies, (0,) * cards, round(rest), round(against)
                handicap = None if world.handicap is None else card
                search.add(PricedResult(sample, *caps, score, handicap), {card: paid})
    return search


def _score(odds, world, rng):
    if world.wins_only:
        return 0.5 if rng.random() < 0.03 else float(rng.random() < expit(odds))
    return float(expit(1.3 * odds + rng.gauss(0, 1.5))) + rng.gauss(0, 0.05)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=300)
    runs = parser.parse_args().runs
    for name, world in WORLDS.items():
        searches = [pretend(world, 10_000 + seed) for seed in range(runs)]
        held = fmean(
            found.low <= worth <= found.high
            for search in searches
            for found, worth in zip(search.fit.estimates, world.worths, strict=True)
        )
        games = fmean(sum(search.games) for search in searches)
        print(f"{name}: held {held:.1%} of {runs} runs, of {games:.0f} battles", flush=True)


if __name__ == "__main__":
    main()
