"""Two people on one side at one screen, by mouse and keys."""

import pytest

from game.battle.battle import Battle
from game.battle.seats import GUEST, HUMAN
from game.battle.seats import Seat as BattleSeat
from game.rules.engine import Concede
from game.rules.movement import Move
from game.rules.turn.activation import EndActivation
from game.rules.turn.reactions import Prepare
from game.rules.turn.rounds import GiveFirstTurn, Ready
from tests.support.cards import at, setup_of


def shared(partner=HUMAN):
    """Kim has Ann and Lee has Al, and it is their side's turn."""
    north = {"cy": at(10, 14), "di": at(20, 30), "ed": at(24, 30)}
    setup = setup_of({"ann": at(10, 10), "al": at(13, 10)}, north)
    partners = [BattleSeat(0, partner, "Lee", (1,))]
    battle = Battle(setup, 1, (HUMAN, "rookie"), names=["Kim"], partners=partners)
    battle.act(GiveFirstTurn(0))
    return battle


def test_either_may_take_the_turn_and_the_screen_says_whose_model_acts(seat):
    seat.sit(shared())
    assert "KIM OR LEE to act" in seat.text
    rows = [seat.text.index(words) for words in ("\nKim\n", "\nLee\n")]
    assert rows == sorted(rows)
    seat.assert_tidy()
    seat.click_on("Al")
    seat.click_on((15, 10))
    assert "LEE to act" in seat.text and seat.battle.undo_seat.name == "Lee"
    seat.press("ctrl+z")
    assert seat.model("Al").base.centre == (13, 10)


def test_a_partner_elsewhere_keeps_their_models_to_themselves(seat):
    seat.sit(shared(GUEST))
    assert seat.selection.candidates == [seat.model("Ann").id] and "KIM to act" in seat.text


@pytest.mark.parametrize("first", ["n", "shift+n"])
def test_each_is_asked_about_their_own_reactions(seat, first):
    battle = shared()
    for action in (
        *(Ready(0), Prepare(model=0), EndActivation(), Ready(3), EndActivation()),
        *(Ready(1), Prepare(model=1), EndActivation(), Ready(2)),
        Move(model=2, path=((11.0, 14.0),)),
    ):
        battle.act(action)
    seat.sit(battle)
    assert seat.selection.candidates == [0] and "KIM may react" in seat.text
    seat.press(first)
    assert seat.selection.candidates == [1] and "LEE may react" in seat.text
    assert seat.model("Ann").prepared


def test_partners_play_the_rematch_together_on_the_other_side(seat):
    battle = shared()
    battle.act(Concede(0))
    seat.sit(battle)
    assert "Kim and Lee" in seat.text
    seat.key("r")
    again = seat.scene.battle
    assert [(each.side, each.name) for each in again.seats if each.is_human] == [
        (1, "Kim"),
        (1, "Lee"),
    ]
    assert again.owner_of(again.partners[0].models[0]).name == "Lee"
