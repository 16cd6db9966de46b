"""Charge, Fight, free attacks and Battle Cry."""

from collections import Counter
from itertools import product

import pytest

from game.rules.attacks import Fight
from game.rules.core.events import BattleCryResolved
from game.rules.movement import FreeAttack, path_to
from game.rules.movement.charge import Charge, OfferPush, Push, charge_path
from game.rules.odds import battle_cry_chances
from game.rules.turn.reactions import Reaction
from tests.support.cards import UNIT, at, box, weapon


def why_not_charge(fight, *path, **fields):
    fight.activate(fight.attacker)
    return fight.why_not(Charge(model=0, target=fight.target.id, path=path, **fields))


def test_a_charge_ends_touching_and_engages_both(duel):
    fight = duel(gap=6)
    fight.charge()
    assert (fight.attacker.engaged, fight.target.engaged) == ((1,), (0,))


@pytest.mark.parametrize(("gap", "offered"), [(6, True), (6.09, True), (6.11, False)])
def test_a_charge_is_offered_as_far_as_its_stick_can_touch(duel, gap, offered):
    fight = duel(gap=gap)
    fight.activate(fight.attacker)
    assert bool(fight.choices(Charge)) == offered


def test_a_charge_that_stops_short_is_refused(duel):
    assert why_not_charge(duel(), (10, 14)) == "A charge must end touching its target."


def test_a_charge_needs_sight(duel):
    fight = duel(gap=2, terrain=[box("wall", 9, 11, 11, 12)], attacker_charge="black")
    assert why_not_charge(fight, (12, 10), (12, 13), (11, 13)) == "No line of sight."


def test_a_charge_needs_an_unengaged_charger(duel):
    assert "engaged" in why_not_charge(duel(enemies={"thug": at(10, 9)}), (10, 15))


def test_difficult_ground_shortens_a_charge(duel):
    fight = duel(gap=5, terrain=[box("rubble", 0, 12, 20, 13)])
    assert charge_path(fight.state, fight.attacker, fight.target, "action") is None


@pytest.mark.parametrize("die", ["damage", "accuracy"])
def test_the_charger_picks_a_die_for_its_next_fight(duel, die):
    fight = duel()
    fight.charge(bonus=die)
    fight.fight()
    assert fight.dice == ["skill", die]


def test_the_bonus_is_for_one_fight(duel):
    fight = duel()
    fight.charge()
    fight.fight(skill=9, damage="blank")
    fight.fight()
    assert fight.dice == ["skill"]


def test_the_bonus_waits_for_the_next_activation(duel):
    fight = duel(gap=8)
    fight.move(fight.attacker, (10, 13))
    fight.charge()
    fight.fight()
    assert (fight.state.round, fight.dice) == (2, ["skill", "damage"])


def test_any_other_action_loses_the_bonus(duel):
    fight = duel()
    fight.charge()
    fight.prepare(fight.attacker)
    fight.fight()
    assert fight.dice == ["skill"]


def test_the_bonus_is_only_against_the_model_charged(duel):
    fight = duel(enemies={"thug": at(11, 15)})
    fight.act(Charge, fight.attacker, target=fight.target.id, path=((10.0, 15.0),))
    fight.fight(target=fight.thug)
    assert fight.dice == ["skill"]


def test_a_fight_needs_an_engaged_enemy(duel):
    fight = duel(gap=0.2)
    fight.activate(fight.attacker)
    assert "not touching" in fight.why_not(Fight(model=0, weapon=1, target=1))


def test_there_is_no_cover_in_a_fight(duel):
    fight = duel(gap=0, terrain=[box("thicket", 5, 10.4, 15, 15)])
    fight.fight(skill=5, armour=1)
    assert (fight.needed, fight.target.damage) == (5, 2)


@pytest.mark.parametrize(
    ("strength", "slot", "dice"), [(6, 1, []), (7, 1, ["damage"]), (7, 0, [])], ids=str
)
def test_strength_seven_adds_a_damage_die_to_a_melee_weapon(duel, strength, slot, dice):
    fight = duel(gap=0, attacker_str=strength)
    fight.fight(weapon=slot)
    assert fight.dice == ["skill", *dice]


def test_a_target_engaged_with_two_gives_an_accuracy_die(duel):
    fight = duel(gap=0, friends={"pal": at(11, 11), "chum": at(9, 11)})
    fight.fight()
    assert fight.dice == ["skill", "accuracy"]


def test_a_fight_never_hits_a_bystander(duel):
    fight = duel(gap=0, friends={"pal": at(11, 11)})
    fight.fight(skill=2, accuracy="bottle", armour=2)
    assert (fight.target.damage, fight.pal.damage) == (2, 0)


def test_any_model_with_melee_can_improvise(duel):
    fight = duel(gap=0, weapon="pistol", target_armour="{energy: 4}")
    fight.fight(skill=6, accuracy="accuracy", armour=1)
    assert fight.target.damage == 1


def test_a_model_without_melee_cannot_improvise(duel):
    fight = duel(gap=0, weapon="pistol", attacker_skills="{health: end, pistol: per}")
    fight.activate(fight.attacker)
    assert [offer.weapon for offer in fight.choices(Fight)] == [0]


def test_a_gun_fights_at_short_range_as_if_through_one_cover(duel):
    gun = weapon(short="{stick: red, dice: damage}", long="{stick: red, dice: accuracy}")
    fight = duel(gap=0, weapon=gun)
    fight.fight(weapon=0, skill=3, damage="blank", armour=1)
    assert (fight.needed, fight.target.damage) == (3, 1)


def test_a_grenade_cannot_fight(duel):
    fight = duel(gap=0, weapon="grenade")
    fight.activate(fight.attacker)
    assert "cannot be used in a fight" in fight.why_not(Fight(model=0, weapon=0, target=1))


def test_leaving_a_fight_first_gives_a_free_attack_at_minus_two(duel):
    fight = duel(gap=0)
    fight.move(fight.attacker, (10, 6))
    assert fight.attacker.base.centre == (10, 10)
    fight.fight(fight.target, fight.attacker, pace="free_attack", skill=3, armour=1)
    assert (fight.needed, fight.attacker.damage) == (3, 2)
    assert (fight.attacker.base.centre, fight.target.engaged) == ((10, 6), ())


def test_each_enemy_left_behind_attacks_unless_it_is_engaged_with_someone_else(duel):
    enemies = {"thug": at(11, 10), "busy": at(9, 10)}
    fight = duel(gap=0, enemies=enemies, friends={"pal": at(8, 10)})
    fight.move(fight.attacker, (10, 6))
    attackers = []
    while isinstance(fight.waiting, FreeAttack):
        attackers.append(fight.waiting.model)
        fight.decline()
    assert attackers == [fight.target.id, fight.thug.id]


def test_a_model_that_falls_to_a_free_attack_never_moves(duel):
    fight = duel(gap=0, attacker_end=2, enemies={"thug": at(11, 10)}, friends={"pal": at(30, 30)})
    fight.move(fight.attacker, (10, 6))
    fight.fight(fight.target, fight.attacker, pace="free_attack", skill=2, accuracy="bottle")
    fight.roll(armour=1)
    assert (fight.attacker.place, fight.attacker.base.centre) == ("casualty", (10, 10))
    assert (fight.state.active, fight.thug.engaged) == (None, ())


def test_a_model_lamed_by_a_free_attack_goes_as_far_as_it_can(duel):
    laming = "{when: hits, do: {to: other, inflict: injured-leg}}"
    fight = duel(gap=0, target_abilities=laming)
    fight.move(fight.attacker, (10, 6))
    fight.fight(fight.target, fight.attacker, pace="free_attack", skill=2, armour=1)
    assert fight.attacker.base.centre == pytest.approx((10, 8))


@pytest.mark.parametrize("goal", [(12.3, 12.1), (7.7, 12.1), (13.1, 7.9), (11.7, 10.3)])
def test_a_move_ends_exactly_where_it_was_previewed_after_a_free_attack(duel, goal):
    fight = duel(gap=0)
    fight.move(fight.attacker, *path_to(fight.state, fight.attacker, goal, "action"))
    fight.decline()
    assert fight.attacker.base.centre == goal


def test_a_free_attack_earns_no_ap_and_triggers_no_reaction(duel):
    fight = duel(gap=0, friends={"pal": at(14, 10)})
    fight.prepare(fight.pal)
    fight.move(fight.attacker, (10, 6))
    fight.fight(fight.target, fight.attacker, pace="free_attack", skill="X+AP")
    assert fight.ap == 0
    assert not isinstance(fight.waiting, Reaction)


def crier(duel, **keys):
    skills = {**UNIT["skills"], "battle_cry": "agi"}
    return duel(attacker_skills=skills, attacker_agi=6, target_cha=7, **keys)


@pytest.mark.parametrize(
    ("cry", "nerve", "winner", "dice"),
    [
        (5, 4, 0, ["damage", "accuracy"]),
        (5, 5, 0, ["damage", "accuracy"]),
        (1, 8, 0, ["damage", "accuracy"]),
        (6, 7, 1, []),
        (7, 1, 1, []),
        ("X", 8, None, ["damage"]),
    ],
)
def test_the_higher_successful_face_wins_a_battle_cry(duel, cry, nerve, winner, dice):
    fight = crier(duel)
    fight.charge(battle_cry=True, skill=[cry, nerve])
    assert fight.events(BattleCryResolved)[0].winner == winner
    assert isinstance(fight.waiting, OfferPush) == (winner == 0)
    if winner == 0:
        fight.decline()
    fight.fight()
    assert fight.dice == ["skill", *dice]


def test_a_battle_crys_odds_are_those_of_every_face_through_the_engine(duel):
    start = crier(duel)
    charge = Charge(model=0, target=1, path=(), battle_cry=True)
    shown, faces = battle_cry_chances(start.state, charge), start.state.battlefield.dice.skill
    winners = Counter()
    for cry, nerve in product(Counter(map(str, faces)).items(), repeat=2):
        fight = crier(duel)
        fight.charge(battle_cry=True, skill=[cry[0], nerve[0]])
        winners[fight.events(BattleCryResolved)[0].winner] += cry[1] * nerve[1] / len(faces) ** 2
    assert shown == pytest.approx((winners[0], winners[1]))


def test_a_winning_cry_may_push_the_target_back_orange_and_the_charger_follows(duel):
    fight = crier(duel)
    fight.charge(battle_cry=True, skill=[5, 9])
    fight.do(Push())
    assert fight.target.base.centre == pytest.approx((10, 18))
    assert fight.attacker.engaged == (fight.target.id,)


def test_a_wall_stops_the_push(duel):
    fight = crier(duel, terrain=[box("wall", 5, 17, 15, 18)])
    fight.charge(battle_cry=True, skill=[5, 9])
    fight.do(Push())
    assert fight.target.base.y == pytest.approx(16.5, abs=0.02)


def test_a_battle_cry_needs_the_skill(duel):
    assert "no Battle Cry" in why_not_charge(duel(), (10, 15), battle_cry=True)


def test_a_model_that_falls_during_a_battle_cry_is_not_pushed(duel):
    faint = "{when: fails_test, do: {remove: true}}"
    fight = crier(duel, target_abilities=faint, enemies={"thug": at(40, 40)})
    fight.charge(battle_cry=True, skill=[5, 9])
    assert (fight.target.place, fight.choices(Push)) == ("casualty", [])


def test_the_bonus_can_be_used_in_a_reaction(duel):
    fight = duel()
    fight.charge()
    fight.end_activation()
    fight.attacker.prepared = True
    fight.fight(fight.target, fight.attacker, skill=9)
    fight.fight(pace="reaction")
    assert fight.dice == ["skill", "damage"]
