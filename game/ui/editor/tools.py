"""What the mouse does on the table when a tile of the palette is chosen."""

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from game.content.errors import KeyPath
from game.content.schema.scenario import (
    BaseObjective,
    Region,
    Scenario,
    Terrain,
    new_objective,
)
from game.geometry.shapes import Point
from game.ui.editor import elements, shapes
from game.ui.editor.draft import ScenarioDraft
from game.ui.editor.elements import added
from game.ui.editor.shapes import WallRun, clamped, nearest, run_of

Made = tuple[Scenario, KeyPath]
Make = Callable[[Scenario, tuple[Point, ...]], Made]


class ToolCursor(NamedTuple):
    at: Point
    reach: float
    """The inches within which it grabs a handle or snaps to an end."""
    snaps: bool

    @property
    def gridded(self) -> Point:
        return shapes.on_grid(self.at) if self.snaps else self.at


class ToolPreview(NamedTuple):
    """What a tool shows before the click."""

    points: tuple[Point, ...] = ()
    closed: bool = True
    label: str = ""
    joint: Point | None = None
    """The end that it has snapped to."""


class Tool:
    hint = ""
    finished = False
    """Whether its work is done, so that the editor goes back to selecting."""

    def __init__(self, draft: ScenarioDraft) -> None:
        self.draft = draft

    def press(self, pointer: ToolCursor) -> None:
        """The left button has gone down on the table."""

    def drag(self, pointer: ToolCursor) -> None:
        """The mouse has moved."""

    def release(self, pointer: ToolCursor) -> None:
        """The left button has come up."""

    def finish(self) -> None:
        """Called on Enter or a right click."""
        self.finished = not self.cancel()

    def cancel(self) -> bool:
        """Drop what is half done, and say whether there was anything."""
        return False

    def sketch(self, pointer: ToolCursor) -> ToolPreview:
        return ToolPreview()


def joints(scenario: Scenario, but: KeyPath | None = None) -> Iterator[Point]:
    """What a wall's end snaps to: the ends of runs, and the corners of other walls."""
    for index, piece in enumerate(scenario.terrain):
        if ("terrain", index) == but:
            continue
        if run := run_of(piece.points):
            yield from (run.start, run.end)
        elif piece.kind in ("wall", "platform", "door"):
            yield from piece.points


def end_at(
    pointer: ToolCursor, scenario: Scenario, but: KeyPath | None = None
) -> tuple[Point, bool]:
    """Where a wall's end goes, and whether that is onto another."""
    joint = nearest(pointer.at, joints(scenario, but), pointer.reach * 1.4 * pointer.snaps)
    return clamped(scenario.table, joint or pointer.gridded), joint is not None


def run_points(run: WallRun, scenario: Scenario) -> tuple[Point, ...]:
    return tuple(clamped(scenario.table, point) for point in run.points)


class PlaceTool(Tool):
    hint = "Click to put it down. Q and E turn it. Right click or Esc when you have enough."

    def __init__(self, draft: ScenarioDraft, key: str, thing: Any) -> None:
        super().__init__(draft)
        self.key, self.thing = key, thing
        self.turned = 0.0

    def press(self, pointer: ToolCursor) -> None:
        scenario, steps = added(self.draft.scenario, self.key, self.thing)
        self.draft.change(
            elements.with_outline(scenario, steps, self.sketch(pointer).points), steps
        )

    def sketch(self, pointer: ToolCursor) -> ToolPreview:
        table = self.draft.scenario.table
        if not isinstance(self.thing, Terrain):
            return ToolPreview((clamped(table, pointer.gridded),))
        xs, ys = zip(*self.thing.points, strict=True)
        middle, (x, y) = ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), pointer.gridded
        points = tuple(map(shapes.turn(middle, self.turned), self.thing.points))
        move = shapes.kept_on_table(table, points, shapes.shift(x - middle[0], y - middle[1]))
        return ToolPreview(tuple(map(move, points)))


class WallTool(Tool):
    hint = "Click where it starts, then at each bend. Ends snap together. Right click or Esc stops."

    def __init__(self, draft: ScenarioDraft, sample: Terrain, thickness: float) -> None:
        super().__init__(draft)
        self.sample, self.thickness = sample, thickness
        self.start: Point | None = None
        self._pressed: Point | None = None

    def press(self, pointer: ToolCursor) -> None:
        self._pressed = pointer.at
        self._lay(pointer)

    def release(self, pointer: ToolCursor) -> None:
        """Lay one length of wall if the mouse was dragged."""
        if self._pressed and self.start and math.dist(self._pressed, pointer.at) > pointer.reach:
            self._lay(pointer)
            self.start = None
        self._pressed = None

    def cancel(self) -> bool:
        started, self.start = self.start is not None, None
        return started

    def sketch(self, pointer: ToolCursor) -> ToolPreview:
        end, joined = end_at(pointer, self.draft.scenario)
        joint = end if joined else None
        if self.start is None or (length := math.dist(self.start, end)) < self.thickness:
            return ToolPreview((end,), joint=joint)
        points = run_points(WallRun(self.start, end, self.thickness), self.draft.scenario)
        return ToolPreview(points, label=f'{length:.1f}"', joint=joint)

    def _lay(self, pointer: ToolCursor) -> None:
        scenario, points = self.draft.scenario, self.sketch(pointer).points
        end, _ = end_at(pointer, scenario)
        if len(points) > 1:
            name = elements.spare_door_name(scenario) if self.sample.kind == "door" else None
            look = None if self.draft.has_map else self.sample.look  # The map shows it already.
            piece = elements.altered(self.sample, points=points, name=name, look=look)
            self.draft.change(*added(scenario, "terrain", piece))
        # A second click in one place ends the wall, as a double click does in a drawing program.
        self.start = None if self.start and len(points) == 1 else end


class OutlineTool(Tool):
    hint = "Click each corner in turn. Click the first again, or press Enter, to close the shape."

    def __init__(self, draft: ScenarioDraft) -> None:
        super().__init__(draft)
        self.corners: list[Point] = []

    def press(self, pointer: ToolCursor) -> None:
        if self._closes(pointer):
            self.finish()
        elif (corner := self.sketch(pointer).points[-1]) not in self.corners:
            self.corners.append(corner)

    def finish(self) -> None:
        corners, self.corners = tuple(self.corners), []
        if corners:
            piece = Terrain(kind="wall", points=corners)
            self.draft.change(*added(self.draft.scenario, "terrain", piece))
        self.finished = True

    def cancel(self) -> bool:
        corners, self.corners = self.corners, []
        return bool(corners)

    def sketch(self, pointer: ToolCursor) -> ToolPreview:
        if self._closes(pointer):
            return ToolPreview(tuple(self.corners), joint=self.corners[0])
        corner = clamped(self.draft.scenario.table, pointer.gridded)
        return ToolPreview((*self.corners, corner), closed=False)

    def _closes(self, pointer: ToolCursor) -> bool:
        return len(self.corners) > 2 and math.dist(pointer.at, self.corners[0]) <= pointer.reach


class AreaTool(Tool):
    hint = "Drag out a rectangle, or click two opposite corners. You can reshape it afterwards."

    def __init__(self, draft: ScenarioDraft, make: Make) -> None:
        super().__init__(draft)
        self.make = make
        self.start: Point | None = None

    def press(self, pointer: ToolCursor) -> None:
        self.start = self.start or clamped(self.draft.scenario.table, pointer.gridded)

    def release(self, pointer: ToolCursor) -> None:
        if len(points := self.sketch(pointer).points) > 1:
            self.start, self.finished = None, True
            self.draft.change(*self.make(self.draft.scenario, points))

    def cancel(self) -> bool:
        started, self.start = self.start is not None, None
        return started

    def sketch(self, pointer: ToolCursor) -> ToolPreview:
        end = clamped(self.draft.scenario.table, pointer.gridded)
        start = self.start or end
        across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
        if min(across, down) < 1:
            return ToolPreview((end,))
        return ToolPreview(shapes.rectangle(start, end), label=f'{across:.1f} × {down:.1f}"')


def deployment(side: int, scenario: Scenario, points: tuple[Point, ...]) -> Made:
    steps = "sides", side, "deploy"
    return elements.put(scenario, steps, Region(points=points)), steps


def objective_area(
    kind: type[BaseObjective], scenario: Scenario, points: tuple[Point, ...]
) -> Made:
    scenario, steps = added(scenario, "objectives", new_objective(kind, to=Region(points=points)))
    return scenario, (*steps, "to")
