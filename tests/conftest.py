import os

import pytest

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
# Tests already run a process to a core, and more threads would only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the long checks in full")


@pytest.fixture
def scale(request):
    """`scale(5, 500)` is 5 in the everyday run and 500 under `--full`."""
    return lambda quick, full: full if request.config.getoption("--full") else quick


@pytest.fixture(autouse=True, scope="session")
def table_cache(tmp_path_factory):
    """Keep the tests away from the real user's cache too. They share one, to save time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WASTELAND_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real user's cards, saves and settings."""
    monkeypatch.setenv("WASTELAND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """Have a host find only 127.0.0.1 to listen on, whatever a test happens to click."""
    monkeypatch.setattr("psutil.net_if_addrs", dict)
