"""Where the cards are in a grid: its headers, and the kind of card on each row below them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.content.loading.references import SECTIONS
from game.content.sheets.cells import text_of
from game.content.sheets.columns import (
    COST,
    ID,
    NAME,
    SECTION,
    column_named,
    keys_named,
    section_named,
    words_of,
)
from game.content.sheets.grids import Grid, Row

Sort = tuple[str, str | None]
"""A section and, for gear, any kind that goes with it."""

_TELLING = {
    "units": ("special", "move", "charge", "awareness"),
    "weapons": ("skill", "damage"),
    "gear": ("kind",),
    "events": ("do",),
    "forces": ("force",),
    "factions": ("emblem", "colour"),
}
"""The keys by which a row shows what kind of card it is."""
_SECTION_HEADINGS = words_of(SECTION), words_of("card type")
_MAYBE_SECTION_HEADINGS = words_of("kind"), words_of("type")


@dataclass(eq=False)
class Table:
    """A header and the rows below it."""

    grid: Grid
    header: int
    file_name: str
    rows: dict[int, Row] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.headings = {at: text_of(cell) for at, cell in self.grid.rows[self.header].items()}
        self.section_column = next(
            (at for at, text in self.headings.items() if words_of(text) in _SECTION_HEADINGS), None
        )
        self._tells = {
            at: section
            for at, heading in self.headings.items()
            for section, keys in _TELLING.items()
            if (column := column_named(heading, section)) and column.keys[0] in keys
        }

    def column_of(self, keys: tuple[str, ...]) -> int | None:
        return next((at for at, text in self.headings.items() if keys_named(text) == keys), None)

    def sort_of(self, row: Row) -> tuple[Sort | None, int | None]:
        """What kind of card the row is, and the column that says so in a word, if one does."""
        if self.section_column in row:
            return section_named(text_of(row[self.section_column])), self.section_column
        if by_name := section_named(self.grid.name):
            return by_name, None
        for at in row.keys() & self.headings.keys():
            if words_of(self.headings[at]) in _MAYBE_SECTION_HEADINGS and (
                by_word := section_named(text_of(row[at]))
            ):
                return by_word, at
        if told := Counter(self._tells[at] for at in row if at in self._tells):
            return (told.most_common(1)[0][0], None), None
        if len(sections := set(self._tells.values())) == 1:
            return (sections.pop(), None), None
        words = re.findall(r"[^\W\d_]+", f"{self.grid.name} {self.file_name}")
        return next(filter(None, map(section_named, words)), None), None


def header_fit(row: Row) -> int:
    """How many columns of cards the row names, or 0 if it could not be a header."""
    texts = [cell for cell in row.values() if isinstance(cell, str)]
    known = set(filter(None, map(keys_named, texts)))
    fit = len(known) + any(words_of(text) in _SECTION_HEADINGS for text in texts)
    return fit if fit > 1 and known & {ID, NAME} else 0


def tables_in(grid: Grid, file_name: str) -> Iterator[Table]:
    """Anything above the first header is a title. A later header starts another table."""
    table = None
    for number, row in grid.rows.items():
        if header_fit(row) if table is None else _is_another_header(row):
            if table:
                yield table
            table = Table(grid, number, file_name)
        elif table:
            table.rows[number] = row
    if table:
        yield table


def _is_another_header(row: Row) -> bool:
    """It takes more than the first does, since a card's values may be words like `melee`."""
    texts = [text_of(cell) for cell in row.values()]
    if not any(text.lower().endswith("name") for text in texts) or any(map(str.isdigit, texts)):
        return False
    known = set(map(keys_named, texts))
    return NAME in known and bool(known & {ID, COST})


def is_read(heading: str, sections: set[str] | tuple[str, ...] = SECTIONS) -> bool:
    return any(column_named(heading, section) for section in sections)
