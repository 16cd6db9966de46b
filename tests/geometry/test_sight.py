import csv
from itertools import combinations, product

import pytest
import shapely

from game.geometry.cover import cover_stretches
from game.geometry.shapes import Base, crosses, gap
from game.geometry.sight import blockers, clear_until, sees
from tools.sample_tables import (
    EXAMPLES,
    LARGE,
    SMALL,
    box,
    example_table,
    piece,
    read_example,
    table_of,
)

ROWS = list(csv.DictReader((EXAMPLES / "sightlines.csv").read_text("utf-8").splitlines()))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["from"])
def test_the_example_sightlines(row):
    table, bases, sides = example_table("sightlines.yaml"), {}, {}
    for side in read_example("sightlines.yaml")["sides"]:
        for model in side["force"]:
            bases[model["name"]] = Base(*model["at"], LARGE if "hulk" in model["unit"] else SMALL)
            sides[model["name"]] = side["name"]
    a, b = bases.pop(row["from"]), bases.pop(row["to"])
    assert f"{gap(a, b):.3f}" == row["gap"]
    assert sees(table, a, b) == (row["visible"] == "true")
    if row["cover"]:
        terrain = sum(stretch.start > a.radius + 1 for stretch in cover_stretches(table, a, b))
        friends = [base for name, base in bases.items() if sides[name] == sides[row["to"]]]
        models = sum(crosses(a.centre, b.centre, friend) for friend in friends)
        assert terrain + models == int(row["cover"])


def test_no_whole_number_ray_slips_through_a_box():
    table = table_of(box("wall", 4, 4, 6, 6))
    outside = [p for p in product(range(11), repeat=2) if max(abs(p[0] - 5), abs(p[1] - 5)) > 1]
    for a, b in combinations(outside, 2):
        blocked = table.polygons[0].intersects(shapely.LineString([a, b]))
        assert sees(table, Base(*a, 0), Base(*b, 0)) is not blocked


def test_walls_that_touch_only_at_a_corner_leave_no_line():
    table = table_of(box("wall", 0, 5, 5, 10), box("wall", 5, 0, 10, 5))
    assert not sees(table, Base(2, 2, 1), Base(8, 8, 1))
    assert blockers(table, Base(2, 2, 1), Base(8, 8, 1)) == (0, 1)


def test_a_slanting_line_through_two_slits_is_found():
    def wall(x, slit):
        return box("wall", x, 0, x + 0.2, slit - 0.06), box("wall", x, slit + 0.06, x + 0.2, 20)

    a, b = Base(2, 10, SMALL), Base(14, 10, SMALL)
    assert sees(table_of(*wall(5, 10.4), *wall(11, 10.1)), a, b)
    assert blockers(table_of(*wall(5, 10.4), *wall(11, 10.1)), a, b) == ()
    assert not sees(table_of(*wall(5, 10.6), *wall(11, 9.4)), a, b)


def test_bases_that_touch_a_wall_see_along_it_but_not_through_it():
    table = table_of(box("wall", 5, 0, 5.01, 20))
    assert sees(table, Base(4, 3, 1), Base(4, 15, 1))
    assert not sees(table, Base(4, 3, 1), Base(6.01, 3, 1))


def test_a_closing_point_or_a_corner_on_a_straight_side_changes_nothing():
    wall = piece("wall", [(5, 0), (6, 0), (6, 9), (6, 9), (6, 20), (5, 20), (5, 0)])
    assert not sees(table_of(wall), Base(2, 9, 1), Base(9, 9, 1))


def test_a_piece_no_taller_than_either_model_does_not_block():
    table = table_of(box("platform", 0, 0, 6, 20, height=4), box("wall", 9, 0, 10, 20, height=4))
    assert sees(table, Base(2, 9, 1, z=4), Base(14, 9, 1))
    assert not sees(table, Base(7.5, 9, 1), Base(14, 9, 1))
    assert not sees(table_of(box("wall", 9, 0, 10, 20)), Base(2, 9, 1, z=4), Base(14, 9, 1))


def test_a_thrown_thing_stops_just_short_of_a_wall_or_the_edge():
    table, start = table_of(box("wall", 9, 0, 10, 20), box("barricade", 5, 0, 6, 9)), Base(2, 2, 0)
    assert clear_until(table, start, (8, 2)) == (8, 2)
    assert clear_until(table, start, (12, 2)) == pytest.approx((8.99, 2), abs=0.001)
    assert clear_until(table, start, (2, -4)) == pytest.approx((2, 0.01))
    assert sees(table, start.at(clear_until(table, start, (12, 2))), Base(7, 12, 1))
