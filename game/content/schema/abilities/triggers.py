"""The moments that an ability can answer to."""

from __future__ import annotations

from typing import Literal

Trigger = Literal[
    "battle_starts",
    "round_starts",
    "round_ends",
    "activates",
    "is_about_to_act",
    "activation_ends",
    "moves",
    "charges",
    "is_charged",
    "prepares",
    "hits",
    "misses",
    "is_hit",
    "is_missed",
    "wounds",
    "is_wounded",
    "kills",
    "is_removed",
    "friend_is_removed",
    "enemy_is_removed",
    "is_healed",
    "passes_expertise",
    "heals",
    "passes_test",
    "fails_test",
    "rerolls",
    "dodges",
    "takes_objective",
    "catches_friend",
    "rolls_vats",
    "acts",
    "attacks",
    "would_gain_condition",
    "would_take_damage",
    "would_be_removed",
    "friend_would_gain_condition",
    "friend_would_take_damage",
    "friend_would_be_removed",
]
WITHOUT_OTHER_MODEL = (
    "battle_starts",
    "round_starts",
    "round_ends",
    "activates",
    "is_about_to_act",
    "activation_ends",
    "moves",
    "prepares",
    "passes_expertise",
    "passes_test",
    "fails_test",
    "takes_objective",
    "rolls_vats",
    "acts",
)
"""The triggers that have no other model."""

OF_ATTACKS = (
    "hits",
    "misses",
    "is_hit",
    "is_missed",
    "wounds",
    "is_wounded",
    "kills",
    "rerolls",
    "dodges",
    "catches_friend",
    "attacks",
    "would_take_damage",
    "friend_would_take_damage",
)
"""The triggers that know the attack that set them off."""

OF_TESTS = ("passes_expertise", "passes_test", "fails_test", "rerolls")
"""The triggers that know the roll, other than an attack, that set them off."""

FOR_A_FRIEND: dict[Trigger, Trigger] = {
    "would_gain_condition": "friend_would_gain_condition",
    "would_take_damage": "friend_would_take_damage",
    "would_be_removed": "friend_would_be_removed",
}
"""For each harm that a model can see coming, the trigger by which its friends see it."""

BEFORE_HARM = (*FOR_A_FRIEND, *FOR_A_FRIEND.values())
"""The triggers whose abilities can `prevent` or `redirect` what is about to happen."""
