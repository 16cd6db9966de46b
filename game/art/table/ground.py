"""The bare table: its ground under a lamp, inside a wooden edge."""

import math
from functools import cache, lru_cache
from random import Random

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray

from game.art import svg
from game.art.camera import BORDER
from game.art.palette import Colour, shade
from game.art.table.brush import Prop, inset
from game.art.table.grounds.base import Ground

Field = NDArray[np.float32]
_PATCH = 6
_EDGE: Colour = (104, 70, 44)


def clouds(size: tuple[int, int], cell: float, octaves: int, rng: np.random.Generator) -> Field:
    """Soft noise about zero, whose largest features are `cell` pixels across."""
    total = np.zeros(size, np.float32)
    for octave in range(octaves):
        coarse = [math.ceil(side * 2**octave / cell) + 2 for side in size]
        noise = pygame.Surface(coarse, depth=32)
        pygame.surfarray.pixels_red(noise)[:] = rng.integers(0, 256, coarse)
        smooth = pygame.surfarray.array_red(pygame.transform.smoothscale(noise, size))
        total += (smooth.astype(np.float32) - 127.5) * (0.62**octave / 127.5)
    return total


def lamplight(across: Field | float, down: Field | float) -> Field:
    """How much red, green and blue reach a place, given as shares of the table's sides."""
    away = np.asarray((across - 0.47) ** 2 + (down - 0.45) ** 2, np.float32)[..., None]
    return np.asarray(1 / (1 + away * np.array([0.95, 1.12, 1.12], np.float32)) ** 1.15, np.float32)


@lru_cache(maxsize=8)
def wash(ground: Ground, width: float, depth: float) -> pygame.Surface:
    """The ground's colour from edge to edge, at low resolution."""
    detail = min(14, 560 / max(width, depth))
    size = round(width * detail), round(depth * detail)
    rng = np.random.default_rng(round(width * 144 + depth))
    colour = np.empty((*size, 3), np.float32)
    colour[:] = ground.colour
    for tint, cell, start, most in ground.tints:
        share = np.clip((clouds(size, cell * detail, 5, rng) - start) * 1.7, 0, most)[..., None]
        colour += (np.array(tint, np.float32) - colour) * share
    bumps = clouds(size, 1.6 * detail, 4, rng)
    slopes = bumps - np.roll(bumps, (1, 1), (0, 1))
    colour *= (1 + ground.roughness * (slopes + 0.2 * bumps))[..., None]
    across, down = (np.linspace(0, 1, side, dtype=np.float32) for side in size)
    colour *= lamplight(across[:, None], down[None, :])
    surface = pygame.Surface(size, depth=32)
    pygame.surfarray.blit_array(surface, np.clip(colour, 0, 255).astype(np.uint8))
    return surface


@cache
def grain() -> pygame.Surface:
    """A tile to multiply over paint, which gives it a tooth."""
    rng = np.random.default_rng(1)
    fine = rng.normal(0, 1, (256, 256))
    speckle = 244 + 4.5 * fine + 2.5 * (np.roll(fine, 1, 0) + np.roll(fine, 1, 1))
    tile = pygame.Surface((256, 256), depth=32)
    pygame.surfarray.blit_array(
        tile, np.clip(speckle, 0, 255).astype(np.uint8)[..., None].repeat(3, 2)
    )
    return tile


def roughen(surface: pygame.Surface, area: pygame.Rect | None = None) -> None:
    area = area or surface.get_rect()
    for x in range(area.left, area.right, 256):
        for y in range(area.top, area.bottom, 256):
            surface.blit(
                grain(), (x, y), (0, 0, area.right - x, area.bottom - y), pygame.BLEND_RGB_MULT
            )


@lru_cache(maxsize=8)
def litter_props(ground: Ground, width: float, depth: float) -> list[Prop]:
    props = []
    for x in range(0, math.ceil(width), _PATCH):
        for y in range(0, math.ceil(depth), _PATCH):
            across, down = min(_PATCH, width - x), min(_PATCH, depth - y)
            top = y - depth
            variant = (x * 5 + y * 11) // _PATCH % 23
            patch = svg.group(_patch(ground, across, down, variant), x, top)
            props.append(Prop(-1, (x - 0.3, top - 0.3, x + across + 0.3, top + down + 0.3), patch))
    return props


@lru_cache(maxsize=128)
def _patch(ground: Ground, width: float, depth: float, variant: int) -> str:
    patch = inset(shapely.box(0, 0, width, depth), 0.1)
    return "" if patch.is_empty else ground.litter(patch, Random(variant))


def sketch(ground: Ground, width: float, depth: float) -> str:
    """The ground and its edge in two flat shapes."""
    lit = (0, ground.colour, 1), (1, shade(ground.colour, -0.3), 1)
    frame = -BORDER, -depth - BORDER, width + 2 * BORDER, depth + 2 * BORDER
    body = svg.radial("lamp", width / 2, -depth / 2, math.hypot(width, depth) / 2, *lit)
    return body + svg.box(frame, 0, _EDGE) + svg.box((0, -depth, width, depth), 0, "url(#lamp)")


def edge_props(width: float, depth: float) -> list[Prop]:
    """Four mitred planks, with a mark at every inch and a brass stud at every sixth."""
    b = BORDER
    return [
        Prop(20, bounds, svg.group(_plank(length, light), x, y, turn))
        for length, x, y, turn, light, bounds in (
            (width, 0, -depth, 0, 0.06, (-b, -depth - b, width + b, 0.3 - depth)),
            (depth, width, -depth, 90, -0.1, (width - 0.3, -depth - b, width + b, b)),
            (width, width, 0, 180, -0.16, (-b, -0.3, width + b, b)),
            (depth, 0, 0, 270, 0.0, (-b, -depth - b, 0.3, b)),
        )
    ]


def _plank(length: float, light: float) -> str:
    rng, wood, b = Random(length + light), shade(_EDGE, light), BORDER
    body = "".join(svg.box((0, 0, length, by), 0, (20, 12, 8), opacity=0.16) for by in (0.1, 0.24))
    body += svg.polygon(
        [(0, 0), (-b, -b), (length + b, -b), (length, 0)], wood, shade(wood, -0.6), 0.04
    )
    for tone in (-0.3, 0.12):
        starts = [rng.uniform(0, length - 4) for _ in range(round(length))]
        streaks = "".join(
            f"M{x:.2f} {-rng.uniform(0.08, b - 0.08):.2f}h{rng.uniform(1, 4):.2f}" for x in starts
        )
        body += svg.path(streaks, None, shade(wood, tone), 0.03, 0.6)
    body += svg.line([(0, -0.05), (length, -0.05)], shade(wood, 0.3), 0.04)
    marks = "".join(f"M{inch} -.08v-.14" for inch in range(1, math.ceil(length)) if inch % 6)
    body += svg.path(marks, None, (190, 158, 98), 0.035, 0.7)
    for inch in range(6, math.ceil(length), 6):
        body += svg.dome(inch, -b / 2, 0.11, 0.11, (196, 158, 84), 0.03)
    return body
