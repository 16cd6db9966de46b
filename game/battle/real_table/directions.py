"""Places and paths in words that can be followed with sticks and a tape measure."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

import shapely

from game.content.schema.words import Stick
from game.geometry.shapes import Point
from game.rules.core.state import State

_QUARTERS = "", "¼", "½", "¾"
_STRAIGHT = 0.2
"""A path that strays by fewer inches than this is told as straight."""


def inches_text(inches: float) -> str:
    """To the nearest quarter, as a tape measure is marked.

    >>> inches_text(3.3), inches_text(0.5), inches_text(0.1)
    ('3¼"', '½"', '0"')
    """
    whole, quarters = divmod(round(inches * 4), 4)
    return f'{whole if whole or not quarters else ""}{_QUARTERS[quarters]}"'


def nearest_stick(inches: float, sticks: Mapping[Stick, float]) -> Stick | None:
    """The stick that is nearest to this length, or None if no stick at all is nearer."""
    stick = min(sticks, key=lambda each: abs(sticks[each] - inches))
    return stick if inches > sticks[stick] / 2 else None


def stick_text(inches: float, sticks: Mapping[Stick, float]) -> str:
    """A length as the nearest stick, and what to add or leave off.

    >>> stick_text(5.5, {"yellow": 4, "red": 6}), stick_text(1, {"yellow": 4})
    ('red less ½"', '1"')
    """
    if (stick := nearest_stick(inches, sticks)) is None:
        return inches_text(inches)
    over = inches - sticks[stick]
    if not round(over * 4):
        return f"all of {stick}"
    return f"{stick} {'plus' if over > 0 else 'less'} {inches_text(abs(over))}"


def hour_of(start: Point, end: Point) -> int:
    """The direction as the hour on a clock, with 12 due north."""
    return round(math.atan2(end[0] - start[0], end[1] - start[1]) / math.tau * 12) % 12 or 12


def legs_of(points: Sequence[Point]) -> list[tuple[Point, Point]]:
    """The straight stretches of a path, without the small bends by which it rounds a corner."""
    corners = [(x, y) for x, y in shapely.LineString(points).simplify(_STRAIGHT).coords]
    return [(start, end) for start, end in pairwise(corners) if math.dist(start, end) >= 1 / 8]


def path_text(state: State, points: Sequence[Point]) -> str:
    """Like `all of yellow towards 2 o'clock, then 1" towards 12 o'clock`."""
    sticks = state.battlefield.sticks
    return ", then ".join(
        f"{stick_text(math.dist(start, end), sticks)} towards {hour_of(start, end)} o'clock"
        for start, end in legs_of(points)
    )


def place_text(state: State, point: Point) -> str:
    """Like `4" from the west edge and 7½" from the north`: always from the nearer edges."""
    (x, y), size = point, state.battlefield.scenario.table
    across, side = min((x, "west"), (size.width - x, "east"))
    along, end = min((y, "south"), (size.depth - y, "north"))
    return f"{inches_text(across)} from the {side} edge and {inches_text(along)} from the {end}"


def outline_text(state: State, points: Sequence[Point]) -> str:
    """The size, middle and direction of the smallest rectangle round a piece."""
    box = shapely.Polygon(points).minimum_rotated_rectangle
    corners = [(x, y) for x, y in shapely.get_coordinates(box)[:3]]
    short, long = sorted(pairwise(corners), key=lambda edge: math.dist(*edge))
    length, width = (inches_text(math.dist(*edge)) for edge in (long, short))
    hour = hour_of(*long) % 6
    lie = {0: "north to south", 3: "west to east"}.get(hour, f"from {hour} to {hour + 6} o'clock")
    middle = place_text(state, (box.centroid.x, box.centroid.y))
    return f"{length} by {width}{f', lying {lie}' * (length != width)}, with its middle {middle}"
