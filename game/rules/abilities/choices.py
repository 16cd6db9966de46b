"""Effects that branch: a player picks one of a few things, or a die does."""

from collections.abc import Iterator

from game.content.schema.abilities import Option
from game.rules.abilities.triggers import Cause, Effects
from game.rules.core.dice import Die
from game.rules.core.events import Picked
from game.rules.core.state import NEUTRAL, Action, Decision, Roll, State


class Pick(Action, frozen=True, tag="Pick"):
    """One of `Menu.names`, by position."""

    option: int


class Menu(Decision, frozen=True):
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
            self.decide(state, Pick(0))

    def choices(self, state: State) -> Iterator[Action]:
        return map(Pick, range(len(self.names(state))))

    def decide(self, state: State, action: Action) -> None:
        assert isinstance(action, Pick)
        state.emit(Picked(self.cause.source, self.names(state)[action.option]))
        self.take(state, action.option)


class ChooseOption(Menu, frozen=True, tag="ChooseOption"):
    options: tuple[Option, ...]

    def names(self, state: State) -> list[str]:
        return [option.name for option in self.options]

    def take(self, state: State, option: int) -> None:
        state.push(Effects(self.options[option].do, self.cause))


class DrawOption(Roll, frozen=True, tag="DrawOption"):
    cause: Cause
    options: tuple[Option, ...]

    def dice(self, state: State) -> tuple[Die, ...]:
        return (Die("draw", len(self.options)),)

    def land(self, state: State, faces: tuple[int, ...]) -> None:
        option = self.options[faces[0]]
        state.emit(Picked(self.cause.source, option.name))
        state.push(Effects(option.do, self.cause))
