"""The review's panel: a summary of the battle, or the verdict on one activation."""

from functools import partial
from typing import Literal, Protocol

from game.ai.review.analysis import GRADES, Analysis
from game.art.palette import ACCENT, BAD, FAINT, GOOD, MUTED, TEXT, team_colour
from game.battle.battle import Battle
from game.battle.goes import Go, deeds_text, results_text
from game.ui.battle.handover import name_for_side
from game.ui.battle.review import wording
from game.ui.battle.review.graph import cause_badge
from game.ui.battle.review.rows import go_row
from game.ui.kit import Box, Ui, px

Page = Literal["Summary", "Activation"]
_PAGES: tuple[Page, ...] = "Summary", "Activation"
_PLURALS = {"blunder": "Blunders", "mistake": "Mistakes", "inaccuracy": "Inaccuracies"}


class Reviewer(Protocol):
    """What the panel shows, and what its buttons do."""

    battle: Battle
    analysis: Analysis
    page: Page

    @property
    def go(self) -> Go | None: ...

    def show_go(self, go: Go) -> None: ...

    def watch_warlord(self) -> None: ...


def review_panel(ui: Ui, rect: Box, reviewer: Reviewer) -> None:
    body, analysis = ui.panel(rect, pad=8), reviewer.analysis
    turn = partial(setattr, reviewer, "page")
    ui.choice(body.cut_top(28, 6), "Review", _PAGES, reviewer.page, turn)
    if status := _status(analysis):
        colour = BAD if analysis.fault else MUTED
        ui.text(body.cut_bottom(18, 2), status, 14, colour, face="italic")
    if reviewer.page == "Summary":
        with ui.scroll(body, "Summary") as column:
            _summary(ui, column, reviewer)
    elif (go := reviewer.go) and go in analysis.swings:
        _activation(ui, body, reviewer, go)
    else:
        words = "Step to an activation, or click the graph, to see what it did to the odds."
        ui.text(body, words, 15, MUTED, wrap=True)


def _status(analysis: Analysis) -> str:
    if analysis.fault:
        return f"The review has stopped. {analysis.fault.strip().splitlines()[-1]}"
    if analysis.finished:
        return ""
    if len(analysis.swings) < len(analysis.goes):
        return analysis.runner.delay or "Working out the chances."
    return f"The warlord has judged {len(analysis.opinions)} of {len(analysis.goes)} activations."


def _summary(ui: Ui, column: Box, reviewer: Reviewer) -> None:
    analysis, battle = reviewer.analysis, reviewer.battle

    def cells(caption: str, tip: str) -> list[Box]:
        first, *rest = column.cut_top(19, 0).columns(1.1, 1, 1)
        ui.text(first, caption, 14, MUTED, tip=tip)
        return rest

    for side, cell in enumerate(cells("", "")):
        name = name_for_side(battle, side)
        ui.text(cell, name.upper(), 15, team_colour(side), face="title", align="right")
    tip = "What all the dice added to the chance to win, against average dice."
    for side, cell in enumerate(cells("Dice", tip)):
        ui.text(cell, wording.change_text(analysis.dice_of(side)), 15, face="bold", align="right")
    for grade, least in GRADES.items():
        tip = f"The warlord would have done better by {least:.0%} or more."
        for side, cell in enumerate(cells(_PLURALS[grade], tip)):
            count = sum(go.side == side and analysis.grade(go) == grade for go in analysis.goes)
            ui.text(cell, str(count), 15, TEXT if count else FAINT, face="bold", align="right")
    column.cut_top(6, 0)
    ui.heading(column, "Turning points")
    for number, (go, cause) in enumerate(analysis.turning_points.items(), 1):
        show, emblem = partial(reviewer.show_go, go), cause_badge(cause, px(20))
        words = wording.turning_point_text(battle, analysis, go)
        label = f"Turning point {number}"
        go_row(ui, column, label, show, emblem, *words, selected=go == reviewer.go)
    if analysis.finished and not analysis.turning_points:
        ui.paragraph(column, "No one activation moved the odds much.", 15, MUTED)


def _activation(ui: Ui, body: Box, reviewer: Reviewer, go: Go) -> None:
    analysis = reviewer.analysis
    swing, line = analysis.swings[go].for_side(go.side), analysis.line(go)
    if line:
        tip = "Play the warlord's activation on the table, with made-up dice."
        spot, watch = body.cut_bottom(28, 4), reviewer.watch_warlord
        ui.button(spot, "Watch the warlord", watch, key="w", icon="play", tip=tip, size=15)
    with ui.scroll(body, f"Activation {go.start}") as column:
        if cause := analysis.turning_points.get(go):
            row = column.cut_top(22, 3)
            ui.image(row.cut_left(22, 6), cause_badge(cause, px(22)))
            words = f"Turning point: {wording.cause_text(analysis, go).lower()}"
            ui.text(row, words, 17, ACCENT, face="title")
        deeds = f"{deeds_text(go, analysis.history)}."
        ui.paragraph(column, deeds, 15, team_colour(go.side), face="bold", gap=0)
        if results := results_text(go, analysis.history):
            ui.paragraph(column, results, 14, MUTED, gap=0)
        column.cut_top(5, 0)
        ui.paragraph(column, wording.chance_text(reviewer.battle, analysis, go), 15, gap=0)
        dice, rest = map(wording.change_text, (swing.dice, swing.change - swing.dice))
        ui.paragraph(column, f"Dice {dice}, decisions {rest}.", 14, MUTED, gap=6)
        ui.heading(column, "The warlord")
        colour = BAD if analysis.grade(go) else TEXT
        ui.paragraph(column, wording.verdict_text(analysis, go), 15, colour, gap=0)
        if line:
            ui.paragraph(column, f"{deeds_text(*line)}.", 15, GOOD, face="bold", gap=0)
            ui.paragraph(column, analysis.opinions[go].reason, 14, MUTED, face="italic", gap=0)
