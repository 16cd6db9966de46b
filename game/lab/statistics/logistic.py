"""Logistic regression with a normal prior, on scores of about 0 to 1 that come in samples."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, log_expit

Array = NDArray[np.float64]

_STEPS = 50
_CLOSE = 1e-9
_SUPPOSED_WEIGHT = 2.0  # four even pairs


class Fit(NamedTuple):
    weights: Array
    likelihood: float
    """The logarithm of the likelihood, with the prior."""
    curvature: Array


def fit(x: Array, scores: Array, means: Array, spreads: Array, dispersion: float = 1) -> Fit:
    """The likeliest weights of `x`'s columns. The prior keeps them finite in a clean sweep."""
    precision = 1 / spreads**2

    def likelihood(weights: Array) -> float:
        odds = x @ weights
        of_data = (log_expit(odds) - (1 - scores) * odds).sum() / dispersion
        return float(of_data - precision @ (weights - means) ** 2 / 2)

    weights = np.zeros(len(means))
    height = likelihood(weights)
    for _ in range(_STEPS):
        chance = expit(x @ weights)
        slope = x.T @ (scores - chance) / dispersion - precision * (weights - means)
        curvature = (x.T * (chance * (1 - chance))) @ x / dispersion + np.diag(precision)
        step = np.linalg.solve(curvature, slope)
        if slope @ step < _CLOSE:
            break
        while (higher := likelihood(weights + step)) < height - _CLOSE:
            step /= 2
        weights, height = weights + step, higher
    return Fit(weights, height, curvature)


def dispersion_of(odds: Array, scores: Array, samples: NDArray[np.intp]) -> float:
    """How many battles it takes to say as much as one independent win or loss would.

    Over 1 where a sample's battles tend to agree. Little data is drawn towards the worst case, 2.
    """
    chance = expit(odds)
    scatter = (np.bincount(samples, scores - chance) ** 2).sum()
    expected = (chance * (1 - chance)).sum()
    return float((scatter + 2 * _SUPPOSED_WEIGHT) / (expected + _SUPPOSED_WEIGHT))


def covariance(
    found: Fit, x: Array, scores: Array, samples: NDArray[np.intp], spreads: Array
) -> Array:
    """The doubt about the weights, from how whole samples scatter about the fit.

    A few samples can agree by chance, so one more is supposed to scatter as coins would.
    """
    pulls = np.zeros((samples.max() + 1, x.shape[1]))
    np.add.at(pulls, samples, x * (scores - expit(x @ found.weights))[:, None])
    seen = np.maximum(np.count_nonzero(pulls, axis=0), 1)
    supposed = (x**2).sum(axis=0) / 4 / seen
    fitted_away = len(pulls) / max(len(pulls) - x.shape[1], 1)
    scatter = fitted_away * pulls.T @ pulls + np.diag(supposed + 1 / spreads**2)
    inverse = np.linalg.inv(found.curvature)
    return np.asarray(inverse @ scatter @ inverse, float)
