"""A model's rules in full, at a size that can be read."""

from functools import lru_cache

import pygame

from game.art.lettering import line_height, render_line, width_of, wrapped
from game.art.palette import ACCENT, TEXT
from game.art.picture import Picture
from game.ui.kit import Box, Ui, px
from game.ui.kit.widgets import Widget

_SIZE = 14


def rules_text(ui: Ui, column: Box, lines: list[tuple[str, str]]) -> None:
    """Cut a paragraph off the column for each title and its words."""
    for title, text in lines:
        image = _paragraph(title, text, column.w - px(8), px(_SIZE))
        place = ui.image(column.cut_top(image.height / Box.scale, 3), Picture(image))
        ui.add(Widget(place, text=": ".join(filter(None, (title, text)))))


@lru_cache(maxsize=128)
def _paragraph(title: str, text: str, width: int, size: int) -> pygame.Surface:
    """The words run on from their title, which is picked out."""
    heading = f"{title}: " if title and text else title
    lines, step = wrapped(heading + text, width, size), line_height(size) - size // 10
    image = pygame.Surface((width, step * len(lines) + size // 10), pygame.SRCALPHA)
    for row, line in enumerate(lines):
        lead, rest = line[: len(heading)], line[len(heading) :]
        image.blit(render_line(lead, size, ACCENT), (0, row * step))
        image.blit(render_line(rest, size, TEXT), (width_of(lead, size), row * step))
        heading = heading[len(line) :].lstrip()
    return image
