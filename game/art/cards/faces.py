"""Cards that look like cards. Each is a `Picture` for `Ui.image`, with a tooltip on every icon.

    unit_card("drifter", cards, rules, rect.w, rect.h, Live(health=5, damage=2, side=0))
    weapon_card(weapon, cards, rules, rect.w)

With no height, a card is as tall as its text needs. Given one, it is exactly that tall, and
narrower than `width` if it has to be. A unit card needs a height of about 0.9 of its width and
looks best at 1.4. Pictures are cached.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.art import icons
from game.art.cards import numbers
from game.art.cards.illustration import Illustration, illustration_of, medal
from game.art.cards.numbers import TOP, rolled
from game.art.cards.numbers import LiveStats as LiveStats
from game.art.cards.sheet import WIDTH, Sheet, lay_out_prose
from game.art.cards.weapon_art import weapon_drawing
from game.art.factions import Livery, livery_of
from game.art.models import figures
from game.art.palette import ACCENT, MUTED, TEXT, Colour
from game.art.picture import Picture
from game.content.factions import faction_name
from game.content.schema.cards import (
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
from game.content.text.phrases import capital, joined
from game.content.text.rules_text import card_lines
from game.content.unplayed import unplayed_rules
from game.rules.card_checks.surplus_dice import surplus_dice

_GEAR_COLOURS: dict[str, Colour] = {
    "armour": (104, 132, 156),
    "power_armour": (104, 132, 156),
    "perk": (84, 150, 140),
    "chem": (150, 106, 156),
    "food": (184, 128, 80),
}
_KEPT = 64
_drawn: dict[tuple[object, ...], tuple[Picture, Ruleset]] = {}


class ArtHeight(NamedTuple):
    """How much a card's art adds to the height of its numbers. It takes what the text leaves."""

    least: float
    usual: float
    """On paper it gets at least this, and on a card that is as tall as it needs, just this."""
    most: float

    def within(self, spare: float) -> float:
        return min(max(spare, self.least), self.most)


_BANNER = ArtHeight(48, 110, 290)
_PORTRAIT = ArtHeight(0, 0, 60)


class CardDesign(NamedTuple):
    """What is on a card, for any kind of `Sheet`: the screen's, or the printer's."""

    card: Card | EventCard
    kinds: list[str]
    lines: Sequence[tuple[str, str]]
    face: "partial[None]"
    """Draws the card's art and numbers."""
    face_height: float
    art: Illustration
    art_height: ArtHeight = _BANNER
    id: str = ""
    """Given when it is put in a deck, where it names the card's file."""

    @property
    def colour(self) -> Colour:
        return self.art.colour

    @property
    def kind(self) -> str:
        return " · ".join(capital(word.replace("_", " ")) for word in self.kinds if word)

    @property
    def cost(self) -> int | None:
        return self.card.cost if isinstance(self.card, PricedCard) else None

    @property
    def top(self) -> float:
        """Where the rules text would begin if the art added nothing."""
        return TOP + self.face_height

    def draw_face(self, sheet: Sheet, art_height: float) -> None:
        self.face(sheet, self.art, art_height)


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


def unit_numbers(
    card_id: str, cards: Cards, rules: Ruleset, width: int, height: int, live: LiveStats
) -> Picture:
    """A unit's card with no text, for a screen that sets the rules beside it."""
    design = unit_design(card_id, cards, rules, live)
    bare = design.card.model_copy(update={"text": "", "abilities": ()})
    return _card(design._replace(card=bare, lines=()), rules, width, height)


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
    face = partial(numbers.unit_face, unit, now, livery)
    art = illustration_of(unit, livery.colour, figure, now.side)
    cost = unit.cost if now.cost is None else now.cost
    named = unit.model_copy(update={"name": now.name or unit.name, "cost": cost})
    return CardDesign(named, kinds, lines, face, 200, art, _PORTRAIT)


def weapon_design(weapon: Weapon, cards: Cards, rules: Ruleset) -> CardDesign:
    kinds = [weapon.skill, *weapon.types, "unique" * weapon.unique, _only_for(weapon, cards)]
    face, height = partial(numbers.weapon_face, weapon), 38 + 26 * len(numbers.weapon_rows(weapon))
    art = illustration_of(weapon, _colour(weapon, cards), weapon_drawing(weapon))
    return CardDesign(weapon, kinds, _lines(weapon, cards, rules), face, height, art)


def gear_design(gear: Gear | Leader, cards: Cards, rules: Ruleset) -> CardDesign:
    kind = gear.kind if isinstance(gear, Gear) else "heroic" if gear == rules.heroic else "leader"
    kinds = [kind, "unique" * gear.unique, _only_for(gear, cards)]
    colour, lines = _colour(gear, cards), _lines(gear, cards, rules)
    art = illustration_of(gear, colour, medal(kind, colour, gear))
    if isinstance(gear, Gear) and gear.armour:
        return CardDesign(gear, kinds, lines, partial(numbers.armour_face, gear.armour), 28, art)
    return CardDesign(gear, kinds, lines, partial(numbers.plain_face), 2, art)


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
        kind, colour = "condition", (160, 96, 84)
        icon = card_id if card_id in icons.catalogue() else "warning"
    else:
        kind, colour, icon = "event", (96, 128, 150), "cloud"
    art = illustration_of(card, colour, medal(icon, colour, card if kind == "event" else None))
    return CardDesign(card, [kind], _lines(card, cards, rules), partial(numbers.plain_face), 2, art)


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
            sheet.dice(x + used, 35, rolled(band.dice, rules), 142 - used, 20)
    sheet.dice(6, 35, rolled(weapon.dice, rules), 142, 20)
    if weapon.blast and not weapon.long:
        sheet.icon(162, 35, "blast", 16, MUTED, "Blast: the stick is its diameter")
        sheet.stick(174, 35, weapon.blast, 76)
    return sheet.picture


def _lines(card: Card | EventCard, cards: Cards, rules: Ruleset) -> list[tuple[str, str]]:
    surplus = [("Too many dice", f"{capital(clause)}.") for clause in surplus_dice(card, rules)]
    return surplus + card_lines(card, cards)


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
    key = repr(face.args), design.art, heading, card.text, tuple(lines), id(rules), width, height
    if key not in _drawn:
        top, unit, art = design.top, max(width, 30) / WIDTH, design.art_height.usual
        if height is not None:
            least = top + design.art_height.least + (26 if lines else 8)
            unit = min(unit, max(height, 30) / least)
        across, size = round((WIDTH - 26) * unit), max(round(13 * unit), 1)
        tall = top + lay_out_prose(lines, card.text, across, size)[1] / unit + 10
        if height is not None:
            art = design.art_height.within(max(height, 30) / unit - tall)
        sheet = Sheet(unit, tall + art if height is None else max(height, 30) / unit, rules)
        sheet.paper(*heading)
        design.draw_face(sheet, art)
        sheet.prose(top + art, lines, card.text)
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
    if isinstance(card, Gear):
        return _GEAR_COLOURS.get(card.kind, (134, 138, 96))
    return (132, 136, 142) if isinstance(card, Weapon) else (206, 160, 70)
