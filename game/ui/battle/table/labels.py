"""Tells models apart: a short mark for each, a clear place for its plate, and its engagements."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

import pygame

from game.art import icons, svg
from game.art.camera import Camera
from game.art.palette import INK, WHITE, team_colour
from game.art.picture import Picture, stamp
from game.geometry.shapes import Base, between
from game.rules.core.measuring import touching
from game.rules.core.state import Model, State
from game.ui.kit import px

_SIDES = (0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)
"""Where a plate may go, the likeliest first."""


def marks_of(state: State) -> tuple[str, ...]:
    """Each model's initials, with a number if others of its side share them or its card."""
    return _marks(tuple((m.side, m.name, m.profile.loadout.unit) for m in state.models))


@lru_cache(maxsize=8)
def _marks(models: tuple[tuple[int, str, str], ...]) -> tuple[str, ...]:
    cards = Counter((side, card) for side, _, card in models)
    groups, marks = defaultdict(list), [""] * len(models)
    for index, (side, name, _) in enumerate(models):
        words = re.findall(r"[^\W\d_]+", name) or ["#"]
        initials = words[0][0] + words[-1][0] * (len(words) > 1)
        suffix = re.search(r" (\d{1,3})$", name)
        groups[side, initials.upper()].append((index, int(suffix[1]) if suffix else 0))
    for (side, initials), group in groups.items():
        given, taken = {own for _, own in group}, {0}
        spare = (number for number in count(1) if number not in given)
        for index, own in group:
            numbered = own or len(group) > 1 or cards[side, models[index][2]] > 1
            number = next(spare) if numbered and own in taken else own
            taken.add(number)
            marks[index] = f"{initials}{number or ''}"
    return tuple(marks)


class Label(NamedTuple):
    """A model's plate, and where it goes from the centre of the base, in pixels."""

    model: Model
    plate: Picture
    offset: tuple[int, int]
    pointer: tuple[float, float] | None
    """The way from the base to its plate, if in a crowd that needs showing."""


def place_labels(
    camera: Camera, plates: Sequence[tuple[Model, Picture]], markers: Sequence[Base]
) -> list[Label]:
    """Put each plate beside its model, where it hides other models, plates and markers least."""

    def square(base: Base) -> pygame.Rect:
        x, y, half = base.x * camera.scale, -base.y * camera.scale, camera.pixels(base.radius) * 0.9
        return pygame.Rect(x - half, y - half, 2 * half, 2 * half)

    bases = [square(model.base) for model, _ in plates]
    taken, labels = [*bases, *map(square, markers)], []
    for (model, plate), base in zip(plates, bases, strict=True):
        size, radius = plate.surface.size, camera.pixels(model.base.radius)
        others = [
            rect
            for rect in base.inflate(size[0] * 3, size[1] * 6).collideobjectsall(taken)
            if rect is not base
        ]
        best = None
        for away, way in ((away, way) for away in (0, 1.2) for way in _SIDES):
            reach = (radius + away * size[1]) * (0.72 if all(way) else 1)
            place = pygame.Rect((0, 0), size)
            place.centerx = base.centerx + round(way[0] * (reach + size[0] / 2))
            place.centery = base.centery + round(way[1] * (reach + size[1] / 2))
            hidden = sum(
                part.w * part.h for part in map(place.clip, place.collideobjectsall(others))
            )
            if best is None or hidden < best[0]:
                best = hidden, place, way == _SIDES[0] and not away
            if not hidden:
                break
        assert best
        _, place, is_usual = best
        taken.append(place.inflate(2, 2))
        alone = is_usual and len(place.inflate(size[1], size[1]).collidelistall(bases)) < 2
        offset = place.x - base.centerx, place.y - base.centery
        near = pygame.Rect(base.center, (0, 0)).clamp(place.inflate(-4, -4))
        pointer = None if alone else (near.x - base.centerx, near.y - base.centery)
        labels.append(Label(model, plate, offset, pointer))
    return labels


def draw_label(
    target: pygame.Surface, label: Label, centre: Sequence[float], radius: float
) -> pygame.Rect:
    x, y = round(centre[0]), round(centre[1])
    at = pygame.Vector2(x, y)
    if label.pointer and (way := pygame.Vector2(label.pointer)):
        # A wedge from the plate to inside the rim, like a speech bubble's.
        tip, end = at + way.normalize() * radius * 0.55, at + way
        side = way.normalize().rotate(90) * label.plate.surface.height * 0.3
        wedge = [tip, end + side, end - side]
        pygame.draw.polygon(target, team_colour(label.model.side), wedge)
        pygame.draw.aalines(target, INK, True, wedge)
    return target.blit(label.plate.surface, (x + label.offset[0], y + label.offset[1]))


def place_of(label: Label, camera: Camera) -> pygame.Rect:
    x, y = camera.to_screen(label.model.base.centre)
    return label.plate.surface.get_rect(topleft=(round(x), round(y))).move(label.offset)


def engagements(state: State) -> list[tuple[Model, Model]]:
    """Each pair of enemies that touch. While a move is shown, `Model.engaged` lags behind."""
    pairs = [(m, state.models[n]) for m in state.on_table() for n in m.engaged if n > m.id]
    return [(a, b) for a, b in pairs if b.place == "table" and touching(state, a.base, b.base)]


def draw_engagements(
    target: pygame.Surface, camera: Camera, state: State, moving: int | None
) -> None:
    """Put crossed blades where each pair of enemies touch."""
    image = _blades(round(min(max(camera.pixels(0.55), px(12)), px(28))))
    for one, other in engagements(state):
        if moving not in (one.id, other.id):
            a, b = one.base, other.base
            at = between(a.centre, b.centre, a.radius / (a.radius + b.radius))
            stamp(target, image, camera.to_screen(at))


@lru_cache(maxsize=32)
def _blades(size: int) -> pygame.Surface:
    return svg.sprite(
        svg.circle(0, 0, 44, WHITE, INK, 10) + icons.drawing("fight", INK, 0, 0, 70), size
    )
