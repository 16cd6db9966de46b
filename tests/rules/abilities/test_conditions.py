"""The conditions in the box."""

import pytest

from game.rules.movement import FreeAttack, move_stick
from game.rules.turn.reactions import Prepare, Reaction
from tests.support.cards import weapon

MEDIC = "{use: action, do: {heal: 1}}"


def suffering(duel, *conditions, **keys):
    """The attacker begins the battle with these conditions."""
    inflicting = {"when": "battle_starts", "do": [{"inflict": name} for name in conditions]}
    return duel(attacker_extras=inflicting, **keys)


def conditions(fight):
    return fight.attacker.profile.conditions


def sticks(fight):
    return [move_stick(fight.state, fight.attacker, s, "action", False) for s in ("move", "charge")]


@pytest.mark.parametrize(("flip", "after"), [(True, ()), (False, ("burning",))])
def test_burning_does_one_damage_with_no_armour_and_then_may_end_on_a_flip(duel, flip, after):
    fight = suffering(duel, "burning", attacker_armour="{physical: 4+1, energy: 4+1}")
    fight.activate(fight.attacker, flip=flip)
    assert (fight.attacker.damage, conditions(fight)) == (1, after)


@pytest.mark.parametrize(("face", "after"), [(7, ()), (8, ("burning",))])
def test_an_action_and_an_agility_test_put_out_the_flames(duel, face, after):
    fight = suffering(duel, "burning", attacker_agi=7)
    fight.activate(fight.attacker, flip=False)
    fight.use(fight.attacker, skill=face)
    assert (conditions(fight), fight.state.active.actions) == (after, 1)


def test_a_model_that_burns_to_death_rolls_nothing_more(duel):
    fight = suffering(duel, "burning", attacker_end=1, attacker_has="vats")
    fight.activate(fight.attacker)
    assert fight.state.outcome and fight.state.outcome.winner == 1


def test_a_condition_taken_twice_is_suffered_once(duel):
    fight = suffering(duel, "burning", "burning")
    fight.activate(fight.attacker, flip=False)
    assert (fight.attacker.damage, fight.dice) == (1, [])


@pytest.mark.parametrize(("face", "damage", "after"), [(6, 0, ()), (7, 1, ("poisoned",))])
def test_poison_is_an_endurance_test_on_activation(duel, face, damage, after):
    fight = suffering(duel, "poisoned", attacker_end=6, attacker_armour=4)
    fight.activate(fight.attacker, skill=face)
    assert (fight.attacker.damage, conditions(fight)) == (damage, after)


def test_a_stunned_model_spends_its_next_action(duel):
    fight = suffering(duel, "stunned")
    fight.activate(fight.attacker)
    assert (fight.state.active.actions, conditions(fight)) == (1, ())


def test_a_model_stunned_in_its_own_activation_loses_the_action_it_had_left(duel):
    fight = duel(target_abilities="{when: is_missed, do: {to: other, inflict: stunned}}")
    fight.shoot(skill=9)
    assert (fight.state.active, conditions(fight)) == (None, ())


@pytest.mark.parametrize(("gap", "attack", "needed"), [(0, "fight", 7), (5, "shoot", 5)])
def test_only_attackers_in_a_fight_get_plus_two_against_the_stunned(duel, gap, attack, needed):
    fight = suffering(duel, "stunned", gap=gap)
    getattr(fight, attack)(fight.target, fight.attacker, skill=9)
    assert fight.needed == needed


def test_a_stunned_model_makes_no_free_attack_and_no_reaction(duel):
    fight = suffering(duel, "stunned", gap=0)
    fight.attacker.prepared = True
    fight.move(fight.target, (10, 14))
    assert not isinstance(fight.waiting, FreeAttack | Reaction)


def test_an_injured_arm_is_minus_two_on_skills_but_not_on_tests(duel):
    fight = suffering(duel, "injured-arm", attacker_abilities="{use: action, do: {test: agi}}")
    fight.shoot(skill=9)
    assert fight.needed == 3
    fight.use(fight.attacker, skill=9)
    assert fight.needed == 5


def test_an_injured_leg_moves_one_colour_shorter(duel):
    assert sticks(suffering(duel, "injured-leg")) == ["orange", "yellow"]


def test_healing_ends_injuries_but_not_poison(duel):
    fight = suffering(duel, "injured-arm", "injured-leg", "poisoned", attacker_abilities=MEDIC)
    fight.activate(fight.attacker, skill="X")
    fight.use(fight.attacker)
    assert conditions(fight) == ("poisoned",)


def test_frozen_is_both_injuries_and_no_prepare_until_its_next_activation_ends(duel):
    fight = suffering(duel, "frozen")
    fight.shoot(skill=9)
    assert (fight.needed, sticks(fight)) == (3, ["orange", "yellow"])
    assert "cannot prepare" in fight.why_not(Prepare(model=0))
    fight.end_activation()
    assert conditions(fight) == ()


def test_frozen_and_injured_together_count_once(duel):
    fight = suffering(duel, "frozen", "injured-arm", "injured-leg")
    fight.shoot(skill=9)
    assert (fight.needed, sticks(fight)) == (3, ["orange", "yellow"])


def frozen_through_its_next_activation(fight):
    fight.activate(fight.attacker)
    assert conditions(fight) == ("frozen",)
    fight.end_activation()
    assert conditions(fight) == ()


def test_frozen_by_an_enemy_in_its_own_activation_lasts_through_the_next(duel):
    fight = duel(target_abilities="{when: is_missed, do: {to: other, inflict: frozen}}")
    fight.shoot(skill=9)
    frozen_through_its_next_activation(fight)


def test_frozen_by_a_trap_lasts_through_the_next_activation(duel):
    fight = duel(markers="[{at: [14, 10]}]", finds="[{trap: {inflict: frozen}}]")
    fight.move(fight.attacker, (13, 10), find=0)
    frozen_through_its_next_activation(fight)


def test_frozen_by_its_own_grenade_lasts_through_the_next_activation(duel):
    bomb = weapon("grenade", dice="special", effects="{cost: star, do: {inflict: frozen}}")
    fight = duel(weapon=bomb, gap=1)
    fight.shoot(skill=2, special="star", armour=[1, 1])
    frozen_through_its_next_activation(fight)
