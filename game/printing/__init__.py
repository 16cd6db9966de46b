"""Cards and sticks as a PDF, and pictures as files. It needs no window."""

import game.art  # noqa: F401  It silences pygame's greeting, so it must come first.
