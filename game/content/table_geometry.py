"""A scenario's terrain and areas as geometry."""

import math
from collections.abc import Collection

from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import Region, Scenario, Terrain
from game.content.text.names import terrain_noun
from game.geometry.shapes import Area, Piece
from game.geometry.table import Table, table_for


def piece_of(terrain: Terrain, rules: Ruleset) -> Piece:
    return Piece(
        kind=terrain.kind,
        points=terrain.points,
        platform=terrain.kind == "platform",
        height=rules.sticks[terrain.height] if terrain.height else math.inf,
        ladder=terrain.ladder,
        noun=terrain_noun(terrain),
        **dict(rules.terrain[terrain.kind]),
    )


def standing_terrain(scenario: Scenario, open_doors: Collection[str] = ()) -> list[Terrain]:
    """The terrain that is on the table, in the order of the table's pieces."""
    return [t for t in scenario.terrain if t.kind != "door" or t.name not in open_doors]


def table_of(scenario: Scenario, rules: Ruleset, open_doors: Collection[str] = ()) -> Table:
    pieces = tuple(piece_of(terrain, rules) for terrain in standing_terrain(scenario, open_doors))
    return table_for(scenario.table.width, scenario.table.depth, pieces)


def area_of(region: Region, scenario: Scenario, rules: Ruleset) -> Area:
    if region.edge is None:
        assert region.points is not None
        return Area(region.points)
    width, depth = scenario.table.width, scenario.table.depth
    reach = rules.sticks[region.depth] if isinstance(region.depth, str) else region.depth
    west, south, east, north = {
        "south": (0, 0, width, reach),
        "north": (0, depth - reach, width, depth),
        "west": (0, 0, reach, depth),
        "east": (width - reach, 0, width, depth),
    }[region.edge]
    return Area(((west, south), (east, south), (east, north), (west, north)))
