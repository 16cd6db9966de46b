"""Why the veteran chose as it did, in plain sentences: what a move is for, and what it risks."""

import numpy as np

from game.ai.analysis.records import FIGHT, HOLD, LEAVE, NOBODY, REACH
from game.ai.analysis.tasks import Task
from game.ai.planning.model_options import ModelOptions
from game.ai.planning.options import Options
from game.ai.planning.workspace import (
    ATTACK,
    BLAST,
    CHARGE,
    CLIMB,
    ESCAPE,
    PREPARE,
    START,
    STAY,
    USE,
    WORK_TASK,
)
from game.geometry.shapes import Base
from game.rules.abilities.activated import UseAbility
from game.rules.abilities.choices import PickOption
from game.rules.attacks import Fight
from game.rules.core.luck import UseLuck
from game.rules.core.model_action import ModelAction
from game.rules.core.skill_rolls import Reroll
from game.rules.core.state import Action, Decision, Model, State
from game.rules.deployment import Deploy
from game.rules.movement.charge import Push
from game.rules.turn.activation import EndActivation
from game.rules.turn.rounds import Activate, GiveFirstTurn, Ready

Chosen = tuple[Options, int] | None

_VERBS = {None: "pick up", "search": "search", "lockpick": "unlock", "computers": "hack"}
_NOTICEABLE = 0.05
_HEAD_FOR = "head for "


def explain(state: State, action: Action, chosen: Chosen) -> str:
    """One sentence on what the action is for."""
    if chosen and isinstance(chosen[0], ModelOptions):
        return _purpose(chosen[0], chosen[1])
    match action:
        case UseAbility():
            return f"{state.models[action.model].name} can {_use(state, action)} for nothing."
        case Fight():
            return f"It costs nothing to strike {state.models[action.target].name} as it leaves."
        case Ready(hold=True):
            return "No attack is pressing, so hold and let the enemy move first."
        case Ready() | Activate():
            return _why_now(state.models[action.model], chosen)
        case GiveFirstTurn() if (
            isinstance(state.waiting, Decision) and action.side == state.waiting.side
        ):
            return "There is more to gain by striking first than by moving last."
        case GiveFirstTurn():
            return "There is little to attack yet, so keep the last move."
        case UseLuck():
            return "This result matters enough for a Luck token."
        case Reroll():
            return "Another roll is worth more than the weapon will be."
        case PickOption():
            return "That is the most useful of them just now."
        case Push():
            return "A push gains ground and gives nothing up."
    if isinstance(action, ModelAction | Deploy):
        return f"That leaves {state.models[action.model].name} better placed."
    if isinstance(action, EndActivation) and state.active:
        return f"{state.models[state.active.model].name} has nothing more to gain by acting."
    return "It is not worth it this time."


def risk(chosen: Chosen) -> str:
    """One sentence on what the enemy can do about it, or nothing if it is no model's plan."""
    if not (chosen and isinstance(chosen[0], ModelOptions)):
        return ""
    options = chosen[0]
    deed, _, end = options.parts(chosen[1])
    if deed["kind"] == ESCAPE:
        return "It will take no more part in the battle."
    worth = float(options.outlook.position.models["worth"][options.model.id])
    if end["feared"] == NOBODY:
        return "No enemy can attack it there before it acts again."
    enemy, death = options.outlook.state.models[end["feared"]].name, -end["death"] / worth
    how = "strike it as it leaves" if end["free_attack"] else "attack it there"
    if death < _NOTICEABLE:
        return f"{enemy} could {how}, but it is unlikely to fall."
    return f"{enemy} could {how}, and its chance to fall is roughly {round(death * 20) * 5}%."


def _why_now(model: Model, chosen: Chosen) -> str:
    prey = chosen[0].outlook.prey(model) if chosen else None
    if prey:
        return f"{model.name} should go now, while it can attack {prey.name}."
    return f"{model.name} loses least by going now."


def _purpose(options: ModelOptions, number: int) -> str:
    deed, at, end = options.parts(number)
    name, what, aim = options.model.name, _deed(options, deed), _aim(options, end)
    if options.model.place == "reserve":
        return f"From here {name} can {aim or 'join the fight'}."
    if deed["kind"] == ESCAPE:
        return f"{name} {'' if at['kind'] == STAY else 'runs for the way out and '}escapes."
    if at["kind"] == CHARGE:
        target = options.outlook.state.models[at["subject"]].name
        return f"{name} {'charges' if at['via'] == START else 'runs up to charge'} {target}."
    if at["kind"] != STAY:
        goes = "climbs" if at["kind"] == CLIMB else "moves"
        if aim.startswith(_HEAD_FOR):
            also = f", and means to {what}" * bool(what)
            return f"{name} heads for {aim.removeprefix(_HEAD_FOR)}{also}."
        if not aim and deed["kind"] == PREPARE:
            return f"{name} {goes} to a better position and keeps watch."
        return f"{name} {goes} to {' and '.join(filter(None, (aim, what))) or 'a better position'}."
    if end["kind"] != STAY:
        then = aim if aim.startswith(_HEAD_FOR) else f"move to {aim or 'a better position'}"
        return f"{name} means to {what or 'wait'}, then {then}."
    stays = f"stays to {aim} and" if end["hold_now"] else "stands its ground to"
    return f"{name} {stays} {what or 'wait'}."


def _deed(options: ModelOptions, deed: np.void) -> str:
    """Like `shoot Drifter 2`. Empty for none."""
    state, kind, subject = options.outlook.state, deed["kind"], int(deed["subject"])
    if kind == ATTACK:
        fights = options.card.modes[deed["mode"]].kind == FIGHT
        return f"{'fight' if fights else 'shoot'} {state.models[subject].name}"
    if kind == BLAST:
        return f"land a blast on {state.models[subject].name}"
    if kind == WORK_TASK and (marker := options.outlook.position.mission.task_list[subject].marker):
        return f"{_VERBS[marker.skill]} {marker.name}"
    if kind == USE:
        return _use(state, options.uses[subject][0])
    return "keep watch" if kind == PREPARE else ""


def _use(state: State, use: UseAbility) -> str:
    name = state.models[use.model].profile.powers[use.ability].name
    if use.target is None or use.target == use.model:
        return f"use {name}"
    return f"use {name} on {state.models[use.target].name}"


def _aim(options: ModelOptions, end: np.void) -> str:
    """What being at the place is for, like `take the Pump`. Empty if nothing stands out."""
    outlook, start = options.outlook, options.room.places[START]
    tasks, state = outlook.position.mission.task_list, outlook.state
    if end["held"] != NOBODY:
        verb = "keep" if start["held"] == end["held"] else "take"
        return f"{verb} {_name(state, tasks[end['held']])}"
    if end["delivery"]:
        return "bring its load home"
    worth = -float(outlook.position.models["worth"][options.model.id]) * _NOTICEABLE
    nearer = end["hold_later"] + end["errand"] > start["hold_later"] + start["errand"]
    if end["task"] != NOBODY and (nearer or options.model.place == "reserve"):
        task = tasks[end["task"]]
        if task.kind in (HOLD, LEAVE, REACH) or end["to_go"]:
            return _HEAD_FOR + _name(state, task)
        return ""
    if end["screen"]:
        return "screen a friend"
    if start["death"] - end["death"] < worth:
        return "get out of harm's way"
    gains = end["closing"] + end["approach"] > start["closing"] + start["approach"]
    return "close on the enemy" if gains else ""


def _name(state: State, task: Task) -> str:
    """Its own, or else one from the third of the table that it lies in."""
    if task.name or not isinstance(task.place, Base):
        return task.name
    row = ("south", "", "north")[min(int(3 * task.place.y / state.table.depth), 2)]
    column = ("west", "", "east")[min(int(3 * task.place.x / state.table.width), 2)]
    return f"the {'-'.join(filter(None, (row, column))) or 'middle'} objective"
