"""Rules in words only, which are printed and which the game does not play."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import BaseModel

from game.content.schema.abilities import Ability
from game.content.text.phrases import joined


def unplayed_rules(*holders: BaseModel) -> list[str]:
    """The names of such rules anywhere in these cards, forces or set-ups."""
    return list(dict.fromkeys(_names(holders, "A rule")))


def unplayed_text(names: Sequence[str]) -> str:
    """A sentence that says so, or nothing if there are no names."""
    verb = "are rules in words only, which are" if names[1:] else "is a rule in words only, and is"
    return f"{joined(names)} {verb} not played." if names else ""


def _names(part: Any, owner: str) -> Iterator[str]:
    if isinstance(part, Ability) and part.is_words_only:
        yield part.name or owner
    elif isinstance(part, BaseModel):
        yield from _names(tuple(vars(part).values()), getattr(part, "name", None) or owner)
    elif isinstance(part, tuple | dict):
        for each in part.values() if isinstance(part, dict) else part:
            yield from _names(each, owner)
