"""The seam for a guided battle: `BattleScene(app, battle, coach=MyCoach())`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.state import Action, Event, State
from game.ui.kit import Box, Ui

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene


class Coach:
    """Override what you need, and call `scene.refresh()` when what you show changes."""

    paused = False
    """Holds the animation and the AI, as while a lesson is being read."""
    highlight = ""
    """The label of a control to draw the eye to."""

    def see(self, event: Event, state: State) -> None:
        """An event has been shown, or skipped. The state is as its beat left it."""

    def why_not(self, action: Action) -> str | None:
        """Words that turn down a legal action of the player's, because the lesson needs another."""
        return None

    def build(self, scene: BattleScene, ui: Ui, view: Box) -> None:
        """Declare a lesson panel over the table's `view`. `scene.hand` and `scene.plan` say what
        the player has selected and is pointing at."""
