"""The second half of a plan that began with a move, kept so that it need not be planned again."""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.core.model_action import ModelAction
from game.rules.core.state import Model, PlacedMarker, State


class FollowUp(NamedTuple):
    """What to do with a model's last action, if the move before it goes as expected."""

    action: ModelAction
    models: list[Model] | None = None
    """As they should stand after the move. None after a charge, whose blow suits any outcome."""
    markers: list[PlacedMarker] | None = None

    @classmethod
    def after_move(cls, state: State, moved: Model, action: ModelAction) -> "FollowUp":
        models = [*map(replace, state.models)]
        models[moved.id] = moved
        return cls(action, models, state.markers[:])

    def fits(self, state: State) -> bool:
        """Whether nothing that matters has happened but the move."""
        return not self.models or (state.models == self.models and state.markers == self.markers)
