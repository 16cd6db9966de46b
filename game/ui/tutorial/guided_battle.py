"""A battle that keeps its place in the lessons, and the enemy that plays its part in them."""

from collections.abc import Sequence

from game.battle.battle import HUMAN, Battle, Transition
from game.battle.players import AiAnswer, Ask
from game.content.setup import Setup
from game.rules.core.state import Action, Event, Roll
from game.rules.engine import Faces
from game.rules.turn.rounds import Ready, Turn
from game.ui.battle.ai_process import InlineRunner
from game.ui.tutorial.lessons import PLAYER, Lesson, ScriptedAction, named

ENEMY = "rookie"


class GuidedBattle(Battle):
    """Its place is worked out from its inputs, so Undo steps back through the lessons too."""

    def __init__(self, setup: Setup, seed: int, lessons: Sequence[Lesson]) -> None:
        self.lessons = lessons
        self.dismissed = False
        """The lessons are over or skipped, and this is an ordinary battle."""
        self._script = [(n, move) for n, lesson in enumerate(lessons) for move in lesson.moves]
        self._made: list[int] = []
        """For each scripted move so far, its position among the inputs."""
        self._read = 0
        super().__init__(setup, seed, (HUMAN, ENEMY))

    @property
    def due(self) -> ScriptedAction | None:
        """The next scripted move."""
        left = self._script[len(self._made) :]
        return left[0][1] if left and not self.dismissed else None

    @property
    def place(self) -> int | None:
        """The lesson that the battle has come to."""
        if self.dismissed:
            return None
        made = len(self._made)
        after = self._script[made - 1][0] + 1 if made else 0
        ahead = self._script[made][0] if self.due else len(self.lessons) - 1
        return min(max(after, self._read), ahead)

    @property
    def reading(self) -> bool:
        """Whether the lesson waits for Next."""
        return self.place is not None and not self.lessons[self.place].moves

    def read_on(self) -> None:
        assert self.place is not None
        self._read = self.place + 1
        self.dismissed = self._read == len(self.lessons)

    def scripted_action(self) -> Action | None:
        """The answer to the present decision that keeps to the script."""
        if (due := self.due) is None:
            return None
        if due.by and isinstance(self.decision, Turn):
            return Ready(named(self.state, due.by).id)
        return due.action(self.state)

    def follows(self, action: Action) -> bool:
        due = self.due
        return not due or action == self.scripted_action() or due.is_made_by(action, self.state)

    def act(
        self, action: Action, reason: str | None = None, transitions: list[Transition] | None = None
    ) -> list[Event]:
        due, position, follows = self.due, len(self.inputs), self.follows(action)
        makes_it = due is not None and due.is_made_by(action, self.state)
        self.dismissed |= not follows or due is None
        events = super().act(action, reason, transitions)
        if makes_it:
            self._made.append(position)
        return events

    def undo(self) -> None:
        super().undo()
        self._made = [position for position in self._made if position < len(self.inputs)]

    def faces_for(self, roll: Roll) -> Faces:
        fair = super().faces_for(roll)
        if (due := self.due) is None:
            return fair
        loaded = (due.dice.face(die.name, self.setup.rules.dice) for die in roll.dice(self.state))
        return tuple(
            rolled if face is None else face for rolled, face in zip(fair, loaded, strict=True)
        )


class ScriptedRunner(InlineRunner):
    """Answers from the script, for the enemy and for hints, and leaves the rest to `runner`."""

    def __init__(self, battle: GuidedBattle, runner: InlineRunner) -> None:
        super().__init__(battle.setup)
        self.battle, self.runner = battle, runner
        self._asked: tuple[str, Ask] | None = None

    @property
    def delay(self) -> str:
        return self.runner.delay

    def start(self) -> None:
        self.runner.start()

    def ask(self, name: str, ask: Ask) -> None:
        self._asked = name, ask

    def answer(self) -> AiAnswer | None:
        if self._asked is None:
            return self.runner.answer()
        name, ask = self._asked
        if self.battle.reading and ask.side != PLAYER:
            return None
        self._asked = None
        if due := self.battle.due:
            activating = isinstance(ask.decision, Turn)
            return AiAnswer(self.battle.scripted_action() if activating else due.action(ask.state))
        self.runner.ask(name, ask)
        return self.runner.answer()

    def stop(self) -> None:
        self.runner.stop()
