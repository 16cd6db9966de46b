"""`veteran`: plans each activation from exact odds, threat, cover and the score."""

from game.ai import turns
from game.ai.activation import Plan, next_action
from game.ai.fortune import rerolls, spends_luck
from game.ai.outlook import Outlook
from game.ai.plans import Planner, order_worth
from game.ai.reasons import advice, explain
from game.ai.targets import best_attack
from game.ai.uses import Appraiser
from game.ai.weights import Weights, weights_for
from game.battle.players import Ask
from game.content.schema.words import Temperament
from game.geometry.shapes import gap
from game.rules.abilities.choices import NamedChoice, PickOption
from game.rules.core.luck import LuckOffer, UseLuck
from game.rules.core.skill_rolls import OfferReroll, Reroll
from game.rules.core.state import Action, Decision, Decline, Model, State
from game.rules.deployment import Deployment
from game.rules.movement import FreeAttack, move_allowance
from game.rules.movement.charge import OfferPush, Push
from game.rules.turn.activation import ChooseAction, EndActivation
from game.rules.turn.reactions import GrantedAction, Reaction
from game.rules.turn.rounds import ChooseFirstTurn, NextModel, Turn

_MOST_REACTORS = 3
_WORTH_A_MARKER = 0.05


class Veteran:
    """With no temperament or weights, it takes the temperament of its side in the scenario."""

    def __init__(
        self, temperament: Temperament | None = None, *, weights: Weights | None = None
    ) -> None:
        self.weights = weights or (weights_for(temperament) if temperament else None)
        self.plan: Plan | None = None
        """What the last action began."""
        self._explained: tuple[int, int] | None = None

    def choose(self, ask: Ask) -> Action:
        if isinstance(ask.decision, Deployment):
            return turns.deploy(self.outlook(ask.state, ask.side), ask.rng)
        action = self.decide(ask.state)
        if isinstance(ask.decision, ChooseAction) and (self.plan or action == EndActivation()):
            self.explain(ask, self.plan)
        return action

    def explain(self, ask: Ask, plan: Plan | None) -> None:
        """Give the first plan of an activation as the reason."""
        state = ask.state
        assert state.active is not None
        if (activation := (state.round, state.active.model)) != self._explained:
            idle = f"{state.models[state.active.model].name} has nothing useful to do."
            self._explained = activation
            ask.reason = explain(plan.planner, plan.step) if plan else idle

    def outlook(self, state: State, side: int) -> Outlook:
        weights = self.weights or weights_for(state.battlefield.scenario.sides[side].temperament)
        return Outlook(state, side, weights)

    def decide(self, state: State) -> Action:
        """The answer to any decision after deployment. The state is left as it was."""
        decision = state.waiting
        assert isinstance(decision, Decision)
        outlook = self.outlook(state, decision.side)
        match decision:
            case ChooseAction():
                action, self.plan = next_action(outlook, decision, self.plan)
                return action
            case Turn():
                return turns.choose_ready(outlook)
            case NextModel():
                return turns.choose_next(outlook)
            case Reaction():
                return _react(outlook, decision)
            case LuckOffer():
                return UseLuck() if spends_luck(outlook, decision) else Decline()
            case ChooseFirstTurn():
                return turns.choose_start(outlook)
            case FreeAttack():
                model, enemy = state.models[decision.model], state.models[decision.enemy]
                return best_attack(outlook, model, [enemy], "free_attack") or Decline()
            case GrantedAction():
                planner = Planner(outlook, state.models[decision.model], 1, "order", decision.icons)
                return next(planner.steps()).act or Decline()
            case OfferPush():
                return Push() if _push_pays(outlook, decision) else Decline()
            case NamedChoice():
                return PickOption(Appraiser(outlook, order_worth).pick(decision))
            case OfferReroll():
                return Reroll() if rerolls(outlook, decision) else Decline()
        choices = list(decision.choices(state))
        return Decline() if Decline() in choices else choices[0]


def _react(outlook: Outlook, decision: Reaction) -> Action:
    state = outlook.state
    enemy, models = state.models[decision.enemy], decision.models(state)[:_MOST_REACTORS]
    for model in models:
        if attack := best_attack(outlook, model, [enemy], "reaction"):
            return attack
    for model in models:
        if _might_move(outlook, model, enemy):
            planner = Planner(outlook, model, 1, "reaction", ("move", "expertise"))
            step = next(planner.steps())
            if step.act and step.worth > planner.value[0] + _WORTH_A_MARKER:
                return step.act
    return Decline()


def _might_move(outlook: Outlook, model: Model, enemy: Model) -> bool:
    """Whether a marker may be better spent on moving than kept for a shot."""
    state, where = outlook.state, outlook.where[model.id]
    if model.engaged:
        return False
    if where.near and where.near[0][0] < move_allowance(state, model, "move", "reaction"):
        return True
    mine = outlook.matchup(model, enemy)
    close = gap(model.base, enemy.base) <= move_allowance(state, model, "charge", "reaction")
    return (close and mine.fight > mine.best_shot) or not outlook.lore.only_holds


def _push_pays(outlook: Outlook, offer: OfferPush) -> bool:
    """Try it: it pays unless it loses the enemy, or an objective."""
    after = outlook.state.copy()
    offer.decide(after, Push())
    model = after.models[offer.model]
    if after.models[offer.target].base.z < model.base.z:
        return True
    held = sum(Outlook(after, outlook.side, outlook.weights).counts[0])
    return offer.target in model.engaged and held >= sum(outlook.counts[0])


def hint(ask: Ask) -> tuple[Action, str]:
    """What the veteran would do at this decision, and why."""
    veteran = Veteran("balanced")
    action = veteran.choose(ask)
    return action, ask.reason or advice(ask.state, action)
