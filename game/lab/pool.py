"""What a batch needs of its workers, wherever they run."""

from collections.abc import Callable
from concurrent.futures import Executor
from typing import NamedTuple


class PoolError(Exception):
    """The workers cannot go on, for a reason that is worded for the user."""


class Pool(NamedTuple):
    executor: Executor
    size: Callable[[], int]
    """How many workers it has just now. Raises PoolError."""
    interrupt: Callable[[], None] | None = None
    """Makes the workers hand back at once what they have finished."""
    fatal: tuple[type[Exception], ...] = ()
    """What a task raises if it has killed each worker that it was given to."""
