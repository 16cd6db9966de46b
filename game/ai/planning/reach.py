"""Listing the places where a model could stop, compiled: by walking, charging or climbing."""

from math import ceil, inf

import numpy as np

from game.ai.analysis.records import FAR, NOBODY, TABLE, WORK
from game.ai.analysis.settling import is_inside
from game.ai.analysis.travel import leg_moves
from game.ai.planning.workspace import (
    CHARGE,
    CLIMB,
    MOST_PLACES,
    START,
    STAY,
    STRETCH,
    TOUCH,
    WALK,
)
from game.geometry.compiled import Record, Records, compiled
from game.geometry.spots.lines import UNSEEN
from game.geometry.spots.paths import ANY_GROUND, EASY_GROUND
from game.geometry.spots.segments import length_of

_ROUNDING = 1e-4
_STRETCH = 2.4  # how far past its reach a spot may be, for a model to head towards it
_DETOUR = 0.8  # the inches that an enemy in the way adds
_AT_CLIMB = 0.05


@compiled
def whole_moves(moves: float) -> int:
    return ceil(min(moves, FAR) - _ROUNDING)


@compiled
def add_place(
    plan: Record, places: Records, kind: int, spot: int, at: Record, moves: int
) -> Record:
    """A new place on a spot, with the position of `at`. The last is reused if there is no room."""
    place = places[min(plan.places, MOST_PLACES - 1)]
    plan.places = min(plan.places + 1, MOST_PLACES)
    place.kind, place.spot, place.moves, place.via, place.subject = kind, spot, moves, spot, NOBODY
    place.x, place.y, place.z, place.surfaces = at.x, at.y, at.z, at.surfaces
    place.short, place.exact, place.climb = 0.0, 0, 0.0
    return place


@compiled
def is_vacant(battle: Record, models: Records, number: int, x: float, y: float, z: float) -> bool:
    """Whether the model could end a move here, as far as other models go."""
    me = models[number]
    for index in range(len(models)):
        other = models[index]
        apart = me.radius + other.radius + (battle.touch if other.side != me.side else 0.0)
        dx, dy = other.x - x, other.y - y
        is_close = dx * dx + dy * dy < apart * apart + _ROUNDING
        if is_close and other.place == TABLE and index != number and other.z == z:
            return False
    return True


@compiled
def passes_over(
    x0: float, y0: float, x1: float, y1: float, x: float, y: float, radius: float
) -> bool:
    """Whether a point lies within `radius` of the middle part of a segment."""
    dx, dy = x1 - x0, y1 - y0
    along, aside = (x - x0) * dx + (y - y0) * dy, (x - x0) * dy - (y - y0) * dx
    squared = dx * dx + dy * dy
    return 0 < along < squared and aside * aside < radius * radius * squared


@compiled
def _note_walk(plan: Record, spot: int, moves: float) -> None:
    plan.moves[spot] = moves
    plan.first_spot, plan.last_spot = min(plan.first_spot, spot), max(plan.last_spot, spot)


@compiled
def _direct_moves(plan: Record, models: Records, spots: Records, lengths: np.ndarray) -> None:
    me = models[plan.model]
    here, longest = spots[me.spot], plan.actions * plan.easy + 2 * _STRETCH
    blockers, count, inches = plan.queue[0], 0, lengths[ANY_GROUND, me.spot]
    furthest = longest + length_of(here.x - me.x, here.y - me.y) + me.radius
    for number in plan.enemy[: plan.enemies]:
        enemy = models[number]
        is_near = length_of(enemy.x - me.x, enemy.y - me.y) <= furthest + enemy.radius
        if is_near and enemy.radius >= me.passes:
            blockers[count], count = number, count + 1
    for spot in range(len(spots)):
        plan.moves[spot], plan.via[spot] = FAR, spot
    for spot in range(len(spots)):
        if inches[spot] > longest:
            continue
        to, shift = spots[spot], 0.0
        if not me.on_spot:
            shift = length_of(to.x - me.x, to.y - me.y) - length_of(to.x - here.x, to.y - here.y)
        for number in blockers[:count]:
            enemy = models[number]
            if passes_over(me.x, me.y, to.x, to.y, enemy.x, enemy.y, me.radius + enemy.radius):
                shift += _DETOUR
        moves = leg_moves(lengths, me.spot, spot, shift, plan.easy, plan.hard, me.radius)
        _note_walk(plan, spot, min(max(moves, 0.01), FAR))


@compiled
def find_walks(
    plan: Record,
    places: Records,
    battle: Record,
    models: Records,
    spots: Records,
    lengths: np.ndarray,
    links: Records,
) -> None:
    """List the model's own place, and each vacant spot that its actions could take it to."""
    me = models[plan.model]
    plan.places = START
    add_place(plan, places, STAY, me.spot, me, 0)
    plan.place_at[: len(spots)], plan.first_spot, plan.last_spot = NOBODY, len(spots), NOBODY
    if not plan.may_move:
        plan.moves[: len(spots)] = FAR
        return
    _direct_moves(plan, models, spots, lengths)
    for moves in range(1, plan.actions + 1):
        first = plan.places
        for spot in range(plan.first_spot, plan.last_spot + 1):
            if moves - 1 + _ROUNDING < plan.moves[spot] <= moves + _ROUNDING:
                to, is_new = spots[spot], spot != me.spot or not me.on_spot
                if is_new and is_vacant(battle, models, plan.model, to.x, to.y, to.z):
                    plan.place_at[spot] = plan.places
                    add_place(plan, places, WALK, spot, to, moves).via = plan.via[spot]
        for number in range(first, plan.places if moves < plan.actions else 0):
            stop = places[number]
            link = links[stop.spot]
            for index in range(link.count):
                spot, further = link.to[index], moves + link.moves[index]
                if further >= plan.moves[spot]:
                    continue
                sooner = whole_moves(further) < whole_moves(plan.moves[spot])
                if sooner and spots[spot].z == stop.z:
                    _note_walk(plan, spot, further)
                    plan.via[spot] = stop.via


@compiled
def add_stretch(
    plan: Record, places: Records, me: Record, spots: Records, to_goal: np.ndarray, unit: float
) -> None:
    """Add the place that all its actions reach on the best way to a goal, between two spots."""
    best, least = NOBODY, to_goal[me.spot] / unit - plan.actions + 0.8
    for spot in range(plan.first_spot, plan.last_spot + 1):
        short = plan.moves[spot] - plan.actions
        if short <= _STRETCH / plan.easy:
            # A spot that is within reach is better, unless it gives up a fair part of a move.
            left = to_goal[spot] / unit + (short + 0.12 if short > _ROUNDING else 0.0)
            if left < least:
                best, least = spot, left
    if best != NOBODY and plan.moves[best] > plan.actions + _ROUNDING:
        place = add_place(plan, places, STRETCH, best, spots[best], plan.actions)
        place.via, place.short = plan.via[best], plan.moves[best] - plan.actions
        back = place.short * plan.easy / max(length_of(place.x - me.x, place.y - me.y), 1.0)
        place.x += (me.x - place.x) * min(back, 1.0)
        place.y += (me.y - place.y) * min(back, 1.0)


@compiled
def add_touch(
    plan: Record, places: Records, me: Record, task: Record, index: int, spots: Records
) -> None:
    """Add a place on a marker that cannot be touched from the nearest spot."""
    near = spots[task.spot]
    if task.kind == WORK and not is_inside(task, me.radius, near.x, near.y, near.z):
        moves = whole_moves(plan.moves[task.spot] + 0.1)
        if moves <= plan.actions:
            place = add_place(plan, places, TOUCH, task.spot, near, moves)
            place.x, place.y, place.subject, place.via = task.x, task.y, index, plan.via[task.spot]


@compiled
def _can_charge(
    plan: Record, me: Record, start: Record, enemy: Record, spots: Records, lengths: np.ndarray
) -> bool:
    gap = length_of(enemy.x - start.x, enemy.y - start.y) - me.radius - enemy.radius - 0.09
    if gap > plan.charge_easy or start.z != enemy.z:
        return False
    if lengths[ANY_GROUND, enemy.spot, enemy.spot] == inf:
        return bool(gap * 1.1 <= plan.charge_easy)
    a, b = spots[start.spot], spots[enemy.spot]
    gap -= length_of(b.x - a.x, b.y - a.y)
    if gap + lengths[EASY_GROUND, start.spot, enemy.spot] <= plan.charge_easy:
        return True
    return bool(gap + lengths[ANY_GROUND, start.spot, enemy.spot] <= plan.charge_hard)


@compiled
def add_charges(
    plan: Record, places: Records, models: Records, spots: Records, lengths: np.ndarray
) -> None:
    """Add a charge at each enemy in reach, from the place that allows it with the fewest moves."""
    me, walks = models[plan.model], plan.places
    for index in range(plan.enemies if plan.charge_easy and plan.may_move else 0):
        enemy, best = models[plan.enemy[index]], NOBODY
        for number in range(START + (me.engaged > 0), walks):
            start = places[number]
            is_hidden = start.cover_of_enemy[index] == UNSEEN and not me.charges_unseen
            if start.moves >= plan.actions or is_hidden:
                continue
            if best != NOBODY and (
                start.moves > places[best].moves or start.inches[index] > places[best].inches[index]
            ):
                continue
            if _can_charge(plan, me, start, enemy, spots, lengths):
                best = number
        if best != NOBODY:
            start = places[best]
            place = add_place(plan, places, CHARGE, enemy.spot, enemy, start.moves + 1)
            share = (me.radius + enemy.radius) / start.inches[index]
            place.x, place.y = (
                enemy.x + (start.x - enemy.x) * share,
                enemy.y + (start.y - enemy.y) * share,
            )
            place.via, place.subject = best, plan.enemy[index]


@compiled
def add_climbs(
    plan: Record, places: Records, battle: Record, models: Records, climbs: Records, spots: Records
) -> None:
    """Add the landing of each climb whose foot the model can get to with an action left."""
    me = models[plan.model]
    for index in range(len(climbs) if plan.may_move else 0):
        climb = climbs[index]
        if spots[climb.spot].z != me.z:
            continue
        edge = length_of(climb.from_x - me.x, climb.from_y - me.y)
        moves = 0 if edge < _AT_CLIMB else whole_moves(plan.moves[climb.spot] + 0.06)
        if (
            moves < plan.actions
            and is_vacant(battle, models, plan.model, climb.x, climb.y, climb.z)
            and is_vacant(battle, models, plan.model, climb.from_x, climb.from_y, me.z)
        ):
            place = add_place(plan, places, CLIMB, climb.lands, spots[climb.lands], moves + 1)
            place.x, place.y, place.subject = climb.x, climb.y, index
            place.via = plan.via[climb.spot] if moves else NOBODY
            place.climb = (me.climbing - 1) * me.worth if climb.tested else 0.0


@compiled
def add_free_moves(
    plan: Record,
    places: Records,
    battle: Record,
    models: Records,
    spots: Records,
    lengths: np.ndarray,
) -> None:
    """Add the spots that only the free move after its actions could reach."""
    for number in range(START, plan.places):
        origin = places[number]
        for spot in range(len(spots) if origin.kind in (STAY, WALK) else 0):
            if (
                plan.place_at[spot] == NOBODY
                and lengths[EASY_GROUND, origin.spot, spot] <= plan.afterwards
            ):
                to, plan.place_at[spot] = spots[spot], START
                if is_vacant(battle, models, plan.model, to.x, to.y, to.z):
                    plan.place_at[spot] = plan.places
                    add_place(plan, places, WALK, spot, to, plan.actions + 1)
