import json
import os
import subprocess
import sys

import pytest

from game.battle.saves import save_battle
from game.cli import main
from game.ui import app as window
from tests.ui.helpers import played, write

BOT = """
open("imported", "w").close()
class Bot:
    def choose(self, ask):
        return ask.choices()[0]
"""


@pytest.fixture
def scenes(monkeypatch):
    """What is on the stack after one frame, when the window is closed."""
    seen = []

    def run(app, scene=None):
        if scene:
            app.push(scene)
        app.frame()
        seen[:] = app.scenes
        app.close()

    monkeypatch.setattr(window.App, "run", run)
    return seen


@pytest.fixture
def run(capsys, scenes, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(*words):
        with pytest.raises(SystemExit) as stop:
            main([str(word) for word in words])
        return stop.value.code, *capsys.readouterr()

    return command


def names(scenes):
    return [type(scene).__name__ for scene in scenes]


def test_bare_opens_the_menu(run, scenes):
    assert run()[0] == 0
    assert names(scenes) == ["MenuScene"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_bare_narrates_a_demo_and_play_says_so():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    demo, play = (
        subprocess.run(
            [sys.executable, "-m", "game", *words], env=env, capture_output=True, text=True
        )
        for words in ([], ["play"])
    )
    assert (demo.returncode, play.returncode) == (0, 2)
    assert "cannot open a window" in demo.stderr
    assert "cannot open a window" in play.stderr
    assert "First Blood (seed" in demo.stdout
    assert "Round 1" in demo.stdout


def test_play_defaults_to_a_solo_battle_over_the_menu(run, scenes):
    assert run("play")[0] == 0
    assert names(scenes) == ["MenuScene", "BattleScene"]
    assert scenes[1].battle.players == ("human", "veteran")


def test_play_takes_its_options(run, scenes, tmp_path):
    write(tmp_path / "guest.yaml", "units: {guest: {extends: dirt-farmer}}")
    write(tmp_path / "guests.yaml", "force: [guest]")
    options = ["--players", "Human, ROOKIE", "--seed", 0, "--cards", "guest.yaml"]
    options += ["--forces", "guests.yaml,raiders", "--rules", "zones,Dose,karma"]
    assert run("play", "fuel-run", *options)[0] == 0
    battle = scenes[1].battle
    scenario = battle.setup.scenario
    assert (battle.players, battle.seed) == (("human", "rookie"), 0)
    assert scenario.sides[0].force[0].unit == "guest"
    assert (scenario.radiation_set, scenario.overseer_side) == ("dose", 1)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["play", "first-blod"], "did you mean 'first-blood'"),
        (["play", "--players", "human"], "must name two"),
        (["play", "--players", "human,rooky"], "did you mean 'rookie'"),
        (["play", "--players", "human+human+human,rookie"], "takes one partner"),
        (["play", "--players", "human+veteran:careful,rookie"], "takes one partner"),
        (["play", "--load", "gone.json", "--real-table"], "without --real-table"),
        (["play", "--forces", "order,order"], "over the limit of "),
        (["play", "--rules", "carma"], "did you mean 'karma'"),
        (["play", "--load", "gone.json"], "gone.json: cannot be read"),
        (["play", "--load", "gone.json", "--seed", 0], "without --seed"),
        (["replay", "gone.json", "--json"], "add --verify"),
    ],
)
def test_bad_input_is_refused_before_a_window_opens(run, scenes, words, message):
    code, out, err = run(*words)
    assert (code, out, scenes) == (2, "", [])
    assert message in err


def test_a_bot_in_a_save_runs_only_if_players_names_it(run, scenes, tmp_path):
    write(tmp_path / "passenger.py", BOT)
    save_battle(battle := played(12, ("human", "passenger:Bot")), tmp_path / "save.json")
    assert run("replay", "save.json", "--verify")[0] == run("replay", "save.json")[0] == 0
    assert names(scenes) == ["MenuScene", "ReplayScene"]
    assert "name it in --players" in run("play", "--load", "save.json")[2]
    assert (scenes[1].battle.players, scenes[1].battle.digest) == (
        ("human", "veteran"),
        battle.digest,
    )
    assert not (tmp_path / "imported").exists()
    run("play", "--load", "save.json", "--players", "human,passenger:Bot")
    assert scenes[1].battle.players == ("human", "passenger:Bot")


def test_verify_needs_no_window(run, scenes, tmp_path):
    save_battle(battle := played(10_000), tmp_path / "save.json")
    assert "replays as recorded to its end" in run("replay", "save.json", "--verify")[1]
    code, out, _ = run("replay", "save.json", "--verify", "--json")
    report = json.loads(out)
    assert (code, report["verified"], report["steps"], scenes) == (0, True, len(battle.inputs), [])


def from_other_rules(battle):
    battle.rules_version, battle.checks[5] = 0, "other"


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (from_other_rules, "played under rules version 0"),
        (lambda battle: battle.checks.reverse(), "step 1 comes out differently"),
    ],
)
def test_verify_says_why_a_battle_does_not_replay(run, scenes, tmp_path, spoil, message):
    spoil(battle := played(12))
    save_battle(battle, tmp_path / "save.json")
    code, out, err = run("replay", "save.json", "--verify", "--json")
    assert (code, json.loads(out)["verified"]) == (2, False)
    assert err.startswith("save.json: ")
    assert message in err
    code, _, err = run("replay", "save.json")
    assert (code, names(scenes)) == (0, ["MenuScene", "ReplayScene", "Message"])
    assert message in err and "skips from there to the saved position" in err


def test_play_shares_a_side_and_keeps_the_share_of_a_save(run, scenes, tmp_path):
    assert run("play", "--players", "rookie, Human + human", "--real-table")[0] == 0
    battle = scenes[1].battle
    assert names(scenes)[1] == "RealTableScene" and battle.names == ("", "Player 1", "Player 2")
    battle.partners = [battle.partners[0]._replace(models=(battle.state.models[-1].id,))]
    save_battle(battle, tmp_path / "save.json")
    run("play", "--load", "save.json", "--players", "random,human+human")
    assert names(scenes)[1] == "RealTableScene" and scenes[1].battle.partners == battle.partners
    run("play", "--load", "save.json", "--players", "random,human")
    assert not scenes[1].battle.partners
