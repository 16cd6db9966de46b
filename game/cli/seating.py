"""Reads `--players` for a battle that people play, where `+` joins two who share a side."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from game.cli.batch_options import bot_named, two_players
from game.content.errors import BadInput, quoted

if TYPE_CHECKING:
    from game.battle.seats import Seat
    from game.content.setup import Setup


class Seating(NamedTuple):
    players: tuple[str, ...]
    """By side."""
    partners: dict[int, str]
    """By side, the second player of each that is shared."""

    def partners_in(self, setup: Setup) -> list[Seat]:
        """The partners' seats, each with a fair share of its side. Raises BadInput."""
        from game.battle.sharing import partner_for

        return [partner_for(setup, side, player) for side, player in self.partners.items()]


def parse_players(text: str, people: Collection[str] = ("human",)) -> Seating:
    """Such as `human+human,veteran`. `people` are the names that stand for no AI."""
    players, partners = [], {}
    for side, names in enumerate(two_players(text, "human,veteran")):
        first, *rest = (
            word if (word := name.strip().lower()) in people else bot_named(name)
            for name in names.split("+", 2)
        )
        if len(rest) > 1 or not all(name.isalpha() for name in rest):
            raise BadInput(
                f"--players {quoted(text)}: a side takes one partner, who is a person or a "
                "plain level of AI, as in human+human,veteran"
            )
        players.append(first)
        if rest:
            partners[side] = rest[0]
    return Seating(tuple(players), partners)
