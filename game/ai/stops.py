"""Where a model could end its activation, and the first action on the way to each such stop."""

from typing import Literal, NamedTuple

import numpy as np

from game.ai.atlas import Reach, Ways
from game.ai.errands import Errand
from game.ai.outlook import Outlook
from game.ai.survey import nearest
from game.geometry.movement import standing_fault
from game.geometry.pathfinding.routes import route, route_to_touch
from game.geometry.shapes import SLACK, Base, Path, cut_path, gap, path_length
from game.rules.abilities.modifiers import why_cannot
from game.rules.core.measuring import touching
from game.rules.core.model_action import ModelAction
from game.rules.core.situation import Pace
from game.rules.core.skill_rolls import attribute_test
from game.rules.core.state import Model
from game.rules.movement import Move, legal_part, move_allowance, obstacles, why_not_slide
from game.rules.movement.charge import Charge, charge_path
from game.rules.movement.height import Climb, fall_damage
from game.rules.odds import success_chance

_MOST_CHARGES = 3
_MOST_CLIMBS = 6
_NEAR_ENOUGH = 0.6  # a move may fall this far short of its spot
_INSIDE = 0.05
_BETWEEN_SPOTS = 2.0


class Stop(NamedTuple):
    """A stop that is not simply a spot."""

    kind: Literal["charge", "touch", "climb"]
    place: complex
    spot: int
    """The spot that stands in for it."""
    moves: int
    base: Base
    """What is charged or touched, or where the climb begins."""
    subject: int = -1
    """The enemy's id, or the errand's position."""
    chance: float = 1.0
    climb: Climb | None = None


class Stops:
    def __init__(
        self, outlook: Outlook, model: Model, errands: list[Errand], pace: Pace, moves: int
    ) -> None:
        state = outlook.state
        self.outlook, self.state, self.model, self.pace = outlook, state, model, pace
        self.ways: Ways = outlook.ways(model, pace)
        self.walks = walks = 0 if why_cannot(state, model, "move") else min(moves, 2)
        self.reach: Reach = self.ways.reach(model.base, walks)
        self.here = complex(model.base.x, model.base.y)
        self.special: list[Stop] = []
        self.second_legs: dict[int, Path] = {}
        """The rest of the way to those stops that `first_action` has begun a run to."""
        if moves and not model.engaged:
            self._add_charges(max(walks, 1))
        if walks:
            self._add_edges_of_holds(walks)
            for number, errand in enumerate(errands):
                if errand.marker and not touching(state, model.base, errand.marker.base):
                    self.add_touch(errand.marker.base, walks, number)
            if len(state.table.levels) > 1:
                self._add_climbs(walks)
        self.first_special = len(self.reach.spots)

    def arrays(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The spots, places and moves of all the stops."""
        spots, places, moves = self.reach[:3]
        if self.special:
            _, more_places, more_spots, more_moves, *_ = zip(*self.special, strict=True)
            spots = np.concatenate((spots, more_spots))
            places = np.concatenate((places, more_places))
            moves = np.concatenate((moves, more_moves))
        return spots, places, moves

    def contacts(self) -> list[tuple[int, int]]:
        found = [(enemy, 0) for enemy in self.model.engaged]
        for number, stop in enumerate(self.special, self.first_special):
            if stop.kind == "charge":
                found.append((stop.subject, number))
        return found

    def special_at(self, number: int) -> Stop | None:
        return self.special[number - self.first_special] if number >= self.first_special else None

    def _beside(self, base: Base) -> complex:
        centre = complex(base.x, base.y)
        away = self.here - centre
        return centre + away / (abs(away) or 1.0) * (base.radius + self.model.base.radius)

    def _walk_to(self, place: complex, spot: int) -> float:
        """About how far it is to a place near this spot."""
        detour = self.reach.effort.item(spot) - abs(self.ways.places.item(spot) - self.here)
        return float(abs(place - self.here) + detour)

    def add_touch(self, base: Base, walks: int, subject: int = -1) -> None:
        if gap(self.model.base, base) <= walks * self.ways.easy and base.z == self.model.base.z:
            place, table = self._beside(base), self.state.table
            at = self.model.base.at((place.real, place.imag))
            if standing_fault(table, at):
                at = at.at(base.centre)
                if subject < 0 or standing_fault(table, at._replace(radius=0.0)):
                    return
            spot = self.outlook.atlas.spot_of(at)
            moves = self._walk_to(place, spot) / self.ways.easy
            if moves <= walks:
                self.special.append(Stop("touch", place, spot, 1 + (moves > 1), base, subject))

    def _add_edges_of_holds(self, walks: int) -> None:
        """Where an objective is only just in reach, it may be so between the spots."""
        easy, lore = self.ways.easy, self.outlook.lore
        for inches, number in self.outlook.where[self.model.id].near:
            if inches < walks * easy and inches % easy > easy - _BETWEEN_SPOTS:
                ring, at = lore.hold_inches[number] - _INSIDE, lore.field.holds[number].at
                self.add_touch(Base(*at, ring, self.model.base.z), walks)

    def _add_charges(self, moves: int) -> None:
        outlook, model = self.outlook, self.model
        charge = move_allowance(self.state, model, "charge", self.pace)
        furthest = charge + (moves - 1) * self.ways.easy
        base = model.base
        near = [e for e in outlook.enemies if gap(base, e.base) <= furthest and e.base.z == base.z]
        for enemy in nearest(outlook, near, self.here, _MOST_CHARGES):
            place, where = self._beside(enemy.base), outlook.where[enemy.id]
            at_once = gap(base, enemy.base) <= charge and outlook.atlas.sees(base, enemy.base)
            if at_once and self._is_blocked(enemy, where.spot, charge):
                at_once = False
            if not at_once:
                mine = outlook.matchup(model, enemy)
                if moves < 2 or not (where.holding or mine.fight > mine.best_shot):
                    continue
            stop = Stop("charge", place, where.spot, 2 - at_once, enemy.base, enemy.id)
            self.special.append(stop)

    def _is_blocked(self, enemy: Model, spot: int, charge: float) -> bool:
        """Whether the terrain plainly rules a charge out, which spares a search for a path."""
        ways, here = self.ways, self.reach.spots.item(0)
        inches = (
            gap(self.model.base, enemy.base) - ways.spots.distance.item(here, spot) - _NEAR_ENOUGH
        )
        if not ways.spots.standing[spot] or inches + ways.open.item(here, spot) <= charge:
            return False
        slowed = move_allowance(self.state, self.model, "charge", self.pace, difficult=True)
        return bool(inches + ways.rough.item(here, spot) > slowed)

    def _add_climbs(self, walks: int) -> None:
        state, model, atlas = self.state, self.model, self.outlook.atlas
        for climb in Climb.offers(state, model, self.pace):
            test, to = climb.test(state), climb.to
            if not (climb.jump and fall_damage(state, model, model.base.z - to.z, jumping=True)):
                chance = success_chance(state, test) if test else 1.0
                place, spot = complex(to.x, to.y), atlas.spot_of(to)
                self.special.append(Stop("climb", place, spot, 1, model.base, -1, chance, climb))
        if walks < 2:
            return
        effort, easy = self.reach.effort, self.ways.easy
        near = [
            (self._walk_to(complex(way.start.x, way.start.y), way.spot), way)
            for way in self.ways.spots.climbs
            if effort.item(way.spot) <= easy + _BETWEEN_SPOTS
        ]
        near = sorted(pair for pair in near if 0 < pair[0] <= easy)[:_MOST_CLIMBS]
        agile = success_chance(state, attribute_test(state, model, "agi")) if near else 0.0
        for _, way in near:
            place, chance = complex(way.to.x, way.to.y), 1.0 if way.ladder else agile
            self.special.append(Stop("climb", place, way.lands, 2, way.start, -1, chance))

    def first_action(self, number: int, value: np.ndarray) -> ModelAction | None:
        """A legal action that leads to this stop, or None if the estimate was wrong."""
        stop = self.special_at(number)
        if stop is None:
            spot = int(self.reach.spots[number])
            return self._walk(spot) if self.reach.moves[number] == 1 else self._run(number, value)
        if stop.kind == "charge":
            return self._charge(stop) if stop.moves == 1 else self._run_up(stop, value)
        if stop.climb:
            return stop.climb
        if stop.kind == "climb":
            return self._move_along(self._route(stop.base), 1, exactly=True)
        state, model = self.state, self.model
        others = [o.base for o in state.on_table() if o is not model and o.base.z == model.base.z]
        for avoid in (True, False):
            way = route_to_touch(
                state.table,
                model.base,
                stop.base,
                obstacles(state, model),
                others,
                limit=stop.moves * self.ways.easy,
                avoid_difficult=avoid,
            )
            if move := self._move_along(way, stop.moves, exactly=True):
                return move
        return None

    def _walk(self, spot: int) -> Move | None:
        ways, here = self.ways, int(self.reach.spots[0])
        way = ways.path(here, spot)
        if way and not self._fault(way):
            return Move(model=self.model.id, pace=self.pace, path=way)
        return self._move_along(self._route(ways.spots.base(spot), ways.is_open(here, spot)), 1)

    def _run(self, number: int, value: np.ndarray) -> Move | None:
        """The first of two moves: the whole stick along open ground, or else to a spot between."""
        ways, reach, start = self.ways, self.reach, self.model.base.centre
        here, spot = int(reach.spots[0]), int(reach.spots[number])
        if ways.is_open(here, spot) and reach.effort.item(spot) <= 2 * ways.easy:
            way = ways.path(here, spot)
            part = cut_path(start, way, ways.easy)
            if way and not self._fault(part):
                self.second_legs[number] = way[len(part) - 1 :]
                return Move(model=self.model.id, pace=self.pace, path=part)
        onward = ways.effort[spot].take(reach.spots)
        onward[(reach.moves != 1) | np.isinf(value[: len(onward)])] = np.inf
        via = int(onward.argmin())
        if onward[via] <= ways.easy + SLACK:
            self.second_legs[number] = ways.path(int(reach.spots[via]), spot)
            return self._walk(int(reach.spots[via]))
        if ways.is_open(here, spot):
            return None
        return self._move_along(self._route(ways.spots.base(spot)), 2)

    def _fault(self, path: Path) -> str | None:
        return why_not_slide(self.state, self.model, path, "move", self.pace)

    def _route(self, goal: Base, is_open: bool = False) -> Path | None:
        table, model, limit = self.state.table, self.model, 2 * self.ways.easy + _NEAR_ENOUGH
        blockers = obstacles(self.state, model)
        return route(table, model.base, goal.centre, blockers, limit=limit, avoid_difficult=is_open)

    def _move_along(self, way: Path | None, moves: int, *, exactly: bool = False) -> Move | None:
        """The first of so many moves along the way, if they would get to its end."""
        start = self.model.base.centre
        part = way and legal_part(self.state, self.model, way, self.pace)
        if not way or not part:
            return None
        gone = path_length(start, part)
        left = path_length(start, way) - gone
        if left > (moves - 1) * self.ways.easy + (1e-3 if exactly else _NEAR_ENOUGH):
            return None
        return Move(model=self.model.id, pace=self.pace, path=part) if gone > _INSIDE else None

    def _charge(self, stop: Stop) -> Charge | None:
        state, model = self.state, self.model
        enemy = state.models[stop.subject]
        path = charge_path(state, model, enemy, self.pace)
        return Charge(model=model.id, pace=self.pace, target=enemy.id, path=path) if path else None

    def _run_up(self, stop: Stop, value: np.ndarray) -> Move | None:
        """A move to somewhere from which the enemy can be charged."""
        reach, model = self.reach, self.model
        inches = move_allowance(self.state, model, "charge", self.pace) + model.base.radius
        inches += stop.base.radius
        ways = self.ways
        walk = ways.effort[stop.spot].take(reach.spots)
        walk = walk - ways.spots.distance[stop.spot].take(reach.spots)
        walk += abs(reach.places - complex(stop.base.x, stop.base.y))
        fits = (reach.moves == 1) & (walk <= inches) & np.isfinite(value[: len(walk)])
        fits &= ways.spots.sight[stop.spot].take(reach.spots)
        for number in sorted(fits.nonzero()[0].tolist(), key=walk.item)[:2]:
            if move := self._walk(int(reach.spots[number])):
                return move
        return None
