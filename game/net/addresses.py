"""This computer's addresses, found with no traffic, and the socket that a host listens on."""

import socket
from contextlib import suppress
from ipaddress import ip_address

import psutil

from game.content.errors import BadInput, quoted

LOOPBACK = "127.0.0.1"
USUAL_PORT = 27460


def own_addresses() -> dict[str, str]:
    """Each address, with the name of its network. The first is the usual one to listen on.

    That is the home network's or, if there is none, the one that only this computer can reach.
    """
    running = {name for name, network in psutil.net_if_stats().items() if network.isup}
    found = {
        each.address: name
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == socket.AF_INET
        if not (ip_address(each.address).is_loopback or ip_address(each.address).is_link_local)
    }
    found[LOOPBACK] = "this computer only"
    return dict(sorted(found.items(), key=lambda pair: _rank(pair[0])))


def usual_address() -> str:
    return next(iter(own_addresses()))


def _rank(address: str) -> int:
    # Home routers mostly give out the first two. Containers take the third.
    starts = ("192.168.", "10.", "172." if ip_address(address).is_private else "10.", LOOPBACK)
    return next((n for n, start in enumerate(starts) if address.startswith(start)), len(starts))


def address_to_give(listening: str) -> str:
    """The address for an invitation. One that stands for all of them is no use to a guest."""
    return usual_address() if ip_address(listening).is_unspecified else listening


def listen(address: str, port: int, *, or_any_port: bool = False) -> socket.socket:
    """A socket that listens there. Raises BadInput."""
    try:
        parsed = ip_address(LOOPBACK if address == "localhost" else address)
    except ValueError:
        fix = f"give one of this computer's, such as {usual_address()}"
        raise BadInput(f"{quoted(address)} is no IP address; {fix}") from None
    family = socket.AF_INET6 if parsed.version == 6 else socket.AF_INET
    if or_any_port:
        with suppress(OSError):
            return socket.create_server((str(parsed), port), family=family)
    try:
        return socket.create_server((str(parsed), 0 if or_any_port else port), family=family)
    except OSError as error:
        why = str(error.strerror).partition(" (")[0]
        fix = "choose another address or port"
        raise BadInput(f"cannot listen on {address}, port {port} ({why}); {fix}") from None
