from pathlib import Path
from random import Random

import pytest

from game.content.checks.forces import force_faults, skills_of
from game.content.equipment import force_cost, weapons_of
from game.content.library import load_library, load_rules
from game.content.muster import muster
from game.content.muster.purchases import for_muster
from game.content.schema.cards import Cards, ForceEntry

RULES = load_rules()
FACTIONS = ["settlers", "raiders", "mutants", "order", "machines", "wildlife"]


@pytest.fixture
def cards():
    return load_library().cards


def forces(cards, count, caps=500, **options):
    return [muster(cards, RULES, caps, Random(seed), **options).force for seed in range(count)]


@pytest.mark.parametrize("faction", FACTIONS)
@pytest.mark.parametrize("caps", [300, 500, 1200])
def test_a_force_is_legal_of_one_faction_and_spends_nearly_everything(cards, scale, faction, caps):
    for force in forces(cards, scale(6, 200), caps, faction=faction):
        assert force_faults(force, cards, RULES, caps) == []
        assert force_cost(force, cards, RULES) >= 0.95 * caps
        assert {cards.units[entry.unit].faction for entry in force} == {faction}


def test_a_force_can_do_every_kind_of_expertise(cards):
    for force in forces(cards, 40):
        skills = set().union(*(skills_of(entry, cards) for entry in force))
        assert skills >= {"computers", "search", "lockpick"}


def test_forces_vary_and_between_them_field_every_unit(cards):
    many = forces(cards, 120)
    entries = [entry for force in many for entry in force]
    assert len(set(many)) == len(many)
    assert {entry.unit for entry in entries} == set(for_muster(cards))
    assert {entry.leader for entry in entries} == {None, *cards.leaders}
    assert any(entry.heroic for entry in entries)


def test_claws_stay_with_their_owners_and_beasts_carry_no_guns(cards):
    for entry in (entry for force in forces(cards, 60) for entry in force):
        unit = cards.units[entry.unit]
        changed = set(unit.weapons) ^ set(weapons_of(entry, cards))
        assert not any("integral" in cards.weapons[weapon].tags for weapon in changed)
        assert unit.body != "creature" or not changed


def test_the_same_seed_gives_the_same_force_whatever_order_the_cards_came_in(cards):
    backwards = Cards(**{section: dict(reversed(of.items())) for section, of in cards})
    assert forces(cards, 10) == forces(backwards, 10)


def test_the_core_comes_first_unchanged_and_sets_the_faction(cards):
    core = (
        ForceEntry(unit="mother-gasket", leader="pit-brawler"),
        ForceEntry(unit="road-rat", count=3),
    )
    for force in forces(cards, 20, core=core):
        assert force[:2] == core
        assert force_faults(force, cards, RULES, 500) == []
        assert force_cost(force, cards, RULES) >= 475
        assert {cards.units[entry.unit].faction for entry in force} == {"raiders"}


def test_a_core_that_takes_all_the_caps_is_the_force(cards):
    core = (ForceEntry(unit="dirt-farmer", count=2),)
    assert forces(cards, 1, force_cost(core, cards, RULES), core=core) == [core]


def test_a_faction_of_one_unique_unit_is_given_allies(cards):
    loner = cards.units["widow-tamsin"].model_copy(update={"faction": "loners"})
    cards = cards.model_copy(update={"units": {**cards.units, "loner": loner}})
    for force in forces(cards, 10, faction="loners"):
        assert [entry.count for entry in force if entry.unit == "loner"] == [1]
        assert force_cost(force, cards, RULES) >= 475


def test_it_works_with_only_the_example_cards():
    installed = load_library([Path(__file__).parents[2] / "examples" / "cards.yaml"]).cards
    samples = Cards(
        **{
            section: {name: card for name, card in of.items() if name.startswith("sample-")}
            for section, of in installed
        }
    )
    for force in forces(samples, 10, faction="settlers"):
        assert force_faults(force, samples, RULES, 500) == []
        assert force_cost(force, samples, RULES) >= 450


@pytest.mark.parametrize(("cost", "models"), [(0, 1), (1, 200)])
def test_a_free_model_comes_once_and_cheap_ones_up_to_the_limit(cards, cost, models):
    cheap = cards.units["quarry-crawler"].model_copy(update={"cost": cost})
    (force,) = forces(Cards(units={"cheap": cheap}), 1)
    assert sum(entry.count for entry in force) == models


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"caps": 5}, "5 caps buy no model"),
        ({"caps": 20, "faction": "order"}, "20 caps buy no model of the order faction"),
        ({"faction": "pirates"}, "no unit is of the faction 'pirates'; give one of machines"),
        ({"core": [ForceEntry(unit="widow-tamsin", count=2)]}, "unique"),
        ({"core": [ForceEntry(unit="siege-walker", count=9)]}, "over the limit of 500"),
    ],
)
def test_an_impossible_request_says_why(cards, options, message):
    with pytest.raises(ValueError, match=message):
        forces(cards, 1, **options)


def test_a_unit_that_only_a_rule_brings_is_never_hired():
    library = load_library()
    extras = {name for name, unit in library.cards.units.items() if "extra" in unit.tags}
    assert extras
    for seed in range(20):
        force = muster(library.cards, library.rules, 500, Random(seed), faction="settlers")
        assert not extras & {entry.unit for entry in force.force}
