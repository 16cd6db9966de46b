"""The schema of `assets/campaign.yaml`: the numbers and decks of life between battles."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from game.content.schema.abilities import Ability, Effects
from game.content.schema.cards import ArmourRating, Unit
from game.content.schema.fields import (
    Amount,
    AttributeWord,
    Bonus,
    Caps,
    Count,
    GearId,
    Id,
    Many,
    Name,
    Schema,
    UnitId,
    WeaponId,
    Word,
)
from game.content.schema.words import ATTRIBUTES, Body, DamageType, KarmaKind, Skill

Supply = Literal[
    "rations", "tainted_rations", "water", "dirty_water", "tainted_water", "light", "heavy"
]
SalvageKind = Literal["scrap", "tech", "junk"]
Way = Literal["choose_both", "roll_one", "roll_both"]
Share = Annotated[float, Field(ge=0, le=1)]
Score = Annotated[int, Field(ge=1, le=12)]
Text = Annotated[str, Field(max_length=4000)]
Supplies = dict[Word[Supply], Annotated[int, Field(ge=0, le=1000)]]
_BODY_ARMOUR: dict[Body, dict[DamageType, ArmourRating]] = {
    body: {"radiation": ArmourRating.model_validate("immune")}
    for body in ("ghoul", "mutant", "robot")
}


class FreeRecruit(Schema):
    """A model that joins for nothing. A bare id stands for `{unit: id}`."""

    unit: UnitId
    name: Annotated[str, Field(min_length=1, max_length=40)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare_id(cls, value: Any) -> Any:
        return {"unit": value} if isinstance(value, str) else value


class Goods(Schema):
    """Things that a warband gains."""

    caps: Caps = 0
    supplies: Supplies = Field(default_factory=dict)
    salvage: Amount = 0
    """How many salvage cards are drawn at random."""
    weapons: Many[WeaponId] = ()
    gear: Many[GearId] = ()
    karma: dict[Word[KarmaKind], Amount] = Field(default_factory=dict)
    joins: Many[FreeRecruit] = ()
    """The models that join for nothing, if there is room."""


class DeckCard(Schema):
    """A mutation or a lingering wound."""

    name: Name
    text: Text = ""
    count: Count = 1
    abilities: Many[Ability] = ()
    worth: Bonus = 0
    """How good the card is to hold, which guides the automatic choices."""


Deck = Annotated[dict[Id, DeckCard], Field(min_length=1, max_length=200)]


class DailyNeeds(Schema):
    """How a model's daily needs differ from the usual."""

    food: Amount = 1
    water: Amount = 1
    drinks_dirty: bool = False
    eats_junk: bool = False
    lives_on_sun: bool = False


class Origin(Schema):
    name: Name
    text: Text = ""
    body: Word[Body] = "human"
    attributes: tuple[AttributeWord, AttributeWord]
    """The attributes that it can set: the first, unless the primary origin has taken that."""
    traits: Annotated[Many[GearId], Field(min_length=1)]
    """The ids of its traits. A recruit starts with the first."""
    needs: DailyNeeds = DailyNeeds()

    @model_validator(mode="after")
    def _two_attributes(self) -> Self:
        if self.attributes[0] == self.attributes[1]:
            raise ValueError("'attributes' names the same one twice; give two, such as [str, end]")
        return self


class AttributeMethod(Schema):
    dice: Annotated[int, Field(ge=3, le=10)]
    """How many dice are rolled for a score. The best three count."""
    free: bool = False
    """The scores may be placed freely."""


class RecruitRules(Schema):
    most: Annotated[int, Field(ge=1, le=12)]
    """The most models in a warband."""
    fee: Caps
    on_offer: Amount
    primary: Score
    secondary: Score
    ways: dict[Word[Way], Annotated[Many[AttributeMethod], Field(min_length=1, max_length=3)]]
    card: Unit
    """What a recruit from origins has, apart from its attributes, body and price."""
    worth: dict[AttributeWord, Amount]
    """Caps for each point of an attribute, which with `discount` give a recruit's price."""
    discount: Caps
    illiterate_draws: Count
    names: Annotated[Many[Name], Field(min_length=1)]


class HealingRules(Schema):
    failures_kill: Count
    heal_die: Annotated[int, Field(ge=2, le=100)]
    heal_on: Count
    care: Bonus
    """The bonus on the healing die after a passed Endurance or first-aid test."""
    rest_heals: Amount


class SurvivalRules(Schema):
    hungry: Amount
    dirty: Amount
    thirsty: Amount
    """The lingering wounds for a day without water."""
    sun: Share
    bodies: dict[Word[Body], DailyNeeds]
    tainted: Effects
    """What a tainted meal or drink does."""


class Recipe(Schema):
    name: Name
    needs: Annotated[Many[Word[SalvageKind]], Field(min_length=1)]
    makes: Goods


class SalvageRules(Schema):
    highest: Count
    die: Annotated[int, Field(ge=2, le=100)]
    prices: Annotated[dict[Word[SalvageKind], Caps], Field(min_length=1)]
    repairs: dict[Word[DamageType], Word[SalvageKind]]
    recipes: dict[Id, Recipe]
    right_part_pays: Count
    """What the price is multiplied by when salvage is just the right part."""
    right_part_makes: Count
    """What a recipe's yield is multiplied by when salvage is just the right part."""
    right_part_mods: Many[GearId]
    """A repair also gives the first of these that fits the weapon."""


class MarketRules(Schema):
    prices: dict[Word[Supply], Caps]
    buys_at: Share
    weapons: Amount
    gear: Amount
    """How many cards the trader has each day."""
    clinic_fee: Caps
    clinic: Effects


class LevelRules(Schema):
    karma: Count
    """The karma that must be spent for each level."""
    skill_points: Amount
    intelligence_per_point: Count
    per_level: Count
    per_level_tagged: Count
    tag_skills: Amount
    points_per_bonus: Count
    own_traits: Share
    price: Caps
    pay: Annotated[float, Field(ge=0, le=10)]
    """What each level of the warband adds to a job's caps, as a share."""


class KarmaSpends(Schema):
    """What things cost in camp, in karma of either kind."""

    better_pay: Count
    better_pay_times: Amount
    recharge: Count
    reroll: Count
    reroll_with_luck: Count


class GhoulRules(Schema):
    days: Count
    tests: Bonus
    growth: Share
    limits: dict[AttributeWord, tuple[Score, Score]]
    glowing: GearId
    feral_loses: Many[Word[Skill]]

    @model_validator(mode="after")
    def _every_attribute(self) -> Self:
        for name in ATTRIBUTES:
            if name not in self.limits or self.limits[name][0] > self.limits[name][1]:
                raise ValueError(f"'limits' needs a least and a most for {name}, such as [1, 10]")
        return self


class CampEvent(Schema):
    name: Name
    text: Text = ""
    count: Amount = 1
    gain: Goods = Goods()
    lose: Supplies = Field(default_factory=dict)
    who: Word[Literal["one", "everyone"]] = "one"
    spares: Many[Word[Body]] = ()
    test: AttributeWord | None = None
    """The attribute to test. Passing avoids `wound` and `do`."""
    wound: Id | None = None
    """The lingering wound that it gives, which is one of the `ailments`."""
    do: Effects = ()


Difficulty = Literal["easy", "normal", "hard"]


class DifficultyRules(Schema):
    """At each setting, the factor on the caps that the AI's force is mustered to."""

    easy: Annotated[float, Field(gt=0, le=3)] = 0.75
    normal: Annotated[float, Field(gt=0, le=3)] = 1
    hard: Annotated[float, Field(gt=0, le=3)] = 1.25


class CampRules(Schema):
    recruits: RecruitRules
    body_armour: dict[Word[Body], dict[Word[DamageType], ArmourRating]] = _BODY_ARMOUR
    """The ratings of a model that has its body from an origin, or from turning ghoul."""
    origins: Annotated[dict[Id, Origin], Field(min_length=2, max_length=100)]
    mutations: Deck
    wounds: HealingRules
    each_lingering_wound: Many[Ability]
    lingering_wounds: Deck
    ailments: dict[Id, DeckCard]
    """Lingering wounds that are not in the deck, but come of hunger, thirst or an event."""
    survival: SurvivalRules
    events: dict[Id, CampEvent]
    salvage: SalvageRules
    market: MarketRules
    levels: LevelRules
    karma: KarmaSpends
    ghouls: GhoulRules
    difficulty: DifficultyRules = DifficultyRules()

    def wound_card(self, name: str) -> DeckCard:
        return self.lingering_wounds.get(name) or self.ailments[name]
