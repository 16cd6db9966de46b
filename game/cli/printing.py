"""`print`: cards and sticks for a real table."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from game.cli.shared import CardsOption, JsonOption, open_library, print_json, warn

commands = typer.Typer()


@commands.command("print")
def print_cards(
    out: Annotated[Path, typer.Option("--out", metavar="FILE.pdf", help="Where to write it.")],
    ids: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="ID...",
            help="Cards of any kind or forces, or a file of them. A unit brings what "
            "it carries. With none, only the sticks are printed.",
        ),
    ] = None,
    paper: Annotated[
        Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The size of the pages.")
    ] = "a4",
    sticks: Annotated[bool, typer.Option(help="End with a page of the six sticks.")] = True,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Make a PDF of cards at card size, and sticks at true length."""
    from game.content.picks import files_among, picks_of
    from game.content.text.phrases import counted
    from game.printing.deck import deck_of
    from game.printing.document import print_to

    library = open_library([*(cards or ()), *files_among(ids or ())])
    picks = picks_of(ids or (), library)
    done = print_to(out, deck_of(picks, library), library.rules, paper, sticks)
    if done.warning:
        warn(done.warning)
    if as_json:
        print_json({"file": str(out), "cards": done.cards, "pages": done.pages, "paper": paper})
        return
    what = [counted(done.cards, "card")] * bool(done.cards) + ["the sticks"] * sticks
    print(f"Wrote {' and '.join(what)} to {out}: {counted(done.pages, 'page')}.")
    print("Print it at 100% or 'actual size', never 'fit to page'.")
