"""Playing on from a position, with a veteran on each side, to see what an action leads to."""

from collections import Counter
from math import sqrt

from game.ai.activation import Plan
from game.ai.outlook import SURE, UNSURE, Outlook
from game.ai.veteran import Veteran
from game.battle.battle import seeded_faces
from game.content.schema.scenario import CarryObjective
from game.rules import engine
from game.rules.attacks.damage import lethal_damage
from game.rules.core.events import Activated, Attacked
from game.rules.core.luck import LuckOffer
from game.rules.core.situation import Attack
from game.rules.core.state import NEUTRAL, Action, Model, Roll, State
from game.rules.objectives.scoring import objective_of
from game.rules.odds import risks
from game.rules.turn.rounds import NextModel, Turn

HORIZON = 6
"""Activations. Looking further sees more, but through so many dice that it tells less."""
_WIN = 1.5
_HELD_NOW, _HELD_LATER, _CARRIED = 0.8, 0.6, 0.6  # how sure points are that are not yet scored
_KNOCK_ON = 1.4  # a lucky hit is worth more than its wounds, for what the victim no longer does


class Rollout:
    """Values are for the outlook's side, in the outlook's currency."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.played = 0
        """Activations, over all its runs."""
        self._signs = {outlook.side: 1.0, 1 - outlook.side: -1.0, NEUTRAL: 0.0}
        self._stakes = [self._signs[m.side] * outlook.stake(m) for m in outlook.state.models]

    def worth(self, action: Action, plan: Plan, seed: int) -> float:
        """Of one run, less what the dice of its attacks gave or took against their odds.

        Each model has its own stream of dice, so runs with one seed stay alike where they can.
        """
        state, player = self.outlook.state.copy(), Veteran(weights=self.outlook.weights)
        player.plan = plan
        rolls, luck, last = Counter[int](), 0.0, self.played + HORIZON
        expected: dict[int, float] = {}
        self.played += 1
        events = engine.apply(state, action)
        while True:
            for event in events:
                if isinstance(event, Activated):
                    self.played += 1
                elif isinstance(event, Attacked) and not expected:
                    expected = self._expected(state, event.attack)
            waiting = state.waiting
            if isinstance(waiting, Roll):
                roller = state.active.model if state.active else -1
                rolls[roller] += 1
                faces = seeded_faces(seed + roller, rolls[roller], waiting.dice(state))
                events = engine.apply(state, faces)
                continue
            if expected and not isinstance(waiting, LuckOffer):
                luck += sum(self._left(state.models[n]) - mean for n, mean in expected.items())
                expected = {}
            if waiting is None or (self.played >= last and isinstance(waiting, Turn | NextModel)):
                return self._standing(state) - _KNOCK_ON * luck
            events = engine.apply(state, player.decide(state))

    def _left(self, model: Model, damage: int = 0) -> float:
        """What remains of the model's worth, after so much more damage."""
        if model.place == "casualty":
            return 0.0
        profile, finish = model.profile, self.outlook.finish
        left = max(model.health_left + model.durability_left - damage, 0)
        share = left / (profile.health + profile.durability)
        if model.id < len(self._stakes):
            stake = self._stakes[model.id]
        else:
            stake = (
                self._signs[model.side] * self.outlook.lore.strength(profile) * self.outlook.fade
            )
        return stake * ((1 - finish) * share + finish * sqrt(share))

    def _expected(self, state: State, attack: Attack) -> dict[int, float]:
        """What will be left, on average, of each model that the attack may hurt."""
        found = {}
        for risk in risks(state, attack, conditions=False):
            victim = state.models[risk.victim]
            chances = enumerate(risk.odds.damage[: lethal_damage(victim, attack.stats.type)])
            found[victim.id] = sum([p * self._left(victim, damage) for damage, p in chances])
        return found

    def _standing(self, state: State) -> float:
        start = self.outlook
        outlook = Outlook(state, start.side, start.weights)
        worth = sum(map(self._left, state.models)) + outlook.lead * start.point
        if state.outcome is None:
            return worth + self._points_to_come(outlook) * start.point
        winner = state.outcome.winner
        return worth + (0.0 if winner is None else _WIN * self._signs[winner])

    def _points_to_come(self, outlook: Outlook) -> float:
        state, (now, later), points = outlook.state, outlook.counts, 0.0
        for number, hold in enumerate(state.battlefield.holds):
            share = _HELD_NOW * outlook.share(number, now[number], SURE)
            share *= state.round >= hold.from_round
            rounds = sqrt(outlook.later_rounds(hold))
            share += _HELD_LATER * rounds * outlook.share(number, later[number], UNSURE)
            points += hold.points * share
        for marker in state.markers:
            carried = marker.carrier is not None and not marker.done
            if carried and isinstance(goal := objective_of(state, marker), CarryObjective):
                points += (
                    _CARRIED * goal.points * self._signs[state.models[marker.carrier or 0].side]
                )
        return points
