"""The one door into the rules.

A battle always stands at a `Decision`, at a `Roll`, or at its end (`state.waiting`). Feed it an
action or some faces with `apply`, and it runs on to the next stop and reports what happened.
"""

from game.content.setup import Setup
from game.rules import corrections  # noqa: F401  A save may hold their actions.
from game.rules.abilities import effects  # noqa: F401  They register the verbs.
from game.rules.abilities.health import update_health
from game.rules.abilities.loans import update_loans
from game.rules.core.battlefield import Battlefield
from game.rules.core.profile import LENT
from game.rules.core.state import Action, Decision, Event, Outcome, OutOfTurnAction, Roll, State
from game.rules.deployment import BattleStarts, FirstDeployerRoll, add_forces
from game.rules.objectives.markers import lay_out_markers
from game.rules.objectives.scoring import end_if_decided, end_with
from game.rules.optional import verbs  # noqa: F401  They register the verbs.
from game.rules.turn import partners  # noqa: F401  A save may hold its action.
from game.rules.turn.rounds import NewRound

RULES_VERSION = 2
"""Raise it when the same inputs would give a different battle."""

Faces = tuple[int, ...]
Input = Action | Faces


class Refused(Exception):
    """The input is not legal now, and nothing has changed."""


class Concede(OutOfTurnAction, frozen=True, tag="Concede"):
    """Give up the battle."""

    def perform(self, state: State) -> None:
        end_with(state, Outcome(1 - self.side, "conceded"))


def begin(setup: Setup) -> tuple[State, list[Event]]:
    state = State(Battlefield.of(setup))
    lay_out_markers(state)
    add_forces(state)
    state.push(FirstDeployerRoll(), BattleStarts(), NewRound())
    return state, run_until_waiting(state)


def choices(state: State) -> list[Action]:
    """What the deciding side may do. `Move` and `Deploy` come with their place left open."""
    waiting = state.waiting
    return list(waiting.choices(state)) if isinstance(waiting, Decision) else []


def why_not(state: State, answer: Input) -> str | None:
    """The judge: why this is not legal now, in words for the player, or None if it is."""
    waiting = state.waiting
    if waiting is None:
        return "The battle is over."
    if isinstance(waiting, Roll):
        dice = waiting.dice(state)
        if not isinstance(answer, tuple) or len(answer) != len(dice):
            return "The battle is waiting for dice."
        real = all(0 <= face < die.sides for face, die in zip(answer, dice, strict=True))
        return None if real else "Those dice have no such faces."
    if isinstance(answer, OutOfTurnAction):
        return answer.why_not(state) if answer.side in (0, 1) else "There is no such side."
    if not isinstance(waiting, Decision) or not isinstance(answer, Action):
        return "The battle is waiting for a decision."
    return waiting.why_not(state, answer)


def apply(state: State, answer: Input) -> list[Event]:
    """Change the state in place, or raise `Refused` and leave it as it was."""
    if reason := why_not(state, answer):
        raise Refused(reason)
    return carry_out(state, answer)


def carry_out(state: State, answer: Input) -> list[Event]:
    """The second half of `apply`, for an input that `why_not` has passed in this very state."""
    if isinstance(answer, tuple):
        roll = state.stack.pop()
        assert isinstance(roll, Roll)
        roll.resolve(state, answer)
    elif isinstance(answer, OutOfTurnAction):
        answer.perform(state)
    else:
        decision = state.stack.pop()
        assert isinstance(decision, Decision)
        decision.decide(state, answer)
    return run_until_waiting(state)


def run_until_waiting(state: State) -> list[Event]:
    """Work through the stack to the next stop."""
    stack = state.stack
    while stack:
        if state.aura_words:
            if "health" in state.aura_words:
                update_health(state)
            if LENT in state.aura_words:
                update_loans(state)
        step = stack[-1]
        if state.needs_end_check and step.between_actions:
            end_if_decided(state)
        elif step.waits(state):
            break
        else:
            stack.pop()
            step.run(state)
    events, state.events = state.events, []
    return events
