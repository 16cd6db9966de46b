"""Generated battles for training and for the ladder: tables, missions, forces and altered cards."""

from functools import cache, lru_cache
from random import Random

from game.content import folders
from game.content.generator import MISSIONS, generate_scenario
from game.content.library import load_library
from game.content.muster import muster
from game.content.rule_switches import with_optional_rules
from game.content.schema.abilities import Ability
from game.content.schema.cards import Force, ForceEntry
from game.content.schema.scenario import (
    CarryObjective,
    EscapeObjective,
    HoldObjective,
    KillObjective,
    Region,
    SurviveObjective,
)
from game.content.schema.words import step_stick
from game.content.setup import make_setup
from tools.ai.structures import checkpoint, strongroom

VARIANTS = (
    *MISSIONS,
    "hold",
    "escort",
    "blockade",
    "no objectives",
    "no middle",
    "guard",
    "race",
    "checkpoint",
    "checkpoint",
    "strongroom",
    "strongroom",
)
"""The generator's missions, and some made from them."""
_STRUCTURES = {"checkpoint": checkpoint, "strongroom": strongroom}
SHIPPED = tuple(sorted(path.stem for path in folders.SCENARIOS.glob("*.yaml")))
_CAPS = 500, 500, 500, 500, 350, 220, 110
_GIFTS = (
    {"modify": {"actions": 1}},
    {"modify": {"range": 2}},
    {"modify": {"move": 2}},
    {"modify": {"health": 3}},
    {"modify": {"cannot": ["charge"]}},
    {"when": "activation_ends", "do": {"act": "move"}},
    {"use": "action", "target": {"who": "enemies", "within": "red"}, "do": {"damage": 2}},
)

library = cache(load_library)


@lru_cache(maxsize=2)
def table(name, variant):
    """A scenario whose forces are still to be filled in. `name` seeds all of it."""
    rng = Random(f"table {name}")
    width, depth = rng.choice([(24, 24), (32, 30), (32, 32), (34, 30), (36, 32), (36, 36)])
    anyone = Force(name="Anyone", force=(ForceEntry(unit="dirt-farmer"),))
    mission = variant if variant in MISSIONS else rng.choice(["carry", "search", "hack"])
    mission = "carry" if variant == "race" else mission
    scenario = generate_scenario(
        rng.getrandbits(40),
        (anyone, anyone),
        width=width,
        depth=depth,
        density=rng.uniform(0.7, 1.3),
        mission="hold" if mission == "kill" else mission,
    )
    middle = next(goal for goal in scenario.objectives if isinstance(goal, HoldObjective))
    middle = middle.model_copy(update={"points": 1})
    kills = [
        KillObjective(kind="kill", model=f"{side} guest", points=4) for side in ("South", "North")
    ]
    exits = [
        EscapeObjective(kind="escort", side=side, to=Region(edge=far, depth="yellow"), points=5)
        for side, far in (("South", "north"), ("North", "south"))
    ]
    objectives = {
        "kill": (*kills, middle),
        "guard": (
            *kills,
            *[SurviveObjective(kind="survive", model=kill.model) for kill in kills],
            middle,
        ),
        "escort": (
            *[way.model_copy(update={"model": f"{way.side} guest"}) for way in exits],
            *[kill.model_copy(update={"points": 3}) for kill in kills],
            middle,
        ),
        "blockade": (
            exits[0].model_copy(update={"points": 2}),
            middle.model_copy(update={"side": "North", "points": 2}),
        ),
        "race": tuple(
            CarryObjective(kind="carry", at=at, points=3, held=1)
            for at in (
                middle.at,
                *[goal.at for goal in scenario.objectives if goal.kind == "carry"],
            )
        ),
        "no objectives": (),
        "no middle": tuple(
            goal for goal in scenario.objectives if not isinstance(goal, HoldObjective)
        ),
    }
    changes = {
        "objectives": objectives.get(variant, scenario.objectives),
        "rounds": rng.randint(5, 7),
    }
    if variant in objectives and variant != "no middle":
        changes |= {"markers": (), "finds": ()}
    if variant in _STRUCTURES:
        changes |= _STRUCTURES[variant](scenario, rng)
    if rng.random() < 0.4:
        changes["events"] = tuple(rng.sample(sorted(library().cards.events), 5))
    return scenario.model_copy(update=changes)


def generated(name, variant, forces, *, mirrored=False):
    """A set-up on that table. `forces` seeds the forces, the changes to cards and the rules."""
    rng, scenario = Random(f"forces {name} {forces}"), table(name, variant)
    cards, rules, caps = library().cards, library().rules, rng.choice(_CAPS)
    if rng.random() < 0.3:
        cards = _altered(cards, rng)
    first = _force(cards, rules, caps, rng)
    pair = first, first if mirrored else _force(cards, rules, caps, rng)
    guest = rng.choice(["dirt-farmer", "toll-collector", "lamp-scribe"])
    has_guests = any(isinstance(goal, KillObjective) for goal in scenario.objectives)
    tough = (Ability.model_validate({"name": "Tough", "modify": {"health": 2}}),)
    sides = tuple(
        side.model_copy(
            update={
                "force": force,
                "extras": (ForceEntry(unit=guest, name=f"{side.name} guest", abilities=tough),)
                * has_guests,
            }
        )
        for side, force in zip(scenario.sides, pair, strict=True)
    )
    setup = make_setup(scenario.model_copy(update={"sides": sides}), cards, rules)
    if rng.random() < 0.08:
        setup = with_optional_rules(setup, ["zones", "radiation"], cards, rules)
    return setup


def _force(cards, rules, caps, rng):
    if caps == max(_CAPS) and rng.random() < 0.5:
        return cards.forces[rng.choice(sorted(cards.forces))].force
    return muster(cards, rules, caps, rng).force


def _altered(cards, rng):
    """The cards, with a third of the units and a third of the guns changed at random."""
    units, weapons = dict(cards.units), dict(cards.weapons)
    for name in rng.sample(sorted(units), len(units) // 3):
        unit = units[name]
        gift = Ability.model_validate({"name": "Gift", **rng.choice(_GIFTS)})
        changes = {"abilities": (*unit.abilities, gift)}
        if charge := unit.stick("charge"):
            changes["charge"] = step_stick(charge, rng.randint(-1, 1))
        units[name] = unit.model_copy(update=changes)
    for name in rng.sample(sorted(weapons), len(weapons) // 3):
        weapon = weapons[name]
        changes = {"damage": max(weapon.damage + rng.randint(-1, 1), 1)}
        if weapon.short:
            stick = step_stick(weapon.short.stick, rng.randint(-2, 2))
            changes["short"] = weapon.short.model_copy(update={"stick": stick})
        weapons[name] = weapon.model_copy(update=changes)
    return cards.model_copy(update={"units": units, "weapons": weapons})


@lru_cache(maxsize=2)
def shipped(scenario, *forces):
    """A shipped scenario with two ready forces, whatever its limit in caps."""
    cards, rules = library().cards, library().rules
    written = library().setup(scenario)
    sides = tuple(
        side.model_copy(update={"force": cards.forces[force].force})
        for side, force in zip(written.scenario.sides, forces, strict=True)
    )
    return make_setup(
        written.scenario.model_copy(update={"sides": sides, "caps": None}), cards, rules
    )
