"""Filters and provisos about kit, cost, height and numbers, on cards that use them."""

from functools import cache
from pathlib import Path

import pytest

from game.content.library import load_library
from tests.support.cards import at, box, card, weapon
from tests.support.script import Duel


@cache
def perks():
    return load_library([Path(__file__).parents[2] / "cards" / "assorted.yaml"]).cards.gear


def skill_with(perk, **keys):
    abilities = [ability.model_dump(exclude_defaults=True) for ability in perks()[perk].abilities]
    cards = {"weapons": {"rebar-club": weapon("club")}}
    game = Duel(attacker_abilities=abilities, cards=cards, **keys)
    game.shoot(skill=10)
    return game.needed


@pytest.mark.parametrize(
    ("perk", "keys", "change"),
    [
        ("lone-walker", {"friends": {"pal": at(12, 10)}}, -1),
        ("duellist", {"target_weapons": "rebar-club"}, 1),
        ("duellist", {"target_weapons": weapon("club", tags="relic")}, 1),
        ("high-ground", {"terrain": [box("platform", 9, 9, 11, 10.6, height="orange")]}, 1),
        ("last-stand", {"enemies": {"foe": at(30, 30)}}, 1),
        ("tin-opener", {"target_gear": card(kind="power_armour")}, 1),
        ("glow-fed", {"attacker_radiation": 2}, 1),
        ("bounty-hunter", {"target_cost": 90, "target_gear": card(cost=10)}, 1),
    ],
)
def test_a_fact_switches_a_bonus(perk, keys, change):
    assert skill_with(perk, **keys) - skill_with(perk) == change


@pytest.mark.parametrize(("faction", "needed"), [("raiders", 5), ("settlers", 4)])
def test_a_filter_can_leave_a_kind_of_model_out(faction, needed):
    aura = perks()["bad-company"].abilities[0].model_dump(exclude_defaults=True)
    game = Duel(attacker_faction=faction, target_abilities=aura)
    game.shoot(skill=10)
    assert game.needed == needed


def test_a_bonus_against_a_model_ends_when_it_has_activated():
    game = Duel(attacker_abilities=perks()["first-strike"].abilities[0])
    game.activate(game.target)
    game.shoot(skill=10)
    assert (game.needed, skill_with("first-strike")) == (5, 7)
