"""An end with no person at it, and so no window."""

import time
from collections.abc import Callable

from game.battle.ai_runner import AiRunner
from game.battle.automatic_answers import Prompts
from game.battle.battle import Transition
from game.net.exchange import Exchange, Notice
from game.net.messages import Chat
from game.net.session import RemoteSession

LAST_WORD_SECONDS = 60
"""How long the end that wrote the last step waits for a lost connection, to pass that step on."""
RECEIPT_SECONDS = 10
"""How long the other end waits, only to say that it has it."""
_POLL_SECONDS = 0.1


class Unattended:
    """Drives an end whose seats are all the AI's. `tell` is given what a person would see."""

    def __init__(self, exchange: Exchange, tell: Callable[[str], object]) -> None:
        self.exchange, self.warn = exchange, tell
        self._trouble = ""

    def wait_until(self, done: Callable[[], object], patience: float | None) -> bool:
        """Wait in the lobby, and say whether it came about before the other end was given up."""
        return self._run(self.exchange.poll, done, lambda: patience)

    def play(self, session: RemoteSession, patience: float | None) -> None:
        """Play until the battle is over or stuck, or the other end has been away for so long."""

        def step(seconds: float) -> None:
            session.poll(0 if session.ai else seconds)
            if session.rewind_to_answer is not None:
                session.answer_rewind(False)  # There is nobody here to consent.
            session.think()
            session.take_answer()

        def limit() -> float | None:
            if not session.battle.over:
                return patience
            wrote_last = session.ledger.writer == session.ledger.role
            return LAST_WORD_SECONDS if wrote_last else RECEIPT_SECONDS

        self._run(step, lambda: self.exchange.settled or session.fault, limit)

    def session(self, runner: AiRunner) -> RemoteSession:
        return RemoteSession(self.exchange, runner, _Listener(self.warn))

    def _run(
        self,
        step: Callable[[float], None],
        done: Callable[[], object],
        patience: Callable[[], float | None],
    ) -> bool:
        exchange, last_seen = self.exchange, time.monotonic()
        while not (done() or exchange.halted):
            step(_POLL_SECONDS)
            self._pass_on_news()
            if exchange.connected or exchange.negotiating:
                last_seen = time.monotonic()
            elif (limit := patience()) is not None and time.monotonic() - last_seen > limit:
                break
        return bool(done())

    def _pass_on_news(self) -> None:
        exchange = self.exchange
        while exchange.news:
            match exchange.news.popleft():
                case Notice(text):
                    self.warn(text)
                case Chat(text):
                    self.warn(f"{exchange.other_name}: {text}")
        is_playing = exchange.ledger and not (exchange.ledger.battle.over or exchange.halted)
        if is_playing and exchange.trouble != self._trouble:
            self._trouble = exchange.trouble
            self.warn(f"{self._trouble} Waiting." if self._trouble else "Connected again.")


class _Listener:
    def __init__(self, tell: Callable[[str], object]) -> None:
        self._tell = tell

    def show(self, transitions: list[Transition], position: int) -> None:
        pass

    def went_back(self, rewound: bool) -> None:
        pass

    def warn(self, text: str) -> None:
        self._tell(text)

    def prompt_mode(self, side: int) -> Prompts:
        return "always"
