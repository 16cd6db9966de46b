"""`simulate`: battles with no window. One is narrated, and many are summed up."""

from __future__ import annotations

import secrets
import sys
import time
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.batch_options import (
    MOST_GAMES,
    JobsOption,
    RulesOption,
    SchedulerOption,
    SeedOption,
    bot_named,
    compile_for,
    end_run,
    names_in,
    refuse_with_load,
    run_controls,
    two_players,
)
from game.cli.output_checks import check_recording
from game.cli.shared import (
    CardsOption,
    ForcesOption,
    JsonOption,
    console,
    open_library,
    open_setup,
    print_json,
    warn,
)
from game.content.errors import BadInput, Problem
from game.content.text.commands import command_line
from game.lab.workers import all_cores, dedicate_process, open_pool

if TYPE_CHECKING:
    from game.battle.battle import Battle
    from game.content.setup import Setup
    from game.lab.experiments.series import SeriesTotals

commands = typer.Typer()


@commands.command()
def simulate(
    scenario: Annotated[str | None, typer.Argument(help="A scenario's id or file.")] = None,
    players: Annotated[
        str, typer.Option(metavar="A,B", help="random, rookie, veteran, warlord or module:Class.")
    ] = "veteran,veteran",
    games: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_GAMES, metavar="N", help="Battles to play. Default: one."),
    ] = None,
    swap: Annotated[
        bool, typer.Option("--swap", help="Play in pairs: each seed from both sides.")
    ] = False,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the first battle, for 'replay'.")
    ] = None,
    load: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Play on from a saved battle, with new dice each time."),
    ] = None,
    forces: ForcesOption = None,
    rules: RulesOption = None,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play battles with no window. One game is narrated; many are summed up."""
    started = time.perf_counter()
    dedicate_process()
    from game.content.editing.saving import GuardedFile
    from game.content.rule_switches import with_optional_rules
    from game.content.unplayed import unplayed_rules, unplayed_text
    from game.lab.experiments.series import Series, SeriesTotals

    start = None
    if load:
        clashing = {"a scenario": scenario, "--forces": forces, "--rules": rules or None}
        refuse_with_load("scenario, forces and rules", clashing)
        setup, start = _unfinished_battle(load, record)
    elif scenario is None:
        raise BadInput("name a scenario, as in 'simulate first-blood', or a save with --load FILE")
    else:
        library = open_library(cards)
        setup = open_setup(library, scenario, forces)
        setup = with_optional_rules(setup, names_in(rules), library.cards, library.rules)
    if unplayed := unplayed_text(unplayed_rules(setup)):
        warn(unplayed)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    one, other = map(bot_named, two_players(players, "veteran,rookie"))
    series = Series(setup, (one, other), games or 1 + swap, seed, swap, start)
    if record:
        check_recording(record)
    recording = GuardedFile(record) if record else None
    if swap and series.games % 2:
        warn(f"--swap plays pairs, so the last of {series.games} battles has no partner")

    if series.games == 1 or not scheduler:
        compile_for(series[0].players)
    totals, trouble = SeriesTotals(series), None
    narrated = series.games == 1 and not as_json
    if series.games == 1:
        first = _play_one(totals, narrated)
    else:
        trouble = _play_many(totals, jobs, scheduler)
        first = _play_one(SeriesTotals(series), narrated=False) if record and totals.games else None

    seconds = time.perf_counter() - started
    if as_json:
        print_json(_as_json(totals, seconds))
    elif totals.games and not narrated:
        _sum_up(totals, seconds)
    given = {"--forces": [forces] if forces else (), "--rules": rules, "--cards": cards}
    options = [
        word for name, values in given.items() for value in values or () for word in (name, value)
    ]
    _tell_failures(totals, ["simulate", *(["--load", load] if load else [scenario]), *options])
    if recording and first:
        from game.battle.saves import save_battle

        if news := save_battle(first, recording):
            warn(news)
        which = "the battle" if series.games == 1 else "the first battle"
        warn(f"Saved {which}. Watch it with: {command_line(['replay', recording.path])}")
    if totals.games < series.games:
        warn(f"Stopped after {totals.games:,} of {series.games:,} battles.")
    # A program that asks for JSON finds the failed battles there.
    end_run(totals.games, series.games, 0 if as_json else totals.errors, trouble)


def _unfinished_battle(file: Path, record: Path | None) -> tuple[Setup, bytes]:
    """The save's set-up, and the battle in a form that can be sent to workers."""
    from game.battle.saves import battle_json, load_battle

    battle = load_battle(file)
    if battle.over:
        message = "this battle is over; watch it with 'replay', or load one that is unfinished"
        raise BadInput(Problem(file, None, message))
    if record and record.exists() and record.samefile(file):
        raise BadInput(
            Problem(record, None, "--record would replace the save; choose another name")
        )
    return battle.setup, battle_json(battle)


def _play_one(totals: SeriesTotals, narrated: bool) -> Battle | None:
    from game.cli.views.commentary import narrate_battle
    from game.lab.batches import play

    spec = totals.series[0]
    if narrated:
        played = narrate_battle(spec)
    else:
        with redirect_stdout(sys.stderr):
            played = play(spec)
    assert played is not None
    totals.add(played[0])
    return played[1]


def _play_many(totals: SeriesTotals, jobs: int | None, scheduler: str | None) -> str | None:
    """Play the series on workers, and return why they stopped early, if they did."""
    from game.lab.batches import Batch

    series = totals.series
    jobs = min(jobs or all_cores(), series.games)
    with open_pool(jobs, scheduler) as pool, run_controls("Battles") as (progress, stop):
        batch = Batch(series, pool, lambda done: progress(done, series.games), stop)
        for result in batch:
            totals.add(result)
    if batch.stop_reason:
        warn(batch.stop_reason)
    return batch.stop_reason


def _as_json(totals: SeriesTotals, seconds: float) -> dict[str, Any]:
    series, score = totals.series, totals.score
    keys = "games", "wins", "side_wins", "draws", "errors", "decisions", "digest"
    return {
        **{key: getattr(totals, key) for key in keys},
        "seconds": round(seconds, 3),
        "seed": series.seed,
        "players": series.players,
        "score": score.measured,
        "interval": score.interval,
        "failures": [
            {"seed": failed.seed, "players": failed.players, "error": failed.error}
            for failed in totals.failures
        ],
        "interrupted": totals.games < series.games,
    }


def _sum_up(totals: SeriesTotals, seconds: float) -> None:
    from rich.table import Table
    from rich.text import Text

    series, games = totals.series, totals.games
    sides = [side.name for side in series.setup.scenario.sides]
    players = list(series.players)
    if players[0] == players[1]:
        players = [f"the first {players[0]}", f"the second {players[1]}"]
    if series.swap:
        rows = [*zip(players, totals.wins, strict=True)]
        rows += zip((f"as {side}" for side in sides), totals.side_wins, strict=True)
    else:
        players = [f"{side} ({name})" for side, name in zip(sides, series.players, strict=True)]
        rows = [*zip(players, totals.wins, strict=True)]
    rows += [("draws", totals.draws), *[("failed", totals.errors)] * bool(totals.errors)]

    table = Table(box=None, show_header=False)
    for justify in ("left", "right", "right"):
        table.add_column(justify=justify)
    for name, count in rows:
        table.add_row(Text(name), f"{count:,}", f"{count / games:.0%}")
    screen = console()
    paired = ", each seed from both sides" * series.swap
    screen.print(f"{series.setup.scenario.name}: {games:,} battles{paired}", style="bold")
    screen.print(table)
    if totals.score.games and not (series.swap and len(set(series.players)) == 1):
        screen.print(f"With a draw as half, {players[0]} scores {totals.score}, at 95%.")
    speed = f"{seconds:.1f} s, {games / seconds:.1f} battles a second"
    screen.print(f"Seed {series.seed}; {speed}; digest {totals.digest}", style="dim")


def _tell_failures(totals: SeriesTotals, command: list[object]) -> None:
    for failed in totals.failures:
        warn(f"Battle {failed.number + 1} (seed {failed.seed}) failed: {failed.error}")
    if totals.errors > len(totals.failures):
        warn(f"{totals.errors - len(totals.failures):,} more failed.")
    if totals.failures and totals.games > 1:
        first = totals.failures[0]
        again = [*command, "--players", ",".join(first.players), "--seed", first.seed]
        warn(f"See the first on its own with: {command_line(again)}")
