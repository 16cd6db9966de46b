"""What a review finds out about one go."""

from typing import NamedTuple

from game.rules.engine import Input


class Effort(NamedTuple):
    """How hard a review looks. These are counts, so every computer finds the same."""

    samples: int = 200
    """The times that each action is rolled again."""
    budget: int = 1000
    """The warlord's."""
    rollouts: int = 96
    """The most times that a player's choice and the warlord's are each played on."""


class Swing(NamedTuple):
    """How a go moved the first side's chance to win."""

    before: float
    after: float
    dice: float
    """The part of the change that came of the dice falling better or worse than on average."""

    @property
    def change(self) -> float:
        return self.after - self.before

    @property
    def is_dice(self) -> bool:
        """Whether the dice account for most of the change."""
        return self.dice * self.change > self.change**2 / 2

    def for_side(self, side: int) -> "Swing":
        return Swing(1 - self.before, 1 - self.after, -self.dice) if side else self


class Opinion(NamedTuple):
    """What the warlord makes of a go."""

    loss: float = 0
    """The chance to win that the player's choices gave up, against the warlord's."""
    inputs: tuple[Input, ...] = ()
    """The whole go as the warlord would have it, with made-up dice. Empty if it is the same."""
    shared: int = 0
    """How many of those are as they were played."""
    model: int = 0
    held: bool = False
    reason: str = ""
