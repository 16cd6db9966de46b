"""The processes that play battles, on this machine or on a Dask cluster.

Nothing heavy is imported here, so that `dedicate_process` can run before numpy is loaded.
"""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from ctypes import c_bool
from functools import cache
from importlib import import_module

from game.lab.pool import Pool

_THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_MOST_JOBS = 61  # what Windows can wait for
_ALLOCATIONS_A_COLLECTION = 250_000  # more than the caches swell by, as a battle makes few cycles

_recalled = c_bool(False)


def all_cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def dedicate_process() -> None:
    """Tune this whole process for playing battles. It is for programs to call, not libraries."""
    os.environ.update(_thread_limits())
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)


@cache
def set_heap_aside() -> None:
    """Have the collector pass over all that is loaded, now and at exit. It acts only once."""
    gc.freeze()
    atexit.register(gc.freeze)


def _thread_limits() -> dict[str, str]:
    """Settings that keep numpy to one thread, since battles already run a process to a core."""
    return {name: "1" for name in _THREAD_LIMITS if name not in os.environ}


def is_stopped() -> bool:
    """In a worker: whether the batch has been stopped."""
    return _recalled.value


@contextmanager
def open_pool(jobs: int | None = None, scheduler: str | None = None) -> Iterator[Pool | None]:
    """Workers for any number of batches, or None for one job, which is played in this process."""
    jobs = min(jobs or all_cores(), _MOST_JOBS)
    if scheduler:
        from game.lab.cluster import open_cluster

        with open_cluster(scheduler) as pool:
            yield pool
    elif jobs > 1:
        yield from _processes(jobs)
    else:
        yield None


def _processes(jobs: int) -> Iterator[Pool]:
    context = multiprocessing.get_context("spawn")
    # It has no lock, which a worker could be killed while holding.
    recalled = context.RawValue(c_bool, False)

    def recall() -> None:
        recalled.value = True

    with ProcessPoolExecutor(jobs, context, _start_worker, (recalled,)) as executor:
        try:
            with _ignoring_ctrl_c(), _one_thread_each():
                for _ in range(jobs):
                    executor.submit(is_stopped)
            yield Pool(executor, lambda: jobs, recall)
        finally:
            recall()


@contextmanager
def _one_thread_each() -> Iterator[None]:
    """Set the thread limits meanwhile, so that a new process has them before it loads numpy."""
    limits = _thread_limits()
    os.environ.update(limits)
    try:
        yield
    finally:
        for name in limits:
            os.environ.pop(name, None)


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Ignore Ctrl-C meanwhile, so that a new process is safe while it is still importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker(recalled: c_bool) -> None:
    global _recalled
    _recalled = recalled
    dedicate_process()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # A bot's prints must not land in `--json` output.
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    import_module("game.lab.batches")
    set_heap_aside()


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
