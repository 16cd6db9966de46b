import json
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.battle.battle import Battle
from game.battle.replay import verify
from game.battle.saves import load_battle, save_battle
from tests.lab.bots import APPRAISER
from tests.support.setups import shipped

RANDOM = "simulate", "first-blood", "--players", "random,random"
BRITTLE = "tests.lab.bots:Brittle,tests.lab.bots:Brittle"


def start(*arguments, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "game", *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        cwd=Path(__file__).parents[2],
        env=os.environ | environment,
        start_new_session=True,
    )


def test_one_game_is_narrated_with_the_ais_reasons(run):
    status, out, err = run("simulate", "first-blood", "--seed", 1)
    assert (status, err) == (0, "")
    assert all(words in out for words in ("seed 1", "Round 1 of 5.", "activates", "Why: "))
    assert out.splitlines()[-1].startswith(("Victory for", "A draw"))


def test_many_games_are_summed_up(run):
    status, out, _ = run(*RANDOM[:3], f"{APPRAISER},random", "--games", 6, "--swap", "--jobs", 1)
    assert status == 0
    assert "6 battles, each seed from both sides" in out
    assert "activates" not in out


def test_the_digest_ignores_jobs_and_the_hash_seed_and_pygame_is_never_imported():
    arguments = *RANDOM[:3], "rookie,random", "--games", 4, "--swap", "--seed", 9, "--json"
    alone = start(*arguments, "--jobs", 1, PYTHONHASHSEED="1", PYTHONPROFILEIMPORTTIME="1")
    shared = start(*arguments, "--jobs", 2, PYTHONHASHSEED="2")
    (out, imports), (shared_out, _) = alone.communicate(), shared.communicate()
    first, second = json.loads(out), json.loads(shared_out)
    assert first | {"seconds": 0} == second | {"seconds": 0}
    assert first["games"] == 4 == sum(first["wins"]) + first["draws"] + first["errors"]
    assert sum(first["side_wins"]) == sum(first["wins"])
    assert first["decisions"] > 100
    assert "game.rules" in imports
    assert "pygame" not in imports


def test_seeds_forces_and_rules_change_the_digest(run):
    choices = ["--seed", 2], ["--rules", "zones"], ["--forces", "raiders,"], []
    # Rookies make for the middle, where the zones are; random players may never reach one.
    arguments = "simulate", "bad-blood", "--players", "rookie,rookie", "--seed", 1, "--json"
    assert len({json.loads(run(*arguments, *each)[1])["digest"] for each in choices}) == 4


def test_a_failure_is_shown_with_a_command_that_repeats_it_and_json_stays_clean(run):
    status, out, err = run(*RANDOM[:3], BRITTLE, "--games", 12, "--seed", 1, "--jobs", 1, "--json")
    found = json.loads(out)
    assert status == 0
    assert found["games"] == 12 > found["errors"] > 0
    assert f"seed {found['failures'][0]['seed']}) failed: ZeroDivisionError: a slip" in err
    status, _, err = run(*shlex.split(err.rpartition("with: wasteland ")[2]))
    assert status == 1
    assert "a slip" in err


@pytest.mark.parametrize("games", [1, 3])
def test_a_recording_replays_and_can_be_made_again(run, games):
    for seed in (4, 5):
        assert (
            run(*RANDOM, "--seed", seed, "--games", games, "--jobs", 1, "--record", "b.json")[0]
            == 0
        )
    battle = load_battle(Path("b.json"))
    verify(battle)
    assert (battle.seed, battle.decision) == (5, None)


@pytest.mark.parametrize("name", ["cards.yaml", "campaign.json", "notes.txt", "saved.json"])
def test_a_recording_never_replaces_a_users_own_file(run, name):
    path = Path(name)
    path.write_text('{"format": 1, "kind": "campaign"}', encoding="utf-8")
    if name == "saved.json":
        save_battle(Battle(shipped("first-blood"), 1), path)
    before = path.read_bytes()
    status, out, err = run(*RANDOM, "--record", name)
    assert (status, out, path.read_bytes()) == (2, "", before)
    assert err.startswith(f"{name}: ")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--players", "Human,veteran"], "wasteland play"),
        (["--players", "veteran"], "must name two"),
        (["--players", "rooky,random"], "did you mean 'rookie'"),
        (["--games", 0], "--games"),
        (["--jobs", 0], "--jobs"),
        (["--rules", "carma"], "did you mean 'karma'"),
        (["--record", "."], "folder"),
    ],
)
def test_bad_input_is_refused_before_any_battle(run, arguments, message):
    status, out, err = run("simulate", "first-blood", *arguments)
    assert (status, out) == (2, "")
    assert message in err


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl-C to a process group")
def test_ctrl_c_reports_the_battles_finished_so_far():
    process = start(
        *RANDOM[:3], BRITTLE, "--games", 5_000_000, "--jobs", 2, "--json", PYTHONUNBUFFERED="1"
    )
    for _ in range(20):
        process.stderr.readline()
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate(timeout=60)
    found = json.loads(out)
    assert process.returncode == 130
    assert found["interrupted"]
    assert f"Stopped after {found['games']:,} of 5,000,000" in err
    assert found["games"] >= 10
    assert "Traceback" not in err


def test_a_reader_that_stops_early_is_no_failed_battle():
    with start(*RANDOM, "--seed", 3) as process:
        process.stdout.close()
        assert process.stderr.read() == ""


def test_it_says_which_rules_are_in_words_only(run):
    rule = "{name: Loud, text: Wakes the dead.}"
    Path("loud.yaml").write_text(f"force: {{unit: road-rat, abilities: {rule}}}", encoding="utf-8")
    status, _, err = run(
        "simulate", "first-blood", "--forces", "loud.yaml,", "--players", "random,random"
    )
    assert (status, err) == (0, "Loud is a rule in words only, and is not played.\n")
