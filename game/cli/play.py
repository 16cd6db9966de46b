"""The commands that open the window: bare `wasteland`, `play` and `replay`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.batch_options import (
    RulesOption,
    SeedOption,
    compile_for,
    names_in,
    refuse_with_load,
)
from game.cli.seating import Seating, parse_players
from game.cli.shared import (
    CardsOption,
    ForcesOption,
    JsonOption,
    open_library,
    open_setup,
    print_json,
    warn,
)
from game.content.errors import BadInput, Problem

if TYPE_CHECKING:
    from game.battle.battle import Battle
    from game.content.library import Library
    from game.ui.app import App

commands = typer.Typer()

DEMO_PLAYERS = ("veteran", "veteran")


def menu(context: typer.Context, cards: CardsOption = None) -> None:
    """With no command, open the menu."""
    if command := context.invoked_subcommand:
        if cards:
            raise BadInput(f"--cards goes after the command: 'wasteland {command} --cards PATH'")
        return
    from game.ui.app import App
    from game.ui.common.installed import Installed
    from game.ui.menu.scene import MenuScene
    from game.ui.window import NoDisplayError

    library = open_library(cards)
    try:
        app = App()
    except NoDisplayError as error:
        warn(f"{error}\nHere is a demo battle between two AIs instead.\n")
        _narrate_demo(library)
    else:
        app.push(MenuScene(Installed(cards or (), library)))
        _run(app)


@commands.command()
def play(
    scenario: Annotated[
        str | None, typer.Argument(help="A scenario's id or file. Default: the smallest.")
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="human, random, rookie, veteran, warlord or module:Class. human+human shares "
            "a side. Default: human,veteran.",
        ),
    ] = None,
    seed: SeedOption = None,
    load: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play on from a saved battle.")
    ] = None,
    forces: ForcesOption = None,
    rules: RulesOption = None,
    cards: CardsOption = None,
    real_table: Annotated[
        bool, typer.Option("--real-table", help="Referee a battle of real miniatures and dice.")
    ] = False,
) -> None:
    """Go straight to a battle."""
    from game.battle.battle import Battle
    from game.battle.real_table.settings import RealTable, with_every_condition
    from game.battle.saves import load_battle
    from game.net.records import can_reconnect
    from game.ui.menu.launch import resume, show_battle
    from game.ui.setup.choices import DEFAULT_PLAYERS, new_seed, with_rules

    named = None if players is None else parse_players(players)
    library = open_library(cards)
    if load:
        refuse_with_load(
            "scenario, forces, rules and dice",
            {"a scenario": scenario, "--seed": seed, "--forces": forces, "--rules": rules},
        )
        refuse_with_load("way of play", {"--real-table": real_table or None})
        if not named and can_reconnect(load_battle(load)):
            open_window(cards, library, lambda app: resume(app, load))
            return
        battle = _resumed(load, named)
    else:
        setup = open_setup(library, scenario or first_scenario(library), forces)
        named = named or Seating(DEFAULT_PLAYERS, {})
        setup = with_rules(setup, names_in(rules), named.players, library)
        battle = Battle(
            with_every_condition(setup, library.cards) if real_table else setup,
            new_seed() if seed is None else seed,
            named.players,
            partners=named.partners_in(setup),
            real_table=RealTable() if real_table else None,
        )
    open_window(cards, library, lambda app: show_battle(app, battle))


@commands.command()
def replay(
    file: Annotated[Path, typer.Argument(help="A saved or recorded battle.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Replay it with no window, and check each step.")
    ] = False,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a saved battle, or check that it replays as it was recorded."""
    from game.battle.saves import load_battle

    if as_json and not verify:
        raise BadInput("a replay in the window prints nothing; add --verify, or drop --json")
    battle = load_battle(file)
    if verify:
        _verify(file, battle, as_json)
        return
    from game.battle.replay import replay_of
    from game.ui.menu.launch import show_replay

    if gap := replay_of(battle).gap:
        warn(str(Problem(file, None, f"{gap}; the replay skips from there to the saved position")))
    open_window(cards, open_library(cards), lambda app: show_replay(app, battle))


def open_window(
    cards: Sequence[Path] | None, library: Library, show: Callable[[App], object]
) -> None:
    """Open the window on the menu, with whatever `show` opens on top of it."""
    from game.ui.app import App
    from game.ui.common.installed import Installed
    from game.ui.menu.scene import MenuScene
    from game.ui.window import NoDisplayError

    try:
        app = App()
    except NoDisplayError as error:
        raise BadInput(str(error)) from None
    app.push(MenuScene(Installed(cards or (), library)))
    show(app)
    _run(app)


def _run(app: App) -> None:
    """Run the window, compiling the AI meanwhile so that it is ready by the first battle."""
    from game.ai.background_compile import start_compiling

    app.tick(0)
    compiler = start_compiling()
    try:
        app.run()
    finally:
        compiler.kill()


def first_scenario(library: Library) -> str:
    from game.ui.setup.choices import scenarios_by_size

    return next(iter(scenarios_by_size(library)))


def _narrate_demo(library: Library) -> None:
    from game.cli.views.commentary import narrate_battle
    from game.lab.batches import BattleSpec
    from game.ui.setup.choices import new_seed

    compile_for(DEMO_PLAYERS)
    setup = library.setup(first_scenario(library))
    played = narrate_battle(BattleSpec(setup, new_seed(), DEMO_PLAYERS))
    if played and played[0].error:
        warn(f"The demo battle failed: {played[0].error}")
        raise typer.Exit(1)


def _resumed(path: Path, named: Seating | None) -> Battle:
    from game.battle.autosaves import open_save
    from game.battle.saves import load_battle
    from game.ui.menu.launch import replaced_players_text

    battle = open_save(path)
    if named:
        battle.players = named.players
        kept = [s for s in battle.partners if named.partners.get(s.side) == s.player]
        new = named.partners_in(battle.setup)
        battle.partners = [next((s for s in kept if s.side == n.side), n) for n in new]
    else:
        for news in replaced_players_text(load_battle(path).players, battle.players):
            warn(f"{news} To run it, name it in --players.")
    return battle


def _replay_fault(battle: Battle) -> str | None:
    from game.battle.replay import ReplayMismatch, verify

    try:
        verify(battle)
    except ReplayMismatch as error:
        return str(error)
    return None


def _verify(file: Path, battle: Battle, as_json: bool) -> None:
    from game.rules.engine import RULES_VERSION

    fault, steps, finished = _replay_fault(battle), len(battle.inputs), battle.over
    if as_json:
        print_json(
            {
                "verified": fault is None,
                "reason": fault,
                "steps": steps,
                "finished": finished,
                "digest": battle.digest,
                "rules_version": battle.rules_version,
                "current_rules_version": RULES_VERSION,
            }
        )
    if fault:
        raise BadInput(Problem(file, None, fault))
    if not as_json:
        reach = "to its end" if finished else "as far as it was played"
        name = battle.setup.scenario.name
        print(f"Verified: {name} replays as recorded {reach}, in {steps:,} steps.")
