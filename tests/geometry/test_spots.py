import math
import random

import numpy as np
import pytest

from game.geometry.cover import cover_stretches
from game.geometry.movement import sliding_fault, standing_fault
from game.geometry.pathfinding.routes import route
from game.geometry.platforms import ledges
from game.geometry.shapes import Base, path_length
from game.geometry.sight import sees
from game.geometry.spots.layout import SpotLayout
from game.geometry.spots.lines import UNSEEN
from game.geometry.spots.paths import ANY_GROUND, EASY_GROUND, SpotPaths
from game.geometry.spots.placement import MOST_SPOTS, place_spots
from tools.sample_tables import SMALL, box, example_table, random_table, table_of

LIMIT = 14.5


def paths_on(table, radius=SMALL, landmarks=(), from_above=100.0):
    return SpotPaths(
        SpotLayout(table, place_spots(table, landmarks), 1.0, from_above), radius, LIMIT
    )


def test_spots_and_their_lines_are_symmetric_on_a_symmetric_table():
    layout = paths_on(example_table("crossroads.yaml")).layout
    assert {(round(36 - x, 4), round(36 - y, 4)) for x, y in layout.points} == {
        (round(x, 4), round(y, 4)) for x, y in layout.points
    }
    cover = layout.lines & UNSEEN
    assert (cover == cover[::-1, ::-1]).all()


def test_the_matrices_agree_with_the_exact_functions(scale):
    pairs = missed_sight = wrong_cover = joined = 0
    for seed in range(scale(6, 200)):
        rng = random.Random(seed)
        table = random_table(rng, platforms=seed % 2)
        paths = paths_on(table, rng.choice([SMALL, 1.0]))
        legal = [i for i in range(len(paths.layout)) if not standing_fault(table, paths.base(i))]
        assert legal == paths.standing.nonzero()[0].tolist()
        for _ in range(150):
            i, j = rng.sample(legal, 2)
            a, b, ground = paths.base(i), paths.base(j), rng.choice([ANY_GROUND, EASY_GROUND])
            half_inches, cover = divmod(int(paths.layout.lines[i, j]), 4)
            pairs += 1
            assert half_inches == pytest.approx(2 * math.dist(a.centre, b.centre) - 0.5, abs=0.501)
            assert sees(table, a, b) or cover == UNSEEN, seed
            seen = sees(table, *(m._replace(radius=SMALL) for m in (a, b)))
            missed_sight += seen == (cover == UNSEEN)
            counted = sum(stretch.start > 1.62 for stretch in cover_stretches(table, a, b))
            wrong_cover += cover not in (UNSEEN, min(counted + (b.z > a.z), 2))
            exact = route(table, a, b.centre, limit=LIMIT, avoid_difficult=ground == EASY_GROUND)
            inches = paths.lengths[ground, i, j]
            assert (inches == np.inf) == (exact is None or a.z != b.z), seed
            if inches < np.inf:
                joined += 1
                assert inches == pytest.approx(path_length(a.centre, exact), abs=1e-3), seed
    assert missed_sight < 0.005 * pairs
    assert wrong_cover < 0.005 * pairs
    assert joined > 0.1 * pairs


def test_a_higher_shooter_counts_only_cover_near_the_target():
    table = table_of(
        box("platform", 0, 0, 4, 24, height=4),
        box("barricade", 8, 0, 8.5, 24),
        box("barricade", 17, 0, 17.5, 24),
    )
    paths = paths_on(table)
    high, low = paths.nearest(Base(1, 11, SMALL, 4)), paths.nearest(Base(19, 11, SMALL))
    assert paths.layout.lines[high, low] & UNSEEN == 2
    assert paths_on(table, from_above=2.0).layout.lines[high, low] & UNSEEN == 1


def test_the_nearest_spot_is_not_through_a_wall():
    paths = paths_on(table_of(box("wall", 0, 10, 24, 10.01), box("wall", 0, 11.3, 24, 11.31)), 0.5)
    for x in np.arange(0.5, 23.5, 0.7).tolist():
        assert 10 < paths.base(paths.nearest(Base(x, 10.6, 0.5))).y < 11.3
    assert paths.nearest(paths.base(3)) == 3


def test_climbs_link_the_levels_both_ways():
    table = table_of(box("platform", 8, 8, 14, 14, height=4, ladder=True))
    paths = paths_on(table)
    assert {(climb.start.z, climb.to.z) for climb in paths.climbs} == {(0, 4), (4, 0)}
    for climb in paths.climbs:
        assert sliding_fault(table, paths.base(climb.spot), [climb.start.centre], []) is None
        assert (climb.to, True) in ledges(table, climb.start, 0.1)
        assert paths.base(climb.lands).z == climb.to.z


def test_landmarks_become_spots():
    assert (7.3, 9.1) in paths_on(table_of(), landmarks=((7.3, 9.1),)).layout.points


def test_an_empty_table_and_a_base_too_big_for_it():
    paths = paths_on(table_of(side=8), 1)
    assert not (paths.layout.lines & UNSEEN).any() and paths.climbs == ()
    assert np.allclose(paths.lengths[EASY_GROUND, 0], paths.layout.distances(paths.base(0).centre))
    assert paths_on(table_of(side=8), 5).lengths[ANY_GROUND, 0, 1] == np.inf


def test_a_crowded_table_has_no_more_spots_than_the_cap():
    table = random_table(random.Random(1), 300, 100, platforms=True)
    assert MOST_SPOTS / 2 < len(place_spots(table)) <= MOST_SPOTS
