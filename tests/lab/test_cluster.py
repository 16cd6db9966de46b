"""`--scheduler`, against a real Dask scheduler and two worker processes on loopback."""

import socket

import psutil
import pytest

from game.content.errors import BadInput
from game.lab.batches import Batch
from game.lab.experiments.series import Series
from game.lab.experiments.subject import find_subject
from game.lab.playtest import Options, plan_trial, run_trials
from game.lab.workers import open_pool
from tests.lab.bots import APPRAISER
from tests.support.setups import shipped

distributed = pytest.importorskip("distributed")

UNINSTALL = """
import pathlib, sys
sys.path[:] = [folder for folder in sys.path if not pathlib.Path(folder, "game").is_dir()]
del sys.modules["game"], sys.modules["game.lab"], sys.modules["game.lab.edition"]
"""


def test_a_cluster_gives_the_same_digest_though_a_worker_is_stopped_midway(library, scale):
    series = Series(shipped("first-blood"), ("random", "random"), scale(40, 400), 5, swap=True)
    subject = find_subject(library.cards, library.rules, "honest")
    trial = plan_trial(library, [subject], Options(30, player=APPRAISER, scenarios=["main-street"]))
    cluster = distributed.LocalCluster(
        n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    )

    def stop_a_worker(done):
        if done == len(series) // 4:
            psutil.Process(next(iter(cluster.workers.values())).pid).kill()
            cluster.scale(1)

    with cluster, open_pool(scheduler=cluster.scheduler_address) as pool:
        started_with = {worker.worker_address for worker in cluster.workers.values()}
        assert pool.size() == 2
        batch = Batch(series, pool, stop_a_worker)
        results = list(batch)
        assert len(started_with & set(cluster.scheduler.workers)) < 2
        findings = run_trials([trial], pool, lambda *_: None, lambda: False)[0][0]

    at_home = Batch(series)
    assert results == list(at_home)
    assert batch.digest == at_home.digest
    assert findings.digest == run_trials([trial], None, lambda *_: None, lambda: False)[0][0].digest


def test_an_address_with_no_scheduler_is_bad_input(monkeypatch):
    monkeypatch.setattr("game.lab.cluster._CONNECT_SECONDS", 0.3)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(BadInput, match="no Dask scheduler"), open_pool(scheduler=address):
            pass


@pytest.fixture
def cluster():
    """It has no workers yet, and gives up on a task that has killed one."""
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(
        n_workers=0, threads_per_worker=1, scheduler_kwargs={"allowed_failures": 0}, **local
    ) as cluster:
        yield cluster


def trouble_on(pool, player="random"):
    batch = Batch(Series(shipped("first-blood"), (player, player), 1, 5), pool)
    assert list(batch) == []
    return batch.stop_reason


def test_a_worker_with_another_version_or_no_game_is_named(cluster):
    address = cluster.scheduler_address
    with open_pool(scheduler=address) as pool, distributed.Client(address) as client:
        cluster.scale(1)
        client.wait_for_workers(1)
        (worker,) = client.nthreads()
        client.run(exec, "import game.lab.edition as edition; edition.EDITION = 'older'", {})
        assert f"{worker} has another version" in trouble_on(pool)
        with pytest.raises(BadInput, match="another version"), open_pool(scheduler=address):
            pass

        client.run(exec, UNINSTALL, {})
        with pytest.raises(BadInput, match="lacks the game"), open_pool(scheduler=address):
            pass


def test_a_cluster_with_no_workers_is_not_waited_on_for_ever(cluster, monkeypatch):
    with open_pool(scheduler=cluster.scheduler_address) as pool:
        monkeypatch.setattr("game.lab.cluster._SECONDS_WITHOUT_WORKERS", 0.2)
        assert "has no workers" in trouble_on(pool)


def test_a_battle_that_kills_workers_ends_the_batch_with_a_reason(cluster):
    cluster.scale(1)
    with open_pool(scheduler=cluster.scheduler_address) as pool:
        assert "killed each worker" in trouble_on(pool, "tests.lab.bots:Fatal")
