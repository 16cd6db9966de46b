"""Choosing an earlier activation to go back to, with the table as it stood then."""

from collections.abc import Callable
from functools import partial

import pygame

from game.art.models.figures import team_emblem
from game.art.palette import ACCENT, MUTED, team_colour
from game.battle.battle import Battle
from game.battle.goes import Go, deeds_text, goes, results_text
from game.battle.replay import replay_of
from game.content.text.phrases import counted
from game.ui.battle.panels.layout import ScreenLayout
from game.ui.battle.review.arrows import draw_go
from game.ui.battle.review.rows import go_row
from game.ui.battle.table_scene import TableScene
from game.ui.kit import Box, SceneHost, Ui, px


class RewindScene(TableScene):
    """Lists the goes of the people at this screen, and tells `choose` which one is wanted."""

    arrows_pan = False
    has_columns = False

    def __init__(self, app: SceneHost, battle: Battle, choose: Callable[[Go], object]) -> None:
        super().__init__(app, battle.state)
        self.battle, self.choose = battle, choose
        self.history = replay_of(battle).transitions
        self.earlier = [go for go in goes(self.history) if go.start < len(battle.inputs)]
        people = battle.human_seats
        self.points = [go for go in reversed(self.earlier) if battle.owner_of(go.model) in people]
        """The latest is first."""
        self.place = 0
        if self.points:
            self.show(0)

    @property
    def acting(self) -> int | None:
        return self.points[self.place].model

    def show(self, place: int) -> None:
        self.place = min(max(place, 0), len(self.points) - 1)
        start = self.points[self.place].start
        self.playback.go_back(self.history[start].state, start)

    def layout_of(self, window: Box) -> ScreenLayout:
        room = window.inset(5)
        self._column = room.cut_right(380, 5)
        return super().layout_of(window)._replace(view=room)

    def build(self, ui: Ui) -> None:
        self.lay_out(ui)
        go, body = self.points[self.place], ui.panel(self._column)
        ui.text(body.cut_top(30, 4), "Rewind", 24, ACCENT, face="title")
        words = "Go back to just before an activation. The dice from there on are new."
        ui.paragraph(body, words, 15, MUTED)
        cancel, accept = body.cut_bottom(38).columns(2, 3)
        ui.button(cancel, "Cancel", self.close, key="escape")
        ui.button(accept, "Rewind to here", self._accept, key="return", style="primary")
        lost = len(self.earlier) - self.earlier.index(go)
        ui.text(body.cut_bottom(22), f"This takes back {counted(lost, 'activation')}.", 15)
        for key, way in (("up", -1), ("down", 1)):
            ui.shortcut(key, partial(self._step, way))
        with ui.scroll(body, "Activations") as column:
            for place, each in enumerate(self.points):
                if not place or each.round != self.points[place - 1].round:
                    ui.heading(column, f"Round {each.round}")
                self._row(ui, column, place)

    def _row(self, ui: Ui, column: Box, place: int) -> None:
        go, label = self.points[place], f"Activation {len(self.points) - place}"
        words = deeds_text(go, self.history), results_text(go, self.history)
        show, emblem = partial(self.show, place), team_emblem(go.side, px(18))
        go_row(ui, column, label, show, emblem, *words, selected=place == self.place)

    def _step(self, way: int) -> None:
        self.show(self.place + way)
        self.ui.scroll_to(f"Activation {len(self.points) - self.place}")

    def _accept(self) -> None:
        self.close()
        self.choose(self.points[self.place])

    def draw_ground(self, target: pygame.Surface) -> None:
        super().draw_ground(target)
        go = self.points[self.place]
        draw_go(target, self.board.camera, go, self.history, team_colour(go.side))
