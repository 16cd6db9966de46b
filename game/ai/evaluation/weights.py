"""The AI's numbers: those written in `assets/ai.yaml`, and those learned by `tools.ai.train`."""

import json
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from game.ai.evaluation.assessment import NETWORK
from game.ai.evaluation.terms import CIRCUMSTANCES, TERMS
from game.ai.evaluation.word_worth import judgement
from game.content import folders
from game.content.schema.words import Temperament

LEARNED = folders.ASSETS / "ai-weights.json"
NETWORK_PARTS = "hidden", "bias", "output", "direct"


class Weights(NamedTuple):
    """All that a veteran judges by."""

    policy: np.ndarray
    """By term: a row for each circumstance, then the least weights, then their factors."""
    network: np.ndarray
    """One record of `NETWORK`."""
    correction: tuple[float, float]
    """The network's log-odds are multiplied by the first, plus the second times their size."""
    holds: bool = True
    """Whether it ever holds its ready models."""
    luck: float = 1.0
    """A factor on the price of a Luck token."""


def weights_from(learned: dict[str, Any], temperament: Temperament = "balanced") -> Weights:
    """`learned` is the content of the weights file."""
    leaning = judgement().temperaments[temperament]
    factors = {
        term: factor
        for group, factor in leaning.factors.items()
        for term in judgement().groups[group]
    }
    columns = [
        [
            *[learned["policy"][term].get(name, 0.0) for name in CIRCUMSTANCES],
            learned["policy"][term].get("least", -np.inf),
            factors.get(term, 1.0),
        ]
        for term in TERMS
    ]
    network = np.zeros(1, NETWORK)
    for part in NETWORK_PARTS:
        network[part][0] = learned["network"][part]
    correction = learned["correction"]["slope"], learned["correction"]["curve"]
    return Weights(np.array(columns).T.copy(), network, correction, leaning.holds, leaning.luck)


@cache
def weights_for(temperament: Temperament) -> Weights:
    """The shipped weights, with a temperament's leanings."""
    return weights_from(json.loads(LEARNED.read_bytes()), temperament)
