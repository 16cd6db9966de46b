"""Throw, blast and scatter."""

import pytest

from game.rules.attacks import Shoot, Throw
from game.rules.core.events import Exploded
from tests.support.cards import at, box, weapon
from tests.support.script import Script


def lands(fight):
    return pytest.approx(fight.events(Exploded)[-1].blast.centre, abs=0.02)


def hurt(fight):
    return {model.name.lower(): model.damage for model in fight.state.models if model.damage}


@pytest.mark.parametrize(("gap", "reason"), [(8, None), (8.01, "Out of range.")])
def test_a_thrown_weapon_reaches_the_throwers_throw_stick(duel, gap, reason):
    fight = duel(weapon="grenade", gap=gap)
    fight.activate(fight.attacker)
    assert fight.why_not(Shoot(model=0, weapon=0, target=1)) == reason


def test_a_blast_colour_is_a_diameter_and_catches_friend_and_foe(duel):
    enemies = {"near": at(12.49, 16), "far": at(7.49, 16)}
    fight = duel(weapon="grenade", friends={"pal": at(10, 18)}, enemies=enemies)
    fight.shoot(skill=2, armour=[1, 1, 1])
    assert hurt(fight) == {"pal": 2, "target": 2, "near": 2}


def test_each_model_under_it_rolls_armour_alone(duel):
    fight = duel(weapon="grenade", target_armour=2, enemies={"thug": at(12, 16, armour=2)})
    fight.shoot(skill=2, armour=[1, 4])
    assert hurt(fight) == {"target": 1, "thug": 2}


def test_the_thrower_is_not_spared(duel):
    fight = duel(weapon="grenade", gap=1)
    fight.shoot(skill=2, armour=[1, 1])
    assert hurt(fight) == {"attacker": 2, "target": 2}


def test_walls_shield(duel):
    wall = box("wall", 10.8, 14, 11, 18)
    fight = duel(weapon="grenade", enemies={"thug": at(12, 16)}, terrain=[wall])
    fight.shoot(skill=2, armour=1)
    assert (hurt(fight), fight.dice) == ({"target": 2}, [])


def test_cover_spoils_the_throw_but_adds_no_armour(duel):
    fight = duel(weapon="grenade", terrain=[box("barricade", 5, 13, 15, 13.5)])
    fight.shoot(skill=3, armour=1)
    assert (fight.needed, fight.target.damage) == (3, 2)


def test_a_blast_into_a_fight_has_no_bonus_and_picks_no_victim(duel):
    fight = duel(weapon="grenade", friends={"pal": at(11, 16)})
    fight.shoot(skill=2, armour=[1, 1])
    assert (fight.needed, hurt(fight)) == (5, {"pal": 2, "target": 2})


@pytest.mark.parametrize(
    ("face", "inches"), [(5, 2), (6, 2), (7, 4), (8, 4), (9, 6), (10, 6), ("X", 6)]
)
def test_a_miss_scatters_further_the_more_it_failed_by(duel, face, inches):
    fight = duel(weapon="grenade", attacker_per=4)
    fight.shoot(skill=face, direction=3)
    assert lands(fight) == (10 + inches, 16)


def test_accuracy_icons_shorten_the_scatter(duel):
    fight = duel(weapon=weapon("grenade", dice="accuracy"))
    fight.shoot(skill=9, accuracy="2 accuracy", direction=12)
    assert lands(fight) == (10, 18)


def test_a_scattered_blast_hurts_whoever_is_there_but_buys_nothing_and_earns_no_cp(duel):
    bomb = weapon(
        "grenade",
        dice=["damage", "special"],
        critical="{points: 3}",
        effects="{cost: star, do: {inflict: burning}}",
    )
    fight = duel(weapon=bomb, attacker_has="criticals", enemies={"thug": at(16, 16)})
    fight.shoot(skill="X", damage="damage", special="star", direction=3, armour=1)
    assert (hurt(fight), fight.thug.profile.conditions, fight.attacker.cp) == ({"thug": 3}, (), {})


def test_a_blast_on_several_enemies_is_one_hit_for_cp(duel):
    bomb = weapon("grenade", critical="{points: 3}")
    fight = duel(weapon=bomb, attacker_has="criticals", enemies={"thug": at(12, 16)})
    fight.shoot(skill=2)
    assert fight.attacker.cp == {0: 1}


def test_a_wall_stops_a_scatter_on_its_near_side(duel):
    wall = box("wall", 12, 10, 12.2, 22)
    fight = duel(weapon="grenade", terrain=[wall], enemies={"thug": at(13, 16)})
    fight.shoot(skill="X", direction=3, armour=1)
    assert 11.8 < fight.events(Exploded)[0].blast.x < 12
    assert (hurt(fight), fight.dice) == ({"target": 2}, [])


def test_luck_is_offered_when_it_would_only_shorten_the_scatter(duel):
    fight = duel(weapon="grenade", attacker_has="luck")
    fight.shoot(skill=9)
    fight.luck(direction=3)
    assert lands(fight) == (12, 16)


def test_a_blast_can_be_aimed_at_the_ground_round_a_corner(duel):
    fight = duel(weapon="grenade", terrain=[box("wall", 5, 14, 11, 14.5)])
    fight.act(Throw, fight.attacker, {"skill": 5, "armour": 1}, weapon=0, at=(12.0, 16.0))
    assert hurt(fight) == {"target": 2}


@pytest.mark.parametrize(
    ("slot", "point", "reason"),
    [
        (0, (-1, 10), "off the table"),
        (0, (10, 19), "Out of range"),
        (0, (12.5, 10), "A wall is there"),
        (0, (15, 10), "No line of sight"),
        (1, (10, 13), "Only a blast"),
    ],
)
def test_where_a_blast_cannot_be_aimed(duel, slot, point, reason):
    fight = duel(weapon=["grenade", "pistol"], terrain=[box("wall", 12, 5, 13, 15)])
    fight.activate(fight.attacker)
    assert reason in fight.why_not(Throw(model=0, weapon=slot, at=point))


def screened(duel, **keys):
    smoke = "{modify: {cover: 1, enemy_skill: -1}}"
    launcher = weapon("rifle", blast="yellow")
    screen = {"screen": at(10, 13)}
    return duel(launcher, attacker_per=9, target_abilities=smoke, enemies=screen, **keys)


@pytest.mark.parametrize("point", [(10.0, 16.0), (10.3, 16.3), (10.6, 16.0), (12.0, 17.0)])
def test_a_blast_aimed_at_the_ground_is_an_attack_on_the_enemy_under_it(duel, point):
    fight = screened(duel, target_has="luck")
    fight.act(Throw, fight.attacker, {"skill": 4}, weapon=0, at=point)
    assert (fight.needed, fight.luck_offer) == (4, "dodge")
    fight.decline()
    assert lands(fight) == point


def test_a_blast_that_covers_no_enemy_has_no_target(duel):
    fight = screened(duel, friends={"pal": at(16, 14)})
    fight.act(Throw, fight.attacker, {"skill": 9}, weapon=0, at=(16.0, 15.0))
    assert (fight.needed, fight.attack.target) == (9, None)


GUARD = "{aura: {who: friends, within: orange}, modify: {armour: {physical: 2}, immune: stunned}}"
BOMB = "{use: action, do: {to: {who: enemies, within: red}, damage: 3}}"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("both_guard", [False, True])
@pytest.mark.parametrize("by_ability", [False, True])
def test_defences_are_as_they_stood_when_the_blast_landed(order, both_guard, by_ability):
    ward = at(11.5, 16, abilities=GUARD if both_guard else [])
    north = [("guard", at(10, 16, end=1, abilities=GUARD)), ("ward", ward)]
    ann = at(10, 10, weapons=weapon("grenade", damage=3), abilities=BOMB)
    game = Script({"ann": ann}, dict(north[::order]))
    if by_ability:
        game.use(game.ann, armour=[2, 2])
    else:
        game.shoot(game.ann, game.guard, skill=2, armour=[2, 2])
    assert (game.guard.place, game.ward.damage) == ("casualty", 1)


def test_an_aura_s_immunity_outlasts_the_blast_that_removes_its_holder():
    stun = "{when: hits, do: {to: other, inflict: stunned}}"
    north = {"guard": at(10, 16, end=1, abilities=GUARD), "ward": at(11.5, 16)}
    game = Script({"ann": at(10, 10, weapons="grenade", abilities=stun)}, north)
    game.shoot(game.ann, game.guard, skill=2, armour=[4, 4])
    assert (game.guard.place, game.ward.profile.conditions) == ("casualty", ())


SHELTERS = {
    "wall": box("wall", 5, 10.8, 15, 11),
    "roof": box("platform", 5, 10.8, 15, 15, height="black"),
}


def beside_a_bomb(effect, shelter, to="{who: everyone, within: orange}"):
    ann = at(10, 10, abilities=f"{{use: action, do: {{to: {to}, {effect}}}}}")
    game = Script({"ann": ann}, {"bob": at(10, 12), "cal": at(10, 8)}, terrain=[SHELTERS[shelter]])
    game.use(game.ann)
    while game.dice:
        game.do((0,) * len(game.dice))
    return [m.name for m in game.state.models if m.damage or m.profile.conditions]


@pytest.mark.parametrize("shelter", SHELTERS)
@pytest.mark.parametrize(
    "effect", ["damage: 2", "inflict: poisoned", "test: agi, success: {damage: 1}"]
)
def test_walls_and_height_stop_an_explosion(shelter, effect):
    assert beside_a_bomb(effect, shelter) == ["Cal"]


@pytest.mark.parametrize(
    ("effect", "shelter", "to"),
    [
        ("boost: {skill: 1}", "wall", "{who: everyone, within: orange}"),
        ("damage: 2", "wall", "{who: enemies, within: presence}"),
        ("damage: 2", "roof", "{who: enemies, within: orange, in_sight: true}"),
    ],
)
def test_what_is_no_explosion_reaches_past_them(effect, shelter, to):
    assert beside_a_bomb(effect, shelter, to) == ["Bob", "Cal"]
