"""Turning a planned step into a Move or a Charge, for the rules to judge."""

from functools import partial
from math import dist

import numpy as np
from msgspec.structs import replace

from game.ai.analysis.cards import Speed, sparring
from game.ai.analysis.position import Position
from game.ai.planning import routing
from game.geometry.shapes import Path, Point
from game.geometry.spots.paths import ANY_GROUND, EASY_GROUND
from game.memo import memoised
from game.rules.attacks import why_not_use
from game.rules.attacks.aim import aim_attack
from game.rules.core.battlefield import Battlefield
from game.rules.core.profile import Profile
from game.rules.core.situation import Pace
from game.rules.core.state import ChargeBonus, Model, State
from game.rules.movement import Move
from game.rules.movement.charge import BONUS_DICE, BonusDie, Charge
from game.rules.odds import attack_odds, battle_cry_chances
from game.rules.odds.victims import defence_against

_HOP = 0.4  # a path over a barricade may be this much too long, and stop short
_NEAR_ENOUGH = 0.8  # from where a move was meant to end

_way = np.zeros(routing.MOST_NODES, routing.WAYPOINT)
_nodes = np.zeros(routing.MOST_NODES, routing.NODE)
_discs = np.zeros(routing.MOST_DISCS, routing.DISC)


def walk(
    position: Position,
    model: Model,
    pace: Pace,
    speed: Speed,
    start: int,
    end: int,
    beyond: Point | None,
    is_last: bool,
) -> Move | None:
    """One Move from beside the spot `start` towards the spot `end`, or to `beyond` in its place.

    If it `is_last`, it must end close to where it was meant to.
    """
    paths, base = position.travels[model.id].paths, model.base
    easy, rough = (
        paths.lengths.item(EASY_GROUND, start, end),
        paths.lengths.item(ANY_GROUND, start, end),
    )
    if rough == np.inf:
        return None
    hops = easy > speed.easy + 1e-4 and rough <= speed.hard + _HOP
    wades = hops or rough / speed.hard < easy / speed.easy - 1e-4
    ground, planned, inches = (
        (ANY_GROUND, rough, speed.hard) if wades else (EASY_GROUND, easy, speed.easy)
    )
    points = paths.layout.points
    x, y = goal = beyond or points[end]
    planned += dist(base[:2], goal) - dist(points[start], points[end])
    shortfall = max(planned - inches, 0.0) + _NEAR_ENOUGH * (1 if is_last else 2)
    count = routing.route_walk(
        _way,
        _nodes,
        _discs,
        position.battle,
        position.models,
        model.id,
        *paths.terrain[ground, base.z],
        base.x,
        base.y,
        x,
        y,
        inches,
        round(shortfall, 6),
    )
    return Move(model=model.id, pace=pace, path=_path(count)) if count else None


def charge_at(
    state: State, position: Position, model: Model, target: Model, pace: Pace, speed: Speed
) -> Charge | None:
    """A charge with the better bonus die, and a Battle Cry if that is more often won than lost."""
    terrain = position.travels[model.id].paths.terrain
    for ground, inches in (ANY_GROUND, speed.charge_hard), (EASY_GROUND, speed.charge_easy):
        count = routing.route_charge(
            _way,
            _nodes,
            _discs,
            position.battle,
            position.models,
            model.id,
            *terrain[ground, model.base.z],
            target.id,
            inches,
        )
        if count:
            break
    else:
        return None
    bonus = _best_bonus(state.battlefield, model.profile, model.broken_weapons, target.profile)
    charge = Charge(model=model.id, pace=pace, target=target.id, path=_path(count), bonus=bonus)
    if "battle_cry" in model.profile.skills:
        wins, loses = battle_cry_chances(state, charge)
        charge = replace(charge, battle_cry=wins > loses + 1e-6)
    return charge


def _path(count: int) -> Path:
    return tuple(_way[:count].tolist())


@partial(memoised, most=2048)
def _best_bonus(
    field: Battlefield, profile: Profile, broken: tuple[int, ...], victim: Profile
) -> BonusDie:
    state, weapons = sparring(field, profile, victim), profile.weapons
    model, target = state.models
    model.broken_weapons = broken
    slots = [n for n in range(len(weapons)) if not why_not_use(state, model, n, "fight")]
    slot = max(slots, key=lambda n: (weapons[n].skill == "melee", weapons[n].damage), default=None)
    means = dict.fromkeys(BONUS_DICE, 0.0)
    for die in BONUS_DICE if slot is not None else ():
        charger = replace(model, charge_bonus=ChargeBonus(target.id, (die,)))
        attack = aim_attack(state, charger, slot or 0, target, "fight")
        defence = defence_against(state, attack, target)
        means[die] = round(attack_odds(field.dice, attack.stats, defence).mean, 6)
    return max(BONUS_DICE, key=means.__getitem__)
