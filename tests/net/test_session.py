import pytest

from game.battle.replay import verify
from game.battle.rewind import rewind_points
from game.battle.saves import load_battle
from game.battle.seats import GUEST, HUMAN, Seat
from game.battle.sharing import partner_for
from game.content.errors import BadInput
from game.net import ends
from game.net.addresses import listen
from game.net.exchange import Notice
from game.net.messages import Act
from game.rules.engine import Concede, Refused
from tests.support.connection import until
from tests.support.setups import shipped


def test_both_ends_show_and_save_the_same_whole_battle(pair):
    host, guest = pair.begin().host, pair.guest
    pair.play_until(lambda: host.battle.over)
    until(lambda: host.exchange.settled and guest.exchange.settled, pair)
    assert host.listener.shown == guest.listener.shown == host.battle.inputs
    assert host.battle.names == guest.battle.names == ("Ann", "Bo")
    for session in (host, guest):
        verify(saved := load_battle(session.autosave.path))
        assert (saved.digest, saved.over) == (host.battle.digest, True)
    again = pair.resumed(host).exchange
    assert again.settled
    assert again._link is None


def test_partners_share_a_side_against_the_hosts_ai(pair):
    setup = shipped("first-blood")
    partner = partner_for(setup, 0, GUEST)
    pair.begin(setup, [Seat(0, HUMAN, "Ann"), Seat(1, "rookie"), partner])
    host, guest = pair.host, pair.guest
    assert [seat.player for seat in guest.battle.seats] == [GUEST, GUEST, HUMAN]
    assert b"rookie" not in repr(guest.exchange.terms).encode()
    pair.until_turn_of(guest)
    with pytest.raises(Refused, match="partner's"):
        guest.activate(host.battle.state.models[0].id if 0 not in partner.models else 1)
    pair.play_until(lambda: host.battle.state.round == 2)
    acts = {(e.by, e.move.seat) for e in host.ledger.entries if isinstance(e.move, Act)}
    assert acts == {("host", 0), ("host", 1), ("guest", 2)}


def test_a_placing_is_undone_though_the_other_end_is_now_deciding(pair):
    pair.begin()
    while True:
        first, digest = pair.deciding, pair.host.battle.digest
        pair.step()
        if pair.deciding is not first and not first.why_not_undo():
            break
    second = pair.deciding
    assert second.why_not_undo()
    while first.battle.digest != digest:
        first.undo()
        pair.settle()
    assert second.battle.digest == digest
    assert set(second.listener.gone_back) == {False}


def test_an_undo_that_is_overtaken_is_dropped_with_the_reason(pair):
    pair.begin().play_until(lambda: not pair.waiting.why_not_undo())
    late, early, action = pair.waiting, pair.deciding, pair.choice()
    late.undo()
    early.play(action)
    pair.settle()
    assert "has played on" in late.listener.warnings[0]
    assert late.listener.gone_back == []


def test_a_concession_that_is_overtaken_still_counts(pair):
    pair.begin().until_turn_of(pair.host)
    action = pair.choice()
    pair.guest.play(Concede(1))
    pair.host.play(action)
    pair.settle()
    assert pair.host.battle.state.outcome.winner == 0


@pytest.mark.parametrize("agreed", [True, False])
def test_a_rewind_waits_for_consent_even_across_a_restart(pair, agreed):
    guest = pair.begin().guest
    pair.play_until(lambda: rewind_points(guest.battle, 1))
    start, count = rewind_points(guest.battle, 1)[0].start, len(guest.battle.inputs)
    guest.rewind(start)
    pair.settle()
    assert (pair.host.asking, guest.asking, guest.rewind_to_answer) == (None, None, None)
    pair.host = pair.resumed(pair.host)
    pair.settle()
    assert (pair.host.rewind_to_answer, len(guest.battle.inputs)) == (start, count)
    pair.host.answer_rewind(agreed)
    pair.settle()
    assert len(guest.battle.inputs) == (start if agreed else count)
    assert guest.listener.warnings == ["Ann does not agree to the rewind."] * (not agreed)
    pair.assert_it_goes_on()


def test_a_move_made_while_apart_arrives_another_day_at_a_new_address(pair):
    pair.begin().until_turn_of(pair.guest)
    old = pair.host.exchange.invitation
    pair.host.close()
    pair.guest.play(pair.choice())
    pair.guest.close()
    count = len(pair.guest.ledger.entries)
    with listen(*old[:2]):
        host = pair.kept(ends.resume(pair.host.battle.seed))
    assert host.moved
    pair.host, pair.guest = pair.session(host), pair.session(pair.join(host.invitation))
    pair.settle()
    assert len(host.ledger.entries) >= count
    assert pair.guest.exchange.record.terms().invitation == str(host.invitation)
    pair.assert_it_goes_on()


def test_a_full_disk_is_told_once_and_the_other_end_gives_back_what_was_not_saved(pair):
    guest = pair.begin().guest

    def full(entries):
        raise BadInput("The disk is full.")

    guest.exchange.record.keep_entries = full
    pair.until_turn_of(guest)
    notice = Notice("The battle goes on, but is not being saved. The disk is full.")
    assert list(guest.exchange.news) == [notice]
    pair.guest = pair.resumed(guest)
    pair.settle()
    assert pair.guest.battle.digest == guest.battle.digest


def test_a_bot_that_only_the_record_names_is_not_run(pair):
    pair.begin(seats=[Seat(0, "mine:Bot"), Seat(1, GUEST)])
    assert pair.resumed(pair.host).battle.players == ("veteran", GUEST)
