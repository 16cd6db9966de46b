"""The encrypted connection. It runs in a thread of its own, and is polled for what has happened."""

import asyncio
import hmac
import logging
import queue
import socket
import ssl
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.http11 import Request, Response

from game.net.encryption import guest_context
from game.net.invitation import Invitation, pin_of
from game.net.messages import MOST_BYTES, plain

MESSAGES_A_SECOND = 200
BYTES_A_SECOND = 4_000_000
"""A faster sender is read no faster than these."""
PING_SECONDS = 5.0
SILENCE_SECONDS = 20.0
"""A connection that answers nothing for so long is lost."""

_MOST_WAITING = 50
_RETRY_SECONDS = (0.05, 0.2, 0.5, 1, 2)
_TOKEN = "Wasteland-Token"
_TURNED_AWAY, _TOO_BIG = 4000, 1009

# A lost connection is routine here, and the library would print a traceback for each.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


class Line:
    """One connection, from when it opens until it is lost."""

    def __init__(self, connection: Connection) -> None:
        assert connection.request
        self._connection, self._headers = connection, connection.request.headers
        self._outgoing: asyncio.Queue[bytes | tuple[int, str]] = asyncio.Queue()

    def header(self, name: str) -> str:
        """What the guest said under this name as it connected."""
        return plain(" ".join(self._headers.get_all(name)))

    def send(self, data: bytes) -> None:
        self._put(data)

    def close(self, refusal: str = "") -> None:
        """Close it once all is sent. A guest that is given a refusal does not try again."""
        self._put(
            (_TURNED_AWAY if refusal else 1000, refusal.encode()[:123].decode(errors="ignore"))
        )

    def _put(self, item: bytes | tuple[int, str]) -> None:
        with suppress(RuntimeError):  # The link has stopped.
            self._connection.loop.call_soon_threadsafe(self._outgoing.put_nowait, item)

    async def write(self) -> None:
        with suppress(ConnectionClosed):
            while isinstance(item := await self._outgoing.get(), bytes):
                await self._connection.send(item)
            await self._connection.close(*item)


class Opened(NamedTuple):
    line: Line


class Received(NamedTuple):
    line: Line
    data: bytes


class Lost(NamedTuple):
    line: Line | None
    """None if it never opened."""
    reason: str
    final: bool = False
    """Whether the guest was turned away, and so has stopped trying."""


Happening = Opened | Received | Lost


class Link:
    """What a listener and a dialler share."""

    def __init__(self) -> None:
        self._inbox: queue.SimpleQueue[Happening] = queue.SimpleQueue()
        self._lines: set[Line] = set()
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda _, context: _LOG.error(context["message"]))
        self._task = self._loop.create_task(self._run())
        self._stopping = False
        self._thread = threading.Thread(target=self._run_loop, name="link", daemon=True)
        self._thread.start()

    def take(self, seconds: float = 0) -> list[Happening]:
        """What has happened since the last call, waiting up to so long for anything to."""
        taken: list[Happening] = []
        with suppress(queue.Empty):
            while len(taken) < _MOST_WAITING:
                taken.append(self._inbox.get(timeout=0 if taken else seconds))
        return taken

    def stop(self) -> None:
        """Send what is left, and close everything."""
        self._stopping = True
        for line in list(self._lines):
            line.close()
        deadline = time.monotonic() + 1
        while self._lines and time.monotonic() < deadline:
            time.sleep(0.005)
        with suppress(RuntimeError):  # It has already ended.
            self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(1)

    async def _run(self) -> None:
        raise NotImplementedError

    def _run_loop(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop), suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)

    async def _carry(self, connection: Connection) -> Lost:
        """Pass messages both ways until the connection is lost."""
        line = Line(connection)
        self._lines.add(line)
        self._inbox.put(Opened(line))
        writing, due = asyncio.create_task(line.write()), 0.0
        try:
            while True:
                data = await connection.recv(decode=False)
                self._inbox.put(Received(line, data))
                cost = max(1 / MESSAGES_A_SECOND, len(data) / BYTES_A_SECOND)
                due = max(due, time.monotonic() - 1) + cost
                while not self._stopping and (
                    due > time.monotonic() or self._inbox.qsize() > _MOST_WAITING
                ):
                    await asyncio.sleep(1 / MESSAGES_A_SECOND)
        except ConnectionClosed as closed:
            lost = _why_lost(line, closed)
        finally:
            writing.cancel()
            self._lines.discard(line)
        self._inbox.put(lost)
        return lost


def _why_lost(line: Line, closed: ConnectionClosed) -> Lost:
    if closed.rcvd and closed.rcvd.code == _TURNED_AWAY:
        return Lost(line, plain(closed.rcvd.reason) or "The host refused.", final=True)
    if any(frame and frame.code == _TOO_BIG for frame in (closed.sent, closed.rcvd)):
        return Lost(line, f"A message was past the limit of {MOST_BYTES // 10**6} MB.")
    return Lost(line, "The other player has left." if closed.rcvd else "The connection is lost.")


def _settings() -> dict[str, Any]:
    return {
        "compression": None,
        "max_size": MOST_BYTES,
        "max_queue": 4,
        "open_timeout": SILENCE_SECONDS / 2,
        "ping_interval": PING_SECONDS,
        "ping_timeout": SILENCE_SECONDS,
        "close_timeout": 0.5,
        "logger": _LOG,
    }


class Listener(Link):
    """The host's link. Only those who show the token get as far as `Opened`."""

    def __init__(self, listening: socket.socket, context: ssl.SSLContext, token: str) -> None:
        self._socket, self._context, self._token = listening, context, token
        super().__init__()

    def stop(self) -> None:
        super().stop()
        if not self._thread.is_alive():
            self._socket.close()

    async def _run(self) -> None:
        async with serve(
            self._serve,
            sock=self._socket,
            ssl=self._context,
            process_request=self._admit,
            server_header=None,
            **_settings(),
        ):
            await asyncio.Future()

    async def _serve(self, connection: ServerConnection) -> None:
        await self._carry(connection)

    def _admit(self, connection: ServerConnection, request: Request) -> Response | None:
        shown = "".join(request.headers.get_all(_TOKEN)).encode(errors="replace")
        if hmac.compare_digest(shown, self._token.encode()):
            return None
        return connection.respond(HTTPStatus.FORBIDDEN, "")


class _WrongHost(Exception):
    pass


class _PinnedConnection(ClientConnection):
    """Says nothing to any host but the one with this pin."""

    def __init__(self, *arguments: Any, pin: str, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._pin = pin

    async def handshake(self, *arguments: Any, **options: Any) -> None:
        certificate = self.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
        if not certificate or pin_of(certificate) != self._pin:
            raise _WrongHost
        await super().handshake(*arguments, **options)


class _ConnectOnlyThere(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        return exc


class Dialler(Link):
    """The guest's link, which connects again whenever it is lost."""

    def __init__(self, invitation: Invitation, headers: Mapping[str, str]) -> None:
        self._invitation, self._headers = invitation, {**headers, _TOKEN: invitation.token}
        super().__init__()

    async def _run(self) -> None:
        failures = 0
        while not self._stopping:
            began = time.monotonic()
            if (await self._dial()).final:
                return
            failures = 0 if time.monotonic() - began > _RETRY_SECONDS[-1] else failures + 1
            await asyncio.sleep(_RETRY_SECONDS[min(failures // 3, len(_RETRY_SECONDS) - 1)])

    async def _dial(self) -> Lost:
        place = self._invitation.place
        pinned: Any = partial(_PinnedConnection, pin=self._invitation.pin)
        try:
            async with _ConnectOnlyThere(
                f"wss://{place}/",
                ssl=guest_context(),
                proxy=None,
                additional_headers=self._headers,
                user_agent_header=None,
                create_connection=pinned,
                **_settings(),
            ) as connection:
                return await self._carry(connection)
        except _WrongHost:
            reason = f"The host at {place} did not write this invitation. Ask for a new one."
            lost = Lost(None, reason, final=True)
        except InvalidStatus:
            lost = Lost(None, "The host refused this invitation. Ask for it again.", final=True)
        except (OSError, EOFError, WebSocketException):
            lost = Lost(None, f"Nobody answers at {place}.")
        self._inbox.put(lost)
        return lost
