import gc
import os
import threading

import pytest

from game.lab.batches import Batch, BattleSpec, play
from game.lab.experiments.series import Series, SeriesTotals
from game.lab.workers import open_pool
from game.rules.turn.rounds import Ready
from tests.lab.bots import APPRAISER, IDLE
from tests.support.setups import shipped


def series(players=("random", "random"), games=8, seed=3, swap=True):
    return Series(shipped("first-blood"), players, games, seed, swap)


def summed(schedule, pool=None):
    standing = SeriesTotals(schedule)
    for result in Batch(schedule, pool):
        standing.add(result)
    return standing


def test_workers_give_the_same_results_in_the_same_order():
    alone = Batch(series())
    results = list(alone)
    with open_pool(2) as pool:
        shared = Batch([series()[number] for number in range(8)], pool)
        assert list(shared) == results
    assert [result.number for result in results] == list(range(8))
    assert shared.digest == alone.digest != ""


@pytest.mark.parametrize("scenario", ["county-hospital", "fuel-run"])
@pytest.mark.parametrize("rival", ["veteran", "rookie"])
def test_a_battle_goes_the_same_way_with_and_without_its_record(scenario, rival):
    for seed in range(3):
        spec = BattleSpec(shipped(scenario), seed, ("veteran", rival))
        result, battle = play(spec)
        assert battle.over and not result.error
        assert play(spec, recorded=False) == (result, None)


def test_an_illegal_action_fails_a_battle_that_has_no_record():
    class Cheat:
        only_reads = True

        def choose(self, ask):
            return Ready(99)

    spec = series()[0]._replace(wrap_player=lambda _: Cheat())
    assert play(spec, recorded=False)[0].error.startswith("Refused")


def test_neighbouring_seeds_share_no_battle():
    first, second = ({series(seed=seed)[n].seed for n in range(200)} for seed in (1, 2))
    assert len(first) == 100
    assert not first & second


def test_a_swapped_pair_is_one_seed_from_both_sides():
    first, second = (series(("random", "rookie"))[number] for number in (4, 5))
    assert first.seed == second.seed
    assert (first.players, second.players) == (("random", "rookie"), ("rookie", "random"))


def test_wins_go_by_player_and_side_wins_by_side():
    standing = summed(series((IDLE, "rookie"), games=4))
    assert (standing.wins, standing.side_wins, standing.draws) == ([0, 4], [2, 2], 0)
    assert standing.score.rate == 0


def test_failed_battles_are_counted_and_fail_again_on_their_own():
    standing = summed(series(("tests.lab.bots:Brittle",) * 2, games=30, swap=False))
    assert 0 < standing.errors < 30 == standing.errors + sum(standing.wins) + standing.draws
    failed = standing.failures[-1]
    assert "ZeroDivisionError: a slip" in failed.error
    again, _ = play(series(failed.players, games=1, seed=failed.seed)[0])
    assert again.error == failed.error


def test_a_battle_that_goes_in_circles_fails(monkeypatch):
    monkeypatch.setattr("game.lab.batches.take_decision", lambda battle, player: [])
    result, _ = play(BattleSpec(shipped("first-blood"), 1, ("random", "random")))
    assert "stuck" in result.error


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_stopped_batch_keeps_what_it_finished(jobs):
    enough = threading.Event()
    schedule = series((APPRAISER, APPRAISER), games=1_000_000)
    with open_pool(jobs) as pool:
        batch = Batch(schedule, pool, lambda done: done == 5 and enough.set(), enough.is_set)
        results = list(batch)
    assert 5 <= len(results) == batch.done < 2000
    assert not batch.complete
    assert results[-1] == play(schedule[results[-1].number], results[-1].number)[0]


def test_a_worker_that_dies_ends_the_batch_with_a_reason():
    with open_pool(2) as pool:
        batch = Batch(series(("tests.lab.bots:Fatal",) * 2), pool)
        assert list(batch) == []
    assert "worker was lost" in batch.stop_reason


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_pool_leaves_its_callers_process_as_it_was(jobs, monkeypatch, request):
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    usual = gc.get_threshold()
    request.addfinalizer(lambda: gc.set_threshold(*usual))
    gc.set_threshold(701)
    with open_pool(jobs) as pool:
        assert (gc.get_threshold()[0], os.getenv("OMP_NUM_THREADS")) == (701, None)
        assert not pool or pool.executor.submit(os.getenv, "OMP_NUM_THREADS").result() == "1"


def test_a_bot_that_exits_fails_only_its_battle():
    assert summed(series(("tests.lab.bots:Quitter",) * 2, games=2)).errors == 2
