"""The table scene with a player at it, who selects, points, clicks and is shown hints."""

from abc import ABC, abstractmethod

import pygame

from game.battle.ai_runner import AiAnswer
from game.rules.core.state import Action, State
from game.rules.movement import Move
from game.ui.battle.input import guidance
from game.ui.battle.input.pointer import CursorTarget, Pointer
from game.ui.battle.input.selection import Selection
from game.ui.battle.previews.preview import Preview
from game.ui.battle.table_scene import TableScene
from game.ui.kit import SceneHost
from game.ui.kit.widgets import Pixel

_SHIFT = {pygame.K_LSHIFT, pygame.K_RSHIFT}
_ALT = {pygame.K_LALT, pygame.K_RALT}


class InteractiveScene(TableScene, ABC):
    def __init__(self, app: SceneHost, state: State) -> None:
        super().__init__(app, state)
        self.pointer: Pointer | None = None
        """There is one whenever a person can decide."""
        self.hint: AiAnswer | None = None

    @abstractmethod
    def commit(self, action: Action) -> None:
        """Play an action of the player's."""

    @property
    def selection(self) -> Selection | None:
        return self.pointer.selection if self.pointer else None

    @property
    def preview(self) -> Preview | None:
        return self.pointer.preview if self.pointer else None

    @property
    def click(self) -> Preview | None:
        """What a click on the table would do."""
        pointer = self.pointer
        return (
            self.preview
            if pointer and pointer.clickable and pointer.selection.takes_table_clicks
            else None
        )

    @property
    def acting(self) -> int | None:
        selected = self.selection.selected if self.selection else None
        return super().acting if selected is None else selected

    @property
    def aiming(self) -> bool:
        return bool(self.preview and self.preview.forecast)

    def select(self, selection: Selection, number: int | None) -> None:
        selection.select(number)
        selection.taken_up = True
        self.hint = None
        self.refresh()

    def choose(self, number: int) -> None:
        """Select a model from the roster, or by a key that steps through the models."""
        selection, model = self.selection, self.playback.shown.models[number]
        if selection and number in selection.candidates:
            self.select(selection, number)
        elif selection and selection.acting and number in guidance.targets(selection):
            if selection.mode == "use":
                self.commit(selection.use(selection.ability or "", number))
            else:
                selection.target = number
        if model.place == "table":
            self.bring_into_view(model.base.centre)

    def back(self) -> bool:
        """Put down the last thing picked, and say whether there was one."""
        selection = self.selection
        if self.hint:
            self.hint = None
        elif selection and selection.waypoints:
            selection.waypoints.pop()
        elif selection and selection.has_picked:
            selection.cancel()
        elif (
            selection
            and selection.unactivated
            and selection.selected is not None
            and len(selection.candidates) > 1
        ):
            self.select(selection, None)
        else:
            return False
        self.refresh()
        return True

    def review_picks(self) -> None:
        """Bring the preview up to date with whatever a control has changed."""
        if pointer := self.pointer:
            if pointer.selection.has_picked:
                self.hint = None
            self._update_preview(pointer, pointer.aim or self._aim())
            pointer.openings = guidance.clickable_rings(pointer.selection)

    def follow_mouse(self) -> bool:
        """Preview what the mouse now points at, and say whether it had moved."""
        if not self.pointer or (aim := self._aim()) == self.pointer.aim:
            return False
        before = self.preview and self.preview.forecast
        self._update_preview(self.pointer, aim)
        if before != (self.preview and self.preview.forecast):
            self.refresh()
        return True

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click()

    def right_click(self, pixel: Pixel) -> None:
        if self.model_under(pixel):
            super().right_click(pixel)
        else:
            self.back()

    def draw_words(self, target: pygame.Surface) -> None:
        if self.pointer:
            self.pointer.draw_words(target, self.app.mouse)

    def tip_at(self, pixel: Pixel) -> str:
        preview = self.click
        speaks = preview and (preview.notes or preview.forecast or preview.refusal)
        return "" if speaks else super().tip_at(pixel)

    def _click(self) -> None:
        if self.hint:
            self.back()
            return
        if self.pointer is None or self.ruler:
            return
        aim = self._aim()
        self._update_preview(self.pointer, aim)
        selection, preview = self.pointer.selection, self.click
        if not selection.takes_table_clicks:
            if (model := self.model_under(self.app.mouse)) and model.id in selection.candidates:
                self.select(selection, model.id)
            else:
                self.app.toast(guidance.advice(selection))
        elif preview is None:
            if aim.point and aim.model is None:
                self.app.toast(guidance.why_no_click(selection))
            elif aim.model is not None and (why := guidance.why_not_select(selection, aim.model)):
                self.app.toast(why)
        elif preview.select is not None:
            self.select(selection, preview.select)
        elif preview.refusal:
            self.app.toast(preview.refusal)
        elif isinstance(preview.action, Move) and self.app.keys_down & _SHIFT:
            selection.waypoints.append(preview.action.path)
            self.refresh()
        elif preview.action:
            self.commit(preview.action)

    def _aim(self) -> CursorTarget:
        camera, mouse = self.board.camera, self.app.mouse
        over = self.on_table and camera.table.collidepoint(mouse)
        point = camera.to_table(mouse) if over else None
        return CursorTarget(point, self.pointed, snap=not self.app.keys_down & _ALT)

    def _update_preview(self, pointer: Pointer, aim: CursorTarget) -> None:
        if self.hint and self.hint.action:
            pointer.aim = aim
            pointer.show(self.hint.action)
        else:
            pointer.follow(aim)
