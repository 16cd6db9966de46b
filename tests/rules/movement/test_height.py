"""Platforms, climbing and falling."""

import pytest

from game.rules.core.events import ArmourRolled
from game.rules.core.measuring import sees
from game.rules.movement import FreeAttack, Move
from game.rules.movement.charge import Charge
from game.rules.movement.height import Climb
from tests.support.cards import at, box, card

SHOVE = "{use: action, do: {to: enemies, push: yellow}}"


def ahead(height="yellow", **keys):
    """The attacker touches its south edge."""
    return box("platform", 5, 10.5, 15, 14, height=height, **keys)


def under_attacker(height="yellow", **keys):
    return box("platform", 5, 5, 15, 10.5, height=height, **keys)


def under_target(height="yellow"):
    return box("platform", 5, 14, 15, 17, height=height)


def climb(fight, jump=False, **faces):
    fight.activate(fight.attacker)
    fight.do(next(each for each in fight.choices(Climb) if each.jump == jump), **faces)


def in_sight(fight):
    return sees(fight.state, fight.attacker.base, fight.target.base)


def test_a_platform_is_a_wall_to_models_on_the_ground(duel):
    fight = duel(terrain=[ahead()])
    fight.activate(fight.attacker)
    assert fight.why_not(Move(model=0, path=((10, 12),))) == "A platform is in the way."
    assert not in_sight(fight)


def test_a_model_cannot_walk_off_the_edge(duel):
    fight = duel(terrain=[under_attacker()])
    fight.activate(fight.attacker)
    assert fight.why_not(Move(model=0, path=((10, 7),))) is None
    assert "edge" in fight.why_not(Move(model=0, path=((10, 12),)))


def test_climbing_starts_from_touching(duel):
    fight = duel(terrain=[box("platform", 5, 10.7, 15, 14, height="yellow")])
    fight.activate(fight.attacker)
    assert fight.choices(Climb) == []


@pytest.mark.parametrize(("face", "height"), [(7, 4), (8, 0)])
def test_climbing_is_a_move_with_an_agility_test(duel, face, height):
    fight = duel(terrain=[ahead()], attacker_agi=7)
    climb(fight, skill=face)
    assert (fight.attacker.base.z, fight.state.active.actions, fight.dice) == (height, 1, [])


def test_a_ladder_needs_no_test(duel):
    fight = duel(terrain=[ahead(ladder=True)])
    climb(fight)
    assert fight.attacker.base.z == 4


def test_climbing_out_of_a_fight_gives_a_free_attack(duel):
    fight = duel(terrain=[ahead(ladder=True)], enemies={"thug": at(11, 10)})
    climb(fight)
    assert isinstance(fight.waiting, FreeAttack)


@pytest.mark.parametrize(
    ("height", "damage"), [("yellow", 2), ("red", 4), ("green", 6), ("blue", 8), ("black", 10)]
)
def test_a_failed_climb_on_an_x_is_a_fall(duel, height, damage):
    fight = duel(terrain=[ahead(height)], attacker_end=12)
    climb(fight, skill="X", armour=4)
    assert (fight.attacker.damage, fight.attacker.base.z) == (damage, 0)


def test_a_fall_from_orange_does_nothing(duel):
    fight = duel(terrain=[ahead("orange")])
    climb(fight, skill="X")
    assert (fight.attacker.damage, fight.dice) == (0, [])


def test_armour_applies_to_a_fall_while_climbing_down(duel):
    fight = duel(terrain=[under_attacker("red")], attacker_armour=3)
    climb(fight, skill="X", armour=3)
    assert (fight.attacker.damage, fight.attacker.base.z) == (1, 0)


def test_jumping_down_needs_no_test_and_counts_one_colour_less(duel):
    fight = duel(terrain=[under_attacker("red")])
    climb(fight, jump=True, armour=4)
    assert (fight.attacker.damage, fight.attacker.base.z) == (2, 0)


@pytest.mark.parametrize(
    "suit",
    [
        {"attacker_armour": "3+1"},
        {"attacker_gear": card(kind="power_armour", durability=2, armour="{physical: 3+1}")},
    ],
)
def test_power_armour_takes_no_falling_damage(duel, suit):
    fight = duel(terrain=[under_attacker("black")], **suit)
    climb(fight, jump=True)
    assert (fight.attacker.base.z, fight.dice, fight.events(ArmourRolled)) == (0, [], [])


def test_a_model_pushed_off_falls_the_whole_height(duel):
    fight = duel(terrain=[under_target("red")], attacker_abilities=SHOVE)
    fight.use(fight.attacker, armour=4)
    assert (fight.target.base.z, fight.target.damage) == (0, 4)


def test_models_on_different_levels_never_touch(duel):
    fight = duel(gap=0, terrain=[ahead()])
    fight.activate(fight.attacker)
    assert (fight.target.base.z, fight.attacker.engaged, fight.choices(Charge)) == (4, (), [])


def test_gaps_are_horizontal(duel):
    fight = duel(gap=12, terrain=[under_attacker("black")])
    fight.shoot()
    assert fight.dice == ["skill"]


@pytest.mark.parametrize(("wall", "seen"), [("orange", True), ("red", False), (None, False)])
def test_a_model_sees_over_a_piece_that_is_lower_than_it_stands(duel, wall, seen):
    fight = duel(terrain=[under_attacker("yellow"), box("wall", 0, 12, 20, 13, height=wall)])
    assert in_sight(fight) == seen
    assert sees(fight.state, fight.target.base, fight.attacker.base) == seen


def test_a_model_on_top_has_one_cover_against_lower_shooters(duel):
    fight = duel(terrain=[under_target()])
    fight.shoot()
    assert fight.attack.cover == 1


def test_models_on_the_same_platform_have_no_cover_from_it(duel):
    fight = duel(terrain=[box("platform", 5, 5, 15, 20, height="red")])
    fight.shoot()
    assert fight.attack.cover == 0


@pytest.mark.parametrize(("north", "covers"), [(13.4, 0), (13.6, 1)])
def test_from_above_only_cover_within_orange_of_the_target_counts(duel, north, covers):
    fight = duel(terrain=[under_attacker(), box("barricade", 5, 13, 15, north)])
    fight.shoot()
    assert fight.attack.cover == covers


def test_a_blast_catches_only_its_own_level(duel):
    fight = duel(weapon="grenade", terrain=[under_target()], enemies={"thug": at(10, 17.6)})
    fight.shoot(skill=2, armour=1)
    assert (fight.target.damage, fight.thug.damage, fight.dice) == (2, 0, [])


def test_a_model_that_falls_to_its_own_ability_does_not_finish_its_climb(duel):
    strain = "{when: passes_test, do: {remove: true}}"
    fight = duel(terrain=[ahead()], attacker_abilities=strain, friends={"pal": at(40, 40)})
    climb(fight, skill=2)
    assert fight.attacker.place == "casualty"
