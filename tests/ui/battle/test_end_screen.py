"""The end screen's figures, against a battle whose dice are known."""

import pytest

from game.battle.replay import replay_of
from game.battle.statistics import ModelStats, dice_stats, model_stats
from tests.support.cards import at


def test_the_figures_count_damage_kills_and_luck_against_expectation(seat):
    seat.stage({"ann": at(10, 10)}, {"bob": at(10, 16, armour=2, end=3), "bill": at(44, 40)})
    seat.load_dice(skill=[2, 3], armour=[1, 4])
    seat.click_on("Bob")
    seat.click_on("Bob")
    history = replay_of(seat.battle).transitions
    assert model_stats(history) == [ModelStats(2, 2, 3, 0, 1), ModelStats(taken=3), ModelStats()]
    south, north = dice_stats(history)
    assert (south.successes.actual, south.successes.expected) == (2, pytest.approx(0.9))
    # Rating 2 blocks 1 on four faces of twelve, and 2 on three.
    assert (north.blocked.actual, north.blocked.expected) == (1, pytest.approx(2 * 10 / 12))
    assert south.percentile > 0.9 and north.percentile < 0.5
