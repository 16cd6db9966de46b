"""`simulate --load` plays on from a saved battle."""

import json

import pytest

from game import Battle, Concede, Rookie, load_battle, play_out, save_battle
from game.battle.replay import verify
from tests.support.setups import shipped

LOAD = "simulate", "--load", "half.json", "--players", "rookie,rookie"


@pytest.fixture
def half(run):
    battle = Battle(shipped("first-blood"), 1)
    for _ in play_out(battle, [Rookie(), Rookie()]):
        if battle.state.round == 2:
            break
    save_battle(battle, "half.json")
    return battle


def test_each_battle_goes_on_from_the_save_with_new_dice(run, half, tmp_path):
    saved = (tmp_path / "half.json").read_bytes()
    digests = set()
    for seed in (1, 2, 3):
        status, out, _ = run(*LOAD, "--seed", seed, "--record", "end.json")
        assert status == 0 and "Playing on from: First Blood, round 2" in out
        end = load_battle("end.json")
        verify(end)
        assert end.inputs[: len(half.inputs)] == half.inputs and end.state.outcome
        digests.add(end.digest)
    for _ in play_out(half, [Rookie(), Rookie()]):
        pass
    assert len(digests | {half.digest}) == 4
    assert (tmp_path / "half.json").read_bytes() == saved


def test_many_are_summed_up_alike_on_any_number_of_workers(run, half):
    one, two = (
        json.loads(run(*LOAD, "--games", 6, "--seed", 4, "--jobs", jobs, "--json")[1])
        for jobs in (1, 2)
    )
    assert (one["games"], one["errors"], one["digest"]) == (6, 0, two["digest"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["simulate"], "name a scenario"),
        (["simulate", "--load", "none.json"], "cannot be read"),
        (["simulate", "--load", "over.json"], "this battle is over"),
        ([*LOAD, "first-blood"], "without a scenario"),
        ([*LOAD, "--rules", "karma"], "without --rules"),
        ([*LOAD, "--record", "half.json"], "would replace the save"),
    ],
)
def test_a_mistake_is_explained(run, half, arguments, message):
    half.act(Concede(half.decision.side))
    save_battle(half, "over.json")
    status, _, err = run(*arguments)
    assert status == 2 and message in err
