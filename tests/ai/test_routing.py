"""The planner's own paths, against the engine's judge and the engine's slower search."""

from collections import Counter
from random import Random

import pytest

from game.ai.planning.moves import charge_at, walk
from game.ai.players import play_out
from game.ai.veteran import Veteran
from game.battle.battle import Battle
from game.rules.movement import path_to
from game.rules.movement.charge import charge_path, why_not_charge
from game.rules.turn.rounds import Turn
from tests.support.setups import shipped


def models_in_play(scenario):
    """Each model on the table, with its arrays and speed, at some of the turns of three battles."""
    for seed in range(3):
        battle, veteran = Battle(shipped(scenario), seed), Veteran()
        for step, _ in enumerate(play_out(battle, [Veteran(), Veteran()])):
            if isinstance(battle.decision, Turn) and step % 3 == 0:
                state = battle.state
                position = veteran.outlook(state, 0).position
                for model in state.on_table():
                    speed, can_move = position.cards[model.id].mobility(state, model, "action")
                    if can_move:
                        yield state, position, model, speed


@pytest.mark.parametrize("scenario", ["fuel-run", "county-hospital"])
def test_charges_are_legal_and_hardly_any_is_missed(scenario):
    counts = Counter()
    for state, position, model, speed in models_in_play(scenario):
        for enemy in state.enemies(model):
            if not why_not_charge(state, model, enemy):
                charge = charge_at(state, position, model, enemy, "action", speed)
                counts["possible"] += bool(charge_path(state, model, enemy, "action"))
                counts["refused" if charge and charge.why_not(state) else bool(charge)] += 1
    assert counts["possible"] > 50
    assert counts[True] >= 0.97 * counts["possible"]
    assert counts["refused"] <= 0.02 * counts[True]


@pytest.mark.parametrize("scenario", ["fuel-run", "county-hospital"])
def test_moves_are_legal_and_reach_the_spots_that_the_engine_can(scenario):
    counts, rng = Counter(), Random(1)
    for state, position, model, speed in models_in_play(scenario):
        paths, here = position.travels[model.id].paths, position.spots[model.id]
        near = (paths.lengths[0, here] < speed.easy + 1).nonzero()[0].tolist()
        for spot in rng.sample(near, min(len(near), 2)):
            goal = paths.layout.points[spot]
            move = walk(position, model, "action", speed, here, spot, None, True)
            assert not (move and move.why_not(state))
            if goal != model.base.centre and path_to(state, model, goal, "action"):
                counts[bool(move) and move.path[-1] == goal] += 1
    assert counts[True] > 300
    assert counts[False] <= 0.03 * counts[True]
