"""Where a blast lands and whom it catches.

Rulebook: "Throwing and blasts".
"""

import math

from game.geometry.shapes import Base, gap
from game.geometry.sight import clear_until
from game.rules.attacks.aim import weapon_of
from game.rules.core.dice import Die
from game.rules.core.measuring import is_open_to, nearest_first, point_on_table, sees, strike_order
from game.rules.core.situation import Attack
from game.rules.core.state import Model, State

DIRECTION = Die("direction", 12)
"""The die for a scatter's direction: the hours of a clock, with 0 due north."""


def blast_at(state: State, attack: Attack, inches: float = 0.0, direction: int = 0) -> Base:
    """The circle that an attack covers after scattering so far. A wall stops it short."""
    colour = weapon_of(state, attack).blast
    assert colour is not None
    radius, aimed = state.battlefield.sticks[colour] / 2, attack.at._replace(radius=0.0)
    if not inches:
        return aimed._replace(radius=radius)
    angle = math.tau * direction / DIRECTION.sides
    flight = aimed.x + inches * math.sin(angle), aimed.y + inches * math.cos(angle)
    return point_on_table(state, clear_until(state.table, aimed, flight), radius)


def is_in_blast(state: State, blast: Base, base: Base) -> bool:
    return gap(blast, base) < 0 and is_open_to(state, blast, base)


def centre_of(state: State, attack: Attack, blast: Base) -> Base | None:
    """The circle in which the blast does more, if it has one."""
    centre = weapon_of(state, attack).centre
    if centre is None:
        return None
    width = state.battlefield.sticks[centre.width] if centre.width else 0.0
    return blast._replace(radius=min(width / 2, blast.radius))


def models_in_blast(state: State, blast: Base) -> list[Model]:
    under = [model for model in state.on_table() if is_in_blast(state, blast, model.base)]
    return strike_order(under, blast)


def target_under(state: State, model: Model, slot: int, point: Base) -> Model | None:
    """The target of a blast that is aimed at a point: the nearest enemy in sight under it."""
    colour = model.profile.weapons[slot].blast
    assert colour is not None
    blast = point._replace(radius=state.battlefield.sticks[colour] / 2)
    under = [enemy for enemy in state.enemies(model) if is_in_blast(state, blast, enemy.base)]
    return next((e for e in nearest_first(under, point) if sees(state, model.base, e.base)), None)
