"""A user's file, changed by the game and by their own editor in turn, with nothing lost."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.content.cards import PricedCard
from game.content.document import MOST_BYTES
from game.content.errors import BadInput
from game.content.folders import ASSETS, EDITOR_SCHEMA
from game.content.library import Library
from game.content.references import noun
from game.content.writing import dump_card, write_file
from game.ui.front.shelf import new_file

_HEADER = f"# yaml-language-server: $schema={EDITOR_SCHEMA.as_uri()}\n"


class ChangedOutside(BadInput):
    def __init__(self) -> None:
        super().__init__("the file has just been changed in another program, so this was not saved")


class CardFile:
    """It is written only while it still holds what was last `seen`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.seen = self._read()
        self.history: list[bytes] = []
        """What it held before each change made here, since the last one made outside."""

    def poll(self) -> bool:
        """Take note of a change made outside, and say whether there was one."""
        now = self._read()
        if now == self.seen:
            return False
        self.seen, self.history = now, []
        return True

    def change(self, edit: Callable[[bytes], bytes], library: Library | None = None) -> None:
        """Raises BadInput and changes nothing if it cannot, or if `library` would refuse it."""
        before = self._unchanged()
        after = edit(before)
        if library:
            self._try_out(after, library)
        self._write(after)
        self.history.append(before)

    def undo(self) -> None:
        self._write(self.history[-1])
        self.history.pop()

    def _read(self) -> bytes | None:
        with suppress(OSError), self.path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
        return None

    def _unchanged(self) -> bytes:
        if self.seen is None or self._read() != self.seen:
            raise ChangedOutside
        return self.seen

    def _write(self, data: bytes) -> None:
        self._unchanged()
        write_file(self.path, data)
        self.seen = data

    def _try_out(self, data: bytes, library: Library) -> None:
        # It lies beside the file, so that the paths in it lead to the same places.
        trial = self.path.with_name(f".{secrets.token_hex(6)}.yaml")
        write_file(trial, data)
        try:
            problems = library.check([trial])
        finally:
            trial.unlink()
        known = {problem.message for problem in library.check([self.path])} if problems else set()
        if fresh := [problem.message for problem in problems if problem.message not in known]:
            raise BadInput(fresh[0])


def copy_card(library: Library, card: PricedCard, name: str) -> Path:
    """Write a copy to a new file in the user's folder, which is named after its id."""
    path = _new_card_file(library, name)
    copy = card.model_copy(update={"name": name})
    write_file(path, (_HEADER + dump_card(path.stem, copy)).encode())
    return path


def new_card(library: Library, section: str) -> Path:
    """Write the commented template to a new file in the user's folder, likewise."""
    kind = noun(section)
    path = _new_card_file(library, f"my {kind}")
    template = (ASSETS / "templates" / f"{kind}.yaml").read_text(encoding="utf-8")
    write_file(path, (_HEADER + template.replace(f"my-{kind}", path.stem)).encode())
    return path


def _new_card_file(library: Library, name: str) -> Path:
    return new_file("cards", name, {card for ids in library.sources.values() for card in ids})
