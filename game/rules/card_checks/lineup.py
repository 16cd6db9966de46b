"""Models with no battle around them, so that the engine can be asked about their cards."""

from collections.abc import Sequence
from typing import Any

from game.content.checks.forces import MOST_MODELS
from game.content.schema.cards import Cards, ForceEntry
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import Scenario
from game.content.setup import Setup, trimmed_rules
from game.rules.core.battlefield import Battlefield
from game.rules.core.roster import add_unit
from game.rules.core.state import State


def line_up(entries: Sequence[ForceEntry], cards: Cards, rules: Ruleset, **switches: Any) -> State:
    """One model of each entry, in reserve on one side. `switches` are keys of a scenario."""
    side = {"name": "Line-up", "force": entries[:MOST_MODELS]}
    table = {"width": 6, "depth": 6}
    scenario = Scenario.model_validate(
        {"name": "Line-up", "table": table, "rounds": 1, "sides": (side, side), **switches}
    )
    setup = Setup(scenario=scenario, cards=cards, rules=trimmed_rules(scenario, rules))
    state = State(Battlefield(setup))
    for entry in entries:
        add_unit(state, entry.model_copy(update={"count": 1}), 0)
    return state
