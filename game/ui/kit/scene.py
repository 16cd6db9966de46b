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
    """One screen or dialog. Its `app` and `ui` are there from `enter` on, not in `__init__`.

    Only the top scene gets events and updates. A frame is `handle`, `update`, `build` if anything
    may have changed, then `draw`, the controls and `draw_over`.
    """

    app: "SceneHost"
    ui: Ui
    overlay = False
    """Whether it is drawn over a still picture of the scenes beneath it."""
    dims = True
    """Whether the picture of the scenes beneath an overlay is darkened."""

    @property
    def moving(self) -> bool:
        """Whether its picture is changing with no input and no `refresh`. If not, it may rest."""
        return False

    def enter(self) -> None:
        """Called when the scene is put on the stack."""

    def resume(self) -> None:
        """Called when the scene above this one has closed."""

    def leave(self) -> None:
        """Called when the scene is closed, or the window is, so that it can stop any workers."""

    def build(self, ui: Ui) -> None:
        """Lay out and declare the controls, from the scene's present state."""

    def handle(self, event: pygame.Event) -> None:
        """Act on an event that no control took. Call `refresh` if `build` would show a change."""

    def update(self, seconds: float) -> None:
        """Time has passed: real seconds, so scale animation by `app.settings.animation_speed`."""

    def update_beneath(self) -> None:
        """Called each frame while another scene is on top, for work that cannot wait."""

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
        """Whether the window may close.

        False allows a question, and a second try always closes it.
        """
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
