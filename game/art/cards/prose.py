"""A card's rules text in lines, for the screen and the printer alike."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.art.fonts import Face, directed, reads_leftwards

Part = tuple[str, Face]
Measure = Callable[[str, Face], float]
"""The width of some text."""


class Line(NamedTuple):
    parts: list[Part]
    """From left to right."""
    width: float
    leftwards: bool
    """It is read from right to left, and so starts at the right margin."""
    ends_paragraph: bool = False


def paragraphs_of(rules: Sequence[tuple[str, str]], flavour: str = "") -> list[list[Part]]:
    """Each rule with its title in bold, and then the flavour in italics."""
    titled: list[list[Part]] = [
        [(f"{title}:" if title and text else title, "bold"), (text, "body")]
        for title, text in rules
    ]
    return [*titled, [(flavour, "italic")]]


def set_lines(paragraphs: Sequence[list[Part]], room: float, measure: Measure) -> list[Line]:
    return [line for paragraph in paragraphs for line in _lines(paragraph, room, measure)]


def _lines(paragraph: list[Part], room: float, measure: Measure) -> Iterator[Line]:
    leftwards = reads_leftwards(paragraph[-1][0] or paragraph[0][0])
    parts: list[Part] = []
    used = 0.0

    def line(ends_paragraph: bool = False) -> Line:
        shown = [(directed(text, leftwards), face) for text, face in parts]
        width = sum(measure(*part) for part in shown)
        return Line(shown[::-1] if leftwards else shown, width, leftwards, ends_paragraph)

    for text, face in paragraph:
        for word in text.split():
            # A word longer than a line, or a script with no spaces, breaks between letters.
            pieces = [word] if measure(word, face) <= room else list(word)
            for place, piece in enumerate(pieces):
                spaced = f" {piece}" if parts and not place else piece
                if parts and used + measure(spaced, face) > room:
                    yield line()
                    parts, used, spaced = [], 0, piece
                used += measure(spaced, face)
                joins = parts and parts[-1][1] == face
                parts.append((parts.pop()[0] + spaced if joins else spaced, face))
    if parts:
        yield line(ends_paragraph=True)
