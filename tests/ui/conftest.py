import pygame
import pytest

from game.ui.app import App
from tests.ui.driver import Driver


@pytest.fixture
def app(home):
    app = App((1280, 720))
    pygame.event.clear()
    yield app
    app.close()


@pytest.fixture
def driver(app):
    """`driver.open(scene)`, then `driver.click("Label")`."""
    return Driver(app)
