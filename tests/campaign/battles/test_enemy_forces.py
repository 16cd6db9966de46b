from random import Random

from game.campaign.battles.tables import enemy_force
from game.campaign.schema.story import Enemy
from game.rules.card_checks.idle_kit import wasted_gear
from tests.support.setups import built_in


def test_an_enemy_buys_no_gear_that_does_nothing():
    cards, rules = built_in().cards, built_in().rules
    forces = [
        enemy_force(Enemy(name="Foes", faction=faction), 400, cards, rules, Random(seed), ())
        for faction in ("raiders", "order", "mutants")
        for seed in range(8)
    ]
    geared = [(entry, force) for force in forces for entry in force if entry.gear]
    assert geared
    assert [entry for entry, force in geared if wasted_gear(entry, force, cards, rules)] == []
