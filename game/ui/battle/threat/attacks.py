"""The worst that a model could do to one enemy in its next activation, by the engine's odds."""

from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from game.geometry.shapes import Base, gap, nearest_in
from game.rules.abilities.modifiers import why_cannot
from game.rules.attacks import Fight, Shoot, armaments, why_not_use
from game.rules.attacks.aim import longest_range, melee_reach
from game.rules.attacks.hits import spend_weapon
from game.rules.core.measuring import covers, sees, within
from game.rules.core.situation import Attack, AttackKind
from game.rules.core.state import Model, State
from game.rules.movement import move_allowance, why_not_end
from game.rules.movement.charge import Charge, charge_path
from game.rules.odds import Risk, attack_odds, risks
from game.rules.odds.victims import defence_against
from game.rules.what_if import as_lifted, as_moved, as_next_active
from game.ui.battle.input.reach import MoveReach

Approach = Literal["stand", "move", "charge"]
MANNERS: tuple[AttackKind, AttackKind] = "shoot", "fight"


class Blow(NamedTuple):
    """An attack that a model could make, and how it gets to make it."""

    approach: Approach
    origin: Base
    times: int
    """How often it could attack so in the one activation."""
    risk: Risk
    """The odds of one attack."""

    @property
    def damage(self) -> float:
        return self.times * self.risk.odds.mean


class _Option(NamedTuple):
    damage: float
    approach: Approach
    times: int
    state: State
    attack: Attack


def mean_damage(state: State, attack: Attack) -> float:
    """The average damage to the target from the attack's numbers alone, for comparing attacks."""
    assert attack.target is not None
    defence = defence_against(state, attack, state.models[attack.target])
    return attack_odds(state.battlefield.dice, attack.stats, defence, attack.extras).mean


class Threat:
    """One model's next activation, or the rest of the one that it has begun."""

    def __init__(self, state: State, number: int) -> None:
        self.waits = state.models[number].turn == "used" and not state.activation_of(
            state.models[number]
        )
        """Whether it has acted, and so does nothing more until next round."""
        self.state = as_next_active(state, number)
        self.model = model = self.state.models[number]
        assert self.state.active
        self.actions = self.state.active.actions
        moves = self.actions and not why_cannot(self.state, model, "move")
        self.reach = MoveReach(self.state, model, "action") if moves else None
        self.stops: list[Base] = []
        """Places from which it could attack after a move, once `steps` has found them."""
        self._times: dict[tuple[int, AttackKind, int], int] = {}
        self._risks: dict[Hashable, Risk] = {}

    def steps(self) -> Iterator[None]:
        """Work out `stops`, a part at a time."""
        if self.reach and self.actions > 1 and not self.stops:
            paths = yield from self.reach.stops()
            self.stops = [self.model.base.at(path[-1]) for path in paths]

    def slots(self, manner: AttackKind) -> list[int]:
        return [slot for slot, crit in armaments(self.state, self.model, manner) if not crit]

    @cached_property
    def range(self) -> float:
        """The furthest that it can attack from where it stands, without a charge."""
        state, model = self.state, self.model
        shots = [longest_range(state, model, slot) for slot in self.slots("shoot")]
        return max([0.0, *shots, *(melee_reach(state, model, n) for n in self.slots("fight"))])

    @cached_property
    def furthest(self) -> float:
        """No enemy further off than this can be attacked."""
        state, model = self.state, self.model
        moving = move_allowance(state, model, "move", "action") + self.range
        charging = move_allowance(state, model, "charge", "action")
        return max(moving, charging) + state.battlefield.rules.touch

    def times(self, slot: int, manner: AttackKind, actions: int) -> int:
        """How many of so many actions could go on this weapon."""
        if (key := (slot, manner, actions)) not in self._times:
            twin, count = self.state.copy(), 0
            model = twin.models[self.model.id]
            while count < actions and not why_not_use(twin, model, slot, manner):
                spend_weapon(model, slot)
                count += 1
            self._times[key] = count
        return self._times[key]

    def blow_on(self, victim: int, at: Base) -> Blow | None:
        """Its most damaging way to attack this enemy, if that stood at `at`."""
        if not self.actions or not within(self.model.base, at, self.furthest):
            return None
        state = as_moved(self.state, victim, at)
        options = list(self._options(state, victim, "stand", self.actions))
        if self.actions > 1:
            clear = any(each.times > 1 and not each.attack.cover for each in options)
            for approach, after in self._approaches(state, state.models[victim], not clear):
                options += self._options(after, victim, approach, self.actions - 1)
        if not options:
            return None
        best = max(options, key=lambda option: option.damage)
        origin = best.state.models[self.model.id].base
        return Blow(best.approach, origin, best.times, self._risk(best.state, best.attack))

    def _options(
        self, state: State, victim: int, approach: Approach, actions: int
    ) -> Iterator[_Option]:
        model = state.models[self.model.id]
        near = within(model.base, state.models[victim].base, self.range)
        for kind, manner in zip((Shoot, Fight), MANNERS, strict=True):
            for slot in self.slots(manner) if near or victim in model.engaged else ():
                act = kind(model=model.id, weapon=slot, target=victim)
                if not act.why_not(state):
                    attack, times = act.aimed(state), self.times(slot, manner, actions)
                    yield _Option(
                        times * mean_damage(state, attack), approach, times, state, attack
                    )

    def _approaches(
        self, state: State, victim: Model, moving: bool
    ) -> Iterator[tuple[Approach, State]]:
        """Things as they would stand after a charge, and after a move to a place to shoot from."""
        model = state.models[self.model.id]
        if path := charge_path(state, model, victim, "action"):
            twin = state.copy()
            Charge(model=model.id, target=victim.id, path=path).perform(twin)
            yield "charge", twin
        if moving and self.reach and self.range:
            nearest = nearest_in(self.reach.region, victim.base.centre)
            places = [*self.stops, *([model.base.at(nearest)] if nearest else [])]
            if place := self._best_place(state, victim, places):
                yield "move", as_moved(state, model.id, place)

    def _best_place(self, state: State, victim: Model, places: Iterable[Base]) -> Base | None:
        """The nearest of the places from which the victim has least cover."""
        model, best, least = state.models[self.model.id], None, 0
        for apart, place in sorted((gap(place, victim.base), place) for place in places):
            if apart > self.range:
                break
            if not sees(state, place, victim.base):
                continue
            cover = len(covers(state, place, victim.base, victim.side))
            if (not best or cover < least) and not why_not_end(state, model, place.centre):
                best, least = place, cover
                if not cover:
                    break
        return best

    def _risk(self, state: State, attack: Attack) -> Risk:
        """The full odds can take many milliseconds, so attacks that come to the same share them."""
        assert attack.target is not None
        victim = state.models[attack.target]
        defence = defence_against(state, attack, victim)
        key = attack.situation, attack.stats, attack.extras, defence, victim.engaged
        if key not in self._risks:
            self._risks[key] = risks(state, attack, conditions=False)[0]
        return self._risks[key]


class Threats:
    """The threats of one position, each worked out when it is first wanted."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._found: dict[tuple[int, int | None], Threat] = {}

    def of(self, number: int, mover: int | None = None) -> Threat:
        """A model's threat, with `mover` out of its way since that is about to go elsewhere."""
        state, model = self.state, self.state.models[number]
        if mover is not None:
            other, stride = state.models[mover], move_allowance(state, model, "move", "action")
            if other.place != "table" or not within(model.base, other.base, stride):
                mover = None
        if (number, mover) not in self._found:
            cleared = state if mover is None else as_lifted(state, mover)
            self._found[number, mover] = Threat(cleared, number)
        return self._found[number, mover]

    def may_act(self, model: Model) -> bool:
        """Whether the model has an activation, or part of one, still to come."""
        state = self.state
        is_last = state.round == state.battlefield.scenario.rounds
        is_done = is_last and model.turn == "used" and not state.activation_of(model)
        return model.place == "table" and not is_done and not state.outcome

    def to(self, victim: Model) -> list[int]:
        """The enemies that may yet act against this model, the nearest first."""
        foes = sorted(self.state.enemies(victim), key=lambda foe: gap(foe.base, victim.base))
        return [foe.id for foe in foes if self.may_act(foe)]
