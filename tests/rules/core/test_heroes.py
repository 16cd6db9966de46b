"""Heroic, V.A.T.S., Luck and Criticals."""

import pytest

from game.rules.attacks import Shoot
from game.rules.core.events import AttackResolved
from game.rules.core.luck import luck_left
from game.rules.objectives.expertise import Expertise
from game.rules.turn.activation import use_icons
from tests.support.cards import at, weapon
from tests.support.script import Script


def tokens(fight, model):
    return luck_left(fight.state, model)


def test_what_heroic_gives(duel):
    fight = duel(attacker_heroic=True)
    hero = fight.attacker
    assert (hero.cost, hero.profile.health) == (58, 11)
    assert hero.profile.has == {"luck", "criticals", "vats"}
    assert set(use_icons(fight.state, hero)) == {"move", "attack", "expertise", "prepare"}


@pytest.mark.parametrize(
    ("face", "ap"), [("bottle", 1), ("2 bottle", 2), ("bottle+star", 1), ("star", 0)]
)
def test_vats_gives_an_ap_for_each_bottle(duel, face, ap):
    fight = duel(attacker_has="vats")
    fight.activate(fight.attacker, special=face)
    assert fight.ap == ap


def test_vats_from_two_cards_is_rolled_once(duel):
    fight = duel(attacker_has="vats", attacker_heroic=True)
    fight.activate(fight.attacker, special="bottle")
    assert (fight.ap, fight.dice) == (1, [])


def test_luck_is_one_pool_for_a_unit_and_lasts_the_battle():
    game = Script({"gang": at(10, 10, count=2, has="luck", luc=2)}, {"foe": at(10, 16)})
    for model in (game.gang1, game.gang2):
        game.shoot(model, game.foe, skill=6)
        game.luck(works=False)
    game.end_round()
    game.shoot(game.gang1, game.foe, skill=6)
    assert (tokens(game, game.gang1), game.luck_offer) == (0, None)


def test_without_luck_a_model_has_no_tokens(duel):
    fight = duel()
    fight.shoot(skill=6)
    assert (tokens(fight, fight.attacker), fight.luck_offer) == (0, None)


@pytest.mark.parametrize("works", [True, False])
def test_accuracy_improves_a_roll_by_two_on_a_flip_and_the_token_goes_either_way(duel, works):
    fight = duel(attacker_has="luck")
    fight.shoot(skill=7)
    fight.luck(works)
    assert (fight.events(AttackResolved)[0].hit, tokens(fight, fight.attacker)) == (works, 2)
    assert fight.luck_offer is None


def test_declining_keeps_the_token(duel):
    fight = duel(attacker_has="luck")
    fight.shoot(skill=7)
    fight.decline()
    assert (fight.events(AttackResolved)[0].hit, tokens(fight, fight.attacker)) == (False, 3)


@pytest.mark.parametrize("face", [5, 8, "X"])
def test_accuracy_is_not_offered_when_it_cannot_matter(duel, face):
    fight = duel(attacker_has="luck")
    fight.shoot(skill=face)
    assert fight.luck_offer is None


def test_accuracy_helps_any_roll_of_your_own(duel):
    fight = duel(attacker_has="luck", markers="[{at: [9, 10], holds: {}}]")
    fight.act(Expertise, fight.attacker, {"skill": 7}, marker=0)
    fight.luck()
    assert fight.state.markers[0].done


@pytest.mark.parametrize(("face", "offer"), [(3, None), (4, "dodge"), (5, "dodge"), (6, None)])
def test_dodge_is_offered_on_a_hit_that_two_would_spoil(duel, face, offer):
    fight = duel(target_has="luck")
    fight.shoot(skill=face)
    assert fight.luck_offer == offer


@pytest.mark.parametrize("works", [True, False])
def test_dodge_worsens_the_roll_by_two(duel, works):
    fight = duel(target_has="luck")
    fight.shoot(skill=4)
    fight.luck(works)
    assert fight.events(AttackResolved)[0].hit != works


def test_the_attacker_uses_luck_first_and_then_the_defender(duel):
    fight = duel(attacker_has="luck", target_has="luck")
    fight.shoot(skill=6)
    assert (fight.luck_offer, fight.waiting.side) == ("accuracy", 0)
    fight.luck()
    assert (fight.luck_offer, fight.waiting.side) == ("dodge", 1)
    fight.luck()
    assert not fight.events(AttackResolved)[0].hit


def test_accuracy_can_put_a_narrow_hit_beyond_a_dodge(duel):
    fight = duel(attacker_has="luck", target_has="luck")
    fight.shoot(skill=5)
    fight.luck()
    assert fight.dice == ["armour"]


@pytest.mark.parametrize(("works", "cp"), [(True, 2), (False, 1)])
def test_boost_gives_one_more_cp(duel, works, cp):
    fight = duel(attacker_has=["luck", "criticals"])
    fight.shoot(skill=2)
    assert fight.luck_offer == "boost"
    fight.luck(works)
    assert fight.attacker.cp == {0: cp}


def test_boost_is_not_offered_for_a_full_weapon_or_after_accuracy(duel):
    fight = duel(attacker_has=["luck", "criticals"])
    fight.shoot(skill=6)
    fight.luck()
    assert fight.luck_offer is None
    fight.roll(armour=1)
    fight.shoot(skill="1+CP")
    assert (fight.attacker.cp, fight.luck_offer) == ({0: 3}, None)


@pytest.mark.parametrize(("works", "damage"), [(True, 1), (False, 2)])
def test_tough_takes_one_less_damage_after_armour(duel, works, damage):
    fight = duel(target_has="luck")
    fight.shoot(skill=2, armour=1)
    assert (fight.luck_offer, fight.target.damage) == ("tough", 0)
    fight.luck(works)
    assert (fight.target.damage, fight.luck_offer) == (damage, None)


@pytest.mark.parametrize(
    ("health", "armour", "offer"), [(2, 0, "tough"), (1, 0, None), (9, 2, None)]
)
def test_tough_is_offered_only_when_it_could_matter(duel, health, armour, offer):
    fight = duel(target_has="luck", target_end=health, target_armour=armour)
    fight.shoot(skill=2, armour=2)
    assert fight.luck_offer == offer


def test_a_failed_dodge_still_allows_tough(duel):
    fight = duel(target_has="luck")
    fight.shoot(skill=5)
    fight.luck(False, armour=1)
    assert fight.luck_offer == "tough"


@pytest.mark.parametrize(("face", "cp"), [(2, {0: 1}), ("1+CP", {0: 2}), (9, {})])
def test_a_hit_puts_one_cp_on_the_weapon_and_a_cp_face_one_more(duel, face, cp):
    fight = duel(attacker_has="criticals")
    fight.shoot(skill=face)
    assert fight.attacker.cp == cp


def test_a_cp_face_that_is_dodged_earns_nothing(duel):
    fight = duel(attacker_has="criticals", attacker_per=1, target_has="luck")
    fight.shoot(skill="1+CP")
    fight.luck()
    assert fight.attacker.cp == {}


def test_without_criticals_a_model_gains_no_cp(duel):
    fight = duel()
    fight.shoot(skill="1+CP")
    assert fight.attacker.cp == {}


def test_cp_belong_to_one_weapon_and_a_critical_needs_its_points(duel):
    fight = duel(weapon=["pistol", "pistol"], attacker_has="criticals")
    fight.shoot(skill="1+CP", armour=1)
    assert "too few" in fight.why_not(Shoot(model=0, weapon=0, target=1, critical=True))
    fight.shoot(skill="1+CP", armour=1)
    fight.activate(fight.attacker)
    assert [shot.weapon for shot in fight.choices(Shoot) if shot.critical] == [0]


def test_a_critical_hits_with_no_skill_die_and_adds_the_cards_extras(duel):
    critical = "{points: 1, damage: 2, dice: damage, do: {inflict: stunned}}"
    gun = weapon(short="{stick: red, dice: reduction}", critical=critical)
    fight = duel(weapon=gun, attacker_has="criticals", target_has="luck", target_luc=1)
    fight.attacker.cp = {0: 1}
    fight.shoot(critical=True)
    assert fight.dice == ["damage", "reduction"]
    fight.roll(damage="damage", reduction="blank", armour=1)
    assert fight.luck_offer == "tough"
    fight.decline()
    assert (fight.target.damage, fight.target.profile.conditions) == (5, ("stunned",))
    assert fight.attacker.cp == {0: 0}


def test_a_critical_must_still_be_a_legal_attack(duel):
    fight = duel(gap=13, attacker_has="criticals")
    fight.attacker.cp = {0: 3}
    fight.activate(fight.attacker)
    assert fight.why_not(Shoot(model=0, weapon=0, target=1, critical=True)) == "Out of range."


def test_only_the_model_aimed_at_may_dodge_a_shot_into_a_fight(duel):
    fight = duel(friends={"pal": at(9, 16)}, enemies={"thug": at(11, 16, has="luck")})
    fight.shoot(skill=7, armour=[3, 1])
    assert (fight.luck_offer, fight.waiting.model) == ("tough", fight.thug.id)
