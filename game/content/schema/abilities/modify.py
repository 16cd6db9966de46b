"""What a passive ability, an aura or a boost can change."""

from __future__ import annotations

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field

from game.content.schema.abilities.rolls import Burst, RollChange
from game.content.schema.fields import (
    Amount,
    AttributeWord,
    Bonus,
    ConditionId,
    DieWord,
    Inches,
    Link,
    Many,
    Schema,
    Word,
)
from game.content.schema.words import DamageType, Icon, Skill, Talent, UseIcon

Barred = Literal[
    "move",
    "charge",
    "climb",
    "shoot",
    "fight",
    "expertise",
    "prepare",
    "react",
    "quick",
    "free_attack",
    "hold",
]
Ignored = Literal[
    "difficult_ground",
    "falling",
    "climbing",
    "free_attacks",
    "reactions",
    "pushes",
    "enemies",
    "smaller_enemies",
    "charge_sight",
]
Hostility = Literal["attack", "charge", "react"]


class EnemyTest(Schema):
    """An attribute test that an enemy must pass to do these things to the model."""

    test: AttributeWord
    to: Annotated[Many[Word[Hostility]], Field(min_length=1)] = ("attack",)
    modifier: Bonus = 0


class Modify(Schema):
    """What a passive ability or a boost changes. Numbers add up; sticks go by colours."""

    special: dict[AttributeWord, Bonus] = Field(default_factory=dict)
    health: Bonus = 0
    luck: Bonus = 0
    """Extra tokens in the unit's pool at the start of the battle."""
    skills: dict[Word[Skill], Link] = Field(default_factory=dict)
    has: Many[Word[Talent]] = ()
    ap_icons: Many[Word[UseIcon]] = ()
    actions: Bonus = 0
    reactions: Amount = 0
    """More reaction markers that it can hold at once."""
    move: Bonus = 0
    charge: Bonus = 0
    awareness: Bonus = 0
    presence: Bonus = 0
    throw: Bonus = 0
    skill: Bonus = 0
    skill_value: Amount = 0
    """Stands in for the attribute in its skill rolls. Of several, the highest counts."""
    tests: Bonus = 0
    """On attribute tests."""
    dice: Many[DieWord] = ()
    icons: Many[Word[Icon]] = ()
    roll: Annotated[Many[RollChange], Field(max_length=6)] = ()
    """Changes to the effect dice of its attacks."""
    burst: Burst | None = None
    """Its attacks are bursts, unless they are blasts or the weapon's own burst is longer."""
    damage: Bonus = 0
    damage_type: Many[Word[DamageType]] = ()
    """Of its attacks, in place of the weapon's."""
    range: Bonus = 0
    """On a gun's last stick."""
    reach: Annotated[Inches, Field(le=12)] = 0
    """How far away it can fight with a melee weapon. Of several, the longest counts."""
    ignore_cover: Amount = 0
    armour: dict[Word[DamageType], Bonus] = Field(default_factory=dict)
    cover: Amount = 0
    enemy_skill: Bonus = 0
    """On attacks against this model."""
    enemy_roll: Annotated[Many[RollChange], Field(max_length=6)] = ()
    """Changes to the effect dice of attacks against this model."""
    enemy_test: EnemyTest | None = None
    """An enemy that fails it loses the action. Of several, the hardest counts."""
    damage_taken: Bonus = 0
    """After armour, on damage that armour applies to."""
    cannot: Many[Word[Barred]] = ()
    ignores: Many[Word[Ignored]] = ()
    immune: Many[ConditionId] = ()
    """Conditions that it never takes."""
    add: AttributeWord | None = None
    """An attribute added to its skill rolls and tests."""
    reroll: Word[Literal["failure", "with_luck", "wrecking"]] | None = None
    """Once a roll: a failure, a failure with LUC added, or an X at the price of the weapon."""
    dodge: Bonus = 0
    """On how far its Dodge shifts a roll."""
    needs_test: Many[Word[Literal["charge", "second_move"]]] = ()
    """It must pass an Endurance test first, or lose the action."""
    rad_resistance: Bonus = 0
    radiates: Word[str] | None = None
    """A radiation level: the model is a moving zone."""

    @cached_property
    def words(self) -> dict[str, Any]:
        """Only what is changed."""
        return {word: value for word in type(self).model_fields if (value := getattr(self, word))}


ROLL_WORDS = (
    "skill",
    "skill_value",
    "dice",
    "icons",
    "damage",
    "damage_type",
    "range",
    "reach",
    "ignore_cover",
    "roll",
    "burst",
    "effects",
)
"""On a weapon or a mod, these change only that weapon."""

CARD_WORDS = ("health", "luck", "skills", "has", "counters")
"""Words that rewrite the card, so only `health` can come and go with an `if` or an aura."""

LIMITED_WORDS = (
    *("skill", "skill_value", "tests", "add", "reroll", "dice", "icons", "damage", "roll"),
    *("burst", "effects", "enemy_skill", "enemy_roll", "armour", "damage_taken"),
)
"""The words that count on one roll at a time, so that a passive ability can have a `limit`."""
