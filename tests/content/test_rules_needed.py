"""A card says which optional rules its words need."""

import pytest
import yaml

from game.content.schema.cards import Cards, Gear
from game.content.text.rules_text import card_lines


@pytest.mark.parametrize(
    ("ability", "needs"),
    [
        ("{when: hits, do: {flip: true, success: {expose: low}}}", ["the radiation rules"]),
        ("{use: free, do: {boost: {rad_resistance: 1}}}", ["the radiation rules"]),
        ("{modify: {radiates: low}}", ["the radiation rules"]),
        ("{if: {self: {zone: close}}, modify: {skill: 1}}", ["zones"]),
        ("{use: free, cost: {good: 1}, do: {wound: 1}}", ["karma", "a campaign"]),
        ("{use: free, do: [{irradiate: 1}, {heal_radiation: 1}]}", []),
    ],
)
def test_rules_text_names_the_rules_that_a_card_needs(ability, needs):
    gear = Gear(name="Thing", kind="perk", cost=1, abilities=[yaml.safe_load(ability)])
    notes = [text for _, text in card_lines(gear, Cards())[1:]]
    assert notes == [f"Needs {rule} for its full effect." for rule in needs]
