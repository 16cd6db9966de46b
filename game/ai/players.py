"""What a computer player is, what it is given, and how a battle is played between two."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Protocol

from game.battle.battle import Battle
from game.battle.seats import NO_CORRECTIONS, why_not_own_side
from game.battle.unrecorded import act_unrecorded
from game.rules import engine
from game.rules.complete_actions import complete_actions, lacks_place
from game.rules.core.state import Action, Decision, Event, Roll, State
from game.rules.corrections import Correction
from game.rules.serialization import as_stored

_NO_PLACE = (
    "ask.choices() leaves the place of a Move or a Deploy open; "
    "fill it in, or return one of ask.actions()."
)


class Ask:
    """One decision, as a player sees it. The state is a copy, and holds no secret and no dice."""

    wants_reason = True
    """Whether anyone will read `reason`."""
    judged: Action | None = None
    """An action that a player which `only_reads` has had passed by the judge."""

    def __init__(self, state: State, seed: str) -> None:
        decision = state.waiting
        if not isinstance(decision, Decision):
            raise engine.Refused("The battle is not waiting for a decision.")
        self.state = state
        self.decision = decision
        self.side = decision.side
        self.seed = seed
        """Of `rng` and of made-up dice, and not of the battle's dice."""
        self.reason: str | None = None
        """A bot may set this to one plain line of why, for the log."""

    @classmethod
    def of(cls, battle: Battle) -> "Ask":
        """The decision that the battle is waiting for."""
        seat = battle.deciding_seat if battle.partners else None
        return cls(battle.state_for(seat), battle.player_seed)

    def __repr__(self) -> str:
        return f"<Ask: {type(self.decision).__name__} for side {self.side}>"

    @cached_property
    def rng(self) -> Random:
        """Repeats with the battle's seed, and tells nothing about its dice."""
        return Random(self.seed)

    def actions(self) -> list[Action]:
        """Complete, legal actions, with a spread of places for moves, deployment and throws."""
        return complete_actions(self.state)

    def choices(self) -> list[Action]:
        """The legal actions but for throws, with the place of a `Move` or a `Deploy` left open."""
        return engine.choices(self.state)

    def why_not(self, action: Action) -> str | None:
        """Why the action is not legal for this player now, or None if it is."""
        if isinstance(action, Correction):
            return NO_CORRECTIONS
        reason = why_not_own_side(action, self.side) or engine.why_not(self.state, action)
        return f"{reason} {_NO_PLACE}" if reason and lacks_place(action) else reason

    def after(self, action: Action) -> State:
        """A new state, at the decision that follows the action. Raises `Refused` if it is illegal.

        The dice are made up afresh at each call, and tell nothing about the real ones.
        """
        action = as_stored(action)
        if reason := self.why_not(action):
            raise engine.Refused(reason)
        state, face = self.state.copy(), self._made_up_dice.randrange
        engine.apply(state, action)
        while isinstance(roll := state.waiting, Roll):
            engine.apply(state, tuple(face(die.sides) for die in roll.dice(state)))
        return state

    def win_chance(self, state: State | None = None) -> float:
        """The AI's estimate of this side's chance to win, now or in another state of the battle."""
        # Imported here, so that a bot that never asks does not wait for numba.
        from game.ai.evaluation.outlook import win_chance

        # A copy, as the AI does not look again at a state that it has seen, and a bot may edit one.
        return win_chance((state or self.state).copy(), self.side)

    @cached_property
    def _made_up_dice(self) -> Random:
        return Random(f"{self.seed}/dice")


class _BareAsk(Ask):
    """An ask on the battle's own state, which spares a player that `only_reads` all other work."""

    wants_reason = False

    def __init__(self, battle: Battle, decision: Decision) -> None:
        self._battle, self.state = battle, battle.state
        self.decision, self.side = decision, decision.side

    @property
    def seed(self) -> str:  # type: ignore[override]
        return self._battle.player_seed


class Player(Protocol):
    """An AI or a bot. It plays one side of one battle, so it may remember its plans.

    One whose `only_reads` is true promises to leave `ask.state` as it is, and is spared a copy.
    """

    def choose(self, ask: Ask) -> Action: ...


def take_decision(battle: Battle, player: Player) -> list[Event]:
    """Have the player answer the battle's decision. Raises `Refused` if its answer is illegal."""
    if getattr(player, "only_reads", False) and not battle.partners:
        ask = Ask(battle.state, battle.player_seed)
    else:
        ask = Ask.of(battle)
    action = player.choose(ask)
    if lacks_place(action) or isinstance(action, Correction):
        raise engine.Refused(Ask.of(battle).why_not(action))
    return battle.act(action, ask.reason)


def take_unrecorded(battle: Battle, decision: Decision, player: Player) -> list[Event]:
    """The same as `take_decision`, but quicker: see `act_unrecorded` for what is given up."""
    if not getattr(player, "only_reads", False) or battle.partners:
        return take_decision(battle, player)
    ask = _BareAsk(battle, decision)
    action = player.choose(ask)
    if action is not ask.judged and decision.why_not(battle.state, action):
        return battle.act(action)  # It is refused, or is out of turn.
    return act_unrecorded(battle, action)


def play_out(battle: Battle, players: Sequence[Player]) -> Iterator[list[Event]]:
    """Play to the end between two players, given by side, and yield each decision's events."""
    if battle.roll:
        yield battle.roll_on()
    while decision := battle.decision:
        yield take_decision(battle, players[decision.side])
