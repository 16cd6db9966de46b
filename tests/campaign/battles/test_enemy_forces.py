from random import Random

import pytest

from game.campaign.battles.jobs import battle_setup, take_job
from game.campaign.battles.tables import enemy_force
from game.campaign.schema.story import Enemy
from game.content.equipment import force_cost
from game.rules.card_checks.idle_kit import wasted_gear
from tests.campaign.helpers import empty_camp, join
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


def test_the_difficulty_sets_the_size_of_the_enemy():
    campaign, costs = empty_camp(), []
    for _ in range(8):
        join(campaign, "vat-brute")
    campaign.progress.phase = "jobs"
    take_job(campaign, 0)()
    for campaign.progress.difficulty in ("easy", "normal", "hard"):
        setup = battle_setup(campaign)
        costs.append(force_cost(setup.scenario.sides[1].force, setup.cards, setup.rules))
    assert [cost / costs[1] for cost in costs] == pytest.approx([0.75, 1, 1.25], abs=0.05)
