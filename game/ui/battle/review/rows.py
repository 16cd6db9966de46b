"""A row of a list of goes, as tall as its words need."""

import pygame

from game.art.lettering import height_of
from game.art.palette import MUTED
from game.ui.kit import Box, Ui, px
from game.ui.kit.widgets import Action


def go_row(
    ui: Ui,
    column: Box,
    label: str,
    choose: Action,
    emblem: pygame.Surface,
    title: str,
    detail: str,
    *,
    selected: bool,
) -> None:
    """Cut the row off the top of `column`."""
    width = column.w - 2 * px(8) - px(20) - px(8)
    first = height_of(title, width, px(15), "bold")
    second = height_of(detail, width, px(14)) if detail else 0
    row = column.cut_top((first + second) / Box.scale + 12, 3)
    if ui.button(row, label, choose, text=" ", style="row", selected=selected).shown:
        inside = row.inset(8, 5)
        ui.image(inside.cut_left(20), emblem)
        ui.text(inside.cut_top(first / Box.scale, 0), title, 15, face="bold", wrap=True)
        ui.text(inside, detail, 14, MUTED, wrap=True)
