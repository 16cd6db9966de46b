import math

import pytest
import shapely

from game.geometry.movement import is_difficult, sliding_fault
from game.geometry.pathfinding.reach import reachable
from game.geometry.pathfinding.routes import route, route_to_touch
from game.geometry.shapes import Base, gap, path_length
from tools.sample_tables import box, piece, table_of

U = piece("wall", [(6, 6), (14, 6), (14, 14), (13, 14), (13, 7), (7, 7), (7, 14), (6, 14)])


def test_a_clear_way_is_one_leg_and_may_use_the_whole_limit():
    assert route(table_of(), Base(2, 2, 1), (5, 6), limit=5) == ((5, 6),)
    assert route(table_of(), Base(2, 2, 1), (5, 6), limit=4.99) is None


def test_a_base_leaves_a_u_shaped_wall():
    table, base = table_of(U), Base(10, 9, 0.5)
    path = route(table, base, (10, 3))
    assert sliding_fault(table, base, path, []) is None
    assert 21 < path_length(base.centre, path) < 22
    assert route(table, base, (10, 3), limit=20) is None


@pytest.mark.parametrize(("radius", "fits"), [(2.5, True), (2.501, False)])
def test_a_slanting_gap_between_corners_that_just_fits(radius, fits):
    table, base = (
        table_of(box("wall", 0, 9, 10, 10), box("wall", 13, 14, 24, 15)),
        Base(3, 3, radius),
    )
    path = route(table, base, (21, 20))
    assert (path is not None) == fits
    assert not fits or sliding_fault(table, base, path, []) is None


@pytest.mark.parametrize(("radius", "fits"), [(1, True), (1.001, False)])
def test_a_gap_between_a_corner_and_a_model_that_just_fits(radius, fits):
    table = table_of(box("wall", 0, 9, 10, 10), box("wall", 13, 12, 24, 13))
    path = route(table, Base(3, 3, radius), (3, 20), [Base(12.4, 11.8, 1)])
    assert (path is not None) == fits


def test_a_base_wedged_between_a_corner_and_the_table_edge_leaves_directly():
    table = table_of(piece("wall", [(0, 9), (1, 9), (1, 10), (0, 9.75)]))
    path = route(table, Base(1, 11, 1), (5, 7))
    assert path_length((1, 11), path) < 6


def test_a_line_of_models_is_walked_round():
    base, line = Base(10, 5, 0.5), [Base(x, 10, 0.5) for x in range(1, 21)]
    path = route(table_of(), base, (10, 15), line)
    assert sliding_fault(table_of(), base, path, line) is None
    assert max(x for x, _ in path) >= 21


def test_difficult_ground_is_skirted_only_when_asked():
    table, base = table_of(box("rubble", 5, 5, 9, 15)), Base(2, 10, 1)
    assert route(table, base, (12, 10)) == ((12, 10),)
    path = route(table, base, (12, 10), avoid_difficult=True)
    assert not is_difficult(table, base, path)
    assert path_length(base.centre, path) == pytest.approx(4 + 2 * math.hypot(3, 5), abs=0.01)
    assert route(table, Base(6, 10, 1), (12, 10), avoid_difficult=True) is None


def test_a_charge_goes_straight_in_or_squeezes_beside_a_friend():
    base, target, friend = Base(2, 10, 1), Base(12, 10, 1), Base(10, 10, 1)
    (end,) = route_to_touch(table_of(), base, target, [target], [target], limit=8)
    assert end == pytest.approx((9.98, 10))
    assert route_to_touch(table_of(), base, target, [target], [target, friend], limit=8) is None
    end = route_to_touch(table_of(), base, target, [target], [target, friend], limit=10)[-1]
    assert gap(base.at(end), target) == pytest.approx(0.02)
    assert 0 <= gap(base.at(end), friend) < 0.001


def test_a_charge_does_not_end_on_a_barricade():
    table, target = table_of(box("barricade", 10, 0, 11, 24)), Base(12, 10, 1)
    path = route_to_touch(table, Base(2, 10, 1), target, [target], [target], limit=20)
    assert path[-1][0] == pytest.approx(12, abs=0.001)


def test_the_shading_is_a_disc_in_the_open_and_does_not_leak_through_walls():
    assert reachable(table_of(), Base(12, 12, 1), 6).area == pytest.approx(36 * math.pi, rel=0.002)
    shaded = reachable(table_of(U), Base(10, 9, 0.5), 10)
    assert shaded.contains(shapely.Point(5, 13))
    assert not shaded.contains(shapely.Point(10, 5))
    assert reachable(table_of(U), Base(10, 9, 0.5), 0).is_empty
