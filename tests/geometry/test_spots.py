import math
import random

import numpy as np
import pytest

from game.geometry.cover import cover_stretches
from game.geometry.movement import is_difficult, sliding_fault, standing_fault
from game.geometry.pathfinding.routes import route
from game.geometry.platforms import ledges
from game.geometry.shapes import Base, path_length
from game.geometry.sight import sees
from game.geometry.spots import Spots
from game.geometry.spots.matrices import SpotMatrices
from game.geometry.spots.placement import MOST_SPOTS
from tests.geometry.tables import LARGE, SMALL, box, example_table, random_table, table_of


def test_spots_are_shared_between_sizes_and_symmetric_on_a_symmetric_table():
    table = example_table("crossroads.yaml")
    layout = SpotMatrices(table)
    small, large = Spots(layout, SMALL), Spots(layout, LARGE)
    assert small.sight is large.sight
    assert {(round(36 - x, 4), round(36 - y, 4)) for x, y in small.points} == {
        (round(x, 4), round(y, 4)) for x, y in small.points
    }
    assert (small.cover(1.6) == small.cover(1.6)[::-1, ::-1]).all()
    assert not small.sight.flags.writeable


def test_the_matrices_agree_with_the_exact_functions(scale):
    pairs = missed_sight = wrong_cover = 0
    for seed in range(scale(6, 200)):
        rng = random.Random(seed)
        table = random_table(rng, platforms=seed % 2)
        spots = Spots(SpotMatrices(table), rng.choice([SMALL, 1.0]))
        legal = [i for i in range(len(spots)) if not standing_fault(table, spots.base(i))]
        assert legal == spots.standing.nonzero()[0].tolist()
        for _ in range(150):
            i, j = rng.sample(legal, 2)
            a, b, avoid = spots.base(i), spots.base(j), rng.random() < 0.5
            pairs += 1
            assert spots.distance[i, j] == pytest.approx(math.dist(a.centre, b.centre))
            assert sees(table, a, b) or not spots.sight[i, j], seed
            missed_sight += spots.sight[i, j] != sees(
                table, *(m._replace(radius=SMALL) for m in (a, b))
            )
            counted = sum(stretch.start > 1.63 for stretch in cover_stretches(table, a, b))
            wrong_cover += spots.cover(1.63)[i, j] != counted
            path = spots.path(i, j, avoid)
            exact = route(table, a, b.centre, avoid_difficult=avoid) if a.z == b.z else None
            assert (path is None) == (exact is None), seed
            if path:
                assert path[-1] == b.centre and sliding_fault(table, a, path, []) is None, seed
                assert not (avoid and is_difficult(table, a, path)), seed
                for way in (path, exact):
                    length = path_length(a.centre, way)
                    assert spots.lengths(avoid)[i, j] == pytest.approx(length, abs=1e-3), seed
    assert missed_sight < 0.02 * pairs
    assert wrong_cover < 0.005 * pairs


def test_a_higher_shooter_counts_only_cover_near_the_target():
    table = table_of(
        box("platform", 0, 0, 4, 24, height=4),
        box("barricade", 8, 0, 8.5, 24),
        box("barricade", 17, 0, 17.5, 24),
    )
    spots = Spots(SpotMatrices(table), SMALL)
    high, low = spots.nearest(Base(1, 11, SMALL, 4)), spots.nearest(Base(19, 11, SMALL))
    assert spots.cover(1.63)[high, low] == 2
    assert spots.cover(1.63, from_above=2.63)[high, low] == 1


def test_the_nearest_spot_is_not_through_a_wall():
    table = table_of(box("wall", 0, 10, 24, 10.01), box("wall", 0, 11.3, 24, 11.31))
    spots = Spots(SpotMatrices(table), 0.5)
    for x in np.arange(0.5, 23.5, 0.7).tolist():
        assert 10 < spots.y[spots.nearest(Base(x, 10.6, 0.5))] < 11.3
    assert spots.nearest(spots.base(3)) == 3


def test_climbs_link_the_levels_both_ways():
    table = table_of(box("platform", 8, 8, 14, 14, height=4, ladder=True))
    spots = Spots(SpotMatrices(table), SMALL)
    assert {(climb.start.z, climb.to.z) for climb in spots.climbs} == {(0, 4), (4, 0)}
    for climb in spots.climbs:
        assert sliding_fault(table, spots.base(climb.spot), [climb.start.centre], []) is None
        assert (climb.to, True) in ledges(table, climb.start, 0.1)
        assert spots.z[climb.lands] == climb.to.z


def test_landmarks_become_spots():
    assert (7.3, 9.1) in SpotMatrices(table_of(), ((7.3, 9.1),)).points


def test_an_empty_table_and_a_base_too_big_for_it():
    spots = Spots(SpotMatrices(table_of(side=8)), 1)
    assert spots.sight.all() and not spots.cover(1).any() and spots.climbs == ()
    assert np.allclose(spots.lengths(True), spots.distance)
    assert Spots(SpotMatrices(table_of(side=8)), 5).path(0, 1) is None


def test_a_crowded_table_has_no_more_spots_than_the_cap():
    table = random_table(random.Random(1), 300, 100, platforms=True)
    assert MOST_SPOTS / 2 < len(Spots(SpotMatrices(table), SMALL)) <= MOST_SPOTS
