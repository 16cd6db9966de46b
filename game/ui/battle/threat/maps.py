"""A threat to every cell of the table: where a model could attack, and how hard."""

from collections.abc import Generator
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from game.content.schema.words import Range
from game.geometry.shapes import Base
from game.geometry.viewshed import View, grid_of, view_from
from game.rules.abilities.modifiers import why_cannot
from game.rules.attacks.aim import aim_attack, melee_reach, range_sticks
from game.rules.core.situation import AttackKind
from game.rules.core.state import State
from game.rules.movement.charge import Charge
from game.rules.what_if import as_lifted, as_moved
from game.ui.battle.input.reach import MoveReach
from game.ui.battle.threat.attacks import Threat, mean_damage

_MOST_COVERS = 3
_STEPS = 4
"""Damage is tabled for so many gaps to the inch."""
_NONE = -1.0
"""The damage where there is no attack, since an attack may do none."""


class ThreatMap(NamedTuple):
    """The average damage to a victim on each cell, or less than 0 where there is no attack."""

    standing: np.ndarray
    after_move: np.ndarray
    charging: np.ndarray

    @property
    def worst(self) -> np.ndarray:
        return np.asarray(np.maximum(np.maximum.reduce(self), 0))


def threat_map(threat: Threat, victim: int) -> Generator[None, None, ThreatMap]:
    """Work out the map in short steps."""
    state, model = as_lifted(threat.state, victim), threat.model
    radius = state.models[victim].base.radius
    here = _view(state, model.base, radius)
    yield
    standing = _look_up(_damage_table(threat, state, victim, moved=False), here)
    yield
    charging = yield from _charging(threat, state, victim, here)
    after_move = np.full_like(standing, _NONE)
    if threat.range:
        yield from threat.steps()
        table = None
        for stop in threat.stops:
            if table is None:
                table = _damage_table(threat, as_moved(state, model.id, stop), victim, moved=True)
                yield
            np.maximum(after_move, _look_up(table, _view(state, stop, radius)), out=after_move)
            yield
    return ThreatMap(standing, after_move, charging)


def _view(state: State, eye: Base, radius: float) -> View:
    field, rules = state.battlefield, state.battlefield.rules
    own = rules.touch if rules.touch_own_cover else rules.own_cover
    return view_from(state.table, eye, radius, own, field.sticks[rules.cover_below])


def _damage_table(threat: Threat, state: State, victim: int, moved: bool) -> np.ndarray:
    """The most damage at each gap and count of covers. The last row is for out of range."""
    model, field = state.models[threat.model.id], state.battlefield
    table = np.full((int(threat.range * _STEPS) + 2, _MOST_COVERS + 1), _NONE, np.float32)
    actions = threat.actions - moved

    def enter(slot: int, manner: AttackKind, band: Range, start: float, end: float) -> None:
        rows = table[round(start * _STEPS) : round(end * _STEPS)]
        for cover in range(_MOST_COVERS + 1) if actions else ():
            attack = aim_attack(state, model, slot, state.models[victim], manner, band, cover)
            damage = threat.times(slot, manner, actions) * mean_damage(state, attack)
            np.maximum(rows[:, cover], damage, out=rows[:, cover])

    for slot in threat.slots("shoot") if not model.engaged else ():
        ends = [0.0, *accumulate(field.sticks[each] for each in range_sticks(state, model, slot))]
        bands: tuple[Range, Range] = "short", "long"
        for band, start, end in zip(bands, ends, ends[1:], strict=False):
            enter(slot, "shoot", band, start, end)
    for slot in threat.slots("fight"):
        if inches := melee_reach(state, model, slot, victim):
            enter(slot, "fight", "short", 0, min(inches, threat.range))
    return table


def _look_up(table: np.ndarray, view: View) -> np.ndarray:
    last = len(table) - 1
    rows = np.clip((view.gap.astype(np.float32) * _STEPS).astype(np.intp), 0, last)
    rows[~view.seen] = last
    return np.asarray(table.take(rows * table.shape[1] + np.minimum(view.cover, _MOST_COVERS)))


def _charging(
    threat: Threat, state: State, victim: int, view: View
) -> Generator[None, None, np.ndarray]:
    model, grid = state.models[threat.model.id], grid_of(state.table)
    found = np.full(view.gap.shape, _NONE, np.float32)
    if not threat.actions or model.engaged or why_cannot(state, model, "charge"):
        return found
    reach = MoveReach(state, model, "action", stride="charge")
    yield from reach.steps()
    contact = model.base.radius + state.models[victim].base.radius + state.battlefield.rules.touch
    reached = grid.inside(reach.region.simplify(0.05).buffer(contact, 4))
    yield
    twin = state.copy()
    Charge(model=model.id, target=victim, path=(model.base.centre,)).perform(twin)
    blows = [
        threat.times(slot, "fight", threat.actions - 1)
        * mean_damage(
            twin, aim_attack(twin, twin.models[model.id], slot, twin.models[victim], "fight")
        )
        for slot in threat.slots("fight")
    ]
    found[reached & view.seen & (grid.z == model.base.z)] = max(blows, default=0.0)
    return found
