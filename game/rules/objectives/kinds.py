"""Objectives: one class for each kind.

Rulebook: "Objectives".
"""

from game.content.schema.scenario import (
    BaseObjective,
    CarryObjective,
    EscapeObjective,
    HackObjective,
    HoldObjective,
    KillObjective,
    MarkerContents,
    SearchObjective,
    SurviveObjective,
)
from game.geometry.shapes import Area, Base
from game.memo import memoised
from game.rules.core.battlefield import Battlefield
from game.rules.core.state import NEUTRAL, Model, PlacedMarker, State
from game.rules.objectives.objective import Cargo, Errand, ObjectiveRules, OwnMarker
from game.rules.objectives.points import score, take_objective

AnyObjective = ObjectiveRules[BaseObjective]


class Hold(ObjectiveRules[HoldObjective]):
    """Scores each round for the side with more models in its ring."""

    schema = HoldObjective

    def errand(self, state: State) -> Errand:
        goal, ring = self.goal, self.ring(state)
        assert ring is not None
        return Errand("stand", goal.name or "", ring, goal.points, goal.from_round)

    def on_round_end(self, state: State) -> None:
        goal, side = self.goal, self.holder(state)
        if side is not None and state.round >= goal.from_round and self.can_score(state, side):
            models = self.contenders(state)[side]
            score(state, side, goal.points, f"holding {goal.name or 'an objective'}", models)
            take_objective(state, models)


class Carry(ObjectiveRules[CarryObjective]):
    """Scores when its marker is carried to an area."""

    schema = CarryObjective

    def marker(self) -> OwnMarker | None:
        return OwnMarker(self.goal.at) if self.goal.at else None

    def carries_finds(self) -> bool:
        return self.goal.at is None

    def cargo(self, state: State, side: int) -> Cargo:
        goal, field = self.goal, state.battlefield
        home = field.area(goal.to) if goal.to else field.deployment_area(side)
        return Cargo(home, goal.points, goal.held)

    def area(self, state: State, side: int) -> Area | None:
        """A deployment area is marked only while its side carries something."""
        carriers = (m.carrier for m in state.markers if m.carrier is not None and not m.done)
        if self.goal.to or any(state.models[carrier].side == side for carrier in carriers):
            return self.cargo(state, side).home
        return None


class Search(ObjectiveRules[SearchObjective]):
    """Scores for each objective found in a marker."""

    schema = SearchObjective

    def find_points(self) -> int:
        return self.goal.points

    def on_found(self, state: State, model: Model, find: MarkerContents) -> None:
        reason = f"finding {find.name or self.goal.name or 'the objective'}"
        score(state, model.side, self.find_points(), reason, [model])


class Hack(ObjectiveRules[HackObjective]):
    """Scores once, for the side that hacks its terminal."""

    schema = HackObjective

    def marker(self) -> OwnMarker:
        return OwnMarker(self.goal.at, "computers", self.goal.difficulty, self.goal.opens)

    def marker_points(self) -> int:
        return self.goal.points

    def on_marker_opened(self, state: State, model: Model, marker: PlacedMarker) -> None:
        score(state, model.side, self.marker_points(), f"hacking {marker.name}", [model])


class Escape(ObjectiveRules[EscapeObjective]):
    """Scores for each model that leaves the table from its area."""

    schema = EscapeObjective

    def exit(self, state: State) -> Area:
        return state.battlefield.area(self.goal.to)

    def errand(self, state: State) -> Errand:
        return Errand("leave", "the way out", self.exit(state), self.goal.points)

    def on_left(self, state: State, model: Model) -> None:
        score(state, model.side, self.goal.points, f"the escape of {model.name}", [model])


class Kill(ObjectiveRules[KillObjective]):
    """Scores when the enemy model that it names becomes a casualty."""

    schema = KillObjective

    def life_points(self, state: State, model: Model) -> int:
        is_hunted = model.side != NEUTRAL and self.can_score(state, 1 - model.side)
        return self.goal.points if is_hunted and self.is_about(state, model) else 0

    def on_enemy_removed(self, state: State, side: int, victim: Model) -> None:
        if self.is_about(state, victim):
            score(state, side, self.goal.points, f"the fall of {victim.name}")


class Survive(ObjectiveRules[SurviveObjective]):
    """Scores at the end for each of the side's models that is no casualty."""

    schema = SurviveObjective

    def life_points(self, state: State, model: Model) -> int:
        return self.goal.points if self.is_for(state, model) else 0

    def on_battle_end(self, state: State, side: int) -> None:
        alive = [m for m in state.models if m.side == side and m.place != "casualty"]
        counted = [model for model in alive if self.is_about(state, model)]
        score(state, side, self.goal.points * len(counted), "surviving", counted)


_CLASSES: dict[type[BaseObjective], type[AnyObjective]] = {
    kind.schema: kind for kind in ObjectiveRules.__subclasses__()
}


def rules_of(goal: BaseObjective, number: int = 0) -> AnyObjective:
    """The rules of the objective that has this index in its scenario."""
    return _CLASSES[type(goal)](goal, number)


def objectives(state: State) -> list[AnyObjective]:
    """Every objective of the battle, in the scenario's order."""
    return _objectives_of(state.battlefield)


@memoised
def _objectives_of(field: Battlefield) -> list[AnyObjective]:
    return [rules_of(goal, number) for number, goal in enumerate(field.scenario.objectives)]


def objectives_for(state: State, side: int) -> list[AnyObjective]:
    """The objectives that the side can score."""
    return [objective for objective in objectives(state) if objective.can_score(state, side)]


def rings(state: State) -> list[tuple[AnyObjective, Base]]:
    """Each objective that marks out ground to stand on, with that ground."""
    return [(each, ring) for each in objectives(state) if (ring := each.ring(state))]


def objective_of(state: State, marker: PlacedMarker) -> AnyObjective | None:
    """The objective whose own marker this is."""
    return None if marker.objective is None else objectives(state)[marker.objective]


def objective_for_finds(state: State) -> AnyObjective | None:
    """The objective, if any, that makes cargo of the objectives found in markers."""
    return next((each for each in objectives(state) if each.carries_finds()), None)
