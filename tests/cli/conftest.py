import pytest

from game.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Gives the exit status, standard output and standard error."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        return ended.value.code, *capsys.readouterr()

    return run
