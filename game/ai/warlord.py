"""`warlord`: tries the veteran's best few options on copies of the battle, with dice of its own."""

from dataclasses import dataclass, field
from math import fsum, isqrt
from random import Random

from game.ai.evaluation.weights import Weights
from game.ai.planning.options import Options
from game.ai.players import Ask
from game.ai.reasons import explain
from game.ai.rollout import roll_out
from game.ai.veteran import Veteran
from game.content.schema.words import Temperament
from game.rules.core.state import Action, Decline, State
from game.rules.deployment import Deployment
from game.rules.turn.activation import ChooseAction, EndActivation
from game.rules.turn.reactions import Reaction
from game.rules.turn.rounds import ChooseFirstTurn, NextModel, Turn

DEFAULT_BUDGET = 1000
"""The activations played out for each of its own."""

HORIZON = 4
"""The activations in one rollout."""
_MOST_OPTIONS = 7
_HOPELESS = 0.6  # in log-odds below the veteran's best
_SETTLED = 0.02  # a chance this near to 0 or 1 is left to the veteran
# An option's place in the veteran's eyes counts as so many rollouts, and this much for ever.
_PRIOR_ROLLOUTS, _PRIOR_SHARE = 4.0, 0.25
_SHARES: dict[type, float] = {Turn: 0.25, NextModel: 0.2, ChooseFirstTurn: 0.3, Reaction: 0.1}
_FIRST_ACTION, _LATER_ACTION, _OTHER = 0.5, 0.25, 0.1


@dataclass
class Candidate:
    """An action under trial. `prior` is the chance that the veteran thinks it gives up."""

    action: Action
    reason: str
    prior: float
    results: list[float] = field(default_factory=list)

    @property
    def promise(self) -> float:
        count = len(self.results)
        return (fsum(self.results) + self.prior * (_PRIOR_ROLLOUTS + _PRIOR_SHARE * count)) / count


class Warlord(Veteran):
    """It searches its actions, its order of activation, holding, reactions and who starts."""

    follows_up = False

    def __init__(
        self,
        temperament: Temperament | None = None,
        budget: int = DEFAULT_BUDGET,
        *,
        weights: Weights | None = None,
    ) -> None:
        super().__init__(temperament, weights=weights)
        self.budget = budget
        self._rng = Random(0)
        self._reason = ""

    def choose(self, ask: Ask) -> Action:
        self._rng, self._reason = ask.rng, ""
        return super().choose(ask)

    def purpose(self, state: State, action: Action) -> str:
        return self._reason or super().purpose(state, action)

    def select(self, options: Options) -> Action:
        outlook, self._reason = options.outlook, ""
        state, chance = outlook.state, outlook.win_chance
        budget = self.budget * _share_of_budget(state)
        most = min(isqrt(int(budget / HORIZON)) + 1, _MOST_OPTIONS)
        if isinstance(state.waiting, Deployment) or most < 2 or min(chance, 1 - chance) < _SETTLED:
            return super().select(options)
        found = options.distinct(most, _HOPELESS)
        if len(found) < 2:
            return super().select(options)
        best = options.scores[found[0][0]]
        candidates = [
            Candidate(
                action,
                explain(state, action, (options, number)),
                float(options.scores[number] - best) * chance * (1 - chance),
            )
            for number, action in found
        ]
        winner = self._race(state, outlook.side, candidates, budget)
        self.chosen, self._reason = (options, found[0][0]), winner.reason
        return winner.action

    def _race(
        self, state: State, side: int, candidates: list[Candidate], budget: float
    ) -> Candidate:
        """Give the candidates the same dice, and drop the worst after each part of the budget."""
        own, rival = Veteran(weights=self.weights), Veteran()
        players = (rival, own) if side else (own, rival)
        instead = EndActivation() if isinstance(state.waiting, ChooseAction) else Decline()
        spent, stages = 0, len(candidates) - 1
        for stage in range(1, stages + 1):
            while spent < budget * stage / stages or not candidates[0].results:
                seed = self._rng.randbytes(16)
                for candidate in candidates:
                    action = instead if candidate.action == Decline() else candidate.action
                    chance, played = roll_out(state, action, players, seed, HORIZON)
                    candidate.results.append(1 - chance if side else chance)
                    spent += played
            candidates.sort(key=lambda candidate: -round(candidate.promise, 9))
            candidates.pop()
        return candidates[0]


def _share_of_budget(state: State) -> float:
    if isinstance(state.waiting, ChooseAction) and state.active and state.active.actions:
        return _FIRST_ACTION if state.active.actions > 1 else _LATER_ACTION
    return _SHARES.get(type(state.waiting), _OTHER)
