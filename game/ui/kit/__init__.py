"""The widget kit. A screen is a `Scene` that declares its controls from its own state.

    class Camp(Scene):
        rounds = 6

        def build(self, ui: Ui) -> None:
            page = ui.page("Camp", back=self.close)
            go = page.cut_bottom(40).cut_right(200)
            ui.button(go, "Fight", self.fight, key="return", style="primary")
            form = ui.panel(page.cut_left(360), "Rules")
            ui.stepper(ui.field(form, "Rounds"), "Rounds", self.rounds, self.set("rounds"), 1, 12)

`build` runs again after any control is used, after a resize and after `refresh()`, so nothing is
ever updated by hand. Lengths and text sizes are in interface units, and the window is always at
least 1280 by 720 of them. Rects are in pixels: cut them from a `Box`, or convert with `px`.
See `Ui` for the controls and `dialogs` for messages and questions.
"""

from game.ui.kit.layout import Box, px
from game.ui.kit.scene import Scene, SceneHost
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Control

__all__ = ["Box", "Control", "Scene", "SceneHost", "Ui", "px"]
