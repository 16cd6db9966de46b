"""What lies between a card's heading and its rules text: its art and its numbers.

Each face takes the sheet, the illustration, and the height that the art may add to the numbers'.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import get_args

from game.art import icons
from game.art.cards.illustration import Illustration
from game.art.cards.sheet import HEADER, SOFT_INK, TINT, Sheet
from game.art.factions import Livery
from game.art.models.figures import Figure
from game.art.palette import ACCENT, INK, PAPER, Colour, mix, shade
from game.content.schema.cards import ArmourRating, Unit, Weapon
from game.content.schema.ruleset import Ruleset
from game.content.schema.words import (
    ATTRIBUTES,
    DAMAGE_TYPES,
    Attribute,
    CardStick,
    DamageType,
    EffectDie,
    Skill,
    Stick,
    UseIcon,
)
from game.rules.core.dice import dice_set

TOP = HEADER + 6
_ATTRIBUTE_NAMES = (
    "Strength",
    "Perception",
    "Endurance",
    "Charisma",
    "Intelligence",
    "Agility",
    "Luck",
)
_BLOOD: Colour = (168, 40, 34)
_BETTER: Colour = (30, 110, 44)
_UNCHANGED = "–"


@dataclass(frozen=True)
class LiveStats:
    """What a model has now, where that differs from its card. All of it is optional."""

    name: str | None = None
    side: int | None = None
    figure: Figure | None = None
    cost: int | None = None
    special: Mapping[Attribute, int] = field(default_factory=dict)
    skills: Mapping[Skill, Attribute | int] = field(default_factory=dict)
    health: int | None = None
    damage: int = 0
    """The damage taken, radiation included."""
    armour: Mapping[DamageType, ArmourRating] = field(default_factory=dict)
    sticks: Mapping[CardStick, Stick] = field(default_factory=dict)
    ap_icons: Sequence[str] | None = None
    has: Sequence[str] | None = None
    """Talents, and `heroic` or `leader`."""
    luck: int | None = None
    """The Luck tokens left."""
    lines: Sequence[tuple[str, str]] = ()
    """More rules text, as titles and words: gear, conditions and so on."""
    unplayed: Sequence[str] = ()
    """The names of the rules in words only on all of its cards."""


def rolled(dice: Sequence[EffectDie], rules: Ruleset) -> Sequence[EffectDie]:
    return dice_set(rules.dice).capped(dice)


def plain_face(sheet: Sheet, art: Illustration, height: float) -> None:
    sheet.art((11, TOP, 278, height - 4), art)


def armour_face(
    ratings: Mapping[DamageType, ArmourRating], sheet: Sheet, art: Illustration, height: float
) -> None:
    plain_face(sheet, art, height)
    y = TOP + height
    sheet.plate((11, y, 128, 22), TINT)
    sheet.icon(24, y + 11, "armour", 16)
    sheet.text((37, y, 98, 22), "ARMOUR", 14, INK, "title")
    _armour(sheet, 142, y, ratings, _UNCHANGED)


def weapon_rows(weapon: Weapon) -> list[tuple[str, Stick | None, Sequence[EffectDie]]]:
    """The title, the stick and the dice of each row under a weapon's damage."""
    bands = ("Short", weapon.short), ("Long", weapon.long)
    ranges = [(name, band.stick, band.dice) for name, band in bands if band]
    rows = *ranges, ("Dice", None, weapon.dice), ("Blast", weapon.blast, ())
    return [(name, stick, dice) for name, stick, dice in rows if stick or dice]


def weapon_face(weapon: Weapon, sheet: Sheet, art: Illustration, height: float) -> None:
    plain_face(sheet, art, height)
    y = TOP + height
    sheet.plate((11, y, 278, 32), TINT)
    sheet.icon(29, y + 16, weapon.skill, 24)
    sheet.text((47, y, 50, 32), weapon.skill.upper(), 16, INK, "title")
    if weapon.uses:
        sheet.text((99, y, 64, 32), f"{weapon.uses} a battle", 12, SOFT_INK)
    sheet.plate((166, y, 123, 32), INK)
    sheet.text((168, y, 29, 32), str(weapon.damage), 24, PAPER, "title", "right")
    sheet.icon(211, y + 16, weapon.type, 20, ACCENT)
    words = weapon.types if weapon.types[1:] else (weapon.type, "damage")
    step = 26 / len(words)
    for row, word in enumerate(words):
        text = f"or {word}" if row and weapon.types[1:] else word
        sheet.text((224, y + 3 + row * step, 62, step), text.upper(), 10, PAPER)
    for row, (name, stick, dice) in enumerate(weapon_rows(weapon)):
        middle = y + 48 + 26 * row
        sheet.text((13, middle - 11, 42, 22), name.upper(), 13, INK, "title")
        if stick:
            sheet.stick(56, middle, stick, 130, 18)
        sheet.dice(190 if stick else 55, middle, rolled(dice, sheet.rules), 100, 25)


def unit_face(
    unit: Unit, live: LiveStats, livery: Livery, sheet: Sheet, art: Illustration, height: float
) -> None:
    block = 150 + height
    step = block / len(ATTRIBUTES)
    for row, attribute in enumerate(ATTRIBUTES):
        _attribute(sheet, TOP + row * step, step - 2, unit, attribute, live)
    y = TOP + block - 24
    sheet.art((142, TOP, 147, block - 27), art)
    emblem = icons.badge(livery.emblem, sheet.px(19), shade(livery.colour, -0.45))
    sheet.image(153, TOP + 11, emblem, "Its faction's emblem")
    _health(sheet, y - 31, unit, live)
    _armour(sheet, 142, y, {**unit.armour, **live.armour}, "0")
    for column, name in enumerate(get_args(CardStick)):
        x = 11 + column * 56.3
        sheet.plate((x, y + 26, 53, 16), TINT, None, 3)
        sheet.icon(x + 8.5, y + 34, name, 13)
        if stick := unit.stick(name):
            sheet.bar((x + 16, y + 26, 37, 16), live.sticks.get(name, stick))
        else:
            sheet.text((x + 19, y + 26, 33, 16), "none", 12, SOFT_INK)
    _talents(sheet, y + 46, unit, live)


def _health(sheet: Sheet, y: float, unit: Unit, live: LiveStats) -> None:
    """In the corner of the art."""
    linked = unit.skills["health"]
    printed = linked if isinstance(linked, int) else live.special.get(linked, unit.special[linked])
    health = live.health or printed
    words = f"{max(health - live.damage, 0)}/{health}" if live.damage else str(health)
    width = 34 + 10 * len(words)
    left = 287 - width
    sheet.plate((left, y, width, 26), PAPER)
    sheet.icon(left + 13, y + 13, "health", 19, _BLOOD)
    sheet.text((left + 23, y, width - 25, 26), words, 21, INK, "title", "centre")


def _talents(sheet: Sheet, y: float, unit: Unit, live: LiveStats) -> None:
    """What an AP can buy, and then what else it has."""
    sheet.plate((11, y, 278, 24), TINT)
    sheet.icon(22, y + 12, "ap", 14, SOFT_INK)
    uses = unit.ap_icons if live.ap_icons is None else live.ap_icons
    for index, name in enumerate(use for use in get_args(UseIcon) if use in uses):
        badge = icons.badge(name, sheet.px(22), INK, ACCENT)
        sheet.image(43 + index * 23, y + 12, badge, f"Use icon: 1 AP buys a quick {name} action")
    x = 276
    for name in unit.has if live.has is None else live.has:
        if name == "luck":
            pool = live.special.get("luc", unit.special["luc"]) if live.luck is None else live.luck
            sheet.text((x - 8, y + 2, 18, 20), str(pool), 15, INK, "title", "centre")
            x -= 17
        sheet.icon(x, y + 12, name, 17)
        x -= 23


def _attribute(
    sheet: Sheet, y: float, height: float, unit: Unit, attribute: Attribute, live: LiveStats
) -> None:
    name, printed = _ATTRIBUTE_NAMES[ATTRIBUTES.index(attribute)], unit.special[attribute]
    value = live.special.get(attribute, printed)
    sheet.plate((11, y, 126, height), TINT)
    sheet.plate((11, y, 34, height), INK)
    sheet.text((11, y, 34, height), attribute.upper(), 13, PAPER, "title", "centre")
    colour = INK if value == printed else _BETTER if value > printed else _BLOOD
    sheet.text((46, y - 1, 22, height + 2), str(value), 17, colour, "title", "centre")
    if value != printed:
        sheet.icon(69, y + height / 2, "up" if value > printed else "down", 8, colour)
    sheet.tip(
        (11, y, 62, height), f"{name} {value}" + f" ({printed} on the card)" * (value != printed)
    )
    links = [*unit.skills.items(), *live.skills.items()]
    skills = [skill for skill, linked in dict(links).items() if linked == attribute]
    step = min(20, 63 / max(len(skills), 1))
    for index, skill in enumerate(skills):
        words = f"{icons.tip(skill)}. It uses {name}."
        sheet.icon(
            73 + step * (index + 0.5),
            y + height / 2,
            skill,
            min(step - 1, 17),
            _BLOOD if skill == "health" else INK,
            words,
        )


def _armour(
    sheet: Sheet, x: float, y: float, ratings: Mapping[DamageType, ArmourRating], missing: str
) -> None:
    for index, kind in enumerate(DAMAGE_TYPES):
        left, rating = x + index * 50, str(ratings.get(kind, missing))
        sheet.plate((left, y, 47, 22), mix(INK, (70, 84, 96), 0.7))
        sheet.icon(left + 11, y + 11, kind, 14, PAPER)
        sheet.text(
            (left + 19, y, 26, 22), rating.replace("immune", "All"), 15, PAPER, "title", "centre"
        )
        words = rating.replace(_UNCHANGED, "the wearer's own")
        sheet.tip((left, y, 47, 22), f"Armour against {kind} damage: {words}")
