"""What the AI works out once about a battlefield, and looks up from then on."""

import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from game.ai.atlas import Atlas, Memo, atlases_of
from game.ai.matchups import (
    Aims,
    Arms,
    Matchup,
    aims_of,
    arms_of,
    aura_worth,
    depends_on_target,
    matchup_of,
    strength_of,
)
from game.content.schema.scenario import (
    BaseObjective,
    CarryObjective,
    EscapeObjective,
    HackObjective,
    HoldObjective,
    KillObjective,
    SearchObjective,
    SurviveObjective,
)
from game.geometry.shapes import SLACK, Base
from game.rules.attacks import why_not_use
from game.rules.core.battlefield import Battlefield
from game.rules.core.profile import Profile
from game.rules.core.roster import add_unit, is_named
from game.rules.core.situation import Pace
from game.rules.core.state import Model, State
from game.rules.objectives.markers import lay_out_markers
from game.rules.objectives.scoring import can_score, objective_of

_PULL = 4.0  # inches further from an objective that make a model e times less likely to go there
_FURTHEST_DASH = 24.0


class Whereabouts(NamedTuple):
    """What follows from where a base stands. Objectives go by their place in `field.holds`."""

    spot: int
    place: complex
    holding: tuple[int, ...]
    near: tuple[tuple[float, int], ...]
    """The inches to the nearest other objectives."""
    pull: tuple[tuple[int, float], ...]
    """How likely it is to spend later rounds on each of the nearest."""


class Lore:
    def __init__(self, field: Battlefield) -> None:
        self.field = field
        scenario = field.scenario
        self.hold_places = np.array([complex(*hold.at) for hold in field.holds])[:, None]
        self.hold_inches = [field.sticks[hold.within] for hold in field.holds]
        sited = [
            goal
            for goal in scenario.objectives
            if isinstance(goal, HoldObjective | HackObjective | CarryObjective)
        ]
        self._landmarks = tuple([each.at for each in (*sited, *scenario.markers) if each.at])
        self.only_holds = len(field.holds) == len(scenario.objectives)
        self._strengths: Memo[Profile, float] = Memo(2000)
        self._auras: Memo[Profile, float] = Memo(2000)
        self._arms: Memo[tuple[Profile, Profile], Arms] = Memo(4000)
        self._aims: Memo[tuple[Profile, Profile | None], Aims] = Memo(2000)
        self._matchups: Memo[tuple[Any, ...], Matchup] = Memo(1500)
        self._bounties: Memo[tuple[str, int], int] = Memo(2000)
        self.paces: Memo[tuple[Profile, Pace], tuple[float, float]] = Memo(2000)
        self.whereabouts: Memo[tuple[Base, tuple[str, ...]], Whereabouts] = Memo(10_000)

        opening = State(field)
        lay_out_markers(opening)
        for side, each in enumerate(scenario.sides):
            for entry in each.force + each.extras:
                add_unit(opening, entry, side)
        self.scorers = [[can_score(opening, hold, side) for side in (0, 1)] for hold in field.holds]
        self.force = sum(self.strength(model.profile) for model in opening.models) / 2
        self.point = self.force / max(self.points_left(opening), 4)
        """What a point would be worth if all of them together were worth one force."""

    def points_left(self, state: State) -> float:
        """About what one side could still score."""
        return sum([_points_on_offer(state, goal) for goal in self.field.scenario.objectives])

    def atlas(self, state: State) -> Atlas:
        rules = self.field.rules
        below = rules.sticks[rules.cover_below]
        atlas_for = atlases_of(self.field.table(()))
        return atlas_for(state.table, self._landmarks, rules.own_cover, below)

    def strength(self, profile: Profile) -> float:
        found = self._strengths.get(profile)
        return found or self._strengths.keep(profile, strength_of(self.field, profile))

    def aura(self, profile: Profile) -> float:
        found = self._auras.get(profile)
        return self._auras.keep(profile, aura_worth(profile)) if found is None else found

    def arms(self, attacker: Profile, target: Profile) -> Arms:
        key = attacker, target
        if key not in self._arms:
            # Most attacks are the same whoever the target is, and working them out is slow.
            shared = attacker, target if depends_on_target(attacker, target) else None
            aims = self._aims.get(shared) or self._aims.keep(shared, aims_of(self.field, *key))
            self._arms.keep(key, arms_of(self.field, attacker, target, aims))
        return self._arms[key]

    def matchup(self, state: State, attacker: Model, target: Model, finish: float) -> Matchup:
        spent = attacker.broken_weapons
        if attacker.attacks_made or (attacker.fired_heavy and state.activation_of(attacker)):
            spent += tuple(
                slot
                for slot in self.arms(attacker.profile, target.profile).once
                if why_not_use(state, attacker, slot, "shoot")
                and why_not_use(state, attacker, slot, "fight")
            )
        profiles = attacker.profile, target.profile
        key = profiles, target.damage, target.radiation, target.durability_lost, spent, finish
        return self._matchups.get(key) or self._matchups.keep(
            key, matchup_of(self.arms(*profiles), target, spent, finish)
        )

    def bounty(self, state: State, model: Model) -> int:
        """The points that turn on the model's life."""
        key = model.name, model.side
        if key not in self._bounties:
            goals = self.field.scenario.objectives
            self._bounties.keep(key, sum(_riding_on(state, goal, model) for goal in goals))
        return self._bounties[key]

    def locate(self, state: State, atlas: Atlas, base: Base) -> Whereabouts:
        gaps = sorted(
            (math.dist(hold.at, base.centre) - base.radius - inches - SLACK, number)
            for number, (hold, inches) in enumerate(
                zip(self.field.holds, self.hold_inches, strict=True)
            )
        )
        pulls = [(number, math.exp(-max(gap, 0.0) / _PULL)) for gap, number in gaps[:2]]
        whole = sum([pull for _, pull in pulls])
        found = Whereabouts(
            atlas.spot_of(base),
            complex(base.x, base.y),
            tuple([number for gap, number in gaps if gap <= 0]),
            tuple([(gap, number) for gap, number in gaps[:3] if 0 < gap <= _FURTHEST_DASH]),
            tuple([(number, pull / whole) for number, pull in pulls]),
        )
        return self.whereabouts.keep((base, state.open_doors), found)


@lru_cache(maxsize=2)
def lore_of(field: Battlefield) -> Lore:
    return Lore(field)


def _points_on_offer(state: State, goal: BaseObjective) -> float:
    if isinstance(goal, HoldObjective):
        rounds = state.battlefield.scenario.rounds + 1 - max(goal.from_round, state.round, 1)
        return goal.points * max(rounds, 0)
    if isinstance(goal, EscapeObjective | SurviveObjective | KillObjective):
        alive = [model for model in state.models if model.place in ("table", "reserve")]
        return sum([goal.points for model in alive if _concerns(state, goal, model)]) / 2
    waiting = [marker for marker in state.markers if not marker.done]
    count = sum([objective_of(state, marker) is goal for marker in waiting])
    if isinstance(goal, SearchObjective) or (isinstance(goal, CarryObjective) and not goal.at):
        placed = [marker.holds for marker in waiting if marker.holds and marker.objective is None]
        count += sum([find.objective for find in (*state.finds, *placed)])
    return goal.points * count


def _concerns(
    state: State, goal: EscapeObjective | SurviveObjective | KillObjective, model: Model
) -> bool:
    side = 1 - model.side if isinstance(goal, KillObjective) and model.side < 2 else model.side
    return can_score(state, goal, side) and (not goal.model or is_named(state, model, goal.model))


def _riding_on(state: State, goal: BaseObjective, model: Model) -> int:
    if isinstance(goal, EscapeObjective) and _concerns(state, goal, model):
        return (goal.points + 1) // 2
    return (
        goal.points
        if isinstance(goal, KillObjective | SurviveObjective) and _concerns(state, goal, model)
        else 0
    )
