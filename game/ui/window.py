"""The desktop's window. The game works in pixels, of which a dense screen has several a point."""

import os

import pygame

from game.ui.sound import silenced_stderr

_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
_SMALLEST = (320, 180)


class NoDisplayError(RuntimeError):
    """There is nowhere to show a window."""


def _open_display() -> None:
    advice = "Run it from a desktop session. Commands such as 'wasteland simulate' need no window."
    # Windows otherwise stretches the picture on a scaled screen.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    try:
        with silenced_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"The game cannot open a window: {error}. {advice}") from error
    driver = pygame.display.get_driver()
    if driver in _INVISIBLE_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        pygame.display.quit()
        raise NoDisplayError(f"The game cannot open a window: there is no display. {advice}")


def _opening_size(last: tuple[int, int] | None) -> tuple[int, int]:
    """The size that it last had, or else most of the screen. It is never more than the screen."""
    width, height = pygame.display.get_desktop_sizes()[0]
    wanted = last or (max(1280, round(width * 0.85)), max(720, round(height * 0.85)))
    return min(wanted[0], width), min(wanted[1], height)


class Window:
    def __init__(self, size: tuple[int, int] | None, last: tuple[int, int] | None) -> None:
        """It opens at `size`, or else as near to its `last` size as fits. Both are in points."""
        _open_display()
        self.native = pygame.Window(
            "Wasteland Skirmish", size or _opening_size(last), resizable=True, allow_high_dpi=True
        )
        self.native.minimum_size = _SMALLEST
        self.minimised = False
        self.windowed_size = self.native.size
        """In points, as it last was outside full screen."""
        self._typing_at: pygame.Rect | None = None
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to the point."""
        return self.surface.width / self.native.size[0]

    def set_full_screen(self, full: bool) -> None:
        """Fill the monitor that the window is on, at its own size, or go back to a window."""
        if full:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
            self.native.size = self.windowed_size

    def events(self) -> list[pygame.Event]:
        """The waiting events, with the mouse's places in pixels."""
        events = pygame.event.get()
        for event in events:
            if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
                self.minimised = True
            elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
                self.minimised = False
            for name in event.dict.keys() & {"pos", "rel"}:
                event.dict[name] = tuple(round(each * self.density) for each in event.dict[name])
        return events

    def type_at(self, place: pygame.Rect | None) -> None:
        """Take text for the entry at this place. With None, an input method leaves keys alone."""
        if place == self._typing_at:
            return
        if place is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect([each / self.density for each in place])
            pygame.key.start_text_input()
        self._typing_at = place

    def close(self) -> None:
        self.native.destroy()
