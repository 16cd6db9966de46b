import csv
import json
from pathlib import Path

import pygame
import pytest

from game.cli import main

EXAMPLES = Path(__file__).parent.parent / "examples"
EXTRAS = """
gear:
  test-scope: {name: Scope, kind: mod, cost: 1, fits: rifle, abilities: {modify: {skill: 1}}}
  test-plate: {name: Plate, kind: armour, cost: 1, armour: {physical: immune}}
  test-tonic:
    name: Tonic
    kind: chem
    cost: 1
    abilities: {use: free, do: {boost: {skill: 2}, lasts: {activations: 3}}}
"""


def rows(name):
    return list(csv.DictReader((EXAMPLES / name).read_text(encoding="utf-8").splitlines()))


@pytest.fixture
def run(capsys, tmp_path):
    (tmp_path / "extras.yaml").write_text(EXTRAS, encoding="utf-8")
    cards = ["--cards", EXAMPLES / "cards.yaml", "--cards", tmp_path / "extras.yaml"]

    def run(*arguments, status=0):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in (*arguments, *cards)])
        out, err = capsys.readouterr()
        assert stop.value.code == status, err
        return err if status else json.loads(out) if "--json" in arguments else out

    return run


@pytest.mark.parametrize("row", rows("odds.csv"))
def test_odds_gives_each_sample_row(run, row):
    flags = [f"--{flag}" for flag in ("quick", "critical") if row[flag] == "1"]
    options = ["--range", row["range"], "--cover", row["cover"], *flags, "--json"]
    odds = run("odds", row["attacker"], row["weapon"], row["target"], *options)
    for key in ("hit", "kill", "mean"):
        assert odds[key] == pytest.approx(float(row[key]), abs=1e-6)
    assert sum(odds["damage"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("options", "key", "value"),
    [
        ([], "hit", 0.55),
        (["--gear", "test-scope"], "hit", 0.65),
        (["--gear", "Test-Scope", "--gear", "test-tonic"], "hit", 0.80),
        (["--condition", "injured-arm"], "hit", 0.40),
        (["--target-gear", "test-plate"], "mean", 0),
    ],
)
def test_gear_and_conditions_show_in_the_odds(run, options, key, value):
    shot = "sample-drifter", "sample-shotgun", "sample-hulk", "--range", "LONG"
    assert run("odds", *shot, *options, "--json")[key] == pytest.approx(value)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("sample-drifer sample-club sample-hulk", "did you mean 'sample-drifter'"),
        ("sample-hulk sample-pistol sample-hulk", "lacks the pistol skill"),
        ("sample-drifter sample-pistol sample-hulk --range long", "no long range"),
        ("sample-hulk sample-club sample-hulk --critical", "no critical"),
        ("sample-hulk sample-club sample-hulk --gear test-scope", "Scope has no place"),
    ],
)
def test_an_impossible_attack_is_refused(run, arguments, message):
    assert message in run("odds", *arguments.split(), status=2)


def test_with_no_target_odds_covers_every_unit_range_and_cover(run):
    table = run("odds", "sample-knight", "sample-shotgun", "--json")["table"]
    assert len(table) == 2 * 3 * len(run("list", "--json")["units"])
    cell = next(cell for cell in table if cell["target"] == "sample-drifter")
    assert cell["mean"] == pytest.approx(1.625579, abs=1e-6)
    assert "sample-drifter" in run("odds", "sample-knight", "sample-shotgun")


def test_odds_gives_the_chance_of_each_condition(run):
    shot = "odds", "lamp-novice", "flare-pistol", "dirt-farmer"
    odds = run(*shot, "--json")
    assert odds["conditions"] == {"burning": pytest.approx(odds["hit"] * 7 / 12)}
    assert f"Burning {odds['conditions']['burning']:.1%}" in run(*shot)
    assert "Burning 26%" in run(*shot[:3])


def test_the_table_leaves_out_units_that_cannot_take_the_targets_gear(run):
    shot = "odds", "lamp-novice", "laser-rifle", "--target-gear"
    targets = {cell["target"] for cell in run(*shot, "test-plate", "--json")["table"]}
    assert "dirt-farmer" in targets and "lamp-breacher" not in targets
    assert "wear one" in run(*shot, "test-plate,test-plate", status=2)


def test_sight_gives_each_sample_row(run):
    found = run("sight", EXAMPLES / "sightlines.yaml", "--json")["pairs"]
    pairs = {(pair["from"], pair["to"]): pair for pair in found}
    assert len(pairs) == 2 * 7 * 8
    for row in rows("sightlines.csv"):
        pair = pairs[row["from"], row["to"]]
        assert pair["gap"] == pytest.approx(float(row["gap"]), abs=1e-3)
        assert pair["visible"] == (row["visible"] == "true")
        assert not pair["visible"] or pair["cover"] == int(row["cover"])


def test_sight_tells_models_of_one_name_apart(run, tmp_path):
    (tmp_path / "rats.yaml").write_text(
        """{name: Rats, table: {width: 20, depth: 20}, rounds: 1, sides: [
            {name: South, force: [{unit: road-rat, at: [5, 5]}]},
            {name: North, force: [{unit: road-rat, at: [5, 15]}]}],
            creatures: [{unit: road-rat, at: [15, 9]}]}""",
        encoding="utf-8",
    )
    pairs = run("sight", tmp_path / "rats.yaml", "--json")["pairs"]
    names = {f"Road Rat ({side})" for side in ("South", "North", "Creatures")}
    assert {pair["from"] for pair in pairs} == {pair["to"] for pair in pairs} == names


def test_sight_draws_a_picture_and_never_over_a_card_file(run, tmp_path):
    scenario = EXAMPLES / "sightlines.yaml"
    run("sight", scenario, "--picture", tmp_path / "table.png")
    assert pygame.image.load(tmp_path / "table.png").size == (1050, 1400)
    assert ".png" in run("sight", scenario, "--picture", tmp_path / "extras.yaml", status=2)
    assert (tmp_path / "extras.yaml").read_text(encoding="utf-8") == EXTRAS


def test_a_critical_with_a_condition_is_shown_only_where_it_holds(run):
    cards = EXAMPLES.parent / "cards" / "dice.yaml"
    asked = "odds", "lamp-novice", "long-gun", "--critical", "--cards", cards
    assert {cell["range"] for cell in run(*asked, "--json")["table"]} == {"long"}
    assert "lamp-novice" in run(*asked)
    assert "only on long-range attacks" in run(*asked, "lamp-novice", status=2)
