"""Opens battles, replays and campaigns, and finds the one that Continue offers."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.battle.autosaves import (
    FALLBACK_PLAYER,
    LEVELS,
    SaveSummary,
    campaigns_folder,
    dated_files,
    open_save,
    unfinished,
)
from game.battle.battle import Battle
from game.battle.saves import load_battle
from game.battle.seats import GUEST, is_human
from game.content.errors import BadInput
from game.content.setup import Setup
from game.net.records import can_reconnect
from game.ui.kit import SceneHost
from game.ui.kit.dialogs import Message
from game.ui.router import Route, make_scene
from game.ui.setup.choices import new_seed


def route_for(battle: Battle) -> Route:
    return "real_table" if battle.real_table else "battle"


def show_battle(app: SceneHost, battle: Battle, *, kept: bool = True) -> None:
    app.push(make_scene(route_for(battle), app, battle, kept=kept))


def show_replay(app: SceneHost, battle: Battle) -> None:
    app.push(make_scene("replay", app, battle))


def start(app: SceneHost, setup: Setup, players: Sequence[str], *, kept: bool = True) -> None:
    """Open a battle. One that is not `kept` has no autosave, and Continue never offers it."""
    show_battle(app, Battle(setup, new_seed(), players), kept=kept)


def resume(app: SceneHost, path: Path) -> None:
    try:
        if can_reconnect(saved := load_battle(path)):
            app.push(make_scene("reconnect", app, saved.seed))
            return
        named, battle = saved.players, open_save(path)
    except BadInput as error:
        app.push(Message("This battle cannot be loaded", str(error)))
        return
    show_battle(app, battle)
    for news in replaced_players_text(named, battle.players):
        app.toast(news)


def resume_campaign(app: SceneHost, path: Path) -> None:
    from game.campaign.saves import SaveFile

    try:
        file = SaveFile.resumed(path)
    except BadInput as error:
        app.push(Message("This campaign cannot be loaded", str(error)))
    else:
        app.push(make_scene("campaign", file))


class LastPlayed(NamedTuple):
    words: str
    resume: Callable[[SceneHost], None]


def last_saved() -> LastPlayed | None:
    """A quick guess at `last_played`, which looks only at the dates of campaign files."""
    battle = next(unfinished(), None)
    for modified, path in dated_files(campaigns_folder())[:1]:
        if not (battle and battle.modified > modified):
            return LastPlayed(f"Campaign: {path.stem}", _resume_last_played)
    return _offer_battle(battle)


def _resume_last_played(app: SceneHost) -> None:
    if latest := last_played():
        latest.resume(app)
    else:
        app.toast("That campaign is over or cannot be read. It is listed under Campaign.")


def last_played() -> LastPlayed | None:
    """The unfinished battle or campaign that was saved last."""
    from game.campaign.saves import saved_campaigns

    battle = next(unfinished(), None)
    campaign = next((each for each in saved_campaigns() if each.is_under_way), None)
    if campaign and campaign.progress and not (battle and battle.modified > campaign.modified):
        words = f"{campaign.title}: day {campaign.progress.day}"
        return LastPlayed(words, partial(resume_campaign, path=campaign.path))
    return _offer_battle(battle)


def _offer_battle(battle: SaveSummary | None) -> LastPlayed | None:
    if battle:
        words = f"{battle.scenario}: {progress_text(battle)}"
        return LastPlayed(words, partial(resume, path=battle.path))
    return None


def watch(app: SceneHost, path: Path) -> None:
    try:
        show_replay(app, load_battle(path))
    except BadInput as error:
        app.push(Message("This battle cannot be replayed", str(error)))


def replaced_players_text(named: Sequence[str], playing: Sequence[str]) -> list[str]:
    return [
        "This battle is not connected, so you play for the other end too."
        if name == GUEST
        else f"A save never runs a bot by itself, so {FALLBACK_PLAYER} plays for {name}."
        for name in dict.fromkeys(named)
        if name not in playing
    ]


def player_text(name: str) -> str:
    level = name.partition(":")[0]
    if name == GUEST:
        return "A friend elsewhere"
    return "Human" if is_human(name) else f"{level.capitalize()} AI" if level in LEVELS else name


def progress_text(save: SaveSummary) -> str:
    score = f"{save.score[0]} : {save.score[1]}"
    if save.finished:
        return f"finished, {score}"
    return f"round {save.round} of {save.rounds}, {score}" if save.round else "deploying"
