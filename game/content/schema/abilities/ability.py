"""An ability as a whole, with its cost and limit, and which parts may go together."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from game.content.schema.abilities.effects import Effect, Effects
from game.content.schema.abilities.icon_effects import IconEffect, Passive
from game.content.schema.abilities.modify import CARD_WORDS, LIMITED_WORDS
from game.content.schema.abilities.provisos import AURA, Filter, Proviso, Selector
from game.content.schema.abilities.triggers import BEFORE_HARM, WITHOUT_OTHER_MODEL, Trigger
from game.content.schema.abilities.verbs import EffectOption, LayMine
from game.content.schema.fields import Amount, Count, Label, Name, Schema, Word


def parts_of(*wholes: Any) -> Iterator[Schema]:
    """These abilities or effects, and all the effects, provisos and selectors inside them."""
    for whole in wholes:
        if isinstance(whole, tuple):
            yield from parts_of(*whole)
        elif isinstance(whole, str | int):
            continue  # Most are, and asking about a pydantic class is slow.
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
    counters: dict[Label, Count] = Field(default_factory=dict)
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
    each: bool = False
    """With an aura: it is counted for each model that the aura reaches, and not for them all."""


class Ability(Schema):
    """Passive (`modify`), triggered (`when` and `do`) or activated (`use` and `do`)."""

    name: Name | None = None
    """Defaults to its card's name. Passives of the same name from two cards do not stack."""
    text: Annotated[str, Field(max_length=2000)] = ""
    """Its wording, in place of the generated text. Alone, it is a rule that is not played."""
    only_if: Proviso | None = Field(None, alias="if")

    modify: Passive | None = None
    aura: Selector | None = None
    """Who has the ability instead of self. `true` is friends in sight within presence."""
    for_each: Label | None = None
    """A counter: `modify` counts once for each of them that self has."""

    when: Word[Trigger] | None = None
    may: bool = False
    """With `when`: its player is asked each time."""
    use: Word[Literal["action", "free"]] | None = None
    target: Selector | None = None
    """The player picks one of these, who becomes other."""
    cost: Cost | None = None
    limit: Limit | None = None
    """Defaults to none, but to once an activation for `use: free`."""
    do: Annotated[Effects, Field(max_length=20)] = ()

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
        if self.modify and (self.do or self.cost):
            raise ValueError("'do' and 'cost' go with 'when' or 'use', not with 'modify'")
        if self.use is None and self.target:
            raise ValueError("'target' goes with 'use'")
        if self.may and not self.when:
            raise ValueError("'may' goes with 'when'")
        self._check_counting()
        self._check_moment()
        has_other = self.target or (self.when and self.when not in WITHOUT_OTHER_MODEL)
        if not self.modify and not has_other and self._speaks_of_other():
            fix = "pick models with 'to' instead" if self.when else "give it a 'target'"
            raise ValueError(f"this ability speaks of 'other', but there is no such model; {fix}")
        if self.modify and (self.only_if or self.aura):
            for word in (*CARD_WORDS, "presence"):
                if word in self.modify.words and word != "health":
                    raise ValueError(f"'{word}' cannot have 'if' or 'aura'; give it as a boost")
            if self.modify.health and any(map(_reads_health, (self.only_if, self.aura))):
                raise ValueError("Health cannot depend on Health left; ask for 'wounded' instead")
        return self

    def _speaks_of_other(self) -> bool:
        """A mine's effects do not count, as they have an other of their own."""
        parts = list(parts_of(self))
        of_mines = parts_of(*[part.mine for part in parts if isinstance(part, LayMine)])
        apart = set(map(id, of_mines))
        return any(_needs_other(part) for part in parts if id(part) not in apart)

    def _check_counting(self) -> None:
        words = self.modify.words if self.modify else {}
        if self.limit and (unfit := [word for word in words if word not in LIMITED_WORDS]):
            fix = "give it as a boost, with 'when' or 'use'"
            raise ValueError(f"no roll uses up '{unfit[0]}', so it cannot have a 'limit'; {fix}")
        if self.limit and self.limit.each and not self.aura:
            raise ValueError("'each' in a limit goes with 'aura'")
        if self.for_each and not self.modify:
            raise ValueError("'for_each' goes with 'modify'")
        for word, value in words.items() if self.for_each else ():
            adds_up = isinstance(value, int | dict) or word in ("dice", "icons")
            if not adds_up or word in (*CARD_WORDS, "skill_value"):
                raise ValueError(f"'{word}' cannot have 'for_each'; ask for 'counters' in an 'if'")

    def _check_moment(self) -> None:
        """Some words mean something only at one kind of trigger."""
        when = self.when or ""
        for part in parts_of(self):
            if isinstance(part, Proviso) and part.rolled and when != "rolls_vats":
                raise ValueError("'rolled' goes with 'when: rolls_vats'")
            if isinstance(part, Proviso) and part.gaining and "gain_condition" not in when:
                raise ValueError("'gaining' goes with 'when: would_gain_condition'")
            if isinstance(part, Effect) and part.answers_harm:
                if when not in BEFORE_HARM:
                    raise ValueError(f"'{part.verb}' needs a 'when' of {', '.join(BEFORE_HARM)}")
                if part.value is not True and "take_damage" not in when:
                    raise ValueError("only damage can be prevented in part; write 'prevent: true'")
