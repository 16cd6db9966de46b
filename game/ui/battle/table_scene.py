"""What the battle and the replay viewer share: the table, its camera, measuring and threats."""

import time
from functools import partial

import pygame

from game.art.palette import WHITE
from game.art.picture import Picture, stamp
from game.art.table.markers import draw_ring
from game.art.table.shading import key_picture
from game.geometry.shapes import Base, Point
from game.rules.core.state import Model, State
from game.ui.battle.chores import Chores
from game.ui.battle.panels.card import CardsDialog, numbers_of
from game.ui.battle.panels.dice_and_log import LogDialog, log_panel, tray_panel
from game.ui.battle.panels.karma import TALLY_HEIGHT
from game.ui.battle.panels.layout import GAP, ScreenLayout
from game.ui.battle.panels.roster import roster_height
from game.ui.battle.panels.top_bar import score_panel
from game.ui.battle.playback.clips import Clip
from game.ui.battle.playback.player import Playback
from game.ui.battle.table.board import Board
from game.ui.battle.table.ground import Layers
from game.ui.battle.table.measure import Measure, Measurement
from game.ui.battle.table.overlay import banner_picture, draw_tags
from game.ui.battle.threat.display import Focus, ThreatDisplay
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
_DWELL = 0.1
"""The seconds for which the mouse rests on a model before its reach is shown."""
_THINKING = 0.0016, 0.00008
"""The seconds of a frame that may go on previews and chores, and as many more for each model."""
_STRIP = 26
"""The width of the button beside the card, and of the one beside the log."""


class TableScene(Scene):
    arrows_pan = True
    under_roster = 0
    """The height that the scene wants to cut off the bottom of the roster's place."""
    has_columns = True
    """Whether the score and the table's tools are shown beside the table."""

    def __init__(self, app: SceneHost, state: State) -> None:
        self.app = app
        self.board = Board(state)
        self.playback = Playback(state, self.clip_begins)
        self.pointed: int | None = None
        """The model under the mouse, on the table or in the roster."""
        self.measure, self.chores = Measure(), Chores()
        self.threats = ThreatDisplay(self.chores)
        self._pointed_since: float | None = None
        """When the mouse came to that model, or None if it was the model that came."""
        self._mouse, self._camera_state = app.mouse, self.board.camera.state
        self._was_built, self._layers = False, Layers()
        self._ground_lags = False
        """Whether the ground waits a frame, so as not to be redrawn along with the panels."""
        self.rows: dict[str, int] = {}
        self._on_show = 0
        self._right_clicks = RightClicks()

    @property
    def moving(self) -> bool:
        panning = not self.app.keys_down.isdisjoint(_PANS)
        return panning or self.playback.animating or self.board.sharpening or self.chores.busy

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
    def measurement(self) -> Measurement | None:
        """The stick in the player's hand."""
        start, state = self.measure.start, self.playback.shown
        return Measurement.of(state, start, self._measuring_point()) if start else None

    @property
    def focus(self) -> Focus:
        """Whose threats to show."""
        state, since = self.playback.shown, self._pointed_since
        rests = since is not None and self.app.time >= since + _DWELL and not self.measure.in_use
        rests &= (self.pointed or 0) < len(state.models)
        side = getattr(state.waiting, "side", 0)
        subject = next((model.id for model in state.on_table(side)), None)
        return Focus(
            self.pointed if rests else None, subject if self.acting is None else self.acting
        )

    def layout_of(self, window: Box) -> ScreenLayout:
        state = self.playback.shown
        karma = (TALLY_HEIGHT + 35) * bool(state.battlefield.rules.karma)
        roster = roster_height(state) + karma + self.under_roster
        return ScreenLayout.of(window, self.board.camera.shape, roster)

    def lay_out(self, ui: Ui) -> ScreenLayout:
        layout, camera = self.layout_of(ui.rect), self.board.camera
        camera.set_view(layout.view)
        ui.surround(layout.view)
        self._was_built = True
        for key, factor in (("+", 1.3), ("=", 1.3), ("-", 1 / 1.3)):
            ui.shortcut(key, partial(camera.zoom, factor))
        ui.shortcut("0", camera.fit)
        if self.has_columns:
            score_panel(ui, layout.score, self.playback.shown)
            self._view_buttons(ui, layout.tools)
        return layout

    def _view_buttons(self, ui: Ui, row: Box) -> None:
        (danger, measure), on, armed = (
            row.columns(2, gap=4),
            self.threats.shows_danger,
            self.measure.armed,
        )
        flip = partial(setattr, self.threats, "shows_danger", not on)
        tip = "Shade the table by the damage that the selected model could expect there."
        ui.button(danger, "Danger", flip, key="d", tip=tip, selected=on, size=14)
        flip = partial(setattr, self.measure, "armed", not armed)
        tip = (
            "Drag on the table to lay a stick, or hold R and click to leave one. "
            "Right-click a stick to pick it up, or press Shift+R for them all."
        )
        ui.button(measure, "Measure", flip, icon="ruler", tip=tip, selected=armed, size=14)
        ui.shortcut("shift+r", self.measure.clear)

    def model_on_show(self) -> Model:
        """Whose card is shown: the model pointed at or acting, or else the last one."""
        models = self.playback.shown.models
        numbers = self.pointed, self.acting, self._on_show, 0
        self._on_show = next(n for n in numbers if n is not None and n < len(models))
        return models[self._on_show]

    def card_for(self, panel: Box, state: State, model: Model) -> Picture:
        room = panel.inset(4)
        return numbers_of(state, model, room.w - px(_STRIP) - px(3), room.h)

    def card_panel(self, ui: Ui, rect: Box, state: State, model: Model) -> None:
        body = ui.panel(rect, pad=4)
        strip = body.cut_right(_STRIP, 3)
        ui.image(body, self.card_for(rect, state, model))
        tip = "All this model's cards. Right-click any model for its own."
        show = partial(self.show_cards, model.id)
        ui.button(strip.cut_top(30), "Cards", show, text="", icon="card", key="i", tip=tip)

    def record_panels(self, ui: Ui, rect: Box) -> None:
        tray_panel(
            ui,
            rect.cut_top(108 if rect.units[0] < 300 else 72 if rect.units[1] < 200 else 92, GAP),
            self.playback,
        )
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
            self.measure.start = self._measuring_point()
        elif self.measure.in_use and getattr(event, "button", None) == pygame.BUTTON_LEFT:
            self._measure_click(event.type == pygame.MOUSEBUTTONDOWN)
        elif self._right_clicks.is_click(event):
            point = self.board.camera.to_table(event.pos)
            if self.model_under(event.pos) or not self.measure.pick_up(point):
                self.right_click(event.pos)

    def _measure_click(self, down: bool) -> None:
        measure, here = self.measure, self._measuring_point()
        if down and not measure.start:
            measure.start = here
        elif down != measure.armed:  # A held key leaves a stick on the press, and a drag after it.
            measure.leave(here)
            measure.armed = False
            self.refresh()

    def right_click(self, pixel: Pixel) -> None:
        if model := self.model_under(pixel):
            self.show_cards(model.id)

    def show_cards(self, number: int) -> None:
        shown = self.playback.shown
        self.app.push(CardsDialog(shown, shown.models[number]))

    def resume(self) -> None:
        self.measure.start = None

    def update(self, seconds: float) -> None:
        began = time.perf_counter()
        if MEASURE not in self.app.keys_down and not self.measure.armed:
            self.measure.start = None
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
            self.pointed, self._pointed_since = pointed, None
            self.refresh()
        moved, self._mouse = self._mouse != self.app.mouse, self.app.mouse
        if self.playback.busy or (moved and self._pointed_since is None):
            self._pointed_since = None if self.playback.busy else self.app.time
        self.advance()
        self.threats.look(None if self.playback.busy else self.playback.shown, self.focus)
        # A frame that lays out the panels or moves the camera has no time to spare.
        camera = self.board.camera.state
        if not (self._was_built or self.ui.stale or camera != self._camera_state):
            until = began + _THINKING[0] + _THINKING[1] * min(len(self.playback.shown.models), 60)
            self.chores.work(until, quiet=not (moved or self.playback.busy))
        self._ground_lags = self._was_built and not self._ground_lags
        if not self._ground_lags:
            self._layers = self.layers
        self._was_built, self._camera_state = False, camera

    def advance(self) -> None:
        """Do the scene's own part of a frame, once the playback and the mouse are up to date."""

    def draw(self, target: pygame.Surface) -> None:
        view, state = self.board.camera.view, self.playback.shown
        target.set_clip(view)
        sticks = self.measure.left(state)
        self.draw_ground(target)
        self.threats.draw_marks(target, self.board.camera)
        if self.pointed is not None and self.pointed < len(state.models):
            model = state.models[self.pointed]
            if model.place == "table":
                radius = model.base.radius + 0.12
                draw_ring(target, self.board.camera, model.base.centre, radius, WHITE)
                if not self.aiming:
                    self.board.draw_auras(target, state, model)
        self.board.draw_models(target, self.playback, self.acting)
        self.playback.draw(target, self.board.camera)
        draw_tags(
            target, self.board.camera, [tag for stick in sticks for tag in stick.tags_at_rest]
        )
        if legend := self.threats.legend:
            key = key_picture(*legend, px(13))
            target.blit(key, key.get_rect(midbottom=(view.centerx, view.bottom - px(5))))
        if in_hand := self.measurement:
            in_hand.draw(target, self.board.camera)
            draw_tags(target, self.board.camera, in_hand.tags)
        elif not self.measure.armed:
            self.draw_words(target)
        if banner := self.playback.banner:
            image = banner_picture(*banner, min(px(460), view.w), px(16))
            stamp(target, image, (view.centerx, view.top + view.h * 0.3))
        target.set_clip(None)

    def draw_ground(self, target: pygame.Surface) -> None:
        """Draw everything beneath the models."""
        self.board.draw_ground(target, self.playback.shown, self._layers)

    @property
    def layers(self) -> Layers:
        shading, sticks = self.threats.shading, self.measure.left(self.playback.shown)
        return Layers(shading.picture if shading else None, marks=tuple(sticks))

    def draw_words(self, target: pygame.Surface) -> None:
        """Draw everything above the models."""
        draw_tags(target, self.board.camera, self.threats.tags, self.board.occupied)

    def tip_at(self, pixel: Pixel) -> str:
        if (
            self.measure.in_use
            or self.playback.busy
            or not self.board.ground.is_finished
            or not self.board.camera.view.collidepoint(pixel)
        ):
            return ""
        return self.board.tip_at(self.playback.shown, pixel)

    def _measuring_point(self) -> Base:
        """A model's base, so that gaps run from edge to edge, or else the very point."""
        model = self.model_under(self.app.mouse)
        return model.base if model else Base(*self.board.camera.to_table(self.app.mouse), 0.0)
