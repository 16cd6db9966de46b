import os

import numpy as np

from game.ai.analysis.disk_store import DiskStore
from game.geometry.spots.layout import SpotLayout
from game.geometry.spots.paths import SpotPaths
from game.geometry.spots.placement import place_spots
from game.geometry.spots.store import Store
from tools.sample_tables import SMALL, box, table_of


def never():
    raise AssertionError("it should have been kept")


def paths_on(table, kept, radius=SMALL):
    return SpotPaths(SpotLayout(table, place_spots(table), 1.0, 2.0, kept), radius, 14.5)


def test_a_result_is_worked_out_once_for_each_key(tmp_path):
    one, other = DiskStore(tmp_path).within(1), DiskStore(tmp_path).within(2)
    assert (one.get(lambda: "one"), other.get(lambda: "other")) == ("one", "other")
    assert (one.get(never), other.get(never)) == ("one", "other")


def test_a_damaged_file_or_an_unusable_folder_only_costs_time(tmp_path):
    kept = DiskStore(tmp_path)
    kept.get(lambda: np.arange(1000))
    (file,) = tmp_path.iterdir()
    for damaged in (file.read_bytes()[:100], b"", bytes(100)):
        file.write_bytes(damaged)
        assert kept.get(lambda: "again") == kept.get(never) == "again"
    assert DiskStore(file / "under a file").get(lambda: 3) == 3


def test_past_the_limit_the_files_used_longest_ago_go_and_no_others(tmp_path, monkeypatch):
    monkeypatch.setattr("game.ai.analysis.disk_store.MOST_BYTES", 2500)
    (tmp_path / "mine.txt").write_bytes(bytes(5000))
    first, second, third = (DiskStore(tmp_path).within(n) for n in range(3))
    for kept in (first, second):
        kept.get(lambda: bytes(1000))
    for file in tmp_path.iterdir():
        os.utime(file, (0, 0))
    first.get(never)
    third.get(lambda: bytes(1000))
    assert first.get(never) == third.get(never) and second.get(lambda: "anew") == "anew"
    assert (tmp_path / "mine.txt").exists()


def test_kept_paths_equal_fresh_ones_and_no_two_tables_or_bases_share_any(tmp_path):
    platform = box("platform", 8, 8, 14, 14, height=4, ladder=True)
    tables = table_of(platform), table_of(platform, box("wall", 2, 2, 6, 2.1))
    for table, radius in [(table, radius) for table in tables for radius in (SMALL, 1.0)] * 2:
        kept, fresh = paths_on(table, DiskStore(tmp_path), radius), paths_on(table, Store(), radius)
        assert kept.climbs == fresh.climbs != ()
        assert (kept.lengths == fresh.lengths).all() and (kept.standing == fresh.standing).all()
        assert (kept.layout.lines == fresh.layout.lines).all()
        assert (kept.layout.spots == fresh.layout.spots).all()
