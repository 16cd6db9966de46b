"""What a card can ask of the model that takes it."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.content.schema.fields import (
    AttributeWord,
    Count,
    GearId,
    Label,
    Many,
    Schema,
    UnitId,
    WeaponId,
    Word,
)
from game.content.schema.words import GearKind, Rank, Skill


class Requirement(Schema):
    """Facts about a model's other cards. All that are given must hold; a list means any of them."""

    special: dict[AttributeWord, Annotated[int, Field(ge=1, le=12)]] = Field(default_factory=dict)
    """At least so much, as printed on the unit's card."""
    level: Count | None = None
    """At least this."""
    rank: Many[Word[Rank]] = ()
    unit: Many[UnitId] = ()
    skills: Many[Word[Skill]] = ()
    weapons: Many[WeaponId] = ()
    gear: Many[GearId] = ()
    gear_kind: Many[Word[GearKind]] = ()
    tags: Many[Label] = ()
    heroic: bool | None = None
    leader: bool | None = None

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not self.model_dump(exclude_defaults=True):
            raise ValueError("this asks for nothing; give it a key, such as 'special: {str: 6}'")
        return self
