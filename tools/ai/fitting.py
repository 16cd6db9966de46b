"""Fitting the estimate to how battles ended, and the weights of the terms to what tries led to."""

import numpy as np
from scipy.special import expit

from game.ai.evaluation.assessment import INPUTS
from game.ai.evaluation.terms import CIRCUMSTANCES, ORDER_TERMS, TERMS
from game.ai.evaluation.weights import NETWORK_PARTS
from tools.ai.exploring import RIVALS
from tools.ai.priors import EITHER_WAY, ONE_WAY, SCALES

_TIME_LEFT = INPUTS - 9  # the input that falls to 0 in the last round
_BATCH, _DECAY = 512, 2e-5
_ALWAYS_DOUBT, _CIRCUMSTANCE_DOUBT = 0.8, 0.5  # in units of a term's scale
_STEP = 0.6


class Estimate:
    """The network of `game.ai.evaluation.assessment`, with a handicap for each kind of rival."""

    def __init__(self, network):
        self.parts = {part: np.array(network[part], np.float32) for part in NETWORK_PARTS}
        self.parts["handicap"] = np.zeros(2 * len(RIVALS), np.float32)
        self._means = dict.fromkeys(self.parts, 0.0)
        self._squares = dict.fromkeys(self.parts, 0.0)
        self._steps = 0

    def learned(self):
        return {part: self.parts[part].astype(float).round(4).tolist() for part in NETWORK_PARTS}

    def forward(self, inputs, handicaps):
        """The first side's log-odds, and the hidden units for each side's view."""
        parts, flat = self.parts, inputs.reshape(-1, INPUTS)
        hidden = np.maximum(flat @ parts["hidden"] + parts["bias"], 0)
        views = (hidden @ parts["output"] + flat @ parts["direct"]).reshape(-1, 2)
        return views[:, 0] - views[:, 1] + handicaps @ parts["handicap"], hidden

    def chances(self, record):
        """The first side's chance at each decision of a battle, and its score at the end."""
        return np.append(expit(self.forward(record.inputs, handicaps_of(record))[0]), record.result)

    def fit(self, inputs, handicaps, targets, rng, rate):
        """One pass of Adam over the rows."""
        order = rng.permutation(len(targets))
        for first in range(0, len(order) - _BATCH, _BATCH):
            rows = order[first : first + _BATCH]
            batch, extra = inputs[rows], handicaps[rows]
            logits, hidden = self.forward(batch, extra)
            errors = (expit(logits) - targets[rows]) / _BATCH
            by_view, flat = np.outer(errors, np.float32([1, -1])).ravel(), batch.reshape(-1, INPUTS)
            back = np.outer(by_view, self.parts["output"]) * (hidden > 0)
            slopes = {
                "hidden": flat.T @ back,
                "bias": back.sum(axis=0),
                "output": by_view @ hidden,
                "direct": by_view @ flat,
                "handicap": errors @ extra,
            }
            self._steps += 1
            for part, slope in slopes.items():
                slope += _DECAY * self.parts[part]
                self._means[part] = 0.9 * self._means[part] + 0.1 * slope
                self._squares[part] = 0.995 * self._squares[part] + 0.005 * slope * slope
                spread = np.sqrt(self._squares[part] / (1 - 0.995**self._steps)) + 1e-8
                self.parts[part] -= rate * self._means[part] / spread


def handicaps_of(record):
    """A rival's weakness counts for more the longer the battle has to run."""
    rows = np.zeros((len(record.inputs), 2 * len(RIVALS)), np.float32)
    if record.rival:
        sign = 1 if record.rival_side else -1
        rows[:, 2 * record.rival] = sign
        rows[:, 2 * record.rival + 1] = sign * 2 * record.inputs[:, 0, _TIME_LEFT]
    return rows


def surprises(record, chances, fade):
    """From each decision on, the changes in the first side's chance that the dice do not explain.

    Each activation later, a change counts `fade` times as much.
    """
    changes = (np.diff(chances) - np.diff(record.luck)).tolist()
    keeps, total = (fade ** np.diff(record.activations)).tolist(), 0.0
    for row in reversed(range(len(changes))):
        changes[row] = total = changes[row] + keeps[row] * total
    return np.array(changes, np.float32)


class Evidence:
    """The running sums of a Bayesian regression of what followed tries on how they differed."""

    def __init__(self):
        is_order = np.array([term in ORDER_TERMS for term in TERMS])
        self.blocks = is_order.nonzero()[0], (~is_order).nonzero()[0]
        sizes = [len(block) * len(CIRCUMSTANCES) for block in self.blocks]
        self.products = [np.zeros((size, size)) for size in sizes]
        self.moments = [np.zeros(size) for size in sizes]

    def add(self, departures, circumstances, slopes, gains, keep):
        """`slopes` turn log-odds into chance, and older evidence is multiplied by `keep`."""
        trust = 1 / (slopes + 0.04)
        trust = np.sqrt(trust / np.mean(trust * gains * gains)).astype(np.float32)
        for block, products, moments in zip(self.blocks, self.products, self.moments, strict=True):
            rows = departures[:, block].any(axis=1)
            scaled = departures[rows][:, block] * (slopes * trust)[rows, None]
            design = (scaled[:, :, None] * circumstances[rows][:, None, :]).reshape(rows.sum(), -1)
            products *= keep
            moments *= keep
            products += design.T @ design
            moments += (gains * trust)[rows] @ design

    def improve(self, policy):
        """The policy, moved towards the weights that the evidence and the priors point to."""
        terms, names, policy = (
            [*TERMS],
            [*CIRCUMSTANCES],
            {t: dict(row) for t, row in policy.items()},
        )
        doubts = [_ALWAYS_DOUBT, *[_CIRCUMSTANCE_DOUBT] * (len(names) - 1)]
        for block, products, moments in zip(self.blocks, self.products, self.moments, strict=True):
            own = [terms[index] for index in block]
            precision = np.outer([SCALES[term] for term in own], doubts).ravel() ** -2
            prior = np.outer(
                [(ONE_WAY | EITHER_WAY).get(t, 0.0) for t in own], np.eye(len(names))[0]
            )
            fitted = np.linalg.solve(
                products + np.diag(precision), moments + precision * prior.ravel()
            )
            for term, row in zip(own, fitted.reshape(len(own), -1).tolist(), strict=True):
                for name, weight in zip(names, row, strict=True):
                    before = policy[term].get(name, 0.0)
                    policy[term][name] = round(before + _STEP * (weight - before), 4)
        return policy
