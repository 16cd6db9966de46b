"""Questions come only when they are worth asking, and no stray key answers one."""

import pytest

from game.battle.battle import Battle
from game.rules.turn.reactions import Reaction
from game.rules.turn.rounds import ChooseFirstTurn
from tests.support.cards import at, setup_of

SPARE = {"bill": at(44, 44)}
CLUB = {"weapons": ["club"]}


def bob_walks_up(seat, ann=None, y=18):
    """Ann prepares, and Bob takes the first of two moves where she can see him."""
    seat.stage({"ann": at(10, 10, **ann or {})}, {"bob": at(10, y + 2), **SPARE})
    for key in ("p", "return"):
        seat.press(key)
    seat.click_on("Bob")
    seat.click_on((10, y))


def is_asked(seat):
    return isinstance(seat.battle.decision, Reaction)


def test_by_default_a_model_with_no_attack_is_not_asked_and_keeps_its_marker(seat):
    bob_walks_up(seat, CLUB)
    assert not is_asked(seat) and seat.model("Ann").prepared


def test_a_counter_charge_is_an_attack(seat):
    bob_walks_up(seat, CLUB, y=13)
    seat.push("Charge in")
    assert seat.model("Ann").engaged


def test_a_question_with_no_attack_offers_to_be_the_last(seat):
    seat.app.change_settings(prompts=("always", "always"))
    bob_walks_up(seat, CLUB)
    seat.assert_tidy()
    seat.push("Only when I can attack")
    seat.click_on((11, 18))
    assert seat.model("Bob").base.x == pytest.approx(11, abs=0.1) and not is_asked(seat)
    assert seat.app.settings.prompts == ("attack", "always")


def test_not_this_round_lasts_until_the_next(seat):
    bob_walks_up(seat)
    seat.press("shift+n")
    seat.click_on((11, 18))
    assert not is_asked(seat) and seat.model("Ann").prepared
    seat.end()
    seat.settle()
    seat.push("They start")
    seat.click_on("Bob")
    seat.click_on((10, 18))
    assert seat.state.round == 2 and is_asked(seat)


def test_the_enemy_concerned_is_lit_up(seat):
    bob_walks_up(seat)
    assert seat.table.lit.name == "Bob"
    x, y = seat.pixel("Bob")
    beside = round(x + seat.table.board.camera.pixels(seat.model("Bob").base.radius) + 9), round(y)
    seat.table.handover.announcing = False
    lit = sum(seat.screenshot().get_at(beside))
    seat.press("n")
    seat.table.handover.announcing = False
    assert seat.table.lit is None and sum(seat.screenshot().get_at(beside)) < lit


def test_the_key_that_declines_does_not_give_away_the_first_turn(seat):
    seat.sit(Battle(setup_of({"ann": at(10, 10)}, {"bob": at(40, 40), **SPARE}), 1))
    seat.press("n")
    assert isinstance(seat.battle.decision, ChooseFirstTurn)
    seat.press("o")
    assert seat.battle.decision.side == 1


def test_a_finished_move_is_greeted_by_no_refusal_but_a_click_is_told_why(seat):
    seat.stage(
        {"ann": at(10, 10), "amy": at(20, 10)},
        {"bob": at(40, 40), "bo": at(36, 40), **SPARE},
        ("human", "rookie"),
    )
    for thing in ("Ann", (11, 10), (12, 10)):
        seat.click_on(thing)
    seat.frames(2)
    assert seat.table.pointed == seat.model("Ann").id
    assert not (seat.preview and seat.preview.refusal) and not seat.app.toasts
    seat.click_on("Ann")
    assert "Ann has already acted this round." in seat.text
