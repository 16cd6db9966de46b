"""Playing on from a position, with a veteran on each side, to see what an action leads to."""

from collections import Counter

from game.ai.activation import Plan
from game.ai.outlook import Outlook
from game.ai.veteran import Veteran
from game.battle.battle import seeded_faces
from game.rules import engine
from game.rules.events import Activated
from game.rules.rounds import NextModel, Turn
from game.rules.state import NEUTRAL, Action, Roll, State

Q = dict(WIN=2.0, FUTURE=0.6, LUCK=1.0, END=1)


class Rollout:
    def __init__(self, outlook: Outlook, horizon: int) -> None:
        self.outlook, self.horizon = outlook, horizon
        self.spent = 0

    def worth(self, action: Action, plan: Plan, seed: int) -> float:
        state, side = self.outlook.state.copy(), self.outlook.side
        player = Veteran(weights=self.outlook.weights)
        player.plan = plan
        rolls, played = Counter[int](), 0
        events = engine.apply(state, action)
        while waiting := state.waiting:
            played += sum([isinstance(event, Activated) for event in events])
            if isinstance(waiting, Roll):
                roller = state.active.model if state.active else -1
                rolls[roller] += 1
                faces = seeded_faces(seed + roller, rolls[roller], waiting.dice(state))
                events = engine.apply(state, faces)
            elif (
                played >= self.horizon
                and isinstance(waiting, Turn | NextModel)
                and not (Q["END"] and not self.outlook.rounds_left)
            ):
                break
            else:
                events = engine.apply(state, player.decide(state))
        self.spent += played + 1
        return standing(self.outlook, state)


def standing(start: Outlook, state: State) -> float:
    side = start.side
    outlook = Outlook(state, side, start.weights)
    points = float(outlook.lead)
    worth = 0.0
    if state.outcome:
        winner = state.outcome.winner
        worth = 0.0 if winner is None else Q["WIN"] * (1 if winner == side else -1)
    else:
        now, later = outlook.counts
        for number, hold in enumerate(state.battlefield.holds):
            if state.round >= hold.from_round:
                points += hold.points * outlook.share(number, now[number], 0.25)
            rounds = max(outlook.rounds_left - max(hold.from_round - state.round - 1, 0), 0)
            points += (
                hold.points * Q["FUTURE"] * rounds**0.5 * outlook.share(number, later[number], 1.2)
            )
    finish = start.finish
    for model in state.models:
        if model.place != "casualty" and model.side != NEUTRAL:
            profile = model.profile
            left = (model.health_left + model.durability_left) / (
                profile.health + profile.durability
            )
            stake = start.lore.strength(profile) * start.fade
            worth += (
                stake
                * (finish * (2 - left) * left + (1 - finish) * left)
                * (1 if model.side == side else -1)
            )
    return worth + points * start.point
