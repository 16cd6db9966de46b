"""What an end keeps on disk, so that it can be killed at any moment and take the battle up again.

It is a folder of its own, apart from the battle's save, which so holds no secret.
"""

import shutil
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from filelock import FileLock, Timeout

from game.battle.battle import Battle
from game.battle.envelope import read_envelope, refusal, sealed
from game.content import folders
from game.content.editing.saving import fingerprint, write_file
from game.content.errors import BadInput, Problem
from game.net.messages import Accept, Entry, Offer, Role

T = TypeVar("T")

_KIND = "connection"


class Terms(msgspec.Struct):
    """All but the log."""

    role: Role
    secret: bytes
    invitation: str
    players: tuple[str, ...]
    """Who takes this end's seats."""
    listen: str = ""
    """The host's address to listen on."""
    offer: Offer | None = None
    accept: Accept | None = None
    ticket: str = ""
    """That of the guest whom the host has seated."""
    settled: bool = False
    """Whether both ends have the whole battle, so that no connection is needed again."""


def seed_for(pin: str, role: Role) -> int:
    """The seed of one end's battle. It names that end's folder, and has no part in the dice."""
    return int.from_bytes(sha256(f"{role} {pin}".encode()).digest()[:7])


def folder_for(seed: int) -> Path:
    return folders.user_folder() / "connections" / str(seed)


def role_in(seed: int) -> Role | None:
    """This computer's part in the battle with this seed, if it has a record of it."""
    if not (folder_for(seed) / "terms.json").is_file():
        return None
    return "host" if (folder_for(seed) / "host.pem").exists() else "guest"


def can_reconnect(battle: Battle) -> bool:
    """Whether this is the save of a battle that this computer has played over a connection."""
    return any(seat.is_remote for seat in battle.seats) and role_in(battle.seed) is not None


class Record:
    """One end's folder, which only one process can have open. Its methods raise BadInput."""

    def __init__(self, seed: int) -> None:
        self.seed, self.folder = seed, folder_for(seed)
        self.certificate = self.folder / "host.pem"
        self._lock = FileLock(self.folder / "lock")
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
        except Timeout:
            raise BadInput("This battle is already open in another window or command.") from None
        except OSError as error:
            message = f"cannot be written to ({error.strerror}), and the battle needs it"
            raise BadInput(Problem(self.folder, None, message)) from None

    def terms(self) -> Terms | None:
        return self._read("terms.json", Terms)

    def entries(self) -> list[Entry]:
        return self._read("log.json", list[Entry]) or []

    def keep_terms(self, terms: Terms) -> None:
        self._keep("terms.json", terms)

    def keep_entries(self, entries: Sequence[Entry]) -> None:
        self._keep("log.json", entries)

    def keep_certificate(self, pem: bytes) -> None:
        write_file(self.certificate, pem, seen=None, loader=None)

    def close(self, *, discard: bool = False) -> None:
        self._lock.release()
        if discard:
            shutil.rmtree(self.folder, ignore_errors=True)

    def _read(self, name: str, kind: type[T]) -> T | None:
        path = self.folder / name
        try:
            return (
                msgspec.json.decode(read_envelope(path, _KIND), type=kind)
                if path.exists()
                else None
            )
        except ValueError as error:
            raise refusal(path, f"is not as this version keeps it: {error}") from None

    def _keep(self, name: str, value: Any) -> None:
        path, data = self.folder / name, sealed(_KIND, msgspec.json.encode(value))
        write_file(path, data, seen=fingerprint(path), loader=None)
