"""The table editor's screen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import pygame
from pydantic import ValidationError

from game.art.palette import ACCENT, BAD, GOOD, MUTED, PAPER, ROOM
from game.battle.seats import HUMAN
from game.content.editing.scenario_file import CannotReplace
from game.content.errors import BadInput
from game.content.schema.scenario import BaseObjective, Scenario
from game.content.text.phrases import capital, counted
from game.ui.common.installed import Installed
from game.ui.editor import elements, shapes
from game.ui.editor.draft import ScenarioDraft
from game.ui.editor.element_forms import element_form, title_of
from game.ui.editor.form import ElementForm
from game.ui.editor.open_dialog import OpenDialog, blank
from game.ui.editor.palette import Tile, show_palette
from game.ui.editor.scenario_form import scenario_form
from game.ui.editor.select_tool import TURN_STEP, SelectTool
from game.ui.editor.tools import PlaceTool, Tool, ToolCursor
from game.ui.editor.view import TableView
from game.ui.kit import Box, Scene, Ui, px
from game.ui.kit.dialogs import Confirm, Message, Question
from game.ui.kit.mouse import RightClicks
from game.ui.kit.widgets import Action
from game.ui.menu.launch import start
from game.ui.setup.choices import DEFAULT_PLAYERS

_MIRROR_TIP = "Puts a twin on the opposite side, which keeps the table fair."
_NUDGES = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_HANDLES_HINT = (
    "Drag it to move it. Squares resize it, dots reshape it and the amber knob turns it."
)


class EditorScene(Scene):
    def __init__(self, installed: Installed) -> None:
        self.installed = installed
        self.snapping = True
        self._right_clicks = RightClicks()
        self._take(ScenarioDraft(blank(installed.library), installed.library))

    def enter(self) -> None:
        self._open()

    @property
    def moving(self) -> bool:
        return self.view.sharpening

    def may_quit(self) -> bool:
        self._finish_typing()
        if self.draft.unsaved:
            self._unless_unsaved(self.app.quit)
        return not self.draft.unsaved

    def build(self, ui: Ui) -> None:
        page = ui.rect.inset(10, 8)
        self._top_bar(ui, page.cut_top(36))
        show_palette(ui, ui.panel(page.cut_left(262), pad=8), self.draft, self.tile, self._choose)
        side = page.cut_right(300)
        self._faults(ui, side)
        self._inspector(ui, ui.panel(side))
        self._foot(ui, page.cut_bottom(38, 2))
        self.view.place(page)
        ui.shortcut("escape", self._escape)
        ui.shortcut("return", self._finish)
        ui.shortcut("q", partial(self._turn, TURN_STEP))
        ui.shortcut("e", partial(self._turn, -TURN_STEP))
        for key, (east, north) in _NUDGES.items():
            for prefix, inches in (("", shapes.GRID), ("shift+", 0.1)):
                move = shapes.shift(east * inches, north * inches)
                ui.shortcut(prefix + key, partial(self._move, move))

    def handle(self, event: pygame.Event) -> None:
        if self.view.camera.handle(event, self.app.mouse):
            return
        button = event.dict.get("button")
        over = self.view.camera.view.collidepoint(self.app.mouse)
        if event.type == pygame.MOUSEMOTION:
            self.tool.drag(self.pointer)
        elif button == pygame.BUTTON_LEFT:
            with self._editing():
                if event.type == pygame.MOUSEBUTTONUP:
                    self.tool.release(self.pointer)
                elif over:
                    self.tool.press(self.pointer)
        elif self._right_clicks.is_click(event):
            self._finish()

    @property
    def pointer(self) -> ToolCursor:
        camera = self.view.camera
        free = not self.app.keys_down.isdisjoint((pygame.K_LSHIFT, pygame.K_RSHIFT))
        at = camera.to_table(self.app.mouse)
        return ToolCursor(at, px(10) / camera.scale, self.snapping and not free)

    def draw(self, target: pygame.Surface) -> None:
        target.fill(ROOM)
        view, tool, pointer = self.view, self.tool, self.pointer
        target.set_clip(view.camera.view)
        view.draw(target)
        over = view.camera.view.collidepoint(self.app.mouse) and self.app.scene is self
        if isinstance(tool, SelectTool):
            under = tool.thing_at(pointer) if over and not tool.handle_at(pointer) else None
            if under and under != self.draft.selected:
                view.trace(target, self.draft.outline(under), PAPER)
            view.draw_handles(target, tool.handles(pointer.reach))
        elif over:
            view.draw_sketch(target, tool.sketch(pointer))
        target.set_clip(None)

    def _top_bar(self, ui: Ui, bar: Box) -> None:
        draft = self.draft
        leave = partial(self._unless_unsaved, self.close)
        ui.button(bar.cut_left(96), "Back", leave, icon="left")
        ui.button(bar.cut_left(158, 16), "New or open", self._new, icon="folder", tip="Ctrl+O")
        ui.shortcut("ctrl+o", self._new)
        faulty = "Fix the faults first: a battle cannot be played with them." * bool(draft.faults)
        ui.button(
            bar.cut_right(120),
            "Play",
            self._play,
            key="p",
            icon="play",
            style="primary",
            disabled=faulty,
        )
        copy = partial(self._save, copy=True)
        tip = "Saves to a new file that is named after the scenario."
        ui.button(bar.cut_right(138), "Save a copy", copy, icon="copy", tip=tip)
        ui.button(bar.cut_right(146, 20), "Save", self._save, key="ctrl+s", icon="save")
        for label, key, steps, step in (
            ("Redo", "ctrl+y", draft.undone, draft.redo),
            ("Undo", "ctrl+z", draft.done, draft.undo),
        ):
            ui.button(
                bar.cut_right(44, 4),
                label,
                partial(self._step, step),
                key=key,
                icon=label.lower(),
                text="",
                disabled="" if steps else f"There is nothing to {label.lower()}.",
            )
        path = draft.file.path if draft.file.is_own else None
        state = "Unsaved changes" if draft.unsaved else f"Saved as {path.name}" if path else ""
        colour = ACCENT if draft.unsaved else MUTED
        ui.text(bar.cut_right(170), state, 14, colour, align="right", tip=str(path or ""))
        ui.text(bar, draft.scenario.name.upper(), 24, face="title")

    def _foot(self, ui: Ui, row: Box) -> None:
        tip = "To half an inch, 15° and the ends of walls. Hold Shift to place freely."
        spot = row.cut_right(116).centred(height=28)
        ui.toggle(spot, "Snap", self.snapping, self.set("snapping"), key="g", tip=tip)
        handles = isinstance(self.tool, SelectTool) and self.tool.handles(1)
        ui.text(
            row, _HANDLES_HINT if handles else self.tool.hint, 14, MUTED, wrap=True, middle=True
        )

    def _faults(self, ui: Ui, side: Box) -> None:
        faults = self.draft.faults
        if not faults:
            row = ui.panel(side.cut_bottom(38), pad=9)
            ui.icon(row.cut_left(18), "tick", GOOD, tip="The game will load this table as it is.")
            ui.text(row, "Ready to play", 15, GOOD)
            return
        box = ui.panel(side.cut_bottom(112 if len(faults) == 1 else 170), pad=9, edge=BAD)
        ui.text(box.cut_top(20, 4), counted(len(faults), "fault").upper(), 15, BAD, face="title")
        with ui.scroll(box, "Faults") as column:
            for number, fault in enumerate(faults, 1):
                place = ui.paragraph(column, f"{capital(fault.message)}.", 14)
                show = partial(self.draft.select, self.draft.faulty_element(fault))
                ui.area(place, f"Fault {number}", show, tip="Selects what is at fault.")

    def _inspector(self, ui: Ui, box: Box) -> None:
        steps = self.draft.selected
        if steps:
            head = box.cut_top(28, 6)
            tip = "Back to the scenario's name, size, sides and objectives."
            ui.button(
                head.cut_right(28), "Deselect", self._deselect, icon="cross", text="", tip=tip
            )
            ui.text(head, title_of(self.draft, steps).upper(), 18, ACCENT, face="title")
            self._actions(ui, box.cut_bottom(98))
        else:
            ui.heading(box, "Scenario")
        with ui.scroll(box, f"Form {steps}") as column:
            form = ElementForm(ui, column, self.draft, self._edit, steps or ())
            if steps:
                element_form(form)
            else:
                scenario_form(form, self.installed.library)

    def _actions(self, ui: Ui, box: Box) -> None:
        steps = self.draft.selected or ()
        corners = len(self.draft.outline(steps))
        flat = "Only a shape can be turned." * (corners < 3)
        copies = corners and len(steps) == 2 and steps[0] in elements.LISTS
        single = "" if copies else "This cannot be copied."
        # A piece that is still being placed has the turning keys.
        left, right = ("", "") if isinstance(self.tool, PlaceTool) else ("q", "e")
        buttons: tuple[tuple[str, str, Action, str, str], ...] = (
            ("Turn left", left, partial(self._turn, TURN_STEP), flat, ""),
            ("Turn right", right, partial(self._turn, -TURN_STEP), flat, ""),
            ("Copy", "c", partial(self._copy, False), single, ""),
            ("Mirror", "m", partial(self._copy, True), single, _MIRROR_TIP),
        )
        for cell, (label, key, action, why, tip) in zip(
            box.grid(4, 2, 30, 4), buttons, strict=True
        ):
            ui.button(cell, label, action, key=key, disabled=why, tip=tip, size=15)
        ui.button(box, "Delete", self._delete, key="delete", icon="bin", size=15)
        ui.shortcut("backspace", self._delete)

    @contextmanager
    def _editing(self) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            reason = error.errors()[0]["msg"].removeprefix("Value error, ").replace("Input", "it")
            self.app.toast(f"That cannot be done: {reason}.", bad=True)
        if self.tool.finished:
            self._choose(None)
        self.refresh()

    def _edit(self, change: Callable[[Scenario], Scenario]) -> None:
        with self._editing():
            self.draft.abandon_drag()
            self.draft.change(change(self.draft.scenario), self.draft.selected)

    def _take(self, draft: ScenarioDraft) -> None:
        self.draft, self.view = draft, TableView(draft)
        self.tile: str | None = None
        self.tool: Tool = SelectTool(draft)

    def _choose(self, tile: Tile | None) -> None:
        self.tool.cancel()
        if tile is None or tile.label == self.tile:
            self.tile, self.tool = None, SelectTool(self.draft)
        else:
            self.tile, self.tool = tile.label, tile.tool(self.draft)

    def _finish(self) -> None:
        with self._editing():
            self.tool.finish()

    def _deselect(self) -> None:
        self._choose(None)
        self.draft.select(None)

    def _escape(self) -> None:
        if self.tool.cancel():
            return
        if self.tile:
            self._choose(None)
        elif self.draft.selected:
            self._deselect()
        else:
            self._unless_unsaved(self.close)

    def _step(self, step: Action) -> None:
        self.tool.cancel()
        step()

    def _move(self, move: shapes.Move) -> None:
        self.tool.cancel()
        if (steps := self.draft.selected) and self.draft.outline(steps):
            self._edit(lambda scenario: elements.moved(scenario, self.draft.rules, steps, move))

    def _turn(self, degrees: float) -> None:
        if isinstance(self.tool, PlaceTool) and self.view.camera.view.collidepoint(self.app.mouse):
            self.tool.turned += degrees
        elif (steps := self.draft.selected) and (points := self.draft.outline(steps)):
            self._move(shapes.turn(shapes.centre_of(points), degrees))

    def _copy(self, opposite: bool) -> None:
        self.tool.cancel()
        draft, steps, table = self.draft, self.draft.selected, self.draft.scenario.table
        assert steps
        across = shapes.turn((table.width / 2, table.depth / 2), 180)
        with self._editing():
            scenario, copy = elements.copied(draft.scenario, steps)
            move = across if opposite else shapes.shift(1, -1)
            draft.change(elements.moved(scenario, draft.rules, copy, move), copy)

    def _delete(self) -> None:
        self.tool.cancel()
        scenario, steps = self.draft.scenario, self.draft.selected
        assert steps
        # An objective that is placed as an area is nothing without it.
        owner = elements.get(scenario, steps[:2])
        is_area = isinstance(owner, BaseObjective) and owner.placed_as() == "area"
        goal = steps[:2] if is_area else steps
        self.draft.change(elements.removed(scenario, goal), None)

    def _finish_typing(self) -> None:
        if entry := self.ui.typing:
            entry.blur()

    def _open(self) -> None:
        self.app.push(OpenDialog(self.installed.library, self._take))

    def _new(self) -> None:
        self._unless_unsaved(self._open)

    def _unless_unsaved(self, then: Action) -> None:
        self.tool.cancel()
        name = self.draft.scenario.name
        if not self.draft.unsaved:
            then()
        else:
            answers: dict[str, Action] = {"Save": partial(self._save, then=then), "Discard": then}
            self.app.push(Question("Save your changes?", f"{name} has unsaved changes.", answers))

    def _save(self, copy: bool = False, then: Action | None = None) -> None:
        self.tool.cancel()
        file = self.draft.file
        try:
            path = (file.save_copy if copy else file.save)(self.draft.setup, self.installed.library)
        except CannotReplace as error:
            text = f"{error} It has been left as it is. Save your table to a new file?"
            self.app.push(
                Confirm("Not saved", text, "Save a copy", partial(self._save, True, then))
            )
        except BadInput as error:
            self.app.push(Message("Not saved", str(error)))
        else:
            self.installed.reload()
            when = "Once its faults are fixed, it will be" if self.draft.faults else "It is now"
            self.app.toast(f"Saved to {path}. {when} listed under New battle.")
            if then:
                then()

    def _play(self) -> None:
        self.tool.cancel()
        scenario, play = self.draft.scenario, partial(start, self.app, self.draft.setup)
        answers = {
            "Play the AI": partial(play, DEFAULT_PLAYERS),
            "Two players": partial(play, (HUMAN, HUMAN)),
            "Watch": partial(play, (DEFAULT_PLAYERS[1],) * 2),
        }
        text = f"Against the AI, you take {scenario.sides[0].name}. You come back here afterwards."
        self.app.push(Question(f"Play {scenario.name}", text, answers))
