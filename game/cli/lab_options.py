"""The options and output files that `playtest` and `balance` share."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.output_checks import check_output
from game.cli.shared import warn
from game.content.errors import BadInput

if TYPE_CHECKING:
    from game.content.editing.saving import GuardedFile
    from game.lab.batches import BattleResult

MOST_GAMES = 200_000
_FAILURES_SHOWN = 5

SeedOption = Annotated[
    int, typer.Option(min=0, max=2**63 - 1, metavar="N", help="Change it for fresh battles.")
]
AiOption = Annotated[str, typer.Option("--ai", metavar="PLAYER", help="Who plays both sides.")]
CapsOption = Annotated[
    int, typer.Option(min=100, max=2000, metavar="N", help="The usual size of a force.")
]
ScenariosOption = Annotated[
    list[str] | None,
    typer.Option(metavar="A,B", help="Only these: ids, files, or 'generated' for random tables."),
]
ReportOption = Annotated[
    Path | None, typer.Option(metavar="FILE.html", help="Write the full report, with charts.")
]
CsvOption = Annotated[
    Path | None, typer.Option("--csv", metavar="FILE.csv", help="Write a row for each battle.")
]


def open_outputs(report: Path | None, csv: Path | None) -> list[GuardedFile | None]:
    from game.content.editing.saving import GuardedFile

    if report and csv and report.resolve() == csv.resolve():
        raise BadInput("--report and --csv name the same file; give each its own")
    if report:
        check_output(report, (".html", ".htm"))
    if csv:
        check_output(csv, (".csv",))
    return [GuardedFile(path) if path else None for path in (report, csv)]


def save_output(file: GuardedFile, data: bytes) -> None:
    if news := file.save(data):
        warn(news)
    warn(f"Wrote {file.path}")


def tell_trouble(trouble: str | None, as_json: bool) -> None:
    if trouble and as_json:  # The summary in words has it among its cautions.
        warn(trouble)


def tell_failures(failures: Sequence[BattleResult]) -> None:
    for failed in failures[:_FAILURES_SHOWN]:
        warn(f"A battle with seed {failed.seed} failed: {failed.error}")
    if len(failures) > _FAILURES_SHOWN:
        warn(f"{len(failures) - _FAILURES_SHOWN:,} more failed; --csv lists them all.")
