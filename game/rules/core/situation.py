"""What is going on when an ability is consulted, and an attack once it is aimed."""

from typing import Literal

from msgspec import Struct, field

from game.content.schema.abilities.icon_effects import IconEffect
from game.content.schema.words import Attribute, DamageType, Range, Skill
from game.geometry.shapes import Base
from game.rules.core.attack_math import NO_EXTRAS, AttackExtras, AttackStats
from game.rules.core.dice import SkillTerm
from game.rules.core.roll_changes import Change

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
    other_types: tuple[DamageType, ...] = ()
    """The weapon's damage types after the first."""
    rolled: tuple[str, ...] = ()
    """The icons that a V.A.T.S. die shows, or `blank`."""
    gaining: str | None = None
    """The condition that a model is about to gain."""

    @property
    def damage_types(self) -> tuple[DamageType, ...]:
        return (self.damage_type, *self.other_types) if self.damage_type else ()


NO_SITUATION = Situation()


class Attack(Struct, frozen=True, omit_defaults=True):
    """An attack with all its modifiers worked out, ready to roll or to price."""

    attacker: int
    slot: int
    target: int | None
    """The target's id, or None for a blast aimed at the ground with no enemy under it."""
    at: Base
    situation: Situation
    terms: tuple[SkillTerm, ...]
    cover: int
    stats: AttackStats = field(name="strike")
    extras: AttackExtras = NO_EXTRAS
    swaps: tuple[Change, ...] = ()
    """What has already been done to its dice."""
    added_effects: tuple[IconEffect, ...] = ()
    """What its icons can buy before the weapon's own effects."""
    origin: Base | None = None
    covers: int = 0
    """With `origin`, the line that a burst's later shots keep while neither model moves."""
    shot: int = 0
    """How many shots of its burst came before it."""
    run: int = 0
    """How many hits in a row came just before it."""
