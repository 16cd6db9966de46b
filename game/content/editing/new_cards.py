"""The files of new cards."""

from pathlib import Path

from game.content.editing.user_file import new_file, write_new
from game.content.editing.writing import SCHEMA_COMMENT, dump_card
from game.content.folders import ASSETS
from game.content.library import Library
from game.content.loading.references import noun
from game.content.schema.cards import PricedCard


def copy_card(library: Library, card: PricedCard, name: str) -> Path:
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


def _new_card_file(library: Library, name: str) -> Path:
    return new_file("cards", name, {card for ids in library.sources.values() for card in ids})
