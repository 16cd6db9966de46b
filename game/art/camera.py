"""The view of the table: inches with y north, to and from window pixels."""

from collections.abc import Sequence

import pygame

from game.geometry.shapes import Point

BORDER = 0.7
"""The table's wooden edge, in inches."""
_CLOSEST = 9.0
"""At full zoom, the view's shorter side spans this many inches."""


class Camera:
    def __init__(self, width: float, depth: float, view: pygame.Rect | None = None) -> None:
        self.width, self.depth = width, depth
        self.view = pygame.Rect(view or (0, 0, 100, 100))
        self.fit()

    @property
    def fitted_scale(self) -> float:
        across = max(self.view.w, 1) / (self.width + 2 * BORDER)
        return min(across, max(self.view.h, 1) / (self.depth + 2 * BORDER))

    @property
    def shape(self) -> float:
        """The width of the table over its depth, with its edge."""
        return (self.width + 2 * BORDER) / (self.depth + 2 * BORDER)

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel of the north-west corner. It is whole, so that panning moves all alike."""
        return (
            round(self.view.centerx - self.centre[0] * self.scale),
            round(self.view.centery - (self.depth - self.centre[1]) * self.scale),
        )

    @property
    def state(self) -> tuple[float, ...]:
        """Changes whenever the picture would: a key for caches."""
        return self.scale, *self.origin, *self.view

    @property
    def table(self) -> pygame.Rect:
        """The pixels of the table with its edge."""
        size = self.pixels(self.width), self.pixels(self.depth)
        edges = 2 * self.pixels(BORDER)
        return pygame.Rect(self.origin, size).inflate(edges, edges)

    def fit(self) -> None:
        """Show the whole table."""
        self.scale = self.fitted_scale
        """Pixels per inch."""
        self.centre: Point = self.width / 2, self.depth / 2

    def set_view(self, view: pygame.Rect) -> None:
        """Move to another part of the window, keeping the zoom. Call it from `build`."""
        if view != self.view:
            zoom = self.scale / self.fitted_scale
            self.view = pygame.Rect(view)
            self.scale = self.fitted_scale * zoom
            self.look_at(self.centre)

    def to_screen(self, point: Sequence[float]) -> tuple[float, float]:
        left, top = self.origin
        return left + point[0] * self.scale, top + (self.depth - point[1]) * self.scale

    def to_table(self, pixel: Sequence[float]) -> Point:
        left, top = self.origin
        return (pixel[0] - left) / self.scale, self.depth - (pixel[1] - top) / self.scale

    def pixels(self, inches: float) -> float:
        return inches * self.scale

    def zoom(self, factor: float, about: Sequence[float] | None = None) -> None:
        """Zoom in by `factor`, keeping what is under the pixel `about` in place."""
        about = about or self.view.center
        x, y = self.to_table(about)
        closest = max(min(self.view.size) / _CLOSEST, self.fitted_scale)
        self.scale = max(min(self.scale * factor, closest), self.fitted_scale)
        right, down = about[0] - self.view.centerx, about[1] - self.view.centery
        self.look_at((x - right / self.scale, y + down / self.scale))

    def pan(self, right: float, down: float) -> None:
        """Drag the table by so many pixels."""
        self.look_at((self.centre[0] - right / self.scale, self.centre[1] + down / self.scale))

    def look_at(self, point: Point) -> None:
        """Centre on a point, as nearly as keeps the table in view."""
        self.centre = (
            self._held(point[0], self.width),
            self._held(point[1], self.depth),
        )

    def handle(self, event: pygame.Event, mouse: tuple[int, int]) -> bool:
        """Zoom on the wheel and pan on a right or middle drag. Says whether it took the event."""
        if event.type == pygame.MOUSEWHEEL and self.view.collidepoint(mouse):
            self.zoom(1.2**event.y, mouse)
        elif event.type == pygame.MOUSEMOTION and any(event.buttons[1:]):
            self.pan(*event.rel)
        else:
            return False
        return True

    def _held(self, place: float, inches: float) -> float:
        # The play grows with the zoom, so that zooming out always ends on the whole table.
        play = (inches / 2 + BORDER) * (1 - self.fitted_scale / self.scale)
        return min(max(place, inches / 2 - play), inches / 2 + play)
