"""Effect dice that are on a card, and past the most of a kind that a roll takes."""

from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from game.content.schema.abilities import Ability, parts_of, verbs
from game.content.schema.cards import Weapon
from game.content.schema.ruleset import Ruleset
from game.content.schema.words import EFFECT_DICE, EffectDie
from game.rules.core.dice import dice_set


def surplus_dice(card: BaseModel, rules: Ruleset) -> list[str]:
    """A clause for each roll that the card gives more dice of a kind than are rolled."""
    found = [
        f"only {rolled} of the {dice.count(kind)} {kind} dice{when} are rolled"
        for when, dice in _rolls(card)
        for kind in EFFECT_DICE
        if (rolled := dice_set(rules.dice).capped(dice).count(kind)) < dice.count(kind)
    ]
    return list(dict.fromkeys(found))


def _rolls(card: BaseModel) -> Iterator[tuple[str, Sequence[EffectDie]]]:
    if isinstance(card, Weapon):
        bands = {" at short range": card.short, " at long range": card.long}
        usual = {when: band.dice for when, band in bands.items() if band} or {"": card.dice}
        yield from usual.items()
        if card.critical and (extra := card.critical.dice):
            for when, dice in usual.items():
                yield f" of a critical{when}", [kind for kind in dice + extra if kind in extra]
    for part in parts_of(getattr(card, "abilities", ())):
        if isinstance(part, Ability) and part.modify:
            yield "", part.modify.dice
        elif isinstance(part, verbs.Boost):
            yield "", part.boost.dice
