"""Mines, and the tests that enemies must pass to attack, charge or react to a model."""

from functools import cache
from pathlib import Path

import pytest

from game.ai.veteran import Veteran
from game.content.library import load_library
from game.content.schema.scenario import Scenario
from game.content.setup import make_setup
from game.content.text.rules_text import card_lines
from game.rules.abilities.activated import UseAbility
from game.rules.abilities.mines import mines_met
from game.rules.attacks import Shoot
from game.rules.core.events import ActionTestFailed, Attacked, MineChanged
from game.rules.core.measuring import place_model
from game.rules.movement import Move
from game.rules.odds import risks, success_chance
from game.rules.serialization import events_from, state_from, to_json
from game.rules.turn.reactions import required_tests
from tests.support.cards import box, read
from tests.support.script import Script

CARDS = Path(__file__).parents[2] / "cards" / "mines-and-dread.yaml"


@cache
def library():
    return load_library([CARDS])


def battle(south, north, **keys):
    """Each side is `{name: (unit, x, y)}`. `ann` is active."""
    sides = [
        {"name": side, "force": [{"name": n, "unit": u, "at": at} for n, (u, *at) in force.items()]}
        for side, force in (("South", south), ("North", north))
    ]
    written = {"name": "Test", "table": {"width": 24, "depth": 24}, "rounds": 4, "sides": sides}
    scenario = Scenario.model_validate(written | keys)
    game = Script(setup=make_setup(scenario, library().cards, library().rules))
    game.activate(game.ann)
    return game


def mined(bob=(6.5, 12), layer="sapper", north=(), **keys):
    """Ann has laid a mine at (10, 10) and walked off."""
    south = {"Ann": (layer, 10, 10), "Cat": ("ranger", 13.5, 8)}
    game = battle(south, {"Bob": ("ranger", *bob), **dict(north)}, **keys)
    game.use(game.ann)
    game.move(game.ann, (10, 4))
    return game


def news(game):
    return [event.how for event in game.events(MineChanged)]


def test_a_mine_goes_off_once_at_an_enemy_that_only_passes_it():
    game = mined()
    game.move(game.bob, (12.4, 12), armour=4)
    assert (game.bob.damage, game.bob.base.centre, game.state.mines) == (4, (12.4, 12), ())
    assert news(game) == ["laid", "live", "set_off"]


def test_a_mine_is_not_live_in_the_turn_that_it_is_laid():
    game = battle({"Ann": ("sapper", 10, 10)}, {"Bob": ("ranger", 10, 12)})
    game.prepare(game.bob)
    game.use(game.ann)
    game.move(game.bob, (11, 12), pace="reaction")
    assert not game.bob.damage
    game.activate(game.bob, armour=4)
    assert game.bob.damage == 4


def test_friends_and_enemies_that_keep_away_or_behind_a_wall_leave_it_alone():
    game = mined(terrain=[box("wall", 7, 11, 13, 11.2)])
    game.move(game.bob, (12.4, 12))
    game.move(game.bob, (12.4, 16))
    game.move(game.cat, (10, 10))
    assert news(game) == ["laid", "live"]


def test_a_mine_can_spread_from_the_enemy_that_sets_it_off():
    game = mined((10, 16), "blaster", {"Dan": ("ranger", 12, 15.5), "Eve": ("ranger", 20, 20)})
    game.move(game.bob, (10, 14))
    assert [model.damage for model in (game.bob, game.dan, game.eve)] == [1, 1, 0]


def test_mines_survive_a_save():
    game = mined()
    stored = read(to_json(game.state).decode())
    assert state_from(stored, game.setup).mines == game.state.mines != ()
    events = game.events(MineChanged)
    assert events_from(read(to_json(events).decode()), game.setup) == events


def test_the_veteran_keeps_clear_of_a_mine_on_its_way():
    hold = {"kind": "hold", "at": (10, 5), "points": 3}
    game = battle({"Ann": ("sapper", 10, 11)}, {"Bob": ("sapper", 10, 15)}, objectives=[hold])
    game.use(game.ann)
    place_model(game.state, game.ann, game.ann.base.at((23, 23)))
    game.activate(game.bob)
    cleared, base, met = game.state.copy(), game.bob.base, []
    cleared.mines = ()
    for state in (cleared, game.state):
        path = Veteran().decide(state).path
        met.append(len(mines_met(game.state, game.bob, base, path, base.at(path[-1]))))
    assert met == [1, 0]


def test_the_veteran_lays_a_mine_on_the_objective_that_it_holds():
    hold = {"kind": "hold", "at": (10, 10), "points": 3}
    game = battle({"Ann": ("sapper", 10, 10)}, {"Bob": ("sapper", 10, 23)}, objectives=[hold])
    for _ in range(2):
        game.do(Veteran().decide(game.state))
    assert news(game)[:1] == ["laid"] and not game.choices(UseAbility)


def facing(enemy):
    return battle({"Ann": ("ranger", 10, 10)}, {"Bob": (enemy, 10, 15)})


def test_an_attack_needs_the_test_and_a_failure_loses_the_action():
    game = facing("horror")
    game.shoot(game.ann, game.bob, skill=6)
    assert (game.needed, game.events(Attacked), game.state.active.actions) == (5, [], 1)
    assert game.events(ActionTestFailed)
    game.shoot(game.ann, game.bob, skill=[5, 2], armour=4)
    assert game.bob.damage == 2


def test_the_odds_and_the_veteran_count_the_test():
    shot, found = Shoot(model=0, weapon=0, target=1), []
    for enemy in ("ranger", "horror"):
        state = facing(enemy).state
        odds = risks(state, shot.aimed(state))[0].odds
        found.append(
            (odds.hit, odds.mean, Veteran().outlook(state, 0).position.pairs[0, 1]["share"][0, 0])
        )
    game = facing("horror")
    game.shoot(game.ann, game.bob)
    passes = success_chance(game.state, game.waiting)
    assert 0.3 < passes < 0.7
    assert found[1] == pytest.approx([passes * plain for plain in found[0]], abs=1e-5)


@pytest.mark.parametrize(("face", "attacks"), [([5, 10], 1), (6, 0)])
def test_a_reacting_attack_takes_one_test(face, attacks):
    game = facing("horror")
    game.prepare(game.ann)
    game.move(game.bob, (10, 14))
    game.shoot(game.ann, game.bob, pace="reaction", skill=face)
    assert (len(game.events(Attacked)), game.ann.prepared, game.dice) == (attacks, False, [])


@pytest.mark.parametrize(("face", "y"), [(5, 8), (6, 10)])
def test_any_other_reaction_takes_the_test_too(face, y):
    game = facing("shade")
    game.prepare(game.ann)
    game.move(game.bob, (10, 14))
    assert required_tests(game.state, Move(model=0, pace="reaction", path=((10, 8),)))
    game.move(game.ann, (10, 8), pace="reaction", skill=face)
    assert game.ann.base.y == y


def test_a_test_is_only_for_what_it_names():
    game = facing("shade")
    game.shoot(game.ann, game.bob, skill=2, armour=4)
    game.charge(game.ann, game.bob, skill=6)
    assert (game.bob.damage, game.ann.engaged) == (2, ())


@pytest.mark.parametrize(
    ("unit", "wording"),
    [
        ("horror", "makes an enemy pass a Charisma test at +1 to attack or react to it."),
        (
            "sapper",
            "Lay a mine where this model stands, which is live from the next turn. When an enemy "
            "first comes within orange of the mine, that enemy takes 4 physical damage.",
        ),
    ],
)
def test_wording(unit, wording):
    cards = library().cards
    assert any(wording in words for _, words in card_lines(cards.units[unit], cards))
