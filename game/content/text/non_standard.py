"""Whatever a battle plays differently from the rulebook, in words."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from game.content.schema.fields import keyword
from game.content.schema.ruleset import TABLETOP, Ruleset
from game.content.schema.scenario import Scenario
from game.content.setup import Setup
from game.content.terms import RulePath, caps_of
from game.content.text.phrases import as_words, capital, counted, signed
from game.content.text.rules_text import ability_text

SWITCHES = {
    "zones": (
        "Zones and hazards",
        "Parts of the table favour some weapons, and some hinder whoever enters them.",
    ),
    "karma": (
        "Karma",
        "Good and bad deeds earn tokens, which buy twists of fate. Against the AI, it plays the "
        "Overseer, and pays for twists of its own.",
    ),
    "breaking": (
        "Weapons break",
        "An attack that rolls the X may be rerolled, but wrecks the weapon.",
    ),
    "tabletop": (
        "Tabletop rulings",
        "Nine points as the boxed game plays them, such as longer moves, shots at chargers and "
        "shared chems. The rulebook lists them.",
    ),
}
"""The name of each optional rule, and what it does."""
RADIATION = {
    "damage": "A model in a crater takes radiation damage, against its armour. The simplest.",
    "sickness": "Failed Endurance tests add up to worse and worse penalties, and then death.",
    "poisoning": "Each level of poisoning lowers attributes, and the skills that use them.",
    "dose": "Rads add up by the round. Humans sicken, while ghouls heal and start to glow.",
}
RULINGS = {
    "front_to_back": "A move adds the width of the base",
    "move_engages": "A plain Move may engage",
    "shoot_chargers": "A gun may react by shooting a charger",
    "battle_cry_stops_reaction": "A won Battle Cry stops the reaction",
    "last_action": "A ready model may get a last action",
    "heavy_attack_per": "A heavy weapon fires once an activation",
    "faction_auras": "A Leader's aura is for its faction only",
    "share_chems": "Friends share chems and food",
    "touch_own_cover": "A shooter ignores only cover it touches",
}
"""What each tabletop ruling does when it is on."""


class CommonNumber(NamedTuple):
    """A number of the rules that players often change, with the range that is offered."""

    label: str
    low: int
    high: int
    is_modifier: bool = True

    def text(self, value: int) -> str:
        return signed(value) if self.is_modifier and value else str(value)


NUMBERS: dict[RulePath, CommonNumber] = {
    ("actions",): CommonNumber("Actions in an activation", 1, 4, is_modifier=False),
    ("modifiers", "cover"): CommonNumber("Shooting at a model in cover", -6, 0),
    ("modifiers", "cover_armour"): CommonNumber("Armour from cover", 0, 3),
    ("modifiers", "engaged_target"): CommonNumber("Shooting at an engaged model", -6, 6),
    ("modifiers", "quick"): CommonNumber("Skill in a quick action", -6, 0),
    ("modifiers", "free_attack"): CommonNumber("Skill in a free attack", -6, 0),
    ("modifiers", "hard_test"): CommonNumber("A hard test", -6, 0),
    ("modifiers", "luck"): CommonNumber("Shift from Accuracy or Dodge", 0, 6, is_modifier=False),
}


class Departure(NamedTuple):
    """One thing that is not standard, and more about it if there is more to say."""

    text: str
    detail: str = ""


def rules_in_play(scenario: Scenario) -> dict[str, str]:
    """The names of the optional rules that it has on, by switch."""
    on = {
        "zones": any(zone.type for zone in scenario.zones),
        "karma": scenario.karma or scenario.overseer is not None,
        "breaking": scenario.weapons_break,
        "tabletop": scenario.tabletop,
    }
    names = {switch: SWITCHES[switch][0] for switch in on if on[switch]}
    radiation = scenario.radiation_set
    return names | ({radiation: f"Radiation ({radiation})"} if radiation else {})


def value_at(rules: Ruleset, path: RulePath) -> Any:
    """One value of the rules as plain data, or None if they have none there."""
    value: Any = rules.model_dump(mode="json", include={path[0]})
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def departures(setup: Setup, standard: Ruleset, written: Setup | None = None) -> list[Departure]:
    """All that is not standard. Given the scenario as `written`, that includes caps and rounds."""
    scenario = setup.scenario
    lines = [
        f"Handicap: {side.name} may spend {side.handicap} caps more."
        for side in scenario.sides
        if side.handicap
    ]
    if written and scenario.rounds != written.scenario.rounds:
        lines += [f"{counted(scenario.rounds, 'round')}, not {written.scenario.rounds}."]
    if written and scenario.caps not in (None, caps_of(written)):
        lines += [f"{scenario.caps} caps a side, not {caps_of(written)}."]
    usual = standard.model_copy(update=TABLETOP) if scenario.tabletop else standard
    for path in _paths(scenario.house_rules):
        now, before = value_at(setup.rules, path), value_at(usual, path)
        if now is not None and now != before:
            lines.append(_house_rule_text(path, now, before))
    for ability in scenario.abilities:
        name = f" has {ability.name}" if ability.name else ""
        lines.append(f"Every model{name}: {ability_text(ability, setup.cards)}")
    return [*map(Departure, lines), *_optional_rules(scenario)]


def _optional_rules(scenario: Scenario) -> Iterator[Departure]:
    for switch, name in rules_in_play(scenario).items():
        if switch == "tabletop":
            yield Departure(f"{name}.", "\n".join(f"{ruling}." for ruling in RULINGS.values()))
        elif switch == "karma" and scenario.overseer:
            yield Departure(f"Karma, with {scenario.overseer} as Overseer.", SWITCHES[switch][1])
        else:
            yield Departure(f"{name}.", RADIATION.get(switch) or SWITCHES[switch][1])
    if scenario.wounds:
        yield Departure("Lasting wounds.", "Each lowers every roll but attacks.")


def _paths(written: Mapping[str, Any]) -> Iterator[RulePath]:
    for key, value in written.items():
        below = _paths(value) if isinstance(value, dict) else [()]
        yield from ((keyword(key), *path) for path in below)


def _house_rule_text(path: RulePath, now: Any, before: Any) -> str:
    if number := NUMBERS.get(path):
        return f"{number.label}: {number.text(now)}, not {number.text(before)}."
    if ruling := RULINGS.get(path[0]):
        return f"{ruling}." if now == TABLETOP[path[0]] else f"Not played: {ruling}."
    name = capital(", ".join(map(as_words, path)))
    if before is None or isinstance(now, list | dict):
        return f"{name}: changed by a house rule."
    return f"{name}: {_value_text(now)}, not {_value_text(before)}."


def _value_text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else str(value)
