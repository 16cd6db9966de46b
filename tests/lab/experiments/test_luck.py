"""The luck that is taken out of a result must have a mean of exactly 0."""

import weakref
from copy import copy
from itertools import product
from math import prod

import pytest

from game.ai.players import take_decision
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.lab.batches import BattleSpec, play
from game.lab.experiments.luck import RollLuck
from game.lab.experiments.standing import StandingWatcher
from tests.support.setups import shipped

_MOST_WAYS = 240


def lopsided_judge(state, side):
    """No estimate at all, so that the mean cannot owe anything to a good one."""
    done = sum(marker.done or marker.carrier is not None for marker in state.markers)
    return (0.3 + 0.07 * state.score[0] + 0.13 * done + 0.01 * len(state.deck)) % 1


class Auditor:
    """Dice that first add up the luck of every way in which each kind of roll could fall."""

    def __init__(self, battle):
        self.battle, self.dice, self.spreads = battle, battle.dice, {}
        self.luck = RollLuck(battle.state, lopsided_judge)

    def roll(self, dice, number):
        state = self.battle.state
        kind = type(state.waiting).__name__, getattr(state.waiting, "purpose", ""), len(dice)
        if not self.spreads.get(kind) and prod(die.sides for die in dice) <= _MOST_WAYS:
            lucks = [
                copy(self.luck).of(state, way) for way in product(*(range(d.sides) for d in dice))
            ]
            assert sum(lucks) == pytest.approx(0, abs=1e-9), kind
            self.spreads[kind] = max(lucks) - min(lucks)
        faces = self.dice.roll(dice, number)
        self.luck.of(state, faces)
        return faces


def test_luck_adds_up_to_nothing_over_all_the_ways_that_a_roll_can_fall(scale):
    weighed = set()
    for name, seed in product(("county-hospital", "relay-nine"), range(scale(1, 20))):
        battle = Battle(shipped(name), seed)
        battle.dice, players = Auditor(battle), [make_player("rookie") for _ in "ab"]
        while decision := battle.decision:
            take_decision(battle, players[decision.side])
        weighed |= {kind for kind, spread in battle.dice.spreads.items() if spread}
    assert {"SkillRoll", "ArmourRoll"} <= {kind[0] for kind in weighed}
    assert {"search", "computers", "lockpick"} & {kind[1] for kind in weighed}


def test_taking_the_standing_changes_no_battle():
    spec = BattleSpec(shipped("first-blood"), 3, ("veteran", "veteran"))
    watched, plain = play(spec._replace(watcher=StandingWatcher))[0], play(spec)[0]
    assert watched.digest == plain.digest
    assert watched.notes not in (0, 0.5, 1)


def test_a_watched_battle_is_freed_without_the_garbage_collector():
    spec = BattleSpec(shipped("first-blood"), 3, ("veteran", "veteran"), StandingWatcher)
    battle = weakref.ref(play(spec)[1])
    assert battle() is None


def test_other_players_stand_as_they_finish():
    result = play(BattleSpec(shipped("first-blood"), 3, ("rookie", "random"), StandingWatcher))[0]
    assert result.notes == {0: 1, 1: 0, None: 0.5}[result.winner]
