"""A battle in figures: what each model did, and how each side's dice ran against the odds."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import NormalDist, fmean, pvariance

from game.battle.battle import Transition
from game.rules.attacks.damage import ArmourRoll
from game.rules.core import events as ev
from game.rules.core.attack_math import after_armour
from game.rules.core.luck import LuckFlip
from game.rules.core.skill_rolls import SkillRoll
from game.rules.core.state import NEUTRAL, Event, State
from game.rules.odds import success_chance


@dataclass
class ModelStats:
    """One model's battle. Damage is after armour, and what it deals counts only on enemies."""

    attacks: int = 0
    hits: int = 0
    dealt: int = 0
    taken: int = 0
    kills: int = 0


@dataclass
class RollTally:
    """What some rolls gave, beside what they give on average."""

    rolls: int = 0
    actual: float = 0
    expected: float = 0
    variance: float = 0

    def add(self, actual: float, expected: float, variance: float) -> None:
        self.rolls += 1
        self.actual += actual
        self.expected += expected
        self.variance += variance


@dataclass
class DiceStats:
    """One side's dice, before any Luck token changed them."""

    successes: RollTally = field(default_factory=RollTally)
    """Skill rolls and attribute tests."""
    blocked: RollTally = field(default_factory=RollTally)
    """Damage that its armour stopped."""
    flips: RollTally = field(default_factory=RollTally)
    """Luck tokens that worked."""

    @property
    def percentile(self) -> float:
        """About what share of battles with these same rolls would have gone worse: 0.5 is par."""
        tallies = self.successes, self.blocked, self.flips
        spread = math.sqrt(sum(tally.variance for tally in tallies))
        surplus = sum(tally.actual - tally.expected for tally in tallies)
        return NormalDist().cdf(surplus / spread) if spread else 0.5


def model_stats(transitions: Sequence[Transition]) -> list[ModelStats]:
    """By model id."""
    models = transitions[-1].state.models
    found = [ModelStats() for _ in models]
    for event in (event for transition in transitions for event in transition.events):
        match event:
            case ev.AttackResolved(attack, hit):
                found[attack.attacker].attacks += 1
                found[attack.attacker].hits += hit
            case ev.Wounded(victim, amount, _, by):
                found[victim].taken += amount
                if by is not None and models[by].side != models[victim].side:
                    found[by].dealt += amount
            case ev.Removed(victim, by):
                if by is not None and models[by].side != models[victim].side:
                    found[by].kills += 1
    return found


def dice_stats(transitions: Iterable[Transition]) -> tuple[DiceStats, DiceStats]:
    sides = DiceStats(), DiceStats()
    for before, transition in pairwise(transitions):
        roll = before.state.waiting
        if isinstance(roll, SkillRoll) and roll.changes.rerolls:
            continue  # Only some of these are settled at once, and they are no fair sample.
        if isinstance(roll, SkillRoll | LuckFlip | ArmourRoll):
            number = roll.source.victim if isinstance(roll, ArmourRoll) else roll.model
            if (side := before.state.models[number].side) != NEUTRAL:
                result = next(e for e in transition.events if not isinstance(e, ev.RollChanged))
                _count(sides[side], before.state, result)
    return sides


def _count(stats: DiceStats, state: State, result: Event) -> None:
    """`result` is the first event of the roll that the state waits for."""
    match state.waiting, result:
        case SkillRoll() as roll, ev.SkillRolled() as rolled:
            chance = success_chance(state, roll)
            stats.successes.add(rolled.result.success, chance, chance * (1 - chance))
        case LuckFlip(), ev.LuckSpent() as spent:
            stats.flips.add(spent.worked, 0.5, 0.25)
        case ArmourRoll(incoming=blow) as armour, ev.ArmourRolled() as saved:
            defence, faces = armour.defence_in(state), state.battlefield.dice.armour
            stopped = [blow.damage - after_armour(blow, defence, face) for face in faces]
            stats.blocked.add(stopped[saved.face], fmean(stopped), pvariance(stopped))
