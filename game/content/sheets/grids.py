"""The cells of an .xlsx or .csv file, whatever they mean."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from game.content.errors import BadInput, NoCards, Problem, quoted
from game.content.loading.yaml_tree import MOST_BYTES, MOST_TEXT, MOST_VALUES, read_bytes

MOST_ROWS, MOST_COLUMNS = 5_000, 500
MOST_WORKBOOK_BYTES = 50_000_000
MOST_XML_BYTES = 20_000_000
_MOST_SPANNED = 5_000_000
"""Cells within the used area, empty ones included."""

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *(f"cp{page}" for page in (850, 874, 932, 949, *range(1250, 1258))),
    *("gb18030", "big5"),
)
"""Those that Excel writes."""
_ODDS: dict[str | None, float] = {"Windows-1252": 2.0, "cp850": 2.0, "MacRoman": 2.0}
"""A few accented letters are too little to go on, and then the commonest pages should win."""

TAKEN_FOR_A_VALUE = re.compile(
    r"""(?isx) '* (?: [=+\-@].* | (?=.*\d) [\d\s.,:/%$€£()-]+ (?:e[+-]?\d+)? | true | false
        | \#n/a | \#[a-z/0]+[!?] | err:\d+
        | [\d\s/-]* (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* [\s/-]+ [\d\s,/-]+
        | \d+ [\s/-]+ (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* )"""
)
"""Text that a spreadsheet would make a formula, number, date or error. CSV puts `'` before it."""
_GARBLED_MARK = "ï»¿"
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})""")


class Unreadable(NamedTuple):
    """A cell that holds no text or number. It matters only in a column that is read."""

    shown: str
    why: str


Value = str | int | float | bool | Unreadable
Row = dict[int, Value]
"""The cells that are not empty, by column from 1."""


@dataclass
class Grid:
    """One sheet of a workbook, or all of a CSV file, which has no `name`."""

    name: str = ""
    rows: dict[int, Row] = field(default_factory=dict)
    """Those that are not empty, by number from 1."""
    widths: dict[int, int] = field(default_factory=dict)
    """In a CSV file, how many fields each row has."""
    separator: str = ","
    guess: str = ""
    """For a file in a code page, the page that it was taken for, and a word as that reads."""

    def place(self, row: int, column: int | None = None) -> str:
        parts = [f"sheet '{self.name}'"] * bool(self.name) + [f"row {row}"]
        return ", ".join([*parts, f"column {column_letters(column)}"] if column else parts)


def column_letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)


def read_grids(path: Path, suffix: str, fit: Callable[[Row], int]) -> list[Grid]:
    """Raises BadInput. `fit` says how like a header a row is, which tells a CSV's separator."""
    data = read_bytes(path, MOST_WORKBOOK_BYTES if suffix == ".xlsx" else MOST_BYTES)
    if not data.strip():
        raise NoCards(Problem(path, None, "this file is empty; save it again"))
    grids = _workbook(data, path) if suffix == ".xlsx" else [_csv(data, path, fit)]
    for grid in grids:
        if any(len(row) > MOST_COLUMNS for row in grid.rows.values()):
            raise _too_much(path, f"{MOST_COLUMNS} columns")
        _drop_garbled_mark(grid, path)
    return grids


def _drop_garbled_mark(grid: Grid, path: Path) -> None:
    """A spreadsheet that opened UTF-8 as a code page has spoilt any letter that is not ASCII."""
    first = grid.rows.get(1, {}).get(1)
    if not (isinstance(first, str) and first.startswith(_GARBLED_MARK)):
        return
    grid.rows[1][1], grid.guess = first.removeprefix(_GARBLED_MARK), ""
    for number, row in grid.rows.items():
        for at, value in row.items():
            if not str(value).isascii():
                fix = "open the original again, with UTF-8 as its character set"
                message = f"{grid.place(number, at)}: {quoted(value)} has been garbled; {fix}"
                raise BadInput(Problem(path, number, message))


def _too_much(path: Path, limit: str) -> NoCards:
    return NoCards(Problem(path, None, f"the file is past the limit of {limit}; split it up"))


def _csv(data: bytes, path: Path, fit: Callable[[Row], int]) -> Grid:
    import chardet

    if len(data) > MOST_BYTES:
        raise _too_much(path, f"{MOST_BYTES // 10**6} MB")
    # Mac Roman is easily mistaken for Windows' own, which ends its lines with CR LF.
    written = [*_ENCODINGS, "mac-roman"] if b"\r\n" not in data else _ENCODINGS
    guesses = chardet.detect_all(data, True, max_bytes=MOST_BYTES, include_encodings=written)
    found = max(guesses, key=lambda each: each["confidence"] * _ODDS.get(each["encoding"], 1))
    encoding = found["encoding"] or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeError:
        message = "this is not text; save it as 'CSV UTF-8', or as a workbook that ends with .xlsx"
        raise BadInput(Problem(path, None, message)) from None

    def best_fit(separator: str) -> int:
        lines = (line for line in text.splitlines()[:200] if len(line) < csv.field_size_limit())
        rows = (next(csv.reader([line], delimiter=separator), []) for line in lines)
        return max((fit(dict(enumerate(row[:MOST_COLUMNS], 1))) for row in rows), default=0)

    grid = Grid(separator=max(",;\t|", key=best_fit))
    if "utf" not in encoding.lower() and (word := re.search(r"\w{0,20}[^\0-\x7f]\w{0,20}", text)):
        grid.guess = f"{encoding}, which gives {quoted(word[0])}"
    stream, number = io.StringIO(text, newline=""), 0
    records = csv.reader(stream, delimiter=grid.separator, skipinitialspace=True, strict=True)
    try:
        for number, record in enumerate(records, 1):
            if row := _filled(map(_field, record)):
                grid.rows[number], grid.widths[number] = row, len(record)
            if len(grid.rows) > MOST_ROWS:
                raise _too_much(path, f"{MOST_ROWS:,} rows")
    except csv.Error as error:
        fix = 'put quotes round the whole cell, and write a quote inside it as ""'
        message = f"{grid.place(number + 1)}: this is not valid CSV ({error}); {fix}"
        raise BadInput(Problem(path, number + 1, message)) from None
    return grid


def _field(text: str) -> Value:
    if re.fullmatch(r"0|-?[1-9]\d{0,8}(\.\d{0,3}[1-9])?", text, re.ASCII):
        return float(text) if "." in text else int(text)
    is_error = re.fullmatch(r"#(N/A|[A-Z/0]+[!?])|Err:\d+", text)
    return _failed_formula(text) if is_error else _unescaped(text)


def _unescaped(text: str) -> str:
    """A workbook has such apostrophes too, if it was made from a CSV file."""
    return text[1:] if text.startswith("'") and TAKEN_FOR_A_VALUE.fullmatch(text) else text


def _failed_formula(shown: str) -> Unreadable:
    return Unreadable(shown, f"its formula gives {shown}; mend it")


def _filled(values: Iterable[Value | None]) -> Row:
    return {
        column: value
        for column, value in enumerate(values, 1)
        if value is not None and (not isinstance(value, str) or value.strip())
    }


def _workbook(data: bytes, path: Path) -> list[Grid]:
    if len(data) > MOST_WORKBOOK_BYTES:
        raise _too_much(path, f"{MOST_WORKBOOK_BYTES // 10**6} MB")
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        size = sum(part.file_size for part in parts)
        pictures = sum(part.file_size for part in parts if "/media/" in part.filename)
        if size - pictures > MOST_XML_BYTES or pictures > MOST_WORKBOOK_BYTES:
            raise _too_much(path, f"{MOST_XML_BYTES // 10**6} MB of cells, unpacked")
        with warnings.catch_warnings(action="ignore"):  # Of features that are not read anyway.
            return list(_Workbook(data, path).grids())
    except BadInput:
        raise
    except Exception:  # openpyxl lets through whatever a damaged part raises.
        fix = "save it again as an Excel workbook (.xlsx), with no password"
        raise BadInput(Problem(path, None, f"this cannot be read as a workbook; {fix}")) from None


class _Workbook:
    """Streams the sheets, so that a limit stops it before any harm is done."""

    def __init__(self, data: bytes, path: Path) -> None:
        self._data, self._path = data, path
        self._rows = self._cells = self._text = self._spanned = 0

    def grids(self) -> Iterator[Grid]:
        for sheet in self._open(results=True).worksheets:
            grid, blanks = Grid(sheet.title), set()
            for number, cells in self._rows_of(sheet):
                if row := _filled(map(_value, cells)):
                    grid.rows[number] = row
                    self._count(row.values(), rows=1)
                blanks |= {(c.row, c.column) for c in cells if _may_lack_its_result(c)}
            # openpyxl tells of merged cells only when it has loaded all, which has no limit.
            with sheet._get_source() as source:
                xml = source.read()
            if blanks and re.search(rb"<(\w+:)?f[ >]", xml):
                self._mark_uncalculated(grid, blanks)
            for area in _MERGED.findall(xml):
                self._fill_down(grid, area.decode())
            yield grid

    def _open(self, results: bool) -> Any:
        from openpyxl import load_workbook

        stream = io.BytesIO(self._data)
        return load_workbook(stream, read_only=True, data_only=results, keep_links=False)

    def _rows_of(self, sheet: Any) -> Iterator[tuple[int, tuple[Any, ...]]]:
        sheet.reset_dimensions()  # Some programs state a size that is too small.
        for number, cells in enumerate(sheet.iter_rows(), 1):
            self._spanned += len(cells) + 1
            if self._spanned > _MOST_SPANNED:
                raise _too_much(self._path, f"{_MOST_SPANNED:,} cells, empty ones included")
            yield number, cells

    def _count(self, values: Iterable[Value], rows: int = 0) -> None:
        sizes = [len(value) if isinstance(value, str) else 1 for value in values]
        self._rows += rows
        self._cells += len(sizes)
        self._text += sum(sizes)
        if self._rows > MOST_ROWS:
            raise _too_much(self._path, f"{MOST_ROWS:,} rows")
        if self._cells > MOST_VALUES or self._text > MOST_TEXT:
            raise _too_much(self._path, f"{MOST_VALUES:,} values or 8 MB of text")

    def _mark_uncalculated(self, grid: Grid, blanks: set[tuple[int, int]]) -> None:
        why = "its formula has no result yet; open the file in a spreadsheet and save it"
        for number, cells in self._rows_of(self._open(results=False)[grid.name]):
            for column, cell in enumerate(cells, 1):
                if cell.data_type == "f" and (number, column) in blanks:
                    grid.rows.setdefault(number, {})[column] = Unreadable(str(cell.value), why)
        grid.rows = dict(sorted(grid.rows.items()))

    def _fill_down(self, grid: Grid, area: str) -> None:
        """A cell that is merged down several rows, such as a faction, belongs to each."""
        from openpyxl.worksheet.cell_range import CellRange

        merged = CellRange(area)
        value = grid.rows.get(merged.min_row, {}).get(merged.min_col)
        if value is not None:
            below = range(merged.min_row + 1, min(merged.max_row, merged.min_row + MOST_ROWS) + 1)
            self._count([value] * len(below))
            for number in grid.rows.keys() & below:
                grid.rows[number][merged.min_col] = value


def _may_lack_its_result(cell: Any) -> bool:
    return cell.value is None and cell.data_type == "n" and hasattr(cell, "row")


def _value(cell: Any) -> Value | None:
    value = cell.value
    if cell.data_type == "e":
        return _failed_formula(str(value))
    if isinstance(value, str):
        return _unescaped(value.replace("_x000D_", ""))  # Excel's half of a Windows line end.
    if value is None or isinstance(value, int | float):
        return value
    why = "the spreadsheet has made it a date or a time; type it again after an apostrophe"
    return Unreadable(str(value).removesuffix(" 00:00:00"), why)
