"""The table as the editor paints it."""

from collections.abc import Sequence

import pygame

from game.art.camera import Camera
from game.art.icons import badge
from game.art.lettering import tag
from game.art.models.figures import card_figure, draw_model
from game.art.palette import ACCENT, BAD, GOOD, INK, PAPER, Colour
from game.art.picture import plate, stamp
from game.art.table.markers import (
    draw_area,
    draw_deployment,
    draw_line,
    draw_ring,
    draw_token,
    token_of,
    zone_colour,
)
from game.art.table.painter import TablePainter
from game.content.errors import KeyPath
from game.content.schema.cards import ForceEntry
from game.content.schema.scenario import BaseObjective, Region, Terrain, Zone
from game.geometry.shapes import Point
from game.ui.editor import elements
from game.ui.editor.draft import ScenarioDraft
from game.ui.editor.select_tool import Handle
from game.ui.editor.shapes import centre_of
from game.ui.editor.tools import ToolPreview
from game.ui.kit import px


class TableView:
    def __init__(self, draft: ScenarioDraft) -> None:
        self.draft = draft
        self.camera = Camera(0, 0)
        self._painter = TablePainter(draft.scenario.table, draft.scenario.terrain)
        self.sharpening = False
        """The last picture drawn was still coming into focus."""

    def place(self, view: pygame.Rect) -> None:
        table = self.draft.scenario.table
        if (table.width, table.depth) != (self.camera.width, self.camera.depth):
            self.camera = Camera(table.width, table.depth, view)
        if table != self._painter.table:
            self._painter = TablePainter(table, self.draft.scenario.terrain)
        self.camera.set_view(view)

    def draw(self, target: pygame.Surface) -> None:
        draft = self.draft
        self._painter.set_terrain(draft.scenario.terrain)
        self.sharpening = not self._painter.draw(target, self.camera)
        for steps in elements.on_table(draft.scenario):
            self._thing(target, steps)
        for culprit in filter(None, map(draft.faulty_element, draft.faults)):
            if points := draft.outline(culprit):
                self.trace(target, points, BAD)
                x, y = self.camera.to_screen(centre_of(points))
                stamp(target, badge("warning", px(20), BAD), (x + px(13), y - px(13)))
        if draft.selected:
            self.trace(target, draft.outline(draft.selected), ACCENT)

    def trace(self, target: pygame.Surface, points: Sequence[Point], colour: Colour) -> None:
        if len(points) == 1:
            draw_ring(target, self.camera, points[0], 0.8, colour, px(2))
        elif points:
            draw_line(target, self.camera, [*points, points[0]], colour, px(2))

    def draw_handles(self, target: pygame.Surface, handles: Sequence[Handle]) -> None:
        for kind, at, _ in handles:
            if kind == "turn":
                image = badge("turn", px(20), ACCENT)
            else:
                size = px({"corner": 8, "end": 13, "side": 11}[kind])
                image = plate((size, size), PAPER, INK, px(2) if kind == "side" else size)
            stamp(target, image, self.camera.to_screen(at))

    def draw_sketch(self, target: pygame.Surface, sketch: ToolPreview) -> None:
        points = sketch.points
        if len(points) == 1:
            draw_ring(target, self.camera, points[0], 0.3, PAPER, px(2))
        elif points and sketch.closed:
            draw_line(target, self.camera, [*points, points[0]], PAPER, px(2))
        else:
            draw_line(target, self.camera, points, PAPER, px(2))
        if sketch.joint:
            draw_ring(target, self.camera, sketch.joint, px(10) / self.camera.scale, GOOD, px(3))
        if sketch.label:
            self._label(target, points, sketch.label)

    def _thing(self, target: pygame.Surface, steps: KeyPath) -> None:
        draft, camera = self.draft, self.camera
        thing, points = elements.get(draft.scenario, steps), draft.outline(steps)
        match thing:
            case Terrain():
                pass
            case Region() if steps[0] == "sides":
                draw_deployment(target, camera, points, int(steps[1]))
                self._label(target, points, draft.scenario.sides[int(steps[1])].name)
            case Region():
                draw_area(target, camera, [points], ACCENT, 0.12)
                draw_token(target, camera, "exit", draft.token_place(steps))
            case Zone():
                colour = zone_colour(thing)
                draw_area(target, camera, [points], colour, 0.16)
                for arena in thing.arenas:
                    draw_line(target, camera, [*arena.points, arena.points[0]], colour, 1)
                # At its north edge, since an objective often lies in its middle.
                north = centre_of(points)[0], max(y for _, y in points)
                self._label(target, [north], thing.name)
            case ForceEntry():
                side = int(steps[1]) if steps[0] == "sides" else None
                radius = camera.pixels(draft.cards.units[thing.unit].radius)
                figure = card_figure(thing.unit, draft.cards)
                draw_model(target, figure, side, camera.to_screen(points[0]), radius)
            case tuple():
                draw_token(target, camera, "face_down", points[0], 0.35)
            case _:
                if isinstance(thing, BaseObjective) and thing.ring:
                    at, stick = thing.ring
                    reach = draft.rules.sticks[stick]
                    draw_ring(target, camera, at, reach, ACCENT, px(1), dashed=True)
                draw_token(target, camera, token_of(thing), draft.token_place(steps))

    def _label(self, target: pygame.Surface, points: Sequence[Point], text: str) -> None:
        stamp(target, tag(text[:30], px(12)), self.camera.to_screen(centre_of(points)))
