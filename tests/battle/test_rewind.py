"""Rewinding a battle, and the names of its players."""

import pytest

from game.ai.players import take_decision
from game.ai.random_player import RandomPlayer
from game.battle.battle import Battle
from game.battle.goes import goes
from game.battle.replay import replay_of, take_over, verify
from game.battle.rewind import must_consent, rewind, rewind_points
from game.battle.saves import battle_from, battle_json
from game.battle.seats import HUMAN
from game.rules.core import events as ev
from game.rules.engine import Refused
from game.rules.serialization import to_json
from game.rules.turn.activation import ChooseAction, EndActivation
from game.rules.turn.rounds import Activate, Ready, Turn
from tests.support.setups import crossroads


def test_a_rewind_restores_the_position_and_the_battle_still_replays(play_on):
    battle, seen = Battle(crossroads(), 3), {}
    for _ in range(70):
        seen[len(battle.inputs)] = to_json(battle.state), battle.digest
        take_decision(battle, RandomPlayer())
    points = rewind_points(battle, 0)
    assert len(points) > 3
    for point in reversed(points):
        rewind(battle, point.start)
        assert (to_json(battle.state), battle.digest) == seen[point.start]
        assert battle.decision.side == 0 and battle.undo_side is None
    assert [each.side for each in battle.rewinds] == [0] * len(points)
    verify(play_on(battle, 30))


def test_every_activation_and_hold_can_be_gone_back_to(play_on):
    transitions = replay_of(play_on(Battle(crossroads(), 4), 120)).transitions
    events = [event for transition in transitions for event in transition.events]
    began = [e.model for e in events if isinstance(e, ev.Activated | ev.ActivationHeld)]
    assert [go.model for go in goes(transitions)] == began


def test_a_held_model_that_activates_unasked_begins_at_its_first_action():
    battle = Battle(crossroads(), 1)
    while not isinstance(battle.decision, Turn):
        take_decision(battle, RandomPlayer())
    side = battle.decision.side
    held, second = (model.id for model in battle.state.on_table(side)[:2])
    battle.act(Ready(held, hold=True))
    for action in (Ready(battle.state.on_table(1 - side)[0].id), EndActivation()):
        battle.act(action)
    for action in (Ready(second), Activate(second), EndActivation(), EndActivation()):
        battle.act(action)
    points = rewind_points(battle, side)
    assert [(go.model, go.held) for go in points] == [(held, True), (second, False), (held, False)]
    rewind(battle, points[2].start)
    assert battle.decision == ChooseAction(side, held)
    rewind(battle, points[1].start)
    assert battle.decision == Turn(side)


def test_dice_after_a_rewind_are_new_even_after_saving_and_loading(play_on):
    battle = play_on(Battle(crossroads(), 3), 70)
    rolls, first = battle.rolls, list(battle.inputs)
    rewind(battle, rewind_points(battle, 1)[0].start)
    loaded = battle_from(battle_json(battle))
    assert loaded.rolls == battle.rolls == rolls and loaded.rewinds == battle.rewinds
    assert play_on(loaded, 60).digest == play_on(battle, 60).digest
    assert battle.inputs[: len(first)] != first[: len(battle.inputs)]


def test_only_the_start_of_an_earlier_activation_can_be_gone_back_to(play_on):
    battle = play_on(Battle(crossroads(), 3), 40)
    digest = battle.digest
    for start in (-1, 0, len(battle.inputs), 10**6):
        with pytest.raises(Refused, match="No earlier activation"):
            rewind(battle, start)
    assert battle.digest == digest and not battle.rewinds


def test_only_a_person_on_the_other_side_must_consent():
    hotseat, solo = Battle(crossroads(), 1), Battle(crossroads(), 1, (HUMAN, "rookie"))
    assert must_consent(hotseat, hotseat.seats[0]) == [hotseat.seats[1]]
    assert must_consent(solo, solo.seats[0]) == []


def test_people_keep_their_names_and_an_ai_has_none():
    battle = Battle(crossroads(), 1, names=("  Ann \n Lee", "Bo" * 40))
    assert battle.names == ("Ann Lee", "Bo" * 12) == battle_from(battle_json(battle)).names
    assert take_over(battle, len(battle.inputs), 2, (HUMAN, "rookie")).names == ("Ann Lee", "")
    battle.players = ("rookie", HUMAN)
    assert battle.names == ("", "Bo" * 12)
