"""The course of a playtest: what price to try next, on which table, and when to stop.

It stops on the width of the range and never on where the range lies, so that the range stays true.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from game.lab.statistics import pricing
from game.lab.statistics.pricing import Estimate, PricedResult, PriceFit

MOST_GAMES = 2400
"""For each card, in a run that stops by itself."""

_LEAST_GAMES = 160  # for each card: fewer would show too little of how battles scatter
_FIRST_STAGE, _LEAST_STAGE = 20, 12
_NEAR = 0.1  # of a force's caps
_ENOUGH_NEAR = 0.6  # of the battles


class Goal(NamedTuple):
    """How narrow a card's range should get: to so many caps either way, or this share of it."""

    caps: float
    share: float

    def reach(self, cost: float) -> float:
        return max(self.caps, self.share * cost)

    def is_met(self, found: Estimate) -> bool:
        return max(found.cost - found.low, found.high - found.cost) <= self.reach(found.cost)


UNIT_GOAL, KIT_GOAL = Goal(2, 0.07), Goal(2, 0.12)
ONCE_CAPS = 7
"""In place of a goal's caps, for a card that a force can hold only once."""


class PriceSearch:
    """The battles of one trial so far, and the price that each of its cards is being tried at."""

    def __init__(self, prices: Sequence[int], goals: Sequence[Goal], highest: int) -> None:
        self.prices, self.goals, self.highest = [*prices], goals, highest
        self.games = [0] * len(goals)
        """How many battles each card has been tried in."""
        self._played: list[tuple[PricedResult, dict[int, int]]] = []
        self._fit: PriceFit | None = None
        self._rough = [Estimate(price, 0, math.inf) for price in prices]

    def add(self, outcome: PricedResult | None, charged: dict[int, int]) -> None:
        """`charged` has the price of each card that it was built round. None is a failed battle."""
        self._played += [(outcome, charged)] if outcome else []
        self._fit = None
        for card in charged:
            self.games[card] += 1

    @property
    def outcomes(self) -> list[PricedResult]:
        """Once most are, only the battles at about the prices where the search has settled.

        Six copies at half price are another force than three, and the printed cost should leave no
        mark on the answer.
        """
        far = {
            outcome.sample
            for outcome, charged in self._played
            for card, price in charged.items()
            if abs(price - self.prices[card])
            * max(outcome.copies[card], outcome.other_copies[card])
            > _NEAR * outcome.against
        }
        every = [outcome for outcome, _ in self._played]
        near = [outcome for outcome in every if outcome.sample not in far]
        return near if len(near) >= max(_ENOUGH_NEAR * len(every), _LEAST_GAMES / 2) else every

    @property
    def fit(self) -> PriceFit:
        self._fit = self._fit or pricing.fair_costs(self.outcomes, self.prices)
        return self._fit

    def rough(self) -> list[Estimate]:
        return pricing.rough_costs(self.outcomes, self.prices)

    def move_prices(self) -> None:
        """Move each price to where the battles point, unless it is within their noise."""
        self._rough, self._fit = self.rough(), None
        for card, (price, found) in enumerate(zip(self.prices, self._rough, strict=True)):
            if not found.low + found.reach / 2 <= price <= found.high - found.reach / 2:
                self.prices[card] = round(min(found.cost, 3 * price + 30, self.highest))

    def wanted(self) -> list[int]:
        """For each card, about how many more battles its goal takes: 0 once it is met."""
        wanted = []
        for goal, games, found, rough in zip(
            self.goals, self.games, self.fit.estimates, self._rough, strict=True
        ):
            more = games * (min(rough.reach / goal.reach(rough.cost), 100) ** 2 - 1)
            more = max(0 if goal.is_met(found) else max(more, _LEAST_STAGE), _LEAST_GAMES - games)
            wanted.append(math.ceil(max(min(more, MOST_GAMES - games), 0)))
        return wanted


class Stage(NamedTuple):
    numbers: range
    """Of its battles. It begins with the first of a pair."""
    table: int
    cards: tuple[int, ...]
    """Those that its battles are built round, in turn."""
    planned: int
    """The battles that the whole run is now expected to take."""


def stages(searches: Sequence[PriceSearch], tables: int, games: int | None) -> Iterator[Stage]:
    """The stages of searches that share them. Add each one's results before asking for the next.

    With no number of `games`, each table is played once, and then again until the goals are met.
    """
    played, every = 0, tuple(range(len(searches[0].goals)))
    for number in count():
        for search in searches:
            search.move_prices()
        longest = max(_FIRST_STAGE * len(every), played)
        if games is None:
            wanted = [max(each) for each in zip(*(s.wanted() for s in searches), strict=True)]
            cards = every if number < tables else tuple(n for n in every if wanted[n])
            share = sum(wanted) / max(tables - number, min(tables, 2))
            size = min(max(share, _LEAST_STAGE * len(cards)), longest) if cards else 0
            table, end = number % tables, played + 2 * math.ceil(size / 2)
            planned = max(played + sum(wanted), end + _LEAST_STAGE * (tables - number - 1))
        else:
            ends = [2 * math.ceil(games * (n + 1) / tables / 2) for n in range(tables)]
            table = min(sum(end <= played for end in ends), tables - 1)
            cards, end, planned = every, min(ends[table], played + longest, games), games
        if end <= played:
            return
        yield Stage(range(played, end), table, cards, planned)
        played = end
