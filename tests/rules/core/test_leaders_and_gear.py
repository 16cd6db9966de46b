"""Leaders, mods, armour, power armour, perks, chems and upgrades."""

import pytest

from game.rules.abilities.activated import UseAbility
from game.rules.abilities.modifiers import attribute
from game.rules.attacks.aim import range_sticks
from game.rules.core.events import ArmourBroke
from tests.support.cards import at, box, card, weapon
from tests.support.setups import built_in

RALLY = card(abilities="{aura: true, modify: {skill: 1}}")
SUIT = card(
    kind="power_armour",
    armour="{physical: 3+1, energy: 2+1, radiation: 1+1}",
    durability=3,
    abilities="{modify: {special: {str: 2}}}",
)
TONIC = card(kind="chem", abilities="{use: free, do: {heal: 2}}")


def needed(fight, **keys):
    fight.shoot(**keys)
    return fight.attack.stats.skill


def mod(changes, **keys):
    return card(kind="mod", abilities={"modify": changes}, **keys)


@pytest.mark.parametrize(("x", "skill"), [(15, 6), (15.01, 5)])
def test_an_aura_reaches_friends_within_presence(duel, x, skill):
    assert needed(duel(friends={"boss": at(x, 10, leader=RALLY)})) == skill


def test_an_aura_needs_sight(duel):
    wall = box("wall", 12, 5, 12.5, 12)
    assert needed(duel(friends={"boss": at(14, 10, leader=RALLY)}, terrain=[wall])) == 5


def test_an_aura_reaches_neither_its_leader_nor_enemies(duel):
    assert needed(duel(attacker_leader=RALLY)) == 5
    assert needed(duel(gap=2, target_leader=RALLY)) == 5


def test_an_aura_ends_with_its_leader(duel):
    fight = duel(friends={"boss": at(14, 10, leader=RALLY, end=1)})
    fight.shoot(fight.target, fight.boss, skill=2, armour=1)
    assert needed(fight) == 5


def test_a_mod_changes_only_the_weapon_that_it_fits(duel):
    keys = {"weapon": ["pistol", "rifle"], "attacker_gear": mod({"skill": 2}, fits="rifle")}
    assert [needed(duel(**keys), weapon=slot) for slot in (0, 1)] == [5, 7]


def test_each_weapon_takes_one_mod(duel):
    keys = {"weapon": ["pistol", "rifle"], "attacker_gear": [mod({"skill": 1}), mod({"skill": 3})]}
    assert [needed(duel(**keys), weapon=slot) for slot in (0, 1)] == [6, 8]


def test_a_mod_adds_dice_and_fixed_icons(duel):
    fight = duel(attacker_gear=mod({"dice": "damage", "icons": ["accuracy", "damage"]}))
    fight.shoot(skill=6, damage="damage", armour=1)
    assert fight.target.damage == 4


def test_a_mod_lengthens_the_last_stick(duel):
    fight = duel(weapon="rifle", attacker_gear=mod({"range": 1}))
    assert range_sticks(fight.state, fight.attacker, 0) == ("red", "black")


def test_two_copies_of_a_mod_each_work_on_their_own_weapon(duel):
    cards = (
        "{gear: {barb: {kind: mod, abilities: {when: hits, do: {to: other, inflict: burning}}}}}"
    )
    fight = duel(weapon=["pistol", "rifle"], attacker_gear=["barb", "barb"], cards=cards)
    fight.shoot(weapon=1, skill=2, armour=1)
    assert fight.target.profile.conditions == ("burning",)


def test_armour_replaces_the_ratings_that_it_lists(duel):
    vest = card(kind="armour", armour="{physical: 1, radiation: 2}")
    fight = duel(target_armour="{physical: 3, energy: 2, radiation: immune}", target_gear=vest)
    assert [str(rating) for rating in fight.target.profile.armour.values()] == ["1", "2", "immune"]


def test_power_armours_durability_takes_damage_first(duel):
    fight = duel(weapon=weapon(damage=3), target_gear=SUIT)
    fight.shoot(skill=2, armour=4)
    assert (fight.target.durability_left, fight.target.damage) == (1, 0)
    fight.shoot(skill=2, armour=4)
    assert (fight.target.durability_left, fight.target.damage) == (0, 1)


def test_at_no_durability_the_plus_one_and_the_bonuses_go(duel):
    fight = duel(weapon=weapon(damage=4), target_gear=SUIT)
    assert attribute(fight.state, fight.target, "str") == 7
    fight.shoot(skill=2, armour=4)
    assert len(fight.events(ArmourBroke)) == 1
    assert attribute(fight.state, fight.target, "str") == 5
    fight.shoot(skill=2, armour=3)
    assert fight.target.damage == 1


def test_a_plus_one_printed_on_the_unit_is_permanent(duel):
    fight = duel(weapon=weapon(damage=4), target_gear=SUIT, target_armour="2+1")
    fight.shoot(skill=2, armour=4)
    assert (fight.target.durability_left, str(fight.target.profile.armour["physical"])) == (
        0,
        "3+1",
    )


def test_radiation_goes_past_durability(duel):
    fight = duel(weapon=weapon(type="radiation"), target_gear=SUIT)
    fight.shoot(skill=2, armour=4)
    assert (fight.target.durability_left, fight.target.radiation) == (3, 1)


def test_a_chem_takes_no_action_and_is_used_up(duel):
    fight = duel(attacker_gear=TONIC)
    fight.attacker.damage = 3
    fight.use(fight.attacker)
    assert (fight.attacker.damage, fight.state.active.actions) == (1, 2)
    assert fight.attacker.profile.gear == ()


def test_one_chem_or_food_per_action(duel):
    fight = duel(attacker_gear=[TONIC, {**TONIC, "kind": "food"}])
    fight.use(fight.attacker)
    assert fight.choices(UseAbility) == []
    fight.shoot(skill=9)
    assert len(fight.choices(UseAbility)) == 1


def test_two_copies_of_a_chem_are_two_doses(duel):
    fight = duel(attacker_gear=["tonic", "tonic"], cards={"gear": {"tonic": TONIC}})
    fight.attacker.damage = 5
    fight.use(fight.attacker)
    fight.shoot(skill=9)
    fight.use(fight.attacker)
    assert (fight.attacker.damage, fight.attacker.profile.gear) == (1, ())


@pytest.mark.parametrize(("face", "after"), [("blast", ("the-shakes",)), ("bottle", ())])
def test_a_boost_lasts_three_activations_and_then_risks_addiction(duel, face, after):
    abilities = """
        use: free
        do:
          boost: {special: {per: 2}}
          lasts: {activations: 3}
          then: {roll: special, each: blast, success: {inflict: the-shakes}}
    """
    fight = duel(attacker_gear=card(kind="chem", abilities=abilities))
    fight.use(fight.attacker)
    for _ in range(2):
        fight.activate(fight.attacker)
        assert attribute(fight.state, fight.attacker, "per") == 7
    fight.end_activation(special=face)
    assert attribute(fight.state, fight.attacker, "per") == 5
    assert fight.attacker.profile.conditions == after


def test_an_upgrade_raises_a_creatures_power_and_price(duel):
    upgrade = card(kind="upgrade", cost=30, abilities="{modify: {health: 3, damage: 1}}")
    fight = duel(attacker_body="creature", attacker_gear=upgrade)
    fight.shoot(skill=2, armour=1)
    assert (fight.attacker.cost, fight.attacker.profile.health, fight.target.damage) == (40, 13, 3)


@pytest.mark.parametrize("gap", [5, 12])
def test_a_long_scope_is_plus_one_at_any_range(duel, gap):
    scope = card(kind="mod", abilities=built_in().cards.gear["long-scope"].abilities)
    fence = box("barricade", 5, 13, 15, 13.3)
    fight = duel("rifle", gap, attacker_per=6, attacker_gear=scope, terrain=[fence])
    fight.shoot(skill="X")
    assert fight.needed == 5


def test_every_shipped_unit_has_the_prepare_icon():
    assert [n for n, unit in built_in().cards.units.items() if "prepare" not in unit.ap_icons] == []
