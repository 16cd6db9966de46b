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
)
"""The triggers that know the attack that set them off."""

OF_TESTS = ("passes_expertise", "passes_test", "fails_test", "rerolls")
"""The triggers that know the roll, other than an attack, that set them off."""
