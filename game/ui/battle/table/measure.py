"""The measuring sticks: the one in the player's hand, and those left on the table."""

import math
from typing import NamedTuple

import pygame

from game.art.camera import Camera
from game.art.icons import badge
from game.art.palette import ACCENT, BAD, GOOD, PAPER, TEXT, WHITE
from game.art.picture import stamp
from game.art.sticks import draw_range
from game.art.table.markers import draw_line, draw_ring
from game.content.schema.words import STICKS, Stick
from game.content.text.phrases import counted, joined
from game.geometry.shapes import SLACK, Base, Point, between, closest_approach, gap
from game.geometry.sight import sight_line
from game.rules.core.measuring import covers
from game.rules.core.state import State
from game.ui.battle.previews.preview import Tag
from game.ui.kit import px

_MOST_LEFT = 12


class Measurement(NamedTuple):
    """A gap between two models or points, with sight and cover from the first to the second."""

    start: Base
    end: Base
    sticks: list[tuple[Stick, float]]
    """The fewest and shortest that span it, end to end."""
    sight: tuple[Point, Point] | None
    covers: list[Point]

    @classmethod
    def of(cls, state: State, start: Base, end: Base) -> "Measurement":
        lengths, sticks, left = state.battlefield.sticks, [], gap(start, end)
        while left > SLACK:
            colour = next((each for each in STICKS if left <= lengths[each] + SLACK), STICKS[-1])
            sticks.append((colour, lengths[colour]))
            left -= lengths[colour]
        side = next((model.side for model in state.on_table() if model.base == end), None)
        sight = sight_line(state.table, start, end) if sticks else (start.centre, end.centre)
        found = covers(state, start, end, side) if sight else []
        return cls(start, end, sticks, sight, [between(c.start, c.end, 0.5) for c in found])

    @property
    def words(self) -> str:
        colours = [colour for colour, _ in self.sticks]
        within = joined(colours) if len(colours) < 4 else f"{len(colours)} sticks"
        return f'{max(gap(self.start, self.end), 0):.1f}"' + f", within {within}" * bool(colours)

    @property
    def view(self) -> str:
        if not self.sight:
            return "No sight"
        return f"In sight, {counted(len(self.covers), 'cover') if self.covers else 'no cover'}"

    @property
    def tags(self) -> list[Tag]:
        colour = BAD if not self.sight else ACCENT if self.covers else GOOD
        return [Tag(self.end, self.words, TEXT), Tag(self.end, self.view, colour)]

    @property
    def tags_at_rest(self) -> list[Tag]:
        """The same words half-way along, where they keep clear of those about the models."""
        middle = Base(*between(self.start.centre, self.end.centre, 0.5), 0.4)
        return [tag._replace(over=middle) for tag in self.tags]

    def draw(self, target: pygame.Surface, camera: Camera) -> None:
        start, end = self.start, self.end
        if self.sticks:
            apart = math.dist(start.centre, end.centre)
            rim = between(start.centre, end.centre, start.radius / apart)
            draw_range(target, camera, rim, end.centre, self.sticks)
        if self.sight and self.sight != (start.centre, end.centre):
            draw_line(target, camera, self.sight, WHITE, 1)
        draw_ring(target, camera, end.centre, max(end.radius, 0.15), WHITE)
        for at in self.covers:
            stamp(target, badge("cover", px(17), PAPER), camera.to_screen(at))


class Measure:
    def __init__(self) -> None:
        self.start: Base | None = None
        """Where the stick in the hand begins."""
        self.armed = False
        """Whether the next drag on the table measures."""
        self._left: list[tuple[Base, Base]] = []

    @property
    def in_use(self) -> bool:
        return self.armed or self.start is not None

    def leave(self, end: Base) -> None:
        """Leave the stick in the hand on the table."""
        if self.start and gap(self.start, end) > 0:
            self._left = [*self._left, (self.start, end)][-_MOST_LEFT:]

    def pick_up(self, point: Point) -> bool:
        """Take away the stick at this point, and say whether there was one."""
        for ends in reversed(self._left):
            if closest_approach(ends[0].centre, ends[1].centre, *point) < 0.5:
                self._left.remove(ends)
                return True
        return False

    def clear(self) -> None:
        self._left = []

    def left(self, state: State) -> list[Measurement]:
        """The sticks on the table. They stay where they were laid, whoever moves."""
        return [Measurement.of(state, start, end) for start, end in self._left]
