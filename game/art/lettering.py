"""Cached text that fits its box: it shrinks a little, then ends in an ellipsis.

Text is always plain, never markup. Sizes are in pixels.

    write(surface, "Hold the well", rect, 18, face="title", align="centre")
    write(surface, briefing, rect, 15, wrap=True)
"""

from bisect import bisect_right
from functools import lru_cache
from pathlib import Path
from typing import Literal

import pygame

from game.art.fonts import FONTS, Face, reads_leftwards, runs, visible
from game.art.palette import TEXT, WELL, Colour
from game.art.picture import plate, stamp

Align = Literal["left", "centre", "right"]

LEADING = 1.28
SMALLEST = 0.76
"""Text shrinks to this share of its size before it is cut."""
_ACROSS: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


@lru_cache(maxsize=160)
def _open(file: Path, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(file, max(size, 1))


def _runs(text: str, size: int, face: Face) -> list[tuple[pygame.Font, str]]:
    """A letter that no font has is left to the face's own, which draws a box."""
    text = visible(text)
    if text.isascii():
        return [(_open(FONTS[face], size), text)]
    return [(_open(file or FONTS[face], size), run) for file, run in runs(text, face)]


def line_height(size: int) -> int:
    return round(size * LEADING)


@lru_cache(maxsize=8192)
def width_of(text: str, size: int, face: Face = "body") -> int:
    return sum(font.size(run)[0] for font, run in _runs(text, size, face))


def _fitting(text: str, width: int, size: int, face: Face, tail: str = "") -> int:
    """How many of the first letters fit."""
    counts = range(1, min(len(text), max(width, 1)) + 1)
    return bisect_right(counts, width, key=lambda n: width_of(text[:n] + tail, size, face))


def cut(text: str, width: int, size: int, face: Face) -> str:
    """As much as fits before an ellipsis."""
    return text[: _fitting(text, width, size, face, "…")].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrapped(text: str, width: int, size: int, face: Face = "body") -> tuple[str, ...]:
    """The lines of `text` at this width. Indents are kept, and overlong words are broken."""
    lines = []
    for paragraph in text.splitlines():
        line = ""
        first, *others = paragraph.lstrip(" ").split(" ")
        indent = paragraph[: len(paragraph) - len(paragraph.lstrip(" "))]
        for word in (indent + first, *others):
            longer = f"{line} {word}" if line else word
            if width_of(longer, size, face) <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while (count := max(_fitting(line, width, size, face), 1)) < len(line):
                lines.append(line[:count])
                line = line[count:]
        lines.append(line)
    return tuple(lines)


def height_of(text: str, width: int, size: int, face: Face = "body") -> int:
    return len(wrapped(text, width, size, face)) * line_height(size)


@lru_cache(maxsize=2048)
def render_line(text: str, size: int, colour: Colour = TEXT, face: Face = "body") -> pygame.Surface:
    """One line, `line_height` tall, with its capitals centred in that height."""
    image = pygame.Surface((width_of(text, size, face), line_height(size)), pygame.SRCALPHA)
    capital = max(metrics[3] for metrics in _open(FONTS[face], size).metrics("H") if metrics)
    baseline = (image.height + capital) // 2
    if reads_leftwards(text):  # Arabic hangs far below its line, and would lose its dots.
        depths = (m[2] for font, run in _runs(text, size, face) for m in font.metrics(run) if m)
        baseline = min(baseline, image.height + min(depths, default=0))
    write_on_baseline(image, text, (0, baseline), size, colour, face)
    return image


def write_on_baseline(
    target: pygame.Surface,
    text: str,
    start: tuple[int, int],
    size: int,
    colour: Colour,
    face: Face = "body",
) -> None:
    left, baseline = start
    for font, run in _runs(text, size, face):
        # SDL refuses to render text of no width, such as an accent on its own.
        if width := font.size(run)[0]:
            top = baseline - max([font.get_ascent(), *(m[3] for m in font.metrics(run) if m)])
            target.blit(font.render(run, True, colour), (left, top))
            left += width


@lru_cache(maxsize=2048)
def fitted(
    text: str, room: tuple[int, int], size: int, face: Face = "body", wrap: bool = False
) -> tuple[tuple[str, ...], int, bool]:
    """The lines to show in this room, their size, and whether some of the text was cut."""
    width, height = room
    size = max(1, min(size, int(height / 1.1)))
    lines: tuple[str, ...] = (" ".join(text.splitlines())[:1000],)
    for trial in range(size, max(round(size * SMALLEST), 1) - 1, -1):
        rows = max(height // line_height(trial), 1)
        if wrap:
            lines = wrapped(text, width, trial, face)
        if len(lines) <= rows and (wrap or width_of(lines[0], trial, face) <= width):
            return lines, trial, False
    lines = lines[:rows]
    return (*lines[:-1], cut(lines[-1], width, trial, face)), trial, True


def write(
    target: pygame.Surface,
    text: str,
    rect: pygame.Rect,
    size: int,
    colour: Colour = TEXT,
    *,
    face: Face = "body",
    align: Align = "left",
    wrap: bool = False,
    middle: bool = False,
) -> pygame.Rect:
    """Write inside `rect` and return what was covered.

    One line is centred vertically. Wrapped text starts at the top, unless `middle`.
    """
    lines, size, _ = fitted(text, rect.size, size, face, wrap)
    step = line_height(size)
    top = rect.top if wrap and not middle else rect.centery - step * len(lines) // 2
    places = []
    for row, line in enumerate(lines):
        image = render_line(line, size, colour, face)
        left = rect.left + round((rect.width - image.width) * _ACROSS[align])
        places.append(image.get_rect(topleft=(left, top + row * step)))
        target.blit(image, places[-1])
    return places[0].unionall(places) if places else pygame.Rect(rect.topleft, (0, 0))


@lru_cache(maxsize=512)
def tag(text: str, size: int, colour: Colour = TEXT, fill: Colour = WELL) -> pygame.Surface:
    """A short label on a dark pill, which reads on any ground."""
    words = render_line(text, size, colour, "bold")
    image = plate((words.width + size, round(size * 1.5)), fill, None, size // 2).copy()
    stamp(image, words, image.get_rect().center)
    return image
