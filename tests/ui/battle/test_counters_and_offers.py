"""Counters and optional triggered abilities on the battle screen."""

from game.ui.battle.table.board import model_text, status_of
from tests.support.cards import at

WARD = """[
    {modify: {counters: {charge: 2}}},
    {name: Ward, when: would_take_damage, may: true, cost: {counters: {charge: 1}},
     do: {prevent: true}}]"""


def test_the_player_is_asked_and_sees_the_counter_go(seat):
    seat.stage({"ann": at(10, 10)}, {"bob": at(10, 15, abilities=WARD)})
    assert status_of(seat.state, seat.model("Bob")).counters == (("charge", 2),)
    seat.load_dice(skill=2, armour=4)
    seat.click_on("Ann")
    seat.click_on("Bob")
    seat.settle()
    seat.key("y")
    seat.settle()
    assert "Bob avoids 2 damage." in seat.log
    assert "1 charge counter" in model_text(seat.state, seat.model("Bob"))
