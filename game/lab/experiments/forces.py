"""Varied legal forces, with or without a card on trial."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from game.content.checks.forces import force_faults
from game.content.equipment import weapons_of
from game.content.muster import muster, purchases
from game.content.schema.cards import Cards, ForceEntry
from game.lab.experiments.subject import Carrier, Key, Subject
from game.rules.card_checks.idle_kit import wasted_gear

SHARE = 1 / 3
"""Of a force's caps, what the card on trial should take, so that the dice do not drown it."""

MOST_COPIES = 6
HEROIC: Key = ("upgrades", "heroic")
_BEARERS_SHARE = 0.7
_TRIES = 20


@dataclass(frozen=True)
class ForceBuilder:
    """Builds forces round one card, filling them up from the `usual` cards."""

    subject: Subject
    usual: Cards
    most_copies: int = MOST_COPIES

    @cached_property
    def carriers(self) -> dict[str, list[Carrier]]:
        return {} if self.subject.is_unit else self.subject.carriers(self.usual)

    def cores(
        self, faction: str, price: int, caps: int, rng: Random
    ) -> tuple[list[ForceEntry], list[ForceEntry]]:
        """The models that have the card, one to an entry, and any such bearers without it."""
        subject = self.subject
        wanted = int(SHARE * caps / max(price, 1) + rng.random())
        copies = 1 if subject.is_unique else min(max(wanted, 1), self.most_copies)
        if subject.is_unit:
            return [ForceEntry(unit=subject.id)] * copies, []
        bearers: list[Carrier] = []
        spare, able = _BEARERS_SHARE * caps, self.carriers.get(faction)
        for bearer in rng.choices(able, k=copies) if able else ():
            spare -= subject.cost_of(bearer.with_card) - subject.cost + price
            core = [each.with_card for each in (*bearers, bearer)]
            if bearers and (spare < 0 or force_faults(core, subject.cards, subject.rules)):
                break
            bearers.append(bearer)
        return [each.with_card for each in bearers], [each.without for each in bearers]

    def recruit(self, faction: str, caps: float, rng: Random, *, leader: bool) -> list[ForceEntry]:
        """As much of the faction as the caps buy, and at least its cheapest model."""
        usual = self.usual if leader else self.usual.model_copy(update={"leaders": {}})
        cheapest = self._cheapest(faction)
        if caps < self.subject.cost_of(cheapest) or usual.units[cheapest.unit].faction != faction:
            return [cheapest]
        rules = self.subject.rules
        return [*muster(usual, rules, round(caps), rng, faction=faction, wasted=self._wasted).force]

    def fill(
        self, core: Sequence[ForceEntry], faction: str, spare: float, rng: Random
    ) -> list[ForceEntry]:
        """The core, and then as much of the faction as the spare caps buy."""
        subject, leader = self.subject, not any(entry.leader for entry in core)
        if not core or spare >= subject.cost_of(self._cheapest(faction)):
            for _ in range(_TRIES):  # Both parts may want the same unique card.
                force = [*core, *self.recruit(faction, spare, rng, leader=leader)]
                if not force_faults(force, subject.cards, subject.rules):
                    return force
        return list(core)

    def _cheapest(self, faction: str) -> ForceEntry:
        units = purchases.for_muster(self.usual)
        own = [name for name in units if self.usual.units[name].faction == faction]
        return min((ForceEntry(unit=name) for name in own or units), key=self.subject.cost_of)

    def _wasted(self, entry: ForceEntry, friends: Sequence[ForceEntry], *_: object) -> int:
        """`wasted_gear` by all the cards, since a usual one may name one that is not usual."""
        return wasted_gear(entry, friends, self.subject.cards, self.subject.rules)


def as_units(models: Sequence[ForceEntry]) -> list[ForceEntry]:
    """Models that are alike as one unit, as a player would field them."""
    return [entry.model_copy(update={"count": n}) for entry, n in Counter(models).items()]


def bought(force: Sequence[ForceEntry], cards: Cards) -> Counter[Key]:
    """How many of each card a force has bought.

    Units count as their cards equip them, and every change to that counts too: a weapon given up is
    -1.
    """
    counts: Counter[Key] = Counter()
    for entry in force:
        keys = [
            ("units", entry.unit),
            *(("weapons", name) for name in weapons_of(entry, cards)),
            *(("gear", name) for name in entry.gear),
            *([("leaders", entry.leader)] if entry.leader else []),
            *([HEROIC] if entry.heroic else []),
        ]
        counts.update(keys * entry.count)
        counts.subtract(
            [("weapons", name) for name in cards.units[entry.unit].weapons] * entry.count
        )
    return counts


def roster_text(force: Sequence[ForceEntry]) -> str:
    """Like `2 road-rat; torch-bearer (heroic, clot-shot)`."""
    lines = []
    for entry in force:
        extras = ["heroic"] * entry.heroic + [entry.leader or "", *(entry.weapons or ())]
        kit = ", ".join(filter(None, [*extras, *entry.gear]))
        lines.append(f"{entry.count} " * (entry.count > 1) + entry.unit + f" ({kit})" * bool(kit))
    return "; ".join(lines)
