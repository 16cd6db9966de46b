"""A battle in the window: who answers each decision, undo, and saving after every one."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.battle.automatic_answers import Prompts, automatic_answer
from game.battle.battle import HUMAN, Battle, Transition
from game.battle.players import HINT_PLAYER, AiAnswer, Ask, why_not_its_own
from game.content.errors import BadInput
from game.rules import engine
from game.rules.core.state import Action, Decision, State
from game.rules.deployment import Deployment
from game.rules.turn.activation import ChooseAction
from game.rules.turn.rounds import Activate, NextModel, Ready, Turn


class AiRunner(Protocol):
    """Puts decisions to the computer players, and is polled for their answers."""

    def start(self) -> None: ...

    def stop(self) -> None: ...

    def ask(self, name: str, ask: Ask) -> None: ...

    def answer(self) -> AiAnswer | None: ...


class SessionListener(Protocol):
    def show(self, transitions: list[Transition], position: int) -> None:
        """These beats have happened, the first at this position among the inputs."""

    def warn(self, text: str) -> None: ...

    def prompt_mode(self, side: int) -> Prompts: ...


class Intent(NamedTuple):
    """What the player has chosen for a model that has still to activate."""

    model: int
    action: Action | None


class Session:
    def __init__(
        self,
        battle: Battle,
        save: Callable[[Battle], str | None],
        runner: AiRunner,
        listener: SessionListener,
    ) -> None:
        self.battle, self.runner = battle, runner
        self.auto_deploying: set[int] = set()
        self.fault = ""
        """Why the AI cannot go on. It waits until this is cleared."""
        self.attempt: Action | None = None
        """The action being played, for the report if it fails."""
        self.hinting = False
        self._save, self._audience = save, listener
        self.unsaved = False
        self._intent: Intent | None = None
        self._thinking = False

    @property
    def ai(self) -> str | None:
        """The player that must think now, if it is not a person."""
        decision = self.battle.decision
        if decision is None:
            return None
        if (name := self.battle.players[decision.side]) != HUMAN:
            return name
        deploying = isinstance(decision, Deployment) and decision.side in self.auto_deploying
        return HINT_PLAYER if deploying else None

    @property
    def asking(self) -> Decision | None:
        """The decision that a person has to make."""
        return None if self.ai else self.battle.decision

    def play(self, action: Action, reason: str | None = None) -> None:
        """Answer the decision, and then those that need nobody's thought."""
        self._act(action, reason)
        try:
            self._follow_up()
        finally:
            self.save()

    def activate(self, model: int, action: Action | None = None) -> None:
        """Activate a model, and have it take this action first if it then still can."""
        self._intent = Intent(model, action)
        try:
            self.play(Ready(model) if isinstance(self.battle.decision, Turn) else Activate(model))
        except BaseException:
            self._intent = None
            raise

    def think(self) -> None:
        """Set the AI thinking, if it is its turn. Its answer waits for `take_answer`."""
        if (name := self.ai) and not self._thinking and not self.fault:
            self._thinking, self.hinting = True, False
            self.runner.ask(name, Ask.of(self.battle))

    def take_answer(self) -> None:
        if not self._thinking or (answer := self.runner.answer()) is None:
            return
        self._thinking, self.fault = False, answer.fault
        if answer.action:
            try:
                assert self.battle.decision
                if reason := why_not_its_own(answer.action, self.battle.decision.side):
                    raise engine.Refused(reason)
                self.play(answer.action, None if self.ai == HINT_PLAYER else answer.reason)
            except engine.Refused as refusal:
                self.fault = f"The AI chose something that the rules refuse. {refusal}"
            except BadInput as error:
                self.fault = str(error)

    def ask_for_hint(self, state: State) -> None:
        self.hinting = True
        self.runner.ask(HINT_PLAYER, Ask(state.copy(), Ask.of(self.battle).entropy))

    def take_hint(self) -> AiAnswer | None:
        answer = self.runner.answer() if self.hinting else None
        self.hinting &= answer is None
        return answer

    def take_over(self) -> None:
        """A person plays the deciding side from here on."""
        assert self.battle.decision
        side = self.battle.decision.side
        players = enumerate(self.battle.players)
        self.battle.players = tuple(HUMAN if each == side else name for each, name in players)
        self.auto_deploying.clear()
        self.fault, self._thinking = "", False

    def why_not_undo(self) -> str | None:
        side = self.battle.undo_side
        if side is None or self.battle.players[side] != HUMAN:
            return "Nothing to undo since the last roll, reveal or enemy decision."
        return None

    def undo(self) -> None:
        self.battle.undo()
        self.auto_deploying.clear()
        self._intent, self._thinking, self.hinting, self.fault = None, False, False, ""
        self.save()

    def save(self) -> None:
        """A failure is told once, until saving has worked again."""
        try:
            if news := self._save(self.battle):
                self._audience.warn(news)
        except BadInput as error:
            if not self.unsaved:
                self._audience.warn(f"The battle goes on, but it is not being saved. {error}")
            self.unsaved = True
        else:
            self.unsaved = False

    def _act(self, action: Action, reason: str | None = None) -> None:
        transitions: list[Transition] = []
        position, self.attempt = len(self.battle.inputs), action
        self.battle.act(action, reason, transitions)
        self.attempt, self._thinking, self.hinting, self.fault = None, False, False, ""
        self._audience.show(transitions, position)

    def _follow_up(self) -> None:
        while decision := self.asking:
            state = self.battle.state
            mode = self._audience.prompt_mode(decision.side)
            action = self._intended(decision) or automatic_answer(state, mode)
            if action is None:
                return
            self._act(action)
            self.battle.join_last_decision()
        if isinstance(self.battle.decision, Turn | NextModel | ChooseAction | None):
            self._intent = None

    def _intended(self, decision: Decision) -> Action | None:
        intent, state = self._intent, self.battle.state
        if intent is None or not isinstance(decision, Turn | NextModel | ChooseAction):
            return None
        if isinstance(decision, NextModel) and not engine.why_not(state, Activate(intent.model)):
            return Activate(intent.model)
        self._intent = None
        if intent.action is None:
            return None
        # What was rolled on activation may have changed things.
        if isinstance(decision, ChooseAction) and decision.model == intent.model:
            reason = engine.why_not(state, intent.action)
        else:
            reason = "Its activation is over."
        if reason:
            self._audience.warn(f"{state.models[intent.model].name} cannot do that now. {reason}")
            return None
        return intent.action
