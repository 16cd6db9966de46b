"""Who is let in, and what the wire shows."""

import socket

import pytest

from game.content.errors import BadInput
from game.net import ends
from game.net.exchange import Notice
from game.net.messages import Chat
from tests.support.connection import until
from tests.support.proxy import Proxy


def stranger(pair, invitation, monkeypatch, tmp_path):
    """A guest from another computer, once it has been turned away."""
    with monkeypatch.context() as patch:
        patch.setenv("WASTELAND_HOME", str(tmp_path / "elsewhere"))
        guest = pair.join(invitation)
    until(lambda: guest.halted, guest, pair)
    assert (guest.offered, guest.ledger) == (None, None)
    return guest


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"token": "a" * 32}, "The host refused this invitation"),
        ({"pin": "a" * 32}, "did not write this invitation"),
        ({}, "This battle has its guest"),
    ],
)
def test_a_wrong_or_used_invitation_is_refused_while_the_battle_goes_on(
    pair, change, reason, monkeypatch, tmp_path
):
    line = pair.begin().host.exchange._line
    invitation = pair.host.exchange.invitation._replace(**change)
    assert reason in stranger(pair, invitation, monkeypatch, tmp_path).trouble
    assert pair.host.exchange._line is line
    pair.assert_it_goes_on()


def test_the_token_is_never_shown_to_a_host_that_is_not_the_pinned_one(pair, monkeypatch):
    asked = []
    monkeypatch.setattr("game.net.link.Listener._admit", lambda *request: asked.append(request))
    guest = pair.join(pair.listen().invitation._replace(pin="a" * 32))
    until(lambda: guest.halted, guest)
    assert asked == []


def test_another_version_is_refused_with_both_versions(pair, monkeypatch):
    host, own = pair.listen(), ends.VERSION
    with monkeypatch.context() as patch:
        patch.setattr(ends, "VERSION", "9.9.9")
        guest = pair.join(host.invitation)
    until(lambda: guest.halted, host, guest)
    assert guest.trouble == f"The versions differ: the host has {own}, and the guest 9.9.9."
    assert host.news[-1] == Notice(f"Someone with the invitation was turned away. {guest.trouble}")


def test_noise_and_silence_on_the_port_disturb_nobody(pair):
    place = pair.begin().host.exchange.invitation[:2]
    with socket.create_connection(place), socket.create_connection(place) as noisy:
        noisy.sendall(b"GET / HTTP/1.1\r\n\r\n" + bytes(range(256)))
        pair.assert_it_goes_on()


def test_nothing_can_be_read_on_the_wire(pair):
    host = pair.listen()
    with Proxy(host.invitation.port) as proxy:
        pair.seat(host, pair.join(host.invitation._replace(port=proxy.port)))
        pair.guest.exchange.say("a whispered word")
        until(lambda: Chat("a whispered word") in host.news, pair)
    assert len(proxy.seen) > 5000
    for secret in (host.invitation.token, "whispered", "First Blood"):
        assert secret.encode() not in proxy.seen


def test_a_host_that_closes_stops_listening_and_keeps_no_unused_key(pair):
    host = pair.listen()
    host.close()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(host.invitation[:2])
    assert not host.record.folder.exists()


def test_an_end_is_open_in_only_one_place(pair):
    with pytest.raises(BadInput, match="already open"):
        ends.join(pair.begin().host.exchange.invitation)
