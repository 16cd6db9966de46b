import pygame
import pytest

from game.ai.review import analysis
from game.ai.review.findings import Effort
from game.ui.app import App
from tests.ui.driver import Driver


@pytest.fixture(autouse=True)
def hasty_review(monkeypatch):
    """A replay is reviewed as soon as it opens, which in earnest takes half a minute."""
    monkeypatch.setattr(analysis, "EFFORT", Effort(samples=2, budget=1, rollouts=2))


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


@pytest.fixture(params=[(1280, 720, 1), (2560, 1440, 2)], ids=["720p", "1440p at 200%"])
def either_size(request, driver):
    """Runs a test in the smallest window, and again at the largest interface scale."""
    width, height, zoom = request.param
    driver.resize(width, height)
    driver.app.change_settings(scale=zoom)
    yield
    assert driver.app.scale == zoom
