"""Whether the veteran's machine code is cached on disk, and compiling it ahead of a battle.

Imports are made inside the functions, so that importing this module is quick.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.battle.ai_runner import HINT_PLAYER

_COMPILED_PLAYERS = ("veteran", "warlord", HINT_PLAYER)
_WARM_UP_SCENARIO = "first-blood"

COMPILING_TEXT = "Preparing the AI. The first time takes about half a minute."


def needs_compiled_code(players: Iterable[str]) -> bool:
    """Whether any of these named players plans with compiled code."""
    return any(name.partition(":")[0].strip().lower() in _COMPILED_PLAYERS for name in players)


def is_compiled() -> bool:
    """Whether the functions that take long to compile are in memory, or current on disk."""
    return all(function.signatures or _is_cached(function) for function in _slow_functions())


def compile_now() -> None:
    """Compile unless it is done. If another process is compiling, wait for that one instead.

    The process may be killed meanwhile: its lock goes with it, and numba writes files atomically.
    """
    from filelock import FileLock

    from game.ai.players import play_out
    from game.ai.veteran import Veteran
    from game.battle.battle import Battle
    from game.content.library import load_library

    with FileLock(Path(_slow_functions()[0].stats.cache_path, "compiling.lock")):
        if is_compiled():
            return
        # A real battle calls each function with the very types that later battles will.
        battle = Battle(load_library().setup(_WARM_UP_SCENARIO), 0, ("veteran", "veteran"))
        for _ in play_out(battle, [Veteran(), Veteran()]):
            pass


def _slow_functions() -> list[Any]:
    from game.ai.evaluation.assessment import assess
    from game.ai.planning.activation import plan_activation
    from game.ai.planning.routing import route_charge, route_walk
    from game.ai.planning.turn_order import plan_turn

    functions: list[Any] = [plan_activation, plan_turn, assess, route_walk, route_charge]
    return [function.__wrapped__ for function in functions]


def _is_cached(function: Any) -> bool:
    # numba has no public way to ask. Its index reads as empty if the source or numba has changed.
    files = function._cache._cache_file._load_index().values()
    return any(Path(function.stats.cache_path, name).exists() for name in files)
