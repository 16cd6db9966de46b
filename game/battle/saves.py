"""Saving and loading a battle. A save holds its own cards, scenario and rules."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from game.battle.battle import Battle
from game.battle.envelope import read_sealed, refusal, write_sealed
from game.content.setup import Setup
from game.rules.snapshot import inputs_from, state_from, to_json

KIND = "battle"


class SavedBattle(msgspec.Struct):
    rules_version: int
    seed: int
    players: tuple[str, str]
    setup: msgspec.Raw
    state: dict[str, Any]
    inputs: Any
    checks: list[str]
    reasons: dict[int, str]


def battle_json(battle: Battle) -> bytes:
    return to_json({name: getattr(battle, name) for name in SavedBattle.__struct_fields__})


def battle_from(body: bytes) -> Battle:
    """Resumes from the stored state, so a later rule fix cannot break it. Raises `ValueError`."""
    saved = msgspec.json.decode(body, type=SavedBattle)
    setup = _setup_from(bytes(saved.setup))
    state, inputs = state_from(saved.state, setup), inputs_from(saved.inputs)
    battle = Battle(setup, saved.seed, saved.players)
    battle.restore(state, inputs, saved.checks)
    battle.rules_version, battle.reasons = saved.rules_version, saved.reasons
    return battle


@lru_cache(maxsize=2)
def _setup_from(stored: bytes) -> Setup:
    """The same object for the same bytes, so that a battle loaded again finds its caches warm."""
    return Setup.model_validate(msgspec.json.decode(stored))


def save_battle(battle: Battle, path: Path) -> None:
    write_sealed(path, KIND, battle_json(battle))


def load_battle(path: Path) -> Battle:
    body = read_sealed(path, KIND)
    try:
        return battle_from(body)
    except (ValueError, LookupError, RecursionError) as error:
        raise refusal(path, f"does not hold a battle that this version can read: {error}") from None
