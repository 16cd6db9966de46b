"""The battle screen."""

import gc
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from game.battle.autosaves import autosave_path
from game.battle.battle import HUMAN, Battle, Beat
from game.battle.replay import Drifted, beats
from game.battle.saves import save_battle
from game.content.errors import BadInput
from game.content.setup import Setup
from game.rules.act import Act
from game.rules.activation import EndActivation
from game.rules.deployment import Deployment
from game.rules.movement import Move
from game.rules.rounds import Activate, Ready
from game.rules.state import Action
from game.ui.app import App
from game.ui.art.palette import shade, team_colour
from game.ui.battle import guidance
from game.ui.battle.coach import Coach
from game.ui.battle.hand import Hand
from game.ui.battle.panels.screen import build_screen
from game.ui.battle.plan import Plan
from game.ui.battle.playback import Playback
from game.ui.battle.pointer import Aim, Pointer
from game.ui.battle.report import write_report
from game.ui.battle.session import Session
from game.ui.battle.stage import Stage
from game.ui.battle.thinker import Answer, InlineThinker, Thinker
from game.ui.kit import Ui
from game.ui.kit.dialogs import Message
from game.ui.kit.widgets import Pixel
from game.ui.settings import Prompts

_SHIFT = {pygame.K_LSHIFT, pygame.K_RSHIFT}
_ALT = {pygame.K_LALT, pygame.K_RALT}


class BattleScene(Stage):
    """`battle.players` says who plays each side.

    With no `save` it keeps the battle's own autosave. With no `on_end` it shows the end screen.
    """

    def __init__(
        self,
        app: App,
        battle: Battle,
        *,
        save: Callable[[Battle], None] | None = None,
        on_end: Callable[[Battle], None] | None = None,
        coach: Coach | None = None,
        thinker: Callable[[Setup], InlineThinker] = Thinker,
    ) -> None:
        super().__init__(app, battle.state)
        self.battle, self.on_end, self.coach = battle, on_end, coach or Coach()
        self.make_thinker = thinker
        save = save or partial(save_battle, path=autosave_path(battle))
        self.session = Session(battle, save, thinker(battle.setup), self)
        self.skipping = False
        self.karma_open = False
        self.pointer: Pointer | None = None
        """There is one whenever a person can decide."""
        self.hint: Answer | None = None
        self._last_hand: Hand | None = None
        self._reported = ""

    def enter(self) -> None:
        if set(self.battle.players) != {HUMAN}:
            self.session.thinker.start()
        self._catch_up()
        # A full collection would otherwise walk every imported object, and drop three frames.
        gc.freeze()

    def leave(self) -> None:
        gc.unfreeze()
        self.session.thinker.stop()

    @property
    def hand(self) -> Hand | None:
        return self.pointer.hand if self.pointer else None

    @property
    def plan(self) -> Plan | None:
        return self.pointer.plan if self.pointer else None

    @property
    def click(self) -> Plan | None:
        """What a click on the table would do."""
        return self.plan if self.pointer and self.pointer.clickable else None

    # What the session asks of its audience.

    def show(self, beats: list[Beat], position: int) -> None:
        self.playback.add(beats, position, self.battle.reasons)
        self._put_down()

    def warn(self, text: str) -> None:
        self.app.toast(text, bad=True)

    def prompt_mode(self, side: int) -> Prompts:
        return self.coach.prompts or self.app.settings.prompts[side]

    # What the player can do.

    def commit(self, action: Action) -> None:
        """Play an action of the player's, activating the selected model first if need be."""
        hand = self.hand
        if reason := self.coach.why_not(action):
            self.app.toast(reason)
        elif hand and hand.unactivated and isinstance(action, Act | EndActivation):
            assert hand.selected is not None
            self.attempt(partial(self.session.activate, hand.selected, action))
        elif hand:
            self.attempt(partial(self.session.play, action))

    def attempt(self, play: Callable[[], object]) -> None:
        try:
            play()
        except BadInput as error:
            self.app.push(Message("The battle cannot go on that way", str(error)))

    def activate(self) -> None:
        """With held models waiting, the player then chooses who goes first."""
        if self.hand and self.hand.selected is not None:
            ready = Ready(self.hand.selected)
            self.commit(
                Activate(ready.model)
                if self.hand.decision.why_not(self.hand.state, ready)
                else ready
            )

    def auto_deploy(self) -> None:
        if self.hand:
            self.session.auto_deploying.add(self.hand.decision.side)
            self._put_down()

    def undo(self) -> None:
        self.playback.skip()
        self.session.undo()
        self.playback.go_back(self.battle.state, len(self.battle.inputs))
        self._put_down()

    def ask_for_hint(self) -> None:
        if self.hand:
            self.hint = None
            self.session.ask_for_hint(self.hand.state)

    def choose(self, number: int) -> None:
        """A click on the roster, or a key that steps through the models."""
        hand, model = self.hand, self.playback.shown.models[number]
        if hand and number in hand.candidates:
            self._select(hand, number)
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
            self._select(hand, None)
        else:
            return False
        self.refresh()
        return True

    # Each frame.

    @property
    def waiting_for(self) -> str:
        """Why nothing can be done just now."""
        if self.hand:
            return guidance.advice(self.hand)
        if self.playback.busy:
            return "Playing it out. Space skips ahead."
        decision = self.battle.decision
        if decision is None:
            return "The battle is over."
        doing = "is stuck, playing" if self.session.fault else "is thinking for"
        return f"The AI {doing} {self.battle.state.battlefield.side_name(decision.side)}."

    @property
    def instruction(self) -> str:
        """What a click will do, or else what is wanted."""
        if self.session.hinting:
            return "The AI is thinking of a hint."
        if self.hint:
            return "Take the hint, or click to dismiss it."
        if plan := self.click:
            return plan.refusal or f"Click to {plan.words}."
        return self.waiting_for

    @property
    def acting(self) -> int | None:
        selected = self.hand.selected if self.hand else None
        return super().acting if selected is None else selected

    @property
    def aiming(self) -> bool:
        return bool(self.plan and self.plan.forecast)

    def build(self, ui: Ui) -> None:
        self.layout = self.lay_out(ui)
        if pointer := self.pointer:
            if pointer.hand.has_picked:
                self.hint = None
            self._replan(pointer, pointer.aim or self._aim())
            pointer.openings = guidance.openings(pointer.hand)
        build_screen(ui, self, self.layout)

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click()

    def right_click(self, pixel: Pixel) -> None:
        if self.model_under(pixel):
            super().right_click(pixel)
        else:
            self.back()

    def update(self, seconds: float) -> None:
        session = self.session
        super().update(0 if self.coach.paused else seconds)
        if self.coach.paused:
            return
        session.think()
        if self.skipping and self.playback.busy:
            self.playback.skip()
            self.refresh()
        if not self.playback.busy:
            session.take_answer()
        if session.fault != self._reported:
            self._report_fault()
        if not self.playback.busy:
            self._next_decision()
        if self.hand and (answer := session.take_hint()):
            self._take_hint(self.hand, answer)
        if (pointer := self.pointer) and (aim := self._aim()) != pointer.aim:
            before = self.plan and self.plan.forecast
            self._replan(pointer, aim)
            if before != (self.plan and self.plan.forecast):
                self.refresh()

    def draw_ground(self, target: pygame.Surface) -> None:
        hand, state = self.hand, self.playback.shown
        decision, reach = self.battle.decision, hand.reach if hand and not self.hint else None
        deploying = decision.side if isinstance(decision, Deployment) else None
        colour = shade(team_colour(hand.decision.side if hand else None), 0.7)
        self.board.draw_ground(target, state, deploying, reach.rings if reach else (), colour)
        if self.pointer:
            self.pointer.draw_ground(target)

    def draw_words(self, target: pygame.Surface) -> None:
        if self.pointer:
            self.pointer.draw_words(target, self.app.mouse)

    def draw_over(self, target: pygame.Surface) -> None:
        self.coach.draw(self, target)

    def tip_at(self, pixel: Pixel) -> str:
        plan = self.click
        return (
            "" if plan and (plan.notes or plan.forecast or plan.refusal) else super().tip_at(pixel)
        )

    def on_error(self, error: Exception) -> str:
        trace = "".join(traceback.format_exception(error))
        words = write_report(self.battle, trace, self.session.attempt)
        if self.session.ai:
            self.session.fault = self._reported = str(error) or type(error).__name__
        self._catch_up()
        self._put_down()
        self._last_hand = None
        return words

    def _catch_up(self) -> None:
        """Show the battle as it stands, with all that led to it in the log."""
        self.playback = Playback(self.battle.state, self.clip_begins)
        with suppress(Drifted):
            self.playback.add(beats(self.battle), -1, self.battle.reasons)
        self.playback.go_back(self.battle.state, len(self.battle.inputs))
        self.playback.watcher = self.coach.see

    def _put_down(self) -> None:
        """The decision in hand is no longer the one being asked."""
        self._last_hand = self.hand or self._last_hand
        self.pointer = self.hint = None
        self.refresh()

    def _select(self, hand: Hand, number: int | None) -> None:
        hand.select(number)
        self.hint, self.session.hinting = None, False
        self.refresh()

    def _next_decision(self) -> None:
        if self.battle.decision is None:
            self._end()
        elif self.session.asking and not self.hand:
            hand = Hand(self.battle.state.copy(), self._last_hand)
            self.pointer, self.skipping = Pointer(self.board, hand), False
            if hand.acting:
                self.bring_into_view(hand.acting.base.centre)
            self.refresh()

    def _end(self) -> None:
        from game.ui.battle.end import EndScene

        if self.app.scene is not self:
            return
        if self.on_end:
            self.on_end(self.battle)
            self.close()
        else:
            self.app.replace(EndScene(self.app, self.battle, thinker=self.make_thinker))

    def _report_fault(self) -> None:
        fault = self._reported = self.session.fault
        self.refresh()
        if fault.startswith("Traceback"):
            where = write_report(self.battle, fault, None)
            self.app.push(Message("The AI failed", f"{fault.splitlines()[-1]}\n\n{where}"))

    def _take_hint(self, hand: Hand, answer: Answer) -> None:
        action = answer.action
        self.refresh()
        if action is None:
            self.warn(f"There is no hint. {answer.fault.splitlines()[-1]}")
            return
        hand.cancel()
        if (number := getattr(action, "model", None)) in hand.candidates:
            hand.select(number)
        self.hint = answer
        if isinstance(action, Activate) or (isinstance(action, Ready) and not action.hold):
            self.session.ask_for_hint(hand.view)

    def _click(self) -> None:
        if self.hint:
            self.back()
            return
        if self.pointer:
            self._replan(self.pointer, self._aim())
        hand, plan = self.hand, self.click
        if not (hand and plan) or self.ruler:
            return
        if plan.select is not None:
            self._select(hand, plan.select)
        elif plan.refusal:
            self.app.toast(plan.refusal)
        elif isinstance(plan.action, Move) and self.app.keys_down & _SHIFT:
            hand.waypoints.append(plan.action.path)
            self.refresh()
        elif plan.action:
            self.commit(plan.action)

    def _aim(self) -> Aim:
        point = self.board.camera.to_table(self.app.mouse) if self.on_table else None
        return Aim(point, self.pointed, snap=not self.app.keys_down & _ALT)

    def _replan(self, pointer: Pointer, aim: Aim) -> None:
        if self.hint and self.hint.action:
            pointer.aim = aim
            pointer.show(self.hint.action)
        else:
            pointer.follow(aim)
