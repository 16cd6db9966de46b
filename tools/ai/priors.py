"""The weights that training starts from, and the least that it may give each term."""

import numpy as np

from game.ai.analysis.records import SIDE_FEATURES
from game.ai.evaluation.assessment import HIDDEN, INPUTS
from game.ai.evaluation.terms import ORDER_TERMS, TERMS

# These terms can only count in the way that their names say.
ONE_WAY = {
    "hold_now": 3.0,
    "hold_later": 2.5,
    "errand": 2.2,
    "haste": 0.7,
    "progress": 3.0,
    "delivery": 0.7,
    "danger_fresh": 0.8,
    "danger_spent": 0.7,
    "danger_points": 0.4,
    "exposure": 0.1,
    "death": 0.8,
    "death_life": 2.0,
    "death_hold": 2.0,
    "death_plan": 0.6,
    "death_last": 3.0,
    "reaction": 1.2,
    "free_attack": 2.0,
    "pursuit": 1.25,
    "open_ground": 0.08,
    "hazard": 3.0,
    "prospect": 0.6,
    "prospect_here": 0.3,
    "approach": 0.4,
    "closing": 0.8,
    "pin": 1.2,
    "aura": 1.5,
    "screen": 0.7,
    "bunching": 0.03,
    "pressure": 0.12,
    "chase": 0.5,
    "pin_errand": 0.4,
    "prospect_sure": 0.2,
    "climb": 0.3,
    "harm": 2.0,
    "kill": 1.0,
    "kill_fresh": 1.5,
    "focus": 0.8,
    "harm_threat": 0.5,
    "harm_life": 1.5,
    "kill_life": 1.5,
    "harm_plan": 0.6,
    "kill_plan": 1.2,
    "kill_hold": 1.0,
    "wipe_out": 3.0,
    "effects": 2.5,
    "friendly_fire": 3.5,
    "ammunition": 0.15,
    "spare": 0.8,
    "noise": 1.0,
    "work": 2.5,
    "escape": 3.0,
    "leaving": 1.0,
    "ability": 3.5,
    "watch": 0.8,
    "wait": 0.2,
}
EITHER_WAY = {
    "company": 0.05,
    "moved": -0.01,
    "prepared": 0.02,
    "attack": 0.02,
    "go_gain": 0.6,
    "go_standing": 0.3,
    "go_denial": 2.0,
    "go_risk": 3.0,
    "go_danger": 0.7,
    "go_hold": -0.2,
    "go_race": 1.0,
    "go_worth": -0.05,
    "go_prepared": -0.1,
    "wait_denial": -0.5,
    "wait_risk": -0.5,
    "mark_gain": -0.2,
    "start": -0.2,
    "start_gain": 0.6,
    "start_denial": 2.0,
    "start_danger": 0.3,
}
LEAST_SHARE = 0.15
# Few battles turn on these, but without them a model would stand idle or walk into harm.
_FIRM = {
    "pressure": 0.8,
    "pursuit": 0.8,
    "hazard": 0.6,
    "friendly_fire": 0.6,
    "death_last": 0.6,
    "work": 0.5,
    "wait": 0.9,
}

_DOUBTS = {
    "charged": 0.4,
    "company": 0.15,
    "height": 0.08,
    "engaged": 0.15,
    "moved": 0.04,
    "prepared": 0.06,
    "attack": 0.08,
    "go_gain": 0.8,
    "go_standing": 0.6,
    "go_hold": 0.4,
    "wait_gain": 0.5,
    "wait_ready": 0.3,
    "wait_race": 0.6,
    "wait_count": 0.5,
    "exposure": 0.2,
    "mark_gain": 0.4,
    "mark_hold": 0.3,
    "start_race": 0.6,
    "start": 0.3,
    "wait": 0.3,
    "pursuit": 0.3,
    "open_ground": 0.2,
    "bunching": 0.08,
    "danger_points": 0.6,
}
SCALES = {term: _DOUBTS.get(term) or abs((ONE_WAY | EITHER_WAY).get(term, 0.2)) for term in TERMS}
SCALES |= {term: max(SCALES[term], 0.15) for term in ORDER_TERMS}
"""About how far each weight may turn out to be from where it starts."""


def first_weights(rng):
    """The content of a weights file that knows nothing but these guesses."""
    policy = {term: {"always": (ONE_WAY | EITHER_WAY).get(term, 0.0)} for term in TERMS}
    for term, weight in ONE_WAY.items():
        policy[term]["least"] = round(_FIRM.get(term, LEAST_SHARE) * weight, 4)
    direct = np.zeros(INPUTS)
    direct[[SIDE_FEATURES.index("forecast"), SIDE_FEATURES.index("material")]] = 2.0
    network = {
        "hidden": rng.normal(0, 0.3, (INPUTS, HIDDEN)).tolist(),
        "bias": [0.0] * HIDDEN,
        "output": [0.0] * HIDDEN,
        "direct": direct.tolist(),
    }
    return {"policy": policy, "network": network, "correction": {"slope": 1.0, "curve": 0.0}}
