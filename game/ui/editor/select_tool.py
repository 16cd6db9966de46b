"""The default tool: it selects and moves elements, and drags their handles."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

import shapely
from pydantic import ValidationError

from game.art.models.figures import heading
from game.content.errors import KeyPath
from game.content.schema.scenario import Scenario
from game.geometry.shapes import Point
from game.ui.editor import elements, shapes
from game.ui.editor.draft import ScenarioDraft
from game.ui.editor.shapes import GRID, THINNEST, WallRun, run_of
from game.ui.editor.tools import Tool, ToolCursor, end_at, joints, run_points

TURN_STEP = 15
Pull = Callable[[Scenario, ToolCursor], Scenario]
"""Makes the dragged scenario from the one that there was when the drag began."""


class Handle(NamedTuple):
    kind: Literal["corner", "end", "side", "turn"]
    at: Point
    pull: Pull


class SelectTool(Tool):
    hint = "Pick a tile to add something, or drag what is there. The wheel zooms; right drag pans."

    def __init__(self, draft: ScenarioDraft) -> None:
        super().__init__(draft)
        self._held: tuple[Scenario, Point, Pull] | None = None
        self._moved = False

    def thing_at(self, pointer: ToolCursor) -> KeyPath | None:
        """The smallest thing there, so that none can hide another."""
        spot, found = shapely.Point(pointer.at), []
        for steps in elements.on_table(self.draft.scenario):
            points = self.draft.outline(steps)
            if len(points) == 1:
                apart = math.dist(self.draft.token_place(steps), pointer.at)
                if apart <= max(pointer.reach, 0.6):
                    found.append((apart - 100, steps))
            elif (shape := shapely.Polygon(points)).distance(spot) <= pointer.reach / 3:
                found.append((shape.area, steps))
        return min(reversed(found), key=lambda pair: pair[0])[1] if found else None

    def handles(self, reach: float) -> list[Handle]:
        steps = self.draft.selected
        if steps is None or len(points := self.draft.outline(steps)) < 3:
            return []
        frame = shapes.frame_round(points)
        middle = frame.point(0, 0)
        outward = min((1, -1), key=lambda sign: self._off_centre(frame.point(0, sign)))
        knob = frame.point(0, outward * (frame.width / 2 + 3.4 * reach))
        found = [Handle("turn", knob, partial(self._turn, steps, middle, knob))]
        if steps[0] == "terrain" and (run := run_of(points)):
            for each in (run, WallRun(run.end, run.start, run.thickness)):
                found.append(Handle("end", each.end, partial(self._pull_end, steps, each)))
            return found
        for along, across in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            half = along * frame.length / 2, across * frame.width / 2
            at = frame.point(half[0] + along * reach, half[1] + across * reach)
            pull = partial(
                self._stretch, steps, frame.point(-half[0], -half[1]), frame.point(*half)
            )
            found.append(Handle("side", at, partial(pull, reach)))
        for index, corner in enumerate(points):
            found.append(Handle("corner", corner, partial(self._pull_corner, steps, index)))
        return found

    def handle_at(self, pointer: ToolCursor) -> Handle | None:
        handles = {handle.at: handle for handle in self.handles(pointer.reach)}
        at = shapes.nearest(pointer.at, handles, pointer.reach * 0.7)
        return handles[at] if at else None

    def press(self, pointer: ToolCursor) -> None:
        self._moved = False
        if handle := self.handle_at(pointer):
            self._held = self.draft.scenario, pointer.at, handle.pull
            return
        self.draft.select(steps := self.thing_at(pointer))
        if steps:
            self._held = self.draft.scenario, pointer.at, partial(self._carry, steps, pointer.at)

    def drag(self, pointer: ToolCursor) -> None:
        if self._held:
            before, start, pull = self._held
            self._moved |= math.dist(start, pointer.at) > pointer.reach / 3
            if self._moved:
                # A shape that would cross itself stays as it last was.
                with suppress(ValidationError):
                    self.draft.scenario = pull(before, pointer)

    def release(self, pointer: ToolCursor) -> None:
        if self._held:
            self._held = None
            self.draft.change(self.draft.scenario, self.draft.selected)

    def finish(self) -> None:
        if not self.cancel():
            self.draft.select(None)

    def cancel(self) -> bool:
        held, self._held = self._held, None
        self.draft.abandon_drag()
        return held is not None

    def _off_centre(self, point: Point) -> float:
        table = self.draft.scenario.table
        return math.dist(point, (table.width / 2, table.depth / 2))

    def _carry(
        self, steps: KeyPath, grip: Point, before: Scenario, pointer: ToolCursor
    ) -> Scenario:
        points = elements.outline(before, self.draft.rules, steps)
        by = pointer.at[0] - grip[0], pointer.at[1] - grip[1]
        if pointer.snaps:
            by = self._snapped(steps, points, by, before, pointer.reach)
        return elements.moved(before, self.draft.rules, steps, shapes.shift(*by))

    def _snapped(
        self, steps: KeyPath, points: tuple[Point, ...], by: Point, before: Scenario, reach: float
    ) -> Point:
        run = run_of(points) if steps[0] == "terrain" else None
        for end in (run.start, run.end) if run else ():
            if joint := shapes.nearest(shapes.shift(*by)(end), joints(before, steps), reach):
                return joint[0] - end[0], joint[1] - end[1]
        if len(points) > 1:
            return shapes.on_grid(by)
        x, y = shapes.on_grid(shapes.shift(*by)(points[0]))
        return x - points[0][0], y - points[0][1]

    def _turn(
        self, steps: KeyPath, middle: Point, knob: Point, before: Scenario, pointer: ToolCursor
    ) -> Scenario:
        degrees = heading(middle, pointer.at) - heading(middle, knob)
        degrees = round(degrees / TURN_STEP) * TURN_STEP if pointer.snaps else degrees
        return elements.moved(before, self.draft.rules, steps, shapes.turn(middle, degrees))

    def _stretch(
        self,
        steps: KeyPath,
        fixed: Point,
        edge: Point,
        gap: float,
        before: Scenario,
        to: ToolCursor,
    ) -> Scenario:
        degrees = heading(fixed, edge)
        slant = math.radians(heading(fixed, to.at) - degrees)
        length = math.dist(fixed, to.at) * math.cos(slant) - gap
        length = max(round(length / GRID) * GRID if to.snaps else length, THINNEST)
        move = shapes.stretch(fixed, degrees, length / math.dist(fixed, edge))
        return elements.moved(before, self.draft.rules, steps, move)

    def _pull_end(
        self, steps: KeyPath, run: WallRun, before: Scenario, pointer: ToolCursor
    ) -> Scenario:
        end, _ = end_at(pointer, before, steps)
        if math.dist(run.start, end) < run.thickness:
            return self.draft.scenario
        return elements.with_outline(before, steps, run_points(run._replace(end=end), before))

    def _pull_corner(
        self, steps: KeyPath, index: int, before: Scenario, to: ToolCursor
    ) -> Scenario:
        points = list(elements.outline(before, self.draft.rules, steps))
        points[index] = shapes.clamped(before.table, to.gridded)
        return elements.with_outline(before, steps, tuple(points))
