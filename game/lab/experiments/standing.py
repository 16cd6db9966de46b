"""A battle's standing: a far steadier figure than its result, with nearly the same mean.

It is the mean of the result and of the AI's estimate at the start of each round from the middle one
on, less the luck of the dice. A win that was never in doubt thus counts for more than a late fluke.
"""

import math
from collections.abc import Sequence

from game.ai.compiling import needs_compiled_code
from game.ai.evaluation.outlook import win_chance
from game.battle.battle import Battle
from game.lab.experiments.luck import RollLuck
from game.lab.experiments.series import points_for
from game.rules.core.dice import Die
from game.rules.core.events import RoundStarted
from game.rules.core.state import Event
from game.rules.engine import Faces


class StandingWatcher:
    """Finds the first side's standing. The estimate fits only veterans, so others get the result.

    It stands in for the battle's dice source, whose faces it passes on unchanged.
    """

    def __init__(self, battle: Battle) -> None:
        self.battle, self.luck = battle, 0.0
        self._dice, self._roll_luck = battle.dice, RollLuck(battle.state, win_chance)
        rounds = battle.setup.scenario.rounds
        self._rounds = range(0)
        self._chances: list[float] = []
        if all(needs_compiled_code([player]) for player in battle.players):
            self._rounds = range(max(math.ceil(rounds / 2), 2), rounds + 1)
            battle.dice = self

    def roll(self, dice: Sequence[Die], number: int) -> Faces | None:
        if (faces := self._dice.roll(dice, number)) is None:
            return None
        # A roll can sway only those figures of the mean that are still to come.
        to_come = 1 - len(self._chances) / (len(self._rounds) + 1)
        self.luck += to_come * self._roll_luck.of(self.battle.state, faces)
        return faces

    def see(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, RoundStarted) and event.round in self._rounds:
                self._chances.append(win_chance(self.battle.state, 0))

    def notes(self) -> float:
        outcome, figures = self.battle.state.outcome, len(self._rounds) + 1
        assert outcome is not None
        self.battle.dice = self._dice  # Or the two would hold each other, and the table's arrays.
        results = (figures - len(self._chances)) * points_for(0, outcome.winner)
        return round((sum(self._chances) + results) / figures - self.luck, 6)


def standing_for(side: int, standing: float) -> float:
    """A side's standing, from the first side's."""
    return 1 - standing if side else standing
