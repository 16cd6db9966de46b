"""Work that is too long for one frame, done a little in each."""

import time
from collections.abc import Hashable, Iterator

_DONE = object()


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
        """An `idle` job only works ahead, a step in each frame that has nothing else to do."""
        (self._idle if idle else self._urgent)[name] = steps

    def work(self, until: float, quiet: bool) -> None:
        """Take at least one urgent step, and more until this time by `time.perf_counter`."""
        if quiet and self._idle and not self._urgent:
            _step(self._idle)
        while self._urgent:
            _step(self._urgent)
            if time.perf_counter() >= until:
                break


def _step(jobs: dict[str, Iterator[None]]) -> None:
    name = next(iter(jobs))
    steps = jobs.pop(name)
    if next(steps, _DONE) is not _DONE:
        jobs[name] = steps
