import math

import pytest

from game.geometry.movement import (
    is_difficult,
    slide,
    sliding_fault,
    snap_to_cover,
    standing_fault,
)
from game.geometry.platforms import ledges, level_at
from game.geometry.shapes import Base
from tools.sample_tables import box, table_of

GROUND = table_of(
    box("wall", 10, 0, 11, 8),
    box("pit", 10, 10, 12, 12),
    box("barricade", 10, 14, 11, 18),
    box("rubble", 2, 18, 4, 20),
    box("rubble", 2, 20, 4, 22),
)
ROOFS = table_of(
    box("platform", 4, 4, 8, 12, height=2, ladder=True),
    box("platform", 8, 4, 12, 12, height=2),
    box("platform", 12, 4, 18, 12, height=6),
    box("pit", 5, 5, 7, 7),
    box("wall", 4, 3.9, 12, 4),
)


@pytest.mark.parametrize(
    ("centre", "fault"),
    [
        ((9, 1), None),
        ((9.001, 4), "wall"),
        ((11, 11), "pit"),
        ((9.5, 16), "barricade"),
        ((3, 20), None),
        ((0.99, 4), "edge"),
        ((math.nan, 4), "edge"),
    ],
)
def test_standing(centre, fault):
    assert standing_fault(GROUND, Base(*centre, 1)) == fault


def test_the_side_of_a_base_strikes_what_its_centre_misses():
    assert sliding_fault(GROUND, Base(5, 8.5, 0.6), [(15, 8.5)], []) == "wall"
    assert sliding_fault(GROUND, Base(5, 9, 1), [(15, 9)], []) is None
    assert sliding_fault(GROUND, Base(5, 9, 1), [(15, 9)], [Base(14, 10.5, 0.6)]) == "model"
    assert sliding_fault(GROUND, Base(5, 9, 1), [(-1, 9), (5, 9)], []) == "edge"


def test_a_touching_base_slides_along_or_away_but_not_in():
    base, enemy = Base(9, 4, 1), Base(7, 4, 1)
    assert sliding_fault(GROUND, base, [(9, 7), (5, 9)], [enemy]) is None
    assert sliding_fault(GROUND, base, [(9.01, 7)], [enemy]) == "wall"
    assert sliding_fault(GROUND, base, [(8.9, 7)], [enemy]) == "model"


def test_difficult_ground_is_judged_by_the_centre():
    assert is_difficult(GROUND, Base(3, 19, 1), [])
    assert is_difficult(GROUND, Base(1, 20, 1), [(6, 20)])
    assert not is_difficult(GROUND, Base(1, 18, 1), [(6, 18)])


def test_a_push_stops_at_a_wall_or_a_model_or_the_edge_or_before_a_barricade():
    def pushed(y, distance, *obstacles):
        return slide(GROUND, Base(6, y, 1), (7, y), distance, obstacles).x

    assert pushed(4, 2) == 8
    assert pushed(4, 6) == pytest.approx(9, abs=0.011)
    assert pushed(4, 6, Base(9, 4, 1)) == pytest.approx(7, abs=0.011)
    assert pushed(22, 30) == pytest.approx(23, abs=0.011)
    assert pushed(16, 5) == pytest.approx(9, abs=0.011)
    assert pushed(16, 7) == 13


def test_snapping_to_cover():
    assert snap_to_cover(GROUND, Base(8.5, 4, 1), 1) == pytest.approx((9, 4), abs=0.02)
    assert snap_to_cover(GROUND, Base(9.5, 16, 1), 1) == pytest.approx((9, 16), abs=0.02)
    assert snap_to_cover(GROUND, Base(5, 4, 1), 1) is None
    assert snap_to_cover(table_of(), Base(5, 4, 1), 1) is None


def test_a_base_on_a_platform_crosses_joints_and_ignores_the_ground():
    base = Base(6, 6, 1, z=2)
    assert standing_fault(ROOFS, base) is None
    assert sliding_fault(ROOFS, base, [(11, 11)], []) is None
    assert sliding_fault(ROOFS, base, [(6, 11.1)], []) == "edge"
    assert standing_fault(ROOFS, Base(20, 20, 1, z=2)) == "edge"
    assert standing_fault(ROOFS, Base(10, 10, 1)) == "platform"
    assert [level_at(ROOFS, (x, 8)) for x in (1, 8, 15)] == [0, 2, 6]


def test_a_push_over_a_ledge_lands_lower_unless_something_is_there():
    base = Base(6, 10.9, 1, z=2)
    assert slide(ROOFS, base, (6, 20), 3, [], off_ledges=True) == pytest.approx((6, 13.9, 1, 0))
    stays = pytest.approx((6, 11, 1, 2), abs=0.011)
    assert slide(ROOFS, base, (6, 20), 3, []) == stays
    assert slide(ROOFS, base, (6, 20), 1, [], off_ledges=True) == stays
    assert slide(ROOFS, base, (6, 20), 3, [Base(6, 14, 1)], off_ledges=True) == stays


@pytest.mark.parametrize(
    ("base", "to", "ladder"),
    [
        (Base(2.95, 8, 1), (5, 8, 1, 2), True),
        (Base(5, 8, 1, 2), (3, 8, 1, 0), True),
        (Base(10, 13, 1), (10, 11, 1, 2), False),
        (Base(11, 8, 1, 2), (13, 8, 1, 6), False),
        (Base(13, 8, 1, 6), (11, 8, 1, 2), False),
    ],
)
def test_the_nearest_ledge_is_just_across_the_edge(base, to, ladder):
    found = ledges(ROOFS, base, 0.1)
    assert found[0].to == pytest.approx(to, abs=0.01)
    assert found[0].ladder is ladder
    assert len(found) > 1
    assert all(standing_fault(ROOFS, ledge.to) is None for ledge in found)


def test_there_is_no_ledge_away_from_an_edge_or_through_a_wall():
    assert ledges(ROOFS, Base(2.8, 8, 1), 0.1) == []
    assert ledges(ROOFS, Base(8, 8, 1, 2), 0.1) == []
    assert ledges(ROOFS, Base(8, 5, 1, 2), 0.1) == []
    assert ledges(GROUND, Base(9, 4, 1), 0.1) == []
