"""What-ifs on a copy of the state, so that previews and plans ask the real rules."""

from game.geometry.shapes import Base
from game.rules.abilities.loans import update_loans
from game.rules.core.measuring import lift_model, place_model
from game.rules.core.state import State
from game.rules.movement import Move
from game.rules.turn.activation import ChooseAction, new_activation


def as_active(state: State, model: int) -> State:
    """A copy in which the model is choosing its first action, with nothing rolled on activation."""
    twin = state.copy()
    new_activation(twin, twin.models[model])
    if twin.battlefield.rules.share_chems:
        update_loans(twin)
    twin.push(ChooseAction(twin.models[model].side, model))
    return twin


def as_moved(state: State, model: int, base: Base) -> State:
    """A copy in which the model has moved to `base`."""
    twin = state.copy()
    place_model(twin, twin.models[model], base)
    twin.models[model].moved = True
    return twin


def after_move(state: State, move: Move) -> State:
    """A copy in which the active model has spent an action on this move, and nobody answered it."""
    twin = as_moved(state, move.model, state.models[move.model].base.at(move.path[-1]))
    model = twin.models[move.model]
    assert twin.active
    twin.active.actions -= 1
    model.charge_bonus = None
    if twin.battlefield.remembers:
        model.last_action, model.spent_actions = "move", (*model.spent_actions, "move")
    return twin


def as_next_active(state: State, model: int) -> State:
    """A copy in which the model is in its present activation, or else begins its next."""
    if state.activation_of(state.models[model]):
        return state.copy()
    twin = as_active(state, model)
    if state.models[model].turn == "used":
        twin.models[model].moved = twin.models[model].fired_heavy = False
    return twin


def as_lifted(state: State, model: int) -> State:
    """A copy in which the model is off the table, until `as_moved` puts it back."""
    twin = state.copy()
    lift_model(twin, twin.models[model], "escaped")
    return twin
