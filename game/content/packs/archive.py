"""A pack's .zip, checked and unpacked into a folder of its own, where the loader reads it."""

import os
import shutil
import stat
import time
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from game.content import folders, pictures
from game.content.editing.saving import fingerprint_of, name_fault, write_file
from game.content.errors import BadInput, NoCards, Problem, quoted
from game.content.loading.files import SHEET_SUFFIXES, SUFFIXES, is_file
from game.content.loading.yaml_tree import unreadable

MOST_FILES = 1_000
MOST_BYTES = 200_000_000
MOST_CARD_BYTES = 5_000_000
MOST_WORKBOOKS = 10

_OF_CARDS = (*SUFFIXES, *SHEET_SUFFIXES)
_KEPT_SECONDS = 7 * 24 * 3600
_DONE = ".unpacked"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


def unpacked(path: Path, name: str = "") -> Path:
    """The folder, called `name` or as the pack's file is, that holds its files. Raises BadInput.

    Only cards, scenarios and pictures are taken out, and only once for the same content.
    """
    try:
        _check_size(path)
        with zipfile.ZipFile(path) as archive:
            members, name = _members(archive, path), name or path.name
            listing = [name, *((key, each.CRC, each.file_size) for key, each in members.items())]
            home = folders.unpacked_packs() / fingerprint_of(ascii(listing).encode())[:16]
            if not is_file(home / _DONE):
                _forget_unused()
                _extract(archive, members, home / name)
                write_file(home / _DONE, b"", seen=None, loader=None)
    except OSError as error:
        raise unreadable(path, error) from None
    except _DAMAGE:
        message = "this is no .zip file, or it is cut off or damaged; get it again"
        raise BadInput(Problem(path, None, message)) from None
    with suppress(OSError):
        os.utime(home)
    return home / name


def forget(folder: Path) -> None:
    """Delete what `unpacked` made. It is made again if the pack is read again."""
    with suppress(OSError):
        (folder.parent / _DONE).unlink()
    shutil.rmtree(folder.parent, ignore_errors=True)


def _forget_unused() -> None:
    with suppress(OSError):
        for mark in list(folders.unpacked_packs().glob(f"*/{_DONE}")):
            if mark.parent.stat().st_mtime < time.time() - _KEPT_SECONDS:
                forget(mark)


def _extract(archive: zipfile.ZipFile, members: dict[str, zipfile.ZipInfo], folder: Path) -> None:
    try:
        for name, member in members.items():
            with archive.open(member) as file:
                # With no size given, a member that understates its own is inflated whole.
                write_file(folder / name, file.read(member.file_size + 1), seen=None, loader=None)
    except Exception:
        forget(folder)
        raise


def _past(path: Path, limit: str) -> NoCards:
    return NoCards(Problem(path, None, f"the pack is past the limit of {limit}; split it up"))


def _check_size(path: Path) -> None:
    """Refuse before the list of files is read, which takes long for a great many."""
    with path.open("rb") as file:
        if (size := file.seek(0, os.SEEK_END)) > MOST_BYTES:
            raise _past(path, f"{MOST_BYTES // 10**6} MB")
        file.seek(max(size - 2_000_000, 0))
        if file.read().count(b"PK\x01\x02") > 10 * MOST_FILES:
            raise _past(path, f"{MOST_FILES:,} files")


def _members(archive: zipfile.ZipFile, path: Path) -> dict[str, zipfile.ZipInfo]:
    """The files to take out, by their paths."""

    def refuse(member: zipfile.ZipInfo, why: str) -> BadInput:
        return BadInput(Problem(path, None, f"{quoted(member.filename)} in this pack {why}"))

    members: dict[str, zipfile.ZipInfo] = {}
    taken: set[str] = set()
    files = [member for member in archive.infolist() if not member.filename.endswith(("/", "\\"))]
    if len(files) > MOST_FILES:
        raise _past(path, f"{MOST_FILES:,} files")
    if sum(member.file_size for member in files) > MOST_BYTES:
        raise _past(path, f"{MOST_BYTES // 10**6} MB, unpacked")
    for member in files:
        place = PureWindowsPath(member.filename)  # It knows both slashes, and drives.
        if place.anchor or ".." in place.parts or stat.S_ISLNK(member.external_attr >> 16):
            raise refuse(member, "leads outside its folder, so the pack is refused")
        is_hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in place.parts)
        if is_hidden or place.suffix.lower() not in (*_OF_CARDS, *pictures.SUFFIXES):
            continue
        name = place.as_posix()
        if len(name) > 200 or any(map(name_fault, place.parts)):
            raise refuse(member, "has a name that not every system allows; rename it")
        if name.casefold() in taken:
            raise refuse(member, "is there twice; keep one of the two")
        if member.flag_bits & 1:
            raise refuse(member, "has a password; zip it again without one")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise refuse(member, "is compressed in an unusual way; zip it again with Deflate")
        members[name] = member
        taken.add(name.casefold())
    cards = [each.file_size for name, each in members.items() if name.lower().endswith(_OF_CARDS)]
    if sum(cards) > MOST_CARD_BYTES:
        raise _past(path, f"{MOST_CARD_BYTES // 10**6} MB of cards and scenarios")
    if sum(name.endswith(".xlsx") for name in taken) > MOST_WORKBOOKS:
        raise _past(path, f"{MOST_WORKBOOKS} workbooks")
    if not any(name.endswith(SUFFIXES) for name in taken):
        raise no_pack(path)
    return members


def no_pack(path: Path) -> NoCards:
    fix = "add a pack.yaml that says 'pack: {name: My Pack}', or make it with 'wasteland export'"
    return NoCards(Problem(path, None, f"this is no pack, as nothing in it names one; {fix}"))
