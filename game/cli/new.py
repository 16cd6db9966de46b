"""`new`: a commented file to start from."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from game.cli.shared import CardsOption, JsonOption, print_json
from game.content.errors import BadInput, Problem

commands = typer.Typer()

Kind = Literal["unit", "weapon", "gear", "leader", "force", "scenario"]


@commands.command()
def new(
    kind: Annotated[Kind, typer.Argument(case_sensitive=False, help="What to write.")],
    file: Annotated[Path, typer.Argument(help="Where to write it, such as mine.yaml.")],
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace the file if it exists.")
    ] = False,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write a commented template that works as it is."""
    from game.content.fields import as_id
    from game.content.files import SUFFIXES, is_file
    from game.content.folders import ASSETS
    from game.content.writing import write_file

    if file.suffix.lower() not in SUFFIXES:
        raise BadInput(Problem(file, None, "this is no YAML file's name; end it with .yaml"))
    if is_file(file) and not overwrite:
        raise BadInput(Problem(file, None, "this file exists; choose another, or add --overwrite"))
    write_file(file, (ASSETS / "templates" / f"{kind}.yaml").read_bytes())

    card_id = as_id(file.stem) if kind in ("force", "scenario") else f"my-{kind}"
    if as_json:
        print_json({"file": str(file), "id": card_id})
        return
    path = f'"{file}"' if " " in str(file) else str(file)
    print(f"Wrote the {kind} '{card_id}' to {file}. Edit it, then try:")
    print(f"  wasteland check {path}")
    if kind == "scenario":
        print(f"  wasteland play {path}")
    elif kind == "force":
        print(f"  wasteland play --forces {path},")
    else:
        print(f"  wasteland show {card_id} --cards {path}")
        print(f"  wasteland playtest {card_id} --cards {path}")
