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
    command_line,
    compile_for,
    end_run,
    names_in,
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
from game.lab.workers import all_cores, dedicate_process, open_pool

if TYPE_CHECKING:
    from game.battle.battle import Battle
    from game.lab.experiments.series import SeriesTotals

commands = typer.Typer()


@commands.command()
def simulate(
    scenario: Annotated[str, typer.Argument(help="A scenario's id or file.")],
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
    from game.lab.experiments.series import Series, SeriesTotals

    library = open_library(cards)
    setup = open_setup(library, scenario, forces)
    setup = with_optional_rules(setup, names_in(rules), library.cards, library.rules)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    one, other = map(bot_named, two_players(players, "veteran,rookie"))
    series = Series(setup, (one, other), games or 1 + swap, seed, swap)
    if record:
        check_recording(record)
    recording = GuardedFile(record) if record else None
    if swap and series.games % 2:
        warn(f"--swap plays pairs, so the last of {series.games} battles has no partner")

    if series.games == 1 or not scheduler:
        compile_for(series[0].players)
    standing, trouble = SeriesTotals(series), None
    narrated = series.games == 1 and not as_json
    if series.games == 1:
        first = _play_one(standing, narrated)
    else:
        trouble = _play_many(standing, jobs, scheduler)
        first = (
            _play_one(SeriesTotals(series), narrated=False) if record and standing.games else None
        )

    seconds = time.perf_counter() - started
    if as_json:
        print_json(_as_json(standing, seconds))
    elif standing.games and not narrated:
        _sum_up(standing, seconds)
    given = {"--forces": [forces] if forces else (), "--rules": rules, "--cards": cards}
    options = [
        word for name, values in given.items() for value in values or () for word in (name, value)
    ]
    _tell_failures(standing, ["simulate", scenario, *options])
    if recording and first:
        from game.battle.saves import save_battle

        if news := save_battle(first, recording):
            warn(news)
        which = "the battle" if series.games == 1 else "the first battle"
        warn(f"Saved {which}. Watch it with: {command_line(['replay', recording.path])}")
    if standing.games < series.games:
        warn(f"Stopped after {standing.games:,} of {series.games:,} battles.")
    # A program that asks for JSON finds the failed battles there.
    end_run(standing.games, series.games, 0 if as_json else standing.errors, trouble)


def _play_one(standing: SeriesTotals, narrated: bool) -> Battle | None:
    from game.cli.views.commentary import narrate_battle
    from game.lab.batches import play

    spec = standing.series[0]
    if narrated:
        played = narrate_battle(spec.setup, spec.seed, spec.players)
    else:
        with redirect_stdout(sys.stderr):
            played = play(spec)
    assert played is not None
    standing.add(played[0])
    return played[1]


def _play_many(standing: SeriesTotals, jobs: int | None, scheduler: str | None) -> str | None:
    """Returns the trouble with the workers, if there was any."""
    from game.lab.batches import Batch

    series = standing.series
    jobs = min(jobs or all_cores(), series.games)
    with open_pool(jobs, scheduler) as pool, run_controls("Battles") as (progress, stop):
        batch = Batch(series, pool, lambda done: progress(done, series.games), stop)
        for result in batch:
            standing.add(result)
    if batch.stop_reason:
        warn(batch.stop_reason)
    return batch.stop_reason


def _as_json(standing: SeriesTotals, seconds: float) -> dict[str, Any]:
    series, score = standing.series, standing.score
    keys = "games", "wins", "side_wins", "draws", "errors", "decisions", "digest"
    return {
        **{key: getattr(standing, key) for key in keys},
        "seconds": round(seconds, 3),
        "seed": series.seed,
        "players": series.players,
        "score": score.measured,
        "interval": score.interval,
        "failures": [
            {"seed": failed.seed, "players": failed.players, "error": failed.error}
            for failed in standing.failures
        ],
        "interrupted": standing.games < series.games,
    }


def _sum_up(standing: SeriesTotals, seconds: float) -> None:
    from rich.table import Table
    from rich.text import Text

    series, games = standing.series, standing.games
    sides = [side.name for side in series.setup.scenario.sides]
    players = list(series.players)
    if players[0] == players[1]:
        players = [f"the first {players[0]}", f"the second {players[1]}"]
    if series.swap:
        rows = [*zip(players, standing.wins, strict=True)]
        rows += zip((f"as {side}" for side in sides), standing.side_wins, strict=True)
    else:
        players = [f"{side} ({name})" for side, name in zip(sides, series.players, strict=True)]
        rows = [*zip(players, standing.wins, strict=True)]
    rows += [("draws", standing.draws), *[("failed", standing.errors)] * bool(standing.errors)]

    table = Table(box=None, show_header=False)
    for justify in ("left", "right", "right"):
        table.add_column(justify=justify)
    for name, count in rows:
        table.add_row(Text(name), f"{count:,}", f"{count / games:.0%}")
    screen = console()
    paired = ", each seed from both sides" * series.swap
    screen.print(f"{series.setup.scenario.name}: {games:,} battles{paired}", style="bold")
    screen.print(table)
    if standing.score.games and not (series.swap and len(set(series.players)) == 1):
        screen.print(f"With a draw as half, {players[0]} scores {standing.score}, at 95%.")
    speed = f"{seconds:.1f} s, {games / seconds:.1f} battles a second"
    screen.print(f"Seed {series.seed}; {speed}; digest {standing.digest}", style="dim")


def _tell_failures(standing: SeriesTotals, command: list[object]) -> None:
    for failed in standing.failures:
        warn(f"Battle {failed.number + 1} (seed {failed.seed}) failed: {failed.error}")
    if standing.errors > len(standing.failures):
        warn(f"{standing.errors - len(standing.failures):,} more failed.")
    if standing.failures and standing.games > 1:
        first = standing.failures[0]
        again = [*command, "--players", ",".join(first.players), "--seed", first.seed]
        warn(f"See the first on its own with: {command_line(again)}")
