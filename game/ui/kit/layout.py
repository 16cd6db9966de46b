"""Rects that are cut up in interface units."""

from typing import ClassVar

import pygame

GAP = 8
SMALLEST = (1280, 720)
"""Every window is at least this many interface units."""


def scale_for(size: tuple[int, int], wanted: float | None) -> float:
    """Pixels per unit: what was asked for, as far as the window has room for it."""
    most = min(size[0] / SMALLEST[0], size[1] / SMALLEST[1])
    return min(wanted or max(1, most * 5 / 6), most)


def px(units: float) -> int:
    """Interface units as pixels. Nothing visible rounds away to nothing."""
    return round(units * Box.scale) or (units > 0) - (units < 0)


class Box(pygame.Rect):
    """A rect in pixels whose methods take interface units.

    Each `cut_` takes a strip off this box, drops a gap after it, and returns the strip.
    """

    scale: ClassVar[float] = 1.0
    """Pixels to the unit. It is shared by all boxes, since a process has one window."""

    def cut_top(self, units: float, gap: float = GAP) -> "Box":
        strip = Box(self.x, self.y, self.w, min(px(units), self.h))
        used = min(strip.h + px(gap), self.h)
        self.update(self.x, self.y + used, self.w, self.h - used)
        return strip

    def cut_bottom(self, units: float, gap: float = GAP) -> "Box":
        height = min(px(units), self.h)
        strip = Box(self.x, self.bottom - height, self.w, height)
        self.h = max(self.h - height - px(gap), 0)
        return strip

    def cut_left(self, units: float, gap: float = GAP) -> "Box":
        strip = Box(self.x, self.y, min(px(units), self.w), self.h)
        used = min(strip.w + px(gap), self.w)
        self.update(self.x + used, self.y, self.w - used, self.h)
        return strip

    def cut_right(self, units: float, gap: float = GAP) -> "Box":
        width = min(px(units), self.w)
        strip = Box(self.right - width, self.y, width, self.h)
        self.w = max(self.w - width - px(gap), 0)
        return strip

    def inset(self, across: float, down: float | None = None) -> "Box":
        x = min(px(across), self.w // 2)
        y = min(px(across if down is None else down), self.h // 2)
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def centred(self, width: float | None = None, height: float | None = None) -> "Box":
        """A box of this size in the middle, never bigger than this one."""
        w = self.w if width is None else min(px(width), self.w)
        h = self.h if height is None else min(px(height), self.h)
        return Box(self.x + (self.w - w) // 2, self.y + (self.h - h) // 2, w, h)

    def columns(self, *shares: float, gap: float = GAP) -> list["Box"]:
        """`columns(3)` is three equal columns, and `columns(2, 1)` two, the first twice as wide."""
        return [Box(self.x + x, self.y, w, self.h) for x, w in _split(self.w, shares, px(gap))]

    def rows(self, *shares: float, gap: float = GAP) -> list["Box"]:
        return [Box(self.x, self.y + y, self.w, h) for y, h in _split(self.h, shares, px(gap))]

    def grid(self, count: int, columns: int, height: float, gap: float = GAP) -> list["Box"]:
        """Cut rows off the top for `count` cells, and return the cells in reading order."""
        rows = [self.cut_top(height, gap) for _ in range(0, count, columns)]
        return [cell for row in rows for cell in row.columns(columns, gap=gap)][:count]

    @property
    def units(self) -> tuple[float, float]:
        """Its size in interface units."""
        return self.w / self.scale, self.h / self.scale


def _split(length: int, shares: tuple[float, ...], gap: int) -> list[tuple[int, int]]:
    if len(shares) == 1:
        shares = (1,) * int(shares[0])
    room, total = max(length - gap * (len(shares) - 1), 0), sum(shares)
    spans, before = [], 0.0
    for index, share in enumerate(shares):
        start, end = round(room * before / total), round(room * (before + share) / total)
        spans.append((start + gap * index, end - start))
        before += share
    return spans
