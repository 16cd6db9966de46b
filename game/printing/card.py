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
from game.art.cards.sheet import HEADER, SOFT_INK, TINT, WIDTH, Place, Sheet
from game.art.fonts import Face
from game.art.lettering import Align
from game.art.palette import INK, PAPER, STICK_COLOURS, Colour, ink_on, mix, shade
from game.art.sticks import symbol
from game.content.schema.ruleset import Ruleset
from game.content.schema.words import Stick
from game.printing.fonts import Fonts
from game.printing.pen import Pen, printable

CARD = 63 * mm, 88 * mm
HEIGHT = WIDTH * CARD[1] / CARD[0]
_SHARPNESS = 4
"""Pixels of an icon to a unit of the card, which makes 480 to the inch."""
_MARGIN, _LEADING = 13, 1.2
_SIZES = 15, 14, 13, 12, 11
"""The sizes to try for rules text. The last is 6.5 points."""
_STOCK = mix(PAPER, (255, 255, 255), 0.55)


class Line(NamedTuple):
    parts: list[tuple[str, Face]]
    ends_paragraph: bool = False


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

    def blank(self, design: CardDesign, kind: str) -> None:
        """Draw the blank card, coloured to its corners so that a poor cut shows no white."""
        colour = design.colour
        self.plate((0, 0, WIDTH, HEIGHT), shade(colour, -0.45), None, 0)
        self.plate((6, HEADER, WIDTH - 12, HEIGHT - HEADER - 6), _STOCK, None, 6)
        self.text((13, 7, 234, 25), design.card.name, 19, (252, 244, 224), "title")
        self.text((13, 31, 234, 14), kind, 11.5, shade(colour, 0.75))
        if design.cost is None:
            return
        self.image(272, 25, icons.bottle_cap(self.px(38)))
        self.text((260, 15, 24, 20), str(design.cost), 15, INK, "title", "centre")

    def lines(self, top: float, lines: list[Line], size: float) -> None:
        for line in lines:
            colour = SOFT_INK if line.parts[0][1] == "italic" else INK
            self.pen.write(_MARGIN, top + size, line.parts, size, colour)
            top += _height([line], size)


def faces(design: CardDesign, fonts: Fonts) -> Iterator[Callable[[PrintedSheet], None]]:
    """What to draw on each of the cards that a design needs: nearly always one."""
    rules: list[list[tuple[str, Face]]] = [
        [(f"{title}:" if title and text else title, "bold"), (text, "body")]
        for title, text in design.lines
    ]
    whole: list[list[tuple[str, Face]]] = [*rules, [(design.card.text, "italic")]]
    for paragraphs, size in [(kept, size) for kept in (whole, rules) for size in _SIZES]:
        lines = [line for each in paragraphs for line in _wrapped(each, size, fonts)]
        if _fitting(lines, design.top, size) == len(lines):
            break

    def draw(first: bool, top: float, shown: list[Line], sheet: PrintedSheet) -> None:
        sheet.blank(design, design.kind if first else "Continued")
        if first:
            design.face(sheet)
        sheet.lines(top, shown, size)

    first, top = True, design.top
    while first or lines:
        count = _fitting(lines, top, size)
        yield partial(draw, first, top, lines[:count])
        first, top, lines = False, HEADER + 6, lines[count:]


def _height(lines: list[Line], size: float) -> float:
    return size * sum(_LEADING + 0.35 * line.ends_paragraph for line in lines)


def _fitting(lines: list[Line], top: float, size: float) -> int:
    for count, line in enumerate(lines):
        if top + size * _LEADING > HEIGHT - 10:
            return count
        top += _height([line], size)
    return len(lines)


def _wrapped(paragraph: list[tuple[str, Face]], size: float, fonts: Fonts) -> Iterator[Line]:
    room = WIDTH - 2 * _MARGIN
    parts: list[tuple[str, Face]] = []
    used = 0.0
    for text, face in paragraph:
        for word in printable(text).split():
            # A word longer than a line, or a script with no spaces, breaks between letters.
            pieces = [word] if fonts.width(word, size, face) <= room else list(word)
            for place, piece in enumerate(pieces):
                spaced = f" {piece}" if parts and not place else piece
                if used + fonts.width(spaced, size, face) > room:
                    yield Line(parts)
                    parts, used, spaced = [], 0, piece
                used += fonts.width(spaced, size, face)
                joins = parts and parts[-1][1] == face
                parts.append((parts.pop()[0] + spaced if joins else spaced, face))
    if parts:
        yield Line(parts, ends_paragraph=True)
