"""The painted table.

    painter = TablePainter(scenario.table, terrain)
    painter.draw(window, camera)    # every frame: it fills camera.view

It is painted once, and a frame is one blit. While the camera moves, that painting is stretched;
when it rests, a sharp one is made a little each frame. Call `set_terrain` when a door opens or a
piece is edited.
"""

import math
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.art import svg
from game.art.camera import BORDER, Camera
from game.art.palette import ROOM
from game.art.table import ground
from game.art.table.brush import Prop
from game.art.table.grounds import GROUNDS
from game.art.table.maps import map_of
from game.art.table.terrain import props_of, sketch
from game.content.pictures import edition_of
from game.content.schema.scenario import Scenario, TableSize, Terrain

_BUDGET = 0.0015
"""Seconds of a frame spent on sharpening."""
_SKETCH_BELOW = 4
"""With fewer pixels to the inch no texture shows, so a thumbnail is flat colour."""
_BAND = 128
"""Big things are painted in bands of about this many rows, so that no step is long."""


@dataclass
class _PaintedRegion:
    """A painting of part of the table. `area` is in pixels from its north-west corner."""

    scale: float
    area: pygame.Rect
    surface: pygame.Surface

    def serves(self, scale: float, area: pygame.Rect) -> bool:
        return scale == self.scale and self.area.contains(area)


class TablePainter:
    def __init__(self, table: TableSize, terrain: Iterable[Terrain] = ()) -> None:
        self.table, self.width, self.depth = table, table.width, table.depth
        self._ground, self._map = GROUNDS[table.ground], map_of(table)
        self._terrain = tuple(terrain)
        self._props = self._all_props()
        self._whole: _PaintedRegion | None = None
        self._close: _PaintedRegion | None = None
        self._job: tuple[_PaintedRegion, Iterator[None]] | None = None
        self._stretched: tuple[tuple[float, ...], pygame.Surface] | None = None

    def set_terrain(self, terrain: Iterable[Terrain]) -> None:
        """Repaint only where the terrain has changed. With no change it costs next to nothing."""
        terrain = tuple(terrain)
        if terrain == self._terrain:
            return
        before, self._terrain = set(self._props), terrain
        self._props = self._all_props()
        self._job = self._stretched = None
        changed = before.symmetric_difference(self._props)
        for sheet in filter(None, (self._whole, self._close)):
            areas: list[pygame.Rect] = []
            for prop in changed:
                area = self._pixels(prop.bounds, sheet.scale).clip(sheet.area)
                met = area.collideobjectsall(areas)
                areas = [other for other in areas if other not in met] + [area.unionall(met)]
            for area in filter(None, areas):
                patch = self._painted(sheet.scale, area)
                sheet.surface.blit(patch.surface, area.move(-sheet.area.x, -sheet.area.y))

    def picture(self, scale: float) -> pygame.Surface:
        """The whole table with its edge, at so many pixels to the inch."""
        return self._painted(scale, self._extent(scale)).surface

    def draw(self, target: pygame.Surface, camera: Camera) -> bool:
        """Draw the table. Returns False while the picture is still being sharpened."""
        scale, (left, top) = camera.scale, camera.origin
        if self._whole is None or self._whole.scale != camera.fitted_scale:
            self._whole = self._painted(camera.fitted_scale, self._extent(camera.fitted_scale))
        wanted = self._seen(camera)
        place = wanted.move(left, top)
        _surround(target, camera.view, place)
        sheets = [sheet for sheet in (self._whole, self._close) if sheet and sheet.scale == scale]
        sharp = any(sheet.serves(scale, wanted) for sheet in sheets)
        if not sharp:
            if self._stretched and self._stretched[0] == camera.state:
                self._sharpen(scale, wanted)
            else:
                self._stretched = camera.state, _stretch(self._whole, scale, wanted)
            target.blit(self._stretched[1], place)
        for sheet in sheets:
            part = wanted.clip(sheet.area)
            target.blit(
                sheet.surface, part.move(left, top), part.move(-sheet.area.x, -sheet.area.y)
            )
        return sharp

    def is_sharp(self, camera: Camera) -> bool:
        sheets = filter(None, (self._whole, self._close))
        return any(sheet.serves(camera.scale, self._seen(camera)) for sheet in sheets)

    def sharpen(self, camera: Camera) -> bool:
        """Paint a little more for this view without drawing it, and say whether it is done."""
        if not self.is_sharp(camera):
            self._sharpen(camera.scale, self._seen(camera))
        return self.is_sharp(camera)

    def _seen(self, camera: Camera) -> pygame.Rect:
        left, top = camera.origin
        return camera.view.move(-left, -top).clip(self._extent(camera.scale))

    def _all_props(self) -> list[Prop]:
        size = self.width, self.depth
        # With its map gone, an outline would show nothing of what a piece is.
        table = self.table if self._map else self.table.model_copy(update={"picture": None})
        litter = [] if self._map else ground.litter_props(self._ground, *size)
        return litter + props_of(self._terrain, table) + ground.edge_props(*size)

    def _pixels(self, bounds: svg.View, scale: float) -> pygame.Rect:
        west, north, east, south = bounds
        x, y = math.floor(west * scale), math.floor((north + self.depth) * scale)
        right, bottom = math.ceil(east * scale), math.ceil((south + self.depth) * scale)
        return pygame.Rect(x, y, right - x, bottom - y)

    def _extent(self, scale: float) -> pygame.Rect:
        return self._pixels((-BORDER, -self.depth - BORDER, self.width + BORDER, BORDER), scale)

    def _sharpen(self, scale: float, wanted: pygame.Rect) -> None:
        if not (self._job and self._job[0].serves(scale, wanted)):
            area = wanted.inflate(wanted.w // 3, wanted.h // 3).clip(self._extent(scale))
            sheet = _PaintedRegion(scale, area, pygame.Surface(area.size))
            self._job = sheet, self._paint(sheet)
        deadline = time.perf_counter() + _BUDGET
        for _ in self._job[1]:
            if time.perf_counter() > deadline:
                return
        self._close, self._job = self._job[0], None

    def _painted(self, scale: float, area: pygame.Rect) -> _PaintedRegion:
        sheet = _PaintedRegion(scale, area, pygame.Surface(area.size))
        for _ in self._paint(sheet):
            pass
        return sheet

    def _paint(self, sheet: _PaintedRegion) -> Iterator[None]:
        yield from self._lay_ground(sheet)
        scale, area = sheet.scale, sheet.area
        for prop in self._props:
            spot = self._pixels(prop.bounds, scale).clip(area)
            if not spot or (prop.layer < 0 and scale < 9):
                continue
            west, north, east, south = prop.bounds
            middle = (west + east) / 2 / self.width, 1 + (north + south) / 2 / self.depth
            light = [round(255 * min(part + 0.06, 1)) for part in ground.lamplight(*middle)]
            rows = max(_BAND, 100_000 // spot.w)
            for y in range(spot.top, spot.bottom, rows):
                band = spot.clip(spot.x, y, spot.w, rows)
                view = band.x / scale, band.y / scale - self.depth, band.w / scale, band.h / scale
                image = svg.render(prop.body, band.size, view)
                image.fill(light, special_flags=pygame.BLEND_RGB_MULT)
                sheet.surface.blit(image, band.move(-area.x, -area.y))
                yield
        for y in range(0, area.h, 256):
            ground.roughen(sheet.surface, pygame.Rect(0, y, area.w, min(256, area.h - y)))
            yield

    def _lay_ground(self, sheet: _PaintedRegion) -> Iterator[None]:
        wash, area = self._map or ground.wash(self._ground, self.width, self.depth), sheet.area
        across = self.width * sheet.scale / (wash.width - 1)
        down = self.depth * sheet.scale / (wash.height - 1)
        first, last = (
            max(int(area.left / across), 0),
            min(int(area.right / across) + 1, wash.width - 1),
        )
        end, step = min(int(area.bottom / down) + 1, wash.height - 1), math.ceil(_BAND / down)
        x, right = round(first * across), round(last * across)
        for row in range(max(int(area.top / down), 0), end if first < last else 0, step):
            # Each band takes the next one's first row too, so that they meet without a seam.
            rows = min(step, end - row)
            source = wash.subsurface(first, row, last - first + 1, rows + 1)
            y, bottom = round(row * down), round((row + rows) * down)
            band = pygame.transform.smoothscale(source, (right - x, bottom - y))
            sheet.surface.blit(band, (x - area.x, y - area.y))
            yield


def _surround(target: pygame.Surface, view: pygame.Rect, table: pygame.Rect) -> None:
    for strip in (
        (view.x, view.y, view.w, table.top - view.y),
        (view.x, table.bottom, view.w, view.bottom - table.bottom),
        (view.x, table.y, table.left - view.x, table.h),
        (table.right, table.y, view.right - table.right, table.h),
    ):
        target.fill(ROOM, strip)


def _stretch(sheet: _PaintedRegion, scale: float, wanted: pygame.Rect) -> pygame.Surface:
    ratio = sheet.scale / scale
    source = pygame.Rect([round(value * ratio) for value in wanted])
    source = source.move(-sheet.area.x, -sheet.area.y).clip(sheet.surface.get_rect())
    return pygame.transform.scale(sheet.surface.subsurface(source), wanted.size)


def thumbnail(scenario: Scenario, size: tuple[int, int]) -> pygame.Surface:
    """The scenario's table, as large as fits in `size`.

    To draw on it, copy it and use `Camera(width, depth, picture.get_rect())`.
    """
    table = scenario.table
    return _thumbnail(table, scenario.terrain, size, table.picture and edition_of(table.picture))


@lru_cache(maxsize=48)
def _thumbnail(
    table: TableSize, terrain: tuple[Terrain, ...], size: tuple[int, int], map_edition: object
) -> pygame.Surface:
    width, depth = table.width, table.depth
    room = pygame.Rect(0, 0, size[0] - 2, size[1] - 2)
    scale = Camera(width, depth, room).fitted_scale
    if scale >= _SKETCH_BELOW:
        return TablePainter(table, terrain).picture(scale)
    if table.picture:
        return TablePainter(table).picture(scale)
    view = -BORDER, -depth - BORDER, width + 2 * BORDER, depth + 2 * BORDER
    body = ground.sketch(GROUNDS[table.ground], width, depth) + "".join(map(sketch, terrain))
    return svg.render(body, (round(view[2] * scale), round(view[3] * scale)), view)
