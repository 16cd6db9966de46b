"""The names on `game`, and the manual's Python examples."""

import re
import subprocess
import sys
from functools import partial
from importlib import import_module
from pathlib import Path

import pytest

import game
from game.cli import main

ROOT = Path(__file__).parents[1]
EXAMPLES = {
    f"{page.stem}-{number}": source
    for page in sorted([ROOT / "README.md", *ROOT.glob("docs/*.md")])
    for number, source in enumerate(
        re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S)
    )
}
PUBLISHED_PATHS = {
    "game.ai.rookie": ["Rookie"],
    "game.rules.attacks": ["AttackAct"],
    "game.rules.odds": ["risks"],
    "game.rules.movement": ["path_to"],
    "game.rules.deployment": ["deployment_spots"],
    "game.content.library": ["load_library"],
    "game.content.generator": ["generate_scenario"],
    "game.content.muster": ["muster"],
    "game.lab.playtest": ["Options", "playtest"],
    "game.lab.batches": ["Batch", "BattleSpec"],
}


def modules_after(source):
    command = [sys.executable, "-c", f"{source}; import sys; print(*sys.modules)"]
    return set(subprocess.check_output(command, cwd=ROOT, text=True).split())


def test_importing_the_package_loads_nothing_else():
    assert not {name for name in modules_after("import game") if name.startswith("game.")}


def test_a_battle_and_its_session_need_no_window_and_no_compiler():
    loaded = modules_after("import game.battle.session, game.ai.runners; from game import Ask")
    assert not loaded & {"pygame", "numba", "game.ui"}


def test_every_public_name_is_typed_and_in_the_manual():
    manual = (ROOT / "docs" / "python.md").read_text("utf-8")
    source = Path(game.__file__).read_text("utf-8")
    for name in game.__all__:
        assert f"from {getattr(game, name).__module__} import {name} as {name}" in source
        assert re.search(rf"\b{name}\b", manual) and name in dir(game)
    assert not hasattr(game, "Batle")


def test_published_paths_are_the_homes_of_their_names():
    for module, names in PUBLISHED_PATHS.items():
        for name in names:
            assert getattr(import_module(module), name) is getattr(game, name)
            assert getattr(game, name).__module__ == module


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_manuals_example_runs(name, tmp_path, monkeypatch, capsys, scale):
    source = EXAMPLES[name]
    assert "from game import" in source and "from game." not in source
    monkeypatch.chdir(tmp_path)
    if "scout.yaml" in source:
        with pytest.raises(SystemExit, match="0"):
            main(["new", "unit", "scout.yaml"])
        source = source.replace("games=300", scale("games=4, player='rookie'", "games=300"))
        monkeypatch.setattr(game, "playtest", partial(game.playtest, jobs=1), raising=False)
        capsys.readouterr()
    exec(compile(source, name, "exec"), {"__name__": "__main__"})
    assert bool(capsys.readouterr().out) == ("print(" in source)
