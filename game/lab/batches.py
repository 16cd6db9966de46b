"""Playing many battles. The results and their order never depend on who played them.

with open_pool(jobs=2) as pool:
    for result in Batch([BattleSpec(setup, 7, ("veteran", "rookie"))], pool):
        print(result.winner)
"""

import pickle
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, wait
from functools import lru_cache
from hashlib import blake2b
from typing import Any, NamedTuple, Protocol

from game.ai.players import Player, take_decision, take_unrecorded
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.battle.checksums import digest_of_inputs
from game.battle.replay import take_over
from game.battle.saves import battle_from
from game.content.setup import Setup
from game.lab.pool import Pool, PoolError
from game.lab.workers import is_stopped
from game.rules.core.state import Event

_CHUNK_SECONDS = 0.5
_LARGEST_CHUNK = 64
_CHUNKS_AHEAD = 4  # for each worker
_POLL_SECONDS = 0.1
_DECISIONS_A_MODEL = 200  # a round; past this, the players are going in circles

_one_at_a_time = threading.Lock()
"""A Dask worker may have several threads, and the engine's caches expect one."""


class Watcher(Protocol):
    """Takes notes on one battle."""

    def see(self, events: list[Event]) -> None:
        """Called with the opening, and then after each decision."""

    def notes(self) -> Any: ...


class BattleSpec(NamedTuple):
    """All that is needed to play one battle."""

    setup: Setup
    seed: int
    players: tuple[str, str]
    """The name of each side's player."""
    watcher: Callable[[Battle], Watcher] | None = None
    label: Any = None
    """Any data of the caller's, which is handed back with the result."""
    wrap_player: Callable[[Player], Player] | None = None
    """Wraps each player, to overrule some of its choices."""
    start: bytes | None = None
    """A battle on this set-up to play on from, as `saves.battle_json` gives it."""


class Schedule(Protocol):
    """A list of specs, or anything that can be pickled and makes them on demand."""

    def __len__(self) -> int: ...

    def __getitem__(self, number: int, /) -> BattleSpec: ...


class BattleResult(NamedTuple):
    number: int
    """Its place in the schedule."""
    seed: int
    players: tuple[str, str]
    label: Any
    decisions: int
    digest: str
    error: str | None = None
    winner: int | None = None
    """The winning side, or None for a draw or an error."""
    reason: str = ""
    score: tuple[int, int] = (0, 0)
    rounds: int = 0
    notes: Any = None


def seed_for(seed: int, *path: object) -> int:
    """A seed of its own for each path, so that runs from neighbouring seeds share no battle."""
    return int.from_bytes(blake2b(repr((seed, *path)).encode(), digest_size=5).digest())


def play(
    spec: BattleSpec,
    number: int = 0,
    stop: Callable[[], bool] = is_stopped,
    *,
    recorded: bool = True,
) -> tuple[BattleResult, Battle | None] | None:
    """One battle's result, and the battle as far as it got. None if it was stopped.

    Unless it is `recorded`, it is played more quickly, and only the result is given.
    """
    battle, decisions = None, 0
    heading = number, spec.seed, spec.players, spec.label
    try:
        battle = _begin(spec)
        players = [make_player(name) for name in spec.players]
        players = list(map(spec.wrap_player, players)) if spec.wrap_player else players
        watcher = spec.watcher(battle) if spec.watcher else None
        events = [] if spec.start else battle.opening
        while True:
            if watcher:
                watcher.see(events)
            if not (decision := battle.decision):
                break
            if stop():
                return None
            if decisions > _DECISIONS_A_MODEL * len(battle.state.models) * (battle.state.round + 1):
                raise RuntimeError(f"the battle is stuck after {decisions} decisions")
            player = players[decision.side]
            try:
                if recorded:
                    events = take_decision(battle, player)
                else:
                    events = take_unrecorded(battle, decision, player)
            except SystemExit:
                raise RuntimeError("a player tried to exit the program") from None
            decisions += 1
        notes = watcher.notes() if watcher else None
    except BrokenPipeError:
        raise
    except Exception as error:
        result = BattleResult(*heading, decisions, "failed", f"{type(error).__name__}: {error}")
    else:
        state = battle.state
        assert state.outcome is not None
        ending = state.outcome.winner, state.outcome.reason, state.score, state.round
        digest = digest_of_inputs(battle.inputs, state.outcome)
        result = BattleResult(*heading, decisions, digest, None, *ending, notes)
    return result, battle if recorded else None


def _begin(spec: BattleSpec) -> Battle:
    if spec.start is None:
        return Battle(spec.setup, spec.seed, spec.players)
    saved = battle_from(spec.start)
    # The save's own seed would give away the dice that it has still to roll.
    seed = seed_for(spec.seed, "again") if spec.seed == saved.seed else spec.seed
    return take_over(saved, len(saved.inputs), seed, spec.players)


def chain_digest(digest: str, result: BattleResult) -> str:
    return blake2b(f"{digest}/{result.digest}".encode(), digest_size=16).hexdigest()


class Batch:
    """A schedule being played. It yields the results in order, and holds only a few at a time.

    `progress` is called with the number finished. Once `stop` returns true, the batch yields
    whatever else has finished, and ends.
    """

    def __init__(
        self,
        schedule: Schedule,
        pool: Pool | None = None,
        progress: Callable[[int], None] = lambda done: None,
        stop: Callable[[], bool] = lambda: False,
    ) -> None:
        self.schedule, self.pool, self.progress, self.stop = schedule, pool, progress, stop
        self.done = 0
        self.digest = ""
        """Of all that happened in the battles yielded so far."""
        self.stop_reason: str | None = None
        """Why the batch ended early, if not because it was told to."""

    @property
    def complete(self) -> bool:
        return self.done == len(self.schedule)

    def __iter__(self) -> Iterator[BattleResult]:
        if self.pool:
            results = self._on_workers(self.pool)
        else:
            results = _play_all(self.schedule, range(len(self.schedule)), self.stop)
        for result in results:
            self.done += 1
            self.digest = chain_digest(self.digest, result)
            self.progress(self.done)
            yield result

    def _on_workers(self, pool: Pool) -> Iterator[BattleResult]:
        packed, total = pickle.dumps(self.schedule), len(self.schedule)
        pending: deque[Future[tuple[list[BattleResult], float]]] = deque()
        sent, size = 0, 1
        try:
            workers = pool.size()
            while (pending or sent < total) and not self.stop():
                while sent < total and len(pending) < _CHUNKS_AHEAD * workers:
                    # Chunks shrink towards the end, so that the workers finish together.
                    count = max(1, min(size, (total - sent) // (_CHUNKS_AHEAD * workers)))
                    # The two battles of a pair share their forces, which a worker learns once.
                    if total - sent > 2 * workers:
                        count += (sent + count) % 2
                    numbers = range(sent, sent + count)
                    pending.append(pool.executor.submit(_play_chunk, packed, numbers))
                    sent += count
                ready = wait([pending[0]], _POLL_SECONDS).done
                workers = pool.size()
                if ready:
                    results, seconds = pending.popleft().result()
                    fits = int(_CHUNK_SECONDS * len(results) / max(seconds, 0.001))
                    size = min(fits, 2 * size + 1, _LARGEST_CHUNK)
                    yield from results
        except PoolError as error:
            self.stop_reason = str(error)
            return  # What is pending may have been played by another version of the game.
        except pool.fatal:
            self.stop_reason = (
                "a battle killed each worker that tried it, by a crash or lack of memory"
            )
        except (BrokenExecutor, CancelledError):
            self.stop_reason = "a worker was lost: it ran out of memory, or was stopped"
        if pending and pool.interrupt:
            pool.interrupt()
            wait(pending)
        for future in pending:
            if future.done() and not future.cancelled() and not future.exception():
                yield from future.result()[0]


def _play_all(
    schedule: Schedule, numbers: range, stop: Callable[[], bool]
) -> Iterator[BattleResult]:
    for number in numbers:
        if stop() or not (played := play(schedule[number], number, stop, recorded=False)):
            return
        yield played[0]


def _play_chunk(packed: bytes, numbers: range) -> tuple[list[BattleResult], float]:
    with _one_at_a_time:
        started = time.perf_counter()
        results = list(_play_all(_unpack(packed), numbers, is_stopped))
        return results, time.perf_counter() - started


@lru_cache(maxsize=1)
def _unpack(packed: bytes) -> Schedule:
    """The schedule in these bytes, unpickled once in each worker and not once for each chunk."""
    schedule: Schedule = pickle.loads(packed)
    return schedule
