"""Play one big pool of battles between random forces, with the box's cards and altered ones.

    python -m tools.lab.pool pool.pickle --games 12000

`tools.lab.fit_estimate` reads the file, even while it is being written.
"""

import argparse
import pickle
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.content.equipment import force_cost
from game.content.library import load_library
from game.content.loading.references import cards_needed
from game.content.schema.cards import Cards, Force
from game.lab.batches import Batch, BattleSpec, seed_for
from game.lab.experiments.forces import ForceBuilder, as_units
from game.lab.experiments.opponents import cards_in_play, factions_of
from game.lab.experiments.scenarios import load_scenarios
from game.lab.experiments.series import points_for
from game.lab.experiments.standing import StandingWatcher
from game.lab.experiments.subject import PRICED, Subject
from game.lab.workers import dedicate_process, open_pool
from tools.lab.altered_cards import PREFIX, with_altered_cards

CAPS = 500
_SPREAD = 0.12
_ROUND = 150  # the battles on one table, with one set of altered cards
_ALTERED_SHARE = 0.3
_TURNS = {"units": 2, "weapons": 2, "gear": 2, "leaders": 3}  # how often a card is built round


class PoolRound(NamedTuple):
    """Each battle is its two forces, and the first one's standing and score."""

    table: str
    cards: Cards
    battles: list


@dataclass(frozen=True, eq=False)
class Chain:
    """A schedule in which each force meets the one before it and the one after."""

    cards: Cards
    builders: tuple
    ground: object
    seed: int

    def __len__(self):
        return _ROUND

    def __getitem__(self, number):
        forces = _force(self, number), _force(self, number + 1)
        setup = self.ground.battle(self.cards, forces)
        players = "veteran", "veteran"
        return BattleSpec(setup, seed_for(self.seed, number), players, StandingWatcher, forces)


@lru_cache(maxsize=2)
def _force(chain, number):
    rng = Random(f"{chain.seed} {number}")
    builder = rng.choice(chain.builders[rng.random() < _ALTERED_SHARE])
    subject = builder.subject
    faction = rng.choice(sorted(builder.carriers) or [subject.card.faction])
    core = as_units(builder.cores(faction, subject.cost, CAPS, rng)[0])
    if subject.is_unit and rng.random() < 0.6:
        faction = rng.choice(factions_of(builder.usual))
    spare = CAPS * rng.uniform(1 - _SPREAD, 1 + _SPREAD)
    spare -= force_cost(core, subject.cards, subject.rules)
    return builder.fill(core, faction, spare, rng)


def chain_for(library, ground, seed):
    usual = cards_in_play(library.cards, [ground])
    bought = with_altered_cards(usual, library.rules, Random(seed))
    cards = library.cards.model_copy(
        update={key: getattr(library.cards, key) | getattr(bought, key) for key in PRICED}
    )
    builders = [], []
    for section in PRICED:
        for name in getattr(bought, section):
            subject = Subject(section, name, cards, library.rules)
            if not subject.is_integral and subject.cost < CAPS * 0.7:
                builders[name.startswith(PREFIX)].extend(
                    [ForceBuilder(subject, usual)] * _TURNS[section]
                )
    return Chain(cards, builders, ground, seed)


def read_pool(path):
    with Path(path).open("rb") as file:
        while file.peek(1):
            yield PoolRound(*pickle.load(file))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--games", type=int, default=12_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    dedicate_process()
    library, grounds = load_library(), []
    with open_pool(options.jobs) as pool, options.out.open("xb") as file:
        for number in range(options.games // _ROUND):
            seed = seed_for(options.seed, "pool", number)
            grounds = grounds or load_scenarios(library, (), seed, options.games)
            chain = chain_for(library, ground := grounds.pop(), seed)
            results = list(Batch(chain, pool))
            battles = [(r.label, r.notes, points_for(0, r.winner)) for r in results if not r.error]
            forces = [Force(name="Any", force=force) for pair, *_ in battles for force in pair]
            file.write(pickle.dumps((ground.key, cards_needed(chain.cards, *forces), battles)))
            file.flush()
            print(number, ground.key, *{each.error for each in results if each.error}, flush=True)


if __name__ == "__main__":
    main()
