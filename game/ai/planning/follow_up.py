"""The second half of a plan that began with a move, kept so that it need not be planned again."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.shapes import Point
from game.rules.core.model_action import ModelAction
from game.rules.core.state import Model, PlacedMarker, State


class FollowUp(NamedTuple):
    """What to do with a model's last action, if the move before it went as expected."""

    models: list[Model]
    """As they should stand after the move."""
    markers: list[PlacedMarker]
    make: Callable[[State, Model], ModelAction | None]

    @classmethod
    def after_move(
        cls,
        state: State,
        model: Model,
        to: Point,
        make: Callable[[State, Model], ModelAction | None],
    ) -> "FollowUp":
        models = [*map(replace, state.models)]
        models[model.id] = replace(model, base=model.base.at(to), moved=True)
        return cls(models, state.markers[:], make)

    def action(self, state: State, model: Model) -> ModelAction | None:
        """The action, or None if anything else has changed or the rules do not allow it."""
        is_expected = state.models == self.models and state.markers == self.markers
        return self.make(state, model) if is_expected else None
