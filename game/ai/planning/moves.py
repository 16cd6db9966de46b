"""Turning a planned step into a legal Move or Charge."""

from collections.abc import Iterator
from math import dist

from msgspec.structs import replace

from game.ai.analysis.cards import Speed
from game.geometry.movement import sliding_fault
from game.geometry.pathfinding.routes import route
from game.geometry.shapes import Path, Point, cut_path, path_length
from game.geometry.spots.paths import ANY_GROUND, EASY_GROUND, SpotPaths
from game.rules.attacks import why_not_use
from game.rules.attacks.aim import aim_attack
from game.rules.core.measuring import why_not_stand
from game.rules.core.situation import Pace
from game.rules.core.state import ChargeBonus, Model, State
from game.rules.movement import Move, legal_part, obstacles
from game.rules.movement.charge import BONUS_DICE, Charge, charge_path
from game.rules.odds import attack_odds, battle_cry_chances
from game.rules.odds.victims import defence_against

_HOP = 0.4  # a path over a barricade may be this much too long, and stop short
_NEAR_ENOUGH = 0.8  # from where a move was meant to end
_LONGEST_DETOUR = 2.0


def walk(
    state: State,
    model: Model,
    pace: Pace,
    paths: SpotPaths,
    speed: Speed,
    start: int,
    end: int,
    beyond: Point | None,
    is_last: bool,
) -> Move | None:
    """One Move from beside the spot `start` towards the spot `end`, and on to `beyond` if given.

    If it `is_last`, it must end close to where it was meant to.
    """
    easy, rough = (paths.lengths.item(ground, start, end) for ground in (EASY_GROUND, ANY_GROUND))
    hops = easy > speed.easy + 1e-4 and rough <= speed.hard + _HOP
    wades = hops or rough / speed.hard < easy / speed.easy - 1e-4
    ground, limit = (ANY_GROUND, speed.hard) if wades else (EASY_GROUND, speed.easy)
    way, centre = paths.path(start, end, ground), model.base.centre
    if way is None:
        return None
    if beyond:
        way = (*way[:-1], beyond)
    wanted = cut_path(centre, way, limit)
    tolerance = _NEAR_ENOUGH * (1 if is_last else 2)
    for path in _attempts(state, model, pace, paths.layout.points[start], way, limit, wades):
        move = Move(model=model.id, pace=pace, path=path)
        if dist(path[-1], wanted[-1]) > tolerance or move.why_not(state):
            continue
        # The plan did not count on a fight, though the rules may allow one.
        may_engage = state.battlefield.rules.move_engages
        if not (may_engage and why_not_stand(state, model, model.base.at(path[-1]))):
            return move
    return None


def _attempts(
    state: State, model: Model, pace: Pace, start: Point, way: Path, limit: float, wades: bool
) -> Iterator[Path]:
    """Paths that follow a way from a spot as far as one move goes, the cheapest to find first."""
    centre = model.base.centre
    yield (wanted := cut_path(centre, way, limit))
    length = path_length(centre, way)
    blockers = obstacles(state, model)
    if not sliding_fault(state.table, model.base, wanted, blockers):
        # It would stop on a model or a barricade.
        yield from (cut_path(centre, way, min(length, limit) - short) for short in (0.7, 1.4))
        return
    longer = path_length(centre, (start, *way))
    has_room = longer <= max(limit, length + _HOP)
    if centre != start and has_room:
        yield cut_path(centre, (start, *way), limit)
    longest = length + _LONGEST_DETOUR
    found = route(
        state.table, model.base, way[-1], blockers, limit=longest, avoid_difficult=not wades
    )
    if part := found and legal_part(state, model, found, pace):
        yield part


def charge_at(state: State, model: Model, target: Model, pace: Pace) -> Charge | None:
    """A charge with the better bonus die, and a Battle Cry if that is more often won than lost."""
    if not (path := charge_path(state, model, target, pace)):
        return None
    slots = [
        n for n in range(len(model.profile.weapons)) if not why_not_use(state, model, n, "fight")
    ]
    weapons = model.profile.weapons
    slot = max(slots, key=lambda n: (weapons[n].skill == "melee", weapons[n].damage), default=None)
    means = dict.fromkeys(BONUS_DICE, 0.0)
    for die in BONUS_DICE if slot is not None else ():
        charger = replace(model, charge_bonus=ChargeBonus(target.id, (die,)))
        attack = aim_attack(state, charger, slot or 0, target, "fight")
        defence = defence_against(state, attack, target)
        means[die] = round(attack_odds(state.battlefield.dice, attack.stats, defence).mean, 6)
    bonus = max(BONUS_DICE, key=means.__getitem__)
    charge = Charge(model=model.id, pace=pace, target=target.id, path=path, bonus=bonus)
    if "battle_cry" in model.profile.skills:
        wins, loses = battle_cry_chances(state, charge)
        charge = replace(charge, battle_cry=wins > loses + 1e-6)
    return charge
