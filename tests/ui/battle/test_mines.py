"""Mines and an enemy's test on the battle screen."""

from game.ui.battle.table.mission import tip_at
from tests.support.cards import at

MINE = "{name: Pot mine, when: battle_starts, do: {mine: {damage: 3}}}"
DREAD = "{modify: {enemy_test: {test: cha}}}"


def test_a_move_is_warned_of_a_mine_and_sets_it_off(seat):
    seat.stage({"ann": at(10, 10)}, {"bob": at(10, 15, abilities=MINE)})
    assert "Pot mine, laid by North. Live." in tip_at(seat.state, (11, 14))
    seat.load_dice(armour=4)
    seat.click_on("Ann")
    seat.point_at((10, 13))
    assert "Sets off Pot mine" in str(seat.notes)
    seat.click_on((10, 13))
    seat.settle()
    assert "Ann sets off a mine: Pot mine." in seat.log


def test_a_shot_says_that_it_needs_a_test(seat):
    seat.stage({"ann": at(10, 10)}, {"bob": at(10, 15, abilities=DREAD)})
    seat.click_on("Ann")
    seat.point_at("Bob")
    assert "Must first pass a Charisma test" in str(seat.notes)
