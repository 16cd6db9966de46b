"""The battle screen at a real table: it waits for real dice, and for moves to be copied."""

from functools import partial
from typing import Any

import pygame

from game.battle.battle import Battle, Transition
from game.battle.goes import Go
from game.battle.real_table.referee import Referee
from game.geometry.shapes import Point
from game.rules import engine
from game.rules.corrections import Correction, is_between_actions
from game.ui.battle.panels.layout import GAP, ScreenLayout
from game.ui.battle.real_table import copying
from game.ui.battle.real_table.corrector import Corrector
from game.ui.battle.real_table.dice_entry import DiceEntry
from game.ui.battle.real_table.loose_dice import LooseDice
from game.ui.battle.scene import BattleScene
from game.ui.kit import Box, SceneHost, Ui

_DOUBLE_PRESS = 0.3
"""The seconds after Done for which clicks and keys are ignored."""


class RealTableScene(BattleScene):
    """Whatever the referee needs takes the place of the model's card and weapons."""

    def __init__(self, app: SceneHost, battle: Battle, **options: Any) -> None:
        super().__init__(app, battle, **options)
        self.referee = Referee(battle)
        self.tray = LooseDice(battle.setup.rules.dice)
        self.corrector: Corrector | None = None
        self.entry: DiceEntry | None = None

    @property
    def paused(self) -> bool:
        return self.corrector is not None or self.referee.waits

    @property
    def is_copying(self) -> bool:
        """Whether the player is being told what to copy."""
        return self.referee.waits and not (self.corrector or self.playback.busy)

    @property
    def waiting_for(self) -> str:
        if self.corrector:
            return self.corrector.advice
        if self.is_copying:
            return "Make the real table match, and press Done."
        if self.entry:
            return "Roll the real dice, and click or type what each shows."
        return super().waiting_for

    # What the session and the player do.

    def show(self, transitions: list[Transition], position: int) -> None:
        super().show(transitions, position)
        self.referee.see(transitions, () if self.corrector else self.session.auto_deploying)
        self.entry = None

    def undo(self) -> None:
        super().undo()
        self._went_back()

    def rewind(self, go: Go) -> None:
        super().rewind(go)
        self._went_back()

    def _went_back(self) -> None:
        self.referee.catch_up()
        self.entry = None
        self.session.save()

    def copied(self) -> None:
        self.referee.copied()
        self.session.save()
        # Enter also ends an activation, and rolls for the player.
        self.ui.ignore_input(_DOUBLE_PRESS)

    def why_not_correct(self) -> str | None:
        if not self.battle.human_seats:
            return "Only a person can correct the battle."
        if self.battle.over:
            return "The battle is over."
        return None if is_between_actions(self.battle.state) else "Finish the action, or undo it."

    def toggle_correcting(self) -> None:
        self.playback.skip()
        self._drop_selection()
        self.handover.announcing = False
        self.corrector = (
            None if self.corrector else Corrector(self.battle, self.board, self.correct)
        )

    def correct(self, correction: Correction) -> None:
        if refusal := engine.why_not(self.battle.state, correction):
            self.app.toast(refusal)
        else:
            self.attempt(partial(self.session.play, correction))
            self.playback.skip()

    def give(self, faces: engine.Faces) -> None:
        self.attempt(partial(self.session.give, faces))

    def choose(self, number: int) -> None:
        if self.corrector:
            self.corrector.picked = number
        super().choose(number)

    def back(self) -> bool:
        if self.corrector is None:
            return super().back()
        if self.corrector.model:
            self.corrector.picked = None
        else:
            self.corrector = None
        self.refresh()
        return True

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if clicked and self.corrector and not self.measure.in_use and (point := self._cursor()):
            self.corrector.click(point)
            self.refresh()

    def _cursor(self) -> Point | None:
        camera, mouse = self.board.camera, self.app.mouse
        return (
            camera.to_table(mouse) if self.on_table and camera.table.collidepoint(mouse) else None
        )

    # Each frame.

    def update(self, seconds: float) -> None:
        if self.corrector and self.why_not_correct():
            self.corrector = None
            self.refresh()
        super().update(seconds)
        if self.referee.dice.is_wanted and not (self.entry or self.paused or self.playback.busy):
            self.entry = DiceEntry(self.battle.state.copy(), self.give)
            self.refresh()
        if self.paused or self.entry:
            self.skipping = False

    def layout_of(self, window: Box) -> ScreenLayout:
        layout = super().layout_of(window)
        self._tools = layout.card.cut_top(28, GAP)
        return layout

    def model_panels(self, ui: Ui, layout: ScreenLayout) -> None:
        self._tool_buttons(ui, Box(self._tools))
        place, referee = Box(layout.card.union(layout.arms)), self.referee
        if self.corrector:
            self.corrector.build(ui, place)
        elif self.is_copying:
            title = "Copy to the table" if referee.table.copied else "Set out the table"
            copying.copy_panel(ui, place, title, referee.to_copy, self.copied)
        elif self.entry:
            self.entry.build(ui, place, referee.rolled_by_the_program())
        else:
            super().model_panels(ui, layout)

    def _tool_buttons(self, ui: Ui, row: Box) -> None:
        correct, tray, table = row.columns(3, gap=4)
        ui.button(
            correct,
            "Correct",
            self.toggle_correcting,
            key="f5",
            tip="Move any model, and set damage, conditions, tokens and the score.",
            disabled=self.why_not_correct(),
            selected=self.corrector is not None,
            size=14,
        )
        show_tray, tip = partial(self.app.push, self.tray), "Roll any dice. They change nothing."
        ui.button(tray, "Dice tray", show_tray, key="f6", tip=tip, size=14)
        tip = "Where everything stands, and whose rolls use real dice."
        ui.button(table, "Table", self._show_table, key="f7", tip=tip, size=14)

    def _show_table(self) -> None:
        self.app.push(copying.TableDialog(self.battle.state, self.referee.table, self.session.save))

    def draw_ground(self, target: pygame.Surface) -> None:
        super().draw_ground(target)
        if self.is_copying:
            copying.draw_ways(target, self.board.camera, self.battle.state, self.referee.to_copy)

    def draw_words(self, target: pygame.Surface) -> None:
        super().draw_words(target)
        if self.corrector:
            self.corrector.draw(target, self._cursor())
        elif self.is_copying:
            copying.draw_numbers(target, self.board.camera, self.referee.to_copy)
