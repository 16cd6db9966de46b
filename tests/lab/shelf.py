from functools import cache
from pathlib import Path

from game.content import folders
from game.content.files import read_files
from game.content.library import Library

CARDS = Path(__file__).with_name("cards.yaml")


@cache
def lab_library():
    """The box with the lab's test cards, and none of the user's."""
    return Library(read_files([folders.UNITS]), [], read_files([CARDS]))
