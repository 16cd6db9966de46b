"""What the commands that play many battles share: options, the progress bar and Ctrl-C."""

from __future__ import annotations

import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import Annotated, NamedTuple

import typer

from game.cli.shared import console, warn
from game.content.errors import BadInput, quoted
from game.lab.workers import set_heap_aside

INTERRUPTED = 130
"""The exit status after Ctrl-C."""

MOST_GAMES = 10_000_000

JobsOption = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="Processes to play on. Default: one for each core."),
]
SeedOption = Annotated[
    int | None,
    typer.Option(min=0, max=2**63 - 1, metavar="N", help="The same seed repeats the dice."),
]
SchedulerOption = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers instead."),
]
RulesOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="A,B",
        help="Optional rules: zones, karma, breaking, tabletop, and one of damage, sickness, "
        "poisoning or dose for radiation.",
    ),
]


class RunControls(NamedTuple):
    progress: Callable[[int, int], None]
    """A callback that is given the number of battles done and their total."""
    stop: Callable[[], bool]


@contextmanager
def run_controls(title: str | None) -> Iterator[RunControls]:
    """Ctrl-C asks for a stop, and a second one forces it. A title adds a progress bar.

    Whatever bots print meanwhile goes to standard error.
    """
    from rich import progress as bars

    pressed = threading.Event()

    def on_ctrl_c(*_: object) -> None:
        pressed.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    screen = console(stderr=True)
    bar = bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(compact=True),
        bars.TextColumn("left. Ctrl-C stops and reports.", style="dim"),
        console=screen,
        transient=True,
        refresh_per_second=4,
        disable=title is None or not screen.is_terminal,
    )
    task = bar.add_task(title or "", total=None)
    before = signal.signal(signal.SIGINT, on_ctrl_c)
    set_heap_aside()
    try:
        with bar, redirect_stdout(sys.stderr):
            yield RunControls(
                lambda done, total: bar.update(task, completed=done, total=total), pressed.is_set
            )
    finally:
        signal.signal(signal.SIGINT, before)


def end_run(games: int, planned: int, failed: int, trouble: str | None) -> None:
    """Exit with 1 if the workers or all the battles failed, and with 130 if Ctrl-C stopped them."""
    if trouble or failed == games > 0:
        raise typer.Exit(1)
    if games < planned:
        raise typer.Exit(INTERRUPTED)


def names_in(values: Sequence[str] | None) -> list[str]:
    """The names given to an option that takes a list with commas and may be repeated."""
    return [name.strip() for value in values or () for name in value.split(",") if name.strip()]


def two_players(players: str, example: str) -> tuple[str, str]:
    """The names in `--players`, not yet checked."""
    names = players.split(",")
    if len(names) != 2:
        raise BadInput(f"--players {quoted(players)} must name two, such as {example}")
    return names[0], names[1]


def refuse_with_load(held: str, options: Mapping[str, object]) -> None:
    """Raise BadInput if any of these options was given: `held` says what the save has instead."""
    if given := [name for name, value in options.items() if value is not None]:
        raise BadInput(f"a save holds its own {held}; use --load without {' or '.join(given)}")


def bot_named(name: str) -> str:
    """The usual spelling of an AI's or a bot's name. Raises BadInput for any other name."""
    from game.ai.roster import make_player
    from game.battle.seats import is_human

    name = name.strip() if ":" in name else name.strip().lower()
    if is_human(name):
        raise BadInput(
            "'human' needs the window, and this command has none; "
            "name an AI such as veteran, or use 'wasteland play'"
        )
    with redirect_stdout(sys.stderr):
        make_player(name)
    return name


def compile_for(players: Sequence[str]) -> None:
    """If these players need it, say so and compile the AI first, so that no worker has to."""
    from game.ai.background_compile import start_compiling
    from game.ai.compiling import is_compiled, needs_compiled_code

    if needs_compiled_code(players) and not is_compiled():
        warn("Compiling the AI for this computer. It takes about half a minute, once.")
        start_compiling().join()
