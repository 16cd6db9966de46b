"""The processes that play battles, on this machine or on a Dask cluster.

Nothing heavy is imported here, so that `use_one_thread` can run before numpy is loaded.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.synchronize import Event
from typing import NamedTuple

from game.content.errors import BadInput, quoted

_THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_MOST_JOBS = 61  # what Windows can wait for
_CONNECT_SECONDS = 10
_ALLOCATIONS_A_COLLECTION = 5000  # a battle makes many objects and hardly any cycles

_recalled: Event | None = None


class Pool(NamedTuple):
    executor: Executor
    size: Callable[[], int]
    """How many workers it has just now."""
    recall: Callable[[], None] | None = None
    """Makes the workers hand back at once what they have finished."""


def all_cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def use_one_thread() -> None:
    """Battles run a process to a core, so numpy's own threads would only get in the way."""
    for name in _THREAD_LIMITS:
        os.environ.setdefault(name, "1")


def is_recalled() -> bool:
    """In a worker: whether the batch has been stopped."""
    return _recalled is not None and _recalled.is_set()


@contextmanager
def open_pool(jobs: int | None = None, scheduler: str | None = None) -> Iterator[Pool | None]:
    """Workers for any number of batches, or None for one job, which is played in this process."""
    jobs = min(jobs or all_cores(), _MOST_JOBS)
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
    if scheduler:
        yield from _cluster(scheduler)
    elif jobs > 1:
        yield from _processes(jobs)
    else:
        yield None


def _processes(jobs: int) -> Iterator[Pool]:
    use_one_thread()
    context = multiprocessing.get_context("spawn")
    recalled = context.Event()
    with ProcessPoolExecutor(jobs, context, _start_worker, (recalled,)) as executor:
        try:
            with _deaf_to_ctrl_c():
                for _ in range(jobs):
                    executor.submit(is_recalled)
            yield Pool(executor, lambda: jobs, recalled.set)
        finally:
            recalled.set()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process started meanwhile inherits this, and so is safe while it is still importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker(recalled: Event) -> None:
    global _recalled
    _recalled = recalled
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # A bot's prints must not land in `--json` output.
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _cluster(address: str) -> Iterator[Pool]:
    try:
        from distributed import Client
    except ImportError:
        fix = 'pip install ".[cluster]"'
        raise BadInput(f"--scheduler needs Dask; in your clone of the game, run {fix}") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError):
        fix = "give the address that 'dask scheduler' printed, such as tcp://127.0.0.1:8786"
        raise BadInput(f"no Dask scheduler answers at {quoted(address)}; {fix}") from None
    with client:
        executor = client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        try:
            yield Pool(executor, lambda: max(len(client.nthreads()), 1))  # type: ignore[no-untyped-call]
        finally:
            executor.shutdown(wait=False)
