"""What the ground is worth to a model: hazards, mines, radiation and favoured weapons."""

from collections.abc import Hashable

import numpy as np
import shapely
from msgspec.structs import replace

from game.ai.analysis.records import DIGITS
from game.ai.evaluation.word_worth import condition_worth, effects_worth, harm_share, word_worth
from game.geometry.shapes import Base
from game.geometry.solids import convex_parts
from game.geometry.spots.segments import PART, part_rows
from game.rules.abilities.modifiers import modifier_total
from game.rules.attacks.aim import with_weapon
from game.rules.attacks.damage import DamageSource, defence_of
from game.rules.core.attack_math import AttackStats
from game.rules.core.battlefield import Battlefield
from game.rules.core.dice import Icons
from game.rules.core.state import Model, State
from game.rules.odds import attack_odds, success_chance
from game.rules.optional import radiation
from game.rules.optional.zones import ZoneDanger, radiated_level, zone_dangers

_BERTH = 0.02  # grazing a zone enters it
_MINE_BERTH = 0.3  # a path bends, and the planner takes it as straight
_NOWHERE = Base(-1e3, -1e3, 0.0)
_TOLLS = (-0.35, 2.5), (-0.15, 0.7)
_MOST_KEPT = 2000


class Ground:
    """A battlefield's zones and then their arenas, as parts whose group is their position."""

    def __init__(self, field: Battlefield) -> None:
        self._zones = [area for _, area in field.zones]
        self._favoured = [
            arena
            for area, arenas in zip(self._zones, field.arenas, strict=True)
            for arena in arenas or (area,)
        ]
        rows = []
        for number, area in enumerate((*self._zones, *self._favoured)):
            outline = shapely.Polygon(area.points).buffer(_BERTH, join_style="mitre")
            rows += part_rows(convex_parts(outline), group=number)
        self.parts = np.array(rows, PART)
        self._worths: dict[Hashable, np.ndarray] = {}
        self._none = np.zeros((0, 2))

    def worths(self, state: State, model: Model) -> np.ndarray:
        """For each group, the share of the model's worth that entering and staying add."""
        if not self._zones:
            return self._none
        inside = tuple([area.contains(model.base.centre) for area in self._zones])
        is_last = state.round == state.battlefield.scenario.rounds
        known = tuple(state.revealed_levels.items()), state.spent_hazards, is_last
        body = model.profile, model.damage, model.radiation, model.durability_lost, model.rads
        key = (
            inside,
            known,
            body,
            model.exposed_this_round,
            model.exposure,
            model.hazards_this_round,
        )
        if key not in self._worths:
            if len(self._worths) > _MOST_KEPT:
                self._worths.clear()
            # Alone, so that the answer depends on nothing that the key leaves out.
            alone = replace(state, models=[replace(model, id=0, engaged=())], aura_words=())
            self._worths[key] = self._work_out(alone, alone.models[0], inside, is_last)
        return self._worths[key]

    def tolls(self, state: State, model: Model) -> tuple[float, ...]:
        """For each group, the moves that a model alone in the state should go out of its way."""
        entering = self.worths(state, model)[:, 0].tolist()
        return tuple(
            [next((t for share, t in _TOLLS if worth <= share), 0.0) for worth in entering]
        )

    def _work_out(
        self, state: State, model: Model, inside: tuple[bool, ...], is_last: bool
    ) -> np.ndarray:
        rows, tomorrow = (
            [],
            replace(model, exposed_this_round=False, exposure=None, hazards_this_round=()),
        )
        for number, area in enumerate(self._zones):
            entered = [] if inside[number] else zone_dangers(state, model, _NOWHERE, (area.centre,))
            stayed = [] if is_last else zone_dangers(state, tomorrow, model.base.at(area.centre))
            rows.append([_perils(state, model, met, number) for met in (entered, stayed)])
        rows += [[0.0, _favour(state, model, model.base.at(a.centre))] for a in self._favoured]
        return np.array(rows).round(DIGITS)


def glows(state: State, model: Model) -> list[tuple[Base, float]]:
    """Round each model that radiates, the disc that this one's centre should keep out of, and
    the share of its worth that being there adds."""
    field = state.battlefield
    if not (field.radiation and field.rules.radiation):
        return []
    reach = field.sticks[field.rules.radiation.glow] + model.base.radius
    by_aura = "radiates" in state.aura_words
    return [
        (other.base._replace(radius=reach + other.base.radius), _exposure(state, model, level))
        for other in state.on_table()
        if other is not model and (by_aura or "radiates" in other.profile.passives)
        if (level := radiated_level(state, other))
    ]


def mine_fields(state: State, model: Model) -> list[tuple[Base, float]]:
    """The same as `glows`, round each mine that the model could set off."""
    cards = state.battlefield.cards
    return [
        (
            mine.circle._replace(radius=mine.circle.radius + model.base.radius + _MINE_BERTH),
            max(effects_worth(cards, mine.effects), -1.0),
        )
        for mine in state.mines
        if state.models[mine.layer].side != model.side
    ]


def _favour(state: State, model: Model, base: Base) -> float:
    """What standing there adds to its first weapon's skill."""
    if not model.profile.weapons:
        return 0.0
    weapon = model.profile.weapons[0]
    situation = with_weapon(weapon, 0, "fight" if weapon.skill == "melee" else "shoot")
    there, elsewhere = (
        modifier_total(state, replace(model, base=at), "skill", situation)
        for at in (base, _NOWHERE)
    )
    return word_worth("skill", there - elsewhere)


def _perils(state: State, model: Model, met: list[ZoneDanger], zone: int) -> float:
    """As a share of the model's worth. A secret level counts as the mean of what it might be."""
    share, cards = 0.0, state.battlefield.cards
    for danger in met:
        if danger.zone != zone:
            continue
        if danger.hazard:
            lethal = danger.hazard.damage >= model.health_left
            share += -1.0 if lethal else effects_worth(cards, danger.hazard.effects)
        for level in danger.levels:
            share += _exposure(state, model, level) / len(danger.levels)
    return share


def _exposure(state: State, model: Model, level: str) -> float:
    field = state.battlefield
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
        share -= harm_share(odds, model, "radiation")
    if exposure.rate:
        rads += radiation.dose(state, model, level)
    if exposure.die:
        beats = exposure.die + 1 - radiation.resistance(state, model)
        rads += exposure.rads * min(max(beats / exposure.die, 0.0), 1.0)
    if test := radiation.exposure_test(state, model, level):
        rads += exposure.rads * (1 - success_chance(state, test))
    return round((share + rads_share(state, model, rads)) / rules.every, DIGITS)


def rads_share(state: State, model: Model, rads: float) -> float:
    """Each rad takes the model an equal part of the way to the last threshold."""
    rows, cards = radiation.thresholds(state, model), state.battlefield.cards
    if not rows or not rads:
        return 0.0
    worth = effects_worth(cards, rows[-1].do)
    worth += min(
        (condition_worth(cards, row.condition) for row in rows if row.condition), default=0.0
    )
    if model.rads < rows[-1].at <= model.rads + rads and rows[-1].do:
        return max(worth, -1.0)
    return max(worth, -1.0) * rads / rows[-1].at
