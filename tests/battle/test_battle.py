"""Seeded dice, refusals and undo."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import chisquare

from game.ai.players import Ask
from game.ai.random_player import RandomPlayer
from game.battle.battle import Battle
from game.battle.dice_sources import SeededDice
from game.battle.replay import verify
from game.battle.saves import battle_json
from game.rules.abilities.activated import UseAbility
from game.rules.abilities.triggers import TriggerLoop
from game.rules.attacks import Shoot
from game.rules.core.dice import Die
from game.rules.core.events import SkillRolled
from game.rules.core.state import Decline
from game.rules.engine import Refused
from game.rules.movement import Move
from game.rules.objectives.expertise import Expertise
from game.rules.turn.activation import EndActivation
from game.rules.turn.reactions import Prepare
from game.rules.turn.rounds import GiveFirstTurn, Ready
from tests.support.cards import at, setup_of
from tests.support.setups import crossroads

ANN, BOB = 0, 1
SHOT = Shoot(model=ANN, weapon=0, target=BOB)


def step(x, y, model=ANN, pace="action"):
    return Move(model=model, pace=pace, path=((x, y),))


def opened(first=ANN, ann=None, **scenario):
    """The first model is choosing its first action."""
    north = {"bob": at(10, 16), "cal": at(30, 30)}
    battle = Battle(setup_of({"ann": at(10, 10, **ann or {})}, north, **scenario), seed=1)
    battle.act(GiveFirstTurn(first))
    battle.act(Ready(first))
    return battle


def test_seeded_dice_are_fair_and_independent():
    dice = Die("skill", 20), Die("damage", 12)
    rolls = [SeededDice(7).roll(dice, roll) for roll in range(24_000)]
    together = Counter(rolls)
    in_a_row = Counter((a[1], b[1]) for a, b in zip(rolls[::2], rolls[1::2], strict=True))
    assert (len(together), len(in_a_row)) == (240, 144)
    assert chisquare(list(together.values())).pvalue > 0.001
    assert chisquare(list(in_a_row.values())).pvalue > 0.001


def test_a_seed_repeats_and_another_differs(play_on):
    first, again, other = (play_on(Battle(crossroads(), seed), 60).digest for seed in (1, 1, 2))
    assert first == again != other


DIGESTS = """
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.ai.players import play_out
from game.battle.saves import battle_json
from hashlib import sha256
from tests.support.setups import generated, shipped

for setup in (generated(3), shipped("county-hospital")):
    battle = Battle(setup, 3)
    list(play_out(battle, [make_player("random"), make_player("rookie")]))
    print(battle.digest, sha256(battle_json(battle)).hexdigest())
"""


def test_another_process_with_another_hash_seed_gives_the_same_battle_and_save():
    printed = [
        subprocess.check_output(
            [sys.executable, "-c", DIGESTS],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
        ).split()
        for hash_seed in ("1", "2")
    ]
    assert len(printed[0]) == 4
    assert printed[0] == printed[1]


def test_thinking_cannot_shift_the_dice_or_touch_the_battle():
    battle, thoughtful = opened(), opened()
    ask = Ask.of(thoughtful)
    RandomPlayer().choose(ask)
    ask.state.models[BOB].damage = 9
    assert thoughtful.act(SHOT) == battle.act(SHOT)
    assert battle_json(thoughtful) == battle_json(battle)


@pytest.mark.parametrize(
    "answer",
    [step(40, 40), step(float("nan"), 10), step("x", 10), step(11, 10, pace="sprint"), (3,), None],
    ids=repr,
)
def test_a_refused_action_changes_nothing(answer):
    battle = opened()
    before = battle_json(battle)
    with pytest.raises(Refused):
        battle.act(answer)
    assert (battle_json(battle), battle.undo_side) == (before, 0)


def test_a_bots_numbers_are_stored_as_plain_ones():
    battle, plain = opened(), opened()
    battle.act(step(np.float32(11), 10, model=np.int64(ANN)))
    plain.act(step(11.0, 10.0))
    assert battle_json(battle) == battle_json(plain)


def test_a_loop_of_triggers_leaves_the_battle_as_it_was_and_playable():
    loop = """
        - {when: is_healed, do: {heal: 1}}
        - {use: action, do: {flip: true, success: {heal: 1}, failure: {heal: 1}}}
    """
    battle = opened(ann={"abilities": loop})
    before = battle_json(battle)
    with pytest.raises(TriggerLoop):
        battle.act(UseAbility(model=ANN, ability="unit#1"))
    assert battle_json(battle) == before
    assert battle.act(SHOT) == opened().act(SHOT)


def test_beats_give_each_input_with_its_own_events_and_state():
    battle, transitions = opened(), []
    events = battle.act(SHOT, transitions=transitions)
    assert [transition.answer for transition in transitions] == battle.inputs[-len(transitions) :]
    assert [event for transition in transitions for event in transition.events] == events
    assert transitions[0].state.result is None is not battle.state.result


def test_undo_takes_back_decisions_one_at_a_time():
    battle, saves = opened(), []
    for action in (step(11, 10), step(12, 10)):
        saves.append(battle_json(battle))
        battle.act(action, reason="why not")
    for saved in reversed(saves):
        battle.undo()
        assert battle_json(battle) == saved
    verify(battle)


def test_undo_never_crosses_a_roll():
    battle = opened()
    battle.act(SHOT)
    assert battle.undo_side is None
    with pytest.raises(Refused, match="nothing to undo"):
        battle.undo()
    battle.act(step(11, 10))
    battle.undo()
    assert battle.undo_side is None


def test_undo_does_not_reroll_the_dice_to_come():
    battle = opened()
    battle.act(step(11, 10))
    battle.undo()
    battle.act(step(9, 10))
    rolls = [
        [e.face for e in b.act(SHOT) if isinstance(e, SkillRolled)] for b in (battle, opened())
    ]
    assert rolls[0] == rolls[1] != []


def test_undo_never_hides_a_marker_again():
    battle = opened(markers="[{at: [14, 10]}]")
    battle.act(step(13, 10))
    assert (battle.state.markers[0].face_down, battle.undo_side) == (False, None)


def test_undo_never_crosses_the_enemys_decision():
    battle = opened(first=BOB)
    for action in (Prepare(model=BOB), EndActivation(), Ready(ANN), step(11, 10), Decline()):
        battle.act(action)
    assert battle.undo_side == 1
    battle.undo()
    assert (battle.undo_side, battle.state.models[ANN].base.x) == (None, 11)


def test_undo_gives_back_a_reaction_marker():
    battle = opened(first=BOB)
    for action in (Prepare(model=BOB), EndActivation(), Ready(ANN), step(11, 10)):
        battle.act(action)
    battle.act(step(10, 17, model=BOB, pace="reaction"))
    assert not battle.state.models[BOB].prepared
    battle.undo()
    assert battle.state.models[BOB].prepared


def test_undo_gives_back_the_marker_that_activating_took():
    battle = opened(first=BOB)
    for action in (Prepare(model=BOB), EndActivation(), Ready(ANN), EndActivation()):
        battle.act(action)
    for action in (Ready(2), EndActivation(), GiveFirstTurn(1), Ready(BOB)):
        battle.act(action)
    assert not battle.state.models[BOB].prepared
    battle.undo()
    assert battle.state.models[BOB].prepared


def test_undo_puts_back_an_objective_and_its_points():
    battle = opened(objectives="[{kind: carry, at: [9, 10], to: {edge: south, depth: 12}}]")
    battle.act(Expertise(model=ANN, marker=0))
    assert battle.state.score == (1, 0)
    battle.undo()
    assert (battle.state.score, battle.state.markers[0].on_table) == ((0, 0), True)


def test_undoing_and_redoing_at_every_chance_gives_the_same_battle(play_on):
    battle, undone = Battle(crossroads(), 4), 0
    for _ in range(150):
        before = battle.digest
        play_on(battle, 1)
        if battle.undo_side is not None:
            battle.undo()
            assert battle.digest == before
            play_on(battle, 1)
            undone += 1
    assert undone > 50
    assert battle_json(battle) == battle_json(play_on(Battle(crossroads(), 4), 150))
