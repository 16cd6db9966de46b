"""Words laid over the table: tags on models, notes, captions and banners."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame

from game.art.camera import Camera
from game.art.icons import icon
from game.art.lettering import height_of, line_height, render_line, width_of, wrapped, write
from game.art.palette import ACCENT, LINE, TEXT, WELL, Colour
from game.art.picture import faded, plate, stamp
from game.geometry.shapes import Base
from game.ui.battle.previews.preview import CursorNote, Tag
from game.ui.kit import px

Pixel = Sequence[float]
_OUTWARDS = [pygame.Vector2(way) for way in ((0, -1), (1, 0), (-1, 0), (0, 1))]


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


def draw_tags(
    target: pygame.Surface, camera: Camera, tags: Iterable[Tag], avoid: Sequence[pygame.Rect] = ()
) -> list[pygame.Rect]:
    """Draw the tags in a stack over what they are about, or else wherever near it there is room."""
    stacks: dict[Base, list[Tag]] = {}
    for each in tags:
        stacks.setdefault(each.over, []).append(each)
    bases = [rect_of(camera, base, 0.1) for base in stacks]
    placed: list[pygame.Rect] = []
    for stack, under in zip(stacks.values(), bases, strict=True):
        if under.colliderect(camera.view):
            image = _stacked(tuple((each.text, each.colour) for each in stack), px(13))
            over = image.get_rect(midbottom=under.midtop)
            spots = [
                over,
                image.get_rect(midleft=under.midright),
                image.get_rect(midright=under.midleft),
                image.get_rect(midtop=(under.centerx, under.bottom + px(14))),
            ]
            spots += [spot.move(way * px(24)) for spot, way in zip(spots, _OUTWARDS, strict=True)]
            spots = [spot.clamp(camera.view) for spot in spots]
            others = placed * 3 + bases + [*avoid]  # To hide another tag is the worst.
            place = min(spots, key=lambda spot: len(spot.collidelistall(others)))
            if not place.inflate(px(8), px(8)).colliderect(under):
                way = pygame.Vector2(place.center) - under.center
                rim = under.center + way.clamp_magnitude(under.w * 0.4) if way else under.center
                pygame.draw.line(target, WELL, rim, place.center, px(2))
            placed.append(target.blit(image, place))
    return placed


@lru_cache(maxsize=256)
def _stacked(lines: tuple[tuple[str, Colour], ...], size: int) -> pygame.Surface:
    images = [render_line(text, size, colour, "bold") for text, colour in lines]
    step, width = round(size * 1.1), max(line.width for line in images) + size
    image = plate((width, step * len(images) + round(size * 0.4)), WELL, None, size // 2).copy()
    for row, line in enumerate(images):
        stamp(image, line, (width / 2, step * (row + 0.5) + size * 0.2))
    return image


def draw_caption(
    target: pygame.Surface,
    view: pygame.Rect,
    lines: Sequence[CursorNote],
    avoid: list[pygame.Rect],
    mouse: Pixel,
) -> None:
    """Draw a few lines at whichever edge of the view they hide least. They fade under the mouse."""
    image = notes_picture(tuple(lines), px(13.5), min(px(380), view.w - px(60)))
    room = view.inflate(-px(16), -px(76))  # clear of the handover's ribbon, and of the key
    corners = "topleft", "topright", "bottomleft", "bottomright", "midtop", "midbottom"
    places = [image.get_rect(**{name: getattr(room, name)}) for name in corners]
    place = min(places, key=lambda place: len(place.collidelistall(avoid)))
    target.blit(faded(image, 0.25) if place.collidepoint(mouse) else image, place)


@lru_cache(maxsize=64)
def notes_picture(notes: tuple[CursorNote, ...], size: int, widest: int) -> pygame.Surface:
    pad, step = size // 2, line_height(size)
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
