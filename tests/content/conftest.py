import shutil
import textwrap
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.fixture
def write(tmp_path):
    """Writes a file, dedented, in a folder that has the example cards and scenarios."""
    for example in EXAMPLES.glob("*.yaml"):
        shutil.copy(example, tmp_path)

    def write(content, name="mine.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode()
        path.write_bytes(content)
        return path

    return write


@pytest.fixture
def bare(monkeypatch, tmp_path):
    """No built-in cards or scenarios, but for those that a test writes in `box/`."""
    for name in ("units", "scenarios"):
        (tmp_path / "box" / name).mkdir(parents=True)
        monkeypatch.setattr(f"game.content.folders.{name.upper()}", tmp_path / "box" / name)
