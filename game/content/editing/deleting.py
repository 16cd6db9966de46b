"""Deleting one of the user's cards, and finding what uses it first."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.content.editing.rewrite import without_card
from game.content.editing.saving import ChangedOutside, check_readable, fingerprint_of, write_file
from game.content.editing.user_file import UserFile, new_file, read
from game.content.errors import BadInput, Problem
from game.content.folders import user_folder
from game.content.library import Library
from game.content.loading.files import RawCard, read_file, read_files
from game.content.loading.references import noun, references
from game.content.loading.schema_types import record_of
from game.content.loading.validation import written_ids
from game.content.loading.yaml_tree import Node
from game.content.schema.fields import as_id
from game.content.schema.scenario import Scenario


class Use(NamedTuple):
    """Something that names a card or extends it."""

    kind: str
    name: str
    file: Path

    def __str__(self) -> str:
        return f"The {self.kind} {self.name}, in {self.file.name}"


def uses_of(library: Library, section: str, card_id: str) -> list[Use]:
    """The installed cards, forces and scenarios that use a card."""
    wanted, found = (section, card_id), []
    sources = (source for each in library.sources.values() for source in each.values())
    files = read_files({source.file for source in sources if not source.built_in})
    heirs = {(c.section, c.id) for file in files for c in file.raw_cards if _extends(c, wanted)}
    for kind, cards in library.cards:
        for name, card in cards.items():
            is_member = section == "factions" and getattr(card, "faction", None) == card_id
            extends = (kind, name) in heirs
            if (kind, name) != wanted and (is_member or extends or wanted in references(card)):
                found.append(Use(noun(kind), card.name, library.sources[kind][name].file))
    for name, path in library.scenarios.items():
        files = read_files([path])
        own = [raw_card for file in files for raw_card in file.raw_cards]
        ids = [each for raw_card in own for each in raw_card.ids]
        for scenario in (file.scenario for file in files if file.scenario):
            ids += written_ids(scenario, record_of(Scenario))
        if _among(wanted, ids) or any(_extends(raw_card, wanted) for raw_card in own):
            found.append(Use("scenario", name, path))
    return found


def _extends(raw_card: RawCard, card: tuple[str, str]) -> bool:
    return raw_card.extends is not None and _among(card, [(raw_card.section, raw_card.extends)])


def _among(card: tuple[str, str], ids: Iterable[tuple[str, Node]]) -> bool:
    return any((section, as_id(node.value)) == card for section, node in ids)


class Deletion(NamedTuple):
    """A card that has been deleted."""

    section: str
    card_id: str
    path: Path
    before: bytes
    after: bytes | None
    """None if the file went with its last card."""

    def undo(self) -> None:
        """Raises BadInput if the file has been changed since."""
        seen = None if self.after is None else fingerprint_of(self.after)
        write_file(self.path, self.before, seen=seen, loader=check_readable)


def delete_card(file: UserFile, section: str, card_id: str) -> Deletion:
    """Take a card out of its file, which is first copied to `deleted/`. Raises BadInput."""
    path, before = file.path, read(file.path)
    if before is None or before != file.seen:
        raise ChangedOutside(path)
    write_file(new_file("deleted", path.stem, ()), before, seen=None, loader=None)
    held = read_file(path)
    is_alone = len(held.raw_cards) == 1 and not (held.includes or held.scenario)
    if not (is_alone and path.is_relative_to(user_folder())):
        file.change(lambda data: without_card(data, section, card_id))
        return Deletion(section, card_id, path, before, file.seen)
    try:
        path.unlink()
    except OSError as error:
        raise BadInput(Problem(path, None, f"cannot be deleted ({error.strerror})")) from None
    return Deletion(section, card_id, path, before, None)
