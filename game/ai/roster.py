"""The players by name: `rookie`, `veteran:careful`, `warlord:reckless:200` or `module:Class`."""

import sys
from collections.abc import Callable
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import get_args

from game.ai.players import Ask, Player
from game.ai.random_player import RandomPlayer
from game.ai.rookie import Rookie
from game.ai.veteran import Veteran
from game.ai.warlord import Warlord
from game.content.errors import BadInput, quoted, suggest
from game.content.schema.fields import keyword
from game.content.schema.words import Temperament
from game.rules.core.state import Action
from game.rules.engine import Refused
from game.rules.serialization import as_stored

BUILT_IN: dict[str, Callable[..., Player]] = {
    "random": RandomPlayer,
    "rookie": Rookie,
    "veteran": Veteran,
    "warlord": Warlord,
}
TEMPERAMENTS: tuple[Temperament, ...] = get_args(Temperament)
_WITH_TEMPERAMENT = ("veteran", "warlord")
_MOST_BUDGET = 1_000_000


def make_player(name: str) -> Player:
    """A new player, for one side of one battle. Raises BadInput for an unknown name."""
    first, *rest = (word.strip() for word in name.split(":"))
    if (level := first.lower()) in BUILT_IN:
        return BUILT_IN[level](**_settings(level, rest))
    if len(rest) != 1:
        fix = suggest(first, [*BUILT_IN, "module:Class"])
        raise BadInput(f"{quoted(name)} is no player; {fix}")
    return UserBot(first, rest[0])


def _settings(level: str, words: list[str]) -> dict[str, str | int]:
    settings: dict[str, str | int] = {}
    for word in words:
        if level not in _WITH_TEMPERAMENT:
            raise BadInput(f"{level} has no temperament; only {' and '.join(_WITH_TEMPERAMENT)} do")
        setting: tuple[str, str | int] = "temperament", keyword(word)
        if word.isdecimal():
            if level != "warlord":
                raise BadInput(f"{level} has no budget; only warlord does")
            if len(word) > 9 or not 1 <= int(word) <= _MOST_BUDGET:
                raise BadInput(f"a warlord's budget is from 1 to {_MOST_BUDGET:,} activations")
            setting = "budget", int(word)
        elif setting[1] not in TEMPERAMENTS:
            raise BadInput(f"{quoted(word)} is no temperament; {suggest(word, TEMPERAMENTS)}")
        if setting[0] in settings:
            raise BadInput(f"give {level} only one {setting[0]}")
        settings.update([setting])
    return settings


class UserBot:
    """A class from the user's own module. An illegal action is reported under its name."""

    def __init__(self, module: str, cls: str) -> None:
        self.name = f"{module}:{cls}"
        self.bot = _load(module.removesuffix(".py"), cls)

    def choose(self, ask: Ask) -> Action:
        untouched = Ask(ask.state.copy(), ask.seed)
        action = self.bot.choose(ask)
        try:
            fault = untouched.why_not(as_stored(action))
        except Refused as refusal:
            fault = f"{refusal} Return one of ask.actions()."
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
