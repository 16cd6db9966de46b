"""Playing a scenario on other terms than it was written for: caps, rounds and house rules."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from game.content.equipment import force_cost, model_cost
from game.content.muster import Waste, muster
from game.content.schema.cards import Cards, Force, ForceEntry
from game.content.schema.fields import keyword
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import Scenario
from game.content.setup import Setup, all_cards, make_setup

RulePath = tuple[str, ...]
"""The keys that lead to one value of the ruleset, such as `("modifiers", "cover")`."""


@dataclass
class Terms:
    """What the players have changed. Whatever is None or left out stays as the scenario has it."""

    caps: int | None = None
    rounds: int | None = None
    handicaps: dict[int, int] = field(default_factory=dict)
    """By side, the caps that it may spend beyond the limit."""
    house_rules: dict[RulePath, Any] = field(default_factory=dict)


def caps_of(setup: Setup) -> int:
    """The scenario's limit or, if it has none, what its dearer force costs."""
    costs = (force_cost(side.force, setup.cards, setup.rules) for side in setup.scenario.sides)
    return setup.scenario.caps or max(costs)


def on_terms(setup: Setup, terms: Terms, cards: Cards, rules: Ruleset) -> Setup:
    """The set-up on these terms, with the same forces. `cards` and `rules` are the library's."""
    if terms == Terms():
        return setup
    scenario = setup.scenario
    rounds = terms.rounds or scenario.rounds
    changes = {
        "caps": terms.caps or scenario.caps,
        "rounds": rounds,
        "objectives": tuple(
            goal.model_copy(update={"from_round": rounds})
            if getattr(goal, "from_round", 1) > rounds
            else goal
            for goal in scenario.objectives
        ),
        "sides": tuple(
            side.model_copy(update={"handicap": terms.handicaps.get(number, side.handicap)})
            for number, side in enumerate(scenario.sides)
        ),
        "house_rules": _with_values(scenario.house_rules, terms.house_rules),
    }
    return make_setup(scenario.model_copy(update=changes), all_cards(setup, cards), rules)


def _with_values(written: Mapping[str, Any], values: Mapping[RulePath, Any]) -> dict[str, Any]:
    rules = {keyword(key): value for key, value in written.items()}
    for (key, *below), value in values.items():
        rules[key] = _with_values(rules.get(key, {}), {tuple(below): value}) if below else value
    return rules


def fitted_force(
    written: Setup,
    side: int,
    terms: Terms,
    cards: Cards,
    drafts: Collection[tuple[str, str]] = (),
    wasted: Waste | None = None,
) -> Force | None:
    """The scenario's own force, cut or reinforced to suit the terms. None if it suits as it is.

    It keeps its share of the caps, so a side that is outnumbered by design stays so.
    Raises ValueError if the caps buy no model.
    """
    own, rules, usual = written.scenario.sides[side], written.rules, caps_of(written)
    caps, handicap = terms.caps or usual, terms.handicaps.get(side, own.handicap)
    if (caps, handicap) == (usual, own.handicap):
        return None
    cards = all_cards(written, cards)
    share = force_cost(own.force, cards, rules) / max(usual + own.handicap, 1)
    budget = round(share * caps) + handicap
    core = _cut_to(
        budget, own.force, written.scenario, cards, lambda e: model_cost(e, cards, rules)
    )
    faction = cards.units[own.force[0].unit].faction
    rng = Random(f"{written.scenario.name} {side} {budget}")
    force = muster(
        cards, rules, budget, rng, faction=faction, core=core, drafts=drafts, wasted=wasted
    )
    return force.model_copy(update={"name": own.name})


def _cut_to(
    caps: int,
    entries: tuple[ForceEntry, ...],
    scenario: Scenario,
    cards: Cards,
    cost: Callable[[ForceEntry], int],
) -> list[ForceEntry]:
    """As many models as the caps buy: those that an objective names, then one of each in turn."""
    named = {(getattr(goal, "model", None) or "").casefold() for goal in scenario.objectives}

    def order(model: tuple[int, int]) -> tuple[bool, int, int]:
        number, place = model
        name = (entries[place].name or cards.units[entries[place].unit].name).casefold()
        return named.isdisjoint((name, f"{name} {number + 1}")), number, place

    models = [(number, place) for place, e in enumerate(entries) for number in range(e.count)]
    counts = [0] * len(entries)
    for _, place in sorted(models, key=order):
        if (price := cost(entries[place])) <= caps:
            counts[place] += 1
            caps -= price
    pairs = zip(entries, counts, strict=True)
    return [entry.model_copy(update={"count": count}) for entry, count in pairs if count]
