"""What every action of a model has in common."""

from collections.abc import Iterator
from typing import ClassVar, Literal, Self

from game.content.schema.words import UseIcon
from game.rules.core.situation import Pace
from game.rules.core.state import Action, Model, State

Noise = Literal["move", "attack", "other"]
"""How an action shows to a prepared enemy."""


class ModelAction(Action, frozen=True, kw_only=True):
    """Something that a model does. The decision that it answers takes the payment."""

    icon: ClassVar[UseIcon | None] = None
    """The use icon that buys it as a quick action."""
    noise: ClassVar[Noise | None] = "other"

    model: int
    pace: Pace = "action"

    @classmethod
    def candidates(cls, state: State, model: Model, pace: Pace) -> Iterator[Self]:
        """The actions of this kind that might be legal, for `why_not` to judge."""
        raise NotImplementedError

    @classmethod
    def offers(cls, state: State, model: Model, pace: Pace) -> Iterator[Self]:
        return (act for act in cls.candidates(state, model, pace) if not act.why_not(state))

    def why_not(self, state: State) -> str | None:
        """Why the model could not do this, supposing that it can pay."""
        raise NotImplementedError

    def perform(self, state: State) -> None:
        raise NotImplementedError


def why_no_such_model(state: State, number: int) -> str | None:
    if 0 <= number < len(state.models) and state.models[number].place == "table":
        return None
    return "That model is not on the table."


def why_no_enemy(state: State, model: Model, number: int) -> str | None:
    if reason := why_no_such_model(state, number):
        return reason
    target = state.models[number]
    return f"{target.name} is a friend." if target.side == model.side else None
