"""Legal actions with their places filled in, for a player that wants a list to pick from.

A model may move, deploy or throw to any point, so the list holds an even spread of them.
"""

import math
from collections.abc import Iterator
from itertools import combinations, islice, product
from typing import get_args

from msgspec.structs import replace

from game.geometry.shapes import Point
from game.rules import engine
from game.rules.attacks import Throw, armaments
from game.rules.attacks.aim import longest_range
from game.rules.core.measuring import within
from game.rules.core.situation import Pace
from game.rules.core.state import Action, Model, State
from game.rules.deployment import Deploy, deployment_spots
from game.rules.movement import Move, move_allowance, path_to, straight_moves
from game.rules.turn.activation import ChooseAction
from game.rules.turn.reactions import GrantedAction

_DIRECTIONS = 12
_DISTANCES = (1 / 3, 2 / 3, 0.999)  # as shares of the longest move or throw
_DEPLOYMENT_SPOTS = 24  # for each model


def complete_actions(state: State) -> list[Action]:
    """The deciding side's choices, each of which the engine accepts as it is."""
    actions: list[Action] = []
    spots_by_radius: dict[float, list[Point]] = {}
    for choice in engine.choices(state):
        if isinstance(choice, Move):
            actions += _moves(state, choice)
        elif isinstance(choice, Deploy):
            model = state.models[choice.model]
            if (radius := model.base.radius) not in spots_by_radius:
                spots_by_radius[radius] = _spread_of_spots(state, model)
            actions += (replace(choice, at=spot) for spot in spots_by_radius[radius])
        else:
            actions.append(choice)
    if isinstance(decision := state.waiting, ChooseAction | GrantedAction):
        actions += _throws(state, state.models[decision.model])
    return [action for action in actions if not engine.why_not(state, action)]


def lacks_place(action: Action) -> bool:
    """Whether it is a `Move` or a `Deploy` as the engine offers it, with nowhere to go."""
    return (isinstance(action, Move) and not action.path) or (
        isinstance(action, Deploy) and action.at is None
    )


def _moves(state: State, move: Move) -> list[Move]:
    model = state.models[move.model]
    goals = _rings(model, move_allowance(state, model, "move", move.pace))
    paths = [path for goal in goals if (path := path_to(state, model, goal, move.pace))]
    paths = paths or list(islice(straight_moves(state, model, move.pace), _DIRECTIONS))
    return [replace(move, path=path) for path in paths]


def _spread_of_spots(state: State, model: Model) -> list[Point]:
    """Each spot after the first is the one furthest from all those before it."""
    gaps = dict.fromkeys(deployment_spots(state, model), math.inf)
    chosen: list[Point] = []
    while gaps and len(chosen) < _DEPLOYMENT_SPOTS:
        last = max(gaps, key=gaps.__getitem__)
        chosen.append(last)
        gaps = {spot: min(gap, math.dist(spot, last)) for spot, gap in gaps.items() if spot != last}
    return chosen


def _throws(state: State, model: Model) -> Iterator[Throw]:
    """At each enemy, between any two that one blast might catch, and at rings round the model."""
    for slot, critical in armaments(state, model, "shoot"):
        if not (blast := model.profile.weapons[slot].blast):
            continue
        inches, width = longest_range(state, model, slot), 2 * state.battlefield.sticks[blast]
        bases = [foe.base for foe in state.enemies(model)]
        bases = [base for base in bases if within(model.base, base, inches + width)]
        points = [base.centre for base in bases]
        points += (
            ((one.x + other.x) / 2, (one.y + other.y) / 2)
            for one, other in combinations(bases, 2)
            if within(one, other, width)
        )
        points += _rings(model, inches)
        for pace, at in product(get_args(Pace), dict.fromkeys(points)):
            yield Throw(model=model.id, pace=pace, weapon=slot, critical=critical, at=at)


def _rings(model: Model, inches: float) -> Iterator[Point]:
    x, y = model.base.centre
    for share, turn in product(_DISTANCES, range(_DIRECTIONS)):
        angle = math.tau * turn / _DIRECTIONS
        yield x + share * inches * math.cos(angle), y + share * inches * math.sin(angle)
