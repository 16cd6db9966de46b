"""`playtest` and `estimate`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.batch_options import (
    JobsOption,
    RulesOption,
    SchedulerOption,
    bot_named,
    compile_for,
    end_run,
    names_in,
    run_controls,
)
from game.cli.lab_options import (
    MOST_GAMES,
    AiOption,
    CapsOption,
    CsvOption,
    ReportOption,
    ScenariosOption,
    SeedOption,
    open_outputs,
    save_output,
    tell_failures,
    tell_trouble,
)
from game.cli.output_checks import check_recording
from game.cli.priced_sheet import FairCost, PricedOption, PricedSheet
from game.cli.shared import CardsOption, JsonOption, open_library, print_json, warn
from game.content.errors import BadInput
from game.lab.workers import dedicate_process, open_pool

if TYPE_CHECKING:
    from game.content.editing.saving import GuardedFile
    from game.content.library import Library
    from game.lab.experiments.subject import Subject
    from game.lab.experiments.trial import Trial
    from game.lab.findings import Findings
    from game.lab.playtest import Options
    from game.lab.reports.keeping import CardReport

commands = typer.Typer()

_RECORDINGS = "best", "worst", "spam", "mission", "skill"

NamesArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="ID...", help="Units, weapons, gear cards or leaders, or a file of them."
    ),
]


@commands.command()
def estimate(names: NamesArgument, cards: CardsOption = None, as_json: JsonOption = False) -> None:
    """What should this card cost? A rough price at once, with no battles."""
    from game.cli.views.playtest import show_estimates
    from game.lab.estimate import quick_price

    _, subjects, is_list = _subjects(names, cards)
    prices = [quick_price(subject) for subject in subjects]
    if as_json:
        summaries = [price.summary() for price in prices]
        print_json(_listed(summaries) if is_list else summaries[0])
    else:
        show_estimates(prices)


@commands.command()
def playtest(
    names: NamesArgument,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MOST_GAMES,
            metavar="N",
            help="Battles to price by. Default: until the range is narrow enough.",
        ),
    ] = None,
    seed: SeedOption = 1,
    jobs: JobsOption = None,
    report: ReportOption = None,
    csv: CsvOption = None,
    priced: PricedOption = None,
    compare: Annotated[
        str | None,
        typer.Option(
            metavar="ID|FILE",
            help="Also play another version on the same seeds: another card, a file with this "
            "card in it, or this card's own id for the version that --cards overrides.",
        ),
    ] = None,
    abuse: Annotated[bool, typer.Option(help="Then look for ways to abuse the card.")] = True,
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
    """Is this card fair, what should it cost, and can it be abused?"""
    dedicate_process()
    from game.cli.views.playtest import show_reports
    from game.lab import comparing
    from game.lab.playtest import Options, run_trials

    page, sheet = open_outputs(report, csv)
    sides = names_in(opponents), names_in(allies)
    options = Options(
        games, seed, bot_named(ai), caps, *sides, names_in(scenarios), names_in(rules)
    )
    library, subjects, is_list = _subjects(names, cards)
    copy = priced and PricedSheet(priced, names, cards or ())
    recordings = _recordings(report) if report and len(subjects) == 1 else {}
    trials = _trials(library, subjects, compare, options)

    if not scheduler:
        compile_for([ai])
    with open_pool(jobs, scheduler) as pool, run_controls("Playtesting") as (progress, stop):
        found, *others = run_trials(trials, pool, progress, stop, abuse=abuse)

    comparison = comparing.compare(found[0], others[0][0]) if others else None
    reports = [_report(findings, recordings) for findings in found]
    if as_json:
        summaries = [each.summary() for each in reports]
        data = _listed(summaries) | found[0].run.summary() if is_list else summaries[0]
        print_json(data | ({"compared": comparison.summary()} if comparison else {}))
    else:
        show_reports(reports, comparison)
    versions = [findings for trial in (found, *others) for findings in trial]
    runs = [trial[0].run for trial in (found, *others)]
    tell_failures([result for run in runs for result in run.failures])
    if copy:
        copy.write({findings.subject.key: _fair_cost(findings) for findings in found})
        warn(f"Wrote {copy.out}")
    if sheet:
        from game.lab.reports.spreadsheets import playtest_csv

        save_output(sheet, playtest_csv(versions))
    if page:
        from game.lab.reports.pages import playtest_page
        from game.printing.report_card import card_pngs

        save_output(page, playtest_page(reports, card_pngs, comparison).encode())
    elif not as_json:
        warn("For charts, heat maps and its best and worst battle, add --report FILE.html")
    # The version that stopped the run gives the status.
    last = max(
        runs,
        key=lambda run: (bool(run.stop_reason), len(run.failures) == run.games > 0, -run.games),
    )
    tell_trouble(last.stop_reason, as_json)
    unplayed = any(findings.abuse.was_stopped for findings in found)
    end_run(last.games, last.planned + unplayed, len(last.failures), last.stop_reason)


def _subjects(
    names: Sequence[str], cards: Sequence[Path] | None
) -> tuple[Library, list[Subject], bool]:
    """The library with any files among the names, the cards named, and whether it is a list."""
    from game.content.picks import files_among
    from game.lab.experiments.subject import find_subjects

    files = files_among(names)
    library = open_library([*(cards or ()), *files])
    return library, find_subjects(library, names), bool(files) or len(names) > 1


def _listed(summaries: list[dict[str, Any]]) -> dict[str, Any]:
    """A file that holds one card also has that card's keys at the top."""
    return (summaries[0] if len(summaries) == 1 else {}) | {"cards": summaries}


def _fair_cost(findings: Findings) -> FairCost:
    if not findings.finished:
        return FairCost(None, None, None, findings.verdict)
    found, kit = findings.estimate, findings.kit_cost
    high = max(round(found.high) - kit, 0) if found.is_closed else None
    return FairCost(findings.suggested, max(round(found.low) - kit, 0), high, findings.verdict)


def _trials(
    library: Library, subjects: Sequence[Subject], other: str | None, options: Options
) -> list[Trial]:
    from game.lab.comparing import other_version
    from game.lab.playtest import plan_trial

    if other is None:
        return [plan_trial(library, subjects, options)]
    if len(subjects) > 1:
        raise BadInput(f"--compare goes with one card, not {len(subjects)}; give that card's id")
    its_library, rival = other_version(library, subjects[0], other)
    return [
        plan_trial(library, subjects, options, [rival]),
        plan_trial(its_library, [rival], options, subjects),
    ]


def _recordings(report: Path) -> dict[str, GuardedFile]:
    from game.content.editing.saving import GuardedFile

    paths = {which: report.with_name(f"{report.stem}-{which}.json") for which in _RECORDINGS}
    for path in paths.values():
        check_recording(path)
    return {which: GuardedFile(path) for which, path in paths.items()}


def _report(findings: Findings, recordings: dict[str, GuardedFile]) -> CardReport:
    from game.lab.reports.keeping import keep_findings

    with redirect_stdout(sys.stderr):
        report = keep_findings(findings, recordings, extremes=bool(recordings))
    for message in report.news:
        warn(message)
    for which in filter(report.battles.__contains__, findings.extremes):
        warn(f"Watch its {which} battle: {report.command(which)}")
    return report
