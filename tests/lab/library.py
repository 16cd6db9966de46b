from functools import cache
from pathlib import Path

from game.content import folders
from game.content.library import Library
from game.content.loading.files import read_files

CARDS = Path(__file__).with_name("cards.yaml")


@cache
def lab_library():
    """The box with the lab's test cards, and none of the user's."""
    return Library(read_files([folders.UNITS]), [], read_files([CARDS]))
