"""The window: its scenes and the widget kit."""

import os

import game.art  # noqa: F401  It silences pygame's greeting, so it must come first.

# Otherwise Windows stretches the window on a dense screen, and blurs it.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
