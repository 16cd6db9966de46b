"""A model's worth in caps, from its features. No weight is negative, so more is never worth less.

attack = the weighted damage of its attacks, for each of its actions
body   = toughness ** a * attack ** b * speed ** c, where toughness and speed level off
worth  = a constant + body * exp(its abilities for itself) + its abilities for others
"""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from game.content import folders
from game.content.schema.fields import Schema
from game.lab.estimate.features import Features
from game.lab.statistics.logistic import Array

WEIGHTS_FILE = folders.ASSETS / "estimate" / "weights.json"

_FOR_ITSELF = (
    *("luck", "criticals", "quickness", "sometimes", "knacks", "boosts"),
    *("free_actions", "free_moves"),
)
_FOR_OTHERS = "expertise", "healing", "auras", "help", "harm"
_USUAL_TOUGHNESS, _USUAL_MOVE, _USUAL_CHARGE = 4.0, 4.0, 6.0
_SLOWEST = 1.0  # inches, so that a model that cannot move is still worth something
_MOST_ABILITIES = 1.5  # the logarithm of the most that they multiply a body by


class Fitted(Schema):
    """The content of the weights file, which `tools.lab.fit_estimate` writes."""

    weights: dict[str, float]
    doubt: float
    """How far off an estimate may be, as a share of it."""
    doubt_caps: float
    """The least that it may be off."""


@cache
def fitted() -> Fitted:
    return Fitted.model_validate_json(WEIGHTS_FILE.read_bytes())


def worth_of(features: ArrayLike, weights: dict[str, float]) -> Array:
    """The worth of each row of features."""
    has = dict(zip(Features._fields, np.asarray(features, float).T, strict=True))
    reach = (has["move"] + has["charge"]) / (_USUAL_MOVE + _USUAL_CHARGE)
    shots = weights["near"] * has["near"] + weights["far"] * has["far"]
    blows = weights["fight"] * has["fight"] * reach ** weights["reach_power"]
    # A model that can both shoot and fight does only one at a time.
    power = 1 + weights["either"]
    attack = weights["unarmed"] + (shots**power + blows**power) ** (1 / power) * has["actions"] / 2
    # One that shoots from afar is hit less, and past a point the enemy shoots at something else.
    lasts = has["toughness"] + weights["distance"] * has["far"]
    toughness = lasts / (1 + lasts / weights["most_toughness"])
    pace = (_SLOWEST + has["move"] * has["actions"] / 2) / (_SLOWEST + _USUAL_MOVE)
    speed = pace / (1 + pace / weights["most_speed"])
    body = (
        weights["body"]
        * (toughness / _USUAL_TOUGHNESS) ** weights["toughness_power"]
        * attack ** weights["attack_power"]
        * speed ** weights["speed_power"]
    )
    own = np.minimum(sum(weights[name] * has[name] for name in _FOR_ITSELF), _MOST_ABILITIES)
    lent = sum(weights[name] * has[name] for name in _FOR_OTHERS)
    worth: Array = weights["model"] + body * np.exp(own) + lent
    return worth
