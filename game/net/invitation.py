"""The one line that tells a guest where the host is, how to know it, and how to be let in."""

import re
import secrets
from base64 import b32encode
from hashlib import sha256
from typing import NamedTuple

from game.content.errors import BadInput

SCHEME = "wasteland://"
_ADDRESS = r"\[(?P<ipv6>[0-9A-Fa-f:.]{2,45})\]|(?P<name>[\w-]{1,63}(?:\.[\w-]{1,63}){0,8})"
_INVITATION = re.compile(
    rf"(?i:{SCHEME})(?:{_ADDRESS}):(?P<port>\d{{1,5}})"
    r"/(?P<pin>[a-z2-7]{32})/(?P<token>[a-z2-7]{32})(?!\w)",
    re.ASCII,
)


class Invitation(NamedTuple):
    address: str
    port: int
    pin: str
    """The fingerprint of the host's certificate."""
    token: str
    """Shown to the host, and only once it has proved to be the host."""

    def __str__(self) -> str:
        return f"{SCHEME}{self.place}/{self.pin}/{self.token}"

    @property
    def place(self) -> str:
        return (
            f"[{self.address}]:{self.port}"
            if ":" in self.address
            else f"{self.address}:{self.port}"
        )


def read_invitation(text: str) -> Invitation:
    """The invitation in some pasted text, even if a mail program broke its line."""
    text = text[:2000]
    found = _INVITATION.search(text) or _INVITATION.search("".join(text.split()))
    if found and 0 < int(found["port"]) < 65536:
        address = found["ipv6"] or found["name"]
        return Invitation(address, int(found["port"]), found["pin"], found["token"])
    if SCHEME in text:
        raise BadInput("That invitation is cut short or altered. Paste all of the host's line.")
    raise BadInput(f"That is no invitation. Paste the host's line, which begins {SCHEME}")


def new_token() -> str:
    return _spelled(secrets.token_bytes(20))


def pin_of(certificate: bytes) -> str:
    """The fingerprint of a certificate in DER form."""
    return _spelled(sha256(certificate).digest()[:20])


def _spelled(data: bytes) -> str:
    """Only letters and digits, which no chat program takes for markup."""
    return b32encode(data).decode().lower()
