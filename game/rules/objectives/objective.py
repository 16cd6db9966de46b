"""What the engine, the board and the AI may ask of an objective of any kind.

Rulebook: "Objectives".
"""

from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar

from game.content.schema.scenario import BaseObjective, MarkerContents
from game.content.schema.words import ExpertiseSkill
from game.geometry.shapes import Area, Base, Point
from game.rules.abilities.modifiers import why_cannot
from game.rules.core.measuring import objective_holders
from game.rules.core.roster import is_named
from game.rules.core.state import NEUTRAL, Model, PlacedMarker, State

Goal = TypeVar("Goal", bound=BaseObjective, covariant=True)


class Errand(NamedTuple):
    """Points to be had at a place: for standing there as a round ends, or for leaving from it."""

    deed: Literal["stand", "leave"]
    name: str
    place: Base | Area
    points: float
    from_round: int = 0


class OwnMarker(NamedTuple):
    """The marker that an objective puts on the table. With no skill, it is picked up."""

    at: Point
    skill: ExpertiseSkill | None = None
    difficulty: int = 0
    opens: tuple[str, ...] = ()


class Cargo(NamedTuple):
    """Where a side must bring an objective's marker, and what that scores."""

    home: Area | None
    points: int
    held: int
    """Scored instead if it is still being carried when the battle ends."""


class ObjectiveRules(Generic[Goal]):
    """The rules of one of a scenario's objectives. Each kind is a subclass in `kinds.py`.

    A kind overrides the `on_` methods in which it scores, and says what is left to win in
    `errand`, `marker_points`, `find_points`, `cargo` or `life_points`.
    """

    schema: ClassVar[type[BaseObjective]]

    def __init__(self, goal: Goal, number: int) -> None:
        self.goal = goal
        self.number = number
        """Its index among the scenario's objectives."""

    # Who may score it.

    def can_score(self, state: State, side: int) -> bool:
        return side != NEUTRAL and self.goal.is_open_to(state.battlefield.side_name(side))

    def is_about(self, state: State, model: Model) -> bool:
        """Whether this is the model that it names. If it names none, it is about every model."""
        name = getattr(self.goal, "model", None)
        return not name or is_named(state, model, name)

    def is_for(self, state: State, model: Model) -> bool:
        """Whether this model may score it."""
        return self.can_score(state, model.side) and self.is_about(state, model)

    # Where it is.

    def marker(self) -> OwnMarker | None:
        """The marker that it starts the battle with."""
        return None

    def ring(self, state: State) -> Base | None:
        """The ground that models must stand on."""
        ring = self.goal.ring
        return Base(*ring[0], state.battlefield.sticks[ring[1]]) if ring else None

    def exit(self, state: State) -> Area | None:
        """The area from which it lets models leave the table."""
        return None

    def area(self, state: State, side: int) -> Area | None:
        """The area that the board marks out for the side at this moment."""
        return self.exit(state)

    def contenders(self, state: State) -> tuple[list[Model], list[Model]]:
        """Each side's models that count towards holding its ring."""
        sides: tuple[list[Model], list[Model]] = [], []
        if ring := self.ring(state):
            for model in objective_holders(state, ring.centre, ring.radius):
                if model.side != NEUTRAL and not why_cannot(state, model, "hold"):
                    sides[model.side].append(model)
        return sides

    def holder(self, state: State) -> int | None:
        """The side with more contenders."""
        first, second = map(len, self.contenders(state))
        return None if first == second else int(second > first)

    # What is left to win, for a side that can score it.

    def errand(self, state: State) -> Errand | None:
        """What it offers at a place, apart from markers."""
        return None

    def marker_points(self) -> int:
        """The points for passing the skill roll of its own marker."""
        return 0

    def find_points(self) -> int:
        """The points for each objective found in any marker."""
        return 0

    def cargo(self, state: State, side: int) -> Cargo | None:
        """What carrying its marker is for. The engine scores this with no further method."""
        return None

    def carries_finds(self) -> bool:
        """Whether an objective found in a marker becomes its marker, to be carried."""
        return False

    def life_points(self, state: State, model: Model) -> int:
        """The points that the model's fall would give the enemy, or cost its own side."""
        return 0

    # How it scores. Except at a round's end, the engine calls these for a side that can score it.

    def on_round_end(self, state: State) -> None:
        """The round is ending."""

    def on_enemy_removed(self, state: State, side: int, victim: Model) -> None:
        """A model that is not the side's has become a casualty."""

    def on_marker_opened(self, state: State, model: Model, marker: PlacedMarker) -> None:
        """The model has passed the skill roll of this objective's own marker."""

    def on_found(self, state: State, model: Model, find: MarkerContents) -> None:
        """The model has found an objective in a marker."""

    def on_left(self, state: State, model: Model) -> None:
        """The model has left the table from this objective's exit."""

    def on_battle_end(self, state: State, side: int) -> None:
        """The battle is about to be decided on points."""
