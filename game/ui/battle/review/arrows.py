"""A go drawn on the table: an arrow for each move, and a dashed one for each attack."""

from collections.abc import Sequence

import pygame

from game.art.camera import Camera
from game.art.palette import Colour
from game.art.table.markers import draw_arrow, draw_ring
from game.battle.battle import Transition
from game.battle.goes import Go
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
            draw_arrow(target, camera, [event.start.centre, *event.path], colour, px(3))
        elif isinstance(event, ev.Attacked) and event.attack.attacker == go.model:
            at = event.attack.at
            draw_ring(target, camera, at.centre, at.radius + 0.35, colour, px(2), dashed=True)
            line, short = [base.centre, at.centre], at.radius + 0.35
            draw_arrow(target, camera, line, colour, px(3), dashed=True, short=short)
