"""A passage of the rulebook as a picture, with the words that were searched for marked."""

import re
from functools import lru_cache

import pygame

from game.art.fonts import Face
from game.art.lettering import line_height, render_line, width_of, wrapped
from game.art.palette import ACCENT, INK, LINE, PANEL, PAPER, RAISED, TEXT, WHITE, Colour, mix
from game.art.picture import plate
from game.ui.rulebook.sections import Passage, Stress, TextRun, Words, mentions, plain

_LOOKS: dict[Stress, tuple[Face, Colour]] = {
    "plain": ("body", TEXT),
    "strong": ("bold", WHITE),
    "em": ("italic", TEXT),
    "code": ("bold", mix(PAPER, ACCENT, 0.5)),
}
Marks = tuple[str, ...]


@lru_cache(maxsize=256)
def typeset(passage: Passage, width: int, size: int, marks: Marks = ()) -> pygame.Surface:
    if passage.kind == "table":
        return _table(passage.rows, width, round(size * 0.92), marks)
    if passage.kind == "heading":
        return render_line(passage.text, round(size * 1.15), ACCENT, "title")
    if passage.kind == "code":
        return _code(passage.text, width, round(size * 0.88))
    indent = round(passage.depth * size * 1.5)
    words = _flow(passage.rows[0][0], width - indent, size, marks)
    image = pygame.Surface((width, words.height), pygame.SRCALPHA)
    image.blit(words, (indent, 0))
    bullet = render_line(passage.bullet, size, ACCENT, "bold")
    image.blit(bullet, (indent - bullet.width - size // 2, 0))
    return image


def _flow(words: Words, width: int, size: int, marks: Marks) -> pygame.Surface:
    step, x, y, placed = round(line_height(size) * 1.1), 0, 0, []
    for run in words:
        face, colour = _LOOKS[run.stress]
        for word, space in re.findall(r"(\S*)(\s*)", run.text):
            marked = any(mentions(word, mark) for mark in marks)
            picture = render_line(word, size, INK if marked else colour, face)
            # Punctuation stays with the word before it, even one in another face.
            if x and x + picture.width > width - size and word.strip(".,;:)"):
                x, y = 0, y + step
            if marked:
                placed.append(
                    (plate((picture.width + 2, picture.height), ACCENT, None, 3), (x - 1, y))
                )
            placed.append((picture, (x, y)))
            x += picture.width + bool(space) * width_of(" ", size)
    image = pygame.Surface((max(width, 1), y + step), pygame.SRCALPHA)
    image.fblits(placed)
    return image


def _code(text: str, width: int, size: int) -> pygame.Surface:
    lines = []
    for line in text.splitlines():
        indent = (len(line) - len(line.lstrip())) * size // 2
        lines += [
            (indent, part) for part in wrapped(line.strip() or " ", width - indent - 2 * size, size)
        ]
    image = plate((width, len(lines) * line_height(size) + size), PANEL, LINE, size // 3).copy()
    for row, (indent, line) in enumerate(lines):
        place = size + indent, size // 2 + row * line_height(size)
        image.blit(render_line(line, size, _LOOKS["code"][1]), place)
    return image


def _table(
    rows: tuple[tuple[Words, ...], ...], width: int, size: int, marks: Marks
) -> pygame.Surface:
    pad = size // 2
    head = tuple((TextRun(plain(cell), "strong"),) for cell in rows[0])
    widths = _column_widths((head, *rows[1:]), width, size)
    lines = [
        [_flow(cell, across - pad, size, marks) for cell, across in zip(row, widths, strict=True)]
        for row in (head, *rows[1:])
    ]
    heights = [max(cell.height for cell in line) + pad for line in lines]
    image, y = pygame.Surface((width, sum(heights)), pygame.SRCALPHA), 0
    image.fill(RAISED, (0, 0, sum(widths), heights[0]))
    for line, height in zip(lines, heights, strict=True):
        for column, cell in enumerate(line):
            image.blit(cell, (sum(widths[:column]) + pad, y + pad // 2))
        y += height
        image.fill(LINE, (0, y - 1, sum(widths), 1))
    return image


def _column_widths(rows: tuple[tuple[Words, ...], ...], width: int, size: int) -> list[int]:
    """Each column gets its longest word, and a share of the rest by how much more it could use."""
    columns = [[plain(cell) for cell in column] for column in zip(*rows, strict=True)]

    def widest(texts: list[str]) -> int:
        return max((width_of(text, size, "bold") for text in texts), default=0) + 2 * size

    least = [widest(" ".join(column).split()) for column in columns]
    more = [widest(column) - low for column, low in zip(columns, least, strict=True)]
    share = min(max(width - sum(least), 0) / max(sum(more), 1), 1)
    squeeze = min(width / sum(least), 1)
    return [int((low + extra * share) * squeeze) for low, extra in zip(least, more, strict=True)]
