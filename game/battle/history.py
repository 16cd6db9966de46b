"""What happened at each step of a battle, stored so that it can be shown under any rules."""

import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from game.content.setup import Setup
from game.rules.core.state import Event, State
from game.rules.serialization import events_from, state_from, to_json

MOST_BYTES = 200_000_000
"""The limit for a history once it is unpacked."""


class _Changes(msgspec.Struct, omit_defaults=True):
    """One line of a history: a step's events, and how its state differs from the one before."""

    events: list[Any] = []
    state: dict[str, Any] = {}
    models: dict[int, dict[str, Any]] = {}
    popped: int = 0
    pushed: list[Any] = []
    gap: str = ""


class HistoryFrame(NamedTuple):
    events: list[Event]
    state: State
    gap: str
    """Why it is not known how this step went. The last step of a gap has its true state."""


class History:
    """A frame for the opening and one for each input, as far as they have been added."""

    def __init__(self, lines: Sequence[bytes] = (), last: State | None = None) -> None:
        self._lines = list(lines)
        self.last = last
        """The state in the last frame. Nothing may change it."""

    def __len__(self) -> int:
        return len(self._lines)

    def add(self, events: list[Event], state: State, gap: str = "") -> None:
        last = self.last
        changes = _Changes(events, _changed(last, state, "models", "stack"), gap=gap)
        models, stack = (last.models, last.stack) if last else ([], [])
        for number, model in enumerate(state.models):
            old = models[number] if number < len(models) else None
            if old != model:
                changes.models[number] = _changed(old, model)
        kept = 0
        while kept < min(len(stack), len(state.stack)) and stack[kept] == state.stack[kept]:
            kept += 1
        changes.popped, changes.pushed = len(stack) - kept, state.stack[kept:]
        self._lines.append(to_json(changes))
        self.last = state

    def up_to(self, inputs: int, state: State) -> "History":
        """Without the frames after so many inputs, which led to this state."""
        if len(self) <= inputs + 1:
            return History(self._lines, self.last)
        return History(self._lines[: inputs + 1], state.copy())

    def frames(self, setup: Setup) -> Iterator[HistoryFrame]:
        """The stored frames, read without the rules. Raises `ValueError` or `LookupError`."""
        fields: dict[str, Any] = {}
        models: dict[int, dict[str, Any]] = {}
        last: State | None = None
        for line in self._lines:
            changes = msgspec.json.decode(line, type=_Changes)
            fields |= changes.state
            for number, changed in changes.models.items():
                models[number] = models.get(number, {}) | changed
            fresh = {"models": [models[n] for n in changes.models], "stack": changes.pushed}
            state = state_from(fields | fresh, setup)
            by_number = dict(enumerate(map(replace, last.models))) if last else {}
            by_number |= zip(changes.models, state.models, strict=True)
            state.models = list(by_number.values())
            if last:
                state.stack[:0] = last.stack[: len(last.stack) - changes.popped]
            last = state
            yield HistoryFrame(events_from(changes.events, setup), state, changes.gap)

    def packed(self) -> bytes:
        return zlib.compress(b"\n".join(self._lines))

    @classmethod
    def unpacked(cls, data: bytes, last: State) -> "History":
        """Raises `ValueError`."""
        stream = zlib.decompressobj()
        try:
            lines = stream.decompress(data, MOST_BYTES)
        except zlib.error as error:
            raise ValueError(f"its history is damaged: {error}") from None
        if not stream.eof:
            raise ValueError("its history is cut off or over 200 MB")
        return cls(lines.split(b"\n"), last)


@cache
def _names(kind: type[msgspec.Struct]) -> list[tuple[str, str]]:
    return [(field.name, field.encode_name) for field in msgspec.structs.fields(kind)]


def _changed(old: msgspec.Struct | None, new: msgspec.Struct, *but: str) -> dict[str, Any]:
    """The fields that differ, under their stored names."""
    return {
        stored: getattr(new, name)
        for name, stored in _names(type(new))
        if stored not in but and (old is None or getattr(old, name) != getattr(new, name))
    }
