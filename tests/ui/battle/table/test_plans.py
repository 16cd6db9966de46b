"""A whole activation with one click: two moves, a move and an attack, and dragging."""

import math

import pygame
import shapely

from game.rules.attacks import Shoot
from game.rules.movement.charge import Charge
from game.rules.turn.reactions import Reaction
from tests.support.cards import at, box

FAR = {"bob": at(40, 40), "bill": at(44, 40)}
WALL = box("wall", 12, 4, 13, 11)


def near(model, point, inches=0.15):
    return math.dist(model.base.centre, point) < inches


def test_the_reach_of_both_moves_is_shaded_and_one_click_makes_both(seat):
    seat.stage({"ann": at(10, 10)}, FAR)
    bare = seat.colour_at((10, 16.5))
    seat.rest_on((17, 10))
    assert seat.colour_at((10, 16.5)) != bare
    assert seat.table.instruction == "Click to move Ann here, with two moves."
    assert seat.notes.count('of 4" (yellow)') == 2 and not seat.state.active
    seat.click_on((17, 10))
    assert near(seat.model("Ann"), (17, 10)) and seat.log.count("Ann moves") == 2
    assert seat.selection.decision.side == 1


def test_every_place_in_the_reach_of_two_moves_can_be_reached(seat):
    terrain = [WALL, box("barricade", 4, 13, 16, 13.5), box("rubble", 4, 5, 8, 9)]
    seat.stage({"ann": at(10, 10)}, FAR, terrain=terrain)
    seat.rest_on((10, 10.2))
    further = seat.selection.further
    goals = [(x, y) for x in range(1, 20, 2) for y in range(1, 20, 2)]
    outer = further.region.difference(further.first.region.buffer(0.7))
    goals = [goal for goal in goals if outer.contains(shapely.Point(goal))]
    assert len(goals) > 8 and not further.region.contains(shapely.Point(10, 17.5))
    seat.hold("left alt")
    for goal in goals:
        seat.point_at(goal)
        assert seat.preview.first and not seat.preview.refusal
        assert math.dist(seat.preview.ghost.centre, goal) < 0.15


def test_with_one_action_left_there_is_no_second_move(seat):
    seat.stage({"ann": at(10, 10)}, FAR)
    seat.press("p")
    seat.click_on((17.5, 10))
    assert near(seat.model("Ann"), (10, 10)) and "too far" in seat.text


def test_a_waypoint_and_then_an_enemy_is_a_move_and_a_shot(seat):
    seat.stage({"ann": at(10, 10)}, {"bob": at(18, 9), "bill": at(44, 40)}, terrain=[WALL])
    seat.point_at("Bob")
    assert seat.preview.refusal == "No line of sight." and "Shift-click" in seat.notes
    seat.shift_click_on((11, 13.5))
    assert seat.control("Shoot").enabled and not seat.state.active
    seat.point_at("Bob")
    assert seat.table.instruction == "Click to move Ann, then fire Pistol at Bob."
    assert isinstance(seat.preview.action, Shoot) and "hit 45%" in seat.text
    seat.load_dice(skill=2, armour=4)
    seat.click_on("Bob")
    assert near(seat.model("Ann"), (11, 13.5)) and seat.model("Bob").damage == 2


def test_a_weapon_can_be_picked_for_the_planned_shot_and_go_commits_both(seat):
    ann = at(10, 10, weapons=["pistol", "rifle"])
    seat.stage({"ann": ann}, {"bob": at(18, 9), "bill": at(44, 40)}, terrain=[WALL])
    seat.shift_click_on((11, 13.5))
    seat.point_at("Bob")
    seat.push("Weapon 2")
    seat.push("Go")
    assert near(seat.model("Ann"), (11, 13.5)) and "Ann shoots Bob with Rifle" in seat.log


def test_a_waypoint_bends_one_charge_if_it_can_and_else_is_a_move_before_it(seat):
    seat.stage({"ann": at(10, 10, weapons=["club"])}, {"bob": at(15, 10), "bill": at(10, 20)})
    seat.shift_click_on((10, 13.8))
    seat.point_at("Bill")
    assert isinstance(seat.preview.action, Charge) and seat.preview.first
    seat.press("escape")
    seat.shift_click_on((12, 11))
    seat.click_on("Bob")
    assert seat.model("Ann").engaged and seat.state.active.actions == 1


def test_a_waypoint_at_a_marker_is_a_move_and_a_search(seat):
    markers = [{"name": "Crate", "at": (14, 10), "skill": "search", "holds": {"objective": True}}]
    seat.stage({"ann": at(10, 10)}, FAR, markers=markers)
    seat.shift_click_on((14, 10))
    seat.click_on((14, 10))
    assert "Ann moves" in seat.log and "Ann tries to search Crate" in seat.log


def ambushed(seat, skill):
    seat.stage({"ann": at(10, 10), "amy": at(2, 2)}, {"bob": at(20, 10), "bill": at(44, 40)})
    seat.click_on("Amy")
    seat.end()
    seat.settle()
    seat.click_on("Bob")
    seat.press("p")
    seat.press("return")
    seat.click_on((10, 17))
    assert isinstance(seat.battle.decision, Reaction)
    seat.load_dice(skill=skill, armour=4)
    seat.press("y")


def test_a_plan_stops_if_the_model_is_hurt_on_the_way(seat):
    ambushed(seat, skill=2)
    assert near(seat.model("Ann"), (10, 14)) and seat.state.active.actions == 1
    assert "Ann keeps its other action. It has been hurt." in seat.text


def test_a_plan_goes_on_after_a_reaction_that_misses(seat):
    ambushed(seat, skill="X")
    assert near(seat.model("Ann"), (10, 17))


def test_dragging_a_model_selects_and_moves_it(seat):
    seat.stage({"ann": at(10, 10), "amy": at(20, 10)}, FAR)
    seat.drag(seat.pixel("Amy"), seat.pixel((22, 12)))
    seat.settle()
    assert near(seat.model("Amy"), (22, 12)) and seat.state.active.actions == 1
    seat.drag(seat.pixel("Amy"), seat.pixel((22, 15)))
    assert near(seat.model("Amy"), (22, 15))


def test_dropping_a_model_on_an_enemy_charges_it(seat):
    seat.stage({"ann": at(10, 10)}, {"bob": at(15, 10), "bill": at(44, 40)})
    seat.drag(seat.pixel("Ann"), seat.pixel("Bob"))
    assert seat.model("Ann").engaged and "shoots" not in seat.log


def test_a_drag_is_called_off_by_escape_a_panel_or_going_back(seat):
    seat.stage({"ann": at(10, 10)}, FAR)
    inputs, home, away = len(seat.battle.inputs), seat.pixel("Ann"), seat.pixel((13, 10))
    seat.drag(home, "Danger")
    for finish in (lambda: seat.key("escape"), lambda: seat.hover(home)):
        seat.hover(home)
        seat.post(pygame.MOUSEBUTTONDOWN, pos=seat.app.mouse, button=1)
        seat.hover(away)
        assert seat.preview.ghost
        finish()
        seat.post(pygame.MOUSEBUTTONUP, pos=seat.app.mouse, button=1)
        seat.frames()
    assert len(seat.battle.inputs) == inputs and seat.scene is seat.table
