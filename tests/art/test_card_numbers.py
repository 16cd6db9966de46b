"""The numbers on a card are those that apply."""

import pytest

from game.art.cards.faces import gear_card, weapon_card, weapon_design
from game.campaign.engine_sandbox import EngineSandbox
from game.content.library import load_library
from game.content.schema.cards import Gear, Weapon
from game.ui.battle.panels.card import card_of
from tests.campaign.helpers import empty_camp, join


def tips(picture):
    return [spot[1] for spot in picture.hotspots]


@pytest.mark.parametrize(
    ("has", "tip"),
    [
        ({"perks": ["hard-shell"]}, "Armour against physical damage: 2"),
        ({"perks": ["hard-shell"]}, "Armour against radiation damage: 1"),
        ({"gear": ["riot-vest"], "mutation": "callus"}, "Armour against physical damage: 4"),
        ({"lingering": ["raw-shoulder"] * 2}, "Armour against physical damage: 0"),
        ({"gear": ["pocket-terminal"]}, "It uses Intelligence."),
    ],
)
def test_a_models_card_shows_what_its_other_cards_make_of_it(app, has, tip):
    camp = empty_camp()
    member = join(camp)
    for name, value in has.items():
        setattr(member, name, value)
    bedside = EngineSandbox(camp, member)
    assert any(each.endswith(tip) for each in tips(card_of(bedside.state, bedside.model, 300)))


def test_armour_tells_a_rating_that_it_leaves_alone_from_a_zero(app):
    library, ratings = load_library(), {"physical": 2, "energy": 0}
    vest = Gear.model_validate({"name": "Vest", "kind": "armour", "cost": 1, "armour": ratings})
    shown = tips(gear_card(vest, library.cards, library.rules, 300))
    assert "Armour against energy damage: 0" in shown
    assert "Armour against radiation damage: the wearer's own" in shown


@pytest.mark.parametrize(
    ("dice", "critical", "warning"),
    [
        (4, 0, None),
        (6, 0, "Only 4 of the 6 damage dice are rolled."),
        (3, 2, "Only 4 of the 5 damage dice of a critical are rolled."),
    ],
)
def test_a_weapon_shows_the_dice_that_are_rolled_and_warns_of_the_rest(
    app, dice, critical, warning
):
    library = load_library()
    club = {"name": "Club", "skill": "melee", "cost": 1, "damage": 1, "dice": ["damage"] * dice}
    weapon = Weapon.model_validate(
        {**club, "critical": {"points": 1, "dice": ["damage"] * critical}}
    )
    lines = dict(weapon_design(weapon, library.cards, library.rules).lines)
    assert lines.get("Too many dice") == warning
    shown = tips(weapon_card(weapon, library.cards, library.rules, 300))
    assert sum(each.startswith("Damage die") for each in shown) == min(dice, 4)
