"""What is going on when an ability is consulted, and an attack once it is aimed."""

from typing import Literal

from msgspec import Struct, field

from game.content.schema.words import Attribute, DamageType, Range, Skill
from game.geometry.shapes import Base
from game.rules.core.attack_math import AttackStats
from game.rules.core.dice import SkillTerm

Pace = Literal["action", "quick", "reaction", "order", "free_attack", "free"]
"""How an action is paid for: an action, an AP, a marker, an ability's `act`, or nothing."""

QUICK_PACES: tuple[Pace, ...] = ("quick", "reaction", "order")
"""The paces that are quick actions."""

AttackKind = Literal["shoot", "fight"]


class Situation(Struct, frozen=True, omit_defaults=True):
    """The facts that an `if` can ask about, from one model's side."""

    other: int | None = None
    pace: Pace = "action"
    skill: Skill | None = None
    attribute: Attribute | None = None
    attack_kind: AttackKind | None = field(default=None, name="manner")
    range: Range | None = None
    slot: int | None = None
    """Which of the model's own weapons is in use."""
    damage_type: DamageType | None = None
    weapon_tags: tuple[str, ...] = ()
    charging: bool = False
    critical: bool = False
    cover: bool = False


NO_SITUATION = Situation()


class Attack(Struct, frozen=True):
    """An attack with all its modifiers worked out, ready to roll or to price."""

    attacker: int
    slot: int
    target: int | None
    """None for a blast aimed at the ground."""
    at: Base
    situation: Situation
    terms: tuple[SkillTerm, ...]
    cover: int
    stats: AttackStats = field(name="strike")
