"""Varied legal forces, with or without a card on trial."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from game.content.checks.forces import force_faults
from game.content.muster import muster
from game.content.schema.cards import Cards, ForceEntry
from game.lab.experiments.subject import Carrier, Subject
from game.rules.card_checks.idle_kit import wasted_gear

SHARE = 1 / 3
"""Of a force's caps, what the card on trial should take, so that the dice do not drown it."""

MOST_COPIES = 6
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

    def core(
        self, faction: str, price: int, caps: int, rng: Random, bearing: bool
    ) -> list[ForceEntry]:
        """The models that have the card, one to an entry; or those that might have had it."""
        subject = self.subject
        wanted = int(SHARE * caps / max(price, 1) + rng.random())
        copies = 1 if subject.is_unique else min(max(wanted, 1), self.most_copies)
        if subject.is_unit:
            return [ForceEntry(unit=subject.id)] * copies * bearing
        if faction not in self.carriers:
            return []
        core: list[ForceEntry] = []
        spare = _BEARERS_SHARE * caps
        for bearer in rng.choices(self.carriers[faction], k=copies):
            spare -= subject.cost_of(bearer.without) + price
            entry = bearer.with_card if bearing else bearer.without
            if core and (spare < 0 or force_faults([*core, entry], subject.cards, subject.rules)):
                break
            core.append(entry)
        return core

    def fill(
        self, core: Sequence[ForceEntry], faction: str, spare: float, rng: Random
    ) -> list[ForceEntry]:
        """The core, and then as much of the faction as the spare caps buy."""
        subject, usual = self.subject, self.usual
        if any(entry.leader for entry in core):
            usual = usual.model_copy(update={"leaders": {}})
        units = [
            ForceEntry(unit=name) for name, unit in usual.units.items() if unit.faction == faction
        ]
        cheapest = min(units, key=subject.cost_of, default=None)
        if cheapest and spare >= subject.cost_of(cheapest):
            for _ in range(_TRIES):  # Both parts may want the same unique card.
                rest = muster(
                    usual, subject.rules, round(spare), rng, faction=faction, wasted=self._wasted
                ).force
                if not force_faults([*core, *rest], subject.cards, subject.rules):
                    return [*core, *rest]
        return list(core) or [cheapest or ForceEntry(unit=min(usual.units))]

    def _wasted(self, entry: ForceEntry, friends: Sequence[ForceEntry], *_: object) -> int:
        """`wasted_gear` by all the cards, since a usual one may name one that is not usual."""
        return wasted_gear(entry, friends, self.subject.cards, self.subject.rules)


def as_units(models: Sequence[ForceEntry]) -> list[ForceEntry]:
    """Models that are alike as one unit, as a player would field them."""
    return [entry.model_copy(update={"count": n}) for entry, n in Counter(models).items()]


def roster_text(force: Sequence[ForceEntry]) -> str:
    """Like `2 road-rat; torch-bearer (heroic, clot-shot)`."""
    lines = []
    for entry in force:
        extras = ["heroic"] * entry.heroic + [entry.leader or "", *(entry.weapons or ())]
        kit = ", ".join(filter(None, [*extras, *entry.gear]))
        lines.append(f"{entry.count} " * (entry.count > 1) + entry.unit + f" ({kit})" * bool(kit))
    return "; ".join(lines)
