"""Fitting the estimate to how battles ended, and the weights of the terms to what tries led to."""

import numpy as np
from scipy.special import expit

from game.ai.evaluation.assessment import INPUTS
from game.ai.evaluation.terms import CIRCUMSTANCES, ORDER_TERMS, TERMS
from game.ai.evaluation.weights import NETWORK_PARTS
from game.ai.evaluation.word_worth import judgement
from tools.ai.exploring import RIVALS
from tools.ai.priors import EITHER_WAY, ONE_WAY, SCALES

_TIME_LEFT = INPUTS - 9  # the input that falls to 0 in the last round
_BATCH, _DECAY = 512, 2e-5
_OWN_DOUBTS = 0.6, 0.25  # of a usual weight and of a circumstance's part, in units of its scale
_GROUP_DOUBT = 0.35
_HARM = "harm", "kill", "kill_fresh", "focus", "harm_threat", "effects", "friendly_fire", "ability"
_SCALE_DOUBT = 3.0
_LEAST_SLOPE, _FAR_APART = 0.03, 0.25
_STEP = 0.35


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

    def __init__(self, policy, doubt):
        """The regression starts from `policy`, and doubts it so many times as much as a guess."""
        self.start, self.doubt = policy, doubt
        is_order = np.array([term in ORDER_TERMS for term in TERMS])
        self.blocks = is_order.nonzero()[0], (~is_order).nonzero()[0]
        sizes = [(len(block) + 1) * len(CIRCUMSTANCES) for block in self.blocks]
        self.products = [np.zeros((size, size)) for size in sizes]
        self.moments = [np.zeros(size) for size in sizes]

    def add(self, departures, circumstances, slopes, gains, keep):
        """`slopes` turn log-odds into chance, and older evidence is multiplied by `keep`."""
        slopes, sizes = slopes + _LEAST_SLOPE, departures[:, -1]
        # A few tries are far apart, and no straight line says what came of them.
        trust = np.sqrt(
            1 / slopes / np.mean(gains * gains / slopes) / (1 + (sizes / _FAR_APART) ** 2)
        )
        for block, products, moments in zip(self.blocks, self.products, self.moments, strict=True):
            rows = departures[:, block].any(axis=1)
            # The score has weights of its own, which take up any error in the scale of them all.
            scaled = departures[rows][:, [*block, -2]] * (slopes * trust)[rows, None]
            design = (scaled[:, :, None] * circumstances[rows][:, None, :]).reshape(rows.sum(), -1)
            products *= keep
            moments *= keep
            products += design.T @ design
            moments += (gains * trust)[rows] @ design

    def improve(self, policy):
        """The policy, moved towards the weights that the evidence and the priors point to."""
        policy = {term: dict(row) for term, row in policy.items()}
        for block, products, moments in zip(self.blocks, self.products, self.moments, strict=True):
            terms = [[*TERMS][index] for index in block]
            least = np.array([policy[term].get("least", -np.inf) for term in terms])
            start = [[self.start[term].get(name, 0.0) for name in CIRCUMSTANCES] for term in terms]
            fitted = _fit(terms, products, moments, least, np.array(start), self.doubt)
            for term, row in zip(terms, fitted, strict=True):
                for name, weight in zip(CIRCUMSTANCES, row, strict=True):
                    before = policy[term].get(name, 0.0)
                    policy[term][name] = round(before + _STEP * (weight - before), 4)
        return policy


def _fit(terms, products, moments, least, start, doubt):
    """The likeliest weights, by term and circumstance, with none usually below its least."""
    guesses = np.array([(ONE_WAY | EITHER_WAY).get(term, 0.0) for term in terms])
    # The weights of a group of terms are expected to rise and fall together.
    groups = [_HARM, *judgement().groups.values()]
    together = np.array([[*guesses * np.isin(terms, group), 0.0] for group in groups])
    alone = np.diag([*[SCALES[term] ** 2 for term in terms], _SCALE_DOUBT**2])
    guesses, least = np.append(guesses, 0.0), np.append(least, -np.inf)
    start = np.append(start, np.zeros(len(CIRCUMSTANCES)))
    always = np.eye(len(CIRCUMSTANCES))[0]
    covariance = np.kron(alone, np.diag(np.where(always, *_OWN_DOUBTS) ** 2))
    covariance += np.kron(together.T @ together, np.eye(len(always)) * _GROUP_DOUBT**2)
    precision = np.linalg.inv(covariance) / doubt**2
    matrix, vector = products + precision, moments + precision @ start
    pinned = np.zeros(len(guesses), bool)
    while True:
        pins = np.kron(pinned, always) * 1e9
        targets = np.kron(np.where(pinned, least, 0), always)
        fitted = np.linalg.solve(matrix + np.diag(pins), vector + pins * targets)
        fitted = fitted.reshape(len(guesses), -1)
        if not (below := (fitted[:, 0] < least) & ~pinned).any():
            return fitted[:-1].tolist()
        pinned |= below
