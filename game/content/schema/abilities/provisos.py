"""The words that pick models and ask about them: filters, selectors and `if`."""

from __future__ import annotations

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from game.content.schema.fields import (
    AttributeWord,
    ConditionId,
    Count,
    GearId,
    Label,
    Many,
    Schema,
    UnitId,
    WeaponId,
    Word,
    without_millimetres,
)
from game.content.schema.words import (
    Attribute,
    Body,
    DamageType,
    GearKind,
    Range,
    Rank,
    Skill,
    SpecialIcon,
    Stick,
    Talent,
    ZoneType,
)

Reach = Literal[Stick, "touching", "awareness", "presence"]
ActionKind = Literal["move", "charge", "shoot", "fight", "expertise", "prepare", "ability"]
ATTACK_SKILLS = ("melee", "pistol", "rifle", "heavy", "throw")


Measure = Literal["health", "base", "level", "height", Attribute]
"""A number of a model's that can be compared with another model's."""
_Bound = Annotated[float, BeforeValidator(without_millimetres), Field(ge=0, le=100_000)]


class Span(Schema):
    """The numbers from one to another, both included. A bare number stands for just that one."""

    at_least: _Bound | None = None
    at_most: _Bound | None = None

    def __contains__(self, number: float) -> bool:
        return (self.at_least or 0) <= number and (self.at_most is None or number <= self.at_most)

    @model_validator(mode="before")
    @classmethod
    def _bare_number(cls, value: Any) -> Any:
        if not isinstance(value, str | int | float):
            return value
        if not str(without_millimetres(value)).replace(".", "", 1).isdecimal():
            raise ValueError("write a number, or a span such as {at_least: 2} or {at_most: 2}")
        return {"at_least": value, "at_most": value}

    @model_validator(mode="after")
    def _holds_a_number(self) -> Span:
        if self.at_least is None and self.at_most is None:
            raise ValueError("a span needs 'at_least', 'at_most' or both")
        if self.at_most is not None and self.at_most not in self:
            raise ValueError("'at_least' is more than 'at_most'; swap them")
        return self


class Filter(Schema):
    """Facts about one model. All that are given must hold; a list means any of them."""

    body: Many[Word[Body]] = ()
    faction: Many[Label] = ()
    rank: Many[Word[Rank]] = ()
    tags: Many[Label] = ()
    """On its unit card or its gear."""
    unit: Many[UnitId] = ()
    unique: bool | None = None
    heroic: bool | None = None
    base: Span | None = None
    """Its width in millimetres."""
    level: Span | None = None
    special: dict[AttributeWord, Span] = Field(default_factory=dict)
    """Without what has an `if` or comes from an aura, as with `armour`."""
    armour: dict[Word[DamageType], Span] = Field(default_factory=dict)
    skills: Many[Word[Skill]] = ()
    has: Many[Word[Talent]] = ()
    gear: Many[GearId] = ()
    gear_kind: Many[Word[GearKind]] = ()
    weapons: Many[WeaponId] = ()
    weapon_tags: Many[Label] = ()
    cost: Span | None = None
    """In caps, with all its cards."""
    radiation: Span | None = None
    """Its radiation damage."""
    health: Span | None = None
    """The Health that it has left."""
    activated: bool | None = None
    """It has had its activation this round, or is having it."""
    condition: Many[ConditionId] = ()
    wounded: bool | None = None
    """It has damage, or a condition that the ability which asks would end."""
    half_health: bool | None = None
    """It has half its Health left, or less."""
    engaged: bool | None = None
    moved: bool | None = None
    """It has moved this round."""
    prepared: bool | None = None
    elevated: bool | None = None
    on_objective: bool | None = None
    leader: bool | None = None
    neutral: bool | None = None
    """It belongs to no side."""
    lucky: bool | None = None
    """It has a Luck token to spend."""
    has_wounded: bool | None = None
    """It has wounded an enemy in this battle."""
    has_ability: bool | None = None
    """Its own cards give it an ability."""
    spent: bool | None = None
    """It has used up an ability of its own cards."""
    counters: dict[Label, Span] = Field(default_factory=dict)
    spent_actions: dict[Word[ActionKind], Span] = Field(default_factory=dict)
    """In its activation now, or else its last. Quick actions do not count."""
    last_action: Many[Word[ActionKind]] = ()
    """The last that it finished, quick actions and reactions included."""
    zone: Many[Word[ZoneType]] = ()
    near: Selector | None = None
    """This selector, measured from the model, finds someone."""
    unless: Filter | None = None
    """It does not pass this filter."""


class Selector(Schema):
    """Which models something reaches. A bare word stands for `{who: word}`."""

    who: Word[Literal["self", "other", "friends", "enemies", "everyone"]]
    """`friends` and `everyone` leave self out, unless `and_self` is set."""
    and_self: bool = False
    within: Word[Reach] | None = None
    of: Word[Literal["self", "other"]] = "self"
    """Whom `within`, `in_sight` and `nearest` are measured from."""
    in_sight: bool = False
    where: Filter | None = None
    nearest: Count | None = None
    """Keep only so many, nearest first."""
    at_least: Count = 1
    """With fewer than this, it finds nobody."""

    @model_validator(mode="before")
    @classmethod
    def _bare_word(cls, value: Any) -> Any:
        return {"who": value} if isinstance(value, str) else value


AURA = {"who": "friends", "within": "presence", "in_sight": True}


class Proviso(Schema):
    """What follows `if:`. All that is given must hold; a list means any of them."""

    skill: Many[Word[Skill]] = ()
    attack: Many[Word[Literal["shoot", "fight"]]] = ()
    range: Word[Range] | None = None
    damage_type: Many[Word[DamageType]] = ()
    weapon_tags: Many[Label] = ()
    attribute: Many[AttributeWord] = ()
    """The attribute being tested, or that the skill is linked to."""
    quick: bool | None = None
    reaction: bool | None = None
    charging: bool | None = None
    critical: bool | None = None
    cover: bool | None = None
    """The attack's target has cover."""
    same_target: bool | None = None
    """Other is the target of the last attack that self finished."""
    rolled: Many[Word[Literal[SpecialIcon, "blank"]]] = ()
    """With `when: rolls_vats`: the die shows this."""
    gaining: Many[ConditionId] = ()
    """With `when: would_gain_condition`: the condition is this one."""
    from_round: Count | None = None
    behind: bool | None = None
    """Self's side has fewer points than the other."""
    outnumbered: bool | None = None
    """Self's side has fewer models on the table than the other."""
    casualties: bool | None = None
    """Self's side has a casualty that `revive` could bring back."""
    self: Filter | None = None
    other: Filter | None = None
    other_within: Word[Reach] | None = None
    other_has_more: Word[Measure] | None = None
    """Than self. `health` is what they have left."""
    other_has_less: Word[Measure] | None = None
    any_of: Many[Proviso] = ()
    unless: Proviso | None = None

    @cached_property
    def words(self) -> tuple[str, ...]:
        """The words that it gives."""
        fields = type(self).model_fields
        return tuple(word for word in fields if getattr(self, word) not in (None, ()))

    @cached_property
    def asks_of_other(self) -> bool:
        if self.same_target is not None:
            return True
        return bool(self.other or self.other_within or self.other_has_more or self.other_has_less)

    @property
    def allows_attacks(self) -> bool:
        """False if it asks for a roll that is no attack."""
        unless = self.unless.model_dump(exclude_defaults=True) if self.unless else {}
        bars_attacks = unless.keys() == {"attack"} and {*unless["attack"]} == {"shoot", "fight"}
        return (
            not bars_attacks
            and (not self.skill or any(skill in ATTACK_SKILLS for skill in self.skill))
            and (not self.any_of or any(each.allows_attacks for each in self.any_of))
        )

    @property
    def allows_tests(self) -> bool:
        """False if it asks for an attack."""
        of_attack = self.attack, self.range, self.damage_type, self.weapon_tags, self.critical
        return (
            not (any(of_attack) or self.cover)
            and (not self.skill or any(skill not in ATTACK_SKILLS for skill in self.skill))
            and (not self.any_of or any(each.allows_tests for each in self.any_of))
        )
