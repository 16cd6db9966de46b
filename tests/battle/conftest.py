import pytest

from game.ai.players import take_decision
from game.ai.random_player import RandomPlayer


@pytest.fixture(scope="session")
def play_on():
    """`play_on(battle, 30)` makes so many random decisions; with no number, all that are left."""

    def play(battle, decisions=-1):
        while battle.decision and decisions:
            take_decision(battle, RandomPlayer())
            decisions -= 1
        return battle

    return play
