"""Checks, made before any battle is played, that an output file would destroy nothing."""

from collections.abc import Sequence
from pathlib import Path

from game.content.errors import BadInput, Problem


def check_output(path: Path, suffixes: Sequence[str]) -> None:
    """Refuse to replace a file of another kind, so that a slip cannot destroy someone's cards."""
    from game.content.editing.saving import check_writable
    from game.content.loading.files import SHEET_SUFFIXES, SUFFIXES, is_file, read_file

    check_writable(path)
    suffix = path.suffix.lower()
    if suffix in SUFFIXES or (suffix not in suffixes and is_file(path) and path.stat().st_size):
        message = f"this is another kind of file; choose a name that ends with {suffixes[0]}"
        raise BadInput(Problem(path, None, message))
    if suffix in SHEET_SUFFIXES and is_file(path) and read_file(path).raw_cards:
        message = "this is a sheet of cards, so it was left alone; choose another name"
        raise BadInput(Problem(path, None, message))


def check_save_name(path: Path) -> None:
    """Refuse a card file's suffix for a save, which would break the folder of cards round it."""
    from game.content.editing.saving import check_writable
    from game.content.loading.files import SUFFIXES

    check_writable(path)
    if path.suffix.lower() in SUFFIXES:
        message = "a save is JSON, and this is a name for cards or a scenario; end it with .json"
        raise BadInput(Problem(path, None, message))


def check_recording(path: Path) -> None:
    """Refuse to replace anything but an earlier recording, which can be made again."""
    from game.battle.saves import load_battle
    from game.content.loading.files import is_file

    def refuse(why: str) -> BadInput:
        return BadInput(Problem(path, None, f"{why}; choose another name"))

    check_save_name(path)
    if is_file(path) and path.stat().st_size:
        try:
            people = load_battle(path).human_seats
        except BadInput:
            raise refuse("this file is no recorded battle, so it was left alone") from None
        if people:
            raise refuse("this is somebody's saved game, so it was left alone")
