"""Locks, terminals, searching, doors and secrets."""

import pytest

from game.rules.core.measuring import sees
from game.rules.movement import Move
from game.rules.objectives.expertise import Expertise
from game.rules.serialization import to_json
from tests.support.cards import at, box, card

CARDS = {"gear": {"charm": card(abilities="{modify: {skill: 1}}")}}
FINDS = "[{item: charm}, {trap: {damage: 3, ignores_armour: true}}]"


def beside(duel, marker=None, **keys):
    """The attacker is active and touching a marker."""
    fight = duel(markers=[{"at": [9, 10], "holds": {}, **(marker or {})}], cards=CARDS, **keys)
    fight.activate(fight.attacker)
    return fight


def work(fight, **faces):
    fight.act(Expertise, fight.attacker, faces, marker=0)


def why_not(fight):
    return fight.why_not(Expertise(model=0, marker=0))


@pytest.mark.parametrize("skill", ["lockpick", "computers", "search"])
def test_a_marker_takes_an_action_and_its_skill_less_its_difficulty(duel, skill):
    skills = {"health": "end", skill: "agi"}
    fight = beside(duel, {"skill": skill, "difficulty": 2}, attacker_skills=skills, attacker_agi=8)
    work(fight, skill=6)
    assert (fight.needed, fight.state.markers[0].done, fight.state.active.actions) == (6, True, 1)


def test_who_cannot_work_a_marker(duel):
    assert why_not(beside(duel, {"at": [8.9, 10]})) is None
    assert "touching" in why_not(beside(duel, {"at": [8.89, 10]}))
    assert "engaged" in why_not(beside(duel, gap=0))
    assert "lacks the search skill" in why_not(beside(duel, attacker_skills="{health: end}"))


def test_gear_adds_effect_dice(duel):
    picks = card(kind="item", abilities="{if: {skill: lockpick}, modify: {dice: accuracy}}")
    fight = beside(duel, {"skill": "lockpick"}, attacker_gear=picks)
    work(fight, skill=7, accuracy="2 accuracy")
    assert fight.state.markers[0].done


def test_an_ap_face_counts(duel):
    fight = beside(duel)
    work(fight, skill="X+AP")
    assert fight.ap == 1


def test_an_x_shuts_a_terminal_for_the_round(duel):
    fight = beside(duel, {"skill": "computers"})
    work(fight, skill="X")
    assert "shut" in why_not(fight)
    fight.activate(fight.attacker)
    assert why_not(fight) is None


@pytest.mark.parametrize(("skill", "face"), [("computers", 9), ("lockpick", "X"), ("search", "X")])
def test_any_other_failure_can_be_tried_again(duel, skill, face):
    fight = beside(duel, {"skill": skill})
    work(fight, skill=face)
    assert why_not(fight) is None


def test_a_door_is_a_wall_until_it_is_opened(duel):
    doors = [box("door", 5, 12, 15, 12.5, name="Gate"), box("door", 11, 5, 12, 11, name="Hatch")]
    fight = beside(duel, {"skill": "lockpick", "opens": "gate"}, terrain=doors)
    north, east = Move(model=0, path=((10, 14),)), Move(model=0, path=((13, 10),))
    assert fight.why_not(north) and not sees(fight.state, fight.attacker.base, fight.target.base)
    work(fight, skill=2)
    assert not fight.why_not(north) and sees(fight.state, fight.attacker.base, fight.target.base)
    assert fight.why_not(east) == "A door is in the way."


def face_down(duel, **keys):
    markers = [{"at": [14, y]} for y in (10, 20, 30)]
    return duel(markers=markers, finds=FINDS, cards=CARDS, **keys)


def test_a_marker_lies_face_down_until_a_model_stops_touching_it(duel):
    fight = face_down(duel)
    fight.move(fight.attacker, (12.8, 10))
    assert (fight.dice, fight.state.markers[0].face_down) == ([], True)
    fight.move(fight.attacker, (13, 10), find=0)
    assert fight.state.markers[0].holds.item == "charm"


def test_an_item_goes_to_the_model_that_passes_and_works_at_once(duel):
    fight = face_down(duel)
    fight.move(fight.attacker, (13, 10), find=0)
    assert fight.attacker.profile.gear == ()
    work(fight, skill=5)
    fight.shoot(skill=9)
    assert fight.needed == 6


def test_a_trap_springs_once_on_the_model_that_turns_it_over(duel):
    fight = face_down(duel)
    fight.move(fight.attacker, (13, 10), find=1)
    fight.move(fight.attacker, (13.1, 10))
    assert (fight.attacker.damage, fight.state.markers[0].on_table) == (3, False)


def test_a_marker_that_holds_nothing_is_taken_away(duel):
    fight = face_down(duel)
    fight.move(fight.attacker, (13, 10), find=2)
    assert (fight.state.markers[0].on_table, fight.choices(Expertise)) == (False, [])


def test_a_find_leaves_the_pool(duel):
    fight = face_down(duel)
    fight.move(fight.attacker, (13, 10), find=0)
    assert [find.item for find in fight.state.finds] == [None, None]


def test_the_state_holds_no_secret(duel):
    fight = face_down(duel)
    assert [marker.holds for marker in fight.state.markers] == [None] * 3
    assert to_json(fight.state) == to_json(face_down(duel).state)


def test_a_model_killed_by_one_trap_turns_over_nothing_more(duel):
    markers = [{"at": [14, 10.5]}, {"at": [14, 9.5]}]
    fight = duel(
        markers=markers, finds=FINDS, cards=CARDS, attacker_end=3, friends={"pal": at(40, 40)}
    )
    fight.move(fight.attacker, (13.2, 10), find=1)
    assert (fight.attacker.place, fight.dice) == ("casualty", [])
    assert fight.state.markers[1].face_down


def test_a_model_that_falls_to_its_own_ability_takes_nothing_from_the_marker(duel):
    fight = beside(
        duel,
        {"holds": {"objective": True}},
        objectives="[{kind: carry}]",
        attacker_abilities="{when: passes_test, do: {remove: true}}",
        friends={"pal": at(40, 40)},
    )
    work(fight, skill=2)
    assert [marker.carrier for marker in fight.state.markers] == [None]
