"""The seam for a guided battle: `BattleScene(app, battle, coach=MyCoach())`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from game.rules.state import Action, Event, State
from game.ui.art.palette import ACCENT
from game.ui.kit import Box, Ui, px
from game.ui.settings import Prompts

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene


class Coach:
    """Override what you need, and call `scene.refresh()` when what you show changes."""

    paused = False
    """Holds the animation and the AI, as while a lesson is being read."""
    highlight = ""
    """What to draw the eye to: a control's label, or a part of the `Layout`, such as `card`."""
    prompts: Prompts | None = None
    """Overrides the players' settings."""

    def see(self, event: Event, state: State) -> None:
        """An event has been shown, or skipped. The state is as its beat left it."""

    def why_not(self, action: Action) -> str | None:
        """Words that turn down a legal action of the player's, because the lesson needs another."""
        return None

    def build(self, scene: BattleScene, ui: Ui, view: Box) -> None:
        """Declare a lesson panel over the table's `view`. `scene.hand` and `scene.plan` say what
        the player has selected and is pointing at."""

    def draw(self, scene: BattleScene, target: pygame.Surface) -> None:
        """Paint over everything. `scene.board.camera` finds places on the table."""
        if not self.highlight:
            return
        places = {control.label: control.shown for control in scene.ui.controls}
        if place := (places | scene.layout._asdict()).get(self.highlight):
            beat = px(3 + 6 * abs(scene.app.time % 1 - 0.5))
            pygame.draw.rect(target, ACCENT, place.inflate(beat, beat), px(3), px(7))
