"""The grid's sight and cover, against the exact functions that it stands in for."""

from random import Random

import pytest

from game.battle.battle import Battle
from game.geometry.movement import standing_fault
from game.geometry.shapes import Base, gap
from game.geometry.viewshed import grid_of, view_from
from game.rules.core.measuring import covers, sees
from tests.support.setups import SHIPPED, shipped
from tools.sample_tables import SMALL, box, table_of


def test_a_wall_hides_what_is_behind_it_and_nothing_else():
    table = table_of(box("wall", 10, 8, 11, 16))
    view, grid = view_from(table, Base(4, 12, 0.5), 0.5, 1, 2), grid_of(table)
    behind = (grid.x > 12) & (abs(grid.y - 12) < 3)
    assert not view.seen[behind].any() and view.seen[grid.x < 9.5].all()


def test_an_empty_table_is_all_in_sight_with_no_cover():
    view = view_from(table_of(), Base(4, 12, 0.5), 0.5, 1, 2)
    assert view.seen.all() and not view.cover.any()


@pytest.mark.parametrize("name", SHIPPED)
def test_the_grid_agrees_with_the_rules_on_the_shipped_tables(name, scale):
    state, rng = Battle(shipped(name), 1).state, Random(name)
    table, rules, grid = state.table, state.battlefield.rules, grid_of(state.table)

    def places(count):
        while count:
            cell = rng.randrange(grid.x.shape[0]), rng.randrange(grid.x.shape[1])
            base = Base(float(grid.x[cell]), float(grid.y[cell]), SMALL, float(grid.z[cell]))
            if not standing_fault(table, base):
                count -= 1
                yield cell, base

    sight, cover = [], []
    for _, eye in places(scale(8, 200)):
        view = view_from(table, eye, SMALL, rules.own_cover, rules.sticks[rules.cover_below])
        for cell, base in places(60):
            assert view.gap[cell] == pytest.approx(gap(eye, base), abs=0.05)
            sight.append(view.seen[cell] == sees(state, eye, base))
            if view.seen[cell]:
                cover.append(view.cover[cell] == len(covers(state, eye, base, None)))
    assert sum(sight) / len(sight) > 0.97
    assert sum(cover) / len(cover) > 0.9
