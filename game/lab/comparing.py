"""Two versions of a card, played on the same seeds."""

import math
import statistics
from typing import Any, NamedTuple

from game.lab.findings import Findings
from game.lab.intervals import Z

_SUPPOSED = (-1.0, 0.0, 0.0, 1.0)
"""Differences counted in with the real ones, so that a few that agree by chance prove nothing."""


class Comparison(NamedTuple):
    first: Findings
    second: Findings
    difference: float
    """The first's win rate less the second's, each at its own printed cost."""
    low: float
    high: float
    samples: int

    @property
    def sentence(self) -> str:
        if not self.samples:
            return "The two versions have no battles in common yet."
        lead = (
            f"{100 * self.difference:+.0f} points ({100 * self.low:+.0f} to {100 * self.high:+.0f})"
        )
        if self.low <= 0 <= self.high:
            return f"These battles cannot tell which version wins more for its cost: {lead}."
        return f"This version wins {'more' if self.low > 0 else 'less'} for its cost: {lead}."

    def summary(self) -> dict[str, Any]:
        return {
            **self.second.summary(),
            "win_rate_difference": self.difference,
            "difference_interval": [self.low, self.high],
        }


def compare(first: Findings, second: Findings) -> Comparison:
    """Sample by sample, so that the luck of the table and the opponent cancels."""
    ours, theirs = _by_sample(first), _by_sample(second)
    leads = [score - theirs[sample] for sample, score in ours.items() if sample in theirs]
    if not leads:
        return Comparison(first, second, 0.0, -1.0, 1.0, 0)
    mean = statistics.fmean(leads)
    reach = Z * statistics.stdev([*leads, *_SUPPOSED]) / math.sqrt(len(leads))
    return Comparison(first, second, mean, max(mean - reach, -1), min(mean + reach, 1), len(leads))


def _by_sample(findings: Findings) -> dict[int, float]:
    scores: dict[int, list[float]] = {}
    for record in findings.as_printed:
        scores.setdefault(record.sample.number, []).append(record.score)
    return {sample: statistics.fmean(pair) for sample, pair in scores.items()}
