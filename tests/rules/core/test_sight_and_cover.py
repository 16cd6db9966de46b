"""Sight and cover, as the rules use them. The geometry has tests of its own."""

import pytest

from game.rules.core.measuring import sees
from tests.support.cards import at, box


def across(kind, south, north):
    return box(kind, 5, south, 15, north)


def sight(fight):
    """From the attacker and from the target."""
    a, b = fight.attacker.base, fight.target.base
    return sees(fight.state, a, b), sees(fight.state, b, a)


def cover(fight):
    fight.shoot()
    return fight.attack.cover


@pytest.mark.parametrize("kind", ["barricade", "thicket", "rubble", "pit"])
def test_only_walls_block_sight(duel, kind):
    assert sight(duel(terrain=[across(kind, 12, 13)])) == (True, True)
    assert sight(duel(terrain=[across("wall", 12, 13)])) == (False, False)


def test_any_part_of_one_base_may_see_any_part_of_the_other(duel):
    assert sight(duel(terrain=[box("wall", 5, 12, 10.4, 13)])) == (True, True)
    assert sight(duel(terrain=[box("wall", 5, 12, 10.6, 13)])) == (False, False)


def test_models_do_not_block_sight(duel):
    assert sight(duel(enemies={"giant": at(10, 13, base=80)})) == (True, True)


@pytest.mark.parametrize("second", [(10, 12, 15, 13), (10, 13, 15, 14)], ids=["edge", "corner"])
def test_sight_never_passes_through_the_joint_of_two_walls(duel, second):
    fight = duel(terrain=[box("wall", 5, 12, 10, 13), box("wall", *second)])
    assert sight(fight) == (False, False)


def test_sight_is_mutual_through_the_exact_corners_of_a_box(duel):
    fight = duel(enemies={"thug": at(15, 15)}, terrain=[box("wall", 12, 12, 14, 14)])
    a, b = fight.attacker.base, fight.thug.base
    assert (sees(fight.state, a, b), sees(fight.state, b, a)) == (False, False)


@pytest.mark.parametrize(
    ("kind", "covers"), [("barricade", 1), ("thicket", 1), ("rubble", 0), ("pit", 0)]
)
def test_which_terrain_is_cover(duel, kind, covers):
    assert cover(duel(terrain=[across(kind, 12, 13)])) == covers


def test_a_wall_on_the_centre_line_is_cover_and_one_beside_it_is_not(duel):
    assert cover(duel(terrain=[box("wall", 5, 12, 10.1, 13)])) == 1
    assert cover(duel(terrain=[box("wall", 5, 12, 9.9, 13)])) == 0


@pytest.mark.parametrize(
    ("kind", "south", "covers"),
    [("thicket", 13, 1), ("thicket", 12.5, 1), ("thicket", 13.5, 2), ("barricade", 13, 2)],
    ids=["touching", "overlapping", "apart", "another kind"],
)
def test_each_unbroken_stretch_of_one_kind_counts_once(duel, kind, south, covers):
    assert cover(duel(terrain=[across("thicket", 12, 13), across(kind, south, 14)])) == covers


@pytest.mark.parametrize(("begins", "covers"), [(9, 0), (11.5, 0), (11.51, 1)])
def test_a_stretch_that_begins_within_an_inch_is_the_shooters_own(duel, begins, covers):
    assert cover(duel(terrain=[across("thicket", begins, 14)])) == covers


def test_only_models_of_the_targets_side_on_the_line_are_cover(duel):
    assert cover(duel(enemies={"a": at(10.4, 12), "b": at(9.6, 14), "c": at(10.6, 13.2)})) == 2
    assert cover(duel(friends={"pal": at(10, 13)})) == 0


def test_each_cover_is_minus_two_but_gives_one_armour_in_all(duel):
    terrain = [across("thicket", 12, 13), across("barricade", 14, 14.5)]
    fight = duel(terrain=terrain, attacker_per=9, target_armour=0)
    fight.shoot(skill=5, armour=1)
    assert (fight.needed, fight.target.damage) == (5, 1)
    fight.shoot(skill=5, armour=2)
    assert fight.target.damage == 3


def test_cover_lifts_a_rating_of_three_to_four(duel):
    fight = duel(terrain=[across("thicket", 12, 13)], target_armour=3)
    fight.shoot(skill=2, armour=4)
    assert fight.target.damage == 0
