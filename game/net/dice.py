"""Dice that two ends roll together, so that neither can know or choose one.

Each end has a secret, which gives it a share for every roll. It publishes a promise, the share's
hash, a roll ahead, and shows the share only once the battle stands at that roll. The faces come
from both shares.
"""

import hmac
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from game.battle.dice_sources import SeededDice
from game.net.messages import Share
from game.rules.core.dice import Die
from game.rules.engine import Faces


class Secret(NamedTuple):
    """One end's secret for one battle. It never leaves that computer, and is in no save."""

    key: bytes

    def share(self, roll: int) -> Share:
        return Share(self._derived(b"share %d" % roll), self.promise(roll + 1))

    def promise(self, roll: int) -> bytes:
        return promise_of(self._derived(b"share %d" % roll))

    def seal(self, data: bytes) -> bytes:
        return self._derived(b"seal " + data)

    @property
    def ticket(self) -> str:
        """By which the host knows its guest from anyone else who has seen the invitation."""
        return self._derived(b"ticket").hex()

    def _derived(self, purpose: bytes) -> bytes:
        return hmac.digest(self.key, purpose, "sha256")


def promise_of(share: bytes) -> bytes:
    return sha256(share).digest()


def faces_from(host: bytes, guest: bytes, dice: Sequence[Die], roll: int) -> Faces:
    return SeededDice(int.from_bytes(host + guest)).roll(dice, roll)
