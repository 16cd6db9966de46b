"""All that the two ends say to each other, with its limits."""

import unicodedata
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from game import __version__
from game.battle.seats import LONGEST_NAME
from game.rules.engine import RULES_VERSION

PROTOCOL = 1
"""Raise it when a message or its meaning changes."""
VERSION = f"{__version__} (rules {RULES_VERSION}, protocol {PROTOCOL})"

MOST_BYTES = 16_000_000
"""In an offer or its acceptance, which hold cards and pictures."""
MOST_BYTES_IN_PLAY = 1_000_000
MOST_ACTION_BYTES = 16_000
MOST_ENTRIES = 100_000
ENTRIES_AT_ONCE = 50
LONGEST_TEXT = 300

Role = Literal["host", "guest"]
Digest = Annotated[bytes, Meta(min_length=32, max_length=32)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Count = Annotated[int, Meta(ge=0, le=MOST_ENTRIES)]
Inches = Annotated[float, Meta(ge=0, le=144)]


class Malformed(Exception):
    """What arrived is no message, or is past a limit."""


class _Data(Struct, frozen=True, tag_field="is", forbid_unknown_fields=True):
    """A message, or a move in the log."""


class Act(_Data, frozen=True, tag="net.Act"):
    """An action by the seat with this index."""

    seat: Count
    action: Raw
    reason: Text = ""
    routine: bool = False
    """It was answered automatically, and so is undone along with the action before it."""


class Share(_Data, frozen=True, tag="net.Share"):
    """One end's half of the waiting roll, and its promise for the next."""

    value: Digest
    promise: Digest


class Undo(_Data, frozen=True, tag="net.Undo"):
    pass


class AskRewind(_Data, frozen=True, tag="net.AskRewind"):
    start: Count


class AnswerRewind(_Data, frozen=True, tag="net.AnswerRewind"):
    agreed: bool


Move = Act | Share | Undo | AskRewind | AnswerRewind


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """One line of the log."""

    by: Role
    move: Move
    after: Digest
    """The head of the log that it follows."""
    seal: Digest
    """By which its author knows it again, if the other end hands it back."""


class OfferedSeat(Struct, frozen=True, forbid_unknown_fields=True):
    """A seat as the guest is told of it. It never names a bot."""

    side: Literal[0, 1]
    kind: Literal["person", "ai", "guest"]
    name: Name = ""
    models: Annotated[tuple[Count, ...], Meta(max_length=400)] = ()


class Offer(_Data, frozen=True, tag="net.Offer"):
    """The battle that the host proposes."""

    setup: Raw
    seats: Annotated[tuple[OfferedSeat, ...], Meta(min_length=2, max_length=4)]
    promise: Digest


class Accept(_Data, frozen=True, tag="net.Accept"):
    """The guest takes its seat."""

    name: Name
    force: Raw
    """A force with its cards, or null to keep the scenario's."""
    promise: Digest


class Have(_Data, frozen=True, tag="net.Have"):
    """How long the sender's log is."""

    count: Count
    head: Digest


class Entries(_Data, frozen=True, tag="net.Entries"):
    start: Count
    entries: Annotated[list[Entry], Meta(max_length=ENTRIES_AT_ONCE)]


class Request(_Data, frozen=True, tag="net.Request"):
    """An entry for the end whose turn it is to write."""

    entry: Entry


class Refusal(_Data, frozen=True, tag="net.Refusal"):
    reason: Text


class Chat(_Data, frozen=True, tag="net.Chat"):
    text: Text


class Pointing(_Data, frozen=True, tag="net.Pointing"):
    at: tuple[Inches, Inches]


Message = Offer | Accept | Have | Entries | Request | Refusal | Chat | Pointing

encode = msgspec.json.Encoder().encode
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def decode(data: bytes) -> Message:
    """The message in these bytes. Raises `Malformed`."""
    try:
        message = _DECODER.decode(data)
    except (ValueError, RecursionError) as error:
        raise Malformed(f"The message is malformed: {error}.") from None
    if len(data) > MOST_BYTES_IN_PLAY and not isinstance(message, Offer | Accept):
        raise Malformed("The message is past the limit of 1 MB.")
    return message


def plain(text: str) -> str:
    """One line of limited length, with nothing that could steer a terminal or reorder text."""
    kept = (
        letter
        for letter in " ".join(text[:LONGEST_TEXT].split())
        if letter in "\u200c\u200d" or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return "".join(kept)
