"""Factions, requirements, armour mods, facts about models, and an ability's own wording."""

from functools import cache
from pathlib import Path

import pytest

from game.content.checks.forces import force_faults
from game.content.library import load_library
from game.content.schema.cards import ForceEntry
from game.content.schema.scenario import Scenario
from game.content.setup import make_setup
from game.content.text.rules_text import card_lines
from game.content.unplayed import unplayed_rules
from game.lab.experiments.subject import find_subject
from game.rules.core.events import HealthChanged
from game.rules.serialization import state_from, to_json
from tests.support.cards import read
from tests.support.script import Script

CARDS = Path(__file__).parents[2] / "cards" / "forces_and_facts.yaml"


@cache
def library():
    return load_library([CARDS])


def battle(south, north, **south_keys):
    """Each side is a row of entries, 2" apart, and the rows are 6" apart."""
    sides = [
        {"name": name, "force": [{"at": (10 + 2 * n, y), **e} for n, e in enumerate(read(force))]}
        for name, force, y in (("South", south, 10), ("North", north, 16))
    ]
    sides[0] |= south_keys
    written = {"name": "Test", "table": {"width": 36, "depth": 36}, "rounds": 4, "sides": sides}
    return Script(
        setup=make_setup(Scenario.model_validate(written), library().cards, library().rules)
    )


def faults(entry):
    return force_faults([ForceEntry.model_validate(read(entry))], library().cards, library().rules)


def text(section, name):
    cards = library().cards
    return " ".join(words for _, words in card_lines(getattr(cards, section)[name], cards))


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("{unit: deckhand, gear: heavy-lifter}", "only for a model that has Strength 6 or more"),
        ("{unit: stoker, gear: dead-lift}", "Dead Lift is only for a model that has Heavy Lifter"),
        ("{unit: stoker, gear: [tin-hat, tin-hat]}", "not for a model that has a hat card"),
        ("{unit: stoker, gear: cork-lining}", "it needs armour with no mod"),
        ("{unit: stoker, gear: [life-jacket, cork-lining, cork-lining]}", "armour with no mod"),
    ],
)
def test_a_model_that_a_card_is_not_for_makes_a_force_illegal(entry, fault):
    (found,) = faults(entry)
    assert fault in found


def test_cards_whose_requirements_are_met_are_legal_and_play():
    entry = "{unit: stoker, gear: [dead-lift, heavy-lifter, tin-hat]}"
    assert faults(entry) == []
    game = battle(f"[{entry}]", "[{unit: passenger}]")
    game.shoot(game.stoker, game.passenger, skill=6, armour=4)
    assert (game.needed, game.passenger.damage) == (6, 3)


def test_an_armour_mod_helps_the_wearer():
    assert faults("{unit: passenger, gear: [life-jacket, cork-lining]}") == []
    game = battle("[{unit: deckhand}]", "[{unit: passenger, gear: [life-jacket, cork-lining]}]")
    game.shoot(game.deckhand, game.passenger, skill=2, armour=2)
    assert game.passenger.damage == 0


@pytest.mark.parametrize(("card", "beside"), [("dead-lift", "heavy-lifter"), ("cork-lining", None)])
def test_the_lab_gives_a_carrier_what_the_card_needs_in_both_arms(card, beside):
    cards = library().cards
    carriers = find_subject(cards, library().rules, card).carriers(cards)["ferrymen"]
    for carrier in carriers:
        (needed,) = carrier.without.gear
        assert needed == beside or cards.gear[needed].kind == "armour"
        assert carrier.with_card.gear == (needed, card)


@pytest.mark.parametrize(("friend", "damage"), [("stoker", 1), ("passenger", 2)])
def test_a_faction_rule_needs_the_whole_force(friend, damage):
    game = battle("[{unit: passenger, name: Foe}]", f"[{{unit: deckhand}}, {{unit: {friend}}}]")
    game.shoot(game.foe, game.deckhand, skill=2, armour=1)
    assert game.deckhand.damage == damage


def test_a_scenarios_extra_does_not_spoil_a_faction():
    extras = [{"unit": "passenger", "at": (20, 5)}]
    game = battle("[{unit: deckhand}]", "[{unit: stoker}]", extras=extras)
    assert game.deckhand.profile.loadout.faction_rules
    assert not game.passenger.profile.loadout.faction_rules


@pytest.mark.parametrize(
    ("perk", "target", "needed"),
    [
        ("head-hunter", "skipper", 7),
        ("head-hunter", "stoker", 5),
        ("big-game", "stoker", 7),
        ("big-game", "skipper", 5),
        ("underdog", "stoker", 7),
        ("underdog", "skipper", 5),
    ],
)
def test_a_bonus_against_a_kind_of_model(perk, target, needed):
    game = battle(f"[{{unit: passenger, gear: {perk}}}]", f"[{{unit: {target}}}]")
    game.shoot(game.passenger, getattr(game, target), skill=10)
    assert game.needed == needed


def test_a_bonus_against_little_health_left():
    game = battle("[{unit: deckhand, gear: finisher}]", "[{unit: passenger}]")
    game.shoot(game.deckhand, game.passenger, skill=2, armour=4)
    assert (game.needed, game.passenger.health_left) == (5, 2)
    game.shoot(game.deckhand, game.passenger, skill=10)
    assert game.needed == 7


def test_a_model_falls_when_the_health_that_held_it_up_goes():
    game = battle("[{unit: deckhand}]", "[{unit: passenger, gear: dug-in}]")
    for _ in range(2):
        game.shoot(game.deckhand, game.passenger, skill=2, armour=4)
    assert (game.passenger.health_left, game.passenger.place) == (2, "table")
    restored = state_from(read(to_json(game.state).decode()), game.setup)
    assert restored.models[1].health_left == 2
    game.move(game.passenger, (10, 18))
    assert game.passenger.place == "casualty"
    assert [event.change for event in game.events(HealthChanged)] == [2, -2]


def test_an_aura_of_health_reaches_only_those_near():
    game = battle("[{unit: skipper}, {unit: deckhand}]", "[{unit: passenger}]")
    assert (game.skipper.profile.health, game.deckhand.profile.health) == (4, 5)
    game.move(game.deckhand, (15.9, 10))
    assert game.deckhand.profile.health == 4


@pytest.mark.parametrize(
    ("entry", "needed"),
    [
        ("{unit: deck-gun, name: Ann, abilities: {modify: {special: {per: 3}}}}", 7),
        ("{unit: deck-gun, name: Ann, gear: keen-eye}", 8),
        ("{unit: deckhand, name: Ann, weapons: [homing-dart]}", 8),
        ("{unit: deckhand, name: Ann, weapons: [line-gun, homing-dart]}", 5),
    ],
)
def test_a_fixed_skill_takes_modifiers_and_ignores_attributes(entry, needed):
    game = battle(f"[{entry}]", "[{unit: deck-gun}]")
    game.shoot(game.ann, game.deckgun, skill=10)
    assert (game.needed, game.deckgun.profile.health) == (needed, 3)


def test_a_rule_in_words_only_is_flagged_and_does_nothing():
    game = battle("[{unit: deckhand, weapons: fog-horn, gear: keen-eye}]", "[{unit: passenger}]")
    game.shoot(game.deckhand, game.passenger, skill=6, armour=4)
    assert (game.needed, game.passenger.damage) == (6, 2)
    assert game.deckhand.profile.unplayed == unplayed_rules(game.setup) == ["Loud"]
    assert game.deckhand.profile.activated == []


@pytest.mark.parametrize(
    ("section", "name", "words"),
    [
        ("gear", "keen-eye", "Its shots are one better."),
        ("weapons", "fog-horn", "Wakes whatever sleeps nearby."),
        ("weapons", "homing-dart", "This weapon has a base skill of 8."),
        ("units", "deck-gun", "Pistol 7."),
        ("gear", "cork-lining", "Fits armour. This model has +1 physical armour."),
        ("gear", "finisher", "This model has +2 skill if the target has 2 or less Health left."),
        ("gear", "big-game", "This model has +2 skill if the target has a base of 40 mm or more."),
        ("gear", "dead-lift", "Only for a model that has Heavy Lifter. This model has +1 skill."),
    ],
)
def test_the_rules_text(section, name, words):
    assert text(section, name) == words
