"""The ability vocabulary. `game.rules` interprets it; rules text is generated from it.

Three models matter to an ability: *self*, who has it; *other*, the second party to what is
happening (the target, the attacker, the friend who fell); and the *subject* of an effect.
"""

from game.content.schema.abilities.ability import Ability, Cost, Limit, parts_of
from game.content.schema.abilities.effects import VERBS, Effect, Effects
from game.content.schema.abilities.modify import CARD_WORDS, ROLL_WORDS, Barred, Ignored, Modify
from game.content.schema.abilities.provisos import (
    AURA,
    Filter,
    Measure,
    Proviso,
    Reach,
    Selector,
    Span,
)
from game.content.schema.abilities.triggers import Trigger
from game.content.schema.abilities.verbs import Duration, EffectOption

__all__ = [
    "AURA",
    "CARD_WORDS",
    "ROLL_WORDS",
    "VERBS",
    "Ability",
    "Barred",
    "Cost",
    "Duration",
    "Effect",
    "EffectOption",
    "Effects",
    "Filter",
    "Ignored",
    "Limit",
    "Measure",
    "Modify",
    "Proviso",
    "Reach",
    "Selector",
    "Span",
    "Trigger",
    "parts_of",
]
