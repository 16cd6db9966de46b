"""`export`: cards as a sheet, a pack or pictures."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from game.cli.printing import BackOption, export_pictures
from game.cli.shared import CardsOption, JsonOption, open_library, print_json
from game.content.errors import BadInput

commands = typer.Typer()


def _of_a_pack(key: str) -> object:
    return typer.Option(f"--{key}", metavar="TEXT", help=f"A pack's {key}, instead of its files'.")


@commands.command()
def export(
    ids: Annotated[
        list[str],
        typer.Argument(
            metavar="ID...", help="Cards, forces, a pack's scenarios, or files of them."
        ),
    ],
    out: Annotated[
        Path,
        typer.Option(
            "--out", metavar="PATH", help="An .xlsx or .csv sheet, a .zip pack, or a folder."
        ),
    ],
    kind: Annotated[
        Literal["png", "tts"] | None,
        typer.Option(
            "--as",
            case_sensitive=False,
            help="Write pictures to a folder: one for each card, or Tabletop Simulator sheets.",
        ),
    ] = None,
    back: BackOption = None,
    name: Annotated[str | None, _of_a_pack("name")] = None,
    author: Annotated[str | None, _of_a_pack("author")] = None,
    version: Annotated[str | None, _of_a_pack("version")] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace a file even if it is no earlier export.")
    ] = False,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write cards as a spreadsheet, a pack or pictures."""
    from game.cli.export_files import export_file
    from game.content.loading.files import PACK_SUFFIX
    from game.content.picks import files_among, picks_of

    library = open_library([*(cards or ()), *files_among(ids)])
    given = {"name": name, "author": author, "version": version}
    about = {key: text.strip() for key, text in given.items() if text is not None}
    if about and (kind or out.suffix.lower() != PACK_SUFFIX):
        raise BadInput(f"--{next(iter(about))} goes with a pack; end --out with .zip")
    if kind:
        export_pictures(picks_of(ids, library), library, out, kind, back, overwrite, as_json)
        return
    if back:
        raise BadInput("--back goes with pictures; add --as png or --as tts")
    files, summary = export_file(out, ids, library, about, overwrite)
    if as_json:
        print_json({"files": [str(file) for file in files]})
    else:
        print(summary)
