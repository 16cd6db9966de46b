"""Action Points, quick actions, Prepare and reactions."""

import pytest

from game.rules.attacks import Fight, Shoot, Throw
from game.rules.movement import FreeAttack, Move
from game.rules.movement.charge import Charge
from game.rules.objectives.expertise import Expertise
from game.rules.turn.activation import ChooseAction
from game.rules.turn.reactions import Prepare, Reaction
from tests.support.cards import at, box

EVERY_ICON = ["move", "attack", "expertise", "prepare"]
WALL = box("wall", 0, 12, 20, 13)


def quick_kinds(fight):
    return {type(act) for act in fight.choices() if getattr(act, "pace", None) == "quick"}


@pytest.mark.parametrize(("face", "ap"), [("1+AP", 1), ("X+AP", 1), ("1+CP", 0), ("X", 0)])
def test_an_ap_face_gives_one_ap_hit_or_miss(duel, face, ap):
    fight = duel()
    fight.shoot(skill=face)
    assert fight.ap == ap


@pytest.mark.parametrize(
    ("icon", "kinds"),
    [
        ("move", {Move, Charge}),
        ("attack", {Shoot}),
        ("expertise", {Expertise}),
        ("prepare", {Prepare}),
    ],
)
def test_an_ap_buys_a_quick_action_that_the_model_has_an_icon_for(duel, icon, kinds):
    fight = duel(gap=3, attacker_ap_icons=icon, markers="[{at: [9, 10], holds: {}}]")
    fight.activate(fight.attacker)
    assert quick_kinds(fight) == set()
    fight.shoot(skill="X+AP")
    assert quick_kinds(fight) == kinds


def test_most_cards_have_only_prepare(duel):
    fight = duel()
    fight.shoot(skill="X+AP")
    assert quick_kinds(fight) == {Prepare}


def test_each_icon_works_once_an_activation(duel):
    fight = duel(gap=3, attacker_ap_icons=EVERY_ICON)
    fight.shoot(skill="X+AP")
    fight.shoot(skill="X+AP")
    fight.move(fight.attacker, (11, 10), pace="quick")
    assert (fight.ap, quick_kinds(fight)) == (1, {Shoot, Prepare})


def test_a_quick_attack_is_minus_two_earns_no_ap_and_costs_no_action(duel):
    fight = duel(attacker_ap_icons="attack")
    fight.shoot(skill="X+AP")
    fight.shoot(pace="quick", skill="X+AP")
    assert (fight.needed, fight.ap, fight.state.active.actions) == (3, 0, 1)


def test_a_quick_move_or_charge_is_one_colour_shorter(duel):
    fight = duel(gap=4.2, attacker_ap_icons="move")
    fight.shoot(skill="X+AP")
    assert fight.why_not(Move(model=0, pace="quick", path=((12, 10),))) is None
    assert "orange" in fight.why_not(Move(model=0, pace="quick", path=((12.1, 10),)))
    assert quick_kinds(fight) == {Move}


def test_a_quick_move_in_difficult_ground_is_two_colours_shorter(duel):
    ground = [box("rubble", 5, 5, 15, 12)]
    fight = duel(attacker_ap_icons="move", attacker_move="red", terrain=ground)
    fight.shoot(skill="X+AP")
    assert "orange" in fight.why_not(Move(model=0, pace="quick", path=((12.1, 10),)))


def test_no_third_action(duel):
    fight = duel()
    fight.shoot(skill="X+AP")
    fight.shoot(skill="X")
    assert fight.why_not(Shoot(model=0, weapon=0, target=1)) == "No actions left."


@pytest.mark.parametrize("pace", ["free", "reaction", "order", "free_attack"])
def test_an_action_cannot_be_had_for_nothing_by_naming_another_pace(duel, pace):
    fight = duel()
    fight.activate(fight.attacker)
    assert fight.why_not(Shoot(model=0, weapon=0, target=1, pace=pace)) == "That takes an action."


def test_unspent_ap_are_lost(duel):
    fight = duel()
    fight.shoot(skill="X+AP")
    fight.activate(fight.attacker)
    assert fight.ap == 0


def watched(duel, **keys):
    """The target has prepared, and has red awareness."""
    fight = duel(**keys)
    fight.prepare(fight.target)
    fight.activate(fight.attacker)
    return fight


def may_react(fight):
    return isinstance(fight.waiting, Reaction)


def test_a_model_holds_one_marker_at_most(duel):
    fight = duel()
    fight.prepare(fight.attacker)
    assert "already has" in fight.why_not(Prepare(model=0))


def test_a_marker_is_kept_across_rounds_until_the_model_activates(duel):
    fight = watched(duel)
    fight.activate(fight.attacker)
    assert (fight.state.round, fight.target.prepared) == (2, True)
    fight.activate(fight.target)
    assert not fight.target.prepared


@pytest.mark.parametrize(("gap", "reacts"), [(12, True), (12.01, False)])
def test_a_move_is_noticed_within_two_lengths_of_where_it_ends(duel, gap, reacts):
    fight = watched(duel, gap=gap + 1)
    fight.move(fight.attacker, (10, 11))
    assert may_react(fight) == reacts


@pytest.mark.parametrize(("gap", "reacts"), [(12, True), (12.01, False)])
def test_an_attack_is_noticed_within_two_lengths(duel, gap, reacts):
    fight = watched(duel, gap=gap, weapon="rifle")
    fight.shoot(skill=9)
    assert may_react(fight) == reacts


@pytest.mark.parametrize(("gap", "reacts"), [(6, True), (6.01, False)])
def test_any_other_action_is_noticed_within_one_length(duel, gap, reacts):
    fight = watched(duel, gap=gap, markers="[{at: [9, 10], holds: {}}]")
    fight.act(Expertise, fight.attacker, {"skill": 9}, marker=0)
    assert may_react(fight) == reacts


def test_prepare_is_never_noticed(duel):
    fight = watched(duel)
    fight.prepare(fight.attacker)
    assert not may_react(fight)


def test_only_an_attack_is_noticed_out_of_sight(duel):
    fight = watched(duel, terrain=[WALL], enemies={"thug": at(15, 10)})
    fight.move(fight.attacker, (10, 9))
    assert not may_react(fight)
    fight.shoot(target=fight.thug, skill=9)
    assert may_react(fight)
    assert fight.choices(Shoot) == []


def test_a_model_that_runs_through_sight_and_out_of_it_is_safe(duel):
    fight = watched(duel, terrain=[box("wall", 10.5, 12, 20, 13)])
    fight.move(fight.attacker, (14, 10))
    assert not may_react(fight)


def test_a_friends_action_gives_no_reaction(duel):
    fight = duel(friends={"pal": at(12, 10)})
    fight.prepare(fight.pal)
    fight.shoot(skill=9)
    assert not may_react(fight)


def test_a_reaction_is_any_quick_action_but_prepare_with_no_icon(duel):
    fight = watched(duel, gap=3, markers="[{at: [9, 14], holds: {}}]")
    fight.shoot(skill=9)
    assert {type(act) for act in fight.choices()[:-1]} == {Shoot, Move, Charge, Expertise}
    assert fight.why_not(Prepare(model=1, pace="reaction"))


def test_a_reaction_spends_the_marker_is_minus_two_and_earns_no_ap(duel):
    fight = watched(duel)
    fight.shoot(skill=9)
    fight.shoot(fight.target, fight.attacker, pace="reaction", skill="1+AP", armour=1)
    assert (fight.needed, fight.ap, fight.target.prepared) == (3, 0, False)
    assert fight.waiting == ChooseAction(0, fight.attacker.id)


def test_a_marker_that_is_declined_is_kept(duel):
    fight = watched(duel)
    fight.shoot(skill=9)
    fight.decline()
    fight.shoot(skill=9)
    assert may_react(fight)


def test_a_quick_action_is_noticed_too(duel):
    fight = watched(duel, attacker_ap_icons="move")
    fight.shoot(skill="X+AP")
    fight.decline()
    fight.move(fight.attacker, (11, 10), pace="quick")
    assert may_react(fight)


def test_a_charged_model_fights_and_cannot_shoot(duel):
    fight = watched(duel)
    fight.charge()
    assert fight.choices(Fight) and not fight.choices(Shoot)


def test_a_model_that_the_attack_removed_does_not_react(duel):
    fight = watched(duel, target_end=2, enemies={"thug": at(40, 40)})
    fight.shoot(skill=2, armour=1)
    assert not may_react(fight)


def test_a_reacting_attack_must_target_the_enemy_that_acted(duel):
    fight = watched(duel, friends={"pal": at(12, 12)})
    fight.shoot(skill=9)
    at_pal = Shoot(model=fight.target.id, pace="reaction", weapon=0, target=fight.pal.id)
    assert "must target" in fight.why_not(at_pal)
    assert {shot.target for shot in fight.choices(Shoot)} == {fight.attacker.id}


def two_watchers(duel, **keys):
    fight = duel(enemies={"thug": at(14, 14)}, friends={"pal": at(6, 10)}, **keys)
    for model in (fight.target, fight.pal, fight.thug):
        fight.prepare(model)
    fight.move(fight.attacker, (10, 11))
    return fight


def test_the_owner_orders_its_reactions_and_they_trigger_nothing(duel):
    fight = two_watchers(duel)
    fight.shoot(fight.thug, fight.attacker, pace="reaction", skill=9)
    assert {shot.model for shot in fight.choices(Shoot)} == {fight.target.id}
    fight.shoot(fight.target, fight.attacker, pace="reaction", skill=9)
    assert (may_react(fight), fight.pal.prepared) == (False, True)


def test_when_the_first_reaction_kills_the_second_marker_is_kept(duel):
    fight = two_watchers(duel, attacker_end=2)
    fight.shoot(fight.thug, fight.attacker, pace="reaction", skill=2, armour=1)
    assert (may_react(fight), fight.target.prepared, fight.state.active) == (False, True, None)


def test_moving_out_of_a_fight_in_reaction_gives_a_free_attack_without_the_charge_bonus(duel):
    fight = watched(duel)
    fight.charge()
    fight.move(fight.target, (10, 18), pace="reaction")
    assert isinstance(fight.waiting, FreeAttack)
    fight.fight(pace="free_attack")
    assert fight.dice == ["skill"]


def test_a_reacting_charge_may_go_for_any_enemy(duel):
    fight = watched(duel, gap=3, friends={"pal": at(13, 14)})
    fight.shoot(skill=9)
    assert {charge.target for charge in fight.choices(Charge)} == {0, fight.pal.id}


def test_a_reacting_blast_cannot_be_aimed_at_the_ground(duel):
    fight = watched(duel, target_weapons="grenade")
    fight.shoot(skill=9)
    assert "must target" in fight.why_not(Throw(model=1, pace="reaction", weapon=0, at=(10, 11)))
