"""How the battle stands for one side at one decision: what models and points are worth now."""

from game.ai.analysis.position import Position, position_for
from game.ai.evaluation.assessment import assess
from game.ai.evaluation.weights import Weights, weights_for
from game.rules.core.state import Action, Model, State
from game.rules.engine import why_not

_SQUARINGS = 12


class Outlook:
    """Worths here are in a currency in which an average model on the table is worth 1."""

    def __init__(
        self, state: State, side: int, weights: Weights, position: Position | None = None
    ) -> None:
        self.state, self.side, self.weights = state, side, weights
        self.allowed: Action | None = None
        """The last action that `allows` passed."""
        self._position = position
        self._update = -1

    def moved_on(self, state: State) -> "Outlook":
        """The same side's outlook on another state of the same battlefield."""
        return Outlook(state, self.side, self.weights, self._position)

    @property
    def rounds_left(self) -> int:
        """After this one."""
        return self.state.battlefield.scenario.rounds - max(self.state.round, 1)

    def allows(self, action: Action) -> bool:
        """Whether the rules allow this answer to the state's decision."""
        self.allowed = None if why_not(self.state, action) else action
        return self.allowed is not None

    @property
    def position(self) -> Position:
        """The assessed arrays, brought to this state unless it was the last to be looked at."""
        position = self._position or position_for(self.state.battlefield)
        if position.updates != self._update:
            position.update(self.state)
            self._position, self._update = position, position.updates
        network = self.weights.network
        if position.assessed_by is not network:
            assess(
                position.battle,
                position.sides,
                position.models,
                position.pairs,
                position.pages,
                position.book.pages,
                position.mission.tasks,
                position.duties,
                position.missions.fields.rows,
                position.starts,
                position.mission.atlas.layout.lines,
                network,
                position.has_changed,
            )
            position.assessed_by, position.has_changed = network, False
        return position

    @property
    def model_worth(self) -> float:
        """An average model's share of a side."""
        return float(self.position.model_worth.item(0))

    @property
    def point(self) -> float:
        return float(self.position.battle["point"].item(0)) / self.model_worth

    def stake(self, model: Model) -> float:
        """What the model is worth, with the points that depend on it."""
        return float(self.position.models["stake"].item(model.id)) / self.model_worth

    def gain(self, model: Model) -> float:
        """What its best attack could win in an activation."""
        return float(self.position.models["gain"].item(model.id)) / self.model_worth

    def prey(self, model: Model) -> Model | None:
        """The target of that attack."""
        number = int(self.position.models["prey"].item(model.id))
        return self.state.models[number] if number >= 0 else None

    @property
    def win_chance(self) -> float:
        logit = float(self.position.battle["logit"].item(0))
        slope, curve = self.weights.correction
        logit *= slope + curve * abs(logit)
        return logistic(-logit if self.side else logit)


def logistic(logit: float) -> float:
    """The chance with these log-odds, by arithmetic that every machine rounds alike."""
    odds_against = 1 + min(abs(logit), 30.0) / (1 << _SQUARINGS)
    for _ in range(_SQUARINGS):
        odds_against *= odds_against
    return 1 / (1 + odds_against) if logit < 0 else odds_against / (1 + odds_against)


def win_chance(state: State, side: int, weights: Weights | None = None) -> float:
    """The AI's estimate of a side's chance to win between two veterans, with a draw as half."""
    if state.outcome:
        winner = state.outcome.winner
        return 0.5 if winner is None else float(winner == side)
    return Outlook(state, side, weights or weights_for("balanced")).win_chance
