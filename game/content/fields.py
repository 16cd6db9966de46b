"""The base of every schema, and field types that read values as people type them."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

T = TypeVar("T")

SPELLINGS = {
    "armor": "armour",
    "strength": "str",
    "perception": "per",
    "endurance": "end",
    "charisma": "cha",
    "intelligence": "int",
    "agility": "agi",
}


class Schema(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        serialize_by_alias=True,
        use_attribute_docstrings=True,
        defer_build=True,
    )


def keyword(value: Any) -> Any:
    """`Power Armor` is `power_armour`."""
    if not isinstance(value, str):
        return value
    parts = value.lower().replace("-", " ").replace("_", " ").split()
    return "_".join(SPELLINGS.get(part, part) for part in parts)


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Word = Annotated[T, BeforeValidator(keyword)]
Many = Annotated[tuple[T, ...], BeforeValidator(_listed)]
Id = Annotated[str, BeforeValidator(_lower), Field(min_length=1, max_length=80)]
Name = Annotated[str, Field(min_length=1, max_length=80)]
Caps = Annotated[int, Field(ge=0, le=100_000)]
Bonus = Annotated[int, Field(ge=-20, le=20)]
Amount = Annotated[int, Field(ge=0, le=50)]
Count = Annotated[int, Field(ge=1, le=200)]
Inches = Annotated[float, Field(ge=0, le=144)]
Position = tuple[Inches, Inches]
