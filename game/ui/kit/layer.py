"""One scene's widgets: their order, their input, and the state that outlives a rebuild."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

import pygame

from game.ui.kit.keys import key_cap, key_name
from game.ui.kit.layout import px
from game.ui.kit.surround import Surround, draw_widgets
from game.ui.kit.widgets import Action, Control, Pixel, Scroll, Widget
from game.ui.settings import Settings
from game.ui.sound import Sound

if TYPE_CHECKING:
    from pygame_gui import UIManager

    from game.ui.kit.text_entry import TextEntry

S = TypeVar("S")
T = TypeVar("T")
W = TypeVar("W", bound=Widget)


class Host(Protocol[S]):
    """What scenes (of type `S`) and their controls may ask of the window. `App` provides it."""

    settings: Settings
    sound: Sound
    size: tuple[int, int]
    scale: float
    mouse: Pixel
    keys_down: set[int]
    time: float
    toasts: dict[str, tuple[float, bool]]

    @property
    def scene(self) -> S: ...

    @property
    def toolkit(self) -> "UIManager": ...

    def push(self, scene: S) -> None: ...

    def remove(self, scene: S) -> None: ...

    def replace(self, scene: S) -> None: ...

    def reset(self, scene: S | None = None) -> None: ...

    def quit(self) -> None: ...

    def toast(self, text: str, *, bad: bool = False) -> None: ...

    def change_settings(self, **changes: Any) -> None: ...

    def open_dropdown(
        self,
        anchor: pygame.Rect,
        label: str,
        options: Mapping[T, str],
        value: T | None,
        change: Callable[[T], object],
    ) -> None: ...


class Layer:
    def __init__(self, app: Host[Any]) -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.stale = True
        self._shortcuts: dict[str, Action] = {}
        self._scrolls: dict[str, Scroll] = {}
        self._open_scrolls: list[Scroll] = []
        self._within: Scroll | None = None
        self._entries: dict[str, TextEntry] = {}
        self._held: tuple[Widget, Pixel] | None = None
        self._scene_has_mouse = False
        self._deaf_until = 0.0
        self._surround: Surround | None = None

    @property
    def controls(self) -> list[Control]:
        return [widget for widget in self.widgets if isinstance(widget, Control)]

    @property
    def typing(self) -> "TextEntry | None":
        """The text entry that has the keyboard."""
        return next((entry for entry in self._entries.values() if entry.focused), None)

    @property
    def hovered(self) -> Control | None:
        found = self._solid_at(self.app.mouse)
        return found if isinstance(found, Control) else None

    def covers(self, pixel: Pixel) -> bool:
        """Whether a panel or a control is here, hiding what the scene draws."""
        return self._solid_at(pixel) is not None

    def surround(self, view: pygame.Rect) -> None:
        """Say that the scene draws only in this view. The rest is then repainted only on change."""
        self._surround = Surround(view.copy())

    def add(self, widget: W) -> W:
        widget.within = self._within
        self.widgets.append(widget)
        return widget

    def rebuild(self, build: Callable[[], object]) -> None:
        # A scroll area learns its height by being built, and may then ask for another pass.
        for _ in range(3):
            self.stale = False
            self.widgets, self._shortcuts, self._open_scrolls, self._within = [], {}, [], None
            self._surround = None
            build()
            if not self.stale:
                break
        for name in [name for name, entry in self._entries.items() if entry not in self.widgets]:
            self._entries.pop(name).discard()

    def discard(self) -> None:
        self.rebuild(lambda: None)

    def release(self) -> None:
        """Forget a held mouse button, whose release another scene will get."""
        self._held, self._scene_has_mouse = None, False

    def ignore_input(self, seconds: float) -> None:
        """For when the screen has changed under a click or a key that may be on its way."""
        self.release()
        self._deaf_until = self.app.time + seconds

    @property
    def ignoring_input(self) -> bool:
        return self.app.time < self._deaf_until

    def scroll_to(self, label: str) -> None:
        """Scroll just far enough to show the whole of a control."""
        for control in self.controls:
            if control.label == label and (scroll := control.within):
                hidden = control.rect.top - control.rect.clamp(scroll.window).top
                scroll.move_to(scroll.offset + hidden)
                self.stale = True

    def abandon_editors(self) -> None:
        """After an error, have each text entry start afresh from its text."""
        for entry in self._entries.values():
            entry.abandon()
        self.stale = True

    def update(self, seconds: float) -> None:
        for entry in self._entries.values():
            entry.update(seconds)

    def draw(self, target: pygame.Surface, hovering: bool = True) -> None:
        hot = self.hovered if hovering else None
        if self._surround:
            self._surround.draw(target, self.widgets, hot)
        else:
            draw_widgets(target, self.widgets, hot)

    def tip_at(self, pixel: Pixel) -> str:
        for widget in reversed(self.widgets):
            if (widget.tip or widget.solid) and widget.shown.collidepoint(pixel):
                if not isinstance(widget, Control):
                    return widget.tip
                key = widget.key and not widget.shows_key and f"Key: {key_cap(widget.key)}"
                return "\n".join(filter(None, (widget.tip, widget.disabled or key or "")))
        return ""

    def handle(self, event: pygame.Event) -> bool:
        """Act on an event, and say whether it was used up."""
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN) and self.ignoring_input:
            return True
        if self._type(event):
            return True
        match event.type:
            case pygame.KEYDOWN:
                return self._key(key_name(event))
            case pygame.MOUSEWHEEL:
                return self._wheel(event.y)
            case pygame.MOUSEBUTTONDOWN:
                return self._press(event.pos, event.button)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return self._release(event.pos)
            case pygame.MOUSEMOTION if self._held:
                self._drag(event.pos)
                return True
        return False

    def _solid_at(self, pixel: Pixel) -> Widget | None:
        solid = (w for w in reversed(self.widgets) if w.solid and w.rect.collidepoint(pixel))
        return next((widget for widget in solid if widget.shown.collidepoint(pixel)), None)

    def _type(self, event: pygame.Event) -> bool:
        entry = self.typing
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            clicked = self._solid_at(event.pos)
            entry = next((e for e in self._entries.values() if e is clicked and e.enabled), None)
            self._focus(entry)
        if entry is None:
            return False
        if event.type == pygame.KEYDOWN:
            name = key_name(event)
            if name in ("tab", "shift+tab"):
                entries = [e for e in self._entries.values() if e.enabled and e.shown] or [entry]
                place = entries.index(entry) if entry in entries else 0
                self._focus(entries[(place + (1 if name == "tab" else -1)) % len(entries)])
                return True
            if name == "escape" or (name == "return" and not entry.multiline):
                self._focus(None)
                return not self.app.scene.overlay
            if name == "ctrl+s":
                self._focus(None)
                return False
        self.stale |= entry.take(event)
        return event.type in (pygame.KEYDOWN, pygame.TEXTINPUT)

    def _focus(self, entry: "TextEntry | None") -> None:
        if (old := self.typing) is not entry:
            if old:
                old.blur()
            if entry:
                entry.focus()
            self.stale = True

    def _key(self, name: str) -> bool:
        bound = [control for control in self.controls if name and control.key == name]
        if bound:
            self._use(next((control for control in bound if control.enabled), bound[0]))
        elif name in self._shortcuts:
            self.stale = True
            self._shortcuts[name]()
        else:
            return False
        return True

    def _wheel(self, clicks: float) -> bool:
        for scroll in reversed(self._open_scrolls):
            if scroll.window.collidepoint(self.app.mouse):
                scroll.move_to(scroll.offset - clicks * min(px(60), scroll.window.h / 2))
                self.stale = True
                return True
        return self.covers(self.app.mouse)

    def _press(self, pixel: Pixel, button: int) -> bool:
        widget = self._solid_at(pixel)
        if button == pygame.BUTTON_LEFT:
            self._held = (widget, pixel) if widget else None
            self._scene_has_mouse = widget is None
            self._drag(pixel)
        return widget is not None

    def _drag(self, pixel: Pixel) -> None:
        if self._held:
            widget, start = self._held
            if isinstance(widget, Control) and widget.enabled and widget.drag(start, pixel):
                self.stale = True

    def _release(self, pixel: Pixel) -> bool:
        held, for_scene = self._held, self._scene_has_mouse
        self.release()
        now = self._solid_at(pixel)
        # A rebuild between press and release replaces the control with its twin.
        if held and isinstance(now, Control) and getattr(held[0], "label", None) == now.label:
            self._use(now)
        return not for_scene

    def _use(self, control: Control) -> None:
        if control.disabled:
            self.app.toast(control.disabled)
        elif control.action:
            self.app.sound.play("click")
            self.stale = True
            control.action()
