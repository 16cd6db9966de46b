"""What all effects share, and how a written effect finds the class of its verb."""

from __future__ import annotations

from functools import cached_property
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    Field,
    PlainSerializer,
    SerializationInfo,
    TypeAdapter,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    model_validator,
)

from game.content.schema.abilities.provisos import Proviso, Selector
from game.content.schema.fields import Many, Schema
from game.content.schema.words import STICKS

VERBS: dict[str, type[Effect]] = {}
"""The class for each verb, by the word that cards use. `verbs.py` defines them."""


class Effect(Schema):
    """One thing that happens: exactly one verb, and the words that go with it."""

    verb: ClassVar[str]
    """The key that makes an effect of this class."""
    is_bodily: ClassVar[bool] = False
    """It strikes at the body, so a wall can stop it."""
    answers_harm: ClassVar[bool] = False
    """It changes what is about to happen, so only a trigger that comes before harm can have it."""
    needs: ClassVar[str | None] = None
    """The optional rule without which it does nothing, by its key in the ruleset."""

    to: Selector | None = None
    """The subject. By default a weapon's victim, an ability's target, or else self."""
    only_if: Proviso | None = Field(None, alias="if")

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "verb" in vars(cls):
            VERBS[cls.verb] = cls

    @classmethod
    def forms(cls) -> tuple[type[Schema], ...]:
        return tuple(VERBS.values()) if cls is Effect else (cls,)

    @property
    def value(self) -> Any:
        """What is written after the verb."""
        return getattr(self, self.verb)

    @property
    def branches(self) -> tuple[Effect, ...]:
        """The effects that it may lead to at once, by a roll or by a choice."""
        return ()

    @property
    def harms(self) -> bool:
        """Whether it strikes at the body of its own subject."""
        return self.is_bodily

    @cached_property
    def bursts(self) -> bool:
        """Whether it spreads from one model as a blast does, so that walls and height stop it."""
        to = self.to
        if to is None or to.who not in ("enemies", "everyone") or to.nearest or to.in_sight:
            return False
        return to.within in STICKS and self.harms

    @model_validator(mode="wrap")
    @classmethod
    def _by_verb(
        cls, value: Any, handler: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> Any:
        if cls is not Effect or not isinstance(value, dict):
            return handler(value)
        verbs = [verb for verb in VERBS if value.get(verb) is not None]
        if len(verbs) == 1:
            kind = VERBS[verbs[0]]
            return kind.model_validate(_words_for(kind, value), context=info.context)
        found = f"has {' and '.join(verbs)}" if verbs else "has no verb"
        raise ValueError(f"an effect {found}; give each effect one of {', '.join(VERBS)}")


def _verbs_with(word: str) -> list[type[Effect]]:
    return [kind for kind in VERBS.values() if word in kind.model_fields]


def _words_for(kind: type[Effect], written: dict[str, Any]) -> dict[str, Any]:
    """What is written, less other verbs' words that say nothing. Any that does is refused."""
    kept = {}
    for word, value in written.items():
        owners = [] if word in kind.model_fields else _verbs_with(word)
        if not owners:
            kept[word] = value
        elif value is not None and not _is_default(owners[0], word, value):
            verbs = " or ".join(owner.verb for owner in owners)
            raise ValueError(f"'{word}' goes with {verbs}, not {kind.verb}")
    return kept


def _is_default(kind: type[Effect], word: str, value: Any) -> bool:
    field = kind.model_fields[word]
    return bool(TypeAdapter(field.rebuild_annotation()).validate_python(value) == field.default)


def _as_its_verb(effect: Effect, info: SerializationInfo) -> Any:
    written = effect.model_dump(
        mode=info.mode,
        context=info.context,
        exclude_unset=info.exclude_unset,
        exclude_defaults=info.exclude_defaults,
        exclude_none=info.exclude_none,
    )
    # Words that several verbs share come from a base class, and so would stand before the verb.
    return dict(sorted(written.items(), key=lambda item: item[0] in ("at", "success", "failure")))


Effects = Many[Annotated[Effect, PlainSerializer(_as_its_verb)]]
"""The type of a field that lists effects. Each is stored with the words of its own verb."""


def _without_answers(part: Any) -> Any:
    if isinstance(part, Effect) and part.answers_harm:
        fix = "put it in an ability with a 'when' such as would_take_damage"
        raise ValueError(f"nothing is about to happen here, for '{part.verb}' to change; {fix}")
    inner = tuple(dict(part).values()) if isinstance(part, Schema) else part
    for each in inner if isinstance(inner, tuple) else ():
        _without_answers(each)
    return part


UntriggeredEffects = Annotated[Effects, AfterValidator(_without_answers)]
"""The same, for a field that is no part of an ability."""
