"""A battle's review as it fills in. The work is a runner's, so nothing here waits for the AI."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

import msgspec

from game.ai.review.findings import Effort, Opinion, Swing
from game.ai.runners import InlineRunner
from game.battle.battle import Transition
from game.battle.goes import Go, goes
from game.battle.replay import Replay
from game.content.setup import Setup
from game.rules import engine
from game.rules.engine import Input
from game.rules.serialization import state_from, to_json

Cause = Literal["dice", "decision"]
Grade = Literal["blunder", "mistake", "inaccuracy"]
GRADES: dict[Grade, float] = {"blunder": 0.15, "mistake": 0.07, "inaccuracy": 0.03}
"""The least loss, in the chance to win, that earns each."""
EFFORT = Effort()
_LEAST_SWING = 0.05
_MOST_SWINGS = 6


class Analysis:
    """Call `advance` as time passes. It measures every go, and then has the warlord judge each."""

    def __init__(self, replay: Replay, runner: InlineRunner) -> None:
        self.history, self.runner = replay.transitions, runner
        last = len(self.history) - 1
        self.goes = [
            go
            for go in goes(self.history)
            if go.start < last and replay.missing.isdisjoint(range(go.start, go.end + 1))
        ]
        self.swings: dict[Go, Swing] = {}
        self.opinions: dict[Go, Opinion] = {}
        self.turning_points: dict[Go, Cause] = {}
        """The biggest swings, and every mistake, in order."""
        self.fault = ""
        """Why it has stopped short."""
        self._asked: Go | None = None
        self._lines: dict[Go, tuple[Go, list[Transition]]] = {}

    @property
    def finished(self) -> bool:
        return bool(self.fault) or len(self.opinions) == len(self.goes)

    def advance(self, wanted: Go | None = None) -> bool:
        """Take any finding and ask for the next, and say whether there is news.

        The `wanted` go is judged before the others.
        """
        if self.finished:
            return False
        if self._asked is None:
            self._ask(self._next(wanted))
        assert self._asked
        if (answer := self.runner.answer()) is None:
            return False
        if isinstance(answer.finding, Swing):
            self.swings[self._asked] = answer.finding
        elif isinstance(answer.finding, Opinion):
            self.opinions[self._asked] = answer.finding
        self._asked, self.fault = None, answer.fault
        self._mark_turning_points()
        if self.finished:
            self.runner.stop()
        return True

    def go_at(self, count: int) -> Go | None:
        """The go that is about to begin, or under way, after so many inputs."""
        return next((go for go in self.goes if go.start <= count < go.end), None)

    def grade(self, go: Go) -> Grade | None:
        loss = self.opinions[go].loss if go in self.opinions else 0
        return next((grade for grade, least in GRADES.items() if loss >= least), None)

    def dice_of(self, side: int) -> float:
        """What all the battle's dice so far were worth to a side's chance to win."""
        return sum(swing.for_side(side).dice for swing in self.swings.values())

    def line(self, go: Go) -> tuple[Go, list[Transition]] | None:
        """The warlord's go in place of this one, with transitions of its own, if it differs."""
        opinion = self.opinions.get(go)
        if opinion and opinion.inputs and go not in self._lines:
            line = self.history[go.start : go.start + opinion.shared + 1]
            for answer in opinion.inputs[opinion.shared :]:
                state = line[-1].state.copy()
                line.append(Transition(answer, engine.apply(state, answer), state))
            end = len(line) - 1
            self._lines[go] = Go(0, end, go.round, go.side, opinion.model, opinion.held), line
        return self._lines.get(go)

    def _next(self, wanted: Go | None) -> Go:
        if len(self.swings) < len(self.goes):
            return self.goes[len(self.swings)]

        def urgency(go: Go) -> tuple[bool, bool, float]:
            swing = self.swings[go].for_side(go.side)
            return go == wanted, go in self.turning_points, swing.dice - swing.change

        return max((go for go in self.goes if go not in self.opinions), key=urgency)

    def _ask(self, go: Go) -> None:
        played, self._asked = self.history[go.start : go.end + 1], go
        states = [to_json(transition.state) for transition in played]
        inputs = [each.answer for each in played[1:] if each.answer is not None]
        self.runner.ask_for(partial(_examine, states, inputs, go in self.swings, EFFORT))

    def _mark_turning_points(self) -> None:
        swings = self.swings
        biggest = sorted(swings, key=lambda go: -abs(swings[go].change))[:_MOST_SWINGS]
        self.turning_points = {}
        for go, swing in swings.items():
            if go in biggest and abs(swing.change) >= _LEAST_SWING:
                self.turning_points[go] = "dice" if swing.is_dice else "decision"
            elif self.grade(go) in ("mistake", "blunder"):
                self.turning_points[go] = "decision"


def _examine(
    stored: Sequence[bytes], inputs: Sequence[Input], judge: bool, effort: Effort, setup: Setup
) -> Swing | Opinion:
    # Imported here, as the window would stall while numba loads.
    from game.ai.review.opinions import opinion_of
    from game.ai.review.swings import swing_of

    states = [state_from(msgspec.json.decode(data), setup) for data in stored]
    return (opinion_of if judge else swing_of)(states, inputs, effort)
