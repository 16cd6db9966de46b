"""The players by name: `rookie`, `veteran:careful`, `warlord:reckless:200` or `module:Class`."""

import sys
from collections.abc import Callable
from importlib import import_module, invalidate_caches
from pathlib import Path

from game.ai.random_player import RandomPlayer
from game.ai.rookie import Rookie
from game.battle.players import Ask, Player
from game.content.errors import BadInput, quoted, suggest
from game.rules.engine import Refused
from game.rules.snapshot import as_stored
from game.rules.state import Action

BUILT_IN: dict[str, Callable[..., Player]] = {"random": RandomPlayer, "rookie": Rookie}


def make_player(name: str) -> Player:
    """A new player, for one side of one battle. Raises BadInput if the name is none."""
    first, *rest = (word.strip() for word in name.split(":"))
    if (level := first.lower()) in BUILT_IN:
        return BUILT_IN[level]()
    if len(rest) != 1:
        fix = suggest(first, [*BUILT_IN, "module:Class"])
        raise BadInput(f"{quoted(name)} is no player; {fix}")
    return Guest(first, rest[0])


class Guest:
    """A user's bot. Its mistakes are reported as its own."""

    def __init__(self, module: str, cls: str) -> None:
        self.name = f"{module}:{cls}"
        self.bot = _load(module.removesuffix(".py"), cls)

    def choose(self, ask: Ask) -> Action:
        untouched = Ask(ask.state.copy(), ask.entropy)
        action = self.bot.choose(ask)
        try:
            fault = untouched.why_not(as_stored(action))
        except Refused as refusal:
            fault = f"{refusal} Return one of ask.choices()."
        if fault:
            raise BadInput(f"the bot {self.name} chose {action!r}, which is not legal: {fault}")
        return action


def _load(module: str, cls: str) -> Player:
    if not all(part.isidentifier() for part in (*module.split("."), cls)):
        raise BadInput(
            f"{quoted(f'{module}:{cls}')} is no bot; for class Bot in mine.py, in the current "
            "folder, write mine:Bot"
        )
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    if module not in sys.modules:
        invalidate_caches()
    try:
        found = import_module(module)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            file = Path(*module.split(".")).with_suffix(".py")
            fix = suggest(module, BUILT_IN) if "." not in module else ""
            hint = f"; {fix}" if fix.startswith("did") else ""
            raise BadInput(f"there is no {file} in the current folder{hint}") from None
        raise BadInput(f"importing {module} failed: {type(error).__name__}: {error}") from None
    bots = [name for name, kind in vars(found).items() if _is_bot(kind)]
    if cls not in bots:
        fix = suggest(cls, bots) if bots else "give it a method choose(self, ask)"
        raise BadInput(f"{module} has no class {cls} with a 'choose' method; {fix}")
    try:
        bot: Player = getattr(found, cls)()
    except Exception as error:
        raise BadInput(f"{cls}() failed: {type(error).__name__}: {error}") from None
    return bot


def _is_bot(kind: object) -> bool:
    return isinstance(kind, type) and callable(getattr(kind, "choose", None))
