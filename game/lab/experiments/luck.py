"""The luck of a battle's dice, in the first side's chance to win.

Before a roll, each way that it can fall is given a worth. The roll's luck is the worth of the way
that it fell, less the exact mean over all the ways. So luck has a mean of 0 however poor the worths
are, and taking it from a result removes noise and nothing else.
"""

from collections.abc import Callable
from statistics import fmean

from game.rules import engine
from game.rules.attacks.aim import damage_source_of, weapon_of
from game.rules.attacks.blast import blast_at, models_in_blast
from game.rules.attacks.damage import ArmourRoll, DamageSource, lethal_damage
from game.rules.attacks.hits import CriticalRoll, ResolveAttack, possible_victims
from game.rules.core.attack_math import after_armour, incoming_damage
from game.rules.core.dice import margin, skill_value, succeeds
from game.rules.core.situation import Attack
from game.rules.core.skill_rolls import SkillRoll
from game.rules.core.state import NEUTRAL, Model, State
from game.rules.engine import Faces
from game.rules.objectives.expertise import ResolveExpertise
from game.rules.odds import attack_odds, success_chance
from game.rules.odds.victims import defence_against

# In log-odds, from a regression of results on each kind of luck: all of a side's Health, all of its
# models, and one Action Point.
_HEALTH, _REMOVAL, _ACTION_POINT = 3.4, 2.2, 0.07
_TRUST = 0.5  # the share of a change in the AI's estimate that the result bears out
_ATTACKS_A_LOOK = 3  # asking the AI is slow, and its answer changes little
_STEPS_BELOW = 4  # how far down the stack lies the step that reads a skill roll

Judge = Callable[[State, int], float]
"""Gives a side's chance to win."""


class RollLuck:
    """Weighs the rolls of one battle."""

    def __init__(self, state: State, judge: Judge) -> None:
        self._judge = judge
        self._side_caps = max(sum(m.cost for m in state.models if m.side != NEUTRAL) / 2, 1)
        self._attacks = 0
        self._per_log_odds = 0.25
        """What a unit of log-odds was worth in chance, when the AI was last asked."""

    def of(self, state: State, faces: Faces) -> float:
        """How much better for the first side these faces are than the waiting roll's mean."""
        match roll := state.waiting:
            case ArmourRoll():
                return self._of_armour(state, roll, faces[0])
            case SkillRoll() | CriticalRoll():
                return self._of_skill_roll(state, roll, faces)
        return 0.0

    def _of_skill_roll(self, state: State, roll: SkillRoll | CriticalRoll, faces: Faces) -> float:
        for step in reversed(state.stack[-_STEPS_BELOW:]):
            if isinstance(step, ResolveAttack) and roll.roller()[1] == step.attack.stats.dice:
                if self._attacks % _ATTACKS_A_LOOK == 0:
                    chance = self._judge(state, 0)
                    self._per_log_odds = chance * (1 - chance)
                self._attacks += 1
                luck = self._of_attack(state, roll, step.attack, faces)
                return luck + self._of_action_point(state, roll, faces)
            if isinstance(step, ResolveExpertise) and isinstance(roll, SkillRoll):
                return self._of_expertise(state, roll, faces)
        return 0.0

    def _of_attack(
        self, state: State, roll: SkillRoll | CriticalRoll, attack: Attack, faces: Faces
    ) -> float:
        """By the faces as they first fall, before any reroll or Luck."""
        box, stats, hit = state.battlefield.dice, attack.stats._replace(skill=None), True
        icons = box.shown(stats.dice, faces[len(faces) - len(stats.dice) :], stats.icons)
        if isinstance(roll, SkillRoll):
            stats = stats._replace(skill=(skill := skill_value(roll.terms)))
            hit = succeeds(margin(skill, box.skill[faces[0]].value, icons.accuracy))
        if weapon_of(state, attack).blast:
            victims, share = models_in_blast(state, blast_at(state, attack, 0.0, 0)), 1.0
        else:
            victims = possible_victims(state, attack)
            share = 1 / len(victims)
        luck, blow = 0.0, incoming_damage(stats, icons)
        for victim in victims:
            worth = self._worth_of_damage(state, damage_source_of(state, attack, victim.id))
            defence = defence_against(state, attack, victim)
            for damage, chance in enumerate(attack_odds(box, stats, defence).damage):
                luck -= chance * worth(damage)
            if hit:
                luck += fmean([worth(after_armour(blow, defence, n)) for n in box.armour])
        return share * luck

    def _of_action_point(self, state: State, roll: SkillRoll | CriticalRoll, faces: Faces) -> float:
        if isinstance(roll, CriticalRoll) or roll.situation.pace != "action":
            return 0.0
        die = state.battlefield.dice.skill
        luck = die[faces[0]].ap - fmean([face.ap for face in die])
        return luck * _ACTION_POINT * self._per_log_odds * _sign(state.models[roll.model])

    def _of_armour(self, state: State, roll: ArmourRoll, face: int) -> float:
        defence, worth = roll.defence_in(state), self._worth_of_damage(state, roll.source)
        numbers = state.battlefield.dice.armour
        worths = [worth(after_armour(roll.incoming, defence, number)) for number in numbers]
        return worths[face] - fmean(worths)

    def _of_expertise(self, state: State, roll: SkillRoll, faces: Faces) -> float:
        box = state.battlefield.dice
        accuracy = box.shown(roll.effect_dice, faces[1:], roll.icons).accuracy
        passed = succeeds(margin(skill_value(roll.terms), box.skill[faces[0]].value, accuracy))
        numbered = sorted((face.value, n) for n, face in enumerate(box.skill) if face.value)
        best, worst = (
            self._chance_after(state, (face, *[0] * len(roll.effect_dice)))
            for _, face in (numbered[0], numbered[-1])
        )
        return _TRUST * (passed - success_chance(state, roll)) * (best - worst)

    def _chance_after(self, state: State, faces: Faces) -> float:
        state = state.copy()
        engine.apply(state, faces)
        return self._judge(state, 0)

    def _worth_of_damage(self, state: State, harm: DamageSource) -> Callable[[int], float]:
        victim = state.models[harm.victim]
        lethal = max(lethal_damage(victim, harm.type, ignores_armour=harm.ignores_armour), 1)
        whole = victim.profile.health + victim.profile.durability
        scale = -_sign(victim) * self._per_log_odds * victim.cost / self._side_caps
        return lambda damage: (
            scale * (_HEALTH * min(damage, lethal) / whole + _REMOVAL * (damage >= lethal))
        )


def _sign(model: Model) -> int:
    """1 for a model of the first side, -1 for the second and 0 for a creature."""
    return 0 if model.side == NEUTRAL else 1 - 2 * model.side
