"""`warlord`: tries the veteran's best few plans on copies of the battle, with dice of its own."""

from collections.abc import Iterator
from math import ceil, log2
from statistics import fmean

from game.ai.activation import free_action, plan_of, quick_icons, with_ap
from game.ai.plans import Planner, Step
from game.ai.rollout import Rollout
from game.ai.veteran import Veteran
from game.battle.players import Ask
from game.content.words import Temperament
from game.rules.activation import ChooseAction
from game.rules.state import Action

DEFAULT_BUDGET = 900
"""Activations played out for each of its own: about a second's worth."""

P = dict(WIDTH=4, HOPELESS=0.3, APART=2.5, PRIOR=1.0, HORIZON=6, FIRST=0.7)


class Warlord(Veteran):
    def __init__(
        self, temperament: Temperament | None = None, budget: int = DEFAULT_BUDGET
    ) -> None:
        super().__init__(temperament)
        self.budget = budget

    def choose(self, ask: Ask) -> Action:
        state, decision = ask.state, ask.decision
        if not (isinstance(decision, ChooseAction) and state.active and state.active.actions):
            return super().choose(ask)
        outlook, model = self.outlook(state, ask.side), state.models[decision.model]
        if free := free_action(outlook, model):
            return free
        planner = Planner(outlook, model, state.active.actions)
        steps = list(_distinct(planner))
        if not steps[0].act:
            return super().choose(ask)
        icons = quick_icons(state, decision)
        steps = [step for step in steps if step.act]
        acts = [with_ap(planner, step.act, icons) for step in steps if step.act]
        share = P["FIRST"] if planner.actions > 1 else 1 - P["FIRST"]
        best = self._search(ask, outlook, planner, steps, acts, share * self.budget)
        self.explain(ask, plan_of(planner, steps[best]))
        return acts[best]

    def _search(self, ask, outlook, planner, steps, acts, budget) -> int:
        """Halve the field again and again, giving every plan that is left the same dice."""
        alive = list(range(len(acts)))
        results: list[list[float]] = [[] for _ in acts]
        heats = ceil(log2(len(acts)))
        rollout = Rollout(outlook)
        for _ in range(heats):
            spent = rollout.spent
            while rollout.spent - spent < budget / heats:
                seed = ask.rng.getrandbits(48)
                for number in alive:
                    plan = plan_of(planner, steps[number])
                    for leaf in rollout.leaves(acts[number], plan, seed):
                        if leaf.played >= P["HORIZON"]:
                            break
                    rollout.spent += leaf.played
                    results[number].append(leaf.won + sum(leaf[2:6]) - leaf.luck)
            doubt = P["PRIOR"] * 4 / len(results[alive[0]]) ** 0.5
            alive.sort(key=lambda number: -(fmean(results[number]) + doubt * steps[number].worth))
            del alive[ceil(len(alive) / 2) :]
        return alive[0]


def _distinct(planner: Planner) -> Iterator[Step]:
    """The best plans that begin with different actions."""
    seen, best = [], None
    for step in planner.steps(apart=P["APART"]):
        best = step.worth if best is None else best
        if step.worth < best - P["HOPELESS"] or len(seen) == P["WIDTH"]:
            return
        if step.act not in seen:
            seen.append(step.act)
            yield step
