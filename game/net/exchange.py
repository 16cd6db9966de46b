"""What the host and the guest do alike: keep their logs in step, chat and point."""

import time
from collections import deque
from contextlib import suppress
from typing import NamedTuple

from game.content.errors import BadInput
from game.geometry.shapes import Point
from game.net.dice import Secret
from game.net.invitation import Invitation, read_invitation
from game.net.ledger import Ledger
from game.net.link import Line, Link, Lost, Opened, Received
from game.net.messages import (
    ENTRIES_AT_ONCE,
    Accept,
    Chat,
    Entries,
    Entry,
    Have,
    Malformed,
    Message,
    Move,
    Offer,
    Pointing,
    Refusal,
    Request,
    Role,
    decode,
    encode,
    plain,
)
from game.net.offers import brought_force, offered_setup, seats_of, with_force
from game.net.records import Record, Terms
from game.rules.engine import Refused

REMARKS_A_SECOND = 5
"""More chat and pointing than this is dropped."""
MOST_REFUSALS = 20
"""After so many, the connection is closed, and the guest's game makes another."""


class Notice(NamedTuple):
    """Something that the player should be told, in the game's own words."""

    text: str


News = Chat | Pointing | Notice


class Exchange:
    """One end of a battle. Call `poll` as time passes, `flush` after writing, and `close`."""

    def __init__(self, record: Record, terms: Terms) -> None:
        self.record, self.terms, self.secret = record, terms, Secret(terms.secret)
        self.ledger: Ledger | None = None
        """There is one once both ends have agreed on the battle."""
        self.news: deque[News] = deque(maxlen=100)
        self.trouble = ""
        """Why the last connection was lost or never made."""
        self.halted = False
        """Whether waiting cannot mend that trouble, as when a guest has been turned away."""
        self.caught_up = False
        """Whether the logs have been compared since this one was opened. It may be an old copy."""
        self.request: Entry | None = None
        """This end's move, which the other has been asked to write."""
        self._link: Link | None = None
        self._line: Line | None = None
        self._theirs: int | None = None
        """The length that the other end last gave for its log, on this line."""
        self._sent = self._received = self._kept = self._refusals = 0
        self._told_of_end = self._unsaved = self._closed = False
        self._remarks: deque[float] = deque(maxlen=REMARKS_A_SECOND)

    @property
    def role(self) -> Role:
        return self.terms.role

    @property
    def invitation(self) -> Invitation:
        return read_invitation(self.terms.invitation)

    @property
    def connected(self) -> bool:
        return self._line is not None and self._theirs is not None

    @property
    def negotiating(self) -> bool:
        """Whether the other end is there, but the battle is not yet agreed."""
        return self._line is not None and self.ledger is None

    @property
    def settled(self) -> bool:
        """Whether the battle is over, and the other end has said that it has all of it."""
        ledger = self.ledger
        is_whole = ledger and (self.terms.settled or self._theirs == len(ledger.entries))
        return bool(ledger and ledger.battle.over and is_whole)

    @property
    def other_name(self) -> str:
        """What to call the person at the other end."""
        offer, accept = self.terms.offer, self.terms.accept
        if self.role == "host":
            return plain(accept.name if accept else "") or "The guest"
        return (
            plain(next((s.name for s in offer.seats if s.name), "") if offer else "") or "The host"
        )

    def poll(self, seconds: float = 0) -> None:
        """Take in what has arrived, waiting up to so long for something to."""
        for happening in self._link.take(seconds) if self._link else ():
            match happening:
                case Opened(line) if self._admits(line):
                    self._line, self._theirs, self._refusals, self.trouble = line, None, 0, ""
                    self._told_of_end = self.halted = False
                    self._greet()
                case Received(line, data) if line is self._line:
                    self._take(data)
                case Lost(line, reason, final) if line is self._line:
                    self._line, self.trouble = None, reason
                    self.halted = final and self.role == "guest"

    def write(self, move: Move) -> None:
        """Add this end's move to the log or, if the other end is writing, ask it to.

        Raises `Refused`. A request lapses if anything else is written first.
        """
        ledger = self.ledger
        if not (ledger and self.caught_up):
            raise Refused(f"Wait for {self.other_name} to connect.")
        if ledger.writing or ledger.battle.over:
            ledger.add(ledger.entry_for(move))
        else:
            self.request = ledger.entry_for(move)
            self._send(Request(self.request))

    def flush(self) -> None:
        """Share any roll that is due, and put what this end wrote on disk, then on the line."""
        ledger = self.ledger
        if not (ledger and self.caught_up):
            return
        try:
            if not self.halted:
                ledger.share_if_due()
        except BadInput as error:
            self.trouble, self.halted = f"The battle cannot go on: {error}", True
            self._send(Refusal(plain(self.trouble)))
        # What the other end wrote is on its disk, and need not hold up a frame here.
        if len(ledger.entries) > self._received or ledger.battle.over:
            self.keep()
        self._send_entries(ledger)

    def keep(self) -> None:
        """Put the whole log on disk. A failure is told once, until saving has worked again."""
        if self.ledger is None or self._kept == len(self.ledger.entries):
            return
        self._kept = len(self.ledger.entries)
        try:
            self.record.keep_entries(self.ledger.entries)
        except BadInput as error:
            if not self._unsaved:
                self.news.append(Notice(f"The battle goes on, but is not being saved. {error}"))
            self._unsaved = True
        else:
            self._unsaved = False

    def say(self, text: str) -> None:
        self._send(Chat(plain(text)))

    def point(self, at: Point) -> None:
        self._send(Pointing(at))

    def close(self) -> None:
        if link := self._link:
            self._link = self._line = None
            link.stop()
            if self.settled:
                self.terms.settled = True
                with suppress(BadInput):  # It only spares a needless connection.
                    self.record.keep_terms(self.terms)
        if not self._closed:
            self._closed = True
            self.record.close(discard=self.terms.accept is None)

    def _admits(self, line: Line) -> bool:
        return True

    def _greet(self) -> None:
        """Say the first thing on a new line."""

    def _negotiate(self, message: Offer | Accept | Have) -> None:
        """Take a step towards agreeing on the battle, or raise `Refused`."""
        raise NotImplementedError

    def _agreed_ledger(self, accept: Accept) -> Ledger:
        """The ledger for the offer and this acceptance, as it is on disk. Raises BadInput."""
        offer = self.terms.offer
        assert offer
        setup = with_force(offered_setup(offer), offer, brought_force(accept))
        seats = seats_of(offer, accept, self.terms.players, self.role == "host")
        promises: dict[Role, bytes] = {"host": offer.promise, "guest": accept.promise}
        ledger = Ledger(setup, self.record.seed, seats, self.role, self.secret, promises)
        try:
            for entry in self.record.entries():
                ledger.add(entry)
        except Refused:
            raise BadInput(
                "This battle was begun with another version of the game, under which it went "
                "differently. Both players need that version to finish it."
            ) from None
        self._kept = len(ledger.entries)
        return ledger

    def _send(self, message: Message) -> None:
        if self._line:
            self._line.send(encode(message))

    def _send_length(self) -> None:
        assert self.ledger
        self._send(Have(len(self.ledger.entries), self.ledger.heads[-1]))

    def _send_entries(self, ledger: Ledger) -> None:
        if not self.connected:
            return
        for start in range(self._sent, len(ledger.entries), ENTRIES_AT_ONCE):
            self._send(Entries(start, ledger.entries[start : start + ENTRIES_AT_ONCE]))
        self._sent = max(self._sent, len(ledger.entries))
        if ledger.battle.over and not self._told_of_end:
            self._told_of_end = True
            self._send_length()

    def _take(self, data: bytes) -> None:
        try:
            self._obey(decode(data))
        except (Malformed, Refused, BadInput) as error:
            reason = plain(str(error))
            self.news.append(Notice(f"{self.other_name} sent something that was refused. {reason}"))
            self._send(Refusal(reason))
            self._refusals += 1
            if self._refusals >= MOST_REFUSALS and self._line:
                self._line.close()
                self._line = None

    def _obey(self, message: Message) -> None:
        if isinstance(message, Offer | Accept) or (isinstance(message, Have) and not self.ledger):
            self._negotiate(message)
        ledger = self.ledger
        match message:
            case Offer() | Accept():
                pass
            case Refusal(reason) if self._within_rate():
                self.request = None
                self.news.append(Notice(f"{self.other_name}'s game refused that: {plain(reason)}"))
            case Chat(text) if ledger and self._within_rate():
                self.news.append(Chat(plain(text)))
            case Pointing() if ledger and self._within_rate():
                self.news.append(message)
            case Have() if ledger:
                self._compare(ledger, message)
            case Entries() if ledger and self.connected:
                self._add(ledger, message)
            case Request(entry) if ledger and ledger.writing and self.caught_up:
                if entry.after == ledger.heads[-1]:  # If not, it was overtaken on its way.
                    ledger.add(entry)

    def _compare(self, ledger: Ledger, have: Have) -> None:
        if have.count <= len(ledger.entries) and have.head != ledger.heads[have.count]:
            raise Refused("The two computers have different records of this battle.")
        is_first, self._theirs = self._theirs is None, have.count
        self.caught_up |= have.count <= len(ledger.entries)
        if is_first:
            self._sent = have.count
            if self.role == "guest":
                self._send_length()
            if self.request:
                self._send(Request(self.request))

    def _add(self, ledger: Ledger, message: Entries) -> None:
        for place, entry in enumerate(message.entries, message.start):
            if place >= len(ledger.entries) or entry != ledger.entries[place]:
                ledger.add(entry)
                self.request = None
                self._sent = self._received = len(ledger.entries)
        self.caught_up |= len(ledger.entries) >= (self._theirs or 0)

    def _within_rate(self) -> bool:
        now = time.monotonic()
        if len(self._remarks) == REMARKS_A_SECOND and now - self._remarks[0] < 1:
            return False
        self._remarks.append(now)
        return True
