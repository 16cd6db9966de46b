"""The abilities that every model of a side has because of the battle's optional rules."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from game.content.schema.abilities import Ability, Cost, Effect
from game.content.setup import Setup

Role = Literal["player", "overseer", "neutral"]


def optional_abilities(setup: Setup, role: Role) -> Iterator[tuple[str, tuple[Ability, ...]]]:
    """Each rule that is on, with its abilities."""
    rules, chosen = setup.rules, setup.scenario.radiation_set
    if rules.zones:
        yield "zones", rules.zones.abilities
    if rules.radiation and chosen:
        yield "radiation", rules.radiation.sets[chosen].abilities
    if rules.wounds:
        yield "wounds", rules.wounds.abilities
    if rules.breaking and role != "neutral":
        yield "breaking", rules.breaking
    if rules.karma and role == "player":
        yield "karma", rules.karma.abilities
    if rules.karma and role == "overseer":
        yield (
            "karma",
            (*rules.karma.overseer, *_reinforcements(setup, rules.karma.minions_per_token)),
        )


def _reinforcements(setup: Setup, minions_per_token: int) -> Iterator[Ability]:
    """More of any unit in the Overseer's force that is not unique."""
    scenario = setup.scenario
    assert scenario.overseer_side is not None
    for name in dict.fromkeys(entry.unit for entry in scenario.sides[scenario.overseer_side].force):
        unit = setup.cards.units[name]
        if not unit.unique:
            count, tokens = (minions_per_token, 1) if unit.rank == "minion" else (1, unit.level)
            yield _reinforcement(name, unit.name, count, tokens)


@lru_cache(maxsize=256)
def _reinforcement(unit: str, name: str, count: int, tokens: int) -> Ability:
    return Ability(
        name=f"Reinforcements: {name}"[:80],
        use="free",
        cost=Cost(overseer=tokens),
        do=(Effect.model_validate({"spawn": unit, "at": "home"}),) * count,
    )
