"""Wasteland Skirmish: one rules engine, and the board, AI and lab that use it.

These are the public names, which docs/python.md explains. Each is imported on first use, so that
importing the package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

_HOMES = {
    "Ask": "game.ai.players",
    "AttackAct": "game.rules.attacks",
    "BadInput": "game.content.errors",
    "Batch": "game.lab.batches",
    "Battle": "game.battle.battle",
    "BattleSpec": "game.lab.batches",
    "Concede": "game.rules.engine",
    "Deploy": "game.rules.deployment",
    "Move": "game.rules.movement",
    "Options": "game.lab.playtest",
    "estimate": "game.lab.estimate",
    "Refused": "game.rules.engine",
    "Rookie": "game.ai.rookie",
    "deployment_spots": "game.rules.deployment",
    "generate_scenario": "game.content.generator",
    "load_battle": "game.battle.saves",
    "load_library": "game.content.library",
    "make_player": "game.ai.roster",
    "muster": "game.content.muster",
    "path_to": "game.rules.movement",
    "play_out": "game.ai.players",
    "playtest": "game.lab.playtest",
    "playtest_cards": "game.lab.playtest",
    "risks": "game.rules.odds",
    "save_battle": "game.battle.saves",
}

if TYPE_CHECKING:
    from game.ai.players import Ask as Ask
    from game.ai.players import play_out as play_out
    from game.ai.rookie import Rookie as Rookie
    from game.ai.roster import make_player as make_player
    from game.battle.battle import Battle as Battle
    from game.battle.saves import load_battle as load_battle
    from game.battle.saves import save_battle as save_battle
    from game.content.errors import BadInput as BadInput
    from game.content.generator import generate_scenario as generate_scenario
    from game.content.library import load_library as load_library
    from game.content.muster import muster as muster
    from game.lab.batches import Batch as Batch
    from game.lab.batches import BattleSpec as BattleSpec
    from game.lab.estimate import estimate as estimate
    from game.lab.playtest import Options as Options
    from game.lab.playtest import playtest as playtest
    from game.lab.playtest import playtest_cards as playtest_cards
    from game.rules.attacks import AttackAct as AttackAct
    from game.rules.deployment import Deploy as Deploy
    from game.rules.deployment import deployment_spots as deployment_spots
    from game.rules.engine import Concede as Concede
    from game.rules.engine import Refused as Refused
    from game.rules.movement import Move as Move
    from game.rules.movement import path_to as path_to
    from game.rules.odds import risks as risks
else:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_HOMES})
