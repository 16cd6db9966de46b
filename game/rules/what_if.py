"""What-ifs on a copy of the state, so that previews and plans ask the real rules."""

from game.geometry.shapes import Base
from game.rules.abilities.loans import update_loans
from game.rules.core.measuring import place_model
from game.rules.core.state import State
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
