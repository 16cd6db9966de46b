"""A boost applies and ends as its rules text says."""

import pytest

from game.content.schema.abilities import Ability
from game.content.schema.cards import Cards
from game.content.text.rules_text import ability_text
from tests.support.cards import read


def boost(only, until):
    effect = f"{{boost: {{enemy_skill: -2}}, only: {only}, until: {until}}}"
    return f"{{when: battle_starts, do: {effect}}}"


@pytest.mark.parametrize("only", ["{attack: shoot}", "{self: {engaged: true}}"])
@pytest.mark.parametrize(
    ("until", "words"),
    [
        ("activates", "until it next activates."),
        ("activation_ends", "until it next ends an activation."),
        ("moves", "until it next moves."),
        ("round_ends", "until the round ends."),
    ],
)
def test_a_trigger_with_no_roll_ends_a_boost_whatever_its_only(duel, only, until, words):
    fight = duel(attacker_abilities=boost(only, until))
    assert fight.attacker.profile.conditions
    fight.move(fight.attacker, (10, 9))
    fight.end_round()
    assert not fight.attacker.profile.conditions
    assert ability_text(Ability.model_validate(read(boost(only, until))), Cards()).endswith(words)


def test_a_test_ends_a_boost_that_is_only_for_attacks(duel):
    fight = duel(
        attacker_abilities=boost("{attack: shoot}", "passes_test"),
        attacker_extras="{use: free, do: {test: agi}}",
    )
    fight.use(fight.attacker, skill=2)
    assert not fight.attacker.profile.conditions


def test_an_attack_that_the_boost_is_not_for_leaves_it_and_the_text_says_so(duel):
    written = boost("{attack: fight}", "[is_hit, round_ends]")
    fight = duel(target_abilities=written)
    fight.shoot(skill=2, armour=1)
    assert fight.target.profile.conditions
    text = ability_text(Ability.model_validate(read(written)), Cards())
    assert text.endswith("until it next is hit while that applies or until the round ends.")


def test_two_different_boosts_from_one_ability_both_apply(duel):
    do = "[{boost: {skill: -3}, only: {attack: fight}}, {boost: {skill: 2}, only: {attack: shoot}}]"
    fight = duel(attacker_abilities=f"{{when: round_starts, do: {do}}}")
    fight.end_round()
    fight.shoot(skill="X")
    assert (fight.needed, len(fight.attacker.profile.conditions)) == (7, 2)
