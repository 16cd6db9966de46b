"""The fonts of the window and of print. Each letter is set in the first of them that has it."""

import io
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Literal

from fontTools.ttLib import TTFont

from game.content.folders import ASSETS

Face = Literal["body", "bold", "italic", "title"]

FONTS: dict[Face, Path] = {
    "body": ASSETS / "fonts" / "SourceSansPro-Regular.ttf",
    "bold": ASSETS / "fonts" / "SourceSansPro-Semibold.ttf",
    "italic": ASSETS / "fonts" / "SourceSansPro-It.ttf",
    "title": ASSETS / "fonts" / "FjallaOne-Regular.ttf",
}
_WIDER_ALPHABETS = (
    "NotoSans-Regular.ttf",
    "NotoSansGeorgian-Regular.ttf",
    "NotoSansHebrew-Regular.ttf",
    "NotoSansArabic-Regular.ttf",
    ASSETS / "fonts" / "NotoEmoji-Regular.ttf",
    "NotoSansSC-Regular.otf",
    "NotoSansKR-Regular.ttf",
    "NotoSansJP-Regular.otf",
)
"""For letters that the game's own fonts lack. A bare name is a font that pygame_gui ships."""
_LEFTWARDS = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
"""The letters of the scripts that are written from right to left."""
_SHORT_I = re.compile("((?:[\u0915-\u0939]\u093c?\u094d)*[\u0915-\u0939]\u093c?)(\u093f)")
"""Devanagari's short i is typed after its consonants, and drawn before them."""


def visible(text: str) -> str:
    """The letters to draw from left to right, on one line, with nothing that has no shape.

    Accents are joined to their letters, and Arabic letters to each other.
    """
    if text.isascii() and text.isprintable():
        return text
    line = re.sub(r"\s", " ", unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "", text)))
    line = _SHORT_I.sub(r"\2\1", line)
    if _LEFTWARDS.search(line):
        line = _in_drawing_order(line)
    return "".join(letter for letter in line if not _is_shapeless(letter))


def reads_leftwards(text: str) -> bool:
    """Whether its first letter is of a script that is written from right to left."""
    return bool(_LEFTWARDS.match(next(filter(str.isalpha, text), "")))


def directed(text: str, leftwards: bool) -> str:
    """A part of a paragraph, marked so that `visible` keeps the paragraph's direction."""
    if leftwards:
        return "\N{RIGHT-TO-LEFT MARK}" + text
    return "\N{LEFT-TO-RIGHT MARK}" + text if _LEFTWARDS.search(text) else text


@lru_cache(maxsize=1024)
def _in_drawing_order(line: str) -> str:
    from arabic_reshaper import ArabicReshaper
    from bidi.algorithm import get_display

    # The reordering refuses the marks that isolate a stretch, which pasted text may hold.
    joined = ArabicReshaper({"delete_harakat": False}).reshape(re.sub("[\u2066-\u2069]", "", line))
    return str(get_display(joined))


def runs(text: str, face: Face) -> Iterator[tuple[Path | None, str]]:
    """The text in stretches, each with its font, or with None if no font has its letters."""
    for file, letters in groupby(text, lambda letter: _file_with(letter, face)):
        yield file, "".join(letters)


def read_font(file: Path) -> TTFont:
    return TTFont(io.BytesIO(file.read_bytes()))


def _is_shapeless(letter: str) -> bool:
    variation_selector = "\ufe00" <= letter <= "\ufe0f"
    skin_tone = "\U0001f3fb" <= letter <= "\U0001f3ff"
    return variation_selector or skin_tone or unicodedata.category(letter) in ("Cc", "Cf")


@cache
def _codes(file: Path) -> frozenset[int]:
    return frozenset(read_font(file).getBestCmap())


@cache
def _file_with(letter: str, face: Face) -> Path | None:
    if letter.isascii():
        return FONTS[face]
    package = find_spec("pygame_gui")
    assert package and package.origin
    wider = (Path(package.origin).parent / "data" / name for name in _WIDER_ALPHABETS)
    files = FONTS[face], FONTS["bold" if face == "title" else "body"], *wider
    return next((file for file in files if ord(letter) in _codes(file)), None)
