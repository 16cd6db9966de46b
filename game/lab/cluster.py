"""The workers of a Dask cluster, each of which must run this edition of the game."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pkgutil import resolve_name

from game.content.errors import BadInput, quoted
from game.lab.edition import EDITION
from game.lab.pool import Pool, PoolError

_CONNECT_SECONDS = 10
_SECONDS_WITHOUT_WORKERS = 20  # time enough for one to start, or to be restarted
_EDITION_NAME = "game.lab.edition:EDITION"


@contextmanager
def open_cluster(address: str) -> Iterator[Pool]:
    """Connect to a cluster.

    Raises BadInput if no scheduler answers, or if a machine lacks this edition of the game.
    """
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        fix = 'pip install ".[cluster]"'
        raise BadInput(f"--scheduler needs Dask; in your clone of the game, run {fix}") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        fix = "give the address that 'dask scheduler' printed, such as tcp://127.0.0.1:8786"
        raise BadInput(f"no Dask scheduler answers at {quoted(address)}; {fix}") from None

    checked: set[str] = set()
    last_seen = time.monotonic()

    def size() -> int:
        """Also checks the workers that have joined since it was last called."""
        nonlocal last_seen
        try:
            if client.status != "running":
                raise ConnectionError
            workers = client.nthreads()
            new = sorted(workers.keys() - checked)
            answers = new and client.run(
                resolve_name, _EDITION_NAME, workers=new, on_error="return"
            )
        except OSError:
            raise PoolError(f"the Dask scheduler at {address} has stopped answering") from None
        for worker, answer in dict(answers).items():
            if not isinstance(answer, OSError):  # One that has just left does no harm.
                _check_edition(f"the Dask worker at {worker}", answer)
                checked.add(worker)
        if workers:
            last_seen = time.monotonic()
        elif time.monotonic() - last_seen > _SECONDS_WITHOUT_WORKERS:
            raise PoolError(
                f"the Dask scheduler at {address} has no workers; "
                f"start some with 'dask worker {address}'"
            )
        return max(len(workers), 1)

    with client:
        try:
            answer = client.run_on_scheduler(resolve_name, _EDITION_NAME)
        except ImportError as error:
            answer = error
        try:
            _check_edition(f"the Dask scheduler at {address}", answer)
            size()
        except PoolError as error:
            raise BadInput(str(error)) from None
        executor = client.get_executor(pure=False)
        try:
            yield Pool(executor, size, fatal=(KilledWorker,))
        finally:
            executor.shutdown(wait=False)


def _check_edition(who: str, answer: object) -> None:
    if answer == EDITION:
        return
    if isinstance(answer, ModuleNotFoundError) and answer.name == "game":
        found = "lacks the game"
    elif isinstance(answer, Exception) and not str(getattr(answer, "name", "")).startswith("game."):
        found = f"cannot load the game ({answer})"
    else:
        found = "has another version of the game"
    raise PoolError(f"{who} {found}; install this version there, and restart it")
