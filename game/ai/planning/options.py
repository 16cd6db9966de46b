"""The scored options at a decision, as Python sees them."""

from collections.abc import Hashable
from math import inf
from typing import ClassVar

import numpy as np

from game.ai.evaluation.outlook import Outlook
from game.ai.evaluation.terms import TERMS
from game.ai.planning.turn_order import MARK_READY, NEXT_READY, plan_turn
from game.ai.planning.workspace import FIRST_ORDER_TERM, Workspace
from game.rules.core.state import Action
from game.rules.turn.rounds import Activate, GiveFirstTurn, Ready


class Options:
    """The ways to answer one decision. They are good only until the next are made."""

    room: ClassVar[Workspace] = Workspace()

    outlook: Outlook
    best: int
    _all_scores: np.ndarray

    @property
    def scores(self) -> np.ndarray:
        """What each adds to the log-odds of winning, up to a constant."""
        return self._all_scores[: self.room.option_count.item(0)]

    def action(self, number: int) -> Action | None:
        """The action that begins an option, or None if the rules turn out not to allow it."""
        raise NotImplementedError

    def terms(self, numbers: np.ndarray) -> np.ndarray:
        """A row for each of these options, with a column for each of `TERMS`."""
        raise NotImplementedError

    def opening(self, number: int) -> Hashable:
        """What options have in common if they begin in much the same way."""
        return number

    def distinct(self, most: int, within: float) -> list[tuple[int, Action]]:
        """The best legal options that begin in different ways and score so near the best."""
        found: dict[Action, int] = {}
        openings, least = set(), -np.inf
        for number in np.argsort(-self.scores, kind="stable").tolist():
            if len(found) == most or self.scores[number] < least:
                break
            opening = self.opening(number)
            is_new = self.scores[number] > -np.inf and opening not in openings
            if is_new and (action := self.action(number)):
                openings.add(opening)
                found.setdefault(action, number)
                least = max(least, self.scores[number] - within)
        return [(number, action) for action, number in found.items()]

    def first_legal(self) -> tuple[int, Action] | None:
        """The best option that the rules allow, and its action."""
        number = self.best
        while number >= 0 and self._all_scores.item(number) > -inf:
            if action := self.action(number):
                return number, action
            self.scores[number] = -np.inf
            number = int(self.scores.argmax())
        return None


class TurnOptions(Options):
    """Whom to mark ready and whether to hold, who goes next, or who starts the round."""

    _all_scores = Options.room.turn_scores

    def __init__(self, outlook: Outlook, decision: int) -> None:
        self.outlook, self._decision = outlook, decision
        position, room = outlook.position, self.room
        self.best = plan_turn(
            room.plan,
            room.context,
            room.turns,
            outlook.weights.policy,
            position.battle,
            position.sides,
            position.models,
            position.mission.tasks,
            outlook.side,
            decision,
            outlook.weights.holds,
        )

    def action(self, number: int) -> Action:
        subject, hold = self.room.turn_heads.item(number)
        if self._decision == MARK_READY:
            return Ready(subject, bool(hold))
        return Activate(subject) if self._decision == NEXT_READY else GiveFirstTurn(subject)

    def opening(self, number: int) -> Hashable:
        return "hold" if self.room.turn_heads.item(number)[1] else number

    def terms(self, numbers: np.ndarray) -> np.ndarray:
        terms = np.zeros((len(numbers), len(TERMS)))
        terms[:, FIRST_ORDER_TERM:] = self.room.turns["terms"][numbers]
        return terms
