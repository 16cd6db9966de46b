"""Going back to an earlier activation of a battle that is still being played."""

from game.battle.battle import Battle
from game.battle.goes import Go, goes
from game.battle.replay import replay_of
from game.battle.seats import Seat
from game.rules import engine

__all__ = ["Go", "must_consent", "rewind", "rewind_points"]


def rewind_points(battle: Battle, side: int | None = None) -> list[Go]:
    """The earlier activations and holds of a side, or of both, first to last."""
    found = goes(replay_of(battle).transitions)
    return [go for go in found if side in (None, go.side) and go.start < len(battle.inputs)]


def must_consent(battle: Battle, seat: Seat) -> list[Seat]:
    """The people at this screen who play against this seat, and so must agree to its rewind."""
    return [other for other in battle.human_seats if other.side != seat.side]


def rewind(battle: Battle, start: int) -> None:
    """Go back to the `start` of one of `rewind_points`, or raise `Refused` and change nothing.

    The rolls that are taken back still count towards the dice source's numbering, so the dice that
    follow are new and a rewind shows nobody the future.
    """
    transitions = replay_of(battle).transitions
    go = next((go for go in goes(transitions) if go.start == start < len(battle.inputs)), None)
    if go is None:
        raise engine.Refused("No earlier activation begins there.")
    battle.rewind_to(transitions[start].state, start, go.side)
