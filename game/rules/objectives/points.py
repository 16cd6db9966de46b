"""Giving a side points, and choosing the model that takes an objective.

Rulebook: "Objectives".
"""

from collections.abc import Iterable, Sequence

from game.rules.abilities.triggers import trigger_steps
from game.rules.core.events import Scored
from game.rules.core.measuring import in_table_order, sees
from game.rules.core.state import NEUTRAL, Model, State


def score(state: State, side: int, points: int, reason: str, models: Iterable[Model] = ()) -> None:
    if points and side != NEUTRAL:
        first, second = state.score
        state.score = (first, second + points) if side else (first + points, second)
        state.emit(Scored(side, points, reason, tuple([model.id for model in models])))


def take_objective(state: State, models: Sequence[Model]) -> None:
    """Only one of those who share an objective takes it: by choice, one under fire."""
    takers = [model for model in models if "takes_objective" in model.profile.triggers]
    if takers:
        taker = max(in_table_order(takers), key=lambda model: _is_seen(state, model))
        state.push(*trigger_steps(taker, "takes_objective"))


def _is_seen(state: State, model: Model) -> bool:
    return any(sees(state, model.base, enemy.base) for enemy in state.enemies(model))
