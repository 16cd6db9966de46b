"""What a battle at a real table stores, and the cards that it needs beyond its scenario's."""

from typing import Annotated, Literal

import msgspec

from game.content.loading.references import cards_needed
from game.content.schema.cards import Cards
from game.content.setup import Setup, all_cards

RealDice = Literal["none", "own", "all"]
"""Whose rolls are made with real dice: nobody's, those of the people's models, or everyone's."""

REAL_DICE: dict[RealDice, str] = {"none": "No rolls", "own": "My rolls", "all": "All rolls"}


class RealTable(msgspec.Struct):
    dice: RealDice = "own"
    copied: Annotated[int, msgspec.Meta(ge=0)] = 0
    """How many transitions the real table has caught up with. The opening is the first."""


def with_every_condition(setup: Setup, installed: Cards) -> Setup:
    """The set-up with all the installed conditions, so that a correction can give any."""
    cards = all_cards(setup, installed)
    named = cards_needed(cards, *cards.conditions.values())
    extra = named.model_copy(update={"conditions": cards.conditions})
    return setup.model_copy(update={"cards": all_cards(setup, extra)})
