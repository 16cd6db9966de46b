"""The spots of a table and the lines of fire between them, which bases of all sizes share."""

import numpy as np
import shapely

from game.geometry.cover import surfaces
from game.geometry.shapes import Area, Base, Point
from game.geometry.spots.lines import (
    SIGHT_RADIUS,
    UNSEEN,
    cover_parts,
    fill_lines,
    surface_bit,
    wall_parts,
)
from game.geometry.spots.matrices import matrix
from game.geometry.table import Table

SPOT = np.dtype([("x", "f8"), ("y", "f8"), ("z", "f8"), ("surfaces", "u8"), ("exposure", "f8")])
"""`surfaces` has a bit for each platform surface underfoot. `exposure` is the share of the spots
nearby from which it can be shot, with each cover halving their part."""

_NEARBY = 20


class SpotLayout:
    """Spots, from `place_spots`, on a table whose doors stand as they do now."""

    def __init__(self, table: Table, rows: np.ndarray, own_cover: float, from_above: float) -> None:
        """`own_cover` and `from_above` are the rulebook's two distances, from a base's edge."""
        self.table = table
        self.spots = spots = np.zeros(len(rows), SPOT)
        spots["z"], spots["x"], spots["y"] = rows.T
        for number, (height, surface, _) in enumerate(surfaces(table)):
            over = shapely.intersects_xy(surface, spots["x"], spots["y"]) & (spots["z"] >= height)
            spots["surfaces"][over] |= np.uint64(surface_bit(number))
        self.points: list[Point] = [(x, y) for _, x, y in rows.tolist()]
        self.heights: list[float] = spots["z"].tolist()
        self.spot_at = {(x, y, z): spot for spot, (z, x, y) in enumerate(rows.tolist())}
        self.walls, self.cover = wall_parts(table), cover_parts(table)
        self.lines = matrix((len(rows), len(rows)), np.uint16)
        """The code of each line, by the shooter's spot and then the target's."""
        own, above = own_cover + SIGHT_RADIUS, from_above + SIGHT_RADIUS
        fill_lines(self.lines, spots, self.walls, self.cover, own, above)
        self.lines_to = matrix((len(rows), len(rows)), np.uint16)
        """The same by the target's spot first, so that those to one target lie together."""
        self.lines_to[:] = self.lines.T
        self._inside: dict[tuple[Area, float], np.ndarray] = {}
        nearby, cover = self.lines < 8 * _NEARBY, self.lines & UNSEEN
        quarters = np.array([4, 2, 1, 0], np.uint8)[cover] * nearby
        spots["exposure"] = quarters.sum(axis=0) / (4 * nearby.sum(axis=0))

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
