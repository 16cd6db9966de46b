"""Keeping open a scenario whose forces fitted its caps before the box was repriced."""

from functools import cache

import msgspec

from game.content import folders
from game.content.equipment import force_cost
from game.content.loading.catalogue import Catalogue
from game.content.schema.cards import Cards
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import Scenario


def with_old_forces_allowed(
    scenario: Scenario, sides: list[int], catalogue: Catalogue, rules: Ruleset
) -> Scenario:
    """Give each of these sides a handicap for what today's prices alone put it over the limit."""
    every, caps = [*scenario.sides], scenario.caps
    if caps is None:
        return scenario
    for number in sides:
        side = every[number]
        over = force_cost(side.force, catalogue.cards, rules) - caps
        if over > 0 and force_cost(side.force, _at_old_prices(catalogue), rules) <= caps:
            every[number] = side.model_copy(update={"handicap": over})
            scenario = scenario.model_copy(update={"sides": tuple(every)})
    return scenario


def _at_old_prices(catalogue: Catalogue) -> Cards:
    """A card that the user has overridden keeps their price."""
    sections = {name: {**getattr(catalogue.cards, name)} for name in _old_costs()}
    for name, cards in sections.items():
        for card_id, cost in _old_costs()[name].items():
            if card_id in cards and len(catalogue.raw_cards[name][card_id]) == 1:
                cards[card_id] = cards[card_id].model_copy(update={"cost": cost})
    return catalogue.cards.model_copy(update=sections)


@cache
def _old_costs() -> dict[str, dict[str, int]]:
    written = (folders.ASSETS / "format-1-costs.yaml").read_bytes()
    return msgspec.yaml.decode(written, type=dict[str, dict[str, int]])
