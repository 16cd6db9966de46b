"""The wounds that a campaign carries past the battle."""

import pytest

from game.rules.objectives.expertise import Expertise
from tests.support.cards import card, weapon


def hit(fight):
    fight.shoot(skill=2, armour=4)


def test_a_plain_battle_has_none(duel):
    fight = duel(target_end=4)
    hit(fight)
    assert (fight.target.wounds, fight.target.profile.conditions) == (0, ())


@pytest.mark.parametrize(("health", "wounds"), [(5, 0), (4, 1), (3, 1)])
def test_one_for_being_down_to_half_health(duel, health, wounds):
    fight = duel(wounds=True, target_end=health)
    hit(fight)
    assert fight.target.wounds == wounds


def test_only_the_first_time_at_half_health_counts(duel):
    fight = duel(wounds=True, target_end=4, target_abilities="{use: action, do: {heal: 2}}")
    hit(fight)
    fight.use(fight.target)
    hit(fight)
    assert (fight.target.damage, fight.target.wounds) == (2, 1)


def test_radiation_can_take_a_model_down_to_half(duel):
    fight = duel(wounds=True, weapon=weapon(type="radiation"), target_end=4)
    hit(fight)
    assert fight.target.wounds == 1


def test_a_chem_that_heals_at_once_does_not_undo_having_been_down_to_half(duel):
    injector = card(kind="chem", abilities="{when: is_wounded, do: {heal: 2}}")
    fight = duel(wounds=True, target_end=4, target_gear=injector)
    hit(fight)
    assert (fight.target.damage, fight.target.wounds) == (0, 1)


def test_paying_health_can_take_a_model_down_to_half(duel):
    fight = duel(wounds=True, attacker_abilities="{use: free, cost: {health: 5}, do: {gain_ap: 1}}")
    fight.use(fight.attacker)
    assert fight.attacker.wounds == 1


@pytest.mark.parametrize(("health", "hits"), [(4, 2), (2, 1)])
def test_removal_is_one_more_whether_it_takes_one_blow_or_two(duel, health, hits):
    fight = duel(wounds=True, target_end=health)
    for _ in range(hits):
        hit(fight)
    assert (fight.target.place, fight.target.wounds) == ("casualty", 2)


def critical(duel, **keys):
    fight = duel(wounds=True, attacker_has="criticals", **keys)
    fight.attacker.cp = {0: 3}
    fight.shoot(critical=True, armour=4)
    return fight


@pytest.mark.parametrize(
    ("rank", "wounds"), [("minion", 0), ("regular", 1), ("elite", 2), ("boss", 3)]
)
def test_a_critical_gives_wounds_by_the_attackers_rank(duel, rank, wounds):
    assert critical(duel, attacker_rank=rank).target.wounds == wounds


def test_a_critical_that_removes_the_last_enemy_gives_them_all(duel):
    assert critical(duel, attacker_rank="elite", target_end=2).target.wounds == 4


def test_each_wound_is_minus_one_on_tests_and_expertise_but_not_on_attacks(duel):
    fight = duel(
        wounds=True,
        attacker_wounds=2,
        attacker_abilities="{use: action, do: {test: agi}}",
        markers="[{at: [9, 10], holds: {}}]",
    )
    fight.use(fight.attacker, skill=9)
    assert fight.needed == 3
    fight.act(Expertise, fight.attacker, {"skill": 9}, marker=0)
    assert fight.needed == 3
    fight.shoot(skill=9)
    assert fight.needed == 5


def test_new_wounds_add_to_those_carried_in_and_healing_leaves_them(duel):
    abilities = "{use: action, do: [{heal: 9}, {test: agi}]}"
    fight = duel(wounds=True, target_wounds=1, target_end=4, target_abilities=abilities)
    hit(fight)
    fight.use(fight.target, skill=9)
    assert (fight.target.wounds, fight.needed) == (2, 3)
