"""Going over a battle again: to watch it, to check it, or to take over part-way."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.battle.battle import Battle, Transition
from game.battle.checksums import is_checksum_of, rounded_json
from game.battle.seats import all_here
from game.content.errors import BadInput
from game.rules import engine
from game.rules.core.state import State


class ReplayMismatch(BadInput):
    """The recorded inputs no longer give the recorded battle."""


class Replay(NamedTuple):
    """A battle as it was played."""

    transitions: list[Transition]
    """The opening, then one transition for each input."""
    reasons: dict[int, str]
    """Why an AI chose as it did, by the input's position, for the steps that are known."""
    missing: frozenset[int]
    """The positions of the transitions that are not known. Each repeats the last state."""
    gap: str
    """Why some of the battle cannot be shown, if so."""


def replay_of(battle: Battle) -> Replay:
    """The battle step by step, from its history, so that later rules cannot change it."""
    record(battle)
    answers = [None, *battle.inputs]
    try:
        frames = list(battle.history.frames(battle.setup))
    except (ValueError, LookupError, RecursionError) as error:
        transitions = [Transition(answer, [], battle.state.copy()) for answer in answers]
        gap = f"its history cannot be read ({error})"
        return Replay(transitions, {}, frozenset(range(len(battle.inputs))), gap)
    unknown = {number for number, frame in enumerate(frames) if frame.gap}
    return Replay(
        [Transition(answer, *frame[:2]) for answer, frame in zip(answers, frames, strict=True)],
        {step: why for step, why in battle.reasons.items() if step + 1 not in unknown},
        frozenset(number for number in unknown if number + 1 in unknown),
        next((frame.gap for frame in frames if frame.gap), ""),
    )


def record(battle: Battle) -> None:
    """Bring the history up to date, by playing again the inputs that it lacks.

    Where the rules disagree with the record, it gets a gap that ends at the battle's position.
    """
    history, wanted = battle.history, len(battle.inputs) + 1
    if len(history) == wanted:
        return
    try:
        for transition in _played_again(battle, len(history), history.last):
            is_last = len(history) == wanted - 1
            history.add(transition.events, battle.state.copy() if is_last else transition.state)
    except ReplayMismatch as error:
        while len(history) < wanted - 1:
            history.add([], history.last or battle.state.copy(), str(error))
        history.add([], battle.state.copy(), str(error))


def verify(battle: Battle) -> None:
    """Raise `ReplayMismatch` unless today's rules give every step, and the last position, as
    recorded.
    """
    (last,) = deque(_played_again(battle, 0, None), maxlen=1)
    if rounded_json(last.state) != rounded_json(battle.state):
        raise _mismatch(battle, "its steps do not lead to its saved position")


def _mismatch(battle: Battle, what: str) -> ReplayMismatch:
    then, now = battle.rules_version, engine.RULES_VERSION
    rules = f"it was played under rules version {then}, and under version {now} "
    return ReplayMismatch(rules * (then != now) + what)


def _played_again(battle: Battle, first: int, before: State | None) -> Iterator[Transition]:
    """Transitions from the `first` on, checked against the record. Raises `ReplayMismatch`."""
    state, events = (before.copy(), []) if before else engine.begin(battle.setup)
    for step in range(first, len(battle.inputs) + 1):
        answer = battle.inputs[step - 1] if step else None
        if answer is not None:
            try:
                events = engine.apply(state, answer)
            except (engine.Refused, BadInput) as reason:
                why = str(reason).rstrip(".")
                raise _mismatch(battle, f"step {step} is not legal: {why}") from None
            previous = battle.checks[step - 2] if step > 1 else ""
            if not is_checksum_of(battle.checks[step - 1], previous, answer, events):
                raise _mismatch(battle, f"step {step} comes out differently from the record")
        yield Transition(answer, events, state.copy())


def take_over(battle: Battle, steps: int, seed: int, players: Sequence[str]) -> Battle:
    """A new battle that shares the first so many inputs, and has dice of its own from there."""
    is_latest = steps == len(battle.inputs)
    state = battle.state.copy() if is_latest else replay_of(battle).transitions[steps].state
    branch = Battle(battle.setup, seed, players, names=battle.names)
    history = battle.history.up_to(steps, state)
    branch.restore(state, battle.inputs[:steps], battle.checks[:steps], history)
    branch.partners = [s for s in battle.partners if players[s.side] == battle.players[s.side]]
    branch.seats = all_here(branch.seats)
    branch.roll_on()
    branch.rules_version = battle.rules_version
    branch.reasons = {step: why for step, why in battle.reasons.items() if step < steps}
    return branch
