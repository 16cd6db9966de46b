"""The options and output that commands have in common."""

from __future__ import annotations

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from rich.console import Console

    from game.content.errors import Problem
    from game.content.library import Library
    from game.content.setup import Setup

CardsOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--cards", metavar="PATH", help="Add a card file, sheet, pack or folder. Repeatable."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
ForcesOption = Annotated[
    str | None,
    typer.Option("--forces", metavar="A,B", help="Two forces, by id or file, for the two sides."),
]


def console(stderr: bool = False) -> Console:
    """A console that never reads users' text as markup. Style with `rich.text.Text`."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def warn(message: object) -> None:
    print(message, file=sys.stderr)


def print_json(data: dict[str, Any]) -> None:
    print(json.dumps(data))


def open_library(cards: Sequence[Path] | None) -> Library:
    """The library, with its skipped files and overrides named on standard error."""
    from game.content.library import load_library

    library = load_library(cards or ())
    print_notices(library)
    return library


def print_notices(library: Library, but: Sequence[Problem] = ()) -> None:
    known = set(map(str, but))
    for problem in library.problems:
        if str(problem) not in known:
            warn(f"{problem} (this file is skipped)")
    for notice in library.notices:
        if notice not in known:
            warn(notice)


def open_setup(library: Library, scenario: str, forces: str | None = None) -> Setup:
    """A scenario with the forces of `--forces`, and its own overrides named on standard error.

    A side left empty, as in `--forces ,mine`, keeps the scenario's force.
    """
    told = len(library.notices)
    chosen = [name.strip() or None for name in forces.split(",")] if forces else None
    setup = library.setup(scenario, chosen)
    for notice in library.notices[told:]:
        warn(notice)
    return setup
