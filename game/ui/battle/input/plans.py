"""Two actions chosen with one click: a move, and then an attack, a marker or another move."""

import math
from typing import NamedTuple

from game.geometry.shapes import Point, nearest_in
from game.rules import engine
from game.rules.core.measuring import touching
from game.rules.core.state import Action, Model, PlacedMarker, State
from game.rules.movement import Move
from game.rules.movement.charge import Charge
from game.rules.what_if import after_move
from game.ui.battle.input.selection import Selection

_STICKY = 0.6
"""How far past the reach of one move the cursor still means its edge, and not a second move."""


class Plan(NamedTuple):
    """An action, and any move that comes before it."""

    action: Action
    first: Move | None = None


def plan_at(
    selection: Selection, point: Point, under: Model | None, marker: PlacedMarker | None, snap: bool
) -> Plan | None:
    """What a click here would put to the engine."""
    ahead, model, mode = selection.ahead, selection.acting, selection.mode
    on_enemy = under and model and under.side != model.side
    if ahead is not selection and ahead.model and mode != "move":
        at_hand = (
            marker and not marker.face_down and touching(ahead.view, ahead.model.base, marker.base)
        )
        if on_enemy or at_hand or mode == "shoot":
            action = ahead.action_at(point, under, marker, snap)
            return _after_waypoints(selection, action) if action else None
    if not on_enemy and (plan := _two_moves(selection, point, marker, snap)):
        return plan
    action = selection.action_at(point, under, marker, snap)
    return Plan(action) if action else None


def attack_plan(selection: Selection, target: int, *, charging: bool = False) -> Plan:
    """The attack on this enemy, from the last waypoint if there is an action to spare."""
    ahead = selection.ahead
    return _after_waypoints(
        selection, ahead.charge(target) if charging else ahead.attack_on(target)
    )


def _after_waypoints(selection: Selection, action: Action) -> Plan:
    if selection.planned and isinstance(action, Charge):
        # One charge that bends at the waypoints leaves an action for the blow.
        bent = selection.charge(action.target)
        if not engine.why_not(selection.view, bent):
            return Plan(bent)
    return Plan(action, selection.planned)


def _two_moves(
    selection: Selection, point: Point, marker: PlacedMarker | None, snap: bool
) -> Plan | None:
    """Both moves to a place that one cannot reach."""
    further, model = selection.further, selection.acting
    if further is None or model is None:
        return None
    if marker and touching(selection.view, model.base, marker.base):
        return None
    if marker and snap:
        point = further.beside(marker.base)
    goal = further.nearest(point)
    near = goal and nearest_in(further.first.region, goal)
    if goal is None or (near and math.dist(near, goal) <= _STICKY * (marker is None) + 0.05):
        return None
    if (paths := further.towards(goal, snap and not marker)) is None:
        return None
    return Plan(Move(model=model.id, path=paths[1]), Move(model=model.id, path=paths[0]))


class Sequel(NamedTuple):
    """The second action of a plan, waiting for the move to be played out."""

    model: int
    action: Action
    expected: State

    @classmethod
    def of(cls, state: State, first: Move, action: Action) -> "Sequel":
        return cls(first.model, action, after_move(state, first))

    def why_not(self, state: State) -> str | None:
        """Why the player should think again, now that the model has moved."""
        if reason := engine.why_not(state, self.action):
            return reason
        model, planned = state.models[self.model], self.expected.models[self.model]
        if (
            model.health_left + model.durability_left
            < planned.health_left + planned.durability_left
        ):
            return "It has been hurt."
        if [m.base for m in state.on_table()] != [m.base for m in self.expected.on_table()]:
            return "The table has changed."
        return None
