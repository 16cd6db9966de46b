"""Switching optional rules on for a scenario that was written without them."""

import math
from collections.abc import Iterable
from typing import Any, get_args

from game.content.errors import BadInput, quoted, suggest
from game.content.schema.cards import Cards
from game.content.schema.fields import keyword
from game.content.schema.optional_rules import RadiationName
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import Arena, Hazard, Scenario, Zone
from game.content.setup import Setup, all_cards, make_setup
from game.geometry.shapes import Point

RADIATION_SETS: tuple[RadiationName, ...] = get_args(RadiationName)
SWITCHES = ("zones", "radiation", *RADIATION_SETS, "karma", "overseer", "breaking", "tabletop")
"""The switches' names.

`radiation` is the scenario's own rule set, or `damage`. `overseer` is karma for one player.
"""


def with_optional_rules(
    setup: Setup, names: Iterable[str], cards: Cards, rules: Ruleset, overseer: int = 1
) -> Setup:
    """The set-up with these switches on. `cards` and `rules` are the library's."""
    scenario = switched_on(setup.scenario, names, overseer)
    if scenario is setup.scenario:
        return setup
    return make_setup(scenario, all_cards(setup, cards), rules)


def switched_on(scenario: Scenario, names: Iterable[str], overseer: int = 1) -> Scenario:
    """The scenario with these switches on.

    A table with no zones, or no radiation, is given some that are the same for both sides.
    """
    wanted = [keyword(name) for name in names if name.strip()]
    for name in wanted:
        if name not in SWITCHES:
            raise BadInput(f"unknown optional rule {quoted(name)}; {suggest(name, SWITCHES)}")
    sets = [name for name in RADIATION_SETS if name in wanted]
    if len(sets) > 1:
        raise BadInput(f"{' and '.join(sets)} are rival radiation rules; choose one")
    changes: dict[str, Any] = {}
    zones = scenario.zones
    if "zones" in wanted and not any(zone.type for zone in zones):
        changes["zones"] = zones = zones + _districts(scenario)
    if sets or "radiation" in wanted:
        changes["radiation_rules"] = sets[0] if sets else scenario.radiation_set or "damage"
        if not any(zone.radiation for zone in zones):
            changes["zones"] = zones + _craters(scenario)
    if "karma" in wanted or "overseer" in wanted:
        changes["karma"] = True
    if "overseer" in wanted:
        changes["overseer"] = scenario.sides[overseer].name
    if "breaking" in wanted:
        changes["weapons_break"] = True
    if "tabletop" in wanted:
        changes["tabletop"] = True
    return scenario.model_copy(update=changes) if changes else scenario


def _point(scenario: Scenario, across: float, forward: float) -> Point:
    """The point at these shares of the table's sides, as the first side sees it."""
    size, deploy = scenario.table, scenario.sides[0].deploy
    x, y = (forward, across) if deploy and deploy.edge in ("east", "west") else (across, forward)
    return round(x * size.width, 2), round(y * size.depth, 2)


def _districts(scenario: Scenario) -> tuple[Zone, ...]:
    def box(left: float, near: float, right: float, far: float) -> tuple[Point, ...]:
        corners = (left, near), (right, near), (right, far), (left, far)
        return tuple(_point(scenario, *corner) for corner in corners)

    halves = Arena(points=box(0.36, 0.38, 0.5, 0.62)), Arena(points=box(0.5, 0.38, 0.64, 0.62))
    dust = Hazard(name="Choking dust", penalty=1, acts="every_round", spares=("robot",))
    return (
        Zone(name="The open", type="open", points=box(0.36, 0.38, 0.64, 0.62), arenas=halves),
        Zone(name="Warren", type="close", points=box(0.06, 0.38, 0.3, 0.62)),
        Zone(name="Warren", type="close", points=box(0.7, 0.38, 0.94, 0.62)),
        Zone(name="Ash drift", type="hazardous", points=box(0.55, 0.22, 0.8, 0.34), hazard=dust),
        Zone(name="Ash drift", type="hazardous", points=box(0.2, 0.66, 0.45, 0.78), hazard=dust),
    )


def _craters(scenario: Scenario) -> tuple[Zone, ...]:
    def ring(across: float, forward: float) -> tuple[Point, ...]:
        angles = [math.tau * turn / 12 for turn in range(12)]
        rim = [(across + 0.09 * math.cos(a), forward + 0.09 * math.sin(a)) for a in angles]
        return tuple(_point(scenario, *corner) for corner in rim)

    return tuple(
        Zone(name="Crater", radiation=("medium",), points=ring(*centre))
        for centre in ((0.36, 0.35), (0.64, 0.65))
    )
