"""Shows what there is to copy to the real table: in words, and with sticks on the board."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.art.camera import Camera
from game.art.palette import ACCENT, MUTED, PAPER
from game.art.sticks import draw_stick
from game.art.table.markers import draw_ring
from game.battle.real_table.copying import Instruction, table_plan
from game.battle.real_table.directions import legs_of, nearest_stick
from game.battle.real_table.settings import REAL_DICE, RealDice, RealTable
from game.geometry.shapes import Base
from game.rules.core.state import State
from game.ui.battle.previews.preview import Tag
from game.ui.battle.table.overlay import draw_tags
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import Dialog


def copy_panel(
    ui: Ui, rect: Box, title: str, to_copy: Sequence[Instruction], done: Callable[[], None]
) -> None:
    body = ui.panel(rect, pad=10, edge=ACCENT)
    ui.text(body.cut_top(24, 4), title, 20, ACCENT, face="title")
    tip = "The real table is as the screen shows it."
    ui.button(body.cut_bottom(36, 6), "Done", done, key="return", style="primary", tip=tip)
    _numbered(ui, body, to_copy, 17 if len(to_copy) < 5 else 15)


def _numbered(ui: Ui, body: Box, lines: Sequence[Instruction], size: float) -> None:
    # Named for its lines, so that a new list starts at the top.
    with ui.scroll(body, f"Instructions {hash(tuple(lines))}") as column:
        margin = column.cut_left(24, 2)
        for number, line in enumerate(lines, 1):
            margin.top = ui.paragraph(column, line.text, size, gap=7).top
            ui.text(Box(margin).cut_top(size * 1.3), f"{number}.", size, MUTED, face="bold")


def draw_ways(
    target: pygame.Surface, camera: Camera, state: State, to_copy: Sequence[Instruction]
) -> None:
    """Lay the sticks of each move, from where the model stood, and ring where it goes."""
    for each in to_copy:
        if each.end and each.path:
            draw_ring(target, camera, each.path[0], each.end.radius, PAPER, dashed=True)
            for leg in legs_of(each.path):
                stick = nearest_stick(math.dist(*leg), state.battlefield.sticks)
                draw_stick(target, camera, leg, stick)
        if each.end:
            draw_ring(target, camera, each.end.centre, each.end.radius + 0.25, ACCENT, 3)


def draw_numbers(target: pygame.Surface, camera: Camera, to_copy: Sequence[Instruction]) -> None:
    """Mark each place with the number of its instruction, and the top of the table as north."""
    tags = [Tag(each.end, str(n), ACCENT) for n, each in enumerate(to_copy, 1) if each.end]
    north = Tag(Base(0, camera.depth, 0), "North is up", PAPER)
    draw_tags(target, camera, [north, *tags * (len(to_copy) > 1)])


def real_dice_row(ui: Ui, row: Box, dice: RealDice, change: Callable[[RealDice], object]) -> None:
    ui.text(row.cut_left(150), "Real dice for", 15, MUTED)
    ui.choice(row, "Real dice", REAL_DICE, dice, change)


class TableDialog(Dialog):
    """Where everything stands, to set the table out again, and who rolls real dice."""

    title = "The real table"
    size = (820, 660)

    def __init__(self, state: State, table: RealTable, save: Callable[[], None]) -> None:
        self.plan, self.table, self.save = list(table_plan(state)), table, save

    def build_body(self, ui: Ui, body: Box) -> None:
        row = body.cut_bottom(36, 12)
        ui.button(row.cut_right(130, 40), "Close", self.close, key="escape")
        real_dice_row(ui, row, self.table.dice, self._set_dice)
        _numbered(ui, body, self.plan, 15)

    def _set_dice(self, dice: RealDice) -> None:
        self.table.dice = dice
        self.save()
