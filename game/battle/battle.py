"""A battle in play: its state, its seats, its dice, and the record of its inputs."""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple

import msgspec

from game.battle.checksums import checksum_of
from game.battle.dice_sources import DiceSource, SeededDice
from game.battle.history import History
from game.battle.real_table.settings import RealTable
from game.battle.seats import (
    HUMAN,
    NO_CORRECTIONS,
    Seat,
    for_own_models,
    named,
    owner_of,
    seats_asked,
    seats_for,
    why_not_partners,
    why_not_seat,
)
from game.content.errors import BadInput
from game.content.setup import Setup
from game.rules import engine
from game.rules.core.state import NEUTRAL, Action, Decision, Event, Roll, State
from game.rules.corrections import Correction
from game.rules.engine import Faces, Input
from game.rules.serialization import as_stored
from game.rules.turn.partners import narrowed_to


class Transition(NamedTuple):
    """One input and what came of it."""

    answer: Input | None
    """None for the opening, before any input."""
    events: list[Event]
    state: State
    """A copy, as it stood afterwards."""


class Rewind(msgspec.Struct, frozen=True):
    """The record of one rewind."""

    side: int
    rolls: int
    """How many rolls it took back."""


class Battle:
    """A battle in play. It stands at a decision, at its end, or at a roll if its dice wait.

    `players` says who plays each side, and `names` what the people among them are called.
    `partners` share a side with its player. `dice` replaces the fair dice that the seed gives.
    With a `real_table`, people may correct the battle and undo anything.
    `on_action` is told of each action just before it is judged and played.
    """

    def __init__(
        self,
        setup: Setup,
        seed: int,
        players: Sequence[str] = (HUMAN, HUMAN),
        *,
        names: Sequence[str] = (),
        partners: Sequence[Seat] = (),
        real_table: RealTable | None = None,
        dice: DiceSource | None = None,
        on_action: Callable[[Action], None] | None = None,
    ) -> None:
        self.setup = setup
        self.seed = seed
        self.seats = seats_for(players)
        self.dice: DiceSource = SeededDice(seed) if dice is None else dice
        self.real_table = real_table
        self._on_action = on_action
        self.rules_version = engine.RULES_VERSION
        self.inputs: list[Input] = []
        """Every action and roll so far, in order."""
        self.checks: list[str] = []
        """For each input, a checksum of the battle up to and including it."""
        self.reasons: dict[int, str] = {}
        """Why an AI chose as it did, by the input's position."""
        self.rolls = 0
        """The count of rolls, with those that rewinds took back."""
        self.rewinds: list[Rewind] = []
        self.history = History()
        """Filled only when the battle is saved or reviewed, by `replay.record`."""
        self._undo: list[tuple[State | None, int]] = []
        """Each state to go back to, or None if only the history has it, and its count of inputs."""
        self._undo_seat: int | None = None
        """By its place in `seats`."""
        self.state, self.opening = engine.begin(setup)
        self.names = names
        self.partners = partners
        self.opening += self._roll_on(None)

    def __repr__(self) -> str:
        return f"<Battle: {self.setup.scenario.name}, seed {self.seed}, {len(self.inputs)} inputs>"

    def __str__(self) -> str:
        return str(self.state)

    @property
    def players(self) -> tuple[str, ...]:
        """Who plays each side. Setting it seats other players, and people keep their names."""
        return tuple(seat.player for seat in self.seats[:2])

    @players.setter
    def players(self, players: Sequence[str]) -> None:
        kept = [s for s in self.partners if players[s.side] == self.players[s.side]]
        names, self.seats = self.names[:2], seats_for(players)
        self.names = names
        self.partners = kept

    @property
    def partners(self) -> Sequence[Seat]:
        """The seats that share a side, each with its own `models`. They follow the sides' own."""
        return self.seats[2:]

    @partners.setter
    def partners(self, partners: Sequence[Seat]) -> None:
        if fault := why_not_partners(partners, self.state):
            raise BadInput(fault)
        self.seats = (*self.seats[:2], *partners)
        self.names = self.names
        if (self._undo_seat or 0) >= len(self.seats):
            self._undo = []

    def owner_of(self, model: int) -> Seat | None:
        """The seat that answers for a model, or None for a creature."""
        side = self.state.models[model].side
        return None if side == NEUTRAL else owner_of(self.seats, side, model)

    @property
    def names(self) -> Sequence[str]:
        """What the person in each seat is called. See `seats.named`."""
        return tuple(seat.name for seat in self.seats)

    @names.setter
    def names(self, names: Sequence[str]) -> None:
        self.seats = named(self.seats, names)

    @property
    def human_seats(self) -> list[Seat]:
        """The seats of the people at this screen, with the one that must decide first."""
        deciding = self.deciding_seat
        return sorted((s for s in self.seats if s.is_human), key=lambda seat: seat != deciding)

    @property
    def has_ai(self) -> bool:
        """Whether an AI or a bot has a seat."""
        return any(seat.is_ai for seat in self.seats)

    @property
    def asked_seats(self) -> list[Seat]:
        """The seats that may answer the decision. Only partners are ever asked together."""
        return seats_asked(self.seats, self.state)

    @property
    def deciding_seat(self) -> Seat | None:
        """The seat that is due to answer, or None if there is no decision."""
        return next(iter(self.asked_seats), None)

    def why_not_seat(self, seat: Seat, action: Action) -> str | None:
        """Why the action is not this seat's to take, however legal it may be."""
        if isinstance(action, Correction):
            return None if self.real_table and seat.is_human else NO_CORRECTIONS
        return why_not_seat(self.seats, seat, self.state, action)

    def state_for(self, seat: Seat | None) -> State:
        """A copy to put to the AI for this seat, in which it can choose none of a partner's."""
        if seat is None or len(self.asked_seats) < 2:
            return self.state.copy()
        own = [model.id for model in self.state.models if self.owner_of(model.id) == seat]
        return narrowed_to(self.state, own)

    @property
    def player_seed(self) -> str:
        """A seed for a player's random choices at this decision. It is not that of the dice."""
        return blake2b(b"%d/player/%d" % (self.seed, len(self.inputs)), digest_size=8).hexdigest()

    @property
    def decision(self) -> Decision | None:
        """What is being asked, or None at a roll and once the battle is over."""
        waiting = self.state.waiting
        return waiting if isinstance(waiting, Decision) else None

    @property
    def roll(self) -> Roll | None:
        """The roll whose faces the dice source has not given yet."""
        waiting = self.state.waiting
        return waiting if isinstance(waiting, Roll) else None

    @property
    def over(self) -> bool:
        return self.state.waiting is None

    @property
    def digest(self) -> str:
        """A checksum of everything that has happened, for comparing two battles."""
        return self.checks[-1] if self.checks else ""

    def act(
        self,
        action: Action,
        reason: str | None = None,
        transitions: list[Transition] | None = None,
        *,
        seat: Seat | None = None,
    ) -> list[Event]:
        """Play an action and roll on to the next decision, or raise `Refused` and change nothing.

        `seat` is who acts: by default, the asked seat whose action it is. `reason` goes in the log.
        `transitions`, if given, receives each input with its own events and state, for animation.
        """
        action, decision = as_stored(action), self.decision
        if decision is None:
            raise engine.Refused(engine.why_not(self.state, action))
        if shared := len(self.seats) > 2:
            asked = self.asked_seats
            seat = seat or next((s for s in asked if not self.why_not_seat(s, action)), asked[0])
        seat = seat or self.seats[decision.side]
        if refusal := self.why_not_seat(seat, action):
            raise engine.Refused(refusal)
        if shared:
            action = for_own_models(self.seats, seat, self.state, action)
        if self._on_action:
            self._on_action(action)
        before, count, rolls = self.state.copy(), len(self.inputs), self.rolls
        events = self._play(action, before, transitions)
        if reason:
            self.reasons[count] = reason
        if self.real_table:
            if seat.is_human:
                self._keep_for_undo(before, count)
            return events
        final = self.rolls != rolls or self.roll is not None
        place = self.seats.index(seat) if seat.side == decision.side else decision.side
        if final or place != self._undo_seat:
            self._undo, self._undo_seat = [], place
        if not final:
            self._undo.append((before, count))
        return events

    def give(self, faces: Faces, transitions: list[Transition] | None = None) -> list[Event]:
        """Answer the waiting roll and roll on, or raise `Refused` and change nothing.

        Each face is an index, from 0, in the order of `roll.dice(state)`.
        """
        if not all(type(face) is int for face in faces):
            raise engine.Refused("Those dice have no such faces.")
        before, count = self.state.copy(), len(self.inputs)
        events = self._play(tuple(faces), before, transitions)
        if self.real_table:
            self._keep_for_undo(before, count)
        return events

    def roll_on(self, transitions: list[Transition] | None = None) -> list[Event]:
        """Ask the dice source again for a waiting roll, as after loading or changing the source."""
        faces = self.dice.roll(self.roll.dice(self.state), self.rolls) if self.roll else None
        return [] if faces is None else self._play(faces, self.state.copy(), transitions)

    @property
    def undo_seat(self) -> Seat | None:
        """The seat that can take back its last decision: no die or other's choice has followed."""
        return self.seats[self._undo_seat] if self._undo and self._undo_seat is not None else None

    @property
    def undo_side(self) -> int | None:
        return seat.side if (seat := self.undo_seat) else None

    @property
    def undo_points(self) -> list[int]:
        """The counts of inputs that `undo` can go back to, earliest first."""
        return [count for _, count in self._undo]

    def allow_undo(self, seat: int | None, points: Sequence[int]) -> None:
        """Restore the saved `undo_points`, and the `undo_seat` by its place in `seats`."""
        self._undo_seat, self._undo = seat, [(None, count) for count in points]

    def join_last_decision(self) -> None:
        """Have the last decision undone together with the one before it."""
        if len(self._undo) > 1:
            self._undo.pop()

    def undo(self) -> None:
        """Take back the last decision, or raise `Refused` if a die or the enemy followed it."""
        if not self._undo:
            raise engine.Refused("There is nothing to undo since the last roll or enemy decision.")
        state, count = self._undo.pop()
        state = state or next(islice(self.history.frames(self.setup), count, None)).state
        self.history = self.history.up_to(count, state)
        self.rolls -= _rolls_among(self.inputs[count:])
        self._go_back(state, count)

    def rewind_to(self, state: State, count: int, side: int) -> None:
        """Go back for a side to the state after so many inputs. See `rewind.rewind`."""
        self.rewinds.append(Rewind(side, _rolls_among(self.inputs[count:])))
        self.history, self._undo = self.history.up_to(count, state), []
        self._go_back(state, count)

    def restore(
        self, state: State, inputs: list[Input], checks: list[str], history: History
    ) -> None:
        """Take the position and the record of a save or another battle. No die is rolled."""
        self.state, self.inputs, self.checks, self.history = state, inputs, checks, history
        self.rolls = _rolls_among(inputs) + sum(rewind.rolls for rewind in self.rewinds)
        self._undo = []

    def _keep_for_undo(self, before: State, count: int) -> None:
        """At a real table the people can take back all their inputs, and whatever followed."""
        self._undo_seat = next((n for n, seat in enumerate(self.seats) if seat.is_human), None)
        self._undo.append((before, count))

    def _play(
        self, answer: Input, before: State, transitions: list[Transition] | None
    ) -> list[Event]:
        """Feed the input and roll on, or go back to `before` if anything is raised."""
        count, rolls = len(self.inputs), self.rolls
        try:
            return self._feed(answer, transitions) + self._roll_on(transitions)
        except BaseException:
            self._go_back(before, count)
            self.rolls = rolls
            raise

    def _go_back(self, state: State, count: int) -> None:
        self.state = state
        del self.inputs[count:], self.checks[count:]
        self.reasons = {step: why for step, why in self.reasons.items() if step < count}

    def _feed(self, answer: Input, transitions: list[Transition] | None) -> list[Event]:
        events = engine.apply(self.state, answer)
        self.checks.append(checksum_of(self.digest, answer, events))
        self.inputs.append(answer)
        self.rolls += isinstance(answer, tuple)
        if transitions is not None:
            transitions.append(Transition(answer, events, self.state.copy()))
        return events

    def _roll_on(self, transitions: list[Transition] | None) -> list[Event]:
        events: list[Event] = []
        while isinstance(roll := self.state.waiting, Roll):
            if (faces := self.dice.roll(roll.dice(self.state), self.rolls)) is None:
                break
            events += self._feed(faces, transitions)
        return events


def _rolls_among(inputs: Sequence[Input]) -> int:
    return sum(isinstance(answer, tuple) for answer in inputs)
