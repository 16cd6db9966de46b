"""What a `Ui` is made of: things that are drawn, and controls that also take input."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.art.palette import ACCENT, FAINT, LINE, MUTED, TEXT, WELL
from game.art.picture import plate, stamp
from game.ui.kit.layout import px

Action = Callable[[], object]
Pixel = tuple[int, int]


@dataclass(eq=False)
class Widget:
    rect: pygame.Rect
    paint: Callable[[pygame.Surface], object] | None = None
    tip: str = ""
    solid: bool = False
    """It keeps the mouse from whatever the scene draws beneath it."""
    text: str = ""
    """What it says, for tests to read."""
    within: "Scroll | None" = None
    animated: bool = False
    """It may look different from one frame to the next, without a rebuild."""

    @property
    def shown(self) -> pygame.Rect:
        """The part that is not scrolled out of view."""
        return self.rect.clip(self.within.window) if self.within else self.rect

    def draw(self, target: pygame.Surface, hot: bool) -> None:
        if self.paint:
            self.paint(target)


@dataclass(eq=False)
class Control(Widget):
    solid: bool = True
    label: str = ""
    action: Action | None = None
    key: str = ""
    shows_key: bool = False
    """Its face has the key's cap, so its tooltip need not."""
    disabled: str = ""
    """Why it cannot be used; empty if it can."""
    selected: bool = False
    face: Callable[[bool], pygame.Surface] | None = None
    """Its picture, given whether the mouse is on it."""

    @property
    def enabled(self) -> bool:
        return not self.disabled

    def draw(self, target: pygame.Surface, hot: bool) -> None:
        if self.face:
            target.blit(self.face(hot and self.enabled), self.rect)
        elif hot and self.enabled:
            pygame.draw.rect(target, ACCENT, self.rect, px(1), px(5))

    def drag(self, start: Pixel, now: Pixel) -> bool:
        """Follow the held mouse button, and say whether anything changed."""
        return False


@dataclass(eq=False)
class Slider(Control):
    share: float = 0
    slide: Callable[[float], object] = float

    @property
    def _track(self) -> pygame.Rect:
        return self.rect.inflate(-px(18), px(6) - self.rect.h)

    def draw(self, target: pygame.Surface, hot: bool) -> None:
        track = self._track
        target.blit(plate(track.size, WELL, LINE, px(3)), track)
        filled = round(track.w * self.share)
        colour = ACCENT if self.enabled else FAINT
        target.blit(plate(track.size, colour, None, px(3)), track, (0, 0, filled, track.h))
        knob = plate((px(18), px(18)), TEXT if hot and self.enabled else colour, WELL, px(9), px(2))
        stamp(target, knob, (track.x + filled, track.centery))

    def drag(self, start: Pixel, now: Pixel) -> bool:
        self.slide(min(max((now[0] - self._track.x) / max(self._track.w, 1), 0), 1))
        return True


@dataclass(eq=False)
class Scroll:
    """A window on taller content. It outlives the widgets, which are rebuilt as it moves."""

    window: pygame.Rect
    offset: int = 0
    content: int = 0

    @property
    def most(self) -> int:
        return max(self.content - self.window.h, 0)

    def move_to(self, offset: float) -> None:
        self.offset = min(max(round(offset), 0), self.most)


class ScrollBar(Control):
    def __init__(self, rect: pygame.Rect, label: str, scroll: Scroll) -> None:
        super().__init__(rect, label=label)
        self._scroll = scroll
        self._thumb = rect.inflate(-px(4), 0)
        self._thumb.h = min(max(rect.h * rect.h // scroll.content, px(28)), rect.h)
        self._travel = max(rect.h - self._thumb.h, 1)
        self._thumb.y += self._travel * scroll.offset // scroll.most

    def draw(self, target: pygame.Surface, hot: bool) -> None:
        track = self.rect.inflate(-px(4), 0)
        target.blit(plate(track.size, WELL, None, px(3)), track)
        target.blit(plate(self._thumb.size, MUTED if hot else FAINT, None, px(3)), self._thumb)

    def drag(self, start: Pixel, now: Pixel) -> bool:
        on_thumb = self._thumb.top <= start[1] < self._thumb.bottom
        grip = start[1] - self._thumb.top if on_thumb else self._thumb.h // 2
        self._scroll.move_to((now[1] - grip - self.rect.y) / self._travel * self._scroll.most)
        return True
