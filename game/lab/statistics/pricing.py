"""From wins and losses to a fair cost: the price at which the card's side wins half its battles.

If each copy is worth `w` caps, its force is worth `rest + copies * w`, and

    log odds of winning = slope * log(that / the other force's caps)

The range holds every `w` that the results do not reject at 95%, each with the slope that suits
it best (a profile likelihood). It assumes only that more caps never hurt. When the battles cannot
show what a cap is worth, or one side always wins, the range is open at that end.
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from scipy.optimize import brentq, minimize_scalar

from game.lab.statistics import logistic
from game.lab.statistics.intervals import Z
from game.lab.statistics.logistic import Array

Verdict = Literal["too strong", "too weak", "fair", "inconclusive"]

BAND = 0.2
MOST_GAMES_ADVISED = 100_000

_OPEN_SLOPE = 0.0, 20.0  # a mean and a spread
_USUAL_SLOPE = 5.0, 1.0
"""Used only to steer the trial and to guess how many more battles it needs, never for a range."""
_FACTION_SPREAD = 2.0
_GRID = 40
_FARTHEST = 20  # times the dearest force: a range that gets this far is open
_NEAR = 0.12
_ENOUGH_NEAR = 400


class PricedResult(NamedTuple):
    """One battle, from the card's side."""

    sample: int
    copies: int
    price: int
    rest: int
    against: int
    score: float


class Estimate(NamedTuple):
    """A card's fair cost, with its 95% range."""

    cost: float
    low: float
    high: float
    """The top of the range, which is infinite if the battles set no upper limit."""
    slope: float = 0.0
    offset: float = 0.0
    """The log odds of the allies with no card and equal caps."""

    @property
    def is_closed(self) -> bool:
        return math.isfinite(self.high)


def verdict_of(printed: float, low: float, high: float) -> Verdict:
    least, most = (1 - BAND) * printed, (1 + BAND) * printed
    if low > most:
        return "too strong"
    if high < least:
        return "too weak"
    return "fair" if least <= low and high <= most else "inconclusive"


def fair_cost(outcomes: Sequence[PricedResult], printed: int) -> Estimate:
    if not any(outcome.copies for outcome in outcomes):
        return Estimate(printed, 0, math.inf)
    outcomes = near_the_last_price(outcomes)
    found = _LikelihoodProfile(outcomes, _OPEN_SLOPE).estimate(Z)
    if not found.is_closed:
        guess = _LikelihoodProfile(outcomes, _USUAL_SLOPE).estimate(Z)
        found = guess._replace(cost=max(guess.cost, found.low), low=found.low, high=found.high)
    cost, low, high = (round(figure, 1) for figure in found[:3])
    return found._replace(cost=cost, low=low, high=high)


def near_the_last_price(outcomes: Sequence[PricedResult]) -> Sequence[PricedResult]:
    """Once there are plenty, only the battles at about the price where the search settled.

    Six copies at half price are another force than three, and the printed cost should leave no
    mark on the answer.
    """
    if len(outcomes) < _ENOUGH_NEAR:
        return outcomes
    prices = [outcome.price for outcome in outcomes[-len(outcomes) // 4 :]]
    last = sorted(prices)[len(prices) // 2]
    near = [
        each for each in outcomes if abs(each.price - last) * each.copies <= _NEAR * each.against
    ]
    return near if len(near) >= _ENOUGH_NEAR else outcomes


def next_price(outcomes: Sequence[PricedResult], price: int, highest: int) -> int:
    """The price to try next: this one, unless the battles so far speak against it."""
    if not any(outcome.copies for outcome in outcomes):
        return price
    guess = _LikelihoodProfile(near_the_last_price(outcomes), _USUAL_SLOPE).estimate(1.0)
    if guess.low <= price <= guess.high:
        return price
    return round(min(guess.cost, 3 * price + 30, highest))


def games_needed(outcomes: Sequence[PricedResult], printed: int, found: Estimate) -> int | None:
    """About how many more battles would give a verdict; None if no sensible number would."""
    if not any(outcome.copies for outcome in outcomes):
        return None
    if found.high - found.low > 4 * BAND * printed:
        # So wide a range is mostly doubt about the slope, which the next few battles will end.
        found = _LikelihoodProfile(outcomes, _USUAL_SLOPE).estimate(Z)
    reach = (found.high - found.low) / 2
    room = min(abs(found.cost - (1 + side * BAND) * printed) for side in (-1, 1))
    if reach > BAND * printed:
        # The estimate is too rough to say where in the band, or how far outside it, the truth is.
        room = max(abs(found.cost - printed) - reach, BAND * printed / 2)
    if not room or len(outcomes) * (reach / room) ** 2 > MOST_GAMES_ADVISED:
        return None
    more = max(len(outcomes) * ((reach / room) ** 2 - 1), len(outcomes) / 4, 100)
    return int(float(f"{more:.2g}"))


class _LikelihoodProfile:
    def __init__(self, outcomes: Sequence[PricedResult], slope: tuple[float, float]) -> None:
        samples, self.copies, _, self.rest, self.against, self.scores = np.array(outcomes, float).T
        self.samples = np.unique(samples, return_inverse=True)[1]
        columns = 1 if self.copies.all() else 2
        self.means = np.array([slope[0], 0.0])[:columns]
        self.spreads = np.array([slope[1], _FACTION_SPREAD])[:columns]

    def estimate(self, z: float) -> Estimate:
        grid = np.geomspace(1, 1 + _FARTHEST * max(self.against.max(), 1), _GRID) - 1
        heights = np.array([self._fit(worth).likelihood for worth in grid])
        top = int(heights.argmax())
        bounds = grid[max(top - 1, 0)], grid[min(top + 1, _GRID - 1)]
        search = minimize_scalar(
            lambda worth: -self._fit(worth).likelihood, bounds=bounds, options={"xatol": 0.01}
        )
        cost = float(search.x if -search.fun > heights[top] else grid[top])
        best = self._fit(cost)
        odds = self._columns(cost) @ best.weights
        floor = best.likelihood - z**2 / 2 * logistic.dispersion_of(odds, self.scores, self.samples)

        def edge(inside: float, outside: float) -> float:
            return brentq(lambda w: self._fit(w).likelihood - floor, inside, outside, xtol=0.01)

        kept = [cost, *grid[heights > floor]]
        below, above = grid[grid < min(kept)], grid[grid > max(kept)]
        low = edge(min(kept), below[-1]) if below.size else 0.0
        high = edge(max(kept), above[0]) if above.size else math.inf
        return Estimate(cost, low, high, *map(float, best.weights))

    def _columns(self, worth: float) -> Array:
        lead = np.log((self.rest + self.copies * worth + 1) / (self.against + 1))
        return np.column_stack([lead, np.ones_like(lead)][: len(self.means)])

    def _fit(self, worth: float) -> logistic.Fit:
        columns = self._columns(worth)
        found = logistic.fit(columns, self.scores, self.means, self.spreads)
        if found.weights[0] < 0:
            columns[:, 0] = 0
            found = logistic.fit(columns, self.scores, self.means, self.spreads)
            found.weights[0], surprise = 0, (self.means[0] / self.spreads[0]) ** 2 / 2
            return found._replace(likelihood=found.likelihood - surprise)
        return found
