"""The active model's next action: free uses first, then its plan, then whatever its AP buy."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from game.ai.outlook import Outlook
from game.ai.plans import ALL_ICONS, Planner, Step, order_worth
from game.ai.targets import best_attack
from game.ai.uses import Appraiser
from game.content.schema.words import UseIcon
from game.rules.abilities.activated import UseAbility
from game.rules.attacks import AttackAct
from game.rules.core.model_action import ModelAction
from game.rules.core.state import Action, Model, State
from game.rules.movement import Move
from game.rules.movement.charge import Charge
from game.rules.optional.arenas import StepToArena
from game.rules.turn.activation import ChooseAction, EndActivation
from game.rules.turn.reactions import Prepare
from game.rules.what_if import as_moved

_WORTH_A_STEP = 0.01


class Plan(NamedTuple):
    planner: Planner
    step: Step
    scene: list[Any]
    """How things will stand after the first action, if it goes as expected and hurts nobody."""


def next_action(
    outlook: Outlook, decision: ChooseAction, earlier: Plan | None = None
) -> tuple[Action, Plan | None]:
    """The action, and the plan that it begins. An earlier plan is followed if it still stands."""
    state, activation = outlook.state, outlook.state.active
    assert activation is not None
    model = state.models[decision.model]
    if free := free_action(outlook, model):
        return free, None
    icons = quick_icons(state, decision)
    if activation.actions:
        stands = earlier and not icons and earlier.scene == _scene(state, model)
        if earlier and stands and (act := _follow(outlook, model, earlier)):
            return act, None
        planner = Planner(outlook, model, activation.actions)
        step = next(planner.steps())
        if step.act:
            return with_ap(planner, step.act, icons), plan_of(planner, step)
    if icons == ("prepare",):
        prepare = Prepare(model=model.id, pace="quick")
        return EndActivation() if prepare.why_not(state) else prepare, None
    if icons:
        return next(Planner(outlook, model, 1, "quick", icons).steps()).act or EndActivation(), None
    return EndActivation(), None


def quick_icons(state: State, decision: ChooseAction) -> tuple[UseIcon, ...]:
    if not (state.active and state.active.ap):
        return ()
    return tuple([icon for icon in ALL_ICONS if not decision.why_not_pay(state, icon, "quick")])


def free_action(outlook: Outlook, model: Model) -> ModelAction | None:
    state = outlook.state
    if model.profile.activated:
        _, use = Appraiser(outlook, order_worth).best(UseAbility.offers(state, model, "free"))
        if use:
            return use
    if state.battlefield.zones and (steps := list(StepToArena.offers(state, model, "free"))):
        worths = [_worth_from(outlook, model, step) for step in steps]
        if max(worths) > _worth_from(outlook, model, None) + _WORTH_A_STEP:
            return steps[worths.index(max(worths))]
    return None


def _worth_from(outlook: Outlook, model: Model, step: StepToArena | None) -> float:
    state = outlook.state
    if step:
        state = as_moved(state, model.id, model.base.at(step.path[-1]))
        outlook = Outlook(state, outlook.side, outlook.weights)
    assert state.active is not None
    return next(Planner(outlook, state.models[model.id], state.active.actions).steps()).worth


def with_ap(planner: Planner, act: ModelAction, icons: tuple[UseIcon, ...]) -> ModelAction:
    """Pay with AP for what loses nothing by it, and take a quick shot before leaving it behind."""
    if act.icon in icons and (not isinstance(act, AttackAct) or act.critical):
        quick = replace(act, pace="quick")
        if isinstance(quick, Move | Charge | Prepare | AttackAct) and not quick.why_not(
            planner.state
        ):
            return quick
    if isinstance(act, Move) and "attack" in icons and planner.actions == 1:
        return best_attack(planner.outlook, planner.model, planner.targets(), "quick") or act
    return act


def plan_of(planner: Planner, step: Step) -> Plan:
    scene, act = _scene(planner.state, planner.model), step.act
    scene[0] -= 1
    if isinstance(act, Move | Charge):
        scene[1] = act.path[-1]
    return Plan(planner, step, scene)


def _scene(state: State, model: Model) -> list[Any]:
    assert state.active is not None
    return [
        state.active.actions,
        model.base.centre,
        (state.round, model.id, model.fired_heavy, model.attacks_made),
        [
            (m.profile, m.damage, m.radiation, m.durability_lost, m is model or m.base)
            for m in state.models
        ],
    ]


def _follow(outlook: Outlook, model: Model, plan: Plan) -> ModelAction | None:
    """The second of a plan's two actions, in the plain cases. It saves planning again."""
    planner, (first, _, stop, then), _ = plan
    if planner.actions != 2 or then or planner.jobs:
        return None
    if isinstance(first, AttackAct):
        if stop:
            act = planner.stops.first_action(stop, planner.value)
            return act if isinstance(act, Move) and not act.why_not(outlook.state) else None
        again = planner.attack[0] > 2 * planner.wait[0] and not first.critical
        return first if again and not first.why_not(outlook.state) else None
    if planner.moves[stop] == 2:
        rest = planner.stops.second_legs.get(stop)
        move = rest and Move(model=model.id, path=rest)
        return move if move and not move.why_not(outlook.state) else None
    if planner.attack[stop] > planner.wait[stop]:
        targets = [outlook.state.models[target.id] for target in planner.targets(stop)]
        return best_attack(outlook, model, targets, "action")
    return None
