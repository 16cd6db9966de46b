"""The spots of a table and the lines of fire between them, which bases of all sizes share."""

from functools import partial

import numpy as np
import shapely

from game.geometry.compiled import Records
from game.geometry.cover import surfaces
from game.geometry.shapes import Area, Base, Point
from game.geometry.spots.lines import (
    SIGHT_RADIUS,
    UNSEEN,
    cover_parts,
    line_codes,
    surface_bit,
    wall_parts,
)
from game.geometry.spots.matrices import matrix
from game.geometry.spots.store import Store
from game.geometry.table import Table

SPOT = np.dtype([("x", "f8"), ("y", "f8"), ("z", "f8"), ("surfaces", "u8"), ("exposure", "f8")])
"""`surfaces` has a bit for each platform surface underfoot. `exposure` is the share of the spots
nearby from which it can be shot, with each cover halving their part."""

_NEARBY = 20
_NOWHERE = Store()


class SpotLayout:
    """Spots, from `place_spots`, on a table whose doors stand as they do now."""

    def __init__(
        self,
        table: Table,
        rows: np.ndarray,
        own_cover: float,
        from_above: float,
        store: Store = _NOWHERE,
    ) -> None:
        """`own_cover` and `from_above` are the rulebook's two distances, from a base's edge."""
        size = table.width, table.depth
        self.table, self.store = table, store.within(*size, table.pieces, rows.tobytes())
        work = partial(_survey, table, rows, own_cover + SIGHT_RADIUS, from_above + SIGHT_RADIUS)
        self.spots, self.walls, self.cover, lines = self.store.within(own_cover, from_above).get(
            work
        )
        self.points: list[Point] = [(x, y) for _, x, y in rows.tolist()]
        self.heights: list[float] = self.spots["z"].tolist()
        self.spot_at = {(x, y, z): spot for spot, (z, x, y) in enumerate(rows.tolist())}
        self.lines = matrix(lines.shape, np.uint16)
        """The code of each line, by the shooter's spot and then the target's."""
        self.lines_to = matrix(lines.shape, np.uint16)
        """The same by the target's spot first, so that those to one target lie together."""
        self.lines[:], self.lines_to[:] = lines, lines.T
        self._inside: dict[tuple[Area, float], np.ndarray] = {}

    def __len__(self) -> int:
        return len(self.points)

    def distances(self, point: Point) -> np.ndarray:
        """From a point to each spot, measured flat."""
        dx, dy = self.spots["x"] - point[0], self.spots["y"] - point[1]
        return np.asarray(np.sqrt(dx * dx + dy * dy))

    def inside(self, area: Area, radius: float = 0.0) -> np.ndarray:
        """Whether a base of this radius on each spot is wholly in the area."""
        if (area, radius) not in self._inside:
            held = [area.holds(Base(x, y, radius)) for x, y in self.points]
            self._inside[area, radius] = np.array(held, bool)
        return self._inside[area, radius]


def _survey(
    table: Table, rows: np.ndarray, own: float, from_above: float
) -> tuple[Records, Records, Records, np.ndarray]:
    """The spots, the parts that block sight and that give cover, and the lines."""
    spots = np.zeros(len(rows), SPOT)
    spots["z"], spots["x"], spots["y"] = rows.T
    for number, (height, surface, _) in enumerate(surfaces(table)):
        over = shapely.intersects_xy(surface, spots["x"], spots["y"]) & (spots["z"] >= height)
        spots["surfaces"][over] |= np.uint64(surface_bit(number))
    walls, cover = wall_parts(table), cover_parts(table)
    lines = line_codes(spots, walls, cover, own, from_above)
    nearby = lines < 8 * _NEARBY
    quarters = np.array([4, 2, 1, 0], np.uint8)[lines & UNSEEN] * nearby
    spots["exposure"] = quarters.sum(axis=0) / (4 * nearby.sum(axis=0))
    return spots, walls, cover, lines
