"""How the kit's controls look. Each picture is cached, so rebuilding a screen is cheap."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.art import palette
from game.art.icons import icon
from game.art.lettering import Align, fitted, height_of, render_line, width_of, wrapped, write
from game.art.palette import ACCENT, FAINT, INK, LINE, MUTED, PANEL, RAISED, TEXT, WELL, Colour
from game.art.picture import faded, plate, stamp
from game.ui.kit.keys import key_cap
from game.ui.kit.layout import Box, px

Style = Literal["normal", "primary", "danger", "quiet", "row", "field"]

_COLOURS: dict[Style, tuple[Colour | None, Colour | None, Colour]] = {
    "normal": (RAISED, LINE, TEXT),
    "primary": (ACCENT, palette.shade(ACCENT, 0.35), INK),
    "danger": ((104, 40, 32), (150, 62, 48), TEXT),
    "quiet": (None, None, TEXT),
    "row": ((43, 39, 34), None, TEXT),
    "field": (WELL, LINE, TEXT),
}
_SELECTED = palette.mix(PANEL, ACCENT, 0.24), ACCENT, palette.shade(ACCENT, 0.6)
_DISABLED = (39, 36, 32), (52, 47, 42), FAINT


class ButtonLook(NamedTuple):
    size: tuple[int, int]
    text: str
    style: Style
    icon: str | pygame.Surface | None
    key: str
    detail: str
    selected: bool
    enabled: bool
    text_size: float
    scale: float
    """The interface's scale, which is here to be part of the cache's key."""


@lru_cache(maxsize=1024)
def button(look: ButtonLook, hot: bool) -> pygame.Surface:
    fill, edge, ink = _SELECTED if look.selected else _COLOURS[look.style]
    if not look.enabled:
        fill, edge, ink = (fill and _DISABLED[0]), (edge and _DISABLED[1]), _DISABLED[2]
    if hot:
        fill, edge = palette.shade(fill or PANEL, 0.12), edge and palette.mix(edge, ACCENT, 0.6)
    image = plate(look.size, fill, edge, px(5), px(2 if look.selected else 1)).copy()
    if fill and look.enabled and look.style in ("normal", "primary", "danger"):
        lip = (px(4), image.height - px(1) - px(2), image.width - 2 * px(4), px(2))
        image.fill(palette.shade(fill, -0.25), lip)
    room = _room(look)
    if look.text:
        _caption(image, room, look, ink)
    elif look.icon:
        size = min(round(min(look.size) * 0.62), px(28))
        stamp(image, _emblem(look, size, ink), room.center)
    return image


def _room(look: ButtonLook) -> Box:
    return Box((0, 0), look.size).inset(10 if look.size[0] > px(70) else 3, 0)


def _caption_width(look: ButtonLook) -> int:
    size = px(look.text_size)
    emblem = _emblem(look, min(round(size * 1.25), look.size[1]), TEXT) if look.icon else None
    return (emblem.width + px(7) if emblem else 0) + width_of(look.text, size, "bold")


def _cap_width(look: ButtonLook) -> int:
    return max(width_of(key_cap(look.key), px(11), "bold") + px(8), px(17))


@lru_cache(maxsize=1024)
def shows_key(look: ButtonLook) -> bool:
    """Whether there is room for the key's cap beside the words."""
    if not (look.key and look.text):
        return False
    return _caption_width(look) + _cap_width(look) + px(3) <= _room(look).w


def _emblem(look: ButtonLook, size: int, ink: Colour) -> pygame.Surface:
    if isinstance(look.icon, pygame.Surface):
        return look.icon if look.enabled else faded(look.icon, 0.4)
    return icon(look.icon or "", size, ink)


def _caption(image: pygame.Surface, room: Box, look: ButtonLook, ink: Colour) -> None:
    size = px(look.text_size)
    listed = look.style in ("row", "field")
    emblem = _emblem(look, min(round(size * 1.25), room.h), ink) if look.icon else None
    needed = _caption_width(look)
    if look.style == "field":
        stamp(image, icon("down", px(14), MUTED), room.cut_right(14, 4).center)
    if shows_key(look):
        cap = render_line(key_cap(look.key), px(11), palette.mix(ink, RAISED, 0.3), "bold")
        width = _cap_width(look)
        spot = room.right - width // 2 + px(2), room.centery
        stamp(image, plate((width, px(17)), None, palette.mix(ink, RAISED, 0.6), px(3)), spot)
        stamp(image, cap, spot)
        if listed or needed + 2 * width > room.w:
            room.w -= width + px(2)
    if look.detail:
        width = min(width_of(look.detail, px(14)), max(room.w // 2, room.w - needed - px(8)))
        colour = palette.mix(ink, RAISED, 0.35)
        write(image, look.detail, room.cut_right(width / Box.scale + 1), px(14), colour)
    align: Align = "left"
    if not (listed or look.detail):
        spare = max(room.w - needed, 0) // 2
        room.update(room.x + spare, room.y, room.w - spare, room.h)
    if emblem:
        stamp(image, emblem, room.cut_left(emblem.width / Box.scale, 7).center)
    write(image, look.text, room, size, ink, face="bold", align=align)


def is_cut(look: ButtonLook) -> bool:
    """Whether the text may have lost its end, so that the tooltip should give all of it."""
    taken = px(20) + px(30) * bool(look.icon) + width_of(look.detail, px(14))
    return fitted(look.text, (look.size[0] - taken, look.size[1]), px(look.text_size), "bold")[2]


@lru_cache(maxsize=256)
def toggle(look: ButtonLook, hot: bool) -> pygame.Surface:
    image = plate(look.size, palette.shade(PANEL, 0.08) if hot else None, None, px(5)).copy()
    room = Box(image.get_rect()).inset(4, 0)
    spot = room.cut_left(20, 9).center
    colour = ACCENT if look.enabled else FAINT
    fill, edge = (colour, colour) if look.selected else (WELL, MUTED if look.enabled else LINE)
    stamp(image, plate((px(20), px(20)), fill, edge, px(4), px(1)), spot)
    if look.selected:
        stamp(image, icon("tick", px(15), INK), spot)
    write(image, look.text, room, px(look.text_size), TEXT if look.enabled else FAINT)
    return image


def draw_panel(target: pygame.Surface, rect: pygame.Rect, fill: Colour, edge: Colour) -> None:
    """Plain fills between four rounded corners: far cheaper than blending a whole panel."""
    corner = min(px(7), rect.w // 2, rect.h // 2)
    curve = plate((2 * corner, 2 * corner), fill, edge, corner)
    tall, wide = rect.inflate(-2 * corner, 0), rect.inflate(0, -2 * corner)
    for y, from_y, rim in ((rect.y, 0, rect.y), (wide.bottom, corner, rect.bottom - 1)):
        _fill(target, fill, (tall.x, y, tall.w, corner))
        _fill(target, edge, (tall.x, rim, tall.w, 1))
        target.blit(curve, (rect.x, y), (0, from_y, corner, corner))
        target.blit(curve, (tall.right, y), (corner, from_y, corner, corner))
    _fill(target, fill, (wide.x, wide.y, wide.w, wide.h))
    for x in (rect.x, rect.right - 1):
        _fill(target, edge, (x, wide.y, 1, wide.h))


def _fill(target: pygame.Surface, colour: Colour, area: tuple[int, int, int, int]) -> None:
    # Surface.fill slides a rect that starts off the surface instead of cutting it.
    target.fill(colour, target.get_clip().clip(area))


@lru_cache(maxsize=64)
def note(text: str, edge: Colour, size: int, widest: int) -> pygame.Surface:
    """A tooltip or a toast."""
    pad = round(size * 0.7)
    lines = wrapped(text, widest, size)
    width = max((width_of(line, size) for line in lines), default=0)
    height = min(height_of(text, widest, size), size * 30)
    image = plate((width + 2 * pad, height + pad), (14, 13, 12), edge, pad // 2).copy()
    write(image, "\n".join(lines), pygame.Rect(pad, pad // 2, width, height), size, wrap=True)
    return image
