"""The base of every screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from game.art.backdrop import room
from game.ui.kit.layer import Host
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Pixel


class Scene:
    """Override what you need. `app` and `ui` are there from `enter` on, not in `__init__`.

    Only the top scene gets events and updates. A frame is `handle`, `update`, `build` if anything
    may have changed, then `draw`, the controls and `draw_over`.
    """

    app: "SceneHost"
    ui: Ui
    overlay = False
    """It is drawn over a still of the scenes beneath it."""
    dims = True
    """That still is darkened."""

    @property
    def moving(self) -> bool:
        """Whether its picture is changing with no input and no `refresh`. If not, it may rest."""
        return False

    def enter(self) -> None:
        """It has been put on the stack."""

    def resume(self) -> None:
        """The scene above it has closed."""

    def leave(self) -> None:
        """It has been taken off the stack, or the window is closing: stop any workers."""

    def build(self, ui: Ui) -> None:
        """Lay out and declare the controls, from the scene's present state."""

    def handle(self, event: pygame.Event) -> None:
        """An event that no control took. Call `refresh` if it changes what `build` shows."""

    def update(self, seconds: float) -> None:
        """Time has passed: real seconds, so scale animation by `app.settings.animation_speed`."""

    def draw(self, target: pygame.Surface) -> None:
        """Paint the whole window, beneath the controls."""
        if not self.overlay:
            target.blit(room(target.size))

    def draw_over(self, target: pygame.Surface) -> None:
        """Paint above the controls."""

    def tip_at(self, pixel: Pixel) -> str:
        """The tooltip for something that the scene draws itself."""
        return ""

    def on_error(self, error: Exception) -> str | None:
        """Something unexpected was raised. Write a report, and return words that say where."""
        return None

    def may_quit(self) -> bool:
        """False keeps the window open, to ask about unsaved work. A second try always closes it."""
        return True

    def refresh(self) -> None:
        """Have `build` run again before the next frame is drawn."""
        if hasattr(self, "ui"):
            self.ui.stale = True

    def close(self) -> None:
        self.app.remove(self)

    def set(self, attribute: str) -> Callable[[Any], None]:
        """A control's callback that stores its value on the scene."""
        return partial(setattr, self, attribute)


SceneHost = Host[Scene]
