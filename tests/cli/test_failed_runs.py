"""What the commands that play many battles report when there is little or nothing to go by."""

import json
from pathlib import Path

import pytest

from tests.lab.bots import APPRAISER
from tests.lab.library import CARDS

BROKEN, FATAL = "tests.lab.bots:Broken", "tests.lab.bots:Fatal"
LAB = "--cards", CARDS, "--scenarios", "main-street", "--jobs", 1, "--games", 4


@pytest.mark.parametrize(
    "command",
    [
        ["simulate", "first-blood", "--players", f"{FATAL},{FATAL}", "--games", 4],
        ["playtest", "honest", *LAB, "--ai", FATAL],
        ["balance", "--only", "scenarios", *LAB, "--ai", FATAL],
    ],
)
def test_a_killed_worker_is_a_failure_and_no_ctrl_c(run, command):
    status, out, err = run(*command, "--jobs", 2, "--json")
    assert (status, json.loads(out)["games"]) == (1, 0)
    assert "worker was lost" in err


def test_a_series_with_no_finished_battle_has_no_score(run):
    command = (
        "simulate",
        "first-blood",
        "--players",
        f"{BROKEN},{BROKEN}",
        "--games",
        2,
        "--jobs",
        1,
    )
    found = json.loads(run(*command, "--json")[1])
    assert (found["errors"], found["score"], found["interval"]) == (2, None, None)
    assert run(*command)[0] == 1


def test_a_playtest_with_no_finished_battle_has_no_figures(run):
    status, out, _ = run(
        "playtest", "honest", *LAB, "--ai", BROKEN, "--compare", "swindle", "--json"
    )
    found = json.loads(out)
    assert status == 1
    assert {found[key] for key in ("win_rate", "interval", "fair_cost", "fair_cost_range")} == {
        None
    }
    assert found["why"]["card"]["dealt_per_cap"] is found["why"]["objective_share"] is None
    assert found["compared"]["win_rate_difference"] is None


def test_a_balance_run_with_no_finished_battle_has_no_figures(run):
    found = json.loads(run("balance", *LAB, "--ai", BROKEN, "--json")[1])
    assert found["cards"] == found["scenarios"] == []
    assert {row["score"] for row in found["factions"]} == {None}


def test_a_card_that_was_in_no_battle_has_no_price(run):
    cards = json.loads(run("balance", "--only", "cards", *LAB, "--ai", APPRAISER, "--json")[1])[
        "cards"
    ]
    assert {(card["games"] > 0, card["fair_cost"] is not None) for card in cards} == {
        (True, True),
        (False, False),
    }


def test_a_free_card_has_no_figures_per_cap(run):
    card = "units: {free: {extends: road-rat, cost: 0, weapons: [], gear: []}}"
    Path("free.yaml").write_text(card, encoding="utf-8")
    command = "playtest", "free", *LAB, "--cards", "free.yaml", "--ai", APPRAISER
    status, out, _ = run(*command, "--report", "r.html")
    assert status == 0
    assert "100 caps" not in out + Path("r.html").read_text(encoding="utf-8")
    assert json.loads(run(*command, "--json")[1])["why"]["card"]["dealt_per_cap"] is None
