"""`veteran`: plans for the whole side, and takes the option that adds most to its chance to win."""

from hashlib import shake_128

import numpy as np
from msgspec.structs import replace

from game.ai.evaluation.abilities import Appraiser
from game.ai.evaluation.outlook import Outlook
from game.ai.evaluation.weights import Weights, weights_for
from game.ai.planning.follow_up import FollowUp
from game.ai.planning.luck_policy import rerolls, spends_luck
from game.ai.planning.model_options import ALL_ICONS, ModelOptions
from game.ai.planning.options import Options, TurnOptions
from game.ai.planning.turn_order import MARK_READY, NEXT_READY, WHO_STARTS
from game.ai.players import Ask
from game.ai.reasons import explain
from game.battle.automatic_answers import risk_of
from game.content.schema.words import Temperament, UseIcon
from game.rules.abilities.activated import UseAbility
from game.rules.abilities.choices import NamedChoice, PickOption
from game.rules.abilities.triggers import AcceptAbility, OfferAbility
from game.rules.attacks import AttackAct, Fight, Shoot
from game.rules.attacks.damage import is_falling
from game.rules.core.luck import LuckOffer, UseLuck
from game.rules.core.model_action import ModelAction
from game.rules.core.situation import Pace
from game.rules.core.skill_rolls import OfferReroll, Reroll
from game.rules.core.state import Action, Decision, Decline, Model, State
from game.rules.deployment import Deploy, Deployment, deployment_spots, reserves
from game.rules.movement import FreeAttack, Move, move_allowance
from game.rules.movement.charge import Charge, OfferPush, Push
from game.rules.optional.arenas import StepToArena
from game.rules.turn.activation import ChooseAction, EndActivation
from game.rules.turn.reactions import GrantedAction, Prepare, Reaction
from game.rules.turn.rounds import ChooseFirstTurn, NextModel, Ready, Turn, models_that_are
from game.rules.what_if import as_moved

_MOST_REACTORS = 4
_CLOSE_CALL = 0.015  # in deployment, chance settles scores as near as this
_WORTH_A_STEP = 0.005
_PER_MODEL = 3.5  # the log-odds for a whole side's worth of models


class Veteran:
    """With no temperament or weights, it takes the temperament of its side in the scenario."""

    only_reads = True
    follows_up = True
    """Whether it carries on with a plan when nothing has happened, instead of choosing again."""

    def __init__(
        self, temperament: Temperament | None = None, *, weights: Weights | None = None
    ) -> None:
        self.weights = weights or (weights_for(temperament) if temperament else None)
        self.chosen: tuple[Options, int] | None = None
        """The option behind the last action, if there was one."""
        self._follow_up: FollowUp | None = None
        self._outlook: Outlook | None = None
        self._explained: tuple[int, int] | None = None

    def choose(self, ask: Ask) -> Action:
        state = ask.state
        if isinstance(ask.decision, Deployment):
            action: Action = self.deploy(state, ask.seed)
        else:
            action = self.decide(state)
        ask.judged = self._outlook.allowed if self._outlook else None
        if ask.wants_reason and isinstance(ask.decision, ChooseAction) and state.active:
            activation = state.round, state.active.model
            if activation != self._explained and (self.chosen or action == EndActivation()):
                self._explained, ask.reason = activation, self.purpose(state, action)
        return action

    def purpose(self, state: State, action: Action) -> str:
        """One sentence on what the action that it has just chosen is for."""
        return explain(state, action, self.chosen)

    def outlook(self, state: State, side: int) -> Outlook:
        last = self._outlook
        if last and last.side == side and last.state.battlefield is state.battlefield:
            return last.moved_on(state)
        weights = self.weights or weights_for(state.battlefield.scenario.sides[side].temperament)
        return Outlook(state, side, weights)

    def select(self, options: Options) -> Action:
        """The action of the best legal option. The other players built on this one override it."""
        found = options.first_legal()
        self.chosen = found and (options, found[0])
        return found[1] if found else Decline()

    def deploy(self, state: State, seed: str) -> Deploy:
        """The weakest first, so that the strongest see where the enemy is."""
        assert isinstance(state.waiting, Decision)
        outlook = self._outlook = self.outlook(state, state.waiting.side)
        cards = outlook.position.cards
        model = min(reserves(state, outlook.side), key=lambda each: cards[each.id].strength)
        options = ModelOptions(outlook, model, 0)
        if len(options.scores):
            # Or every battle would have the same opening.
            chances = np.frombuffer(shake_128(seed.encode()).digest(len(options.scores)), np.uint8)
            options.scores[:] += chances * (_CLOSE_CALL / 255)
            options.best = int(options.scores.argmax())
            choice = self.select(options)
            if isinstance(choice, Deploy) and outlook.allows(choice):
                return choice
        middle = state.table.width / 2, state.table.depth / 2
        return Deploy(model.id, next(deployment_spots(state, model, middle)))

    def decide(self, state: State) -> Action:
        """The answer to any decision after deployment. The state is left as it was."""
        decision, self.chosen = state.stack[-1], None
        assert isinstance(decision, Decision)
        outlook = self._outlook = self.outlook(state, decision.side)
        match decision:
            case ChooseAction():
                return self._act(outlook, decision)
            case Turn():
                if len(unmarked := models_that_are(state, decision.side, "unused")) == 1:
                    return Ready(unmarked[0].id)
                return self.select(TurnOptions(outlook, MARK_READY))
            case NextModel():
                return self.select(TurnOptions(outlook, NEXT_READY))
            case Reaction():
                return self._react(outlook, decision)
            case LuckOffer():
                return UseLuck() if spends_luck(outlook, decision) else Decline()
            case ChooseFirstTurn():
                return self.select(TurnOptions(outlook, WHO_STARTS))
            case FreeAttack():
                model, enemy = state.models[decision.model], decision.enemy
                return _best_attack(outlook, model, "free_attack", enemy) or Decline()
            case GrantedAction():
                model = state.models[decision.model]
                icons = decision.icons
                if is_falling(state, model):
                    icons = tuple(icon for icon in icons if icon != "move")
                return self.select(ModelOptions(outlook, model, 1, "order", icons))
            case OfferPush():
                return Push() if _push_pays(outlook, decision) else Decline()
            case NamedChoice():
                return PickOption(Appraiser(outlook, _order_worth).pick(decision))
            case OfferAbility():
                worth = Appraiser(outlook, _order_worth).offer(decision)
                return AcceptAbility() if worth > 0 else Decline()
            case OfferReroll():
                return Reroll() if rerolls(outlook, decision) else Decline()
        choices = list(decision.choices(state))
        return Decline() if Decline() in choices else choices[0]

    def _act(self, outlook: Outlook, decision: ChooseAction) -> Action:
        """Free uses first, then its actions, then whatever its AP buy."""
        state, activation = outlook.state, outlook.state.active
        assert activation is not None
        model, rest, self._follow_up = state.models[decision.model], self._follow_up, None
        appraiser = Appraiser(outlook, _order_worth) if model.profile.activated else None
        if appraiser and (use := appraiser.best(UseAbility.offers(state, model, "free"))):
            return use
        is_last = activation.actions == 1 and not activation.ap
        if rest and is_last and (then := rest.action_in(state)) and outlook.allows(then):
            return then
        icons: list[UseIcon] = []
        if activation.ap:
            icons = [icon for icon in ALL_ICONS if not decision.why_not_pay(state, icon, "quick")]
        if activation.actions:
            if state.battlefield.zones and (step := _useful_sidestep(outlook, model)):
                return step
            free = outlook.position.cards[model.id].free_move
            free = free or ("move" in icons and move_allowance(state, model, "move", "quick"))
            uses = appraiser.spheres(model, activation.actions) if appraiser else ()
            options = ModelOptions(outlook, model, activation.actions, uses=uses, afterwards=free)
            if isinstance(act := self.select(options), ModelAction):
                is_plain = self.follows_up and activation.actions == 2 and not icons
                if is_plain and self.chosen:
                    self._follow_up = options.follow_up(self.chosen[1], act)
                return self._with_ap(outlook, act, icons) if icons else act
        if icons and isinstance(
            act := self.select(ModelOptions(outlook, model, 1, "quick", icons)), ModelAction
        ):
            return act
        return EndActivation()

    def _with_ap(self, outlook: Outlook, act: ModelAction, icons: list[UseIcon]) -> ModelAction:
        """Pay with AP for what loses nothing by it, and take a quick shot before leaving it."""
        state = outlook.state
        if isinstance(act, Move | Charge | Prepare) or (
            isinstance(act, AttackAct) and act.critical
        ):
            quick = replace(act, pace="quick")
            if act.icon in icons and not quick.why_not(state):
                return quick
        if (
            isinstance(act, Move)
            and "attack" in icons
            and state.active
            and state.active.actions == 1
        ):
            self.chosen = None
            return _best_attack(outlook, state.models[act.model], "quick") or act
        return act

    def _react(self, outlook: Outlook, decision: Reaction) -> Action:
        if attack := _attack_on_charger(outlook.state, decision):
            return attack
        for model in decision.models(outlook.state)[:_MOST_REACTORS]:
            options = ModelOptions(outlook, model, 1, "reaction", target=decision.enemy)
            if isinstance(act := self.select(options), ModelAction):
                return act
        return Decline()


def _best_attack(
    outlook: Outlook, model: Model, pace: Pace, target: int = -1
) -> ModelAction | None:
    found = ModelOptions(outlook, model, 1, pace, ("attack",), target=target).first_legal()
    return found[1] if found and isinstance(found[1], ModelAction) else None


def _attack_on_charger(state: State, reaction: Reaction) -> Shoot | Fight | None:
    """The charged model's best attack, if it may shoot. The planner has engaged models fight."""
    if reaction.charged is None or not state.battlefield.rules.shoot_chargers:
        return None
    attacks = [
        act
        for act in reaction.choices(state)
        if isinstance(act, Shoot | Fight) and act.model == reaction.charged
    ]
    if not any(isinstance(act, Shoot) for act in attacks):
        return None
    return max(attacks, key=lambda act: risk_of(state, act).odds.mean)


def _order_worth(outlook: Outlook, model: Model, icons: tuple[UseIcon, ...]) -> float:
    """What one quick action now would gain the model."""
    return ModelOptions(outlook, model, 1, "order", icons).gain / (_PER_MODEL * outlook.model_worth)


def _useful_sidestep(outlook: Outlook, model: Model) -> StepToArena | None:
    state = outlook.state
    steps = list(StepToArena.offers(state, model, "free"))
    if not steps or state.active is None:
        return None
    scores = []
    for moved in (state, *[as_moved(state, model.id, model.base.at(s.path[-1])) for s in steps]):
        view = Outlook(moved, outlook.side, outlook.weights)
        options = ModelOptions(view, moved.models[model.id], state.active.actions)
        scores.append(options.scores[options.best] - _WORTH_A_STEP * (moved is not state))
    best = scores.index(max(scores))
    return steps[best - 1] if best else None


def _push_pays(outlook: Outlook, offer: OfferPush) -> bool:
    """Try it: it pays if the enemy falls off something, or if the fight goes on and no worse."""
    before, after = outlook.win_chance, outlook.state.copy()
    offer.decide(after, Push())
    model = after.models[offer.model]
    if after.models[offer.target].base.z < model.base.z:
        return True
    return (
        offer.target in model.engaged
        and Outlook(after, outlook.side, outlook.weights).win_chance > before
    )
