"""The graph of the chance to win, which is also the replay's slider."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.ai.review.analysis import Analysis, Cause
from game.art import svg
from game.art.icons import badge
from game.art.lettering import write
from game.art.palette import ACCENT, INK, MUTED, PAPER, TEXT, WELL, mix, team_colour
from game.battle.battle import Battle
from game.geometry.shapes import Point
from game.ui.battle.handover import name_for_side
from game.ui.battle.review.wording import chance_text, turning_point_text
from game.ui.kit import Box, Ui, px
from game.ui.kit.widgets import Control, Pixel

_BADGE = 22


def cause_badge(cause: Cause, size: int) -> pygame.Surface:
    return badge("dice", size, PAPER) if cause == "dice" else badge("person", size, ACCENT)


@dataclass(eq=False)
class _Scrubber(Control):
    slide: Callable[[int], object] = int
    """Told the mouse's x."""

    def draw(self, target: pygame.Surface, hot: bool) -> None:
        """It is only for the mouse: the graph is beneath it."""

    def drag(self, start: Pixel, now: Pixel) -> bool:
        self.slide(now[0])
        return True


def chance_graph(
    ui: Ui,
    rect: Box,
    battle: Battle,
    analysis: Analysis,
    stops: Sequence[int],
    step: int,
    seek: Callable[[float], object],
) -> None:
    """Show the graph, with `stops` evenly spaced along it and a cursor at `step`."""
    _legend(ui, rect.cut_left(112, 6), battle)
    plot, last = rect.inset(_BADGE / 2, 0), max(len(stops) - 1, 1)

    def share(count: int) -> float:
        return bisect_left(stops, count) / last

    swings, history = analysis.swings, analysis.history
    curve = [
        point
        for go, swing in swings.items()
        for point in ((share(go.start), swing.before), (share(go.end), swing.after))
    ]
    starts = {history[stop].state.round: share(stop) for stop in reversed(stops)}
    ui.image(plot, _picture(plot.size, tuple(curve), tuple(starts.items()), px(13)))
    cursor = Box(plot.x + plot.w * step / last - px(1), plot.y, px(2), plot.h)
    ui.canvas(cursor, lambda target, place: target.fill(ACCENT, place))
    marks = []
    for go, cause in analysis.turning_points.items():
        height = 1 - (swings[go].before + swings[go].after) / 2
        spot = Box(0, 0, px(_BADGE), px(_BADGE))
        across = (share(go.start) + share(go.end)) / 2
        spot.center = round(plot.x + plot.w * across), round(plot.y + plot.h * height)
        marks.append((ui.image(spot.clamp(rect), cause_badge(cause, spot.w)), go))

    def slide(x: int) -> None:
        marked = (go for spot, go in marks if spot.collidepoint(ui.app.mouse))
        go = next(marked, None)
        seek(bisect_left(stops, go.start) if go else (x - plot.x) / plot.w * last)

    lone = "There is only this position." * (len(stops) == 1)
    ui.add(_Scrubber(rect, label="Position", disabled=lone, slide=slide))
    for go in swings:
        left, right = (plot.x + plot.w * share(count) for count in (go.start, go.end))
        ui.tip(Box(left, plot.y, right - left + 1, plot.h), chance_text(battle, analysis, go))
    for spot, go in marks:
        ui.tip(spot, "\n".join(turning_point_text(battle, analysis, go)))


def _legend(ui: Ui, column: Box, battle: Battle) -> None:
    for side, row in enumerate((column.cut_top(20, 0), column.cut_bottom(20, 0))):
        name = name_for_side(battle, side).upper()
        ui.text(row, name, 15, team_colour(side), face="title", align="right")
    tip = "The AI's estimate, as if two veterans played on. A draw counts as half."
    ui.text(column, "Chance to win", 14, MUTED, align="right", tip=tip)


@lru_cache(maxsize=2)
def _picture(
    size: tuple[int, int],
    curve: tuple[Point, ...],
    rounds: tuple[tuple[int, float], ...],
    letters: int,
) -> pygame.Surface:
    """`curve` has the first side's chances and `rounds` their starts, by share of the width."""
    width, height = size
    points, middle = [(x * width, (1 - y) * height) for x, y in curve], height / 2
    body = svg.box((0, 0, width, height), 0, WELL)
    for side, bound in enumerate((min, max)):
        if points:
            lead = [(x, bound(y, middle)) for x, y in _with_crossings(points, middle)]
            ends = [(points[-1][0], middle), (points[0][0], middle)]
            body += svg.polygon([*lead, *ends], mix(WELL, team_colour(side), 0.62))
    body += svg.line([(0, middle), (width, middle)], MUTED, 1, 0.6)
    for _, start in rounds:
        body += svg.line([(start * width, 0), (start * width, height)], MUTED, 1, 0.35)
    if points:
        body += svg.line(points, INK, letters / 3.5) + svg.line(points, TEXT, letters / 7)
    image, end = svg.render(body, size), 1.0
    for number, start in rounds:
        room = pygame.Rect(start * width + 4, height - letters * 1.5, 0, letters * 1.5)
        room.w, end = max(round((end - start) * width) - 6, 0), start
        words = (f"Round {number}" if room.w > letters * 5 else str(number)) if number else ""
        write(image, words, room, letters, TEXT)
    return image


def _with_crossings(points: Sequence[Point], level: float) -> list[Point]:
    """The line, with a point wherever it crosses the level."""
    found = [points[0]]
    for x, y in points[1:]:
        last_x, last_y = found[-1]
        if (last_y - level) * (y - level) < 0:
            found.append((last_x + (x - last_x) * (level - last_y) / (y - last_y), level))
        found.append((x, y))
    return found
