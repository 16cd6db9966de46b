"""Positions with one right answer that take a plan for the side, or a reading of an odd card."""

from pathlib import Path

import pytest

from game.ai.players import play_out
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.content.library import load_library
from game.rules.attacks import AttackAct, Shoot
from game.rules.core.events import ActionStarted, Activated, Deployed
from game.rules.movement import Move
from game.rules.movement.charge import Charge
from tests.ai.puzzle import HARMLESS, Puzzle, Statue, hold
from tests.support.cards import at, box, weapon

POSITIONS = Path(__file__).parent / "positions"
BYSTANDER = {"bystander": at(23, 23, **HARMLESS, armour="immune")}
STUCK = "[{modify: {cannot: [move, charge]}}]"


def winners(file, seeds):
    setup = load_library().setup(POSITIONS / file)
    battles = [Battle(setup, seed) for seed in seeds]
    for battle in battles:
        list(play_out(battle, [make_player("veteran"), make_player("rookie")]))
    return [battle.state.outcome.winner for battle in battles]


def test_it_walks_out_of_the_yard_to_the_well():
    assert winners("yard.yaml", range(3)) == [0, 0, 0]


def test_a_fast_sniper_keeps_away_from_a_slow_brute(scale):
    seeds = range(scale(40, 400))
    assert winners("kiter-duel.yaml", seeds).count(1) <= len(seeds) / 20


def test_it_sends_a_model_to_each_free_objective():
    south = {"one": at(11, 3), "two": at(12.5, 3), "three": at(14, 3)}
    holds = [hold(4, 10, from_round=2), hold(12, 12, from_round=2), hold(20, 10, from_round=2)]
    assert Puzzle(south, BYSTANDER, objectives=holds, rounds=2).state.score == (3, 0)


def test_the_fast_model_takes_the_objective_that_only_it_can_reach():
    south = {"fast": at(11, 3, move="green"), "slow": at(13, 3)}
    game = Puzzle(south, BYSTANDER, objectives=[hold(12, 10), hold(8, 19)], rounds=1)
    assert game.state.score == (2, 0)


def test_it_sends_two_to_outnumber_one():
    north = {"holder": at(12, 13, **HARMLESS, armour="immune")}
    south = {"one": at(9, 4), "two": at(15, 4)}
    assert Puzzle(south, north, objectives=[hold(12, 12)], rounds=1).state.score == (1, 0)


def test_it_leaves_the_terminal_to_the_model_that_can_hack_it():
    skills = {"health": "end", "melee": "str"}
    south = {"brawler": at(11, 4, skills=skills), "hacker": at(13, 3, int=10)}
    goals = [{"kind": "hack", "at": (6, 9), "points": 3}, hold(18, 9, from_round=2)]
    assert Puzzle(south, BYSTANDER, objectives=goals, rounds=3).state.score == (5, 0)


def test_it_goes_for_the_objective_that_is_nearer_by_path():
    game = Puzzle(
        {"hero": at(12, 8)},
        BYSTANDER,
        terrain=[box("wall", 0, 9, 22, 9.5)],
        objectives=[hold(12, 13), hold(3, 4)],
        rounds=2,
    )
    assert game.state.score == (2, 0)


def test_it_deploys_by_the_objectives_that_it_means_to_take():
    game = Puzzle(
        {"one": {}, "two": {}},
        BYSTANDER,
        deploy="yellow",
        objectives=[hold(3, 12), hold(21, 12)],
        rounds=1,
    )
    west, east = sorted(event.at.x for event in game.seen(Deployed) if event.model < 2)
    assert west < 8 and east > 16 and game.state.score == (2, 0)


def test_it_counts_on_a_third_action():
    south = {"hero": at(12, 2, abilities="[{modify: {actions: 1}}]")}
    game = Puzzle(south, BYSTANDER, objectives=[hold(12, 15.5), hold(12, 5, points=0)], rounds=1)
    assert game.state.score == (1, 0)


def test_it_counts_on_the_actions_of_a_house_rule():
    game = Puzzle(
        {"hero": at(12, 2)},
        BYSTANDER,
        objectives=[hold(12, 19, points=3), hold(4, 2)],
        house_rules={"actions": 4},
        rounds=1,
    )
    assert game.state.score == (3, 0)


def test_it_takes_a_shot_from_across_a_wide_table():
    gun = weapon("rifle", short="{stick: black}", long="{stick: black}")
    game = Puzzle(
        {"hero": at(4, 12, weapons=[gun], extras=STUCK)},
        {"far": at(44, 12, **HARMLESS)},
        table="{width: 48, depth: 24}",
        house_rules={"sticks": {"black": 22}},
        rounds=1,
    )
    assert len(game.acts(Shoot)) == 2


def test_it_shoots_and_then_steps_back_out_of_sight():
    game = Puzzle(
        {"hero": at(12.5, 6, end=3, weapons="pistol")},
        {"turret": at(13, 17, per=9, weapons=[weapon(damage=4)], extras=STUCK)},
        terrain=[box("wall", 0, 7, 11, 8)],
        rounds=3,
    )
    assert [type(act) for act in game.acts()[:2]] == [Shoot, Move]


def test_a_fighter_does_not_stand_and_trade_shots():
    brute = at(12, 3, str=9, per=1, weapons=["pistol", weapon("club", damage=4)])
    game = Puzzle({"brute": brute}, {"gunner": at(12, 20)}, rounds=3)
    assert game.acts(Charge)


class Gunner(Statue):
    def choose(self, ask):
        return next((c for c in ask.choices() if isinstance(c, AttackAct)), None) or super().choose(
            ask
        )


@pytest.mark.parametrize("order", [1, -1])
def test_the_model_that_is_about_to_fall_goes_first(order):
    south = {"doomed": at(10, 4, end=1, per=9), "idle": at(22, 2, **HARMLESS)}
    north = {"a": at(10, 14, end=2, per=9), "b": at(2, 22, **HARMLESS), "c": at(4, 22, **HARMLESS)}
    game = Puzzle(dict([*south.items()][::order]), north, rival=Gunner(), rounds=2)
    assert game.seen(Activated)[0].model == game.doomed.id


def test_a_carrier_sets_off_home_in_time():
    goal = {"kind": "carry", "at": (12, 12), "to": {"edge": "south", "depth": 3}, "points": 4}
    north = {"bait": at(12, 21, end=12, **HARMLESS)}
    assert Puzzle({"hero": at(12, 9)}, north, objectives=[goal], rounds=3).state.score == (4, 0)


def test_an_escort_does_not_walk_into_fire_while_there_is_time_to_wait():
    goal = {"kind": "escort", "model": "Guest", "to": {"edge": "north", "depth": 4}, "points": 5}
    game = Puzzle(
        {"guest": at(3, 3, end=2, **HARMLESS), "guard": at(16, 6, per=9)},
        {
            "sentry": at(12, 17, end=4, per=9, extras=STUCK),
            "other": at(23, 1, **HARMLESS, armour="immune"),
        },
        rival=Gunner(),
        objectives=[goal],
        rounds=7,
    )
    shots = [e.act for e in game.seen(ActionStarted) if isinstance(e.act, Shoot)]
    assert all(shot.target != game.guest.id for shot in shots)
    assert game.guest.place == "escaped"
