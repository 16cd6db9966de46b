"""A display for programs that paint but have no window."""

import os

import pygame


def open_hidden_display() -> None:
    """The art takes its pixel format from a display, so give it one that nobody sees."""
    if not (pygame.display.get_init() and pygame.display.get_surface()):
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.set_mode((1, 1))
    pygame.font.init()
