"""Scoring objectives, and deciding who has won."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from game.content.schema.scenario import (
    BaseObjective,
    CarryObjective,
    EscapeObjective,
    HoldObjective,
    KillObjective,
    SurviveObjective,
)
from game.geometry.shapes import Area
from game.rules.abilities.modifiers import why_cannot
from game.rules.abilities.triggers import trigger_steps
from game.rules.core.events import BattleEnded, MarkerChanged, Scored
from game.rules.core.measuring import in_table_order, objective_holders, sees
from game.rules.core.roster import is_named
from game.rules.core.state import NEUTRAL, Model, Outcome, PlacedMarker, State

G = TypeVar("G", bound=BaseObjective)


def can_score(state: State, goal: BaseObjective, side: int) -> bool:
    if side == NEUTRAL:
        return False
    return not goal.side or goal.side.casefold() == state.battlefield.side_name(side).casefold()


def objectives_of_kind(state: State, kind: type[G], side: int) -> Iterator[G]:
    """The objectives of one kind that the side can score."""
    for goal in state.battlefield.scenario.objectives:
        if isinstance(goal, kind) and can_score(state, goal, side):
            yield goal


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


def contenders(state: State, hold: HoldObjective) -> tuple[list[Model], list[Model]]:
    """Each side's models that count towards holding the objective."""
    sides: tuple[list[Model], list[Model]] = [], []
    for model in objective_holders(state, hold.at, state.battlefield.sticks[hold.within]):
        if model.side != NEUTRAL and not why_cannot(state, model, "hold"):
            sides[model.side].append(model)
    return sides


def holder(state: State, hold: HoldObjective) -> int | None:
    first, second = map(len, contenders(state, hold))
    return None if first == second else int(second > first)


def score_holds(state: State) -> None:
    for hold in state.battlefield.holds:
        side = holder(state, hold)
        if side is not None and state.round >= hold.from_round and can_score(state, hold, side):
            reason = f"holding {hold.name or 'an objective'}"
            models = contenders(state, hold)[side]
            score(state, side, hold.points, reason, models)
            take_objective(state, models)


def score_kill(state: State, victim: Model) -> None:
    for side in (0, 1):
        for goal in objectives_of_kind(state, KillObjective, side):
            if side != victim.side and is_named(state, victim, goal.model):
                score(state, side, goal.points, f"the fall of {victim.name}")


def escape_objectives(state: State, model: Model) -> list[EscapeObjective]:
    """The escapes that this model could score."""
    found = objectives_of_kind(state, EscapeObjective, model.side)
    return [goal for goal in found if not goal.model or is_named(state, model, goal.model)]


def carried_markers(state: State, model: Model) -> list[PlacedMarker]:
    return [marker for marker in state.markers if marker.carrier == model.id and not marker.done]


def objective_of(state: State, marker: PlacedMarker) -> BaseObjective | None:
    objectives = state.battlefield.scenario.objectives
    return None if marker.objective is None else objectives[marker.objective]


def destination(state: State, goal: CarryObjective, side: int) -> Area | None:
    field = state.battlefield
    return field.area(goal.to) if goal.to else field.deployment_area(side)


def drop_carried(state: State, model: Model) -> None:
    for marker in carried_markers(state, model):
        base = model.base._replace(radius=marker.base.radius)
        state.markers[marker.id] = dropped = replace(marker, carrier=None, base=base)
        state.emit(MarkerChanged(dropped, "dropped", model.id))


def deliver_carried(state: State, model: Model) -> None:
    """Score whatever the model has carried home: its centre must be in the area."""
    for marker in carried_markers(state, model):
        goal = objective_of(state, marker)
        if isinstance(goal, CarryObjective) and can_score(state, goal, model.side):
            area = destination(state, goal, model.side)
            if area and area.contains(model.base.centre):
                state.markers[marker.id] = delivered = replace(marker, done=True)
                state.emit(MarkerChanged(delivered, "delivered", model.id))
                score(state, model.side, goal.points, f"carrying off {marker.name}", [model])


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
    survivors = [m for m in state.models if m.side == side and m.place != "casualty"]
    for survive in objectives_of_kind(state, SurviveObjective, side):
        counted = [m for m in survivors if not survive.model or is_named(state, m, survive.model)]
        score(state, side, survive.points * len(counted), "surviving", counted)
    for model in survivors:
        for marker in carried_markers(state, model):
            goal = objective_of(state, marker)
            if isinstance(goal, CarryObjective) and can_score(state, goal, side):
                score(state, side, goal.held, f"still carrying {marker.name}", [model])
