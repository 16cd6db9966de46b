"""One class for each verb, with the words that go with it."""

from __future__ import annotations

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from game.content.schema.abilities.effects import Effect, Effects
from game.content.schema.abilities.modify import CARD_WORDS, Modify
from game.content.schema.abilities.provisos import Proviso, Reach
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
from game.content.schema.words import DamageType, Fate, Icon, KarmaKind, Stick, UseIcon


def _typed_true(value: Any) -> Any:
    return True if str(value).lower() in ("true", "yes") else value


Yes = Annotated[Literal[True], BeforeValidator(_typed_true)]


class Duration(Schema):
    """How long a boost or condition lasts. With none of these, it lasts the battle."""

    actions: Count | None = None
    """Until so many more of its actions are over, quick actions and reactions included."""
    activations: Count | None = None
    rounds: Count | None = None
    """The round in progress is the first."""


class Damage(Effect):
    verb = "damage"
    is_bodily = True
    damage: Amount
    type: Word[DamageType] = "physical"
    ignores_armour: bool = False


class Heal(Effect):
    verb = "heal"
    heal: Amount


class HealRadiation(Effect):
    verb = "heal_radiation"
    heal_radiation: Amount


class Repair(Effect):
    """Restores power armour's durability."""

    verb = "repair"
    repair: Amount


class Inflict(Effect):
    verb = "inflict"
    is_bodily = True
    inflict: ConditionId
    lasts: Duration | None = None


class Cure(Effect):
    verb = "cure"
    cure: Many[ConditionId]


class Boost(Effect):
    """Changes the subject's numbers for a time."""

    verb = "boost"
    boost: Modify
    lasts: Duration | None = None
    then: Effects = ()
    """What happens when it runs out."""
    fades: Annotated[Many[Modify], Field(max_length=6)] = ()
    """Its later stages, each of which lasts as long as the first."""
    only: Proviso | None = None
    """When it applies."""
    until: Many[Word[Trigger]] = ()
    """It runs out when one of these happens. A roll must be one that `only` allows."""

    def next_stage(self) -> Boost:
        """The boost that this one fades to."""
        kept = {word: getattr(self, word) for word in ("lasts", "then", "only", "until")}
        return Boost(boost=self.fades[0], fades=self.fades[1:], **kept)

    def only_until(self, trigger: Trigger) -> Proviso | None:
        """What must hold for one of `until` to end the boost: `only`, if it can be about that."""
        if self.only is None:
            return None
        of_attack = trigger in OF_ATTACKS and self.only.allows_attacks
        return self.only if of_attack or (trigger in OF_TESTS and self.only.allows_tests) else None

    @model_validator(mode="after")
    def _words_fit(self) -> Self:
        if self.only and any(word in self.boost.words for word in CARD_WORDS):
            raise ValueError(f"'only' cannot go with a boost to {', '.join(CARD_WORDS)}")
        if self.fades and not (self.lasts and any(dict(self.lasts).values())):
            raise ValueError("'fades' needs 'lasts', which says how long each stage is")
        return self


class GainAp(Effect):
    verb = "gain_ap"
    gain_ap: Bonus


class GainActions(Effect):
    verb = "gain_actions"
    gain_actions: Bonus


class GainLuck(Effect):
    verb = "gain_luck"
    gain_luck: Bonus


class GainCp(Effect):
    verb = "gain_cp"
    gain_cp: Bonus


class GainCounters(Effect):
    verb = "gain_counters"
    gain_counters: Annotated[dict[Label, Bonus], Field(min_length=1)]
    up_to: Count | None = None
    """The most that it can bring a model to."""


class Prevent(Effect):
    """Stops what is about to happen, or so much of the damage."""

    verb = "prevent"
    answers_harm = True
    prevent: Annotated[Count | Literal[True], BeforeValidator(_typed_true)]

    @property
    def amount(self) -> int | None:
        """The damage that it stops, or None if it stops everything."""
        return None if self.prevent is True else self.prevent


class Redirect(Effect):
    """What is about to happen befalls the subject instead."""

    verb = "redirect"
    answers_harm = True
    redirect: Yes


class Prepare(Effect):
    """Gives a reaction marker, or with `false` takes it away."""

    verb = "prepare"
    prepare: bool


class Act(Effect):
    """The subject may take one quick action of these kinds now."""

    verb = "act"
    act: Many[Word[UseIcon]]


class Push(Effect):
    verb = "push"
    is_bodily = True
    push: Word[Stick]


class Give(Effect):
    """The subject gains a gear card."""

    verb = "give"
    give: GearId


class Arrival(Effect):
    """A verb that brings something onto the table."""

    at: Word[Literal["beside", "site", "home"]] = "beside"
    """Where it lands. A unit that lands at a site belongs to no side."""


class Spawn(Arrival):
    """Brings on a unit: beside the subject and on its side, or for an event at a site."""

    verb = "spawn"
    spawn: UnitId


class Drop(Arrival):
    """Places a crate holding this gear card: beside the subject, or for an event at a site."""

    verb = "drop"
    drop: GearId


class LayMine(Effect):
    """Lays a mine where the subject stands. Its effects fall on the enemy that sets it off."""

    verb = "mine"
    mine: Annotated[Effects, Field(min_length=1)]
    within: Word[Stick] = "orange"
    """How near an enemy must come."""


class Reveal(Effect):
    """Turns over face-down markers this near, and disarms their traps."""

    verb = "reveal"
    reveal: Word[Reach]


class Score(Effect):
    verb = "score"
    score: Bonus


class Remove(Effect):
    verb = "remove"
    is_bodily = True
    remove: Yes


class Gamble(Effect):
    """A verb whose dice decide between two lists of effects."""

    success: Effects = ()
    failure: Effects = ()

    @property
    def branches(self) -> tuple[Effect, ...]:
        return self.success + self.failure

    @cached_property
    def harms(self) -> bool:
        return any(each.harms and not each.to for each in self.branches)


class AttributeTest(Gamble):
    verb = "test"
    test: AttributeWord
    hard: bool = False
    modifier: Bonus = 0


class Oppose(Gamble):
    """The holder rolls this, and the subject rolls `against`. `success` is the holder's win."""

    verb = "oppose"
    oppose: RollWord
    against: RollWord
    modifier: Bonus = 0

    @model_validator(mode="before")
    @classmethod
    def _has_both_rolls(cls, value: Any) -> Any:
        return _needing(value, "against", "'oppose' needs what the subject rolls", "int")


class Flip(Gamble):
    verb = "flip"
    flip: Yes


class RollDie(Gamble):
    verb = "roll"
    roll: DieWord
    each: Word[Icon]
    """`success` happens once for each of this icon that the die shows."""

    @model_validator(mode="before")
    @classmethod
    def _has_an_icon(cls, value: Any) -> Any:
        return _needing(value, "each", "'roll' needs the icon to count", "bottle")


def _needing(written: Any, word: str, why: str, example: str) -> Any:
    if isinstance(written, dict) and not written.get(word):
        raise ValueError(f"{why}, such as '{word}: {example}'")
    return written


class EffectOption(Schema):
    name: Name
    do: Effects


class Menu(Effect):
    """A verb under which one of several named options happens."""

    @property
    def options(self) -> tuple[EffectOption, ...]:
        return tuple(self.value)

    @property
    def branches(self) -> tuple[Effect, ...]:
        return tuple(effect for option in self.options for effect in option.do)


class Choose(Menu):
    """The holder's player picks one."""

    verb = "choose"
    choose: Annotated[Many[EffectOption], Field(min_length=1, max_length=12)]


class Draw(Menu):
    """One is picked at random."""

    verb = "draw"
    draw: Annotated[Many[EffectOption], Field(min_length=1, max_length=100)]


class PlayEvent(Effect):
    verb = "event"
    event: EventId


class Refresh(Effect):
    """Gives back one use of a spent ability."""

    verb = "refresh"
    refresh: Yes


class Suppress(Effect):
    """Switches off one of the subject's abilities for the battle."""

    verb = "suppress"
    suppress: Yes


class Revive(Effect):
    """A casualty of the subject's side returns with 1 Health and one action."""

    verb = "revive"
    revive: Yes


class EarnKarma(Effect):
    verb = "karma"
    needs = "karma"
    karma: Word[KarmaKind]


class Expose(Effect):
    """One exposure at this radiation level."""

    verb = "expose"
    is_bodily = True
    needs = "radiation"
    expose: Word[str]


class Irradiate(Effect):
    """Radiation past any resistance, in the points that `heal_radiation` cures."""

    verb = "irradiate"
    is_bodily = True
    irradiate: Amount


class PassRads(Effect):
    """The holder's whole dose goes to the subject."""

    verb = "pass_rads"
    needs = "radiation"
    pass_rads: Yes


class Wound(Effect):
    """Wounds that a campaign carries past the battle."""

    verb = "wound"
    needs = "wounds"
    wound: Amount


class DecideFate(Effect):
    """What becomes of the subject after the battle, for a campaign."""

    verb = "fate"
    needs = "wounds"
    fate: Word[Fate]
