"""The ability vocabulary. `game.rules` interprets it; rules text is generated from it.

Three models matter to an ability: *self*, who has it; *other*, the second party to what is
happening (the target, the attacker, the friend who fell); and the *subject* of an effect.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from game.content.fields import (
    Amount,
    AttributeWord,
    Bonus,
    ConditionId,
    Count,
    EventId,
    GearId,
    Id,
    Many,
    Name,
    Schema,
    UnitId,
    Word,
)
from game.content.words import (
    Body,
    DamageType,
    EffectDie,
    Fate,
    Icon,
    KarmaKind,
    Range,
    Rank,
    Skill,
    Stick,
    Talent,
    UseIcon,
    ZoneType,
)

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
_ALONE = (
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
Reach = Literal[Stick, "touching", "awareness", "presence"]
Barred = Literal[
    "move", "charge", "shoot", "fight", "expertise", "prepare", "react", "free_attack", "hold"
]
Ignored = Literal["difficult_ground", "falling", "climbing", "free_attacks", "reactions", "pushes"]


class Filter(Schema):
    """Facts about one model. All that are given must hold; a list means any of them."""

    body: Many[Word[Body]] = ()
    faction: Many[Id] = ()
    rank: Many[Word[Rank]] = ()
    tags: Many[Id] = ()
    """On its unit card or its gear."""
    condition: Many[ConditionId] = ()
    wounded: bool | None = None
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
    zone: Many[Word[ZoneType]] = ()
    near: Selector | None = None
    """This selector, measured from the model, finds someone."""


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
    weapon_tags: Many[Id] = ()
    attribute: Many[AttributeWord] = ()
    """The attribute being tested, or that the skill is linked to."""
    quick: bool | None = None
    reaction: bool | None = None
    charging: bool | None = None
    critical: bool | None = None
    cover: bool | None = None
    """The attack's target has cover."""
    from_round: Count | None = None
    behind: bool | None = None
    """Self's side has fewer points than the other."""
    casualties: bool | None = None
    """Self's side has a casualty that `revive` could bring back."""
    self: Filter | None = None
    other: Filter | None = None
    other_within: Word[Reach] | None = None
    any_of: Many[Proviso] = ()
    unless: Proviso | None = None


class Modify(Schema):
    """What a passive ability or a boost changes. Numbers add up; sticks go by colours."""

    special: dict[AttributeWord, Bonus] = Field(default_factory=dict)
    health: Bonus = 0
    luck: Bonus = 0
    """Extra tokens in the unit's pool at the start of the battle."""
    skills: dict[Word[Skill], AttributeWord] = Field(default_factory=dict)
    has: Many[Word[Talent]] = ()
    ap_icons: Many[Word[UseIcon]] = ()
    actions: Bonus = 0
    move: Bonus = 0
    charge: Bonus = 0
    awareness: Bonus = 0
    presence: Bonus = 0
    throw: Bonus = 0
    skill: Bonus = 0
    tests: Bonus = 0
    """On attribute tests."""
    dice: Many[Word[EffectDie]] = ()
    icons: Many[Word[Icon]] = ()
    damage: Bonus = 0
    range: Bonus = 0
    """On a gun's last stick."""
    ignore_cover: Amount = 0
    armour: dict[Word[DamageType], Bonus] = Field(default_factory=dict)
    cover: Amount = 0
    enemy_skill: Bonus = 0
    """On attacks against this model."""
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


PRINTED = ("health", "luck", "skills", "has")
"""Words that rewrite the card, so they cannot come and go with an `if` or an aura."""


class Duration(Schema):
    """How long a boost or condition lasts. With neither, it lasts the battle."""

    activations: Count | None = None
    rounds: Count | None = None
    """The round in progress is the first."""


class Effect(Schema):
    """One thing that happens: exactly one verb, and the words that go with it."""

    to: Selector | None = None
    """The subject. By default a weapon's victim, an ability's target, or else self."""
    only_if: Proviso | None = Field(None, alias="if")

    damage: Amount | None = None
    heal: Amount | None = None
    heal_radiation: Amount | None = None
    repair: Amount | None = None
    """Restores power armour's durability."""
    inflict: ConditionId | None = None
    cure: Many[ConditionId] | None = None
    boost: Modify | None = None
    gain_ap: Bonus | None = None
    gain_actions: Bonus | None = None
    gain_luck: Bonus | None = None
    gain_cp: Bonus | None = None
    prepare: bool | None = None
    """Gives a reaction marker, or with `false` takes it away."""
    act: Many[Word[UseIcon]] | None = None
    """The subject may take one quick action of these kinds now."""
    push: Word[Stick] | None = None
    give: GearId | None = None
    """A gear card."""
    spawn: UnitId | None = None
    """A unit: beside the subject and on its side, or for an event a creature at a site."""
    drop: GearId | None = None
    """A crate holding this gear card: beside the subject, or for an event at a site."""
    reveal: Word[Reach] | None = None
    """Turns over face-down markers this near, and disarms their traps."""
    score: Bonus | None = None
    remove: Literal[True] | None = None
    test: AttributeWord | None = None
    flip: Literal[True] | None = None
    roll: Word[EffectDie] | None = None
    choose: Annotated[Many[Option], Field(min_length=1, max_length=12)] | None = None
    """The holder's player picks one."""
    draw: Annotated[Many[Option], Field(min_length=1, max_length=100)] | None = None
    """One at random."""
    event: EventId | None = None
    refresh: Literal[True] | None = None
    """Gives back one use of a spent ability."""
    suppress: Literal[True] | None = None
    """Switches off one of the subject's abilities for the battle."""
    revive: Literal[True] | None = None
    """A casualty of the subject's side returns with 1 Health and one action."""
    karma: Word[KarmaKind] | None = None
    expose: Word[str] | None = None
    """One exposure at this radiation level."""
    irradiate: Amount | None = None
    """Radiation past any resistance, in the points that `heal_radiation` cures."""
    pass_rads: Literal[True] | None = None
    """The holder's whole dose goes to the subject."""
    wound: Amount | None = None
    """Wounds that a campaign carries past the battle."""
    fate: Word[Fate] | None = None
    """What becomes of the subject after the battle, for a campaign."""

    type: Word[DamageType] = "physical"
    ignores_armour: bool = False
    lasts: Duration | None = None
    then: Many[Effect] = ()
    """When a boost runs out."""
    only: Proviso | None = None
    """When a boost applies."""
    until: Many[Word[Trigger]] = ()
    """A boost runs out when one of these happens, if `only` holds."""
    at: Word[Literal["beside", "site", "home"]] = "beside"
    """Where a spawn or drop lands. At a site, a spawn belongs to no side."""
    hard: bool = False
    modifier: Bonus = 0
    each: Word[Icon] | None = None
    """`success` happens once for each of this icon that `roll` shows."""
    success: Many[Effect] = ()
    failure: Many[Effect] = ()

    @field_validator("remove", "flip", "refresh", "suppress", "revive", "pass_rads", mode="before")
    @classmethod
    def _typed_true(cls, value: Any) -> Any:
        return True if str(value).lower() in ("true", "yes") else value

    @cached_property
    def verb(self) -> str:
        return next(verb for verb in VERBS if getattr(self, verb) is not None)

    @model_validator(mode="after")
    def _one_verb(self) -> Self:
        verbs = [verb for verb in VERBS if getattr(self, verb) is not None]
        if len(verbs) != 1:
            found = f"has {' and '.join(verbs)}" if verbs else "has no verb"
            raise ValueError(f"an effect {found}; give each effect one of {', '.join(VERBS)}")
        for word, partners in _GOES_WITH.items():
            given = getattr(self, word) != Effect.model_fields[word].default
            if given and self.verb not in partners:
                raise ValueError(f"'{word}' goes with {' or '.join(partners)}, not {self.verb}")
        if self.only and self.boost and any(word in self.boost.words for word in PRINTED):
            raise ValueError(f"'only' cannot go with a boost to {', '.join(PRINTED)}")
        if self.roll and not self.each:
            raise ValueError("'roll' needs the icon to count, such as 'each: bottle'")
        return self


class Option(Schema):
    name: Name
    do: Many[Effect]


_GOES_WITH = {
    "type": ("damage",),
    "ignores_armour": ("damage",),
    "lasts": ("boost", "inflict"),
    "then": ("boost",),
    "only": ("boost",),
    "until": ("boost",),
    "at": ("spawn", "drop"),
    "hard": ("test",),
    "modifier": ("test",),
    "each": ("roll",),
    "success": ("test", "flip", "roll"),
    "failure": ("test", "flip", "roll"),
}
VERBS = tuple(word for word in Effect.model_fields if word not in ("to", "only_if", *_GOES_WITH))


def parts_of(*wholes: Any) -> Iterator[Schema]:
    """These abilities or effects, and all the effects, provisos and selectors inside them."""
    for whole in wholes:
        if isinstance(whole, tuple):
            yield from parts_of(*whole)
        elif isinstance(whole, Ability | Effect | Option | Proviso | Selector):
            yield whole
            # A boost's `only` is asked later, about whatever is happening then.
            yield from parts_of(*(value for word, value in whole if word != "only"))


def _needs_other(part: Schema) -> bool:
    if isinstance(part, Selector):
        return "other" in (part.who, part.of)
    return isinstance(part, Proviso) and bool(part.other or part.other_within)


class Cost(Schema):
    ap: Amount = 0
    luck: Amount = 0
    health: Amount = 0
    good: Amount = 0
    bad: Amount = 0
    karma: Amount = 0
    """Of either kind."""
    overseer: Amount = 0
    """Tokens that the Overseer puts into the bowl."""

    @property
    def is_karma(self) -> bool:
        return bool(self.good or self.bad or self.karma or self.overseer)


class Limit(Schema):
    times: Count = 1
    per: Word[Literal["activation", "round", "battle"]]


class Ability(Schema):
    """Passive (`modify`), triggered (`when` and `do`) or activated (`use` and `do`)."""

    name: Name | None = None
    """Defaults to its card's name. Passives of the same name from two cards do not stack."""
    only_if: Proviso | None = Field(None, alias="if")

    modify: Modify | None = None
    aura: Selector | None = None
    """Whom `modify` reaches instead of self. `true` is friends in sight within presence."""

    when: Word[Trigger] | None = None
    use: Word[Literal["action", "free"]] | None = None
    target: Selector | None = None
    """The player picks one of these, who becomes other."""
    cost: Cost | None = None
    limit: Limit | None = None
    """Defaults to none, but to once an activation for `use: free`."""
    do: Annotated[Many[Effect], Field(max_length=20)] = ()

    @field_validator("aura", mode="before")
    @classmethod
    def _plain_aura(cls, value: Any) -> Any:
        plain = {"true": AURA, "yes": AURA, "false": None, "no": None}
        return plain.get(str(value).lower(), value) if isinstance(value, str | bool) else value

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(kind is not None for kind in (self.modify, self.when, self.use)) != 1:
            raise ValueError("an ability needs exactly one of 'modify', 'when' and 'use'")
        if self.modify is None and not self.do:
            raise ValueError("this ability does nothing; list its effects under 'do'")
        if self.modify is None and self.aura:
            raise ValueError("'aura' goes with 'modify'; give an effect 'to' instead")
        if self.modify and (self.do or self.limit):
            raise ValueError("'do' and 'limit' go with 'when' or 'use', not with 'modify'")
        if self.use is None and (self.target or self.cost):
            raise ValueError("'target' and 'cost' go with 'use'")
        has_other = self.target or (self.when and self.when not in _ALONE)
        if not self.modify and not has_other and any(map(_needs_other, parts_of(self))):
            fix = "pick models with 'to' instead" if self.when else "give it a 'target'"
            raise ValueError(f"this ability speaks of 'other', but there is no such model; {fix}")
        if self.modify and (self.only_if or self.aura):
            for word in (*PRINTED, "presence"):
                if word in self.modify.words:
                    raise ValueError(f"'{word}' cannot have 'if' or 'aura'; give it as a boost")
        return self
