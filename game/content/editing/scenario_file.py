"""A scenario's file. Only what was edited is rewritten, so its comments and cards stay."""

from contextlib import suppress
from pathlib import Path

from game.content import folders
from game.content.editing.rewrite import plain, rewritten
from game.content.editing.saving import (
    ChangedOutside,
    check_readable,
    fingerprint_of,
    scratch_copy,
    write_file,
)
from game.content.editing.user_file import new_file, read
from game.content.editing.writing import SCHEMA_COMMENT, dump_yaml
from game.content.errors import BadInput
from game.content.library import Library
from game.content.schema.cards import Cards
from game.content.schema.scenario import Scenario
from game.content.setup import Setup


class CannotReplace(BadInput):
    """Writing over the file would lose something that is in it. A copy can still be saved."""


class ScenarioFile:
    def __init__(self, path: Path | None, scenario: Scenario) -> None:
        self.path = path
        self.scenario = scenario
        """As it was last read or saved."""
        self._data = read(path) if path else None

    @property
    def is_own(self) -> bool:
        """Whether it is in the user's folder. No other file is ever written to."""
        home = (folders.user_folder() / "scenarios").absolute()
        return self.path is not None and self.path.absolute().is_relative_to(home)

    def save(self, setup: Setup, library: Library) -> Path:
        """Save over the user's own file, or else as a copy. Raises BadInput."""
        if not (self.path and self.is_own):
            return self.save_copy(setup, library)
        if read(self.path) not in (self._data, None):
            raise CannotReplace(f"{self.path.name} has been changed in another program.")
        data = self._patched(self.path, setup, library)
        if data is None:
            raise CannotReplace(f"{self.path.name} is laid out in a way that a save would spoil.")
        return self._write(self.path, data, setup)

    def save_copy(self, setup: Setup, library: Library) -> Path:
        """Save to a new file that is named after the scenario. Raises BadInput."""
        path = new_file("scenarios", setup.scenario.name, library.scenarios)
        return self._write(
            path, self._patched(path, setup, library) or _whole(path, setup, library), setup
        )

    def _patched(self, path: Path, setup: Setup, library: Library) -> bytes | None:
        """The old text with the edits made, if at `path` that loads as this very battle."""
        if self._data is None:
            return None
        try:
            data = rewritten(
                self._data, "scenario", "", plain(self.scenario), plain(setup.scenario)
            )
        except BadInput:
            return None
        with scratch_copy(path, data) as trial, suppress(BadInput):
            return data if library.setup(trial).scenario == setup.scenario else None
        return None

    def _write(self, path: Path, data: bytes, setup: Setup) -> Path:
        seen = fingerprint_of(self._data) if self._data and path == self.path else None
        try:
            write_file(path, data, seen=seen, loader=check_readable)
        except ChangedOutside:
            raise CannotReplace(f"{path.name} has been changed in another program.") from None
        self.path, self._data, self.scenario = path, data, setup.scenario
        return path


def _whole(path: Path, setup: Setup, library: Library) -> bytes:
    """A file that needs no other: it holds any card that is not installed as it is."""
    own = {
        section: {
            name: card
            for name, card in cards.items()
            if getattr(library.cards, section).get(name) != card
        }
        for section, cards in setup.cards
    }
    return (
        SCHEMA_COMMENT + dump_yaml(setup.scenario, Cards.model_validate(own), path.parent)
    ).encode()
