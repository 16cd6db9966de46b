"""The cards that some ids or files stand for."""

from collections.abc import Sequence
from pathlib import Path

from game.content.errors import BadInput, Problem, quoted, suggest
from game.content.library import Library
from game.content.loading.files import CARD_SUFFIXES, is_folder
from game.content.loading.references import SECTIONS
from game.content.packs.reading import read_paths
from game.content.schema.fields import as_id

Pick = tuple[str, str]
"""A section of `Cards`, and an id in it."""
HEROIC = "rules", "heroic"
"""The Heroic card, which is part of the rules and can only be printed."""


def files_among(names: Sequence[str]) -> list[Path]:
    """The arguments that are files or folders, not ids. Add them to the library before picking."""
    return [Path(name) for name in names if _is_path(name)]


def picks_of(ids: Sequence[str], library: Library) -> list[Pick]:
    """The cards that ids or files name.

    A file or a folder stands for all that is in it. Raises BadInput for unknown ids.
    """
    known = [(section, name) for section in SECTIONS for name in getattr(library.cards, section)]
    picks, problems = [], []
    for wanted in ids:
        if _is_path(wanted):
            found = cards_in(Path(wanted), library)
        else:
            found = [pick for pick in [*known, HEROIC] if pick[1] == as_id(wanted)]
        picks += found
        if not found and _is_path(wanted):
            problems.append(Problem(wanted, None, "this file has no cards or forces of its own"))
        elif not found:
            names = sorted(name for _, name in [*known, HEROIC])
            fix = suggest(wanted, names, "give an id from 'wasteland list'")
            problems.append(Problem(None, None, f"unknown card or force {quoted(wanted)}; {fix}"))
    if problems:
        raise BadInput(problems)
    return picks


def cards_in(path: Path, library: Library) -> list[Pick]:
    """The library's cards that come from this file, pack or folder."""
    home = path.resolve()
    held = {
        file.identity
        for file in read_paths([path])
        if file.archive or file.identity.is_relative_to(home)
    }
    files = {source.file for sources in library.sources.values() for source in sources.values()}
    inside = {file for file in files if file.resolve() in held}
    return [
        (section, name)
        for section in SECTIONS
        for name in getattr(library.cards, section)
        if library.sources[section][name].file in inside
    ]


def _is_path(name: str) -> bool:
    """A folder needs a slash, so that one which is named like a card does not hide the card."""
    has_slash = "/" in name or "\\" in name
    return name.lower().endswith(CARD_SUFFIXES) or (has_slash and is_folder(Path(name)))
