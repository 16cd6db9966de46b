"""Where a blast lands and whom it catches."""

import math

from game.geometry.shapes import Base, gap
from game.geometry.sight import clear_until
from game.rules.aim import weapon_of
from game.rules.dice import Die
from game.rules.measure import point_on_table, sees
from game.rules.situation import Attack
from game.rules.state import Model, State

DIRECTION = Die("direction", 12)
"""The hours of a clock, with 0 due north."""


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


def is_caught(state: State, blast: Base, base: Base) -> bool:
    under = base.z == blast.z and gap(blast, base) < 0
    return under and sees(state, blast._replace(radius=0.0), base)


def caught(state: State, blast: Base) -> list[Model]:
    return [model for model in state.on_table() if is_caught(state, blast, model.base)]
