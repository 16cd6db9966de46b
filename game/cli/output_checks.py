"""Checks, made before any battle is played, that an output file would destroy nothing."""

from collections.abc import Sequence
from pathlib import Path

from game.content.errors import BadInput, Problem


def check_output(path: Path, suffixes: Sequence[str]) -> None:
    """Only a file of the right kind is replaced, so a slip cannot cost anyone their cards."""
    from game.content.editing.saving import check_writable
    from game.content.loading.files import SUFFIXES, is_file

    check_writable(path)
    suffix = path.suffix.lower()
    if suffix in SUFFIXES or (suffix not in suffixes and is_file(path) and path.stat().st_size):
        message = f"this is another kind of file; choose a name that ends with {suffixes[0]}"
        raise BadInput(Problem(path, None, message))


def check_save_name(path: Path) -> None:
    """A save under a card file's name would break the folder of cards that it lay in."""
    from game.content.editing.saving import check_writable
    from game.content.loading.files import SUFFIXES

    check_writable(path)
    if path.suffix.lower() in SUFFIXES:
        message = "a save is JSON, and this is a name for cards or a scenario; end it with .json"
        raise BadInput(Problem(path, None, message))


def check_recording(path: Path) -> None:
    """Only an earlier recording is replaced, since that can be made again."""
    from game.battle.battle import HUMAN
    from game.battle.saves import load_battle
    from game.content.loading.files import is_file

    def refuse(why: str) -> BadInput:
        return BadInput(Problem(path, None, f"{why}; choose another name"))

    check_save_name(path)
    if is_file(path) and path.stat().st_size:
        try:
            players = load_battle(path).players
        except BadInput:
            raise refuse("this file is no recorded battle, so it was left alone") from None
        if HUMAN in players:
            raise refuse("this is somebody's saved game, so it was left alone")
