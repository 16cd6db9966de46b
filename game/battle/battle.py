"""A battle being played: the engine's state, the dice that feed it, and all that it was fed."""

from collections.abc import Sequence
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple

from game.battle.checksums import checksum_of
from game.battle.history import History
from game.content.setup import Setup
from game.rules import engine
from game.rules.core.dice import Die
from game.rules.core.state import Action, Decision, Event, Roll, State
from game.rules.engine import Faces, Input
from game.rules.serialization import as_stored

HUMAN = "human"


def seeded_faces(seed: int, roll: int, dice: Sequence[Die]) -> Faces:
    """A battle's dice depend on its seed and the count of rolls alone, so a save needs no more."""
    chance = int.from_bytes(blake2b(b"%d/%d" % (seed, roll)).digest())
    faces = []
    for die in dice:
        chance, face = divmod(chance, die.sides)
        faces.append(face)
    return tuple(faces)


class Transition(NamedTuple):
    """One input and what came of it."""

    answer: Input | None
    """None for the opening, before any input."""
    events: list[Event]
    state: State
    """A copy, as it stood afterwards."""


class Battle:
    """Always stands at a decision or at its end: it rolls the dice in between."""

    def __init__(self, setup: Setup, seed: int, players: Sequence[str] = (HUMAN, HUMAN)) -> None:
        self.setup = setup
        self.seed = seed
        self.players = tuple(players)
        """Only names: nothing here ever imports a bot."""
        self.rules_version = engine.RULES_VERSION
        self.inputs: list[Input] = []
        self.checks: list[str] = []
        self.reasons: dict[int, str] = {}
        """Why an AI chose as it did, by the input's position."""
        self.rolls = 0
        self.history = History()
        """Filled only when the battle is saved or reviewed, by `replay.record`."""
        self._undo: list[tuple[State | None, int]] = []
        """Each state to go back to, or None if only the history has it, and its count of inputs."""
        self._undo_side: int | None = None
        self.state, self.opening = engine.begin(setup)
        self.opening += self._roll_on(None)

    @property
    def decision(self) -> Decision | None:
        """What is being asked, or None once the battle is over."""
        waiting = self.state.waiting
        return waiting if isinstance(waiting, Decision) else None

    @property
    def digest(self) -> str:
        return self.checks[-1] if self.checks else ""

    def act(
        self, action: Action, reason: str | None = None, transitions: list[Transition] | None = None
    ) -> list[Event]:
        """Answer the decision and roll on to the next. If that fails, nothing has changed.

        `transitions`, if given, receives each input with its own events and state, for animation.
        """
        decision, before = self.decision, self.state.copy()
        count, rolls = len(self.inputs), self.rolls
        try:
            events = self._feed(as_stored(action), transitions) + self._roll_on(transitions)
        except BaseException:
            self._go_back(before, count)
            self.rolls = rolls
            raise
        if reason:
            self.reasons[count] = reason
        assert decision is not None
        if self.rolls != rolls or decision.side != self._undo_side:
            self._undo, self._undo_side = [], decision.side
        if self.rolls == rolls:
            self._undo.append((before, count))
        return events

    @property
    def undo_side(self) -> int | None:
        """The side that can take back its last decision: no die or enemy choice has followed."""
        return self._undo_side if self._undo else None

    @property
    def undo_points(self) -> list[int]:
        """The counts of inputs that `undo` can go back to, earliest first."""
        return [count for _, count in self._undo]

    def allow_undo(self, side: int | None, points: Sequence[int]) -> None:
        """Take up the `undo_side` and `undo_points` of a battle whose history this one has."""
        self._undo_side, self._undo = side, [(None, count) for count in points]

    def join_last_decision(self) -> None:
        """Have the last decision undone together with the one before it."""
        if len(self._undo) > 1:
            self._undo.pop()

    def undo(self) -> None:
        if not self._undo:
            raise engine.Refused("There is nothing to undo since the last roll or enemy decision.")
        state, count = self._undo.pop()
        state = state or next(islice(self.history.frames(self.setup), count, None)).state
        self.history = self.history.up_to(count, state)
        self._go_back(state, count)

    def restore(
        self, state: State, inputs: list[Input], checks: list[str], history: History
    ) -> None:
        """Take up a position that was reached elsewhere."""
        self.state, self.inputs, self.checks, self.history = state, inputs, checks, history
        self.rolls, self._undo = sum(isinstance(answer, tuple) for answer in inputs), []
        self._roll_on(None)

    def faces_for(self, roll: Roll) -> Faces:
        return seeded_faces(self.seed, self.rolls, roll.dice(self.state))

    def _go_back(self, state: State, count: int) -> None:
        self.state = state
        del self.inputs[count:], self.checks[count:]
        self.reasons = {step: why for step, why in self.reasons.items() if step < count}

    def _feed(self, answer: Input, transitions: list[Transition] | None) -> list[Event]:
        events = engine.apply(self.state, answer)
        self.checks.append(checksum_of(self.digest, answer, events))
        self.inputs.append(answer)
        if transitions is not None:
            transitions.append(Transition(answer, events, self.state.copy()))
        return events

    def _roll_on(self, transitions: list[Transition] | None) -> list[Event]:
        events: list[Event] = []
        while isinstance(roll := self.state.waiting, Roll):
            events += self._feed(self.faces_for(roll), transitions)
            self.rolls += 1
        return events
