"""Saving, loading, replaying and taking over."""

import errno
import json
import os
import shutil
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.battle.battle import Battle
from game.battle.envelope import MOST_BYTES, sealed
from game.battle.replay import ReplayMismatch, replay_of, take_over, verify
from game.battle.saves import battle_json, load_battle, save_battle
from game.content.errors import BadInput
from game.content.library import load_library
from game.rules.attacks import Fight
from game.rules.core.luck import LuckOffer
from game.rules.movement import Move
from game.rules.serialization import to_json
from game.rules.turn.reactions import Reaction
from game.rules.turn.rounds import GiveFirstTurn, Ready
from tests.support.cards import at, setup_of
from tests.support.setups import EXAMPLES, crossroads


@pytest.fixture
def battle(play_on):
    return play_on(Battle(crossroads(), 5), 60)


@pytest.fixture
def path(battle, tmp_path):
    save_battle(battle, tmp_path / "my battle.json")
    return tmp_path / "my battle.json"


def refusal(path, data):
    """Why a save with these bytes is refused. It must be named, and left as it is."""
    path.write_bytes(data)
    with pytest.raises(BadInput) as caught:
        load_battle(path)
    assert path.name in str(caught.value)
    assert path.read_bytes() == data
    return str(caught.value)


def test_a_loaded_battle_goes_on_the_same_way(battle, path, play_on):
    loaded = load_battle(path)
    assert battle_json(play_on(loaded)) == battle_json(play_on(battle))


@pytest.mark.parametrize("stop", [LuckOffer, Reaction])
def test_a_battle_can_be_saved_in_the_middle_of_an_action(stop, tmp_path, play_on):
    setup = setup_of({"ann": at(10, 10, heroic=True)}, {"bob": at(10, 14, heroic=True)}, rounds=40)
    battle = Battle(setup, 1)
    while not isinstance(battle.decision, stop):
        assert play_on(battle, 1).decision
    save_battle(battle, tmp_path / "middle.json")
    loaded = load_battle(tmp_path / "middle.json")
    assert loaded.decision == battle.decision
    assert play_on(loaded, 50).digest == play_on(battle, 50).digest


def test_a_recorded_battle_verifies_after_its_card_files_are_deleted(tmp_path, play_on):
    folder = shutil.copytree(EXAMPLES, tmp_path / "mine")
    battle = play_on(Battle(load_library().setup(folder / "crossroads.yaml"), 2))
    save_battle(battle, tmp_path / "record.json")
    shutil.rmtree(folder)
    loaded = load_battle(tmp_path / "record.json")
    verify(loaded)
    assert (loaded.digest, loaded.state.outcome) == (battle.digest, battle.state.outcome)


def test_a_replay_does_not_drift_after_an_interrupted_move(tmp_path):
    laming = "{when: hits, do: {to: other, inflict: injured-leg}}"
    setup = setup_of({"ann": at(10, 10)}, {"bob": at(10, 11, abilities=laming, str=6)})
    ends = set()
    for seed in range(12):
        battle = Battle(setup, seed)
        for action in (GiveFirstTurn(0), Ready(0), Move(model=0, path=((9.1, 8.3), (10.3, 6.7)))):
            battle.act(action)
        save_battle(battle, tmp_path / "stopped.json")
        loaded = load_battle(tmp_path / "stopped.json")
        for each in (battle, loaded):
            each.act(Fight(model=1, pace="free_attack", weapon=1, target=0))
        verify(loaded)
        assert loaded.state.models[0].base == battle.state.models[0].base
        ends.add(battle.state.models[0].base)
    assert len(ends) == 2


def test_a_bot_named_in_a_save_is_not_imported(tmp_path, monkeypatch):
    (tmp_path / "saved_bot.py").write_text("class Bot: ...", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    save_battle(Battle(crossroads(), 1, ("human", "saved_bot:Bot")), tmp_path / "bot.json")
    assert load_battle(tmp_path / "bot.json").players == ("human", "saved_bot:Bot")
    assert "saved_bot" not in sys.modules


@pytest.mark.parametrize("seed", [-1, 2**64 + 5])
def test_any_seed_survives_a_save(seed, tmp_path):
    save_battle(Battle(crossroads(), seed), tmp_path / "seed.json")
    assert load_battle(tmp_path / "seed.json").seed == seed


@pytest.mark.parametrize("share", [0, 0.01, 0.5, 0.9999])
def test_a_cut_off_save_is_refused(path, share):
    data = path.read_bytes()
    assert "cut off" in refusal(path, data[: int(len(data) * share)])


def test_an_edited_save_is_refused(path):
    assert "edited" in refusal(path, path.read_bytes().replace(b'"seed":5', b'"seed":6'))


def test_an_oversized_save_is_refused(path):
    assert "over 50 MB" in refusal(path, path.read_bytes().ljust(MOST_BYTES + 1))


@pytest.mark.parametrize(
    "rest", [b'"kind":"battle","body":{}', b'"kind":{"of":"battle"},"checksum":7']
)
def test_a_later_format_is_refused_with_a_word_to_upgrade_whatever_its_shape(path, rest):
    assert "upgrade" in refusal(path, b'{"format":2,' + rest + b"}")


@pytest.mark.parametrize(
    "data",
    [b"[]", b'{"name": "cards"}', b"units: {}", b"\x89PNG\r\n", b'{"body":' + b"[" * 100_000],
    ids=["list", "other JSON", "YAML", "picture", "deep"],
)
def test_another_kind_of_file_is_refused(path, data):
    assert "saved battle" in refusal(path, data)


def test_a_missing_save_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "gone.json", tmp_path):
        with pytest.raises(BadInput, match="cannot be read"):
            load_battle(path)


def many(count):
    checks = [HealthCheck.function_scoped_fixture]
    return settings(
        max_examples=count,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=checks,
    )


def test_a_save_with_any_bytes_changed_is_refused_or_is_the_same_battle(battle, path, scale):
    whole = path.read_bytes()

    @many(scale(100, 5000))
    @given(
        st.integers(0, 130) | st.integers(0, len(whole)), st.integers(0, 9), st.binary(max_size=9)
    )
    def check(start, cut, patch):
        path.write_bytes(data := whole[:start] + patch + whole[start + cut :])
        try:
            assert battle_json(load_battle(path)) == battle_json(battle)
        except BadInput as error:
            assert path.name in str(error)
        assert path.read_bytes() == data

    check()


def places_in(value, steps=()):
    inside = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in inside:
        yield (*steps, key)
        yield from places_in(value[key], (*steps, key))


def test_a_sound_envelope_round_a_wrong_battle_loads_or_is_refused(battle, path, scale):
    body = battle_json(battle)
    values = st.sampled_from([None, -1, 0, 999, 1.5, "", "x", [], [0], {}, {"is": "Land"}, True])

    @many(scale(100, 5000))
    @given(st.sampled_from(list(places_in(json.loads(body)))), values)
    def check(steps, value):
        inner = saved = json.loads(body)
        for key in steps[:-1]:
            inner = inner[key]
        inner[steps[-1]] = value
        path.write_bytes(sealed("battle", json.dumps(saved).encode()))
        try:
            assert isinstance(load_battle(path), Battle)
        except BadInput as error:
            assert path.name in str(error)

    check()


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_full_disk_keeps_the_previous_save_and_the_battle(
    battle, path, play_on, monkeypatch, failing
):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = path.read_bytes()
    with monkeypatch.context() as patch, pytest.raises(BadInput, match=r"my battle.*No space"):
        patch.setattr(os, failing, full)
        save_battle(play_on(battle, 5), path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])
    save_battle(play_on(battle, 5), path)
    assert load_battle(path).digest == battle.digest


def test_verify_names_the_step_that_differs(battle):
    number = next(n for n, answer in enumerate(battle.inputs) if isinstance(answer, GiveFirstTurn))
    battle.inputs[number] = GiveFirstTurn(1 - battle.inputs[number].side)
    with pytest.raises(ReplayMismatch, match=f"step {number + 1} comes out differently"):
        verify(battle)
    battle.inputs[number] = GiveFirstTurn(2)
    with pytest.raises(ReplayMismatch, match=f"step {number + 1} is not legal"):
        verify(battle)


def test_verify_notices_a_position_that_the_steps_do_not_lead_to(battle):
    battle.state.models[0].damage += 1
    with pytest.raises(ReplayMismatch, match="saved position"):
        verify(battle)


def test_taking_over_from_any_step_shares_the_past_and_leaves_the_record_alone(battle, play_on):
    before = battle_json(battle)
    for steps in range(0, len(battle.inputs) + 1, 7):
        branch = take_over(battle, steps, seed=99, players=("human", "random"))
        assert branch.inputs[:steps] == battle.inputs[:steps]
        assert branch.decision and branch.undo_side is None
        verify(play_on(branch, 10))
    assert battle_json(battle) == before


def test_a_battle_taken_over_stands_where_the_replay_did_and_has_dice_of_its_own(battle, play_on):
    steps = next(n for n, answer in enumerate(battle.inputs) if isinstance(answer, Ready))
    first, second = (take_over(battle, steps, seed, battle.players) for seed in (5, 6))
    assert to_json(second.state) == to_json(replay_of(battle).transitions[steps].state)
    assert play_on(first).digest == play_on(battle).digest != play_on(second).digest
