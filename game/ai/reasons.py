"""A plan in one plain line."""

from game.ai.plans import Planner, Step
from game.content.schema.scenario import HoldObjective
from game.rules.abilities.activated import UseAbility
from game.rules.abilities.choices import PickOption
from game.rules.attacks import Fight, Shoot, Throw
from game.rules.core.luck import UseLuck
from game.rules.core.model_action import ModelAction
from game.rules.core.skill_rolls import Reroll
from game.rules.core.state import Action, Decision, Model, State
from game.rules.deployment import Deploy
from game.rules.movement import LeaveTable
from game.rules.movement.charge import Push
from game.rules.objectives.expertise import Expertise
from game.rules.turn.reactions import Prepare
from game.rules.turn.rounds import Activate, GiveFirstTurn, Ready

_VERBS = {None: "pick up", "search": "search", "lockpick": "unlock", "computers": "hack"}
_NOTICEABLE = 0.02


def deed(state: State, act: ModelAction) -> str | None:
    """Like `shoot Drifter 2`. None for a move."""
    if isinstance(act, Shoot | Fight):
        target = state.models[act.target]
        damage = state.models[act.model].profile.weapons[act.weapon].damage
        finishing = target.damage and target.health_left <= damage
        verb = "finish off" if finishing else "shoot" if isinstance(act, Shoot) else "fight"
        return f"{verb} {target.name}{' with a critical' if act.critical else ''}"
    if isinstance(act, Throw):
        return "place a blast where it catches the most enemies"
    if isinstance(act, Expertise):
        marker = state.markers[act.marker]
        return f"{_VERBS[marker.skill]} {marker.name}"
    if isinstance(act, UseAbility):
        name = state.models[act.model].profile.powers[act.ability].name
        other = act.target not in (None, act.model)
        return f"use {name} on {state.models[act.target or 0].name}" if other else f"use {name}"
    if isinstance(act, LeaveTable):
        return "escape"
    return "keep watch" if isinstance(act, Prepare) else None


def explain(planner: Planner, step: Step) -> str:
    state, name, stop = planner.state, planner.model.name, step.stop
    first = deed(state, step.act) if step.act else "wait"
    if not stop:
        held = _objective_at(planner, 0)
        where = f"stays on {held}" if held else "stands its ground"
        return f"{name} {where} to {first}."
    purpose = _purpose(planner, stop)
    if first:
        return f"{name} means to {first}, then {purpose}."
    spare = planner.actions > planner.moves[stop]
    special = planner.stops.special_at(stop)
    if spare and step.then:
        return f"{name} moves up to {deed(state, step.then)}."
    if spare and not (special and special.kind == "charge") and (targets := planner.targets(stop)):
        held = _objective_at(planner, stop)
        return f"{name} moves {f'onto {held} ' if held else ''}for a shot at {targets[0].name}."
    verb, _, rest = purpose.partition(" ")
    if special and special.kind == "charge" and special.moves > 1:
        return f"{name} runs up to {purpose}."
    return f"{name} {verb}s {rest}."


def _name(state: State, hold: HoldObjective) -> str:
    """Its own, or else one from the third of the table that it lies in."""
    (x, y), table = hold.at, state.table
    row = ("south", "", "north")[min(int(3 * y / table.depth), 2)]
    column = ("west", "", "east")[min(int(3 * x / table.width), 2)]
    return hold.name or f"the {'-'.join(filter(None, (row, column))) or 'middle'} objective"


def _objective_at(planner: Planner, stop: int) -> str | None:
    holding = planner.survey.holding
    if holding is None or not holding[:, stop].any():
        return None
    return _name(planner.state, planner.state.battlefield.holds[holding[:, stop].argmax()])


def _purpose(planner: Planner, stop: int) -> str:
    survey, special, state = planner.survey, planner.stops.special_at(stop), planner.state
    if special and special.kind == "charge":
        return f"charge {state.models[special.subject].name}"
    held = _objective_at(planner, stop)
    if held and not _objective_at(planner, 0):
        return f"take {held}"
    if (pulls := survey.pulls) is not None and not held:
        row = int(pulls[:, stop].argmax())
        if pulls[row, stop] > max(pulls[row, 0], 0.0) + _NOTICEABLE:
            holds = state.battlefield.holds if survey.holding is not None else ()
            names = [_name(state, hold) for hold in holds]
            return f"head for {[*names, *(errand.purpose for errand in planner.errands)][row]}"
    if survey.danger[stop] < survey.danger[0] - _NOTICEABLE:
        return f"find a safer place on {held}" if held else "get out of harm's way"
    prey: Model | None = survey.prey
    return f"close on {prey.name}" if prey and not held else "find a better position"


def advice(state: State, action: Action) -> str:
    """Why, for an answer that is part of no plan."""
    match action:
        case ModelAction():
            what = deed(state, action) or "move to a better position"
            return f"{state.models[action.model].name} can {what}."
        case Deploy():
            return f"From here {state.models[action.model].name} is well placed for the mission."
        case Ready(hold=True):
            return "Nobody has a good attack yet, so hold and let the enemy move first."
        case Ready() | Activate():
            return f"{state.models[action.model].name} is the best choice to go now."
        case GiveFirstTurn() if (
            isinstance(state.waiting, Decision) and action.side == state.waiting.side
        ):
            return "There are attacks to make, so strike first."
        case GiveFirstTurn():
            return "There is little to attack yet, so keep the last word."
        case UseLuck():
            return "This result matters enough for a Luck token."
        case Reroll():
            return "Another roll is worth more than the weapon will be."
        case PickOption():
            return "That is the most useful of them just now."
        case Push():
            return "A push gains ground and gives nothing up."
    return "It is not worth it this time."
