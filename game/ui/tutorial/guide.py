"""The guide that keeps a battle's place in the lessons, and the enemy that acts them out."""

from bisect import bisect_left
from collections.abc import Sequence

from game.ai.runners import InlineRunner
from game.battle.ai_runner import AiAnswer, AiQuestion
from game.battle.battle import Battle
from game.battle.dice_sources import ScriptedDice, SeededDice
from game.battle.seats import HUMAN
from game.content.setup import Setup
from game.rules.core.dice import Die
from game.rules.core.state import Action, Decision
from game.rules.turn.rounds import Ready, Turn
from game.ui.tutorial.lessons import PLAYER, Lesson, ScriptedAction, named

ENEMY = "rookie"


class Guide:
    """Starts a battle, follows its actions through the lessons, and scripts its dice."""

    def __init__(self, setup: Setup, seed: int, lessons: Sequence[Lesson]) -> None:
        self.lessons, self._faces = lessons, setup.rules.dice
        self.dismissed = False
        """The lessons are over or skipped, and this is an ordinary battle."""
        self._script = [(n, move) for n, lesson in enumerate(lessons) for move in lesson.moves]
        self._positions: list[int] = []
        """For each scripted move that has been tried, its position among the inputs."""
        self._rolling_for = self._script[0][1] if self._script else None
        self._read = 0
        dice = ScriptedDice(self._scripted_face, SeededDice(seed))
        self.battle = Battle(setup, seed, (HUMAN, ENEMY), dice=dice, on_action=self._note_action)

    @property
    def _made(self) -> int:
        """How many scripted moves stand, so that Undo steps back through the lessons too."""
        return bisect_left(self._positions, len(self.battle.inputs))

    @property
    def due(self) -> ScriptedAction | None:
        """The next scripted move."""
        left = self._script[self._made :]
        return left[0][1] if left and not self.dismissed else None

    @property
    def place(self) -> int | None:
        """The lesson that the battle has come to."""
        if self.dismissed:
            return None
        made = self._made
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
        if due.by and due.do != "hold" and isinstance(self.battle.decision, Turn):
            return Ready(named(self.battle.state, due.by).id)
        return due.action(self.battle.state)

    def follows(self, action: Action) -> bool:
        due = self.due
        return (
            not due or action == self.scripted_action() or due.is_made_by(action, self.battle.state)
        )

    def _note_action(self, action: Action) -> None:
        due = self.due
        del self._positions[self._made :]
        self.dismissed |= due is None or not self.follows(action)
        self._rolling_for = due
        if due and due.is_made_by(action, self.battle.state):
            self._positions.append(len(self.battle.inputs))

    def _scripted_face(self, die: Die) -> int | None:
        if self.dismissed or self._rolling_for is None:
            return None
        return self._rolling_for.dice.face(die.name, self._faces)


class ScriptedRunner(InlineRunner):
    """Answers from the script, for the enemy and for hints, and leaves the rest to `runner`."""

    def __init__(self, guide: Guide, runner: InlineRunner) -> None:
        super().__init__(guide.battle.setup)
        self.guide, self.runner = guide, runner
        self._asked: AiQuestion | None = None

    @property
    def delay(self) -> str:
        return self.runner.delay

    def start(self) -> None:
        self.runner.start()

    def ask(self, question: AiQuestion) -> None:
        self._asked = question

    def answer(self) -> AiAnswer | None:
        if self._asked is None:
            return self.runner.answer()
        question, state = self._asked, self._asked.state
        decision = state.waiting
        assert isinstance(decision, Decision)
        if self.guide.reading and decision.side != PLAYER:
            return None
        self._asked = None
        if due := self.guide.due:
            activating = isinstance(decision, Turn)
            return AiAnswer(self.guide.scripted_action() if activating else due.action(state))
        self.runner.ask(question)
        return self.runner.answer()

    def stop(self) -> None:
        self.runner.stop()
