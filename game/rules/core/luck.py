"""Spending a Luck token. Each use is offered by the rule that it changes.

Rulebook: "Luck".
"""

from collections.abc import Iterator
from typing import ClassVar

from game.rules.core.dice import FLIP, HEADS, Die
from game.rules.core.events import LuckSpent, LuckUse
from game.rules.core.state import NEUTRAL, Action, Decision, Decline, Model, Roll, State, Step


class UseLuck(Action, frozen=True, tag="UseLuck"):
    """Spend a Luck token on what is offered."""


def luck_left(state: State, model: Model) -> int:
    lucky = "luck" in model.profile.has and model.side != NEUTRAL
    return state.luck[model.unit] if lucky else 0


class LuckOffer(Decision, frozen=True):
    """An offer to spend a Luck token, which is made only when the token could matter."""

    use: ClassVar[LuckUse]
    model: int

    def matters(self, state: State) -> bool:
        raise NotImplementedError

    def benefit(self, state: State) -> Step:
        """The step to run if the flip works. This is called as the token is spent."""
        raise NotImplementedError

    def waits(self, state: State) -> bool:
        return luck_left(state, state.models[self.model]) > 0 and self.matters(state)

    def choices(self, state: State) -> Iterator[Action]:
        yield UseLuck()
        yield Decline()

    def decide(self, state: State, action: Action) -> None:
        if isinstance(action, UseLuck):
            state.luck[state.models[self.model].unit] -= 1
            state.push(LuckFlip(self.model, self.use), self.benefit(state))


class LuckFlip(Roll, frozen=True, tag="LuckFlip"):
    """The flip for a Luck token. A bad one discards the benefit, which is next on the stack."""

    model: int
    use: LuckUse

    def dice(self, state: State) -> tuple[Die, ...]:
        return (FLIP,)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        worked = faces[0] == HEADS
        state.emit(LuckSpent(self.model, self.use, worked))
        if not worked:
            state.stack.pop()
