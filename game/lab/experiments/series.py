"""One scenario played many times between the same two players."""

from dataclasses import dataclass, field

from game.content.setup import Setup
from game.lab.batches import BattleResult, BattleSpec, chain_digest, seed_for
from game.lab.statistics.intervals import Rate, Scores

FAILURES_KEPT = 10


@dataclass(frozen=True)
class Series:
    """A schedule of one scenario. With `swap`, each seed is played from both sides."""

    setup: Setup
    players: tuple[str, str]
    games: int
    seed: int
    swap: bool = False
    start: bytes | None = None
    """As in `BattleSpec`: a saved battle that each one plays on from."""

    def __len__(self) -> int:
        return self.games

    def __getitem__(self, number: int) -> BattleSpec:
        sample, swapped = self.place(number)
        # The first battle has the seed itself, so any battle can be played again on its own.
        seed = seed_for(self.seed, sample) if sample else self.seed
        players = self.players[swapped], self.players[1 - swapped]
        return BattleSpec(self.setup, seed, players, start=self.start)

    def place(self, number: int) -> tuple[int, int]:
        """Which sample a battle belongs to, and the side that the first player has in it."""
        return divmod(number, 2) if self.swap else (number, 0)


@dataclass
class SeriesTotals:
    """The running sum of a series, which takes the same memory however long that is."""

    series: Series
    games: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])
    side_wins: list[int] = field(default_factory=lambda: [0, 0])
    draws: int = 0
    errors: int = 0
    decisions: int = 0
    digest: str = ""
    failures: list[BattleResult] = field(default_factory=list)
    """The first few battles that failed."""
    _scores: Scores = field(default_factory=Scores)

    def add(self, result: BattleResult) -> None:
        sample, first = self.series.place(result.number)
        self.games += 1
        self.decisions += result.decisions
        self.digest = chain_digest(self.digest, result)
        if result.error:
            self.errors += 1
            self.failures = [*self.failures, result][:FAILURES_KEPT]
            return
        if result.winner is None:
            self.draws += 1
        else:
            self.side_wins[result.winner] += 1
            self.wins[result.winner != first] += 1
        self._scores.add(sample, points_for(first, result.winner))

    @property
    def score(self) -> Rate:
        """The first player's share of wins, with a draw as half."""
        return self._scores.rate()


def points_for(side: int, winner: int | None) -> float:
    return 0.5 if winner is None else float(winner == side)
