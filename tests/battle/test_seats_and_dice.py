"""Who may act in a battle, and where its dice come from."""

from types import SimpleNamespace

import pytest

from game.ai.players import Ask
from game.ai.rookie import Rookie
from game.ai.runners import InlineRunner
from game.battle.battle import Battle
from game.battle.dice_sources import ScriptedDice, SeededDice, WaitingDice
from game.battle.replay import verify
from game.battle.seats import HUMAN, Seat
from game.battle.session import Session
from game.rules.engine import Concede, Refused
from tests.support.invariants import reloaded
from tests.support.setups import crossroads


def session_of(battle):
    listener = SimpleNamespace(show=lambda *_: None, warn=print, prompt_mode=lambda _: "always")
    return Session(battle, lambda _: None, InlineRunner(battle.setup), listener)


def test_a_seat_answers_only_its_own_decisions_but_may_concede_at_any():
    battle = Battle(crossroads(), 1)
    deciding, before = battle.deciding_seat, battle.digest
    other = battle.seats[1 - deciding.side]
    assert battle.human_seats == [deciding, other]
    with pytest.raises(Refused, match="another player's decision"):
        battle.act(Rookie().choose(Ask.of(battle)), seat=other)
    with pytest.raises(Refused, match="its own side"):
        battle.act(Concede(deciding.side), seat=other)
    assert battle.digest == before
    battle.act(Concede(other.side), seat=other)
    assert battle.state.outcome.winner == deciding.side and battle.deciding_seat is None


def test_a_person_cannot_act_for_the_ai_until_they_take_its_seat():
    battle = Battle(crossroads(), 1)
    side = battle.decision.side
    battle.players = ("rookie", HUMAN) if side == 0 else (HUMAN, "rookie")
    session, action = session_of(battle), Rookie().choose(Ask.of(battle))
    for attempt in (action, Concede(side)):
        with pytest.raises(Refused, match="for the AI"):
            session.play(attempt)
    session.take_over()
    session.play(action)
    assert battle.seats[side] == Seat(side, HUMAN) and action in battle.inputs


def test_a_session_plays_to_the_end_with_no_window():
    session = session_of(Battle(crossroads(), 1, ("rookie", "random")))
    while session.battle.decision and not session.fault:
        session.think()
        session.take_answer()
    assert session.battle.state.outcome


def test_scripted_dice_show_their_script_and_the_battle_replays(play_on):
    for face in (0, 1):
        dice = ScriptedDice(
            lambda die, face=face: face if die.name == "flip" else None, SeededDice(1)
        )
        battle = Battle(crossroads(), 1, dice=dice)
        assert battle.decision.side == face
        verify(play_on(battle, 60))


def test_dice_that_a_script_leaves_alone_are_those_of_its_other_source(play_on):
    scripted = Battle(crossroads(), 5, dice=ScriptedDice(lambda die: None, SeededDice(5)))
    assert play_on(scripted, 60).digest == play_on(Battle(crossroads(), 5), 60).digest


def test_a_battle_waits_for_its_dice_through_a_save_and_comes_out_the_same(play_on):
    battle, fair = Battle(crossroads(), 5, dice=WaitingDice()), SeededDice(5)
    while battle.rolls < 8:
        if roll := battle.roll:
            battle = reloaded(battle)
            battle.dice = WaitingDice()
            assert battle.roll == roll and not (battle.decision or battle.over or battle.roll_on())
            assert battle.undo_side is None
            battle.give(fair.roll(roll.dice(battle.state), battle.rolls))
        else:
            play_on(battle, 1)
    whole = play_on(Battle(crossroads(), 5), len(battle.inputs))
    assert battle.checks == whole.checks[: len(battle.checks)]


@pytest.mark.parametrize("faces", [(), (2,), (-1,), (0, 0), (0.5,), (True,)])
def test_only_real_faces_answer_a_waiting_roll(faces):
    battle = Battle(crossroads(), 5, dice=WaitingDice())
    with pytest.raises(Refused):
        battle.give(faces)
    with pytest.raises(Refused, match="waiting for dice"):
        battle.act(Concede(0))
    assert battle.roll and not battle.inputs and not battle.rolls
    battle.give((1,))
    with pytest.raises(Refused, match="waiting for a decision"):
        battle.give((1,))


def test_a_session_rolls_on_from_a_battle_that_was_saved_at_a_roll():
    session = session_of(reloaded(Battle(crossroads(), 5, dice=WaitingDice())))
    session.think()
    assert session.battle.digest == Battle(crossroads(), 5).digest
