"""What the optional rules' ground is worth to a model: hazards, radiation and favoured weapons."""

from functools import lru_cache

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from game.ai.matchups import harm_share
from game.ai.outlook import Outlook
from game.ai.worth import condition_worth, effects_worth, word_worth
from game.geometry.shapes import SLACK, Area, Base, Path
from game.rules.abilities.modifiers import modifier_total
from game.rules.attacks.aim import with_weapon
from game.rules.attacks.damage import DamageSource, defence_of
from game.rules.core.attack_math import AttackStats
from game.rules.core.dice import Icons
from game.rules.core.state import Model
from game.rules.odds import attack_odds, success_chance
from game.rules.optional import radiation
from game.rules.optional.zones import ZoneDanger, radiated_level, zone_dangers

_BERTH = 0.01  # grazing a zone enters it
_NOWHERE = Base(-1e3, -1e3, 0.0)


def ground_worth(outlook: Outlook, model: Model, places: np.ndarray) -> np.ndarray:
    """Of going straight to each place and activating there next round."""
    state, field = outlook.state, outlook.state.battlefield
    ends = np.column_stack([places.real, places.imag])
    starts = np.broadcast_to(model.base.centre, ends.shape) if model.place == "table" else ends
    trails = shapely.linestrings(np.stack([starts, ends + SLACK], axis=1))
    share = np.zeros(len(places))
    tomorrow = replace(model, exposed_this_round=False, hazards_this_round=())
    for number, (_, area) in enumerate(field.zones):
        crossing = shapely.intersects(_outline(area), trails)
        if not crossing.any():
            continue
        middle = model.base.at(area.centre)
        if field.perilous:
            if not area.contains(model.base.centre):
                met = zone_dangers(state, model, _NOWHERE, (area.centre,))
                share += crossing * _perils(outlook, model, met, number)
            if outlook.rounds_left:
                met = zone_dangers(state, tomorrow, middle)
                share += _under(area, places) * _perils(outlook, model, met, number)
        for arena in field.arenas[number] or (area,):
            if favour := _favour(outlook, model, model.base.at(arena.centre)):
                share += _under(arena, places) * favour
    if field.radiation and field.rules.radiation:
        reach = field.sticks[field.rules.radiation.glow] + model.base.radius
        for other in state.on_table():
            if other is not model and (level := radiated_level(state, other)):
                near = abs(places - outlook.where[other.id].place) <= reach + other.base.radius
                share += near * _exposure(outlook, model, level)
    return share * outlook.stake(model)


def detour_toll(outlook: Outlook, model: Model, path: Path) -> float:
    """What a bent path runs into that `ground_worth` did not count. Harm is negative."""
    state, base = outlook.state, model.base
    counted = zone_dangers(state, model, base, path[-1:])
    met = [danger for danger in zone_dangers(state, model, base, path) if danger not in counted]
    return sum(_perils(outlook, model, [danger], danger.zone) for danger in met) * outlook.stake(
        model
    )


@lru_cache(maxsize=256)
def _outline(area: Area) -> BaseGeometry:
    outline = shapely.Polygon(area.points).buffer(_BERTH, join_style="mitre")
    shapely.prepare(outline)
    return outline


def _under(area: Area, points: np.ndarray) -> np.ndarray:
    return np.asarray(shapely.intersects_xy(_outline(area), points.real, points.imag))


def _favour(outlook: Outlook, model: Model, base: Base) -> float:
    """What standing there adds to its first weapon's skill."""
    if not model.profile.weapons:
        return 0.0
    weapon = model.profile.weapons[0]
    situation = with_weapon(weapon, 0, "fight" if weapon.skill == "melee" else "shoot")
    there, elsewhere = (
        modifier_total(outlook.state, replace(model, base=at), "skill", situation)
        for at in (base, _NOWHERE)
    )
    return word_worth("skill", there - elsewhere)


def _perils(outlook: Outlook, model: Model, met: list[ZoneDanger], zone: int | None) -> float:
    """As a share of the model's worth. A secret level counts as the mean of what it might be."""
    share, cards = 0.0, outlook.state.battlefield.cards
    for danger in met:
        if danger.zone != zone:
            continue
        if danger.hazard:
            lethal = danger.hazard.damage >= model.health_left
            share += -1.0 if lethal else effects_worth(cards, danger.hazard.effects)
        for level in danger.levels:
            share += _exposure(outlook, model, level) / len(danger.levels)
    return share


def _exposure(outlook: Outlook, model: Model, level: str) -> float:
    state, field = outlook.state, outlook.state.battlefield
    rules, body = field.radiation, radiation.radiation_profile(state, model)
    if not (rules and body and radiation.takes_radiation(state, model, level)):
        return 0.0
    exposure, rads = rules.levels[level], 0.0
    share = effects_worth(field.cards, body.each_exposure) * bool(model.damage)
    if exposure.damage:
        blow = radiation.exposure_damage(state, model, level)
        strike = AttackStats(None, (), Icons(reduction=blow.reduction), blow.damage, "radiation")
        odds = attack_odds(
            field.dice, strike, defence_of(state, DamageSource(model.id, "radiation"))
        )
        share -= harm_share(odds, model, "radiation", outlook.finish)
    if exposure.rate:
        rads += radiation.dose(state, model, level)
    if exposure.die:
        beats = exposure.die + 1 - radiation.resistance(state, model)
        rads += exposure.rads * min(max(beats / exposure.die, 0.0), 1.0)
    if test := radiation.exposure_test(state, model, level):
        rads += exposure.rads * (1 - success_chance(state, test))
    return (share + rads_share(outlook, model, rads)) / rules.every


def rads_share(outlook: Outlook, model: Model, rads: float) -> float:
    """Each rad takes the model an equal part of the way to the last threshold."""
    rows, cards = radiation.thresholds(outlook.state, model), outlook.state.battlefield.cards
    if not rows or not rads:
        return 0.0
    worth = effects_worth(cards, rows[-1].do)
    worth += min(
        (condition_worth(cards, row.condition) for row in rows if row.condition), default=0.0
    )
    if model.rads < rows[-1].at <= model.rads + rads and rows[-1].do:
        return max(worth, -1.0)
    return max(worth, -1.0) * rads / rows[-1].at
