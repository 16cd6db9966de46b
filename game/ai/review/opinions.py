"""Has the warlord make a player's choices again, and weighs its answers against theirs."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev

from game.ai.players import Ask
from game.ai.review.findings import Effort, Opinion
from game.ai.rollout import roll_out
from game.ai.veteran import Veteran
from game.ai.warlord import HORIZON, Warlord
from game.rules import engine
from game.rules.core import events as ev
from game.rules.core.state import Action, Decision, OutOfTurnAction, Roll, State
from game.rules.engine import Input
from game.rules.turn.activation import ChooseAction
from game.rules.turn.rounds import ChooseFirstTurn, NextModel, Turn

_WORTH_A_CLOSER_LOOK = 0.015
_ERRORS = 2
"""A loss counts only if it is this many standard errors."""


def opinion_of(states: Sequence[State], inputs: Sequence[Input], effort: Effort) -> Opinion:
    """Judge a go, given its inputs and the states before, between and after them.

    Each choice is judged where it was made, so neither player nor warlord has hindsight. The
    warlord's own go branches off at the choice that lost most.
    """
    differences = []
    for count, (state, played) in enumerate(zip(states, inputs, strict=False)):
        if isinstance(played, Action) and _can_be_judged(state, played):
            better = _warlord(effort).choose(Ask(state.copy(), "review"))
            if better != played:
                differences.append((_loss(state, played, better, effort.rollouts), -count))
    if not differences:
        return Opinion()
    shared = -max(differences)[1]
    line = _line(states[0], inputs[:shared], states[shared], effort)
    return line._replace(loss=sum(loss for loss, _ in differences))


def _can_be_judged(state: State, played: Action) -> bool:
    """Whether it was one of the go's own choices, and today's rules allow it."""
    is_choice = isinstance(state.waiting, Turn | NextModel | ChooseAction)
    return is_choice and not (isinstance(played, OutOfTurnAction) or engine.why_not(state, played))


def _warlord(effort: Effort) -> Warlord:
    return Warlord("balanced", effort.budget)


def _loss(state: State, played: Action, better: Action, rollouts: int) -> float:
    """Play both on with the same dice. A difference that could be chance counts as none."""
    assert isinstance(state.waiting, Decision)
    players, sign = (Veteran("balanced"), Veteran("balanced")), -1 if state.waiting.side else 1
    gains: list[float] = []
    for number in range(rollouts):
        if number == max(rollouts // 4, 2) and fmean(gains) < _WORTH_A_CLOSER_LOOK:
            return 0.0
        first, second = (
            roll_out(state, action, players, b"review %d" % number, HORIZON)[0]
            for action in (better, played)
        )
        gains.append(sign * (first - second))
    return fmean(gains) if fmean(gains) > _ERRORS * stdev(gains) / len(gains) ** 0.5 else 0.0


def _line(start: State, shared: Sequence[Input], branch: State, effort: Effort) -> Opinion:
    """Have the warlord finish a go from the state that the shared inputs led to."""
    assert isinstance(start.waiting, Decision)
    side, state, inputs = start.waiting.side, branch.copy(), list(shared)
    warlord, rival, dice = _warlord(effort), Veteran("balanced"), Random(0)
    model = state.waiting.model if isinstance(state.waiting, ChooseAction) else None
    held, reason = False, ""
    while model is None or not _has_finished(state, model):
        answer: Input
        if isinstance(waiting := state.waiting, Roll):
            answer = tuple(dice.randrange(die.sides) for die in waiting.dice(state))
        elif isinstance(waiting, Decision) and waiting.side == side:
            ask = Ask(state.copy(), "review")
            answer = warlord.choose(ask)
            reason = reason or ask.reason or ""
        else:
            answer = rival.decide(state.copy())
        inputs.append(answer)
        for event in engine.apply(state, answer):
            if model is None and isinstance(event, ev.Activated | ev.ActivationHeld):
                model, held = event.model, isinstance(event, ev.ActivationHeld)
    return Opinion(0, tuple(inputs), len(shared), model, held, reason)


def _has_finished(state: State, model: int) -> bool:
    if isinstance(state.waiting, ChooseAction):
        return state.waiting.model != model
    return isinstance(state.waiting, Turn | NextModel | ChooseFirstTurn | None)
