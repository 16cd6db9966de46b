"""Furnishes a table so that it is the same after a half-turn and no place on it is cut off.

Props that stop a base keep a lane between their convex hulls and stay clear of the two home
edges, so there is always a way round each of them.
"""

from itertools import cycle, islice
from random import Random
from typing import NamedTuple

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.content.generator import props
from game.content.generator.props import LANE, Maker, Prop, PropPiece
from game.content.schema.scenario import Terrain
from game.content.schema.words import GroundName
from game.geometry.shapes import Point

_SQUARE_INCHES_A_PIECE = 72 * 72 / 200
_HOME_STRIP = 4.0  # kept free of obstacles, so that a force has room to deploy
_CLEARING = 1.6  # the free radius round a site
_TRIES = 40
_OPEN_GROUND = ("thicket", "rubble")


class Theme(NamedTuple):
    """A kind of place. Listing a prop twice makes it twice as common."""

    names: tuple[str, ...]
    centrepieces: tuple[Maker, ...]
    large: tuple[Maker, ...]
    small: tuple[Maker, ...]
    ground: tuple[Maker, ...]
    squared: tuple[Maker, ...]
    """These line up with the streets."""


_TOWN = Theme(
    names=("Tanner's Cross", "Old Market", "Chapel Row", "Sump Town", "Pylon Estate"),
    centrepieces=(props.hall, props.redoubt, props.pile_up),
    large=(props.ruin, props.ruin, props.ruin, props.building, props.building),
    small=(props.corner, props.corner, props.wreck, props.wreck, props.sandbags, props.fence),
    ground=(props.rubble, props.rubble, props.scrub),
    squared=(props.ruin, props.building, props.corner, props.fence),
)
_WORKS = Theme(
    names=("Cinder Sidings", "Number Four Depot", "Breaker's Yard", "Gasworks Lane"),
    centrepieces=(props.hall, props.pile_up),
    large=(props.ruin, props.ruin, props.building, props.container),
    small=(props.wreck, props.wreck, props.tank, props.corner, props.crates, props.fence),
    ground=(props.rubble, props.scrub),
    squared=(props.ruin, props.building, props.container, props.corner, props.fence),
)
_FLATS = Theme(
    names=("Dry Acre", "Gallows Flat", "Bitter Spring", "Crow Hollow"),
    centrepieces=(props.redoubt, props.pile_up),
    large=(props.outcrop, props.ruin),
    small=(props.rock, props.rock, props.rock, props.pond, props.wreck, props.corner),
    ground=(props.scrub, props.scrub, props.scrub, props.rubble),
    squared=(),
)
_FEN = Theme(
    names=("Eel Reach", "Drowned Acre", "Heron Sluice", "Withy Bottom"),
    centrepieces=(props.causeway,),
    large=(props.lagoon, props.ruin, props.building),
    small=(props.pond, props.corner, props.corner, props.wreck, props.rock, props.fence),
    ground=(props.grove, props.grove, props.scrub, props.rubble),
    squared=(),
)
_PASS = Theme(
    names=("Widow's Pass", "Cold Comfort", "Timber Halt", "Frostgate"),
    centrepieces=(props.redoubt, props.pile_up, props.hall),
    large=(props.outcrop, props.building, props.ruin),
    small=(props.rock, props.rock, props.corner, props.wreck, props.pond, props.fence),
    ground=(props.grove, props.grove, props.scrub, props.rubble),
    squared=(props.ruin, props.building, props.fence),
)
_BUNKER = Theme(
    names=("Sublevel Three", "Turbine Hall", "Cold Storage", "Pump Gallery"),
    centrepieces=(props.hall, props.hall, props.redoubt),
    large=(props.ruin, props.ruin, props.building, props.container),
    small=(props.corner, props.corner, props.wreck, props.tank, props.shaft, props.crates),
    ground=(props.rubble, props.scrub, props.crates, props.fence),
    squared=(
        props.ruin,
        props.building,
        props.container,
        props.corner,
        props.wreck,
        props.shaft,
        props.crates,
    ),
)
THEMES: dict[GroundName, tuple[Theme, ...]] = {
    "desert": (_TOWN, _WORKS, _FLATS),
    "city": (_TOWN, _WORKS),
    "marsh": (_FEN,),
    "snow": (_PASS,),
    "vault": (_BUNKER,),
}


class ObjectiveSites(NamedTuple):
    """Clearings for objectives. Each pair is swapped by the half-turn."""

    middle: Point
    flanks: tuple[Point, Point]
    """Halfway between the sides."""
    outposts: tuple[Point, Point]
    """One a little nearer the south, then its twin."""


class GeneratedTerrain(NamedTuple):
    name: str
    terrain: tuple[Terrain, ...]
    sites: ObjectiveSites


def generate_terrain(
    rng: Random, width: float, depth: float, density: float, ground: GroundName = "desert"
) -> GeneratedTerrain:
    theme = rng.choice(THEMES[ground])
    street = rng.choice((0.0, 0.0, rng.uniform(-25, 25)))
    if ground in ("city", "vault"):  # Their paving and floor plates run square to the table.
        street = 0
    plot = _TerrainBuilder(
        rng, width, depth, round(density * width * depth / _SQUARE_INCHES_A_PIECE)
    )
    plot.add_centrepiece(props.placed(rng.choice(theme.centrepieces)(rng), *plot.middle, street))
    # Large props go first, while there is room, and stop at a share of the pieces or the ground.
    for makers, pieces, share in (
        (theme.large, 0.45, 0.12),
        (theme.small, 0.8, 0.26),
        (theme.ground, 1, 0.28),
    ):
        for maker in islice(cycle(rng.sample(makers, len(makers))), plot.most_pieces):
            if len(plot.terrain) >= pieces * plot.most_pieces or plot.built_up > share * density:
                break
            plot.scatter(maker(rng), street if maker in theme.squared else None)
    return GeneratedTerrain(rng.choice(theme.names), tuple(plot.terrain), plot.sites)


class _TerrainBuilder:
    """A table being furnished. Each prop is added twice, the second turned by a half-turn."""

    def __init__(self, rng: Random, width: float, depth: float, most_pieces: int) -> None:
        self.rng, self.width, self.depth, self.most_pieces = rng, width, depth, most_pieces
        self.middle = width / 2, depth / 2
        flank = round(width * rng.uniform(0.12, 0.18), 1), depth / 2
        aside = rng.choice((-1, 1)) * max(6.5, width * rng.uniform(0.17, 0.22))
        outpost = round(width / 2 + aside, 1), round(depth * rng.uniform(0.3, 0.36), 1)
        self.sites = ObjectiveSites(
            self.middle, (flank, self._twin(flank)), (outpost, self._twin(outpost))
        )
        self.terrain: list[Terrain] = []
        self._clearings = shapely.MultiPoint(
            [self.middle, *self.sites.flanks, *self.sites.outposts]
        )
        self._obstacles: BaseGeometry = shapely.Polygon()
        self._covered: BaseGeometry = shapely.Polygon()

    @property
    def built_up(self) -> float:
        """The share of the table that props take up."""
        return self._covered.area / (self.width * self.depth)

    def add_centrepiece(self, half: Prop) -> None:
        hull = _hull(half)
        self._add(half, hull.union(self._turned(hull)).convex_hull)

    def scatter(self, prop: Prop, street: float | None) -> None:
        """Put the prop somewhere that it fits, if such a place turns up."""
        outline = PropPiece("wall", None, _hull(prop))
        for _ in range(_TRIES):
            x, y = self.rng.uniform(2, self.width - 2), self.rng.uniform(0, self.depth / 2)
            turn = self.rng.uniform(0, 360)
            if street is not None:
                turn = street + 90 * (turn // 90)
            hull = props.placed([outline], x, y, turn)[0].shape
            if self._has_room(hull, _is_obstacle(prop)):
                self._add(props.placed(prop, x, y, turn), hull)
                return

    def _has_room(self, hull: BaseGeometry, obstacle: bool) -> bool:
        west, south, east, north = hull.bounds
        strip, apart = (_HOME_STRIP, LANE) if obstacle else (1.0, 0.3)
        return (
            min(west, self.width - east) >= 0.01  # still on the table once rounded
            and min(south, self.depth - north) >= strip
            and not (self._obstacles if obstacle else self._covered).dwithin(hull, apart)
            and not self._clearings.dwithin(hull, _CLEARING)
            and not self._turned(hull).dwithin(hull, apart)
        )

    def _add(self, prop: Prop, hull: BaseGeometry) -> None:
        if len(self.terrain) + 2 * len(prop) > self.most_pieces:
            return
        both = hull.union(self._turned(hull))
        if _is_obstacle(prop):
            self._obstacles = self._obstacles.union(both)
        self._covered = self._covered.union(both)
        for kind, look, shape, height, ladder in prop:
            points = tuple((round(x, 2), round(y, 2)) for x, y, *_ in shape.exterior.coords[:-1])
            self.terrain += [
                Terrain(kind=kind, look=look, points=outline, height=height, ladder=ladder)
                for outline in (points, tuple(map(self._twin, points)))
            ]

    def _twin(self, point: Point) -> Point:
        return round(self.width - point[0], 6), round(self.depth - point[1], 6)

    def _turned(self, shape: BaseGeometry) -> BaseGeometry:
        return affinity.affine_transform(shape, (-1, 0, 0, -1, self.width, self.depth))


def _hull(prop: Prop) -> shapely.Polygon:
    hull = shapely.MultiPolygon([part.shape for part in prop]).convex_hull
    return shapely.Polygon(shapely.get_coordinates(hull))


def _is_obstacle(prop: Prop) -> bool:
    """Whether it can block a way. A barricade can: a large base may not clear one in a move."""
    return any(part.kind not in _OPEN_GROUND for part in prop)
