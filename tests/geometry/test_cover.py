import pytest

from game.geometry.cover import cover_stretches
from game.geometry.shapes import Base
from tools.sample_tables import box, piece, table_of

WEST, EAST = Base(1, 5, 0.5), Base(21, 5, 0.5)


@pytest.mark.parametrize(
    "pieces",
    [
        [box("thicket", 4, 2, 8, 8)],
        [box("thicket", 4, 2, 6, 8), box("thicket", 6, 2, 8, 8)],
        [box("thicket", 4, 2, 8, 5), box("thicket", 4, 5, 8, 8)],
        [box("thicket", 4, 2, 7, 8), box("thicket", 5, 2, 8, 8)],
        [piece("thicket", [(4, 5), (6, 3), (8, 5), (6, 7)])],
        [box("thicket", x, y, x + 2, y + 3) for x in (4, 6) for y in (2, 5)],
    ],
)
def test_it_does_not_matter_how_terrain_is_cut(pieces):
    assert cover_stretches(table_of(*pieces), WEST, EAST) == (("thicket", 3, 7),)
    assert cover_stretches(table_of(*pieces), EAST, WEST) == (("thicket", 13, 17),)


@pytest.mark.parametrize(
    "pieces",
    [
        [box("wall", 4, 5, 8, 8)],
        [piece("wall", [(6, 5), (8, 8), (4, 8)])],
        [box("wall", 4, 5, 6, 8), box("wall", 6, 2, 8, 5)],
        [box("rubble", 4, 2, 8, 8), box("pit", 10, 2, 12, 8)],
    ],
)
def test_grazing_and_open_ground_are_no_cover(pieces):
    assert cover_stretches(table_of(*pieces), WEST, EAST) == ()


def test_kinds_count_separately_and_so_do_the_arms_of_one_piece():
    u = piece("thicket", [(4, 2), (9, 2), (9, 8), (8, 8), (8, 3), (5, 3), (5, 8), (4, 8)])
    found = cover_stretches(table_of(u, box("barricade", 9, 2, 10, 8)), WEST, EAST)
    assert found == (("thicket", 3, 4), ("thicket", 7, 8), ("barricade", 8, 9))


def test_a_stretch_is_cut_at_the_centres():
    assert cover_stretches(table_of(box("thicket", 0, 0, 24, 9)), WEST, EAST) == (
        ("thicket", 0, 20),
    )


def test_the_whole_platform_underfoot_is_left_out():
    edges = [(0, 3), (3, 6), (9, 12)]
    table = table_of(*(box("platform", west, 2, east, 8, height=2) for west, east in edges))
    assert cover_stretches(table, WEST._replace(z=2), EAST) == (("platform", 8, 11),)
    assert cover_stretches(table, EAST, WEST._replace(z=2)) == (("platform", 9, 12),)
