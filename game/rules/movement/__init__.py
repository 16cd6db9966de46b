"""Moving: how far, along what path, and the free attacks for leaving a fight.

Rulebook: "Moving", "Leaving a fight".
"""

import math
from collections.abc import Callable, Iterator
from typing import Literal, Self

from game.content.schema.words import Stick
from game.geometry.movement import is_difficult, sliding_fault
from game.geometry.pathfinding.routes import route
from game.geometry.shapes import SLACK, Base, Path, Point, cut_path, path_length
from game.rules.abilities.mines import CheckMines
from game.rules.abilities.modifiers import announce, ignores, ignoring, stick, why_cannot
from game.rules.abilities.triggers import trigger_steps
from game.rules.attacks import Fight
from game.rules.attacks.damage import is_falling
from game.rules.core.events import ActionStarted, Escaped, Moved, MoveKind
from game.rules.core.measuring import lift_model, nearest_first, place_model, why_not_stand
from game.rules.core.model_action import ModelAction
from game.rules.core.profile import Modifier
from game.rules.core.situation import QUICK_PACES, Pace, Situation
from game.rules.core.state import NEUTRAL, Action, Decision, Decline, Model, State, Step
from game.rules.objectives.markers import FinishMove
from game.rules.objectives.scoring import drop_carried, exits
from game.rules.optional.zones import CheckHazards

MoveMode = Literal["move", "charge"]
MOST_WAYPOINTS = 200


def move_stick(state: State, model: Model, stride: MoveMode, pace: Pace, difficult: bool) -> Stick:
    slowed = difficult and not ignores(state, model, "difficult_ground")
    return stick(state, model, stride, -(pace in QUICK_PACES) - slowed)


def move_allowance(
    state: State, model: Model, stride: MoveMode, pace: Pace, difficult: bool = False
) -> float:
    """The length of the longest path that the model may take, in inches."""
    field = state.battlefield
    inches = field.sticks[move_stick(state, model, stride, pace, difficult)]
    return inches + 2 * model.base.radius if field.rules.front_to_back else inches


def obstacles(state: State, model: Model) -> list[Base]:
    """The bases that the model cannot pass through."""
    level, enemies = model.base.z, state.enemies(model)
    if _may_pass(state, model):
        enemies = [enemy for enemy in enemies if not _way_through(state, model, enemy)]
    return [enemy.base for enemy in enemies if enemy.base.z == level]


def _way_through(state: State, model: Model, enemy: Model) -> Modifier | None:
    """The ability, if any, that lets the model move through this enemy."""
    found = ignoring(state, model, "enemies", enemy)
    if not found and enemy.base.radius < model.base.radius:
        return ignoring(state, model, "smaller_enemies", enemy)
    return found


def announce_passing(state: State, model: Model, path: Path) -> None:
    """Name the ability that lets a legal path go through an enemy, if it does."""
    for enemy in state.enemies(model) if _may_pass(state, model) else ():
        way = enemy.base.z == model.base.z and _way_through(state, model, enemy)
        if way and sliding_fault(state.table, model.base, path, [enemy.base]):
            announce(state, model, way, enemy)
            return


def _may_pass(state: State, model: Model) -> bool:
    return model.profile.passes or "ignores" in state.aura_words


def why_not_slide(
    state: State, model: Model, path: Path, stride: MoveMode, pace: Pace
) -> str | None:
    table, base = state.table, model.base
    length = path_length(base.centre, path)
    if not 0 < len(path) <= MOST_WAYPOINTS or not math.isfinite(length):
        return "Choose where to move."
    difficult = is_difficult(table, base, path)
    if length > move_allowance(state, model, stride, pace, difficult) + SLACK:
        colour = move_stick(state, model, stride, pace, difficult)
        return f"Too far for {colour}{' in difficult ground' if difficult else ''}."
    if fault := sliding_fault(table, base, path, obstacles(state, model)):
        blocker = {"edge": "The edge", "model": "An enemy"}.get(fault, f"A {fault}")
        return f"{blocker} is in the way."
    return why_not_end(state, model, path[-1], stride)


def why_not_end(state: State, model: Model, end: Point, stride: MoveMode = "move") -> str | None:
    """Why a move or a charge cannot end here."""
    engages = stride == "charge" or state.battlefield.rules.move_engages
    return why_not_stand(state, model, model.base.at(end), charging=engages)


def best_path(
    state: State,
    model: Model,
    stride: MoveMode,
    pace: Pace,
    find: Callable[[float, bool], Path | None],
) -> Path | None:
    """A legal path from `find(limit, avoid_difficult)`: the shortest, or one on easy ground."""
    limit = move_allowance(state, model, stride, pace)
    for avoid_difficult in (False, True):
        path = find(limit, avoid_difficult)
        if path is None:
            return None
        if not why_not_slide(state, model, path, stride, pace):
            return path
    return None


def path_to(state: State, model: Model, goal: Point, pace: Pace) -> Path | None:
    """A legal path for one Move that ends at the goal."""
    if why_not_end(state, model, goal):
        return None
    table, base, enemies = state.table, model.base, obstacles(state, model)

    def find(limit: float, avoid: bool) -> Path | None:
        return route(table, base, goal, enemies, limit=limit, avoid_difficult=avoid)

    return best_path(state, model, "move", pace, find)


def legal_part(state: State, model: Model, path: Path, pace: Pace) -> Path | None:
    """As much of a path as one Move can cover and end on."""
    start, step = model.base.centre, 0.25
    length = min(path_length(start, path), move_allowance(state, model, "move", pace))
    while length > SLACK:
        part = cut_path(start, path, length)
        if not why_not_slide(state, model, part, "move", pace):
            return part
        length -= step
    return None


def move_along(state: State, model: Model, path: Path, end: Base, gait: MoveKind) -> None:
    """Carry the model along a path that has been judged already."""
    assert model.place == "table"
    start = model.base
    state.emit(Moved(model.id, gait, start, path, end))
    place_model(state, model, end)
    if gait not in ("push", "fall"):
        model.moved = True
    state.push(FinishMove(model.id))
    if state.battlefield.perilous:
        state.push(CheckHazards(model.id, start, path))
    if state.mines:
        state.push(CheckMines(model.id, start, path, end))


def free_attackers(state: State, model: Model) -> list[Model]:
    """Who would strike the model if it moved out of its fight."""
    if not model.engaged or ignores(state, model, "free_attacks"):
        return []
    foes = nearest_first([state.models[number] for number in model.engaged], model.base)
    if any(isinstance(step, Departure) and step.mover == model.id for step in state.stack):
        # An ability moves it while it is leaving already: nobody strikes twice.
        foes = [foe for foe in foes if FreeAttack(foe.side, foe.id, model.id) in state.stack]
    return [f for f in foes if len(f.engaged) == 1 and not why_cannot(state, f, "free_attack")]


def free_attacks(state: State, model: Model) -> list[Step]:
    """The steps to push before the model leaves. Any that were waiting are brought forward."""
    steps: list[Step] = [
        FreeAttack(foe.side, foe.id, model.id) for foe in free_attackers(state, model)
    ]
    if steps:
        state.stack[:] = [step for step in state.stack if step not in steps]
    return steps


class Departure(Step, frozen=True, tag="Departure"):
    """The rest of a move or a climb, which waits for the free attacks."""

    @property
    def mover(self) -> int:
        raise NotImplementedError


class FreeAttack(Decision, frozen=True, tag="FreeAttack"):
    """Offers a model a free attack on an enemy that is leaving their fight."""

    model: int
    enemy: int

    def attacks(self, state: State) -> list[Fight]:
        model = state.models[self.model]
        if why_cannot(state, model, "free_attack"):
            return []
        offers = Fight.offers(state, model, "free_attack")
        return [fight for fight in offers if fight.target == self.enemy]

    def waits(self, state: State) -> bool:
        return self.side != NEUTRAL and bool(self.attacks(state))

    def run(self, state: State) -> None:
        if attacks := self.attacks(state):
            self.decide(state, attacks[0])

    def choices(self, state: State) -> Iterator[Action]:
        yield from self.attacks(state)
        yield Decline()

    def decide(self, state: State, action: Action) -> None:
        if isinstance(action, Fight):
            state.emit(ActionStarted(action))
            action.perform(state)


class Move(ModelAction, frozen=True, kw_only=True, tag="Move"):
    """Move along a path.

    It is offered with an empty one, for the player to fill in: see `path_to`.
    """

    icon = "move"
    noise = "move"

    path: Path = ()

    @classmethod
    def offers(cls, state: State, model: Model, pace: Pace) -> Iterator[Self]:
        if not why_cannot(state, model, "move") and any(straight_moves(state, model, pace)):
            yield cls(model=model.id, pace=pace)

    def why_not(self, state: State) -> str | None:
        model = state.models[self.model]
        return why_cannot(state, model, "move") or why_not_slide(
            state, model, self.path, "move", self.pace
        )

    def perform(self, state: State) -> None:
        model = state.models[self.model]
        if attacks := free_attacks(state, model):
            state.push(*attacks, ResumeMove(self, model.base))
        else:
            _slide(state, model, self.path, self.pace)


def straight_moves(state: State, model: Model, pace: Pace) -> Iterator[Path]:
    """Some straight legal moves, short ones first. With none, the model counts as hemmed in."""
    x, y = model.base.centre
    for inches in (0.25, 1.0, 2.0):
        for turn in range(16):
            angle = math.tau * turn / 16
            path = ((x + inches * math.cos(angle), y + inches * math.sin(angle)),)
            if not why_not_slide(state, model, path, "move", pace):
                yield path


class ResumeMove(Departure, frozen=True, tag="ResumeMove"):
    """Makes as much of a move as is still legal after the free attacks."""

    move: Move
    start: Base | None = None

    @property
    def mover(self) -> int:
        return self.move.model

    def run(self, state: State) -> None:
        model, move = state.models[self.move.model], self.move
        if model.engaged and self.start not in (None, model.base):
            return  # It is in another fight now, which it has not paid to leave.
        if model.place != "table" or why_cannot(state, model, "move"):
            return
        if path := legal_part(state, model, move.path, move.pace):
            _slide(state, model, path, move.pace)


def _slide(state: State, model: Model, path: Path, pace: Pace) -> None:
    state.push(*trigger_steps(model, "moves", Situation(pace=pace)))
    announce_passing(state, model, path)
    move_along(state, model, path, model.base.at(path[-1]), "move")


class LeaveTable(ModelAction, frozen=True, kw_only=True, tag="Leave"):
    """Escape from the table, with the model's centre in an escape objective's area."""

    icon = "move"
    noise = None

    @classmethod
    def candidates(cls, state: State, model: Model, pace: Pace) -> Iterator[Self]:
        yield cls(model=model.id, pace=pace)

    def why_not(self, state: State) -> str | None:
        model = state.models[self.model]
        if not (ways_out := exits(state, model)):
            return f"{model.name} has no way off the table in this scenario."
        if not any(area.contains(model.base.centre) for _, area in ways_out):
            return f"{model.name} must be in the escape area."
        if is_falling(state, model):
            return f"{model.name} is falling, and cannot escape."
        return f"{model.name} is engaged." if model.engaged else why_cannot(state, model, "move")

    def perform(self, state: State) -> None:
        model = state.models[self.model]
        lift_model(state, model, "escaped")
        state.emit(Escaped(model.id))
        drop_carried(state, model)
        for objective, area in exits(state, model):
            if area.contains(model.base.centre):
                objective.on_left(state, model)
