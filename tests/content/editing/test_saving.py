"""The one way in which files are written."""

import ast
import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game.content.editing.saving import (
    ChangedOutside,
    GuardedFile,
    check_readable,
    fingerprint,
    write_file,
)
from game.content.errors import BadInput


@pytest.fixture
def path(tmp_path):
    write_file(tmp_path / "new" / "save.json", b"old", seen=None, loader=None)
    return tmp_path / "new" / "save.json"


def held(path):
    return {each.name: each.read_bytes() for each in path.parent.iterdir()}


def replace(path, data=b"new", loader=None):
    write_file(path, data, seen=fingerprint(path), loader=loader)


def test_a_file_is_replaced_and_nothing_else_is_left(path):
    replace(path)
    assert held(path) == {"save.json": b"new"}


def test_a_full_disk_keeps_the_old_file(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BadInput, match=r"No space left on device.*nothing was changed"):
        replace(path)
    assert held(path) == {"save.json": b"old"}


def test_what_the_loader_refuses_is_not_written(path):
    with pytest.raises(BadInput, match=r"save\.json.*could not have opened it again"):
        replace(path, b"force: [{name: :), unit: a}", check_readable)
    assert held(path) == {"save.json": b"old"}


def test_a_changed_file_is_kept_though_its_size_and_time_are_the_same(path):
    seen, stat = fingerprint(path), path.stat()
    path.write_bytes(b"OLD")
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    for expected in (seen, None):
        with pytest.raises(ChangedOutside):
            write_file(path, b"new", seen=expected, loader=None)
    assert held(path) == {"save.json": b"OLD"}


def test_a_change_while_the_draft_is_read_back_is_kept(path):
    with pytest.raises(ChangedOutside):
        replace(path, loader=lambda _: path.write_bytes(b"theirs"))
    assert held(path) == {"save.json": b"theirs"}


def test_the_second_of_two_writers_goes_on_in_a_copy_and_is_told_once(path):
    first, second, idle = GuardedFile(path), GuardedFile(path), GuardedFile(path)
    assert first.save(b"first") is None
    assert "as save (2).json" in second.save(b"second")
    assert [first.save(b"first, on"), second.save(b"second, on"), idle.save(b"old")] == [None] * 3
    assert held(path) == {"save.json": b"first, on", "save (2).json": b"second, on"}


@pytest.mark.parametrize("winerror", [5, 32])
@pytest.mark.parametrize(("refusals", "kept"), [(3, b"new"), (99, b"old")])
def test_a_file_that_another_program_holds_is_retried(path, monkeypatch, winerror, refusals, kept):
    real, waits = os.replace, []

    def scanned(*paths):
        if len(waits) < refusals:
            raise OSError(errno.EACCES, "Access is denied", None, winerror)
        real(*paths)

    monkeypatch.setattr(os, "replace", scanned)
    monkeypatch.setattr("time.sleep", waits.append)
    if kept == b"old":
        with pytest.raises(BadInput, match="close the other program"):
            replace(path)
    else:
        replace(path)
    assert held(path) == {"save.json": kept}


def test_the_draft_of_a_killed_save_is_cleared_by_the_next(path):
    dying = (
        "import os, sys, pathlib; from game.content.editing.saving import GuardedFile;"
        "GuardedFile(pathlib.Path(sys.argv[1])).save(b'new', lambda _: os._exit(9))"
    )
    subprocess.run([sys.executable, "-c", dying, path], check=False)
    assert len(held(path)) == 2
    replace(path)
    assert held(path) == {"save.json": b"new"}


def test_old_drafts_of_other_files_are_cleared_but_no_fresh_one_and_no_other_file(path):
    old, fresh, other = ".0123456789ab.tmp", ".ba9876543210.tmp", ".notes.tmp"
    for name in (old, fresh, other):
        path.with_name(name).touch()
        if name != fresh:
            os.utime(path.with_name(name), (0, 0))
    replace(path)
    assert set(held(path)) == {"save.json", fresh, other}


WRITERS = {"write_text", "write_bytes", "touch", "copyfile", "copy2", "copytree", "FileHandler"}
"""Calls that write a file whatever they are given."""
MOVERS = {"os.replace", "os.rename", "os.open", "shutil.move", "shutil.copy"}
TO_A_TARGET = {"pygame.image.save": 1} | dict.fromkeys(
    ["image.save", "savefig", "Canvas", "np.save", "savez"], 0
)
"""Calls that are safe only if this argument is a buffer."""


def writes_in(source):
    tree, lines = ast.parse(source), source.split("\n")
    buffers = {
        name.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign) and "IO()" in lines[node.lineno - 1]
        for name in ast.walk(node)
        if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store)
    }
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        called = ast.unparse(call.func)
        name = called.rpartition(".")[2]
        given = [*call.args, *(keyword.value for keyword in call.keywords)]
        words = [each.value for each in given if isinstance(each, ast.Constant)]
        modes = {word for word in words if isinstance(word, str) and set(word) <= set("rwxabt+")}
        opens = name == "open" and any(set(mode) & set("wxa+") for mode in modes)
        moves = (
            name in ("replace", "rename") and len(call.args) == len(given) == 1 and "." in called
        )
        ends = [end for end in TO_A_TARGET if called.endswith(end)]
        targets = [given[TO_A_TARGET[max(ends, key=len)]]] if ends else []
        saves = any(ast.unparse(target) not in buffers for target in targets)
        writes = name in WRITERS or called in MOVERS or opens or moves or saves
        if writes and "devnull" not in ast.unparse(call):
            yield ast.unparse(call)


@pytest.mark.parametrize(
    "source",
    [
        "path.write_text(text)",
        "open(name, 'w')",
        "path.open(mode='ab')",
        "draft.replace(path)",
        "os.replace(a, b)",
        "pygame.image.save(picture, path)",
        "figure.savefig('a.svg')",
    ],
)
def test_the_search_for_writers_finds_each_kind(source):
    assert len(list(writes_in(source))) == 1


def test_nothing_else_in_the_game_writes_a_file():
    home = Path(sys.modules[write_file.__module__].__file__)
    found = [
        f"{path.name}: {call}"
        for path in Path(game.__file__).parent.rglob("*.py")
        if path != home
        for call in writes_in(path.read_text(encoding="utf-8"))
        if not call.startswith(("app.replace(", "self.app.replace("))
    ]
    assert found == []
