"""Every word of `modify`, auras, and how they stack."""

from typing import get_args

import pytest

from game.content.schema.abilities import Ability, Barred, Modify
from game.rules.abilities.modifiers import attribute, stick
from game.rules.attacks import Fight, Shoot
from game.rules.attacks.aim import aim_shot, range_sticks
from game.rules.core.skill_rolls import attribute_test
from game.rules.movement import FreeAttack, Move
from game.rules.movement.charge import Charge
from game.rules.movement.height import Climb
from game.rules.objectives.expertise import Expertise
from game.rules.odds.victims import defence_against
from game.rules.turn.activation import use_icons
from game.rules.turn.reactions import Prepare, Reaction
from tests.support.cards import RADIUS, at, box, card, read, weapon


def shot(fight):
    return aim_shot(fight.state, fight.attacker, 0, fight.target, "action")


def shot_back(fight):
    return aim_shot(fight.state, fight.target, 0, fight.attacker, "action")


def defence(fight):
    return defence_against(fight.state, shot_back(fight), fight.attacker)


def actions(fight):
    fight.activate(fight.attacker)
    return fight.state.active.actions


def card_stick(name):
    return lambda fight: stick(fight.state, fight.attacker, name)


def agility_test(fight):
    return sum(term.amount for term in attribute_test(fight.state, fight.attacker, "agi").terms)


WORDS = [
    (
        "{dice: black, roll: {swap: black, for: blue}}",
        lambda f: shot(f).stats.dice,
        (),
        ("special",),
    ),
    ("{enemy_roll: {cancel: star}}", lambda f: len(shot_back(f).extras.changes.recounts), 0, 1),
    ("{burst: 3}", lambda f: shot(f).extras.burst.shots, 1, 3),
    ("{damage_type: energy}", lambda f: shot(f).stats.type, "physical", "energy"),
    ("{skill_value: 8}", lambda f: shot(f).stats.skill, 3, 6),
    ("{special: {per: 3}}", lambda fight: shot(fight).stats.skill, 3, 6),
    ("{special: {agi: -9}}", lambda fight: attribute(fight.state, fight.attacker, "agi"), 5, 1),
    ("{special: {end: 2}}", lambda fight: fight.attacker.profile.health, 10, 12),
    ("{health: 2}", lambda fight: fight.attacker.profile.health, 10, 12),
    ("{luck: 2}", lambda fight: fight.state.luck[0], 3, 5),
    ("{skills: {rifle: end}}", lambda fight: shot(fight).stats.skill, 3, 8),
    ("{has: luck}", lambda fight: fight.attacker.profile.has, set(), {"luck"}),
    (
        "{ap_icons: move}",
        lambda fight: "move" in use_icons(fight.state, fight.attacker),
        False,
        True,
    ),
    ("{actions: 1}", actions, 2, 3),
    ("{move: 1}", card_stick("move"), "yellow", "red"),
    ("{charge: -1}", card_stick("charge"), "red", "yellow"),
    ("{awareness: 9}", card_stick("awareness"), "red", "black"),
    ("{presence: 1}", card_stick("presence"), "yellow", "red"),
    (
        "{throw: 1}",
        lambda fight: range_sticks(fight.state, fight.attacker, 1),
        ("green",),
        ("blue",),
    ),
    ("{skill: 2}", lambda fight: shot(fight).stats.skill, 3, 5),
    ("{add: luc}", lambda fight: (shot(fight).stats.skill, agility_test(fight)), (3, 5), (6, 8)),
    ("{tests: 2}", agility_test, 5, 7),
    ("{dice: [damage, special]}", lambda fight: shot(fight).stats.dice, (), ("damage", "special")),
    ("{icons: [star, star]}", lambda fight: shot(fight).stats.icons.star, 0, 2),
    ("{damage: 1}", lambda fight: shot(fight).stats.damage, 2, 3),
    ("{range: -1}", lambda fight: range_sticks(fight.state, fight.attacker, 0)[1], "blue", "green"),
    ("{ignore_cover: 2}", lambda fight: shot(fight).cover, 1, 0),
    ("{armour: {physical: 2, energy: 1}}", lambda fight: defence(fight).rating, 1, 3),
    ("{cover: 1}", lambda fight: shot_back(fight).cover, 1, 2),
    ("{enemy_skill: -1}", lambda fight: shot_back(fight).stats.skill, 3, 2),
    ("{damage_taken: 1}", lambda fight: defence(fight).damage_taken, 0, 1),
]


def modified(duel, written, **keys):
    return duel(attacker_abilities={"modify": read(written)}, **keys)


def test_every_word_is_tried():
    below = {"cannot", "ignores", "immune", "reroll", "dodge", "needs_test"}
    of_radiation = {"rad_resistance", "radiates"}
    elsewhere = of_radiation | {"reactions", "enemy_test", "reach"}
    assert below.union(*[read(row[0]) for row in WORDS]) == set(Modify.model_fields) - elsewhere


@pytest.mark.parametrize(("written", "look", "plain", "changed"), WORDS, ids=[w[0] for w in WORDS])
def test_what_a_word_changes(duel, written, look, plain, changed):
    keys = {"weapon": ["rifle", "grenade"], "terrain": [box("thicket", 5, 12.5, 15, 13.5)]}
    assert (look(duel(**keys)), look(modified(duel, written, **keys))) == (plain, changed)


@pytest.mark.parametrize(
    ("change", "armour", "damage"), [(-1, 4, 1), (-5, 4, 0), (1, 4, 3), (1, 2, 0)]
)
def test_damage_taken_changes_only_damage_that_gets_through(duel, change, armour, damage):
    fight = duel(target_armour=2, target_abilities={"modify": {"damage_taken": change}})
    fight.shoot(skill=2, armour=armour)
    assert fight.target.damage == damage


def offered(kind):
    def look(fight):
        fight.activate(fight.attacker)
        return bool(fight.choices(kind))

    return look


def answers_a_move_with(decision):
    def look(fight):
        fight.attacker.prepared = True
        fight.move(fight.target, (10, fight.target.base.y + 2))
        return isinstance(fight.waiting, decision)

    return look


def scores(fight):
    fight.end_round()
    return fight.state.score[0] > 0


BARS = {
    "move": ({}, offered(Move)),
    "charge": ({}, offered(Charge)),
    "climb": (
        {"terrain": [box("platform", 5, 5, 15, 10 - RADIUS, height="orange")]},
        offered(Climb),
    ),
    "shoot": ({}, offered(Shoot)),
    "fight": ({"gap": 0}, offered(Fight)),
    "expertise": ({"markers": "[{at: [9, 10], holds: {}}]"}, offered(Expertise)),
    "prepare": ({}, offered(Prepare)),
    "react": ({}, answers_a_move_with(Reaction)),
    "quick": ({}, answers_a_move_with(Reaction)),
    "free_attack": ({"gap": 0}, answers_a_move_with(FreeAttack)),
    "hold": ({"objectives": "[{kind: hold, at: [10, 10]}]"}, scores),
}


@pytest.mark.parametrize("barred", get_args(Barred))
def test_cannot(duel, barred):
    keys, look = BARS[barred]
    assert (look(duel(**keys)), look(modified(duel, {"cannot": barred}, **keys))) == (True, False)


def test_ignores_difficult_ground(duel):
    fight = modified(duel, "{ignores: difficult_ground}", terrain=[box("rubble", 5, 5, 15, 15)])
    fight.move(fight.attacker, (14, 10))
    assert fight.attacker.base.x == 14


@pytest.mark.parametrize(("what", "jump"), [("climbing", False), ("falling", True)])
def test_ignores_climbing_and_falling(duel, what, jump):
    fight = modified(
        duel, {"ignores": what}, terrain=[box("platform", 5, 5, 15, 10.5, height="blue")]
    )
    fight.activate(fight.attacker)
    fight.do(next(climb for climb in fight.choices(Climb) if climb.jump == jump))
    assert (fight.attacker.base.z, fight.dice) == (0, [])


def test_ignores_free_attacks_and_reactions(duel):
    fight = modified(duel, "{ignores: [free_attacks, reactions]}", gap=0)
    fight.target.prepared = True
    fight.move(fight.attacker, (10, 7))
    assert not isinstance(fight.waiting, FreeAttack | Reaction)


def test_ignores_pushes(duel):
    shove = "{use: action, do: {to: enemies, push: red}}"
    fight = modified(duel, "{ignores: pushes}", target_abilities=shove)
    fight.use(fight.target)
    assert fight.attacker.base.centre == (10, 10)


def test_immune_to_a_condition(duel):
    curse = "{use: action, do: [{to: enemies, inflict: burning}, {to: enemies, inflict: stunned}]}"
    fight = modified(duel, "{immune: burning}", target_abilities=curse)
    fight.use(fight.target)
    assert fight.attacker.profile.conditions == ("stunned",)


@pytest.mark.parametrize(("kind", "needed"), [("failure", 5), ("with_luck", 8)])
def test_a_failure_is_rerolled_once(duel, kind, needed):
    fight = modified(duel, {"reroll": kind})
    fight.shoot(skill=[9, 10])
    assert (fight.needed, fight.dice) == (needed, [])


def test_one_action_earns_one_ap_however_often_it_is_rolled(duel):
    fight = modified(duel, "{reroll: failure}")
    fight.shoot(skill=["X+AP", "1+AP"])
    assert fight.ap == 1


def test_dodge_lengthens_a_dodge(duel):
    fight = modified(duel, "{dodge: 2, has: luck}")
    fight.shoot(fight.target, fight.attacker, skill=2)
    fight.luck()
    assert (fight.dice, fight.attacker.damage) == ([], 0)


@pytest.mark.parametrize(("face", "engaged"), [(10, (1,)), ("X", ())])
def test_a_charge_that_needs_a_test_is_lost_on_a_failure(duel, face, engaged):
    fight = modified(duel, "{needs_test: charge}")
    fight.charge(skill=face)
    assert (fight.attacker.engaged, fight.state.active.actions) == (engaged, 1)


def test_only_the_second_move_needs_a_test(duel):
    fight = modified(duel, "{needs_test: second_move}")
    fight.move(fight.attacker, (10, 9))
    fight.move(fight.attacker, (10, 8), skill="X")
    assert fight.attacker.base.centre == (10, 9)


def perk(name, skill=1, **keys):
    return card(abilities={"name": name, "modify": {"skill": skill}, **keys})


def skill(fight):
    return shot(fight).stats.skill


def test_passives_of_different_names_add_up(duel):
    assert skill(duel(attacker_gear=[perk("Keen"), perk("Calm", 2)])) == 8


def test_passives_of_one_name_from_two_cards_do_not_stack(duel):
    assert skill(duel(attacker_gear=[perk("Keen"), perk("Keen")])) == 6


def test_two_passives_on_one_card_add_up(duel):
    assert skill(duel(attacker_abilities="[{modify: {skill: 1}}, {modify: {skill: 2}}]")) == 8


def test_a_passive_whose_if_fails_does_not_shut_out_another_of_its_name(duel):
    idle = perk("Keen", 3, **{"if": {"skill": "heavy"}})
    assert skill(duel(attacker_gear=[idle, perk("Keen")])) == 6


def test_an_entrys_extra_adds_to_the_cards_own_passive(duel):
    plus_one = "{modify: {skill: 1}}"
    assert skill(duel(attacker_abilities=plus_one, attacker_extras=plus_one)) == 7


def test_a_cards_boost_adds_to_its_own_passive(duel):
    fight = duel(
        attacker_abilities="[{modify: {skill: 1}}, {use: action, do: {boost: {skill: 2}}}]"
    )
    fight.use(fight.attacker)
    assert skill(fight) == 8


def test_a_cards_aura_on_itself_adds_to_its_own_passive(duel):
    abilities = "[{modify: {skill: 1}}, {aura: {who: friends, and_self: true}, modify: {skill: 2}}]"
    assert skill(duel(attacker_abilities=abilities)) == 8


def test_two_auras_of_one_name_do_not_stack(duel):
    banner = perk("Banner", aura=True)
    assert skill(duel(friends={"a": at(12, 10, gear=banner), "b": at(8, 10, gear=banner)})) == 6


def test_an_aura_can_reach_enemies(duel):
    assert skill(duel(target_gear=perk("Dread", -2, aura={"who": "enemies", "within": "red"}))) == 3


@pytest.mark.parametrize(
    ("gun", "wounded", "needs"), [("rifle", 1, 6), ("rifle", 0, 5), ("pistol", 1, 5)]
)
def test_in_an_auras_if_self_is_its_holder_and_the_attack_is_the_friends(duel, gun, wounded, needs):
    banner = perk("Banner", aura=True, **{"if": {"skill": "rifle", "self": {"wounded": True}}})
    fight = duel(weapon=gun, friends={"boss": at(12, 10, gear=banner)})
    fight.boss.damage = wounded
    assert skill(fight) == needs


def test_a_longer_presence_widens_an_aura(duel):
    gear = [perk("Banner", aura=True), card(abilities="{modify: {presence: 1}}")]
    assert skill(duel(friends={"boss": at(17, 10, gear=gear)})) == 6


def test_a_presence_with_an_if_is_refused_since_an_aura_could_depend_on_itself():
    with pytest.raises(ValueError, match="'presence' cannot have 'if' or 'aura'"):
        Ability.model_validate({"if": {"self": {"wounded": False}}, "modify": {"presence": 1}})


def test_a_weapons_passive_is_for_that_weapon_but_its_armour_is_for_the_model(duel):
    shield = weapon("club", abilities="{modify: {skill: 2, armour: {physical: 2}}}")
    fight = duel(weapon=["pistol", shield])
    assert (skill(fight), defence(fight).rating) == (5, 2)


def test_a_scenarios_abilities_are_every_models(duel):
    fight = duel(abilities="[{modify: {skill: -1}}]")
    assert (skill(fight), shot_back(fight).stats.skill) == (4, 4)
