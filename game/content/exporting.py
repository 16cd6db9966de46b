"""Cards as plain data that can leave this machine, with the picture files that go with them."""

import re
from base64 import b64decode
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from game.content.editing.saving import fingerprint_of, name_fault
from game.content.errors import BadInput, quoted
from game.content.library import Library
from game.content.loading.references import SECTIONS, cards_needed
from game.content.picks import HEROIC, Pick
from game.content.pictures import EMBEDDED, SUFFIXES, picture_fault
from game.content.schema.cards import Cards

Data = dict[str, Any]


def with_needs(picks: Iterable[Pick], library: Library) -> list[Pick]:
    """The picks, and then whatever they need that is not built in."""
    picks = list(picks)
    if HEROIC in picks:
        raise BadInput("'heroic' is part of the rules, not a card; it can only be printed")
    needed = cards_needed(library.cards, *(getattr(library.cards, s)[name] for s, name in picks))
    others = [(section, name) for section, cards in needed for name in cards]
    others += [
        ("factions", faction)
        for section, name in (*picks, *others)
        if (faction := getattr(getattr(library.cards, section)[name], "faction", None))
        in library.cards.factions
    ]
    own = [
        (section, name) for section, name in others if not library.sources[section][name].built_in
    ]
    return list(dict.fromkeys([*picks, *own]))


def data_of(model: BaseModel) -> Data:
    """A model without its defaults. Its pictures are still paths on this machine."""
    data: Data = _tidy(model.model_dump(mode="json", exclude_defaults=True))
    return data


def cards_data(picks: Iterable[Pick], cards: Cards) -> dict[str, dict[str, Data]]:
    """By section and id."""
    found: dict[str, dict[str, Data]] = {section: {} for section in SECTIONS}
    for section, name in picks:
        found[section][name] = data_of(getattr(cards, section)[name])
    return {section: found[section] for section in SECTIONS if found[section]}


def _tidy(value: Any) -> Any:
    if isinstance(value, dict):
        kept = (key for key in value if (key, value[key]) != ("picture", None))
        return {key: _tidy(value[key]) for key in kept}
    if isinstance(value, list):
        return [_tidy(inner) for inner in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


class Pictures:
    """Gathers the pictures of some data, to go in a folder beside the file that holds it."""

    def __init__(self, folder: str, home: Path | None = None) -> None:
        """A picture that is within `home`, where that file will be, stays where it is."""
        self._folder, self._home = folder, home and home.resolve()
        self.files: dict[str, bytes] = {}
        """By their paths from that file."""
        self.warnings: list[str] = []

    def carried(self, value: Any) -> Any:
        """The data with each picture named by its new path, or left out if it cannot be read."""
        if isinstance(value, list):
            return [self.carried(inner) for inner in value]
        if not isinstance(value, dict):
            return value
        data = {key: self.carried(inner) for key, inner in value.items()}
        if isinstance(picture := data.get("picture"), str):
            del data["picture"]
            if path := self._carry(picture):
                data["picture"] = path
        return data

    def _carry(self, picture: str) -> str | None:
        is_file, path = not picture.startswith(EMBEDDED), Path(picture)
        if is_file and self._home and path.is_relative_to(self._home):
            return path.relative_to(self._home).as_posix()
        if fault := picture_fault(picture):
            name = quoted(path.name) if is_file else "that a file holds"
            self.warnings.append(f"warning: the picture {name} is left out, as it {fault}")
            return None
        data = path.read_bytes() if is_file else b64decode(picture.partition(",")[2])
        stem = re.sub(r"-[0-9a-f]{8}$", "", path.stem)[:40] if is_file else "picture"
        suffix = path.suffix.lower() if is_file else ".png" if "png" in picture[:20] else ".jpg"
        # Named by its content, it can never take the place of another.
        name = f"{'picture' if name_fault(stem) else stem}-{fingerprint_of(data)[:8]}"
        place = f"{self._folder}/{name}{suffix if suffix in SUFFIXES else '.png'}"
        self.files[place] = data
        return place
