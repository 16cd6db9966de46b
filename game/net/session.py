"""A session in which some seats are at the other end of a connection."""

from typing import Protocol

import msgspec

from game.battle.ai_runner import AiRunner
from game.battle.autosaves import autosave_stem, autosaves_folder
from game.battle.battle import Battle, Transition
from game.battle.saves import save_battle
from game.battle.seats import Seat
from game.battle.session import Session, SessionListener
from game.content.editing.saving import GuardedFile
from game.net.exchange import Exchange
from game.net.messages import Act, AnswerRewind, AskRewind, Entry, Move, Undo, plain
from game.rules.core.state import Action, Decision
from game.rules.engine import Refused
from game.rules.serialization import as_stored, to_json


class RemoteListener(SessionListener, Protocol):
    def went_back(self, rewound: bool) -> None:
        """The battle is at an earlier position, by a rewind or else by an undo."""


class RemoteSession(Session):
    """Call `poll` as time passes, besides `think` and `take_answer`, and at last `close`.

    Everything that is played goes through the log, whichever end it comes from.
    """

    def __init__(self, exchange: Exchange, runner: AiRunner, listener: RemoteListener) -> None:
        assert exchange.ledger
        self.exchange, self.ledger = exchange, exchange.ledger
        battle = self.ledger.battle
        super().__init__(battle, self._save_now_and_then, runner, listener)
        self.wish: Move | None = None
        """A move of this end's that waits for its place in the log."""
        self.autosave = GuardedFile(autosaves_folder() / f"{autosave_stem(battle)}-remote.json")
        self._remote_listener = listener
        self._wished_at: int | None = None
        self._saved_at: tuple[int, bool] | None = None
        self._seen: tuple[int, bool] | None = None
        self.ledger.on_entry = self._show_entry

    @property
    def is_free(self) -> bool:
        """Whether the battle stands at a decision that nothing holds up."""
        ready = self.exchange.caught_up and not self.ledger.rewind_asked
        return ready and self.battle.decision is not None

    @property
    def ai(self) -> str | None:
        return super().ai if self.is_free else None

    @property
    def asking(self) -> Decision | None:
        return super().asking if self.is_free else None

    @property
    def rewind_to_answer(self) -> int | None:
        """The count of inputs that the other player has asked to go back to, if any."""
        asked = self.ledger.rewind_asked
        if asked and self.ledger.writing and self.exchange.caught_up:
            assert isinstance(asked.move, AskRewind)
            return asked.move.start
        return None

    def poll(self, seconds: float = 0) -> None:
        """Play what has arrived, waiting up to so long for something to."""
        if self._saved_at is None:
            super().save()
        self.exchange.poll(seconds)
        while (now := (len(self.ledger.entries), self.exchange.caught_up)) != self._seen:
            self._seen = now
            self._press_wish()
            self._follow_up()
            self.save()
        self.exchange.flush()

    def undo(self) -> None:
        self._write(Undo())
        self.save()

    def rewind(self, start: int) -> None:
        """Ask the other player. Nothing is played until they have answered."""
        self._write(AskRewind(start))
        self.save()

    def answer_rewind(self, agreed: bool) -> None:
        self.exchange.write(AnswerRewind(agreed))
        self.save()

    def save(self) -> None:
        self.exchange.flush()
        super().save()

    def close(self) -> None:
        self._saved_at = None
        try:
            self.save()
            self.exchange.keep()
        finally:
            self.exchange.close()

    def _save_now_and_then(self, battle: Battle) -> str | None:
        """The log is what is resumed. The save is for the list of saves, so it may lag a round."""
        if (now := (battle.state.round, battle.over)) == self._saved_at:
            return None
        self._saved_at = now
        return save_battle(battle, self.autosave)

    def _perform(
        self, action: Action, seat: Seat | None, reason: str | None, routine: bool
    ) -> None:
        assert seat
        stored = msgspec.Raw(to_json(as_stored(action)))
        self._write(Act(self.battle.seats.index(seat), stored, plain(reason or ""), routine))

    def _write(self, move: Move) -> None:
        if self.battle.over or (self.is_free and self.ledger.writing):
            self.exchange.write(move)
        else:
            self.wish, self._wished_at = move, None
            self._press_wish()

    def _press_wish(self) -> None:
        """Ask for the wish at each new length of the log, until it is written or is not legal."""
        length = len(self.ledger.entries)
        if self.wish is None or not self.is_free or length == self._wished_at:
            return
        try:
            self._wished_at = length
            self.ledger.judge(self.ledger.entry_for(self.wish))
            self.exchange.write(self.wish)
        except Refused as refusal:
            self.wish = None
            self._listener.warn(f"{self.exchange.other_name} has played on. {refusal}")

    def _show_entry(self, entry: Entry, transitions: list[Transition]) -> None:
        move = entry.move
        if self.battle.over or (entry.by == self.ledger.role and move == self.wish):
            self.wish = None
        self._thinking = self.hinting = False
        if transitions:
            self._listener.show(transitions, len(self.battle.inputs) - len(transitions))
        elif move in (Undo(), AnswerRewind(True)):
            self._forget_plans()
            self._remote_listener.went_back(isinstance(move, AnswerRewind))
        elif move == AnswerRewind(False) and entry.by != self.ledger.role:
            self._listener.warn(f"{self.exchange.other_name} does not agree to the rewind.")
