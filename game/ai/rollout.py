"""Playing on from a position, with a veteran on each side, to see what an action leads to."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from game.ai.activation import Plan
from game.ai.outlook import SURE, UNSURE, Outlook
from game.ai.veteran import Veteran
from game.battle.battle import seeded_faces
from game.rules import engine
from game.rules.damage import lethal_damage
from game.rules.events import Activated, Attacked
from game.rules.luck import LuckOffer
from game.rules.odds import risks
from game.rules.rounds import NextModel, Turn
from game.rules.situation import Attack
from game.rules.state import NEUTRAL, Action, Model, Roll, State


class Leaf(NamedTuple):
    played: int
    won: float
    points: float
    now: float
    later: float
    material: float
    luck: float


class Rollout:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.spent = 0
        sign = {outlook.side: 1.0, 1 - outlook.side: -1.0, NEUTRAL: 0.0}
        self._stakes = [sign[model.side] * outlook.stake(model) for model in outlook.state.models]

    def leaves(self, action: Action, plan: Plan, seed: int) -> Iterator[Leaf]:
        state = self.outlook.state.copy()
        player = Veteran(weights=self.outlook.weights)
        player.plan = plan
        rolls, played, luck = Counter[int](), 1, 0.0
        expected: dict[int, float] = {}
        events = engine.apply(state, action)
        while True:
            waiting = state.waiting
            for event in events:
                if isinstance(event, Activated):
                    played += 1
                elif isinstance(event, Attacked) and not expected:
                    expected = self._expected(state, event.attack)
            if isinstance(waiting, Roll):
                roller = state.active.model if state.active else -1
                rolls[roller] += 1
                faces = seeded_faces(seed + roller, rolls[roller], waiting.dice(state))
                events = engine.apply(state, faces)
                continue
            if expected and not isinstance(waiting, LuckOffer):
                luck += sum(self._worth(state.models[n]) - worth for n, worth in expected.items())
                expected = {}
            if waiting is None or isinstance(waiting, Turn | NextModel):
                yield self._leaf(state, played, luck)
            if waiting is None:
                return
            events = engine.apply(state, player.decide(state))

    def _worth(self, model: Model, damage: int = 0) -> float:
        if model.place == "casualty" or model.id >= len(self._stakes):
            return 0.0
        profile, finish = model.profile, self.outlook.finish
        left = max(model.health_left + model.durability_left - damage, 0)
        share = left / (profile.health + profile.durability)
        return self._stakes[model.id] * ((1 - finish) * share + finish * sqrt(share))

    def _expected(self, state: State, attack: Attack) -> dict[int, float]:
        found = {}
        for risk in risks(state, attack):
            victim = state.models[risk.victim]
            chances = enumerate(risk.odds.damage[: lethal_damage(victim, attack.strike.type)])
            found[victim.id] = sum([p * self._worth(victim, damage) for damage, p in chances])
        return found

    def _leaf(self, state: State, played: int, luck: float) -> Leaf:
        start = self.outlook
        side = start.side
        outlook = Outlook(state, side, start.weights)
        won = now_points = later_points = 0.0
        if state.outcome:
            winner = state.outcome.winner
            won = 0.0 if winner is None else 1 if winner == side else -1
        else:
            now, later = outlook.counts
            for number, hold in enumerate(state.battlefield.holds):
                if state.round >= hold.from_round:
                    now_points += hold.points * outlook.share(number, now[number], SURE)
                rounds = max(outlook.rounds_left - max(hold.from_round - state.round - 1, 0), 0)
                later_points += (
                    hold.points * sqrt(rounds) * outlook.share(number, later[number], UNSURE)
                )
        point = start.point
        material = sum(map(self._worth, state.models))
        return Leaf(
            played,
            won,
            outlook.lead * point,
            now_points * point,
            later_points * point,
            material,
            luck,
        )
