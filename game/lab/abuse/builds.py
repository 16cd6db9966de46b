"""The forces that a player who wants to win would build round a card, chosen by the estimate."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.checks.forces import force_faults
from game.content.equipment import gear_of, model_cost, weapons_of
from game.content.muster import purchases
from game.content.schema.cards import Cards, ForceEntry
from game.lab.estimate import gain_of, model_worth
from game.lab.experiments.forces import ForceBuilder
from game.lab.experiments.subject import Carrier

_LEAST_GAIN = 0.03  # of a model's cost: a partner that gains less is not worth trying


class Build(NamedTuple):
    """A model to field as often as the caps allow."""

    idea: str
    model: ForceEntry
    without: ForceEntry | None
    """The same model without the card, unless the card is the unit."""


def builds_for(builder: ForceBuilder, cards: Cards) -> Iterator[Build]:
    """The card alone or on its best bearer, and then with its best partner, at these prices."""
    subject = builder.subject
    if subject.is_unit:
        plain = Build("As many as fit", ForceEntry(unit=subject.id), None)
    else:
        able = [bearer for bearers in builder.carriers.values() for bearer in bearers]

        def gain_per_cap(bearer: Carrier) -> float:
            gain = gain_of(subject, bearer)
            return gain if subject.is_unique else gain / max(subject.cost_of(bearer.without), 1)

        best = max(able, key=gain_per_cap)
        name = cards.units[best.with_card.unit].name
        plain = Build(f"On its best bearer, {name}", best.with_card, best.without)
    if not (subject.is_unit and subject.is_unique):
        yield plain
    if partnered := _with_best_partner(plain, builder, cards):
        yield partnered


def _with_best_partner(plain: Build, builder: ForceBuilder, cards: Cards) -> Build | None:
    subject, rules = builder.subject, builder.subject.rules

    def worth_per_cap(model: ForceEntry) -> float:
        return model_worth(model, cards, rules) / max(model_cost(model, cards, rules), 1)

    options = []
    for section in ("weapons", "gear"):
        for name, card in getattr(builder.usual, section).items():
            models = [_bought(model, section, name, cards) for model in plain[1:] if model]
            if card.unique or not all(models):
                continue
            model, *without = (each for each in models if each)
            has_card = subject.section != "weapons" or subject.id in weapons_of(model, cards)
            if has_card and not any(force_faults([m], cards, rules) for m in (model, *without)):
                idea = f"With its best partner, {card.name}"
                options.append(Build(idea, model, without[0] if without else None))
    best = max(options, key=lambda build: worth_per_cap(build.model), default=None)
    is_better = best and worth_per_cap(best.model) > (1 + _LEAST_GAIN) * worth_per_cap(plain.model)
    return best if is_better else None


def _bought(model: ForceEntry, section: str, name: str, cards: Cards) -> ForceEntry | None:
    """The model with this card too, if that is a purchase that makes sense for it."""
    buy, held = (
        (purchases.with_weapon, weapons_of)
        if section == "weapons"
        else (purchases.with_gear, gear_of)
    )
    if name in held(model, cards):
        return None
    options = purchases.refitted(model, cards, buy)
    return next((each for each in options if name in held(each, cards)), None)
