"""What a creature of no side does with an action: it goes for the nearest model.

Rulebook: "Events and creatures".
"""

import math

from game.geometry.pathfinding.routes import route_to_touch
from game.rules.attacks import Fight, Shoot
from game.rules.core.measuring import nearest_first
from game.rules.core.model_action import ModelAction
from game.rules.core.state import Model, State
from game.rules.movement import Move, legal_part, obstacles
from game.rules.movement.charge import Charge, charge_path


def creature_action(state: State, creature: Model) -> ModelAction | None:
    enemies = nearest_first(state.enemies(creature), creature.base)
    fights = list(Fight.offers(state, creature, "action"))
    if fights or creature.engaged or not enemies:
        return next((each for foe in enemies for each in fights if each.target == foe.id), None)
    prey = enemies[0]
    for shot in Shoot.offers(state, creature, "action"):
        if shot.target == prey.id:
            return shot
    if path := charge_path(state, creature, prey, "action"):
        return Charge(model=creature.id, target=prey.id, path=path)
    blockers = obstacles(state, creature)
    way = route_to_touch(state.table, creature.base, prey.base, blockers, blockers, limit=math.inf)
    part = legal_part(state, creature, way or (prey.base.centre,), "action")
    move = Move(model=creature.id, path=part or ())
    return None if move.why_not(state) else move
