"""What an abuse check finds, and how it plays its battles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from game.lab.batches import Batch, BattleResult, BattleSpec
from game.lab.pool import Pool


class Abuse(NamedTuple):
    """One way in which the card's price does not hold."""

    kind: Literal["spam", "mission", "skill"]
    text: str
    force: str
    scenario: str
    battle: BattleSpec
    """One that shows it."""


@dataclass
class AbuseCheck:
    found: list[Abuse] = field(default_factory=list)
    tried: list[str] = field(default_factory=list)
    """A sentence for each thing that was tried and broke nothing."""
    games: int = 0
    was_stopped: bool = False

    def summary(self) -> dict[str, Any]:
        keys = "kind", "text", "force", "scenario"
        return {
            "abuse": [{key: getattr(each, key) for key in keys} for each in self.found],
            "abuse_tried": self.tried,
            "abuse_games": self.games,
        }


class Stopped(Exception):
    """The battles were cut short."""


@dataclass
class Runner:
    """Plays a check's small batches, and counts them."""

    pool: Pool | None
    progress: Callable[[int], None]
    stop: Callable[[], bool]
    games: int = 0
    stop_reason: str | None = None

    def play(self, specs: Sequence[BattleSpec]) -> list[tuple[BattleSpec, BattleResult]]:
        """Those that did not fail, with their results. Raises Stopped."""
        batch = Batch(specs, self.pool, lambda done: self.progress(self.games + done), self.stop)
        results = list(batch)
        self.games, self.stop_reason = self.games + len(results), batch.stop_reason
        if not batch.complete:
            raise Stopped
        return [(specs[each.number], each) for each in results if not each.error]
