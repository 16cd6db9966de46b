"""What a guest's or a host's altered game might send. Each is refused, and the battle goes on."""

import msgspec
import pytest
from msgspec.structs import replace

from game.net import exchange, link
from game.net.messages import (
    MOST_BYTES_IN_PLAY,
    Act,
    AnswerRewind,
    AskRewind,
    Chat,
    Pointing,
    Request,
    Undo,
    encode,
)
from game.rules import corrections, engine
from game.rules.engine import Concede
from game.rules.turn.rounds import Ready
from tests.support.connection import act, until


@pytest.mark.parametrize("cheat", ["host", "guest"])
def test_an_action_for_the_other_seat(pair, cheat):
    session = getattr(pair.begin(), cheat)
    victim, own, theirs = (pair.guest, 0, 1) if cheat == "host" else (pair.host, 1, 0)
    pair.until_turn_of(victim)
    legal, role = pair.choice(), victim.ledger.role
    for move, by, reason in (
        (act(theirs, legal), None, "only for its own seat"),
        (act(theirs, legal), role, "only for its own seat"),
        (act(own, legal), None, "another player's decision"),
        (act(own, Concede(theirs)), None, "only for its own side"),
        (act(7, legal), None, "only for its own seat"),
        (AnswerRewind(True), None, "No rewind is waiting"),
        (AskRewind(1), None, "No earlier activation"),
    ):
        forged = pair.forged(session, move, by)
        assert reason in pair.refusal_of(session, forged)
        assert reason in pair.refusal_of(session, Request(forged.entries[0]))
    pair.assert_it_goes_on()


def test_an_action_that_the_rules_refuse(pair):
    guest = pair.begin().guest
    pair.until_turn_of(guest)
    for action in (Ready(0), Ready(999), Ready(-1), corrections.TakeOff(1, 0)):
        assert "refused" in pair.refusal_of(guest, pair.forged(guest, act(1, action)))
    if pair.host.battle.undo_side != 1:
        assert "nothing to undo" in pair.refusal_of(guest, pair.forged(guest, Undo()))
    pair.assert_it_goes_on()


def test_a_forged_roll(pair):
    host, guest = pair.begin().host, pair.guest
    share = guest.ledger.secret.share(guest.battle.rolls)
    assert "not waiting for dice" in pair.refusal_of(guest, pair.forged(guest, share))
    assert "how the dice fall" in pair.refusal_of(guest, pair.forged(guest, act(1, (0, 0))))

    # The guest holds its share back at a roll, having seen the host's, and tries others.
    guest.ledger.share_if_due = lambda: None
    while not guest.battle.roll:
        pair.deciding.play(pair.choice())
        until(lambda: host.ledger.heads == guest.ledger.heads, pair)
    secret, number = guest.ledger.secret, guest.battle.rolls
    assert guest.ledger.writing
    for move, reason in (
        (replace(secret.share(number), value=bytes(32)), "not the roll that was promised"),
        (secret.share(number + 1), "not the roll that was promised"),
        (secret.share(number - 1), "not the roll that was promised"),
        (act(1, (0,)), "is waiting for dice"),
        (act(1, Concede(1)), "is waiting for dice"),
        (Undo(), "is waiting for dice"),
        (AskRewind(0), "is waiting for dice"),
    ):
        assert reason in pair.refusal_of(guest, pair.forged(guest, move))
    del guest.ledger.share_if_due
    pair.settle()
    pair.assert_it_goes_on()


def test_malformed_and_oversized_messages(pair):
    guest = pair.begin().guest
    pair.until_turn_of(guest, round=0)
    for data, reason in (
        (b"", "malformed"),
        (b"\x80\x04\x95cos\nsystem\n.", "malformed"),
        (b"[" * 100_000, "malformed"),
        (b'{"is": "net.Chat", "text": "\xff"}', "malformed"),
        (b'{"is": "net.Chat", "text": "hello", "bot": "mine:Bot"}', "unknown field"),
        (b'{"is": "net.Pointing", "at": [1e999, 0]}', "malformed"),
        (Chat("x" * 301), "length <= 300"),
        (encode(Chat("x")) + b" " * MOST_BYTES_IN_PLAY, "past the limit of 1 MB"),
        (pair.forged(guest, Act(1, msgspec.Raw(b'{"is": "Nothing"}'))), "no action"),
        (pair.forged(guest, Act(1, msgspec.Raw(b"[" + b"0," * 9000 + b"0]"))), "past the limit"),
        (pair.host.exchange.terms.offer, "not wanted now"),
        (guest.exchange.terms.accept, "not wanted now"),
    ):
        assert reason in pair.refusal_of(guest, data)
    pair.assert_it_goes_on()


def test_a_message_past_the_largest_size_costs_only_the_connection(pair, monkeypatch):
    monkeypatch.setattr(link, "MOST_BYTES", 2_000_000)
    host, guest = pair.begin().host.exchange, pair.guest.exchange
    line = host._line
    guest._line.send(bytes(2_000_001))
    until(lambda: host._line not in (line, None), pair)
    pair.settle()
    pair.assert_it_goes_on()


def test_a_flood_of_bad_messages_costs_only_the_connection(pair):
    host, guest = pair.begin().host.exchange, pair.guest.exchange
    line = host._line
    for _ in range(2 * exchange.MOST_REFUSALS):
        guest._line.send(b"?")
    until(lambda: host._line not in (line, None), pair)
    assert len(host.news) == exchange.MOST_REFUSALS
    pair.settle()
    pair.assert_it_goes_on()


def test_chat_stays_plain_text_and_is_held_to_its_rate(pair, monkeypatch):
    host, guest = pair.begin().host.exchange, pair.guest.exchange
    monkeypatch.setattr(exchange, "time", type("Stopped", (), {"monotonic": lambda: 5.0}))
    guest._line.send(encode(Chat("\x1b[2J<b>hi</b>\n\u202ethere\0")))
    for _ in range(20):
        guest.point((1, 2))
    pair.guest.play(Concede(1))
    pair.settle()
    assert list(host.news) == [Chat("[2J<b>hi</b> there"), *[Pointing((1, 2))] * 4]
    assert engine.why_not(pair.host.battle.state, Concede(0)) == "The battle is over."
