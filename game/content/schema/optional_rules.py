"""The ruleset's schemas for the optional rules: zones, radiation and karma."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.schema.abilities import Ability, Effects
from game.content.schema.cards import OF_THE_RULES, Condition
from game.content.schema.fields import Amount, AttributeWord, Bonus, Count, Many, Schema, Word
from game.content.schema.words import Body, Stick

Rads = Annotated[float, Field(ge=0, le=10_000)]
Level = Annotated[Word[str], Field(min_length=1, max_length=40)]
"""A zone's strength: `low`, `medium`, `high`, `lethal`, or one that a house rule adds."""


class ZoneRules(Schema):
    step: Word[Stick]
    """How far a model may step into a neighbouring arena."""
    abilities: Many[Ability]
    """Every model has these: they are what each type of zone favours."""


class Exposure(Schema):
    """What one exposure at one level does. Each part that is given happens."""

    damage: Amount = 0
    """Radiation damage, against armour."""
    rate: Rads = 0.0
    """Rads an hour, less resistance."""
    rads: Rads = 0.0
    """Taken on failing the `test`, or when the `die` equals or beats resistance."""
    test: AttributeWord | None = None
    die: Annotated[int, Field(ge=2, le=100)] | None = None

    @property
    def strength(self) -> tuple[float, ...]:
        """Greater for a worse level."""
        return self.damage, self.rate, self.rads, self.die or 0


class Threshold(Schema):
    at: Rads
    condition: Annotated[Condition, OF_THE_RULES] | None = None
    """Held for as long as the model has this many rads."""
    do: Effects = ()
    """On reaching it."""


class RadiationProfile(Schema):
    """How one kind of body takes radiation."""

    resistance: Amount | None = None
    """Against a `die`, instead of the one from Endurance."""
    resists: Annotated[float, Field(ge=0, le=1)] = 0.0
    """The share of a `rate` that does not reach it."""
    ignores: Many[Level] = ()
    each_exposure: Effects = ()
    adds_up: bool = False
    """Every threshold reached applies, instead of only the worst."""
    thresholds: Many[Threshold] | None = None
    """The usual ones if left out."""

    @property
    def thrives(self) -> bool:
        """Whether rads do this body nothing but good."""
        rows = self.thresholds or ()
        return bool(rows) and all(
            row.condition and not (row.condition.harmful or row.do) for row in rows
        )


class RadiationSet(Schema):
    """One way to run radiation: an exposure rule and a table of thresholds."""

    immune: Many[Word[Body]]
    levels: dict[Level, Exposure]
    every: Count = 1
    """Only the first exposure counts, and then one in so many."""
    test: Bonus = 0
    """On an exposure's test."""
    minutes: Rads = 15.0
    """The length of a round."""
    endurance_per_resistance: Count = 4
    round_up: bool = False
    resistance_bonus: Bonus = 0
    resists_per_point: Annotated[float, Field(ge=0, le=1)] = 0.1
    """What each point of `rad_resistance` adds to the share resisted."""
    step: Rads = 0.0
    """The rads in one point of `heal_radiation` or `irradiate`."""
    abilities: Many[Ability] = ()
    usual: RadiationProfile = RadiationProfile()
    bodies: dict[Word[Body], RadiationProfile] = Field(default_factory=dict)


RadiationName = Literal["damage", "sickness", "poisoning", "dose"]


class RadiationRules(Schema):
    glow: Word[Stick]
    """How far a model that `radiates` reaches."""
    sets: dict[Word[RadiationName], RadiationSet]


class WoundRules(Schema):
    penalty: Bonus
    """For each wound, on every roll that is not an attack."""
    abilities: Many[Ability]


class KarmaRules(Schema):
    per_player: Amount
    """Tokens of each kind in the bowl."""
    abilities: Many[Ability]
    """How a player's models earn and spend karma."""
    overseer: Many[Ability]
    """What the Overseer's models have instead."""
    minions_per_token: Count
