"""The lines of fire between a place and the enemies near it, compiled."""

import numpy as np

from game.ai.analysis.records import NOBODY, TABLE
from game.ai.planning.reach import passes_over
from game.ai.planning.workspace import NEAR, STAY, WALK
from game.geometry.compiled import Record, Records, compiled
from game.geometry.spots.lines import SIGHT_RADIUS, UNSEEN, count_cover, in_sight
from game.geometry.spots.segments import length_of


@compiled
def list_enemies(plan: Record, models: Records, pairs: Records) -> None:
    """Pick the enemies to look at: the nearest, counting those with a shot either way as nearer."""
    me, plan.enemies = models[plan.model], 0
    for number in range(len(models)):
        other = models[number]
        if other.side == me.side or other.place != TABLE:
            continue
        inches = length_of(other.x - me.x, other.y - me.y)
        if pairs[plan.model, number].threat or pairs[number, plan.model].threat:
            inches /= 2
        slot = plan.enemies
        while slot and inches < plan.scratch[slot - 1]:
            if slot < NEAR:
                plan.enemy[slot], plan.scratch[slot] = plan.enemy[slot - 1], plan.scratch[slot - 1]
            slot -= 1
        if slot < NEAR:
            plan.enemy[slot], plan.scratch[slot] = number, inches
            plan.enemies = min(plan.enemies + 1, NEAR)


@compiled
def look_from_spot(
    plan: Record,
    place: Record,
    models: Records,
    lines: np.ndarray,
    lines_to: np.ndarray,
    to_spots: np.ndarray,
) -> None:
    """Take the lines and ways to the enemies from those between the spots."""
    for index in range(plan.enemies):
        enemy = models[plan.enemy[index]]
        place.inches[index] = length_of(enemy.x - place.x, enemy.y - place.y)
        place.cover_of_enemy[index] = lines_to[enemy.spot, place.spot] & UNSEEN
        place.own_cover[index] = lines[enemy.spot, place.spot] & UNSEEN
        place.ticks[index] = to_spots[enemy.spot, place.spot]


@compiled
def _screens(models: Records, shooter: Record, target: Record, side: int, a: int, b: int) -> int:
    """The models of a side that stand on a line, apart from two."""
    count = 0
    for number in range(len(models)):
        other = models[number]
        if other.side == side and other.place == TABLE and number != a and number != b:
            count += passes_over(
                shooter.x, shooter.y, target.x, target.y, other.x, other.y, other.radius
            )
    return count


@compiled
def look_exactly(
    plan: Record, place: Record, battle: Record, models: Records, walls: Records, cover: Records
) -> None:
    """Correct the lines for where the bases really stand, their sizes, and models in the way."""
    me, place.exact = models[plan.model], 1
    on_spot = place.kind == WALK or (place.kind == STAY and me.on_spot)
    for index in range(plan.enemies):
        number = plan.enemy[index]
        enemy, there, back = models[number], place.cover_of_enemy[index], place.own_cover[index]
        usual = max(abs(me.radius - SIGHT_RADIUS), abs(enemy.radius - SIGHT_RADIUS)) < 0.02
        larger = min(me.radius, enemy.radius) >= SIGHT_RADIUS
        if not (on_spot and enemy.on_spot and (usual or (larger and there != UNSEEN))):
            there = back = UNSEEN
            if in_sight(walls, place, enemy, me.radius, enemy.radius):
                own, above = battle.own_cover, battle.from_above
                there = count_cover(cover, place, enemy, own + me.radius, above + enemy.radius)
                back = count_cover(cover, enemy, place, own + enemy.radius, above + me.radius)
        if there != UNSEEN:
            there = min(there + _screens(models, place, enemy, enemy.side, number, NOBODY), 2)
            back = min(back + _screens(models, enemy, place, me.side, plan.model, NOBODY), 2)
        place.cover_of_enemy[index], place.own_cover[index] = there, back
