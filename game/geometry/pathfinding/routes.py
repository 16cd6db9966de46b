"""Near-shortest paths that `sliding_fault` accepts."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import acos, atan2, cos, dist, hypot, inf, sin

from game.geometry.floor import Floor
from game.geometry.movement import Disc, disc_struck, discs_around, is_in_disc
from game.geometry.pathfinding.roadmap import TURN, Roadmap, roadmap_of
from game.geometry.pathfinding.search import path_search_of
from game.geometry.shapes import SLACK, Base, Path, Point, between, gap
from game.geometry.table import Table

TOUCHING_GAP = 0.02
"""The gap that `route_to_touch` leaves."""

_ROUNDING = 1e-9


def route(
    table: Table,
    base: Base,
    goal: Point,
    obstacles: Sequence[Base] = (),
    *,
    limit: float = inf,
    avoid_difficult: bool = False,
) -> Path | None:
    """A path to `goal` no longer than `limit`, or None. The base need not be able to stop there.

    With `avoid_difficult` the centre never enters difficult ground, so there is no path from
    inside it.
    """
    roadmap = roadmap_of(table, base.radius, base.z, avoid_difficult)
    start, goal = base[:2], (float(goal[0]), float(goal[1]))
    if dist(start, goal) > limit + _ROUNDING or not roadmap.floor.on_table(goal):
        return None
    discs = discs_around(base, obstacles)
    if roadmap.solids.clear(start, goal) and not disc_struck(start, goal, discs):
        return (goal,)
    if not roadmap.is_free(goal) or is_in_disc(goal, discs):
        return None
    return _round_discs(roadmap, discs, start, goal, 0.0, lambda _: (goal,), limit)


def route_to_touch(
    table: Table,
    base: Base,
    target: Base,
    obstacles: Sequence[Base],
    occupied: Sequence[Base],
    *,
    limit: float = inf,
    avoid_difficult: bool = False,
) -> Path | None:
    """The shortest path to stand touching `target` and overlapping none of `occupied`, or None."""
    roadmap = roadmap_of(table, base.radius, base.z, avoid_difficult)
    start, aim = base.centre, target.centre
    stand_off = base.radius + target.radius + TOUCHING_GAP
    if dist(start, aim) - stand_off > limit + _ROUNDING:
        return None
    taken = [
        (other.x, other.y, other.radius + base.radius)
        for other in (*obstacles, *occupied)
        if gap(other, target) < 2 * base.radius + TOUCHING_GAP
    ]

    def is_vacant(point: Point) -> bool:
        for x, y, radius in taken:
            if hypot(x - point[0], y - point[1]) < radius - _ROUNDING:
                return False
        return roadmap.floor.can_stand(point)

    def head_on(point: Point) -> list[Point]:
        away = dist(aim, point)
        end = between(aim, point, stand_off / away) if away > stand_off else point
        return [end] if is_vacant(end) else []

    @cache
    def squeezed() -> list[Point]:
        headings = _contacts(roadmap, (*aim, stand_off), taken)
        ends = [(aim[0] + stand_off * cos(h), aim[1] + stand_off * sin(h)) for h in headings]
        return [end for end in ends if dist(start, end) <= limit + _ROUNDING and is_vacant(end)]

    def finishes(point: Point) -> list[Point]:
        return [*head_on(point), *squeezed()]

    discs = discs_around(base, obstacles)
    for end in (ahead := head_on(start)):
        if roadmap.solids.clear(start, end) and not disc_struck(start, end, discs):
            return (end,)
    if not (ahead or squeezed()):
        return None
    return _round_discs(roadmap, discs, start, aim, stand_off, finishes, limit)


def _round_discs(
    roadmap: Roadmap,
    discs: list[Disc],
    start: Point,
    aim: Point,
    stand_off: float,
    finishes: Callable[[Point], Sequence[Point]],
    limit: float,
) -> Path | None:
    """Search as if no base were in the way, then again with those that turn out to be."""
    if not roadmap.is_free(start):
        return None
    in_the_way: set[Disc] = set()
    while True:
        detours = path_search_of(roadmap, tuple(sorted(in_the_way)))
        path = detours.shortest(start, aim, stand_off, finishes, limit + _ROUNDING)
        if path is None:
            return None
        struck = [d for a, b in pairwise((start, *path)) if (d := disc_struck(a, b, discs))]
        if not struck:
            return path
        while struck:
            disc = struck.pop()
            if disc not in in_the_way:
                in_the_way.add(disc)
                struck += [
                    other for other in discs if dist(disc[:2], other[:2]) < disc[2] + other[2]
                ]


def _contacts(roadmap: Roadmap, ring: Disc, taken: list[Disc]) -> Iterator[float]:
    """The headings round a ring at which a centre on it comes up against something.

    If the point of the ring straight ahead is not free, the nearest free one is among these.
    """
    x, y, radius = ring
    circles, lines = list(taken), _table_edges(roadmap.floor)
    near = roadmap.floor.no_standing.near((x, y), radius) + roadmap.solids.near((x, y), radius)
    for points, _, padding in sorted({part for part, _, _ in near}):
        clear = padding + 2 * SLACK
        circles += [(px, py, clear) for px, py in points]
        for (x0, y0), (x1, y1) in pairwise((*points, points[0])):
            out = atan2(x0 - x1, y1 - y0)
            lines.append((out, x0 * cos(out) + y0 * sin(out) + clear))
    # A path round a circle runs a little outside it, and may not be able to turn in to touch it.
    circles += [(cx, cy, size / cos(TURN / 2)) for cx, cy, size in circles]
    cosines = [(out, (offset - x * cos(out) - y * sin(out)) / radius) for out, offset in lines]
    for cx, cy, size in circles:
        if away := hypot(cx - x, cy - y):
            cosine = (radius**2 + away**2 - (size + _ROUNDING) ** 2) / (2 * radius * away)
            cosines.append((atan2(cy - y, cx - x), cosine))
    for heading, cosine in cosines:
        if abs(cosine) <= 1:
            yield heading - acos(cosine)
            yield heading + acos(cosine)


def _table_edges(floor: Floor) -> list[tuple[float, float]]:
    """The lines that keep a centre on the table, each as its normal's heading and its offset."""
    east, north, inset = 0.0, atan2(1, 0), floor.radius
    width, depth = floor.table.width, floor.table.depth
    return [(east, inset), (east, width - inset), (north, inset), (north, depth - inset)]
