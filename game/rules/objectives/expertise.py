"""Markers and Expertise: picking a lock, hacking, searching, or picking up an objective.

Rulebook: "Markers and Expertise".
"""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from game.rules.abilities.modifiers import why_cannot
from game.rules.abilities.triggers import trigger_steps
from game.rules.core.dice import SkillTerm
from game.rules.core.events import MarkerChanged
from game.rules.core.measuring import touching
from game.rules.core.model_action import ModelAction
from game.rules.core.situation import Pace, Situation
from game.rules.core.skill_rolls import SkillRoll, last_roll, skill_roll
from game.rules.core.state import Model, PlacedMarker, State, Step
from game.rules.objectives.kinds import objective_of
from game.rules.objectives.markers import open_marker, pick_up
from game.rules.objectives.points import take_objective


def why_not_expertise(state: State, model: Model, marker: PlacedMarker) -> str | None:
    """Why the model could not work this marker even if it stood there."""
    if marker.shut_this_round:
        return f"{marker.name} is shut for the round."
    if marker.skill and marker.skill not in model.profile.skills:
        return f"{model.name} lacks the {marker.skill} skill."
    if (objective := objective_of(state, marker)) and not objective.can_score(state, model.side):
        return "That is the other side's objective."
    return why_cannot(state, model, "expertise")


class Expertise(ModelAction, frozen=True, kw_only=True, tag="Expertise"):
    """Use a skill on a marker, or pick it up."""

    icon = "expertise"

    marker: int

    @classmethod
    def candidates(cls, state: State, model: Model, pace: Pace) -> Iterator[Self]:
        return (cls(model=model.id, pace=pace, marker=marker.id) for marker in state.markers)

    def why_not(self, state: State) -> str | None:
        if not 0 <= self.marker < len(state.markers) or not state.markers[self.marker].on_table:
            return "That marker is not on the table."
        model, marker = state.models[self.model], state.markers[self.marker]
        if model.engaged:
            return f"{model.name} is engaged."
        if marker.face_down or not touching(state, model.base, marker.base):
            return f"{model.name} must be touching the marker."
        return why_not_expertise(state, model, marker)

    def roll(self, state: State) -> SkillRoll | None:
        """The skill roll that the marker needs, or None if it only has to be picked up."""
        model, marker = state.models[self.model], state.markers[self.marker]
        if marker.skill is None:
            return None
        difficulty = [SkillTerm("difficulty", -marker.difficulty)] if marker.difficulty else []
        situation = Situation(pace=self.pace, skill=marker.skill)
        return skill_roll(state, model, marker.skill, situation, *difficulty)

    def perform(self, state: State) -> None:
        if roll := self.roll(state):
            state.push(*roll.steps(state), ResolveExpertise(self))
        else:
            pick_up(state, state.models[self.model], state.markers[self.marker])
            take_objective(state, [state.models[self.model]])


class ResolveExpertise(Step, frozen=True, tag="Worked"):
    """Applies the result of the skill roll to the marker."""

    act: Expertise

    def run(self, state: State) -> None:
        model, marker = state.models[self.act.model], state.markers[self.act.marker]
        result = last_roll(state)
        if model.place != "table" or not marker.on_table:
            return
        if result.success:
            situation = Situation(pace=self.act.pace, skill=marker.skill)
            state.push(*trigger_steps(model, "passes_expertise", situation))
            open_marker(state, model, marker)
        elif result.face is None and marker.skill == "computers":
            state.markers[marker.id] = shut = replace(marker, shut_this_round=True)
            state.emit(MarkerChanged(shut, "shut", model.id))
        else:
            state.emit(MarkerChanged(marker, "resisted", model.id))
