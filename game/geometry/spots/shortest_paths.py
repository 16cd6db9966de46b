"""Shortest paths between all the spots on one level, for one base size."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.geometry.pathfinding.roadmap import Roadmap
from game.geometry.segments import all_clear, as_complex
from game.geometry.shapes import Path, Point


class ShortestPaths:
    """A path is one straight leg, or goes from a spot to a bend, along links, and on to a spot."""

    def __init__(self, roadmap: Roadmap, points: list[Point]) -> None:
        self._points = points
        self._bends = roadmap.bends.points
        places, count = as_complex(points), len(points)
        i, j = np.triu_indices(count, 1)
        self._straight = np.eye(count, dtype=bool)
        self._straight[i, j] = self._straight[j, i] = all_clear(
            roadmap.solids.parts, places[i], places[j]
        )
        bends = len(self._bends)
        graph = _graph(roadmap, places)
        far, before = dijkstra(
            graph, indices=np.arange(bends, bends + count), return_predecessors=True
        )
        self._to_bend = far[:, :bends].T.astype(np.float32, order="C")
        self._before = before[:, :bends].astype(np.min_scalar_type(-bends - count - 9999))
        self._first_legs = graph[bends:].astype(np.float32)

    def _legs(self, spot: int) -> tuple[np.ndarray, np.ndarray]:
        """The bends that a spot leads straight to, and how far each is."""
        legs = self._first_legs
        row = slice(legs.indptr[spot], legs.indptr[spot + 1])
        return legs.indices[row], legs.data[row]

    def lengths(self) -> np.ndarray:
        """The length of the path between each two spots, or infinity."""
        places = as_complex(self._points)
        round_bends = np.array(
            [
                (self._to_bend[bends] + legs[:, None]).min(axis=0, initial=np.inf)
                for bends, legs in map(self._legs, range(len(places)))
            ]
        )
        # The two directions differ only by rounding.
        round_bends = np.maximum(round_bends, round_bends.T)
        return np.asarray(np.where(self._straight, abs(places[:, None] - places), round_bends))

    def path(self, start: int, end: int) -> Path:
        """The path between two spots that `lengths` says are connected."""
        path = [self._points[end]]
        if not self._straight[start, end]:
            bends, legs = self._legs(end)
            bend = int(bends[(self._to_bend[bends, start] + legs).argmin()])
            while bend < len(self._bends):
                path.append(self._bends[bend])
                bend = int(self._before[start, bend])
        return tuple(reversed(path))


def _graph(roadmap: Roadmap, spots: np.ndarray) -> csr_array:
    """Links both ways between bends, and one way from spots, which are numbered after them."""
    bends = roadmap.bends
    count = len(bends.points)
    onward = [roadmap.candidates(index) for index in range(count)]
    onward = [others[others > index] for index, others in enumerate(onward)]
    onward += [bends.first_from(spot, roadmap.near) for spot in spots]
    places = np.concatenate([bends.places, spots])
    tails = np.repeat(np.arange(len(places)), [len(others) for others in onward])
    heads = np.concatenate(onward)
    clear = all_clear(roadmap.solids.parts, places[tails], places[heads])
    tails, heads = tails[clear], heads[clear]
    link = tails < count
    tails, heads = np.append(tails, heads[link]), np.append(heads, tails[link])
    lengths = abs(places[tails] - places[heads]) + 1e-12  # scipy may read 0 as no link
    return csr_array((lengths, (tails, heads)), shape=(len(places), len(places)))
