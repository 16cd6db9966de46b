"""The verbs: what a triggered or activated ability can do."""

from __future__ import annotations

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from game.content.schema.abilities.modify import CARD_WORDS, Modify
from game.content.schema.abilities.provisos import Proviso, Reach, Selector
from game.content.schema.abilities.triggers import OF_ATTACKS, OF_TESTS, Trigger
from game.content.schema.fields import (
    Amount,
    AttributeWord,
    Bonus,
    ConditionId,
    Count,
    DieWord,
    EventId,
    GearId,
    Label,
    Many,
    Name,
    RollWord,
    Schema,
    UnitId,
    Word,
)
from game.content.schema.words import (
    STICKS,
    DamageType,
    Fate,
    Icon,
    KarmaKind,
    Stick,
    UseIcon,
)


class Duration(Schema):
    """How long a boost or condition lasts. With none of these, it lasts the battle."""

    actions: Count | None = None
    """Until so many more of its actions are over, quick actions and reactions included."""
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
    gain_counters: Annotated[dict[Label, Bonus], Field(min_length=1)] | None = None
    prevent: Count | Literal[True] | None = None
    """Stops what is about to happen, or so much of the damage."""
    redirect: Literal[True] | None = None
    """What is about to happen befalls the subject instead."""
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
    oppose: RollWord | None = None
    """The holder rolls this, and the subject rolls `against`. `success` is the holder's win."""
    flip: Literal[True] | None = None
    roll: DieWord | None = None
    choose: Annotated[Many[EffectOption], Field(min_length=1, max_length=12)] | None = None
    """The holder's player picks one."""
    draw: Annotated[Many[EffectOption], Field(min_length=1, max_length=100)] | None = None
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
    fades: Annotated[Many[Modify], Field(max_length=6)] = ()
    """A boost's later stages, each of which lasts as long as the first."""
    up_to: Count | None = None
    """The most that `gain_counters` can bring a model to."""
    only: Proviso | None = None
    """When a boost applies."""
    until: Many[Word[Trigger]] = ()
    """A boost runs out when one of these happens. A roll must be one that `only` allows."""
    at: Word[Literal["beside", "site", "home"]] = "beside"
    """Where a spawn or drop lands. At a site, a spawn belongs to no side."""
    against: RollWord | None = None
    hard: bool = False
    modifier: Bonus = 0
    each: Word[Icon] | None = None
    """`success` happens once for each of this icon that `roll` shows."""
    success: Many[Effect] = ()
    failure: Many[Effect] = ()

    @field_validator(
        "remove",
        "flip",
        "refresh",
        "suppress",
        "revive",
        "pass_rads",
        "prevent",
        "redirect",
        mode="before",
    )
    @classmethod
    def _typed_true(cls, value: Any) -> Any:
        return True if str(value).lower() in ("true", "yes") else value

    @cached_property
    def verb(self) -> str:
        return next(verb for verb in VERBS if getattr(self, verb) is not None)

    @cached_property
    def harms(self) -> bool:
        """Whether it, or what its roll may lead to, strikes at the body of its own subject."""
        outcomes = self.success + self.failure
        return self.verb in _BODILY or any(each.harms and not each.to for each in outcomes)

    @cached_property
    def bursts(self) -> bool:
        """Whether it spreads from one model as a blast does, so that walls and height stop it."""
        to = self.to
        if to is None or to.who not in ("enemies", "everyone") or to.nearest or to.in_sight:
            return False
        return to.within in STICKS and self.harms

    def next_stage(self) -> Self:
        """The boost that this one fades to."""
        kept = {word: getattr(self, word) for word in ("lasts", "then", "only", "until")}
        return type(self)(boost=self.fades[0], fades=self.fades[1:], **kept)

    def only_until(self, trigger: Trigger) -> Proviso | None:
        """What must hold for one of `until` to end the boost: `only`, if it can be about that."""
        if self.only is None:
            return None
        of_attack = trigger in OF_ATTACKS and self.only.allows_attacks
        return self.only if of_attack or (trigger in OF_TESTS and self.only.allows_tests) else None

    @model_validator(mode="after")
    def _one_verb(self) -> Self:
        written = self.model_fields_set
        verbs = [verb for verb in VERBS if verb in written and getattr(self, verb) is not None]
        if len(verbs) != 1:
            found = f"has {' and '.join(verbs)}" if verbs else "has no verb"
            raise ValueError(f"an effect {found}; give each effect one of {', '.join(VERBS)}")
        for word, partners in _GOES_WITH.items():
            given = word in written and getattr(self, word) != Effect.model_fields[word].default
            if given and self.verb not in partners:
                raise ValueError(f"'{word}' goes with {' or '.join(partners)}, not {self.verb}")
        if self.only and self.boost and any(word in self.boost.words for word in CARD_WORDS):
            raise ValueError(f"'only' cannot go with a boost to {', '.join(CARD_WORDS)}")
        if self.fades and not (self.lasts and any(dict(self.lasts).values())):
            raise ValueError("'fades' needs 'lasts', which says how long each stage is")
        if self.oppose and not self.against:
            raise ValueError("'oppose' needs what the subject rolls, such as 'against: int'")
        if self.roll and not self.each:
            raise ValueError("'roll' needs the icon to count, such as 'each: bottle'")
        return self


class EffectOption(Schema):
    name: Name
    do: Many[Effect]


_BODILY = ("damage", "inflict", "push", "remove", "expose", "irradiate")
_GOES_WITH = {
    "type": ("damage",),
    "ignores_armour": ("damage",),
    "lasts": ("boost", "inflict"),
    "then": ("boost",),
    "only": ("boost",),
    "fades": ("boost",),
    "up_to": ("gain_counters",),
    "until": ("boost",),
    "at": ("spawn", "drop"),
    "hard": ("test",),
    "against": ("oppose",),
    "modifier": ("test", "oppose"),
    "each": ("roll",),
    "success": ("test", "oppose", "flip", "roll"),
    "failure": ("test", "oppose", "flip", "roll"),
}
VERBS = tuple(word for word in Effect.model_fields if word not in ("to", "only_if", *_GOES_WITH))
