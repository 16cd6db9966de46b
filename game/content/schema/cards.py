"""The card schemas."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    SerializationInfo,
    model_serializer,
    model_validator,
)

from game.content.errors import quoted
from game.content.pictures import portable
from game.content.schema.abilities import (
    Ability,
    Duration,
    Proviso,
    Selector,
    parts_of,
)
from game.content.schema.abilities.effects import UntriggeredEffects
from game.content.schema.abilities.icon_effects import IconEffect
from game.content.schema.abilities.rolls import Burst
from game.content.schema.fields import (
    Amount,
    AttributeWord,
    Caps,
    Count,
    DieWord,
    GearId,
    Id,
    Label,
    LeaderId,
    Link,
    Many,
    Name,
    Position,
    Schema,
    UnitId,
    WeaponId,
    Word,
    without_millimetres,
)
from game.content.schema.requirements import Requirement
from game.content.schema.words import (
    ATTRIBUTES,
    Attribute,
    Body,
    CardStick,
    DamageType,
    GearKind,
    Rank,
    Skill,
    Stick,
    Talent,
    UseIcon,
    WeaponSkill,
)

MILLIMETRES_PER_INCH = 25.4
WIDEST_BASE = 160
"""In millimetres."""
MOST_GEAR = 40

Weapons = Annotated[Many[WeaponId], Field(max_length=20)]
Kit = Annotated[Many[GearId], Field(max_length=MOST_GEAR)]


def _hex_colour(value: Any) -> str:
    if match := re.fullmatch(r"#?((?:[0-9a-f]{3}){1,2})", str(value).strip().lower()):
        return "#" + "".join(digit * (6 // len(match[1])) for digit in match[1])
    raise ValueError(f'{quoted(value)} is no colour; write red, green and blue as "#3a7d44"')


def _bare_if_single(values: tuple[str, ...]) -> Any:
    return values if len(values) > 1 else values[0]


DamageTypes = Annotated[
    Many[Word[DamageType]], Field(min_length=1), PlainSerializer(_bare_if_single)
]


def _stored_picture(picture: str, info: SerializationInfo) -> str | None:
    return portable(picture, info.context["folder"]) if picture and info.context else picture


CardPicture = Annotated[str, PlainSerializer(_stored_picture)]


class ArmourRating(Schema):
    """Armour against one damage type, written `2`, `3+1` or `immune`."""

    rating: int = 0
    strong: int = 0
    """The `+1`, which always blocks."""
    immune: bool = False

    @model_validator(mode="before")
    @classmethod
    def _as_printed(cls, value: Any) -> Any:
        text = str(value).lower().replace(" ", "")
        if text == "immune":
            return {"immune": True}
        if match := re.fullmatch(r"0*([0-4])(?:\+([1-4]))?", text):
            return {"rating": match[1], "strong": match[2] or 0}
        raise ValueError(f"{quoted(value)} is no armour rating; write 0 to 4, 3+1 or immune")

    @model_serializer
    def __str__(self) -> str:
        if self.immune:
            return "immune"
        return f"{self.rating}+{self.strong}" if self.strong else str(self.rating)


class Card(Schema):
    name: Name
    text: Annotated[str, Field(max_length=2000)] = ""
    """Flavour only: rules text is generated from `abilities`."""
    abilities: Many[Ability] = ()
    picture: CardPicture | None = None
    """A PNG or JPEG, relative to the card's file. A unit's also stands on its base."""


def _without_picture(card: Card) -> Card:
    if card.picture:
        raise ValueError("a card that is part of the rules cannot have a 'picture'; remove it")
    return card


OF_THE_RULES = AfterValidator(_without_picture)
"""Marks a card in the ruleset, which has no file for a picture's path to start from."""


class PricedCard(Card):
    cost: Caps
    faction: Label | None = None
    """Only this faction's units may take it."""
    unique: bool = False
    tags: Many[Label] = ()
    requires: Many[Requirement] = ()
    """The model that has the card must meet all of these."""
    excludes: Many[Requirement] = ()
    """It must meet none of these."""


_FIXED = Ability.model_validate(
    {
        "name": "Fixed",
        "text": "This model cannot move, charge, climb or be pushed.",
        "modify": {"cannot": ["move", "charge", "climb"], "ignores": "pushes"},
    }
)
_NO_CHARGE = Ability.model_validate({"name": "No charge", "modify": {"cannot": "charge"}})


class Unit(PricedCard):
    faction: Label
    body: Word[Body] = "human"
    rank: Word[Rank] = "regular"
    level: Annotated[int, Field(ge=1, le=50)] = 1
    base: Annotated[float, BeforeValidator(without_millimetres), Field(ge=15, le=WIDEST_BASE)] = 32
    """Its width in millimetres."""
    special: dict[AttributeWord, Annotated[int, Field(ge=0, le=12)]]
    skills: dict[Word[Literal[Skill, "health"]], Link]
    move: Word[Literal[Stick, "none"]]
    """With `none` it is fixed in place, like a turret."""
    charge: Word[Literal[Stick, "none"]]
    awareness: Word[Stick]
    presence: Word[Stick] = "yellow"
    throw: Word[Stick] = "red"
    armour: dict[Word[DamageType], ArmourRating] = Field(default_factory=dict)
    ap_icons: Many[Word[UseIcon]] = ("prepare",)
    has: Many[Word[Talent]] = ()
    weapons: Weapons = ()
    gear: Kit = ()

    @property
    def radius(self) -> float:
        return self.base / MILLIMETRES_PER_INCH / 2

    @property
    def is_fixed(self) -> bool:
        return self.move == "none"

    @property
    def stick_rules(self) -> tuple[Ability, ...]:
        """The abilities that follow from the sticks that it lacks."""
        return (_FIXED,) if self.is_fixed else (_NO_CHARGE,) * (self.charge == "none")

    def stick(self, name: CardStick) -> Stick | None:
        """A stick as the card prints it, or None if it has no such stick."""
        printed = getattr(self, name)
        return None if printed == "none" or (name == "charge" and self.is_fixed) else printed

    def attribute(self, name: Attribute, change: int) -> int:
        """An attribute after a change, which never takes it below 1 unless it is printed as 0."""
        printed = self.special[name]
        return max(printed + change, 1 if printed else 0)

    def value_of(self, skill: Literal[Skill, "health"]) -> int:
        """A skill or Health as the card prints it, or 0 for a skill that it lacks."""
        link = self.skills.get(skill, 0)
        return link if isinstance(link, int) else self.special[link]

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if missing := [name for name in ATTRIBUTES if name not in self.special]:
            raise ValueError(f"'special' lacks {', '.join(missing)}; give all seven attributes")
        if "health" not in self.skills:
            raise ValueError("'skills' must link Health to an attribute, such as 'health: end'")
        if not self.value_of("health"):
            raise ValueError("Health is linked to an attribute of 0; give it as 'health: 4'")
        return self


class RangeBand(Schema):
    """One of a gun's two ranges."""

    stick: Word[Stick]
    dice: Many[DieWord] = ()


class Critical(Schema):
    points: Annotated[int, Field(ge=1, le=12)]
    damage: Amount = 0
    dice: Many[DieWord] = ()
    do: UntriggeredEffects = ()
    effects: Many[IconEffect] = ()
    """What its special icons can buy, before the weapon's own."""
    only_if: Proviso | None = Field(None, alias="if")
    """Only an attack for which this holds can be a critical."""


class BlastCentre(Schema):
    """What a blast does at its centre."""

    damage: Annotated[int, Field(ge=1, le=50)]
    """Added to the blast's."""
    width: Word[Stick] | None = None
    """Of the inner circle. With none, only a model that stands on the very centre is in it."""


class Weapon(PricedCard):
    skill: Word[WeaponSkill]
    damage: Amount
    types: DamageTypes = Field(("physical",), alias="type")
    """With several, it deals the one that the victim has the least armour against."""
    short: RangeBand | None = None
    long: RangeBand | None = None
    dice: Many[DieWord] = ()
    """For a melee or thrown weapon, which has no ranges."""
    critical: Critical | None = None
    effects: Many[IconEffect] = ()
    blast: Word[Stick] | None = None
    centre: BlastCentre | None = None
    burst: Burst | None = None
    uses: Count | None = None
    """Attacks a battle."""
    ammo: Word[Literal["light", "heavy"]] | None = None

    @property
    def type(self) -> DamageType:
        """The first of its damage types, which its icon, its sound and its repairs go by."""
        return self.types[0]

    @property
    def is_gun(self) -> bool:
        return self.short is not None

    @property
    def job(self) -> str:
        """A model seldom wants two weapons that have the same one."""
        return "gun" if self.is_gun else self.skill

    @property
    def is_integral(self) -> bool:
        """It is part of its owner, and so is neither handed out nor swapped."""
        return "integral" in self.tags

    @property
    def load(self) -> Literal["light", "heavy"] | None:
        """The ammunition that a campaign must find for it."""
        return None if self.is_integral else self.ammo

    @model_validator(mode="after")
    def _ranges_fit_the_skill(self) -> Self:
        if self.skill in ("melee", "throw"):
            if self.short or self.long:
                raise ValueError(f"a {self.skill} weapon has no ranges; list its 'dice' instead")
        elif self.short is None:
            raise ValueError("a gun needs a short range, such as 'short: {stick: red}'")
        elif self.dice:
            raise ValueError("a gun's dice belong under 'short' and 'long'")
        if self.blast and self.skill == "melee":
            raise ValueError("a melee weapon cannot have 'blast'; give it an effect instead")
        if self.centre and not self.blast:
            raise ValueError("'centre' goes with 'blast'; give the blast a stick")
        if self.burst and self.blast:
            raise ValueError("a weapon cannot have both 'burst' and 'blast'; keep one of them")
        if len(set(self.types)) < len(self.types):
            raise ValueError("'type' names a damage type twice; list each once")
        return self


Fitting = Literal[WeaponSkill, "armour", "power_armour"]
WORN = ("armour", "power_armour")
"""The kinds of gear of which a model wears one."""


class Gear(PricedCard):
    kind: Word[GearKind]
    bodies: Many[Word[Body]] = ()
    """Who may take it; anyone if left out."""
    fits: Many[Word[Fitting]] = ()
    """The weapons or the armour that a mod goes on; any weapon if left out."""
    armour: dict[Word[DamageType], ArmourRating] = Field(default_factory=dict)
    """Replaces the unit's ratings."""
    durability: Amount = 0

    @property
    def is_consumed(self) -> bool:
        return self.kind in ("chem", "food")

    @property
    def is_armour_mod(self) -> bool:
        return any(kind in WORN for kind in self.fits)

    @property
    def is_weapon_mod(self) -> bool:
        return self.kind == "mod" and not self.is_armour_mod

    @model_validator(mode="after")
    def _only_mods_fit(self) -> Self:
        if self.fits and self.kind != "mod":
            raise ValueError("'fits' goes with 'kind: mod'; use 'if: {skill: ...}' on other gear")
        if self.is_armour_mod and not {*self.fits} <= {*WORN}:
            raise ValueError("a mod fits weapons or armour, not both; make it two cards")
        return self


class Leader(PricedCard):
    pass


Emblem = Literal[
    "flag",
    "wheat",
    "skull",
    "flask",
    "lamp",
    "cog",
    "paw",
    "star",
    "sun",
    "moon",
    "water",
    "campfire",
    "scales",
    "book",
    "robot",
    "radiation",
]


class Faction(Card):
    """Its units have its abilities when the whole force is of this faction."""

    colour: Annotated[str, BeforeValidator(_hex_colour)] | None = None
    """Of its cards and clothes, such as "#3a7d44" in quotes. By default, one made from its id."""
    emblem: Word[Emblem] = "flag"


class Condition(Card):
    lasts: Duration | None = None
    then: UntriggeredEffects = ()
    """When it runs out, but not when it is cured."""
    harmful: bool = True


class EventCard(Schema):
    name: Name
    text: str = ""
    do: Annotated[UntriggeredEffects, Field(min_length=1)]
    """Effects fall on every model, or on those that `to: {who: everyone, where: ...}` picks."""
    picture: CardPicture | None = None
    """A PNG or JPEG, relative to the card's file."""

    @model_validator(mode="after")
    def _measures_from_nowhere(self) -> Self:
        for part in parts_of(self.do):
            if isinstance(part, Selector) and (
                part.who != "everyone" or part.within or part.in_sight or part.nearest
            ):
                fix = "pick models with 'to: {who: everyone, where: ...}'"
                raise ValueError(f"an event has no side, and no place to measure from; {fix}")
        return self


class ForceEntry(Schema):
    """One unit of a force. A bare id stands for `{unit: id}`."""

    unit: UnitId
    count: Count = 1
    name: Name | None = None
    heroic: bool = False
    leader: LeaderId | None = None
    weapons: Weapons | None = None
    """Instead of the card's."""
    gear: Kit = ()
    """Beside the card's. A mod goes on the first weapon that it fits and that has none."""
    abilities: Many[Ability] = ()
    """Unpriced extras, for a scenario's characters."""
    at: Position | None = None
    rads: Annotated[float, Field(ge=0, le=10_000)] = 0.0
    """Carried over, in the units of the battle's radiation rules."""
    radiation: Amount = 0
    """Radiation damage carried over. It always leaves 1 Health."""
    wounds: Amount = 0
    suppressed: Many[Name] = ()
    """The names of abilities that it is without in this battle."""

    @model_validator(mode="before")
    @classmethod
    def _bare_id(cls, value: Any) -> Any:
        return {"unit": value} if isinstance(value, str) else value


Entries = Annotated[Many[ForceEntry], Field(max_length=200)]


class Force(Schema):
    name: Name
    text: str = ""
    force: Annotated[Entries, Field(min_length=1)]


class Cards(Schema):
    """Cards by id: one file's, all that are installed, or those that one battle needs."""

    units: dict[Id, Unit] = Field(default_factory=dict)
    weapons: dict[Id, Weapon] = Field(default_factory=dict)
    gear: dict[Id, Gear] = Field(default_factory=dict)
    leaders: dict[Id, Leader] = Field(default_factory=dict)
    conditions: dict[Id, Condition] = Field(default_factory=dict)
    events: dict[Id, EventCard] = Field(default_factory=dict)
    forces: dict[Id, Force] = Field(default_factory=dict)
    factions: dict[Id, Faction] = Field(default_factory=dict)

    def _content(self) -> bytes:
        """From each card's own key, which it has already."""
        keys = [[(name, card.content_key()) for name, card in part.items()] for _, part in self]
        return repr(keys).encode()
