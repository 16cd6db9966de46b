"""The mission's jobs for one model, apart from holding: markers to work, cargo and ways out."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.ai.atlas import CUT_OFF, Ways
from game.ai.outlook import Outlook
from game.ai.worth import effects_worth
from game.content.schema.scenario import CarryObjective, MarkerContents, SearchObjective
from game.geometry.shapes import gap
from game.rules.core.situation import Pace
from game.rules.core.state import Model, PlacedMarker
from game.rules.objectives.expertise import Expertise, why_not_expertise
from game.rules.objectives.scoring import (
    can_score,
    carried_markers,
    destination,
    escape_objectives,
    objective_of,
    objectives_of_kind,
)
from game.rules.odds import success_chance

_MOST_MARKERS = 4
_ITEM = 0.15
_SHORTCUT = 0.1  # a door that walls nothing off
_SECOND_COMER = 0.3
_UNCARRIED = 0.7  # picking something up is not yet bringing it home
_SWING = 1.5  # points that one side takes, the other cannot


class Errand(NamedTuple):
    purpose: str
    """Follows "heads for"."""
    worth: float
    field: np.ndarray
    """The way there from each spot."""
    marker: PlacedMarker | None = None
    chance: float = 1.0
    """That one action does the job."""
    needs_action: bool = True


def errands_of(outlook: Outlook, model: Model, ways: Ways) -> list[Errand]:
    state = outlook.state
    if outlook.lore.only_holds and not state.markers:
        return []
    found = list(_markers(outlook, model, ways))
    for marker in carried_markers(state, model):
        goal = objective_of(state, marker)
        if isinstance(goal, CarryObjective) and (home := destination(state, goal, model.side)):
            worth = _SWING * goal.points * outlook.point
            found.append(Errand("home", worth, ways.to_area(home), needs_action=False))
    for way_out in escape_objectives(state, model):
        field = ways.to_area(state.battlefield.area(way_out.to))
        found.append(Errand("the way out", _SWING * way_out.points * outlook.point, field))
    return found


def work_chance(outlook: Outlook, model: Model, marker: PlacedMarker, pace: Pace) -> float:
    roll = Expertise(model=model.id, pace=pace, marker=marker.id).roll(outlook.state)
    return success_chance(outlook.state, roll) if roll else 1.0


def _markers(outlook: Outlook, model: Model, ways: Ways) -> Iterator[Errand]:
    state, base = outlook.state, model.base
    lying = [marker for marker in state.markers if marker.on_table]
    worths = {marker.id: marker_worth(outlook, model, marker, ways) for marker in lying}
    lying = [marker for marker in lying if worths[marker.id] > 0]
    if not lying:
        return
    rivals = _first_choices(outlook, model, lying, worths)
    mine = [m for m in lying if m.shut_this_round or not why_not_expertise(state, model, m)]
    if model.place == "table":
        mine.sort(key=lambda marker: (gap(base, marker.base) + 4) / worths[marker.id])
        del mine[_MOST_MARKERS:]
    for marker in mine[: 3 * _MOST_MARKERS]:
        if marker.skill and marker.skill not in model.profile.skills:
            continue
        inches = gap(base, marker.base) if model.place == "table" else CUT_OFF
        ahead = sum(other < inches for other in rivals.get(marker.id, ()))
        chance = work_chance(outlook, model, marker, "action")
        worth = worths[marker.id] * _SECOND_COMER**ahead
        touch = base.radius + marker.base.radius
        field = ways.to_disc(marker.base.centre, touch, marker.base.z)
        yield Errand(marker.name, worth, field, marker, chance)


def _first_choices(
    outlook: Outlook, model: Model, markers: list[PlacedMarker], worths: dict[int, float]
) -> dict[int, list[float]]:
    """For each marker, the distances of the friends who are likely to be going there."""
    found: dict[int, list[float]] = {}
    carriers = {marker.carrier for marker in outlook.state.markers if not marker.done}
    for friend in outlook.friends:
        if friend is model or friend.engaged or friend.id in carriers:
            continue
        skills, base = friend.profile.skills, friend.base
        able = [(gap(base, m.base), m.id) for m in markers if not m.skill or m.skill in skills]
        if able:
            inches, number = min(able, key=lambda pair: (pair[0] + 4) / worths[pair[1]])
            found.setdefault(number, []).append(inches)
    return found


def marker_worth(outlook: Outlook, model: Model, marker: PlacedMarker, ways: Ways) -> float:
    state, worth = outlook.state, 0.0
    if (goal := objective_of(state, marker)) and can_score(state, goal, model.side):
        worth += _SWING * goal.points * outlook.point * (_UNCARRIED if not marker.skill else 1.0)
    if marker.face_down:
        worth += sum([_find_worth(outlook, find) for find in state.finds]) / len(state.finds)
    elif marker.holds:
        worth += _find_worth(outlook, marker.holds)
    if marker.opens and not set(marker.opens) <= set(state.open_doors):
        worth += _SHORTCUT + _walled_off(outlook, model, ways) / 2
    return worth


def _find_worth(outlook: Outlook, find: MarkerContents) -> float:
    state, worth = outlook.state, _ITEM * outlook.fade if find.item else 0.0
    if find.trap:
        worth += effects_worth(state.battlefield.cards, find.trap)
    if find.objective:
        points = sum(
            [goal.points for goal in objectives_of_kind(state, SearchObjective, outlook.side)]
        ) + sum(
            [
                _UNCARRIED * goal.points
                for goal in objectives_of_kind(state, CarryObjective, outlook.side)
                if not goal.at
            ]
        )
        worth += _SWING * points * outlook.point
    return worth


def _walled_off(outlook: Outlook, model: Model, ways: Ways) -> float:
    """The worth of what the model has no way to, and so what a door may be hiding."""
    if model.place != "table":
        return 0.0
    state, here, points = outlook.state, ways.spots.nearest(model.base), 0
    radius = model.base.radius
    for hold, inches in zip(state.battlefield.holds, outlook.lore.hold_inches, strict=True):
        if ways.to_disc(hold.at, inches + radius)[here] >= CUT_OFF:
            points += hold.points * outlook.rounds_left
    for way_out in escape_objectives(state, model):
        if ways.to_area(state.battlefield.area(way_out.to))[here] >= CUT_OFF:
            points += 2 * way_out.points
    worth = points * outlook.point
    for marker in state.markers:
        if marker.on_table and not marker.opens:
            at = marker.base
            if ways.to_disc(at.centre, radius + at.radius, at.z)[here] >= CUT_OFF:
                worth += marker_worth(outlook, model, marker, ways)
    return worth
