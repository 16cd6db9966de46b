"""Who may act in a battle, and where its dice come from."""

from types import SimpleNamespace

import pytest

from game.ai.players import Ask
from game.ai.rookie import Rookie
from game.ai.runners import InlineRunner
from game.battle.battle import Battle
from game.battle.dice_sources import ScriptedDice, SeededDice
from game.battle.replay import verify
from game.battle.seats import HUMAN, Seat
from game.battle.session import Session
from game.rules.engine import Concede, Refused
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
