"""The veteran reads words that no card in the box has."""

import pytest

from game.ai.evaluation.outlook import Outlook
from game.ai.evaluation.weights import weights_for
from game.battle.battle import Battle
from game.geometry.shapes import gap
from game.rules.abilities.limits import count_use
from tests.ai.puzzle import HARMLESS, TABLE, Puzzle
from tests.support.cards import at, box, setup_of, weapon

FIXED = {"move": "none", "charge": "none"}


def gain_of(state, number):
    """What the model's best attack could win, as a share of its prey's stake."""
    outlook = Outlook(state, 0, weights_for("balanced"))
    model = state.models[number]
    return outlook.gain(model) / outlook.stake(prey) if (prey := outlook.prey(model)) else 0.0


def opening(south, north, **keys):
    return Battle(setup_of(south, north, table=TABLE, **keys), 1).state


def pike(inches):
    reach = [{"modify": {"reach": inches}}] if inches else []
    return at(12, 12, weapons=["club"], abilities=reach, **FIXED)


@pytest.mark.parametrize(
    ("reach", "away", "threatens"), [(0, 2, False), (3, 2, True), (3, 6, False)]
)
def test_an_enemy_threatens_whom_it_can_reach(reach, away, threatens):
    state = opening({"hero": at(12, 11 - away)}, {"pike": pike(reach)})
    assert (gain_of(state, 1) > 0) == threatens


def test_it_shoots_from_beyond_an_enemys_reach():
    game = Puzzle({"hero": at(12, 9, end=3)}, {"pike": pike(3)}, rounds=2)
    assert gap(game.hero.base, game.pike.base) > 3
    assert game.pike.damage > 0


@pytest.mark.parametrize("per", ["battle", "round"])
def test_a_passive_counts_only_until_it_is_used_up(per):
    once = [{"modify": {"damage": 3}, "limit": {"per": per}}]
    north = {"mark": at(12, 14, **HARMLESS)}
    plain = gain_of(opening({"hero": at(12, 8)}, north), 0)
    state = opening({"hero": at(12, 8, abilities=once)}, north)
    hero = state.models[0]
    assert gain_of(state, 0) > 1.5 * plain

    count_use(hero, hero.profile.own_powers[0])
    assert gain_of(state, 0) == pytest.approx(plain)

    hero.ability_uses = {}
    assert gain_of(state, 0) > 1.5 * plain


@pytest.mark.parametrize("guards", [True, False])
def test_a_bodyguard_joins_its_ward_under_fire(guards):
    minder = {
        "when": "friend_would_take_damage",
        "if": {"other_within": "orange"},
        "do": {"prevent": True},
    }
    game = Puzzle(
        {"ward": at(12, 8, **FIXED), "guard": at(6, 3, abilities=[minder] * guards, **HARMLESS)},
        {"sniper": at(12, 17, **FIXED)},
        rounds=2,
    )
    near = gap(game.guard.base, game.ward.base) <= game.state.battlefield.sticks["orange"]
    assert near == guards


def behind_cover(gun, **keys):
    hero, mark = at(12, 6, weapons=[gun], **FIXED), at(12, 12, armour=1, **HARMLESS)
    terrain = [box("barricade", 8, 10, 16, 10.5)]
    return gain_of(opening({"hero": hero}, {"mark": mark}, terrain=terrain, **keys), 0)


def test_the_odds_of_one_battle_owe_nothing_to_the_rules_of_another():
    usual = behind_cover("pistol")
    assert behind_cover("pistol", house_rules={"modifiers": {"cover_armour": 3}}) < usual


def test_a_blast_does_not_inherit_the_cover_that_helped_against_a_shot():
    shot = behind_cover(weapon("cannon"))
    assert behind_cover(weapon("cannon", blast="orange")) > shot
