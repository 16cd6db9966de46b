import pytest

from tests.support.script import Duel


@pytest.fixture
def duel():
    """`duel(weapon="pistol", target_armour=3)`: see `Duel`."""
    return Duel
