"""A stage with a player at it, who selects, points, clicks and is shown hints."""

from abc import ABC, abstractmethod

import pygame

from game.battle.players import Answer
from game.rules.core.state import Action, State
from game.rules.movement import Move
from game.ui.app import App
from game.ui.battle.input import guidance
from game.ui.battle.input.pointer import Aim, Pointer
from game.ui.battle.input.selection import Hand
from game.ui.battle.previews.preview import Plan
from game.ui.battle.table_scene import Stage
from game.ui.kit.widgets import Pixel

_SHIFT = {pygame.K_LSHIFT, pygame.K_RSHIFT}
_ALT = {pygame.K_LALT, pygame.K_RALT}


class Seated(Stage, ABC):
    def __init__(self, app: App, state: State) -> None:
        super().__init__(app, state)
        self.pointer: Pointer | None = None
        """There is one whenever a person can decide."""
        self.hint: Answer | None = None

    @abstractmethod
    def commit(self, action: Action) -> None:
        """Play an action of the player's."""

    @property
    def hand(self) -> Hand | None:
        return self.pointer.hand if self.pointer else None

    @property
    def plan(self) -> Plan | None:
        return self.pointer.plan if self.pointer else None

    @property
    def click(self) -> Plan | None:
        """What a click on the table would do."""
        pointer = self.pointer
        return self.plan if pointer and pointer.clickable and pointer.hand.heeds_table else None

    @property
    def acting(self) -> int | None:
        selected = self.hand.selected if self.hand else None
        return super().acting if selected is None else selected

    @property
    def aiming(self) -> bool:
        return bool(self.plan and self.plan.forecast)

    def select(self, hand: Hand, number: int | None) -> None:
        hand.select(number)
        hand.taken_up = True
        self.hint = None
        self.refresh()

    def choose(self, number: int) -> None:
        """A click on the roster, or a key that steps through the models."""
        hand, model = self.hand, self.playback.shown.models[number]
        if hand and number in hand.candidates:
            self.select(hand, number)
        elif hand and hand.acting and number in guidance.targets(hand):
            if hand.mode == "use":
                self.commit(hand.use(hand.ability or "", number))
            else:
                hand.target = number
        if model.place == "table":
            self.bring_into_view(model.base.centre)

    def back(self) -> bool:
        """Put down the last thing picked, and say whether there was one."""
        hand = self.hand
        if self.hint:
            self.hint = None
        elif hand and hand.waypoints:
            hand.waypoints.pop()
        elif hand and hand.has_picked:
            hand.cancel()
        elif hand and hand.unactivated and hand.selected is not None and len(hand.candidates) > 1:
            self.select(hand, None)
        else:
            return False
        self.refresh()
        return True

    def review_picks(self) -> None:
        """Bring the preview up to date with whatever a control has changed."""
        if pointer := self.pointer:
            if pointer.hand.has_picked:
                self.hint = None
            self._replan(pointer, pointer.aim or self._aim())
            pointer.openings = guidance.openings(pointer.hand)

    def follow_mouse(self) -> bool:
        """Preview what the mouse now points at, and say whether it had moved."""
        if not self.pointer or (aim := self._aim()) == self.pointer.aim:
            return False
        before = self.plan and self.plan.forecast
        self._replan(self.pointer, aim)
        if before != (self.plan and self.plan.forecast):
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
        plan = self.click
        speaks = plan and (plan.notes or plan.forecast or plan.refusal)
        return "" if speaks else super().tip_at(pixel)

    def _click(self) -> None:
        if self.hint:
            self.back()
            return
        if self.pointer is None or self.ruler:
            return
        aim = self._aim()
        self._replan(self.pointer, aim)
        hand, plan = self.pointer.hand, self.click
        if not hand.heeds_table:
            if (model := self.model_under(self.app.mouse)) and model.id in hand.candidates:
                self.select(hand, model.id)
            else:
                self.app.toast(guidance.advice(hand))
        elif plan is None:
            if aim.point and aim.model is None:
                self.app.toast(guidance.why_no_click(hand))
        elif plan.select is not None:
            self.select(hand, plan.select)
        elif plan.refusal:
            self.app.toast(plan.refusal)
        elif isinstance(plan.action, Move) and self.app.keys_down & _SHIFT:
            hand.waypoints.append(plan.action.path)
            self.refresh()
        elif plan.action:
            self.commit(plan.action)

    def _aim(self) -> Aim:
        camera, mouse = self.board.camera, self.app.mouse
        over = self.on_table and camera.table.collidepoint(mouse)
        point = camera.to_table(mouse) if over else None
        return Aim(point, self.pointed, snap=not self.app.keys_down & _ALT)

    def _replan(self, pointer: Pointer, aim: Aim) -> None:
        if self.hint and self.hint.action:
            pointer.aim = aim
            pointer.show(self.hint.action)
        else:
            pointer.follow(aim)
