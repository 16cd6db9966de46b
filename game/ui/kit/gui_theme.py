"""pygame_gui in our theme. It edits text, and is loaded on first use."""

import json

import pygame
import pygame_gui
from pygame_gui.core import UIFontDictionary
from pygame_gui.core.gui_font_pygame import GUIFontPygame

from game.art.fonts import FONTS
from game.art.lettering import width_of, write_on_baseline
from game.content.folders import ASSETS
from game.ui.kit.layout import px


class _Lettering(GUIFontPygame):
    """Has pygame_gui measure and draw text as the rest of the window does, in any alphabet."""

    def __init__(self, size: int) -> None:
        super().__init__(FONTS["body"], size)
        self._line = super().get_rect("A")

    def get_rect(self, text: str) -> pygame.Rect:
        return pygame.Rect(self._line.topleft, (width_of(text, self.point_size), self._line.h))

    def get_metrics(self, text: str) -> list[tuple[int, int, int, int, int]]:
        widths = (width_of(letter, self.point_size) for letter in text)
        return [(0, width, 0, self._line.top, width) for width in widths]

    def render_premul(self, text: str, text_color: pygame.Color) -> pygame.Surface:
        line = self.get_rect(text)
        return self.render_premul_to(text, text_color, line.size, line.topleft)

    def render_premul_to(
        self,
        text: str,
        text_colour: pygame.Color,
        surf_size: tuple[int, int],
        surf_position: tuple[int, int],
    ) -> pygame.Surface:
        image = pygame.Surface(surf_size, pygame.SRCALPHA)
        colour = text_colour.r, text_colour.g, text_colour.b
        write_on_baseline(image, text, surf_position, self.point_size, colour)
        return image.premul_alpha() if image.width and image.height else image


def themed_manager(size: tuple[int, int]) -> pygame_gui.UIManager:
    """A manager whose lettering suits the present interface scale."""
    pygame.font.init()
    theme = json.loads((ASSETS / "theme.json").read_bytes())
    points = max(px(16), 6)
    font = {"name": "wasteland", "size": str(points), "regular_path": str(FONTS["body"])}
    for name, block in theme.items():
        if name != "defaults":
            block["font"] = font
    manager = pygame_gui.UIManager(size, theme, enable_live_theme_updates=False)
    fonts = manager.get_theme().get_font_dictionary()
    assert isinstance(fonts, UIFontDictionary)
    fonts.find_font_resource(points, "wasteland").loaded_font = _Lettering(points)
    return manager
