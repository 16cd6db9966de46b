"""Setting up: the sides take turns to place a model.

Rulebook: "Forces and set-up".
"""

import math
from collections.abc import Iterator
from functools import partial
from itertools import product

from game.content.deployment_packing import pack
from game.content.errors import BadInput
from game.geometry.shapes import Area, Base, Point
from game.memo import memoised
from game.rules.abilities.triggers import trigger_steps_for_all
from game.rules.core.battlefield import Battlefield
from game.rules.core.dice import FLIP, Die
from game.rules.core.events import Deployed, RanksClosed
from game.rules.core.measuring import free_spots_near, place_model, point_on_table, why_not_stand
from game.rules.core.roster import add_unit
from game.rules.core.state import NEUTRAL, Action, Decision, KarmaTokens, Model, Roll, State, Step
from game.rules.optional.karma import refill_bowl
from game.rules.optional.radiation import apply_thresholds

SPACING = 0.5


class Deploy(Action, frozen=True, tag="Deploy"):
    """Place a model.

    It is offered with no point, for the player to fill in: see `deployment_spots`.
    """

    model: int
    at: Point | None = None


def add_forces(state: State) -> None:
    """Enlist everyone, and place those that the scenario gives an `at`."""
    scenario = state.battlefield.scenario
    first, second = (
        KarmaTokens(s.karma.get("good", 0), s.karma.get("bad", 0)) for s in scenario.sides
    )
    state.karma = first, second
    forces = [side.force + side.extras for side in scenario.sides]
    placed = [
        (model, entry.at)
        for side, force in zip((0, 1, NEUTRAL), (*forces, scenario.creatures), strict=True)
        for entry in force
        for model in add_unit(state, entry, side)
        if entry.at
    ]
    for model, at in placed:
        wanted = point_on_table(state, at, model.base.radius)
        blocked = why_not_stand(state, model, wanted, charging=True)
        if not (base := next(free_spots_near(state, model, at), None) if blocked else wanted):
            raise BadInput(f"the table has no room for {model.name}; enlarge it")
        _place(state, model, base)


def reserves(state: State, side: int) -> list[Model]:
    return [model for model in state.models if model.side == side and model.place == "reserve"]


def deployment_spots(state: State, model: Model, near: Point | None = None) -> Iterator[Point]:
    """Legal places for the model on a fine grid, those nearest to `near` first.

    If its area has filled up, the one place offered is the nearest outside it.
    """
    area, radius = _area(state, model), model.base.radius
    full = True
    for point in _grid(state.battlefield, area.bounds, radius, near and (near[0], near[1])):
        base = point_on_table(state, point, radius)
        if area.holds(base) and not why_not_stand(state, model, base):
            full = False
            yield point
    if full and (nearest := next(free_spots_near(state, model, area.centre), None)):
        yield nearest.centre


def overflow_spot(state: State, model: Model) -> Point | None:
    """The one place for the model if its deployment area is full, and otherwise None."""
    spot = next(deployment_spots(state, model), None)
    if spot and _area(state, model).holds(point_on_table(state, spot, model.base.radius)):
        return None
    return spot


def _has_room(state: State, model: Model) -> bool:
    centre = _area(state, model).centre
    return any(free_spots_near(state, model, centre)) or any(deployment_spots(state, model))


def _close_ranks(state: State) -> None:
    """Set out both sides afresh, as tightly as the loader did when it found that they fit."""
    packing = pack(state.battlefield.setup)
    if packing.left_over:
        raise BadInput(packing.crowding)
    state.emit(RanksClosed())
    for number, base in sorted(packing.bases.items()):
        _place(state, state.models[number], base)


@partial(memoised, most=64)
def _grid(
    _: Battlefield, bounds: tuple[float, float, float, float], radius: float, near: Point | None
) -> list[Point]:
    west, south, east, north = bounds
    grid = list(product(_steps(west, east, radius), _steps(south, north, radius)))
    return sorted(grid, key=partial(math.dist, near)) if near else grid


def _steps(low: float, high: float, radius: float) -> list[float]:
    room = max(high - low - 2 * radius, 0.0)
    count = max(math.ceil(room / SPACING), 1)
    return [low + radius + room * step / count for step in range(count + 1)]


def _area(state: State, model: Model) -> Area:
    area = state.battlefield.deployment_area(model.side)
    if area is None:  # The loader refuses this, but a save does not go through it.
        raise ValueError(f"{model.name} has nowhere to deploy")
    return area


def _place(state: State, model: Model, base: Base) -> None:
    place_model(state, model, base)
    state.emit(Deployed(model.id, base))


class FirstDeployerRoll(Roll, frozen=True, tag="WhoDeploysFirst"):
    """Flips for the side that places the first model."""

    def waits(self, state: State) -> bool:
        return bool(reserves(state, 0) and reserves(state, 1))

    def run(self, state: State) -> None:
        state.push(Deployment(0))

    def dice(self, state: State) -> tuple[Die, ...]:
        return (FLIP,)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        state.push(Deployment(faces[0]))


class Deployment(Decision, frozen=True, tag="Deployment"):
    """Asks a side to place one model, and then passes to the other."""

    def waits(self, state: State) -> bool:
        sizes = {model.base.radius: model for model in reserves(state, self.side)}
        return bool(sizes) and all(_has_room(state, model) for model in sizes.values())

    def run(self, state: State) -> None:
        if reserves(state, self.side):
            _close_ranks(state)
        elif reserves(state, 1 - self.side):
            state.push(Deployment(1 - self.side))

    def choices(self, state: State) -> Iterator[Action]:
        return (Deploy(model.id) for model in reserves(state, self.side))

    def why_not(self, state: State, action: Action) -> str | None:
        waiting = [model.id for model in reserves(state, self.side)]
        if not isinstance(action, Deploy) or action.model not in waiting:
            return "Choose one of your models that is not yet on the table."
        if action.at is None or not all(map(math.isfinite, action.at)):
            return "Choose where to place it."
        model = state.models[action.model]
        base = point_on_table(state, action.at, model.base.radius)
        if not _area(state, model).holds(base) and action.at != overflow_spot(state, model):
            return "The base must be wholly inside your deployment area."
        return why_not_stand(state, model, base)

    def decide(self, state: State, action: Action) -> None:
        assert isinstance(action, Deploy) and action.at is not None
        model = state.models[action.model]
        _place(state, model, point_on_table(state, action.at, model.base.radius))
        state.push(Deployment(1 - self.side))


class BattleStarts(Step, frozen=True, tag="BattleStarts"):
    """Fills the karma bowl, and sets off the `battle_starts` abilities."""

    def run(self, state: State) -> None:
        refill_bowl(state)
        state.push(*trigger_steps_for_all(state, "battle_starts"))
        for model in state.on_table():
            if model.rads:
                apply_thresholds(state, model)
