"""What a click would do, worked out and ready to draw."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Concatenate, NamedTuple, ParamSpec

import pygame

from game.art.camera import Camera
from game.art.palette import TEXT, Colour
from game.geometry.shapes import Base, Point
from game.rules.core.situation import Attack
from game.rules.core.state import Action
from game.rules.movement import Move
from game.rules.odds import Risk

P = ParamSpec("P")
Stroke = Callable[[pygame.Surface, Camera], object]


class CursorNote(NamedTuple):
    """A line shown beside the cursor."""

    icon: str
    text: str
    colour: Colour = TEXT


class Tag(NamedTuple):
    """A few words pinned over something on the table."""

    over: Base
    text: str
    colour: Colour = TEXT


class Forecast(NamedTuple):
    heading: str
    attack: Attack
    risks: list[Risk]


@dataclass
class Preview:
    """The words, marks and odds that show what a click would do."""

    words: str
    """What a click will do."""
    action: Action | None = None
    refusal: str | None = None
    """The engine's reason, if the action would not be allowed."""
    first: Move | None = None
    """A move that is made before the action."""
    select: int | None = None
    """The model that a click selects, instead of acting."""
    ghost: Base | None = None
    forecast: Forecast | None = None
    notes: list[CursorNote] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    badges: list[tuple[Point, str]] = field(default_factory=list)
    """Icons pinned to places."""
    strokes: list[Stroke] = field(default_factory=list)
    """The drawing calls for the ground, beneath the models."""
    focus: list[Point] = field(default_factory=list)
    """What the notes should not hide."""

    def draw(
        self,
        paint: Callable[Concatenate[pygame.Surface, Camera, P], object],
        *args: P.args,
        **options: P.kwargs,
    ) -> None:
        """Add a call of one of the art's `draw_` functions."""
        self.strokes.append(lambda target, camera: paint(target, camera, *args, **options))

    def note(self, icon: str, text: str, colour: Colour = TEXT) -> None:
        self.notes.append(CursorNote(icon, text, colour))
