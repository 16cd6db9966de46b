"""The window and its stack of scenes: `App().run(MainMenu())`.

A scene reaches it as `self.app`, to `push`, `replace` or `reset` scenes, show a `toast`, play a
`sound`, read or change the `settings`, or `quit`. Tests step it with `frame`.
"""

import os
import traceback
from contextlib import suppress
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import pygame

from game.content import folders
from game.ui.art.icons import icon
from game.ui.art.palette import ACCENT, BAD, FAINT, ROOM
from game.ui.kit import Box, Scene, Ui, px
from game.ui.kit.dialogs import Message
from game.ui.kit.faces import note
from game.ui.kit.keys import key_name
from game.ui.kit.layout import scale_for
from game.ui.settings import Settings
from game.ui.sound import Sound, hushed

if TYPE_CHECKING:
    from pygame_gui import UIManager

TIP_DELAY = 0.35
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class NoDisplayError(RuntimeError):
    """There is nowhere to show a window."""


def _open_display() -> None:
    advice = "Run it from a desktop session. Commands such as 'wasteland simulate' need no window."
    try:
        with hushed():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"The game cannot open a window: {error}. {advice}") from error
    driver = pygame.display.get_driver()
    if driver in _INVISIBLE_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        pygame.display.quit()
        raise NoDisplayError(f"The game cannot open a window: there is no display. {advice}")


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        _open_display()
        self.settings = Settings.load()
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
        self._spent_letter = ""
        self._asked_to_quit: Scene | None = None
        self._failed: Scene | None = None
        desktop = pygame.display.get_desktop_sizes()[0]
        roomy = max(1280, round(desktop[0] * 0.85)), max(720, round(desktop[1] * 0.85))
        self._windowed = size or (min(roomy[0], desktop[0]), min(roomy[1], desktop[1]))
        pygame.display.set_caption("Wasteland Skirmish")
        self._open_window()
        pygame.display.set_icon(icon("radiation", 64, ACCENT))

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def screen(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface
        return surface

    @property
    def toolkit(self) -> "UIManager":
        from game.ui.kit.toolkit import themed_manager

        self._toolkit = self._toolkit or themed_manager(self.size)
        return self._toolkit

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.ui.let_go()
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

    def quit(self) -> None:
        self.running = False

    def toast(self, text: str, *, bad: bool = False) -> None:
        """A line that shows for a few seconds and needs no answer."""
        self.toasts.pop(text, None)
        self.toasts[text] = self.time + min(2.5 + len(text) / 25, 9), bad

    def change_settings(self, **changes: Any) -> None:
        """Apply and save: `app.change_settings(volume=0.5)`."""
        old, self.settings = self.settings, self.settings.changed(**changes)
        self.sound.volume = self.settings.volume
        if old.full_screen != self.settings.full_screen:
            if self.settings.full_screen:
                self._windowed = self.size
            self._open_window()
        elif old.scale != self.settings.scale:
            self._lay_out()
        try:
            self.settings.save()
        except OSError as error:
            self.toast(f"The settings could not be saved: {error.strerror}.", bad=True)

    def run(self, scene: Scene | None = None) -> None:
        """Show scenes until the window is closed."""
        clock = pygame.Clock()
        try:
            if scene:
                self.push(scene)
            while self.running:
                try:
                    self.frame(min(clock.tick(60) / 1000, 0.1))
                except Exception as error:
                    self.recover(error)
        finally:
            self.close()
            pygame.display.quit()
            pygame.mixer.quit()

    def close(self) -> None:
        while self.scenes:
            self._drop(self.scene)

    def frame(self, seconds: float = 1 / 60) -> None:
        """Take the waiting events, let time pass and draw. Errors are the caller's."""
        self.time += seconds
        self._rested += seconds
        events = pygame.event.get()
        # Closing comes first, so that a scene that fails on every frame cannot prevent it.
        if any(event.type == pygame.QUIT for event in events):
            self._try_to_quit()
        if self.screen.size != self.size:
            self._lay_out()
        for event in events:
            if self._settle():
                self._handle(event)
        if self._settle():
            self.scene.ui.update(seconds)
            self.scene.update(seconds)
        if self._settle():
            self._draw()
            pygame.display.flip()
            if self.scene is self._failed:
                self._failed = None

    def recover(self, error: Exception) -> None:
        """Report an unexpected error and carry on. A scene that fails again at once is closed."""
        if not self.scenes or isinstance(self.scene, _Apology):
            raise error
        scene, words = self.scene, None
        for witness in reversed(self.scenes):
            with suppress(Exception):
                words = words or witness.on_error(error)
        words = words or _write_report(error)
        if scene is self._failed:
            self._drop(scene)
        self._failed = scene
        self.push(_Apology("Something went wrong", f"{type(error).__name__}: {error}\n\n{words}"))

    def _drop(self, scene: Scene) -> None:
        self.scenes.remove(scene)
        self._still = None
        scene.ui.discard()
        scene.leave()

    def _try_to_quit(self) -> None:
        self.running = False
        if self._asked_to_quit not in self.scenes[-1:] and not all(
            scene.may_quit() for scene in self.scenes[::-1]
        ):
            self.running, self._asked_to_quit = True, self.scene

    def _open_window(self) -> None:
        if self.settings.full_screen:
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
        self._lay_out()

    def _lay_out(self) -> None:
        self.size = self.screen.size
        self.scale = Box.scale = scale_for(self.size, self.settings.scale)
        self._still = self._toolkit = None
        for scene in self.scenes:
            scene.refresh()

    def _settle(self) -> bool:
        """Build the top scene if it is stale, and say whether there is still one to show."""
        built = None
        while self.running and self.scenes and self.scene is not built:
            built = self.scene
            _build(built)
        self.running = self.running and bool(self.scenes)
        return self.running

    def _handle(self, event: pygame.Event) -> None:
        if event.type in _POINTER_EVENTS:
            if event.type != pygame.MOUSEMOTION or not self.tip:
                self._rested = 0
            self.mouse = event.pos
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.keys_down.clear()
        elif event.type == pygame.KEYUP:
            self.keys_down.discard(event.key)
        elif event.type == pygame.TEXTINPUT and event.text == self._spent_letter:
            return
        elif event.type == pygame.KEYDOWN:
            # Only text entry wants a held key to repeat.
            if event.key in self.keys_down and not self.scene.ui.typing:
                return
            self.keys_down.add(event.key)
            # A key that opens a text entry must not also type its letter there.
            self._spent_letter = "" if self.scene.ui.typing else event.dict.get("unicode", "")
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
        self.toasts = {text: t for text, t in list(self.toasts.items())[-4:] if t[0] > self.time}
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
        if isinstance(self.scene, _Apology):
            return still
        for below, above in pairwise(self.scenes[first:]):
            _build(below)
            _paint(below, still, hovering=False)
            if above.dims:
                still.fill((96, 92, 90), special_flags=pygame.BLEND_RGB_MULT)
        return still


class _Apology(Message):
    """Shown over nothing, since drawing the scene beneath may be what failed."""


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
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(traceback.format_exception(error)), encoding="utf-8")
    except OSError as failure:
        return f"No report could be written: {failure.strerror}."
    return f"A report is in {path}."
