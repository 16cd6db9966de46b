"""`campaign`: start or resume one, in the window or played by the AI."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from game.cli.batch_options import INTERRUPTED, SeedOption, bot_named, compile_for, run_controls
from game.cli.output_checks import check_save_name
from game.cli.shared import CardsOption, JsonOption, open_library, print_json, warn
from game.content.errors import BadInput, Problem, quoted, suggest

if TYPE_CHECKING:
    from game.campaign.campaign import Campaign
    from game.campaign.saves import SaveFile

commands = typer.Typer()


@commands.command()
def campaign(
    file: Annotated[Path, typer.Argument(help="The campaign's save. It is made if need be.")],
    auto: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="Let the AI play up to N battles, with no window."),
    ] = None,
    seed: SeedOption = None,
    story: Annotated[
        str | None,
        typer.Option(metavar="ID", help="What a new campaign plays: an id or a YAML file."),
    ] = None,
    opponent: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A new campaign's AI, or human. Default: veteran."),
    ] = None,
    difficulty: Annotated[
        Literal["easy", "normal", "hard"] | None,
        typer.Option(case_sensitive=False, help="The size of the AI's forces. Default: normal."),
    ] = None,
    player: Annotated[
        str, typer.Option(metavar="NAME", help="The AI that fights for you under --auto.")
    ] = "veteran",
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Start or resume a campaign."""
    from game.campaign.saves import SaveFile

    if as_json and auto is None:
        raise BadInput("a campaign in the window prints nothing; add --auto N, or drop --json")
    if os.path.lexists(file):
        saved = _resumed(file)
        given = {"--story": story, "--opponent": opponent, "--cards": cards}
        given["--difficulty"] = (
            None if difficulty == saved.campaign.progress.difficulty else difficulty
        )
        unused = [name for name, value in given.items() if value]
        unused += ["--seed"] * (seed not in (None, saved.campaign.progress.seed))
        if unused:
            warn(f"{file} is under way and keeps what it began with; ignoring {', '.join(unused)}")
    else:
        check_save_name(file)
        saved = SaveFile(file, _new_campaign(story, seed, opponent or "veteran", cards or ()))
        if difficulty and saved.campaign.hotseat:
            raise BadInput("two friends fight only each other; drop --difficulty")
        saved.campaign.progress.difficulty = difficulty or "normal"
    if auto is None:
        _open_window(saved, cards)
    else:
        _play(saved, auto, bot_named(player), as_json)


def _resumed(file: Path) -> SaveFile:
    from game.campaign.definition import is_story
    from game.campaign.saves import SaveFile

    try:
        return SaveFile.resumed(file)
    except BadInput:
        if is_story(file):
            fix = f"play it with 'wasteland campaign my-save.json --story {file}'"
            raise BadInput(
                Problem(file, None, f"is a campaign's story, not a save; {fix}")
            ) from None
        raise


def _new_campaign(
    story: str | None, seed: int | None, opponent: str, cards: Sequence[Path]
) -> Campaign:
    import secrets

    from game.ai.roster import BUILT_IN
    from game.battle.seats import HUMAN, is_human
    from game.campaign.days import start_campaign
    from game.campaign.definition import load_definition, story_path

    opponent, levels = opponent.strip().lower(), [HUMAN, *BUILT_IN]
    if opponent.partition(":")[0] not in levels:
        raise BadInput(f"{quoted(opponent)} cannot be the opponent; {suggest(opponent, levels)}")
    opponent = opponent if is_human(opponent) else bot_named(opponent)
    open_library(cards)
    definition = load_definition(story_path(story), cards)
    return start_campaign(definition, secrets.randbelow(10**9) if seed is None else seed, opponent)


def _open_window(file: SaveFile, cards: Sequence[Path] | None) -> None:
    from game.cli.play import open_window
    from game.content.library import load_library
    from game.ui.campaign.scene import CampaignScene

    open_window(cards, load_library(cards or ()), lambda app: app.push(CampaignScene(file)))


def _save(file: SaveFile) -> None:
    if news := file.save():
        warn(news)


def _play(file: SaveFile, battles: int, player: str, as_json: bool) -> None:
    import sys

    from game.campaign.autoplay.play import play

    played, out = file.campaign, sys.stdout
    progress, told = played.progress, len(played.progress.journal)
    _save(file)
    compile_for([player, progress.opponent])
    with run_controls(None) as control:
        for _ in play(played, battles, player):
            _save(file)
            for note in () if as_json else progress.journal[told:]:
                whose = f" {progress.bands[note.band].name}:" * played.hotseat
                print(f"Day {note.day}.{whose} {note.text}", file=out, flush=True)
            told = len(progress.journal)
            if control.stop():
                break
    _report(played, as_json)
    if control.stop():
        raise typer.Exit(INTERRUPTED)


def _report(played: Campaign, as_json: bool) -> None:
    from hashlib import blake2b

    from game.rules.serialization import to_json

    progress, ending = played.progress, played.ending
    champion = None if progress.champion is None else progress.bands[progress.champion].name
    if as_json:
        print_json(
            {
                "battles": len(progress.fought),
                "finished": ending is not None,
                "won": None if ending is None else progress.champion == 0,
                "winner": champion,
                "ending": ending and ending.name,
                "wins": [band.wins for band in progress.bands],
                "day": progress.day,
                "seed": progress.seed,
                "digest": blake2b(to_json(progress), digest_size=8).hexdigest(),
            }
        )
    elif ending:
        result = f"Won by {champion}" if champion else "Lost"
        print(f"\n{ending.name}. {ending.text}\n{result}; battles fought: {len(progress.fought)}.")
    else:
        print(f"\nSaved on day {progress.day}; battles fought: {len(progress.fought)}.")
