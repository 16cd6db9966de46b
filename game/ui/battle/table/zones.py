"""Zones, hazards and radiation: how they are drawn, and what they would do to a model."""

import pygame

from game.art import icons
from game.art.camera import Camera
from game.art.charts import percent
from game.art.lettering import tag
from game.art.palette import BAD, DAMAGE_COLOURS, Colour
from game.art.picture import faded, stamp
from game.art.table.markers import draw_area, draw_line, draw_ring
from game.content.schema.scenario import Hazard
from game.content.schema.words import ZoneType
from game.content.text.phrases import rads_text
from game.content.text.rules_text import ability_text, effects_text
from game.geometry.shapes import Base, Path, Point
from game.rules.core.state import Model, State
from game.rules.odds import success_chance
from game.rules.optional import radiation
from game.rules.optional.zones import radiated_level, zone_dangers, zone_levels
from game.ui.battle.previews.preview import Preview
from game.ui.kit import px

GLOW = DAMAGE_COLOURS["radiation"]
_TYPES: dict[ZoneType | None, Colour] = {
    "close": (206, 170, 236),
    "open": (150, 222, 226),
    "hazardous": (244, 176, 110),
    None: (214, 206, 190),
}
_ACTS = {"once": "once", "on_entry": "on each entry", "every_round": "every round"}


def zones_key(state: State) -> tuple[object, ...]:
    return state.spent_hazards, *state.revealed_levels.items()


def draw_zones(target: pygame.Surface, camera: Camera, state: State) -> None:
    field = state.battlefield
    for number, (zone, area) in enumerate(field.zones):
        hazard = None if number in state.spent_hazards else zone.hazard
        levels = _levels(state, number)
        if not (levels or hazard or zone.type or zone.arenas):
            continue
        colour = GLOW if levels else BAD if hazard else _TYPES[zone.type]
        stripes = 1 if levels else -1 if hazard else 0
        draw_area(target, camera, [area.points], colour, 0.16 if stripes else 0.07, stripes=stripes)
        for arena, inside in zip(zone.arenas, field.arenas[number], strict=True):
            outline = [*inside.points, inside.points[0]]
            draw_line(target, camera, outline, _TYPES[arena.type or zone.type], 1, dashed=True)
            if arena.type:
                _label(target, camera, inside.centre, arena.type, _TYPES[arena.type])
        level = f"{'unknown' if len(levels) > 1 else levels[0]} radiation" if levels else ""
        words = " · ".join(filter(None, (zone.type, hazard.name if hazard else "", level)))
        west, _, east, north = area.bounds
        at = area.nearest(((west + east) / 2, north), 0.5) or area.centre
        _label(target, camera, at, words or zone.name, colour)
        if stripes:
            badge = icons.badge("radiation" if levels else "warning", px(22), colour)
            stamp(target, faded(badge, 0.85), camera.to_screen(area.centre))


def _label(target: pygame.Surface, camera: Camera, at: Point, words: str, colour: Colour) -> None:
    stamp(target, faded(tag(words, px(11), colour), 0.85), camera.to_screen(at))


def draw_radiating_models(target: pygame.Surface, camera: Camera, state: State) -> None:
    """Draw the reach of each model that radiates."""
    field = state.battlefield
    if field.radiation and field.rules.radiation:
        for model in state.on_table():
            if radiated_level(state, model):
                reach = model.base.radius + field.sticks[field.rules.radiation.glow]
                draw_ring(target, camera, model.base.centre, reach, GLOW, 2, dashed=True)


def zone_text(state: State, point: Point) -> str:
    field, lines = state.battlefield, []
    for number, (zone, area) in enumerate(field.zones):
        if area.contains(point):
            lines.append(zone.name + ", split into arenas" * bool(zone.arenas))
            if (hazard := zone.hazard) and number not in state.spent_hazards:
                spares = f" Spares: {', '.join(hazard.spares)}." * bool(hazard.spares)
                words = _hazard_text(state, hazard)
                lines.append(f"{hazard.name}, {_ACTS[hazard.acts]}: {words}{spares}")
            if levels := _levels(state, number):
                lines.append(f"Radiation: {' or '.join(levels)}.")
    here = field.zone_types(point)
    for ability in field.rules.zones.abilities if field.rules.zones else ():
        wanted = ability.only_if and ability.only_if.self
        if wanted and set(wanted.zone) & set(here):
            lines.append(f"{ability.name}: {ability_text(ability, field.cards)}")
    return "\n".join(lines)


def warn_of_dangers(
    preview: Preview, state: State, model: Model, start: Base, path: Path = ()
) -> None:
    """Warn of the zones met along a path or, with none, by activating where the model stands."""
    when = "" if path else "On activating: "
    for danger in zone_dangers(state, model, start, path) if state.battlefield.perilous else ():
        if danger.hazard:
            preview.note(
                "warning", f"{when}{danger.name}: {_hazard_text(state, danger.hazard)}", BAD
            )
        else:
            felt = [
                level for level in danger.levels if radiation.takes_radiation(state, model, level)
            ]
            words = ", or ".join(f"{each} ({_exposure(state, model, each)})" for each in felt)
            in_all = ", in all this round" * model.exposed_this_round
            preview.note("radiation", f"{when}{danger.name}: {words}{in_all}", GLOW)


def _levels(state: State, zone: int) -> tuple[str, ...]:
    return zone_levels(state, zone) if state.battlefield.radiation else ()


def _hazard_text(state: State, hazard: Hazard) -> str:
    return effects_text(hazard.effects, state.battlefield.cards, "the model")


def _exposure(state: State, model: Model, level: str) -> str:
    assert state.battlefield.radiation
    exposure, parts = state.battlefield.radiation.levels[level], []
    if exposure.damage:
        parts.append(f"{exposure.damage} radiation damage before armour")
    if exposure.rate:
        parts.append(f"{radiation.dose(state, model, level):.3g} rads")
    if exposure.die:
        parts.append(f"a d{exposure.die} against resistance {radiation.resistance(state, model)}")
    if test := radiation.exposure_test(state, model, level):
        rads = rads_text(exposure.rads, state.battlefield.scenario.radiation_set)
        parts.append(f"{percent(1 - success_chance(state, test))} to take {rads}")
    return ", ".join(parts)
