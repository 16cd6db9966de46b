"""Forces, set-up, the advantage, and ready and activate."""

import pytest

from game.rules.core.events import Activated, RoundEnded
from game.rules.deployment import Deploy, deployment_spots
from game.rules.turn.activation import ChooseAction
from game.rules.turn.reactions import Prepare
from game.rules.turn.rounds import Activate, ChooseFirstTurn, GiveFirstTurn, NextModel, Ready, Turn
from tests.support.cards import at, box, card, weapon
from tests.support.script import Script


def lines(south, north, **scenario):
    """So many models a side, named s0, s1... and n0, n1..."""
    return Script(
        {f"s{n}": at(10 + 3 * n, 10) for n in range(south)},
        {f"n{n}": at(10 + 3 * n, 16, end=2) for n in range(north)},
        **scenario,
    )


def test_an_entry_with_a_count_is_one_unit_of_so_many_models():
    game = Script({"gang": {"count": 3}, "loner": {}}, {"foe": {}}, deploy="red")
    south = [(model.name, model.unit) for model in game.state.models if model.side == 0]
    assert south == [("Gang 1", 0), ("Gang 2", 0), ("Gang 3", 0), ("Loner", 1)]


def test_a_model_costs_its_card_weapons_gear_and_upgrades(duel):
    fight = duel(
        weapon=weapon(cost=7),
        attacker_gear=card(cost=100),
        attacker_leader=card(cost=1000),
        attacker_heroic=True,
    )
    assert fight.attacker.cost == 10 + 7 + 100 + 1000 + 48


def deploying(**scenario):
    game = Script({"gang": {"count": 3}}, {"foe": {}}, deploy="red", **scenario)
    game.do((0,))
    return game


def test_sides_alternate_placing_one_model_and_the_larger_finishes():
    game, order = deploying(), []
    while offers := game.choices(Deploy):
        model = game.state.models[offers[0].model]
        order.append(model.side)
        game.do(Deploy(model.id, next(deployment_spots(game.state, model))))
    assert order == [0, 1, 0, 0]
    assert game.state.round == 1


@pytest.mark.parametrize(
    ("point", "reason"),
    [
        ((10, 5.5), None),
        ((0.5, 0.5), None),
        ((10, 5.6), "wholly inside"),
        ((0.4, 3), "wholly inside"),
        ((10, 45), "wholly inside"),
        ((21, 3), "A wall is there"),
        (None, "Choose where"),
    ],
)
def test_a_base_is_placed_wholly_inside_its_area(point, reason):
    found = deploying(terrain=[box("wall", 20, 0, 22, 6)]).why_not(Deploy(0, point))
    assert found is None if reason is None else reason in found


def test_a_side_places_only_its_own_models_and_not_on_each_other():
    game = deploying()
    assert "your models" in game.why_not(Deploy(game.foe.id, (10, 45)))
    game.do(Deploy(0, (10, 3)))
    game.do(Deploy(game.foe.id, (10, 45)))
    assert game.why_not(Deploy(1, (10.9, 3))) == "Gang 1 is standing there."


@pytest.mark.parametrize(("south", "north", "side"), [(1, 2, 0), (3, 2, 1)])
def test_the_side_with_fewer_models_chooses_who_starts(south, north, side):
    game = lines(south, north)
    assert game.waiting == ChooseFirstTurn(side)
    game.do(GiveFirstTurn(1 - side))
    assert game.waiting == Turn(1 - side)


@pytest.mark.parametrize("first", [0, 1])
def test_on_a_tie_the_advantage_is_random_and_then_changes_hands(first):
    game = lines(2, 2)
    assert game.dice == ["flip"]
    game.do((first,))
    for side in (first, 1 - first, first):
        assert game.waiting == ChooseFirstTurn(side)
        game.end_round()


def test_casualties_pass_the_advantage():
    game = lines(2, 2)
    game.do((1,))
    game.shoot(game.s0, game.n0, skill=2, armour=1)
    game.end_round()
    assert game.waiting == ChooseFirstTurn(1)


def test_a_held_model_activates_with_the_next_in_the_order_its_owner_picks():
    game = lines(3, 2)
    game.do(GiveFirstTurn(0))
    game.do(Ready(game.s0.id, hold=True))
    assert (game.s0.turn, game.waiting) == ("ready", Turn(1))
    game.do(Ready(game.n0.id))
    game.end_activation()
    game.do(Ready(game.s1.id))
    assert game.choices() == [Activate(game.s0.id), Activate(game.s1.id)]
    game.do(Activate(game.s1.id))
    game.end_activation()
    game.end_activation()
    assert [event.model for event in game.events(Activated)] == [game.n0.id, 1, 0]
    assert game.waiting == Turn(1)


def test_with_no_unmarked_model_left_a_side_must_activate():
    game = lines(2, 1)
    game.do(GiveFirstTurn(0))
    game.do(Ready(game.s0.id, hold=True))
    assert game.choices() == [Ready(game.n0.id)]
    assert "must activate" in game.why_not(Ready(game.n0.id, hold=True))


def test_held_models_activate_when_their_last_unmarked_friend_falls():
    game = lines(2, 3)
    game.do(GiveFirstTurn(1))
    game.do(Ready(game.n1.id, hold=True))
    game.do(Ready(game.s0.id, hold=True))
    game.do(Ready(game.n2.id, hold=True))
    game.do(Ready(game.s1.id))
    game.do(Activate(game.s0.id))
    game.shoot(game.s0, game.n0, skill=2, armour=1)
    game.end_activation()
    game.end_activation()
    assert game.waiting == NextModel(1)


def test_only_an_unused_model_of_your_own_can_be_marked():
    game = lines(2, 1)
    game.activate(game.s0)
    game.activate(game.n0)
    game.end_activation()
    assert game.why_not(Ready(game.s0.id)) and game.why_not(Ready(game.n0.id))


def test_a_side_with_nothing_left_is_skipped_and_the_round_ends_when_all_are_used():
    game = lines(3, 1)
    game.do(GiveFirstTurn(1))
    game.end_round()
    assert [game.state.models[e.model].side for e in game.events(Activated)] == [1, 0, 0, 0]
    assert game.events(RoundEnded) == [RoundEnded(1)]
    assert {model.turn for model in game.state.models} == {"unused"}


def test_an_activation_is_two_actions_and_repeats_are_allowed(duel):
    fight = duel()
    fight.shoot(skill=9)
    assert isinstance(fight.waiting, ChooseAction)
    fight.shoot(skill=9)
    assert (fight.state.active, fight.waiting) == (None, Turn(1))


def test_no_other_model_acts_in_the_middle_of_an_activation():
    game = lines(2, 1)
    game.activate(game.s0)
    assert "middle of its activation" in game.why_not(Prepare(model=game.s1.id))
