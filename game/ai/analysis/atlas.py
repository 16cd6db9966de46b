"""What is worked out once for a table: its spots, and the lines and ways between them."""

import gc
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import pairwise
from math import ceil, dist
from typing import NamedTuple

import shapely

from game.ai.analysis.disk_store import DiskStore
from game.ai.analysis.tasks import tasks_of
from game.ai.analysis.travel import Travel
from game.content.folders import table_cache
from game.content.schema.ruleset import Ruleset
from game.geometry.shapes import Area, Base, Point, between
from game.geometry.solids import polygons_of
from game.geometry.spots.layout import SpotLayout
from game.geometry.spots.paths import SpotPaths
from game.geometry.spots.placement import place_spots
from game.geometry.table import Table
from game.rules.core.battlefield import Battlefield
from game.rules.core.state import State
from game.rules.objectives.markers import lay_out_markers

_ROOM = 5_000_000  # pairs of spots, over all the sizes of base whose paths are kept
_LEAST_KEPT = 6
_MOST_DOOR_SETS = 4
_TABLES_A_COLLECTION = 4
_TOUCHES = 0.45  # a centre this far outside a disc touches it, with any usual base
_DIRECTIONS = ((1.0, 0.0), (0.7071, 0.7071), (0.0, 1.0), (-0.7071, 0.7071))
_SPACING = 2.0
_DEPLOYED_INSET = 0.8  # a 40 mm base fits this far inside an area
_ARRIVED_INSET = 0.05
_SLANT = 0.3
_CHARGE_SPAN = 2.5  # from the end of the longest stick to the centre of a charge's target


class Distances(NamedTuple):
    """The rulebook's distances that shape an atlas, in inches."""

    own_cover: float
    from_above: float
    longest_leg: float


class Atlas:
    """One table, with one set of open doors."""

    def __init__(self, layout: SpotLayout, paths: "_Paths", travel: "_Travel") -> None:
        self.layout = layout
        self.paths: Callable[[float], SpotPaths] = partial(paths, layout)
        """By the radius of a base."""
        self.travel: Callable[[float, float, float, float], Travel] = partial(travel, layout)
        """By the radius, the inches of a move over easy and difficult ground, and `climbing`."""


_Paths = Callable[[SpotLayout, float], SpotPaths]
_Travel = Callable[[SpotLayout, float, float, float, float], Travel]


class Atlases:
    """A table's atlases, one for each set of open doors. They share their spots, and their room."""

    def __init__(self, opened: Table, landmarks: tuple[Point, ...], distances: Distances) -> None:
        if atlases_for.cache_info().misses % _TABLES_A_COLLECTION == 0:
            gc.collect()  # A table and its caches refer to each other, so old ones are still here.
        store = DiskStore(table_cache())
        placing = store.within(opened.width, opened.depth, opened.pieces, landmarks)
        rows = placing.get(lambda: place_spots(opened, landmarks))
        self.spots = len(rows)
        room = max(_ROOM // max(len(rows), 1) ** 2, _LEAST_KEPT)

        @lru_cache(room)
        def paths(layout: SpotLayout, radius: float) -> SpotPaths:
            return SpotPaths(layout, radius, distances.longest_leg)

        @lru_cache(2 * room)
        def travel(layout: SpotLayout, radius: float, *speeds: float) -> Travel:
            return Travel(paths(layout, radius), *speeds)

        @lru_cache(_MOST_DOOR_SETS)
        def atlas(table: Table) -> Atlas:
            layout = SpotLayout(table, rows, distances.own_cover, distances.from_above, store)
            return Atlas(layout, paths, travel)

        self.of = atlas


atlases_for = lru_cache(maxsize=1)(Atlases)
"""Atlases are most of a process's memory, so only the latest table's are kept."""


def atlases_of(field: Battlefield) -> Atlases:
    """The atlases of a battlefield's table, with spots at its tasks and along its areas' edges."""
    opening = State(field)
    lay_out_markers(opening)
    tasks = list(tasks_of(opening))
    goals = [place for task in tasks for place in (task.place, *task.homes)]
    areas = [(area, _DEPLOYED_INSET) for area in map(field.deployment_area, (0, 1)) if area]
    areas += [(area, _ARRIVED_INSET) for area in goals if isinstance(area, Area)]
    landmarks = _landmarks(tuple([disc for disc in goals if isinstance(disc, Base)]), (*areas,))
    doors = {piece.name or "" for piece in field.scenario.terrain if piece.kind == "door"}
    rules, longest = field.rules, max(field.sticks.values()) + _CHARGE_SPAN
    distances = Distances(own_cover(rules), field.sticks[rules.cover_below], longest)
    return atlases_for(field.table(tuple(sorted(doors))), landmarks, distances)


def own_cover(rules: Ruleset) -> float:
    """How far along a line of fire the shooter's own cover may begin.

    For cover that must be touched it is an estimate, which allows for a slanting line.
    """
    return rules.touch + _SLANT if rules.touch_own_cover else rules.own_cover


@lru_cache(maxsize=1)
def _landmarks(discs: tuple[Base, ...], areas: tuple[tuple[Area, float], ...]) -> tuple[Point, ...]:
    """Points from which a base just touches each disc, or stands so far inside each area."""
    found = []
    for x, y, radius, _ in dict.fromkeys(discs):
        out = radius + _TOUCHES
        ring = _DIRECTIONS if radius > 1 else _DIRECTIONS[::2]
        found += [(x, y), *[(x + s * dx, y + s * dy) for dx, dy in ring for s in (out, -out)]]
    for area, inset in dict.fromkeys(areas):
        found += _along(area, inset)
    return tuple(found)


def _along(area: Area, inset: float) -> Iterator[Point]:
    for polygon in polygons_of(shapely.Polygon(area.points).buffer(-inset, join_style="mitre")):
        for a, b in pairwise(map(tuple, shapely.get_coordinates(polygon.exterior).tolist())):
            steps = ceil(dist(a, b) / _SPACING - 1e-6)
            yield from (between(a, b, (step + 0.5) / steps) for step in range(steps))
