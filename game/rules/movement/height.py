"""Climbing, jumping, being pushed and falling.

Rulebook: "Height".
"""

from collections.abc import Iterator
from typing import Self

from game.content.schema.words import STICKS, step_stick
from game.geometry.movement import slide
from game.geometry.platforms import Ledge, ledges
from game.geometry.shapes import SLACK, Base, Point
from game.rules.abilities.modifiers import ignores, why_cannot
from game.rules.abilities.triggers import trigger_steps
from game.rules.attacks.damage import ArmourRoll, DamageSource
from game.rules.core.attack_math import IncomingDamage
from game.rules.core.measuring import why_not_stand
from game.rules.core.model_action import ModelAction
from game.rules.core.situation import Pace, Situation
from game.rules.core.skill_rolls import SkillRoll, attribute_test, last_roll
from game.rules.core.state import Model, State, Step
from game.rules.movement import Departure, free_attacks, move_along


def fall_damage(state: State, model: Model, drop: float, *, jumping: bool = False) -> int:
    """The damage, before armour, for falling so many inches."""
    profile, field = model.profile, state.battlefield
    power_armour = profile.armour["physical"].strong or model.durability_left
    if power_armour or ignores(state, model, "falling"):
        return 0
    colour = next((each for each in STICKS if field.sticks[each] >= drop - SLACK), STICKS[-1])
    return field.rules.falling[step_stick(colour, -jumping)]


def push_back(state: State, model: Model, away_from: Point, inches: float, by: int | None) -> None:
    start = model.base
    if start.centre == away_from or ignores(state, model, "pushes"):
        return
    towards = 2 * start.x - away_from[0], 2 * start.y - away_from[1]
    others = [other.base for other in state.on_table() if other is not model]
    end = slide(state.table, start, towards, inches, others, off_ledges=True)
    if end != start and not why_not_stand(state, model, end, charging=True):
        move_along(state, model, (end.centre,), end, "push")
        _land(state, model, start.z - end.z, by=by)


def _land(
    state: State, model: Model, drop: float, *, jumping: bool = False, by: int | None = None
) -> None:
    if drop > 0 and (damage := fall_damage(state, model, drop, jumping=jumping)):
        state.push(ArmourRoll(DamageSource(model.id, "physical", by), IncomingDamage(damage)))


class Climb(ModelAction, frozen=True, kw_only=True, tag="Climb"):
    """A Move across the edge of a platform that the model touches, to one of the places offered."""

    icon = "move"
    noise = "move"

    to: Base
    jump: bool = False

    @classmethod
    def candidates(cls, state: State, model: Model, pace: Pace) -> Iterator[Self]:
        for ledge in ledges(state.table, model.base, state.battlefield.rules.touch):
            yield cls(model=model.id, pace=pace, to=ledge.to)
            if ledge.to.z < model.base.z and not ledge.ladder:
                yield cls(model=model.id, pace=pace, to=ledge.to, jump=True)

    def why_not(self, state: State) -> str | None:
        model = state.models[self.model]
        if not self.jump and (reason := why_cannot(state, model, "climb")):
            return reason
        if self._ledge(state) is None:
            return f"{model.name} must be touching a platform's edge."
        if self.jump and self.to.z > model.base.z:
            return "A jump can only go down."
        return why_cannot(state, model, "move") or why_not_stand(state, model, self.to)

    def test(self, state: State) -> SkillRoll | None:
        """The Agility test that this climb needs, if any."""
        model, ledge = state.models[self.model], self._ledge(state)
        if self.jump or (ledge and ledge.ladder) or ignores(state, model, "climbing"):
            return None
        return attribute_test(state, model, "agi")

    def perform(self, state: State) -> None:
        state.push(*free_attacks(state, state.models[self.model]), BeginClimb(self))

    def _ledge(self, state: State) -> Ledge | None:
        found = ledges(state.table, state.models[self.model].base, state.battlefield.rules.touch)
        return next((ledge for ledge in found if ledge.to == self.to), None)


class BeginClimb(Departure, frozen=True, tag="Scale"):
    """Starts a climb after any free attacks, with its test if it needs one."""

    climb: Climb

    @property
    def mover(self) -> int:
        return self.climb.model

    def run(self, state: State) -> None:
        if state.models[self.climb.model].place != "table" or self.climb.why_not(state):
            return
        if test := self.climb.test(state):
            state.push(*test.steps(state), ResolveClimb(self.climb))
        else:
            _cross(state, self.climb)


class ResolveClimb(Step, frozen=True, tag="Scaled"):
    """Applies a climb's test: the model crosses, stays put or, on an X, falls."""

    climb: Climb

    def run(self, state: State) -> None:
        model, to, result = state.models[self.climb.model], self.climb.to, last_roll(state)
        if model.place != "table" or self.climb.why_not(state):
            return
        if result.success:
            _cross(state, self.climb)
        elif result.face is None:
            drop = abs(to.z - model.base.z)
            if to.z < model.base.z:
                move_along(state, model, (to.centre,), to, "fall")
            _land(state, model, drop)


def _cross(state: State, climb: Climb) -> None:
    model = state.models[climb.model]
    drop = model.base.z - climb.to.z
    state.push(*trigger_steps(model, "moves", Situation(pace=climb.pace)))
    move_along(state, model, (climb.to.centre,), climb.to, "jump" if climb.jump else "climb")
    if climb.jump:
        _land(state, model, drop, jumping=True)
