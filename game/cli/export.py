"""`export`: cards as a sheet, a pack or pictures."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from game.cli.printing import BackOption, export_pictures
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
    kind: Annotated[
        Literal["png", "tts"] | None,
        typer.Option(
            "--as",
            case_sensitive=False,
            help="Write pictures to a folder: one for each card, or Tabletop Simulator sheets.",
        ),
    ] = None,
    back: BackOption = None,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write cards as a spreadsheet, a pack or pictures."""
    from game.content.picks import files_among, picks_of

    library = open_library([*(cards or ()), *files_among(ids)])
    picks = picks_of(ids, library)
    if kind:
        export_pictures(picks, library, out, kind, back, as_json)
        return
    if back:
        raise BadInput("--back goes with pictures; add --as png or --as tts")
    files: list[Path] = []
    if picks:
        raise BadInput(Problem(out, None, "no format has this ending"))
    if as_json:
        print_json({"files": [str(file) for file in files]})
