"""The commands for playing with a friend elsewhere: `host` and `join`."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from contextlib import closing, redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.batch_options import (
    INTERRUPTED,
    RulesOption,
    bot_named,
    compile_for,
    names_in,
    refuse_with_load,
)
from game.cli.play import first_scenario, open_window
from game.cli.seating import parse_players
from game.cli.shared import (
    CardsOption,
    ForcesOption,
    JsonOption,
    open_library,
    open_setup,
    print_json,
    warn,
)
from game.content.errors import BadInput, Problem, quoted, suggest
from game.content.text.commands import command_line

if TYPE_CHECKING:
    from game.content.library import Library
    from game.net.ends import Guest, Host
    from game.net.offers import BroughtForce
    from game.net.unattended import Unattended

commands = typer.Typer()

FIRST_ANSWER_SECONDS = 10
"""How long `join` tries to reach a host that it has never reached."""

NameOption = Annotated[
    str, typer.Option(metavar="TEXT", show_default=False, help="What the other player calls you.")
]
WaitOption = Annotated[
    float,
    typer.Option(
        min=0, metavar="SECONDS", help="With no window, how long to wait for a lost connection."
    ),
]


@commands.command()
def host(
    scenario: Annotated[
        str | None, typer.Argument(help="A scenario's id or file. Default: the smallest.")
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="As for play, with one guest, as in human+guest,veteran. Default: human,guest.",
        ),
    ] = None,
    listen: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Default: this computer's on the home network."),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="Default: 27460, or else any free one."),
    ] = None,
    invite: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the invitation to this file too.")
    ] = None,
    load: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Host a saved battle's guest again.")
    ] = None,
    name: NameOption = "",
    wait: WaitOption = 600,
    forces: ForcesOption = None,
    rules: RulesOption = None,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Wait for a guest, and play a battle with them."""
    from game.battle.battle import Battle
    from game.battle.seats import GUEST, HUMAN
    from game.net import ends
    from game.ui.setup.choices import with_rules

    seating = parse_players(players or f"{HUMAN},{GUEST}", (HUMAN, GUEST))
    library = open_library(cards)
    if invite:
        _check_invite(invite)
    if load:
        given = {
            "a scenario": scenario,
            "--forces": forces,
            "--rules": rules,
            "--name": name or None,
        }
        refuse_with_load("scenario, forces, rules and names", given)
        end = _hosted_again(load, listen, port, seating.players if players else ())
    else:
        setup = open_setup(library, scenario or first_scenario(library), forces)
        setup = with_rules(setup, names_in(rules), seating.players, library)
        seats = Battle(setup, 0, seating.players, partners=seating.partners_in(setup)).seats
        named = [seat._replace(name=_name(name)) for seat in seats]
        end = ends.host(setup, named, listen, port)
    with closing(end):
        if invite:
            _write_invite(invite, f"{end.invitation}\n")
        if not end.settled:
            warn("Send this invitation to your guest:")
            print(end.invitation, file=sys.stderr if as_json else sys.stdout, flush=True)

        def seat_guest(unattended: Unattended) -> None:
            unattended.wait_until(lambda: end.ledger, None)
            for line in end.about_guests_force(library.cards):
                warn(line)

        _play(end, seat_guest, library, cards, wait, as_json)


@commands.command()
def join(
    invitation: Annotated[str, typer.Argument(help="The host's line, which begins wasteland://")],
    player: Annotated[
        str, typer.Option(metavar="NAME", help="human, or an AI or a bot to take the seat.")
    ] = "human",
    force: Annotated[
        str | None,
        typer.Option(metavar="ID", help="The force to bring. Default: the scenario's own."),
    ] = None,
    name: NameOption = "",
    wait: WaitOption = 600,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Take the guest's seat in a friend's battle, or go on with it."""
    from game.battle.seats import HUMAN, is_human
    from game.content.schema.fields import as_id
    from game.net import ends
    from game.net.invitation import read_invitation
    from game.net.offers import overruled_cards
    from game.net.unattended import Unattended

    invited = read_invitation(invitation)
    player = HUMAN if is_human(player.strip().lower()) else bot_named(player)
    library = open_library(cards)
    force = force and as_id(force)
    brought = _brought(library, force) if force else None
    with closing(ends.join(invited, player)) as end:
        if not end.terms.accept:
            Unattended(end, warn).wait_until(lambda: end.offered, min(wait, FIRST_ANSWER_SECONDS))
            if not end.offered:
                raise BadInput(end.trouble or f"Nobody answers at {invited.place}.")

        def take_seat(unattended: Unattended) -> None:
            if end.offered and end.terms.offer:
                for card in (
                    overruled_cards(end.offered, end.terms.offer, brought) if brought else ()
                ):
                    warn(f"The host has another version of {card}, which is used.")
                end.accept(_name(name), brought)
            unattended.wait_until(lambda: end.ledger, wait)

        _play(end, take_seat, library, cards, wait, as_json, _name(name), force)


def _play(
    end: Host | Guest,
    agree: Callable[[Unattended], None],
    library: Library,
    cards: Sequence[Path] | None,
    wait: float,
    as_json: bool,
    name: str = "",
    force: str | None = None,
) -> None:
    """Play in the window or, with no person at this end, `agree` on the battle and play here."""
    from game.battle.seats import HUMAN

    status = 0
    with redirect_stdout(sys.stderr):
        if HUMAN in end.terms.players:
            from game.ui.common.installed import Installed
            from game.ui.remote.opening import scene_for

            installed = Installed(cards or (), library)
            open_window(
                cards, library, lambda app: app.push(scene_for(app, installed, end, name, force))
            )
        else:
            status = _play_unattended(end, agree, wait)
    if end.halted and end.role == "guest" and not end.settled:
        raise BadInput(end.trouble)
    _report(end, as_json)
    raise typer.Exit(status)


def _play_unattended(
    end: Host | Guest,
    agree: Callable[[Unattended], None],
    wait: float,
) -> int:
    """Returns the exit status."""
    from game.ai.runners import InlineRunner
    from game.net.unattended import Unattended

    unattended = Unattended(end, warn)
    try:
        compile_for(end.terms.players)
        agree(unattended)
        if end.ledger:
            runner = InlineRunner(end.ledger.battle.setup)
            with closing(unattended.session(runner)) as session:
                if end.role == "host" and not end.settled:
                    again = command_line(["host", "--load", session.autosave.path])
                    warn(f"If this is stopped, go on with: {again}")
                unattended.play(session, wait)
            if session.battle.over:
                return 0
            if session.fault:
                warn(f"The AI cannot go on. {session.fault}")
    except KeyboardInterrupt:
        return INTERRUPTED
    if end.halted and end.role == "host":
        warn(end.trouble)
    return 1


def _report(end: Host | Guest, as_json: bool) -> None:
    from game.battle.narration import outcome_text

    battle = end.ledger.battle if end.ledger else None
    outcome = battle.state.outcome if battle else None
    if as_json:
        side = outcome.winner if outcome else None
        winner = battle.state.battlefield.side_name(side) if battle and side is not None else None
        digest = battle.digest if battle else ""
        print_json({"finished": outcome is not None, "winner": winner, "digest": digest})
    elif battle:
        print(
            outcome_text(battle.state) if outcome else "The battle is saved, to go on with later."
        )


def _name(name: str) -> str:
    from game.battle.seats import LONGEST_NAME
    from game.net.messages import plain

    return plain(name)[:LONGEST_NAME]


def _brought(library: Library, force: str) -> BroughtForce:
    from game.net.offers import BroughtForce

    if force not in (known := library.cards.forces):
        fix = suggest(force, sorted(known), "give a force's id, and add its file with --cards")
        raise BadInput(f"unknown force {quoted(force)}; {fix}")
    return BroughtForce.of(known[force], library.cards)


def _hosted_again(save: Path, listen: str | None, port: int | None, bots: Sequence[str]) -> Host:
    from game.battle.saves import load_battle
    from game.net import ends
    from game.net.records import role_in

    seed = load_battle(save).seed
    if role_in(seed) != "host":
        fix = "a guest goes on with 'wasteland join', and anyone with 'wasteland play --load'"
        raise BadInput(Problem(save, None, f"was not hosted from this computer; {fix}"))
    end = ends.resume(seed, listen, port, bots)
    assert isinstance(end, ends.Host)
    if end.moved:
        warn("The address or the port has changed, so the guest needs the new invitation.")
    return end


def _check_invite(path: Path) -> None:
    from game.content.editing.saving import check_writable
    from game.net.invitation import SCHEME

    check_writable(path)
    if path.exists():
        with path.open("rb") as file:
            if file.read(len(SCHEME)).strip() not in (b"", SCHEME.encode()):
                message = "holds something other than an invitation; choose another name"
                raise BadInput(Problem(path, None, message))


def _write_invite(path: Path, line: str) -> None:
    from game.content.editing.saving import fingerprint, write_file

    write_file(path, line.encode(), seen=fingerprint(path), loader=None)
    with suppress(OSError):  # Some disks keep no permissions.
        path.chmod(0o600)
