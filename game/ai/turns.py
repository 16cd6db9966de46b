"""The decisions between activations: where to deploy, who starts, who goes next and who waits."""

from functools import partial
from math import dist
from random import Random

import numpy as np

from game.ai.errands import errands_of
from game.ai.outlook import Outlook
from game.ai.survey import Survey, nearest
from game.geometry.movement import standing_fault
from game.geometry.shapes import Area, Base, Point
from game.geometry.table import Table, per_table
from game.rules.core.state import NEUTRAL, Model, State
from game.rules.deployment import SPACING, Deploy, deployment_spots, reserves
from game.rules.engine import why_not
from game.rules.turn.rounds import Activate, GiveFirstTurn, Ready, models_that_are

_MOST_COMPARED = 6
_MOST_TRIES = 8
_CLOSE_CALL = 0.02


def deploy(outlook: Outlook, rng: Random) -> Deploy:
    """The weakest first, so that the strongest see where the enemy is."""
    state, atlas, lore = outlook.state, outlook.atlas, outlook.lore
    model = min(reserves(state, outlook.side), key=lambda each: lore.strength(each.profile))
    area, ways = state.battlefield.deployment_area(outlook.side), outlook.ways(model)
    assert area is not None
    spots = (atlas.inside(area, model.base.radius) & ways.spots.standing).nonzero()[0]
    middle = state.table.width / 2, state.table.depth / 2
    if len(spots):
        places = atlas.places[spots]
        survey = Survey(outlook, model, ways, errands_of(outlook, model, ways), spots, places, [])
        value = survey.value - abs(places - complex(*middle)) / 1e3
        # Chance settles close calls, or every battle would have the same opening.
        value += np.random.default_rng(rng.getrandbits(64)).random(len(value)) * _CLOSE_CALL
        ranked = (-value).argsort(kind="stable")
        for number in ranked[survey.free[ranked]][:_MOST_TRIES].tolist():
            choice = Deploy(model.id, atlas.spots.points[spots[number]])
            if not why_not(state, choice):
                return choice
    return _squeeze_in(state, model, area, middle)


def _squeeze_in(state: State, model: Model, area: Area, near: Point) -> Deploy:
    """Between the spots, once they are all taken."""
    places = _fine_grid(state.table, area, model.base.radius, near)
    for other in state.on_table(model.side):
        room = other.base.radius + model.base.radius
        places = places[abs(places - complex(*other.base.centre)) >= room]
    for place in places[:_MOST_TRIES].tolist():
        if not why_not(state, choice := Deploy(model.id, (place.real, place.imag))):
            return choice
    return Deploy(model.id, next(deployment_spots(state, model, near)))


@per_table
def _fine_grid(table: Table, area: Area, radius: float, near: Point) -> np.ndarray:
    west, south, east, north = area.bounds
    xs, ys = (
        np.arange(low + radius, high, SPACING).tolist()
        for low, high in ((west, east), (south, north))
    )
    bases = [Base(x, y, radius) for x in xs for y in ys]
    points = [base.centre for base in bases if area.holds(base) and not standing_fault(table, base)]
    return np.array([complex(*point) for point in sorted(points, key=partial(dist, near))])


def urgencies(outlook: Outlook, models: list[Model]) -> list[tuple[float, Model]]:
    """What each of the models nearest the fighting gains by acting before the enemy does."""
    where, enemies = outlook.where, outlook.enemies
    if not enemies:
        return [(0.0, model) for model in models]
    if len(models) > _MOST_COMPARED:
        theirs = [where[enemy.id].spot for enemy in enemies]
        gaps = outlook.atlas.spots.distance[[where[model.id].spot for model in models]][:, theirs]
        order = gaps.min(axis=1).argsort(kind="stable")[:_MOST_COMPARED]
        models = [models[number] for number in order.tolist()]
    found = []
    for model in models:
        here, gain, risk = where[model.id], 0.0, 0.0
        for enemy in nearest(outlook, enemies, here.place, 2):
            fresh = enemy.turn != "used" and enemy.side != NEUTRAL
            harm = outlook.threat(model, enemy) * outlook.stake(enemy)
            gain = max(gain, harm if fresh else harm / 2)
            if fresh and model.damage:
                risk += outlook.threat(enemy, model)
        found.append((gain * (1 + risk), model))
    return found


def choose_start(outlook: Outlook) -> GiveFirstTurn:
    """Shoot first if there is anything to shoot; otherwise have the last word."""
    most = max((gain for gain, _ in urgencies(outlook, outlook.friends)), default=0.0)
    return GiveFirstTurn(outlook.side if most > outlook.weights.patience else 1 - outlook.side)


def choose_ready(outlook: Outlook) -> Ready:
    state, side = outlook.state, outlook.side
    unused = models_that_are(state, side, "unused")
    if len(unused) == 1:
        return Ready(unused[0].id)
    gains = urgencies(outlook, [model for model in outlook.friends if model.turn != "used"])
    most, keenest = max(gains, key=lambda pair: pair[0])
    to_come = any(enemy.turn != "used" and enemy.side != NEUTRAL for enemy in outlook.enemies)
    hold = to_come and most < outlook.weights.patience
    if keenest.turn == "unused" and not hold:
        return Ready(keenest.id)
    gain_of = {model.id: gain for gain, model in gains}
    return Ready(min(unused, key=lambda model: gain_of.get(model.id, 0.0)).id, hold)


def choose_next(outlook: Outlook) -> Activate:
    gains = urgencies(outlook, models_that_are(outlook.state, outlook.side, "ready"))
    return Activate(max(gains, key=lambda pair: pair[0])[1].id)
