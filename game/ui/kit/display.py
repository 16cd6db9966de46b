"""The parts of a screen that are not controls: panels, text, pictures and scroll areas."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame

from game.art import icons, lettering
from game.art.fonts import Face
from game.art.lettering import Align
from game.art.palette import ACCENT, LINE, MUTED, PANEL, TEXT, Colour
from game.art.picture import Picture
from game.ui.kit.layer import Layer
from game.ui.kit.layout import GAP, Box, px
from game.ui.kit.looks import draw_panel
from game.ui.kit.widgets import Scroll, ScrollBar, Widget

_ENDLESS = 10_000_000


class DisplayLayer(Layer):
    @property
    def rect(self) -> Box:
        """The whole window, as a new box to cut up."""
        return Box((0, 0), self.app.size)

    def panel(
        self,
        rect: pygame.Rect,
        title: str = "",
        *,
        pad: float = 12,
        fill: Colour = PANEL,
        edge: Colour = LINE,
    ) -> Box:
        """A dark panel that takes the mouse. Returns the room inside it."""
        frame = Box(rect)
        self.add(Widget(frame, lambda target: draw_panel(target, frame, fill, edge), solid=True))
        inside = frame.inset(pad)
        if title:
            self.heading(inside, title)
        return inside

    def heading(self, column: Box, title: str) -> None:
        """Cut a ruled heading off the top of `column`."""
        self.text(column.cut_top(20, 3), title.upper(), 15, ACCENT, face="title")
        rule = column.cut_top(1)
        self.add(Widget(rule, lambda target: pygame.draw.rect(target, LINE, rule)))

    def text(
        self,
        rect: pygame.Rect,
        text: str,
        size: float = 16,
        colour: Colour = TEXT,
        *,
        face: Face = "body",
        align: Align = "left",
        wrap: bool = False,
        middle: bool = False,
        tip: str = "",
    ) -> None:
        """Plain text that fits `rect`. If it has to be cut, its tooltip gives all of it."""
        place, pixels = Box(rect), px(size)
        if not tip and lettering.fitted(text, place.size, pixels, face, wrap)[2]:
            tip = text

        def paint(target: pygame.Surface) -> None:
            lettering.write(
                target,
                text,
                place,
                pixels,
                colour,
                face=face,
                align=align,
                wrap=wrap,
                middle=middle,
            )

        self.add(Widget(place, paint, tip, text=text))

    def paragraph(
        self,
        column: Box,
        text: str,
        size: float = 15,
        colour: Colour = TEXT,
        *,
        face: Face = "body",
        align: Align = "left",
        gap: float = GAP,
    ) -> Box:
        """Wrapped text that cuts as much as it needs off the top of `column`."""
        height = lettering.height_of(text, column.w, px(size), face)
        place = column.cut_top(height / Box.scale, gap)
        self.text(place, text, size, colour, face=face, align=align, wrap=True)
        return place

    def field(self, column: Box, caption: str, *, width: float = 130, height: float = 32) -> Box:
        """Cut a form's row off `column`, write its caption, and return the room for its control."""
        row = column.cut_top(height)
        self.text(row.cut_left(width), caption, 15, MUTED)
        return row

    def image(self, rect: pygame.Rect, picture: pygame.Surface | Picture, *, tip: str = "") -> Box:
        """A picture centred in `rect`, unscaled, with its hotspots as tooltips."""
        surface, hotspots = picture if isinstance(picture, Picture) else Picture(picture)
        place = Box(surface.get_rect(center=rect.center))
        self.add(Widget(place, lambda target: target.blit(surface, place), tip))
        for spot in hotspots:
            self.tip(spot.rect.move(place.topleft), spot.tip)
        return place

    def icon(self, rect: pygame.Rect, name: str, colour: Colour = TEXT, *, tip: str = "") -> None:
        """An icon that fills `rect`, with its own tooltip unless another is given."""
        self.image(rect, icons.icon(name, min(rect.size), colour), tip=tip or icons.tip(name))

    def canvas(self, rect: pygame.Rect, paint: Callable[[pygame.Surface, Box], object]) -> None:
        """Call `paint(window, rect)` every frame, clipped to `rect`, in its turn among widgets."""
        place = Box(rect)

        def clipped(target: pygame.Surface) -> None:
            target.set_clip(target.get_clip().clip(place))
            paint(target, Box(place))

        self.add(Widget(place, clipped, animated=True))

    def tip(self, rect: pygame.Rect, text: str) -> None:
        self.add(Widget(Box(rect), tip=text))

    @contextmanager
    def scroll(
        self, rect: pygame.Rect, name: str, *, follow: bool = False, start: int = 0
    ) -> Iterator[Box]:
        """A column of any height to cut rows from: `with ui.scroll(rect, "Log") as column:`.

        It keeps its place by `name`. With `follow` it stays at the end as rows are added, unless
        the player has scrolled back. Scroll areas do not nest.
        """
        scroll = self._scrolls.setdefault(name, Scroll(Box(rect), max(start, 0)))
        at_end, offset, had_bar = scroll.offset >= scroll.most, scroll.offset, scroll.most > 0
        scroll.window = Box(rect)
        column = Box(rect.x, rect.y - offset, rect.w, _ENDLESS)
        bar = Box(rect).cut_right(10)
        if had_bar:
            column.cut_right(10, 3)
        first, self._within = len(self.widgets), scroll
        yield column
        self._within = None
        bottoms = [widget.rect.bottom for widget in self.widgets[first:]]
        scroll.content = max([column.top - px(GAP), *bottoms]) - (rect.y - offset)
        scroll.move_to(scroll.most if follow and at_end else offset)
        self.stale |= scroll.offset != offset or had_bar != (scroll.most > 0)
        self._open_scrolls.append(scroll)
        if scroll.most:
            self.add(ScrollBar(bar, f"{name} scroll bar", scroll))
