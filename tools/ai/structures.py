"""Walls and doors to build on a generated table, with the missions that go with them."""

import shapely

from game.content.schema.scenario import (
    EscapeObjective,
    HackObjective,
    HoldObjective,
    Marker,
    MarkerContents,
    Region,
    SearchObjective,
    Terrain,
)

_THICKNESS = 0.6
_ROOM = 2.2  # kept clear beside what is built, so that nothing is walled in


def checkpoint(scenario, rng):
    """Changes that put a wall across the table, which one side must get past."""
    width, depth = scenario.table.width, scenario.table.depth
    runners = rng.randrange(2)
    way = -1 if runners else 1
    y, gate = depth * (0.5 + way * rng.uniform(-0.1, 0.12)), width * rng.uniform(0.4, 0.6)
    west, east = width * rng.uniform(0.08, 0.2), width * rng.uniform(0.8, 0.92)
    half = rng.uniform(1.5, 2.4)
    ends = 0, west - half, west + half, gate - 2, gate + 2, east - half, east + half, width
    built = [
        _box("wall", a, y, b, y + _THICKNESS)
        for a, b in zip(ends[::2], ends[1::2], strict=True)
        if b - a > 0.2
    ]
    built.append(_box("door", gate - 2, y, gate + 2, y + _THICKNESS, "Gate"))
    names, yard = [side.name for side in scenario.sides], (gate, y + way * 3)
    way_out = Region(edge=("north", "south")[runners], depth=rng.choice(["orange", "yellow"]))
    objectives = (
        EscapeObjective(kind="escape", side=names[runners], to=way_out, points=rng.randint(2, 4)),
        HackObjective(kind="hack", side=names[runners], at=(gate + 3, y - way * 1.3), opens="Gate"),
        HoldObjective(kind="hold", side=names[1 - runners], at=yard, from_round=rng.randint(1, 3)),
    )
    strip = shapely.box(0, y, width, y + _THICKNESS).union(shapely.Point(yard))
    return _changes(scenario, strip, built, objectives, ())


def strongroom(scenario, rng):
    """Changes that put a locked room in the middle, with a hold and a prize inside."""
    x, y = middle = scenario.table.width / 2, scenario.table.depth / 2
    dx, dy, built = rng.uniform(3.5, 5), rng.uniform(3, 4), []
    by_terminal, objectives, markers = rng.random() < 0.5, [], []
    for way, name in ((-1, "South door"), (1, "North door")):
        edge, side = y + way * dy, x + way * dx
        built += [
            _box("wall", x - dx, edge, x - 1.5, edge + way * _THICKNESS),
            _box("door", x - 1.5, edge, x + 1.5, edge + way * _THICKNESS, name),
            _box("wall", x + 1.5, edge, x + dx, edge + way * _THICKNESS),
            _box("wall", side, y - dy, side - way * _THICKNESS, y + dy),
        ]
        flank = x + way * (dx + 1.5), y
        if by_terminal:
            objectives.append(HackObjective(kind="hack", at=flank, points=2, opens=name))
        else:
            markers.append(
                Marker(at=(x + way * 2.2, edge + way * 1.4), skill="lockpick", opens=name)
            )
            markers.append(Marker(at=flank, holds=MarkerContents(objective=True)))
    if by_terminal:
        objectives.append(HackObjective(kind="hack", at=middle, points=3, difficulty=2))
    else:
        objectives.append(SearchObjective(kind="search", points=2))
        markers.append(Marker(at=middle, skill="lockpick", holds=MarkerContents(objective=True)))
    objectives.append(HoldObjective(kind="hold", at=middle, from_round=rng.randint(2, 3)))
    return _changes(
        scenario, shapely.box(x - dx, y - dy, x + dx, y + dy), built, objectives, markers
    )


def _changes(scenario, site, built, objectives, markers):
    kept = [p for p in scenario.terrain if not site.dwithin(shapely.Polygon(p.points), _ROOM)]
    return {
        "terrain": (*kept, *built),
        "objectives": tuple(objectives),
        "markers": tuple(markers),
        "finds": (),
    }


def _box(kind, x0, y0, x1, y1, name=None):
    return Terrain(kind=kind, name=name, points=((x0, y0), (x1, y0), (x1, y1), (x0, y1)))
