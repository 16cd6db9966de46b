"""The words that change an attack's roll, and that make several shots of one attack."""

from __future__ import annotations

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from game.content.schema.fields import Amount, Bonus, DieWord, Many, Schema, Word, die_word
from game.content.schema.words import EffectDie, Icon

RollVerb = Literal["swap", "remove", "reroll", "count", "cancel"]
DieOrAny = Annotated[Literal[EffectDie, "any"], BeforeValidator(die_word)]

ALL = 99
"""The `times` of a change that is made as often as it can be."""

_GOES_WITH = {"swap": "swap_for", "count": "count_as"}


def _all(value: Any) -> Any:
    return ALL if str(value).lower() == "all" else value


class RollChange(Schema):
    """One change to the effect dice of an attack: exactly one verb. A list means any of them."""

    swap: Many[DieOrAny] = ()
    """Before the roll, a die of this kind becomes the one named by `for`."""
    remove: Many[DieOrAny] = ()
    """Before the roll, a die of this kind is taken out."""
    reroll: Many[DieOrAny] = ()
    """A die of this kind is rolled again: the attacker's if it failed, an enemy's if it did not."""
    count: Many[Word[Icon]] = ()
    """After the roll, this icon becomes the one named by `as`."""
    cancel: Many[Word[Icon]] = ()
    """After the roll, this icon does not count."""

    swap_for: DieWord | None = Field(None, alias="for")
    count_as: Word[Icon] | None = Field(None, alias="as")
    showing: Many[Word[Literal[Icon, "blank"]]] = ()
    """Only a die that shows one of these is rerolled."""
    times: Annotated[int, Field(ge=1, le=ALL), BeforeValidator(_all)] = 1
    """How many dice or icons, at most. `all` is every one."""

    @property
    def verb(self) -> RollVerb:
        return self._verbs()[0]

    @property
    def kinds(self) -> tuple[str, ...]:
        """The dice or icons that it changes."""
        kinds: tuple[str, ...] = getattr(self, self.verb)
        return kinds

    def _verbs(self) -> list[RollVerb]:
        verbs: tuple[RollVerb, ...] = "swap", "remove", "reroll", "count", "cancel"
        return [verb for verb in verbs if getattr(self, verb)]

    @model_validator(mode="after")
    def _one_verb(self) -> Self:
        if len(verbs := self._verbs()) != 1:
            found = f"has {' and '.join(verbs)}" if verbs else "has no verb"
            fix = "give each change one of swap, remove, reroll, count, cancel"
            raise ValueError(f"a change to a roll {found}; {fix}")
        for verb, name in _GOES_WITH.items():
            key, value = RollChange.model_fields[name].alias, getattr(self, name)
            if value and self.verb != verb:
                raise ValueError(f"'{key}' goes with {verb}, not {self.verb}")
            if not value and self.verb == verb:
                raise ValueError(f"'{verb}' needs to say what it becomes, such as '{key}: damage'")
            if value in self.kinds:
                raise ValueError(f"this turns {value} into {value}; change '{verb}' or '{key}'")
        if self.showing and not self.reroll:
            raise ValueError(f"'showing' goes with reroll, not {self.verb}")
        return self


class Burst(Schema):
    """Several shots or blows at one target, as one action. A bare number is `shots`."""

    shots: Annotated[int, Field(ge=2, le=6)]
    reduction: Amount = 0
    """Added for each hit in a row just before the shot."""
    damage: Amount = 0
    """Added for each hit in a row just before the shot."""
    skill: Bonus = 0
    """Added for each earlier shot."""

    @model_validator(mode="before")
    @classmethod
    def _bare_number(cls, value: Any) -> Any:
        return {"shots": value} if isinstance(value, int | str) else value
