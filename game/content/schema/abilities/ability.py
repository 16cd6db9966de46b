"""An ability as a whole, with its cost and limit, and which parts may go together."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from game.content.schema.abilities.effects import Effect, EffectOption
from game.content.schema.abilities.icon_effects import IconEffect, Passive
from game.content.schema.abilities.modify import CARD_WORDS
from game.content.schema.abilities.provisos import AURA, Filter, Proviso, Selector
from game.content.schema.abilities.triggers import WITHOUT_OTHER_MODEL, Trigger
from game.content.schema.fields import Amount, Count, Many, Name, Schema, Word


def parts_of(*wholes: Any) -> Iterator[Schema]:
    """These abilities or effects, and all the effects, provisos and selectors inside them."""
    for whole in wholes:
        if isinstance(whole, tuple):
            yield from parts_of(*whole)
        elif isinstance(whole, Passive):
            yield from parts_of(whole.effects)
        elif isinstance(whole, IconEffect):
            yield from parts_of(whole.do)
        elif isinstance(whole, Ability | Effect | EffectOption | Proviso | Selector):
            yield whole
            # A boost's `only` is asked later, about whatever is happening then.
            yield from parts_of(
                *(getattr(whole, w) for w in sorted(whole.model_fields_set - {"only"}))
            )


def _needs_other(part: Schema) -> bool:
    if isinstance(part, Selector):
        return "other" in (part.who, part.of)
    return isinstance(part, Proviso) and part.asks_of_other


def _reads_health(part: Any) -> bool:
    if isinstance(part, Filter) and (part.health or part.half_health is not None):
        return True
    inner = tuple(vars(part).values()) if isinstance(part, Schema) else part
    return isinstance(inner, tuple) and any(map(_reads_health, inner))


class Cost(Schema):
    ap: Amount = 0
    luck: Amount = 0
    health: Amount = 0
    good: Amount = 0
    bad: Amount = 0
    karma: Amount = 0
    """Of either kind."""
    overseer: Amount = 0
    """Tokens that the Overseer puts into the bowl."""

    @cached_property
    def is_karma(self) -> bool:
        return bool(self.good or self.bad or self.karma or self.overseer)


class Limit(Schema):
    times: Count = 1
    per: Word[Literal["activation", "round", "battle"]]


class Ability(Schema):
    """Passive (`modify`), triggered (`when` and `do`) or activated (`use` and `do`)."""

    name: Name | None = None
    """Defaults to its card's name. Passives of the same name from two cards do not stack."""
    text: Annotated[str, Field(max_length=2000)] = ""
    """Its wording, in place of the generated text. Alone, it is a rule that is not played."""
    only_if: Proviso | None = Field(None, alias="if")

    modify: Passive | None = None
    aura: Selector | None = None
    """Whom `modify` reaches instead of self. `true` is friends in sight within presence."""

    when: Word[Trigger] | None = None
    use: Word[Literal["action", "free"]] | None = None
    target: Selector | None = None
    """The player picks one of these, who becomes other."""
    cost: Cost | None = None
    limit: Limit | None = None
    """Defaults to none, but to once an activation for `use: free`."""
    do: Annotated[Many[Effect], Field(max_length=20)] = ()

    @field_validator("aura", mode="before")
    @classmethod
    def _plain_aura(cls, value: Any) -> Any:
        plain = {"true": AURA, "yes": AURA, "false": None, "no": None}
        return plain.get(str(value).lower(), value) if isinstance(value, str | bool) else value

    @property
    def is_words_only(self) -> bool:
        """Whether it is only printed, and so does nothing in a battle."""
        return bool(self.text) and not any(
            getattr(self, key) for key in self.model_fields_set - {"name", "text"}
        )

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.is_words_only:
            return self
        if sum(kind is not None for kind in (self.modify, self.when, self.use)) != 1:
            raise ValueError(
                "an ability needs exactly one of 'modify', 'when' and 'use', or only 'text'"
            )
        if self.modify is None and not self.do:
            raise ValueError("this ability does nothing; list its effects under 'do'")
        if self.modify is None and self.aura:
            raise ValueError("'aura' goes with 'modify'; give an effect 'to' instead")
        if self.modify and (self.do or self.limit):
            raise ValueError("'do' and 'limit' go with 'when' or 'use', not with 'modify'")
        if self.use is None and (self.target or self.cost):
            raise ValueError("'target' and 'cost' go with 'use'")
        has_other = self.target or (self.when and self.when not in WITHOUT_OTHER_MODEL)
        if not self.modify and not has_other and any(map(_needs_other, parts_of(self))):
            fix = "pick models with 'to' instead" if self.when else "give it a 'target'"
            raise ValueError(f"this ability speaks of 'other', but there is no such model; {fix}")
        if self.modify and (self.only_if or self.aura):
            for word in (*CARD_WORDS, "presence"):
                if word in self.modify.words and word != "health":
                    raise ValueError(f"'{word}' cannot have 'if' or 'aura'; give it as a boost")
            if self.modify.health and any(map(_reads_health, (self.only_if, self.aura))):
                raise ValueError("Health cannot depend on Health left; ask for 'wounded' instead")
        return self
