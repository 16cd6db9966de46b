"""Zones: the hazards and radiation that a model meets by entering one or activating in it.

Rulebook: "Zones", "Radiation".
"""

from typing import NamedTuple

from msgspec import field

from game.content.schema.scenario import Hazard
from game.geometry.shapes import SLACK, Base, Path, closest_approach
from game.rules.abilities.modifiers import modifiers, stick
from game.rules.abilities.triggers import ApplyEffects, Cause
from game.rules.core.dice import Die
from game.rules.core.events import HazardTriggered, ZoneLevelRevealed
from game.rules.core.state import Model, Roll, State, Step
from game.rules.optional.radiation import expose_in_round, feels_in_round, strongest_level


class ZoneDanger(NamedTuple):
    """One thing that a move, or activating where it stands, would bring on a model."""

    name: str
    zone: int | None
    """The index of the zone, or None if the danger is a model that radiates."""
    hazard: Hazard | None = None
    levels: tuple[str, ...] = ()
    """Its radiation level or, while that is secret, each level that it might be."""


def zone_levels(state: State, zone: int) -> tuple[str, ...]:
    """The levels that the zone may have. A secret one is not in the state until measured."""
    known = state.revealed_levels.get(zone)
    return (known,) if known else state.battlefield.scenario.zones[zone].radiation


def radiated_level(state: State, model: Model) -> str | None:
    """The level that the model radiates, if radiation is in play."""
    rules = state.battlefield.radiation
    levels = [each.value for each in modifiers(state, model, "radiates")] if rules else []
    return strongest_level(state, levels)


def zone_dangers(state: State, model: Model, start: Base, path: Path = ()) -> list[ZoneDanger]:
    """What a move along the path would set off or, with no path, activating at `start`."""
    field, found = state.battlefield, []
    for number, (zone, area) in enumerate(field.zones):
        if not (zone.hazard or zone.radiation) or not area.crossed_by(start.centre, path):
            continue
        entering = not area.contains(start.centre)
        hazard = zone.hazard
        if hazard and _hazard_acts(state, model, number, hazard, entering, activating=not path):
            found.append(ZoneDanger(hazard.name, number, hazard))
        levels = zone_levels(state, number)
        if (entering or not path) and _would_feel(state, model, levels):
            found.append(ZoneDanger(zone.name, number, levels=levels))
    if field.radiation and field.rules.radiation:
        reach = field.sticks[field.rules.radiation.glow] + start.radius + SLACK
        by_aura = "radiates" in state.aura_words
        for other in state.on_table():
            may_glow = other is not model and (by_aura or "radiates" in other.profile.passives)
            level = radiated_level(state, other) if may_glow else None
            if (
                level
                and _would_feel(state, model, (level,))
                and _comes_within(start, path, other, reach)
            ):
                found.append(ZoneDanger(other.name, None, levels=(level,)))
    return found


def _hazard_acts(
    state: State, model: Model, zone: int, hazard: Hazard, entering: bool, *, activating: bool
) -> bool:
    if model.profile.unit.body in hazard.spares:
        return False
    if hazard.acts == "every_round":
        return (entering or activating) and zone not in model.hazards_this_round
    return entering and zone not in state.spent_hazards


def _would_feel(state: State, model: Model, levels: tuple[str, ...]) -> bool:
    return any(feels_in_round(state, model, level) for level in levels)


def _comes_within(start: Base, path: Path, other: Model, reach: float) -> bool:
    """Whether the model comes within reach, having been outside it, or activates there."""
    x, y, radius, _ = other.base
    inside = closest_approach(start.centre, start.centre, x, y) <= reach + radius
    if inside or not path:
        return inside and not path
    legs = zip((start.centre, *path), path, strict=False)
    return any(closest_approach(here, there, x, y) <= reach + radius for here, there in legs)


class CheckHazards(Step, frozen=True, tag="Tread"):
    """Sets off the zones that the model met along its path or, with none, where it activated."""

    model: int
    start: Base
    path: Path = ()

    def run(self, state: State) -> None:
        model = state.models[self.model]
        if model.place != "table":
            return
        met = zone_dangers(state, model, self.start, self.path)
        zones = [danger.zone for danger in met if danger.levels and danger.zone is not None]
        steps: list[Step] = [
            ZoneLevelRoll(zone, model.id) for zone in zones + _sensed_zones(state, model)
        ]
        for danger in met:
            if danger.hazard and danger.zone is not None:
                steps.append(ApplyHazard(model.id, danger.zone))
        state.push(*steps, Irradiate(self))


def _sensed_zones(state: State, model: Model) -> list[int]:
    """The zones whose level the model can measure from where it stands."""
    field = state.battlefield
    if "geiger" not in model.profile.has and not radiated_level(state, model):
        return []
    reach = field.sticks[stick(state, model, "awareness")] + model.base.radius
    return [
        n for n, (_, area) in enumerate(field.zones) if area.distance(model.base.centre) <= reach
    ]


class ZoneLevelRoll(Roll, frozen=True, tag="Measure"):
    """Draws a zone's secret level, when it is first felt or sensed."""

    zone: int
    model: int

    def waits(self, state: State) -> bool:
        return len(zone_levels(state, self.zone)) > 1

    def dice(self, state: State) -> tuple[Die, ...]:
        return (Die("level", len(zone_levels(state, self.zone))),)

    def resolve(self, state: State, faces: tuple[int, ...]) -> None:
        level = zone_levels(state, self.zone)[faces[0]]
        state.revealed_levels = {**state.revealed_levels, self.zone: level}
        state.emit(ZoneLevelRevealed(self.model, self.zone, level))


class ApplyHazard(Step, frozen=True, tag="MeetHazard"):
    """Applies one zone's hazard to a model."""

    model: int
    zone: int

    def run(self, state: State) -> None:
        model, hazard = state.models[self.model], state.battlefield.scenario.zones[self.zone].hazard
        assert hazard is not None
        if model.place != "table":
            return
        if hazard.acts == "once":
            state.spent_hazards += (self.zone,)
        model.hazards_this_round += (self.zone,)
        state.emit(HazardTriggered(model.id, self.zone))
        state.push(ApplyEffects(hazard.effects, Cause(hazard.name, model.id, model.id)))


class Irradiate(Step, frozen=True, tag="Irradiate"):
    """Exposes a model to the worst level that it met, at most once a round."""

    movement: CheckHazards = field(name="tread")

    def run(self, state: State) -> None:
        tread, model = self.movement, state.models[self.movement.model]
        if model.place != "table":
            return
        met = [
            danger
            for danger in zone_dangers(state, model, tread.start, tread.path)
            if danger.levels
        ]
        sources = {danger.levels[0]: danger.name for danger in met}
        if level := strongest_level(state, sources):
            expose_in_round(state, model, level, sources[level])
