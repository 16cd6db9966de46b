"""The window's size, its density and how often it is drawn."""

import pygame
import pytest

from game.ui.app import App
from game.ui.kit import Scene
from game.ui.pacing import Pacing
from game.ui.window import Window
from tests.ui.driver import Driver


class Counter(Scene):
    draws = presses = 0
    moving = False

    def build(self, ui):
        ui.button(ui.rect.centred(100, 40), "Press", lambda: self.set("presses")(1))

    def draw(self, target):
        self.draws += 1


def draws_in_a_second(app):
    before = app.scene.draws
    for _ in range(60):
        app.tick(1 / 60)
    return app.scene.draws - before


def test_a_still_window_rests_until_something_happens(driver):
    scene = driver.open(Counter())
    for wake in (scene.refresh, lambda: driver.hover((5, 5)), lambda: scene.set("moving")(True)):
        draws_in_a_second(driver.app)
        assert draws_in_a_second(driver.app) <= 7
        wake()
        assert draws_in_a_second(driver.app) >= 25


def test_a_costly_picture_is_drawn_less_often_at_rest():
    pacing = Pacing()
    pacing.drew(0.02)
    pacing.wait(1.9)
    assert not pacing.due
    pacing.wait(0.2)
    assert pacing.due


def test_a_minimised_window_is_not_drawn(driver):
    driver.open(Counter()).moving = True
    driver.post(pygame.WINDOWMINIMIZED)
    assert draws_in_a_second(driver.app) == 0
    driver.post(pygame.WINDOWRESTORED)
    assert draws_in_a_second(driver.app) == 60


@pytest.mark.parametrize(("left", "opens"), [((900, 600), (900, 600)), ((5000, 600), (1024, 600))])
def test_the_size_is_kept_for_the_next_start_as_far_as_the_screen_allows(home, left, opens):
    driver = Driver(App())
    driver.open(Counter())
    driver.resize(*left)
    driver.key("f11")
    driver.key("f11")
    driver.app.close()
    app = App()
    assert app.size == opens
    app.close()


def test_a_dense_screen_is_drawn_in_pixels_and_clicked_in_points(driver, monkeypatch):
    monkeypatch.setattr(Window, "surface", pygame.Surface((2560, 1440)))
    scene = driver.open(Counter())
    assert driver.control("Press").rect.size == (200, 80)
    driver.click_at((640, 360))
    assert scene.presses
