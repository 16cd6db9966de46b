"""The round, whose decision it is, the score and the mission."""

from game.art.models.figures import team_emblem
from game.art.palette import ACCENT, TEXT, team_colour
from game.rules.core.state import State
from game.ui.common.briefing import objective_lines
from game.ui.kit import Box, Ui, px


def top_bar(ui: Ui, bar: Box, state: State, side: int | None, doing: str, name: str = "") -> None:
    """Show whose decision it is.

    `doing` follows the player's `name`, or else the side's. It stands alone if nobody is deciding.
    """
    if side is None:
        ui.text(bar, doing, 19, face="title")
    else:
        ui.image(bar.cut_left(22, 6), team_emblem(side, px(22)))
        words = f"{(name or state.battlefield.side_name(side)).upper()} {doing}"
        ui.text(bar, words, 19, team_colour(side), face="title")


def score_panel(ui: Ui, rect: Box, state: State) -> None:
    """Show the round, the score and the mission."""
    field, scenario = state.battlefield, state.battlefield.scenario
    body = ui.panel(rect, pad=4).inset(3, 0)
    row = body.cut_top(27, 0)
    score = row.cut_right(74, 4)
    stage = f"Round {state.round} of {scenario.rounds}" if state.round else "Deployment"
    ui.text(row, stage.upper(), 19, ACCENT, face="title")
    names = [f"{field.side_name(each)} {state.score[each]}" for each in (0, 1)]
    ui.tip(score, f"Points: {', '.join(names)}")
    ui.image(score.cut_left(14, 1), team_emblem(0, px(14)))
    ui.image(score.cut_right(14, 1), team_emblem(1, px(14)))
    ui.text(score, f"{state.score[0]} : {state.score[1]}", 20, face="title", align="centre")
    terms = "\n".join(objective_lines(scenario))
    ui.icon(body.cut_left(15, 4).centred(15, 15), "flag", ACCENT, tip=terms)
    ui.text(body, scenario.name, 14, TEXT, tip=terms)
