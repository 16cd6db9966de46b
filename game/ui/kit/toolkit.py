"""pygame_gui in our theme. It edits text, and is loaded on first use."""

import json

import pygame
import pygame_gui

from game.content.folders import ASSETS
from game.ui.art.lettering import FONTS
from game.ui.kit.layout import px


def themed_manager(size: tuple[int, int]) -> pygame_gui.UIManager:
    """A manager whose lettering suits the present interface scale."""
    pygame.font.init()
    theme = json.loads((ASSETS / "theme.json").read_bytes())
    font = {"name": "wasteland", "size": str(max(px(16), 6)), "regular_path": str(FONTS["body"])}
    for name, block in theme.items():
        if name != "defaults":
            block["font"] = font
    return pygame_gui.UIManager(size, theme, enable_live_theme_updates=False)
