"""What the battle and the replay viewer share: the layout, the table, the camera and the ruler."""

from functools import partial

import pygame

from game.art.palette import ROOM, WHITE
from game.art.picture import Picture, stamp
from game.art.table.markers import draw_ring
from game.geometry.shapes import Base, Point
from game.rules.core.state import Model, State
from game.ui.battle.panels.card import CardsDialog, card_of
from game.ui.battle.panels.dice_and_log import LogDialog, log_panel, tray_panel
from game.ui.battle.panels.layout import GAP, ScreenLayout
from game.ui.battle.panels.top_bar import score_panel
from game.ui.battle.playback.clips import Clip
from game.ui.battle.playback.player import Playback
from game.ui.battle.table.board import Board
from game.ui.battle.table.overlay import banner_picture, draw_ruler, measured
from game.ui.kit import Box, Scene, SceneHost, Ui, px
from game.ui.kit.mouse import RightClicks
from game.ui.kit.widgets import Pixel

MEASURE = pygame.K_r
_PANS = {
    pygame.K_LEFT: (1, 0),
    pygame.K_RIGHT: (-1, 0),
    pygame.K_UP: (0, 1),
    pygame.K_DOWN: (0, -1),
}
_STRIP = 26
"""The width of the button beside the card, and of the one beside the log."""


class TableScene(Scene):
    arrows_pan = True
    has_columns = True
    """Whether the score and the table's tools are shown beside the table."""

    def __init__(self, app: SceneHost, state: State) -> None:
        self.app = app
        self.board = Board(state)
        self.playback = Playback(state, self.clip_begins)
        self.pointed: int | None = None
        """The model under the mouse, on the table or in the roster."""
        self.ruler: Base | None = None
        """Where the measuring began, while its key is held."""
        self.rows: dict[str, int] = {}
        self._on_show = 0
        self._right_clicks = RightClicks()

    @property
    def moving(self) -> bool:
        panning = not self.app.keys_down.isdisjoint(_PANS)
        return panning or self.playback.animating or self.board.sharpening

    @property
    def on_table(self) -> bool:
        """Whether the mouse is over the table's view, and not over a panel on it."""
        mouse = self.app.mouse
        return self.board.camera.view.collidepoint(mouse) and not self.ui.covers(mouse)

    @property
    def acting(self) -> int | None:
        active = self.playback.shown.active
        return active.model if active else None

    @property
    def aiming(self) -> bool:
        """Whether an attack's preview is on the table, and needs it uncluttered."""
        return False

    @property
    def measurement(self) -> str:
        """What the ruler reads, while it is out."""
        state = self.playback.shown
        return measured(state, self.ruler, self._measuring_point()) if self.ruler else ""

    def layout_of(self, window: Box) -> ScreenLayout:
        return ScreenLayout.of(window, self.board.camera.shape)

    def lay_out(self, ui: Ui) -> ScreenLayout:
        layout, camera = self.layout_of(ui.rect), self.board.camera
        camera.set_view(layout.view)
        for key, factor in (("+", 1.3), ("=", 1.3), ("-", 1 / 1.3)):
            ui.shortcut(key, partial(camera.zoom, factor))
        ui.shortcut("0", camera.fit)
        if self.has_columns:
            score_panel(ui, layout.score, self.playback.shown)
        return layout

    def model_on_show(self) -> Model:
        """Whose card is shown: the model pointed at or acting, or else the last one."""
        models = self.playback.shown.models
        numbers = self.pointed, self.acting, self._on_show, 0
        self._on_show = next(n for n in numbers if n is not None and n < len(models))
        return models[self._on_show]

    def card_for(self, panel: Box, state: State, model: Model) -> Picture:
        room = panel.inset(4)
        return card_of(state, model, room.w - px(_STRIP) - px(3), room.h)

    def card_panel(self, ui: Ui, rect: Box, state: State, model: Model) -> None:
        body = ui.panel(rect, pad=4)
        strip = body.cut_right(_STRIP, 3)
        ui.image(body, self.card_for(rect, state, model))
        tip = "All this model's cards. Right-click any model for its own."
        show = partial(self.show_cards, model.id)
        ui.button(strip.cut_top(30), "Cards", show, text="", icon="card", key="i", tip=tip)

    def record_panels(self, ui: Ui, rect: Box) -> None:
        tray_panel(ui, rect.cut_top(72 if rect.units[1] < 180 else 92, GAP), self.playback)
        body, log = ui.panel(rect, pad=4), self.playback.log
        spot, tip = body.cut_right(_STRIP, 0).cut_top(30), "The whole log, with every roll."
        show = partial(self.app.push, LogDialog(log))
        ui.button(spot, "Whole log", show, text="", icon="book", key="l", tip=tip)
        log_panel(ui, body.inset(3, 0), log, rolls=False)

    def clip_begins(self, clip: Clip) -> None:
        if clip.cue and self.app.settings.animation_speed < 10:
            self.app.sound.play(clip.cue)
        if clip.at:
            self.bring_into_view(clip.at)

    def bring_into_view(self, point: Point) -> None:
        camera = self.board.camera
        if not camera.view.collidepoint(camera.to_screen(point)):
            camera.look_at(point)

    def model_under(self, pixel: Pixel) -> Model | None:
        return self.board.model_at(self.playback.shown, self.board.camera.to_table(pixel))

    def handle(self, event: pygame.Event) -> None:
        if self.board.camera.handle(event, self.app.mouse):
            return
        if event.type == pygame.KEYDOWN and event.key == MEASURE:
            self.ruler = self._measuring_point()
        elif self._right_clicks.is_click(event):
            self.right_click(event.pos)

    def right_click(self, pixel: Pixel) -> None:
        if model := self.model_under(pixel):
            self.show_cards(model.id)

    def show_cards(self, number: int) -> None:
        shown = self.playback.shown
        self.app.push(CardsDialog(shown, shown.models[number]))

    def resume(self) -> None:
        self.ruler = None

    def update(self, seconds: float) -> None:
        if MEASURE not in self.app.keys_down:
            self.ruler = None
        for key in self.app.keys_down.intersection(_PANS if self.arrows_pan else ()):
            self.board.camera.pan(*(way * px(700) * seconds for way in _PANS[key]))
        if self.playback.update(seconds * self.app.settings.animation_speed):
            self.refresh()
        if self.on_table:
            model = self.model_under(self.app.mouse)
            pointed = model.id if model else None
        else:
            control = self.ui.hovered
            pointed = self.rows.get(control.label) if control else None
        if pointed != self.pointed:
            self.pointed = pointed
            self.refresh()

    def draw(self, target: pygame.Surface) -> None:
        view, state = self.board.camera.view, self.playback.shown
        _fill_round(target, view)
        target.set_clip(view)
        self.draw_ground(target)
        if self.pointed is not None and self.pointed < len(state.models):
            model = state.models[self.pointed]
            if model.place == "table":
                radius = model.base.radius + 0.12
                draw_ring(target, self.board.camera, model.base.centre, radius, WHITE)
                if not self.aiming:
                    self.board.draw_auras(target, state, model)
        self.board.draw_models(target, self.playback, self.acting)
        self.playback.draw(target, self.board.camera)
        if self.ruler:
            draw_ruler(
                target, self.board.camera, self.ruler, self._measuring_point(), self.measurement
            )
        else:
            self.draw_words(target)
        if banner := self.playback.banner:
            image = banner_picture(*banner, min(px(460), view.w), px(16))
            stamp(target, image, (view.centerx, view.top + view.h * 0.3))
        target.set_clip(None)

    def draw_ground(self, target: pygame.Surface) -> None:
        """Draw everything beneath the models."""
        self.board.draw_ground(target, self.playback.shown)

    def draw_words(self, target: pygame.Surface) -> None:
        """Draw everything above the models."""

    def tip_at(self, pixel: Pixel) -> str:
        if self.ruler or self.playback.busy or not self.board.camera.view.collidepoint(pixel):
            return ""
        return self.board.tip_at(self.playback.shown, pixel)

    def _measuring_point(self) -> Base:
        """A model's base, so that gaps run from edge to edge, or else the very point."""
        model = self.model_under(self.app.mouse)
        return model.base if model else Base(*self.board.camera.to_table(self.app.mouse), 0.0)


def _fill_round(target: pygame.Surface, view: pygame.Rect) -> None:
    width, height = target.size
    target.fill(ROOM, (0, 0, width, view.top))
    target.fill(ROOM, (0, view.bottom, width, height - view.bottom))
    target.fill(ROOM, (0, view.top, view.left, view.h))
    target.fill(ROOM, (view.right, view.top, width - view.right, view.h))
