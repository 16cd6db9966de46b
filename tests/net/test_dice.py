"""Nobody knows a die before the action that rolls it, or has a second try at it."""

import shutil
from base64 import b64encode
from collections import Counter

import pytest

from game.battle.rewind import rewind_points
from game.net.dice import Secret, faces_from
from game.net.messages import Share
from game.rules.engine import Concede
from tests.support.connection import act, until


def shares_by(role, ledger):
    return [e.move.value for e in ledger.entries if isinstance(e.move, Share) and e.by == role]


def play_to_a_roll(pair, session):
    """Stop just after this end has played an action that rolls, before the other has seen it."""
    while True:
        pair.until_turn_of(session)
        before = len(session.ledger.entries)
        session.play(pair.choice())
        if session.battle.roll:
            return before
        pair.settle()


def test_at_every_decision_no_share_of_a_later_roll_has_been_shown(pair):
    pair.begin()
    while pair.host.battle.rolls < 8:
        pair.step()
        for role in ("host", "guest"):
            assert len(shares_by(role, pair.host.ledger)) == pair.host.battle.rolls


def test_neither_a_save_nor_all_of_one_ends_files_hold_the_others_next_share(pair):
    pair.begin().until_turn_of(pair.guest)
    for own, other in ((pair.host, pair.guest), (pair.guest, pair.host)):
        own.close()
        save = own.autosave.path.read_bytes()
        files = save + b"".join(path.read_bytes() for path in own.exchange.record.folder.iterdir())
        secret, number = other.ledger.secret, own.battle.rolls
        assert b64encode(secret.share(number - 1).value) in files
        assert b64encode(secret.share(number).value) not in files
        assert b64encode(secret.key) not in files
        assert b64encode(own.ledger.secret.key) not in save


@pytest.mark.parametrize("role", ["host", "guest"])
def test_going_back_to_a_copy_of_ones_files_gives_no_second_try(pair, role):
    cheat = getattr(pair.begin(), role)
    seat = int(role == "guest")
    before = play_to_a_roll(pair, cheat)
    pair.settle()
    digest, honest = cheat.battle.digest, pair.guest if role == "host" else pair.host
    cheat.exchange.record.keep_entries(cheat.ledger.entries[:before])
    setattr(pair, role, cheat := pair.resumed(cheat))
    assert len(cheat.ledger.entries) == before
    assert cheat.asking is None
    other_way = pair.forged(cheat, act(seat, Concede(seat)))
    pair.settle()
    assert cheat.battle.digest == honest.battle.digest == digest
    assert "does not follow" in pair.refusal_of(cheat, other_way)


def test_an_action_is_on_disk_with_its_share_and_cannot_be_undone(pair):
    guest = pair.begin().guest
    play_to_a_roll(pair, guest)
    assert guest.why_not_undo()
    assert guest.exchange.record.entries() == guest.ledger.entries
    heads = list(guest.ledger.heads)
    pair.guest = pair.resumed(guest)
    pair.settle()
    assert pair.host.ledger.heads[: len(heads)] == heads


def test_a_guest_cannot_begin_again_with_a_new_secret(pair):
    host = pair.begin().host.exchange
    pair.guest.exchange.close()
    shutil.rmtree(pair.guest.exchange.record.folder)
    again = pair.join(host.invitation)
    until(lambda: again.halted, again, host)
    assert "has its guest" in again.trouble


def test_no_share_is_used_again_after_a_rewind(pair):
    host = pair.begin().host
    play_to_a_roll(pair, host)
    pair.settle()
    host.rewind(rewind_points(host.battle, 0)[0].start)
    until(lambda: pair.guest.rewind_to_answer is not None, pair)
    pair.guest.answer_rewind(True)
    pair.settle()
    assert host.battle.rewinds[0].rolls
    play_to_a_roll(pair, host)
    pair.settle()
    shares = shares_by("guest", host.ledger)
    assert len(set(shares)) == len(shares) == host.battle.rolls


def test_the_faces_are_even_whatever_one_end_shares():
    die = type("Die", (), {"sides": 6})
    honest = Secret(b"k" * 32)
    for order in (1, -1):
        pairs = ((bytes(32), honest.share(number).value)[::order] for number in range(3000))
        counts = Counter(faces_from(*shares, [die], 0) for shares in pairs)
        assert len(counts) == 6
        assert all(430 < count < 570 for count in counts.values())
