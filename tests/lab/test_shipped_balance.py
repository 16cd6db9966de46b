"""The balance of the box. Under `--full`, every score in docs/box.md is measured and checked."""

import pytest

from game.content import folders
from game.content.library import load_library
from game.lab.balance import BalanceOptions, is_even, plan_balance
from game.lab.batches import Batch
from game.lab.experiments.series import Series, SeriesTotals
from game.lab.workers import open_pool

SCENARIOS = sorted(path.stem for path in folders.SCENARIOS.glob("*.yaml"))
SEED = 9202
SEEDS = {"the-cordon": 9205, "fuel-run": 9205, "egg-season": 9204, "factions": 9205}
"""Whatever has been changed is measured on a new seed."""
FIGURE = 400


@pytest.fixture
def full(scale):
    if not scale(False, True):
        pytest.skip("a score needs hundreds of battles: use --full")


def played(name, player, games, pool=None):
    series = Series(load_library().setup(name), (player, player), games, SEEDS.get(name, SEED))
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
        standing = played(name, "veteran", FIGURE, pool)
    assert standing.games == FIGURE
    assert is_even(standing.score), str(standing.score)
    assert standing.draws < 0.2 * FIGURE


@pytest.mark.usefixtures("full")
def test_every_ready_force_wins_about_half():
    options = BalanceOptions(["factions"], FIGURE, seed=SEEDS["factions"])
    balance = plan_balance(load_library(), options)
    with open_pool(None) as pool:
        balance.run(pool, lambda done, total: None, lambda: False)
    assert balance.cautions == []
    assert [row.field.games for row in balance.forces] == [FIGURE] * 6
    assert {row.id: str(row.field) for row in balance.forces if not is_even(row.field)} == {}
