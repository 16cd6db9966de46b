"""The files of new cards, and of their pictures."""

from itertools import count
from pathlib import Path

from game.content.editing.saving import fingerprint, fingerprint_of, write_file
from game.content.editing.user_file import new_file, write_new
from game.content.editing.writing import SCHEMA_COMMENT, dump_card
from game.content.errors import BadInput
from game.content.folders import ASSETS
from game.content.library import Library
from game.content.loading.references import noun
from game.content.pictures import picture_fault
from game.content.schema.cards import Card


def copy_card(library: Library, card: Card, name: str) -> Path:
    """Write a copy to a new file in the user's folder, which is named after its id."""
    path = _new_card_file(library, name)
    copy = card.model_copy(update={"name": name})
    write_new(path, SCHEMA_COMMENT + dump_card(path.stem, copy, path.parent))
    return path


def new_card(library: Library, section: str) -> Path:
    """Write the commented template to a new file in the user's folder, named after its id."""
    kind = noun(section)
    path = _new_card_file(library, f"my {kind}")
    template = (ASSETS / "templates" / f"{kind}.yaml").read_text(encoding="utf-8")
    write_new(path, SCHEMA_COMMENT + template.replace(f"my-{kind}", path.stem))
    return path


def picture_for(card_file: Path, picture: Path) -> str:
    """How a card's file is to name a picture. Raises BadInput if that cannot be shown.

    One from elsewhere is copied to `pictures/` beside the file, so that the two travel together.
    """
    if fault := picture_fault(str(picture)):
        raise BadInput(f"{picture.name} {fault}")
    folder, picture = card_file.parent.resolve(), picture.resolve()
    if not picture.is_relative_to(folder):
        data, first = picture.read_bytes(), folder / "pictures" / picture.name
        names = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
        picture = next(name for name in names if fingerprint(name) in (None, fingerprint_of(data)))
        write_file(picture, data, seen=None, loader=None)
    return picture.relative_to(folder).as_posix()


def _new_card_file(library: Library, name: str) -> Path:
    return new_file("cards", name, {card for ids in library.sources.values() for card in ids})
