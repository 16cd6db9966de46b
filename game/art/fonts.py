"""The fonts of the window and of print. Each letter is set in the first of them that has it."""

import io
import unicodedata
from collections.abc import Iterator
from functools import cache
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
    "NotoSansSC-Regular.otf",
    "NotoSansKR-Regular.ttf",
    "NotoSansJP-Regular.otf",
)
"""Fonts that pygame_gui ships, for letters that the game's own lack."""


def visible(text: str) -> str:
    """On one line, with accents joined to their letters and nothing that has no shape."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(
        " " if letter.isspace() else letter
        for letter in unicodedata.normalize("NFC", text)
        if letter.isspace() or not _is_shapeless(letter)
    )


def runs(text: str, face: Face) -> Iterator[tuple[Path | None, str]]:
    """The text in stretches, each with its font, or with None if no font has its letters."""
    for file, letters in groupby(text, lambda letter: _file_with(letter, face)):
        yield file, "".join(letters)


def read_font(file: Path) -> TTFont:
    return TTFont(io.BytesIO(file.read_bytes()))


def _is_shapeless(letter: str) -> bool:
    variation_selector = "\ufe00" <= letter <= "\ufe0f"
    return variation_selector or unicodedata.category(letter) in ("Cc", "Cf", "Cs")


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
