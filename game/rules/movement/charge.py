"""Charging, and the Battle Cry that may go with it.

Rulebook: "Charging and fighting", "Battle Cry".
"""

from collections.abc import Iterator
from typing import Literal, Self

from game.geometry.movement import is_difficult
from game.geometry.pathfinding.routes import route_to_touch
from game.geometry.shapes import Path, cut_path, path_length
from game.rules.abilities.modifiers import announce, ignores, ignoring, why_cannot
from game.rules.abilities.triggers import trigger_steps
from game.rules.core.events import BattleCryResolved
from game.rules.core.measuring import sees, touching, within
from game.rules.core.model_action import ModelAction, why_no_enemy
from game.rules.core.profile import Modifier
from game.rules.core.situation import Pace, Situation
from game.rules.core.skill_rolls import (
    SkillRoll,
    attribute_test,
    opposed_win,
    skill_roll,
    successful_face,
)
from game.rules.core.state import Action, ChargeBonus, Decision, Decline, Model, State, Step
from game.rules.movement import (
    announce_passing,
    best_path,
    move_allowance,
    move_along,
    obstacles,
    why_not_slide,
)
from game.rules.movement.height import push_back

BonusDie = Literal["damage", "accuracy"]
BONUS_DICE: tuple[BonusDie, BonusDie] = "damage", "accuracy"


def why_not_charge(state: State, model: Model, target: Model) -> str | None:
    """Why the model cannot charge this enemy by any path."""
    if model.engaged:
        return f"{model.name} is engaged and cannot charge."
    if model.base.z != target.base.z:
        return f"{target.name} is on another level."
    if not sees(state, model.base, target.base) and not _blind_charge(state, model, target):
        return "No line of sight."
    return why_cannot(state, model, "charge")


def _blind_charge(state: State, model: Model, target: Model) -> Modifier | None:
    return ignoring(state, model, "charge_sight", target)


def charge_path(state: State, model: Model, target: Model, pace: Pace) -> Path | None:
    """A legal path for charging the target."""
    touch = state.battlefield.rules.touch
    reach = move_allowance(state, model, "charge", pace) + touch
    if not within(model.base, target.base, reach) or why_not_charge(state, model, target):
        return None
    table, base, enemies = state.table, model.base, obstacles(state, model)
    others = [o.base for o in state.on_table() if o is not model and o.base.z == base.z]

    def find(limit: float, avoid: bool) -> Path | None:
        # The route ends hard against the target, and the stick need only get within touch.
        path = route_to_touch(
            table, base, target.base, enemies, others, limit=limit + touch, avoid_difficult=avoid
        )
        if path and is_difficult(table, base, path):
            limit = move_allowance(state, model, "charge", pace, difficult=True)
        if path and path_length(base.centre, path) <= limit + touch:
            return cut_path(base.centre, path, limit)
        return path

    path = best_path(state, model, "charge", pace, find)
    return path if path and touching(state, base.at(path[-1]), target.base) else None


class Charge(ModelAction, frozen=True, kw_only=True, tag="Charge"):
    """Move into contact with an enemy, for a bonus die and perhaps a Battle Cry."""

    icon = "move"
    noise = "move"

    target: int
    path: Path
    bonus: BonusDie = "damage"
    battle_cry: bool = False

    @classmethod
    def offers(cls, state: State, model: Model, pace: Pace) -> Iterator[Self]:
        cries = (False, True) if "battle_cry" in model.profile.skills else (False,)
        for foe in state.enemies(model):
            if path := charge_path(state, model, foe, pace):
                yield from (
                    cls(
                        model=model.id,
                        pace=pace,
                        target=foe.id,
                        path=path,
                        bonus=die,
                        battle_cry=cry,
                    )
                    for cry in cries
                    for die in BONUS_DICE
                )

    def why_not(self, state: State) -> str | None:
        model = state.models[self.model]
        if self.battle_cry and "battle_cry" not in model.profile.skills:
            return f"{model.name} has no Battle Cry."
        if self.bonus not in BONUS_DICE:
            return "A charge gives a damage die or an accuracy die."
        if reason := (
            why_no_enemy(state, model, self.target)
            or why_not_charge(state, model, state.models[self.target])
            or why_not_slide(state, model, self.path, "charge", self.pace)
        ):
            return reason
        if not touching(state, model.base.at(self.path[-1]), state.models[self.target].base):
            return "A charge must end touching its target."
        return None

    def perform(self, state: State) -> None:
        model, target = state.models[self.model], state.models[self.target]
        situation = Situation(other=target.id, pace=self.pace, charging=True)
        model.charge_bonus = ChargeBonus(target.id, (self.bonus,))
        state.push(
            *trigger_steps(model, "charges", situation),
            *trigger_steps(target, "is_charged", Situation(other=model.id)),
        )
        if self.battle_cry:
            state.push(BattleCry(self))
        blind = _blind_charge(state, model, target)
        if blind and not sees(state, model.base, target.base):
            announce(state, model, blind, target)
        announce_passing(state, model, self.path)
        move_along(state, model, self.path, model.base.at(self.path[-1]), "charge")


class BattleCry(Step, frozen=True, tag="BattleCry"):
    """Has the charger roll its Battle Cry, if it is still engaged with its target."""

    charge: Charge

    def run(self, state: State) -> None:
        model, target = state.models[self.charge.model], self.charge.target
        if target in model.engaged:
            state.push(
                *battle_cry_roll(state, self.charge).steps(state),
                RollAgainstBattleCry(model.id, target),
            )


def battle_cry_roll(state: State, charge: Charge) -> SkillRoll:
    situation = Situation(charge.target, charge.pace, "battle_cry", charging=True)
    return skill_roll(state, state.models[charge.model], "battle_cry", situation)


def nerve_test(state: State, target: int) -> SkillRoll:
    return attribute_test(state, state.models[target], "cha")


class RollAgainstBattleCry(Step, frozen=True, tag="CryHeard"):
    """Has the target test its Charisma against a Battle Cry."""

    model: int
    target: int

    def run(self, state: State) -> None:
        if self.target not in state.models[self.model].engaged:
            return
        test = nerve_test(state, self.target)
        state.push(
            *test.steps(state), ResolveBattleCry(self.model, self.target, successful_face(state))
        )


class ResolveBattleCry(Step, frozen=True, tag="CryMet"):
    """Compares the two rolls of a Battle Cry, and changes the charge bonus."""

    model: int
    target: int
    cry: int

    def run(self, state: State) -> None:
        model, won = state.models[self.model], opposed_win(self.cry, successful_face(state))
        winner = None
        if won is False:
            winner, model.charge_bonus = self.target, None
        elif won:
            winner, model.charge_bonus = self.model, ChargeBonus(self.target, BONUS_DICE)
            state.push(OfferPush(model.side, self.model, self.target))
        state.emit(BattleCryResolved(self.model, self.target, winner))


class Push(Action, frozen=True, tag="Push"):
    """Push the target back after a winning Battle Cry."""


class OfferPush(Decision, frozen=True, tag="OfferPush"):
    """Offers a push after a winning Battle Cry.

    The charger follows up, if it can, and keeps its bonus.
    """

    model: int
    target: int

    def waits(self, state: State) -> bool:
        engaged = self.target in state.models[self.model].engaged
        return engaged and not ignores(state, state.models[self.target], "pushes")

    def choices(self, state: State) -> Iterator[Action]:
        yield Push()
        yield Decline()

    def decide(self, state: State, action: Action) -> None:
        if isinstance(action, Decline):
            return
        model, target, field = (
            state.models[self.model],
            state.models[self.target],
            state.battlefield,
        )
        start = target.base
        inches = field.sticks[field.rules.battle_cry_push]
        push_back(state, target, model.base.centre, inches, model.id)
        end = target.base
        path = ((model.base.x + end.x - start.x, model.base.y + end.y - start.y),)
        level = end != start and end.z == start.z
        if level and not why_not_slide(state, model, path, "charge", "action"):
            move_along(state, model, path, model.base.at(path[0]), "follow")
