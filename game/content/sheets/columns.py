"""The columns of each kind of card, which follow from its schema, and the headings they go by."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Literal, NamedTuple, get_args, get_origin

from game.content.loading.references import SECTIONS
from game.content.loading.schema_types import MapOf, RecordOf, Scalar, SchemaType, record_of
from game.content.schema.cards import Cards
from game.content.schema.fields import as_id, keyword
from game.content.schema.words import ATTRIBUTES, GearKind

Keys = tuple[str, ...]
"""The keys that lead from a card to a value, such as `("short", "dice")`."""
Words = frozenset[str]
"""A heading, whatever its case, punctuation, plurals and order of words."""

ID, NAME, COST, EXTENDS = ("id",), ("name",), ("cost",), ("extends",)
THROW_STICK, THROW_SKILL = ("throw",), ("skills", "throw")
SECTION = "section"

_FIRST, _LAST = (
    ("name", "cost", "faction"),
    ("requires", "excludes", "abilities", "text", "picture"),
)
_OTHER_HEADINGS: dict[str, Keys] = {
    "card name": NAME,
    "card id": ID,
    "caps": COST,
    "base size": ("base",),
    "damage type": ("type",),
    "short range": ("short",),
    "long range": ("long",),
    "flavour": ("text",),
    "flavor": ("text",),
    "flavour text": ("text",),
    "flavor text": ("text",),
    **{name[0]: ("special", name) for name in ATTRIBUTES},
}


class Column(NamedTuple):
    keys: Keys
    type: SchemaType
    heading: str
    """As it is written. Empty for one that is only read."""

    @property
    def is_prose(self) -> bool:
        """Whether its cell is taken letter for letter."""
        return self.keys in (ID, NAME, ("text",))


def record_in(section: str) -> RecordOf:
    return record_of(get_args(Cards.model_fields[section].annotation)[1])


@cache
def columns_of(section: str) -> dict[Keys, Column]:
    """In the order that they are written. A mapping has a column for each of its keys."""
    record, text = record_in(section), Scalar(is_text=True)
    middle = [key for key in record.fields if key not in (*_FIRST, *_LAST)]
    middle.sort(key=lambda key: key in ("unique", "tags"))
    found = [Column(ID, text, "id"), Column(EXTENDS, Scalar(is_text=True, refers=section), "")]
    for key in (key for key in (*_FIRST, *middle, *_LAST) if key in record.fields):
        found += _columns_for(key, record)
    return {column.keys: column for column in found}


def _columns_for(key: str, record: RecordOf) -> Iterator[Column]:
    kind = record.fields[key]
    yield Column((key,), kind, "" if isinstance(kind, MapOf | RecordOf) else _spaced(key))
    if isinstance(kind, RecordOf):
        for inner, inner_kind in kind.fields.items():
            yield Column((key, inner), inner_kind, _spaced(f"{key} {inner}"))
    elif isinstance(kind, MapOf):
        names = _choices(get_args(record.model.model_fields[key].annotation)[0])
        for inner in sorted(names, key=lambda name: name != "health"):
            is_unclear = key == "armour" or inner in record.fields
            heading = f"{inner} {key.removesuffix('s')}" if is_unclear else inner
            yield Column((key, inner), Scalar(), _spaced(heading))


def _choices(annotation: object) -> tuple[str, ...]:
    arguments = get_args(annotation)
    return arguments if get_origin(annotation) is Literal else _choices(arguments[0])


def _spaced(key: str) -> str:
    return key.replace("_", " ")


def _spelled(heading: str) -> list[str]:
    """Its words, without a unit in brackets."""
    bare = re.sub(r"(?i)(?<=\w)\s*[(\[](caps|mm)[)\]]", "", heading[:100])
    return [keyword(word) for word in re.findall(r"[^\W_]+|#", keyword(bare))]


@lru_cache(maxsize=4096)
def words_of(heading: str) -> Words:
    words = ("luc" if word == "luck" else word for word in _spelled(heading))
    return frozenset(re.sub(r"(?<=.)s$", "", re.sub("ies$", "y", word)) for word in words)


@cache
def _headings(section: str) -> dict[str, Column]:
    columns = columns_of(section)
    short = {
        keys[1]: column
        for keys, column in columns.items()
        if keys[1:] and isinstance(columns[keys[:1]].type, MapOf)
    }
    other = {name: columns[keys] for name, keys in _OTHER_HEADINGS.items() if keys in columns}
    full = {" ".join(keys): column for keys, column in columns.items()}
    return short | other | {f"{section} name": columns[NAME]} | full


@cache
def _by_words(section: str) -> dict[Words, Column]:
    return {words_of(heading): column for heading, column in _headings(section).items()}


def column_named(heading: str, section: str) -> Column | None:
    return _by_words(section).get(words_of(heading))


@lru_cache(maxsize=4096)
def keys_named(heading: str) -> Keys | None:
    """What the heading means on the first kind of card that has such a column."""
    found = (column_named(heading, section) for section in SECTIONS)
    return next((column.keys for column in found if column), None)


def misspelt(heading: str, section: str, present: Collection[Keys]) -> str | None:
    """The heading that was probably meant, if the table has no such column already."""
    known = {word for each in _headings(section) for word in _spelled(each)}
    mended = " ".join(
        (get_close_matches(word, known, 1, 0.8) or [word])[0] for word in _spelled(heading)
    )
    column = column_named(mended, section)
    return mended if column and column.keys not in present else None


def section_named(text: str) -> tuple[str, str | None] | None:
    """The section that a word such as `Units` or `perk` names, and any kind of gear."""
    return _section_words().get(words_of(text))


@cache
def _section_words() -> dict[Words, tuple[str, str | None]]:
    kinds = {words_of(kind): ("gear", kind) for kind in get_args(GearKind)}
    return {**kinds, **{words_of(section): (section, None) for section in SECTIONS}}


def id_from(name: str) -> str:
    """`Gunner's Harness` is `gunners-harness`."""
    parts = re.split(r"[\s!-/:-@\[-^`{-~]+", re.sub("['’]", "", as_id(name)))
    return "-".join(filter(None, parts)) or name
