"""Laying out markers, turning them over, and what opening one gives.

Rulebook: "Markers and Expertise".
"""

from typing import Any

from msgspec import field
from msgspec.structs import replace

from game.content.schema.scenario import (
    MarkerContents,
)
from game.content.schema.words import ExpertiseSkill
from game.geometry.shapes import Point
from game.rules.abilities.triggers import ApplyEffects, Cause
from game.rules.attacks.damage import CheckHealth
from game.rules.core.dice import Die
from game.rules.core.events import DoorOpened, GearGained, MarkerChanged
from game.rules.core.measuring import point_on_table, touching
from game.rules.core.roster import change_loadout
from game.rules.core.state import NEUTRAL, Model, PlacedMarker, Roll, State, Step
from game.rules.objectives.kinds import (
    objective_for_finds,
    objective_of,
    objectives,
    objectives_for,
)
from game.rules.objectives.points import take_objective
from game.rules.objectives.scoring import deliver_carried

_NAMES: dict[ExpertiseSkill, str] = {"search": "Crate", "lockpick": "Lock", "computers": "Terminal"}


def add_marker(
    state: State, at: Point, skill: ExpertiseSkill | None, name: str | None, **details: Any
) -> PlacedMarker:
    base = point_on_table(state, at, state.battlefield.rules.marker_radius)
    name = name or (_NAMES[skill] if skill else "the objective")
    state.markers.append(PlacedMarker(len(state.markers), name, base, skill, **details))
    return state.markers[-1]


def lay_out_markers(state: State) -> None:
    scenario = state.battlefield.scenario
    for marker in scenario.markers:
        add_marker(
            state,
            marker.at,
            marker.skill,
            marker.name,
            difficulty=marker.difficulty,
            opens=marker.opens,
            holds=marker.holds,
            face_down=not marker.opens and marker.holds is None,
        )
    for objective in objectives(state):
        if own := objective.marker():
            details = {"difficulty": own.difficulty, "opens": own.opens}
            name = objective.goal.name
            add_marker(state, own.at, own.skill, name, objective=objective.number, **details)
    finds = [find for find in scenario.finds for _ in range(find.count)]
    empties = sum(marker.face_down for marker in state.markers) - len(finds)
    state.finds = (*finds, *[MarkerContents()] * empties)


def give_gear(state: State, model: Model, gear: str) -> None:
    change_loadout(state, model, gear=(*model.profile.loadout.gear, gear))
    state.emit(GearGained(model.id, gear))
    state.push(CheckHealth(model.id))


class FinishMove(Step, frozen=True, tag="Arrive"):
    """The model has come to rest: it reaches markers and delivers what it carries."""

    model: int

    def run(self, state: State) -> None:
        model = state.models[self.model]
        if state.markers and model.place == "table" and model.side != NEUTRAL:
            deliver_carried(state, model)
            for marker in reversed(state.markers):
                if marker.face_down and touching(state, model.base, marker.base):
                    state.push(RevealMarker(marker.id, model.id, triggers_trap=True))


class RevealMarker(Roll, frozen=True, tag="TurnOver"):
    """Turns a face-down marker over, drawing its contents from the pool."""

    marker: int
    model: int
    triggers_trap: bool = field(name="springs")

    def waits(self, state: State) -> bool:
        return state.markers[self.marker].face_down and state.models[self.model].place == "table"

    def dice(self, state: State) -> tuple[Die, ...]:
        return (Die("find", len(state.finds)),)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        finds, drawn = state.finds, faces[0]
        find, state.finds = finds[drawn], finds[:drawn] + finds[drawn + 1 :]
        empty = not (find.item or find.objective)
        marker = replace(state.markers[self.marker], holds=find, face_down=False, done=empty)
        state.emit(MarkerChanged(marker, "turned", self.model))
        state.markers[marker.id] = replace(marker, holds=find.model_copy(update={"trap": ()}))
        if self.triggers_trap:
            _trigger_trap(state, state.models[self.model], find)


def open_marker(state: State, model: Model, marker: PlacedMarker) -> None:
    """Open a marker for the model that has passed its skill roll."""
    state.markers[marker.id] = opened = replace(marker, done=True)
    state.emit(MarkerChanged(opened, "opened", model.id))
    wanted = {name.casefold() for name in marker.opens}
    for piece in state.battlefield.scenario.terrain:
        name = piece.name or ""
        if piece.kind == "door" and name.casefold() in wanted and name not in state.open_doors:
            state.open_doors = tuple(sorted((*state.open_doors, name)))
            state.emit(DoorOpened(name))
    objective = objective_of(state, marker)
    if objective and objective.can_score(state, model.side):
        objective.on_marker_opened(state, model, marker)
    if objective or (marker.holds and marker.holds.objective):
        take_objective(state, [model])
    if find := marker.holds:
        if find.item:
            give_gear(state, model, find.item)
        if find.objective:
            _find_objective(state, model, marker, find)
        _trigger_trap(state, model, find)


def pick_up(state: State, model: Model, marker: PlacedMarker) -> None:
    state.markers[marker.id] = taken = replace(marker, carrier=model.id)
    state.emit(MarkerChanged(taken, "taken", model.id))
    deliver_carried(state, model)


def _find_objective(state: State, model: Model, marker: PlacedMarker, find: MarkerContents) -> None:
    for objective in objectives_for(state, model.side):
        objective.on_found(state, model, find)
    if carried := objective_for_finds(state):
        name, at = find.name or carried.goal.name, marker.base.centre
        pick_up(state, model, add_marker(state, at, None, name, objective=carried.number))


def _trigger_trap(state: State, model: Model, find: MarkerContents) -> None:
    if find.trap:
        state.push(ApplyEffects(find.trap, Cause(find.name or "Trap", model.id, model.id)))
