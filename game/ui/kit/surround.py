"""Keeps a picture of the panels round a scene's view, which change far less often than it does."""

import pygame

from game.art.palette import ROOM
from game.ui.kit.widgets import Widget


class Surround:
    """Draws a layer's widgets, repainting those outside the view only when they have changed."""

    def __init__(self, view: pygame.Rect) -> None:
        self._view = view
        self._strips: list[tuple[pygame.Surface, pygame.Rect]] = []
        self._live: list[Widget] = []
        self._hot: Widget | None = None
        self._is_new = True

    def draw(self, target: pygame.Surface, widgets: list[Widget], hot: Widget | None) -> None:
        if self._strips and hot is self._hot:
            target.blits(self._strips, doreturn=False)
            draw_widgets(target, self._live, hot)
            return
        strips = [strip for strip in _round(self._view, target.size) if strip]
        for strip in strips:
            target.fill(ROOM, strip)
        if self._is_new:  # The frame of a rebuild is long enough already.
            self._is_new = False
            draw_widgets(target, widgets, hot)
            return
        self._hot, self._live, still, moving = hot, [], [], [self._view]
        for widget in widgets:
            if widget.animated or widget.shown.collidelist(moving) >= 0:
                self._live.append(widget)
                moving.append(widget.shown)
            else:
                still.append(widget)
        draw_widgets(target, still, hot)
        self._strips = [(target.subsurface(strip).copy(), strip) for strip in strips]
        draw_widgets(target, self._live, hot)


def draw_widgets(target: pygame.Surface, widgets: list[Widget], hot: Widget | None) -> None:
    for widget in widgets:
        if widget.shown:
            target.set_clip(widget.within.window if widget.within else None)
            widget.draw(target, widget is hot)
    target.set_clip(None)


def _round(view: pygame.Rect, size: tuple[int, int]) -> list[pygame.Rect]:
    width, height = size
    strips = (
        (0, 0, width, view.top),
        (0, view.bottom, width, height - view.bottom),
        (0, view.top, view.left, view.h),
        (view.right, view.top, width - view.right, view.h),
    )
    return [pygame.Rect(strip).clip(0, 0, width, height) for strip in strips]
