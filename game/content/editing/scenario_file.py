"""A scenario's file. Only what was edited is rewritten, so its comments and cards stay."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from game.content import folders
from game.content.editing.rewrite import plain, rewritten
from game.content.editing.saving import (
    ChangedOutside,
    check_readable,
    fingerprint,
    fingerprint_of,
    scratch_copy,
    write_file,
)
from game.content.editing.user_file import new_file, read
from game.content.editing.writing import SCHEMA_COMMENT, dump_yaml
from game.content.errors import BadInput, Problem
from game.content.library import Library
from game.content.pictures import EMBEDDED, MAP_SIDE, picture_fault, portable
from game.content.schema.cards import Cards
from game.content.schema.scenario import Scenario
from game.content.setup import Setup


class CannotReplace(BadInput):
    """Writing over the file would lose something that is in it. A copy can still be saved."""


class ScenarioFile:
    def __init__(self, path: Path | None, scenario: Scenario) -> None:
        self.path = path
        self.scenario = scenario
        """As it was last read or given to save."""
        self._written = scenario
        """As the file has it, which may name a copy of the map."""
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
        same_map = setup.scenario.table.picture == self._written.table.picture
        written = setup if same_map else _with_map_beside(setup, self.path)
        data = self._patched(self.path, written, library)
        if data is None:
            raise CannotReplace(f"{self.path.name} is laid out in a way that a save would spoil.")
        return self._write(self.path, data, setup, written)

    def save_copy(self, setup: Setup, library: Library) -> Path:
        """Save to a new file that is named after the scenario. Raises BadInput."""
        path = new_file("scenarios", setup.scenario.name, library.scenarios)
        written = _with_map_beside(setup, path)
        data = self._patched(path, written, library) or _whole(path, written, library)
        return self._write(path, data, setup, written)

    def _patched(self, path: Path, setup: Setup, library: Library) -> bytes | None:
        """The old text with the edits made, if at `path` that loads as this very battle."""
        if self._data is None:
            return None
        before, after = plain(self._written), plain(setup.scenario)
        picture = setup.scenario.table.picture
        if picture and (path != self.path or picture != self._written.table.picture):
            after["table"]["picture"] = portable(picture, path.parent, MAP_SIDE) or picture
        try:
            data = rewritten(self._data, "scenario", "", before, after)
        except BadInput:
            return None
        with scratch_copy(path, data) as trial, suppress(BadInput):
            return data if library.setup(trial, checked=False).scenario == setup.scenario else None
        return None

    def _write(self, path: Path, data: bytes, setup: Setup, written: Setup) -> Path:
        seen = fingerprint_of(self._data) if self._data and path == self.path else None
        try:
            write_file(path, data, seen=seen, loader=check_readable)
        except ChangedOutside:
            raise CannotReplace(f"{path.name} has been changed in another program.") from None
        self.path, self._data, self.scenario = path, data, setup.scenario
        self._written = written.scenario
        return path


def _with_map_beside(setup: Setup, path: Path) -> Setup:
    """The set-up with its map copied to `maps` beside this file, unless it is in that folder."""
    table, folder = setup.scenario.table, path.parent.resolve()
    if not table.picture or table.picture.startswith(EMBEDDED) or picture_fault(table.picture):
        return setup
    if (source := Path(table.picture)).is_relative_to(folder):
        return setup
    try:
        data = source.read_bytes()
    except OSError as error:
        raise BadInput(Problem(source, None, f"cannot be read ({error.strerror})")) from None
    names = (f"{path.stem}{f'-{n}' * (n > 1)}{source.suffix.lower()}" for n in count(1))
    places = (folder / "maps" / name for name in names)
    copy = next(each for each in places if fingerprint(each) in (None, fingerprint_of(data)))
    write_file(copy, data, seen=None, loader=None)
    table = table.model_copy(update={"picture": str(copy.resolve())})
    return setup.model_copy(update={"scenario": setup.scenario.model_copy(update={"table": table})})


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
