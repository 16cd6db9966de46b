"""Tells a right click from a right drag, which pans."""

import math

import pygame

from game.ui.kit.layout import px
from game.ui.kit.widgets import Pixel


class RightClicks:
    def __init__(self) -> None:
        self._pressed: Pixel | None = None

    def is_click(self, event: pygame.Event) -> bool:
        """Whether this event ends a right click. It must be shown every event."""
        if event.dict.get("button") != pygame.BUTTON_RIGHT:
            return False
        pressed = self._pressed
        self._pressed = event.pos if event.type == pygame.MOUSEBUTTONDOWN else None
        return bool(pressed and not self._pressed and math.dist(pressed, event.pos) < px(5))
