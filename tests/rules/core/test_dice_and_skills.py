"""Sticks, dice, skills and attribute tests."""

from collections import Counter

import pytest

from game.content.schema.words import STICKS, step_stick
from game.rules.core.dice import Icons
from game.rules.core.events import AttackResolved, SkillRolled
from game.rules.odds import success_chance
from tests.support.cards import box, card, weapon

FENCE = box("barricade", 5, 13, 15, 13.5)


def hit(fight):
    return fight.events(AttackResolved)[-1].hit


def test_each_colour_has_its_length(duel):
    lengths = {"orange": 2, "yellow": 4, "red": 6, "green": 8, "blue": 10, "black": 12}
    assert duel().state.battlefield.sticks == lengths


def test_one_colour_shorter_steps_down_and_orange_stays_orange():
    shorter = [step_stick(colour, -1) for colour in STICKS]
    assert shorter == ["orange", "orange", "yellow", "red", "green", "blue"]


@pytest.mark.parametrize(("gap", "engaged"), [(0, True), (0.1, True), (0.11, False)])
def test_things_touch_at_a_tenth_of_an_inch(duel, gap, engaged):
    assert bool(duel(gap=gap).attacker.engaged) == engaged


def test_the_faces_of_the_skill_and_armour_dice(duel):
    dice = duel().state.battlefield.dice
    printed = "1+AP 1+AP 1+CP 1+CP 1+CP 2 3 4 5 6 6 7 7 8 8 9 10 X X X+AP"
    assert Counter(map(str, dice.skill)) == Counter(printed.split())
    assert Counter(dice.armour) == {1: 4, 2: 3, 3: 3, 4: 2}


@pytest.mark.parametrize(
    ("die", "faces"),
    [
        ("damage", {"d": 5, "dd": 1, "r": 1, "a": 1, "b": 1, "": 3}),
        ("accuracy", {"a": 4, "aa": 2, "aaa": 1, "r": 2, "d": 2, "b": 1}),
        ("reduction", {"r": 5, "rr": 1, "a": 2, "d": 1, "b": 1, "": 2}),
        ("special", {"b": 4, "bb": 2, "bs": 1, "s": 2, "ss": 1, "x": 2}),
    ],
)
def test_the_faces_of_the_effect_dice(duel, die, faces):
    printed = {Icons(*map(face.count, "darbsx")): count for face, count in faces.items()}
    assert Counter(duel().state.battlefield.dice.effect[die]) == printed


def test_a_roll_holds_at_most_four_effect_dice_of_one_kind(duel):
    fight = duel(weapon=weapon(short={"stick": "red", "dice": ["damage"] * 6 + ["special"]}))
    fight.shoot()
    assert fight.dice == ["skill", "damage", "damage", "damage", "damage", "special"]


def test_an_icon_counts_whichever_die_shows_it(duel):
    fight = duel(weapon=weapon(short="{stick: red, dice: [damage, accuracy]}"))
    fight.shoot(skill=6, damage="accuracy", accuracy="damage", armour=1)
    assert fight.target.damage == 3


def test_each_skill_rolls_the_attribute_that_its_card_links(duel):
    fight = duel(attacker_skills="{health: end, pistol: agi}", attacker_agi=8)
    fight.shoot(skill="X")
    assert fight.needed == 8


def test_health_is_linked_like_a_skill(duel):
    fight = duel(attacker_skills="{health: agi}", attacker_agi=7, target_end=3)
    assert (fight.attacker.profile.health, fight.target.profile.health) == (7, 3)


@pytest.mark.parametrize(
    ("value", "percent"), list(enumerate([25, 30, 35, 40, 45, 55, 65, 75, 80, 85, 85, 85], 1))
)
def test_the_chance_of_each_skill_value(duel, value, percent):
    fight = duel(attacker_per=value)
    fight.shoot()
    assert success_chance(fight.state, fight.waiting) == pytest.approx(percent / 100)


@pytest.mark.parametrize(("face", "success"), [(1, True), (5, True), (6, False), ("X", False)])
def test_a_roll_succeeds_at_or_under_the_skill_value(duel, face, success):
    fight = duel()
    fight.shoot(skill=face)
    assert hit(fight) == success


def test_skill_six_with_a_scope_against_cover_needs_five(duel):
    scope = card(kind="mod", name="Scope", abilities="{modify: {skill: 1}}")
    fight = duel(attacker_per=6, attacker_gear=scope, terrain=[FENCE])
    fight.shoot(skill=5)
    assert fight.attack.terms == (("PER", 6), ("Scope", 1), ("cover", -2))
    assert (fight.needed, hit(fight)) == (5, True)


def test_a_five_with_accuracy_two_passes_skill_three(duel):
    fight = duel(weapon=weapon(short="{stick: red, dice: accuracy}"), attacker_per=3)
    fight.shoot(skill=5, accuracy="2 accuracy")
    assert hit(fight)


def test_no_accuracy_rescues_an_x(duel):
    fight = duel(weapon=weapon(short="{stick: red, dice: accuracy}"), attacker_per=12)
    fight.shoot(skill="X", accuracy="3 accuracy")
    assert not hit(fight)


def test_a_skill_value_is_never_below_one(duel):
    fight = duel(attacker_per=1, terrain=[FENCE])
    fight.shoot(skill=1)
    assert (fight.needed, hit(fight)) == (1, True)


@pytest.mark.parametrize(("hard", "needed"), [(False, 7), (True, 5)])
def test_an_attribute_test_takes_no_skill_modifier_and_a_hard_one_is_minus_two(duel, hard, needed):
    abilities = [
        {"modify": {"skill": 3, "dice": "accuracy"}},
        {"use": "action", "do": {"test": "cha", "hard": hard}},
    ]
    fight = duel(attacker_cha=7, attacker_abilities=abilities)
    fight.use(fight.attacker, skill=2)
    assert (fight.needed, fight.events(SkillRolled)[-1].dice) == (needed, ())


@pytest.mark.parametrize("face", ["1+AP", "1+CP", "X+AP"])
def test_an_attribute_test_earns_no_ap_or_cp(duel, face):
    fight = duel(attacker_has="criticals", attacker_abilities="{use: action, do: {test: agi}}")
    fight.use(fight.attacker, skill=face)
    assert (fight.ap, fight.attacker.cp) == (0, {})
