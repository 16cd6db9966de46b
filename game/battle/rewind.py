"""Going back to an earlier activation of a battle that is still being played."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.battle.battle import Battle, Transition
from game.battle.replay import replay_of
from game.battle.seats import Seat
from game.rules import engine
from game.rules.core import events as ev
from game.rules.core.state import NEUTRAL, Decision
from game.rules.turn.activation import ChooseAction
from game.rules.turn.rounds import NextModel, Turn


class Go(NamedTuple):
    """One model's activation or hold, from the choice of that model until the next one's."""

    start: int
    """The count of inputs before it. A decision of the model's side waits there."""
    round: int
    side: int
    model: int
    held: bool = False


def goes(transitions: Sequence[Transition]) -> Iterator[Go]:
    """Every activation and hold in which a side had something to decide, in order."""
    chosen_at: int | None = None
    for count, (_, events, state) in enumerate(transitions):
        for event in events:
            if not isinstance(event, ev.Activated | ev.ActivationHeld):
                continue
            side = state.models[event.model].side
            # The last of several ready models activates without being chosen.
            start = (
                _first_action(transitions, count, event.model) if chosen_at is None else chosen_at
            )
            chosen_at = None
            if side != NEUTRAL and start is not None:
                held = isinstance(event, ev.ActivationHeld)
                yield Go(start, transitions[start].state.round, side, event.model, held)
        if chosen_at is None and isinstance(state.waiting, Turn | NextModel):
            chosen_at = count


def _first_action(transitions: Sequence[Transition], since: int, model: int) -> int | None:
    """The count of inputs at which the model, activated after `since` of them, is first asked."""
    for count in range(since, len(transitions)):
        waiting = transitions[count].state.waiting
        if isinstance(waiting, ChooseAction) and waiting.model == model:
            return count
        if isinstance(waiting, ChooseAction | Turn | NextModel):
            break
    return None


def rewind_points(battle: Battle, side: int) -> list[Go]:
    """The earlier activations and holds of a side, first to last."""
    found = goes(replay_of(battle).transitions)
    return [go for go in found if go.side == side and go.start < len(battle.inputs)]


def must_consent(battle: Battle, seat: Seat) -> list[Seat]:
    """The people at this screen who play against this seat, and so must agree to its rewind."""
    return [other for other in battle.human_seats if other.side != seat.side]


def rewind(battle: Battle, start: int) -> None:
    """Go back to the `start` of one of `rewind_points`, or raise `Refused` and change nothing.

    The rolls that are taken back still count towards the dice source's numbering, so the dice that
    follow are new and a rewind shows nobody the future.
    """
    transitions = replay_of(battle).transitions
    if start >= len(battle.inputs) or all(go.start != start for go in goes(transitions)):
        raise engine.Refused("No earlier activation begins there.")
    state = transitions[start].state
    assert isinstance(state.waiting, Decision)
    battle.rewind_to(state, start, state.waiting.side)
