"""Keeps a battle and a real table in step, with no window."""

from collections.abc import Iterable

from game.battle.battle import Battle, Transition
from game.battle.real_table.copying import Instruction, instructions
from game.battle.real_table.typed_dice import TypedDice
from game.battle.replay import replay_of
from game.rules.corrections import PutModel, TakeOff, is_between_actions
from game.rules.engine import Faces


class Referee:
    """Gives a battle at a real table its dice source, and lists what has still to be copied."""

    def __init__(self, battle: Battle) -> None:
        assert battle.real_table is not None
        self.battle, self.table = battle, battle.real_table
        fair = battle.dice.otherwise if isinstance(battle.dice, TypedDice) else battle.dice
        battle.dice = self.dice = TypedDice(battle, fair)
        self.to_copy: list[Instruction] = []
        self.catch_up()

    def catch_up(self) -> None:
        """Work out afresh what is left to copy, as after loading or going back."""
        transitions = replay_of(self.battle).transitions
        self.table.copied = min(self.table.copied, len(transitions))
        self.to_copy = []
        self.see(transitions[self.table.copied :])

    def see(self, transitions: Iterable[Transition], placing: Iterable[int] = ()) -> None:
        """Take in the latest transitions. The AI is `placing` the models of these sides."""
        people = {seat.side for seat in self.battle.human_seats}.difference(placing)
        for transition in transitions:
            if isinstance(correction := transition.answer, PutModel | TakeOff):
                self.to_copy = [each for each in self.to_copy if each.model != correction.model]
            self.to_copy += instructions(transition, people)
        if not self.to_copy:
            self.copied()

    def copied(self) -> None:
        """The real table has caught up."""
        self.to_copy, self.table.copied = [], len(self.battle.inputs) + 1

    @property
    def waits(self) -> bool:
        """Whether play waits for the real table. Within an action it waits only for a move."""
        if self.battle.over or is_between_actions(self.battle.state):
            return bool(self.to_copy)
        return any(each.end for each in self.to_copy) or not self.table.copied

    def rolled_by_the_program(self) -> Faces | None:
        """The faces that the waiting roll would have had without real dice."""
        roll, battle = self.battle.roll, self.battle
        return self.dice.otherwise.roll(roll.dice(battle.state), battle.rolls) if roll else None
