"""The design of a playtest: who meets whom, where, and at what price.

A sample is one seed and two forces, played from both sides. Its kind is one of:

- `printed`: the card at its printed cost, against equal caps. These give the win rate.
- `priced`: the card at the stage's trial price, with a random difference in caps.
- `control`: the same without the card. Only needed if allies and opponents come from different
  factions, for then the card would get the credit for its allies being the better faction.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random
from typing import Literal, NamedTuple

from game.content.equipment import force_cost
from game.content.schema.cards import ForceEntry
from game.lab.batches import BattleSpec, seed_for
from game.lab.experiments.card_watcher import CardWatcher
from game.lab.experiments.forces import SHARE, ForceBuilder, as_units, roster_text
from game.lab.experiments.scenarios import LabScenario, scenario_for, shuffled_item
from game.lab.experiments.subject import Subject

Kind = Literal["printed", "priced", "control"]

SPREAD = 0.3
"""The greatest difference in caps between two forces, as a share of either."""

_KINDS: tuple[Kind, ...] = ("printed", "priced", "priced", "priced", "priced")
_KINDS_WITH_CONTROLS: tuple[Kind, ...] = ("printed", "priced", "priced", "control", "control")
_SMALLEST_FORCE, _LARGEST_FORCE = 0.6, 3  # times the usual caps


class Sample(NamedTuple):
    """One seed and two forces, which are played from both sides."""

    number: int
    kind: Kind
    ground: str
    allies: str
    opponents: str
    copies: int
    price: int
    """What each copy was charged."""
    rest: int
    """The caps of its force apart from the card."""
    against: int
    """The caps of the other force."""
    force: str
    other_force: str


@dataclass(frozen=True, eq=False)
class Trial:
    """The plan of one playtest, which makes each of its battles on demand."""

    force_builder: ForceBuilder
    grounds: Sequence[LabScenario]
    allies: Sequence[str]
    opponents: Sequence[str]
    player: str
    caps: int
    seed: int
    games: int

    @property
    def subject(self) -> Subject:
        return self.force_builder.subject

    @property
    def has_controls(self) -> bool:
        return self.allies != self.opponents

    @property
    def highest_price(self) -> int:
        return round(_LARGEST_FORCE * self.caps * (1 - SHARE))

    def ground(self, key: str) -> LabScenario:
        return next(ground for ground in self.grounds if ground.key == key)

    def kind(self, number: int) -> Kind:
        kinds = _KINDS_WITH_CONTROLS if self.has_controls else _KINDS
        return kinds[number % len(kinds)]

    def battle(self, number: int, price: int) -> BattleSpec:
        """One battle. Numbers 2n and 2n + 1 are sample n, with the card on each side in turn."""
        side = number % 2
        sample, own, other = _sample(self, number // 2, price)
        forces = (other, own) if side else (own, other)
        setup = self.ground(sample.ground).battle(self.subject.priced_at(sample.price), forces)
        if self.subject.is_unit and sample.allies != self.subject.card.faction:
            # A guest costs its allies their faction's rules, which is no fault of the card's.
            cards = setup.cards.model_copy(update={"factions": {}})
            setup = setup.model_copy(update={"cards": cards})
        make_watcher = partial(CardWatcher, side=side, copies=sample.copies)
        seed = seed_for(self.seed, "dice", sample.number)
        players = self.player, self.player
        return BattleSpec(setup, seed, players, make_watcher if sample.copies else None, sample)

    def force_size(self, price: int) -> int:
        """The caps of a force: more to fit a dear card, and fewer so that a unique one counts."""
        size = self.caps
        if self.subject.is_unique:
            size = round(min(max(price / SHARE, _SMALLEST_FORCE * self.caps), self.caps))
        return max(size, round(price / (1 - SHARE)))


def caps_advantage(number: int, seed: int) -> float:
    """The caps that the card's side has over the other, as a share: evenly from -SPREAD to it."""
    return SPREAD * shuffled_item((-1, -0.7, -0.4, 0.4, 0.7, 1), number, seed, "edge")


@lru_cache(maxsize=1)
def _sample(
    trial: Trial, number: int, price: int
) -> tuple[Sample, list[ForceEntry], list[ForceEntry]]:
    subject, force_builder, seed, kind = (
        trial.subject,
        trial.force_builder,
        trial.seed,
        trial.kind(number),
    )
    # The printed samples have decks of their own, since the win rate comes from them alone.
    printed = kind == "printed"
    place = number // len(_KINDS) if printed else number - number // len(_KINDS) - 1
    price, edge = (subject.cost, 0.0) if printed else (price, caps_advantage(place, seed))
    ground = scenario_for(trial.grounds, number, trial.games)
    allies = shuffled_item(trial.allies, place, seed, printed, "allies")
    opponents = shuffled_item(trial.opponents, place, seed, printed, "opponents")
    size = trial.force_size(price)

    def recruit(
        role: str, faction: str, caps: float, bearing: bool
    ) -> tuple[list[ForceEntry], int, int]:
        core = force_builder.core(
            faction, price, size, Random(f"{seed} {number} {role} core"), bearing
        )
        copies = len(core) * bearing
        spent = force_cost(core, subject.cards, subject.rules) + copies * (price - subject.cost)
        rng = Random(f"{seed} {number} {role}")
        force = force_builder.fill(as_units(core), faction, caps - spent, rng)
        return (
            force,
            copies,
            force_cost(force, subject.cards, subject.rules) - copies * subject.cost,
        )

    own, copies, rest = recruit("own", allies, size * (1 + edge / 2), kind != "control")
    other, _, against = recruit("other", opponents, size * (1 - edge / 2), False)
    facts = ground.key, allies, opponents, copies, price, rest, against
    return Sample(number, kind, *facts, roster_text(own), roster_text(other)), own, other


@dataclass(frozen=True)
class TrialStage:
    """A schedule: some of a trial's battles, at one trial price."""

    trial: Trial
    numbers: range
    price: int

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, place: int) -> BattleSpec:
        return self.trial.battle(self.numbers[place], self.price)
