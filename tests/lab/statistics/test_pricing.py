"""The estimator, on made-up battles whose true answer is known."""

import math

import numpy as np
import pytest
from scipy.special import expit

from game.lab.experiments.price_list import PoolSample, fit_prices
from game.lab.statistics import pricing
from game.lab.statistics.pricing import fair_band, fair_costs, verdict_of
from game.lab.statistics.search import KIT_GOAL, MOST_GAMES, UNIT_GOAL, Goal, PriceSearch, stages
from tools.lab.made_up import WORLDS, World, pretend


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
    assert verdict_of(fair_band(100, once=False), low, high) == verdict


@pytest.mark.parametrize(
    ("cost", "once", "band"),
    [(6, False, (3, 9)), (1, False, (0, 4)), (20, True, (12, 28)), (100, True, (80, 120))],
)
def test_the_band_is_never_under_3_caps_or_8_for_a_card_that_is_taken_once(cost, once, band):
    assert fair_band(cost, once=once) == band


@pytest.mark.parametrize("name", WORLDS)
def test_the_range_holds_the_true_worth_19_times_in_20(name, scale):
    """The bar is three standard errors below 95%, so any seeds pass if the range is sound."""
    world, runs = WORLDS[name], scale(4, 400)
    found = [pretend(world, seed).fit.estimates for seed in range(runs)]
    pairs = [pair for each in found for pair in zip(each, world.worths, strict=True)]
    held = sum(each.low <= worth <= each.high for each, worth in pairs)
    assert held / len(pairs) >= 0.95 - 3 * math.sqrt(0.95 * 0.05 / len(pairs)) - 1 / len(pairs)
    assert all(each.low <= each.cost <= each.high for each, _ in pairs)


@pytest.mark.parametrize("goal", [UNIT_GOAL, Goal(2, 0.04)])
def test_a_run_stops_by_itself_soon_after_its_goal_is_met(goal):
    search = pretend(World((55,), goal=goal), 1)
    (found,) = search.fit.estimates
    assert goal.is_met(found)
    assert found.reach > 0.6 * goal.reach(found.cost)


def test_a_run_that_cannot_meet_its_goal_stops_at_the_limit():
    search = pretend(World((55,), slope=0), 1)
    assert MOST_GAMES <= search.games[0] < MOST_GAMES + 20
    assert search.fit.estimates[0][1:] == (0, math.inf)


def test_with_several_cards_the_battles_go_to_those_that_need_them():
    search = pretend(World((90, 8), goal=KIT_GOAL), 1)
    assert all(map(KIT_GOAL.is_met, search.fit.estimates))
    assert search.games[1] > search.games[0]


def test_more_battles_narrow_the_range_about_as_fast_as_their_root():
    few, many = (pretend(World((55,), games=n), 1).fit.estimates[0] for n in (400, 3600))
    assert 2.3 < few.reach / many.reach < 4


@pytest.mark.parametrize("score", [0.0, 0.5, 1.0])
def test_battles_that_all_end_alike_leave_the_range_open(score):
    outcomes = [each._replace(score=score) for each in pretend(World((55,), games=100), 1).outcomes]
    (found,) = fair_costs(outcomes, [55]).estimates
    assert (found.low > 66, found.high < 44) == (score == 1, score == 0)
    assert found.is_closed == (score == 0)


def test_no_battles_say_nothing():
    assert fair_costs([], [55]).estimates == [(55, 0, math.inf)]


def test_the_battles_said_to_be_needed_are_usually_about_enough():
    band, settled = fair_band(55, once=False), 0
    for seed in range(8):
        first = pretend(World((55,), games=60, wins_only=True), seed)
        more = pricing.games_needed(60, band, first.rough()[0])
        assert 100 <= more <= 5000
        (found,) = pretend(World((55,), games=60 + more, wins_only=True), seed).fit.estimates
        settled += verdict_of(band, found.low, found.high) == "fair"
    assert settled >= 5


@pytest.mark.parametrize("games", [1, 19, 20, 21, 100, 301, 2000])
@pytest.mark.parametrize("tables", [1, 3, 11])
def test_the_stages_cover_every_battle_split_no_pair_and_share_the_tables(games, tables):
    found = list(stages([PriceSearch([55], [UNIT_GOAL], 1000)], tables, games))
    assert [number for stage in found for number in stage.numbers] == list(range(games))
    assert all(stage.numbers.start % 2 == 0 for stage in found)
    each = [sum(len(s.numbers) for s in found if s.table == table) for table in range(tables)]
    assert max(each) - min(each) <= 3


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
    verdicts = [verdict_of((40, 60), *ends) for ends in zip(low, high, strict=True)]
    assert verdicts == ["too strong", "too weak", *["fair"] * 8, "inconclusive"]
