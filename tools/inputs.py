"""The cards and example files that the tools run on, whatever the user has installed."""

from functools import cache
from pathlib import Path

from game.content import folders
from game.content.library import Library
from game.content.loading.files import read_files

_TESTS = Path(__file__).parents[1] / "tests"
CROSSROADS = _TESTS / "examples" / "crossroads.yaml"
LAB_CARDS = _TESTS / "lab" / "cards.yaml"


@cache
def built_in():
    """The library without the user's own cards."""
    return Library(read_files([folders.UNITS]), [], [])
