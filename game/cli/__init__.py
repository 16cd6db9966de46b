"""The `wasteland` command.

Each module in `MODULES` has a `commands = typer.Typer()`, and imports heavy things only inside
its commands, so that every command starts quickly.
"""

import io
import sys
from collections.abc import Sequence
from importlib import import_module

import typer

from game.cli.play import menu
from game.content.errors import BadInput, Problem

MODULES = [
    "play",
    "remote",
    "browse",
    "new",
    "simulate",
    "playtest",
    "balance",
    "odds",
    "sight",
    "campaign",
    "printing",
    "export",
]

app = typer.Typer(
    help="A miniatures skirmish game for two friends, a solo player or a card designer.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(menu)
for _module in MODULES:
    app.add_typer(import_module(f"game.cli.{_module}").commands)


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command. It always ends in SystemExit: 0 on success, 2 on bad input."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A card's name may be in any script, and a Windows pipe is not.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(arguments, prog_name="wasteland")
    except BadInput as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        # Such as a full disk under standard output, or a current folder that has been deleted.
        print(Problem(error.filename, None, error.strerror or str(error)), file=sys.stderr)
        sys.exit(1)
