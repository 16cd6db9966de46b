"""Time geometry's queries, in CPU time: `python -m tools.benchmarks.geometry [--limit]`.

`--limit` adds the largest table allowed, which takes a while.
"""

import platform
import random
import sys
from time import process_time

from game.geometry.cover import cover_stretches
from game.geometry.movement import is_difficult, sliding_fault, standing_fault
from game.geometry.pathfinding.reach import reachable
from game.geometry.pathfinding.routes import route, route_to_touch
from game.geometry.shapes import gap
from game.geometry.sight import sees
from game.geometry.spots.layout import SpotLayout
from game.geometry.spots.paths import SpotPaths
from game.geometry.spots.placement import place_spots
from tools.sample_tables import SMALL, example_table, random_base, random_table


def report(name, call, cases=((),)):
    """Print the mean time of a first pass, which fills the caches, and of a second."""
    means = []
    for _ in range(2):
        began = process_time()
        for case in cases:
            call(*case)
        means.append((process_time() - began) / len(cases) * 1e6)
    print(f"  {name:<28}{means[0]:>12,.1f}{means[1]:>12,.1f}")


def measure(title, table):
    print(f"{title:<30}{'first, µs':>12}{'again, µs':>12}")
    rng = random.Random(1)
    bases = [random_base(rng, table, SMALL) for _ in range(400)]
    enemies = bases[:6]
    bases = [base for base in bases if all(gap(base, enemy) > 0 for enemy in enemies)]
    pairs = [rng.sample(bases, 2) for _ in range(2000)]
    near = [(a, b) for a in bases[:200] for b in bases if 0 < gap(a, b) < 7][::7][:300]
    report("sees", lambda a, b: sees(table, a, b), pairs)
    report("stretches", lambda a, b: cover_stretches(table, a, b), pairs)
    report("standing_fault", lambda a, _: standing_fault(table, a), pairs)
    report("sliding_fault", lambda a, b: sliding_fault(table, a, [b[:2]], enemies), near)
    report("is_difficult", lambda a, b: is_difficult(table, a, [b[:2]]), near)
    report('route within 8"', lambda a, b: route(table, a, b[:2], enemies, limit=8), near)
    report("route, no limit", lambda a, b: route(table, a, b[:2], enemies), pairs[:40])
    report(
        'route_to_touch within 8"',
        lambda a, b: route_to_touch(table, a, b, [b, *enemies], enemies, limit=8),
        near,
    )
    report('reachable within 8"', lambda a, _: reachable(table, a, 8, enemies), pairs[:20])
    rows = place_spots(table)
    layout = SpotLayout(table, rows, 1.0, 2.0)
    paths = SpotPaths(layout, SMALL, 14.5)
    report("spots: place", lambda: place_spots(table))
    report(f"spots: lines ({len(rows)} spots)", lambda: SpotLayout(table, rows, 1.0, 2.0))
    report("spots: paths", lambda: SpotPaths(layout, SMALL, 14.5))
    report("spots: nearest", lambda a, _: paths.nearest(a), pairs)


if __name__ == "__main__":
    print(platform.machine(), platform.system(), "Python", platform.python_version())
    measure("Crossroads", example_table("crossroads.yaml"))
    measure('200 pieces, 72"', random_table(random.Random(1), 200, 72))
    if "--limit" in sys.argv:
        measure('1,000 pieces, 144"', random_table(random.Random(1), 1000, 144))
