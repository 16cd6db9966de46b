"""Rounds and turns: the advantage, ready and activate, events, and the end of the round.

Rulebook: "Rounds and turns", "Events and creatures".
"""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.abilities.conditions import count_down
from game.rules.abilities.limits import renew_limits
from game.rules.abilities.mines import arm_mines
from game.rules.abilities.triggers import ApplyEffects, Cause, trigger_steps_for_all
from game.rules.core.dice import FLIP, Die
from game.rules.core.events import (
    ActivationHeld,
    EventDrawn,
    FirstTurnChosen,
    RoundEnded,
    RoundStarted,
)
from game.rules.core.measuring import in_table_order
from game.rules.core.state import NEUTRAL, Action, Decision, Model, Roll, State, Step
from game.rules.objectives.scoring import end_on_points, score_round
from game.rules.optional.karma import refill_bowl
from game.rules.turn.activation import BeginActivation


class GiveFirstTurn(Action, frozen=True, tag="Start"):
    """Give the round's first turn to a side."""

    side: int


class Ready(Action, frozen=True, tag="Ready"):
    """Mark a model ready, and then activate all ready models unless they are held."""

    model: int
    hold: bool = False


class Activate(Action, frozen=True, tag="Activate"):
    """Activate this one of several ready models next."""

    model: int


def models_that_are(state: State, side: int, turn: str) -> list[Model]:
    return [m for m in state.models if m.turn == turn and m.side == side and m.place == "table"]


class NewRound(Step, frozen=True, tag="NewRound"):
    """Starts the next round, or ends the battle after the last."""

    between_actions = True

    def run(self, state: State) -> None:
        if state.round == state.battlefield.scenario.rounds:
            end_on_points(state)
            return
        state.round += 1
        renew_limits(state, "round")
        for model in state.models:
            model.turn, model.moved, model.fired_heavy = "unused", False, False
            model.exposed_this_round, model.exposure, model.hazards_this_round = False, None, ()
        refill_bowl(state)
        state.markers = [
            replace(m, shut_this_round=False) if m.shut_this_round else m for m in state.markers
        ]
        state.emit(RoundStarted(state.round))
        state.push(
            DrawEvent(),
            *trigger_steps_for_all(state, "round_starts"),
            AdvantageRoll(),
            CreaturesActivate(),
            EndRound(),
            NewRound(),
        )


class DrawEvent(Roll, frozen=True, tag="DrawEvent"):
    """Draws an event card from round two on. The deck is gathered up when it runs out."""

    def waits(self, state: State) -> bool:
        return state.round > 1 and bool(state.battlefield.scenario.events)

    def dice(self, state: State) -> tuple[Die, ...]:
        return (Die("event", len(state.deck or state.battlefield.scenario.events)),)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        deck, drawn = state.deck or state.battlefield.scenario.events, faces[0]
        state.deck = deck[:drawn] + deck[drawn + 1 :]
        play_event(state, deck[drawn])


def play_event(state: State, name: str) -> None:
    card = state.battlefield.cards.events[name]
    state.emit(EventDrawn(name))
    state.push(ApplyEffects(card.do, Cause(card.name, holder=None, subject=None)))


class AdvantageRoll(Roll, frozen=True, tag="Advantage"):
    """Gives the advantage to the side with fewer models.

    It is rolled for only on a tie in round one.
    """

    between_actions = True

    def waits(self, state: State) -> bool:
        return state.advantage is None and len(state.on_table(0)) == len(state.on_table(1))

    def run(self, state: State) -> None:
        first, second = len(state.on_table(0)), len(state.on_table(1))
        side = int(second < first) if first != second else int(state.advantage == 0)
        self.resolve(state, (side,))

    def dice(self, state: State) -> tuple[Die, ...]:
        return (FLIP,)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        state.advantage = faces[0]
        state.push(ChooseFirstTurn(faces[0]))


class ChooseFirstTurn(Decision, frozen=True, tag="ChooseStart"):
    """Asks the side with the advantage who takes the first turn."""

    def choices(self, state: State) -> Iterator[Action]:
        yield GiveFirstTurn(self.side)
        yield GiveFirstTurn(1 - self.side)

    def decide(self, state: State, action: Action) -> None:
        assert isinstance(action, GiveFirstTurn)
        state.emit(FirstTurnChosen(self.side, action.side))
        state.push(NextTurn(action.side))


class NextTurn(Step, frozen=True, tag="NextTurn"):
    """Gives a turn to this side, or to the other if this one has no model left to activate."""

    between_actions = True

    side: int

    def run(self, state: State) -> None:
        if state.mines:
            arm_mines(state)
        for side in (self.side, 1 - self.side):
            if models_that_are(state, side, "unused"):
                state.push(Turn(side), NextTurn(1 - side))
                return
            if models_that_are(state, side, "ready"):
                state.push(NextModel(side), NextTurn(1 - side))
                return


class Turn(Decision, frozen=True, tag="Turn"):
    """Asks a side which model to mark ready."""

    def choices(self, state: State) -> Iterator[Action]:
        unmarked = models_that_are(state, self.side, "unused")
        yield from (Ready(model.id) for model in unmarked)
        if len(unmarked) > 1:
            yield from (Ready(model.id, hold=True) for model in unmarked)

    def why_not(self, state: State, action: Action) -> str | None:
        unmarked = [model.id for model in models_that_are(state, self.side, "unused")]
        if not isinstance(action, Ready) or action.model not in unmarked:
            return "Choose one of your unused models."
        if action.hold and len(unmarked) == 1:
            return "With no other unmarked model left, you must activate."
        return None

    def decide(self, state: State, action: Action) -> None:
        assert isinstance(action, Ready)
        state.models[action.model].turn = "ready"
        if action.hold:
            state.emit(ActivationHeld(action.model))
        else:
            state.push(NextModel(self.side))


class NextModel(Decision, frozen=True, tag="NextModel"):
    """Activates a side's ready models, asking which goes next while there are several."""

    between_actions = True

    def waits(self, state: State) -> bool:
        return len(models_that_are(state, self.side, "ready")) > 1

    def run(self, state: State) -> None:
        state.push(
            *[BeginActivation(model.id) for model in models_that_are(state, self.side, "ready")]
        )

    def choices(self, state: State) -> Iterator[Action]:
        return (Activate(model.id) for model in models_that_are(state, self.side, "ready"))

    def decide(self, state: State, action: Action) -> None:
        assert isinstance(action, Activate)
        state.push(BeginActivation(action.model), self)


class CreaturesActivate(Step, frozen=True, tag="CreaturesActivate"):
    """Activates each creature, after both sides have finished."""

    between_actions = True

    def run(self, state: State) -> None:
        creatures = in_table_order(models_that_are(state, NEUTRAL, "unused"))
        state.push(*[BeginActivation(model.id) for model in creatures])


class EndRound(Step, frozen=True, tag="EndRound"):
    """Scores the round, and sets off the `round_ends` abilities."""

    between_actions = True

    def run(self, state: State) -> None:
        state.push(*trigger_steps_for_all(state, "round_ends"), RoundOver())
        score_round(state)


class RoundOver(Step, frozen=True, tag="RoundOver"):
    """Counts down the conditions that last for rounds."""

    def run(self, state: State) -> None:
        state.emit(RoundEnded(state.round))
        for model in in_table_order(model for model in state.on_table() if model.timers):
            count_down(state, model, "rounds")
