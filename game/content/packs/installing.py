"""Putting a pack or a sheet in the user's folder, and taking it out again."""

from collections.abc import Iterator
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.content import folders
from game.content.editing.saving import fingerprint, name_fault, write_file
from game.content.errors import BadInput, Problem
from game.content.library import Library, load_library
from game.content.loading.files import (
    PACK_SUFFIX,
    SHEET_SUFFIXES,
    ContentFile,
    files_in,
    is_file,
    read_file,
)
from game.content.packs.archive import forget, unpacked
from game.content.packs.making import Contents, gather, write_pack
from game.content.packs.reading import Key, Pack, differences, is_same_card, read_pack
from game.content.pictures import EMBEDDED, picture_fault
from game.content.sheets.columns import id_from

INSTALLABLE = (PACK_SUFFIX, *SHEET_SUFFIXES)


class Clashes(NamedTuple):
    """The ids that something else already has, for a different card or scenario."""

    built_in: list[Key]
    own: list[Key]
    packs: dict[Pack, list[Key]]

    @property
    def every(self) -> list[Key]:
        of_packs = (key for keys in self.packs.values() for key in keys)
        return list(dict.fromkeys([*of_packs, *self.own, *self.built_in]))


def installed_files() -> list[Path]:
    """The packs and sheets in the user's folder, whether or not they can be read."""
    home = folders.user_folder()
    packs = files_in(home / "packs", (PACK_SUFFIX,))
    return packs + [
        path for name in ("cards", "forces") for path in files_in(home / name, INSTALLABLE)
    ]


class Offer:
    """A pack or a sheet that could be installed. Raises BadInput if it has any error."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() not in INSTALLABLE:
            message = "this is no pack or sheet; give a .zip, .xlsx or .csv file"
            raise BadInput(Problem(path, None, message))
        self.path, self._seen, library = path, fingerprint(path), load_library()
        self.pack = read_pack(path) if path.suffix.lower() == PACK_SUFFIX else None
        self.files = self.pack.files if self.pack else [read_file(path)]
        self.replaces = self._earlier(library)
        """The installed file that this is a new edition of."""
        self._replaced = fingerprint(self.replaces) if self.replaces else None
        self._others = library.without(self.replaces) if self.replaces else library
        if problems := self._others.check([path]):
            raise BadInput(problems)
        self._with = self._others.with_overrides(self.files, withdrawn=lambda _: False)
        self.cards = [(card.section, card.id) for file in self.files for card in file.raw_cards]
        self.scenarios = list(self.pack.scenarios) if self.pack else []
        self.clashes = self._clashes()

    @property
    def warnings(self) -> list[Problem]:
        return [found for file in self.files for found in (*file.all_warnings, *file.unread)]

    @cached_property
    def new_ids(self) -> dict[Key, str]:
        """For each id that clashes, one that is free and ends with the pack's name.

        A card that is the same as another's differs from it once a card that it names is renamed.
        """
        ending = id_from(self.pack.info.name if self.pack else self.path.stem)[:25]
        taken = {name for _, name in _keys(self._with)}
        shared, ids = _keys(self._others), dict[Key, str]()
        before, clashing = self._contents.by_key, self.clashes.every
        while clashing:
            for section, name in clashing:
                free = (new for new in _numbered(f"{name[:50]}-{ending}") if new not in taken)
                ids[section, name] = next(free)
            after = self._contents.renamed(ids).by_key
            clashing = [key for key in shared & after.keys() if after[key] != before[key]]
        return ids

    @cached_property
    def _contents(self) -> Contents:
        return gather(self.cards, self.scenarios, self._with)

    def install(self, rename: bool = False) -> Path:
        """Copy it in or, with `rename`, a pack with its `new_ids`. Raises BadInput."""
        if fingerprint(self.path) != self._seen:
            raise BadInput(Problem(self.path, None, "this has just changed; install it again"))
        target = self.replaces or self._new_place()
        if self.pack and rename:
            contents = self._contents.renamed(self.new_ids)
            write_pack(target, self.pack.info, contents, self._with, self._replaced)
        else:
            write_file(target, self.path.read_bytes(), seen=self._replaced, loader=None)
        if not self.pack:
            self._copy_pictures(self.files[0], target.parent)
        return target

    def _earlier(self, library: Library) -> Path | None:
        installed = installed_files()
        itself = [path for path in installed if is_file(self.path) and path.samefile(self.path)]
        if self.pack:
            wanted = self.pack.info.name.casefold(), self.pack.info.author.casefold()
            alike = [
                pack.path
                for pack in library.packs
                if (pack.info.name.casefold(), pack.info.author.casefold()) == wanted
            ]
        else:
            alike = [path for path in installed if path.name == self.path.name]
        return next(iter(itself + alike), None)

    def _clashes(self) -> Clashes:
        others, clashes = self._others, Clashes([], [], {})
        if self.pack:
            for pack in others.packs:
                if keys := differences(self.pack, pack, others.built_in_files):
                    clashes.packs[pack] = keys
        for section, name in self.cards:
            source = others.sources[section].get(name)
            old, new = (getattr(each.cards, section).get(name) for each in (others, self._with))
            if source and not (self.pack and source.in_pack) and not is_same_card(old, new):
                (clashes.built_in if source.built_in else clashes.own).append((section, name))
        for name in self.scenarios:
            if (path := others.scenarios.get(name)) and not folders.pack_folder_of(path):
                is_built_in = path.parent == folders.SCENARIOS
                (clashes.built_in if is_built_in else clashes.own).append(("scenarios", name))
        return clashes

    def _new_place(self) -> Path:
        """A sheet gets a folder of its own, since its pictures go with it."""
        stem = id_from(self.pack.info.name if self.pack else self.path.stem)[:45]
        home = folders.user_folder()
        places = (
            home / "packs" / f"{name}{PACK_SUFFIX}" if self.pack else home / "cards" / name
            for name in _numbered("unnamed" if name_fault(stem) else stem)
        )
        place = next(place for place in places if not place.exists())
        return place if self.pack else place / self.path.name

    def _copy_pictures(self, file: ContentFile, folder: Path) -> None:
        home = self.path.parent.resolve()
        nodes = (card.node.fields.get("picture") for card in file.raw_cards)
        for name in {node.value for node in nodes if node and isinstance(node.value, str)}:
            is_beside = not name.startswith(EMBEDDED) and Path(name).is_relative_to(home)
            if is_beside and not picture_fault(name):
                copy = folder / Path(name).relative_to(home)
                write_file(copy, Path(name).read_bytes(), seen=fingerprint(copy), loader=None)


def _keys(library: Library) -> set[Key]:
    cards = {(section, name) for section, ids in library.sources.items() for name in ids}
    return cards | {("scenarios", name) for name in library.scenarios}


def _numbered(stem: str) -> Iterator[str]:
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))


def needing(path: Path, library: Library) -> list[Path | str]:
    """The user's other files that would be skipped without this pack or sheet."""
    before = {problem.file for problem in library.problems}
    after = (problem.file for problem in library.without(path).problems)
    return list(dict.fromkeys(file for file in after if file and file not in before))


def remove(path: Path) -> None:
    """Delete an installed pack or sheet. Raises BadInput."""
    try:
        folder = unpacked(path) if path.suffix.lower() == PACK_SUFFIX else None
    except BadInput:
        folder = None
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        message = f"cannot be removed ({error.strerror}); close any program that has it open"
        raise BadInput(Problem(path, None, message)) from None
    if folder:
        forget(folder)
