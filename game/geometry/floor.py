"""One level of a table as a base of one size finds it."""

from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.shapes import CHORD, SLACK, Point
from game.geometry.solids import LEAST_PADDING, ConvexPart, Solids, convex_parts, core_of
from game.geometry.table import Table
from game.memo import memoised


class Floor:
    """What stops a base's centre. Parts are padded by its radius, so a thin ray sweeps the base."""

    def __init__(self, table: Table, radius: float, z: float) -> None:
        self.table = table
        self.radius = radius
        self.z = z
        # Sliding forgives twice as much as standing, so a base can leave any spot it can stand on.
        self.padding = max(radius - 2 * SLACK, LEAST_PADDING)
        self._low = radius - SLACK
        self._east = table.width - self._low
        self._north = table.depth - self._low
        self._walls = table.which(lambda p: p.rises_above(z) and (p.blocks_movement or p.platform))
        self._unfit = table.which(lambda p: p.rises_above(z) and not p.can_end_on)

    def on_table(self, point: Point) -> bool:
        return self._low <= point[0] <= self._east and self._low <= point[1] <= self._north

    def can_stand(self, point: Point) -> bool:
        return self.on_table(point) and self.no_standing.nearest(point, SLACK) is None

    @cached_property
    def walls(self) -> Solids:
        """The pieces that block movement here."""
        return Solids(self.table.parts(self._walls, self.padding))

    @cached_property
    def no_sliding(self) -> Solids:
        """The walls and, on a platform, the drop around it."""
        return Solids([*self.walls.parts, *self._drop_parts]) if self.z > 0 else self.walls

    @cached_property
    def no_standing(self) -> Solids:
        pieces = sorted({*self._walls, *self._unfit})
        return Solids([*self.table.parts(pieces, self.padding), *self._drop_parts])

    @cached_property
    def barriers(self) -> BaseGeometry:
        """The ground, unpadded, that `no_sliding` is made from."""
        return self.table.region(self._walls).union(self._drop)

    @cached_property
    def room(self) -> BaseGeometry:
        """The centres at which the base can stand, less a hair all round."""
        unfit = self.barriers.union(self.table.region(self._unfit))
        return self.inside(unfit, self.radius * (1 + CHORD) + 2 * LEAST_PADDING)

    def inside(self, barriers: BaseGeometry, margin: float) -> BaseGeometry:
        """The points that are at least `margin` from the table's edges and from `barriers`."""
        table = shapely.box(0, 0, self.table.width, self.table.depth)
        return table.buffer(-margin).difference(barriers.buffer(margin))

    @cached_property
    def _drop(self) -> BaseGeometry:
        if self.z <= 0:
            return shapely.Polygon()
        around = shapely.box(-1, -1, self.table.width + 1, self.table.depth + 1)
        return around.difference(platform_surface(self.table, self.z))

    @cached_property
    def _drop_parts(self) -> list[ConvexPart]:
        return [part._replace(padding=self.padding) for part in convex_parts(self._drop)]


floor_of = memoised(Floor)
"""The `Floor` for `(table, radius, z)`, cached with the table."""


@memoised
def platform_surface(table: Table, z: float) -> BaseGeometry:
    """The platforms of height `z` as one surface, with hairline joints sealed."""
    region = table.region(table.which(lambda piece: piece.platform and piece.height == z))
    return region.buffer(LEAST_PADDING, join_style="mitre").buffer(
        -LEAST_PADDING, join_style="mitre"
    )


@memoised
def difficult_region(table: Table, z: float) -> BaseGeometry:
    return core_of(table.region(table.which(lambda p: p.difficult and p.rises_above(z))))


@memoised
def difficult_ground(table: Table, z: float) -> Solids:
    return Solids(convex_parts(difficult_region(table, z)))
