"""The host and the guest: how each finds the other, and how they agree on a battle."""

import hmac
import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

import msgspec

from game.battle.autosaves import safe_player_name
from game.battle.seats import HUMAN, LONGEST_NAME, Seat
from game.content.equipment import force_cost
from game.content.errors import BadInput, Problem
from game.content.loading.references import cards_needed
from game.content.schema.cards import Cards
from game.content.setup import Setup
from game.net.addresses import USUAL_PORT, address_to_give, listen, usual_address
from game.net.dice import Secret
from game.net.encryption import host_context, new_certificate
from game.net.exchange import Exchange, Notice
from game.net.invitation import Invitation, new_token
from game.net.link import Dialler, Line, Listener
from game.net.messages import MOST_BYTES, VERSION, Accept, Have, Offer, encode, plain
from game.net.offers import (
    BroughtForce,
    brought_force,
    differing_cards,
    offer_of,
    offered_setup,
    with_force,
)
from game.net.records import Record, Terms, role_in, seed_for
from game.rules.engine import Refused
from game.rules.serialization import to_json

_VERSION, _TICKET = "Wasteland-Version", "Wasteland-Ticket"


class Host(Exchange):
    def __init__(self, record: Record, terms: Terms) -> None:
        super().__init__(record, terms)
        self.moved = False
        """Whether it could not listen where it did before, so that the guest needs telling."""
        if terms.accept:
            self.ledger = self._agreed_ledger(terms.accept)

    def listen(self, address: str | None = None, port: int | None = None) -> None:
        """Listen there, or by default where it did before or as near as can be. Raises BadInput."""
        before, old = self.terms.listen, self.invitation
        where = address or before or usual_address()
        try:
            listening = listen(where, old.port if port is None else port, or_any_port=port is None)
        except BadInput:
            if address or port is not None:
                raise
            # The computer has been given another address since.
            listening = listen(usual_address(), old.port, or_any_port=True)
        where, port = listening.getsockname()[:2]
        try:
            new = old._replace(address=address_to_give(where), port=port)
            self.moved = bool(before) and (where, port) != (before, old.port)
            self.terms.listen, self.terms.invitation = where, str(new)
            self.record.keep_terms(self.terms)
            self._link = Listener(listening, host_context(self.record.certificate), new.token)
        except OSError:
            listening.close()
            message = "is missing or damaged, so this battle cannot be hosted again"
            raise BadInput(Problem(self.record.certificate, None, message)) from None
        except BadInput:
            listening.close()
            raise

    def about_guests_force(self, known: Cards) -> list[str]:
        """What the host would want to know of the force that was brought. `known` are its cards."""
        brought = self.terms.accept and brought_force(self.terms.accept)
        if not (brought and self.ledger and self.terms.offer):
            return []
        setup, entries = self.ledger.battle.setup, brought.force.force
        cost = force_cost(entries, setup.cards, setup.rules)
        lines = [f"{self.other_name} brings {plain(brought.force.name)}, at {cost} caps."]
        played = cards_needed(setup.cards, brought.force)
        offered = differing_cards(played, offered_setup(self.terms.offer).cards, or_missing=True)
        if new := [n for n in differing_cards(played, known, or_missing=True) if n in offered]:
            lines.append(f"These cards are theirs, at their own prices: {plain(', '.join(new))}.")
        if any(entry.abilities or entry.suppressed or entry.at for entry in entries):
            lines.append("Some of its models have unpriced changes or fixed places.")
        return lines

    def _admits(self, line: Line) -> bool:
        ticket, version = line.header(_TICKET), line.header(_VERSION)[:40]
        if version != VERSION:
            refusal = f"The versions differ: the host has {VERSION}, and the guest {version}."
        elif self.terms.accept and not _same(ticket, self.terms.ticket):
            refusal = "This battle has its guest. Go on with it on the computer that first joined."
        else:
            if old := self._line:
                is_return = _same(ticket, old.header(_TICKET))
                old.close("" if is_return else "Someone else has joined with this invitation.")
            return True
        line.close(refusal)
        self.news.append(Notice(f"Someone with the invitation was turned away. {refusal}"))
        return False

    def _greet(self) -> None:
        assert self.terms.offer
        if self.ledger:
            self._send_length()
        else:
            self._send(self.terms.offer)

    def _negotiate(self, message: Offer | Accept | Have) -> None:
        if self.ledger or not isinstance(message, Accept):
            raise Refused("That is not wanted now.")
        assert self._line
        terms = msgspec.structs.replace(
            self.terms, accept=message, ticket=self._line.header(_TICKET)
        )
        try:
            ledger = self._agreed_ledger(message)
            self.record.keep_terms(terms)
        except BadInput as error:
            self.news.append(Notice(f"A guest could not be seated: {plain(str(error))}"))
            self._line.close(f"The host could not seat you: {plain(str(error))}")
            self._line = None
        else:
            self.terms, self.ledger = terms, ledger
            self._send_length()


class Guest(Exchange):
    def __init__(self, record: Record, terms: Terms) -> None:
        super().__init__(record, terms)
        self.offered: Setup | None = None
        """The battle that the host proposes, while it waits for `accept`."""
        if terms.accept and record.entries():
            self.ledger = self._agreed_ledger(terms.accept)

    def dial(self, invitation: Invitation | None = None) -> None:
        """Begin to connect, with a later invitation to the same battle if the host has moved."""
        if invitation and invitation.pin != self.invitation.pin:
            raise BadInput("That invitation is to another battle.")
        if self._link:
            self._link.stop()
        self.terms.invitation = str(invitation or self.invitation)
        self._line, self.trouble, self.halted = None, "", False
        self._link = Dialler(self.invitation, {_VERSION: VERSION, _TICKET: self.secret.ticket})

    def accept(self, name: str, brought: BroughtForce | None = None) -> None:
        """Take the offered seat. Raises BadInput if the force cannot fight in this battle."""
        assert self.offered and self.terms.offer
        force = msgspec.Raw(to_json(brought))
        accept = Accept(plain(name)[:LONGEST_NAME], force, self.secret.promise(0))
        _check_size(accept, "The force")
        with_force(self.offered, self.terms.offer, brought_force(accept))
        terms = msgspec.structs.replace(self.terms, accept=accept)
        self.record.keep_terms(terms)
        self.terms, self.offered = terms, None
        self._send(accept)

    def _greet(self) -> None:
        # Only now is a later invitation known to be good.
        if self.terms.accept and self.record.terms() != self.terms:
            self.record.keep_terms(self.terms)

    def _negotiate(self, message: Offer | Accept | Have) -> None:
        accept = self.terms.accept
        if self.ledger or isinstance(message, Accept) or not (accept or isinstance(message, Offer)):
            raise Refused("That is not wanted now.")
        try:
            if isinstance(message, Offer) and not accept:
                self.offered, self.terms.offer = offered_setup(message), message
            elif isinstance(message, Offer) and accept:
                self._send(accept)
            elif accept:
                self.ledger = self._agreed_ledger(accept)
        except BadInput as error:
            self.trouble = f"The host's battle cannot be played: {plain(str(error))}"
            self.halted = True


def host(
    setup: Setup, seats: Sequence[Seat], address: str | None = None, port: int | None = None
) -> Host:
    """Offer a new battle, in which one seat is the guest's. Raises BadInput."""
    secret, (certificate, pin) = Secret(secrets.token_bytes(32)), new_certificate()
    offer = offer_of(setup, seats, secret.promise(0))
    _check_size(offer, "The battle")
    invitation = str(Invitation("localhost", USUAL_PORT, pin, new_token()))
    players = tuple(seat.player for seat in seats if not seat.is_remote)
    with _opening(seed_for(pin, "host")) as record:
        record.keep_certificate(certificate)
        end = Host(record, Terms("host", secret.key, invitation, players, offer=offer))
        end.listen(address or usual_address(), port)
    return end


def join(invitation: Invitation, player: str | None = None) -> Guest:
    """Begin to join a battle, or to take it up again if it was joined from this computer."""
    with _opening(seed_for(invitation.pin, "guest")) as record:
        terms = record.terms() or Terms("guest", secrets.token_bytes(32), str(invitation), (HUMAN,))
        terms.players = (player or HUMAN,)
        end = Guest(record, terms)
        if not end.settled:
            end.dial(invitation)
    return end


def resume(
    seed: int, address: str | None = None, port: int | None = None, bots: Collection[str] = ()
) -> Host | Guest:
    """Take up the battle with this seed. A `module:Class` player is kept only if in `bots`."""
    with _opening(seed) as record:
        if (terms := record.terms()) is None:
            raise BadInput("This battle was not played over a connection from this computer.")
        terms.players = tuple(p if p in bots else safe_player_name(p) for p in terms.players)
        end = Host(record, terms) if terms.role == "host" else Guest(record, terms)
        if end.settled:
            return end
        if isinstance(end, Host):
            end.listen(address, port)
        else:
            end.dial()
    return end


@contextmanager
def _opening(seed: int) -> Iterator[Record]:
    """The record, which is left open unless something is raised."""
    is_new, record = role_in(seed) is None, Record(seed)
    try:
        yield record
    except BaseException:
        record.close(discard=is_new)
        raise


def _check_size(message: Offer | Accept, what: str) -> None:
    if len(encode(message)) > MOST_BYTES:
        limit = f"the limit of {MOST_BYTES // 10**6} MB for sending"
        raise BadInput(f"{what} is past {limit}; use fewer pictures.")


def _same(ticket: str, other: str) -> bool:
    return hmac.compare_digest(ticket.encode(), other.encode())
