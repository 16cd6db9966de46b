"""The versioned, checksummed JSON wrapper round everything that the program stores."""

from hashlib import sha256
from pathlib import Path

import msgspec

from game.content.errors import BadInput, Problem

FORMAT = 1
MOST_BYTES = 50_000_000


class Versioned(msgspec.Struct):
    """The one field that every format has, so that a later format can be recognised."""

    format: int = FORMAT


class Envelope(Versioned):
    kind: str = ""
    checksum: str = ""
    body: msgspec.Raw = msgspec.Raw(b"null")


def refusal(path: Path, message: str) -> BadInput:
    """The error to raise for a stored file that cannot be used."""
    return BadInput([Problem(path, None, message)])


def sealed(kind: str, body: bytes) -> bytes:
    """The contents of a file that `read_envelope` gives this body back from."""
    return msgspec.json.encode(Envelope(FORMAT, kind, sha256(body).hexdigest(), msgspec.Raw(body)))


def read_envelope(path: Path, kind: str) -> bytes:
    """The body of a stored file. Raises BadInput unless its kind and checksum are right."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise refusal(path, f"cannot be read ({error.strerror}); check the path") from None
    if len(data) > MOST_BYTES:
        raise refusal(path, f"is over 50 MB, the limit for a saved {kind}")
    try:
        if (version := msgspec.json.decode(data, type=Versioned).format) > FORMAT:
            raise refusal(path, f"is in format {version}; upgrade the game to open it")
        envelope = msgspec.json.decode(data, type=Envelope)
    except (ValueError, RecursionError):
        raise refusal(path, f"is cut off or is no saved {kind}; open another save") from None
    if envelope.kind != kind:
        found = f"a saved {envelope.kind}" if envelope.kind else "some other JSON"
        raise refusal(path, f"is {found}, not a saved {kind}")
    body = bytes(envelope.body)
    if sha256(body).hexdigest() != envelope.checksum:
        raise refusal(path, "has been edited or damaged since it was saved; open another save")
    return body
