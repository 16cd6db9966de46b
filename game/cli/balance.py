"""`balance`."""

from typing import Annotated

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
from game.cli.shared import CardsOption, JsonOption, open_library, print_json
from game.lab.workers import dedicate_process, open_pool

commands = typer.Typer()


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
        typer.Option(min=1, max=MOST_GAMES, metavar="N", help="Or about so many battles in all."),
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

    page, sheet = open_outputs(report, csv)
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
    tell_failures([result for _, result in found.failures])
    if sheet:
        from game.lab.reports.spreadsheets import balance_csv

        save_output(sheet, balance_csv(found))
    if page:
        from game.lab.reports.pages import balance_page

        save_output(page, balance_page(found).encode())
    tell_trouble(found.stop_reason, as_json)
    end_run(found.games, found.planned, len(found.failures), found.stop_reason)
