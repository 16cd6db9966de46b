"""Deploying, choosing a model, moving, undo and the camera."""

import math

import pygame
import pytest

from game.battle.battle import Battle
from game.rules.deployment import Deployment
from game.rules.turn.rounds import ChooseFirstTurn, NextModel, Turn
from tests.support.cards import at, box, setup_of

FAR = {"bob": at(40, 40), "bill": at(44, 40)}
TWO = {"ann": at(10, 10), "amy": at(20, 10)}


def near(model, point, inches=0.15):
    return math.dist(model.base.centre, point) < inches


def to_deploy():
    force = {"ann": {}, "amy": {}}, {"bob": {}, "bill": {}}
    return Battle(setup_of(*force, deploy="red"), 1)


def test_a_click_deploys_inside_the_area_and_not_outside(seat):
    seat.sit(to_deploy())
    model, y = seat.selection.model, 3 if seat.battle.decision.side == 0 else 45
    seat.click_on((24, 24))
    assert "Click in your striped area" in seat.text
    assert seat.preview is None and not seat.state.on_table()
    seat.click_on((24, y))
    assert near(seat.state.models[model.id], (24, y))


def test_a_click_on_a_full_area_deploys_beside_it(seat):
    force = {"ann": at(6, 1), "amy": {}}, {"bob": at(6, 20)}
    walls = [box("wall", 0, 0, 5, 2), box("wall", 7, 0, 48, 2)]
    seat.sit(Battle(setup_of(*force, deploy=2, terrain=walls), 1))
    seat.click_on((6, 1))
    assert seat.model("Amy").place == "table" and near(seat.model("Ann"), (6, 1))


def test_nothing_is_previewed_off_the_table(seat):
    seat.sit(to_deploy())
    y = 3 if seat.battle.decision.side == 0 else 45
    seat.point_at((-0.3, y))
    assert seat.preview.ghost
    seat.click_on((-1.5, y))
    assert seat.preview is None and not seat.state.on_table()


def test_a_click_far_out_of_reach_says_so(seat):
    seat.stage({"ann": at(10, 10)}, FAR)
    seat.click_on((30, 10))
    assert "That is too far" in seat.text and seat.state.active is None


def test_working_ahead_selects_nobody_and_changes_no_preview(seat):
    seat.stage(TWO, FAR)
    seat.frames(20)
    assert seat.selection.selected is None
    seat.click_on("Amy")
    seat.click_on((22, 12))
    assert near(seat.model("Amy"), (22, 12)) and near(seat.model("Ann"), (10, 10))


def test_auto_deploy_places_only_that_sides_models(seat):
    seat.sit(to_deploy())
    side = seat.battle.decision.side
    seat.push("Auto-deploy")
    assert isinstance(seat.battle.decision, Deployment)
    assert (len(seat.state.on_table(side)), len(seat.state.on_table(1 - side))) == (1, 0)
    seat.press("a")
    assert len(seat.state.on_table()) == 4


def test_a_round_begins_with_nobody_selected(seat):
    seat.sit(to_deploy())
    for key in "aay":
        seat.press(key)
    assert isinstance(seat.battle.decision, Turn) and seat.selection.selected is None


def test_the_side_with_the_advantage_says_who_starts(seat):
    seat.sit(Battle(setup_of({"ann": at(10, 10)}, FAR), 1))
    assert isinstance(seat.battle.decision, ChooseFirstTurn)
    assert "SOUTH to decide" in seat.text
    seat.push("They start")
    assert "NORTH to act" in seat.text


def test_selecting_commits_nothing_and_the_first_action_activates(seat):
    seat.stage(TWO, FAR)
    inputs = len(seat.battle.inputs)
    assert seat.control("Move").disabled == "Select a model first."
    seat.point_at("Amy")
    assert seat.table.instruction == "Click to select Amy."
    seat.click_on("Amy")
    seat.click_on("Ann")
    assert len(seat.battle.inputs) == inputs
    seat.click_on((12, 12))
    assert (seat.state.active.model, seat.state.active.actions) == (seat.model("Ann").id, 1)


def test_held_models_activate_with_the_next_in_the_order_chosen(seat):
    seat.stage(TWO, FAR)
    seat.push("South: Ann")
    seat.push("Hold")
    assert seat.model("Ann").turn == "ready"
    seat.press("tab")
    seat.end()
    seat.settle()
    assert seat.selection.model.name == "Amy"
    assert "you must activate" in seat.control("Hold").disabled
    seat.push("Activate")
    assert isinstance(seat.battle.decision, NextModel)
    seat.click_on("Ann")
    seat.press("p")
    assert seat.state.active.model == seat.model("Ann").id


def test_an_action_is_checked_again_after_the_rolls_on_activation(seat):
    cramp = "{when: activates, do: {flip: true, success: {inflict: injured-leg}}}"
    seat.stage({"ann": at(10, 10, abilities=cramp)}, FAR)
    seat.load_dice(flip=True)
    seat.click_on((13.5, 10))
    assert "Ann cannot do that now. Too far for orange." in seat.text
    assert near(seat.model("Ann"), (10, 10)) and seat.state.active.actions == 2


def test_the_path_bends_round_a_wall_and_the_move_is_as_previewed(seat):
    seat.stage({"ann": at(10, 10, move="black")}, FAR, terrain=[box("wall", 12, 8, 13, 12)])
    seat.point_at((16, 10))
    path, ghost = seat.preview.action.path, seat.preview.ghost
    assert len(path) > 2 and 'of 12" (black)' in seat.notes
    seat.click_on((16, 10))
    assert seat.model("Ann").base == ghost


def test_pointing_just_past_the_reach_goes_as_far_as_it_can(seat):
    seat.stage({"ann": at(10, 10)}, FAR)
    seat.click_on((30, 10))
    assert near(seat.model("Ann"), (10, 10))
    seat.click_on((14.4, 10))
    assert near(seat.model("Ann"), (14, 10))
    seat.click_on((20, 10))
    assert near(seat.model("Ann"), (18, 10))


def test_a_waypoint_overrides_the_shortest_path(seat):
    seat.stage({"ann": at(10, 10, move="black")}, FAR)
    seat.hold("left shift")
    seat.click_on((10, 15))
    seat.release("left shift")
    assert near(seat.model("Ann"), (10, 10))
    seat.click_on((15, 15))
    assert seat.log.endswith(('moves 9.9".', 'moves 10.0".', 'moves 10.1".'))


def test_the_ghost_snaps_to_cover_unless_alt_is_held(seat):
    fence = box("barricade", 5, 13, 15, 13.5)
    seat.stage({"ann": at(10, 10)}, {"bob": at(10, 22), "bill": at(44, 40)}, terrain=[fence])
    seat.point_at((10, 12.2))
    assert seat.preview.ghost.y == pytest.approx(12.5, abs=0.03)
    assert "In cover from" in seat.notes and "hit 45%" in seat.notes
    seat.hold("left alt")
    assert seat.preview.ghost.y == pytest.approx(12.2, abs=0.1)


def test_the_ghost_says_who_would_see_it(seat):
    seat.stage(
        {"ann": at(10, 10)},
        {"bob": at(10, 20), "bill": at(9, 22)},
        terrain=[box("wall", 2, 13, 12, 14)],
    )
    seat.point_at((9, 11))
    assert "Sees no enemy" in seat.notes
    seat.point_at((13.9, 10))
    assert "Sees and is seen by" in seat.notes


def test_undo_takes_back_a_move_with_its_activation_but_never_a_roll(seat):
    seat.stage(TWO, {"bob": at(10, 20), "bill": at(44, 40)})
    log = seat.log
    seat.click_on("Ann")
    seat.click_on((12, 12))
    seat.press("ctrl+z")
    assert isinstance(seat.battle.decision, Turn) and seat.log == log
    assert near(seat.model("Ann"), (10, 10)) and seat.selection.model.name == "Ann"
    seat.click_on("Bob")
    assert "since the last roll" in seat.control("Undo").disabled


def test_disabled_buttons_give_the_judges_reason(seat):
    seat.stage({"ann": at(10, 10)}, FAR)
    assert seat.control("Shoot").disabled.startswith("Out of range.")
    assert seat.control("Charge").disabled.startswith("Too far for red.")
    assert seat.control("Fight").disabled.startswith("Ann is not touching Bob.")
    seat.press("p")
    assert seat.control("Prepare").disabled == "Ann already has a reaction marker."


def test_clicks_land_true_after_zooming_and_panning(seat):
    seat.stage({"ann": at(20, 20)}, FAR)
    camera = seat.table.board.camera
    seat.wheel(seat.pixel("Ann"), 4)
    origin = camera.origin
    seat.drag((600, 300), (640, 330), pygame.BUTTON_RIGHT)
    assert camera.scale > camera.fitted_scale and camera.origin != origin
    seat.click_on((22, 22))
    assert near(seat.model("Ann"), (22, 22), 0.05)
    seat.key("0")
    assert camera.scale == camera.fitted_scale


def test_a_right_click_opens_a_models_cards(seat):
    seat.stage(TWO, FAR)
    seat.click_at(seat.pixel("Bob"), pygame.BUTTON_RIGHT)
    assert seat.scene.title == "Bob"
    seat.assert_tidy()
