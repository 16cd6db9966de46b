"""Playing a battle's inputs again: to watch it, to check it, or to take over part-way."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice

from game.battle.battle import Battle, Beat, check_of
from game.content.errors import BadInput
from game.rules import engine
from game.rules.snapshot import to_json


class Drifted(BadInput):
    """The recorded inputs no longer give the recorded battle."""


def beats(battle: Battle) -> Iterator[Beat]:
    """The opening, then one beat for each input. Each is checked against the record."""
    if battle.rules_version != engine.RULES_VERSION:
        raise Drifted(
            f"it was played under rules version {battle.rules_version} and this is version "
            f"{engine.RULES_VERSION}; it can be resumed, but not replayed"
        )
    state, events = engine.begin(battle.setup)
    yield Beat(None, events, state.copy())
    check = ""
    for step, (answer, recorded) in enumerate(zip(battle.inputs, battle.checks, strict=True), 1):
        if reason := engine.why_not(state, answer):
            raise Drifted(f"step {step} is not legal: {reason}")
        events = engine.apply(state, answer)
        check = check_of(check, answer, events)
        if check != recorded:
            raise Drifted(f"step {step} comes out differently from the record")
        yield Beat(answer, events, state.copy())


def verify(battle: Battle) -> None:
    """Raise `Drifted` unless every step, and the position that they end in, is as recorded."""
    for beat in beats(battle):
        last = beat.state
    if to_json(last) != to_json(battle.state):
        raise Drifted("its steps do not lead to its saved position")


def take_over(battle: Battle, steps: int, seed: int, players: Sequence[str]) -> Battle:
    """A new battle that shares the first so many inputs, and has dice of its own from there."""
    (last,) = deque(islice(beats(battle), steps + 1), maxlen=1)
    branch = Battle(battle.setup, seed, players)
    branch.restore(last.state, battle.inputs[:steps], battle.checks[:steps])
    branch.reasons = {step: why for step, why in battle.reasons.items() if step < steps}
    return branch
