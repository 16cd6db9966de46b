"""`playtest` and `balance`."""

import csv
import html
import json
import re
import shlex
from pathlib import Path

import pytest

from game.battle.saves import load_battle
from game.content import folders
from tests.lab.bots import APPRAISER
from tests.lab.library import CARDS

QUICK = "--cards", CARDS, "--ai", APPRAISER, "--scenarios", "main-street", "--jobs", 1
HOSTILE = '=1+1<script>alert("x")</script> [bold]$a_b$ {{ 7*7 }} Żółw'


def rows_of(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_json_has_the_promised_keys_and_does_not_depend_on_jobs(run):
    status, out, _ = run("playtest", "HONEST", *QUICK, "--games", 24, "--json")
    found = json.loads(out, parse_constant=pytest.fail)
    assert (status, found["games"], found["cost"], found["verdict"]) == (0, 24, 90, "inconclusive")
    assert found["interval"][0] <= found["win_rate"] <= found["interval"][1]
    assert found["fair_cost_range"][0] <= found["fair_cost"] <= found["fair_cost_range"][1]
    shared = json.loads(run("playtest", "honest", *QUICK, "--games", 24, "--json", "--jobs", 2)[1])
    assert shared | {"seconds": 0} == found | {"seconds": 0}


def test_a_name_stays_text_in_the_terminal_the_page_and_the_spreadsheet(run):
    card = {
        "extends": "honest",
        "name": HOSTILE,
        "abilities": [{"name": HOSTILE, "modify": {"skill": 1}}],
    }
    Path("odd.yaml").write_text(json.dumps({"units": {"odd": card}}), encoding="utf-8")
    files = "--report", "my reports/odd.html", "--csv", "odd.csv"
    status, out, _ = run("playtest", "odd", *QUICK, "--cards", "odd.yaml", "--games", 50, *files)
    assert status == 0
    assert HOSTILE in " ".join(out.split())

    rows = rows_of("odd.csv")
    assert [row["battle"] for row in rows] == [str(number) for number in range(1, 51)]
    assert {row["name"] for row in rows} == {f"'{HOSTILE}"}

    page = Path("my reports/odd.html").read_text(encoding="utf-8")
    assert "<script" not in page
    assert HOSTILE in html.unescape(page)
    addresses = re.findall(r'(?:src="|href="|url\()(.{5})', page)
    assert len(addresses) >= 8
    assert set(addresses) == {"data:"}

    commands = [shlex.split(html.unescape(each)) for each in re.findall("<code>(.*)</code>", page)]
    assert [run(*command[1:], "--verify")[0] for command in commands] == [0, 0]
    winners = []
    for battle in (load_battle(Path(command[2])) for command in commands):
        side = next(m.side for m in battle.state.models if m.profile.loadout.unit == "odd")
        winners.append(battle.state.outcome.winner == side)
    assert winners == [True, False]


@pytest.mark.parametrize("card", ["laser-rifle", "riot-vest", "leader:old-hunter"])
def test_a_weapon_gear_or_leader_can_be_playtested(run, card):
    status, out, _ = run("playtest", card, *QUICK, "--games", 4)
    assert status == 0
    assert "inconclusive" in out


def test_compare_takes_another_id_a_file_or_the_card_that_is_overridden(run):
    for name, cost in (("new.yaml", 11), ("old.yaml", 22)):
        card = f"units: {{road-rat: {{extends: road-rat, cost: {cost}, weapons: []}}}}"
        Path(name).write_text(card, encoding="utf-8")
    costs = []
    for other in ("swindle", "old.yaml", "road-rat"):
        arguments = "--cards", "new.yaml", "--compare", other, "--games", 2, "--json"
        found = json.loads(run("playtest", "road-rat", *QUICK, *arguments)[1])
        assert found["cost"] == 11
        costs.append(found["compared"]["cost"])
    assert costs[:2] == [200, 22]
    assert costs[2] not in (11, 22)


def write(**files):
    for name, text in files.items():
        Path(f"{name}.yaml").write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    ("kit", "beside_v2", "cost"),
    [
        ("weapons: {gun: {extends: laser-rifle, cost: 7}}", "", 27),
        ("gear: {}", "weapons: {gun: {extends: laser-rifle, cost: 9}}", 29),
    ],
)
def test_the_compared_file_may_use_cards_from_the_others(run, kit, beside_v2, cost):
    unit = "units: {me: {extends: honest, cost: %d, weapons: [gun]}}\n"
    write(kit=kit, v1=unit % 20, v2=unit % 40 + beside_v2)
    files = "--cards", "kit.yaml", "--cards", "v2.yaml", "--compare", "v1.yaml"
    found = json.loads(run("playtest", "me", *QUICK, *files, "--games", 2, "--json")[1])
    assert (found["cost"], found["compared"]["cost"]) == (cost + 20, cost)


def test_the_compared_file_does_not_build_on_the_version_on_trial(run):
    unit = "units: {road-rat: {extends: road-rat, %s}}"
    write(v1=unit % "name: Old", v2=unit % "cost: 1")
    files = "--cards", "v2.yaml", "--compare", "v1.yaml"
    found = json.loads(run("playtest", "road-rat", *QUICK, *files, "--games", 2, "--json")[1])
    printed = json.loads(run("playtest", "road-rat", *QUICK, "--games", 2, "--json")[1])["cost"]
    assert found["cost"] < found["compared"]["cost"] == printed


def test_a_compared_file_that_has_nothing_to_do_with_the_card_is_refused(run):
    write(other="units: {other: {extends: road-rat}}")
    status, _, err = run("playtest", "road-rat", *QUICK, "--compare", "other.yaml", "--games", 2)
    assert status == 2
    assert "other.yaml: this file has neither 'road-rat'" in err


@pytest.mark.parametrize("scenarios", [[], ["--scenarios", "main-street"]])
def test_a_base_too_large_to_deploy_is_refused_before_any_battle(run, scenarios):
    write(wagon="units: {wagon: {extends: road-rat, name: War Wagon, base: 160}}")
    status, out, err = run("playtest", "wagon", "--cards", "wagon.yaml", "--games", 2, *scenarios)
    assert (status, out) == (2, "")
    assert "War Wagon's 160 mm base does not fit" in err


def test_a_force_takes_only_as_many_large_bases_as_fit_its_area(run):
    write(
        wagon="units: {wagon: {extends: road-rat, cost: 5, base: 160}}",
        lane="""{name: Lane, table: {width: 16, depth: 30}, rounds: 1, sides: [
            {name: A, deploy: {edge: south, depth: 7}, force: [road-rat]},
            {name: B, deploy: {edge: north, depth: 7}, force: [road-rat]}]}""",
    )
    options = "--scenarios", "lane.yaml", "--ai", "random", "--games", 2, "--jobs", 1
    assert run("playtest", "wagon", "--cards", "wagon.yaml", *options, "--csv", "w.csv")[0] == 0
    assert [(row["copies"], row["error"]) for row in rows_of("w.csv")] == [("2", "")] * 2


def test_a_comparison_is_in_every_kind_of_output(run):
    files = "--report", "r.html", "--csv", "r.csv"
    _, out, _ = run("playtest", "bargain", "--compare", "swindle", *QUICK, "--games", 4, *files)
    assert "Swindle: " in out
    assert "Compared with Swindle" in Path("r.html").read_text(encoding="utf-8")
    assert [row["card"] for row in rows_of("r.csv")] == ["bargain"] * 4 + ["swindle"] * 4


def test_a_report_is_written_even_if_every_battle_fails(run):
    arguments = "--ai", "tests.lab.bots:Broken", "--games", 4, "--report", "r.html"
    status, out, err = run("playtest", "honest", *QUICK, *arguments)
    assert status == 1
    assert "4 of the battles failed" in out
    assert "a slip" in err
    assert "a slip" in Path("r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("option", "name", "existing"),
    [
        ("--report", "mine.yaml", "mine.yaml"),
        ("--csv", "save.json", "save.json"),
        ("--report", "r.html", "r-best.json"),
    ],
)
def test_an_output_never_replaces_another_kind_of_file(run, option, name, existing):
    Path(existing).write_text("precious", encoding="utf-8")
    status, out, err = run("playtest", "honest", *QUICK, option, name)
    assert (status, out, Path(existing).read_text(encoding="utf-8")) == (2, "", "precious")
    assert err.startswith(existing)


def test_balance_reports_cards_factions_and_scenarios_in_every_form(run):
    arguments = "balance", *QUICK, "--games", 40
    found = json.loads(run(*arguments, "--json")[1], parse_constant=pytest.fail)
    assert {"unit", "weapon", "gear", "leader"} <= {card["kind"] for card in found["cards"]}
    assert len(found["factions"]) == 6
    assert [row["id"] for row in found["scenarios"]] == ["main-street"]

    status, out, _ = run(*arguments, "--report", "b.html", "--csv", "b.csv")
    page = Path("b.html").read_text(encoding="utf-8")
    assert status == 0
    assert all(word in out and word in page for word in ("Factions", "Scenarios", "bargain"))
    assert len(rows_of("b.csv")) == found["games"]


def test_balance_can_play_one_table_alone(run):
    found = json.loads(
        run("balance", *QUICK, "--only", "scenarios", "--per-figure", 6, "--json")[1]
    )
    assert (found["cards"], found["factions"], found["games"]) == ([], [], 9)
    assert found["scenarios"][0]["first_side"]["games"] == 6


def test_the_report_and_the_csv_cannot_share_a_file(run):
    status, out, err = run("balance", *QUICK, "--report", "same", "--csv", "./same")
    assert (status, out) == (2, "")
    assert "same file" in err


def test_estimate_gives_a_price_a_range_and_the_nearest_cards(run):
    found = json.loads(run("estimate", "soldier", "--cards", CARDS, "--json")[1])
    assert found["range"][0] < found["estimate"] < found["range"][1]
    assert "fence-watcher" in found["nearest"]
    status, out, _ = run("estimate", "laser-rifle", "trail-boss")
    assert (status, out.count("Most like")) == (0, 2)
    assert run("estimate", "soldeir", "--cards", CARDS)[0] == 2


def test_a_file_or_several_ids_give_a_list_of_cards(run):
    write(mine="units: {a: {extends: honest, name: Ay}, b: {extends: soldier, name: Bee}}")
    for names in (["mine.yaml"], ["a", "b", "--cards", "mine.yaml"]):
        found = json.loads(run("playtest", *names, *QUICK, "--games", 8, "--json")[1])
        assert [card["card"] for card in found["cards"]] == ["a", "b"]
        assert found["games"] == 8
        assert found["cards"][0]["abuse"] == []
    status, out, _ = run("playtest", "mine.yaml", *QUICK, "--games", 8, "--report", "r.html")
    page = Path("r.html").read_text(encoding="utf-8")
    assert status == 0
    assert all(name in out and name in page for name in ("Ay", "Bee"))
    assert page.count("data:image/png") == 4
    assert run("playtest", "mine.yaml", *QUICK, "--compare", "swindle")[0] == 2


def test_a_sheet_gets_a_copy_with_its_fair_costs(run):
    assert run("export", "road-rat", "dirt-farmer", "--out", "mine.csv")[0] == 0
    assert run("playtest", "mine.csv", *QUICK, "--games", 4, "--priced", "priced.csv")[0] == 0
    assert {row["fair cost verdict"] for row in rows_of("priced.csv")} >= {"inconclusive"}


def test_earlier_verdicts_are_given_with_what_has_changed(run):
    def earlier(card):
        write(mine=f"units: {{me: {{extends: honest, {card}}}}}")
        return json.loads(
            run("playtest", "me", "--cards", "mine.yaml", *QUICK, "--games", 2, "--json")[1]
        )["earlier"]

    assert earlier("cost: 70") == earlier("cost: 70") == []
    (first,) = earlier("cost: 75, special: {end: 6}, abilities: [{name: Keen, modify: {skill: 1}}]")
    assert first["cost"] == 80
    assert first["changes"] == ["cost 70 > 75", "special.end 4 > 6", "gained Keen"]


def test_a_damaged_list_of_verdicts_is_named_and_left_alone(run):
    path = folders.user_folder() / "playtests" / "unit.honest.verdicts.json"
    path.parent.mkdir(parents=True)
    path.write_text("precious", encoding="utf-8")
    status, out, err = run("playtest", "honest", *QUICK, "--games", 2)
    assert (status, path.read_text(encoding="utf-8")) == (0, "precious")
    assert "Honest: " in out
    assert "The verdict was not kept" in err
