"""Move."""

import pytest

from game.geometry.shapes import path_length
from game.rules.core.events import Moved
from game.rules.movement import Move, path_to
from tests.support.cards import at, box
from tests.support.script import Script


def walker(*terrain, friends=None, enemies=None, start=(10, 10), **keys):
    south = {"ann": at(*start, **keys), **(friends or {})}
    game = Script(south, {"bob": at(40, 40), **(enemies or {})}, terrain=terrain)
    game.activate(game.ann)
    return game


def why_not(game, *path):
    return game.why_not(Move(model=game.ann.id, path=path))


def strip(kind):
    return box(kind, 11, 5, 11.2, 15)


def test_a_move_is_no_longer_than_the_move_stick():
    game = walker()
    assert why_not(game, (14.01, 10)) == "Too far for yellow."
    game.move(game.ann, (14, 10))
    assert game.ann.base.centre == (14, 10)


def test_a_path_may_bend_and_every_leg_counts():
    game = walker()
    assert why_not(game, (12, 10), (12, 12)) is None
    assert "Too far" in why_not(game, (12, 10), (12, 12), (11.9, 12))


@pytest.mark.parametrize("kind", ["wall", "pit", "door"])
def test_walls_and_pits_block(kind):
    assert why_not(walker(strip(kind)), (12, 10)) == f"A {kind} is in the way."


def test_a_refusal_names_a_piece_by_its_look():
    car = strip("wall") | {"look": "wreck"}
    assert why_not(walker(car), (12, 10)) == "A wreck is in the way."


@pytest.mark.parametrize(("width", "fits"), [(1.01, True), (0.99, False)])
def test_the_whole_base_must_fit_through_a_gap(width, fits):
    walls = box("wall", 11, 5, 12, 10 - width / 2), box("wall", 11, 10 + width / 2, 12, 15)
    assert (why_not(walker(*walls), (13, 10)) is None) == fits


def test_a_base_passes_through_friends_but_not_enemies():
    game = walker(friends={"pal": at(12, 10)}, enemies={"thug": at(8, 10)})
    assert why_not(game, (14, 10)) is None
    assert why_not(game, (6, 10)) == "An enemy is in the way."


def test_a_base_cannot_leave_the_table_even_to_come_back():
    game = walker(start=(1, 10))
    assert why_not(game, (0.5, 10)) is None
    assert "edge" in why_not(game, (0.4, 10))
    assert "edge" in why_not(game, (0.4, 10), (2, 10))


def test_a_move_cannot_end_on_a_base():
    game = walker(friends={"pal": at(12, 10)})
    assert why_not(game, (11.1, 10)) == "Pal is standing there."
    assert why_not(game, (11, 10)) is None


def test_a_move_cannot_end_on_a_barricade():
    game = walker(strip("barricade"))
    assert why_not(game, (11.5, 10)) == "A barricade is there."
    assert why_not(game, (12, 10)) is None


def test_a_move_cannot_end_touching_an_enemy():
    game = walker(enemies={"thug": at(13, 10)})
    assert why_not(game, (11.9, 10)) == "Only a charge can end touching Thug."
    assert why_not(game, (11.89, 10)) is None


@pytest.mark.parametrize("kind", ["barricade", "thicket", "rubble"])
def test_a_move_through_difficult_ground_is_one_colour_shorter(kind):
    game = walker(strip(kind))
    assert why_not(game, (12, 10)) is None
    assert why_not(game, (12.01, 10)) == "Too far for orange in difficult ground."


def test_starting_in_difficult_ground_counts():
    assert "Too far" in why_not(walker(box("rubble", 9, 9, 10.1, 11)), (13, 10))


def test_only_the_centre_meets_difficult_ground():
    assert why_not(walker(box("rubble", 11, 10.1, 13, 12)), (14, 10)) is None


def test_two_difficult_pieces_cost_one_colour():
    game = walker(strip("rubble"), box("thicket", 12, 5, 13, 15), move="red")
    assert why_not(game, (14, 10)) is None


def test_a_base_can_enter_the_hollow_of_a_concave_piece():
    points = [(11, 8), (15, 8), (15, 12), (11, 12), (11, 11), (14, 11), (14, 9), (11, 9)]
    assert why_not(walker({"kind": "wall", "points": points}), (13.4, 10)) is None


def test_the_previewed_path_is_the_path_taken():
    game = walker(box("wall", 11, 9.5, 11.5, 10.5), move="red")
    path = path_to(game.state, game.ann, (13, 10), "action")
    game.move(game.ann, *path)
    assert path_length((10, 10), path) > 3
    assert (game.events(Moved)[0].path, game.ann.base.centre) == (path, (13, 10))


def test_the_path_goes_round_difficult_ground_when_only_that_reaches():
    game = walker(box("rubble", 11, 9.8, 12, 10.2))
    assert why_not(game, *path_to(game.state, game.ann, (13.5, 10), "action")) is None


@pytest.mark.parametrize("path", [(), ((float("nan"), 10),), ((float("inf"), 10),)])
def test_a_move_to_nowhere_is_refused(path):
    assert why_not(walker(), *path) == "Choose where to move."


def test_a_model_that_is_hemmed_in_is_offered_no_move():
    cell = [(9, 9, 11, 9.5), (9, 10.5, 11, 11), (9, 9, 9.5, 11), (10.5, 9, 11, 11)]
    assert walker(*[box("pit", *side) for side in cell]).choices(Move) == []
