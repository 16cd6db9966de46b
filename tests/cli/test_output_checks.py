"""No command replaces what it was not told to, and each says why a place will not do."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.setups import EXAMPLES

WRITERS = [
    ("new", "unit"),
    ("simulate", "first-blood", "--record"),
    ("sight", EXAMPLES / "sightlines.yaml", "--picture"),
    ("print", "--out"),
    ("playtest", "road-rat", "--csv"),
    ("playtest", "road-rat", "--report"),
    ("balance", "--csv"),
    ("balance", "--report"),
    ("campaign", "--auto", 1),
]


@pytest.mark.parametrize("command", WRITERS, ids=lambda words: f"{words[0]} {words[-1]}")
def test_a_card_file_is_never_replaced(run, tmp_path, command):
    (tmp_path / "mine.yaml").write_bytes(cards := (EXAMPLES / "cards.yaml").read_bytes())
    status, _, errors = run(*command, "mine.yaml")
    assert (status, (tmp_path / "mine.yaml").read_bytes()) == (2, cards)
    assert "mine.yaml: " in errors


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
@pytest.mark.parametrize("command", [("new", "unit"), ("simulate", "first-blood", "--record")])
def test_a_pipe_or_device_is_never_replaced_by_a_file(run, tmp_path, command):
    os.mkfifo(pipe := tmp_path / f"pipe.{'yaml' if 'new' in command else 'json'}")
    status, _, errors = run(*command, pipe)
    assert (status, pipe.is_fifo()) == (2, True)
    assert "no ordinary file" in errors


def test_a_read_only_file_is_kept_on_every_system(run, tmp_path, monkeypatch):
    (tmp_path / "mine.yaml").write_bytes(b"mine")
    # The superuser, who may be running the tests, can write to anything.
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK or Path(path).is_dir())
    status, _, errors = run("new", "unit", "mine.yaml", "--overwrite")
    assert (status, (tmp_path / "mine.yaml").read_bytes()) == (2, b"mine")
    assert "read-only" in errors


def test_a_file_in_place_of_a_folder_is_named_as_the_trouble(run, tmp_path):
    (tmp_path / "notes").write_bytes(b"mine")
    assert "choose another folder" in run("new", "unit", "notes/mine.yaml")[2]


def test_a_force_is_not_written_under_a_name_that_cannot_be_its_id(run, tmp_path):
    assert run("new", "force", f"{'a' * 81}.yaml")[0] == 2
    assert not list(tmp_path.glob("*.yaml"))


def test_a_console_that_is_not_unicode_gets_plain_bars():
    words = [sys.executable, "-m", "game", "odds", "dirt-farmer", "hunting-rifle", "road-rat"]
    done = subprocess.run(
        words, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, check=True
    )
    assert b"###" in done.stdout and b"\\u" not in done.stdout


def test_a_new_campaign_is_not_saved_under_a_card_files_name(run, tmp_path):
    status, _, errors = run("campaign", "new.yaml", "--auto", 0)
    assert (status, list(tmp_path.glob("*.yaml"))) == (2, [])
    assert "end it with .json" in errors
