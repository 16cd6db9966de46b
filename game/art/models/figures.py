"""Models: a figure on a rimmed base. `badges` has the health pips and badges.

    figure = figure_of(card_id, unit, weapons, gear)    # once for each model
    draw_model(window, figure, side, camera.to_screen(at), camera.pixels(unit.radius), angle)

Side 0 has a smooth, pale rim and a round emblem, side 1 a spiked rim and a triangle, and any
other side is neutral, with a black, studded rim and a diamond. `angle` is in degrees anticlockwise
from east, as `heading` gives it.
"""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.art import svg
from game.art.factions import livery_of
from game.art.models import creatures, people
from game.art.models.people import DARK, FigureSpec
from game.art.own_pictures import covering, is_cut_out, masked, own_picture, within
from game.art.palette import WHITE, Colour, mix, shade, team_colour
from game.art.picture import faded, stamp
from game.content.equipment import gear_of, weapons_of
from game.content.schema.cards import Cards, Faction, ForceEntry, Gear, Unit, Weapon
from game.geometry.shapes import Point
from game.rules.core.profile import Profile

Pose = Literal["standing", "used", "ghost", "fallen", "unbased"]

_SAND: Colour = (240, 228, 200)
"""The top of a base is pale, so that a figure of any colour stands out on it."""
_MASTERS = 112, 224, 448
_REACH = 1.8
"""A sprite's half-width in base radii: weapons overhang."""


class Figure(NamedTuple):
    spec: FigureSpec
    picture: str | None


def figure_of(
    card_id: str,
    unit: Unit,
    weapons: Sequence[Weapon] = (),
    gear: Sequence[Gear] = (),
    faction: Faction | None = None,
) -> Figure:
    """The figure for a unit, holding the first of the weapons and wearing the best armour."""
    layers = unit.armour, *(item.armour for item in gear)
    ratings = [worn["physical"] for worn in layers if "physical" in worn]
    armour = max((5 if rating.strong else rating.rating for rating in ratings), default=0)
    held = weapons[0] if weapons else None
    spec = FigureSpec(
        unit.body,
        card_id,
        " ".join((unit.name, *unit.tags)).lower(),
        livery_of(unit.faction, faction).colour,
        5 if any(item.kind == "power_armour" for item in gear) else armour,
        held.skill if held else None,
        held.type if held else "physical",
        held.name.lower() if held else "",
        unit.is_fixed,
    )
    return Figure(spec, unit.picture)


def card_figure(card_id: str, cards: Cards) -> Figure:
    """The figure for a unit with the weapons and gear that its card gives it."""
    unit = cards.units[card_id]
    weapons = [cards.weapons[name] for name in unit.weapons if name in cards.weapons]
    gear = [cards.gear[name] for name in unit.gear if name in cards.gear]
    return figure_of(card_id, unit, weapons, gear, cards.factions.get(unit.faction))


def entry_figure(entry: ForceEntry, cards: Cards) -> Figure:
    """The figure for a unit as a force has equipped it."""
    weapons = [cards.weapons[name] for name in weapons_of(entry, cards)]
    gear = [cards.gear[name] for name in gear_of(entry, cards)]
    unit = cards.units[entry.unit]
    return figure_of(entry.unit, unit, weapons, gear, cards.factions.get(unit.faction))


@lru_cache(maxsize=512)
def figure_for(profile: Profile) -> Figure:
    """The figure for a model in a battle."""
    carried = profile.weapons[: len(profile.loadout.weapons)]
    return figure_of(profile.loadout.unit, profile.unit, carried, profile.gear, profile.faction)


def heading(start: Point, towards: Point) -> float:
    return math.degrees(math.atan2(towards[1] - start[1], towards[0] - start[0]))


def draw_model(
    target: pygame.Surface,
    figure: Figure,
    side: int | None,
    centre: Sequence[float],
    radius: float,
    angle: float = 90,
    pose: Pose = "standing",
    *,
    sharp: bool = True,
) -> None:
    """Draw a model. Unless `sharp`, a big one is a small one stretched, which is much quicker."""
    if target.get_clip().inflate(4 * radius, 4 * radius).collidepoint(centre):
        stamp(target, model_sprite(figure, side, radius, angle, pose, sharp), centre)


def model_sprite(
    figure: Figure,
    side: int | None,
    radius: float,
    angle: float = 90,
    pose: Pose = "standing",
    sharp: bool = True,
) -> pygame.Surface:
    """The model on a base of this radius, with room round it for what overhangs."""
    size = max(round(radius * 2 * _REACH), 2)
    # Shrunk from one of a few sizes, so that zooming does not redraw every figure on every frame.
    master = next((master for master in _MASTERS if size <= master or not sharp), size)
    return _sized(figure, side, master, round(angle / 15) % 24 * 15, pose, size)


@lru_cache(maxsize=256)
def portrait(figure: Figure, side: int | None, size: int) -> pygame.Surface:
    """The model in a square of `size` pixels, for rosters and cards."""
    sprite = model_sprite(figure, side, size / 2.55, 45)
    image = pygame.Surface((size, size), pygame.SRCALPHA)
    stamp(image, sprite, (size * 0.47, size * 0.53))
    return image


@lru_cache(maxsize=128)
def team_emblem(side: int | None, size: int) -> pygame.Surface:
    """The side's shape in its colour, to put beside its name."""
    shapes: dict[int | None, list[Point]] = {
        0: svg.star(24, 40),
        1: [(0, -44), (46, 38), (-46, 38)],
    }
    return svg.sprite(
        svg.polygon(shapes.get(side, svg.star(4, 46)), team_colour(side), DARK, 8), size
    )


def _base(side: int | None) -> str:
    colour = team_colour(side)
    body = svg.radial("drop", 7, 10, 62, (0.7, DARK, 0.6), (1, DARK, 0))
    body += svg.circle(7, 10, 62, "url(#drop)")
    body += svg.linear(
        "rim", (-35, -35), (35, 35), (0, shade(colour, 0.3), 1), (1, shade(colour, -0.08), 1)
    )
    if side == 1:
        body += svg.polygon(svg.star(8, 62, 44, 22.5), colour, DARK, 3)
    body += svg.circle(0, 0, 50, "url(#rim)", DARK, 2.5)
    if side not in (0, 1):
        notches = "".join(svg.trace([(x * 0.85, y * 0.85), (x, y)]) for x, y in svg.star(8, 49))
        body += svg.circle(0, 0, 45, None, DARK, 10) + svg.path(
            notches, None, shade(colour, 0.6), 11
        )
    return body + svg.circle(0, 0, 40, mix(_SAND, colour, 0.25), shade(colour, -0.45), 1.5)


def _drawn_figure(spec: FigureSpec) -> str:
    builders = {"robot": creatures.robot, "creature": creatures.creature}
    if spec.body in builders:
        return svg.group(builders[spec.body](spec), scale=1.02)
    return svg.group(people.person(spec), 0, 6, scale=1.12)


def _load(picture: str | None, size: int) -> pygame.Surface | None:
    """A card's own picture, as a disc unless it is a cut-out. None if it cannot be read."""
    image = own_picture(picture)
    if image is None or is_cut_out(image):
        return image and within(image, (size, size))
    return masked(covering(image, (size, size)), svg.sprite(svg.circle(0, 0, 46, WHITE), size))


@lru_cache(maxsize=512)
def _master(figure: Figure, side: int | None, size: int, angle: int, pose: Pose) -> pygame.Surface:
    own = _load(figure.picture, round(size / _REACH * 0.86))
    body = "" if pose == "unbased" else _base(side)
    if pose == "fallen":
        body = svg.polygon(svg.star(9, 46, 32, angle), (58, 30, 24), opacity=0.6)
    if own is None:
        model = _drawn_figure(figure.spec)
        silhouette = re.sub(
            r'opacity="[\d.]+"', 'opacity="0.14"', re.sub("#[0-9a-f]{6}", "#000", model)
        )
        body += svg.group(silhouette, 4, 6, 90 - angle) + svg.group(model, turn=90 - angle)
    half = 50 * _REACH
    image = svg.render(body, (size, size), (-half, -half, 2 * half, 2 * half))
    if own:
        stamp(image, own, (size / 2, size / 2))
    if pose == "used":
        image.blit(faded(pygame.transform.grayscale(image), 0.3))
        image.fill((186, 184, 186), special_flags=pygame.BLEND_RGB_MULT)
    elif pose == "fallen":
        image = pygame.transform.grayscale(image)
        image.fill((210, 170, 146, 200), special_flags=pygame.BLEND_RGBA_MULT)
    return faded(image, 0.7) if pose == "ghost" else image


@lru_cache(maxsize=1024)
def _sized(
    figure: Figure, side: int | None, master: int, angle: int, pose: Pose, size: int
) -> pygame.Surface:
    return pygame.transform.smoothscale(_master(figure, side, master, angle, pose), (size, size))
