"""A table of terrain, and the home of everything that is worked out once for it."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.shapes import Piece
from game.geometry.solids import LEAST_PADDING, ConvexPart, convex_parts
from game.memo import MemoOwner

MOST_ANSWERS = 4096
"""How many answers a table keeps to each question about places on it."""


class Table(MemoOwner):
    """The table and its pieces. It never changes, and is compared by identity: see `table_for`."""

    def __init__(self, width: float, depth: float, pieces: Iterable[Piece] = ()) -> None:
        super().__init__()
        self.width = float(width)
        self.depth = float(depth)
        self.pieces = tuple(pieces)
        self.levels = (0.0, *sorted({float(p.height) for p in self.pieces if p.platform} - {0.0}))
        """The heights at which a base can stand, from the ground up."""

    def __reduce__(self) -> tuple[Any, ...]:
        return table_for, (self.width, self.depth, self.pieces)

    @cached_property
    def polygons(self) -> tuple[shapely.Polygon, ...]:
        return tuple(shapely.Polygon(piece.points) for piece in self.pieces)

    def which(self, wanted: Callable[[Piece], bool]) -> list[int]:
        """The indices of the pieces that pass a test."""
        return [index for index, piece in enumerate(self.pieces) if wanted(piece)]

    def region(self, indices: Iterable[int]) -> BaseGeometry:
        """The ground that these pieces cover between them."""
        return shapely.union_all([self.polygons[index] for index in indices])

    def parts(self, indices: Iterable[int], padding: float = LEAST_PADDING) -> list[ConvexPart]:
        """These pieces as padded convex parts."""
        return [ConvexPart(part.points, i, padding) for i in indices for part in self._parts[i]]

    @cached_property
    def _parts(self) -> list[list[ConvexPart]]:
        return [convex_parts(polygon) for polygon in self.polygons]


@lru_cache(maxsize=4)
def table_for(width: float, depth: float, pieces: tuple[Piece, ...]) -> Table:
    """The table with these pieces: the same object as last time, so its spaces are reused."""
    return Table(width, depth, pieces)
