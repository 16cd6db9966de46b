"""What the veteran would do in a player's place, and why."""

from game.ai.players import Ask
from game.ai.reasons import explain, risk
from game.ai.veteran import Veteran
from game.rules.core.state import Action


def hint(ask: Ask) -> tuple[Action, str]:
    """The veteran's action at this decision, with what it is for and what it risks."""
    veteran = Veteran("balanced")
    action = veteran.choose(ask)
    sentences = explain(ask.state, action, veteran.chosen), risk(veteran.chosen)
    return action, " ".join(filter(None, sentences))
