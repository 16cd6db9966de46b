"""The shipped cards and scenarios."""

import ast
from pathlib import Path
from typing import get_args

import pytest

import game
from game.content import folders
from game.content.checks.forces import force_faults, skills_of
from game.content.equipment import force_cost, gear_of, weapons_of
from game.content.library import load_library
from game.content.schema.words import GearKind
from game.content.setup import make_setup
from tests.content.generator.walkable import cut_off

FACTIONS = ["machines", "mutants", "order", "raiders", "settlers", "wildlife"]
SCENARIOS = sorted(path.stem for path in folders.SCENARIOS.glob("*.yaml"))


@pytest.fixture
def library():
    return load_library()


@pytest.fixture
def cards(library):
    return library.cards


def test_everything_shipped_passes_the_check(library):
    assert library.check([folders.UNITS, folders.SCENARIOS]) == []


def test_the_box_is_full(cards):
    assert len(cards.units) >= 30
    assert len(cards.weapons) >= 30
    assert len(cards.gear) >= 24
    assert len(cards.leaders) >= 9
    assert len(SCENARIOS) >= 8
    assert sorted({unit.faction for unit in cards.units.values()}) == FACTIONS
    assert sorted(cards.factions) == FACTIONS
    assert all(len(faction.abilities) == 1 for faction in cards.factions.values())
    assert {leader.faction for leader in cards.leaders.values()} == {None, *FACTIONS}
    assert {gear.kind for gear in cards.gear.values()} == set(get_args(GearKind))
    assert any(unit.body == "ghoul" for unit in cards.units.values())


def test_attributes_link_to_skills_in_more_than_one_way(cards):
    assert "move" in cards.units["yard-hound"].ap_icons
    assert cards.units["roof-runner"].skills["health"] == "agi"
    assert cards.units["lamp-scribe"].skills["search"] == "int"
    assert "heavy" not in cards.units["lamp-scribe"].skills
    assert cards.units["survey-drone"].skills["search"] == "per"


@pytest.mark.parametrize(
    ("weapon", "condition"), [("laser-rifle", "burning"), ("rebar-club", "stunned")]
)
def test_special_icons_buy_conditions(cards, weapon, condition):
    assert [do.inflict for paid in cards.weapons[weapon].effects for do in paid.do] == [condition]


@pytest.mark.parametrize(
    ("ours", "sample"),
    [("hunting-rifle", "sample-hunting-rifle"), ("combat-shotgun", "sample-shotgun")],
)
def test_the_rifle_and_shotgun_play_as_in_the_examples(ours, sample):
    weapons = load_library([Path(__file__).parent.parent / "examples" / "cards.yaml"]).cards.weapons
    rules = {"skill", "damage", "type", "short", "long", "critical", "effects", "abilities"}
    assert weapons[ours].model_dump(include=rules) == weapons[sample].model_dump(include=rules)


def test_no_card_id_appears_in_the_code(cards):
    ids = {name for section, of in cards if section not in ("forces", "factions") for name in of}
    found = [
        f"{path.name}:{node.lineno}: {node.value}"
        for path in Path(game.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and node.value in ids
    ]
    assert found == []


@pytest.mark.parametrize("faction", FACTIONS)
def test_each_faction_has_a_ready_force_fit_for_any_mission(library, cards, faction):
    force = cards.forces[faction].force
    assert force_faults(force, cards, library.rules, 500) == []
    assert force_cost(force, cards, library.rules) >= 480
    assert {cards.units[entry.unit].faction for entry in force} == {faction}
    skills = set().union(*(skills_of(entry, cards) for entry in force))
    assert skills >= {"computers", "search", "lockpick"}


def test_the_ready_forces_show_off_the_rules(library, cards):
    entries = [entry for faction in FACTIONS for entry in cards.forces[faction].force]
    weapons = [cards.weapons[name] for entry in entries for name in weapons_of(entry, cards)]
    kinds = {cards.gear[name].kind for entry in entries for name in gear_of(entry, cards)}
    assert any(entry.heroic for entry in entries)
    assert any("battle_cry" in skills_of(entry, cards) for entry in entries)
    assert any(weapon.blast and weapon.skill == "throw" for weapon in weapons)
    assert any(weapon.blast and weapon.is_gun for weapon in weapons)
    assert kinds == set(get_args(GearKind))

    scenario = library.setup("first-blood").scenario
    sides = tuple(side.model_copy(update={"force": tuple(entries)}) for side in scenario.sides)
    needed = make_setup(scenario.model_copy(update={"sides": sides}), cards, library.rules).cards
    sources = library.sources["conditions"]
    optional = {name for name in sources if sources[name].file.stem in ("wasteland", "campaign")}
    assert set(needed.conditions) == set(cards.conditions) - optional


def test_the_scenarios_use_every_rule_between_them(library, cards):
    scenarios = [library.setup(name).scenario for name in SCENARIOS]
    terrain = [piece for scenario in scenarios for piece in scenario.terrain]
    kinds = {goal.kind for scenario in scenarios for goal in scenario.objectives}
    assert kinds == {"hold", "carry", "search", "hack", "escape", "escort", "kill", "survive"}
    assert {piece.kind for piece in terrain} == set(library.rules.terrain)
    assert {piece.ladder for piece in terrain if piece.kind == "platform"} == {True, False}
    assert {event for scenario in scenarios for event in scenario.events} == set(cards.events)
    assert any(scenario.creatures for scenario in scenarios)
    assert all(scenario.briefing for scenario in scenarios)


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_largest_base_reaches_every_objective(library, name):
    assert cut_off(library.setup(name).scenario, library.rules) == []


@pytest.mark.parametrize("name", [name for name in SCENARIOS if name != "first-blood"])
def test_any_ready_force_can_take_either_side(library, name):
    for pair in zip(FACTIONS, reversed(FACTIONS), strict=True):
        sides = library.setup(name, pair).scenario.sides
        assert [side.force for side in sides] == [library.cards.forces[f].force for f in pair]


@pytest.mark.parametrize("name", SCENARIOS)
def test_no_character_meets_itself(library, name):
    scenario = library.setup(name).scenario
    entries = [
        *scenario.creatures,
        *(e for side in scenario.sides for e in side.force + side.extras),
    ]
    characters = [entry.unit for entry in entries if library.cards.units[entry.unit].unique]
    assert len(characters) == len(set(characters))
