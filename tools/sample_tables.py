"""Tables for geometry tests and benchmarks: typed out, from the examples, or from a seed."""

import math
from pathlib import Path

import yaml

from game.geometry.movement import standing_fault
from game.geometry.shapes import Base, Piece, polygon_fault
from game.geometry.table import Table

EXAMPLES = Path(__file__).parents[1] / "tests" / "examples"
SMALL, LARGE = 16 / 25.4, 20 / 25.4

# blocks sight, cover, blocks movement, difficult, can end on, platform
KINDS = {
    "wall": (True, True, True, False, False, False),
    "barricade": (False, True, False, True, False, False),
    "thicket": (False, True, False, True, True, False),
    "rubble": (False, False, False, True, True, False),
    "pit": (False, False, True, False, False, False),
    "platform": (True, True, True, False, True, True),
}


def piece(kind, points, **more):
    return Piece(kind, tuple((x, y) for x, y in points), *KINDS[kind], **more)


def box(kind, west, south, east, north, **more):
    return piece(kind, [(west, south), (east, south), (east, north), (west, north)], **more)


def table_of(*pieces, side=24):
    return Table(side, side, pieces)


def read_example(name):
    return yaml.safe_load((EXAMPLES / name).read_bytes())


def example_table(name):
    scenario = read_example(name)
    pieces = [piece(entry["kind"], entry["points"]) for entry in scenario["terrain"]]
    return Table(scenario["table"]["width"], scenario["table"]["depth"], pieces)


def random_outline(rng, x, y):
    """A whole-number box, L, U or triangle, or a star or turned box with any numbers."""
    w, h = rng.randint(1, 5), rng.randint(1, 5)
    shape = rng.choice(["box", "box", "L", "U", "triangle", "star", "turned"])
    if shape == "star":
        rays = [(rng.uniform(0.6, 3), (k + rng.random() * 0.8) * math.tau / 7) for k in range(7)]
        return [(x + r * math.cos(a), y + r * math.sin(a)) for r, a in rays]
    corners = {
        "L": [(0, 0), (w + 1, 0), (w + 1, 1), (1, 1), (1, h + 1), (0, h + 1)],
        "U": [(0, 0), (w + 2, 0), (w + 2, 4), (w + 1, 4), (w + 1, 1), (1, 1), (1, 4), (0, 4)],
        "triangle": [(0, 0), (w, 0), (rng.randint(-2, 4), h)],
    }.get(shape, [(0, 0), (w, 0), (w, h), (0, h)])
    turn = 1j ** (rng.random() * 4) if shape == "turned" else rng.choice([1, 1j, -1, -1j])
    turned = [complex(*corner) * turn for corner in corners[:: rng.choice([1, -1])]]
    return [(x + corner.real, y + corner.imag) for corner in turned]


def random_table(rng, count=10, side=20, platforms=False):
    """Half of the pieces start on a corner of an earlier one, so they touch or overlap."""
    kinds = ["wall"] * 4 + ["barricade", "thicket", "thicket", "rubble", "pit"]
    pieces = []
    while len(pieces) < count:
        x, y = rng.randint(1, side - 1), rng.randint(1, side - 1)
        if pieces and rng.random() < 0.5:
            x, y = rng.choice(rng.choice(pieces).points)
        points = random_outline(rng, x, y)
        if polygon_fault(points):
            continue
        if platforms and rng.random() < 0.3:
            pieces.append(piece("platform", points, height=rng.choice([2, 4])))
        else:
            pieces.append(piece(rng.choice(kinds), points))
    return Table(side, side, pieces)


def random_base(rng, table, radius=None):
    """A legally standing base, usually on whole numbers."""
    radius = rng.choice([0.5, SMALL, 1.0]) if radius is None else radius
    while True:
        draw = rng.randint if rng.random() < 0.6 else rng.uniform
        x, y = draw(0, int(table.width)), draw(0, int(table.depth))
        base = Base(x, y, radius, rng.choice(table.levels))
        if not standing_fault(table, base):
            return base
