import pytest

from tests.ui.battle.seat import Seat


@pytest.fixture
def seat(driver):
    """A player at the battle screen: `seat.stage(south, north)`, then `seat.click_on("Ann")`."""
    driver.app.change_settings(animation_speed=100)
    return Seat(driver.app)
