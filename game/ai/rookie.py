"""`rookie`: the fixed yardstick. Other players are measured against it, so do not improve it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.players import Ask
from game.geometry.pathfinding.routes import route_to_touch
from game.geometry.shapes import Area, Base, Path, gap, path_length
from game.rules.attacks import AttackAct
from game.rules.core.model_action import ModelAction
from game.rules.core.state import Action, Decline, Model, State
from game.rules.deployment import Deploy, deployment_spots
from game.rules.movement import LeaveTable, Move, legal_part, obstacles
from game.rules.movement.charge import Charge
from game.rules.objectives.expertise import Expertise, why_not_expertise
from game.rules.objectives.kinds import objective_of, objectives_for, rings
from game.rules.objectives.scoring import carried_markers, exits
from game.rules.odds import risks
from game.rules.turn.activation import ChooseAction
from game.rules.turn.reactions import GrantedAction, Prepare
from game.rules.what_if import as_moved

_LEAST_STEP = 0.5
"""A shorter move that does not arrive has run into ground that the base cannot cross."""


class Aim(NamedTuple):
    """Somewhere to walk to: it has arrived when it touches `base`."""

    name: str
    base: Base


class Rookie:
    def choose(self, ask: Ask) -> Action:
        state, choices = ask.state, ask.choices()
        first = choices[0]
        if isinstance(first, Deploy):
            return _deploy(state, state.models[first.model])
        if not any(isinstance(choice, ModelAction) for choice in choices):
            # Roster order, starting the round, and yes to Luck are each the first choice.
            return first
        if isinstance(ask.decision, ChooseAction | GrantedAction):
            action, reason = _by_priority(state, state.models[ask.decision.model], choices)
            active = state.active
            if active and active.actions >= state.battlefield.rules.actions:
                ask.reason = reason
            return action
        return _best_attack(state, choices) or Decline()


def _deploy(state: State, model: Model) -> Deploy:
    area, table = state.battlefield.deployment_area(model.side), state.table
    assert area is not None
    points = [aim.base.centre for aim in _objectives(state, model)]
    points = points or [(table.width / 2, table.depth / 2)]
    spots = [(next(deployment_spots(state, model, point)), point) for point in points]
    return Deploy(model.id, min(spots, key=lambda pair: math.dist(*pair))[0])


def _by_priority(state: State, model: Model, choices: list[Action]) -> tuple[Action, str]:
    if attack := _best_attack(state, choices):
        return attack, f"{model.name} makes its best attack."
    for choice in choices:
        if isinstance(choice, Charge) and not _loses_hold(state, model, choice.path):
            return choice, f"{model.name} charges."
    for choice in choices:
        if isinstance(choice, LeaveTable | Expertise):
            return choice, f"{model.name} is where it needs to be."
    move = next((choice for choice in choices if isinstance(choice, Move)), None)
    if move and (found := _advance(state, model, move)):
        move, aim = found
        if not _loses_hold(state, model, move.path):
            return move, f"{model.name} makes for {aim.name}."
    prepare = next((choice for choice in choices if isinstance(choice, Prepare)), None)
    return prepare or choices[-1], f"{model.name} stays where it is."


def _best_attack(state: State, choices: list[Action]) -> AttackAct | None:
    """A critical if there is one, and an action before a quick action."""

    def damage(act: AttackAct) -> float:
        side = state.models[act.model].side
        found = risks(state, act.aimed(state), conditions=False)
        return sum(r.odds.mean for r in found if state.models[r.victim].side != side)

    attacks = [act for act in choices if isinstance(act, AttackAct)]
    attacks = [act for act in attacks if act.critical] or attacks
    return attacks[0] if len(attacks) == 1 else max(attacks, key=damage, default=None)


def _loses_hold(state: State, model: Model, path: Path) -> bool:
    held = [hold for hold, _ in rings(state) if hold.holder(state) == model.side]
    after = as_moved(state, model.id, model.base.at(path[-1]))
    return any(hold.holder(after) != model.side for hold in held)


def _objectives(state: State, model: Model) -> Iterator[Aim]:
    """Those that the model could still do something about."""
    side = model.side
    for marker in carried_markers(state, model):
        objective = objective_of(state, marker)
        if objective and (cargo := objective.cargo(state, side)) and cargo.home:
            yield Aim("home", _middle_of(cargo.home, model))
            return
    for _, area in exits(state, model):
        yield Aim("the way out", _middle_of(area, model))
    for hold, ring in rings(state):
        if hold.holder(state) != side:
            yield Aim(hold.goal.name or "an objective", Base(*ring.centre, 0.0))
    hidden = any(
        objective.goal.needs_finds or objective.cargo(state, side)
        for objective in objectives_for(state, side)
    )
    for marker in state.markers:
        found = marker.face_down or (marker.holds is not None and marker.holds.objective)
        wanted = marker.objective is not None or (hidden and found)
        if wanted and marker.on_table and not why_not_expertise(state, model, marker):
            yield Aim(marker.name, marker.base)


def _middle_of(area: Area, model: Model) -> Base:
    """The point of a strip's centre line that is level with the model, or else the centre."""
    (x, y), (west, south, east, north) = area.centre, area.bounds
    level = (model.base.x, y) if east - west > north - south else (x, model.base.y)
    return Base(*(level if area.contains(level) else (x, y)), 0.0)


def _advance(state: State, model: Model, move: Move) -> tuple[Move, Aim] | None:
    enemies = [Aim(enemy.name, enemy.base) for enemy in state.enemies(model)]
    for aims in (list(_objectives(state, model)), enemies):
        if nearest := _nearest(state, model, aims):
            aim, way = nearest
            start = model.base.centre
            path = legal_part(state, model, way, move.pace)
            least = min(_LEAST_STEP, path_length(start, way) / 2)
            if not path or path_length(start, path) < least:
                round_about = _way(state, model, aim, avoid_difficult=True)
                path = round_about and legal_part(state, model, round_about, move.pace)
            return (replace(move, path=path), aim) if path else None
    return None


def _nearest(state: State, model: Model, aims: list[Aim]) -> tuple[Aim, Path] | None:
    """By the length of the way there."""
    best, shortest = None, math.inf
    for aim in sorted(aims, key=lambda aim: gap(model.base, aim.base)):
        if gap(model.base, aim.base) >= shortest:
            break
        way = _way(state, model, aim)
        if way and (length := path_length(model.base.centre, way)) < shortest:
            best, shortest = (aim, way), length
    return best


def _way(state: State, model: Model, aim: Aim, *, avoid_difficult: bool = False) -> Path | None:
    base, enemies = model.base, obstacles(state, model)
    others = [o.base for o in state.on_table() if o is not model and o.base.z == base.z]
    # If the very place is taken or walled in, next to it will do.
    for target in (aim.base, aim.base._replace(radius=aim.base.radius + 1.5)):
        way = route_to_touch(
            state.table, base, target, enemies, others, avoid_difficult=avoid_difficult
        )
        if way:
            return way
    return None
