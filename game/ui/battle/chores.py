"""Work that is too long for one frame, done a little in each."""

import time
from collections.abc import Generator, Hashable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")
_DONE = object()


class Slow(Generic[T]):
    """A value that a generator works out in steps. Any job may take them, or leave off."""

    def __init__(self, work: Generator[None, None, T]) -> None:
        self._work = work
        self._found: list[T] = []

    @property
    def is_ready(self) -> bool:
        return bool(self._found)

    def steps(self) -> Generator[None, None, T]:
        while not self._found:
            try:
                next(self._work)
            except StopIteration as end:
                self._found.append(end.value)
            yield
        return self._found[0]

    @property
    def value(self) -> T:
        """The value, with whatever work is left done at once."""
        for _ in self.steps():
            pass
        return self._found[0]


class Chores:
    """Named jobs, each a generator that yields between short steps. They take turns."""

    def __init__(self) -> None:
        self._keys: dict[str, Hashable] = {}
        self._urgent: dict[str, Iterator[None]] = {}
        self._idle: dict[str, Iterator[None]] = {}

    @property
    def busy(self) -> bool:
        """Whether something that the player is waiting to see is still being worked out."""
        return bool(self._urgent)

    def is_running(self, name: str) -> bool:
        return name in self._urgent

    def renew(self, name: str, key: Hashable) -> bool:
        """Say whether what a job depends on has changed, and if so drop the job."""
        if name in self._keys and self._keys[name] == key:
            return False
        self._keys[name] = key
        self.drop(name)
        return True

    def drop(self, name: str) -> None:
        self._urgent.pop(name, None)
        self._idle.pop(name, None)

    def start(self, name: str, steps: Iterator[None], *, idle: bool = False) -> None:
        """An `idle` job only works ahead, in frames in which the mouse is still."""
        (self._idle if idle else self._urgent)[name] = steps

    def work(self, until: float, quiet: bool) -> None:
        """Take one step, and more until this time by `time.perf_counter`."""
        queues = [self._urgent, self._idle] if quiet else [self._urgent]
        while any(queues):
            for jobs in filter(None, queues):
                _step(jobs)
                if time.perf_counter() >= until:
                    return


def _step(jobs: dict[str, Iterator[None]]) -> None:
    name = next(iter(jobs))
    steps = jobs.pop(name)
    if next(steps, _DONE) is not _DONE:
        jobs[name] = steps
