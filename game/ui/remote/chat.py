"""What two players say to each other, and where they point."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.art.camera import Camera
from game.art.lettering import tag
from game.art.palette import ACCENT, BAD, FAINT, GOOD, MUTED, TEXT, WHITE
from game.art.picture import stamp
from game.art.table.markers import draw_ring
from game.geometry.shapes import Point
from game.net.exchange import Exchange
from game.net.messages import LONGEST_TEXT, plain
from game.ui.kit import Box, Ui, px

POINTING_SECONDS = 3.0
_RIPPLE_SECONDS = 0.75
_ENTER = pygame.K_RETURN, pygame.K_KP_ENTER


class Remark(NamedTuple):
    text: str
    own: bool


class Mark(NamedTuple):
    at: Point
    since: float


class Conversation:
    """The chat panel and the marks on the table. None of it is saved."""

    def __init__(self, exchange: Exchange) -> None:
        self.exchange = exchange
        self.remarks: deque[Remark] = deque(maxlen=60)
        self.marks: dict[bool, Mark] = {}
        """The latest of each player, by whether it is this end's own."""
        self.typing = False
        self.aiming = False
        """Whether the next click on the table points at it."""

    def point(self, at: Point, now: float) -> None:
        self.exchange.point(at)
        self.marks[True], self.aiming = Mark(at, now), False

    def is_moving(self, now: float) -> bool:
        return any(now < mark.since + POINTING_SECONDS for mark in self.marks.values())

    def build(self, ui: Ui, rect: Box) -> None:
        body, exchange = ui.panel(rect, pad=6), self.exchange
        head, row = body.cut_top(18, 3), body.cut_bottom(28, 4)
        state, colour = ("here", GOOD) if exchange.connected else ("away", BAD)
        ui.text(head.cut_right(40, 2), state, 13, colour, align="right")
        ui.text(head, exchange.other_name, 14, face="bold")
        with ui.scroll(body, "Chat", follow=True) as column:
            for text, own in self.remarks:
                words = f"{'You' if own else exchange.other_name}: {text}"
                ui.paragraph(column, words, 13, MUTED if own else TEXT, gap=2)
            if not self.remarks:
                ui.paragraph(column, "Ctrl-click points at the table.", 13, FAINT)
        away = None if exchange.connected else f"{exchange.other_name} is not connected."
        if self.typing:
            say = self._say_on_enter(ui)
            ui.entry(
                row, "Say", "", done=say, limit=LONGEST_TEXT, focus=True, tip="Enter sends it."
            )
            return
        chat, point = row.columns(2, gap=4)
        ui.button(chat, "Chat", self._open, key="f3", disabled=away, size=14)
        tip = "Then click the table. Ctrl-click does it at once."
        ui.button(point, "Point", self._aim, tip=tip, selected=self.aiming, disabled=away, size=14)

    def draw(self, target: pygame.Surface, camera: Camera, now: float) -> None:
        for own, (at, since) in self.marks.items():
            if now < since + POINTING_SECONDS:
                colour, ripple = WHITE if own else ACCENT, (now - since) / _RIPPLE_SECONDS % 1
                inch = px(30) / camera.pixels(1)
                draw_ring(target, camera, at, inch * 0.2, colour, 3)
                draw_ring(target, camera, at, inch * (1.4 - 1.2 * ripple), colour, 3)
                if not own:
                    x, y = camera.to_screen(at)
                    stamp(target, tag(self.exchange.other_name, px(14), colour), (x, y - px(54)))

    def _open(self) -> None:
        self.typing = True

    def _aim(self) -> None:
        self.aiming = not self.aiming

    def _say_on_enter(self, ui: Ui) -> Callable[[str], None]:
        def say(text: str) -> None:
            # An entry is also left by Escape, or by a click elsewhere.
            if plain(text) and not ui.app.keys_down.isdisjoint(_ENTER):
                if self.exchange.connected:
                    self.exchange.say(text)
                    self.remarks.append(Remark(plain(text), own=True))
                else:
                    ui.app.toast("That was not sent, as the connection is lost.", bad=True)

        return say
