"""Each tabletop ruling, off and on."""

import pytest

from game.ai.roster import make_player
from game.content.rule_switches import with_optional_rules
from game.content.schema.ruleset import TABLETOP, Ruleset
from game.rules.attacks import Fight, Shoot
from game.rules.core.events import Removed
from game.rules.movement import LeaveTable, Move
from game.rules.odds import risks
from game.rules.turn.reactions import GrantedAction, Reaction
from game.rules.turn.rounds import Ready
from tests.support.cards import UNIT, at, box, card, weapon
from tests.support.script import Duel
from tests.support.setups import built_in

both_ways = pytest.mark.parametrize("tabletop", [False, True])
TONIC = card(kind="chem", abilities="{use: free, do: {heal: 2}}")
CHEMS = {"gear": {"tonic": TONIC}}


def test_the_switch_changes_nine_values_whose_defaults_are_the_standard_rules():
    library = built_in()
    plain = library.setup("main-street")
    rules = with_optional_rules(plain, ["Tabletop"], library.cards, library.rules).rules
    changed = {key for key, value in rules if value != getattr(plain.rules, key)}
    assert changed == set(TABLETOP) and len(changed) == 9
    for key in changed - {"front_to_back"}:
        assert Ruleset.model_fields[key].default == getattr(plain.rules, key)


def test_a_house_rule_outranks_the_switch():
    rules = Duel(tabletop=True, house_rules="{last_action: false}").setup.rules
    assert (rules.last_action, rules.move_engages) == (False, True)


@both_ways
def test_a_move_gains_the_width_of_the_base(tabletop):
    game = Duel(tabletop=tabletop)
    game.activate(game.attacker)
    assert (game.why_not(Move(model=0, path=((15.0, 10.0),))) is None) == tabletop
    assert game.why_not(Move(model=0, path=((15.1, 10.0),)))


def test_a_plain_move_engages_with_no_charge_bonus():
    game = Duel(gap=3)
    game.activate(game.attacker)
    assert "Only a charge" in game.why_not(Move(model=0, path=((10.0, 13.0),)))
    game = Duel(gap=3, tabletop=True)
    game.move(game.attacker, (10, 13))
    assert game.attacker.engaged == (1,)
    game.fight()
    assert game.dice == ["skill"]


def charged(tabletop, **keys):
    game = Duel(tabletop=tabletop, **keys)
    game.prepare(game.target)
    game.charge()
    return game


@pytest.mark.parametrize(("tabletop", "needed", "damage"), [(False, 1, 1), (True, 3, 2)])
def test_a_gun_reacts_to_a_charge(tabletop, needed, damage):
    game = charged(tabletop)
    assert bool(game.choices(Shoot)) == tabletop
    act = (Shoot if tabletop else Fight)(model=1, pace="reaction", weapon=0, target=0)
    assert [risk.victim for risk in risks(game.state, act.aimed(game.state))] == [0]
    game.do(act, skill=1, armour=1)
    assert (game.needed, game.attacker.damage) == (needed, damage)


def test_a_whole_burst_meets_the_charger():
    game = charged(True, target_weapons=[weapon(burst="{shots: 2}")])
    game.shoot(game.target, game.attacker, pace="reaction", skill=[2, 2], armour=[4, 4])
    assert game.attacker.damage == 4


def test_no_shot_answers_a_blow_or_a_move_or_leaves_another_fight():
    game = charged(True)
    game.decline()
    game.fight(skill=10, damage="blank")
    assert isinstance(game.waiting, Reaction) and not game.choices(Shoot)
    game = Duel(gap=3, tabletop=True)
    game.prepare(game.target)
    game.move(game.attacker, (10, 13))
    assert game.choices(Fight) and not game.choices(Shoot)
    game = charged(True, friends={"pal": at(11, 16)})
    assert game.choices(Fight) and not game.choices(Shoot)


def test_the_veteran_shoots_a_charger_unless_its_blade_is_better():
    veteran = make_player("veteran")
    assert isinstance(veteran.decide(charged(True, target_str=2).state), Shoot)
    assert isinstance(veteran.decide(charged(True, target_str=9).state), Fight)


@both_ways
@pytest.mark.parametrize("wins", [False, True])
def test_a_winning_battle_cry_stops_the_reaction(tabletop, wins):
    game = Duel(tabletop=tabletop, attacker_skills={**UNIT["skills"], "battle_cry": "str"})
    game.prepare(game.target)
    game.charge(battle_cry=True, skill=[2, 9] if wins else [9, 2])
    if wins:
        game.decline()
    assert isinstance(game.waiting, Reaction) == (not (tabletop and wins))
    assert game.target.prepared


def shot_down(tabletop, ready=True, **keys):
    others = {"friends": {"pal": at(14, 10)}, "enemies": {"bob": at(30, 30)}}
    game = Duel(tabletop=tabletop, target_end=2, **others, **keys)
    if ready:
        game.activate(game.attacker)
        game.end_activation()
        game.do(Ready(game.target.id, hold=True))
    game.shoot(game.pal, skill=2, armour=4)
    return game


@pytest.mark.parametrize(("tabletop", "ready"), [(False, True), (True, False)])
def test_other_models_fall_with_no_flip(tabletop, ready):
    game = shot_down(tabletop, ready)
    assert (game.target.place, game.dice) == ("casualty", [])


@pytest.mark.parametrize("heads", [False, True])
def test_a_ready_model_flips_for_a_last_action(heads):
    game = shot_down(True)
    game.roll(flip=heads)
    if heads:
        assert isinstance(game.waiting, GrantedAction)
        assert isinstance(make_player("veteran").decide(game.state), Shoot)
        game.shoot(game.target, game.pal, pace="order", skill=3, armour=4)
        assert (game.needed, game.pal.damage) == (3, 2)
    assert (game.target.place, game.target.damage) == ("casualty", 2)
    assert [(each.model, each.by) for each in game.events(Removed)] == [
        (game.target.id, game.pal.id)
    ]


def test_a_last_action_is_no_escape():
    escape = "[{kind: escape, to: {edge: west, depth: 20}}]"
    game = shot_down(True, objectives=escape)
    game.roll(flip=True)
    assert "is falling" in game.why_not(LeaveTable(model=game.target.id, pace="order"))


@both_ways
def test_a_heavy_weapon_may_also_react(tabletop):
    game = Duel(weapon="cannon", tabletop=tabletop)
    game.shoot(skill=10)
    period = "an activation" if tabletop else "a round"
    assert game.why_not(Shoot(model=0, weapon=0, target=1)) == f"Only one heavy attack {period}."
    game.prepare(game.attacker)
    game.shoot(game.target, game.attacker, skill=10)
    assert isinstance(game.waiting, Reaction)
    assert bool(game.choices(Shoot)) == tabletop


@both_ways
@pytest.mark.parametrize("faction", ["folk", "strangers"])
def test_a_leaders_aura_keeps_to_its_faction(tabletop, faction):
    rally = card(abilities="{aura: true, modify: {skill: 1}}")
    game = Duel(tabletop=tabletop, friends={"boss": at(14, 10, leader=rally, faction=faction)})
    game.shoot(skill=10)
    assert game.needed == (5 if tabletop and faction != "folk" else 6)


def test_a_model_takes_a_friends_chem():
    game = Duel(tabletop=True, friends={"pal": at(15, 10, gear=[TONIC, "tonic"])}, cards=CHEMS)
    game.attacker.damage = 8
    game.activate(game.attacker)
    assert make_player("veteran").decide(game.state).ability.startswith("aura:Pal's")
    game.use(game.attacker)
    assert (game.attacker.damage, game.pal.profile.loadout.gear) == (6, ("tonic",))
    assert not [act for act in game.choices() if hasattr(act, "ability")], "one for each action"


@pytest.mark.parametrize(
    ("x", "keys"),
    [
        (15, {"tabletop": False}),
        (15.1, {}),
        (15, {"terrain": [box("wall", 12, 5, 12.5, 12)]}),
        (15, {"enemies": {"bob": at(16, 10)}}),
    ],
)
def test_a_chem_is_not_shared_by_a_friend_that_is_far_unseen_or_engaged(x, keys):
    game = Duel(friends={"pal": at(x, 10, gear=TONIC)}, **{"tabletop": True} | keys)
    game.activate(game.attacker)
    assert not game.attacker.profile.activated


@pytest.mark.parametrize(
    ("tabletop", "south", "needed"), [(False, 11, 5), (True, 11, 3), (True, 10.55, 5)]
)
def test_cover_beside_the_shooter(tabletop, south, needed):
    game = Duel(tabletop=tabletop, terrain=[box("barricade", 5, south, 15, 11.3)])
    game.shoot(skill=10)
    assert game.needed == needed


def test_touched_cover_is_ignored_on_a_slanting_line():
    fence = box("barricade", 5, 10.55, 20, 10.8)
    game = Duel(tabletop=True, terrain=[fence], enemies={"bob": at(19, 12)})
    game.shoot(target=game.bob, skill=10)
    assert game.needed == 5
