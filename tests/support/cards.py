"""Plain cards with round numbers, and a short way to write a set-up round them.

Any value may be given as YAML text, such as `abilities="{modify: {skill: 1}}"`.
"""

import yaml

from game.content.schema.cards import Cards, ForceEntry
from game.content.schema.scenario import Scenario
from game.content.schema.words import ATTRIBUTES
from game.content.setup import make_setup
from tests.support.setups import built_in

RADIUS = 0.5
"""Of the plain unit's base, so a gap is 1" less than the distance between centres."""

UNIT = {
    "faction": "folk",
    "cost": 10,
    "base": 25.4,
    "special": {"str": 5, "per": 5, "end": 10, "cha": 5, "int": 5, "agi": 5, "luc": 3},
    "skills": {
        "health": "end",
        "melee": "str",
        "pistol": "per",
        "rifle": "per",
        "heavy": "per",
        "throw": "per",
        "lockpick": "int",
        "computers": "int",
        "search": "int",
    },
    "move": "yellow",
    "charge": "red",
    "awareness": "red",
    "presence": "yellow",
    "throw": "green",
    "weapons": ["pistol", "club"],
}

WEAPONS = {
    "pistol": {"skill": "pistol", "short": {"stick": "black"}, "critical": {"points": 3}},
    "rifle": {"skill": "rifle", "short": {"stick": "red"}, "long": {"stick": "blue"}},
    "cannon": {"skill": "heavy", "short": {"stick": "black"}},
    "club": {"skill": "melee"},
    "grenade": {"skill": "throw", "blast": "yellow"},
}
"""Each does 2 physical damage and has no effect dice."""

_BLANK = {
    "weapons": {"cost": 0, "damage": 2},
    "gear": {"cost": 0, "kind": "perk"},
    "leaders": {"cost": 0},
    "conditions": {},
    "events": {},
    "factions": {},
}
_ENTRY_KEYS = set(ForceEntry.model_fields) - {"unit", "abilities"}


def read(value):
    """YAML text as data, and anything else as it is."""
    is_yaml = isinstance(value, str) and (value.startswith(("{", "[")) or "\n" in value)
    return yaml.safe_load(value) if is_yaml else value


def _read_all(keys):
    return {key: read(value) for key, value in keys.items()}


def weapon(like="pistol", **changes):
    """One of `WEAPONS` with some keys changed."""
    return {**WEAPONS[like], **_read_all(changes)}


def card(**keys):
    """A gear or Leader card. Gear is a perk unless it says otherwise."""
    return _read_all(keys)


def at(x, y, **keys):
    """A plain model at a point. Keys are a unit card's, a force entry's, or attributes.

    `armour=3` is a physical rating, and `extras` are the entry's own abilities.
    """
    return {"at": (x, y), **keys}


def box(kind, west, south, east, north, **keys):
    """A rectangular piece of terrain."""
    points = [(west, south), (east, south), (east, north), (west, north)]
    return {"kind": kind, "points": points, **keys}


def setup_of(south, north, cards=None, creatures=None, deploy=None, **scenario):
    """Two sides, each `{name: at(...)}`, on a 48" table. Other keys are the scenario's."""
    deck = _Deck(read(cards) or {})
    sides = [
        {"name": name, "deploy": deploy and {"edge": name, "depth": deploy}, "force": force}
        for name, force in (("South", deck.force(south)), ("North", deck.force(north)))
    ]
    written = {
        "name": "Test",
        "table": {"width": 48, "depth": 48},
        "rounds": 6,
        "sides": sides,
        "creatures": deck.force(creatures or {}),
        **_read_all(scenario),
    }
    cards = Cards.model_validate(deck.sections)
    return make_setup(Scenario.model_validate(written), cards, built_in().rules)


class _Deck:
    def __init__(self, written):
        self.sections = {section: {} for section in ("units", *_BLANK)}
        self.sections["conditions"].update(built_in().cards.conditions)
        for section, cards in [("weapons", WEAPONS), *written.items()]:
            for name, keys in cards.items():
                self._add(section, keys, name)

    def force(self, models):
        return [self._entry(name, _read_all(keys)) for name, keys in models.items()]

    def _entry(self, name, keys):
        entry = {key: keys.pop(key) for key in _ENTRY_KEYS & keys.keys()}
        for section in ("weapons", "gear"):
            if section in entry:
                listed = entry[section] if isinstance(entry[section], list) else [entry[section]]
                entry[section] = [self._add(section, each) for each in listed]
        if "leader" in entry:
            entry["leader"] = self._add("leaders", entry["leader"])
        entry["abilities"] = keys.pop("extras", ())
        return {**entry, "unit": self._add("units", keys, name)}

    def _add(self, section, keys, name=None):
        if isinstance(keys, str):
            return keys
        name = name or f"{section}{len(self.sections[section])}"
        blank = _unit(keys) if section == "units" else {**_BLANK[section], **keys}
        self.sections[section][name] = {"name": name.capitalize(), **blank}
        return name


def _unit(keys):
    special = {name: keys.get(name, UNIT["special"][name]) for name in ATTRIBUTES}
    unit = {**UNIT, **{k: v for k, v in keys.items() if k not in special}, "special": special}
    if not isinstance(unit.get("armour", {}), dict):
        unit["armour"] = {"physical": unit["armour"]}
    return unit
