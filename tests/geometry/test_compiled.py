from game.geometry.compiled import entry_point


def test_a_whole_number_in_the_first_call_does_not_cut_later_fractions(monkeypatch, tmp_path):
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))

    @entry_point
    def doubled(inches: float) -> float:
        return 2 * inches

    assert (doubled(4), doubled(2.25)) == (8, 4.5)
