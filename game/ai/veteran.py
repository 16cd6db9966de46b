"""`veteran`: plans each activation from exact odds, threat, cover and the score."""

from msgspec.structs import replace

from game.ai import turns
from game.ai.fortune import spends_luck
from game.ai.outlook import Outlook
from game.ai.plans import ALL_ICONS, Planner, Step, order_worth
from game.ai.reasons import advice, explain
from game.ai.targets import best_attack
from game.ai.uses import Appraiser
from game.ai.weights import Weights, weights_for
from game.battle.players import Ask
from game.content.words import Temperament, UseIcon
from game.geometry.shapes import gap
from game.rules.act import Act
from game.rules.activated import Use
from game.rules.activation import ChooseAction, EndActivation
from game.rules.attacks import AttackAct
from game.rules.charge import Charge, OfferPush, Push
from game.rules.deployment import Deployment
from game.rules.luck import LuckOffer, UseLuck
from game.rules.movement import FreeAttack, Move, allowance
from game.rules.reactions import Order, Prepare, Reaction
from game.rules.rounds import ChooseStart, NextModel, Turn
from game.rules.state import Action, Decision, Decline, Model, State

_MOST_REACTORS = 3
_WORTH_A_MARKER = 0.05


class Veteran:
    """With no temperament or weights, it takes the temperament of its side in the scenario."""

    def __init__(
        self, temperament: Temperament | None = None, *, weights: Weights | None = None
    ) -> None:
        self.weights = weights or (weights_for(temperament) if temperament else None)
        self._explained: tuple[int, int] | None = None

    def choose(self, ask: Ask) -> Action:
        state, decision = ask.state, ask.decision
        if not isinstance(decision, ChooseAction):
            return self.decide(state)
        outlook = self.outlook(state, ask.side)
        action, plan = next_action(outlook, decision)
        if plan and self._explained != (state.round, decision.model):
            self._explained = state.round, decision.model
            ask.reason = explain(*plan)
        return action

    def outlook(self, state: State, side: int) -> Outlook:
        weights = self.weights or weights_for(state.battlefield.scenario.sides[side].temperament)
        return Outlook(state, side, weights)

    def decide(self, state: State) -> Action:
        """The answer to whatever decision the state is waiting for. It is left as it was."""
        decision = state.waiting
        assert isinstance(decision, Decision)
        outlook = self.outlook(state, decision.side)
        match decision:
            case ChooseAction():
                return next_action(outlook, decision)[0]
            case Turn():
                return turns.choose_ready(outlook)
            case NextModel():
                return turns.choose_next(outlook)
            case Reaction():
                return _react(outlook, decision)
            case LuckOffer():
                return UseLuck() if spends_luck(outlook, decision) else Decline()
            case Deployment():
                return turns.deploy(outlook)
            case ChooseStart():
                return turns.choose_start(outlook)
            case FreeAttack():
                model, enemy = state.models[decision.model], state.models[decision.enemy]
                return best_attack(outlook, model, [enemy], "free_attack") or Decline()
            case Order():
                planner = Planner(outlook, state.models[decision.model], 1, "order", decision.icons)
                return next(planner.steps()).act or Decline()
            case OfferPush():
                return Push() if _push_pays(outlook, decision) else Decline()
        choices = list(decision.choices(state))
        return Decline() if Decline() in choices else choices[0]


def next_action(
    outlook: Outlook, decision: ChooseAction
) -> tuple[Action, tuple[Planner, Step] | None]:
    """The active model's next action, and the plan that it is part of if there is one."""
    state, activation = outlook.state, outlook.state.active
    assert activation is not None
    model = state.models[decision.model]
    if model.profile.activated:
        _, use = Appraiser(outlook, order_worth).best(Use.offers(state, model, "free"))
        if use:
            return use, None
    icons = tuple(
        [icon for icon in ALL_ICONS if not decision.why_not_pay(state, icon, "quick")]
        if activation.ap
        else ()
    )
    if activation.actions:
        planner = Planner(outlook, model, activation.actions)
        step = next(planner.steps())
        if step.act:
            return _with_ap(planner, step.act, icons) if icons else step.act, (planner, step)
    if icons == ("prepare",):
        prepare = Prepare(model=model.id, pace="quick")
        return EndActivation() if prepare.why_not(state) else prepare, None
    if icons:
        return next(Planner(outlook, model, 1, "quick", icons).steps()).act or EndActivation(), None
    return EndActivation(), None


def _with_ap(planner: Planner, act: Act, icons: tuple[UseIcon, ...]) -> Act:
    """Pay with AP for what loses nothing by it, and take a quick shot before leaving it behind."""
    state, model = planner.state, planner.model
    if isinstance(act, AttackAct):
        quick = replace(act, pace="quick")
        return quick if act.critical and "attack" in icons else act
    if isinstance(act, Move | Charge | Prepare) and act.icon in icons:
        quick_act = replace(act, pace="quick")
        if not quick_act.why_not(state):
            return quick_act
    if isinstance(act, Move) and "attack" in icons and planner.actions == 1:
        return best_attack(planner.outlook, model, planner.targets(), "quick") or act
    return act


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
    if where.near and where.near[0][0] < allowance(state, model, "move", "reaction"):
        return True
    mine = outlook.matchup(model, enemy)
    close = gap(model.base, enemy.base) <= allowance(state, model, "charge", "reaction")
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
    state, veteran = ask.state, Veteran("balanced")
    if isinstance(ask.decision, ChooseAction):
        action, plan = next_action(veteran.outlook(state, ask.side), ask.decision)
        if plan:
            return action, explain(*plan)
    else:
        action = veteran.decide(state)
    return action, advice(state, action)
