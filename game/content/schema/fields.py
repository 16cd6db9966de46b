"""The base of every schema, and field types that read values as people type them."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from game.content.errors import quoted, suggest
from game.content.schema.words import ATTRIBUTES, DIE_COLOURS, Attribute, EffectDie, Skill

T = TypeVar("T")

SPELLINGS = {
    "color": "colour",
    "strength": "str",
    "perception": "per",
    "endurance": "end",
    "charisma": "cha",
    "intelligence": "int",
    "agility": "agi",
    "v.a.t.s.": "vats",
    "s.p.e.c.i.a.l.": "special",
}


class Schema(BaseModel):
    # A slot, unlike a cached property, is not handed on to an altered copy.
    __slots__ = ("_content_key",)

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        serialize_by_alias=True,
        defer_build=True,
    )

    @classmethod
    def forms(cls) -> tuple[type["Schema"], ...]:
        """The classes that a record written in this one's place may turn out to be."""
        return (cls,)

    def content_key(self) -> bytes:
        """A short key for caches, which is the same for records that say the same."""
        try:
            key: bytes = object.__getattribute__(self, "_content_key")
        except AttributeError:
            key = blake2b(self._content(), digest_size=16).digest()
            object.__setattr__(self, "_content_key", key)
        return key

    def _content(self) -> bytes:
        return self.model_dump_json().encode()


def keyword(value: Any) -> Any:
    """`Power Armor` is `power_armour`."""
    return _keyword(value) if isinstance(value, str) else value


@lru_cache(maxsize=1024)
def _keyword(text: str) -> str:
    parts = as_id(text).replace("-", " ").replace("_", " ").split()
    word = "_".join("armour" if part == "armor" else part for part in parts)
    return SPELLINGS.get(word, word)


def _attribute(value: Any) -> Any:
    """Only here does `luck` mean LUC: elsewhere it is the pool of tokens."""
    word = keyword(value)
    return "luc" if word == "luck" else word


def _link(value: Any) -> Any:
    word = _attribute(value)
    if word in ATTRIBUTES:
        return word
    if re.fullmatch(r"0*([1-9]|[1-4][0-9]|50)", str(value).strip()):
        return int(value)
    fix = suggest(str(word), ATTRIBUTES) if str(word).isalpha() else "write one such as 'per'"
    raise ValueError(f"{quoted(value)} is no attribute, and no fixed value from 1 to 50; {fix}")


def without_millimetres(value: Any) -> Any:
    """`32mm` is 32."""
    return value.lower().removesuffix("mm").strip() if isinstance(value, str) else value


def die_word(value: Any) -> Any:
    """An effect die may go by its colour."""
    word = keyword(value)
    return DIE_COLOURS.get(word, word) if isinstance(word, str) else word


def as_id(value: Any) -> Any:
    """Text in the one spelling that ids have, which a second call never changes."""
    if not isinstance(value, str):
        return value
    # Normalising can bring back capitals and spaces: `№` becomes `No`.
    spelled = unicodedata.normalize("NFKC", value.strip().lower())
    return spelled if spelled == value else as_id(spelled)


def is_id(text: str) -> bool:
    """Whether the schemas take this as an id. A file's name may hold bytes that are no text."""
    return 0 < len(text) <= 80 and not re.search(r"[\ud800-\udfff]", text)


def without_inches(value: Any) -> Any:
    """`6"` and `6 in` are 6."""
    return (
        re.sub(r'(?i)(?<=\d) ?("|”|in|inch|inches)$', "", value)
        if isinstance(value, str)
        else value
    )


@dataclass(frozen=True)
class Refers:
    """Marks an id as that of a card, so that the loader checks it and a setup keeps the card."""

    section: str


def _unpunctuated(word: str) -> str:
    """Any word is a faction or a tag, so a stray full stop would quietly make a new one."""
    if re.fullmatch(r"[^.]+[.,;]", word):
        raise ValueError(f"'{word}' ends with punctuation; write '{word[:-1]}'")
    return word


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Word = Annotated[T, BeforeValidator(keyword)]
AttributeWord = Annotated[Attribute, BeforeValidator(_attribute)]
Link = Annotated[Attribute | int, BeforeValidator(_link)]
"""What a skill or Health comes from: an attribute, or a fixed value."""
RollWord = Annotated[Literal[Attribute, Skill], BeforeValidator(_attribute)]
"""What a model can roll: an attribute or a skill."""
DieWord = Annotated[EffectDie, BeforeValidator(die_word)]
Many = Annotated[tuple[T, ...], BeforeValidator(_listed)]
Id = Annotated[str, BeforeValidator(as_id), Field(min_length=1, max_length=80)]
Label = Annotated[Id, AfterValidator(_unpunctuated)]
UnitId = Annotated[Id, Refers("units")]
WeaponId = Annotated[Id, Refers("weapons")]
GearId = Annotated[Id, Refers("gear")]
LeaderId = Annotated[Id, Refers("leaders")]
ConditionId = Annotated[Id, Refers("conditions")]
EventId = Annotated[Id, Refers("events")]
Name = Annotated[str, Field(min_length=1, max_length=80)]
Caps = Annotated[int, Field(ge=0, le=100_000)]
Bonus = Annotated[int, Field(ge=-20, le=20)]
Amount = Annotated[int, Field(ge=0, le=50)]
Count = Annotated[int, Field(ge=1, le=200)]
Inches = Annotated[float, Field(ge=0, le=144), BeforeValidator(without_inches)]
Position = tuple[Inches, Inches]
