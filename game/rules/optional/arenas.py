"""Stepping from one arena of a zone into the next, as part of another action.

Rulebook: "Zones".
"""

from collections.abc import Iterator
from typing import Self

from game.geometry.movement import sliding_fault
from game.geometry.shapes import SLACK, Area, Path, Point, path_length
from game.rules.abilities.modifiers import why_cannot
from game.rules.core.measuring import why_not_stand
from game.rules.core.model_action import ModelAction
from game.rules.core.situation import Pace
from game.rules.core.state import Model, State
from game.rules.movement import MOST_WAYPOINTS, move_along, obstacles

_INSET = 0.05


def neighbouring_arenas(state: State, at: Point) -> list[Area]:
    """The other arenas of each zone that has one at this point."""
    found: list[Area] = []
    for arenas in state.battlefield.arenas:
        if any(arena.contains(at) for arena in arenas):
            found += [arena for arena in arenas if not arena.contains(at)]
    return found


def step_length(state: State) -> float:
    rules = state.battlefield.rules.zones
    return state.battlefield.sticks[rules.step] if rules else 0.0


class StepToArena(ModelAction, frozen=True, kw_only=True, tag="Sidestep"):
    """A free step into a neighbouring arena, once an activation, before one of its actions."""

    noise = None

    path: Path

    @classmethod
    def candidates(cls, state: State, model: Model, pace: Pace) -> Iterator[Self]:
        at = model.base.centre
        for arena in neighbouring_arenas(state, at) if pace == "free" else ():
            if point := arena.nearest(at, _INSET):
                yield cls(model=model.id, pace=pace, path=(point,))

    def why_not(self, state: State) -> str | None:
        model = state.models[self.model]
        activation, base = state.activation_of(model), model.base
        if self.pace != "free" or activation is None or not activation.actions:
            return "A step is part of another action."
        if activation.changed_arena:
            return "Only one step an activation."
        if model.engaged:
            return f"{model.name} is engaged."
        short = path_length(base.centre, self.path) <= step_length(state) + SLACK
        if not short or not 0 < len(self.path) <= MOST_WAYPOINTS:
            return f'A step is at most {step_length(state):g}".'
        end = self.path[-1]
        if not any(arena.contains(end) for arena in neighbouring_arenas(state, base.centre)):
            return "A step must end in a neighbouring arena of the same zone."
        if sliding_fault(state.table, base, self.path, obstacles(state, model)):
            return "Something is in the way."
        return why_cannot(state, model, "move") or why_not_stand(state, model, base.at(end))

    def perform(self, state: State) -> None:
        model = state.models[self.model]
        assert state.active is not None
        state.active.changed_arena = True
        move_along(state, model, self.path, model.base.at(self.path[-1]), "step")
