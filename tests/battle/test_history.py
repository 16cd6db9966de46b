"""Reviewing and undoing from a save, whatever the rules and the machine are by then."""

import json
import math
import zlib
from base64 import b64encode

import pytest

from game.ai.players import Ask
from game.ai.random_player import RandomPlayer
from game.battle.battle import Battle
from game.battle.checksums import rounded_json
from game.battle.envelope import sealed
from game.battle.replay import ReplayMismatch, replay_of, take_over, verify
from game.battle.saves import battle_from, battle_json, load_battle
from game.rules import engine
from game.rules.movement import Move
from game.rules.serialization import to_json
from game.rules.turn.activation import EndActivation
from game.rules.turn.rounds import GiveFirstTurn, Ready
from tests.battle.test_random_cards import oddities
from tests.support.cards import at, setup_of
from tests.support.setups import crossroads, generated


def reloaded(battle):
    return battle_from(battle_json(battle))


def watched(setup, seed):
    """A random battle that was saved and opened now and then, and its beats as they happened."""
    battle, transitions = Battle(setup, seed), []
    while battle.decision:
        battle.act(RandomPlayer().choose(Ask.of(battle)), transitions=transitions)
        if len(battle.inputs) % 37 == 0:
            battle = reloaded(battle)
    return battle, transitions


@pytest.mark.parametrize("make", [generated, oddities])
def test_a_saved_battle_is_reviewed_whole_without_the_rules(make, scale, monkeypatch):
    for seed in range(1, scale(3, 100)):
        battle, transitions = watched(make(seed), seed)
        saved = battle_json(battle)
        with monkeypatch.context() as patch:
            patch.setattr(engine, "RULES_VERSION", engine.RULES_VERSION + 1)
            loaded = battle_from(saved)
            patch.setattr(engine, "apply", None)
            replay = replay_of(loaded)
        assert not replay.gap
        assert rounded_json(replay.transitions[-len(transitions) :]) == rounded_json(transitions)


def test_a_battle_that_is_never_saved_keeps_no_history(play_on):
    assert len(play_on(Battle(crossroads(), 1)).history) == 0


def test_under_other_rules_a_battle_is_played_on_and_taken_over_but_not_verified(
    play_on, monkeypatch
):
    saved = battle_json(play_on(Battle(crossroads(), 5), 60))
    apply = engine.apply
    monkeypatch.setattr(engine, "RULES_VERSION", engine.RULES_VERSION + 1)
    monkeypatch.setattr(engine, "apply", lambda *given: apply(*given)[::-1])
    battle = reloaded(play_on(battle_from(saved), 20))
    with pytest.raises(ReplayMismatch, match=r"rules version.*comes out differently"):
        verify(battle)
    branch = reloaded(play_on(take_over(battle, 50, 9, battle.players)))
    assert branch.state.outcome
    assert replay_of(battle).gap == replay_of(branch).gap == ""


def test_a_gap_runs_from_the_first_step_that_differs_to_the_position_and_hides_its_reasons(play_on):
    battle = play_on(Battle(crossroads(), 5), 60)
    battle.checks[20], battle.reasons = "other", {19: "Known.", 20: "Not known."}
    steps = len(battle.inputs)
    replay = replay_of(reloaded(play_on(reloaded(battle), 10)))
    assert (replay.missing, replay.reasons) == (set(range(21, steps)), {19: "Known."})
    assert "step 21 comes out differently" in replay.gap
    assert to_json(replay.transitions[steps].state) == to_json(battle.state)


@pytest.mark.parametrize("line", [b"[", b'{"state":{"round":"x"}}', b'{"events":[{}]}'])
def test_an_unreadable_history_leaves_the_last_position(line, play_on, tmp_path):
    battle = play_on(Battle(crossroads(), 5), 10)
    body = json.loads(battle_json(battle))
    lines = b"\n".join([line] * len(battle.history))
    body["history"] = b64encode(zlib.compress(lines)).decode()
    (tmp_path / "a.json").write_bytes(sealed("battle", json.dumps(body).encode()))
    replay = replay_of(load_battle(tmp_path / "a.json"))
    assert "history cannot be read" in replay.gap
    assert to_json(replay.transitions[-1].state) == to_json(battle.state)


def test_undo_survives_a_save_and_the_history_follows_it():
    battle = Battle(setup_of({"ann": at(10, 10)}, {"bob": at(40, 40)}), 1)
    positions = []
    for action in (GiveFirstTurn(0), Ready(0), Move(model=0, path=((11, 11),))):
        positions.append(to_json(battle.state))
        battle.act(action)
    for position in positions[:0:-1]:
        battle = reloaded(battle)
        assert battle.undo_side == 0
        battle.undo()
        assert to_json(battle.state) == position
    battle.act(Ready(0))
    battle.act(EndActivation())
    battle.join_last_decision()
    battle = reloaded(battle)
    verify(battle)
    assert [transition.answer for transition in replay_of(battle).transitions[-2:]] == [
        Ready(0),
        EndActivation(),
    ]
    battle.undo()
    assert to_json(battle.state) == positions[1]


@pytest.mark.parametrize("way", [-math.inf, math.inf])
def test_a_recording_verifies_with_another_maths_library(way, play_on, monkeypatch, scale):
    saves = [battle_json(play_on(Battle(oddities(n), n))) for n in range(1, scale(5, 60))]
    for name in ("sin", "cos", "atan2"):
        exact = getattr(math, name)
        monkeypatch.setattr(math, name, lambda *x, exact=exact: math.nextafter(exact(*x), way))
    for saved in saves:
        verify(battle_from(saved))


@pytest.mark.parametrize("number", [0.0, 1e-17, 0.00005, 10.03125, -3.5])
def test_the_last_digit_of_a_number_is_not_hashed_but_a_real_difference_is(number):
    near = [math.nextafter(number, -math.inf), number, math.nextafter(number, math.inf)]
    assert len({rounded_json(each) for each in near}) == 1
    assert rounded_json(number) != rounded_json(number * 1.001 + 0.001)


def test_text_that_looks_like_a_number_can_be_hashed():
    assert rounded_json(["-.5", "-e-1", "1.2.3", "a-1e-"]).count(b'"') == 8
