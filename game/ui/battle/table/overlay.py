"""Words laid over the table: tags on models, the notes beside the cursor, banners and the ruler."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame

from game.art.camera import Camera
from game.art.icons import icon
from game.art.lettering import height_of, line_height, tag, width_of, wrapped, write
from game.art.palette import ACCENT, LINE, TEXT, WELL
from game.art.picture import plate, stamp
from game.art.sticks import draw_stick
from game.content.schema.words import STICKS
from game.geometry.shapes import SLACK, Base, between, gap
from game.rules.core.state import State
from game.ui.battle.previews.preview import CursorNote, Tag
from game.ui.kit import px

Pixel = Sequence[float]


def place_clear(
    size: tuple[int, int], near: Pixel, away: float, avoid: Iterable[pygame.Rect], view: pygame.Rect
) -> pygame.Rect:
    """A rect in the view, so far from a pixel, on the side where it hides least."""
    avoid, places = list(avoid), []
    for further in (0, 0.5, 1):
        across, down = size[0] / 2 + away + further * size[1], size[1] * (0.5 + further) + away
        for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)):
            place = pygame.Rect((0, 0), size)
            place.center = round(near[0] + x * across), round(near[1] + y * down)
            places.append(place.clamp(view))
    own = pygame.Rect(near[0] - away, near[1] - away, 2 * away, 2 * away).inflate(-2, -2)
    return min(places, key=lambda p: 100 * p.colliderect(own) + len(p.collidelistall(avoid)))


def rect_of(camera: Camera, base: Base, margin: float = 0.3) -> pygame.Rect:
    x, y = camera.to_screen(base.centre)
    half = camera.pixels(base.radius + margin)
    return pygame.Rect(x - half, y - half, 2 * half, 2 * half)


def draw_tags(target: pygame.Surface, camera: Camera, tags: Iterable[Tag]) -> list[pygame.Rect]:
    """Draw each tag over what it is about, or else wherever near it there is room."""
    placed: list[pygame.Rect] = []
    for each in tags:
        image, under = tag(each.text, px(13), each.colour), rect_of(camera, each.over)
        if under.colliderect(camera.view):
            over = image.get_rect(midbottom=under.midtop)
            below = over.move(0, under.h + over.h + px(8))
            spots = [spot.clamp(camera.view) for spot in (over, below, over.move(0, -over.h - 1))]
            place = min(spots, key=lambda spot: len(spot.collidelistall([*placed, under])))
            placed.append(target.blit(image, place))
    return placed


@lru_cache(maxsize=64)
def notes_picture(notes: tuple[CursorNote, ...], size: int) -> pygame.Surface:
    pad, step, widest = size // 2, line_height(size), size * 19
    blocks = [wrapped(note.text, widest, size) for note in notes]
    width = max(width_of(line, size) for lines in blocks for line in lines)
    height = step * sum(map(len, blocks))
    image = plate((width + step + 3 * pad, height + pad), WELL, LINE, pad).copy()
    y = pad // 2
    for note, lines in zip(notes, blocks, strict=True):
        stamp(image, icon(note.icon, size, note.colour), (pad + step / 2, y + step / 2))
        for line in lines:
            write(image, line, pygame.Rect(step + pad * 1.5, y, width + 2, step), size, note.colour)
            y += step
    return image


@lru_cache(maxsize=8)
def banner_picture(title: str, text: str, width: int, size: int) -> pygame.Surface:
    pad = size
    below = min(height_of(text, width - 2 * pad, size), 6 * line_height(size)) if text else 0
    image = plate((width, round(size * 3.4) + below), WELL, ACCENT, pad // 2).copy()
    head = pygame.Rect(pad, pad // 2, width - 2 * pad, round(size * 2.3))
    write(image, title.upper(), head, round(size * 1.7), ACCENT, face="title", align="centre")
    body = pygame.Rect(pad, head.bottom, head.w, below)
    write(image, text, body, size, TEXT, align="centre", wrap=True)
    return image


def measured(state: State, start: Base, end: Base) -> str:
    """The gap in inches, and the shortest stick that spans it."""
    inches, sticks = max(gap(start, end), 0), state.battlefield.sticks
    colour = next((stick for stick in STICKS if inches <= sticks[stick] + SLACK), None)
    return f'{inches:.1f}"' + (f", within {colour}" if colour else "")


def draw_ruler(target: pygame.Surface, camera: Camera, start: Base, end: Base, words: str) -> None:
    apart = math.dist(start.centre, end.centre)
    if gap(start, end) > 0:
        shares = start.radius / apart, 1 - end.radius / apart
        draw_stick(target, camera, [between(start.centre, end.centre, s) for s in shares], None)
    draw_tags(target, camera, [Tag(end, words)])
