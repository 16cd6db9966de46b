import pytest

from tests.support.connection import Pair, seeded_secrets


@pytest.fixture
def pair(monkeypatch):
    monkeypatch.setattr("game.net.ends.secrets", seeded_secrets(1))
    with Pair() as pair:
        yield pair
