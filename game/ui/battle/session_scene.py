"""Runs a battle's session on the table: the player's commands, the AI's answers and hints."""

import gc
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile

from game.ai.runners import InlineRunner, ProcessRunner
from game.battle.ai_runner import AiAnswer
from game.battle.automatic_answers import Prompts
from game.battle.autosaves import autosaver
from game.battle.battle import Battle, Transition
from game.battle.error_report import write_report
from game.battle.goes import Go
from game.battle.narration import name_of
from game.battle.replay import replay_of
from game.battle.rewind import must_consent
from game.battle.session import Session
from game.content.errors import BadInput
from game.content.setup import Setup
from game.content.text.phrases import joined
from game.rules.core.model_action import ModelAction
from game.rules.core.state import Action
from game.rules.deployment import Deployment
from game.rules.movement import Move
from game.rules.turn.activation import EndActivation
from game.rules.turn.partners import narrowed_to
from game.rules.turn.rounds import Activate, Ready
from game.ui.battle.handover import HANDOVER, Handover, name_at
from game.ui.battle.input import guidance
from game.ui.battle.input.selection import Selection
from game.ui.battle.interactive_scene import InteractiveScene
from game.ui.battle.panels.weapons import precompute_weapons
from game.ui.battle.playback.player import Playback
from game.ui.battle.rewind import RewindScene
from game.ui.battle.table.ground import Layers
from game.ui.kit import SceneHost, Ui
from game.ui.kit.dialogs import Confirm, Message, Question
from game.ui.router import make_scene


class SessionScene(InteractiveScene):
    """The scene that drives a battle's session. `battle.players` says who plays each side.

    With no `save` it keeps the battle's own autosave, unless the battle is not to be `kept`. With
    no `on_end` it shows the end screen. A campaign may be played without `may_rewind`.
    """

    def __init__(
        self,
        app: SceneHost,
        battle: Battle,
        *,
        save: Callable[[Battle], str | None] | None = None,
        on_end: Callable[[Battle], None] | None = None,
        kept: bool = True,
        may_rewind: bool = True,
        skipping: bool = False,
        runner: Callable[[Setup], InlineRunner] = ProcessRunner,
    ) -> None:
        super().__init__(app, battle.state)
        self.battle, self.on_end, self.kept = battle, on_end, kept
        self.may_rewind, self.handover = may_rewind, Handover(battle)
        self.make_runner = runner
        save = save or autosaver(battle)
        self._runner, self._delay = runner(battle.setup), ""
        self.session = Session(battle, save if kept else lambda _: None, self._runner, self)
        self.skipping = skipping
        self.karma_open = False
        self._last_selection: Selection | None = None
        self._reported = ""

    def enter(self) -> None:
        if self.battle.has_ai:
            self.session.runner.start()
        self._catch_up()
        # A full collection would otherwise walk every imported object, and drop three frames.
        gc.freeze()

    def leave(self) -> None:
        gc.unfreeze()
        self.session.runner.stop()

    # What the session asks of its listener.

    def show(self, transitions: list[Transition], position: int) -> None:
        self.playback.add(transitions, position, self.battle.reasons)
        self._drop_selection()

    def warn(self, text: str) -> None:
        self.app.toast(text, bad=True)

    def prompt_mode(self, side: int) -> Prompts:
        return self.app.settings.prompts[side]

    # What the player can do.

    def why_not(self, action: Action) -> str | None:
        """Words that turn down a legal action, as a lesson may."""
        return None

    def commit(self, action: Action) -> None:
        """Play an action of the player's, activating the selected model first if need be."""
        selection, self.handover.announcing = self.selection, False
        if reason := self.why_not(action):
            self.app.toast(reason)
        elif (
            selection and selection.unactivated and isinstance(action, ModelAction | EndActivation)
        ):
            assert selection.selected is not None
            self.attempt(partial(self.session.activate, selection.selected, action))
        elif selection:
            self.attempt(partial(self.session.play, action))

    def attempt(self, play: Callable[[], object]) -> None:
        try:
            play()
        except BadInput as error:
            self.app.push(Message("The battle cannot go on that way", str(error)))

    def activate(self) -> None:
        """Activate the selected model.

        If others are held, the player then chooses who goes first.
        """
        if self.selection and self.selection.selected is not None:
            ready = Ready(self.selection.selected)
            self.commit(
                Activate(ready.model)
                if self.selection.decision.why_not(self.selection.state, ready)
                else ready
            )

    def end_activation(self) -> None:
        """End the activation, asking first if that would waste every action."""
        selection, end = self.selection, partial(self.commit, EndActivation())
        if selection and selection.model and self._has_every_action(selection):
            text = f"{selection.model.name} has spent no action, and will not act again this round."
            self.app.push(Confirm("End the activation?", text, "End", end))
        else:
            end()

    def _has_every_action(self, selection: Selection) -> bool:
        active = selection.view.active
        if not (active and active.actions) or self.why_not(EndActivation()):
            return False
        inputs = () if selection.unactivated else reversed(self.battle.inputs)
        since = takewhile(lambda each: not isinstance(each, Activate | Ready), inputs)
        return not any(isinstance(each, ModelAction) and each.pace == "action" for each in since)

    def auto_deploy(self) -> None:
        if self.selection:
            self.session.auto_deploying.add(self.selection.decision.side)
            self._drop_selection()

    def undo(self) -> None:
        self.playback.skip()
        self.session.undo()
        self.playback.go_back(self.battle.state, len(self.battle.inputs))
        self._drop_selection()

    def why_not_rewind(self) -> str | None:
        if not self.may_rewind:
            return "This campaign is played without rewinds."
        if self.battle.over:
            return "The battle is over."
        return None if self.battle.human_seats else "Only a person can rewind."

    def choose_rewind(self) -> None:
        chooser = RewindScene(self.app, self.battle, self.request_rewind)
        if chooser.points:
            self.app.push(chooser)
        else:
            self.app.toast("You have no activation to go back to yet.")

    def request_rewind(self, go: Go) -> None:
        """Rewind, once any opponent at this screen has agreed."""
        battle = self.battle
        seat = battle.owner_of(go.model) or battle.seats[go.side]
        if not (others := must_consent(battle, seat)):
            self.rewind(go)
            return
        title = f"{joined([name_at(battle, other) for other in others])}, do you agree?"
        verb = "held" if go.held else "acted"
        text = (
            f"{name_at(battle, seat)} would like to go back to just before "
            f"{name_of(battle.state, go.model)} {verb} in round {go.round}. "
            "All that both sides have done since then is taken back."
        )
        self.app.push(Question(title, text, {"Allow": partial(self.rewind, go)}, cancel="Refuse"))
        # Or the asker's second press of Enter would consent.
        self.app.scene.ui.ignore_input(HANDOVER)

    def rewind(self, go: Go) -> None:
        self.session.rewind(go.start)
        self._catch_up()
        self._drop_selection()
        self._last_selection, self.handover = None, Handover(self.battle)
        self.app.toast(f"Rewound to round {go.round}, with new dice from here.")

    def ask_for_hint(self) -> None:
        if self.selection:
            self.hint = None
            self.session.ask_for_hint(narrowed_to(self.selection.state, self.selection.candidates))

    def select(self, selection: Selection, number: int | None) -> None:
        super().select(selection, number)
        self.session.hinting = self.handover.announcing = False

    # Each frame.

    @property
    def moving(self) -> bool:
        return super().moving or self.handover.is_moving(self.app.time)

    @property
    def paused(self) -> bool:
        """Whether play waits for something outside the battle, such as a real table."""
        return False

    @property
    def waiting_for(self) -> str:
        """Why nothing can be done just now."""
        if self.selection:
            return guidance.advice(self.selection)
        if self.playback.busy:
            return "Playing it out. Space skips ahead."
        decision = self.battle.decision
        if decision is None:
            return "The battle is over." if self.battle.over else "Waiting for the dice."
        doing = "is stuck, playing" if self.session.fault else "is thinking for"
        return f"The AI {doing} {self.battle.state.battlefield.side_name(decision.side)}."

    @property
    def instruction(self) -> str:
        """What a click will do, or else what is wanted."""
        if self._delay:
            return self._delay
        if self.session.hinting:
            return "The AI is thinking of a hint."
        if self.measure.in_use:
            return (
                "Drag to lay a stick." if self.measure.armed else "Click to leave the stick there."
            )
        if self.hint:
            return "Take the hint, or click to dismiss it."
        if preview := self.click:
            selection, words = self.selection, preview.refusal or f"Click to {preview.words}."
            plans = isinstance(preview.action, Move) and not (preview.first or preview.refusal)
            return words + " Shift-click to aim from there." * bool(
                plans and selection and selection.has_two_actions
            )
        return self.waiting_for

    def build(self, ui: Ui) -> None:
        self.layout = self.lay_out(ui)
        self.review_picks()

    def advance(self) -> None:
        session = self.session
        session.think()
        if self.skipping and self.playback.busy:
            self.playback.skip()
            self.refresh()
        if not (self.playback.busy or self.paused):
            session.take_answer()
        if session.fault != self._reported:
            self._report_fault()
        if not (self.playback.busy or self.paused):
            self._next_decision()
        if self.selection and (answer := session.take_hint()):
            self._take_hint(self.selection, answer)
        delay = self._runner.delay if session.hinting or session.ai else ""
        if delay != self._delay:
            self._delay = delay
            self.refresh()
        self.follow_mouse()

    @property
    def layers(self) -> Layers:
        decision = self.battle.decision
        deploying = decision.side if isinstance(decision, Deployment) else None
        return super().layers._replace(deploying=deploying)

    def on_error(self, error: Exception) -> str:
        trace = "".join(traceback.format_exception(error))
        words = write_report(self.battle, trace, self.session.attempt)
        if self.session.ai:
            self.session.fault = self._reported = str(error) or type(error).__name__
        self._catch_up()
        self._drop_selection()
        self._last_selection = None
        return words

    def _catch_up(self) -> None:
        """Show the battle as it stands, with all that led to it in the log."""
        self.playback = Playback(self.battle.state, self.clip_begins)
        replay = replay_of(self.battle)
        self.playback.add(replay.transitions, -1, replay.reasons)
        self.playback.go_back(self.battle.state, len(self.battle.inputs))

    def _drop_selection(self) -> None:
        """Forget the selection and the hint, as their decision is no longer being asked."""
        self._last_selection = self.selection or self._last_selection
        self.pointer = self.hint = None
        self.chores.drop("selecting")
        self.chores.drop("moves")
        self.refresh()

    def _next_decision(self) -> None:
        if self.battle.over:
            self._end()
        elif self.session.asking and not self.selection:
            selection = Selection(
                self.session.question, self._last_selection, self.session.own_models
            )
            self.skipping = False
            self.chores.start("selecting", self._precompute(selection), idle=True)
            if self.handover.begin(self.app.time):
                self.ui.ignore_input(HANDOVER)
                self.app.sound.play("chime")
            if selection.acting:
                self.bring_into_view(selection.acting.base.centre)
            if selection.target is not None:
                self.bring_into_view(selection.state.models[selection.target].base.centre)
            self.ask(selection)
            self.refresh()

    def _precompute(self, selection: Selection) -> Iterator[None]:
        """Do a little work in a quiet frame, so that selecting a model finds it done."""
        for number in selection.candidates:
            yield from selection.precompute(number)
            self.card_for(self.layout.card, selection.state, selection.state.models[number])
            yield
            yield from precompute_weapons(selection.state, selection.state.models[number])

    def _end(self) -> None:
        if self.app.scene is not self:
            return
        if self.on_end:
            self.on_end(self.battle)
            self.close()
        else:
            self.app.replace(
                make_scene("battle_end", self.app, self.battle, runner=self.make_runner)
            )

    def _report_fault(self) -> None:
        fault = self._reported = self.session.fault
        self.refresh()
        if fault.startswith("Traceback"):
            where = write_report(self.battle, fault, None)
            self.app.push(Message("The AI failed", f"{fault.splitlines()[-1]}\n\n{where}"))

    def _take_hint(self, selection: Selection, answer: AiAnswer) -> None:
        action = answer.action
        self.refresh()
        if action is None:
            self.warn(f"There is no hint. {answer.fault.splitlines()[-1]}")
            return
        selection.cancel()
        if (number := getattr(action, "model", None)) in selection.candidates:
            selection.select(number)
        self.hint = answer
        if isinstance(action, Activate) or (isinstance(action, Ready) and not action.hold):
            self.session.ask_for_hint(selection.view)
