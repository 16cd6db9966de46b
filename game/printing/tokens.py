"""The page with a key to the dice, and tokens to cut out."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, get_args

import pygame
from reportlab.lib.units import mm

from game.art import dice, icons
from game.art.cards.faces import CardDesign
from game.art.cards.illustration import Drawing, Illustration, painted
from game.art.cards.sheet import SOFT_INK
from game.art.models.badges import badge
from game.art.own_pictures import own_picture
from game.art.palette import ACCENT, DAMAGE_COLOURS, INK, MUTED, PAPER, Colour
from game.art.table.markers import Token, token_sprite
from game.content.loading.references import cards_needed
from game.content.schema.cards import Cards, Condition
from game.content.schema.ruleset import Ruleset
from game.content.schema.words import DIE_COLOURS, ICONS
from game.printing.pen import Pen
from game.printing.sticks import MARGIN

CELL = 17.5 * mm
_PIXELS = 160
_FACE, _CAPTION = 23.5, 68
_MARKS = ("ready", "Ready", 6), ("used", "Used", 12), ("prepare", "Prepared", 6)
_POINTS: tuple[tuple[str, str, Colour, int], ...] = (
    ("damage", "Damage", (168, 40, 34), 12),
    ("radiation", "Radiation", DAMAGE_COLOURS["radiation"], 4),
    ("ap", "Action Point", ACCENT, 4),
    ("cp", "Critical Point", (172, 46, 40), 4),
    ("luck", "Luck", (232, 190, 84), 6),
)
_MARKERS: dict[Token, int] = {"face_down": 6, "objective": 4, "exit": 1, "lock": 2}
"""How many of a marker, where it is not three."""


class CutOut(NamedTuple):
    """One token on the page."""

    image: pygame.Surface
    label: str


def conditions_for(deck: Sequence[CardDesign], cards: Cards) -> dict[str, Condition]:
    """The conditions that get tokens: the rulebook's, and any that the deck holds or names."""
    named = cards_needed(cards, *(design.card for design in deck)).conditions
    held = [design.card for design in deck if isinstance(design.card, Condition)]
    return {
        name: card
        for name, card in cards.conditions.items()
        if name in icons.catalogue() or name in named or card in held
    }


def draw_tokens(
    pen: Pen, page: tuple[float, float], rules: Ruleset, conditions: Mapping[str, Condition]
) -> None:
    """Draw and end the page. Tokens that do not fit on it go on to another."""
    across = int((page[0] - 2 * MARGIN) // CELL)
    left, waiting = (page[0] - across * CELL) / 2, list(_tokens(conditions))
    with pen.moved(left, MARGIN - page[1]):
        top = MARGIN + _dice_key(pen, across * CELL, rules)
    while waiting:
        count = across * int((page[1] - MARGIN - top - 20) // CELL)
        with pen.moved(left, top - page[1]):
            _title(pen, "TOKENS", "Glue the sheet to card, and cut along the lines.")
            for place, token in enumerate(waiting[:count]):
                row, column = divmod(place, across)
                x, y = column * CELL, 20 + row * CELL
                pen.box((x, y, CELL, CELL), None, MUTED)
                pen.picture(x + CELL / 2, y + CELL * 0.42, token.image, CELL * 0.72 / _PIXELS)
                pen.text((x + 2, y + CELL - 10, CELL - 4, 8), token.label, 7, align="centre")
        pen.canvas.showPage()
        top, waiting = MARGIN, waiting[count:]


def _tokens(conditions: Mapping[str, Condition]) -> Iterator[CutOut]:
    for name, label, count in _MARKS:
        yield from [CutOut(badge(name, _PIXELS), label)] * count
    for name, label, colour, count in _POINTS:
        yield from [CutOut(icons.badge(name, _PIXELS, colour), label)] * count
    for marker in get_args(Token):
        label = marker.replace("_", " ").capitalize()
        yield from [CutOut(token_sprite(marker, _PIXELS), label)] * _MARKERS.get(marker, 3)
    for name, card in conditions.items():
        image = badge(name, _PIXELS)
        if own_picture(card.picture):
            image = painted(Illustration(PAPER, name, Drawing(), card.picture), image.size)
        yield from [CutOut(image, card.name)] * 2


def _title(pen: Pen, title: str, advice: str) -> None:
    pen.text((0, 0, _CAPTION, 16), title, 15, face="title")
    pen.text((_CAPTION, 2, 470, 14), advice, 9.5, SOFT_INK)


def _dice_key(pen: Pen, width: float, rules: Ruleset) -> float:
    """Every face of every die, numbered, and what its icons do. Returns the height."""
    table, size = rules.dice, 100
    rows = {
        "Skill": [dice.skill_die(face, size) for face in table.skill],
        "Armour": [dice.armour_die(face, size) for face in table.armour],
    }
    for colour, die in DIE_COLOURS.items():
        faces = [dice.effect_die(die, face, size) for face in table.effect[die]]
        rows[f"{die.capitalize()}, {colour}"] = faces
    _title(
        pen, "DICE", "Roll an ordinary die with as many sides, and read the face over its number."
    )
    y = 20.0
    for name, faces in rows.items():
        step = min((width - _CAPTION) / len(faces), 1.6 * _FACE)
        side = min(step, _FACE)
        pen.text((0, y + 2, _CAPTION - 3, 11), name, 9, face="bold")
        pen.text((0, y + 13, _CAPTION - 3, 10), f"{len(faces)} sides", 8, SOFT_INK)
        for place, image in enumerate(faces):
            x = _CAPTION + place * step
            pen.picture(x + side / 2, y + _FACE / 2, image, side / size)
            pen.text((x, y + _FACE, side, 7), str(place + 1), 7, SOFT_INK, align="centre")
        y += _FACE + 8.5
    names = *ICONS, "ap", "cp"
    for place, name in enumerate(names):
        x, top = place // 4 * width * 0.42, y + 2 + place % 4 * 11
        pen.picture(x + 5, top + 5, icons.icon(name, 60, INK), 9 / 60)
        pen.text((x + 13, top, width * 0.58 - 13, 10), icons.tip(name), 8.5)
    return y + 54
