"""The players by name."""

from collections.abc import Callable
from importlib import import_module

from game.ai.random_player import RandomPlayer
from game.battle.players import Player
from game.content.errors import BadInput

BUILT_IN: dict[str, Callable[[], Player]] = {"random": RandomPlayer}


def make_player(name: str) -> Player:
    """A new player, for one side of one battle."""
    if name in BUILT_IN:
        return BUILT_IN[name]()
    module, _, cls = name.partition(":")
    if not cls:
        raise BadInput(f"'{name}' is no player; use {', '.join(BUILT_IN)} or module:Class")
    player: Player = getattr(import_module(module), cls)()
    return player
