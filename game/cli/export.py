"""`export`: cards as a sheet, a pack or pictures."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.shared import CardsOption, JsonOption, open_library, print_json
from game.content.errors import BadInput, Problem

commands = typer.Typer()


@commands.command()
def export(
    ids: Annotated[
        list[str],
        typer.Argument(metavar="ID...", help="Cards of any kind or forces, or files of them."),
    ],
    out: Annotated[Path, typer.Option("--out", metavar="PATH", help="Where to write them.")],
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write cards as a spreadsheet, a pack or pictures."""
    from game.content.picks import files_among, picks_of

    library = open_library([*(cards or ()), *files_among(ids)])
    picks = picks_of(ids, library)
    files: list[Path] = []
    if picks:
        raise BadInput(Problem(out, None, "no format has this ending"))
    if as_json:
        print_json({"files": [str(file) for file in files]})
