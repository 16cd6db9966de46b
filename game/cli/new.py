"""`new`: a commented file to start from."""

import re
from pathlib import Path
from typing import Annotated, Literal

import typer

from game.cli.shared import CardsOption, JsonOption, print_json
from game.content.errors import BadInput, Problem
from game.content.text.commands import command_line

commands = typer.Typer()

Kind = Literal["unit", "weapon", "gear", "leader", "faction", "force", "scenario"]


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
    from game.content.editing.saving import check_readable, fingerprint, write_file
    from game.content.editing.writing import SCHEMA_COMMENT
    from game.content.folders import ASSETS
    from game.content.library import load_library
    from game.content.loading.files import SUFFIXES, is_file
    from game.content.schema.fields import as_id

    if file.suffix.lower() not in SUFFIXES:
        raise BadInput(Problem(file, None, "this is no YAML file's name; end it with .yaml"))
    if is_file(file) and not overwrite:
        raise BadInput(Problem(file, None, "this file exists; choose another, or add --overwrite"))
    seen = fingerprint(file) if overwrite else None
    card_id = as_id(file.stem)
    if kind in ("force", "scenario") and not (0 < len(card_id) <= 80 and card_id.isprintable()):
        message = f"a {kind}'s id is its file's name; use 1 to 80 ordinary characters"
        raise BadInput(Problem(file, None, message))
    if kind not in ("force", "scenario"):
        card_id = "-".join(re.findall(r"\w+", card_id))[:60]
        if not card_id or any(card_id in found for _, found in load_library(cards or ()).cards):
            card_id = f"my-{card_id or kind}"
    template = (ASSETS / "templates" / f"{kind}.yaml").read_text(encoding="utf-8")
    text = SCHEMA_COMMENT + template.replace(f"my-{kind}", card_id)
    write_file(file, text.encode(), seen=seen, loader=check_readable)

    if as_json:
        print_json({"file": str(file), "id": card_id})
        return
    print(f"Wrote the {kind} '{card_id}' to {file}. Edit it, then try:")
    tries: list[list[object]] = [["check", file]]
    tries.append(["play", file] if kind == "scenario" else ["show", card_id, "--cards", file])
    if kind not in ("faction", "force", "scenario"):
        tries.append(["playtest", card_id, "--cards", file])
    for words in tries:
        print(f"  {command_line(words)}")
