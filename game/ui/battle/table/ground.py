"""The picture of everything beneath the models, which is kept from frame to frame."""

from typing import NamedTuple, Protocol

import pygame

from game.art.camera import Camera
from game.art.palette import ROOM, Colour
from game.art.table.markers import draw_area
from game.art.table.painter import TablePainter
from game.art.table.shading import draw_shading
from game.content.table_geometry import standing_terrain
from game.geometry.shapes import Point
from game.rules.core.state import State
from game.ui.battle.table import mission, zones


class Marks(Protocol):
    """Lines on the ground that seldom change. Equal ones draw the same."""

    def draw(self, target: pygame.Surface, camera: Camera) -> None: ...


class Wash(NamedTuple):
    """A shaded region, given by its outlines."""

    rings: list[list[Point]]
    colour: Colour
    opacity: float
    edged: bool = True


class Layers(NamedTuple):
    """What lies on the painted table, from the bottom up. The zones and the mission come third."""

    shading: pygame.Surface | None = None
    washes: tuple[Wash, ...] = ()
    marks: tuple[Marks, ...] = ()
    deploying: int | None = None
    """The side whose deployment area is striped."""


class Ground:
    def __init__(self, state: State, camera: Camera) -> None:
        scenario, self._camera = state.battlefield.scenario, camera
        self._painter = TablePainter(scenario.table, standing_terrain(scenario, state.open_doors))
        self._doors = state.open_doors
        self.is_finished = False
        """Whether the last picture drawn was as sharp as it will get."""
        self._picture = self._whole = pygame.Surface((0, 0))
        self._drawn: tuple[object, ...] = ()
        self._drawn_from: tuple[float, ...] = ()
        self._drawn_whole: tuple[object, ...] = ()
        self._sharp_at = 0.0
        """The latest scale at which the painting has been sharp."""

    def draw(self, target: pygame.Surface, state: State, layers: Layers) -> None:
        camera, painter = self._camera, self._painter
        if state.open_doors != self._doors:
            self._doors = state.open_doors
            painter.set_terrain(standing_terrain(state.battlefield.scenario, self._doors))
        key = (
            self._doors,
            layers,
            mission.mission_key(state, layers.deploying),
            zones.zones_key(state),
        )
        at_rest = camera.state == self._drawn_from
        if at_rest and key == self._drawn and (self.is_finished or not painter.sharpen(camera)):
            target.blit(self._picture, camera.view)
            return
        self._drawn, self._drawn_from = key, camera.state
        if camera.scale == camera.fitted_scale:
            self._picture, self.is_finished = self._whole_table(state, layers), True
            target.blit(self._picture, camera.view)
            return
        if camera.scale == self._sharp_at or painter.is_sharp(camera):
            self._sharp_at = camera.scale
            self.is_finished = painter.draw(target, camera) and at_rest
            _lay_over(target, camera, state, layers, smooth=self.is_finished)
        else:
            self.is_finished = False
            self._stretch(target, self._whole_table(state, layers))
        self._picture = target.subsurface(camera.view).copy()

    @property
    def _fitted(self) -> Camera:
        camera = self._camera
        return Camera(camera.width, camera.depth, pygame.Rect((0, 0), camera.view.size))

    def _whole_table(self, state: State, layers: Layers) -> pygame.Surface:
        size = self._camera.view.size
        if size != self._whole.size or self._drawn != self._drawn_whole:
            if size != self._whole.size:
                self._whole = pygame.Surface(size)
            self._drawn_whole = self._drawn
            self._painter.draw(self._whole, self._fitted)
            _lay_over(self._whole, self._fitted, state, layers, smooth=True)
        return self._whole

    def _stretch(self, target: pygame.Surface, whole: pygame.Surface) -> None:
        """While the zoom changes, the picture of the whole table stands in for a sharp one."""
        camera, fitted, view = self._camera, self._fitted, self._camera.view
        zoom, corner = camera.scale / fitted.scale, fitted.to_screen(camera.to_table(view.topleft))
        source = pygame.Rect(corner, (view.w / zoom + 3, view.h / zoom + 3))
        source = source.clip(whole.get_rect())
        at = camera.to_screen(fitted.to_table(source.topleft))
        place = pygame.Rect(at, (source.w * zoom, source.h * zoom))
        if not place.contains(view):
            target.fill(ROOM, view)
        target.blit(pygame.transform.scale(whole.subsurface(source), place.size), place)


def _lay_over(
    target: pygame.Surface, camera: Camera, state: State, layers: Layers, smooth: bool
) -> None:
    if layers.shading:
        draw_shading(target, camera, layers.shading, smooth=smooth)
    for rings, colour, opacity, edged in layers.washes:
        draw_area(target, camera, rings, colour, opacity, edged=edged)
    zones.draw_zones(target, camera, state)
    mission.draw_mission(target, camera, state, layers.deploying)
    for marks in layers.marks:
        marks.draw(target, camera)
