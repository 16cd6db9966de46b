"""A scenario that the loader accepts is always deployed in full."""

from itertools import combinations
from random import Random

import pytest

from game.ai.players import take_decision
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.content.checks.placement import placement_faults
from game.content.errors import BadInput
from game.geometry.shapes import gap
from game.rules.core.events import RanksClosed
from game.rules.core.measuring import why_not_stand
from game.rules.deployment import Deployment
from tests.support.cards import at, box, setup_of


def gang(count):
    return {"count": count, "base": 32}


def crowded(south, north, size=6, **scenario):
    return setup_of(south, north, deploy=size, table={"width": size, "depth": size}, **scenario)


def deployed(setup, player, seed):
    """The battle once every model stands legally, and whether the sides closed ranks."""
    battle, chooser = Battle(setup, seed), make_player(player)
    events = list(battle.opening)
    while isinstance(battle.decision, Deployment):
        events += take_decision(battle, chooser)
    state = battle.state
    assert len(state.on_table()) == len(state.models)
    assert not any(why_not_stand(state, model, model.base) for model in state.models)
    return battle, RanksClosed() in events


@pytest.mark.parametrize("player", ["random", "rookie", "veteran"])
def test_the_sides_close_ranks_when_the_table_fills_up(player):
    setup = crowded({"cook": gang(9)}, {"thief": gang(9)})
    assert not list(placement_faults(setup))
    assert deployed(setup, player, 1)[1]


def test_a_model_with_a_place_of_its_own_keeps_it():
    setup = crowded({"cook": gang(7), "chef": at(3, 3)}, {"thief": gang(7)})
    battle, closed = deployed(setup, "random", 1)
    assert closed
    assert battle.state.models[7].base.centre == (3, 3)


def test_any_mix_of_bases_is_refused_or_deployed(scale):
    closings = 0
    for seed in range(scale(12, 500)):
        rng = Random(seed)
        forces = [
            {
                f"{side}{n}": {"count": rng.randint(1, 4), "base": rng.choice((25, 32, 50, 80))}
                for n in (1, 2)
            }
            for side in "ab"
        ]
        terrain = [box("wall", 4, 4, 5, 7), box("platform", 6, 0, 9, 3, height="orange")]
        setup = crowded(*forces, size=9, terrain=rng.sample(terrain, rng.randint(0, 2)))
        if not list(placement_faults(setup)):
            battle, closed = deployed(setup, "random", seed)
            bases = [model.base for model in battle.state.models]
            assert all(a.z != b.z or gap(a, b) > -1e-6 for a, b in combinations(bases, 2))
            closings += closed
    assert closings


def test_sides_that_fit_their_areas_but_not_the_table_together_are_refused():
    setup = crowded({"cook": gang(14)}, {"thief": gang(14)})
    (fault,) = placement_faults(setup)
    assert "two sides' 28 models fit the table, with no room for Cook on its 32 mm" in fault.message
    with pytest.raises(BadInput, match="no room for Cook"):
        deployed(setup, "random", 1)
