import openpyxl
import pytest

from game.cli.priced_sheet import FairCost, PricedSheet
from game.content.errors import BadInput
from game.content.library import load_library

SHEET = "My leaders\nName;Cost;Notes\nPilot;5;=1+1\nMate;2;later\n"
COSTS = {("leaders", "pilot"): FairCost(9, 7, None, "too cheap")}
HEADER = [
    "Name",
    "Cost",
    "fair cost",
    "fair cost from",
    "fair cost to",
    "fair cost verdict",
    "Notes",
    "section",
]


@pytest.fixture
def sheet(tmp_path):
    (path := tmp_path / "leaders.csv").write_text(SHEET)
    return path


def test_the_copy_has_the_fair_costs_beside_the_printed_ones_and_the_same_cards(sheet, tmp_path):
    PricedSheet(out := tmp_path / "priced.xlsx", [str(sheet)], []).write(COSTS)
    rows = [list(row) for row in openpyxl.load_workbook(out, data_only=True).active.values]
    assert rows[0][0] == "My leaders" and rows[1] == HEADER
    assert rows[2][2:] == [9, 7, None, "too cheap", "=1+1", "leader"]
    assert rows[3][2:] == [None, None, None, None, "later", "leader"]
    assert [row[1] for row in rows[2:]] == [5, 2]
    assert load_library([out]).cards == load_library([sheet]).cards
    assert sheet.read_text() == SHEET


def test_a_copy_of_a_copy_has_the_columns_once(sheet, tmp_path):
    first, second = tmp_path / "leaders 1.csv", tmp_path / "priced.csv"
    PricedSheet(first, ["pilot"], [sheet]).write(COSTS)
    for _ in range(2):
        PricedSheet(second, [str(first)], []).write(
            {("leaders", "mate"): FairCost(3, 2, 4, "fair")}
        )
    lines = second.read_text(encoding="utf-8-sig").splitlines()
    assert lines[1:] == [
        ";".join(HEADER),
        "Pilot;5;;;;;'=1+1;leader",
        "Mate;2;3;2;4;fair;later;leader",
    ]
    assert load_library([second]).cards == load_library([sheet]).cards


def test_nothing_but_an_earlier_copy_is_replaced(sheet, tmp_path):
    (other := tmp_path / "other leaders.csv").write_text(SHEET)
    for out, names, said in (
        (sheet, [sheet], "left alone"),
        (other, [sheet], "left alone"),
        (tmp_path / "a.yaml", [sheet], "end its name with .xlsx or .csv"),
        (tmp_path / "a.csv", ["pilot"], "copies one sheet"),
    ):
        with pytest.raises(BadInput, match=said):
            PricedSheet(out, list(map(str, names)), [])
