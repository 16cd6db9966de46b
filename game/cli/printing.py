"""`print`: cards and sticks for a real table. And the pictures that `export` writes."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from game.cli.shared import CardsOption, JsonOption, open_library, print_json, warn

if TYPE_CHECKING:
    from game.content.library import Library
    from game.content.picks import Pick

commands = typer.Typer()

BackOption = Annotated[
    Path | None,
    typer.Option("--back", metavar="PICTURE", help="Your own picture for the cards' backs."),
]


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
    tokens: Annotated[
        bool, typer.Option("--tokens", help="Add a page of tokens, with a key to the dice.")
    ] = False,
    backs: Annotated[
        bool, typer.Option("--backs", help="Follow each page of cards with their backs.")
    ] = False,
    back: BackOption = None,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Make a PDF of cards at card size, and sticks at true length."""
    from game.content.picks import files_among, picks_of
    from game.content.text.phrases import counted, joined
    from game.printing.deck import deck_of
    from game.printing.document import PrintOptions, print_to

    library = open_library([*(cards or ()), *files_among(ids or ())])
    picks = picks_of(ids or (), library)
    options = PrintOptions(paper, sticks, tokens, backs or back is not None, back)
    done = print_to(out, deck_of(picks, library), library, options)
    if done.warning:
        warn(done.warning)
    if as_json:
        print_json({"file": str(out), "cards": done.cards, "pages": done.pages, "paper": paper})
        return
    parts = {counted(done.cards, "card"): done.cards, "the tokens": tokens, "the sticks": sticks}
    what = joined([part for part, is_there in parts.items() if is_there])
    print(f"Wrote {what} to {out}: {counted(done.pages, 'page')}.")
    print("Print it at 100% or 'actual size', never 'fit to page'.")
    if options.backs and done.cards:
        print("Print on both sides, turning on the long edge.")


def export_pictures(
    picks: "list[Pick]",
    library: "Library",
    folder: Path,
    kind: Literal["png", "tts"],
    back: Path | None,
    overwrite: bool,
    as_json: bool,
) -> None:
    """What `export --as` does."""
    from game.printing.card_pictures import PictureExport
    from game.printing.deck import deck_of

    deck = deck_of(picks, library, kit=False)
    pictures = PictureExport(folder, kind, deck, library.rules, back, overwrite)
    for _ in pictures.steps():
        pass
    if pictures.deck.warning:
        warn(pictures.deck.warning)
    if not as_json:
        print(pictures.summary)
        return
    sheets = [
        {"file": str(each.file), "width": each.width, "height": each.height, "count": each.cards}
        for each in pictures.sheets
    ]
    files = [str(file) for file in pictures.files]
    print_json({"files": files, "back": str(pictures.back), "sheets": sheets})
