"""The balance of the box, which `--full` measures.

A check fails only if its battles show that the true figure is outside its band. If every figure is
inside, the whole run fails for at most about one seed in a hundred: that chance is shared out among
the figures (Bonferroni). A score that is truly 33% or 67% is caught at least 19 times in 20.
"""

from bisect import bisect_left
from math import sqrt
from statistics import NormalDist

import pytest
from scipy.stats import binom

from game.content import folders
from game.content.library import load_library
from game.lab.balance import EVEN, BalanceOptions, plan_balance
from game.lab.batches import Batch
from game.lab.experiments.series import Series, SeriesTotals
from game.lab.statistics.intervals import Scores, Z
from game.lab.workers import open_pool

SCENARIOS = sorted(path.stem for path in folders.SCENARIOS.glob("*.yaml"))
SEED = 1
BATTLES = 1600
READY_FORCES = 6
MOST_DRAWS = 0.2
FALSE_ALARMS = 0.01 / (2 * len(SCENARIOS) + READY_FORCES)
"""The chance that one check fails by luck. A scenario has two: its score and its draws."""


def is_surely_uneven(rate):
    """Whether the score is further outside the band than luck explains."""
    # The interval allows for battles that share a seed. Scale it to the spread at the band's edge.
    spread = (rate.high - rate.low) / (2 * Z)
    standard_error = spread * sqrt(EVEN[0] * EVEN[1] / max(rate.rate * (1 - rate.rate), 0.1))
    margin = NormalDist().inv_cdf(1 - FALSE_ALARMS) * standard_error
    return not EVEN[0] - margin <= rate.rate <= EVEN[1] + margin


def chance_of_an_alarm(true_score):
    """The exact chance that `is_surely_uneven` holds for independent battles with no draws."""

    def is_alarm(wins):
        return is_surely_uneven(Scores((n, float(n < wins)) for n in range(BATTLES)).rate())

    # The check is symmetrical about a half.
    least = bisect_left(range(BATTLES // 2), True, key=lambda wins: not is_alarm(wins))
    scores = binom(BATTLES, true_score)
    return scores.cdf(least - 1) + scores.sf(BATTLES - least)


def test_the_check_has_its_stated_false_alarm_rate_and_power():
    assert max(map(chance_of_an_alarm, EVEN)) <= FALSE_ALARMS
    assert min(map(chance_of_an_alarm, (0.33, 0.67))) >= 0.95


@pytest.fixture
def full(scale):
    if not scale(False, True):
        pytest.skip("a score needs hundreds of battles: use --full")


def played(name, player, games, pool=None):
    series = Series(load_library().setup(name), (player, player), games, SEED)
    standing = SeriesTotals(series)
    for result in Batch(series, pool):
        standing.add(result)
    assert standing.failures == []
    return standing


@pytest.mark.parametrize("name", SCENARIOS)
@pytest.mark.parametrize("player", ["random", "veteran"])
def test_every_scenario_finishes(name, player, scale):
    games = scale(1, 100)
    assert played(name, player, games).games == games


@pytest.mark.usefixtures("full")
@pytest.mark.parametrize("name", SCENARIOS)
def test_either_side_wins_about_half(name):
    with open_pool(None) as pool:
        standing = played(name, "veteran", BATTLES, pool)
    assert standing.games == BATTLES
    assert not is_surely_uneven(standing.score), str(standing.score)
    assert standing.draws <= binom(BATTLES, MOST_DRAWS).isf(FALSE_ALARMS)


@pytest.mark.usefixtures("full")
def test_every_ready_force_wins_about_half():
    options = BalanceOptions(["factions"], BATTLES, seed=SEED)
    balance = plan_balance(load_library(), options)
    with open_pool(None) as pool:
        balance.run(pool, lambda done, total: None, lambda: False)
    assert balance.cautions == []
    assert [row.field.games for row in balance.forces] == [BATTLES] * READY_FORCES
    assert {row.id: str(row.field) for row in balance.forces if is_surely_uneven(row.field)} == {}
