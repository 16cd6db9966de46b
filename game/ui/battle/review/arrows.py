"""A go drawn on the table: an arrow for each move, and a dashed one for each attack."""

import math
from collections.abc import Sequence

import pygame

from game.art.camera import Camera
from game.art.palette import Colour, shade
from game.art.table.markers import draw_line, draw_ring
from game.battle.battle import Transition
from game.battle.goes import Go
from game.geometry.shapes import Point, between
from game.rules.core import events as ev
from game.ui.kit import px


def draw_go(
    target: pygame.Surface,
    camera: Camera,
    go: Go,
    transitions: Sequence[Transition],
    colour: Colour,
) -> None:
    base = transitions[go.start].state.models[go.model].base
    draw_ring(target, camera, base.centre, base.radius + 0.22, colour, px(2))
    for event in go.events(transitions):
        if isinstance(event, ev.Moved) and event.model == go.model:
            base = event.end
            draw_ring(target, camera, base.centre, base.radius, colour, px(2))
            _arrow(target, camera, [event.start.centre, *event.path], colour, dashed=False)
        elif isinstance(event, ev.Attacked) and event.attack.attacker == go.model:
            at = event.attack.at
            draw_ring(target, camera, at.centre, at.radius + 0.35, colour, px(2), dashed=True)
            if (apart := math.dist(base.centre, at.centre)) > at.radius + 0.35:
                tip = between(at.centre, base.centre, (at.radius + 0.35) / apart)
                _arrow(target, camera, [base.centre, tip], colour, dashed=True)


def _arrow(
    target: pygame.Surface, camera: Camera, points: list[Point], colour: Colour, *, dashed: bool
) -> None:
    draw_line(target, camera, points, colour, px(3), dashed=dashed)
    tail, tip = (pygame.Vector2(camera.to_screen(point)) for point in (points * 2)[-2:])
    if tail != tip:
        back = (tail - tip).normalize() * px(14)
        head = [tip - back / 4, tip + back.rotate(28), tip + back.rotate(-28)]
        pygame.draw.polygon(target, colour, head)
        pygame.draw.aalines(target, shade(colour, -0.8), True, head)
