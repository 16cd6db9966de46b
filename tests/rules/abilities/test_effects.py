"""Every verb."""

import pytest

from game.rules.abilities.choices import PickOption
from game.rules.abilities.modifiers import modifier_total
from game.rules.attacks import Shoot
from game.rules.core.state import NEUTRAL, Outcome
from game.rules.movement import Move
from game.rules.turn.reactions import GrantedAction, Reaction
from tests.support.cards import at, card, read, weapon

CARDS = {
    "gear": {
        "charm": card(abilities="{modify: {skill: 1}}"),
        "leech": card(abilities="{modify: {health: -5}}"),
    },
    "units": {"pup": {}},
    "events": {"hail": {"do": {"damage": 1, "ignores_armour": True}}},
}


def able(duel, effects, **keys):
    """The attacker has an action with these effects."""
    ability = {"use": "action", "do": read(effects)}
    return duel(attacker_extras=ability, cards=CARDS, **keys)


def done(duel, effects, faces=None, **keys):
    fight = able(duel, effects, **keys)
    fight.use(fight.attacker, **faces or {})
    return fight


def test_damage_meets_the_armour_of_its_type(duel):
    effect = "{to: enemies, damage: 3, type: energy}"
    assert done(duel, effect, {"armour": 2}, target_armour="{energy: 2}").target.damage == 1


def test_damage_can_ignore_armour(duel):
    fight = done(duel, "{to: enemies, damage: 3, ignores_armour: true}", target_armour="4+1")
    assert fight.target.damage == 3


def test_radiation_that_ignores_armour_still_spares_the_immune(duel):
    effect = "{to: enemies, damage: 3, type: radiation, ignores_armour: true}"
    assert done(duel, effect, target_armour="{radiation: immune}").target.radiation == 0


@pytest.mark.parametrize(
    ("effect", "left"),
    [
        ("{heal: 2}", (1, 3)),
        ("{heal: 9}", (0, 3)),
        ("{heal_radiation: 2}", (3, 1)),
        ("{heal_radiation: 9}", (3, 0)),
    ],
)
def test_healing(duel, effect, left):
    fight = able(duel, effect)
    fight.attacker.damage = fight.attacker.radiation = 3
    fight.use(fight.attacker)
    assert (fight.attacker.damage, fight.attacker.radiation) == left


def test_repair_brings_broken_power_armour_back(duel):
    suit = card(kind="power_armour", durability=1, armour="{physical: 1+1}")
    fight = able(duel, "{repair: 5}", attacker_gear=suit)
    fight.shoot(fight.target, fight.attacker, skill=2, armour=4)
    assert str(fight.attacker.profile.armour["physical"]) == "1"
    fight.use(fight.attacker)
    assert (fight.attacker.durability_left, fight.attacker.profile.armour["physical"].strong) == (
        1,
        1,
    )


def test_inflict_and_cure_happen_in_the_order_written(duel):
    effects = "[{cure: frozen}, {inflict: frozen}, {inflict: burning}, {cure: [burning, stunned]}]"
    assert done(duel, effects).attacker.profile.conditions == ("frozen",)


@pytest.mark.parametrize(
    ("effects", "actions", "ap"),
    [
        ("{gain_ap: 2}", 1, 2),
        ("[{gain_ap: 1}, {gain_ap: -3}]", 1, 0),
        ("{gain_actions: 2}", 3, 0),
        ("{boost: {actions: 1}, lasts: {activations: 1}}", 2, 0),
        ("{to: enemies, gain_ap: 2}", 1, 0),
    ],
)
def test_gaining_ap_and_actions(duel, effects, actions, ap):
    fight = done(duel, effects)
    assert (fight.state.active.actions, fight.ap) == (actions, ap)


@pytest.mark.parametrize(("amount", "tokens"), [(2, 5), (-9, 0)])
def test_gain_luck(duel, amount, tokens):
    assert done(duel, {"gain_luck": amount}, attacker_has="luck").state.luck[0] == tokens


def test_gain_cp_fills_the_first_weapon_with_room(duel):
    fight = done(duel, "{gain_cp: 9}", weapon=["club", "pistol"], attacker_has="criticals")
    assert fight.attacker.cp == {1: 3}


def test_gain_cp_in_an_attack_goes_on_the_weapon_in_use(duel):
    ability = "{when: misses, do: {gain_cp: 1}}"
    fight = duel(weapon=["pistol", "pistol"], attacker_has="criticals", attacker_abilities=ability)
    fight.shoot(weapon=1, skill=9)
    assert fight.attacker.cp == {1: 1}


def test_prepare_gives_or_takes_a_marker(duel):
    fight = able(duel, "[{prepare: true}, {to: enemies, prepare: false}]")
    fight.prepare(fight.target)
    fight.use(fight.attacker)
    assert (fight.attacker.prepared, fight.target.prepared) == (True, False)


def test_act_gives_one_quick_action_of_the_kinds_named_and_no_reaction_to_it(duel):
    fight = able(duel, "{to: friends, act: attack}", friends={"pal": at(12, 16)}, gap=9)
    fight.prepare(fight.target)
    fight.use(fight.attacker)
    assert isinstance(fight.waiting, GrantedAction)
    assert fight.choices(Shoot) and not fight.choices(Move)
    fight.shoot(fight.pal, pace="order", skill="X+AP")
    assert (fight.needed, fight.ap, fight.pal.turn) == (3, 0, "unused")
    assert not isinstance(fight.waiting, GrantedAction | Reaction)


def test_push_is_straight_away_and_gives_no_free_attack(duel):
    fight = done(duel, "{to: enemies, push: yellow}", gap=0)
    assert fight.target.base.centre == pytest.approx((10, 15))
    assert (fight.attacker.engaged, fight.target.moved, fight.waiting.side) == ((), False, 0)


def test_a_push_stops_at_another_base(duel):
    effect = "{to: {who: enemies, nearest: 1}, push: red}"
    fight = done(duel, effect, enemies={"thug": at(10, 19)})
    assert fight.target.base.y == pytest.approx(18, abs=0.02)


def test_give(duel):
    assert [gear.name for gear in done(duel, "{give: charm}").attacker.profile.gear] == ["Charm"]


def test_gear_that_lowers_health_to_the_damage_taken_removes_the_model(duel):
    fight = able(duel, "{to: enemies, give: leech}")
    fight.target.damage = 5
    fight.use(fight.attacker)
    assert fight.target.place == "casualty"


def test_spawn_brings_a_friend_that_waits_for_the_next_round(duel):
    fight = done(duel, "{spawn: pup}")
    assert (fight.pup.side, fight.pup.place, fight.pup.turn) == (0, "table", "used")
    fight.activate(fight.pup)
    assert fight.state.round == 2


def test_a_last_model_that_spawns_as_it_falls_keeps_its_side_in_the_battle(duel):
    fight = duel(target_end=1, target_abilities="{when: is_removed, do: {spawn: pup}}", cards=CARDS)
    fight.shoot(skill=2, armour=1)
    assert (fight.pup.side, fight.state.outcome) == (1, None)


def test_drop(duel):
    (crate,) = done(duel, "{drop: charm}").state.markers
    assert (crate.holds.item, crate.on_table, crate.face_down) == ("charm", True, False)


def test_reveal_turns_over_markers_in_reach_and_disarms_them(duel):
    keys = {
        "markers": "[{at: [14, 10]}, {at: [30, 10]}]",
        "finds": "[{item: charm, trap: {damage: 5}}]",
    }
    fight = done(duel, "{reveal: yellow}", {"find": 0}, **keys)
    near, far = fight.state.markers
    assert (near.holds.item, near.holds.trap, far.face_down, fight.dice) == ("charm", (), True, [])


def test_score_is_for_the_holders_side(duel):
    assert done(duel, "{to: enemies, score: 2}").state.score == (2, 0)


def test_remove(duel):
    assert done(duel, "{to: enemies, remove: true}").state.outcome == Outcome(0, "wiped_out")


@pytest.mark.parametrize(
    ("chance", "faces", "points"),
    [
        ({"test": "agi"}, {"skill": 5}, 1),
        ({"test": "agi"}, {"skill": 6}, -1),
        ({"flip": True}, {"flip": True}, 1),
        ({"flip": True}, {"flip": False}, -1),
        ({"roll": "special", "each": "star"}, {"special": "2 star"}, 2),
        ({"roll": "special", "each": "star"}, {"special": "bottle"}, -1),
    ],
)
def test_success_and_failure(duel, chance, faces, points):
    effect = {**chance, "success": {"score": 1}, "failure": {"score": -1}}
    assert done(duel, effect, faces).state.score[0] == points


def test_each_subject_takes_its_own_test_and_bears_the_result(duel):
    effect = "{to: enemies, test: agi, failure: {inflict: stunned}}"
    fight = done(duel, effect, {"skill": [7, 7]}, enemies={"cat": at(20, 20, agi=9)})
    assert (fight.target.profile.conditions, fight.cat.profile.conditions) == (("stunned",), ())


def test_an_effects_if_is_judged_when_its_turn_comes(duel):
    hurt = "{if: {self: {wounded: true}}, score: 1}"
    fight = done(duel, f"[{hurt}, {{damage: 1, ignores_armour: true}}, {hurt}]")
    assert fight.state.score == (1, 0)


def test_a_tests_modifier(duel):
    assert done(duel, "{test: agi, modifier: -3}", {"skill": 2}).needed == 2


OPTIONS = "[{name: Little, do: {score: 1}}, {name: Much, do: {score: 5}}]"


def test_choose(duel):
    fight = done(duel, f"{{choose: {OPTIONS}}}")
    assert fight.waiting.names(fight.state) == ["Little", "Much"]
    fight.do(PickOption(1))
    assert fight.state.score == (5, 0)


def test_draw(duel):
    assert done(duel, f"{{draw: {OPTIONS}}}", {"draw": 1}).state.score == (5, 0)


def test_event(duel):
    assert [model.damage for model in done(duel, "{event: hail}").state.models] == [1, 1]


def test_refresh_gives_back_a_use(duel):
    abilities = (
        "[{use: free, limit: {per: battle}, do: {score: 1}}, {use: free, do: {refresh: true}}]"
    )
    fight = duel(attacker_abilities=abilities)
    fight.use(fight.attacker)
    fight.use(fight.attacker, which=1)
    fight.do(PickOption(0))
    fight.use(fight.attacker)
    assert fight.state.score == (2, 0)


def test_suppress_switches_off_the_ability_that_its_user_picks(duel):
    abilities = "[{name: Keen, modify: {skill: 1}}, {name: Calm, modify: {skill: 2}}]"
    fight = done(duel, "{to: enemies, suppress: true}", target_abilities=abilities)
    assert fight.waiting.side == 0
    fight.do(PickOption(1))
    assert modifier_total(fight.state, fight.target, "skill") == 1


def test_revive_brings_a_casualty_back_with_one_health_and_one_action(duel):
    fight = able(duel, "{revive: true}", friends={"pal": at(14, 10, end=2)})
    fight.shoot(fight.target, fight.pal, skill=2, armour=1)
    fight.use(fight.attacker)
    fight.activate(fight.pal)
    assert (fight.pal.health_left, fight.state.active.actions, fight.state.round) == (1, 1, 1)


def test_a_casualty_that_scored_a_kill_cannot_be_revived_to_score_again(duel):
    goals = "[{kind: kill, model: Pal, points: 3}]"
    fight = able(duel, "{revive: true}", friends={"pal": at(14, 10, end=2)}, objectives=goals)
    fight.shoot(fight.target, fight.pal, skill=2, armour=1)
    fight.use(fight.attacker)
    assert (fight.pal.place, fight.state.score) == ("casualty", (0, 3))


def test_a_boost_with_only_and_until_waits_for_the_roll_that_it_is_for(duel):
    effect = "{boost: {skill: 2}, only: {skill: rifle}, until: [hits, misses]}"
    fight, needed = done(duel, effect, weapon=["pistol", "rifle"]), []
    for slot in (0, 1, 1):
        fight.shoot(weapon=slot, skill=9)
        needed.append(fight.needed)
    assert needed == [5, 7, 5]


def test_a_spawn_at_a_site_belongs_to_no_side(duel):
    fight = done(duel, "{spawn: pup, at: site}", {"site": 0}, sites=[(30, 30)])
    assert (fight.pup.side, fight.pup.base.centre) == (NEUTRAL, (30, 30))


def test_a_spawn_at_home_comes_on_in_the_deployment_area(duel):
    fight = done(duel, "{spawn: pup, at: home}", deploy="red")
    assert (fight.pup.side, fight.pup.base.centre) == (0, (24, 3))


def test_a_blasts_effect_on_the_thrower_happens_once_however_many_it_catches(duel):
    bomb = weapon("grenade", dice="special", effects="{cost: star, do: {to: self, gain_ap: 1}}")
    fight = duel(weapon=bomb, enemies={"thug": at(12, 16)})
    fight.shoot(skill=2, special="star", armour=[1, 1])
    assert fight.ap == 1
