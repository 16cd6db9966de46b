"""Scenes that open over another. Each closes before it calls back.

    app.push(Message("Cannot load", str(error)))
    app.push(Confirm("Concede?", "The other side wins.", "Concede", self.concede, danger=True))
    app.push(Question("Unsaved table", "Save it first?", {"Save": save, "Discard": leave}))
    app.push(AskText("Save as", "Name", "", self.save))

For a form of your own, subclass `Dialog` and write `build_body`.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

import pygame

from game.art.lettering import height_of
from game.art.palette import ACCENT, FAINT, MUTED
from game.ui.kit.layout import Box, px
from game.ui.kit.looks import Style
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Action

T = TypeVar("T")


class Dialog(Scene):
    """A titled panel in the middle of the window. Escape closes it."""

    overlay = True
    title = ""
    size: tuple[float, float] = (520, 320)

    def build(self, ui: Ui) -> None:
        body = ui.panel(ui.rect.inset(16).centred(*self.size), pad=22, edge=FAINT)
        ui.text(body.cut_top(30, 12), self.title, 24, ACCENT, face="title")
        ui.shortcut("escape", self.close)
        self.build_body(ui, body)

    def build_body(self, ui: Ui, body: Box) -> None:
        """Declare what is under the title."""

    def then(self, action: Action | None) -> Action:
        """An action that closes the dialog first."""

        def finish() -> None:
            self.close()
            if action:
                action()

        return finish


class Question(Dialog):
    """Text and a row of answers. The first is on Enter, and `cancel` on Escape."""

    def __init__(
        self,
        title: str,
        text: str,
        answers: Mapping[str, Action | None],
        *,
        cancel: str = "Cancel",
        danger: bool = False,
    ) -> None:
        self.title, self.text, self.answers = title, text, answers
        self.cancel, self.danger = cancel, danger

    def build(self, ui: Ui) -> None:
        width = max(720 if len(self.text) > 400 else 520, 160 * len(self.answers) + 200)
        height = height_of(self.text, px(width) - 2 * px(22), px(16)) / Box.scale
        self.size = width, min(height + 150, 640)
        super().build(ui)

    def build_body(self, ui: Ui, body: Box) -> None:
        row = body.cut_bottom(38, 16)
        with ui.scroll(body, "Message") as column:
            ui.paragraph(column, self.text, 16, gap=0)
        main: Style = "danger" if self.danger else "primary"
        for place, (label, action) in enumerate(self.answers.items()):
            key = "" if place else "return"
            style: Style = "normal" if place else main
            ui.button(row.cut_right(152), label, self.then(action), key=key, style=style)
        if self.cancel:
            ui.button(row.cut_right(130), self.cancel, self.close, key="escape")


class Message(Question):
    def __init__(self, title: str, text: str, then: Action | None = None) -> None:
        super().__init__(title, text, {"OK": then}, cancel="")

    def build_body(self, ui: Ui, body: Box) -> None:
        super().build_body(ui, body)
        ui.shortcut("escape", self.then(self.answers["OK"]))


class Confirm(Question):
    def __init__(
        self, title: str, text: str, verb: str, action: Action, *, danger: bool = False
    ) -> None:
        super().__init__(title, text, {verb: action}, danger=danger)


class AskText(Dialog):
    """One line of text. `fault` says what is wrong with an answer, or nothing if it will do."""

    size = (520, 226)

    def __init__(
        self,
        title: str,
        label: str,
        value: str,
        answer: Callable[[str], object],
        *,
        verb: str = "OK",
        fault: Callable[[str], str | None] = lambda text: None,
    ) -> None:
        self.title, self.label, self.value = title, label, value
        self.answer, self.verb, self.fault = answer, verb, fault

    def build_body(self, ui: Ui, body: Box) -> None:
        text = self.value.strip()
        fault = self.fault(text) if text else "Type something first."
        spot = ui.field(body, self.label, width=90, height=36)
        ui.entry(spot, self.label, self.value, self.set("value"), limit=80, focus=True)
        row = body.cut_bottom(38)
        ui.text(body, (text and fault) or "", 14, MUTED, wrap=True)
        accept = self.then(partial(self.answer, text))
        ui.button(
            row.cut_right(152), self.verb, accept, key="return", style="primary", disabled=fault
        )
        ui.button(row.cut_right(130), "Cancel", self.close, key="escape")


class DropdownMenu(Scene, Generic[T]):
    """A list that drops from `anchor`. A click elsewhere closes it."""

    overlay = True
    dims = False

    def __init__(
        self,
        anchor: pygame.Rect,
        label: str,
        options: Mapping[T, str],
        value: T | None,
        change: Callable[[T], object],
    ) -> None:
        self.anchor, self.label, self.options = anchor, label, options
        self.value, self.change = value, change

    def build(self, ui: Ui) -> None:
        height = min(len(self.options), 12) * (px(30) + px(3)) - px(3) + 2 * px(5)
        frame = Box(self.anchor.x, self.anchor.bottom + px(2), max(self.anchor.w, px(200)), height)
        if frame.bottom > ui.rect.bottom:
            frame.bottom = self.anchor.top - px(2)
        inside = ui.panel(frame.clamp(ui.rect), pad=5, edge=ACCENT)
        ui.listbox(inside, self.label, self.options, self.value, self._pick, height=30)
        ui.shortcut("escape", self.close)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self.close()

    def _pick(self, option: T) -> None:
        self.close()
        self.change(option)
