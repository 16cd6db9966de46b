"""The rulebook's closed lists of words."""

from functools import cache
from typing import Literal, get_args

Stick = Literal["orange", "yellow", "red", "green", "blue", "black"]
Attribute = Literal["str", "per", "end", "cha", "int", "agi", "luc"]
Skill = Literal[
    "melee", "pistol", "rifle", "heavy", "throw", "lockpick", "computers", "search", "battle_cry"
]
WeaponSkill = Literal["melee", "pistol", "rifle", "heavy", "throw"]
ExpertiseSkill = Literal["lockpick", "computers", "search"]
DamageType = Literal["physical", "energy", "radiation"]
EffectDie = Literal["damage", "accuracy", "reduction", "special"]
Icon = Literal["damage", "accuracy", "reduction", "bottle", "star", "blast"]
SpecialIcon = Literal["bottle", "star", "blast"]
UseIcon = Literal["move", "attack", "expertise", "prepare"]
Talent = Literal["luck", "criticals", "vats", "geiger"]
Body = Literal["human", "ghoul", "mutant", "robot", "creature"]
GearKind = Literal["mod", "armour", "power_armour", "perk", "chem", "food", "upgrade", "item"]
Rank = Literal["minion", "regular", "elite", "boss"]
Range = Literal["short", "long"]
CardStick = Literal["move", "charge", "awareness", "presence", "throw"]
TerrainKind = Literal["wall", "barricade", "thicket", "rubble", "pit", "platform", "door"]
GroundName = Literal["desert", "city", "marsh", "snow", "vault"]
ZoneType = Literal["close", "open", "hazardous"]
KarmaKind = Literal["good", "bad"]
Fate = Literal["dies", "lives", "ghoul", "ghoulifying", "glowing", "feral"]
Temperament = Literal["balanced", "careful", "reckless", "objective_minded"]

STICKS: tuple[Stick, ...] = get_args(Stick)
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
SKILLS: tuple[Skill, ...] = get_args(Skill)
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
EFFECT_DICE: tuple[EffectDie, ...] = get_args(EffectDie)
GROUNDS: tuple[GroundName, ...] = get_args(GroundName)
ICONS: tuple[Icon, ...] = get_args(Icon)
SPECIAL_ICONS: tuple[SpecialIcon, ...] = get_args(SpecialIcon)
DIE_COLOURS: dict[str, EffectDie] = {
    "black": "damage",
    "green": "accuracy",
    "yellow": "reduction",
    "blue": "special",
}


@cache
def step_stick(stick: Stick, steps: int) -> Stick:
    """The stick so many colours longer, or shorter if negative; the ends of the list hold."""
    return STICKS[min(max(STICKS.index(stick) + steps, 0), len(STICKS) - 1)]
