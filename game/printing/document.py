"""The PDF: pages of cards with cut marks, and then the sticks."""

import io
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from game.art.cards.faces import CardDesign
from game.art.cards.sheet import WIDTH
from game.art.palette import WHITE
from game.content.editing.saving import check_writable, fingerprint, write_file
from game.content.errors import BadInput, Problem
from game.content.loading.files import is_file
from game.content.schema.ruleset import Ruleset
from game.printing.card import CARD, PrintedSheet, faces
from game.printing.fonts import STAND_IN, Fonts
from game.printing.pen import Pen, printable
from game.printing.sticks import draw_sticks

Paper = Literal["a4", "letter"]
PAPERS: dict[Paper, tuple[float, float]] = {"a4": A4, "letter": LETTER}
ACROSS = DOWN = 3


class Printed(NamedTuple):
    cards: int
    pages: int
    warning: str


def print_to(
    path: Path, deck: Sequence[CardDesign], rules: Ruleset, paper: Paper, sticks: bool = True
) -> Printed:
    """Write the PDF, or raise BadInput and write nothing."""
    seen = fingerprint(path)
    _check(path)
    if not deck and not sticks:
        raise BadInput("there is nothing to print; name a card or a force")
    if not pygame.display.get_init():
        # The art takes its pixel format from a display, so give it one that nobody sees.
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.set_mode((1, 1))
    words = [(d.card.name, d.card.text, d.kind, *map("".join, d.lines)) for d in deck]
    fonts = Fonts(printable("".join(map("".join, words))))
    cards = [face for design in deck for face in faces(design, fonts)]
    pages = [cards[first : first + ACROSS * DOWN] for first in range(0, len(cards), ACROSS * DOWN)]

    page, out = PAPERS[paper], io.BytesIO()
    ((font, _),) = fonts.runs(" ", "body")
    # The default font would not be embedded. The stubs take this name for a number.
    canvas = Canvas(out, page, invariant=True, initialFontName=font)  # type: ignore[arg-type]
    canvas.setTitle("Wasteland Skirmish cards and sticks")
    canvas.setViewerPreference("PrintScaling", "None")
    pen = Pen(canvas, fonts)
    left, top = (page[0] - ACROSS * CARD[0]) / 2, (page[1] - DOWN * CARD[1]) / 2
    for on_page in pages:
        with pen.moved(left, top - page[1]):
            for place, draw in enumerate(on_page):
                row, column = divmod(place, ACROSS)
                with pen.moved(column * CARD[0], row * CARD[1], CARD[0] / WIDTH):
                    draw(PrintedSheet(pen, rules))
            _cut_marks(pen, min(len(on_page), ACROSS), -(-len(on_page) // ACROSS))
        canvas.showPage()
    if sticks:
        with pen.moved(0, -page[1]):
            draw_sticks(pen, page, rules)
        canvas.showPage()
    canvas.save()
    write_file(path, out.getvalue(), seen=seen, loader=None)
    lacking = " ".join(sorted(fonts.missing)[:20])
    warning = f"no font has these letters, so each is printed as '{STAND_IN}': {lacking}"
    return Printed(len(cards), len(pages) + sticks, warning if lacking else "")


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
