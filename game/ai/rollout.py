"""Playing a copy of a battle on between two veterans, with made-up dice."""

from collections import Counter
from collections.abc import Hashable
from hashlib import blake2b

from game.ai.evaluation.dice_luck import DiceLuck
from game.ai.evaluation.outlook import win_chance
from game.ai.veteran import Veteran
from game.rules import engine
from game.rules.core.events import Activated
from game.rules.core.state import Action, Roll, State
from game.rules.turn.rounds import ChooseFirstTurn, NextModel, Turn

_MOST_DECISIONS = 60  # for each activation, in case abilities hand out actions for ever


def roll_out(
    state: State, action: Action, players: tuple[Veteran, Veteran], seed: bytes, activations: int
) -> tuple[float, int]:
    """Play the action and then so many activations, and say how many were really played.

    Gives the first side's chance to win afterwards, with the luck of the attacks taken out.
    """
    state, played, rolls = state.copy(), 0, Counter[Hashable]()
    weights = players[0].outlook(state, 0).weights
    luck = DiceLuck(weights)
    for _ in range(_MOST_DECISIONS * (activations + 1)):
        luck.before(state, action)
        events = engine.apply(state, action)
        while isinstance(roll := state.waiting, Roll):
            events += engine.apply(state, _faces(state, roll, seed, rolls))
        played += [type(event) for event in events].count(Activated)
        luck.after(state)
        waiting = state.waiting
        is_between = isinstance(waiting, Turn | NextModel | ChooseFirstTurn)
        if state.outcome or (played >= activations and is_between):
            break
        action = players[waiting.side].decide(state)  # type: ignore[union-attr]
    return win_chance(state, 0, weights) - luck.total, max(played, 1)


def _faces(state: State, roll: Roll, seed: bytes, rolls: Counter[Hashable]) -> tuple[int, ...]:
    """A model's dice depend on the seed alone, so that rollouts of rival options share them."""
    key = state.active.model if state.active else -1, type(roll).__name__
    rolls[key] += 1
    chance = int.from_bytes(blake2b(repr((key, rolls[key])).encode(), key=seed).digest())
    faces = []
    for die in roll.dice(state):
        chance, face = divmod(chance, die.sides)
        faces.append(face)
    return tuple(faces)
