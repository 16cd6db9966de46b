"""`warlord`: tries the veteran's best few plans on copies of the battle, with dice of its own."""

from math import ceil, log2, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.ai.activation import Plan, free_action, plan_of, quick_icons, with_ap
from game.ai.outlook import Outlook
from game.ai.plans import Planner
from game.ai.rollout import HORIZON, Rollout
from game.ai.veteran import Veteran
from game.battle.players import Ask
from game.content.schema.words import Temperament, UseIcon
from game.rules.core.model_action import ModelAction
from game.rules.core.state import Action
from game.rules.turn.activation import ChooseAction

DEFAULT_BUDGET = 1000
"""Activations played out for each of its own: about a second's worth."""

_MOST_OPTIONS = 6
_HOPELESS = 0.5  # below the veteran's best plan
_APART = 2.5  # inches between the stops of two plans
# How much the veteran's own value for a plan counts: always, with only one run to go on, and for
# a model with an errand, whose end lies beyond the horizon.
_TRUST, _TRUST_ONE_RUN, _TRUST_ON_ERRAND = 0.35, 2.8, 1.5


class Option(NamedTuple):
    act: ModelAction
    plan: Plan
    results: list[float]

    def promise(self) -> float:
        trust = _TRUST + _TRUST_ONE_RUN / len(self.results)
        trust += _TRUST_ON_ERRAND * bool(self.plan.planner.errands)
        return fmean(self.results) + trust * self.plan.step.worth


class Warlord(Veteran):
    """It searches its own actions, and leaves the other decisions to the veteran."""

    def __init__(
        self, temperament: Temperament | None = None, budget: int = DEFAULT_BUDGET
    ) -> None:
        super().__init__(temperament)
        self.budget = budget

    def choose(self, ask: Ask) -> Action:
        state, decision = ask.state, ask.decision
        self.plan = None
        if not (isinstance(decision, ChooseAction) and state.active and state.active.actions):
            return super().choose(ask)
        outlook, model = self.outlook(state, ask.side), state.models[decision.model]
        if free := free_action(outlook, model):
            return free
        budget = self.budget / max(state.battlefield.rules.actions, 1)
        most = min(int(sqrt(3 * budget / HORIZON)), _MOST_OPTIONS)
        planner = Planner(outlook, model, state.active.actions)
        options = _options(planner, quick_icons(state, decision), max(most, 2))
        if not options:
            return super().choose(ask)
        best = _search(outlook, options, budget, ask.rng)
        self.explain(ask, best.plan)
        return best.act


def _options(planner: Planner, icons: tuple[UseIcon, ...], most: int) -> list[Option]:
    """The best plans that begin with different actions. None if the best is to do nothing."""
    found: list[Option] = []
    for step in planner.steps(apart=_APART):
        if found and step.worth < found[0].plan.step.worth - _HOPELESS:
            break
        if step.act:
            act = with_ap(planner, step.act, icons)
            if all(act != option.act for option in found):
                found.append(Option(act, plan_of(planner, step), []))
        if len(found) in (0, most):
            break
    return found


def _search(outlook: Outlook, options: list[Option], budget: float, rng: Random) -> Option:
    """In each heat all the plans get the same dice, and the worse half drops out."""
    rollout, heats = Rollout(outlook), ceil(log2(len(options)))
    for heat in range(1, heats + 1):
        while not options[0].results or (
            rollout.played + HORIZON * len(options) / 2 <= budget * heat / heats
        ):
            seed = rng.getrandbits(48)
            for option in options:
                option.results.append(rollout.worth(option.act, option.plan, seed))
        options = sorted(options, key=Option.promise, reverse=True)[: ceil(len(options) / 2)]
    return options[0]
