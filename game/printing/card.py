"""The art's own card faces, with their plates as shapes and their words as text.

Unlike a card on the screen, a printed one has no tooltip to fall back on. So its rules text is
never cut: what does not fit goes on to another card.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import pygame
from reportlab.lib.units import mm

from game.art import icons, svg
from game.art.cards.faces import CardDesign
from game.art.cards.illustration import Illustration, painted
from game.art.cards.prose import Line, Part, paragraphs_of, set_lines
from game.art.cards.sheet import HEADER, SOFT_INK, TINT, WIDTH, Place, Sheet
from game.art.fonts import Face
from game.art.lettering import Align
from game.art.palette import INK, PAPER, STICK_COLOURS, Colour, ink_on, mix, shade
from game.art.sticks import symbol
from game.content.schema.ruleset import Ruleset
from game.content.schema.words import Stick
from game.printing.fonts import Fonts
from game.printing.pen import Pen

CARD = 63 * mm, 88 * mm
HEIGHT = WIDTH * CARD[1] / CARD[0]
_SHARPNESS = 4
"""Pixels of an icon to a unit of the card, which makes 480 to the inch."""
_ART_SHARPNESS = 2.5
"""The same for a card's art, which makes 300."""
_MARGIN, _LEADING = 13, 1.2
_SIZES = 15, 14, 13, 12, 11
"""The sizes to try for rules text. The last is 6.5 points."""
_NAME_ROOM = 234
_NAME_SIZES = (19, 1), (17, 1), (15, 1), (15, 2), (13, 2), (13, 3), (11.5, 4)
"""The sizes to try for a name, each with the most lines that it may take."""
_STOCK = mix(PAPER, (255, 255, 255), 0.55)


class Heading(NamedTuple):
    """A card's name, in as many lines as it needs to stay legible."""

    lines: list[Line]
    size: float

    @property
    def drop(self) -> float:
        """How far it pushes the rest of the card down."""
        return max(len(self.lines) * self.size * _LEADING - 23, 0)


class PrintedSheet(Sheet):
    def __init__(self, pen: Pen, rules: Ruleset) -> None:
        super().__init__(_SHARPNESS, 0, rules)
        self.pen = pen

    def plate(
        self, place: Place, fill: Colour | None, edge: Colour | None = None, corner: float = 4
    ) -> None:
        self.pen.box(place, mix(TINT, _STOCK, 0.45) if fill == TINT else fill, edge, corner)

    def text(
        self,
        place: Place,
        text: str,
        size: float,
        colour: Colour = INK,
        face: Face = "bold",
        align: Align = "left",
    ) -> None:
        self.pen.text(place, text, size, colour, face, align)

    def image(self, x: float, y: float, image: pygame.Surface, tip: str = "") -> None:
        self.pen.picture(x, y, image, 1 / self.unit)

    def art(self, place: Place, art: Illustration) -> None:
        size = round(place[2] * _ART_SHARPNESS), round(place[3] * _ART_SHARPNESS)
        self.pen.photo(place, painted(art, size), 4)

    def bar(self, place: Place, stick: Stick) -> None:
        x, y, width, height = place
        colour = STICK_COLOURS[stick]
        self.plate(place, colour, shade(colour, -0.6), height * 0.18)
        sign = svg.sprite(symbol(stick, 0, 0, 100), self.px(height * 0.68))
        self.image(x + height * 0.58, y + height / 2, sign)
        words = x + height, y, width - height * 1.2, height
        self.text(
            words, f'{self.rules.sticks[stick]:g}"', height * 0.8, ink_on(colour), align="right"
        )

    def blank(self, design: CardDesign, heading: Heading, kind: str) -> None:
        """Draw the blank card, coloured to its corners so that a poor cut shows no white."""
        colour, drop = design.colour, heading.drop
        self.plate((0, 0, WIDTH, HEIGHT), shade(colour, -0.45), None, 0)
        self.plate((6, HEADER + drop, WIDTH - 12, HEIGHT - HEADER - drop - 6), _STOCK, None, 6)
        step = (23 + drop) / max(len(heading.lines), 1)
        for row, line in enumerate(heading.lines):
            place = _MARGIN, 7.5 + row * step, _NAME_ROOM, step
            align: Align = "right" if line.leftwards and heading.lines[1:] else "left"
            self.text(place, line.parts[0][0], heading.size, (252, 244, 224), "title", align)
        self.text((_MARGIN, 31 + drop, _NAME_ROOM, 14), kind, 11.5, shade(colour, 0.75))
        if design.cost is None:
            return
        self.image(272, 25, icons.bottle_cap(self.px(38)))
        self.text((260, 15, 24, 20), str(design.cost), 15, INK, "title", "centre")

    def lines(self, top: float, lines: list[Line], size: float) -> None:
        for line in lines:
            colour = SOFT_INK if line.parts[0][1] == "italic" else INK
            left = WIDTH - _MARGIN - line.width if line.leftwards else _MARGIN
            self.pen.write(left, top + size, line.parts, size, colour)
            top += _height([line], size)


CardFace = Callable[[PrintedSheet], None]
"""Draws one card."""


def faces(design: CardDesign, fonts: Fonts) -> Iterator[CardFace]:
    """What to draw on each of the cards that a design needs: nearly always one."""
    heading = _heading(design.card.name, fonts)
    bottom, art = HEIGHT - 10 - heading.drop, design.art_height.usual
    for flavour, size in [(kept, size) for kept in (design.card.text, "") for size in _SIZES]:
        lines = _set(paragraphs_of(design.lines, flavour), WIDTH - 2 * _MARGIN, size, fonts)
        if (spare := bottom - design.top - _height(lines, size)) >= art:
            art = design.art_height.within(spare)
            break

    def draw(first: bool, top: float, shown: list[Line], sheet: PrintedSheet) -> None:
        sheet.blank(design, heading, design.kind if first else "Continued")
        with sheet.pen.moved(0, heading.drop):
            if first:
                design.draw_face(sheet, art)
            sheet.lines(top, shown, size)

    first, top = True, design.top + art
    while first or lines:
        count = _fitting(lines, bottom - top, size)
        yield partial(draw, first, top, lines[:count])
        first, top, lines = False, HEADER + 6, lines[count:]


def _heading(name: str, fonts: Fonts) -> Heading:
    for size, most in _NAME_SIZES:
        if len(lines := _set([[(name, "title")]], _NAME_ROOM, size, fonts)) <= most:
            break
    return Heading(lines, size)


def _set(paragraphs: list[list[Part]], room: float, size: float, fonts: Fonts) -> list[Line]:
    return set_lines(paragraphs, room, lambda text, face: fonts.width(text, size, face))


def _height(lines: list[Line], size: float) -> float:
    return size * sum(_LEADING + 0.35 * line.ends_paragraph for line in lines)


def _fitting(lines: list[Line], room: float, size: float) -> int:
    for count, line in enumerate(lines):
        if size * _LEADING > room:
            return count
        room -= _height([line], size)
    return len(lines)
