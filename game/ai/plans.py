"""Planning the rest of an activation: where to stop, and what to do before or after moving."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.errands import errands_of, work_chance
from game.ai.ground import detour_toll
from game.ai.matchups import AGAIN
from game.ai.outlook import Outlook
from game.ai.stops import Stops
from game.ai.survey import Survey, nearest
from game.ai.targets import attack_worth, best_attack
from game.ai.uses import Appraiser
from game.content.schema.words import UseIcon
from game.geometry.shapes import Base
from game.rules.abilities.activated import UseAbility, why_not_pay
from game.rules.abilities.modifiers import attribute, why_cannot
from game.rules.attacks import Fight
from game.rules.core.measuring import touching
from game.rules.core.model_action import ModelAction
from game.rules.core.situation import Pace
from game.rules.core.skill_rolls import attribute_test
from game.rules.core.state import ChargeBonus, Model
from game.rules.movement import LeaveTable, Move, free_attackers
from game.rules.movement.charge import BONUS_DICE, Charge
from game.rules.objectives.expertise import Expertise
from game.rules.odds import success_chance
from game.rules.turn.reactions import Prepare
from game.rules.what_if import as_moved

ALL_ICONS: tuple[UseIcon, ...] = ("move", "attack", "expertise", "prepare")
_HURRIED = 0.65  # a quick attack or a free one, against a full one
_DOING = 0.7  # the part of an errand's worth that its last action earns
_RESTLESS = 0.004  # a move must gain this much
_MOST_TRIES = 10
_CLOSE_CALL = 0.7  # targets that look this good, against the best, have their odds worked out
_NEVER = -np.inf


class Step(NamedTuple):
    """The next action of a plan. With no `act`, the plan is to do nothing more."""

    act: ModelAction | None
    worth: float
    stop: int
    then: ModelAction | None = None
    """What the model means to do on arrival, unless it is an attack."""


class Planner:
    """For a model with so many actions of one pace, limited to these use icons."""

    def __init__(
        self,
        outlook: Outlook,
        model: Model,
        actions: int,
        pace: Pace = "action",
        icons: tuple[UseIcon, ...] = ALL_ICONS,
    ) -> None:
        state = outlook.state
        self.outlook, self.state, self.model = outlook, state, model
        self.actions, self.pace, self.icons = actions, pace, icons
        ways = outlook.ways(model) if pace != "action" else None
        self.errands = errands_of(outlook, model, ways or outlook.ways(model))
        self.stops = stops = Stops(outlook, model, self.errands, pace, actions * ("move" in icons))
        if pace == "action" and model.profile.activated and stops.walks > 1:
            self._add_stops_for_abilities()
        spots, places, self.moves = stops.arrays()
        self.survey = survey = Survey(
            outlook, model, ways or stops.ways, self.errands, spots, places, stops.contacts()
        )
        self.value = self._values()
        self._paths_seen: set[int] = set()
        self.jobs: dict[int, tuple[float, ModelAction]] = {}
        """The best action that is not an attack, at the stops that have one."""
        if self.errands:
            self._find_work()
        if pace == "action" and model.profile.activated:
            self._find_uses()
        self.attack = survey.shots.max(axis=0)
        if pace != "action":
            self.attack *= _HURRIED * ("attack" in icons)
        self.wait = survey.prospect * outlook.weights.prepare + _RESTLESS / 2
        if "prepare" not in icons or model.prepared or why_cannot(state, model, "prepare"):
            self.wait = self.wait * 0

    def _values(self) -> np.ndarray:
        """Of ending at each stop, less what it costs to get there."""
        survey, stops, outlook, model = self.survey, self.stops, self.outlook, self.model
        toll = _RESTLESS
        for foe in free_attackers(self.state, model):
            toll += _HURRIED * outlook.matchup(foe, model).fight * outlook.stake(model)
        value = np.where(survey.free, survey.value - toll, _NEVER)
        value[0] = staying = survey.value[0]
        for number, stop in enumerate(stops.special, stops.first_special):
            value[number] = staying + stop.chance * (survey.value[number] - staying) - toll
        if model.profile.passives.get("needs_test"):
            chance = success_chance(self.state, attribute_test(self.state, model, "end"))
            second = self.moves > (not model.moved)
            value[second] = np.minimum(value, staying + chance * (value - staying))[second]
        for errand in self.errands:
            if not errand.needs_action:
                value += (errand.field.take(survey.spots) == 0) * _DOING * errand.worth
        return value

    def _offer(self, number: int, worth: float, act: ModelAction) -> None:
        if worth > self.jobs.get(number, (0.0,))[0]:
            self.jobs[number] = worth, act

    def _find_work(self) -> None:
        outlook, model, stops, survey = self.outlook, self.model, self.stops, self.survey
        for position, errand in enumerate(self.errands):
            if marker := errand.marker:
                if marker.shut_this_round or "expertise" not in self.icons:
                    continue
                chance = errand.chance
                if self.pace != "action":
                    chance = work_chance(outlook, model, marker, self.pace)
                there = [
                    number
                    for number, stop in enumerate(stops.special, stops.first_special)
                    if stop.kind == "touch" and stop.subject == position
                ]
                if not model.engaged and touching(self.state, model.base, marker.base):
                    there.append(0)
                act = Expertise(model=model.id, pace=self.pace, marker=marker.id)
                for number in there:
                    self._offer(number, _DOING * chance * errand.worth, act)
                    # Arriving with no action left still saves one next time.
                    self.value[number] += 0.1 * chance * errand.worth * bool(outlook.rounds_left)
            elif errand.needs_action and "move" in self.icons and self._may_leave():
                leave = LeaveTable(model=model.id, pace=self.pace)
                inside = (errand.field.take(survey.spots[1:]) == 0).nonzero()[0] + 1
                for number in [0] * (not leave.why_not(self.state)) + inside.tolist():
                    if number < stops.first_special:
                        self._offer(number, errand.worth + survey.danger.item(number), leave)

    def _may_leave(self) -> bool:
        """The last model to leave ends the battle, which it should not do while that would lose."""
        outlook = self.outlook
        if len(outlook.friends) > 1 or not outlook.rounds_left:
            return True
        after = self.state.copy()
        LeaveTable(model=self.model.id).perform(after)
        return after.score[outlook.side] > after.score[1 - outlook.side]

    def _add_stops_for_abilities(self) -> None:
        """Beside the nearest friends and enemies, for an ability that has to be used close up."""
        outlook, model, stops = self.outlook, self.model, self.stops
        for power in model.profile.activated:
            ability = power.ability
            if ability.use != "action" or why_not_pay(self.state, model, power):
                continue
            for selector in (ability.target, *[effect.to for effect in ability.do]):
                if selector and selector.within:
                    friends = [friend for friend in outlook.friends if friend is not model]
                    models = friends if selector.who == "friends" else outlook.enemies
                    margin = 0.0 if selector.within == "touching" else 0.5
                    for other in nearest(outlook, models, stops.here, 3):
                        ring = other.base._replace(radius=other.base.radius + margin)
                        stops.add_touch(ring, 1, len(self.errands))

    def _find_uses(self) -> None:
        model, stops = self.model, self.stops
        outlooks = [(0, self.outlook)]
        for number, stop in enumerate(stops.special, stops.first_special):
            if stop.kind == "touch" and stop.subject == len(self.errands):
                base = Base(stop.place.real, stop.place.imag, model.base.radius, model.base.z)
                moved = as_moved(self.state, model.id, base)
                outlooks.append((number, Outlook(moved, model.side, self.outlook.weights)))
        for number, outlook in outlooks:
            offers = UseAbility.offers(outlook.state, outlook.state.models[model.id], "action")
            worth, use = Appraiser(outlook, order_worth).best(offers)
            if use:
                self._offer(number, worth, use)

    def _totals(self) -> np.ndarray:
        """The worth of the best plan that ends at each stop."""
        deed = self.attack
        if self.jobs:
            deed = deed.copy()
            for number, (worth, _) in self.jobs.items():
                deed[number] = max(deed[number], worth)
        self.deed = deed
        first = np.maximum(np.maximum(deed, self.wait), deed[0])
        if self.actions == 1:
            totals = self.value.copy()
        else:
            totals = self.value + first * (self.moves < self.actions)
            if self.actions > 2:
                totals += AGAIN * first * np.maximum(self.actions - 1 - self.moves, 0)
        again = max(AGAIN * self.attack.item(0), self.wait.item(0) * (deed.item(0) > 0))
        if 0 in self.jobs:
            again = max(again, deed.item(0) / 2)
        totals[0] = self.value.item(0) + first.item(0) + again * (self.actions - 1)
        return totals

    def steps(self, apart: float = 0.0) -> Iterator[Step]:
        """The first actions of the best plans, best first. Each is legal. The last stays put.

        Later plans do not end within `apart` inches of earlier ones, unless they charge or work.
        """
        totals = self._totals()
        for _ in range(_MOST_TRIES):
            number = int(totals.argmax())
            worth, spare = totals.item(number), self.actions - self.moves.item(number)
            if worth == _NEVER:
                break
            there = max(self.deed.item(number), self.wait.item(number))
            if spare and self.deed.item(0) >= max(there, 1e-6):
                if act := self._deed_here():
                    yield Step(act, worth, number)
                    self.attack[0] = 0.0
                    self.jobs.pop(0, None)
                totals = np.where(totals == _NEVER, _NEVER, self._totals())
                continue
            totals[number] = _NEVER
            if not number:
                yield self._stay(worth)
            elif act := self.stops.first_action(number, self.value):
                if (toll := self._unforeseen(number, act)) < 0:
                    self.value[number] += toll
                    totals[number] = worth + toll
                    continue
                if isinstance(act, Charge):
                    act = self._with_best_bonus(act)
                job = self.jobs.get(number)
                then = job[1] if job and job[0] >= self.attack.item(number) else None
                yield Step(act, worth, number, then)
                plain = slice(1, self.stops.first_special)
                close = abs(self.survey.places[plain] - self.survey.places[number]) < apart
                totals[plain][close & (self.moves[plain] == self.moves[number])] = _NEVER
        act = self._deed_here()
        yield Step(act, self.value.item(0), 0) if act else self._stay(self.value.item(0))

    def _unforeseen(self, number: int, act: ModelAction) -> float:
        """The first time that a stop's real path is known, the perils that it adds."""
        if not (self.state.battlefield.perilous and isinstance(act, Move | Charge)):
            return 0.0
        if number in self._paths_seen:
            return 0.0
        self._paths_seen.add(number)
        path = act.path + self.stops.second_legs.get(number, ())
        return detour_toll(self.outlook, self.model, path)

    def _stay(self, worth: float) -> Step:
        waits = self.wait.item(0) > 0
        return Step(Prepare(model=self.model.id, pace=self.pace) if waits else None, worth, 0)

    def _deed_here(self) -> ModelAction | None:
        """The best thing to do without moving. What turns out not to work is struck off."""
        job = self.jobs.get(0)
        if job and job[0] >= self.attack.item(0):
            if not job[1].why_not(self.state):
                return job[1]
            del self.jobs[0]
        elif self.attack.item(0) > 0:
            if attack := best_attack(self.outlook, self.model, self.targets(), self.pace):
                return attack
            self.attack[0] = 0.0
        return None

    def targets(self, number: int = 0) -> list[Model]:
        """The enemies most worth attacking from a stop, best first."""
        shots = self.survey.shots[:, number].tolist()
        ranked = sorted(range(len(self.survey.enemies)), key=shots.__getitem__, reverse=True)
        least = max(_CLOSE_CALL * max(shots), 1e-6)
        return [self.survey.enemies[row] for row in ranked[:2] if shots[row] >= least]

    def _with_best_bonus(self, charge: Charge) -> Charge:
        state, model, enemy = self.state, self.model, self.state.models[charge.target]
        if link := model.profile.skills.get("battle_cry"):
            bold = attribute(state, model, link) >= attribute(state, enemy, "cha")
            charge = replace(charge, battle_cry=bold)
        fights = self.outlook.lore.arms(model.profile, enemy.profile).charges
        if not fights:
            return charge
        fight = Fight(model=model.id, weapon=fights[0].slot, target=enemy.id)
        before, worths = model.charge_bonus, {}
        for die in BONUS_DICE:
            model.charge_bonus = ChargeBonus(enemy.id, (die,))
            worths[die] = attack_worth(self.outlook, fight)
        model.charge_bonus = before
        return replace(charge, bonus=max(BONUS_DICE, key=worths.__getitem__))


def order_worth(outlook: Outlook, model: Model, icons: tuple[UseIcon, ...]) -> float:
    """What one quick action now would gain."""
    planner = Planner(outlook, model, 1, "order", icons)
    return next(planner.steps()).worth - float(planner.value[0])
