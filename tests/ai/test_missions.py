"""The veteran plays each kind of objective, and uses what its cards give it."""

from game.rules.abilities.activated import UseAbility
from game.rules.attacks import AttackAct, Fight, Shoot
from game.rules.core.events import ActivationHeld
from game.rules.core.measuring import sees
from game.rules.movement import Move
from game.rules.movement.charge import Charge
from game.rules.movement.height import Climb
from tests.ai.puzzle import HARMLESS, Puzzle, hold
from tests.support.cards import at, box, card, weapon

FAR = {"far": at(23, 23, **HARMLESS, armour="immune")}
SOUTH_EDGE = {"edge": "south", "depth": "yellow"}
TWO_TARGETS = {"plain": at(10, 13), "wanted": at(15, 14)}


def test_it_carries_an_objective_home():
    goal = {"kind": "carry", "at": (7.3, 13.1), "to": SOUTH_EDGE, "points": 3}
    assert Puzzle({"hero": at(12, 3)}, FAR, objectives=[goal], rounds=4).state.score == (3, 0)


def test_it_searches_until_it_finds_the_objective():
    game = Puzzle(
        {"hero": at(12, 3, int=10)},
        FAR,
        objectives=[{"kind": "search", "points": 2}],
        markers=[{"at": (6, 8)}, {"at": (12, 12)}],
        finds=[{"objective": True}],
    )
    assert game.state.score == (2, 0)


def test_it_opens_a_door_to_hack_what_is_behind_it():
    game = Puzzle(
        {"hero": at(12, 3, int=10)},
        FAR,
        terrain=[
            box("wall", 0, 11, 10, 12),
            box("door", 10, 11, 14, 12, name="Gate"),
            box("wall", 14, 11, 24, 12),
        ],
        markers=[{"at": (6, 8), "skill": "lockpick", "opens": ["Gate"]}],
        objectives=[{"kind": "hack", "at": (12, 16), "points": 2}],
    )
    assert game.state.score == (2, 0)


def test_it_escorts_the_named_model_off_the_table():
    goal = {"kind": "escort", "model": "Guest", "to": {"edge": "north", "depth": "orange"}}
    game = Puzzle({"guest": at(5, 3), "guard": at(8, 3)}, FAR, objectives=[goal], rounds=4)
    assert (game.guest.place, game.guard.place) == ("escaped", "table")


def test_it_climbs_to_an_objective_on_a_roof():
    roof = box("platform", 7, 10, 17, 20, height="yellow", ladder=True)
    game = Puzzle({"hero": at(12, 3)}, FAR, terrain=[roof], objectives=[hold(12, 15)], rounds=4)
    assert game.acts(Climb) and game.state.score[0] >= 2


def test_it_goes_for_the_model_with_a_price_on_its_head():
    goal = {"kind": "kill", "model": "Wanted", "points": 4}
    game = Puzzle({"hero": at(12, 3, weapons="pistol")}, TWO_TARGETS, objectives=[goal], rounds=2)
    assert game.acts(AttackAct)[0].target == game.wanted.id


def test_it_goes_for_the_enemy_who_is_escaping():
    goal = {"kind": "escape", "side": "North", "model": "Wanted", "to": SOUTH_EDGE, "points": 4}
    game = Puzzle({"hero": at(12, 3, weapons="pistol")}, TWO_TARGETS, objectives=[goal], rounds=2)
    assert game.acts(AttackAct)[0].target == game.wanted.id


def test_a_model_that_must_survive_keeps_out_of_sight():
    game = Puzzle(
        {"guest": at(16, 8, end=3, **HARMLESS)},
        {"sniper": at(12, 19, weapons="pistol", extras="[{modify: {cannot: move}}]")},
        terrain=[box("wall", 4, 9, 14, 10)],
        objectives=[{"kind": "survive", "model": "Guest", "points": 3}],
        rounds=2,
    )
    assert not sees(game.state, game.guest.base, game.sniper.base)


def test_a_fighter_charges_with_its_battle_cry():
    skills = {"health": "end", "melee": "str", "battle_cry": "str"}
    game = Puzzle(
        {"hero": at(12, 6, weapons="club", skills=skills, str=9)},
        {"timid": at(12, 11, cha=2)},
        rounds=1,
    )
    assert game.acts(Charge)[0].battle_cry


def test_it_holds_its_models_while_it_has_nothing_to_attack():
    north = {name: at(x, 23) for name, x in (("a", 19), ("b", 21), ("c", 23))}
    game = Puzzle({"one": at(1, 1), "two": at(3, 1)}, north, rounds=1)
    assert [held.model for held in game.seen(ActivationHeld)] in ([game.one.id], [game.two.id])


def wound(name, amount):
    return lambda game: setattr(getattr(game, name), "damage", amount)


def test_it_takes_a_cure_when_badly_hurt_and_not_before():
    tonic = card(kind="chem", abilities="[{use: free, do: {heal: 3}}]")
    south = {"hero": at(3, 3, end=5, gear=tonic)}
    assert Puzzle(south, FAR, prepare=wound("hero", 3), rounds=4).hero.damage == 0
    assert not Puzzle(south, FAR, rounds=4).acts(UseAbility)


def test_it_walks_over_to_use_an_ability_that_it_has_never_seen():
    mend = "[{use: action, target: {who: friends, within: orange}, do: {heal: 4}}]"
    stuck = "[{modify: {cannot: move}}]"
    south = {"medic": at(3, 3, abilities=mend), "patient": at(8, 4, end=5, abilities=stuck)}
    assert Puzzle(south, FAR, prepare=wound("patient", 4), rounds=1).patient.damage == 0


def test_it_leaves_a_harmful_ability_alone():
    south = {"hero": at(3, 3, abilities="[{use: free, do: {inflict: poisoned}}]")}
    assert not Puzzle(south, FAR, rounds=2).acts(UseAbility)


def test_it_pays_for_a_brief_boost_only_when_it_has_an_attack_to_make():
    focus = "[{use: free, cost: {health: 1}, do: {boost: {skill: 3}, lasts: {activations: 1}}}]"
    south = {"hero": at(12, 2, weapons="pistol", abilities=focus)}
    game = Puzzle(south, {"foe": at(12, 17)}, rounds=1)
    assert [type(act) for act in game.acts()] == [Move, UseAbility, Shoot]


def test_a_leader_keeps_its_aura_on_a_friend():
    banner = card(abilities="[{aura: true, modify: {skill: 2}}]")
    stuck = "[{modify: {cannot: move}}]"
    south = {"chief": at(2, 2, leader=banner, **HARMLESS), "gunner": at(10, 2, abilities=stuck)}
    game = Puzzle(south, FAR, rounds=1)
    assert abs(complex(*game.chief.base.centre) - complex(10, 2)) <= 5


def test_it_fights_on_with_another_weapon_once_its_heavy_one_has_struck():
    stuck = "[{modify: {cannot: move}}]"
    south = {"hero": at(12, 10, weapons=weapon("cannon", damage=4), abilities=stuck)}
    game = Puzzle(south, {"foe": at(12, 11, end=10)}, rounds=1)
    assert [act.weapon for act in game.acts(Fight)] == [0, 1]
