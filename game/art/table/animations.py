"""Shots, blows and blasts. Each is a function of `progress`, from 0 to 1, and keeps no state.

Places are in inches. The same `seed` throws the same sparks.
"""

import math
from functools import lru_cache
from random import Random

import pygame
import pygame.typing

from game.art import svg
from game.art.camera import Camera
from game.art.lettering import render_line
from game.art.palette import BAD, DAMAGE_COLOURS, INK, WHITE, Colour, mix, shade
from game.art.picture import faded, stamp
from game.content.schema.words import DamageType
from game.geometry.shapes import Point, between

_FIRE: Colour = (255, 150, 44)
_SMOKE: Colour = (54, 46, 42)


@lru_cache(maxsize=32)
def _puff(colour: Colour) -> pygame.Surface:
    cloud = svg.radial("p", 0, 0, 50, (0, colour, 1), (0.45, colour, 0.7), (1, colour, 0))
    return svg.sprite(cloud + svg.circle(0, 0, 50, "url(#p)"), 96)


def _glow(
    target: pygame.Surface, at: pygame.typing.Point, radius: float, colour: Colour, opacity: float
) -> None:
    if radius >= 1 and opacity > 0:
        image = pygame.transform.scale(
            faded(_puff(colour), min(opacity, 1)), (2 * radius, 2 * radius)
        )
        stamp(target, image, at)


def _sparks(
    target: pygame.Surface,
    at: pygame.typing.Point,
    reach: float,
    progress: float,
    colour: Colour,
    seed: int,
) -> None:
    rng = Random(seed)
    for _ in range(12):
        way = pygame.Vector2(reach * rng.uniform(0.5, 1), 0).rotate(rng.uniform(0, 360))
        tail, head = way * progress**0.8 + at, way * progress**0.4 + at
        pygame.draw.aaline(target, mix(WHITE, colour, progress**0.5), tail, head, 2)


def draw_muzzle_flash(
    target: pygame.Surface,
    camera: Camera,
    at: Point,
    towards: Point,
    progress: float,
    kind: DamageType = "physical",
) -> None:
    if not 0 <= progress < 1 or at == towards:
        return
    start = pygame.Vector2(camera.to_screen(at))
    way = pygame.Vector2(towards[0] - at[0], at[1] - towards[1]).normalize()
    way *= camera.pixels(1.1) * (1 - progress**2)
    _glow(target, start + way * 0.3, camera.pixels(1.3), DAMAGE_COLOURS[kind], 0.7 * (1 - progress))
    flame = ((0, 0), (0.4, 0.35), (0.38, 0.12), (1, 0), (0.38, -0.12), (0.4, -0.35))
    for colour, share in ((DAMAGE_COLOURS[kind], 1), (WHITE, 0.55)):
        pygame.draw.polygon(
            target, colour, [start + (way * x + way.rotate(90) * y) * share for x, y in flame]
        )


def draw_shot(
    target: pygame.Surface,
    camera: Camera,
    start: Point,
    end: Point,
    progress: float,
    kind: DamageType = "physical",
) -> None:
    """A muzzle flash, then a tracer for a bullet or a beam for anything else."""
    if not 0 <= progress < 1:
        return
    colour, width = DAMAGE_COLOURS[kind], max(round(camera.pixels(0.09)), 2)
    if kind == "physical":
        shares = max(progress * 1.3 - 0.3, 0), min(progress * 1.3, 1)
    else:
        shares, width = (
            (0, min(progress * 4, 1)),
            max(round(width * 2 * math.sin(progress * math.pi)), 1),
        )
    tail, head = (camera.to_screen(between(start, end, share)) for share in shares)
    pygame.draw.aaline(target, shade(colour, -0.15), tail, head, width + 2)
    pygame.draw.aaline(target, WHITE, tail, head, max(width - 1, 1))
    _glow(target, head, camera.pixels(0.45), colour, 0.8)
    draw_muzzle_flash(target, camera, start, end, progress * 2.2, kind)


def draw_throw(
    target: pygame.Surface, camera: Camera, start: Point, end: Point, progress: float
) -> None:
    if 0 <= progress < 1:
        x, y = camera.to_screen(between(start, end, progress))
        rise, size = math.sin(progress * math.pi), max(camera.pixels(0.18), 3)
        _glow(target, (x, y), size * 2, INK, 0.5)
        at = x, y - rise * camera.pixels(math.dist(start, end) * 0.2)
        pygame.draw.aacircle(target, INK, at, size * (1 + rise * 0.6) + 1.5)
        pygame.draw.aacircle(target, (150, 168, 96), at, size * (1 + rise * 0.6))


def draw_slash(
    target: pygame.Surface, camera: Camera, start: Point, end: Point, progress: float
) -> None:
    """A blow from the model at `start`, sweeping across the one at `end`."""
    if 0 < progress < 1:
        centre = pygame.Vector2(camera.to_screen(start))
        arm = pygame.Vector2(camera.to_screen(end)) - centre
        first, last = -50 + 100 * progress**2, -50 + 100 * progress**0.5
        arc = [arm.rotate(first + (last - first) * step / 8) for step in range(9)]
        inner = [
            way * (1 - 0.22 * math.sin(math.pi * (step / 8) ** 2)) for step, way in enumerate(arc)
        ]
        blade = [centre + way for way in (*arc, *reversed(inner))]
        pygame.draw.polygon(target, WHITE, blade)
        pygame.draw.aalines(target, DAMAGE_COLOURS["physical"], True, blade)


def draw_hit(
    target: pygame.Surface,
    camera: Camera,
    at: Point,
    progress: float,
    kind: DamageType = "physical",
    seed: int = 0,
) -> None:
    if 0 <= progress < 1:
        centre = camera.to_screen(at)
        _glow(
            target, centre, camera.pixels(0.7 + progress * 0.6), DAMAGE_COLOURS[kind], 1 - progress
        )
        _sparks(
            target,
            centre,
            camera.pixels(1.4),
            progress,
            BAD if kind == "physical" else DAMAGE_COLOURS[kind],
            seed,
        )


def draw_miss(target: pygame.Surface, camera: Camera, at: Point, progress: float) -> None:
    """A kick of dust."""
    if 0 <= progress < 1:
        _glow(
            target,
            camera.to_screen(at),
            camera.pixels(0.3 + progress * 0.7),
            (232, 214, 176),
            1 - progress,
        )


def draw_blast(
    target: pygame.Surface, camera: Camera, at: Point, radius: float, progress: float, seed: int = 0
) -> None:
    if not 0 <= progress < 1:
        return
    centre, reach, rng = pygame.Vector2(camera.to_screen(at)), camera.pixels(radius), Random(seed)
    spread = progress**0.35
    for colour, opacity, share in (
        (_SMOKE, math.sin(progress * math.pi) * 0.8, 0.62),
        (_FIRE, 1.5 - progress * 2.2, 0.45),
    ):
        for puff in range(7):
            way = pygame.Vector2(reach * share * spread * rng.uniform(0.6, 1), 0).rotate(puff * 51)
            _glow(target, centre + way, reach * 0.55 * spread, colour, opacity)
    _glow(target, centre, reach * 0.7 * spread, (255, 244, 200), 1.3 - progress * 3)
    if progress < 0.4:
        pygame.draw.aacircle(target, (255, 236, 200), centre, reach * (progress / 0.4) ** 0.5, 2)
    _sparks(target, centre, reach * 1.15, progress, _FIRE, seed)


def draw_floating_text(
    target: pygame.Surface,
    camera: Camera,
    at: Point,
    text: str,
    progress: float,
    size: int,
    colour: Colour = WHITE,
) -> None:
    """Words that rise from a model and fade, such as "−2" or "Miss"."""
    if 0 <= progress < 1:
        x, y = camera.to_screen(at)
        image = faded(_outlined(text, size, colour), min(3 * (1 - progress), 1))
        stamp(target, image, (x, y - size * (0.8 + 1.3 * progress**0.5)))


@lru_cache(maxsize=64)
def _outlined(text: str, size: int, colour: Colour) -> pygame.Surface:
    dark, rim = render_line(text, size, INK, "title"), max(size // 10, 1)
    image = pygame.Surface((dark.width + 2 * rim, dark.height + 2 * rim), pygame.SRCALPHA)
    for x, y in svg.star(12, rim):
        image.blit(dark, (round(rim + x), round(rim + y)))
    image.blit(render_line(text, size, colour, "title"), (rim, rim))
    return image
