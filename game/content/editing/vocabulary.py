"""What may be written at each place in a rule, read from the schema, for forms to offer."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from game.content.editing.field_notes import field_notes
from game.content.folders import DOCS
from game.content.loading.schema_types import record_of
from game.content.schema.abilities import VERBS, Effect
from game.content.schema.cards import Cards
from game.content.schema.fields import Refers, Schema


@dataclass(frozen=True)
class Value:
    """One word, number, id or piece of text."""

    words: tuple[Any, ...] = ()
    number: type[int] | type[float] | None = None
    low: float | None = None
    high: float | None = None
    section: str | None = None
    """The section whose id this is."""
    longest: int = 80

    def options(self, cards: Cards) -> dict[Any, str]:
        """What there is to choose from, each with its name. Empty if it is typed or counted."""
        if self.section:
            known = getattr(cards, self.section)
            return {name: known[name].name for name in sorted(known, key=lambda n: known[n].name)}
        # By their text, since True and 1 would be one key.
        numbers = range(1, int(min(self.high or 50, 50)) + 1) if self.words and self.number else ()
        return {text: text for text in map(as_text, (*self.words, *numbers))}


@dataclass(frozen=True)
class Several:
    item: Shape


@dataclass(frozen=True)
class Table:
    key: Value
    value: Shape


@dataclass(frozen=True)
class Record:
    model: type[Schema]

    @property
    def verbs(self) -> dict[str, Record]:
        """The forms that it takes, by the word that picks each. Most records have only one."""
        return {verb: Record(kind) for verb, kind in VERBS.items()} if self.model is Effect else {}

    def form_of(self, data: dict[str, Any]) -> Record:
        return next((form for verb, form in self.verbs.items() if verb in data), self)

    @property
    def entries(self) -> dict[str, Entry]:
        return _entries(self.model)

    @property
    def about(self) -> str:
        verb = getattr(self.model, "verb", "")
        return _meanings(Effect).get(verb) or _plain(self.model.__doc__)


Shape = Value | Several | Table | Record


@dataclass(frozen=True)
class Entry:
    """One key of a record."""

    shape: Shape
    about: str
    required: bool
    default: Any


def as_text(value: Any) -> str:
    """A word or a number as a file has it."""
    if isinstance(value, float):
        return f"{value:g}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def first_value(shape: Shape, cards: Cards, default: Any = None) -> Any:
    """What to start from at a place: as little as will do, and not its default."""
    if isinstance(shape, Record):
        needed = {key: entry for key, entry in shape.entries.items() if entry.required}
        return {key: first_value(entry.shape, cards) for key, entry in needed.items()}
    if isinstance(shape, Several):
        needs_a_verb = isinstance(shape.item, Record) and shape.item.verbs
        return [] if needs_a_verb else [first_value(shape.item, cards)]
    if isinstance(shape, Table):
        return {}
    if options := shape.options(cards):
        return next((each for each in options if each != as_text(default)), as_text(default))
    return int(max(shape.low or 1, (default or 0) + 1)) if shape.number else ""


@cache
def _entries(model: type[Schema]) -> dict[str, Entry]:
    model.model_rebuild()
    hints, entries = get_type_hints(model, include_extras=True), {}
    meanings, notes = _meanings(Effect if issubclass(model, Effect) else model), field_notes(model)
    for name, field in model.model_fields.items():
        shape = _shape_of(hints[name])
        inner = shape.item if isinstance(shape, Several) else shape
        key, kind = field.alias or name, inner.about if isinstance(inner, Record) else ""
        about = meanings.get(key) or _plain(notes.get(name)) or kind
        entries[key] = Entry(shape, about, field.is_required(), field.default)
    return entries


@cache
def _meanings(model: type[Schema]) -> dict[str, str]:
    """What the manual says of a record's keys, in those of its tables that are mostly of them."""
    keys = record_of(model).fields.keys()
    found: dict[str, str] = {}
    page = (DOCS / "abilities.md").read_text(encoding="utf-8")
    for heading, table in re.findall(r"(?m)^\| Word \| (.+?) \|.*\n.*\n((?:\|.*\n)+)", page):
        lead = f"{heading}: " * heading.startswith(("The ", "Changes", "Holds"))
        rows = [line.split(" | ") for line in table.splitlines()]
        words = {cells[0].strip("|` "): lead + _plain(cells[-2]) for cells in rows}
        if len(words.keys() & keys) > 0.8 * len(words):
            found |= words
    return found


def _shape_of(annotation: Any) -> Shape:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner = _shape_of(args[0])
        return _bounded(inner, args[1:]) if isinstance(inner, Value) else inner
    if origin in (Union, UnionType):
        first, *others = (_shape_of(arg) for arg in args if arg is not NoneType)
        for other in others:
            assert isinstance(first, Value) and isinstance(other, Value)
            first = replace(other if other.number else first, words=first.words + other.words)
        return first
    if origin is tuple:
        return Several(_shape_of(args[0]))
    if origin is dict:
        key = _shape_of(args[0])
        assert isinstance(key, Value)
        return Table(key, _shape_of(args[1]))
    if origin is Literal or annotation is bool:
        return Value(args or (True, False))
    if issubclass(annotation, Schema):
        return Record(annotation)
    return Value(number=annotation if annotation in (int, float) else None)


def _bounded(value: Value, notes: Iterable[Any]) -> Value:
    for note in notes:
        if isinstance(note, Refers):
            value = replace(value, section=note.section)
        for bound in getattr(note, "metadata", ()):
            value = replace(
                value,
                low=getattr(bound, "ge", value.low),
                high=getattr(bound, "le", value.high),
                longest=getattr(bound, "max_length", value.longest),
            )
    return value


def _plain(markdown: str | None) -> str:
    text = re.sub(r"\[([^]]+)\]\([^)]+\)", r"\1", markdown or "")
    return " ".join(text.replace("`", "'").split())
