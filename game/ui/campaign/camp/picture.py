"""The camp from above, by firelight, with each model on its bedroll."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from random import Random

import numpy as np
import pygame

from game.art import icons, svg
from game.art.lettering import fitted, tag
from game.art.models.figures import model_sprite
from game.art.palette import ACCENT, BAD, GOOD, INK, LINE, TEXT, Colour, shade
from game.art.picture import stamp
from game.art.table import ground
from game.art.table.grounds import GROUNDS
from game.campaign.campaign import Campaign
from game.campaign.state import Member
from game.content.text.phrases import counted
from game.ui.campaign.widgets import GLOW, figure
from game.ui.kit import Box, Ui, px

_RING = 0.345
"""How far from the fire the models sit, as a share of the picture."""
_FLICKERS = 8
_BLANKETS: tuple[Colour, ...] = (150, 70, 54), (86, 108, 120), (122, 118, 70), (132, 104, 78)


def _seat(place: int, seats: int, size: tuple[int, int]) -> tuple[float, float, float]:
    """A member's pixel and its angle from the fire. Seats fill from the top, left and right."""
    angle = math.pi / 2 + math.tau / seats * ((place + 1) // 2) * (-1) ** place
    x, y = 0.5 + _RING * math.cos(angle), 0.48 - _RING * math.sin(angle)
    return x * size[0], y * size[1], math.degrees(angle)


def _things(size: tuple[int, int], seats: int, graves: int) -> str:
    rng, unit = Random(3), min(size) / 100
    width, height = size
    body = "".join(
        svg.dome(rng.uniform(0, width), rng.uniform(0, height), r, r * 0.8, (150, 138, 120), 0.8)
        for r in (rng.uniform(0.3, 1.1) * unit for _ in range(46))
    )
    for place in range(seats):
        x, y, angle = _seat(place, seats, size)
        cloth = _BLANKETS[place % len(_BLANKETS)]
        roll = svg.box((-7, -5, 17, 10), 1.5, cloth, shade(cloth, -0.6), 0.4)
        roll += svg.path("M-4.5 -5V5M-3 -5V5", None, shade(cloth, 0.35), 0.5)
        roll += svg.box((7, -5.4, 4, 10.8), 2, shade(cloth, 0.15), shade(cloth, -0.6), 0.4)
        body += svg.group(roll, x, y, -angle + rng.uniform(-9, 9), unit)
    crate = svg.box((-4, -4, 8, 8), 0.4, (168, 124, 72), INK, 0.5)
    crate += svg.path("M-3 -3H3V3H-3ZM-3 -3L3 3", None, (108, 76, 42), 0.6)
    drum = svg.circle(0, 0, 3.6, (84, 118, 132), INK, 0.5) + svg.circle(0, 0, 2.7, None, INK, 0.3)
    for thing, across, down, turn in ((crate, 7, 7, 12), (crate, 16, 5, -8), (drum, 6, 16, 0)):
        body += svg.group(thing, across * unit, down * unit, turn, unit)
    body += svg.group(drum, width - 7 * unit, 7 * unit, 0, unit)
    mound = svg.ellipse(0, 0, 2.2, 4, (110, 88, 66), INK, 0.3)
    mound += svg.path("M0 -3V2M-1.6 -1.4H1.6", None, (250, 244, 226), 0.8)
    for grave in range(min(graves, 8)):
        at = width - (5 + grave % 4 * 5.2) * unit, height - (6 + grave // 4 * 9) * unit
        body += svg.group(mound, *at, rng.uniform(-8, 8), unit)
    hearth = svg.circle(0, 0, 9, (44, 34, 30))
    hearth += "".join(svg.dome(x, y, 2.3, 2, (156, 146, 134), 0.4) for x, y in svg.star(13, 9.5))
    log = svg.box((-7, -1.1, 14, 2.2), 1, (92, 58, 34), INK, 0.4)
    hearth += "".join(svg.group(log, turn=turn) for turn in (15, 75, 140))
    return body + svg.group(hearth, width * 0.5, height * 0.48, 0, unit)


@lru_cache(maxsize=4)
def _clearing(size: tuple[int, int], seats: int, graves: int) -> pygame.Surface:
    image = pygame.transform.smoothscale(ground.wash(GROUNDS["desert"], 16, 16), size)
    image.blit(svg.render(_things(size, seats, graves), size))
    across, down = np.meshgrid(
        np.linspace(-0.5, 0.5, 96), np.linspace(-0.48, 0.52, 96), indexing="ij"
    )
    reach = np.exp(-(across**2 + down**2) * 8.5)[..., None]
    light = pygame.Surface((96, 96), depth=32)
    colour = np.array((44, 50, 76)) + reach * np.array((250, 165, 62))
    pygame.surfarray.blit_array(light, np.clip(colour, 0, 255).astype(np.uint8))
    image.blit(pygame.transform.smoothscale(light, size), special_flags=pygame.BLEND_RGB_MULT)
    ground.roughen(image)
    pygame.draw.rect(image, LINE, image.get_rect(), px(1))
    return image


@lru_cache(maxsize=2 * _FLICKERS)
def _flames(size: int, moment: int) -> pygame.Surface:
    rng = Random(moment)
    body = svg.radial(
        "g", 0, 0, 50, (0, (255, 190, 90), rng.uniform(0.6, 0.7)), (1, (255, 120, 30), 0)
    )
    body += svg.circle(0, 0, 50, "url(#g)")
    for radius, colour in ((17, (222, 78, 26)), (12.5, (250, 156, 40)), (7, (255, 236, 150))):
        points = svg.star(8, radius, radius * 0.62, turn=rng.uniform(0, 45))
        scales = [rng.uniform(0.8, 1.15) for _ in points]
        tongues = [(x * by, y * by) for (x, y), by in zip(points, scales, strict=True)]
        body += svg.polygon(tongues, colour, colour, 2, 0.92)
    for _ in range(4):
        body += svg.circle(rng.uniform(-26, 26), rng.uniform(-30, 12), 0.7, (255, 214, 120))
    return svg.sprite(body, size)


def show_camp_ground(ui: Ui, box: Box, seats: int, graves: int = 0) -> None:
    ui.image(box, _clearing(box.size, seats, graves))

    def burn(target: pygame.Surface, place: Box) -> None:
        flames = _flames(round(min(place.size) * 0.42), int(ui.app.time * 7) % _FLICKERS)
        stamp(target, flames, (place.centerx, place.top + place.h * 0.48))

    ui.canvas(box, burn)


def marks(member: Member) -> list[tuple[str, Colour, str]]:
    """Icon, colour and words for each thing about the member that wants attention."""
    found = [
        (member.dying, "skull", BAD, "Dying"),
        (member.wounds, "health", BAD, counted(member.wounds, "fresh wound")),
        (member.lingering, "bandage", BAD, counted(len(member.lingering), "lingering wound")),
        (member.rads or member.radiation, "radiation", GLOW, "Carries radiation"),
        (member.bed_days, "moon", GLOW, f"In bed for {counted(member.bed_days, 'more day')}"),
        (member.wrecks, "scrap", ACCENT, "Has a wrecked weapon"),
        (member.perk_picks or member.attribute_points, "up", GOOD, "Has training to choose"),
        (member.leader, "leader", TEXT, "The Leader"),
        (member.heroic, "heroic", TEXT, "Heroic"),
    ]
    return [(icon, colour, words) for shown, icon, colour, words in found if shown]


def show_camp_picture(
    ui: Ui, box: Box, campaign: Campaign, chosen: Member | None, choose: Callable[[Member], object]
) -> None:
    band = campaign.band
    seats = max(campaign.camp_rules.recruits.most, 6)
    show_camp_ground(ui, box, seats, len(band.graves))
    if band.graves:
        corner = Box(box).cut_bottom(box.units[1] * 0.11).cut_right(box.units[0] * 0.2)
        ui.tip(corner, "\n".join(f"{g.name}, day {g.day}, of {g.cause}" for g in band.graves))
    across = min(box.size) * min(0.17, 1.4 / seats)
    for place, member in enumerate(band.members):
        x, y, angle = _seat(place, seats, box.size)
        spot = Box(0, 0, across, across)
        spot.center = round(box.x + x), round(box.y + y)
        radius = across * (0.36 if member.card.base > 32 else 0.32)
        if member is chosen:
            ui.image(spot, svg.sprite(svg.circle(0, 0, 46, None, ACCENT, 4), spot.w))
        down = member.bed_days or member.dying
        sprite = model_sprite(
            figure(campaign, member),
            campaign.progress.turn,
            radius,
            angle + 180,
            "used" if down else "standing",
        )
        ui.image(spot, sprite)
        (name,), size, _ = fitted(member.name, (round(across * 1.3), px(20)), px(14), "bold")
        label = tag(name, size, ACCENT if member is chosen else TEXT)
        ui.image(spot.move(0, across * 0.6), label)
        found = marks(member)
        for index, (icon, colour, _) in enumerate(found):
            turn = math.radians(50 - 36 * index + 36 * (len(found) - 1) * (len(found) > 3))
            offset = math.cos(turn) * across * 0.5, -math.sin(turn) * across * 0.5
            ui.image(spot.move(offset), icons.badge(icon, px(23), colour))
        tip = "\n".join([f"{member.name}, {member.card.name}", *(words for *_, words in found)])
        ui.area(spot, f"Model: {member.name}", partial(choose, member), tip=tip)
