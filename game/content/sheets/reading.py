"""A spreadsheet as the tree that a YAML file of the same cards would give."""

import re
from collections.abc import Iterator
from pathlib import Path

from game.content.errors import (
    BadInput,
    NoCards,
    NoTable,
    Problem,
    ProblemCollector,
    quoted,
    suggest,
)
from game.content.loading.references import SECTIONS, noun
from game.content.loading.schema_types import MapOf
from game.content.loading.validation import written_ids
from game.content.loading.yaml_tree import MOST_VALUES, Node
from game.content.schema.fields import as_id, keyword
from game.content.schema.words import STICKS
from game.content.sheets.cells import read_cell, text_of
from game.content.sheets.columns import (
    EXTENDS,
    ID,
    NAME,
    SECTION,
    THROW_SKILL,
    THROW_STICK,
    Keys,
    column_named,
    columns_of,
    id_from,
    keys_named,
    misspelt,
    record_in,
)
from game.content.sheets.grids import Row, read_grids
from game.content.sheets.tables import Sort, Table, header_fit, is_read, tables_in

_NOUNS = [noun(section) for section in SECTIONS]
_WHICH_KIND = f"add a column '{SECTION}' that says {', '.join(_NOUNS[:4])} or the like"
_PLAINLY_OWN = re.compile(r"(?i)#|.*\b(notes?|comments?)\b|fair cost")
_FILLER = re.compile(r"0|false|no|\W+|\(.*\)")
"""Formulas or tick boxes that are filled down ahead of the cards, and units below a header."""


class Spreadsheet:
    """The cards of an .xlsx or .csv file.

    Raises BadInput if it cannot be read at all. Lesser problems go in the report.
    """

    def __init__(self, path: Path, report: ProblemCollector, named: Path | None = None) -> None:
        """A draft is read as if it were already `named` so."""
        named = named or path
        self.path, self._report, self._values = path, report, 0
        self.grids = read_grids(path, named.suffix.lower(), header_fit)
        self.warnings: list[Problem] = []
        self.unread: list[Problem] = []
        """The columns and rows that were taken for the user's own, and might not be."""
        self.rows: dict[tuple[str, str], tuple[Table, int]] = {}
        """Where each card is, by section and id."""
        self._cards: dict[str, dict[str, Node]] = {}

        tables = [table for grid in self.grids for table in tables_in(grid, named.stem)]
        if not tables:
            fix = "give it a row of headings, such as 'name', 'cost' and 'damage'"
            raise NoTable(Problem(path, None, f"this has no table of cards; {fix}"))
        unknown = [table for table in tables if not self._read_table(table)]
        self.warnings += [
            self._at(table, table.header).problem(f"what kind of cards are these? {_WHICH_KIND}")
            for table in unknown
        ]
        if len(unknown) == len(tables):
            raise NoCards(self.warnings)
        if guess := self.grids[0].guess:
            fix = "if that is wrong, save it as 'CSV UTF-8'"
            self.warnings.append(Problem(path, None, f"this was read as {guess}; {fix}"))
        self._link_names()

    @property
    def tree(self) -> Node:
        root = Node(None, self.path, 1)
        return root.holding({name: root.holding(cards) for name, cards in self._cards.items()})

    @property
    def has_notes(self) -> bool:
        """Whether any cell is no heading and no part of a card."""
        tables = [table for table, _ in self.rows.values()]
        used = {(table.grid.name, table.header) for table in tables}
        used |= {(table.grid.name, number) for table, number in self.rows.values()}
        return any((grid.name, row) not in used for grid in self.grids for row in grid.rows) or any(
            at != table.section_column and not is_read(table.headings.get(at, ""))
            for table, number in self.rows.values()
            for at in table.rows[number]
        )

    def _at(self, table: Table, row: int, column: int | None = None) -> Node:
        heading = table.headings.get(column or 0) if row != table.header else None
        named = f" ({quoted(heading)[1:-1]})" if heading else ""
        return Node(None, self.path, row, cell=table.grid.place(row, column) + named)

    def _read_table(self, table: Table) -> bool:
        """Read its cards, or say that nothing shows it to hold any."""
        sorts = {number: table.sort_of(row) for number, row in self._card_rows(table)}
        sections = {sort[0] for sort, _ in sorts.values() if sort}
        if sorts and not sections and table.section_column is None:
            return False
        self._check_headings(table, sections, {said for _, said in sorts.values()})
        read = {at for at, text in table.headings.items() if is_read(text, sections)}
        for number, (sort, said) in sorts.items():
            if sort:
                row = {at: cell for at, cell in table.rows[number].items() if at != said}
                self._read_row(table, number, row, sort, read)
            elif said:
                word = text_of(table.rows[number][said])
                message = f"{quoted(word)} is no kind of card; {suggest(word, _NOUNS)}"
                self._report.add(self._at(table, number, said).problem(message))
            else:
                message = f"what kind of card is this? {_WHICH_KIND}"
                self._report.add(self._at(table, number).problem(message))
        return True

    def _card_rows(self, table: Table) -> Iterator[tuple[int, Row]]:
        """The rows that are no subheading, note or total."""
        titles = {table.column_of(ID), table.column_of(NAME)}
        read = {at for at, text in table.headings.items() if is_read(text)} | {table.section_column}
        for number, row in table.rows.items():
            texts = {at: text_of(cell).lower() for at, cell in row.items() if at in read}
            sort = table.sort_of(row)[0]
            is_named = bool(titles & texts.keys())
            words = [text for text in texts.values() if not re.fullmatch(r"[\d.,\s]+", text)]
            if len(words) == 1 and re.fullmatch(r"(sub|grand )?(totals?|sum|average):?", words[0]):
                self.unread.append(self._at(table, number).problem("this row is taken for a total"))
                continue
            if not is_named and all(map(_FILLER.fullmatch, texts.values())):
                continue
            if len(texts) == 1 and not (
                is_named and sort and sort[0] in ("factions", "conditions")
            ):
                message = "this row has only one value, so it is not read as a card"
                self.unread.append(self._at(table, number).problem(message))
                continue
            yield number, row

    def _check_headings(self, table: Table, sections: set[str], said: set[int | None]) -> None:
        present = set(filter(None, map(keys_named, table.headings.values())))
        for at, heading in table.headings.items():
            if is_read(heading, sections) or at in said or _PLAINLY_OWN.match(heading):
                continue
            place, own = self._at(table, table.header, at), "if it is your own, start it with #"
            slips = (misspelt(heading, section, present) for section in sorted(sections))
            if meant := next(filter(None, slips), None):
                message = f"unknown column {quoted(heading)}; did you mean '{meant}'? Or, {own}"
                self._report.add(place.problem(message))
            elif sections and at != table.section_column:
                self.unread.append(place.problem(f"{quoted(heading)} is not read; {own}"))

    def _read_row(self, table: Table, number: int, row: Row, sort: Sort, read: set[int]) -> None:
        (section, kind), place = sort, self._at(table, number)
        if (width := table.grid.widths.get(table.header)) and max(row, default=0) > width:
            fix = f"put quotes round a cell that holds {table.grid.separator!r}"
            self._report.add(place.problem(f"this row is longer than the header; {fix}"))
            return
        values = self._values_in(table, number, row, section, read)
        if values is None:
            return
        if kind and ("kind",) not in values:
            values["kind",] = place.holding(kind)
        title = values.pop(ID, None)
        if not title and NAME in values:
            name = str(values[NAME].value)
            # A unit names its faction by any word, which must be the id of the faction's card.
            title = values[NAME].holding(name if section == "factions" else id_from(name))
        if not title:
            self._report.add(place.problem("this row has no name; give it one, or clear the row"))
            return
        card_id = as_id(title.value)
        if first := self.rows.get((section, card_id)):
            where = first[0].grid.place(first[1])
            message = f"{quoted(card_id)} is repeated from {where}; give each its own id"
            self._report.add(title.problem(message))
            return
        self.rows[section, card_id] = table, number
        card = place.holding(self._nested(values, place, section))
        if EXTENDS not in values:
            self._mark_gaps(card, table, number, section)
        self._cards.setdefault(section, {})[card_id] = card

    def _values_in(
        self, table: Table, number: int, row: Row, section: str, read: set[int]
    ) -> dict[Keys, Node] | None:
        """The row's cells by their keys, or None if any cannot be read."""
        values: dict[Keys, Node] = {}
        problems: list[Problem] = []
        for at in sorted(row.keys() & read):
            place, text = self._at(table, number, at), text_of(row[at])
            column = column_named(table.headings[at], section)
            if column is None:
                if text.lower() not in ("-", "–", "—", "n/a", "0", "false"):
                    problems.append(place.problem(f"no {noun(section)} has this; clear the cell"))
                continue
            if column.keys == THROW_STICK and _is_a_link(text):
                column = columns_of(section)[THROW_SKILL]
            try:
                node = read_cell(row[at], column, place)
            except BadInput as error:
                problems += error.problems
                continue
            self._count(node)
            parts = {(*column.keys, keyword(key)): part for key, part in node.fields.items()}
            is_group = len(column.keys) == 1 and not column.heading
            for keys, part in (parts if is_group and parts else {column.keys: node}).items():
                if keys in values and values[keys].data() != part.data():
                    message = f"this is given in {values[keys].cell} too; keep one of the two"
                    problems.append(place.problem(message))
                values[keys] = part
        self._report.add(*problems)
        return None if problems else values

    def _count(self, node: Node) -> None:
        self._values += sum(1 for _ in node.walk())
        if self._values > MOST_VALUES:
            message = f"the file is past the limit of {MOST_VALUES:,} values; split it up"
            raise BadInput(node.problem(message))

    def _nested(self, values: dict[Keys, Node], place: Node, section: str) -> dict[str, Node]:
        fields = {keys[0]: node for keys, node in values.items() if len(keys) == 1}
        groups: dict[str, dict[str, Node]] = {}
        order = {keys: number for number, keys in enumerate(columns_of(section))}
        for keys in sorted(values, key=lambda keys: order.get(keys, len(order))):
            if keys[1:]:
                groups.setdefault(keys[0], {})[keys[1]] = values[keys]
        for key, group in groups.items():
            if key in fields and fields[key].value is not None:
                self._report.add(fields[key].problem(f"other columns give '{key}'; clear this"))
            is_empty = all(node.value is None for node in group.values())
            is_map = isinstance(record_in(section).fields[key], MapOf)
            fields[key] = place.holding(None if is_empty and not is_map else group)
        return fields

    def _mark_gaps(self, card: Node, table: Table, number: int, section: str) -> None:
        """Give the empty cells their places, so that an error for a missing value names one."""
        record = record_in(section)
        for at, heading in table.headings.items():
            if column := column_named(heading, section):
                key, *inner = column.keys
                if isinstance(record.fields.get(key), MapOf) and record.requires(key):
                    card.fields.setdefault(key, card.holding({}))
                holder = card.fields.get(key) if inner else card
                if holder and record.requires(key) | bool(inner):
                    holder.fields.setdefault(column.keys[-1], self._at(table, number, at))

    def _link_names(self) -> None:
        """Let a cell give a card by its name, as `Hunting Rifle`, where YAML takes only its id."""
        named = {
            (section, as_id(card.fields["name"].value)): card_id
            for section, cards in self._cards.items()
            for card_id, card in cards.items()
            if "name" in card.fields
        }
        for section, cards in self._cards.items():
            for card in cards.values():
                parent = [(section, card.fields["extends"])] if "extends" in card.fields else []
                for kind, node in (*parent, *written_ids(card, record_in(section))):
                    word = node.value
                    is_name = isinstance(word, str) and word != word.lower()
                    if is_name and (key := (kind, as_id(word))) not in self.rows:
                        node.value = named.get(key) or id_from(str(word))


def _is_a_link(text: str) -> bool:
    """A unit throws with a skill and as far as a stick, and people head both columns `throw`."""
    return text[0].isalnum() and keyword(text) not in (*STICKS, "none", "null", "n/a")
