"""A share of wins with its 95% interval, where battles that share a seed are one sample."""

import math
from collections.abc import Hashable, Iterable
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    """A share of wins, its 95% interval, and the number of battles behind it."""

    rate: float
    low: float
    high: float
    games: int

    @property
    def measured(self) -> float | None:
        """The rate, or None if no game stands behind it."""
        return self.rate if self.games else None

    @property
    def interval(self) -> list[float] | None:
        return [self.low, self.high] if self.games else None

    def __str__(self) -> str:
        return f"{self.rate:.0%} ({self.low:.0%} to {self.high:.0%})"


class Scores:
    """A running total of scores from 0 to 1. Add those of one sample one after another."""

    def __init__(self, scores: Iterable[tuple[Hashable, float]] = ()) -> None:
        self.games, self.points = 0, 0.0
        self._sample: Hashable = None
        self._sample_games, self._sample_points = 0, 0.0
        # Over samples, the sums of games × games, games × points and points × points.
        self._gg = self._gp = self._pp = 0.0
        for sample, score in scores:
            self.add(sample, score)

    def add(self, sample: Hashable, score: float) -> None:
        if sample != self._sample:
            self._sample, self._sample_games, self._sample_points = sample, 0, 0.0
        games, points = self._sample_games, self._sample_points
        self._sample_games, self._sample_points = games + 1, points + score
        self._gg += 2 * games + 1
        self._gp += (games + 1) * (points + score) - games * points
        self._pp += (points + score) ** 2 - points**2
        self.games += 1
        self.points += score

    def rate(self) -> Rate:
        """Wilson's interval, on as many independent games as would vary as much as these do."""
        if not self.games:
            return Rate(0.5, 0.0, 1.0, 0)
        rate = self.points / self.games
        samples = self.games**2 / self._gg
        scatter = max(self._pp - 2 * rate * self._gp + rate**2 * self._gg, 0.0)
        ceiling = rate * (1 - rate) * self._gg
        # A few samples can agree by chance, so Z² more are assumed to vary as much as any can.
        share = (samples * scatter / ceiling + Z**2) / (samples + Z**2) if ceiling > 1e-9 else 1.0
        size = samples / share
        middle = (rate + Z**2 / (2 * size)) / (1 + Z**2 / size)
        half = Z * math.sqrt(rate * (1 - rate) / size + Z**2 / (4 * size**2)) / (1 + Z**2 / size)
        low, high = max(middle - half, 0.0), min(middle + half, 1.0)
        return Rate(rate, min(low, rate), max(high, rate), self.games)
