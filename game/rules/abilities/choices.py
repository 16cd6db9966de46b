"""Effects that branch: a player picks one of a few things, or a die does."""

from collections.abc import Iterator

from game.content.schema.abilities import EffectOption
from game.rules.abilities.triggers import ApplyEffects, Cause
from game.rules.core.dice import Die
from game.rules.core.events import OptionPicked
from game.rules.core.state import NEUTRAL, Action, Decision, Roll, State


class PickOption(Action, frozen=True, tag="Pick"):
    """One of `NamedChoice.names`, by position."""

    option: int


class NamedChoice(Decision, frozen=True):
    """A choice among named things. With only one, or for a creature, it makes itself."""

    cause: Cause

    def names(self, state: State) -> list[str]:
        raise NotImplementedError

    def take(self, state: State, option: int) -> None:
        raise NotImplementedError

    def waits(self, state: State) -> bool:
        return self.side != NEUTRAL and len(self.names(state)) > 1

    def run(self, state: State) -> None:
        if self.names(state):
            self.decide(state, PickOption(0))

    def choices(self, state: State) -> Iterator[Action]:
        return map(PickOption, range(len(self.names(state))))

    def decide(self, state: State, action: Action) -> None:
        assert isinstance(action, PickOption)
        state.emit(OptionPicked(self.cause.source, self.names(state)[action.option]))
        self.take(state, action.option)


class ChooseOption(NamedChoice, frozen=True, tag="ChooseOption"):
    options: tuple[EffectOption, ...]

    def names(self, state: State) -> list[str]:
        return [option.name for option in self.options]

    def take(self, state: State, option: int) -> None:
        state.push(ApplyEffects(self.options[option].do, self.cause))


class DrawOption(Roll, frozen=True, tag="DrawOption"):
    cause: Cause
    options: tuple[EffectOption, ...]

    def dice(self, state: State) -> tuple[Die, ...]:
        return (Die("draw", len(self.options)),)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        option = self.options[faces[0]]
        state.emit(OptionPicked(self.cause.source, option.name))
        state.push(ApplyEffects(option.do, self.cause))
