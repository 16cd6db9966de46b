"""Runners, which answer a session's questions: at once, or in a process of the AI's own."""

import multiprocessing
import queue
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress

import msgspec

from game.ai.compiling import COMPILING_TEXT, compile_now, is_compiled, needs_compiled_code
from game.ai.players import Ask, Player
from game.battle.ai_runner import HINT_PLAYER, AiAnswer, AiQuestion
from game.content.errors import BadInput
from game.content.setup import Setup
from game.rules.core.state import Action
from game.rules.serialization import inputs_from, state_from, to_json

_READING_TEXT = "The AI is studying the table. A large one takes a few seconds."

Job = Callable[[Setup], object]
"""Work for the AI other than a decision, such as a review's. It and its result are pickled."""
_Message = tuple[int, str, bytes | Job, str]
"""A question's number, its player, its state or a job, and its seed."""


class _Players:
    """The players of one battle, which may remember a plan from one decision to the next."""

    def __init__(self) -> None:
        self._players: dict[tuple[str, int], Player] = {}

    def answer(self, question: AiQuestion) -> AiAnswer:
        ask = Ask(question.state, question.seed)
        try:
            action = self._choose(question.player, ask)
            (stored,) = inputs_from(msgspec.json.decode(to_json([action])))
            assert isinstance(stored, Action), f"{action!r} is not an action"
        except BadInput as error:
            return AiAnswer(None, fault=str(error))
        except Exception:
            return AiAnswer(None, fault=traceback.format_exc())
        return AiAnswer(stored, None if ask.reason is None else str(ask.reason))

    def _choose(self, name: str, ask: Ask) -> Action:
        # Imported here, as the window would stall while numba loads.
        from game.ai.hints import hint
        from game.ai.roster import make_player

        if name == HINT_PLAYER:
            action, ask.reason = hint(ask)
            return action
        if (name, ask.side) not in self._players:
            self._players[name, ask.side] = make_player(name)
        return self._players[name, ask.side].choose(ask)


def _done(job: Job, setup: Setup) -> AiAnswer:
    try:
        return AiAnswer(None, finding=job(setup))
    except Exception:
        return AiAnswer(None, fault=traceback.format_exc())


class InlineRunner:
    """Thinks at once, in the caller's process. For tests and scripts."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._players = _Players()
        self._answer: AiAnswer | None = None

    @property
    def delay(self) -> str:
        """Why the answer is taking unusually long, in words for the player, if it is."""
        return ""

    def start(self) -> None:
        """Get ready ahead of the first question."""

    def ask(self, question: AiQuestion) -> None:
        """Put a decision to the named player. Any earlier question is forgotten."""
        self._answer = self._players.answer(question)

    def ask_for(self, job: Job) -> None:
        """Have a job done, whose result is the answer's `finding`. It too replaces any question."""
        self._answer = _done(job, self.setup)

    def answer(self) -> AiAnswer | None:
        """The answer to the last question, once, when it is ready."""
        answer, self._answer = self._answer, None
        return answer

    def stop(self) -> None:
        """End any thinking at once."""


class ProcessRunner(InlineRunner):
    """Thinks in another process, so that the caller never waits."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._worker: _Worker | None = None
        self._asked = 0

    @property
    def delay(self) -> str:
        return self._worker.delay if self._worker else ""

    def start(self) -> None:
        self._worker = self._worker or _Worker(self.setup)

    def ask(self, question: AiQuestion) -> None:
        self._send(question.player, to_json(question.state), question.seed)

    def ask_for(self, job: Job) -> None:
        self._send(HINT_PLAYER, job, "")

    def _send(self, player: str, work: bytes | Job, seed: str) -> None:
        self.start()
        assert self._worker
        self._asked += 1
        self._worker.questions.put((self._asked, player, work, seed))

    def answer(self) -> AiAnswer | None:
        if self._worker is None:
            return None
        with suppress(queue.Empty):
            while True:
                number, answer = self._worker.answers.get_nowait()
                if isinstance(answer, str):
                    self._worker.delay = answer
                    continue
                self._worker.delay = ""
                if number == self._asked:
                    return answer
        if self._worker.process.is_alive():
            return None
        self.stop()
        return AiAnswer(None, fault="The AI's process stopped without answering.")

    def stop(self) -> None:
        if worker := self._worker:
            self._worker = None
            worker.process.kill()
            worker.process.join()
            # What it never read must not hold up the window's closing.
            worker.questions.cancel_join_thread()
            worker.questions.close()
            worker.answers.close()


class _Worker:
    def __init__(self, setup: Setup) -> None:
        spawn = multiprocessing.get_context("spawn")
        self.questions: multiprocessing.Queue[_Message] = spawn.Queue()
        self.answers: multiprocessing.Queue[tuple[int, AiAnswer | str]] = spawn.Queue()
        """A string is no answer, but says why the next one will be late."""
        self.delay = ""
        ends = self.questions, self.answers
        self.process = spawn.Process(target=_serve, args=ends, daemon=True)
        self.process.start()
        # As an argument, a big set-up would block until the process had started.
        self.questions.put((0, "", to_json(setup), ""))


def _serve(
    questions: "multiprocessing.Queue[_Message]",
    answers: "multiprocessing.Queue[tuple[int, AiAnswer | str]]",
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    window, players, setup = multiprocessing.parent_process(), _Players(), None
    warmed_up = False
    while window and window.is_alive():
        with suppress(queue.Empty):
            number, name, data, seed = questions.get(timeout=1)
            if setup is None:
                assert isinstance(data, bytes)
                setup = Setup.model_validate(msgspec.json.decode(data))
            else:
                if not warmed_up and needs_compiled_code([name]):
                    warmed_up = True
                    answers.put((number, _READING_TEXT))
                    if not is_compiled():
                        answers.put((number, COMPILING_TEXT))
                        compile_now()
                        answers.put((number, _READING_TEXT))
                if isinstance(data, bytes):
                    state = state_from(msgspec.json.decode(data), setup)
                    answers.put((number, players.answer(AiQuestion(name, state, seed))))
                else:
                    answers.put((number, _done(data, setup)))
