"""Factions and tags that are probably misspelt. Any word is one, so they cannot be errors."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel

from game.content.errors import Fault, KeyPath, quoted, suggest
from game.content.schema.abilities import Filter, Proviso
from game.content.schema.cards import Cards, Faction, PricedCard, Unit
from game.content.schema.requirements import Requirement

_ALIKE = 0.8
"""How like another's a new faction's id must be to look like a slip."""


class LabelCheck:
    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self._factions = {unit.faction for unit in cards.units.values()}
        models = {t for card in (*cards.units.values(), *cards.gear.values()) for t in card.tags}
        weapons = {tag for card in cards.weapons.values() for tag in card.tags}
        leaders = {tag for card in cards.leaders.values() for tag in card.tags}
        self._asked: dict[tuple[type, str], tuple[set[str], str]] = {
            (Filter, "faction"): (self._factions, "no unit is of the faction"),
            (Filter, "tags"): (models, "no unit or gear has the tag"),
            (Filter, "weapon_tags"): (weapons, "no weapon has the tag"),
            (Proviso, "weapon_tags"): (weapons, "no weapon has the tag"),
            (Requirement, "tags"): (models | weapons | leaders, "no card has the tag"),
        }

    def faults(self, card_id: str, card: BaseModel) -> Iterator[Fault]:
        if isinstance(card, Unit):
            others = sorted(self._cards.factions)
            alike = get_close_matches(card.faction, others, 1, _ALIKE)
            if alike and card.faction not in others:
                message = f"{quoted(card.faction)} is a new faction; did you mean '{alike[0]}'?"
                yield Fault(("faction",), message)
        elif isinstance(card, PricedCard) and card.faction:
            yield from self._unknown((Filter, "faction"), card.faction, ("faction",))
        elif isinstance(card, Faction):
            yield from self._unknown((Filter, "faction"), card_id, ())
        yield from self._within(card, ())

    def _within(self, part: Any, steps: KeyPath) -> Iterator[Fault]:
        if isinstance(part, tuple):
            for place, each in enumerate(part):
                yield from self._within(each, (*steps, place))
        elif isinstance(part, BaseModel):
            for name, field in type(part).model_fields.items():
                at, value = (*steps, field.alias or name), getattr(part, name)
                yield from self._within(value, at)
                for label in value if (type(part), name) in self._asked else ():
                    yield from self._unknown((type(part), name), label, at)

    def _unknown(self, key: tuple[type, str], label: str, steps: KeyPath) -> Iterator[Fault]:
        known, lack = self._asked[key]
        if label not in known:
            fix = suggest(label, sorted(known), "check its spelling, or add the card that has it")
            yield Fault(steps, f"{lack} {quoted(label)}; {fix}")
