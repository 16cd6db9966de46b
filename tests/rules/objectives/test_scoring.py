"""Winning, and every kind of objective."""

import pytest

from game.rules.core.state import Outcome
from game.rules.engine import Concede
from game.rules.movement import LeaveTable
from game.rules.objectives.expertise import Expertise
from tests.support.cards import at, weapon
from tests.support.script import Script

SOUTH_EDGE = {"edge": "south", "depth": 12}


def work(game, model, marker=0, **faces):
    game.act(Expertise, model, faces, marker=marker)


def test_a_side_that_is_wiped_out_loses_at_once_whatever_the_score(duel):
    fight = duel(target_end=2, objectives="[{kind: hold, at: [10, 16], points: 9}]")
    fight.end_round()
    fight.shoot(skill=2, armour=1)
    assert (fight.state.score, fight.state.outcome) == ((0, 9), Outcome(0, "wiped_out"))
    assert (fight.waiting, fight.why_not(Concede(0))) == (None, "The battle is over.")


def test_nothing_more_is_asked_once_the_last_enemy_falls(duel):
    fight = duel(target_end=2, attacker_abilities="{when: kills, do: {act: move}}")
    fight.shoot(skill=2, armour=1)
    assert fight.state.outcome == Outcome(0, "wiped_out")


def test_no_action_is_asked_for_once_an_ability_has_removed_the_last_enemy(duel):
    fight = duel(attacker_abilities="{when: is_about_to_act, do: {to: enemies, remove: true}}")
    fight.activate(fight.attacker)
    assert fight.state.outcome == Outcome(0, "wiped_out")


def test_when_both_sides_fall_together_it_goes_to_points_and_caps(duel):
    fight = duel(weapon=weapon("grenade", damage=20), gap=0.5, target_cost=11)
    fight.shoot(skill=2, armour=[1, 1])
    assert fight.state.outcome == Outcome(0, "caps")


def test_after_the_last_round_the_most_points_win(duel):
    fight = duel(rounds=2, objectives="[{kind: hold, at: [10, 16], points: 2}]")
    fight.end_round()
    assert (fight.state.score, fight.state.outcome) == ((0, 2), None)
    fight.end_round()
    assert (fight.state.score, fight.state.outcome) == ((0, 4), Outcome(1, "points"))


def test_a_tie_goes_to_the_side_that_removed_more_caps():
    south = {"ann": at(10, 10), "a": at(12, 10, end=1), "b": at(14, 10, end=1)}
    game = Script(south, {"bob": at(10, 16), "dear": at(14, 16, end=1, cost=21)}, rounds=1)
    game.shoot(game.ann, game.dear, skill=2, armour=1)
    game.shoot(game.bob, game.a, skill=2, armour=1)
    game.shoot(game.bob, game.b, skill=2, armour=1)
    assert game.state.outcome == Outcome(0, "caps")


def test_failing_that_it_is_a_draw(duel):
    fight = duel(rounds=1)
    fight.shoot(skill=2, armour=1)
    fight.end_round()
    assert fight.state.outcome == Outcome(None, "draw")


def test_either_side_may_concede(duel):
    fight = duel()
    fight.activate(fight.attacker)
    fight.do(Concede(1))
    assert fight.state.outcome == Outcome(0, "conceded")


@pytest.mark.parametrize(
    ("friends", "score"),
    [({}, (0, 0)), ({"pal": at(12.5, 13)}, (1, 0)), ({"pal": at(12.51, 13)}, (0, 0))],
)
def test_a_hold_scores_for_the_side_with_more_models_within_its_stick(duel, friends, score):
    fight = duel(friends=friends, objectives="[{kind: hold, at: [10, 13], within: orange}]")
    fight.end_round()
    assert fight.state.score == score


def test_equal_numbers_hold_nothing(duel):
    fight = duel(objectives="[{kind: hold, at: [10, 13], within: red}]")
    fight.end_round()
    assert fight.state.score == (0, 0)


def test_a_hold_can_begin_in_a_later_round(duel):
    fight = duel(objectives="[{kind: hold, at: [10, 10], from_round: 2}]")
    fight.end_round()
    fight.end_round()
    assert fight.state.score == (1, 0)


def test_sides_may_have_different_objectives(duel):
    goals = "[{kind: hold, at: [10, 10], side: north}, {kind: hold, at: [10, 16], side: north}]"
    fight = duel(objectives=goals)
    fight.end_round()
    assert fight.state.score == (0, 1)


def carrying(duel, **keys):
    goal = {"kind": "carry", "at": [9, 10], "to": {"edge": "south"}, "points": 3, "held": 1}
    fight = duel(objectives=[goal], **keys)
    work(fight, fight.attacker)
    return fight


def test_an_objective_is_picked_up_with_an_action_and_scores_when_carried_off(duel):
    fight = carrying(duel)
    assert (fight.state.markers[0].carrier, fight.state.active.actions) == (0, 1)
    fight.move(fight.attacker, (10, 6.1))
    assert fight.state.score == (0, 0)
    fight.move(fight.attacker, (10, 5.9))
    fight.move(fight.attacker, (10, 5))
    assert fight.state.score == (3, 0)


def test_an_objective_still_carried_at_the_end_scores_its_held_points(duel):
    fight = carrying(duel, rounds=1)
    fight.end_round()
    assert fight.state.score == (1, 0)


def test_a_fallen_carrier_drops_it_for_anyone_to_take(duel):
    fight = carrying(duel, gap=3, attacker_end=2, friends={"pal": at(40, 40)})
    fight.shoot(fight.target, fight.attacker, skill=2, armour=1)
    fight.move(fight.target, (10, 11))
    work(fight, fight.target)
    assert fight.state.markers[0].carrier == fight.target.id


def test_a_search_scores_when_the_marker_with_the_objective_is_opened(duel):
    fight = duel(
        markers="[{at: [9, 10]}]", finds="[{objective: true}]", objectives="[{kind: search}]"
    )
    fight.activate(fight.attacker, find=0)
    assert fight.state.score == (0, 0)
    work(fight, fight.attacker, skill=5)
    assert fight.state.score == (1, 0)


def test_a_found_objective_can_be_the_thing_to_carry_off(duel):
    goal = {"kind": "carry", "to": {"edge": "south", "depth": 7}}
    fight = duel(markers="[{at: [9, 10], holds: {objective: true}}]", objectives=[goal])
    work(fight, fight.attacker, skill=5)
    fight.move(fight.attacker, (10, 6))
    assert fight.state.score == (1, 0)


def test_a_hack_scores_once(duel):
    fight = duel(objectives="[{kind: hack, at: [9, 10], difficulty: 1, points: 2}]")
    work(fight, fight.attacker, skill=4)
    assert (fight.needed, fight.state.score, fight.choices(Expertise)) == (4, (2, 0), [])


def test_the_other_sides_terminal_cannot_be_hacked(duel):
    fight = duel(objectives="[{kind: hack, at: [9, 10], side: North}]")
    fight.activate(fight.attacker)
    assert "other side" in fight.why_not(Expertise(model=0, marker=0))


def test_an_escaped_model_is_no_casualty_and_an_empty_table_ends_the_battle(duel):
    fight = duel(objectives=[{"kind": "escape", "to": SOUTH_EDGE, "points": 2}])
    fight.act(LeaveTable, fight.attacker)
    assert (fight.attacker.place, fight.state.outcome) == ("escaped", Outcome(0, "points"))


def test_a_side_with_an_escaped_model_is_not_wiped_out(duel):
    goal = {"kind": "escape", "to": SOUTH_EDGE}
    fight = duel(objectives=[goal], friends={"pal": at(12, 10, end=1)})
    fight.act(LeaveTable, fight.attacker)
    fight.shoot(fight.target, fight.pal, skill=2, armour=1)
    assert fight.state.outcome == Outcome(0, "points")


@pytest.mark.parametrize(
    ("goal", "gap", "reason"),
    [
        ({"to": {"edge": "north"}}, 5, "must be in the escape area"),
        ({"to": SOUTH_EDGE, "model": "Pal"}, 5, "no way off"),
        ({"to": SOUTH_EDGE}, 0, "engaged"),
    ],
)
def test_who_cannot_escape(duel, goal, gap, reason):
    fight = duel(gap=gap, objectives=[{"kind": "escort", **goal}], friends={"pal": at(20, 10)})
    fight.activate(fight.attacker)
    assert reason in fight.why_not(LeaveTable(model=0))


@pytest.mark.parametrize(("name", "score"), [("Target", (4, 0)), ("Thug", (0, 0))])
def test_killing_the_named_model_scores(duel, name, score):
    goal = {"kind": "kill", "model": name, "points": 4}
    fight = duel(objectives=[goal], target_end=2, enemies={"thug": at(40, 40)})
    fight.shoot(skill=2, armour=1)
    assert fight.state.score == score


def test_survivors_score_at_the_end(duel):
    goals = "[{kind: survive, side: North}, {kind: survive, model: Attacker, points: 5}]"
    enemies = {"a": at(40, 40), "b": at(44, 40)}
    fight = duel(objectives=goals, rounds=1, target_end=2, enemies=enemies)
    fight.shoot(skill=2, armour=1)
    assert fight.state.score == (0, 0)
    fight.end_round()
    assert fight.state.score == (5, 2)


def test_an_engaged_model_counts_towards_a_hold(duel):
    fight = duel(gap=0, objectives="[{kind: hold, at: [10, 8]}]")
    fight.end_round()
    assert fight.state.score == (1, 0)


def test_a_battle_that_ends_in_the_middle_of_a_round_scores_no_holds_for_it(duel):
    fight = duel(
        objectives=[{"kind": "escape", "to": SOUTH_EDGE}, {"kind": "hold", "at": [10, 16]}]
    )
    fight.act(LeaveTable, fight.attacker)
    assert fight.state.score == (1, 0)


def test_a_carrier_that_escapes_leaves_its_load(duel):
    goals = [{"kind": "carry", "at": [9, 10], "held": 5}, {"kind": "escape", "to": SOUTH_EDGE}]
    fight = duel(objectives=goals)
    work(fight, fight.attacker)
    fight.act(LeaveTable, fight.attacker)
    assert (fight.state.markers[0].on_table, fight.state.score) == (True, (1, 0))
