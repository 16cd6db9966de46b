"""A user's file, changed by the game and by their own editor in turn, with nothing lost."""

import re
from collections.abc import Callable, Container
from contextlib import suppress
from pathlib import Path

from game.content.editing.saving import (
    ChangedOutside,
    check_readable,
    fingerprint_of,
    name_fault,
    scratch_copy,
    write_file,
)
from game.content.errors import BadInput
from game.content.folders import user_folder
from game.content.library import Library
from game.content.loading.files import SUFFIXES, is_file
from game.content.loading.yaml_tree import MOST_BYTES
from game.content.schema.fields import as_id


class UserFile:
    """A file that is written only while it still holds what was last `seen`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.seen = read(self.path)
        self.history: list[bytes] = []
        """What it held before each change made here, since the last one made outside."""

    def poll(self) -> bool:
        """Take note of a change made outside, and say whether there was one."""
        now = read(self.path)
        if now == self.seen:
            return False
        self.seen, self.history = now, []
        return True

    def change(self, edit: Callable[[bytes], bytes], library: Library | None = None) -> None:
        """Edit the file.

        Raises BadInput and changes nothing if it cannot, or if `library` would refuse the result.
        """
        before = self._unchanged()
        after = edit(before)
        if library:
            self._try_out(after, library)
        self._write(after)
        self.history.append(before)

    def undo(self) -> None:
        self._write(self.history[-1])
        self.history.pop()

    def _unchanged(self) -> bytes:
        if self.seen is None or read(self.path) != self.seen:
            raise ChangedOutside(self.path)
        return self.seen

    def _write(self, data: bytes) -> None:
        write_file(self.path, data, seen=fingerprint_of(self._unchanged()), loader=check_readable)
        self.seen = data

    def _try_out(self, data: bytes, library: Library) -> None:
        with scratch_copy(self.path, data) as trial:
            problems = library.check([trial])
        known = {problem.message for problem in library.check([self.path])} if problems else set()
        if fresh := [problem.message for problem in problems if problem.message not in known]:
            raise BadInput(fresh[0])


def read(path: Path) -> bytes | None:
    with suppress(OSError), path.open("rb") as file:
        return file.read(MOST_BYTES + 1)
    return None


def write_new(path: Path, text: str) -> None:
    """Write cards, a force or a scenario where there is no file yet. Raises BadInput."""
    write_file(path, text.encode(), seen=None, loader=check_readable)


def new_file(folder: str, name: str, taken: Container[str]) -> Path:
    """An unused path in one of the user's folders, whose stem will do as a new id."""
    stem = "-".join(re.findall(r"[^\W_]+", as_id(name).replace("'", "")))[:45] or "unnamed"
    home, chosen, number = user_folder() / folder, stem, 1
    while (
        chosen in taken
        or name_fault(chosen)
        or any(is_file(home / f"{chosen}{suffix}") for suffix in SUFFIXES)
    ):
        number += 1
        chosen = f"{stem}-{number}"
    return home / f"{chosen}.yaml"
