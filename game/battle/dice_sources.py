"""Dice sources: where a battle gets the faces for each roll."""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import NamedTuple, Protocol

from game.rules.core.dice import Die
from game.rules.engine import Faces


class DiceSource(Protocol):
    def roll(self, dice: Sequence[Die], number: int) -> Faces | None:
        """A face for each die, or None if they are not known yet, so that the battle must wait.

        `number` counts the battle's earlier rolls.
        """


class WaitingDice:
    """Dice that are rolled elsewhere: the battle stands at each roll until `Battle.give`."""

    def roll(self, dice: Sequence[Die], number: int) -> None:
        return None


class SeededDice(NamedTuple):
    """Fair dice that depend only on a seed and the count of rolls, so a save needs no more."""

    seed: int

    def roll(self, dice: Sequence[Die], number: int) -> Faces:
        chance = int.from_bytes(blake2b(b"%d/%d" % (self.seed, number)).digest())
        faces = []
        for die in dice:
            chance, face = divmod(chance, die.sides)
            faces.append(face)
        return tuple(faces)


class ScriptedDice(NamedTuple):
    """Dice that show what a script says, as in a lesson or a test."""

    script: Callable[[Die], int | None]
    """Gives the face that a die shows, or None to leave it to `otherwise`."""
    otherwise: DiceSource

    def roll(self, dice: Sequence[Die], number: int) -> Faces | None:
        if (rolled := self.otherwise.roll(dice, number)) is None:
            return None
        return tuple(
            face if (scripted := self.script(die)) is None else scripted
            for die, face in zip(dice, rolled, strict=True)
        )
