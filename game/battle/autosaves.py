"""The player's saved battles: one autosave for each battle, and those saved under a name."""

import re
import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.battle.battle import Battle
from game.battle.envelope import read_envelope
from game.battle.saves import KIND, load_battle, save_battle
from game.battle.seats import HUMAN, all_here
from game.content import folders
from game.content.editing.saving import GuardedFile
from game.content.errors import BadInput

LEVELS = (HUMAN, "random", "rookie", "veteran", "warlord")
"""The players that a file may name: none imports anything."""
FALLBACK_PLAYER = "veteran"
"""Plays instead of a user's bot that only a file names."""


class SaveSummary(NamedTuple):
    """What a list of saves shows. One that cannot be read has only a `fault`."""

    path: Path
    modified: float
    automatic: bool
    scenario: str = ""
    sides: tuple[str, ...] = ()
    players: tuple[str, ...] = ()
    round: int = 0
    rounds: int = 0
    score: tuple[int, int] = (0, 0)
    finished: bool = False
    digest: str = ""
    fault: str = ""

    @property
    def name(self) -> str:
        return self.scenario if self.automatic and self.scenario else self.path.stem


class _Side(msgspec.Struct):
    name: str


class _Scenario(msgspec.Struct):
    name: str
    rounds: int
    sides: list[_Side]


class _Setup(msgspec.Struct):
    scenario: _Scenario


class _Position(msgspec.Struct):
    round: int
    score: tuple[int, int]
    outcome: Any


class _Heading(msgspec.Struct):
    """The few fields of a save that a list needs, so that the rest is skipped unparsed."""

    players: tuple[str, str]
    setup: _Setup
    state: _Position
    checks: list[str]


def saves_folder() -> Path:
    return folders.user_folder() / "saves"


def autosaves_folder() -> Path:
    return saves_folder() / "auto"


def campaigns_folder() -> Path:
    return saves_folder() / "campaigns"


def autosave_stem(battle: Battle) -> str:
    words = re.findall("[a-z0-9]+", battle.setup.scenario.name.lower())
    return f"{'-'.join(words)[:40] or 'battle'}-{battle.seed % 10**12}"


def autosave_path(battle: Battle) -> Path:
    """The autosave that holds just this position, as after Continue, or else a new file."""
    stem = autosave_stem(battle)
    for path in autosaves_folder().glob(f"{stem}-*.json"):
        save = _read(path, 0)
        if not save.fault and save.digest == battle.digest:
            return path
    return autosaves_folder() / f"{stem}-{secrets.token_hex(4)}.json"


def autosaver(battle: Battle) -> Callable[[Battle], str | None]:
    """Saves this battle to its autosave, as `save_battle` does."""
    return partial(save_battle, file=GuardedFile(autosave_path(battle)))


def named_path(name: str) -> Path:
    return saves_folder() / f"{name.strip()}.json"


def all_saves() -> Iterator[SaveSummary]:
    """Named saves and autosaves, newest first. Each is read only when it is reached."""
    return _newest_first(saves_folder(), autosaves_folder())


def unfinished() -> Iterator[SaveSummary]:
    """The autosaves that Continue can offer, newest first."""
    return (save for save in _newest_first(autosaves_folder()) if not (save.finished or save.fault))


def open_save(path: Path, bots: Collection[str] = ()) -> Battle:
    """Load a battle to play on. A `module:Class` player is kept only if `bots` names it too."""
    battle = load_battle(path)
    battle.seats = all_here(battle.seats)
    battle.players = tuple(
        name if name in bots else safe_player_name(name) for name in battle.players
    )
    return battle


def safe_player_name(player: str) -> str:
    """The name if it is a built-in player's, or else a stand-in: a file may not name code."""
    return player if player.partition(":")[0].lower() in LEVELS else FALLBACK_PLAYER


def dated_files(*places: Path) -> list[tuple[float, Path]]:
    """The saves in these folders, each with when it was written, newest first."""
    dated = []
    for path in (path for place in places for path in place.glob("*.json")):
        with suppress(OSError):
            dated.append((path.stat().st_mtime, path))
    return sorted(dated, reverse=True)


def _newest_first(*places: Path) -> Iterator[SaveSummary]:
    return (_read(path, modified) for modified, path in dated_files(*places))


def _read(path: Path, modified: float) -> SaveSummary:
    save = SaveSummary(path, modified, path.parent == autosaves_folder())
    try:
        heading = msgspec.json.decode(read_envelope(path, KIND), type=_Heading)
    except BadInput as error:
        return save._replace(fault=str(error))
    except (ValueError, RecursionError):
        return save._replace(fault=f"{path.name}: does not hold a battle that this version reads")
    scenario, position = heading.setup.scenario, heading.state
    return save._replace(
        scenario=scenario.name,
        sides=tuple(side.name for side in scenario.sides),
        players=heading.players,
        round=position.round,
        rounds=scenario.rounds,
        score=position.score,
        finished=position.outcome is not None,
        digest=heading.checks[-1] if heading.checks else "",
    )
