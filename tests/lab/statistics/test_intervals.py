from random import Random

import pytest
from scipy.stats import binomtest

from game.lab.statistics.intervals import Rate, Scores


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (10, 10), (7, 20), (260, 400)])
def test_single_wins_and_losses_give_wilsons_interval(wins, games):
    rate = Scores((number, number < wins) for number in range(games)).rate()
    expected = binomtest(wins, games).proportion_ci(method="wilson")
    assert (rate.low, rate.high) == pytest.approx(tuple(expected))


def test_a_pair_that_always_agrees_counts_as_one_battle():
    once = Scores((number, number % 3 == 0) for number in range(60)).rate()
    twice = Scores((number // 2, number // 2 % 3 == 0) for number in range(120)).rate()
    assert twice[:3] == pytest.approx(once[:3])


def test_no_battles_say_nothing():
    assert Scores().rate() == Rate(0.5, 0, 1, 0)


@pytest.mark.parametrize("pairs", [5, 20, 200])
@pytest.mark.parametrize("spread", [0, 0.3])
def test_the_interval_holds_the_true_rate_19_times_in_20(pairs, spread):
    rng, held = Random(pairs), 0
    for _ in range(600):
        chances = [0.65 + rng.choice((-spread, spread)) for _ in range(pairs)]
        games = ((n, rng.random() < chance) for n, chance in enumerate(chances) for _ in "ab")
        rate = Scores(games).rate()
        held += rate.low <= 0.65 <= rate.high
    assert held / 600 >= 0.93
