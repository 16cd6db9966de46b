"""Corrections: making the battle agree with a real table. Only `Battle.act` says who may."""

import math
from typing import Literal

from game.geometry.shapes import Base, Point
from game.rules.abilities.conditions import gain_status, lose_status
from game.rules.abilities.modifiers import modifier_list
from game.rules.core.events import Corrected, Deployed, Removed
from game.rules.core.measuring import lift_model, place_model, point_on_table, why_not_stand
from game.rules.core.profile import Status
from game.rules.core.roster import WOUNDS
from game.rules.core.state import NEUTRAL, Decision, Model, OutOfTurnAction, State, Step
from game.rules.corrections.tallies import tallies_of
from game.rules.deployment import Deployment
from game.rules.objectives.scoring import drop_carried
from game.rules.optional.radiation import RADS
from game.rules.turn.rounds import ChooseFirstTurn, NextModel, Turn, models_that_are

TurnToken = Literal["unused", "ready", "used"]


def is_between_actions(state: State) -> bool:
    """Whether the battle waits for a decision with no action half done."""
    step = state.waiting
    asks_a_side = isinstance(step, Turn | Deployment | ChooseFirstTurn)
    return asks_a_side or (isinstance(step, Decision) and step.between_actions)


def conditions_for(state: State, model: Model) -> dict[str, Status]:
    """What a correction can give the model or take from it, by id."""
    cards = state.battlefield.cards.conditions
    known = {name: Status(name, card) for name, card in cards.items()}
    held = model.profile.loadout.statuses
    return known | {s.id: s for s in held if s.id != WOUNDS and not s.id.startswith(RADS)}


class Correction(OutOfTurnAction, frozen=True):
    """A change that no rule made. `side` is that of the player who makes it."""

    def why_not(self, state: State) -> str | None:
        if not is_between_actions(state):
            return "Finish the action first, or undo it."
        number = getattr(self, "model", None)
        if number is not None and not 0 <= number < len(state.models):
            return "There is no such model."
        return self.fault(state)

    def fault(self, state: State) -> str | None:
        """What is wrong with this correction in particular."""
        raise NotImplementedError

    def change(self, state: State) -> None:
        raise NotImplementedError

    def perform(self, state: State) -> None:
        state.push(AfterCorrection())
        self.change(state)


class AfterCorrection(Step, frozen=True, tag="AfterCorrection"):
    """Lets the battle end, and withdraws a turn for which the side has no model left."""

    between_actions = True

    def run(self, state: State) -> None:
        turn = state.waiting
        if isinstance(turn, Turn) and not models_that_are(state, turn.side, "unused"):
            state.stack[-1] = NextModel(turn.side)


def _why_not_on_table(model: Model) -> str | None:
    return None if model.place == "table" else f"{model.name} is not on the table."


class PutModel(Correction, frozen=True, tag="PutModel"):
    """Put a model wherever it can stand. One that had fallen comes back with at least 1 Health."""

    model: int
    at: Point

    def base(self, state: State) -> Base:
        return point_on_table(state, self.at, state.models[self.model].base.radius)

    def fault(self, state: State) -> str | None:
        if not all(map(math.isfinite, self.at)):
            return "Choose where to put it."
        return why_not_stand(state, state.models[self.model], self.base(state), charging=True)

    def change(self, state: State) -> None:
        model = state.models[self.model]
        state.emit(Corrected(model.id, "moved" if model.place == "table" else "put on the table"))
        if model.place == "casualty":
            most = model.profile.health - 1
            model.radiation, model.fate = min(model.radiation, most), None
            model.damage = min(model.damage, most - model.radiation)
        place_model(state, model, self.base(state))
        state.emit(Deployed(model.id, model.base))


class TakeOff(Correction, frozen=True, tag="TakeOff"):
    """Make a model a casualty. It drops what it carries, and nobody scores for it."""

    model: int

    def fault(self, state: State) -> str | None:
        if not state.round:
            return "No model can fall before the first round."
        return _why_not_on_table(state.models[self.model])

    def change(self, state: State) -> None:
        model = state.models[self.model]
        state.emit(Corrected(model.id, "taken off the table"))
        lift_model(state, model, "casualty")
        state.emit(Removed(model.id, None, model.base))
        drop_carried(state, model)


class SetTally(Correction, frozen=True, tag="SetTally"):
    """Set one of `tallies_of` a model, or with no model those of the sides."""

    model: int | None
    key: str
    value: int

    def fault(self, state: State) -> str | None:
        if (tally := tallies_of(state, self.model).get(self.key)) is None:
            return "There is no such number to set."
        # The rules may have taken it past a limit, and it can always come back from there.
        if min(tally.least, tally.value) <= self.value <= max(tally.most, tally.value):
            return None
        return f"{tally.name} can be from {tally.least} to {tally.most}."

    def change(self, state: State) -> None:
        tally = tallies_of(state, self.model)[self.key]
        state.emit(Corrected(self.model, f"{tally.name} set to {self.value}"))
        tally.set_to(self.value)


class SetCondition(Correction, frozen=True, tag="SetCondition"):
    """Give a model one of `conditions_for`, for as long as its card says, or end it."""

    model: int
    condition: str
    held: bool

    def fault(self, state: State) -> str | None:
        model = state.models[self.model]
        if (status := conditions_for(state, model).get(self.condition)) is None:
            return "This battle has no such condition."
        if self.held == (status.id in model.profile.conditions):
            return f"{model.name} is {'already' if self.held else 'not'} under {status.card.name}."
        if self.held and status.id in modifier_list(state, model, "immune"):
            return f"{model.name} is immune to {status.card.name}."
        return _why_not_on_table(model)

    def change(self, state: State) -> None:
        model = state.models[self.model]
        status = conditions_for(state, model)[self.condition]
        state.emit(Corrected(model.id, f"{status.card.name} {'given' if self.held else 'ended'}"))
        if self.held:
            gain_status(state, model, status, None, None)
        else:
            lose_status(state, model, status.id)


class SetTurn(Correction, frozen=True, tag="SetTurn"):
    """Say whether a model has still to activate this round, is held ready, or has been used."""

    model: int
    turn: TurnToken

    def fault(self, state: State) -> str | None:
        model = state.models[self.model]
        if not state.round:
            return "The first round has not begun."
        if state.activation_of(model):
            return f"{model.name} is in the middle of its activation."
        if model.side == NEUTRAL and self.turn == "ready":
            return "A creature cannot be held."
        return _why_not_on_table(model)

    def change(self, state: State) -> None:
        state.emit(Corrected(self.model, f"marked {self.turn}"))
        state.models[self.model].turn = self.turn
