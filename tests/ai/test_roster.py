"""Naming a player, and bringing your own."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.ai.evaluation.weights import weights_for
from game.ai.players import take_decision
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.content.errors import BadInput
from tests.support.setups import crossroads

ROOT = Path(__file__).parents[2]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield tmp_path
    sys.modules.pop("mine", None)


def test_a_name_may_carry_a_temperament_and_a_budget():
    warlord = make_player("Warlord: 50 :Objective-minded")
    assert warlord.budget == 50 and warlord.weights is weights_for("objective_minded")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("vetran", "did you mean 'veteran'"),
        ("vetran:careful", "did you mean 'veteran'"),
        ("", "is no player"),
        ("veteran:carefull", "did you mean 'careful'"),
        ("veteran:200", "only warlord"),
        ("rookie:careful", "no temperament"),
        ("warlord:0", "from 1 to"),
        ("warlord:5:6", "only one budget"),
        ("nowhere:Bot", "no nowhere.py in the current folder"),
        ("bots/mine.py:Bot", "write mine:Bot"),
    ],
)
def test_a_wrong_name_says_what_would_be_right(folder, name, message):
    with pytest.raises(BadInput, match=message):
        make_player(name)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("class Bot(", "importing mine failed: SyntaxError"),
        ("import no_such_library", "importing mine failed: ModuleNotFoundError"),
        ("class Bot: pass", r"give it a method choose\(self, ask\)"),
        ("class Bots:\n def choose(self, ask): pass", "did you mean 'Bots'"),
        ("class Bot:\n def __init__(self, x): pass\n def choose(s, a): pass", r"Bot\(\) failed"),
        ("class Bot:\n def choose(self, ask): pass", "mine:Bot chose None.*not an action"),
        ("class Bot:\n def choose(self, ask): return ask.choices()[0]", r"place.*ask\.actions\(\)"),
    ],
)
def test_a_faulty_bot_is_named_with_its_fault(folder, source, message):
    (folder / "mine.py").write_text(source, encoding="utf-8")
    with pytest.raises(BadInput, match=message):
        take_decision(Battle(crossroads(), 1), make_player("mine:Bot"))


def test_the_manuals_bot_plays(tmp_path):
    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    source = re.search(r"`mine.py`:\s+```python\n(.*?)```", manual, re.DOTALL)[1]
    (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    words = re.search(r"^wasteland (simulate .*mine:.*)$", manual, re.MULTILINE)[1].split()
    start = f"import sys; sys.path[0] = {str(ROOT)!r}; from game.cli import main; main()"
    command = [sys.executable, "-c", start, *words, "--jobs", "1", "--json"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    result = json.loads(run.stdout)
    assert (result["games"], result["errors"]) == (10, 0)
