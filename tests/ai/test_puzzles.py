"""Positions with one right answer, which both of the thinking players must find."""

from itertools import takewhile

import pytest

from game.rules.attacks import AttackAct, Shoot
from game.rules.core.events import Attacked, Moved, RoundEnded
from game.rules.core.measuring import sees
from game.rules.turn.reactions import Prepare
from tests.ai.puzzle import HARMLESS, Puzzle, Statue, hold
from tests.support.cards import at, box, weapon

pytestmark = pytest.mark.parametrize("player", ["veteran", "warlord:20"])
BYSTANDER = {"bystander": at(23, 1, **HARMLESS, armour="immune")}


def test_it_leaves_a_u_shaped_wall(player):
    cup = [(6, 5), (7, 5), (7, 11), (17, 11), (17, 5), (18, 5), (18, 12), (6, 12)]
    game = Puzzle(
        {"hero": at(12, 10)},
        BYSTANDER,
        player,
        terrain=[{"kind": "wall", "points": cup}],
        objectives=[hold(12, 15)],
        rounds=4,
    )
    assert game.state.score[0] >= 1


@pytest.mark.parametrize("millimetres", [25, 32, 50])
def test_it_uses_a_gap_that_just_fits_its_base(player, millimetres):
    east = 11.3 + millimetres / 25.4 + 0.02
    game = Puzzle(
        {"hero": at(7, 7, base=millimetres)},
        BYSTANDER,
        player,
        terrain=[box("wall", 0, 11, 11.3, 12), box("wall", east, 11, 24, 12)],
        objectives=[hold(16, 17)],
        rounds=3,
    )
    assert game.state.score[0] >= 1


def test_a_big_base_goes_round_a_barricade_that_it_cannot_cross(player):
    game = Puzzle(
        {"hero": at(12, 9, base=50)},
        BYSTANDER,
        player,
        terrain=[box("barricade", 6, 11, 18, 11.5)],
        objectives=[hold(12, 15)],
        rounds=4,
    )
    assert game.state.score[0] >= 1


def test_it_stays_on_the_winning_objective_rather_than_chase(player):
    game = Puzzle(
        {"hero": at(12, 6, weapons=["club"])},
        {"bait": at(12, 13.5, end=1, **HARMLESS), "other": at(2, 22, **HARMLESS)},
        player,
        objectives=[hold(12, 6)],
        rounds=1,
    )
    assert game.state.score == (1, 0)


def test_it_contests_in_the_last_round(player):
    game = Puzzle(
        {"hero": at(12, 2.2)},
        {"holder": at(12, 13, **HARMLESS)},
        player,
        objectives=[hold(12, 12.5)],
        rounds=1,
    )
    assert game.state.score == (0, 0)


@pytest.mark.parametrize("wounded", ["left", "right"])
def test_it_finishes_the_wounded_enemy(player, wounded):
    game = Puzzle(
        {"hero": at(12, 4, weapons=["pistol"])},
        {"left": at(8, 14, end=5), "right": at(16, 14, end=5)},
        player,
        prepare=lambda game: setattr(getattr(game, wounded), "damage", 4),
        rounds=3,
    )
    assert game.acts(AttackAct)[0].target == getattr(game, wounded).id


def test_it_takes_energy_weapons_to_a_target_armoured_only_against_physical_damage(player):
    game = Puzzle(
        {"hero": at(12, 4, weapons=[weapon(), weapon(type="energy")])},
        {"tank": at(12, 14, armour="4+1", **HARMLESS)},
        player,
        rounds=2,
    )
    assert {shot.weapon for shot in game.acts(Shoot)} == {1}


def test_each_weapon_goes_to_the_target_that_it_can_hurt(player):
    game = Puzzle(
        {"laser": at(10, 4, weapons=[weapon(type="energy")]), "slug": at(14, 4, weapons="pistol")},
        {"tank": at(14, 14, armour="4+1"), "mirror": at(10, 14, armour={"energy": "4+1"})},
        player,
        rounds=1,
    )
    pairs = {(shot.model, shot.target) for shot in game.acts(Shoot)}
    assert pairs == {(game.laser.id, game.tank.id), (game.slug.id, game.mirror.id)}


class Camper(Statue):
    def choose(self, ask):
        wanted = (each for each in ask.choices() if isinstance(each, Shoot | Prepare))
        return next(wanted, None) or super().choose(ask)


def test_it_flanks_a_player_who_camps(player):
    game = Puzzle(
        {"hero": at(12, 3, weapons="pistol"), "mate": at(14, 3, weapons="pistol")},
        {"camper": at(12, 19.1, weapons="pistol")},
        player,
        rival=Camper(),
        terrain=[box("wall", 8, 17.5, 16, 18.5)],
        rounds=5,
    )
    attacks = [each.attack for each in game.seen(Attacked) if each.attack.target == game.camper.id]
    assert any(attack.cover == 0 for attack in attacks)
    assert any(moved.end.y > 17 for moved in game.seen(Moved))


def test_it_does_not_blast_its_own_side_for_nothing(player):
    cannot_move = {"extras": "[{modify: {cannot: [move, charge]}}]"}
    game = Puzzle(
        {
            "hero": at(12, 4, weapons="grenade", **cannot_move),
            "friend": at(12, 10, end=2, **HARMLESS, **cannot_move),
        },
        {"tank": at(12, 11, armour="immune")},
        player,
        rounds=2,
    )
    assert not game.acts(AttackAct)


def test_it_throws_between_two_enemies(player):
    game = Puzzle(
        {"hero": at(12, 4, weapons="grenade", per=10)},
        {"left": at(10, 11.5, **HARMLESS), "right": at(14, 11.5, **HARMLESS)},
        player,
        rounds=1,
    )
    assert game.seen(Attacked)[0].attack.at.centre == (12, 11.5)


def test_its_last_model_keeps_out_of_sight_when_only_a_wipe_out_could_lose(player):
    def far_ahead(game):
        game.state.score = (20, 0)
        game.hero.damage = 3

    game = Puzzle(
        {"hero": at(12, 5, end=4)},
        {"gunner": at(12, 16, per=9, end=2), "other": at(14, 16, per=9, end=2)},
        player,
        prepare=far_ahead,
        terrain=[box("wall", 0, 6, 10, 7)],
        objectives=[hold(12, 9)],
        rounds=3,
    )
    first_round = takewhile(lambda event: not isinstance(event, RoundEnded), game.events)
    hiding = [event.end for event in first_round if isinstance(event, Moved)][-1]
    assert not any(sees(game.state, hiding, foe.base) for foe in (game.gunner, game.other))
