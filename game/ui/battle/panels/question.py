"""A question asked on the table, beside the model that it concerns."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.art.lettering import height_of
from game.art.models.figures import team_emblem
from game.art.palette import ACCENT, MUTED, WELL, team_colour
from game.ui.battle.table.overlay import place_clear
from game.ui.kit import Box, Ui, px
from game.ui.kit.looks import Style

_WIDTH = 310


class Button(NamedTuple):
    label: str
    action: Callable[[], object]
    key: str
    tip: str = ""
    minor: bool = False
    """It goes under the answers, in smaller type."""


def question(
    ui: Ui,
    view: pygame.Rect,
    whose: tuple[int, str],
    title: str,
    text: str,
    buttons: Sequence[Button],
    about: Sequence[pygame.Rect],
    bystanders: Sequence[pygame.Rect],
) -> None:
    """Show a question clear of the rects that it is `about`. `whose` is a side and its name."""
    words = min(height_of(text, px(_WIDTH) - 2 * px(12), px(15)) / Box.scale, 300)
    minor, buttons = [b for b in buttons if b.minor], [b for b in buttons if not b.minor]
    answers = 34 if len(buttons) <= 2 else 33 * min(len(buttons), 7)
    frame = Box(0, 0, px(_WIDTH), px(words + answers + 31 * len(minor) + 80))
    near, away = (about[0].center, max(about[0].size) / 2) if about else (view.center, 0)
    avoid = [*about] * 10 + [*bystanders]  # Hiding a bystander is a tenth as bad.
    frame = Box(place_clear(frame.size, near, away + px(10), avoid, Box(view).inset(6)))
    side, name = whose
    body = ui.panel(frame, fill=WELL, edge=team_colour(side))
    head = body.cut_top(16, 2)
    ui.image(head.cut_left(14, 5), team_emblem(side, px(14)))
    ui.text(head, name.upper(), 13, MUTED, face="bold")
    ui.text(body.cut_top(24, 4), title, 20, ACCENT, face="title")
    for each in reversed(minor):
        spot = body.cut_bottom(27, 4)
        ui.button(spot, each.label, each.action, key=each.key, tip=each.tip, size=14)
    foot = body.cut_bottom(answers)
    ui.text(body, text, 15, wrap=True)
    if len(buttons) > 2:
        with ui.scroll(foot, "Answers") as column:
            for label, action, key, tip, _ in buttons:
                ui.button(column.cut_top(30, 3), label, action, key=key, tip=tip, style="row")
        return
    cells = foot.columns(len(buttons))
    for cell, (label, action, key, tip, _) in zip(cells, buttons, strict=True):
        style: Style = "primary" if key == "y" else "normal"
        ui.button(cell, label, action, key=key, tip=tip, style=style, size=15)
