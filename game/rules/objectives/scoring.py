"""The moments at which objectives score, and who has won.

Rulebook: "Objectives", "Winning".
"""

from msgspec.structs import replace

from game.geometry.shapes import Area
from game.rules.core.events import BattleEnded, MarkerChanged
from game.rules.core.state import Model, Outcome, PlacedMarker, State
from game.rules.objectives.kinds import AnyObjective, objective_of, objectives, objectives_for
from game.rules.objectives.objective import Cargo
from game.rules.objectives.points import score


def score_round(state: State) -> None:
    for objective in objectives(state):
        objective.on_round_end(state)


def score_kill(state: State, victim: Model) -> None:
    for side in (0, 1):
        if side != victim.side:
            for objective in objectives_for(state, side):
                objective.on_enemy_removed(state, side, victim)


def exits(state: State, model: Model) -> list[tuple[AnyObjective, Area]]:
    """Each objective that lets the model leave the table, with the area to leave from."""
    return [
        (objective, area)
        for objective in objectives(state)
        if (area := objective.exit(state)) and objective.is_for(state, model)
    ]


def carried_markers(state: State, model: Model) -> list[PlacedMarker]:
    return [marker for marker in state.markers if marker.carrier == model.id and not marker.done]


def _cargo(state: State, marker: PlacedMarker, side: int) -> Cargo | None:
    """What the marker is worth to the side as cargo, if anything."""
    objective = objective_of(state, marker)
    return objective.cargo(state, side) if objective and objective.can_score(state, side) else None


def drop_carried(state: State, model: Model) -> None:
    for marker in carried_markers(state, model):
        base = model.base._replace(radius=marker.base.radius)
        state.markers[marker.id] = dropped = replace(marker, carrier=None, base=base)
        state.emit(MarkerChanged(dropped, "dropped", model.id))


def deliver_carried(state: State, model: Model) -> None:
    """Score whatever the model has carried home: its centre must be in the area."""
    for marker in carried_markers(state, model):
        cargo = _cargo(state, marker, model.side)
        if cargo and cargo.home and cargo.home.contains(model.base.centre):
            state.markers[marker.id] = delivered = replace(marker, done=True)
            state.emit(MarkerChanged(delivered, "delivered", model.id))
            score(state, model.side, cargo.points, f"carrying off {marker.name}", [model])


def caps_removed(state: State, side: int) -> int:
    """The caps of the other side's casualties, however they fell."""
    return sum(m.cost for m in state.models if m.side == 1 - side and m.place == "casualty")


def end_if_decided(state: State) -> None:
    """End the battle if a side has no model left on the table."""
    state.needs_end_check = False
    if state.on_table(0) and state.on_table(1):
        return
    wiped_out = [
        all(model.place == "casualty" for model in state.models if model.side == side)
        for side in (0, 1)
    ]
    if wiped_out[0] != wiped_out[1]:
        end_with(state, Outcome(wiped_out.index(False), "wiped_out"))
    else:
        end_on_points(state)


def end_on_points(state: State) -> None:
    for side in (0, 1):
        _score_the_end(state, side)
    first, second = state.score
    if first != second:
        end_with(state, Outcome(int(second > first), "points"))
    elif (first := caps_removed(state, 0)) != (second := caps_removed(state, 1)):
        end_with(state, Outcome(int(second > first), "caps"))
    else:
        end_with(state, Outcome(None, "draw"))


def end_with(state: State, outcome: Outcome) -> None:
    state.outcome, state.active = outcome, None
    state.stack.clear()
    state.emit(BattleEnded(outcome))


def _score_the_end(state: State, side: int) -> None:
    for objective in objectives_for(state, side):
        objective.on_battle_end(state, side)
    for model in state.models:
        if model.side == side and model.place != "casualty":
            for marker in carried_markers(state, model):
                if cargo := _cargo(state, marker, side):
                    score(state, side, cargo.held, f"still carrying {marker.name}", [model])
