import socket
from types import SimpleNamespace

import psutil
import pytest

from game.content.errors import BadInput
from game.net import addresses
from game.net.addresses import LOOPBACK, address_to_give, listen, own_addresses
from game.net.invitation import Invitation, read_invitation

INVITATION = Invitation(LOOPBACK, 27460, "a" * 32, "b2" * 16)
LINE = str(INVITATION)


@pytest.mark.parametrize("address", [LOOPBACK, "::1", "ann-home.example.org"])
def test_an_invitation_is_one_line_that_reads_back(address):
    invitation = INVITATION._replace(address=address)
    assert str(invitation).startswith(f"wasteland://{invitation.place}/")
    assert read_invitation(str(invitation)) == invitation


@pytest.mark.parametrize(
    "pasted",
    [
        f"\ufeff {LINE}\r\n",
        f"<{LINE}>",
        f"Join me at “{LINE}”. See you",
        f"{LINE} tonight",
        f"{LINE[:60]}\r\n {LINE[60:]}",
        LINE.capitalize(),
    ],
)
def test_it_is_read_as_people_paste_it(pasted):
    assert read_invitation(pasted) == INVITATION


@pytest.mark.parametrize("text", [LINE[:-1], LINE + "a", LINE.replace("27460", "99999")])
def test_a_damaged_one_is_refused(text):
    with pytest.raises(BadInput, match="cut short or altered"):
        read_invitation(text)


def test_the_home_network_comes_first_and_a_network_that_is_down_is_left_out(monkeypatch):
    networks = {
        "lo": LOOPBACK,
        "vpn": "100.64.0.3",
        "docker0": "172.17.0.1",
        "wlan": "192.168.1.20",
        "down": "192.168.0.2",
        "unplugged": "169.254.3.4",
    }
    found = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in networks.items()}
    running = {name: SimpleNamespace(isup=name != "down") for name in networks}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: running)
    monkeypatch.setattr(addresses, "socket", SimpleNamespace(AF_INET=socket.AF_INET))
    assert list(own_addresses()) == ["192.168.1.20", "172.17.0.1", LOOPBACK, "100.64.0.3"]
    assert address_to_give("0.0.0.0") == "192.168.1.20"


def test_a_taken_port_is_given_up_only_if_any_will_do():
    with listen(LOOPBACK, 0) as taken:
        port = taken.getsockname()[1]
        with listen(LOOPBACK, port, or_any_port=True) as other:
            assert other.getsockname()[1] != port
        with pytest.raises(BadInput, match=f"cannot listen on 127.0.0.1, port {port}"):
            listen(LOOPBACK, port)
