"""The library that the screens share, and the names of the files that they add to it."""

import re
from collections.abc import Container, Sequence
from pathlib import Path

from game.content import folders
from game.content.equipment import force_cost
from game.content.errors import BadInput, Problem
from game.content.fields import as_id
from game.content.files import SUFFIXES, is_file
from game.content.library import Library, load_library

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class Shelf:
    """`extra` is what `--cards` added. Call `reload` after writing a card, force or scenario."""

    def __init__(self, extra: Sequence[Path] = (), library: Library | None = None) -> None:
        self.extra = tuple(extra)
        self.library = library or load_library(self.extra)
        self.problems: list[Problem] = list(self.library.problems)
        """Why files were skipped."""

    def reload(self) -> None:
        try:
            self.library, broken = load_library(self.extra), []
        except BadInput as error:
            self.library, broken = load_library(), error.problems
        self.problems = [*broken, *self.library.problems]

    def is_own(self, section: str, card_id: str) -> bool:
        """Whether it is in a file of the user's, which may be changed."""
        source = self.library.sources[section].get(card_id)
        return source is not None and not source.built_in

    def force_names(self) -> dict[str, str]:
        """Each force's name and cost, by id, with the user's own first."""
        cards, rules = self.library.cards, self.library.rules
        forces = sorted(cards.forces.items(), key=lambda pair: not self.is_own("forces", pair[0]))
        return {
            name: f"{force.name} ({force_cost(force.force, cards, rules)})"
            for name, force in forces
        }


def new_file(folder: str, name: str, taken: Container[str]) -> Path:
    """An unused path in one of the user's folders, whose stem will do as a new id."""
    stem = "-".join(re.findall(r"[^\W_]+", as_id(name).replace("'", "")))[:50] or "unnamed"
    home, chosen, number = folders.user_folder() / folder, stem, 1
    while (
        chosen in taken
        or _WINDOWS_DEVICES.fullmatch(chosen)
        or any(is_file(home / f"{chosen}{suffix}") for suffix in SUFFIXES)
    ):
        number += 1
        chosen = f"{stem}-{number}"
    return home / f"{chosen}.yaml"
