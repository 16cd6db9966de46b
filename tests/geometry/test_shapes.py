import math
import pickle
import subprocess
import sys

import pytest

from game.geometry.shapes import Area, Base, crosses, cut_path, gap, path_length, polygon_fault
from game.geometry.table import table_for
from tools.sample_tables import EXAMPLES, box

ELL = Area([(0, 0), (10, 0), (10, 2), (2, 2), (2, 10), (0, 10)])


def test_the_gap_is_from_edge_to_edge_and_ignores_height():
    assert gap(Base(0, 0, 1), Base(3, 4, 0.5, z=6)) == 3.5
    assert gap(Base(0, 0, 1), Base(1, 0, 1)) == -1


@pytest.mark.parametrize(
    ("length", "expected"),
    [(0, ((0, 0),)), (1, ((1, 0),)), (4, ((4, 0),)), (5, ((4, 0), (4, 1))), (9, ((4, 0), (4, 2)))],
)
def test_cutting_a_path(length, expected):
    cut = cut_path((0, 0), ((4, 0), (4, 2)), length)
    assert cut == expected
    assert path_length((0, 0), cut) == min(length, 6)


def test_a_line_crosses_a_base_but_not_by_grazing_or_stopping_short():
    assert crosses((0, 0), (9, 0), Base(5, 0.9, 1))
    assert not crosses((0, 0), (9, 0), Base(5, 1, 1))
    assert not crosses((0, 0), (3, 0), Base(5, 0, 1))


@pytest.mark.parametrize(
    ("points", "words"),
    [
        ([], "too few corners"),
        ([(0, 0), (1, 1), (0, 0)], "too few corners"),
        ([(0, 0), (1, 1), (2, 2)], "no area"),
        ([(0, 0), (2, 2), (2, 0), (0, 2)], "crosses itself"),
        ([(0, 0), (2, math.nan), (2, 0)], "not a number"),
    ],
)
def test_a_bad_polygon_is_explained(points, words):
    assert words in polygon_fault(points)


def test_a_repeated_corner_is_fine():
    assert polygon_fault([(0, 0), (2, 0), (2, 0), (2, 2), (0, 0)]) is None


def test_an_area_holds_a_base_only_wholly_inside():
    assert ELL.holds(Base(5, 1, 1))
    assert not ELL.holds(Base(5, 1.1, 1))
    assert not ELL.holds(Base(6, 6, 1))


def test_points_and_paths_in_a_concave_area():
    assert ELL.contains((10, 2)) and ELL.contains(ELL.centre) and not ELL.contains((5, 5))
    assert (ELL.distance((1, 1)), ELL.distance((6, 5))) == (0, 3)
    assert ELL.crossed_by((5, 5), ((5, -1),)) and ELL.crossed_by((1, 1), ())
    assert not ELL.crossed_by((5, 5), ((9, 9), (3, 3)))
    assert ELL.bounds == (0, 0, 10, 10)


def test_the_nearest_place_in_an_area():
    assert ELL.nearest((6, 5), 0.5) == pytest.approx((6, 1.5))
    assert ELL.nearest((6, 5), 1) == pytest.approx((6, 1), abs=1e-5)
    assert ELL.holds(Base(*ELL.nearest((1.9, 1.85), 0.7), 0.7))
    assert ELL.nearest((6, 5), 2) is None


def test_equal_tables_are_one_object_even_after_pickling():
    table = table_for(9, 9, (box("wall", 1, 1, 2, 2),))
    assert table_for(9, 9, (box("wall", 1, 1, 2, 2),)) is table
    assert pickle.loads(pickle.dumps(table)) is table


def test_importing_geometry_does_not_load_scipy():
    code = (
        "import sys; from game.geometry import cover, platforms, sight, spots;"
        "from game.geometry.pathfinding import routes, reach;"
        "print('scipy' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=EXAMPLES.parents[1])
    assert printed.strip() == b"False"
