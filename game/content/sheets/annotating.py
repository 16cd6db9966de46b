"""A copy of a designer's sheet with more columns beside the costs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from game.content.errors import ProblemCollector
from game.content.sheets.columns import COST, words_of
from game.content.sheets.grids import Grid, Row, Value
from game.content.sheets.reading import Spreadsheet
from game.content.sheets.tables import Table, tables_in

Cells = Sequence[Value | None]


def beside_costs(
    path: Path, headings: Sequence[str], cells: Mapping[tuple[str, str], Cells]
) -> list[Grid]:
    """The sheet's values with these cells for each card, by section and id. Raises BadInput.

    Columns that have these headings already, from an earlier copy, give way.
    """
    sheet = Spreadsheet(path, ProblemCollector())
    grids = {grid.name: replace(grid, rows=dict(grid.rows)) for grid in sheet.grids}
    added = {
        (table.grid.name, number): cells[key]
        for key, (table, number) in sheet.rows.items()
        if key in cells
    }
    for table in (table for grid in sheet.grids for table in tables_in(grid, path.stem)):
        name, rows = table.grid.name, grids[table.grid.name].rows
        if any((name, number) in added for number in table.rows):
            rows[table.header] = _widened(rows[table.header], headings, table, headings)
            for number, row in table.rows.items():
                rows[number] = _widened(row, added.get((name, number), ()), table, headings)
    return list(grids.values())


def _widened(row: Row, cells: Cells, table: Table, headings: Sequence[str]) -> Row:
    ours = set(map(words_of, headings))
    stale = {at for at, heading in table.headings.items() if words_of(heading) in ours}
    cost, values = table.column_of(COST) or max(table.headings), list[Value | None]()
    for at in range(1, max(*row, cost) + 1):
        values += [] if at in stale else [row.get(at)]
        values += (cells or [None] * len(headings)) if at == cost else []
    return {at: value for at, value in enumerate(values, 1) if value is not None}
