"""`playtest` and `balance`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.batch_options import (
    JobsOption,
    RulesOption,
    SchedulerOption,
    bot_named,
    command_line,
    compile_for,
    end_run,
    names_in,
    run_controls,
)
from game.cli.output_checks import check_output, check_recording
from game.cli.shared import CardsOption, JsonOption, open_library, print_json, warn
from game.content.errors import BadInput
from game.lab.workers import dedicate_process, open_pool

if TYPE_CHECKING:
    from game.content.editing.saving import GuardedFile
    from game.content.library import Library
    from game.lab.batches import BattleResult
    from game.lab.comparing import Comparison
    from game.lab.experiments.trial import Trial
    from game.lab.findings import Findings
    from game.lab.playtest import Options

commands = typer.Typer()

_MOST_GAMES = 200_000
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


@commands.command()
def playtest(
    card: Annotated[str, typer.Argument(help="The id of a unit, weapon, gear card or leader.")],
    games: Annotated[
        int | None,
        typer.Option(min=1, max=_MOST_GAMES, metavar="N", help="Battles to play. Default: 600."),
    ] = None,
    seed: SeedOption = 1,
    jobs: JobsOption = None,
    report: ReportOption = None,
    csv: CsvOption = None,
    compare: Annotated[
        str | None,
        typer.Option(
            metavar="ID|FILE",
            help="Also play another version on the same seeds: another card, a file with this "
            "card in it, or this card's own id for the version that --cards overrides.",
        ),
    ] = None,
    opponents: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="Fight only these factions.")
    ] = None,
    allies: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="Fight only beside these factions.")
    ] = None,
    scenarios: ScenariosOption = None,
    rules: RulesOption = None,
    ai: AiOption = "veteran",
    caps: CapsOption = 500,
    scheduler: SchedulerOption = None,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Is this card fair, and what should it cost?"""
    dedicate_process()
    from game.cli.views.lab import show_findings
    from game.lab import comparing
    from game.lab.playtest import Options, run_trials

    page, sheet = _outputs(report, csv)
    recordings = _recordings(report) if report else {}
    narrowed = map(names_in, (opponents, allies, scenarios, rules))
    options = Options(games or Options.games, seed, bot_named(ai), caps, *narrowed)
    trials = _trials(open_library(cards), card, compare, options)

    if not scheduler:
        compile_for([ai])
    with open_pool(jobs, scheduler) as pool, run_controls("Playtesting") as (progress, stop):
        versions = run_trials(trials, pool, progress, stop)

    findings = versions[0]
    comparison = comparing.compare(*versions) if compare else None
    if as_json:
        print_json(findings.summary() | ({"compared": comparison.summary()} if comparison else {}))
    else:
        show_findings(findings, comparison)
    _tell_failures([record.result for each in versions for record in each.failures])
    if sheet:
        from game.lab.reports.spreadsheets import playtest_csv

        _save(sheet, playtest_csv(versions))
    if page:
        _write_report(page, recordings, findings, comparison)
    elif not as_json:
        warn("For charts, heat maps and its best and worst battle, add --report FILE.html")
    # The version that stopped the run gives the status.
    last = max(versions, key=lambda each: (bool(each.stop_reason), each.all_failed, -each.games))
    _tell_trouble(last.stop_reason, as_json)
    end_run(last.games, options.games, len(last.failures), last.stop_reason)


@commands.command()
def balance(
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="PARTS", help="Some of cards, factions and scenarios."),
    ] = None,
    per_figure: Annotated[
        int,
        typer.Option(
            min=1,
            max=10_000,
            metavar="N",
            help="Battles behind each force's and each scenario's score. Cards get 15 times N.",
        ),
    ] = 400,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=_MOST_GAMES, metavar="N", help="Or about so many battles in all."),
    ] = None,
    seed: SeedOption = 1,
    jobs: JobsOption = None,
    report: ReportOption = None,
    csv: CsvOption = None,
    forces: Annotated[
        list[str] | None,
        typer.Option(metavar="A,B", help="The forces to match. Default: each faction's own."),
    ] = None,
    scenarios: ScenariosOption = None,
    rules: RulesOption = None,
    ai: AiOption = "veteran",
    caps: CapsOption = 500,
    scheduler: SchedulerOption = None,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Price every card, and score every faction and scenario."""
    dedicate_process()
    from game.cli.views.lab import show_balance
    from game.lab.balance import PARTS, BalanceOptions, plan_balance

    page, sheet = _outputs(report, csv)
    parts, narrowed = names_in(only) or PARTS, map(names_in, (forces, scenarios, rules))
    options = BalanceOptions(parts, per_figure, games, seed, bot_named(ai), caps, *narrowed)
    found = plan_balance(open_library(cards), options)
    if not scheduler:
        compile_for([ai])
    with open_pool(jobs, scheduler) as pool, run_controls("Balancing") as (progress, stop):
        found.run(pool, progress, stop)

    if as_json:
        print_json(found.summary())
    else:
        show_balance(found)
    _tell_failures([result for _, result in found.failures])
    if sheet:
        from game.lab.reports.spreadsheets import balance_csv

        _save(sheet, balance_csv(found))
    if page:
        from game.lab.reports.pages import balance_page

        _save(page, balance_page(found).encode())
    _tell_trouble(found.stop_reason, as_json)
    end_run(found.games, found.planned, len(found.failures), found.stop_reason)


def _trials(library: Library, card: str, other: str | None, options: Options) -> list[Trial]:
    from game.lab.comparing import other_version
    from game.lab.experiments.subject import find_subject
    from game.lab.playtest import plan_trial

    subject = find_subject(library.cards, library.rules, card)
    if other is None:
        return [plan_trial(library, subject, options)]
    its_library, rival = other_version(library, subject, other)
    return [
        plan_trial(library, subject, options, [rival]),
        plan_trial(its_library, rival, options, [subject]),
    ]


def _outputs(report: Path | None, csv: Path | None) -> list[GuardedFile | None]:
    from game.content.editing.saving import GuardedFile

    if report and csv and report.resolve() == csv.resolve():
        raise BadInput("--report and --csv name the same file; give each its own")
    if report:
        check_output(report, (".html", ".htm"))
    if csv:
        check_output(csv, (".csv",))
    return [GuardedFile(path) if path else None for path in (report, csv)]


def _recordings(report: Path) -> dict[str, GuardedFile]:
    from game.content.editing.saving import GuardedFile

    paths = {which: report.with_name(f"{report.stem}-{which}.json") for which in ("best", "worst")}
    for path in paths.values():
        check_recording(path)
    return {which: GuardedFile(path) for which, path in paths.items()}


def _write_report(
    page: GuardedFile,
    recordings: dict[str, GuardedFile],
    findings: Findings,
    comparison: Comparison | None,
) -> None:
    from game.battle.saves import save_battle
    from game.lab.reports.pages import playtest_page

    watch = {}
    for which, record in findings.extremes.items():
        with redirect_stdout(sys.stderr):
            if news := save_battle(findings.play_again(record), recordings[which]):
                warn(news)
        file = recordings[which].path
        watch[which] = command_line(["replay", file.absolute()])
        warn(f"Watch its {which} battle: {command_line(['replay', file])}")
    _save(page, playtest_page(findings, watch, comparison).encode())


def _save(file: GuardedFile, data: bytes) -> None:
    if news := file.save(data):
        warn(news)
    warn(f"Wrote {file.path}")


def _tell_trouble(trouble: str | None, as_json: bool) -> None:
    if trouble and as_json:  # The summary in words has it among its cautions.
        warn(trouble)


def _tell_failures(failures: Sequence[BattleResult]) -> None:
    for failed in failures[:_FAILURES_SHOWN]:
        warn(f"A battle with seed {failed.seed} failed: {failed.error}")
    if len(failures) > _FAILURES_SHOWN:
        warn(f"{len(failures) - _FAILURES_SHOWN:,} more failed; --csv lists them all.")
