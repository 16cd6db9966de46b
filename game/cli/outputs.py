"""Checks, made before any battle is played, that an output file would destroy nothing."""

import os
from collections.abc import Sequence
from pathlib import Path

from game.content.errors import BadInput, Problem


def check_output(path: Path, suffixes: Sequence[str]) -> None:
    """Only a file of the right kind is replaced, so a slip cannot cost anyone their cards."""
    from game.content.files import SUFFIXES, is_file

    _check_place(path)
    suffix = path.suffix.lower()
    if suffix in SUFFIXES or (suffix not in suffixes and is_file(path) and path.stat().st_size):
        message = f"this is another kind of file; choose a name that ends with {suffixes[0]}"
        raise BadInput(Problem(path, None, message))


def check_recording(path: Path) -> None:
    """Only an earlier recording is replaced, since that can be made again."""
    from game.battle.battle import HUMAN
    from game.battle.saves import load_battle
    from game.content.files import SUFFIXES, is_file

    def refuse(why: str) -> BadInput:
        return BadInput(Problem(path, None, f"{why}; choose another name"))

    _check_place(path)
    if path.suffix.lower() in SUFFIXES:
        raise refuse("a recorded battle is JSON, and this is a name for cards or a scenario")
    if is_file(path) and path.stat().st_size:
        try:
            players = load_battle(path).players
        except BadInput:
            raise refuse("this file is no recorded battle, so it was left alone") from None
        if HUMAN in players:
            raise refuse("this is somebody's saved game, so it was left alone")


def _check_place(path: Path) -> None:
    from game.content.files import is_file, is_folder

    if is_folder(path):
        raise BadInput(Problem(path, None, "this is a folder; give a file's name"))
    folder = next(each for each in path.absolute().parents if is_folder(each) or is_file(each))
    if not (is_folder(folder) and os.access(folder, os.W_OK)):
        raise BadInput(Problem(path, None, "nothing can be saved there; choose another folder"))
