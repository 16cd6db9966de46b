"""`random`: uniform over the choices offered, with random reachable destinations."""

import math

from msgspec.structs import replace

from game.ai.players import Ask
from game.geometry.shapes import Path, Point
from game.rules.core.state import Action
from game.rules.deployment import Deploy, deployment_spots
from game.rules.movement import Move, move_allowance, path_to, straight_moves

TRIES = 20


class RandomPlayer:
    def choose(self, ask: Ask) -> Action:
        choice = ask.rng.choice(ask.choices())
        if isinstance(choice, Move):
            return replace(choice, path=random_path(ask, choice))
        if isinstance(choice, Deploy):
            return replace(choice, at=random_place(ask, choice))
        return choice


def random_path(ask: Ask, move: Move) -> Path:
    model = ask.state.models[move.model]
    reach = move_allowance(ask.state, model, "move", move.pace)
    for _ in range(TRIES):
        inches, angle = reach * math.sqrt(ask.rng.random()), math.tau * ask.rng.random()
        goal = model.base.x + inches * math.cos(angle), model.base.y + inches * math.sin(angle)
        if path := path_to(ask.state, model, goal, move.pace):
            return path
    return ask.rng.choice(list(straight_moves(ask.state, model, move.pace)))


def random_place(ask: Ask, deploy: Deploy) -> Point:
    area = ask.state.battlefield.deployment_area(ask.side)
    assert area is not None
    west, south, east, north = area.bounds
    for _ in range(TRIES):
        point = ask.rng.uniform(west, east), ask.rng.uniform(south, north)
        if not ask.why_not(replace(deploy, at=point)):
            return point
    return ask.rng.choice(list(deployment_spots(ask.state, ask.state.models[deploy.model])))
