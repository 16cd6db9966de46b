"""Splits a change in the chance to win into the part that was dice and the rest."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from statistics import fmean

from game.ai.evaluation.outlook import win_chance
from game.ai.players import Ask
from game.ai.review.findings import Effort, Swing
from game.ai.veteran import Veteran
from game.rules.core.state import Action, State
from game.rules.engine import Input, Refused
from game.rules.turn.activation import ChooseAction
from game.rules.turn.reactions import Reaction
from game.rules.turn.rounds import ChooseFirstTurn, NextModel, Turn


def swing_of(states: Sequence[State], inputs: Sequence[Input], effort: Effort) -> Swing:
    """Measure a go, given its inputs and the states before, between and after them.

    The dice of an action are worth what it came to, less what it comes to on average.
    """
    rests = [count for count, state in enumerate(states) if _is_at_rest(state)]
    if (outcome := states[-1].outcome) and outcome.reason == "conceded":
        rests.pop()  # The graph ends at what was given up.
    chances = {count: win_chance(states[count], 0) for count in rests}
    dice = 0.0
    for start, end in pairwise(rests):
        action = inputs[start]
        if isinstance(action, Action) and any(isinstance(i, tuple) for i in inputs[start:end]):
            with suppress(Refused):  # It was played under other rules.
                dice += chances[end] - _average(states[start], action, effort.samples)
    return Swing(chances[rests[0]], chances[rests[-1]], dice)


def _is_at_rest(state: State) -> bool:
    """Whether no action is half done, which the estimate could not allow for."""
    resting = Turn | NextModel | ChooseFirstTurn | ChooseAction | Reaction | None
    return isinstance(state.waiting, resting)


def _average(state: State, action: Action, samples: int) -> float:
    """The first side's mean chance after the action, with a veteran to answer Luck and the like."""
    ask, veteran, chances = Ask(state, "review"), Veteran("balanced"), []
    for sample in range(samples):
        after, asked = ask.after(action), 0
        while not _is_at_rest(after):
            asked += 1
            after = Ask(after, f"{sample}/{asked}").after(veteran.decide(after))
        chances.append(win_chance(after, 0))
    return fmean(chances)
