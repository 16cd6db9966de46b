"""A scenario can override any number in the ruleset."""

import pytest

from game.content.errors import BadInput
from game.rules.attacks.aim import range_to
from game.rules.core.events import Exploded
from game.rules.movement import Move
from game.rules.odds import risks
from tests.support.cards import box

FENCE = box("barricade", 5, 13, 15, 13.5)


def test_a_stick_changes_and_the_others_stay(duel):
    fight = duel(gap=20, house_rules="{sticks: {black: 20}}")
    assert range_to(fight.state, fight.attacker, 0, fight.target.base) == "short"
    assert fight.state.battlefield.sticks["red"] == 6


def test_a_house_rule_does_not_leak_into_the_next_battle(duel):
    duel(house_rules="{sticks: {black: 20}, dice: {armour: [9]}}")
    field = duel().state.battlefield
    assert (field.sticks["black"], len(field.dice.armour)) == (12, 12)


def test_other_dice_change_the_roll_and_the_odds_alike(duel):
    fight = duel(target_armour=1, house_rules="{dice: {skill: [2, 9], armour: [1]}}")
    fight.shoot(skill=2, armour=1)
    assert fight.target.damage == 1
    assert risks(fight.state, fight.attack)[0].odds.damage == (0.5, 0.5)


def test_other_modifiers(duel):
    fight = duel(terrain=[FENCE], house_rules="{modifiers: {cover: -1, cover_armour: 2}}")
    fight.shoot(skill=4, armour=2)
    assert (fight.needed, fight.target.damage) == (4, 0)


def test_three_actions(duel):
    fight = duel(house_rules="{actions: 3}")
    fight.activate(fight.attacker)
    assert fight.state.active.actions == 3


def test_a_longer_touch(duel):
    assert duel(gap=0.5, house_rules="{touch: 0.5}").attacker.engaged == (1,)


def test_other_terrain(duel):
    rules = "{terrain: {barricade: {blocks_movement: true}}}"
    fight = duel(gap=9, terrain=[box("barricade", 5, 11, 15, 11.2)], house_rules=rules)
    fight.activate(fight.attacker)
    assert fight.why_not(Move(model=0, path=((10, 12),))) == "A barricade is in the way."


def test_another_scatter(duel):
    fight = duel(weapon="grenade", house_rules="{scatter: [{stick: black}]}")
    fight.shoot(skill=6, direction=12)
    assert fight.events(Exploded)[0].blast.centre == pytest.approx((10, 28))


def test_another_price_for_heroic(duel):
    assert duel(attacker_heroic=True, house_rules="{heroic: {cost: 5}}").attacker.cost == 15


@pytest.mark.parametrize(("rules", "longest"), [({}, 4), ({"front_to_back": True}, 5)])
def test_front_to_back_adds_the_width_of_the_base(duel, rules, longest):
    fight = duel(house_rules=rules)
    fight.activate(fight.attacker)
    assert fight.why_not(Move(model=0, path=((10 + longest, 10),))) is None
    assert "Too far" in fight.why_not(Move(model=0, path=((10.01 + longest, 10),)))


def test_an_unknown_house_rule_is_refused_with_the_nearest(duel):
    with pytest.raises(BadInput, match="did you mean 'actions'"):
        duel(house_rules="{action: 3}")
