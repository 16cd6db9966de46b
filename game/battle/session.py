"""A battle that people play or watch: it asks the AI, answers routine prompts, and saves."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from game.battle.ai_runner import HINT_PLAYER, AiAnswer, AiQuestion, AiRunner
from game.battle.automatic_answers import Prompts, automatic_answer
from game.battle.battle import Battle, Transition
from game.battle.rewind import rewind
from game.battle.seats import HUMAN, Seat
from game.content.errors import BadInput
from game.rules import engine
from game.rules.core.state import Action, Decision, Decline, State
from game.rules.deployment import Deployment
from game.rules.turn.activation import ChooseAction
from game.rules.turn.reactions import Prepare, Reaction
from game.rules.turn.rounds import Activate, NextModel, Ready, Turn


class SessionListener(Protocol):
    """Whatever shows a session to its players."""

    def show(self, transitions: list[Transition], position: int) -> None:
        """Show these transitions. `position` is that of the first among the battle's inputs."""

    def warn(self, text: str) -> None: ...

    def prompt_mode(self, side: int) -> Prompts: ...


class Intent(NamedTuple):
    """What the player has chosen for a model that has still to activate."""

    model: int
    action: Action | None


class Session:
    """Drives a battle for any front end, which calls `think` and `take_answer` as time passes.

    `save` is called after every action, and may return a message for the players.
    """

    def __init__(
        self,
        battle: Battle,
        save: Callable[[Battle], str | None],
        runner: AiRunner,
        listener: SessionListener,
    ) -> None:
        self.battle, self.runner = battle, runner
        self.auto_deploying: set[int] = set()
        """The sides whose person has left the rest of deployment to the AI."""
        self.fault = ""
        """Why the AI cannot go on. It waits until this is cleared."""
        self.attempt: Action | None = None
        """The action being played, for the report if it fails."""
        self.hinting = False
        self._save, self._listener = save, listener
        self.unsaved = False
        self._intent: Intent | None = None
        self._thinking = False
        self._passing: dict[int, int] = {}
        """For a model, the round in which its player is not to be asked about its reactions."""

    @property
    def ai(self) -> str | None:
        """The player that must think now, if it is not a person."""
        decision, seat = self.battle.decision, self.battle.deciding_seat
        if seat is None or seat.is_remote:
            return None
        if seat.is_ai:
            return seat.player
        deploying = isinstance(decision, Deployment) and seat.side in self.auto_deploying
        return HINT_PLAYER if deploying else None

    @property
    def asking(self) -> Decision | None:
        """The decision that a person at this screen has to make."""
        seat = self.battle.deciding_seat
        return self.battle.decision if seat and seat.is_human and not self.ai else None

    @property
    def question(self) -> State:
        """A copy of the state to ask a person with. Partners are asked to react one at a time."""
        battle = self.battle
        in_turn = isinstance(battle.decision, Reaction)
        return battle.state_for(battle.deciding_seat if in_turn else None)

    @property
    def own_models(self) -> list[int]:
        """The models of the people at this screen."""
        battle = self.battle
        owners = ((model.id, battle.owner_of(model.id)) for model in battle.state.models)
        return [model for model, seat in owners if seat and seat.is_human]

    def play(self, action: Action) -> None:
        """Play an action for the person at this screen who may take it, or raise `Refused`."""
        battle, people = self.battle, self.battle.human_seats
        for seat in people:
            if battle.decision is None or not battle.why_not_seat(seat, action):
                self._play(action, seat)
                return
        asked = [seat for seat in people if seat in battle.asked_seats]
        refusal = battle.why_not_seat(asked[0], action) if asked else None
        raise engine.Refused(refusal or "That is for the AI to decide.")

    def decline_for_the_round(self) -> None:
        """Decline a reaction, and those models' others until the round ends or they prepare."""
        state, seat = self.battle.state, self.battle.deciding_seat
        if isinstance(reaction := state.waiting, Reaction):
            for model in reaction.models(state):
                if self.battle.owner_of(model.id) == seat:
                    self._passing[model.id] = state.round
            self.play(Decline())

    def give(self, faces: engine.Faces) -> None:
        """Answer the roll that the battle waits for, or raise `Refused`."""
        self._roll(partial(self.battle.give, faces))

    def activate(self, model: int, action: Action | None = None) -> None:
        """Activate a model, and have it take this action first if it then still can."""
        self._intent = Intent(model, action)
        try:
            self.play(Ready(model) if isinstance(self.battle.decision, Turn) else Activate(model))
        except BaseException:
            self._intent = None
            raise

    def think(self) -> None:
        """Set the AI thinking, if it is its turn. Its answer waits for `take_answer`.

        At a roll, the dice source is asked again.
        """
        if self.battle.roll:
            self._roll(self.battle.roll_on)
        if (name := self.ai) and not self._thinking and not self.fault:
            self._thinking, self.hinting = True, False
            self._ask(name, self.battle.state_for(self.battle.deciding_seat))

    def take_answer(self) -> None:
        """Play the AI's answer if it is ready. A bad one sets `fault`."""
        if not self._thinking or (answer := self.runner.answer()) is None:
            return
        self._thinking, self.fault = False, answer.fault
        if answer.action:
            try:
                reason = None if self.ai == HINT_PLAYER else answer.reason
                self._play(answer.action, self.battle.deciding_seat, reason)
            except engine.Refused as refusal:
                self.fault = f"The AI chose something that the rules refuse. {refusal}"
            except BadInput as error:
                self.fault = str(error)

    def ask_for_hint(self, state: State) -> None:
        self.hinting = True
        self._ask(HINT_PLAYER, state)

    def take_hint(self) -> AiAnswer | None:
        """The hint that was asked for, once, when it is ready."""
        answer = self.runner.answer() if self.hinting else None
        self.hinting &= answer is None
        return answer

    def take_over(self) -> None:
        """Give the deciding seat to a person for the rest of the battle."""
        deciding, seats = self.battle.deciding_seat, self.battle.seats
        self.battle.seats = tuple(s._replace(player=HUMAN) if s == deciding else s for s in seats)
        self.auto_deploying.clear()
        self.fault, self._thinking = "", False

    def why_not_undo(self) -> str | None:
        if self.battle.undo_seat not in self.battle.human_seats:
            return "Nothing to undo since the last roll, reveal or enemy decision."
        return None

    def undo(self) -> None:
        self.battle.undo()
        self._went_back()

    def rewind(self, start: int) -> None:
        """Go back to one of `rewind_points`. Getting any consent is up to the front end."""
        rewind(self.battle, start)
        self._went_back()

    def _went_back(self) -> None:
        self._forget_plans()
        self.save()

    def _forget_plans(self) -> None:
        self._passing.clear()
        self.auto_deploying.clear()
        self._intent, self._thinking, self.hinting, self.fault = None, False, False, ""

    def save(self) -> None:
        """Save the battle. A failure is reported once, until saving has worked again."""
        try:
            if news := self._save(self.battle):
                self._listener.warn(news)
        except BadInput as error:
            if not self.unsaved:
                self._listener.warn(f"The battle goes on, but it is not being saved. {error}")
            self.unsaved = True
        else:
            self.unsaved = False

    def _ask(self, player: str, state: State) -> None:
        self.runner.ask(AiQuestion(player, state.copy(), self.battle.player_seed))

    def _play(self, action: Action, seat: Seat | None, reason: str | None = None) -> None:
        """Play the action, then any answers that need nobody's thought, and save."""
        self._act(action, seat, reason)
        try:
            self._follow_up()
        finally:
            self.save()

    def _roll(self, roll: Callable[[list[Transition]], object]) -> None:
        """Roll in this way and, if any die fell, go on as after an action."""
        transitions: list[Transition] = []
        position = len(self.battle.inputs)
        roll(transitions)
        if transitions:
            self._listener.show(transitions, position)
            try:
                self._follow_up()
            finally:
                self.save()

    def _act(
        self, action: Action, seat: Seat | None, reason: str | None = None, routine: bool = False
    ) -> None:
        """Play one action. A `routine` one is undone along with the one before it."""
        self.attempt = action
        self._perform(action, seat, reason, routine)
        self.attempt, self._thinking, self.hinting, self.fault = None, False, False, ""
        if isinstance(action, Prepare):
            self._passing.pop(action.model, None)

    def _perform(
        self, action: Action, seat: Seat | None, reason: str | None, routine: bool
    ) -> None:
        transitions: list[Transition] = []
        position = len(self.battle.inputs)
        self.battle.act(action, reason, transitions, seat=seat)
        if routine:
            self.battle.join_last_decision()
        self._listener.show(transitions, position)

    def _follow_up(self) -> None:
        while decision := self.asking:
            state = self.question
            mode = self._listener.prompt_mode(decision.side)
            passing = [model for model, when in self._passing.items() if when == state.round]
            action = self._intended(decision) or automatic_answer(state, mode, passing)
            if action is None:
                return
            people = self.battle.human_seats
            seat = next(s for s in people if not self.battle.why_not_seat(s, action))
            self._act(action, seat, routine=True)
        if isinstance(self.battle.state.waiting, Turn | NextModel | ChooseAction | None):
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
            self._listener.warn(f"{state.models[intent.model].name} cannot do that now. {reason}")
            return None
        return intent.action
