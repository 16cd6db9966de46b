"""The battle screen."""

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
from game.ui.art.palette import ACCENT, shade, team_colour
from game.ui.battle import guidance, pointer
from game.ui.battle.coach import Coach
from game.ui.battle.hand import Hand
from game.ui.battle.panels.screen import build_screen
from game.ui.battle.plan import Plan
from game.ui.battle.playback import Playback
from game.ui.battle.preview import preview
from game.ui.battle.report import write_report
from game.ui.battle.session import Session
from game.ui.battle.stage import Stage
from game.ui.battle.thinker import Answer, InlineThinker, Thinker
from game.ui.kit import Ui, px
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
        self.hand: Hand | None = None
        """The player's, whenever a person can decide."""
        self.plan: Plan | None = None
        self.clickable = False
        """The plan is what a click on the table would do."""
        self.hint: Answer | None = None
        self._last_hand: Hand | None = None
        self._openings = Plan("")
        self._planned: tuple[object, ...] = ()
        self._reported = ""

    def enter(self) -> None:
        if set(self.battle.players) != {HUMAN}:
            self.session.thinker.start()
        self._catch_up()

    def leave(self) -> None:
        self.session.thinker.stop()

    def resume(self) -> None:
        super().resume()
        self._planned = ()

    # What the session asks of its audience.

    def show(self, beats: list[Beat], position: int) -> None:
        self.playback.add(beats, position, self.battle.reasons)
        self._put_down()

    def warn(self, text: str) -> None:
        self.app.toast(text, bad=True)

    def prompt_mode(self, side: int) -> Prompts:
        return self.app.settings.prompts[side]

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
        name = self.battle.state.battlefield.side_name(decision.side)
        return (
            f"The AI is stuck, playing {name}."
            if self.session.fault
            else f"The AI is thinking for {name}."
        )

    @property
    def instruction(self) -> str:
        """What a click will do, or else what is wanted."""
        plan = self.plan
        if plan and self.clickable:
            return plan.refusal or f"Click to {plan.words}."
        return self.waiting_for

    @property
    def aiming(self) -> bool:
        return bool(self.plan and self.plan.forecast)

    def build(self, ui: Ui) -> None:
        self._replan(force=True)
        self._openings = guidance.openings(self.hand) if self.hand else Plan("")
        build_screen(ui, self, self.lay_out(ui))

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
        if not self.ui.stale:
            self._replan()

    def draw_ground(self, target: pygame.Surface) -> None:
        hand, state, camera = self.hand, self.playback.shown, self.board.camera
        decision, reach = self.battle.decision, hand.reach if hand else None
        deploying = decision.side if isinstance(decision, Deployment) else None
        colour = shade(team_colour(hand.decision.side if hand else None), 0.45)
        self.board.draw_ground(target, state, deploying, reach.rings if reach else (), colour)
        if hand and hand.acting and not self.aiming:
            self.board.draw_auras(target, state, hand.acting)
        for stroke in (*self._openings.strokes, *(self.plan.strokes if self.plan else ())):
            stroke(target, camera)

    def draw_words(self, target: pygame.Surface) -> None:
        hand, plan, camera = self.hand, self.plan, self.board.camera
        if not (plan and plan.tags):
            pointer.draw_notes(target, camera, self._openings, None)
        if hand and plan:
            near = self.app.mouse if self.clickable else None
            if plan.ghost and hand.model:
                self.board.draw_ghost(target, hand.view, hand.model, plan.ghost)
            pointer.draw_notes(target, camera, plan, near)

    def draw_over(self, target: pygame.Surface) -> None:
        for control in self.ui.controls if self.coach.highlight else ():
            if control.label == self.coach.highlight:
                beat = px(3 + 3 * abs(self.app.time % 1 - 0.5) * 2)
                pygame.draw.rect(target, ACCENT, control.shown.inflate(beat, beat), px(3), px(7))

    def tip_at(self, pixel: Pixel) -> str:
        plan = self.plan if self.clickable else None
        return "" if plan and (plan.notes or plan.forecast) else super().tip_at(pixel)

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
        self.hand = self.plan = self.hint = None
        self.refresh()

    def _select(self, hand: Hand, number: int | None) -> None:
        hand.select(number)
        self.hint, self.session.hinting = None, False
        self.refresh()

    def _next_decision(self) -> None:
        if self.battle.decision is None:
            self._end()
        elif self.session.asking and not self.hand:
            self.hand, self.skipping = Hand(self.battle.state.copy(), self._last_hand), False
            if (model := self.hand.acting) is not None:
                self.bring_into_view(model.base.centre)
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
        if (number := getattr(action, "model", None)) in hand.candidates:
            hand.select(number)
        earlier = self.hint.reason if self.hint else None
        self.hint = answer._replace(reason=answer.reason or earlier)
        if isinstance(action, Activate) or (isinstance(action, Ready) and not action.hold):
            self.session.ask_for_hint(hand.view)

    def _click(self) -> None:
        if self.hint:
            self.back()
            return
        self._replan(force=True)
        hand, plan = self.hand, self.plan
        if not (hand and plan and self.clickable) or self.ruler:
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

    def _replan(self, force: bool = False) -> None:
        hand, camera = self.hand, self.board.camera
        on_table, snap = self.on_table, not self.app.keys_down & _ALT
        key = self.app.mouse if on_table else self.pointed, camera.state, snap
        if hand is None or (key == self._planned and not force):
            return
        old, self._planned, self.plan = self.plan, key, None
        if self.hint and self.hint.action:
            state = hand.view if isinstance(self.hint.action, Act | EndActivation) else hand.state
            self.plan, self.clickable = preview(state, self.hint.action), False
            return
        if on_table:
            point = camera.to_table(self.app.mouse)
            self.plan = pointer.plan_at(hand, point, self.board.model_at(hand.view, point), snap)
        self.clickable = self.plan is not None
        if self.plan is None and self.pointed in (None, hand.target):
            self.plan = pointer.target_plan(hand)
        if not force and (old and old.forecast) != (self.plan and self.plan.forecast):
            self.refresh()
