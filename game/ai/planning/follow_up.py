"""The second half of a plan, kept so that it need not be planned again."""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.attacks import AttackAct
from game.rules.core.model_action import ModelAction
from game.rules.core.state import Model, PlacedMarker, State


class FollowUp(NamedTuple):
    """What to do with a model's last action, if the one before it goes as expected."""

    action: ModelAction
    models: list[Model] | None = None
    """As they should stand after the move. None for an attack that suits any outcome."""
    markers: list[PlacedMarker] | None = None

    @classmethod
    def after_move(cls, state: State, moved: Model, action: ModelAction) -> "FollowUp":
        models = [*map(replace, state.models)]
        models[moved.id] = moved
        return cls(action, models, state.markers[:])

    def action_in(self, state: State) -> ModelAction | None:
        """None if more has happened than was expected."""
        if self.models and (state.models != self.models or state.markers != self.markers):
            return None
        if isinstance(self.action, AttackAct) and state.models[self.action.model].cp:
            return self.action.as_critical(state)
        return self.action
