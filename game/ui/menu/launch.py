"""Opens battles and replays. The board is imported only then, so that the menu opens quickly."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.ai.roster import BUILT_IN
from game.battle.autosaves import FALLBACK_PLAYER, SaveSummary, open_save, unfinished
from game.battle.battle import HUMAN, Battle
from game.battle.saves import load_battle
from game.campaign.saves import SaveFile, saved_campaigns
from game.content.errors import BadInput
from game.content.setup import Setup
from game.ui.app import App
from game.ui.kit.dialogs import Message
from game.ui.setup.choices import new_seed


def show_battle(app: App, battle: Battle, *, kept: bool = True) -> None:
    from game.ui.battle.scene import BattleScene

    app.push(BattleScene(app, battle, kept=kept))


def show_replay(app: App, battle: Battle) -> None:
    from game.ui.battle.replay import ReplayScene

    app.push(ReplayScene(app, battle))


def start(app: App, setup: Setup, players: Sequence[str], *, kept: bool = True) -> None:
    """A battle that is not `kept` has no autosave, and Continue never offers it."""
    show_battle(app, Battle(setup, new_seed(), players), kept=kept)


def resume(app: App, path: Path) -> None:
    try:
        named, battle = load_battle(path).players, open_save(path)
    except BadInput as error:
        app.push(Message("This battle cannot be loaded", str(error)))
        return
    show_battle(app, battle)
    for news in replaced_players_text(named, battle.players):
        app.toast(news)


def resume_campaign(app: App, path: Path) -> None:
    from game.ui.campaign.scene import CampaignScene

    try:
        file = SaveFile.resumed(path)
    except BadInput as error:
        app.push(Message("This campaign cannot be loaded", str(error)))
    else:
        app.push(CampaignScene(file))


class LastPlayed(NamedTuple):
    words: str
    resume: Callable[[App], None]


def last_played() -> LastPlayed | None:
    """The unfinished battle or campaign that was saved last."""
    battle = next(unfinished(), None)
    campaign = next((each for each in saved_campaigns() if each.is_under_way), None)
    if campaign and campaign.progress and not (battle and battle.modified > campaign.modified):
        words = f"{campaign.title}: day {campaign.progress.day}"
        return LastPlayed(words, partial(resume_campaign, path=campaign.path))
    if battle:
        words = f"{battle.scenario}: {progress_text(battle)}"
        return LastPlayed(words, partial(resume, path=battle.path))
    return None


def watch(app: App, path: Path) -> None:
    try:
        show_replay(app, load_battle(path))
    except BadInput as error:
        app.push(Message("This battle cannot be replayed", str(error)))


def replaced_players_text(named: Sequence[str], playing: Sequence[str]) -> list[str]:
    return [
        f"A save never runs a bot by itself, so {FALLBACK_PLAYER} plays for {name}."
        for name in dict.fromkeys(named)
        if name not in playing
    ]


def player_text(name: str) -> str:
    level = name.partition(":")[0]
    return "Human" if name == HUMAN else f"{level.capitalize()} AI" if level in BUILT_IN else name


def progress_text(save: SaveSummary) -> str:
    score = f"{save.score[0]} : {save.score[1]}"
    if save.finished:
        return f"finished, {score}"
    return f"round {save.round} of {save.rounds}, {score}" if save.round else "deploying"
