"""Packs as files of cards and scenarios, among the other files that a path stands for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from game.content.editing.writing import as_written
from game.content.errors import BadInput, NoCards, Problem, quoted
from game.content.loading.catalogue import Catalogue
from game.content.loading.files import (
    PACK_SUFFIX,
    ContentFile,
    files_in,
    is_folder,
    read_files,
)
from game.content.loading.references import noun
from game.content.schema.fields import as_id
from game.content.schema.pack import PackInfo

Key = tuple[str, str]
"""A section of `Cards` or `scenarios`, and an id in it."""


@dataclass(eq=False)
class Pack:
    path: Path
    """Its .zip."""
    info: PackInfo
    files: list[ContentFile]

    @property
    def card_keys(self) -> list[Key]:
        return [(card.section, card.id) for file in self.files for card in file.raw_cards]

    @property
    def scenarios(self) -> dict[str, Path]:
        return {as_id(file.path.stem): file.path for file in self.files if file.scenario}


def read_pack(path: Path, name: str = "") -> Pack:
    """Raises BadInput if it is no sound pack. Its files hold the problems of their cards."""
    from game.content.packs.archive import forget, no_pack, unpacked

    folder = unpacked(path, name)
    files = read_files([folder])
    info = next((file.pack for file in files if file.pack), None)
    if info is None:
        forget(folder)
        problems = [found for file in files for found in file.problems]
        raise NoCards([*no_pack(path).problems, *problems])
    for file in files:
        file.archive, file.pack = path, info
    return Pack(path, info, files)


def read_paths(paths: Iterable[Path]) -> list[ContentFile]:
    """Like `read_files`, with packs too. A folder's packs come before its other files."""
    files: list[ContentFile] = []
    seen: set[Path] = set()
    for path in paths:
        if is_folder(path):
            for found in files_in(path, (PACK_SUFFIX,)):
                files += [file.passed_over() if file.is_foreign else file for file in _of(found)]
        is_pack = path.suffix.lower() == PACK_SUFFIX and not is_folder(path)
        files += _of(path) if is_pack else read_files([path], seen)
    return files


def _of(path: Path) -> list[ContentFile]:
    try:
        return read_pack(path).files
    except BadInput as error:
        return [ContentFile.refused(path, error)]


def packs_among(files: Iterable[ContentFile]) -> list[Pack]:
    packs: dict[Path, Pack] = {}
    for file in files:
        if file.archive and file.pack:
            packs.setdefault(file.archive, Pack(file.archive, file.pack, [])).files.append(file)
    return list(packs.values())


def is_same_card(one: BaseModel | None, other: BaseModel | None) -> bool:
    """Whether two cards are alike, wherever their pictures are kept."""
    return bool(one and other and as_written(one, None) == as_written(other, None))


def differences(one: Pack, other: Pack, built_in: Sequence[ContentFile]) -> list[Key]:
    """The ids that both packs have, for things that are not the same."""
    theirs = set(other.card_keys)
    if shared := [key for key in one.card_keys if key in theirs]:
        first, second = (Catalogue([built_in, pack.files]).cards for pack in (one, other))
        shared = [
            (section, name)
            for section, name in shared
            if not is_same_card(*(getattr(cards, section).get(name) for cards in (first, second)))
        ]
    return shared + [
        ("scenarios", name)
        for name, path in one.scenarios.items()
        if name in other.scenarios and path.read_bytes() != other.scenarios[name].read_bytes()
    ]


def clashes_among(packs: Iterable[Pack], built_in: Sequence[ContentFile]) -> Iterator[Problem]:
    """A problem for each pack that would change the cards of one that was there before it."""
    kept: list[Pack] = []
    for pack in sorted(packs, key=lambda pack: pack.path.stat().st_mtime_ns):
        found = ((other, differences(pack, other, built_in)) for other in kept)
        if clash := next(((other, keys) for other, keys in found if keys), None):
            other, keys = clash
            has = f"the pack {quoted(other.info.name)} ({other.path.name}) has {named(keys)} too"
            fix = "remove one, or choose 'Keep both' under 'Packs and sheets' in the window"
            yield Problem(pack.path, None, f"{has}; {fix}")
        else:
            kept.append(pack)


def named(keys: Sequence[Key], most: int = 6) -> str:
    """Such as "the weapon 'arc-gun' and the unit 'poler'"."""
    names = [f"the {noun(section)} {quoted(name)}" for section, name in keys[:most]]
    names += [f"{len(keys) - most} more"] * (len(keys) > most)
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
