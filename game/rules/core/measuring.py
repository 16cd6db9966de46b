"""Gaps, sight and cover between models, and putting a model on or off the table.

Rulebook: "Measuring", "Sight and cover", "Things that happen at once".
"""

import math
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from game.content.schema.cards import MILLIMETRES_PER_INCH, WIDEST_BASE
from game.geometry import sight
from game.geometry.cover import cover_stretches, touches_cover
from game.geometry.movement import standing_fault
from game.geometry.platforms import level_at
from game.geometry.shapes import SLACK, Base, Point, between, crosses, gap
from game.rules.core.state import Model, State

_MOST_RADIUS = WIDEST_BASE / MILLIMETRES_PER_INCH / 2 + SLACK


class Cover(NamedTuple):
    """One thing that gives a target cover."""

    source: str
    """A terrain kind, or the name of the model in the way."""
    start: Point
    end: Point


def within(a: Base, b: Base, inches: float) -> bool:
    return gap(a, b) <= inches + SLACK


def touching(state: State, a: Base, b: Base) -> bool:
    return a.z == b.z and within(a, b, state.battlefield.rules.touch)


def models_touching(state: State, model: Model, base: Base) -> list[Model]:
    """The others that the model would touch from `base`, in roster order."""
    x, y, radius, z = base
    reach, found = radius + state.battlefield.rules.touch + SLACK, []
    west, east = x - reach - _MOST_RADIUS, x + reach + _MOST_RADIUS
    for other in state.models:
        if west < other.base.x < east and other.place == "table" and other is not model:
            at = other.base
            if math.hypot(at.x - x, at.y - y) <= reach + at.radius and at.z == z:
                found.append(other)
    return found


def nearest_first(models: Iterable[Model], origin: Base) -> list[Model]:
    """The models sorted by distance. Ties go by position, never by the order of a force list."""
    return sorted(models, key=lambda model: (round(gap(origin, model.base), 6), model.base))


def in_table_order(models: Iterable[Model]) -> list[Model]:
    """The models sorted by side, and then from west to east."""
    return sorted(models, key=lambda model: (model.side, model.base))


def strike_order(models: Iterable[Model], centre: Base | None) -> list[Model]:
    """The order in which to strike several models at once.

    Those with auras come last, so that they protect the rest.
    """
    found = nearest_first(models, centre) if centre else in_table_order(models)
    return sorted(found, key=lambda model: bool(model.profile.auras))


def is_open_to(state: State, centre: Base, base: Base) -> bool:
    """Whether neither a wall nor height shields the base from a blast with this centre."""
    return base.z == centre.z and sees(state, centre._replace(radius=0.0), base)


def sees(state: State, a: Base, b: Base) -> bool:
    return sight.sees(state.table, a, b)


def point_on_table(state: State, point: Point, radius: float = 0.0) -> Base:
    """A base at this point, on top of whatever platform is there."""
    x, y = point
    return Base(x, y, radius, level_at(state.table, (x, y)))


def covers(state: State, shooter: Base, target: Base, side: int | None) -> list[Cover]:
    """Each cover that a target of this side has against the shooter."""
    rules = state.battlefield.rules
    start, end = shooter.centre, target.centre
    length = math.dist(start, end)
    if not length:
        return []
    counts_from = 0.0
    if shooter.z > target.z:
        counts_from = length - target.radius - rules.sticks[rules.cover_below] - SLACK
    found = [
        Cover(kind, between(start, end, begins / length), between(start, end, ends / length))
        for kind, begins, ends in cover_stretches(state.table, shooter, target)
        if ends >= counts_from
        and (rules.touch_own_cover or begins > shooter.radius + rules.own_cover + SLACK)
    ]
    if rules.touch_own_cover:
        found = [
            cover
            for cover in found
            if not touches_cover(state.table, shooter, rules.touch, cover.source, cover.start)
        ]
    for other in state.on_table(side) if side is not None else ():
        base = other.base
        in_the_way = crosses(start, end, base) and base != target and base != shooter
        if in_the_way and math.dist(start, base.centre) + base.radius >= counts_from:
            found.append(Cover(other.name, base.centre, base.centre))
    if target.z > shooter.z:
        found.append(Cover("height", end, end))
    return found


def why_not_stand(state: State, model: Model, base: Base, *, charging: bool = False) -> str | None:
    """Why the model cannot be put down here."""
    if fault := standing_fault(state.table, base):
        return "The base would hang over the edge." if fault == "edge" else f"A {fault} is there."
    for other in models_touching(state, model, base):
        if gap(base, other.base) < -SLACK:
            return f"{other.name} is standing there."
        if other.side != model.side and not charging:
            return f"Only a charge can end touching {other.name}."
    return None


def free_spots_near(state: State, model: Model, point: Point) -> Iterator[Base]:
    """Places where the model could be put down, in rings outwards from the point."""
    spacing, table = 0.5, state.table
    for ring in range(math.ceil(math.hypot(table.width, table.depth) / spacing)):
        for turn in range(max(1, 6 * ring)):
            angle = math.tau * turn / max(1, 6 * ring)
            x = point[0] + ring * spacing * math.cos(angle)
            y = point[1] + ring * spacing * math.sin(angle)
            if 0 < x < table.width and 0 < y < table.depth:
                base = point_on_table(state, (x, y), model.base.radius)
                if not why_not_stand(state, model, base):
                    yield base


def place_model(state: State, model: Model, base: Base) -> None:
    """Put the model at `base` and update engagements. Nothing else changes a position."""
    _disengage(state, model)
    model.base, model.place = base, "table"
    for other in models_touching(state, model, base):
        if other.side != model.side:
            model.engaged += (other.id,)
            other.engaged = tuple(sorted((*other.engaged, model.id)))


def lift_model(state: State, model: Model, place: Literal["casualty", "escaped"]) -> None:
    _disengage(state, model)
    model.place = place
    model.set_reaction_markers(0)
    state.needs_end_check = True


def _disengage(state: State, model: Model) -> None:
    for number in model.engaged:
        foe = state.models[number]
        foe.engaged = tuple([other for other in foe.engaged if other != model.id])
    model.engaged = ()


def objective_holders(state: State, at: Point, inches: float) -> list[Model]:
    """The models within so many inches of an objective."""
    spot = Base(at[0], at[1], 0.0)
    return [model for model in state.on_table() if within(model.base, spot, inches)]
