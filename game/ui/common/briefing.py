"""A scenario's mission in words, before a battle and during it."""

from game.art.palette import ACCENT, MUTED
from game.content.schema.scenario import Scenario
from game.content.text.objectives import objective_text
from game.ui.kit import Box, Ui


def objective_lines(scenario: Scenario) -> list[str]:
    lines = [objective_text(objective, scenario) for objective in scenario.objectives]
    return lines or ["Remove more caps of enemies than you lose."]


def mission_text(ui: Ui, column: Box, scenario: Scenario, size: float = 14) -> None:
    """The briefing and the objectives, cut off the top of a scrolling column."""
    for line in objective_lines(scenario):
        ui.icon(Box(column).cut_top(size + 5).cut_left(size), "flag", ACCENT, tip="An objective")
        text = Box(column)
        text.cut_left(size, 6)
        place = ui.paragraph(text, line, size)
        column.cut_top(place.units[1], 5)
    if scenario.briefing:
        ui.paragraph(column, scenario.briefing.strip(), size, MUTED, face="italic")
