"""A scenario's mission in words, before a battle and during it."""

from game.art.palette import ACCENT, MUTED
from game.content.library import load_rules
from game.content.schema.scenario import Scenario
from game.content.setup import Setup
from game.content.text.non_standard import departures
from game.content.text.objectives import objective_text
from game.ui.kit import Box, Ui


def objective_lines(scenario: Scenario) -> list[str]:
    lines = [objective_text(objective, scenario) for objective in scenario.objectives]
    return lines or ["Remove more caps of enemies than you lose."]


def show_briefing(
    ui: Ui, column: Box, setup: Setup, size: float = 14, written: Setup | None = None
) -> None:
    """The objectives, whatever is not standard and the briefing, cut off a scrolling column."""
    scenario = setup.scenario
    for line in objective_lines(scenario):
        _bullet(ui, column, line, size, "flag", "An objective")
    show_departures(ui, column, setup, size, written)
    if scenario.briefing:
        ui.paragraph(column, scenario.briefing.strip(), size, MUTED, face="italic")


def show_departures(
    ui: Ui, column: Box, setup: Setup, size: float = 14, written: Setup | None = None
) -> None:
    """List what the battle plays differently from the rulebook, or from the scenario `written`."""
    if found := departures(setup, load_rules(), written):
        ui.heading(column, "Not standard")
    for text, detail in found:
        ui.tip(_bullet(ui, column, text, size, "scales", "Not standard"), detail)


def _bullet(ui: Ui, column: Box, line: str, size: float, icon: str, tip: str) -> Box:
    ui.icon(Box(column).cut_top(size + 5).cut_left(size), icon, ACCENT, tip=tip)
    text = Box(column)
    text.cut_left(size, 6)
    place = ui.paragraph(text, line, size)
    column.cut_top(place.units[1], 5)
    return place
