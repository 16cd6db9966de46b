"""Shortest ways over a roadmap, with bends added round the bases in the way."""

from collections.abc import Callable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from math import dist, tau

import numpy as np

from game.geometry.movement import Disc, disc_struck
from game.geometry.pathfinding.roadmap import TURN, Bends, Roadmap
from game.geometry.shapes import Path, Point
from game.memo import memoised

START = -1
_FINISH = -2
_LOST = 150  # after this many bends, ask whether the goal can be reached at all


class PathSearch:
    """A roadmap together with some discs. It caches only what no start or goal can change."""

    def __init__(self, roadmap: Roadmap, discs: tuple[Disc, ...]) -> None:
        self.roadmap = roadmap
        self.discs = discs
        rings = [
            bend for disc in discs for bend in roadmap.bends_round(disc, 0.0, tau, TURN, discs)
        ]
        self.bends = Bends([*roadmap.corner_bends, *rings]) if rings else roadmap.bends
        self._corners = len(roadmap.corner_bends)
        self._near = max([roadmap.near, *(1.5 * disc[2] for disc in discs)])
        self._links: dict[int, list[tuple[int, float]]] = {}

    def is_clear(self, start: Point, end: Point) -> bool:
        return self.roadmap.solids.clear(start, end) and not disc_struck(start, end, self.discs)

    def shortest(
        self,
        start: Point,
        aim: Point,
        stand_off: float,
        finishes: Callable[[Point], Sequence[Point]],
        limit: float,
    ) -> Path | None:
        """The shortest path to a finish, by A*.

        `finishes(point)` lists where a last leg from `point` may end: each `stand_off` from `aim`.
        """
        came_from: dict[int, int] = {}
        for bend, previous, point, _ in self.explore(start, limit, aim, stand_off, finishes):
            if bend == _FINISH:
                path = [point]
                while previous != START:
                    path.append(self.bends.points[previous])
                    previous = came_from[previous]
                return tuple(reversed(path))
            came_from[bend] = previous
            if len(came_from) == _LOST and self.roadmap.is_cut_off(start, aim, stand_off):
                break
        return None

    def explore(
        self,
        start: Point,
        limit: float,
        aim: Point | None = None,
        stand_off: float = 0.0,
        finishes: Callable[[Point], Sequence[Point]] = lambda _: (),
    ) -> Iterator[tuple[int, int, Point, float]]:
        """Each bend within the limit, best first: its index, the one before, where, and how far."""
        points, places = self.bends.points, self.bends.places
        to_go = np.zeros(len(points))
        if aim is not None:
            to_go = np.maximum(abs(places - complex(*aim)) - stand_off, 0.0)
        rest: list[float] = to_go.tolist()
        first = self.bends.first_from(complex(*start), self._near)
        first = first[abs(places[first] - complex(*start)) + to_go[first] <= limit + 1e-6]
        queue = [
            (length + rest[bend], length, bend, START, points[bend])
            for bend in first.tolist()
            if (length := dist(start, points[bend])) + rest[bend] <= limit
        ]
        queue += [
            (d, d, _FINISH, START, end) for end in finishes(start) for d in [dist(start, end)]
        ]
        heapify(queue)
        done = set()
        while queue:
            total, gone, bend, previous, point = heappop(queue)
            if total > limit:
                return
            # Legs are tested only when their turn comes, which for most is never.
            if bend in done or not self._is_open(start, previous, bend, point):
                continue
            done.add(bend)
            yield bend, previous, point, gone
            for end in finishes(point):
                if (length := gone + dist(point, end)) <= limit:
                    heappush(queue, (length, length, _FINISH, bend, end))
            for other, leg in self._links_of(bend):
                if gone + leg + rest[other] <= limit and other not in done:
                    heappush(
                        queue, (gone + leg + rest[other], gone + leg, other, bend, points[other])
                    )

    def _is_open(self, start: Point, previous: int, bend: int, point: Point) -> bool:
        if previous == START:
            return self.is_clear(start, point)
        before = self.bends.points[previous]
        if previous < self._corners and 0 <= bend < self._corners:
            return not self.discs or not disc_struck(before, point, self.discs)
        return self.is_clear(before, point)

    def _links_of(self, index: int) -> list[tuple[int, float]]:
        """Where a path may go on to. Links between corners are known to clear the terrain."""
        if not self.discs:
            return self.roadmap.links(index)
        if index not in self._links:
            lines = self.bends.places - self.bends.places[index]
            lengths = abs(lines)
            usable = self.bends.grazed(lines) & self.bends.grazed(lines, index)
            # A disc may cover a corner's bends, and then the way past both grazes neither.
            usable |= lengths <= self._near
            known = []
            if index < self._corners:
                usable[: self._corners] = False
                known = self.roadmap.links(index)
            others = usable.nonzero()[0]
            self._links[index] = [
                *known,
                *zip(others.tolist(), lengths[others].tolist(), strict=True),
            ]
        return self._links[index]


path_search_of = memoised(PathSearch, most=8)
"""The `PathSearch` for `(roadmap, discs)`, cached with the roadmap."""
