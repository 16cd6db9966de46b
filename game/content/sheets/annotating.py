"""A copy of a designer's sheet with more columns beside the costs."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from game.content.errors import BadInput, ProblemCollector
from game.content.loading.references import noun
from game.content.sheets.columns import COST, SECTION, words_of
from game.content.sheets.grids import Grid, Row, Value
from game.content.sheets.reading import Spreadsheet
from game.content.sheets.tables import Table

Cells = Sequence[Value | None]


def read_sheet(path: Path) -> Spreadsheet:
    """Raises BadInput if it cannot be read at all."""
    return Spreadsheet(path, ProblemCollector())


def has_column(path: Path, heading: str) -> bool:
    """Whether the file is a sheet of cards with a column of this heading."""
    try:
        tables = [table for table, _ in read_sheet(path).rows.values()]
    except BadInput:
        return False
    return any(heading in table.headings.values() for table in tables)


def beside_costs(
    sheet: Spreadsheet, headings: Sequence[str], cells: Mapping[tuple[str, str], Cells], tabs: bool
) -> list[Grid]:
    """The sheet's values with these cells for each card, by section and id.

    Columns that have these headings already, from an earlier copy, give way. `tabs` says whether
    the copy will keep the names of the sheet's tabs.
    """
    grids = {grid.name: replace(grid, rows=dict(grid.rows)) for grid in sheet.grids}
    tables: dict[Table, dict[int, tuple[str, str]]] = {}
    for key, (table, number) in sheet.rows.items():
        tables.setdefault(table, {})[number] = key
    for table, keys in tables.items():
        rows = {table.header: table.grid.rows[table.header], **table.rows}
        rows = _with_sections(rows, table, keys, tabs)
        if not cells.keys().isdisjoint(keys.values()):
            added = {number: cells[key] for number, key in keys.items() if key in cells}
            added[table.header] = headings
            rows = {n: _widened(row, added.get(n, ()), table, headings) for n, row in rows.items()}
        grids[table.grid.name].rows.update(rows)
    return list(grids.values())


def _with_sections(
    rows: dict[int, Row], table: Table, cards: Collection[int], tabs: bool
) -> dict[int, Row]:
    """With a column for the kind of card, if only a name that the copy lacks has said it."""
    nameless = Table(replace(table.grid, name=table.grid.name * tabs), table.header, "")
    lost = {
        number: sort[1] or noun(sort[0])
        for number in cards
        if (sort := table.sort_of(rows[number])[0]) and sort != nameless.sort_of(rows[number])[0]
    }
    if not lost:
        return rows
    at = table.section_column or max(map(max, rows.values())) + 1
    lost[table.header] = SECTION
    return {n: {**row, at: lost[n]} if n in lost else row for n, row in rows.items()}


def _widened(row: Row, cells: Cells, table: Table, headings: Sequence[str]) -> Row:
    ours = set(map(words_of, headings))
    stale = {at for at, heading in table.headings.items() if words_of(heading) in ours}
    cost, values = table.column_of(COST) or max(table.headings), list[Value | None]()
    for at in range(1, max(*row, cost) + 1):
        values += [] if at in stale else [row.get(at)]
        values += (cells or [None] * len(headings)) if at == cost else []
    return {at: value for at, value in enumerate(values, 1) if value is not None}
