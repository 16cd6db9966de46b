"""Whole-window backgrounds: the dim room behind forms, and the title picture."""

from functools import lru_cache
from random import Random

import numpy as np
import pygame

from game.art import svg
from game.art.lettering import render_line
from game.art.palette import ACCENT, INK, PAPER, Colour, mix
from game.art.table import ground

_DUSK: Colour = (24, 17, 18)
_HAZE: Colour = (214, 122, 62)


@lru_cache(maxsize=1)
def room(size: tuple[int, int]) -> pygame.Surface:
    across, down = np.ogrid[0:1:160j, 0:1:90j]
    light = np.exp(-((across - 0.5) ** 2 * 3.5 + (down - 0.1) ** 2 * 2.2))
    light = light * (1 + 0.12 * ground.clouds((160, 90), 30, 4, np.random.default_rng(2)))
    small = pygame.Surface((160, 90), depth=32)
    colour = np.array((14, 13, 13)) + light[..., None] * np.array((36, 27, 17))
    pygame.surfarray.blit_array(small, colour.astype(np.uint8))
    image = pygame.transform.smoothscale(small, size).convert()
    ground.roughen(image)
    return image


def _ridge(rng: Random, level: float, rough: float, colour: Colour) -> str:
    points, y = [(0.0, 900.0)], level
    for x in range(0, 1625, 25):
        y += rng.uniform(-rough, rough) + (level - y) * 0.15
        points.append((x, y))
    return svg.polygon([*points, (1600, 900)], colour)


def skyline(rng: Random, level: float, tallest: float, colour: Colour) -> str:
    """Ruined towers as SVG, from 520 to 1600 across."""
    data, x = "", 520.0
    while x < 1600:
        width, top = rng.uniform(28, 70), level - tallest * rng.uniform(0.25, 1)
        broken = [(x + width * step / 4, top + rng.uniform(0, 26)) for step in range(5)]
        data += svg.trace([(x, level + 60), *broken, (x + width, level + 60)]) + "Z"
        for row in range(int(top) + 36, int(level) - 8, 17):
            for column in range(int(x) + 7, int(x + width) - 11, 13):
                data += f"M{column} {row}h6v9h-6Z" * (rng.random() < 0.3)
        x += width + rng.choice((1, 4, 12, 60, 110))
    return svg.path(data, colour)


def _water_tower() -> str:
    legs = "M-34 -150L-52 0M34 -150L52 0M0 -150V0M-40 -100H40M-46 -50H46"
    legs += "M-34 -150L40 -100L-46 -50L52 0M34 -150L-40 -100L46 -50L-52 0"
    legs += "M-58 -150H58M-56 -150v-16H56v16"
    return svg.path(legs, None, _DUSK, 4) + svg.path("M-44 -150V-222L0 -250L44 -222V-150Z", _DUSK)


def _wanderers() -> str:
    coat = "M-13 -118Q0 -124 14 -117L21 -84L19 -60L27 -34L13 -37L15 -4L23 0H5"
    coat += "L1 -38L-7 -3L-3 0H-19L-14 -38L-33 -30L-21 -70L-22 -100Z"
    hat = "M-21 -132Q-8 -136 -9 -146Q0 -150 9 -146Q9 -136 22 -133Q10 -130 8 -129L6 -116H-6L-8 -129Z"
    dog = "M52 0L55 -22L50 -30L38 -44L54 -35L86 -37L93 -48L94 -58L100 -50L114 -44L113 -39"
    dog += "L101 -37L94 -22L95 0H89L85 -18L66 -20L59 -12L58 0Z"
    rifle = svg.path("M-30 -66L34 -146", None, _DUSK, 4) + svg.path(
        "M-30 -66L-14 -86", None, _DUSK, 9
    )
    return "".join(svg.path(part, _DUSK) for part in (coat, hat, dog)) + rifle


@lru_cache(maxsize=1)
def title_backdrop(size: tuple[int, int]) -> pygame.Surface:
    """Sundown over a dead city. The left third is dark and empty, for a menu."""
    rng = Random(7)
    across, down = np.ogrid[0:1:480j, 0:1:270j]
    stops = (0, 0.3, 0.52, 0.68), ((30, 38, 46), (96, 72, 62), (208, 116, 58), (244, 168, 86))
    sky = np.stack([np.interp(down, stops[0], tones) for tones in zip(*stops[1], strict=True)], -1)
    glare = np.exp(-(((across - 0.69) * 1.78) ** 2 + (down - 0.56) ** 2) * 9)[..., None]
    wisps = ground.clouds((60, 270), 22, 4, np.random.default_rng(5))
    wisps = np.stack([np.interp(across[:, 0], np.linspace(0, 1, 60), row) for row in wisps.T], 1)
    sky = (sky + glare * np.array((60, 38, 24))) * (1 - 0.2 * np.clip(wisps, -0.3, 1))[..., None]
    small = pygame.Surface((480, 270), depth=32)
    pygame.surfarray.blit_array(small, np.clip(sky, 0, 255).astype(np.uint8))
    scale = max(size[0] / 1600, size[1] / 900)
    full = round(1600 * scale), round(900 * scale)
    image = pygame.transform.smoothscale(small, full)
    land = svg.circle(1105, 505, 92, (255, 226, 150), opacity=0.25) + svg.circle(
        1105, 505, 80, (255, 234, 170)
    )
    land += _ridge(rng, 590, 12, mix(_HAZE, _DUSK, 0.12)) + skyline(
        rng, 620, 210, mix(_HAZE, _DUSK, 0.3)
    )
    land += skyline(rng, 660, 130, mix(_HAZE, _DUSK, 0.5)) + _ridge(
        rng, 660, 6, mix(_HAZE, _DUSK, 0.58)
    )
    land += _ridge(rng, 715, 8, mix(_HAZE, _DUSK, 0.76)) + svg.group(
        _water_tower(), 1420, 780, 3, 1.5
    )
    for x, tall in ((640, 1.0), (790, 0.75), (890, 0.55)):
        pole = svg.path("M0 0V-210M-36 -190H36M-26 -168H26M36 -190Q70 -150 62 -84", None, _DUSK, 4)
        land += svg.group(pole, x, 720 + 70 * tall, rng.uniform(-7, 7), tall)
    land += svg.path(
        "M0 900V800Q500 770 900 790L1010 730L1090 712L1220 716L1300 760L1600 775V900Z", _DUSK
    )
    land += svg.group(_wanderers(), 1090, 718, scale=1.45)
    top = round(330 * scale)
    image.blit(svg.render(land, (full[0], full[1] - top), (0, 330, 1600, 570)), (0, top))
    image = image.subsurface(
        pygame.Rect((full[0] - size[0]) // 2, full[1] - size[1], *size)
    ).convert()
    veil = svg.linear("v", (0, 0), (256, 0), (0, _DUSK, 0.9), (0.25, _DUSK, 0.72), (0.6, _DUSK, 0))
    image.blit(
        pygame.transform.scale(
            svg.render(veil + svg.box((0, -1, 256, 3), 0, "url(#v)"), (size[0], 1), (0, 0, 256, 1)),
            size,
        )
    )
    ground.roughen(image)
    return image


@lru_cache(maxsize=4)
def logo(width: int) -> pygame.Surface:
    """The game's name in worn paint, about 0.42 as tall as it is wide."""
    size = round(width * 100 / render_line("WASTELAND", 100, PAPER, "title").width)
    image = pygame.Surface((width + 2, round(width * 0.42)), pygame.SRCALPHA)
    image.blit(render_line("WASTELAND", size, PAPER, "title"), (0, -size * 0.1))
    band = pygame.Rect(0, size * 1.1, width, image.height - size * 1.1)
    image.fill(ACCENT, band)
    for index, letter in enumerate("SKIRMISH"):
        glyph = render_line(letter, round(band.h * 0.74), INK, "title")
        image.blit(glyph, glyph.get_rect(center=(width * (index + 1) / 9, band.centery)))
    wear = ground.clouds(image.size, width / 40, 4, np.random.default_rng(3))
    alpha = pygame.surfarray.pixels_alpha(image)
    alpha[:] = alpha * np.clip((1.02 - wear) * 4, 0.4, 1)
    del alpha
    return image
