"""What each correction does, and what it refuses."""

import math

import pytest

from game.battle.real_table.settings import with_every_condition
from game.rules.core.events import Scored
from game.rules.core.state import Decision
from game.rules.corrections import PutModel, SetCondition, SetTally, SetTurn, TakeOff
from game.rules.corrections.tallies import tallies_of
from game.rules.turn.activation import ChooseAction
from game.rules.turn.rounds import Ready, Turn
from tests.support.cards import RADIUS, at, box, setup_of
from tests.support.invariants import check_position
from tests.support.script import Duel, Script
from tools.inputs import built_in


@pytest.fixture
def game():
    """Ann is choosing her first action."""
    south = {"ann": at(10, 10, end=4, has=["luck"]), "al": at(5, 5)}
    north = {"bob": at(10, 20, end=3), "bea": at(30, 30)}
    bounty = {"kind": "kill", "model": "Bob", "points": 2}
    setup = setup_of(south, north, terrain=[box("wall", 20, 20, 24, 24)], objectives=[bounty])
    game = Script(setup=with_every_condition(setup, built_in().cards))
    game.activate(game.ann)
    return game


def test_a_model_goes_wherever_it_can_stand_and_engages_what_it_touches(game):
    game.do(PutModel(0, game.bob.id, (10, 10 + 2 * RADIUS)))
    assert game.ann.engaged == (game.bob.id,) and game.state.active.actions == 2
    game.do(PutModel(0, game.bob.id, (40, 40)))
    assert game.ann.engaged == () and game.bob.base.centre == (40, 40)
    for point, why in ((22, 22), "wall"), ((10, 10), "Ann"), ((60, 1), "edge"), ((math.nan, 1), ""):
        assert why in game.why_not(PutModel(0, game.bob.id, point))
    assert game.why_not(PutModel(0, 9, (1, 1))) == game.why_not(TakeOff(0, -1)) is not None


def test_a_model_that_is_taken_off_scores_nothing_and_can_come_back(game):
    game.bob.damage = 2
    game.do(TakeOff(0, game.bob.id))
    assert game.bob.place == "casualty" and not game.events(Scored)
    game.bob.damage = 7
    game.do(PutModel(0, game.bob.id, (12, 20)))
    assert (game.bob.place, game.bob.health_left) == ("table", 1)


def test_taking_off_a_side_s_last_model_ends_the_battle_even_between_turns(game):
    game.end_activation()
    game.do(TakeOff(0, game.bob.id))
    game.do(TakeOff(0, game.bea.id))
    assert game.state.outcome.winner == 0


def test_taking_off_the_active_model_ends_its_activation(game):
    game.do(TakeOff(0, game.ann.id))
    assert game.waiting == Turn(1) and game.state.active is None


def test_a_turn_with_no_model_left_to_choose_goes_to_a_held_one_or_passes(game):
    game.end_activation()
    game.do(SetTurn(0, game.bob.id, "ready"))
    game.do(SetTurn(0, game.bea.id, "used"))
    assert game.waiting == ChooseAction(1, game.bob.id)
    assert "middle of its activation" in game.why_not(SetTurn(0, game.bob.id, "unused"))
    game.end_activation()
    game.do(SetTurn(0, game.ann.id, "unused"))
    assert Ready(game.ann.id) in game.choices()


def test_numbers_are_set_within_their_limits(game):
    for key, value in ("damage", 2), ("radiation", 1), ("luck", 5), ("reactions", 1), ("ap", 2):
        game.do(SetTally(0, game.ann.id, key, value))
        assert tallies_of(game.state, game.ann.id)[key].value == value
    assert (game.ann.health_left, game.ann.prepared, game.ap) == (1, True, 2)
    assert game.why_not(SetTally(0, game.ann.id, "damage", 3)) == "Damage can be from 0 to 2."
    assert game.why_not(SetTally(0, game.ann.id, "luck", -1))
    assert game.why_not(SetTally(0, game.bob.id, "ap", 1)) == "There is no such number to set."
    game.do(SetTally(0, None, "score 1", 4))
    assert game.state.score == (0, 4)
    check_position(game.state)


def test_a_condition_is_given_and_ended(game):
    game.do(SetCondition(0, game.bob.id, "stunned", True))
    assert game.bob.profile.conditions == ("stunned",)
    assert "already" in game.why_not(SetCondition(0, game.bob.id, "stunned", True))
    game.do(SetCondition(0, game.bob.id, "stunned", False))
    assert not game.bob.profile.conditions and not game.bob.timers
    assert game.why_not(SetCondition(0, game.bob.id, "haunted", True))


def test_nothing_is_corrected_while_an_action_is_half_done():
    game = Duel(attacker_has=["luck"], attacker_luc=2, attacker_per=5)
    game.shoot(skill=6)
    assert isinstance(game.waiting, Decision) and game.luck_offer
    assert "Finish the action" in game.why_not(TakeOff(0, game.target.id))
