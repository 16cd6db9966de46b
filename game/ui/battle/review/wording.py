"""A review's findings in words. A chance is that of whoever had the go."""

from game.ai.review.analysis import Analysis
from game.art.charts import percent
from game.battle.battle import Battle
from game.battle.goes import Go, deeds_text
from game.content.text.phrases import article, capital, signed
from game.ui.battle.handover import name_at


def mover(battle: Battle, go: Go) -> str:
    return name_at(battle, battle.owner_of(go.model) or battle.seats[go.side])


def change_text(change: float) -> str:
    """Like `+12%` or `−3%`."""
    points = round(change * 100)
    return f"{signed(points)}%" if points else "0%"


def chance_text(battle: Battle, analysis: Analysis, go: Go) -> str:
    before, after, _ = analysis.swings[go].for_side(go.side)
    way = "stays at"
    if percent(before) != percent(after):
        way = f"{'rises' if after > before else 'falls'} from {percent(before)} to"
    return f"The chance for {mover(battle, go)} {way} {percent(after)}."


def cause_text(analysis: Analysis, go: Go) -> str:
    """What made a go a turning point, like `Bad dice` or `A blunder`."""
    swing, grade = analysis.swings[go].for_side(go.side), analysis.grade(go)
    if analysis.turning_points[go] == "dice":
        luck = "Good dice" if swing.change > 0 else "Bad dice"
        return f"{luck}, after {article(grade)}" if grade else luck
    if grade:
        return capital(article(grade)) if swing.change < swing.dice else "A missed chance"
    if swing.change > 0:
        return "Good play"
    # The position was already worse than the estimate made it.
    return "Earlier decisions tell" if go in analysis.opinions else "A decision"


def turning_point_text(battle: Battle, analysis: Analysis, go: Go) -> tuple[str, str]:
    """A heading and its details."""
    deeds, chance = deeds_text(go, analysis.history), chance_text(battle, analysis, go)
    return f"Round {go.round}: {cause_text(analysis, go).lower()}", f"{deeds}. {chance}"


def verdict_text(analysis: Analysis, go: Go) -> str:
    """What the warlord makes of a go."""
    if go not in analysis.opinions:
        return "It has not judged this." if analysis.fault else "It is thinking."
    opinion, grade = analysis.opinions[go], analysis.grade(go)
    if not opinion.inputs:
        return "It would have done the same."
    if grade:
        return f"{capital(article(grade))}. Its own way is worth about {opinion.loss:.0%} more:"
    return "Sound. Its own way is not clearly better:"
