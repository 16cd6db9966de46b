"""The weights for the circumstances of one decision, compiled."""

import numpy as np

from game.ai.evaluation.threats import squash
from game.geometry.compiled import Record, Records, compiled


@compiled
def describe_side(context: Record, battle: Record, sides: Records, side: int) -> None:
    """Fill in the circumstances, with those about one model left at 0."""
    own, other, sign = sides[side], sides[1 - side], 1 - 2 * side
    context.values[:] = 0.0
    context.always = 1.0
    context.late = 1 / (1 + 0.5 * battle.rounds_left) - 0.5
    context.last_round = battle.rounds_left == 0
    context.winning = squash(sign * battle.logit / 2)
    context.lead = squash(sign * battle.lead)
    context.settled = abs(context.lead) - 0.3
    context.stronger = squash(own.material - other.material)
    context.enemy_fresh = other.fresh / max(other.material, 1e-9) - 0.5
    context.outranged = own.melee / max(own.material, 1e-9) - other.melee / max(
        other.material, 1e-9
    )
    context.no_points = battle.on_offer < 0.5 * battle.least_points
    context.few = min(own.few, 1.0) - 0.2


@compiled
def set_weights(weights: np.ndarray, context: Record, policy: np.ndarray) -> None:
    """`policy` has a row for each circumstance, then the least weights, then their factors."""
    weights[:] = 0.0
    for circumstance in range(len(context.values)):
        value, row = context.values[circumstance], policy[circumstance]
        for term in range(len(weights) if value else 0):
            weights[term] += row[term] * value
    for term in range(len(weights)):
        weights[term] = max(weights[term], policy[-2, term]) * policy[-1, term]


@compiled
def weigh(terms: np.ndarray, weights: np.ndarray, first: int) -> float:
    """The score of some terms, whose weights begin at `first`."""
    even = odd = 0.0
    for term in range(0, len(terms) - 1, 2):
        even += terms[term] * weights[first + term]
        odd += terms[term + 1] * weights[first + term + 1]
    last = terms[-1] * weights[first + len(terms) - 1] if len(terms) % 2 else 0.0
    return even + odd + last
