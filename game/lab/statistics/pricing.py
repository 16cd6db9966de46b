"""From battles to fair costs: the prices at which a side with the cards wins half the time.

If each copy of a card is worth `w` caps, a force is worth its other caps plus `copies * w`, and

    log odds of winning = slope * log(that worth / the other force's)

Near a guess at `w` this is a logistic regression, and the guess is off by a ratio of two of its
weights. The range is Fieller's for that ratio, from the scatter of whole samples. It assumes only
that more caps never hurt. When the battles cannot show what a cap is worth, it is open at one end.
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from scipy.special import expit, stdtrit

from game.lab.statistics import logistic
from game.lab.statistics.logistic import Array

Verdict = Literal["too strong", "too weak", "fair", "inconclusive"]

BAND, BAND_CAPS, BAND_CAPS_ONCE = 0.2, 3, 8
MOST_GAMES_ADVISED = 100_000

_OPEN_SLOPE = 0.0, 20.0  # a mean and a spread
_USUAL_SLOPE = 6.0, 1.5
"""Used only to steer a trial and to guess how many more battles it needs, never for a range."""
_OPEN_CAPS = 3000.0  # the spread of a worth about which nothing is assumed
_HANDICAP_SPREAD = 2.0
_SUPPOSED_DRAWS = 2  # among all the battles, so that a clean sweep has finite odds
_GUESSES = 4
_FARTHEST = 20  # times the dearest force: a range that gets this far is open


class PricedResult(NamedTuple):
    """One battle, from one side. Each tuple has a figure for each card on trial."""

    sample: int
    copies: tuple[int, ...]
    other_copies: tuple[int, ...]
    rest: int
    against: int
    """With `rest`, each side's caps apart from the cards on trial."""
    score: float
    handicap: int | None = None
    """Battles with the same one share an advantage that is no card's doing."""


class Estimate(NamedTuple):
    """A card's fair cost, with its 95% range."""

    cost: float
    low: float
    high: float
    """The top of the range, which is infinite if the battles set no upper limit."""

    @property
    def is_closed(self) -> bool:
        return math.isfinite(self.high)

    @property
    def reach(self) -> float:
        """Half the range's width."""
        return (self.high - self.low) / 2


class PriceFit(NamedTuple):
    estimates: list[Estimate]
    slope: float
    expected: Array
    """The score that the fit expects in each battle."""


def fair_band(printed: float, *, once: bool) -> tuple[float, float]:
    """The worths at which a cost is fair. `once` is for a card that a force can hold only once."""
    leeway = max(BAND * printed, BAND_CAPS_ONCE if once else BAND_CAPS)
    return max(printed - leeway, 0), printed + leeway


def verdict_of(band: tuple[float, float], low: float, high: float) -> Verdict:
    least, most = band
    if low > most:
        return "too strong"
    if high < least:
        return "too weak"
    return "fair" if least <= low and high <= most else "inconclusive"


def fair_costs(outcomes: Sequence[PricedResult], guesses: Sequence[float]) -> PriceFit:
    """Each card's fair cost. The guesses should be near the prices that were played."""
    found = _fit(outcomes, guesses, _OPEN_SLOPE)
    estimates = found.estimates
    if not all(each.is_closed and each.low for each in estimates):
        estimates = [
            each._replace(cost=min(max(rough.cost, each.low), each.high))
            if math.isnan(each.cost)
            else each
            for each, rough in zip(estimates, rough_costs(outcomes, guesses), strict=True)
        ]
    return found._replace(estimates=[Estimate(*(round(x, 1) for x in each)) for each in estimates])


def rough_costs(outcomes: Sequence[PricedResult], guesses: Sequence[float]) -> list[Estimate]:
    """The same, supposing that a cap is worth what it usually is. It is good from the first."""
    found = _fit(outcomes, guesses, _USUAL_SLOPE).estimates
    return [
        each._replace(cost=min(max(guess, each.low), each.high)) if math.isnan(each.cost) else each
        for each, guess in zip(found, guesses, strict=True)
    ]


def games_needed(games: int, band: tuple[float, float], found: Estimate) -> int | None:
    """About how many more battles would give a verdict; None if no sensible number would."""
    leeway = (band[1] - band[0]) / 2
    room = min(abs(found.cost - edge) for edge in band if edge)
    if found.reach > leeway:
        # The estimate is too rough to say where in the band, or how far outside it, the truth is.
        room = max(abs(found.cost - sum(band) / 2) - found.reach, leeway / 2)
    if not (games and room) or games * (found.reach / room) ** 2 > MOST_GAMES_ADVISED:
        return None
    more = max(games * ((found.reach / room) ** 2 - 1), games / 4, 100)
    return int(float(f"{more:.2g}"))


def _fit(
    outcomes: Sequence[PricedResult], guesses: Sequence[float], slope: tuple[float, float]
) -> PriceFit:
    """A cost is NaN where the battles show too little of what a cap is worth."""
    if not outcomes:
        return PriceFit([Estimate(math.nan, 0, math.inf)] * len(guesses), 0.0, np.zeros(0))
    numbers, copies, others, rest, against, scores, handicaps = zip(*outcomes, strict=True)
    samples = np.unique(numbers, return_inverse=True)[1]
    own, other = np.array(copies, float), np.array(others, float)
    groups = sorted({each for each in handicaps if each is not None})
    offsets = np.array([[each == group for group in groups] for each in handicaps], float)
    shrunk = 0.5 + (np.array(scores) - 0.5) * len(scores) / (len(scores) + _SUPPOSED_DRAWS)
    cards = len(guesses)
    means = np.array([slope[0], *[0.0] * (cards + len(groups))])
    spreads = np.array(
        [slope[1], *[_USUAL_SLOPE[0] * _OPEN_CAPS] * cards, *[_HANDICAP_SPREAD] * len(groups)]
    )
    seen = np.array([len(set(samples[column])) for column in (own != other).T])
    quantiles = stdtrit(np.maximum(seen - 2, 1), 0.975)
    farthest = _FARTHEST * max(against)

    worths = np.array(guesses, float)
    for _ in range(_GUESSES):
        ours, theirs = np.maximum(rest + own @ worths, 1), np.maximum(against + other @ worths, 1)
        shares = own / ours[:, None] - other / theirs[:, None]
        x = np.column_stack([np.log(ours / theirs), shares, offsets])
        found = logistic.fit(x, shrunk, means, spreads)
        doubt = logistic.covariance(found, x, shrunk, samples, spreads)
        estimates = [
            _fieller(worths[n], found.weights, doubt, n + 1, quantiles[n], farthest)
            for n in range(cards)
        ]
        costs = np.array([each.cost for each in estimates])
        better = np.where(np.isnan(costs), worths, np.minimum(costs, 2 * worths + 50))
        if np.abs(better - worths).max() < 0.5:
            break
        worths = better
    return PriceFit(estimates, float(found.weights[0]), expit(x @ found.weights))


def _fieller(
    guess: float, weights: Array, doubt: Array, column: int, quantile: float, farthest: float
) -> Estimate:
    """Every `guess + d` for which the card's weight less `d` slopes could be 0."""
    slope, surplus = weights[0], weights[column]
    a = slope**2 - quantile**2 * doubt[0, 0]
    b = slope * surplus - quantile**2 * doubt[0, column]
    c = surplus**2 - quantile**2 * doubt[column, column]
    if b * b <= a * c or (a > 0 > slope):
        return Estimate(math.nan, 0, math.inf)
    first, second = sorted(guess + (b + side * math.sqrt(b * b - a * c)) / a for side in (-1, 1))
    if a > 0:
        cost, low, high = guess + surplus / slope, first, second
    elif surplus > slope * b / a:  # The card's side wins at every price between the two.
        cost, low, high = math.nan, second, math.inf
    else:
        cost, low, high = math.nan, 0, first
    if high > farthest:
        return Estimate(math.nan, float(min(max(low, 0), farthest)), math.inf)
    # Below 0 the range keeps its width, since a card that does nothing could as well do a little.
    high = max(high, (high - low) / 4)
    return Estimate(float(np.maximum(cost, 0)), float(max(low, 0)), float(high))
