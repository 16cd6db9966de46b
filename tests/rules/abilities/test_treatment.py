"""Who counts as wounded to an ability that heals or cures."""

import pytest

from game.rules.abilities.activated import UseAbility
from game.rules.abilities.modifiers import modifier_total
from tests.support.cards import at
from tests.support.setups import built_in

WOUNDED_FRIEND = {"who": "friends", "where": {"wounded": True}}


def with_condition(condition):
    return {"when": "battle_starts", "do": {"inflict": condition}}


@pytest.mark.parametrize("injury", ["injured-leg", "injured-arm"])
def test_every_chem_that_heals_treats_an_injury_with_no_damage(duel, injury):
    cures = [
        gear.abilities
        for gear in built_in().cards.gear.values()
        if gear.is_consumed and any(e.verb == "heal" for each in gear.abilities for e in each.do)
    ]
    assert len(cures) > 2
    for abilities in cures:
        fight = duel(attacker_abilities=abilities, attacker_extras=with_condition(injury))
        fight.use(fight.attacker)
        assert injury not in fight.attacker.profile.conditions


@pytest.mark.parametrize(
    ("condition", "do", "offered"),
    [
        ("injured-leg", {"heal": 1}, True),
        ("poisoned", [{"heal": 1}, {"cure": "poisoned"}], True),
        ("poisoned", {"heal": 1}, False),
        ("injured-leg", {"prepare": True}, False),
    ],
)
def test_a_friend_is_wounded_to_an_ability_that_would_end_its_condition(
    duel, condition, do, offered
):
    fight = duel(
        attacker_abilities={"use": "action", "target": WOUNDED_FRIEND, "do": do},
        friends={"pal": at(12, 10, abilities=with_condition(condition))},
    )
    fight.activate(fight.attacker)
    assert bool(fight.choices(UseAbility)) == offered


def test_an_injury_alone_wakes_no_passive_that_asks_for_a_wound(duel):
    fight = duel(
        attacker_abilities="{if: {self: {wounded: true}}, modify: {damage: 1}}",
        attacker_extras=with_condition("injured-leg"),
    )
    assert modifier_total(fight.state, fight.attacker, "damage") == 0


def test_treating_a_friend_s_injury_counts_as_healing_it(duel):
    abilities = [
        {"use": "action", "target": WOUNDED_FRIEND, "do": {"heal": 1}},
        {"when": "heals", "do": {"score": 1}},
    ]
    pal = at(12, 10, abilities=with_condition("injured-arm"))
    fight = duel(attacker_abilities=abilities, friends={"pal": pal})
    fight.use(fight.attacker, fight.pal)
    assert (fight.pal.profile.conditions, fight.state.score) == ((), (1, 0))
