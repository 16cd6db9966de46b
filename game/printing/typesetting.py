"""A deck made ready to draw, for the PDF and for picture files alike."""

import io
import os
from collections.abc import Sequence
from pathlib import Path

import pygame
from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from game.art.cards.faces import CardDesign
from game.art.cards.illustration import card_back
from game.art.cards.sheet import WIDTH
from game.content.errors import BadInput, Problem
from game.content.pictures import picture_fault
from game.content.schema.ruleset import Ruleset
from game.printing.card import CARD, CardFace, PrintedSheet, faces
from game.printing.fonts import STAND_IN, Fonts
from game.printing.hidden_display import open_hidden_display
from game.printing.pen import Pen

DOTS_AN_INCH = 300
PIXELS = round(CARD[0] / 72 * DOTS_AN_INCH), round(CARD[1] / 72 * DOTS_AN_INCH)
"""The size of a card as a picture."""

# Pictures are otherwise stored as text, which is slow to write and a quarter larger.
rl_config.useA85 = 0


class TypesetDeck:
    def __init__(self, deck: Sequence[CardDesign], rules: Ruleset, other_words: str = "") -> None:
        """`other_words` holds any text of users' that is to be written beside the cards."""
        open_hidden_display()
        words = [(d.card.name, d.card.text, d.kind, *map("".join, d.lines)) for d in deck]
        self.fonts, self.rules = Fonts("".join(map("".join, words)) + other_words), rules
        self.cards = [(design.id, face) for design in deck for face in faces(design, self.fonts)]
        """Each card's id and face. One whose rules go on to a second card is here twice."""

    def pen(self, page: tuple[float, float]) -> Pen:
        """A pen on a new PDF, which `Pen.finish` returns."""
        out = io.BytesIO()
        ((font, _),) = self.fonts.runs(" ", "body")
        # The default font would not be embedded. The stubs take this name for a number.
        canvas = Canvas(out, page, invariant=True, initialFontName=font)  # type: ignore[arg-type]
        return Pen(canvas, self.fonts)

    def draw(self, pen: Pen, face: CardFace, x: float, y: float) -> None:
        with pen.moved(x, y, CARD[0] / WIDTH):
            face(PrintedSheet(pen, self.rules))

    @property
    def warning(self) -> str:
        """Of what has been drawn so far."""
        lacking = " ".join(sorted(self.fonts.missing)[:20])
        return lacking and f"no font has these letters, so each is shown as '{STAND_IN}': {lacking}"


def back_of(picture: Path | None) -> pygame.Surface:
    """The cards' back. Raises BadInput if the user's picture for it cannot be read."""
    if picture and not os.path.lexists(picture):
        raise BadInput(Problem(picture, None, "there is no such picture; check its name"))
    if picture and (fault := picture_fault(str(picture))):
        raise BadInput(Problem(picture, None, f"this {fault}"))
    return card_back(PIXELS, str(picture) if picture else None)
