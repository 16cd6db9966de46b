"""The table with everything on it."""

import math
from functools import lru_cache

import pygame

from game.art import svg
from game.art.camera import Camera
from game.art.models.badges import ModelStatus, status_plate
from game.art.models.figures import Pose, draw_model, figure_for, heading
from game.art.palette import ACCENT, INK, shade, team_colour
from game.art.picture import stamp
from game.art.table.markers import draw_ring
from game.content.table_geometry import standing_terrain
from game.content.text.phrases import counters_text, joined, rads_text
from game.content.text.rules_text import card_lines
from game.geometry.shapes import Area, Base, Point
from game.rules.abilities.selectors import reach_inches
from game.rules.core.state import Model, State
from game.rules.objectives.scoring import carried_markers
from game.rules.optional.radiation import RADS
from game.ui.battle.playback.player import Playback
from game.ui.battle.table import labels, mission, zones
from game.ui.battle.table.ground import Ground, Layers
from game.ui.battle.table.overlay import rect_of
from game.ui.kit import px


def status_of(state: State, model: Model, mark: str = "") -> ModelStatus:
    profile = model.profile
    return ModelStatus(
        profile.health,
        model.damage,
        model.radiation,
        (
            *map(_condition_icon, profile.conditions),
            *(icon for icon, _ in mission.roles(state, model)),
        ),
        ready=model.turn == "ready",
        used=is_spent(state, model),
        prepared=model.prepared,
        heroic=profile.loadout.heroic,
        leader=profile.loadout.leader is not None,
        carrying=bool(state.markers and carried_markers(state, model)),
        durability=profile.durability,
        durability_lost=model.durability_lost,
        spare_markers=model.spare_markers,
        counters=tuple(profile.counters.items()),
        mark=mark,
    )


@lru_cache(maxsize=32)
def _brackets(size: int) -> pygame.Surface:
    """Four corners round the model that is acting: a shape that no ring on the table shares."""
    corners = "M-44 -20V-44H-20M20 -44H44V-20M44 20V44H20M-20 44H-44V20"
    width = min(100 * px(3) / size, 8)
    lines = svg.path(corners, None, INK, width * 1.8) + svg.path(corners, None, ACCENT, width)
    return svg.sprite(lines, size)


def _condition_icon(condition: str) -> str:
    return "radiation" if condition.startswith(RADS) else condition


def is_spent(state: State, model: Model) -> bool:
    return model.turn == "used" and not state.activation_of(model)


class Board:
    def __init__(self, state: State) -> None:
        scenario = state.battlefield.scenario
        self.camera = Camera(scenario.table.width, scenario.table.depth)
        self.ground = Ground(state, self.camera)
        self._scale, self._at_scale = 0.0, 0
        """The camera's scale, and the frames since the ground came into focus at it."""
        self.labels: list[labels.Label] = []
        self._labelled: tuple[object, ...] = ()
        self.sharpening = False
        """The last picture drawn was still coming into focus."""

    @property
    def plates(self) -> list[pygame.Rect]:
        """Where each of the labels was last drawn."""
        return [labels.place_of(label, self.camera) for label in self.labels]

    @property
    def occupied(self) -> list[pygame.Rect]:
        """The places of the plates and the models, which words should keep clear of."""
        return self.plates + [rect_of(self.camera, label.model.base, -0.1) for label in self.labels]

    def model_at(self, state: State, point: Point) -> Model | None:
        least = 9 / self.camera.scale
        near = [
            (apart, model.id)
            for model in state.on_table()
            if (apart := math.dist(model.base.centre, point)) <= max(model.base.radius, least)
        ]
        return state.models[min(near)[1]] if near else None

    def draw_ground(self, target: pygame.Surface, state: State, layers: Layers) -> None:
        self._at_scale = self._at_scale + 1 if self.camera.scale == self._scale else 0
        self._scale = self.camera.scale
        self.ground.draw(target, state, layers)
        if not self.ground.is_finished and self._at_scale < len(state.models):
            self._at_scale = 0
        self.sharpening = not self.ground.is_finished or self._at_scale <= len(state.models)

    def draw_models(self, target: pygame.Surface, playback: Playback, acting: int | None) -> None:
        state, camera, moving = playback.shown, self.camera, playback.moving
        near = camera.view.inflate(camera.pixels(8), camera.pixels(8))
        zones.draw_radiating_models(target, camera, state)
        placed = {}
        for model in sorted(state.models, key=lambda model: model.place == "table"):
            at = moving[1] if moving and moving[0] == model.id else model.base.centre
            centre, radius = camera.to_screen(at), camera.pixels(model.base.radius)
            if model.place not in ("table", "casualty") or not near.collidepoint(centre):
                continue
            pose: Pose = "used" if is_spent(state, model) else "standing"
            if model.place == "table":
                placed[model.id] = centre, radius
            else:
                pose = "fallen"
            angle = playback.facing.get(model.id) or self._facing(state, model.side, at)
            # After a zoom the figures come into focus one a frame.
            sharp = camera.scale == camera.fitted_scale or model.id < self._at_scale
            figure = figure_for(model.profile)
            draw_model(target, figure, model.side, centre, radius, angle, pose, sharp=sharp)
        if acting in placed:
            centre, radius = placed[acting]
            stamp(target, _brackets(round(radius * 2.5) + px(10)), centre)
        for label in self._labels_for(playback):
            if label.model.id in placed:
                labels.draw_label(target, label, *placed[label.model.id])
        labels.draw_engagements(target, camera, state, moving[0] if moving else None)

    def _labels_for(self, playback: Playback) -> list[labels.Label]:
        state, camera = playback.shown, self.camera
        if (key := (state, playback.changes, camera.scale, px(100))) != self._labelled:
            marks, height = labels.marks_of(state), px(14)
            plates = [
                (model, status_plate(status_of(state, model, marks[model.id]), model.side, height))
                for model in state.on_table()
            ]
            markers = [marker.base for marker in state.markers if marker.on_table]
            self.labels, self._labelled = labels.place_labels(camera, plates, markers), key
        return self.labels

    def draw_ghost(self, target: pygame.Surface, state: State, model: Model, base: Base) -> None:
        centre, radius = self.camera.to_screen(base.centre), self.camera.pixels(base.radius)
        angle = self._facing(state, model.side, base.centre)
        draw_model(target, figure_for(model.profile), model.side, centre, radius, angle, "ghost")

    def draw_auras(self, target: pygame.Surface, state: State, model: Model) -> None:
        reaches = {m.aura.within for each in model.profile.auras.values() for m in each if m.aura}
        clip = target.get_clip()
        target.set_clip(clip.clip(self.camera.table))
        for reach in reaches:
            if reach and model.place == "table" and (inches := reach_inches(state, model, reach)):
                radius = model.base.radius + inches
                colour = shade(team_colour(model.side), 0.3)
                draw_ring(target, self.camera, model.base.centre, radius, colour, 1, dashed=True)
        target.set_clip(clip)

    def tip_at(self, state: State, pixel: tuple[int, int]) -> str:
        """The tooltip for the badge, model, objective or terrain at this place."""
        point = self.camera.to_table(pixel)
        if model := self.model_at(state, point):
            return model_text(state, model)
        spots = (
            spot.tip
            for label, place in zip(self.labels, self.plates, strict=True)
            for spot in label.plate.hotspots
            if spot.rect.move(place.topleft).collidepoint(pixel)
        )
        ground = _terrain_text(state, point), zones.zone_text(state, point)
        return next(spots, "") or mission.tip_at(state, point) or "\n".join(filter(None, ground))

    def _facing(self, state: State, side: int, at: Point) -> float:
        """The heading of a model that has not turned yet: towards the other side's ground."""
        home = state.battlefield.deployment_area(side) if side in (0, 1) else None
        middle = self.camera.width / 2, self.camera.depth / 2
        return heading(home.centre if home else at, middle)


def model_text(state: State, model: Model) -> str:
    profile = model.profile
    lines = [
        f"{model.name} ({state.battlefield.side_name(model.side)})",
        f"Health {max(model.health_left, 0)} of {profile.health}"
        + f", {model.radiation} lost to radiation" * bool(model.radiation)
        + f", power armour {model.durability_left}" * bool(profile.durability),
    ]
    prepared = "Prepared" + f" ×{model.reaction_markers}" * bool(model.spare_markers)
    foes = joined([state.models[number].name for number in model.engaged])
    states = [prepared] * model.prepared + [f"Engaged with {foes}"] * bool(foes)
    states += [counters_text(*each) for each in profile.counters.items()]
    states += [f'{model.base.z:g}" up'] * (model.base.z > 0)
    states += [rads_text(model.rads, state.battlefield.scenario.radiation_set)] * bool(model.rads)
    states += [f"Carrying {marker.name}" for marker in carried_markers(state, model)]
    roles = [words for _, words in mission.roles(state, model)]
    conditions = [": ".join(line) for line in condition_lines(state, model)]
    return "\n".join(filter(None, [*lines, ", ".join(states), *conditions, *roles]))


def condition_lines(state: State, model: Model) -> list[tuple[str, str]]:
    """The name and rules text of each condition or boost that the model is under."""
    cards = state.battlefield.cards
    return [
        (status.card.name, " ".join(text for _, text in card_lines(status.card, cards)))
        for status in model.profile.loadout.statuses
    ]


def _terrain_text(state: State, point: Point) -> str:
    terrain = standing_terrain(state.battlefield.scenario, state.open_doors)
    for each, piece in zip(reversed(terrain), reversed(state.table.pieces), strict=True):
        if Area(piece.points).contains(point):
            effects = {
                "blocks sight": piece.blocks_sight,
                "cover": piece.cover,
                "blocks movement": piece.blocks_movement and not piece.platform,
                "difficult ground": piece.difficult,
                "can be climbed": piece.platform,
                "has a ladder": piece.ladder,
                f"{each.height} high": bool(each.height),
            }
            words = ", ".join(effect for effect, applies in effects.items() if applies)
            return f"{each.name or piece.called.capitalize()}: {words or 'no effect'}."
    return ""
