"""What special icons buy, and the passive ability that adds such things to a model's attacks."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from game.content.schema.abilities.effects import UntriggeredEffects
from game.content.schema.abilities.modify import Modify
from game.content.schema.fields import Amount, Count, Label, Many, Schema, Word
from game.content.schema.words import SpecialIcon


class IconEffect(Schema):
    """What a hit's special icons buy. They are spent down the card's list."""

    cost: Annotated[Many[Word[SpecialIcon]], Field(min_length=1)]
    damage: Amount = 0
    reduction: Amount = 0
    do: UntriggeredEffects = ()
    repeat: bool = False
    """Bought as often as the icons allow, instead of once."""
    times: Annotated[int, Field(ge=1, le=8)] = 1
    """Bought up to so many times."""

    @model_validator(mode="after")
    def _buys_something(self) -> Self:
        if not (self.damage or self.reduction or self.do):
            raise ValueError("these icons buy nothing; give 'damage', 'reduction' or 'do'")
        if self.repeat and self.times > 1:
            raise ValueError("'repeat' has no limit, and 'times' is one; keep one of them")
        return self


def purchases(effects: Iterable[IconEffect]) -> tuple[IconEffect, ...]:
    """The effects, each listed as many `times` as it can be bought."""
    return tuple([effect for effect in effects for _ in range(effect.times)])


class Passive(Modify):
    """What a passive ability changes: all that a boost can, what icons buy, and counters."""

    effects: Many[IconEffect] = ()
    """Added to its attacks, and bought before the weapon's own."""
    counters: dict[Label, Count] = Field(default_factory=dict)
    """Named counters that it starts with."""

    @model_validator(mode="before")
    @classmethod
    def _from_boost(cls, value: Any) -> Any:
        return value.words if type(value) is Modify else value
