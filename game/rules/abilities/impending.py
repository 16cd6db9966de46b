"""Harm that is about to befall a model, which abilities may prevent or send elsewhere.

Rulebook: "Conditions".
"""

from typing import Self

from msgspec.structs import replace

from game.rules.core.events import HarmPrevented, HarmRedirected
from game.rules.core.state import Model, State, Step


class Impending(Step, frozen=True, kw_only=True):
    """Lies under the abilities that answer it, and then happens unless one has averted it."""

    model: int
    averted: bool = False

    def describe(self) -> str:
        """What is coming, such as "2 damage"."""
        raise NotImplementedError

    def befall(self, state: State, model: Model) -> None:
        """Happen to this model, which gets no further warning."""
        raise NotImplementedError

    def split(self, amount: int) -> tuple[Self, Self | None]:
        """So much of it, and what is left. Only damage comes in parts."""
        return self, None

    def run(self, state: State) -> None:
        model = state.models[self.model]
        if not self.averted and model.place == "table":
            self.befall(state, model)


def impending(state: State) -> Impending | None:
    """The harm that abilities are now answering, unless it has been averted."""
    harm = next((step for step in reversed(state.stack) if isinstance(step, Impending)), None)
    return None if harm is None or harm.averted else harm


def prevent(state: State, amount: int | None = None) -> None:
    """Stop the impending harm, or so much of it."""
    if harm := impending(state):
        stopped, left = (harm, None) if amount is None else harm.split(amount)
        _replace_harm(state, harm, left or replace(harm, averted=True))
        state.emit(HarmPrevented(harm.model, stopped.describe()))


def redirect(state: State, model: Model) -> None:
    """Let the impending harm fall on this model instead."""
    if (harm := impending(state)) and harm.model != model.id:
        _replace_harm(state, harm, replace(harm, averted=True))
        state.emit(HarmRedirected(model.id, harm.model, harm.describe()))
        harm.befall(state, model)


def _replace_harm(state: State, old: Impending, new: Impending) -> None:
    place = max(place for place, step in enumerate(state.stack) if step is old)
    state.stack[place] = new
