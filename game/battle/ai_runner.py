"""How a session puts decisions to computer players without waiting for them."""

from typing import NamedTuple, Protocol

from game.rules.core.state import Action, State

HINT_PLAYER = "helper"
"""Stands for a player's name when a person asks for a hint or for Auto-deploy."""


class AiQuestion(NamedTuple):
    """A decision for a computer player."""

    player: str
    state: State
    """A copy, which the player may change."""
    seed: str
    """For the player's own random choices."""


class AiAnswer(NamedTuple):
    """An action or a job's `finding`, or else the fault that prevented one."""

    action: Action | None
    reason: str | None = None
    fault: str = ""
    finding: object = None


class AiRunner(Protocol):
    """Puts decisions to the computer players, and is polled for their answers."""

    def start(self) -> None: ...

    def stop(self) -> None: ...

    def ask(self, question: AiQuestion) -> None: ...

    def answer(self) -> AiAnswer | None: ...
