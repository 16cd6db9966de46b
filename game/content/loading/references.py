"""Which cards something refers to."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import BaseModel

from game.content.errors import BadInput, quoted, suggest
from game.content.loading.schema_types import ListOf, MapOf, Scalar, SchemaType, record_of
from game.content.schema.cards import Card, Cards, Unit
from game.content.schema.fields import Schema
from game.content.schema.ruleset import Ruleset
from game.memo import Memo

SECTIONS = tuple(Cards.model_fields)


def noun(section: str) -> str:
    """What one card of a section is called."""
    return section.removesuffix("s").replace("_", " ")


def unknown_id(section: str, card_id: str, known: Iterable[str]) -> str:
    fix = suggest(card_id, sorted(known), f"define it under '{section}', or add its file")
    return f"unknown {noun(section)} {quoted(card_id)}; {fix}"


def references(value: Any, schema_type: SchemaType = None) -> Iterator[tuple[str, str]]:
    """The section and id of each card that a model names, at any depth."""
    if isinstance(value, BaseModel):
        record = record_of(type(value))
        for key, name in record.attributes.items():
            if (inner := getattr(value, name)) and _may_refer(record.fields[key]):
                yield from references(inner, record.fields[key])
    elif isinstance(schema_type, Scalar) and schema_type.refers:
        yield schema_type.refers, value
    elif isinstance(schema_type, ListOf):
        for item in value:
            yield from references(item, schema_type.item)
    elif isinstance(schema_type, MapOf):
        for item in value.values():
            yield from references(item, schema_type.value)


def _may_refer(schema_type: SchemaType) -> bool:
    """Whether a value of this type can hold a card's id."""
    while isinstance(schema_type, ListOf | MapOf):
        schema_type = schema_type.item if isinstance(schema_type, ListOf) else schema_type.value
    return not isinstance(schema_type, Scalar) or schema_type.refers is not None


_named: Memo[tuple[tuple[str, str], ...]] = Memo(2048)


def _named_by(record: Schema) -> tuple[tuple[str, str], ...]:
    key = type(record), record.content_key()
    found = _named.get(key)
    return _named.keep(key, tuple(references(record))) if found is None else found


def cards_needed(cards: Cards, *roots: BaseModel) -> Cards:
    """The cards that the roots name, those that these name, and so on. Raises BadInput.

    A unit brings its faction's card, if there is one.
    """
    needed: dict[str, dict[str, Any]] = {section: {} for section in SECTIONS}
    waiting = list(roots)
    while waiting:
        model = waiting.pop()
        named = [*(_named_by(model) if isinstance(model, Card | Ruleset) else references(model))]
        if isinstance(model, Unit) and model.faction in cards.factions:
            named.append(("factions", model.faction))
        for section, card_id in named:
            if card_id not in needed[section]:
                known = getattr(cards, section)
                if card_id not in known:
                    raise BadInput(unknown_id(section, card_id, known))
                needed[section][card_id] = known[card_id]
                waiting.append(known[card_id])
    return Cards.model_validate({name: dict(sorted(needed[name].items())) for name in needed})
