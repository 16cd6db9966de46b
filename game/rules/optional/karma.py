"""Karma: the bowl and its tokens. What earns one, and what it buys, are ruleset abilities.

Rulebook: "Karma".
"""

from msgspec.structs import replace

from game.content.schema.abilities import Cost
from game.content.schema.words import KarmaKind
from game.rules.core.events import KarmaMoved
from game.rules.core.state import NEUTRAL, KarmaTokens, OutOfTurnAction, State

_KINDS: tuple[KarmaKind, KarmaKind] = "good", "bad"


def refill_bowl(state: State) -> None:
    field = state.battlefield
    if rules := field.rules.karma:
        full = rules.per_player * (2 if field.overseer is None else 1)
        state.bowl = KarmaTokens(max(state.bowl.good, full), max(state.bowl.bad, full))


def take_karma(state: State, side: int, kind: KarmaKind, reason: str) -> None:
    """Give the side a token from the bowl, if one is left. The Overseer takes none."""
    if side not in (NEUTRAL, state.battlefield.overseer) and getattr(state.bowl, kind):
        state.bowl = _plus(state.bowl, kind, -1)
        _add_tokens(state, side, kind, 1, reason)


def overseer_tokens_left(state: State) -> int:
    side = state.battlefield.overseer
    return (
        0 if side is None else state.battlefield.scenario.overseer_limit - state.karma[side].spent
    )


def why_not_afford(state: State, side: int, cost: Cost) -> str | None:
    if not cost.is_karma:
        return None
    if side == NEUTRAL:
        return "Creatures have no karma."
    if cost.overseer:
        can_pay = side == state.battlefield.overseer and cost.overseer <= overseer_tokens_left(
            state
        )
        return None if can_pay else "The Overseer has reached its limit."
    held = state.karma[side]
    for kind in _KINDS:
        if getattr(cost, kind) > getattr(held, kind):
            return f"It costs {getattr(cost, kind)} {kind} karma."
    if (price := cost.good + cost.bad + cost.karma) > held.good + held.bad:
        return f"It costs {price} karma."
    return None


def larger_pile(good: int, bad: int) -> KarmaKind:
    """The kind of karma that pays a price which names neither. On a tie it is bad karma."""
    return "good" if good > bad else "bad"


def pay_karma(state: State, side: int, cost: Cost, reason: str) -> None:
    """Pay the cost. A price that names no kind of karma comes off the side's larger pile."""
    for kind in _KINDS:
        for _ in range(getattr(cost, kind)):
            _add_tokens(state, side, kind, -1, reason)
    for _ in range(cost.karma):
        held = state.karma[side]
        _add_tokens(state, side, larger_pile(held.good, held.bad), -1, reason)
    for _ in range(cost.overseer):
        scarcer: KarmaKind = "bad" if state.bowl.bad < state.bowl.good else "good"
        state.bowl = _plus(state.bowl, scarcer, 1)
        _set_tokens(state, side, replace(state.karma[side], spent=state.karma[side].spent + 1))
        state.emit(KarmaMoved(side, scarcer, "paid", reason))


class AwardKarma(OutOfTurnAction, frozen=True, tag="Commend"):
    """Hand the other player a token from the bowl for a fine play."""

    kind: KarmaKind

    def why_not(self, state: State) -> str | None:
        field = state.battlefield
        if field.rules.karma is None or field.overseer is not None:
            return "Only two players with karma in play can hand it to each other."
        return (
            None if getattr(state.bowl, self.kind) else f"The bowl has no {self.kind} karma left."
        )

    def perform(self, state: State) -> None:
        take_karma(state, 1 - self.side, self.kind, "a fine play")


def _plus(tokens: KarmaTokens, kind: KarmaKind, amount: int) -> KarmaTokens:
    return replace(tokens, **{kind: getattr(tokens, kind) + amount})


def _set_tokens(state: State, side: int, tokens: KarmaTokens) -> None:
    state.karma = (state.karma[0], tokens) if side else (tokens, state.karma[1])


def _add_tokens(state: State, side: int, kind: KarmaKind, amount: int, reason: str) -> None:
    held = _plus(state.karma[side], kind, amount)
    _set_tokens(state, side, held if amount > 0 else replace(held, spent=held.spent + 1))
    state.emit(KarmaMoved(side, kind, "taken" if amount > 0 else "spent", reason))
