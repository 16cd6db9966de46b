"""Seats: who answers for each side of a battle."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.core.state import Action, Decision, OutOfTurnAction

HUMAN = "human"
"""The name of a player who is a person at this screen."""

LONGEST_NAME = 24
"""The most characters in a person's name."""


def is_human(player: str) -> bool:
    """Whether a player's name stands for a person, and not for an AI or a bot."""
    return player == HUMAN


class Seat(NamedTuple):
    """A player, and the side whose models it answers for."""

    side: int
    player: str
    """Only a name, such as `human`, `veteran:careful` or `mine:Bot`: a seat imports no bot."""
    name: str = ""
    """What the person is called, if they have said."""

    @property
    def is_human(self) -> bool:
        return is_human(self.player)

    def answers(self, decision: Decision) -> bool:
        """Whether the decision is this seat's to make."""
        return decision.side == self.side

    def why_not(self, action: Action, decision: Decision) -> str | None:
        """Why the action is not this seat's to take, however legal it may be."""
        if isinstance(action, OutOfTurnAction):
            return why_not_own_side(action, self.side)
        return None if self.answers(decision) else "That is another player's decision."


def seats_for(players: Sequence[str]) -> tuple[Seat, ...]:
    """One seat for each side, from the players' names in the order of the sides."""
    return tuple(Seat(side, player) for side, player in enumerate(players))


def why_not_own_side(action: Action, side: int) -> str | None:
    """Why this side may not take the action, if it is one that names the side that takes it."""
    if isinstance(action, OutOfTurnAction) and action.side != side:
        return "A player can do that only for its own side."
    return None
