"""Cards to a workbook, with a sheet for each section, or to one table of CSV."""

import csv
import io
import textwrap
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from game.content.editing.saving import fingerprint, write_file
from game.content.errors import BadInput, Problem, ProblemCollector
from game.content.exporting import Data, Pictures, cards_data, with_needs
from game.content.library import Library
from game.content.loading.references import noun
from game.content.picks import Pick
from game.content.sheets.cells import text_of, write_cell
from game.content.sheets.columns import ID, SECTION, columns_of
from game.content.sheets.grids import TAKEN_FOR_A_VALUE, Grid, Row, Value, column_letters
from game.content.sheets.reading import Spreadsheet
from game.content.sheets.tables import header_fit

_MOST_IN_A_CELL = 32_767
_WIDEST, _LINE_POINTS = 60, 15
_LAST = ("abilities", "text", "picture")


class WrittenSheet(NamedTuple):
    files: list[Path]
    """The sheet, and any pictures that were copied beside it."""
    cards: int
    warnings: list[str]


def write_sheet(path: Path, picks: Collection[Pick], library: Library) -> WrittenSheet:
    """Write the picks, and what they need that is not built in. Raises BadInput."""
    seen, picks = fingerprint(path), with_needs(picks, library)
    pictures = Pictures(f"{path.stem} pictures", path.parent)
    cards: dict[str, dict[str, Data]] = pictures.carried(cards_data(picks, library.cards))
    rows = {
        section: [_row(section, name, card) for name, card in found.items()]
        for section, found in cards.items()
    }
    if path.suffix.lower() == ".xlsx":
        grids = [_grid(name.capitalize(), _headings(name), rows[name]) for name in rows]
    else:
        headings = dict.fromkeys(heading for section in rows for heading in _headings(section))
        every = [{SECTION: noun(section), **row} for section in rows for row in rows[section]]
        grids = [_grid("", [SECTION, *sorted(headings, key=lambda each: each in _LAST)], every)]
    write_grids(path, grids, seen)
    for name, data in pictures.files.items():
        write_file(path.parent / name, data, seen=None, loader=None)
    files = [path, *(path.parent / name for name in pictures.files)]
    return WrittenSheet(files, len(picks), pictures.warnings)


def _headings(section: str) -> list[str]:
    return [column.heading for column in columns_of(section).values() if column.heading]


def _row(section: str, card_id: str, card: Data) -> dict[str, Value]:
    row = {}
    for keys, column in columns_of(section).items():
        value: Any = card_id if keys == ID else card
        for key in keys * (keys != ID):
            value = value.get(key) if value else None
        if column.heading and value is not None:
            row[column.heading] = write_cell(value, column)
    return row


def _grid(name: str, headings: list[str], rows: Collection[Mapping[str, Value]]) -> Grid:
    places = {heading: at for at, heading in enumerate(headings, 1)}
    header: dict[str, Value] = {heading: heading for heading in headings}
    cells = ({places[key]: value for key, value in row.items()} for row in (header, *rows))
    return Grid(name, dict(enumerate(cells, 1)))


def write_grids(path: Path, grids: list[Grid], seen: str | None) -> None:
    """Save cells that hold cards. Text stays text. Raises BadInput."""
    suffix = path.suffix.lower()

    def read_back(draft: Path) -> None:
        Spreadsheet(draft, report := ProblemCollector(), path)
        report.raise_if_any()

    data = _workbook(grids, path) if suffix == ".xlsx" else _csv(grids[0])
    write_file(path, data, seen=seen, loader=read_back)


def _csv(grid: Grid) -> bytes:
    def cell(value: Value) -> str:
        text, is_text = text_of(value), not isinstance(value, int | float)
        return f"'{text}" if is_text and TAKEN_FOR_A_VALUE.fullmatch(text) else text

    out, width = io.StringIO(), max(at for row in grid.rows.values() for at in row)
    csv.writer(out, delimiter=grid.separator).writerows(
        [cell(grid.rows.get(number, {}).get(at, "")) for at in range(1, width + 1)]
        for number in range(1, max(grid.rows) + 1)
    )
    return out.getvalue().encode("utf-8-sig")  # Without the mark, Excel takes it for a code page.


def _workbook(grids: list[Grid], path: Path) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font, PatternFill

    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Wasteland Skirmish"
    wrapped = Alignment(horizontal="left", vertical="top", wrap_text=True)
    bold, tint = Font(name="Calibri", bold=True), PatternFill("solid", fgColor="E8DFC8")
    for grid in grids:
        sheet, widths = book.create_sheet(grid.name or "Cards"), dict[int, int]()
        header = next((number for number, row in grid.rows.items() if header_fit(row)), 0)
        for number, row in grid.rows.items():
            for at, value in row.items():
                text, cell = text_of(value), sheet.cell(number, at)
                if len(text) > _MOST_IN_A_CELL:
                    limit = f"is past the {_MOST_IN_A_CELL:,} characters that a cell holds"
                    message = f"{grid.place(number, at)} {limit}; export this card in a pack"
                    raise BadInput(Problem(path, None, message))
                if isinstance(value, int | float):
                    cell.value = value
                else:
                    cell.quotePrefix = bool(TAKEN_FOR_A_VALUE.fullmatch(text))
                    kept = f"'{text}" if cell.quotePrefix and text.startswith("'") else text
                    cell.value, cell.data_type = ILLEGAL_CHARACTERS_RE.sub("", kept), "s"
                if number == header:
                    cell.font, cell.fill = bold, tint
                if number >= header:
                    cell.alignment = wrapped
                    longest = text.split() if number == header else text.split("\n")
                    widths[at] = max(widths.get(at, 0), *map(len, longest), 0)
        for at, width in widths.items():
            sheet.column_dimensions[column_letters(at)].width = min(width + 3, _WIDEST)
        for number, row in grid.rows.items():
            # LibreOffice does not fit a row to its wrapped text until the row is edited.
            if number >= header and (lines := _lines_in(row, widths)) > 1:
                sheet.row_dimensions[number].height = min(lines, 25) * _LINE_POINTS
        sheet.freeze_panes = f"C{header + 1}" if header else None
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _lines_in(row: Row, widths: Mapping[int, int]) -> int:
    return max(
        sum(len(textwrap.wrap(line, min(widths[at] + 1, _WIDEST))) for line in text.split("\n"))
        for at, text in zip(row, map(text_of, row.values()), strict=True)
    )
