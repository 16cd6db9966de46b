"""The design of a playtest: who meets whom, where, and at what price.

A sample is two battles with one seed and the same two armies. One army has the card in the first
and the other in the second, so each battle is the other's control. Where the two armies must
differ, the first has the card and then does without. A sample's kind is one of:

- `printed`: the card at its printed cost, against equal caps. These give the win rate.
- `priced`: the card at its trial price, with a random difference in caps.

With several cards on trial, a priced sample tries a second one too if there is room.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random
from typing import Literal, NamedTuple

from game.content.checks.forces import force_faults
from game.content.schema.cards import Cards
from game.lab.batches import BattleSpec, seed_for
from game.lab.experiments.card_watcher import Place, Slot, TrialWatcher
from game.lab.experiments.forces import SHARE, roster_text
from game.lab.experiments.lineups import Core, Lineup, PriceTags, field_army
from game.lab.experiments.opponents import Entrant
from game.lab.experiments.scenarios import LabScenario, shuffled_item
from game.lab.experiments.subject import Subject
from game.lab.statistics.pricing import PricedResult

Kind = Literal["printed", "priced"]

SPREAD = 0.2
"""The greatest difference in caps between two forces, as a share of either."""

_PRINTED_EVERY = 5  # samples
_LARGEST_FORCE = 3  # times the usual caps
_MOST_FOR_CORES = 0.8  # of a force's caps, with two cards in it


class Army(NamedTuple):
    """One side of one battle."""

    faction: str
    roster: str
    copies: tuple[int, ...]
    """Of each card on trial."""
    rest: int
    """Its caps apart from those cards."""


class Sample(NamedTuple):
    """What one battle of a sample was made of."""

    number: int
    kind: Kind
    ground: str
    caps: int
    """The usual size of its forces."""
    armies: tuple[Army, Army]
    slots: tuple[Slot, ...]
    """The cards that it was built round."""
    side: int
    """The side that has the first of those, or would have had it."""
    handicap: int | None
    """The card whose allies are on that side, if they differ from its opponents."""

    def outcome(self, score: float) -> PricedResult:
        """The battle as a price is fitted to it, given the score of `side`."""
        own, other = self.armies[self.side], self.armies[1 - self.side]
        caps = own.copies, other.copies, own.rest, other.rest
        return PricedResult(self.number, *caps, score, self.handicap)


@dataclass(frozen=True, eq=False)
class Trial:
    """The plan of one playtest, of one card or several."""

    entrants: Sequence[Entrant]
    grounds: Sequence[LabScenario]
    player: str
    caps: int
    seed: int
    games: int | None
    """None if it is to stop by itself."""

    @property
    def subjects(self) -> list[Subject]:
        return [entrant.subject for entrant in self.entrants]

    @property
    def highest_price(self) -> int:
        return round(_LARGEST_FORCE * self.caps * (1 - SHARE))

    def ground(self, key: str) -> LabScenario:
        return next(ground for ground in self.grounds if ground.key == key)

    def force_size(self, price: int) -> int:
        """The caps of a force, which are more than usual only to fit a very dear card."""
        return max(self.caps, round(price / (1 - SHARE)))


@dataclass(frozen=True)
class TrialStage:
    """A schedule: some of a trial's battles, on one table and at one set of trial prices."""

    trial: Trial
    numbers: range
    table: int
    cards: tuple[int, ...]
    prices: tuple[int, ...]

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, place: int) -> BattleSpec:
        return self.battle(self.numbers[place])

    def battle(self, number: int) -> BattleSpec:
        """One battle. Numbers 2n and 2n + 1 are sample n."""
        return _sample(self, number // 2)[number % 2]


def caps_advantage(number: int, seed: int) -> float:
    """The caps that the card's side has over the other, as a share: evenly from -SPREAD to it."""
    return SPREAD * shuffled_item((-1, -0.7, -0.4, 0.4, 0.7, 1), number, seed, "edge")


class _Tried(NamedTuple):
    """One card that a sample is built round."""

    card: int
    cores: Sequence[Core]
    """By army."""
    holders: tuple[int, int | None]
    """By battle, the army that has it."""


@lru_cache(maxsize=1)
def _sample(stage: TrialStage, number: int) -> list[BattleSpec]:
    trial, seed = stage.trial, stage.trial.seed
    turn, place = divmod(number, len(stage.cards))
    first, is_printed = stage.cards[place], turn % _PRINTED_EVERY == 0
    entrant, prices = trial.entrants[first], [*stage.prices]
    # The printed samples have decks of their own, since the win rate comes from them alone.
    deal = turn // _PRINTED_EVERY if is_printed else turn - turn // _PRINTED_EVERY - 1
    prices[first] = entrant.subject.cost if is_printed else prices[first]
    edge = 0.0 if is_printed else caps_advantage(deal, seed + place)
    factions = [
        shuffled_item(choices, deal, seed, place, is_printed, role)
        for role, choices in enumerate((entrant.allies, entrant.opponents))
    ]
    hosts = factions
    if entrant.hosts:
        hosts = [shuffled_item(entrant.hosts, deal, seed, place, is_printed, "hosts")] * 2
    size, tags = trial.force_size(prices[first]), _price_tags(trial, prices)

    def tried(card: int, holders: tuple[int, int | None]) -> _Tried:
        builder, cores = trial.entrants[card].force_builder, []
        for army, host in enumerate(hosts):
            # Both armies get as many copies of a unit.
            rng = Random(f"{seed} {number} {card} {0 if builder.subject.is_unit else army}")
            cores.append(Core(*builder.cores(host, prices[card], size, rng)))
        return _Tried(card, cores, holders)

    cards = [tried(first, (0, 1 if entrant.changes_sides else None))]
    rng = Random(f"{seed} {number} second")
    others = [n for n in stage.cards if n != first and entrant.can_share(trial.entrants[n], hosts)]
    if others and not is_printed:
        both = [*cards, tried(rng.choice(others), rng.choice([(0, 1), (1, 0)]))]
        cards = both if _have_room(both, tags, size) else cards

    focus = [holder or 0 for holder in cards[0].holders]
    lineups = [
        field_army(
            [each.cores[army] for each in cards],
            [[each.holders[battle] == army for each in cards] for battle in (0, 1)],
            [size * (1 + edge / 2 * (1 if ahead == army else -1)) for ahead in focus],
            list(dict.fromkeys([hosts[army], factions[army]])),
            entrant.force_builder,
            tags,
            Random(f"{seed} {number} army {army}"),
        )
        for army in (0, 1)
    ]

    sides = (0, 1) if shuffled_item((True, False), deal, seed, place, is_printed) else (1, 0)
    ground, specs = trial.grounds[stage.table], []
    played = _cards_played(trial, prices, lineups)
    for battle in (0, 1):
        by_side = [lineups[army][battle] for army in sides]
        one, two = (
            Army(factions[army], roster_text(force), tags.copies(force), tags.rest(force))
            for army, (force, _) in zip(sides, by_side, strict=True)
        )
        slots = tuple(
            _slot(each, n, prices[each.card], battle, sides, by_side)
            for n, each in enumerate(cards)
        )
        handicap = first if entrant.has_handicap else None
        kind: Kind = "printed" if is_printed else "priced"
        side = sides[focus[battle]]
        label = Sample(number, kind, ground.key, size, (one, two), slots, side, handicap)
        setup = ground.battle(played, [lineup.force for lineup in by_side])
        players, watcher = (trial.player, trial.player), partial(TrialWatcher, slots=slots)
        specs.append(BattleSpec(setup, seed_for(seed, "dice", number), players, watcher, label))
    return specs


def _price_tags(trial: Trial, prices: Sequence[int]) -> PriceTags:
    subjects = trial.subjects
    printed = {subject.key: subject.cost for subject in subjects}
    charged = dict(zip(printed, prices, strict=True))
    return PriceTags(subjects[0].cards, subjects[0].rules, printed, charged)


def _have_room(cards: Sequence[_Tried], tags: PriceTags, size: int) -> bool:
    cores = ([model for each in cards for model in each.cores[army].with_card] for army in (0, 1))
    return all(
        tags.cost(core) <= _MOST_FOR_CORES * size and not force_faults(core, tags.cards, tags.rules)
        for core in cores
    )


def _cards_played(trial: Trial, prices: Sequence[int], lineups: list[list[Lineup]]) -> Cards:
    """The cards at their trial prices, which ties go by."""
    cards = trial.subjects[0].cards
    for subject, price in zip(trial.subjects, prices, strict=True):
        cards = subject.priced_at(price, cards)
    forces = (lineup.force for army in lineups for lineup in army)
    if any(len({cards.units[entry.unit].faction for entry in force}) > 1 for force in forces):
        # A guest costs its allies their faction's rules, which is no fault of the card's.
        return cards.model_copy(update={"factions": {}})
    return cards


def _slot(
    tried: _Tried, core: int, price: int, battle: int, sides: Sequence[int], by_side: list[Lineup]
) -> Slot:
    """The army that has the card in the other battle is the one that is without it in this."""
    with_card, without = (
        None if army is None else Place(sides[army], by_side[sides[army]].places[core])
        for army in (tried.holders[battle], tried.holders[1 - battle])
    )
    return Slot(tried.card, price, with_card, without)
