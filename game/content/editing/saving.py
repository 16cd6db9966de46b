"""The one way in which the game writes a file."""

import os
import re
import secrets
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path

from game.content.errors import BadInput, Problem
from game.content.loading.files import is_file, is_folder, read_file

_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)

Loader = Callable[[Path], object]
"""Reads a file as the game does, and raises BadInput if it cannot."""

_DRAFT = re.compile(r"\.[0-9a-f]{12}\.tmp")
_STALE_SECONDS = 60
_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.4)


class ChangedOutside(BadInput):
    """Nothing was written, because the file is no longer as it was read."""

    def __init__(self, path: Path) -> None:
        message = "has been changed in another program or window, so it was left as it is"
        super().__init__(Problem(path, None, message))


def fingerprint(path: Path) -> str | None:
    """What a file holds now, to give to `write_file` later. None if there is none to read."""
    with suppress(OSError):
        return _read_fingerprint(path)
    return None


def fingerprint_of(data: bytes) -> str:
    return sha256(data).hexdigest()


def write_file(path: Path, data: bytes, *, seen: str | None, loader: Loader | None) -> None:
    """Replace the file in one step, making its folder if need be.

    `seen` is the file's fingerprint from when it was read, or None if it is to be new. The data is
    read back first, with `loader` if it is of a kind that the game loads. Raises BadInput, such as
    `ChangedOutside`, and then the old file is as it was.
    """
    check_writable(path)
    leftovers = _stale_drafts(path)
    with scratch_copy(path, data) as draft:
        try:
            if loader:
                loader(draft)
        except BadInput as error:
            why = error.problems[0].message if error.problems else error
            message = f"was not saved, as the game could not have opened it again: {why}"
            raise BadInput(Problem(path, None, message)) from None
        _put_in_place(draft, path, (None, seen, fingerprint_of(data)))
    for leftover in leftovers:
        with suppress(OSError):
            leftover.unlink()


class GuardedFile:
    """A file as it stands now. If something else changes it, later saves go to a copy beside it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._seen = fingerprint(path)

    def save(self, data: bytes, loader: Loader | None = None) -> str | None:
        """Save the data, or raise BadInput. Returns words for the user if it went to a new copy."""
        path, written, news = self.path, fingerprint_of(data), None
        try:
            write_file(path, data, seen=self._seen, loader=loader)
        except ChangedOutside:
            if written == self._seen:
                return None  # Nothing has happened here that the other writer did not start from.
            copies = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
            copy = next(each for each in copies if not os.path.lexists(each))
            write_file(copy, data, seen=None, loader=loader)
            self.path = copy
            news = (
                f"{path.name} has been changed in another program or window, so it was left as it"
                f" is. Yours is saved beside it, as {copy.name}."
            )
        self._seen = written
        return news


@contextmanager
def scratch_copy(path: Path, data: bytes) -> Iterator[Path]:
    """A temporary file with this data, beside the real one so that relative paths still work."""
    target = _target(path)
    draft = target.with_name(f"{_draft_prefix(target)}{secrets.token_hex(3)}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if draft.read_bytes() != data:
            raise OSError(0, "the disk gave back other data")
        yield draft
    except OSError as error:
        fix = "free some space, or choose a place that you can write to"
        message = f"cannot be saved ({error.strerror}), so nothing was changed; {fix}"
        raise BadInput(Problem(path, None, message)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def check_readable(path: Path) -> None:
    """The loader for cards, forces and scenarios. It does not look up the ids that they name."""
    if problems := read_file(path).problems:
        raise BadInput(problems)


def check_writable(path: Path) -> None:
    """Raises BadInput if nothing can be saved here, or if saving would replace what is no file."""
    folder = next(each for each in path.absolute().parents or [path] if os.path.lexists(each))
    if is_folder(path):
        fault = "this is a folder; give a file's name"
    elif os.path.lexists(path) and not is_file(path):
        fault = "this is no ordinary file, so it was left alone; give a file's name"
    elif is_file(path) and not os.access(path, os.W_OK):
        fault = "cannot be saved, as it is read-only; allow writing, or choose another name"
    elif not (is_folder(folder) and os.access(folder, os.W_OK)):
        fault = "cannot be saved there, so nothing was changed; choose another folder"
    else:
        return
    raise BadInput(Problem(path, None, fault))


def _put_in_place(draft: Path, path: Path, replaceable: tuple[str | None, ...]) -> None:
    """Replace the file with the draft, retrying while a scanner on Windows holds either."""
    target = _target(path)
    for pause in (*_RETRY_SECONDS, 0):
        try:
            if _read_fingerprint(target) not in replaceable:
                raise ChangedOutside(path)
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    message = "is in use or protected, so nothing was changed; close the other program and retry"
    raise BadInput(Problem(path, None, message))


def _read_fingerprint(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return file_digest(file, sha256).hexdigest()


def _target(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _draft_prefix(target: Path) -> str:
    return f".{fingerprint_of(os.fsencode(target.name))[:6]}"


def _stale_drafts(path: Path) -> list[Path]:
    """What killed writers left in this file's folder: its own drafts, and old ones of any file."""
    target, stale = _target(path), []
    own, long_ago = _draft_prefix(target), time.time() - _STALE_SECONDS
    with suppress(OSError):
        for draft in target.parent.glob(".*.tmp"):
            is_stale = draft.name.startswith(own) or draft.stat().st_mtime < long_ago
            if is_stale and _DRAFT.fullmatch(draft.name):
                stale.append(draft)
    return stale


def name_fault(name: str) -> str | None:
    """Why this cannot be a save's name on every system."""
    name = name.strip()
    if not name:
        return "Give it a name."
    if len(name.encode()) > 200:
        return "That name is too long for a file; shorten it."
    if re.search(r'[<>:"/\\|?*\x00-\x1f]', name):
        return 'A name cannot contain < > : " / \\ | ? or *.'
    if name.startswith(".") or _RESERVED_ON_WINDOWS.fullmatch(name):
        return "Some systems keep that name for themselves; choose another."
    return None
