import subprocess
import sys
from types import SimpleNamespace

from game.ai.compiling import compile_now, is_compiled, needs_compiled_code
from game.cli.batch_options import compile_for


def compiled_for_a_new_process():
    code = "from game.ai.compiling import is_compiled; print(is_compiled())"
    return subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "True"


def test_only_the_planning_players_need_compiled_code():
    assert needs_compiled_code(["human", "Warlord:reckless:60"])
    assert not needs_compiled_code(["human", "rookie", "random", "mine:Bot"])


def test_compiled_code_is_found_by_other_processes_that_share_the_cache(monkeypatch, tmp_path):
    compile_now()
    assert is_compiled()
    assert compiled_for_a_new_process()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    assert not compiled_for_a_new_process()


def test_a_command_says_that_it_is_compiling_only_when_it_must(monkeypatch, capsys):
    compiled = []
    monkeypatch.setattr("game.ai.compiling.is_compiled", lambda: bool(compiled))
    process = SimpleNamespace(join=lambda: compiled.append(True))
    monkeypatch.setattr("game.ai.background_compile.start_compiling", lambda: process)
    for players, said in ((["rookie"], False), (["veteran"], True), (["veteran"], False)):
        compile_for(players)
        assert ("Compiling" in capsys.readouterr().err) == said
    assert compiled == [True]
