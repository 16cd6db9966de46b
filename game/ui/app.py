"""The window and its stack of scenes: `App().run(MenuScene(Installed()))`.

A scene reaches it as `self.app`, to `push`, `replace` or `reset` scenes, show a `toast`, play a
`sound`, read or change the `settings`, or `quit`. Tests step it with `frame`.
"""

import time
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import pygame

from game.art.icons import icon
from game.art.palette import ACCENT, BAD, FAINT, ROOM
from game.content import folders
from game.content.editing.saving import GuardedFile
from game.content.errors import BadInput
from game.ui.kit import Box, Scene, Ui, px
from game.ui.kit.dialogs import DropdownMenu, Message
from game.ui.kit.keys import key_name, latin_key
from game.ui.kit.layout import scale_for
from game.ui.kit.looks import note
from game.ui.pacing import Pacing
from game.ui.router import make_scene
from game.ui.settings import Settings
from game.ui.sound import Sound
from game.ui.window import Window

if TYPE_CHECKING:
    from pygame_gui import UIManager

T = TypeVar("T")

TIP_DELAY = 0.35
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class App:
    """The window, its settings and its stack of scenes."""

    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.settings = Settings.load()
        self.window = Window(size, self.settings.window_size)
        self.sound = Sound(self.settings.volume)
        self.scenes: list[Scene] = []
        self.running = True
        self.mouse = (-1, -1)
        self.keys_down: set[int] = set()
        """Held keys, as `pygame.K_` codes. Unlike `key.get_pressed`, it follows posted events."""
        self.time = 0.0
        self.toasts: dict[str, tuple[float, bool]] = {}
        self._still: pygame.Surface | None = None
        self._toolkit: UIManager | None = None
        self._rested = 0.0
        self._pacing = Pacing()
        self._asked_to_quit: Scene | None = None
        self._failed: Scene | None = None
        self._opened_at = self.window.windowed_size
        if self.settings.full_screen:
            self.window.set_full_screen(True)
        self._lay_out()
        self.window.native.set_icon(icon("radiation", 64, ACCENT))

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def screen(self) -> pygame.Surface:
        return self.window.surface

    @property
    def toolkit(self) -> "UIManager":
        from game.ui.kit.gui_theme import themed_manager

        self._toolkit = self._toolkit or themed_manager(self.size)
        return self._toolkit

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.ui.release()
        scene.app, scene.ui = self, Ui(self)
        self.scenes.append(scene)
        self._still = None
        scene.enter()

    def remove(self, scene: Scene) -> None:
        """Close a scene. The window closes with the last one."""
        if scene in self.scenes:
            was_top = scene is self.scene
            self._drop(scene)
            if self.scenes and was_top:
                self.scene.refresh()
                self.scene.resume()

    def pop(self) -> None:
        self.remove(self.scene)

    def replace(self, scene: Scene) -> None:
        """Swap the top scene for another."""
        self._drop(self.scene)
        self.push(scene)

    def reset(self, scene: Scene | None = None) -> None:
        """Go back to the first scene, and open `scene` over it if one is given."""
        while len(self.scenes) > 2:
            self._drop(self.scene)
        if len(self.scenes) > 1:
            self.pop()
        if scene:
            self.push(scene)

    def open_dropdown(
        self,
        anchor: pygame.Rect,
        label: str,
        options: Mapping[T, str],
        value: T | None,
        change: Callable[[T], object],
    ) -> None:
        """Show a list of options under `anchor`, over the top scene."""
        self.push(DropdownMenu(anchor, label, options, value, change))

    def quit(self) -> None:
        self.running = False

    def toast(self, text: str, *, bad: bool = False) -> None:
        """A line that shows for a few seconds and needs no answer."""
        self._pacing.wake()
        self.toasts.pop(text, None)
        self.toasts[text] = self.time + min(2.5 + len(text) / 25, 9), bad

    def change_settings(self, **changes: Any) -> None:
        """Apply and save: `app.change_settings(volume=0.5)`."""
        old, self.settings = self.settings, self.settings.changed(**changes)
        self.sound.volume = self.settings.volume
        if old.full_screen != self.settings.full_screen:
            self.window.set_full_screen(self.settings.full_screen)
            self._lay_out()
        elif old.scale != self.settings.scale:
            self._lay_out()
        try:
            Settings.save(**changes)
        except BadInput as error:
            self.toast(f"The settings could not be saved. {error}", bad=True)

    def run(self, scene: Scene | None = None) -> None:
        """Show scenes until the window is closed."""
        clock = pygame.Clock()
        try:
            if scene:
                self.push(scene)
            while self.running:
                rate = 10 if self.window.minimised else 30 if self._pacing.resting else 60
                self.tick(min(clock.tick(rate) / 1000, 0.1))
        finally:
            self.close()
            pygame.display.quit()
            pygame.mixer.quit()

    def close(self) -> None:
        if self.window.windowed_size != self._opened_at:
            self.change_settings(window_size=self.window.windowed_size)
        while self.scenes:
            self._drop(self.scene)
        self.window.close()

    def tick(self, seconds: float) -> None:
        """One turn of the loop: a frame that is drawn only if need be, and survives any error."""
        try:
            if self._advance(seconds) and self._pacing.due and not self.window.minimised:
                self._show()
        except Exception as error:
            self.recover(error)

    def frame(self, seconds: float = 1 / 60) -> None:
        """Take the waiting events, let time pass and draw. It catches no errors."""
        if self._advance(seconds):
            self._show()

    def recover(self, error: Exception) -> None:
        """Report an unexpected error and carry on. A scene that fails again at once is closed."""
        words = None
        self.toasts, self._toolkit = {}, None
        for open_scene in self.scenes[::-1]:
            open_scene.ui.abandon_editors()
            with suppress(Exception):
                words = words or open_scene.on_error(error)
        words = words or _write_report(error)
        scene = self.scene if self.scenes else None
        if scene and (scene is self._failed or isinstance(scene, _ErrorMessage)):
            with suppress(Exception):
                self._drop(scene)
        if isinstance(scene, _ErrorMessage):
            self.toast(f"Something went wrong. {words}", bad=True)
        else:
            self._failed = scene
            summary = "".join(traceback.format_exception_only(error))[:2000]
            self.push(_ErrorMessage("Something went wrong", f"{summary}\n{words}"))

    def _advance(self, seconds: float) -> bool:
        """Take the waiting events and let time pass. Says whether there is a scene to show."""
        self.time += seconds
        self._rested += seconds
        self._pacing.wait(seconds)
        events = self.window.events()
        # Closing comes first, so that a scene that fails on every frame cannot prevent it.
        if any(event.type == pygame.QUIT for event in events):
            self._try_to_quit()
        if self.screen.size != self.size:
            self._lay_out()
        for event in events:
            if self._settle():
                self._handle(event)
        for covered in self.scenes[:-1]:
            covered.update_beneath()
        if self._settle():
            self.scene.ui.update(seconds)
            self.scene.update(seconds)
        if not self._settle():
            return False
        entry = self.scene.ui.typing
        self.window.type_at(entry.rect if entry else None)
        toasts = {text: t for text, t in list(self.toasts.items())[-4:] if t[0] > self.time}
        if events or self.scene.moving or toasts != self.toasts:
            self._pacing.wake()
        self.toasts = toasts
        return True

    def _show(self) -> None:
        started = time.process_time()
        self._draw()
        self.window.native.flip()
        self._pacing.drew(time.process_time() - started)
        if self.scene is self._failed:
            self._failed = None

    def _drop(self, scene: Scene) -> None:
        self.scenes.remove(scene)
        self._still = None
        try:
            scene.ui.discard()
        finally:
            scene.leave()

    def _try_to_quit(self) -> None:
        self.running = False
        if self._asked_to_quit not in self.scenes[-1:] and not all(
            scene.may_quit() for scene in self.scenes[::-1]
        ):
            self.running, self._asked_to_quit = True, self.scene

    def _lay_out(self) -> None:
        self.size = self.screen.size
        points = self.window.native.size
        self.scale = Box.scale = scale_for(points, self.settings.scale) * self.window.density
        if not self.settings.full_screen:
            self.window.windowed_size = points
        self._still = self._toolkit = None
        for scene in self.scenes:
            scene.refresh()

    def _settle(self) -> bool:
        """Build the top scene if it is stale, and say whether there is still one to show."""
        built = None
        while self.running and self.scenes and self.scene is not built:
            built = self.scene
            if built.ui.stale:
                self._pacing.wake()
            _build(built)
        self.running = self.running and bool(self.scenes)
        return self.running

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            event.key = latin_key(event)
        if event.type in _POINTER_EVENTS:
            if event.type != pygame.MOUSEMOTION or not self.tip:
                self._rested = 0
            self.mouse = event.pos
        elif event.type == pygame.DROPFILE:
            self.push(make_scene("install", Path(event.file)))
            return
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.keys_down.clear()
        elif event.type == pygame.KEYUP:
            self.keys_down.discard(event.key)
        elif event.type == pygame.KEYDOWN:
            # Only text entry wants a held key to repeat.
            if event.key in self.keys_down and not self.scene.ui.typing:
                return
            self.keys_down.add(event.key)
            self._rested = 0
            if key_name(event) == "ctrl+q":
                # Unlike the close button, a second press does not overrule a question.
                if self._asked_to_quit not in self.scenes:
                    self._try_to_quit()
                return
            if key_name(event) in ("f11", "alt+return"):
                self.change_settings(full_screen=not self.settings.full_screen)
                return
        scene = self.scene
        if not scene.ui.handle(event):
            scene.handle(event)

    @property
    def tip(self) -> str:
        """The tooltip that is showing."""
        if self._rested < TIP_DELAY:
            return ""
        ui = self.scene.ui
        return ui.tip_at(self.mouse) or (
            "" if ui.covers(self.mouse) else self.scene.tip_at(self.mouse)
        )

    def _draw(self) -> None:
        screen = self.screen
        screen.set_clip(None)
        if self.scene.overlay:
            self._still = self._still or self._paint_still()
            screen.blit(self._still)
        _paint(self.scene, screen, hovering=True)
        foot = screen.height - px(96)  # Clear of the row of buttons that most screens end with.
        for text, (_, bad) in reversed(self.toasts.items()):
            image = note(text, BAD if bad else ACCENT, px(16), px(560))
            place = image.get_rect(midbottom=(screen.width // 2, foot))
            foot = screen.blit(image, place).top - px(6)
        if tip := self.tip:
            image = note(tip, FAINT, px(14), px(340))
            place = image.get_rect(topleft=(self.mouse[0] + px(12), self.mouse[1] + px(22)))
            if place.bottom > screen.height:
                place.bottom = self.mouse[1] - px(14)
            screen.blit(image, place.clamp(screen.get_rect()))

    def _paint_still(self) -> pygame.Surface:
        still = pygame.Surface(self.size)
        still.fill(ROOM)
        first = max((i for i, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        if isinstance(self.scene, _ErrorMessage):
            return still
        for below, above in pairwise(self.scenes[first:]):
            _build(below)
            _paint(below, still, hovering=False)
            if above.dims:
                still.fill((96, 92, 90), special_flags=pygame.BLEND_RGB_MULT)
        return still


class _ErrorMessage(Message):
    """A message drawn over a blank screen, since drawing the scene may be what failed."""


def _build(scene: Scene) -> None:
    if scene.ui.stale:
        scene.ui.rebuild(lambda: scene.build(scene.ui))


def _paint(scene: Scene, target: pygame.Surface, hovering: bool) -> None:
    scene.draw(target)
    scene.ui.draw(target, hovering)
    scene.draw_over(target)


def _write_report(error: Exception) -> str:
    path = folders.user_folder() / "last-error.txt"
    try:
        report = "".join(traceback.format_exception(error))
        GuardedFile(path).save(report.encode(errors="backslashreplace"))
    except BadInput as failure:
        return f"No report could be written: {failure}"
    return f"A report is in {path}."
