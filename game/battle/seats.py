"""Seats: who answers for each side of a battle, and for each model of a side that is shared.

A battle's first two seats are the sides' own, in the order of the sides. Any more are partners.
"""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import NamedTuple

from game.rules.core.state import Action, Decision, Decline, OutOfTurnAction, State
from game.rules.turn.partners import PassReaction, models_asked
from game.rules.turn.reactions import Reaction

HUMAN = "human"
"""The name of a player who is a person at this screen."""

GUEST = "guest"
"""The name of a player who is at the other end of a connection."""

NO_CORRECTIONS = "Only a person at a real table can correct the battle."

LONGEST_NAME = 24
"""The most characters in a person's name."""


def is_human(player: str) -> bool:
    """Whether a player's name stands for a person, and not for an AI or a bot."""
    return player == HUMAN


class Seat(NamedTuple):
    """A player, and the side whose models it answers for."""

    side: int
    player: str
    """Only a name, such as `human`, `veteran:careful` or `mine:Bot`: a seat imports no bot."""
    name: str = ""
    """What the person is called, if they have said."""
    models: tuple[int, ...] = ()
    """A partner's models. The side's own seat has all the rest, and any that join later."""

    @property
    def is_human(self) -> bool:
        return is_human(self.player)

    @property
    def is_remote(self) -> bool:
        return self.player == GUEST

    @property
    def is_ai(self) -> bool:
        """Whether an AI or a bot has the seat."""
        return not (self.is_human or self.is_remote)


def seats_for(players: Sequence[str]) -> tuple[Seat, ...]:
    """One seat for each side, from the players' names in the order of the sides."""
    return tuple(Seat(side, player) for side, player in enumerate(players))


def named(seats: Sequence[Seat], names: Sequence[str]) -> tuple[Seat, ...]:
    """The seats with these names, tidied. An AI has none, and a partner always has one."""

    def name_for(place: int, typed: str) -> str:
        side = [n for n, seat in enumerate(seats) if seat.side == seats[place].side]
        unnamed = f"Player {side.index(place) + 1}" * (len(side) > 1)
        return "" if seats[place].is_ai else " ".join(typed.split())[:LONGEST_NAME] or unnamed

    given = zip(seats, chain(names, repeat("")), strict=False)
    return tuple(seat._replace(name=name_for(n, name)) for n, (seat, name) in enumerate(given))


def all_here(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats for playing on with no connection: a person at this screen takes any guest's."""
    return tuple(seat._replace(player=HUMAN) if seat.is_remote else seat for seat in seats)


def owner_of(seats: Sequence[Seat], side: int, model: int) -> Seat:
    """The seat that answers for this model of the side."""
    return next((seat for seat in seats if seat.side == side and model in seat.models), seats[side])


def seats_asked(seats: Sequence[Seat], state: State) -> list[Seat]:
    """The seats that may answer the decision, with the one that is due first.

    Partners choose freely whose model goes next. The one with more still to choose from is due.
    """
    decision = state.waiting
    if not isinstance(decision, Decision):
        return []
    if len(seats) == 2:
        return [seats[decision.side]]
    owners = [owner_of(seats, decision.side, model) for model in models_asked(state)]
    asked = [seat for seat in seats if seat in owners] or [seats[decision.side]]
    return sorted(asked, key=owners.count, reverse=True)


def why_not_seat(seats: Sequence[Seat], seat: Seat, state: State, action: Action) -> str | None:
    """Why the action is not this seat's to take, however legal it may be."""
    if refusal := why_not_own_side(action, seat.side):
        return refusal
    if len(seats) == 2 and not isinstance(action, OutOfTurnAction):
        is_asked = isinstance(asked := state.waiting, Decision) and seats[asked.side] == seat
        return None if is_asked else "That is another player's decision."
    if isinstance(action, PassReaction):
        named = action.models
    elif isinstance(action, OutOfTurnAction):
        return "Only the side's first player can do that." if seat.models else None
    elif seat not in seats_asked(seats, state):
        return "That is another player's decision."
    elif len(seats) > 2 and hasattr(action, "model"):
        named = (action.model,)
    else:
        return None
    for model in named:
        if owner_of(seats, seat.side, model) != seat:
            return "That model is your partner's."
    return None


def for_own_models(seats: Sequence[Seat], seat: Seat, state: State, action: Action) -> Action:
    """The action as it is played: declining a reaction does not decline it for a partner."""
    if isinstance(action, Decline) and isinstance(state.waiting, Reaction):
        asked = models_asked(state)
        own = tuple(model for model in asked if owner_of(seats, seat.side, model) == seat)
        if len(own) < len(asked):
            return PassReaction(seat.side, own)
    return action


def why_not_partners(partners: Sequence[Seat], state: State) -> str | None:
    """Why these seats cannot share the sides of this battle."""
    taken = [model for seat in partners for model in seat.models]
    if len(set(taken)) < len(taken):
        return "a model can have only one player"
    for seat in partners:
        own = {model.id for model in state.models if model.side == seat.side}
        if seat.side not in (0, 1) or not seat.models or not own.issuperset(seat.models):
            return "a partner needs models of its own side"
    return None


def why_not_own_side(action: Action, side: int) -> str | None:
    """Why this side may not take the action, if it is one that names the side that takes it."""
    if isinstance(action, OutOfTurnAction) and action.side != side:
        return "A player can do that only for its own side."
    return None
