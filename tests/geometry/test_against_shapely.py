"""Seeded tables with whole-number, touching, overlapping and concave pieces, checked slowly."""

import math
import random

import pytest
import shapely

from game.geometry.cover import cover_stretches
from game.geometry.movement import is_difficult, sliding_fault, standing_fault
from game.geometry.pathfinding.reach import reachable
from game.geometry.pathfinding.routes import route, route_to_touch
from game.geometry.shapes import gap, path_length
from game.geometry.sight import sees, sight_line
from tests.geometry import shapely_reference
from tools.sample_tables import random_base, random_table


def seeded(count, platforms=True):
    for seed in range(count):
        rng = random.Random(seed)
        yield seed, rng, random_table(rng, platforms=platforms and seed % 4 == 0)


def apart(rng, table, count):
    """Up to `count` bases on one level that do not overlap."""
    bases = [random_base(rng, table)]
    for _ in range(count - 1):
        base = random_base(rng, table)
        if base.z == bases[0].z and all(gap(base, other) >= 0 for other in bases):
            bases.append(base)
    return bases


def test_sight(scale):
    answers = set()
    for seed, rng, table in seeded(scale(40, 3000)):
        for _ in range(12):
            a, b = random_base(rng, table), random_base(rng, table, rng.choice([0, None, None]))
            line = sight_line(table, a, b)
            answers.add(bool(line))
            assert sees(table, a, b) == sees(table, b, a) == bool(line)
            if line:
                assert not shapely_reference.screens(table, a, b).intersects(
                    shapely.LineString(line)
                ), seed
                assert math.dist(line[0], a.centre) <= a.radius + 1e-6, seed
                assert math.dist(line[1], b.centre) <= b.radius + 1e-6, seed
            else:
                assert not shapely_reference.clearly_sees(table, a, b), seed
    assert answers == {True, False}


def test_cover(scale):
    for seed, rng, table in seeded(scale(40, 3000), platforms=False):
        for _ in range(12):
            a, b = random_base(rng, table), random_base(rng, table)
            found, expected = (
                sorted(cover_stretches(table, a, b)),
                shapely_reference.stretches(table, a, b),
            )
            assert [s.kind for s in found] == [s[0] for s in expected], seed
            for stretch, other in zip(found, expected, strict=True):
                assert stretch[1:] == pytest.approx(other[1:], abs=0.01), seed


def test_standing_and_sliding(scale):
    for seed, rng, table in seeded(scale(30, 3000)):
        base, *others = apart(rng, table, 4)
        loose, tight = (
            shapely_reference.free_ground(table, base, others, m, False, 32) for m in (-2e-3, 2e-3)
        )
        difficult = shapely_reference.ground(table, lambda p: p.difficult).buffer(1e-6)
        for _ in range(20):
            end = base.x + rng.randint(-5, 5), base.y + rng.randint(1, 5) * rng.choice([-1, 1])
            line = shapely.LineString([base.centre, end])
            if sliding_fault(table, base, [end], others):
                assert not tight.covers(line), seed
            else:
                assert loose.covers(line), seed
            if is_difficult(table, base, [end]):
                assert difficult.buffer(-1e-5).intersects(line), seed
            elif not base.z:
                assert not difficult.buffer(-2e-3).intersects(line), seed


def test_paths(scale):
    for seed, rng, table in seeded(scale(30, 3000)):
        base, *others = apart(rng, table, 7)
        goal, avoid = random_base(rng, table, base.radius).centre, seed % 3 == 0
        path = route(table, base, goal, others, avoid_difficult=avoid)
        best = shapely_reference.shortest(
            shapely_reference.free_ground(table, base, others, 0.08, avoid, 3), base.centre, [goal]
        )
        if path is None:
            assert best == math.inf, seed
            continue
        assert path[-1] == goal
        assert sliding_fault(table, base, path, others) is None, seed
        assert not (avoid and is_difficult(table, base, path)), seed
        loose = shapely_reference.free_ground(table, base, others, -2e-3, avoid, 32)
        assert loose.covers(shapely.LineString([base.centre, *path])), seed
        assert path_length(base.centre, path) <= best * 1.025, seed


def test_a_path_is_found_wherever_the_free_ground_connects(scale):
    """Bases of whole inches make many gaps that fit exactly."""
    for seed, rng, table in seeded(scale(40, 3000)):
        base, *others = apart(rng, table, 12)
        free = shapely_reference.free_ground(table, base, others, -1e-6, False, 256)
        home = min(shapely.get_parts(free), key=shapely.Point(base.centre).distance)
        for _ in range(8):
            goal = random_base(rng, table, base.radius).centre
            found = route(table, base, goal, others) is not None
            assert found == home.intersects(shapely.Point(goal)), seed


def test_a_base_wedged_against_a_model_can_go_back_the_way_it_came(scale):
    for seed, rng, table in seeded(scale(40, 3000), platforms=False):
        base, *others = apart(rng, table, 16)
        for target in others[:3]:
            if path := route_to_touch(table, base, target, others, others, limit=math.inf):
                back = route(table, base.at(path[-1]), base.centre, others)
                assert back, seed
                assert path_length(path[-1], back) <= path_length(base.centre, path) + 0.3, seed


def test_paths_to_touch(scale):
    for seed, rng, table in seeded(scale(30, 3000), platforms=False):
        base, *others = apart(rng, table, 12)
        target, enemies = others[0], others[:3]
        path = route_to_touch(table, base, target, enemies, others, limit=math.inf)
        ring = shapely_reference.rim(target._replace(radius=target.radius + base.radius + 0.09), 48)
        ends = [base.at(end) for end in ring.tolist()]
        ends = [
            end.centre
            for end in ends
            if not standing_fault(table, end._replace(radius=end.radius + 0.08))
            and all(gap(end, other) > 0.08 for other in others)
        ]
        free = shapely_reference.free_ground(table, base, enemies, 0.08, False, 3)
        best = shapely_reference.shortest(free, base.centre, ends) if ends else math.inf
        if path is None:
            assert best == math.inf, seed
            continue
        end = base.at(path[-1])
        assert -1e-6 <= gap(end, target) <= 0.0201, seed
        assert all(gap(end, other) > -1e-6 for other in others), seed
        assert not standing_fault(table, end) and not sliding_fault(table, base, path, enemies)
        assert path_length(base.centre, path) <= best * 1.025 + 0.1, seed


def test_the_shading_is_what_route_reaches(scale):
    for seed, rng, table in seeded(scale(30, 2000)):
        base, *others = apart(rng, table, 6)
        avoid = seed % 3 == 0
        shaded = reachable(table, base, 8, others, avoid_difficult=avoid)
        assert shaded.is_valid
        for _ in range(60):
            goal = base.x + rng.uniform(-8, 8), base.y + rng.uniform(-8, 8)
            point = shapely.Point(goal)
            if route(table, base, goal, others, limit=8, avoid_difficult=avoid):
                assert shaded.distance(point) < 0.05, seed
            elif shaded.contains(point):
                assert shaded.boundary.distance(point) < 0.05, seed
