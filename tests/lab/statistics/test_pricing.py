"""The estimator, on made-up battles whose true answer is known."""

import math
from random import Random

import numpy as np
import pytest
from scipy.special import expit

from game.lab.experiments.price_list import PoolSample, fit_prices
from game.lab.experiments.trial import caps_advantage
from game.lab.playtest import stages
from game.lab.statistics import pricing
from game.lab.statistics.pricing import PricedResult, fair_cost, verdict_of


def pretend(worth, printed, games, seed, slope=6, offset=0, controls=False):
    """A playtest in a world unlike the model: odds linear in caps, uneven forces, and draws."""
    rng, outcomes, price = Random(seed), [], printed
    for numbers in stages(games):
        price = pricing.next_price(outcomes, price, 1000)
        for sample in numbers[::2]:
            sample //= 2
            paid, edge = (printed, 0) if sample % 5 == 0 else (price, caps_advantage(sample, seed))
            size = max(500, 1.5 * paid)
            copies = min(max(int(size / 3 / max(paid, 1) + rng.random()), 1), 6)
            copies *= not (controls and sample % 5 > 2)
            rest, against = (
                round(size * (1 + edge / 2) - copies * paid),
                round(size * (1 - edge / 2)),
            )
            odds = slope * (rest + copies * worth - against) / size + offset + rng.gauss(0, 0.9)
            for _ in "ab":
                score = 0.5 if rng.random() < 0.03 else float(rng.random() < expit(odds))
                outcomes.append(PricedResult(sample, copies, paid, rest, against, score))
    return outcomes


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [
        (80, 120, "fair"),
        (79.9, 100, "inconclusive"),
        (120, 200, "inconclusive"),
        (120.1, math.inf, "too strong"),
        (0, 79.9, "too weak"),
        (0, math.inf, "inconclusive"),
    ],
)
def test_the_verdict_sets_the_range_against_a_fifth_either_way(low, high, verdict):
    assert verdict_of(100, low, high) == verdict


@pytest.mark.parametrize(
    ("worth", "printed", "games", "world"),
    [
        (55, 55, 20, {}),
        (55, 55, 300, {}),
        (55, 27, 1000, {}),
        (55, 110, 1000, {}),
        (250, 40, 300, {}),
        (15, 150, 300, {}),
        (55, 55, 300, {"slope": 1.5}),
        (55, 55, 1000, {"offset": 0.7, "controls": True}),
    ],
)
def test_the_range_holds_the_true_worth_19_times_in_20(worth, printed, games, world, scale):
    runs = scale(8, 300)
    found = [fair_cost(pretend(worth, printed, games, n, **world), printed) for n in range(runs)]
    held = sum(each.low <= worth <= each.high for each in found)
    assert held / runs >= 0.95 - 2.5 * math.sqrt(0.95 * 0.05 / runs)
    assert all(each.low <= each.cost <= each.high for each in found)


def test_more_battles_narrow_the_range_about_as_fast_as_their_root():
    few, many = (fair_cost(pretend(55, 55, games, 1), 55) for games in (1000, 9000))
    assert 2.4 < (few.high - few.low) / (many.high - many.low) < 3.8


@pytest.mark.parametrize("score", [0.0, 0.5, 1.0])
def test_battles_that_all_end_alike_leave_the_range_open(score):
    outcomes = [each._replace(score=score) for each in pretend(55, 55, 100, 1) if each.price == 55]
    found = fair_cost(outcomes, 55)
    assert (found.low > 66, found.high < 44) == (score == 1, score == 0)
    assert found.is_closed == (score == 0)


def test_if_caps_make_no_difference_nothing_can_be_priced():
    found = fair_cost(pretend(55, 55, 600, 1, slope=0), 55)
    assert (found.low, found.high) == (0, math.inf)


def test_no_battles_say_nothing():
    assert fair_cost([], 55)[:3] == (55, 0, math.inf)


def test_the_battles_said_to_be_needed_are_usually_about_enough():
    settled = 0
    for seed in range(8):
        first = pretend(55, 55, 60, seed)
        more = pricing.games_needed(first, 55, fair_cost(first, 55))
        assert 200 <= more <= 5000
        found = fair_cost(pretend(55, 55, 60 + more, seed), 55)
        settled += verdict_of(55, found.low, found.high) == "fair"
    assert settled >= 5


@pytest.mark.parametrize("games", [1, 19, 20, 21, 100, 301, 2000])
def test_the_stages_cover_every_battle_and_split_no_pair(games):
    assert [number for stage in stages(games) for number in stage] == list(range(games))
    assert all(stage.start % 2 == 0 for stage in stages(games))


def test_one_pool_finds_the_mispriced_cards_and_leaves_an_unseen_one_alone():
    rng, battles = np.random.default_rng(1), 6000
    costs = np.array([50.0] * 11)
    worths = np.array([70.0, 30.0] + [50.0] * 9)
    counts = rng.multinomial(rng.integers(8, 13, (battles, 2)), [0.1] * 10 + [0]).astype(float)
    strength = counts @ worths
    scores = rng.random(battles) < expit(6 * np.log(strength[:, 0] / strength[:, 1]))
    meetings = [PoolSample(n, "", caps, (), ()) for n, caps in enumerate(counts @ costs)]
    low, fair, high = fit_prices(meetings, counts, scores.astype(float), costs)
    assert ((low <= worths) & (worths <= high)).sum() >= 10
    assert fair[[0, 1, 10]] == pytest.approx([70, 30, 50], rel=0.1)
    verdicts = [verdict_of(50, *ends) for ends in zip(low, high, strict=True)]
    assert verdicts == ["too strong", "too weak", *["fair"] * 8, "inconclusive"]
