"""How the battle stands for one side at one decision: what points and models are worth now."""

from math import inf, sqrt

from game.ai.atlas import BINS, Ways
from game.ai.lore import Whereabouts, lore_of
from game.ai.matchups import Matchup
from game.ai.weights import Weights
from game.content.schema.scenario import CarryObjective, HoldObjective
from game.rules.core.situation import Pace
from game.rules.core.state import NEUTRAL, Model, State
from game.rules.movement import move_allowance
from game.rules.objectives.scoring import caps_removed, carried_markers, objective_of

SURE, UNSURE = 0.25, 1.2  # how blurred the count on an objective is, this round and later
_DECIDED = 0.2  # what is left of a point's worth once points can no longer change the result
_LAST_FINISH = 0.85
_LAST_FEW = 4
_LOSING_ANYWAY = 0.15
_CREATURE = 0.35  # removing one wins nothing, but it stops biting


class Outlook:
    def __init__(self, state: State, side: int, weights: Weights) -> None:
        field = state.battlefield
        self.state, self.side, self.weights = state, side, weights
        self.lore = lore = lore_of(field)
        self.atlas = lore.atlas(state)
        rounds = field.scenario.rounds
        self.rounds_left = rounds - state.round
        """After this one."""
        self.fade = weights.late + (1 - weights.late) * self.rounds_left / rounds
        self.finish = weights.finish if self.rounds_left else _LAST_FINISH
        self.lead = state.score[side] - state.score[1 - side]
        self.point = weights.point * lore.point
        if self.lead:
            settled = self.lead / (lore.points_left(state) + 1)
            self.point *= max(1 - weights.settled * settled * settled, _DECIDED)
        self.friends: list[Model] = []
        self.enemies: list[Model] = []
        self.where: dict[int, Whereabouts] = {}
        known, doors = lore.whereabouts, state.open_doors
        for model in state.models:
            if model.place == "table":
                (self.friends if model.side == side else self.enemies).append(model)
                base = model.base
                found = known.get((base, doors)) or lore.locate(state, self.atlas, base)
                self.where[model.id] = found
        self._stakes: dict[int, float] = {}
        self._standing: list[float] | None = None
        self._counts: tuple[list[float], list[float]] | None = None

    @property
    def is_winning(self) -> bool:
        state, side = self.state, self.side
        return (self.lead or caps_removed(state, side) - caps_removed(state, 1 - side)) > 0

    def matchup(self, attacker: Model, target: Model) -> Matchup:
        return self.lore.matchup(self.state, attacker, target, self.finish)

    def threat(self, attacker: Model, target: Model) -> float:
        """The share of the target's worth that one activation could take, as they stand."""
        matchup = self.matchup(attacker, target)
        if attacker.engaged:
            return float(matchup.threat.item(0)) if target.id in attacker.engaged else 0.0
        start, end = self.where[attacker.id], self.where[target.id]
        line = self.atlas.lines.item(end.spot, 0, start.spot)
        code: int = line + min(int(2 * abs(start.place - end.place)), BINS - 1)
        return float(matchup.threat.item(code))

    def ways(self, model: Model, pace: Pace = "action") -> Ways:
        state, profile = self.state, model.profile
        inches = self.lore.paces.get((profile, pace))
        varies = state.aura_words or "move" in profile.passives or "ignores" in profile.passives
        if varies or not inches:
            inches = (
                move_allowance(state, model, "move", pace),
                move_allowance(state, model, "move", pace, difficult=True),
            )
            if not varies:
                self.lore.paces.keep((profile, pace), inches)
        return self.atlas.ways(model.base.radius, *inches)

    def stake(self, model: Model) -> float:
        """What is lost with the model: its strength, and the points that depend on it."""
        stake = self._stakes.get(model.id)
        if stake is None:
            stake = self._stakes[model.id] = self._stake(model)
        return stake

    def _stake(self, model: Model) -> float:
        state, lore = self.state, self.lore
        worth = lore.strength(model.profile) * self.fade
        if model.side == NEUTRAL:
            return worth * _CREATURE
        own, points = model.side == self.side, 0.0
        if not own and model.turn != "used":
            worth *= 1 + self.weights.fresh
        if not lore.only_holds:
            points += lore.bounty(state, model) * (self.weights.guard if own else 1.0)
            for marker in carried_markers(state, model):
                if isinstance(goal := objective_of(state, marker), CarryObjective):
                    points += goal.points / 2
        if where := self.where.get(model.id):
            sign = 1 if model.side == self.side else -1
            for number in where.holding:
                hold, count = state.battlefield.holds[number], self.counts[0][number]
                swing = self.swing(number, count - (sign > 0), SURE)
                points += self.weights.holder * hold.points * swing
        return worth + points * self.point + self._last_stand(model.side)

    def _last_stand(self, side: int) -> float:
        """A side that is wiped out loses whatever its score, so its last models matter most."""
        if self._standing is None:
            places = [(model.side, model.place) for model in self.state.models]
            self._standing = [
                inf if (each, "escaped") in places else places.count((each, "table"))
                for each in (0, 1)
            ]
        left = self._standing[side]
        if left > _LAST_FEW or not self.state.round:
            return 0.0
        ahead = self.is_winning == (side == self.side)
        worth = self.weights.last_stand * self.lore.force / max(left, 1) ** 2
        return worth if ahead else worth * _LOSING_ANYWAY

    @property
    def counts(self) -> tuple[list[float], list[float]]:
        """By how many models the side leads on each objective: this round, and in later ones."""
        self._counts = self._counts or self._count()
        return self._counts

    def _count(self) -> tuple[list[float], list[float]]:
        holds = self.state.battlefield.holds
        now, later = [0.0] * len(holds), [0.0] * len(holds)
        if holds:
            for model in self.friends:
                self.count_in(model, 1.0, now, later)
            for model in self.enemies:
                if model.side != NEUTRAL:
                    self.count_in(model, -1.0, now, later)
        return now, later

    def count_in(self, model: Model, sign: float, now: list[float], later: list[float]) -> None:
        where = self.where[model.id]
        for number in where.holding:
            now[number] += sign
        for number, pull in where.pull:
            later[number] += sign * pull
        if model.turn != "used" and where.near and not where.holding and not model.engaged:
            dash = 2 * self.state.battlefield.sticks[model.profile.sticks["move"]]
            inches, number = where.near[0]
            if inches < dash:
                now[number] += sign * self.weights.rival

    def share(self, number: int, count: float, blur: float) -> float:
        """The side's net share of an objective's points, from −1 to 1, when it is `count` ahead."""
        scorers = self.lore.scorers[number]
        if scorers[0] and scorers[1]:
            return count / sqrt(count * count + blur)
        sign = 1 if scorers[self.side] else -1
        count -= sign / 2
        return (count / sqrt(count * count + blur / 4) + sign) / 2

    def swing(self, number: int, count: float, blur: float) -> float:
        """What one more friend adds to that."""
        return self.share(number, count + 1, blur) - self.share(number, count, blur)

    def later_rounds(self, hold: HoldObjective) -> int:
        """How many rounds after this one the objective scores in."""
        return max(self.rounds_left - max(hold.from_round - self.state.round - 1, 0), 0)

    def hold_worths(self, model: Model) -> tuple[list[float], list[float], list[int]]:
        """For each objective: what the model's being there is worth as this round ends, what it
        is worth in a later round, and how many later rounds score."""
        state = self.state
        now, later = self.counts[0][:], self.counts[1][:]
        if model.place == "table":
            self.count_in(model, -1.0, now, later)
        rounds = []
        for number, hold in enumerate(state.battlefield.holds):
            worth, waits = hold.points * self.point, hold.from_round - state.round
            now[number] = worth * self.swing(number, now[number], SURE) if waits <= 0 else 0.0
            later[number] = worth * self.swing(number, later[number], UNSURE)
            rounds.append(self.later_rounds(hold))
        return now, later, rounds
