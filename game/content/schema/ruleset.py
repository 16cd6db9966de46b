"""The schema of `assets/ruleset.yaml`: every number that a house rule can change."""

import re
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_serializer, model_validator

from game.content.errors import quoted
from game.content.schema.abilities import Ability
from game.content.schema.cards import OF_THE_RULES, Leader, Weapon
from game.content.schema.fields import Amount, Bonus, DieWord, Inches, Many, Schema, Word
from game.content.schema.optional_rules import KarmaRules, RadiationRules, WoundRules, ZoneRules
from game.content.schema.words import EffectDie, Icon, Stick, TerrainKind

Faces = Field(min_length=1, max_length=100)

TABLETOP = {
    "front_to_back": True,
    "move_engages": True,
    "shoot_chargers": True,
    "battle_cry_stops_reaction": True,
    "last_action": True,
    "heavy_attack_per": "activation",
    "faction_auras": True,
    "share_chems": True,
    "touch_own_cover": True,
}
"""The values of the ruleset that the `tabletop` switch sets."""


class SkillFace(Schema):
    """A face of the Skill die, written `7`, `1+AP`, `1+CP` or `X`."""

    value: int | None
    """None is the X."""
    ap: bool = False
    cp: bool = False

    @model_validator(mode="before")
    @classmethod
    def _as_printed(cls, value: Any) -> Any:
        match = re.fullmatch(r"(\d{1,2}|X)(?:\+(AP|CP))?", str(value).upper().replace(" ", ""))
        if not match:
            raise ValueError(f"{quoted(value)} is no Skill face; write it like 7, 1+AP, 1+CP or X")
        number = None if match[1] == "X" else match[1]
        return {"value": number, "ap": match[2] == "AP", "cp": match[2] == "CP"}

    @model_serializer
    def __str__(self) -> str:
        number = "X" if self.value is None else str(self.value)
        return number + "+AP" * self.ap + "+CP" * self.cp


class Dice(Schema):
    skill: Annotated[tuple[SkillFace, ...], Faces]
    armour: Annotated[tuple[Annotated[int, Field(ge=1, le=20)], ...], Faces]
    effect: dict[DieWord, Annotated[tuple[Many[Word[Icon]], ...], Faces]]
    most_of_a_kind: Annotated[int, Field(ge=1, le=8)]


class Modifiers(Schema):
    cover: Bonus
    cover_armour: Bonus
    quick: Bonus
    free_attack: Bonus
    engaged_target: Bonus
    hard_test: Bonus
    luck: Amount
    """How far Accuracy and Dodge shift a roll."""
    tough: Amount


class TerrainRules(Schema):
    """What one kind of terrain does."""

    blocks_sight: bool = False
    cover: bool = False
    blocks_movement: bool = False
    difficult: bool = False
    can_end_on: bool = True


class Scatter(Schema):
    stick: Word[Stick]
    failed_by: Amount | None = None
    """Up to this much. The last row takes the rest, and the X."""


class Ruleset(Schema):
    sticks: dict[Word[Stick], Annotated[float, Field(gt=0, le=144)]]
    touch: Annotated[float, Field(ge=0.05, le=1)]
    own_cover: Inches
    marker_radius: Annotated[float, Field(ge=0, le=2)]
    actions: Annotated[int, Field(ge=1, le=6)]
    front_to_back: bool
    """A move is as long as its stick and the base's width together."""
    move_engages: bool = False
    """A plain Move may end touching an enemy."""
    shoot_chargers: bool = False
    """A charged model may react with a shot at the charger."""
    battle_cry_stops_reaction: bool = False
    """A model that loses to a Battle Cry cannot react to that charge."""
    last_action: bool = False
    """A ready model that is removed flips for one last quick action."""
    heavy_attack_per: Word[Literal["round", "activation"]] = "round"
    faction_auras: bool = False
    """A Leader's auras help only the friends of its faction."""
    share_chems: bool = False
    """A model may take the chems and food of an unengaged friend in sight."""
    share_within: Word[Stick] = "yellow"
    """How near that friend must be."""
    touch_own_cover: bool = False
    """A shooter ignores the cover that it touches, in place of that within `own_cover`."""
    mighty_strength: Amount
    """The Strength that adds a damage die to a melee weapon."""
    dice: Dice
    modifiers: Modifiers
    terrain: dict[Word[TerrainKind], TerrainRules]
    scatter: Annotated[tuple[Scatter, ...], Field(min_length=1)]
    falling: dict[Word[Stick], Amount]
    cover_below: Word[Stick]
    """From above, only cover this near the target counts."""
    battle_cry_push: Word[Stick]
    improvised: Annotated[Weapon, OF_THE_RULES]
    heroic: Annotated[Leader, OF_THE_RULES]
    vats: Ability
    zones: ZoneRules | None = None
    radiation: RadiationRules | None = None
    karma: KarmaRules | None = None
    wounds: WoundRules | None = None
    breaking: Many[Ability] = ()
    """A battle's ruleset has each of these five only if its scenario switches that rule on."""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        for key, given, words in (
            ("sticks", self.sticks, Stick),
            ("falling", self.falling, Stick),
            ("terrain", self.terrain, TerrainKind),
            ("effect", self.dice.effect, EffectDie),
        ):
            if missing := [word for word in get_args(words) if word not in given]:
                raise ValueError(f"'{key}' has no value for {', '.join(missing)}; give it one")
        if self.scatter[-1].failed_by is not None:
            raise ValueError("the last row of 'scatter' takes the rest; remove its 'failed_by'")
        return self
