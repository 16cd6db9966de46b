"""Shooting, armour, special icons and radiation."""

import pytest

from game.rules.attacks import Shoot
from game.rules.core.events import AttackResolved, ImmunityApplied, Removed
from tests.support.cards import at, box, weapon

FENCE = box("barricade", 5, 13, 15, 13.5)


def why_not_shoot(fight, slot=0):
    fight.activate(fight.attacker)
    return fight.why_not(Shoot(model=fight.attacker.id, weapon=slot, target=fight.target.id))


def test_shooting_needs_sight(duel):
    assert why_not_shoot(duel(terrain=[box("wall", 5, 13, 15, 14)])) == "No line of sight."


def test_shooting_needs_the_weapons_skill(duel):
    assert "lacks the pistol skill" in why_not_shoot(duel(attacker_skills="{health: end}"))


def test_an_engaged_model_cannot_shoot(duel):
    assert "engaged" in why_not_shoot(duel(enemies={"thug": at(11, 10)}))


def test_a_melee_weapon_cannot_shoot(duel):
    assert "melee weapon" in why_not_shoot(duel(weapon="club"))


def test_a_friend_is_no_target(duel):
    fight = duel(friends={"pal": at(14, 10)})
    fight.activate(fight.attacker)
    assert fight.why_not(Shoot(model=0, weapon=0, target=fight.pal.id)) == "Pal is a friend."


@pytest.mark.parametrize(
    ("gap", "die"), [(1, "damage"), (6, "damage"), (6.01, "accuracy"), (16, "accuracy")]
)
def test_the_sticks_lie_end_to_end_and_each_range_has_its_dice(duel, gap, die):
    gun = weapon(short="{stick: red, dice: damage}", long="{stick: blue, dice: accuracy}")
    fight = duel(weapon=gun, gap=gap)
    fight.shoot()
    assert fight.dice == ["skill", die]


@pytest.mark.parametrize(("gun", "gap"), [("rifle", 16.01), ("pistol", 12.01)])
def test_past_the_last_stick_is_out_of_range(duel, gun, gap):
    assert why_not_shoot(duel(weapon=gun, gap=gap)) == "Out of range."


def test_range_is_from_the_edge_and_not_the_centre(duel):
    fight = duel(gap=14, attacker_base=76.2, target_base=76.2)
    assert why_not_shoot(fight) is None


def test_one_heavy_attack_a_round(duel):
    fight = duel(weapon=["cannon", "cannon", "pistol"])
    fight.shoot(skill="X")
    offered = {shot.weapon for shot in fight.choices(Shoot)}
    assert offered == {2}
    assert why_not_shoot(fight) is None
    assert fight.state.round == 2


def test_a_reaction_counts_as_the_rounds_heavy_attack(duel):
    fight = duel(weapon="cannon")
    fight.prepare(fight.attacker)
    fight.end_round()
    fight.move(fight.target, (10, 17))
    fight.shoot(pace="reaction", skill="X")
    assert why_not_shoot(fight) == "Only one heavy attack a round."


def test_a_weapon_with_uses_runs_out_for_the_battle(duel):
    fight = duel(weapon=weapon(uses=1))
    fight.shoot(skill="X")
    assert "used up" in why_not_shoot(fight)


def test_a_miss_rolls_no_armour(duel):
    fight = duel()
    fight.shoot(skill=6)
    assert (fight.events(AttackResolved)[0].hit, fight.dice, fight.target.damage) == (False, [], 0)


def test_damage_is_the_base_plus_the_damage_icons(duel):
    fight = duel(weapon=weapon(short="{stick: red, dice: [damage, damage]}"))
    fight.shoot(skill=5, damage=["2 damage", "damage"], armour=1)
    assert fight.target.damage == 5


@pytest.mark.parametrize(("rolled", "damage"), [(1, 3), (2, 2), (3, 1), (4, 4)])
def test_armour_blocks_the_number_rolled_at_or_under_the_rating(duel, rolled, damage):
    fight = duel(weapon=weapon(damage=4), target_armour=3)
    fight.shoot(skill=2, armour=rolled)
    assert fight.target.damage == damage


def test_armour_blocks_nothing_when_the_roll_beats_the_rating(duel):
    fight = duel(weapon="pistol", target_armour=3)
    fight.shoot(skill=2, armour=4)
    assert fight.target.damage == 2


def test_armour_that_blocks_more_than_the_damage_heals_nothing(duel):
    fight = duel(target_armour=4)
    fight.target.damage = 1
    fight.shoot(skill=2, armour=4)
    assert fight.target.damage == 1


@pytest.mark.parametrize(("kind", "left"), [("physical", 8), ("energy", 10), ("radiation", 8)])
def test_each_damage_type_meets_its_own_rating(duel, kind, left):
    fight = duel(weapon=weapon(type=kind), target_armour="{physical: 1, energy: 2}")
    fight.shoot(skill=2, armour=2)
    assert fight.target.health_left == left


def test_reduction_icons_lower_the_rating(duel):
    fight = duel(weapon=weapon(short="{stick: red, dice: reduction}"), target_armour=3)
    fight.shoot(skill=2, reduction="2 reduction", armour=2)
    assert fight.target.damage == 2
    fight.shoot(skill=2, reduction="2 reduction", armour=1)
    assert fight.target.damage == 3


def test_cover_is_added_before_reduction_is_taken_off(duel):
    gun = weapon(short="{stick: red, dice: reduction}")
    fight = duel(weapon=gun, target_armour=0, terrain=[FENCE])
    fight.shoot(skill=2, reduction="reduction", armour=1)
    assert fight.target.damage == 2


@pytest.mark.parametrize(("rolled", "damage"), [(2, 1), (4, 3)])
def test_a_plus_one_always_blocks_one_more(duel, rolled, damage):
    fight = duel(weapon=weapon(damage=4), target_armour="3+1")
    fight.shoot(skill=2, armour=rolled)
    assert fight.target.damage == damage


def test_reduction_never_takes_away_the_plus_one(duel):
    fight = duel(weapon=weapon(short="{stick: red, dice: reduction}"), target_armour="1+1")
    fight.shoot(skill=2, reduction="2 reduction", armour=1)
    assert fight.target.damage == 1


def test_immune_blocks_everything(duel):
    fight = duel(weapon=weapon(damage=50), target_armour="immune")
    fight.shoot(skill=2)
    assert (fight.target.damage, fight.dice, len(fight.events(ImmunityApplied))) == (0, [], 1)


def test_a_model_is_removed_when_its_damage_reaches_its_health(duel):
    fight = duel(target_end=4)
    fight.shoot(skill=2, armour=1)
    assert fight.target.place == "table"
    fight.shoot(skill=2, armour=1)
    assert fight.target.place == "casualty"
    assert fight.events(Removed)[0].by == fight.attacker.id


def special(effects):
    return weapon(short="{stick: red, dice: [special, special]}", effects=effects)


@pytest.mark.parametrize(
    ("effects", "shown", "damage"),
    [
        ("{cost: star, damage: 1}", ["star", "bottle"], 3),
        ("{cost: star, damage: 1}", ["blast", "bottle"], 2),
        ("{cost: star, damage: 1}", ["2 star", "star"], 3),
        ("{cost: star, damage: 1, repeat: true}", ["2 star", "star"], 5),
        ("{cost: [star, bottle], damage: 1}", ["star", "bottle"], 3),
        ("{cost: [star, bottle], damage: 1}", ["star", "star"], 2),
        ("[{cost: star, damage: 1}, {cost: star, damage: 4}]", ["star", "blast"], 3),
        ("[{cost: star, damage: 1}, {cost: star, damage: 4}]", ["star", "star"], 7),
    ],
)
def test_special_icons_pay_for_effects_down_the_card(duel, effects, shown, damage):
    fight = duel(weapon=special(effects))
    fight.shoot(skill=2, special=shown, armour=4)
    assert fight.target.damage == damage


def test_special_icons_can_buy_reduction(duel):
    fight = duel(weapon=special("{cost: blast, reduction: 1}"), target_armour=2)
    fight.shoot(skill=2, special=["blast", "star"], armour=2)
    assert fight.target.damage == 2


def test_special_icons_buy_nothing_on_a_miss(duel):
    fight = duel(weapon=special("{cost: star, do: {inflict: burning}}"))
    fight.shoot(skill=9, special=["star", "star"])
    assert fight.target.profile.conditions == ()


def test_an_effect_lands_even_if_armour_stops_the_damage(duel):
    fight = duel(weapon=special("{cost: star, do: {inflict: burning}}"), target_armour=2)
    fight.shoot(skill=2, special=["star", "star"], armour=2)
    assert (fight.target.damage, fight.target.profile.conditions) == (0, ("burning",))


@pytest.mark.parametrize(("before", "after"), [(0, (0, 2)), (1, (0, 2)), (5, (3, 2))])
def test_radiation_converts_ordinary_damage_and_then_adds(duel, before, after):
    fight = duel(weapon=weapon(type="radiation"))
    fight.target.damage = before
    fight.shoot(skill=2, armour=1)
    assert (fight.target.damage, fight.target.radiation) == after


def test_both_kinds_of_damage_count_against_health(duel):
    fight = duel(weapon=[weapon(type="radiation"), "pistol"], target_end=4)
    fight.shoot(skill=2, armour=1)
    fight.shoot(weapon=1, skill=2, armour=1)
    assert fight.target.place == "casualty"


def test_ordinary_healing_does_not_cure_radiation(duel):
    fight = duel(attacker_abilities="{use: action, do: {heal: 5}}")
    fight.attacker.damage, fight.attacker.radiation = 1, 2
    fight.use(fight.attacker)
    assert (fight.attacker.damage, fight.attacker.radiation) == (0, 2)


def melee(duel, **keys):
    """The target is engaged with the attacker's friend, and touches a friend of its own."""
    return duel(friends={"pal": at(9, 16)}, enemies={"thug": at(11, 16)}, **keys)


def test_shooting_at_an_engaged_model_is_plus_two(duel):
    fight = melee(duel)
    fight.shoot(skill=7)
    assert (fight.needed, fight.dice) == (7, ["armour"])


@pytest.mark.parametrize(
    ("rolled", "victim"), [(1, "target"), (2, "pal"), (3, "thug"), (4, "target")]
)
def test_an_armour_die_counts_round_the_fight_for_the_victim(duel, rolled, victim):
    fight = melee(duel)
    fight.shoot(skill=2, armour=[rolled, 4])
    assert [model.name.lower() for model in fight.state.models if model.damage] == [victim]


def test_the_victim_rolls_its_own_armour(duel):
    fight = duel(friends={"pal": at(11, 16, armour=2)}, target_armour=0)
    fight.shoot(skill=2, armour=[2, 2])
    assert (fight.pal.damage, fight.target.damage) == (0, 0)


def test_the_victim_is_picked_after_luck(duel):
    fight = melee(duel, target_has="luck")
    fight.shoot(skill=7)
    assert fight.luck_offer == "dodge"
    fight.luck()
    assert fight.dice == []


def test_a_friend_that_only_touches_the_target_makes_no_fight(duel):
    fight = duel(enemies={"thug": at(9, 16)})
    fight.shoot(skill=2, armour=2)
    assert (fight.needed, fight.target.damage) == (5, 2)


@pytest.mark.parametrize(("rolled", "cp"), [(2, {}), (3, {0: 1})])
def test_hitting_a_friend_earns_no_cp(duel, rolled, cp):
    fight = melee(duel, attacker_has="criticals")
    fight.shoot(skill=2, armour=[rolled, 4])
    assert fight.attacker.cp == cp


def test_a_shot_that_ignores_cover_ignores_the_stray_victims_too(duel):
    fight = melee(duel, terrain=[FENCE], attacker_abilities="{modify: {ignore_cover: 1}}")
    fight.shoot(skill=2, armour=[3, 1])
    assert fight.thug.damage == 2
