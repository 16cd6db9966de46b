"""The optional rules without which some words of a card do nothing."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from game.content.schema.abilities import Cost, Effect, Filter, Modify
from game.content.schema.cards import Unit

NEEDS = {
    "zones": "zones",
    "radiation": "the radiation rules",
    "karma": "karma",
    "wounds": "a campaign",
}
"""Each rule, by its key in the ruleset, and what rules text calls it."""


def rules_needed(card: BaseModel) -> list[str]:
    """The optional rules that a card's words need, as keys of `NEEDS`."""
    found = set(_needs(card))
    return [rule for rule in NEEDS if rule in found]


def _needs(part: Any) -> Iterator[str]:
    if isinstance(part, Effect) and part.needs:
        yield part.needs
    if isinstance(part, Modify) and (part.rad_resistance or part.radiates):
        yield "radiation"
    if isinstance(part, Modify | Unit) and "geiger" in part.has:
        yield "radiation"
    if isinstance(part, Cost) and part.is_karma:
        yield "karma"
    if isinstance(part, Filter) and part.zone:
        yield "zones"
    if isinstance(part, BaseModel):
        part = tuple(getattr(part, word) for word in part.model_fields_set)
    if isinstance(part, tuple):
        for each in part:
            yield from _needs(each)
