"""The window's fonts, embedded in a PDF."""

import io
import re
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from fontTools import ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfbase.ttfonts import TTFont

from game.art.fonts import FONTS, Face, read_font, runs, visible

STAND_IN = "?"
_letter_table = ttfonts.makeToUnicodeCMap


def _letter_table_in_utf16(fontname: str, subset: Any) -> str:
    """A font's table for copying text, in which reportlab misspells all codes past 16 bits."""
    return re.sub(
        "<([0-9A-F]{5,6})>",
        lambda code: f"<{chr(int(code[1], 16)).encode('utf-16-be').hex()}>",
        _letter_table(fontname, subset),
    )


ttfonts.makeToUnicodeCMap = _letter_table_in_utf16


class Fonts:
    def __init__(self, letters: str) -> None:
        """`letters` holds all that may be written, bar what the game's own fonts have."""
        self._letters = frozenset(visible(letters + letters.upper()))
        self.missing: set[str] = set()
        """Letters that were asked for, and that no font has."""

    def runs(self, text: str, face: Face) -> Iterator[tuple[str, str]]:
        """The text in stretches from left to right, each with the name of its font."""
        for file, stretch in runs(visible(text), face):
            if file is None:
                self.missing.update(stretch)
                stretch, file = STAND_IN * len(stretch), FONTS[face]
            yield _registered(file, self._letters if file.suffix == ".otf" else None), stretch

    def width(self, text: str, size: float, face: Face) -> float:
        return sum(pdfmetrics.stringWidth(run, font, size) for font, run in self.runs(text, face))


@cache
def _registered(file: Path, letters: frozenset[str] | None) -> str:
    if letters is None:
        name, data = file.stem, file.read_bytes()
    else:
        name = f"{file.stem}-{zlib.crc32(ascii(sorted(letters)).encode()):x}"
        data = _as_truetype(read_font(file), letters, name)
    pdfmetrics.registerFont(TTFont(name, io.BytesIO(data)))
    return name


def _as_truetype(font: ttLib.TTFont, letters: frozenset[str], name: str) -> bytes:
    """These letters of an OpenType font, whose cubic curves reportlab cannot embed."""
    known, shapes = font.getBestCmap(), font.getGlyphSet()
    codes = {ord(letter): known[ord(letter)] for letter in sorted(letters) if ord(letter) in known}
    glyphs = {}
    for glyph in (".notdef", *codes.values()):
        pen = TTGlyphPen(None)
        shapes[glyph].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
        glyphs[glyph] = pen.glyph()
    builder, out = FontBuilder(font["head"].unitsPerEm, isTTF=True), io.BytesIO()
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(codes)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({glyph: font["hmtx"][glyph] for glyph in glyphs})
    builder.setupHorizontalHeader(ascent=font["hhea"].ascent, descent=font["hhea"].descent)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=0)
    builder.setupPost(keepGlyphNames=False)
    builder.save(out)
    return out.getvalue()
