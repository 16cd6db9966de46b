"""The PDF: pages of cards with cut marks and their backs, and then the tokens and the sticks."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm

from game.art.cards.faces import CardDesign
from game.art.palette import INK, WHITE
from game.content.editing.saving import check_writable, fingerprint, write_file
from game.content.errors import BadInput, Problem
from game.content.library import Library
from game.content.loading.files import is_file
from game.printing.card import CARD
from game.printing.pen import Pen
from game.printing.sticks import draw_sticks
from game.printing.tokens import conditions_for, draw_tokens
from game.printing.typesetting import TypesetDeck, back_of

Paper = Literal["a4", "letter"]
PAPERS: dict[Paper, tuple[float, float]] = {"a4": A4, "letter": LETTER}
ACROSS = DOWN = 3
_BLEED = 2 * mm
"""How far the colour of the backs runs past them, as no printer lines up both sides exactly."""


class PrintOptions(NamedTuple):
    paper: Paper = "a4"
    sticks: bool = True
    tokens: bool = False
    backs: bool = False
    back: Path | None = None
    """A picture for the backs, instead of the game's own."""


class Printed(NamedTuple):
    cards: int
    pages: int
    warning: str


def print_to(
    path: Path, deck: Sequence[CardDesign], library: Library, options: PrintOptions
) -> Printed:
    """Write the PDF, or raise BadInput and write nothing."""
    seen = fingerprint(path)
    _check(path)
    if not (deck or options.sticks or options.tokens):
        raise BadInput("there is nothing to print; name a card or a force")
    rules, conditions = library.rules, conditions_for(deck, library.cards)
    typeset = TypesetDeck(deck, rules, "".join(card.name for card in conditions.values()))
    back = back_of(options.back) if options.backs and deck else None
    page = PAPERS[options.paper]
    pen = typeset.pen(page)
    canvas = pen.canvas
    canvas.setTitle("Wasteland Skirmish cards and sticks")
    canvas.setViewerPreference("PrintScaling", "None")
    corner = (page[0] - ACROSS * CARD[0]) / 2, (page[1] - DOWN * CARD[1]) / 2 - page[1]
    for first in range(0, len(typeset.cards), ACROSS * DOWN):
        on_page = typeset.cards[first : first + ACROSS * DOWN]
        with pen.moved(*corner):
            for place, (_, face) in enumerate(on_page):
                row, column = divmod(place, ACROSS)
                typeset.draw(pen, face, column * CARD[0], row * CARD[1])
            _cut_marks(pen, min(len(on_page), ACROSS), -(-len(on_page) // ACROSS))
        canvas.showPage()
        if back:
            with pen.moved(*corner):
                _backs(pen, back, len(on_page))
            canvas.showPage()
    if options.tokens:
        draw_tokens(pen, page, rules, conditions)
    if options.sticks:
        if back and canvas.getPageNumber() % 2 == 0:
            canvas.showPage()  # Or the sticks would be on the back of the tokens.
        with pen.moved(0, -page[1]):
            draw_sticks(pen, page, rules)
        canvas.showPage()
    pages = canvas.getPageNumber() - 1
    write_file(path, pen.finish(), seen=seen, loader=None)
    return Printed(len(typeset.cards), pages, typeset.warning)


def _backs(pen: Pen, back: pygame.Surface, count: int) -> None:
    """Rows run from the right, to lie behind their cards when the page turns on its long edge."""
    cells = (divmod(place, ACROSS) for place in range(count))
    corners = [((ACROSS - 1 - column) * CARD[0], row * CARD[1]) for row, column in cells]
    for x, y in corners:
        pen.box((x - _BLEED, y - _BLEED, CARD[0] + 2 * _BLEED, CARD[1] + 2 * _BLEED), INK)
    for x, y in corners:
        pen.photo((x, y, *CARD), back)


def _cut_marks(pen: Pen, columns: int, rows: int) -> None:
    """Ticks outside the block, and a cross at each corner for when the ticks have been cut off."""
    xs = [column * CARD[0] for column in range(columns + 1)]
    ys = [row * CARD[1] for row in range(rows + 1)]
    for x in xs:
        pen.line((x, -0.5 * mm), (x, -6 * mm))
        pen.line((x, ys[-1] + 0.5 * mm), (x, ys[-1] + 6 * mm))
    for y in ys:
        pen.line((-0.5 * mm, y), (-6 * mm, y))
        pen.line((xs[-1] + 0.5 * mm, y), (xs[-1] + 6 * mm, y))
        for x in xs:
            pen.line((x - 1.5 * mm, y), (x + 1.5 * mm, y), WHITE)
            pen.line((x, y - 1.5 * mm), (x, y + 1.5 * mm), WHITE)


def _check(path: Path) -> None:
    """Refuse to replace a file that is no PDF, whatever it is called."""
    check_writable(path)
    if path.suffix.lower() != ".pdf":
        raise BadInput(Problem(path, None, "this is no PDF's name; end it with .pdf"))
    if is_file(path):
        try:
            with path.open("rb") as file:
                start = file.read(5)
        except OSError as error:
            message = f"cannot be read ({error.strerror}); choose another name"
            raise BadInput(Problem(path, None, message)) from None
        if start not in (b"", b"%PDF-"):
            message = "this file is no PDF, so it was left alone; choose another name"
            raise BadInput(Problem(path, None, message))
