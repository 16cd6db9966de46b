"""A price at once, with no battles, from a formula that was fitted to the lab's."""

from collections.abc import Callable
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from game.content.library import Library
from game.content.loading.references import SECTIONS
from game.content.muster import purchases
from game.content.schema.cards import Cards, ForceEntry, Gear, Weapon
from game.content.schema.ruleset import Ruleset
from game.content.unplayed import unplayed_rules, unplayed_text
from game.lab.estimate.features import STOCK_SOLDIER, Features, features_of, stock
from game.lab.estimate.formula import fitted, worth_of
from game.lab.experiments.opponents import box_keys
from game.lab.experiments.subject import Carrier, Subject, find_subject
from game.lab.statistics.logistic import Array

NEAREST = 3
_BEARERS = 8
_ARMOUR_BEARERS = 0.6  # the share of them that gain most; the rest would not buy it


class QuickPrice(NamedTuple):
    """A card's estimated fair cost. For a unit it includes what the unit carries."""

    subject: Subject
    cost: float
    low: float
    high: float
    nearest: list[Subject]
    """The cards of the box that are most like it, the nearest first."""

    @property
    def suggested(self) -> int:
        """The cost to write on the card."""
        return max(round(self.cost) - self.subject.kit_cost, 0)

    @property
    def cautions(self) -> list[str]:
        unplayed = unplayed_text(unplayed_rules(*self.subject.parts))
        return [f"{unplayed} The estimate leaves that out."] if unplayed else []

    def summary(self) -> dict[str, Any]:
        """The estimate as plain data, as `--json` prints it."""
        subject = self.subject
        return {
            "card": subject.id,
            "kind": subject.kind,
            "name": subject.card.name,
            "cost": subject.cost,
            "estimate": self.cost,
            "range": [self.low, self.high],
            "suggested": self.suggested,
            "nearest": [each.id for each in self.nearest],
            "cautions": self.cautions,
        }


def estimate(library: Library, card: str) -> QuickPrice:
    """Estimate what a card should cost. Raises BadInput if there is none, or nobody can take it."""
    return quick_price(find_subject(library.cards, library.rules, card))


def quick_price(subject: Subject) -> QuickPrice:
    cost = estimated_cost(subject)
    doubt = max(fitted().doubt * cost, fitted().doubt_caps)
    cost, low, high = (round(caps, 1) for caps in (cost, max(cost - doubt, 0), cost + doubt))
    return QuickPrice(subject, cost, low, high, _nearest(subject))


def model_worth(entry: ForceEntry, cards: Cards, rules: Ruleset) -> float:
    """What one of the entry's models is worth, with all that it has."""
    return float(worth_of(features_of(entry, cards, rules), fitted().weights))


def estimated_cost(subject: Subject) -> float:
    """A unit's worth. For another card, what it adds to its bearers and saves them in caps."""
    if subject.is_unit:
        return max(model_worth(ForceEntry(unit=subject.id), subject.cards, subject.rules), 0)
    gains = sorted((gain_of(subject, bearer) for bearer in bearers_of(subject)), reverse=True)
    if isinstance(subject.card, Gear) and subject.card.armour:
        del gains[max(round(_ARMOUR_BEARERS * len(gains)), 1) :]
    return max(fmean(gains), 0)


def gain_of(subject: Subject, bearer: Carrier) -> float:
    """The price at which the card leaves this model as good a buy as it was."""
    before, after = (
        model_worth(entry, subject.cards, subject.rules)
        for entry in (bearer.without, bearer.with_card)
    )
    refund = subject.cost_of(bearer.without) + subject.cost - subject.cost_of(bearer.with_card)
    return after - before + refund


def bearers_of(subject: Subject) -> list[Carrier]:
    """A spread of the box's models, chosen without a look at how good the card is."""
    able, units, card = subject.possible_carriers(), subject.cards.units, subject.card
    for_hire = set(purchases.for_muster(subject.cards))
    preferences: list[Callable[[str], bool]] = [
        lambda name: subject.id in units[name].weapons or not subject.is_integral,
        lambda name: ("units", name) in box_keys() and name in for_hire,
        lambda name: not units[name].unique,
    ]
    if isinstance(card, Weapon) and not card.is_integral:
        preferences.append(lambda name: purchases.would_use(units[name], card))
        # An owner is as well off as it was, just as with a copy of the weapon under another id.
        able = [
            Carrier(each.with_card, each.with_card)
            if subject.id in units[each.with_card.unit].weapons
            else each
            for each in able
        ]
    for prefers in preferences:
        able = [each for each in able if prefers(each.with_card.unit)] or able
    if not able:
        raise subject.no_carrier("those installed")
    return [able[place] for place in sorted({n * len(able) // _BEARERS for n in range(_BEARERS)})]


def _nearest(subject: Subject) -> list[Subject]:
    cards, own = subject.cards, _likeness(subject)
    idle = {purchases.EXTRA, *purchases.SPECIALISED} - {*subject.card.tags}
    others = [
        Subject(subject.section, name, cards, subject.rules)
        for name, card in sorted(getattr(cards, subject.section).items())
        if (subject.section, name) in box_keys() and name != subject.id
        if idle.isdisjoint(card.tags)
    ]

    def distance(other: Subject) -> tuple[bool, float]:
        return _sort_of(other) != _sort_of(subject), float(np.abs(_likeness(other) - own).sum())

    return sorted(others, key=distance)[:NEAREST]


def _sort_of(subject: Subject) -> object:
    card = subject.card
    return (card.job, card.is_integral) if isinstance(card, Weapon) else None


def _likeness(subject: Subject) -> Array:
    """For each feature, the caps that it adds to the stock soldier if it is taken from the card."""
    known = {name: getattr(subject.cards, name) | getattr(stock().cards, name) for name in SECTIONS}
    cards = subject.cards.model_copy(update=known)
    soldier = ForceEntry(unit=STOCK_SOLDIER, weapons=("stock-rifle", "stock-blade"))
    bearing = {
        "units": ForceEntry(unit=subject.id),
        "weapons": soldier.model_copy(update={"weapons": (subject.id,)}),
        "gear": soldier.model_copy(update={"gear": (subject.id,)}),
        "leaders": soldier.model_copy(update={"leader": subject.id}),
    }
    plain, own = (features_of(e, cards, subject.rules) for e in (soldier, bearing[subject.section]))
    one_changed = np.where(np.eye(len(Features._fields), dtype=bool), own, plain)
    return worth_of(one_changed, fitted().weights)
