"""The round, whose decision it is, the score and the mission."""

from game.art.models.figures import team_emblem
from game.art.palette import ACCENT, MUTED, TEXT, team_colour
from game.content.text.objectives import wording
from game.rules.core.state import State
from game.ui.common.briefing import objective_lines
from game.ui.kit import Box, Ui, px


def top_bar(ui: Ui, bar: Box, state: State, side: int | None, doing: str, name: str = "") -> None:
    """Show the top bar.

    `doing` follows the player's `name`, or else the side's. It stands alone if nobody is deciding.
    """
    field, scenario = state.battlefield, state.battlefield.scenario
    stage = f"Round {state.round} of {scenario.rounds}" if state.round else "Deployment"
    ui.text(bar.cut_left(128), stage.upper(), 19, ACCENT, face="title")
    turn = bar.cut_left(330, 16)
    if side is None:
        ui.text(turn, doing, 19, face="title")
    else:
        ui.image(turn.cut_left(22), team_emblem(side, px(22)))
        words = f"{(name or field.side_name(side)).upper()} {doing}"
        ui.text(turn, words, 19, team_colour(side), face="title")
    score = bar.cut_left(144, 36)
    names = [f"{field.side_name(each)} {state.score[each]}" for each in (0, 1)]
    ui.tip(score, f"Points: {', '.join(names)}")
    ui.text(score.cut_left(42), "Score", 15, MUTED)
    ui.image(score.cut_left(16, 2), team_emblem(0, px(16)))
    ui.image(score.cut_right(16, 2), team_emblem(1, px(16)))
    ui.text(score, f"{state.score[0]} : {state.score[1]}", 21, face="title", align="centre")
    lines = objective_lines(scenario)
    ui.icon(bar.cut_left(18).centred(18, 18), "flag", ACCENT, tip="\n".join(lines))
    names = list(dict.fromkeys(wording(goal).label for goal in scenario.objectives))
    ui.text(bar, " · ".join([scenario.name, *names]), 15, TEXT, tip="\n".join(lines))
