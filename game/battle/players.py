"""What a bot is, and how a battle is played out between two of them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from hashlib import blake2b
from random import Random
from typing import NamedTuple, Protocol

from game.battle.battle import Battle
from game.rules import engine
from game.rules.core.state import Action, Decision, Event, OutOfTurnAction, State

HINT_PLAYER = "helper"
"""Stands for a player's name when a person asks for a hint or for Auto-deploy."""


class Ask:
    """One decision, as a player sees it. The state is a copy, and holds no secret and no dice."""

    def __init__(self, state: State, entropy: str) -> None:
        decision = state.waiting
        assert isinstance(decision, Decision)
        self.state = state
        self.decision = decision
        self.side = decision.side
        self.entropy = entropy
        self.reason: str | None = None
        """A bot may set this to one plain line of why, for the log."""

    @classmethod
    def of(cls, battle: Battle) -> "Ask":
        entropy = blake2b(b"%d/player/%d" % (battle.seed, len(battle.inputs)), digest_size=8)
        return cls(battle.state.copy(), entropy.hexdigest())

    @cached_property
    def rng(self) -> Random:
        """Repeats with the battle's seed, and tells nothing about its dice."""
        return Random(self.entropy)

    def choices(self) -> list[Action]:
        return engine.choices(self.state)

    def why_not(self, action: Action) -> str | None:
        return why_not_its_own(action, self.side) or engine.why_not(self.state, action)


def why_not_its_own(action: Action, side: int) -> str | None:
    """Why the player of this side may not take an action that names the side that takes it."""
    if isinstance(action, OutOfTurnAction) and action.side != side:
        return "A player can do that only for its own side."
    return None


class Player(Protocol):
    def choose(self, ask: Ask) -> Action: ...


def take_decision(battle: Battle, player: Player) -> list[Event]:
    ask = Ask.of(battle)
    side = ask.side
    action = player.choose(ask)
    if reason := why_not_its_own(action, side):
        raise engine.Refused(reason)
    return battle.act(action, ask.reason)


def play_out(battle: Battle, players: Sequence[Player]) -> Iterator[list[Event]]:
    """Play to the end, yielding what came of each decision."""
    while decision := battle.decision:
        yield take_decision(battle, players[decision.side])


class AiAnswer(NamedTuple):
    """An action, or else the fault that prevented one."""

    action: Action | None
    reason: str | None = None
    fault: str = ""
