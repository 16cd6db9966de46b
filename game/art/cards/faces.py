"""Cards that look like cards. Each is a `Picture` for `Ui.image`, with a tooltip on every icon.

    unit_card("drifter", cards, rules, rect.w, rect.h, Live(health=5, damage=2, side=0))
    weapon_card(weapon, cards, rules, rect.w)

With no height, a card is as tall as its text needs. Given one, it is exactly that tall, and
narrower than `width` if it has to be. A unit card needs a height of about 0.9 of its width and
looks best at 1.4. Pictures are cached.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, get_args

import pygame

from game.art import icons
from game.art.cards.sheet import HEADER, SOFT_INK, TINT, WIDTH, Sheet, lay_out_words
from game.art.factions import Livery, livery_of
from game.art.models import figures
from game.art.models.figures import Figure
from game.art.palette import ACCENT, INK, MUTED, PAPER, TEXT, Colour, mix, shade
from game.art.picture import Picture, stamp
from game.content.factions import faction_name
from game.content.schema.cards import (
    ArmourRating,
    Card,
    Cards,
    Condition,
    EventCard,
    Faction,
    Gear,
    Leader,
    PricedCard,
    Unit,
    Weapon,
)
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
from game.content.text.phrases import capital, joined
from game.content.text.rules_text import card_lines
from game.content.unplayed import unplayed_rules
from game.rules.card_checks.surplus_dice import surplus_dice
from game.rules.core.dice import dice_set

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
_KEPT = 64
_drawn: dict[tuple[object, ...], tuple[Picture, Ruleset]] = {}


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


class CardDesign(NamedTuple):
    """What is on a card, for any kind of `Sheet`: the screen's, or the printer's."""

    card: Card | EventCard
    kinds: list[str]
    lines: Sequence[tuple[str, str]]
    face: "partial[None]"
    """Draws the card's numbers on a sheet."""
    face_height: float
    colour: Colour

    @property
    def kind(self) -> str:
        return " · ".join(capital(word.replace("_", " ")) for word in self.kinds if word)

    @property
    def cost(self) -> int | None:
        return self.card.cost if isinstance(self.card, PricedCard) else None

    @property
    def top(self) -> float:
        """Where the rules text begins."""
        return HEADER + 6 + self.face_height


def unit_card(
    card_id: str,
    cards: Cards,
    rules: Ruleset,
    width: int,
    height: int | None = None,
    live: LiveStats | None = None,
) -> Picture:
    design = unit_design(card_id, cards, rules, live)
    return _card(design, rules, width, height, live.unplayed if live else ())


def weapon_card(
    weapon: Weapon, cards: Cards, rules: Ruleset, width: int, height: int | None = None
) -> Picture:
    return _card(weapon_design(weapon, cards, rules), rules, width, height)


def gear_card(
    gear: Gear | Leader, cards: Cards, rules: Ruleset, width: int, height: int | None = None
) -> Picture:
    """Gear, a Leader card or the Heroic upgrade."""
    return _card(gear_design(gear, cards, rules), rules, width, height)


def unit_design(
    card_id: str, cards: Cards, rules: Ruleset, live: LiveStats | None = None
) -> CardDesign:
    unit, now = cards.units[card_id], live or LiveStats()
    faction, livery = faction_name(unit.faction, cards), _livery(unit.faction, cards)
    kinds = [faction, "unique" * unit.unique, unit.rank * (unit.rank != "regular"), unit.body]
    lines = [*_lines(unit, cards, rules), *now.lines]
    if live is None and (carried := _carried(unit, cards)):
        lines.insert(0, ("Carries", carried))
    figure = now.figure or figures.card_figure(card_id, cards)
    face = partial(_unit_face, unit, now, figure, livery)
    cost = unit.cost if now.cost is None else now.cost
    named = unit.model_copy(update={"name": now.name or unit.name, "cost": cost})
    return CardDesign(named, kinds, lines, face, 200, livery.colour)


def weapon_design(weapon: Weapon, cards: Cards, rules: Ruleset) -> CardDesign:
    kinds = [weapon.skill, *weapon.types, "unique" * weapon.unique, _only_for(weapon, cards)]
    rows = sum(map(bool, (weapon.short, weapon.long, weapon.dice, weapon.blast)))
    face = partial(_weapon_face, weapon)
    lines = _lines(weapon, cards, rules)
    return CardDesign(weapon, kinds, lines, face, 64 + 26 * rows, _colour(weapon, cards))


def gear_design(gear: Gear | Leader, cards: Cards, rules: Ruleset) -> CardDesign:
    kind = gear.kind if isinstance(gear, Gear) else "heroic" if gear == rules.heroic else "leader"
    kinds = [kind, "unique" * gear.unique, _only_for(gear, cards)]
    face = partial(_gear_face, gear, kind)
    return CardDesign(gear, kinds, _lines(gear, cards, rules), face, 60, _colour(gear, cards))


def card_design(section: str, card_id: str, cards: Cards, rules: Ruleset) -> CardDesign:
    """Any card by its section of `Cards`."""
    card = getattr(cards, section)[card_id]
    if isinstance(card, Unit):
        return unit_design(card_id, cards, rules)
    if isinstance(card, Weapon):
        return weapon_design(card, cards, rules)
    if isinstance(card, Gear | Leader):
        return gear_design(card, cards, rules)
    if isinstance(card, Faction):
        kind, (colour, icon) = "faction", livery_of(card_id, card)
    elif isinstance(card, Condition):
        kind, colour, icon = "condition", (160, 96, 84), card_id
    else:
        kind, colour, icon = "event", (96, 128, 150), "cloud"
    face = partial(_plain_face, icon, kind)
    return CardDesign(card, [kind], _lines(card, cards, rules), face, 60, colour)


def card_picture(
    section: str, card_id: str, cards: Cards, rules: Ruleset, width: int, height: int | None = None
) -> Picture:
    return _card(card_design(section, card_id, cards, rules), rules, width, height)


def weapon_strip(weapon: Weapon, rules: Ruleset, width: int) -> Picture:
    """A weapon's name, damage, sticks and dice on no background, 0.16 as tall as it is wide."""
    sheet = Sheet(width / WIDTH, 48, rules)
    sheet.icon(15, 13, weapon.skill, 19, TEXT)
    shots = f"{weapon.burst.shots}×" if weapon.burst else ""
    right = 272 - 16 * (len(weapon.types) - 1)
    left = right - 26 - 20 * bool(shots)
    sheet.text((30, 2, left - 31, 22), weapon.name, 16, TEXT)
    sheet.text((left, 2, right - left, 22), f"{shots}{weapon.damage}", 18, ACCENT, "title", "right")
    tip = f"{shots}{weapon.damage} {' or '.join(weapon.types)} damage"
    for place, kind in enumerate(weapon.types):
        sheet.icon(right + 12 + 16 * place, 13, kind, 17, ACCENT, tip)
    for x, band in ((6, weapon.short), (152, weapon.long)):
        if band:
            used = sheet.stick(x, 35, band.stick, 76) + 3
            sheet.dice(x + used, 35, _rolled(band.dice, rules), 142 - used, 20)
    sheet.dice(6, 35, _rolled(weapon.dice, rules), 142, 20)
    if weapon.blast and not weapon.long:
        sheet.icon(162, 35, "blast", 16, MUTED, "Blast: the stick is its diameter")
        sheet.stick(174, 35, weapon.blast, 76)
    return sheet.picture


def _lines(card: Card | EventCard, cards: Cards, rules: Ruleset) -> list[tuple[str, str]]:
    surplus = [("Too many dice", f"{capital(clause)}.") for clause in surplus_dice(card, rules)]
    return surplus + card_lines(card, cards)


def _rolled(dice: Sequence[EffectDie], rules: Ruleset) -> Sequence[EffectDie]:
    return dice_set(rules.dice).capped(dice)


def _carried(unit: Unit, cards: Cards) -> str:
    carried = [*map(cards.weapons.get, unit.weapons), *map(cards.gear.get, unit.gear)]
    return ", ".join(card.name for card in carried if card)


def _card(
    design: CardDesign, rules: Ruleset, width: int, height: int | None, unplayed: Sequence[str] = ()
) -> Picture:
    card, _, lines, face, *_ = design
    # Only on screen: a printed card is for a table, where people can play such a rule.
    if unplayed := list(dict.fromkeys([*unplayed_rules(card), *unplayed])):
        lines = [("Not played", f"{joined(unplayed)} (words only)."), *lines]
    # Cards hold dicts and cannot be hashed. The entry keeps the ruleset alive, and so its id.
    heading = card.name, design.kind, design.cost, design.colour
    key = repr(face.args), heading, card.text, tuple(lines), id(rules), width, height
    if key not in _drawn:
        top, unit = design.top, max(width, 30) / WIDTH
        if height is None:
            prose = lay_out_words(
                lines, card.text, round((WIDTH - 26) * unit), max(round(13 * unit), 1)
            )[1]
            tall = top + prose / unit + 10
        else:
            unit = min(unit, max(height, 30) / (top + (26 if lines else 8)))
            tall = max(height, 30) / unit
        sheet = Sheet(unit, tall, rules)
        sheet.paper(*heading)
        face(sheet)
        sheet.prose(top, lines, card.text)
        if len(_drawn) >= _KEPT:
            del _drawn[next(iter(_drawn))]
        _drawn[key] = sheet.picture, rules
    return _drawn[key][0]


def _livery(faction: str, cards: Cards) -> Livery:
    return livery_of(faction, cards.factions.get(faction))


def _only_for(card: PricedCard, cards: Cards) -> str:
    return f"{faction_name(card.faction, cards)} only" if card.faction else ""


def _colour(card: PricedCard, cards: Cards) -> Colour:
    if card.faction:
        return _livery(card.faction, cards).colour
    return {Weapon: (132, 136, 142), Gear: (134, 138, 96)}.get(type(card), (206, 160, 70))


def _unit_face(unit: Unit, live: LiveStats, figure: Figure, livery: Livery, sheet: Sheet) -> None:
    for row, attribute in enumerate(ATTRIBUTES):
        _attribute(sheet, HEADER + 6 + row * 24, unit, attribute, live)
    sheet.plate((142, 54, 62, 58), shade(livery.colour, -0.62))
    if live.side is None:
        window = pygame.Surface(sheet.rect((142, 54, 62, 58)).size, pygame.SRCALPHA)
        sprite = figures.model_sprite(figure, None, sheet.px(28), 45, "unbased")
        stamp(window, sprite, (sheet.px(27), sheet.px(30)))
        sheet.image(173, 83, window)
    else:
        sheet.image(173, 83, figures.portrait(figure, live.side, sheet.px(58)))
    sheet.icon(150, 62, livery.emblem, 12, shade(livery.colour, 0.5), "Its faction's emblem")
    linked = unit.skills["health"]
    printed = linked if isinstance(linked, int) else live.special.get(linked, unit.special[linked])
    health = live.health or printed
    left = max(health - live.damage, 0)
    sheet.plate((208, 54, 81, 58), TINT)
    sheet.icon(227, 77, "health", 26, _BLOOD)
    sheet.text(
        (242, 60, 45, 34),
        f"{left}/{health}" if live.damage else str(health),
        25,
        INK,
        "title",
        "centre",
    )
    sheet.text((208, 95, 81, 14), "HEALTH", 10.5, SOFT_INK, "bold", "centre")
    _armour(sheet, 142, 115, {**unit.armour, **live.armour}, "0")
    for row, name in enumerate(get_args(CardStick)):
        y = 148.5 + row * 16.3
        sheet.icon(150, y, name, 14)
        if stick := unit.stick(name):
            sheet.stick(161, y, live.sticks.get(name, stick), 128, 14)
        else:
            sheet.text((163, y - 7, 126, 14), "none", 11, SOFT_INK)
    sheet.plate((11, 225, 278, 24), TINT)
    sheet.icon(22, 237, "ap", 14, SOFT_INK)
    uses = unit.ap_icons if live.ap_icons is None else live.ap_icons
    for index, name in enumerate(use for use in get_args(UseIcon) if use in uses):
        badge = icons.badge(name, sheet.px(22), INK, ACCENT)
        sheet.image(43 + index * 23, 237, badge, f"Use icon: 1 AP buys a quick {name} action")
    x = 276
    for name in unit.has if live.has is None else live.has:
        if name == "luck":
            pool = live.special.get("luc", unit.special["luc"]) if live.luck is None else live.luck
            sheet.text((x - 8, 227, 18, 20), str(pool), 15, INK, "title", "centre")
            x -= 17
        sheet.icon(x, 237, name, 17)
        x -= 23


def _attribute(sheet: Sheet, y: float, unit: Unit, attribute: Attribute, live: LiveStats) -> None:
    name, printed = _ATTRIBUTE_NAMES[ATTRIBUTES.index(attribute)], unit.special[attribute]
    value = live.special.get(attribute, printed)
    sheet.plate((11, y, 126, 22), TINT)
    sheet.plate((11, y, 34, 22), INK)
    sheet.text((11, y, 34, 22), attribute.upper(), 13, PAPER, "title", "centre")
    colour = INK if value == printed else _BETTER if value > printed else _BLOOD
    sheet.text((46, y, 22, 22), str(value), 17, colour, "title", "centre")
    if value != printed:
        sheet.icon(69, y + 11, "up" if value > printed else "down", 8, colour)
    sheet.tip((11, y, 62, 22), f"{name} {value}" + f" ({printed} on the card)" * (value != printed))
    links = [*unit.skills.items(), *live.skills.items()]
    skills = [skill for skill, linked in dict(links).items() if linked == attribute]
    step = min(20, 63 / max(len(skills), 1))
    for index, skill in enumerate(skills):
        words = f"{icons.tip(skill)}. It uses {name}."
        sheet.icon(
            73 + step * (index + 0.5),
            y + 11,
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


def _weapon_face(weapon: Weapon, sheet: Sheet) -> None:
    sheet.plate((11, 54, 278, 56), TINT)
    sheet.icon(42, 82, weapon.skill, 44)
    sheet.text((76, 62, 100, 22), weapon.skill.upper(), 17, INK, "title")
    uses = f"{weapon.uses} a battle" if weapon.uses else "skill"
    sheet.text((76, 84, 100, 16), uses, 12, SOFT_INK)
    sheet.plate((189, 54, 100, 56), INK)
    sheet.text((195, 57, 44, 36), str(weapon.damage), 30, PAPER, "title", "right")
    sheet.icon(258, 75, weapon.type, 26, ACCENT)
    kinds = " / ".join(weapon.types) if weapon.types[1:] else f"{weapon.type} damage"
    sheet.text((189, 93, 100, 14), kinds.upper(), 10, PAPER, "bold", "centre")
    rows = [
        (name, band.stick, band.dice)
        for name, band in (("Short", weapon.short), ("Long", weapon.long))
        if band
    ]
    y = 127
    for name, stick, dice in (*rows, ("Dice", None, weapon.dice), ("Blast", weapon.blast, ())):
        if stick or dice:
            sheet.text((13, y - 11, 42, 22), name.upper(), 13, INK, "title")
            if stick:
                sheet.stick(56, y, stick, 130, 18)
            sheet.dice(190 if stick else 55, y, _rolled(dice, sheet.rules), 100, 25)
            y += 26


def _gear_face(gear: Gear | Leader, kind: str, sheet: Sheet) -> None:
    if isinstance(gear, Gear) and gear.armour:
        _plain_face(kind, "armour", sheet, 64, 15)
        _armour(sheet, 138, 69, gear.armour, _UNCHANGED)
    else:
        _plain_face(kind, kind, sheet)


def _plain_face(icon: str, title: str, sheet: Sheet, room: float = 205, size: float = 19) -> None:
    sheet.plate((11, 54, 278, 52), TINT)
    sheet.icon(40, 80, icon, 40)
    sheet.text((74, 58, room, 44), title.replace("_", " ").upper(), size, INK, "title")
