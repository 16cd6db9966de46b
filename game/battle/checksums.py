"""The chain of fingerprints by which a battle is compared with its record, on any machine."""

import re
from hashlib import blake2b

from game.memo import Memo
from game.rules.core.state import Event, Outcome
from game.rules.engine import Input
from game.rules.serialization import to_json

_FLOAT = re.compile(rb"([-\d]\d*+(?<!-)(?:\.\d+(?:e-?\d+)?|e-\d+))")
_OFF_ROUND_NUMBERS = 0.0000138197
"""Added before rounding, so that no number that people type lies on the edge between two."""


class _Rounded(Memo[bytes]):
    """Floats as JSON has them, to four places. The same few come up again and again."""

    def __missing__(self, number: bytes) -> bytes:
        return self.keep(number, b"%.4f" % (float(number) + _OFF_ROUND_NUMBERS))


_rounded = _Rounded(8192).__getitem__


def rounded_json(value: object) -> bytes:
    """JSON with floats to four places, as their last digits depend on the maths library."""
    written = to_json(value)
    if b"." not in written and b"e-" not in written:
        return written
    parts = _FLOAT.split(written)
    parts[1::2] = map(_rounded, parts[1::2])
    return b"".join(parts)


def checksum_of(previous: str, answer: Input, events: list[Event]) -> str:
    """A fingerprint of a step and of all the steps before it."""
    return _fingerprint(previous.encode() + rounded_json((answer, events)))


def digest_of_inputs(inputs: list[Input], outcome: Outcome | None) -> str:
    """A fingerprint of a whole battle that needs no record but its inputs."""
    return _fingerprint(rounded_json((inputs, outcome)))


def is_checksum_of(check: str, previous: str, answer: Input, events: list[Event]) -> bool:
    """Whether a stored check is this step's. Saves from 0.1.0 hold checks of unrounded floats."""
    if check == checksum_of(previous, answer, events):
        return True
    return check == _fingerprint(to_json((previous, answer, events)))


def _fingerprint(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()
