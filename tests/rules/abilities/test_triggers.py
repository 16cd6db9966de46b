"""Every `when`, with limits and loops."""

from typing import get_args

import pytest

from game.content.schema.abilities import Trigger
from game.content.schema.abilities.triggers import BEFORE_HARM
from game.rules import engine
from game.rules.abilities.triggers import TriggerLoop
from game.rules.attacks import Throw
from game.rules.core.events import AbilityUsed
from game.rules.objectives.expertise import Expertise
from tests.support.cards import at, card, weapon

ATTACKER, PAL, TARGET, THUG = range(4)


def hit(fight):
    fight.shoot(skill=2, armour=4)


def blocked(fight):
    fight.shoot(skill=2, armour=2)


def miss(fight):
    fight.shoot(skill=9)


def kill(fight):
    fight.target.damage = 9
    hit(fight)


def search(fight):
    fight.act(Expertise, fight.attacker, {"skill": 2}, marker=0)


def fail_to_search(fight):
    fight.act(Expertise, fight.attacker, {"skill": 9}, marker=0)


def wait(fight):
    fight.activate(fight.attacker)


def pass_up(fight):
    wait(fight)
    fight.end_activation()


def prepare(fight):
    fight.prepare(fight.attacker)


def walk(fight):
    fight.move(fight.attacker, (10, 8))


def charge(fight):
    fight.charge()


def bandage(fight):
    fight.use(fight.attacker, fight.pal)


def bandage_a_wound(fight):
    fight.pal.damage = 1
    bandage(fight)


def dodge(works):
    def play(fight):
        fight.state.luck[TARGET] = 1
        fight.shoot(skill=5)
        fight.luck(works)

    return play


def reroll(fight):
    fight.shoot(weapon=1, skill=[9, 9])


def bomb(point):
    def play(fight):
        fight.act(Throw, fight.attacker, {"skill": 2, "armour": 1}, weapon=2, at=point)

    return play


def next_round(fight):
    fight.end_round()


EVERYONE = [(model, None) for model in range(4)]
HEARD = [
    ("battle_starts", next_round, EVERYONE),
    ("round_starts", next_round, EVERYONE * 2),
    ("round_ends", next_round, EVERYONE),
    ("round_ends", pass_up, []),
    ("activates", wait, [(ATTACKER, None)]),
    ("is_about_to_act", prepare, [(ATTACKER, None)] * 2),
    ("activation_ends", pass_up, [(ATTACKER, None)]),
    ("activation_ends", prepare, []),
    ("moves", walk, [(ATTACKER, None)]),
    ("moves", charge, []),
    ("charges", charge, [(ATTACKER, TARGET)]),
    ("is_charged", charge, [(TARGET, ATTACKER)]),
    ("prepares", prepare, [(ATTACKER, None)]),
    ("hits", blocked, [(ATTACKER, TARGET)]),
    ("hits", miss, []),
    ("misses", miss, [(ATTACKER, TARGET)]),
    ("misses", blocked, []),
    ("is_hit", blocked, [(TARGET, ATTACKER)]),
    ("is_missed", miss, [(TARGET, ATTACKER)]),
    ("wounds", hit, [(ATTACKER, TARGET)]),
    ("wounds", blocked, []),
    ("is_wounded", hit, [(TARGET, ATTACKER)]),
    ("is_wounded", blocked, []),
    ("is_wounded", kill, []),
    ("kills", kill, [(ATTACKER, TARGET)]),
    ("kills", hit, []),
    ("is_removed", kill, [(TARGET, ATTACKER)]),
    ("friend_is_removed", kill, [(THUG, TARGET)]),
    ("enemy_is_removed", kill, [(ATTACKER, TARGET), (PAL, TARGET)]),
    ("is_healed", bandage, [(PAL, ATTACKER)]),
    ("passes_expertise", search, [(ATTACKER, None)]),
    ("passes_expertise", fail_to_search, []),
    ("heals", bandage_a_wound, [(ATTACKER, PAL)]),
    ("heals", bandage, []),
    ("passes_test", search, [(ATTACKER, None)]),
    ("passes_test", hit, []),
    ("fails_test", fail_to_search, [(ATTACKER, None)]),
    ("fails_test", miss, []),
    ("rerolls", reroll, [(ATTACKER, TARGET)]),
    ("dodges", dodge(True), [(TARGET, ATTACKER)]),
    ("dodges", dodge(False), []),
    ("takes_objective", next_round, [(PAL, None)]),
    ("catches_friend", bomb((18.0, 10.0)), [(ATTACKER, PAL)]),
    ("catches_friend", bomb((10.0, 16.0)), []),
]


def heard(fight):
    return [(used.model, used.other) for used in fight.events(AbilityUsed) if used.name == "Ear"]


def ear(trigger, **keys):
    return {"name": "Ear", "when": trigger, "do": {"heal_radiation": 1}, **keys}


def test_every_trigger_is_tried():
    of_timing = {"rolls_vats", "acts", "attacks", *BEFORE_HARM}
    assert {trigger for trigger, _, _ in HEARD} | of_timing == set(get_args(Trigger))


@pytest.mark.parametrize(("trigger", "play", "expected"), HEARD)
def test_who_is_set_off_and_who_is_other(duel, trigger, play, expected):
    fight = duel(
        abilities=[ear(trigger)],
        weapon=["pistol", "rifle", "grenade"],
        attacker_abilities="""
            - {use: action, target: friends, do: {heal: 1}}
            - {if: {skill: rifle}, modify: {reroll: failure}}
        """,
        target_has="luck",
        objectives="[{kind: hold, at: [20, 10]}]",
        target_armour=2,
        friends={"pal": at(20, 10)},
        enemies={"thug": at(20, 20)},
        markers="[{at: [9, 10], holds: {}}]",
    )
    fight.state.luck[TARGET] = 0
    play(fight)
    assert heard(fight) == expected


def test_is_about_to_act_comes_once_for_each_action_whatever_is_done_in_between(duel):
    abilities = [ear("is_about_to_act"), {"use": "free", "do": {"gain_ap": 1}}]
    fight = duel(attacker_abilities=abilities)
    fight.use(fight.attacker)
    fight.prepare(fight.attacker, pace="quick")
    miss(fight)
    miss(fight)
    assert len(heard(fight)) == 2


@pytest.mark.parametrize(("slot", "times"), [(0, 0), (1, 1)])
def test_a_weapons_trigger_answers_only_to_that_weapon(duel, slot, times):
    fight = duel(weapon=["pistol", weapon(abilities=ear("hits"))])
    fight.shoot(weapon=slot, skill=2, armour=1)
    assert len(heard(fight)) == times


def test_a_kill_by_a_weapons_effect_is_that_weapons_kill(duel):
    gun = weapon(
        short="{stick: red, dice: special}",
        effects="{cost: star, do: {damage: 9, ignores_armour: true}}",
        abilities=ear("kills"),
    )
    fight = duel(weapon=gun, enemies={"thug": at(20, 20)})
    fight.shoot(skill=2, special="star", armour=1)
    assert heard(fight) == [(0, fight.target.id)]


def test_hurting_a_friend_is_no_wound_or_kill(duel):
    fight = duel(
        attacker_abilities=[ear("wounds"), ear("kills")], friends={"pal": at(11, 16, end=1)}
    )
    fight.shoot(skill=2, armour=[2, 1])
    assert (fight.pal.place, heard(fight)) == ("casualty", [])


def test_a_trigger_obeys_its_if(duel):
    fight = duel(
        weapon=["pistol", "rifle"], attacker_abilities=ear("misses", **{"if": {"skill": "rifle"}})
    )
    miss(fight)
    assert heard(fight) == []
    fight.shoot(weapon=1, skill=9)
    assert len(heard(fight)) == 1


def test_a_fallen_model_can_still_strike_those_round_it(duel):
    burst = "{when: is_removed, do: {to: {who: everyone, within: orange}, inflict: burning}}"
    fight = duel(target_abilities=burst, enemies={"near": at(12, 16), "far": at(20, 16)})
    kill(fight)
    assert [model.name for model in fight.state.models if model.profile.conditions] == ["Near"]


def test_a_chem_with_a_trigger_is_used_up_by_it(duel):
    fight = duel(target_gear=card(kind="chem", abilities="{when: is_wounded, do: {heal: 2}}"))
    hit(fight)
    hit(fight)
    assert (fight.target.damage, fight.target.profile.gear) == (2, ())


@pytest.mark.parametrize(
    ("limit", "times"),
    [
        (None, 8),
        ({"per": "activation"}, 4),
        ({"per": "round"}, 2),
        ({"per": "round", "times": 3}, 6),
        ({"per": "battle"}, 1),
    ],
)
def test_limits(duel, limit, times):
    fight = duel(target_abilities=ear("is_missed", limit=limit), friends={"pal": at(12, 10)})
    for shooter in (fight.attacker, fight.pal) * 2:
        fight.shoot(shooter, skill=9)
        fight.shoot(shooter, skill=9)
    assert len(heard(fight)) == times


def test_a_loop_of_triggers_ends_in_an_error_that_names_the_ability(duel):
    abilities = "[{name: Echo, when: is_healed, do: {heal: 1}}, {use: action, do: {heal: 1}}]"
    fight = duel(attacker_abilities=abilities)
    with pytest.raises(
        TriggerLoop, match=r"Attacker's ability 'Echo' is in a loop.*give it a limit"
    ):
        fight.use(fight.attacker)


def test_effects_on_everyone_inside_one_another_end_with_an_error_and_not_a_hang(duel):
    effect = {"heal": 1}
    for _ in range(7):
        effect = {"to": {"who": "everyone"}, "draw": [{"name": "Again", "do": effect}] * 2}
    crowd = {f"m{n}": at(2 + 2 * n, 30) for n in range(8)}
    fight = duel(
        enemies=crowd, attacker_abilities=[{"name": "Ripple", "use": "free", "do": effect}]
    )
    with pytest.raises(TriggerLoop, match=r"'Ripple'.*fewer effects with a 'to'"):
        fight.use(fight.attacker)
        while True:
            engine.apply(fight.state, (0,))


def test_a_loop_between_two_models_ends_too(duel):
    spite = "{damage: 1, ignores_armour: true, to: other}"
    with pytest.raises(TriggerLoop):
        hit(duel(abilities=f"[{{when: is_wounded, do: [{{heal: 9}}, {spite}]}}]"))


def test_a_limit_breaks_the_loop(duel):
    echo = {"when": "is_healed", "limit": {"per": "round", "times": 3}, "do": {"heal": 1}}
    fight = duel(attacker_abilities=[echo, {"use": "action", "do": {"heal": 1}}])
    fight.attacker.damage = 9
    fight.use(fight.attacker)
    assert fight.attacker.damage == 5


def test_many_abilities_at_once_are_no_loop(duel):
    horde = {f"m{n}": at(2 + 2 * (n % 20), 30 + 2 * (n // 20)) for n in range(60)}
    plague = "{use: action, do: {to: {who: enemies, nearest: 30}, remove: true}}"
    fight = duel(enemies=horde, abilities=[ear("friend_is_removed")], attacker_abilities=plague)
    fight.use(fight.attacker)
    assert len(fight.state.on_table(1)) == 31
