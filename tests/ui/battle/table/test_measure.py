"""Measuring with sticks, and leaving them on the table."""

import math

import pygame

from game.art.palette import STICK_COLOURS
from tests.support.cards import at, box

SOUTH, NORTH = {"ann": at(10, 10), "amy": at(20, 10)}, {"bob": at(10, 25), "bill": at(30, 30)}
TERRAIN = [box("barricade", 5, 20, 15, 20.5), box("wall", 22, 15, 23, 30)]


def left(seat):
    return [stick.words for stick in seat.table.measure.left(seat.state)]


def test_a_held_key_measures_from_edge_to_edge_with_sight_and_cover(seat):
    seat.stage(SOUTH, NORTH, terrain=TERRAIN)
    seat.point_at("Ann")
    seat.hold("r")
    readings = []
    for name in ("Amy", "Bob", "Bill"):
        seat.point_at(name)
        readings.append([tag.text for tag in seat.table.measurement.tags])
    assert readings == [
        ['9.0", within blue', "In sight, no cover"],
        ['14.0", within black and orange', "In sight, 1 cover"],
        ['27.3", within black, black and yellow', "No sight"],
    ]
    seat.release("r")
    assert seat.table.measurement is None and not left(seat)


def test_a_click_leaves_the_stick_in_its_colour_until_it_is_picked_up(seat):
    seat.stage(SOUTH, NORTH)
    seat.click_on("Ann")
    seat.hold("r")
    seat.click_on("Amy")
    seat.release("r")
    assert left(seat) == ['9.0", within blue'] and seat.selection.model.name == "Ann"
    seat.click_on((10, 13))
    assert math.dist(seat.colour_at((16, 10.15)), STICK_COLOURS["blue"]) < 30
    seat.click_at(seat.pixel((16, 10)), pygame.BUTTON_RIGHT)
    assert not left(seat)


def test_the_button_makes_one_drag_a_measurement_and_a_key_clears_them_all(seat):
    seat.stage(SOUTH, NORTH)
    for end in ("Amy", "Bob"):
        seat.click("Measure")
        seat.drag(seat.pixel("Ann"), seat.pixel(end))
    assert len(left(seat)) == 2 and not seat.control("Measure").selected
    assert seat.selection.selected is None and not seat.state.active
    seat.key("shift+r")
    assert not left(seat)
