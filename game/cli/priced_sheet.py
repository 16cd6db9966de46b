"""`playtest --priced`: a copy of the sheet that was tested, with the fair costs in it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from game.content.errors import BadInput, Problem

PricedOption = Annotated[
    Path | None,
    typer.Option(
        "--priced",
        metavar="FILE.xlsx",
        help="Write a copy of the sheet that is tested, with the fair costs beside its own.",
    ),
]
_HEADINGS = ("fair cost", "fair cost from", "fair cost to", "fair cost verdict")


class FairCost(NamedTuple):
    """In the terms of the card's own cost. A figure that the battles did not give is None."""

    cost: int | None
    low: int | None
    high: int | None
    verdict: str


class PricedSheet:
    """Made before the battles, so that a slip is told at once. Raises BadInput."""

    def __init__(self, out: Path, names: Sequence[str], cards: Sequence[Path]) -> None:
        """The sheet is the one among `names` or, if they are all ids, among `cards`."""
        from game.content.editing.saving import check_writable, fingerprint
        from game.content.loading.files import SHEET_SUFFIXES, is_file
        from game.content.sheets.annotating import has_column, read_sheet

        def sheets(paths: Sequence[str | Path]) -> list[Path]:
            return [Path(path) for path in paths if str(path).lower().endswith(SHEET_SUFFIXES)]

        if len(found := sheets(names) or sheets(cards)) != 1:
            raise BadInput("--priced copies one sheet; playtest one .xlsx or .csv file")
        self._sheet = read_sheet(found[0])
        self.out, self._seen = out, fingerprint(out)
        check_writable(out)
        allowed = SHEET_SUFFIXES if len(self._sheet.grids) == 1 else (".xlsx",)
        if out.suffix.lower() not in allowed:
            fault = f"the copy cannot be of this kind; end its name with {' or '.join(allowed)}"
        elif is_file(out) and (out.samefile(found[0]) or not has_column(out, _HEADINGS[0])):
            fault = "this is no earlier priced copy, so it was left alone; choose another name"
        else:
            return
        raise BadInput(Problem(out, None, fault))

    def write(self, costs: Mapping[tuple[str, str], FairCost]) -> None:
        """Save the sheet as it was tested, with these costs by section and id."""
        from game.content.sheets.annotating import beside_costs
        from game.content.sheets.writing import write_grids

        tabs = self.out.suffix.lower() == ".xlsx"
        write_grids(self.out, beside_costs(self._sheet, _HEADINGS, costs, tabs), self._seen)
