"""`check`, `list`, `show` and `new`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.content import folders

EXAMPLES = Path(__file__).parent.parent / "examples"
CARDS = EXAMPLES / "cards.yaml"


def save(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def test_check_passes_the_examples_and_the_built_ins(run):
    status, out, err = run("check", EXAMPLES, folders.UNITS, folders.SCENARIOS)
    assert (status, err) == (0, "")
    assert out.startswith("No errors")


def test_check_reports_every_error_on_standard_error(run):
    status, out, err = run("check", save("a.yaml", "leaders:\n  a: {name: A, cost: x}"), "b.yaml")
    assert (status, out) == (2, "")
    first, second = err.splitlines()
    assert first == "a.yaml:2: 'cost' cannot be 'x'; write a whole number"
    assert second.startswith("b.yaml: cannot be read")


def test_check_gives_errors_as_json(run):
    status, out, _ = run("check", save("a.yaml", "leader: {}"), "--json")
    (error,) = json.loads(out)["errors"]
    assert (status, error["file"], error["line"]) == (2, "a.yaml", 1)


def test_list_gives_ids_as_json_and_news_on_standard_error(run, home):
    save(home / "cards" / "broken.yaml", "units: [")
    mine = save("mine.yaml", "weapons: {sample-club: {extends: sample-club}}")
    status, out, err = run("list", "--json", "--cards", CARDS, "--cards", mine)
    found = json.loads(out)
    assert status == 0
    assert "sample-hulk" in found["units"]
    assert all(found[key] for key in ("weapons", "gear", "leaders", "scenarios"))
    assert "broken.yaml:" in err
    assert "mine.yaml:1: the weapon 'sample-club' overrides" in err


def test_show_prints_a_card_in_full(run):
    status, out, _ = run("show", "Sample-Knight", "--cards", CARDS)
    assert status == 0
    assert all(part in out for part in ("STR 6", "physical 3+1", "Combat Shotgun", "134 caps"))


def test_show_takes_everything_that_list_names(run):
    for ids in json.loads(run("list", "--json")[1]).values():
        assert run("show", ids[0])[0] == 0
        assert json.loads(run("show", ids[-1], "--json")[1])["id"] == ids[-1]


def test_show_suggests_the_nearest_id(run):
    status, _, err = run("show", "sample-nite", "--cards", CARDS)
    assert (status, err) == (2, "unknown id 'sample-nite'; did you mean 'sample-knight'?\n")


@pytest.mark.parametrize("command", [["list"], ["show", "x"]])
def test_a_name_is_never_markup(run, command):
    mine = save("mine.yaml", "leaders: {x: {name: '[/b][red]:cat:', cost: 1}}")
    assert "[/b][red]:cat:" in run(*command, "--cards", mine)[1]


@pytest.mark.parametrize("kind", ["unit", "weapon", "gear", "leader", "force", "scenario"])
def test_a_new_file_works_as_it_is(run, kind):
    assert run("new", kind, "mine.yaml")[0] == 0
    assert run("check", "mine.yaml") == (0, "No errors in 1 file.\n", "")
    assert run("show", "mine", "--cards", "mine.yaml")[0] == 0


def test_a_new_card_does_not_take_an_id_that_is_in_use(run):
    out = run("new", "unit", "Sample Hulk.yaml", "--cards", CARDS, "--json")[1]
    assert json.loads(out)["id"] == "my-sample-hulk"


def test_new_overwrites_only_when_told_to(run):
    mine = Path(save("mine.yaml", "precious"))
    status, _, err = run("new", "unit", mine)
    assert (status, "--overwrite" in err, mine.read_bytes()) == (2, True, b"precious")
    assert run("new", "unit", mine, "--overwrite")[0] == 0
    assert b"units:" in mine.read_bytes()


def test_python_dash_m_exits_with_two_and_no_traceback():
    command = [sys.executable, "-m", "game", "show", "no-such-card"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


def test_check_says_that_a_save_is_no_card_file(run):
    status, _, errors = run("check", Path(__file__).parents[1] / "fixtures/format-1/battle.json")
    assert status == 2 and "replay --verify" in errors
