"""The exact path of a planned Move or Charge, round the terrain and the enemies, compiled."""

from math import cos, inf, pi, sin, sqrt, tau

import numpy as np

from game.ai.analysis.records import NOBODY, TABLE, fields
from game.ai.planning.reach import is_vacant
from game.geometry.compiled import Record, Records, compiled, entry_point
from game.geometry.pathfinding.routes import TOUCHING_GAP
from game.geometry.shapes import SLACK
from game.geometry.spots.segments import CLEAR, length_of, struck, touches

NODE = np.dtype([*fields("f8", "x y far rest"), *fields("i8", "before is_goal is_done")])
"""A point that a path may pass. It is `far` from the start, and at least `rest` from a goal."""
DISC = np.dtype(fields("f8", "x y radius"))
WAYPOINT = np.dtype(fields("f8", "x y"))
MOST_NODES, MOST_DISCS = 400, 32

_ENDS, _BENDS = 32, 16  # round a charge's target, and round an enemy in the way
_RING = np.array([(cos(tau * n / _ENDS), sin(tau * n / _ENDS)) for n in range(_ENDS)]).round(9)
_OUTSIDE = round(1.002 / cos(pi / _BENDS), 9)  # so that the sides between the bends clear the disc
_BACK_OFF = 0.1  # the step by which a move is shortened until the base can stand


@compiled
def _list_discs(
    discs: Records, models: Records, me: Record, start: Record, x: float, y: float, far: float
) -> int:
    """What the enemies within `far` keep the model's centre out of, unless x, y is in it."""
    count = 0
    for other in models:
        if other.side == me.side or other.place != TABLE or other.z != me.z:
            continue
        away, touching = length_of(other.x - start.x, other.y - start.y), me.radius + other.radius
        is_in_the_way = other.radius >= me.passes and away < far + touching
        if is_in_the_way and length_of(other.x - x, other.y - y) >= touching and count < len(discs):
            disc = discs[count]
            disc.x, disc.y, disc.radius = other.x, other.y, min(touching, away)
            count += 1
    return count


@compiled
def _is_clear(a: Record, b: Record, discs: Records, solids: Records) -> bool:
    dx, dy = b.x - a.x, b.y - a.y
    squared = max(dx * dx + dy * dy, SLACK * SLACK)
    for disc in discs:
        x, y = disc.x - a.x, disc.y - a.y
        share = min(max((x * dx + y * dy) / squared, 0.0), 1.0)
        x, y, radius = x - share * dx, y - share * dy, disc.radius - SLACK
        if x * x + y * y < radius * radius:
            return False
    return struck(solids, a.x, a.y, b.x, b.y, 0.0) == CLEAR


@compiled
def _is_on_table(battle: Record, me: Record, x: float, y: float) -> bool:
    return bool(min(x, y, battle.width - x, battle.depth - y) >= me.radius - SLACK)


@compiled
def _add_node(
    nodes: Records, count: int, x: float, y: float, rest: float, limit: float, is_goal: bool
) -> int:
    """Add a node unless no path within the limit could pass it, and return the new count."""
    if count == len(nodes) or (count and length_of(x - nodes[0].x, y - nodes[0].y) + rest > limit):
        return count
    node = nodes[count]
    node.x, node.y, node.rest, node.is_goal = x, y, rest, is_goal
    node.far, node.before, node.is_done = inf if count else 0.0, NOBODY, 0
    return count + 1


@compiled
def _search(nodes: Records, discs: Records, solids: Records, limit: float) -> int:
    """The nearest goal within the limit, by A*, or `NOBODY`."""
    current = 0
    while current != NOBODY and not nodes[current].is_goal:
        node, nearest, least = nodes[current], NOBODY, limit
        node.is_done = 1
        for number in range(len(nodes)):
            other = nodes[number]
            if other.is_done:
                continue
            far = node.far + length_of(other.x - node.x, other.y - node.y)
            is_better = far < other.far and far + other.rest <= limit
            if is_better and _is_clear(node, other, discs, solids):
                other.far, other.before = far, current
                limit = far if other.is_goal else limit
            if other.far + other.rest <= least:
                nearest, least = number, other.far + other.rest
        current = nearest
    return current


@compiled
def _find_way(
    nodes: Records,
    count: int,
    discs: Records,
    battle: Record,
    me: Record,
    bends: Records,
    solids: Records,
    x: float,
    y: float,
    stand_off: float,
    limit: float,
) -> int:
    """The nearest of the goals, which follow the start in `nodes` and lie `stand_off` from x, y."""
    start, first = nodes[0], nodes[1]
    if count < 2 or touches(solids, start.x, start.y):
        return NOBODY
    if _is_clear(start, first, discs, solids):
        first.far, first.before = length_of(first.x - start.x, first.y - start.y), 0
        if first.far <= abs(length_of(x - start.x, y - start.y) - stand_off) + SLACK:
            return 1
    for disc in discs:
        for turn in range(0, _ENDS, _ENDS // _BENDS):
            out = disc.radius * _OUTSIDE
            at_x, at_y = disc.x + out * _RING[turn, 0], disc.y + out * _RING[turn, 1]
            rest = max(length_of(x - at_x, y - at_y) - stand_off, 0.0)
            more = _add_node(nodes, count, at_x, at_y, rest, limit, False)
            if more > count and _is_on_table(battle, me, at_x, at_y):
                count = count if touches(solids, at_x, at_y) else more
    for bend in bends:
        if max(abs(bend.x - start.x), abs(bend.y - start.y)) <= limit:
            rest = max(length_of(x - bend.x, y - bend.y) - stand_off, 0.0)
            count = _add_node(nodes, count, bend.x, bend.y, rest, limit, False)
    return _search(nodes[:count], discs, solids, limit)


@compiled
def _write_way(way: Records, nodes: Records, goal: int, inches: float) -> int:
    """Write the first so many inches of the path to a goal, and return the count of waypoints."""
    last = goal
    while nodes[last].before and nodes[nodes[last].before].far >= inches:
        last = nodes[last].before
    count, number = 0, last
    while number:
        count, number = count + 1, nodes[number].before
    number = last
    for place in range(count - 1, -1, -1):
        way[place].x, way[place].y, number = nodes[number].x, nodes[number].y, nodes[number].before
    end, start = nodes[last], nodes[nodes[last].before]
    if end.far > inches:
        share = (inches - start.far) / (end.far - start.far)
        way[count - 1].x = start.x + (end.x - start.x) * share
        way[count - 1].y = start.y + (end.y - start.y) * share
    return count


@entry_point
def route_walk(
    way: Records,
    nodes: Records,
    discs: Records,
    battles: Records,
    models: Records,
    number: int,
    bends: Records,
    solids: Records,
    no_standing: Records,
    from_x: float,
    from_y: float,
    x: float,
    y: float,
    inches: float,
    shortfall: float,
) -> int:
    """Write a move of up to `inches` towards x, y into `way`, and return its count of waypoints.

    It is 0 if the move would leave more than `shortfall` of the way still to go.
    """
    battle, me, limit = battles[0], models[number], inches + shortfall
    count = _add_node(nodes, 0, from_x, from_y, 0.0, limit, False)
    count = _add_node(nodes, count, x, y, 0.0, limit, True)
    discs = discs[: _list_discs(discs, models, me, nodes[0], x, y, limit)]
    goal = _find_way(nodes, count, discs, battle, me, bends, solids, x, y, 0.0, limit)
    if goal == NOBODY:
        return 0
    inches = min(inches, nodes[goal].far)
    while inches >= max(nodes[goal].far - shortfall, SLACK):
        count = _write_way(way, nodes, goal, inches)
        end = way[count - 1]
        is_free = is_vacant(battle, models, number, end.x, end.y, me.z)
        if is_free and not touches(no_standing, end.x, end.y):
            return count
        inches -= _BACK_OFF
    return 0


@compiled
def _is_free(
    battle: Record, models: Records, number: int, no_standing: Records, x: float, y: float
) -> bool:
    """Whether the model could end a charge here."""
    me = models[number]
    for index in range(len(models)):
        other = models[index]
        dx, dy, apart = other.x - x, other.y - y, other.radius + me.radius
        is_close = dx * dx + dy * dy < apart * apart and index != number
        if is_close and other.place == TABLE and other.z == me.z:
            return False
    return _is_on_table(battle, me, x, y) and not touches(no_standing, x, y)


@compiled
def _against(
    target: Record, stand_off: float, other: Record, me: Record, side: int
) -> tuple[float, float]:
    """The direction from the target in which the model would just clear the other, or 0, 0."""
    dx, dy, apart = other.x - target.x, other.y - target.y, (other.radius + me.radius) * _OUTSIDE
    away = length_of(dx, dy)
    if other.place != TABLE or not abs(stand_off - apart) < away < stand_off + apart or not away:
        return 0.0, 0.0
    along = (stand_off * stand_off + away * away - apart * apart) / (2 * stand_off * away)
    aside = side * sqrt(max(1 - along * along, 0.0))
    return (dx * along - dy * aside) / away, (dy * along + dx * aside) / away


@entry_point
def route_charge(
    way: Records,
    nodes: Records,
    discs: Records,
    battles: Records,
    models: Records,
    number: int,
    bends: Records,
    solids: Records,
    no_standing: Records,
    target: int,
    inches: float,
) -> int:
    """The same for a charge of up to `inches`, whose stick need only get within touch."""
    battle, me, enemy = battles[0], models[number], models[target]
    stand_off, limit = me.radius + enemy.radius + TOUCHING_GAP, inches + battle.touch - TOUCHING_GAP
    count = _add_node(nodes, 0, me.x, me.y, 0.0, limit, False)
    discs = discs[: _list_discs(discs, models, me, nodes[0], inf, inf, limit)]
    away = length_of(me.x - enemy.x, me.y - enemy.y)
    # Head on comes first, then places all round, then those hard against each other model.
    for turn in range(-1, _ENDS + 2 * len(models)):
        if turn < 0:
            dx, dy = (me.x - enemy.x) / away, (me.y - enemy.y) / away
        elif turn < _ENDS:
            dx, dy = _RING[turn, 0], _RING[turn, 1]
        else:
            dx, dy = _against(enemy, stand_off, models[(turn - _ENDS) // 2], me, 1 - turn % 2 * 2)
        x, y = enemy.x + stand_off * dx, enemy.y + stand_off * dy
        if (dx or dy) and _is_free(battle, models, number, no_standing, x, y):
            count = _add_node(nodes, count, x, y, 0.0, limit, True)
    goal = _find_way(
        nodes, count, discs, battle, me, bends, solids, enemy.x, enemy.y, stand_off, limit
    )
    return 0 if goal == NOBODY else _write_way(way, nodes, goal, min(inches, nodes[goal].far))
