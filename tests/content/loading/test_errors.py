"""Each mistake is named with its file, its line and a fix."""

import pickle
from pathlib import Path

import pytest

from game.content.errors import BadInput, Problem
from game.content.library import load_library

pytestmark = pytest.mark.usefixtures("bare")

EXAMPLES = Path(__file__).parents[2] / "examples"
CARDS = (EXAMPLES / "cards.yaml").read_text(encoding="utf-8")
CROSSROADS = (EXAMPLES / "crossroads.yaml").read_text(encoding="utf-8")
HULK = "    name: Hulk"


def assert_one_problem(path, text, old, new, words):
    """The only problem is on the last line of the edit."""
    line = text[: text.index(old)].count("\n") + new.count("\n") + 1
    (problem,) = load_library().check([path])
    assert (problem.file, problem.line) == (path, line), problem
    assert words in problem.message
    assert "; " in problem.message or ": " in problem.message


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (HULK, f"{HULK}\n    name: Bulk", "'name' is repeated from line 39"),
        (HULK, f"{HULK}\n    NAME: Bulk", "repeated"),
        ("{str: 8,", "{str: 8, strength: 9,", "repeated"),
        ("charge: green", "chrage: green", "did you mean 'charge'?"),
        ("charge: green", "charge: gren", "did you mean 'green'?"),
        ("charge: green", "charge: 8", "use one of orange, yellow"),
        ("charge: green", "charge:green", "space after the colon"),
        ("charge: green", "charge:\xa0green", "no-break space"),
        ("melee: str, rifle: per}", "melee: str, rifle: per, serch: per}", "'search'?"),
        ("[sample-club]", "[sample-clob]", "did you mean 'sample-club'?"),
        ("[sample-club]", "sample-club, sample-shotgun", "square brackets"),
        ("[sample-club]", "[sample-club", "close the list"),
        ("[sample-club]", "[sample-pistol]", "needs the pistol skill, which Hulk lacks"),
        (HULK, "\tname: Hulk", "tab"),
        (HULK, '    name: "Hulk', "close the quotes"),
        (HULK, "    name: Hulk: the big one", "in quotes"),
        (HULK, r'    name: "\e[31mHulk"', "control character"),
        (HULK, "    name: *hulk", "refers to nothing"),
        (HULK, "    name: !!python/object/apply:os.getcwd []", "not allowed"),
        ("{str: 8,", "{str: 13,", "at most 12"),
        ("cost: 65", "cost: -1", "at least 0"),
        ("cost: 65", "cost: 6.5", "whole number"),
        ("cost: 65", "cost: [65]", "cannot be a list"),
        ("base: 40", "base: .nan", "a number"),
        ("base: 40", "base: nan", "ordinary number"),
        ("physical: 3,", "physical: 5,", "0 to 4"),
        (HULK, f"{HULK}\n    extends: sample-hulk", "loop (sample-hulk -> sample-hulk)"),
        (HULK, f"{HULK}\n    extends: sample-night", "did you mean 'sample-knight'?"),
        (HULK, f"{HULK}\n    format: 2", "upgrade"),
        (HULK, f"{HULK}\n    abilities: {{when: kills, do: {{give: hat}}}}", "unknown gear 'hat'"),
        (HULK, f"{HULK}\n    abilities: {{when: kill, do: {{heal: 1}}}}", "'kills'?"),
        (HULK, f"{HULK}\n    abilities: {{when: moves, do: {{heal: 1, to: other}}}}", "'other'"),
        (
            HULK,
            f"{HULK}\n    abilities: {{use: free, do: {{heal: 1, push: red}}}}",
            "heal and push",
        ),
    ],
)
def test_a_mistake_in_a_card(write, old, new, words):
    assert_one_problem(write(CARDS.replace(old, new, 1)), CARDS, old, new, words)


CLUB = "weapons: {a: {name: A, cost: 1, skill: melee, damage: 1, %s}}"


@pytest.mark.parametrize(
    "card",
    [
        "events: {a: {name: A, do: {redirect: true}}}",
        "conditions: {a: {name: A, then: {flip: true, success: {prevent: 1}}}}",
        CLUB % "effects: {cost: star, do: {prevent: true}}",
        CLUB % "critical: {points: 1, do: {prevent: true}}",
    ],
)
def test_only_an_ability_can_prevent_or_redirect(write, card):
    (problem,) = load_library().check([write(card)])
    assert "nothing is about to happen" in problem.message


WALL = "[[23, 9], [28, 9], [28, 13], [23, 13]]"
HOLD = "{kind: hold, at: [6, 18], within: orange, points: 1}"
ENTRY = "{unit: sample-hulk}"
DEPLOY = "deploy: {edge: south, depth: red}"
ROUNDS = "rounds: 6"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (WALL, "[[23, 9], [28, 13], [28, 9], [23, 13]]", "crosses itself"),
        (WALL, "[[23, 9], [28, 9]]", "too few corners"),
        (WALL, "[[23, 9], [28, 9], [28]]", "[x, y]"),
        (WALL, "[[53, 9], [58, 9], [58, 13]]", "off the table"),
        (ENTRY, "{unit: sample-hulk, at: [25, 11]}", "Hulk at (25, 11) is in a wall"),
        (ENTRY, "{unit: sample-hulk, at: [22.5, 11]}", "in a wall"),
        (ENTRY, "{unit: sample-hulk, at: [35.9, 3]}", "not wholly on the table"),
        (ENTRY, "{unit: sample-hulk, at: [3, 3], count: 2}", "share one 'at'"),
        (ENTRY, "{unit: sample-hulk, at: [3,5, 3]}", "[x, y]"),
        (ENTRY, "{unit: sample-hulk, name: Big, Bad}", "comma"),
        (ENTRY, "{unit: sample-hluk}", "did you mean 'sample-hulk'?"),
        (ENTRY, "{unit: sample-reporter}", "unique"),
        (ENTRY, "{unit: sample-hulk, weapons: sample-pistol}", "pistol skill"),
        (ENTRY, "{unit: sample-hulk, count: 201}", "at most 200"),
        (DEPLOY, "deploy: {points: [[0, 0], [3, 0], [3, 3], [0, 3]]}", "6 models fit"),
        (DEPLOY, f"deploy: {{points: {WALL}}}", "only 0 of South's"),
        (DEPLOY, "deploy: {edge: south, depth: pink}", "write a stick"),
        (HOLD, "{kind: hodl, at: [6, 18]}", "did you mean 'hold'?"),
        (HOLD, "{kind: hold}", "'at' is missing"),
        (HOLD, "{kind: hold, at: [6, 40]}", "off the table"),
        (HOLD, "{kind: hold, at: [6, 18], side: Suoth}", "did you mean 'South'?"),
        (HOLD, "{kind: hold, at: [6, 18], from_round: 7}", "at most 6"),
        (HOLD, "{kind: kill, model: Nobody}", "no model is called 'Nobody'"),
        (HOLD, "{kind: hack, at: [6, 18], opens: Gate}", "no door is called 'Gate'"),
        (HOLD, "{kind: search}", "nothing to find"),
        (HOLD, f"{{kind: escape, to: {{points: {WALL}}}}}", "no model can stand"),
        (ROUNDS, f"{ROUNDS}\nmarkers: [{{at: [25, 11]}}]", "marker is in a wall"),
        (ROUNDS, f"{ROUNDS}\ncreatures: [sample-hulk]", "give each creature 'at"),
        (ROUNDS, f"{ROUNDS}\nevents: [fog]", "unknown event 'fog'"),
        (ROUNDS, f"{ROUNDS}\nevents: {{e: {{name: E, do: {{heal: 1, to: friends}}}}}}", "no side"),
        (ROUNDS, f"{ROUNDS}\nhouse_rules:\n  modifiers: {{covr: 1}}", "did you mean 'cover'?"),
        (ROUNDS, f"{ROUNDS}\nhouse_rules:\n  actions: 0", "at least 1"),
        (ROUNDS, f"{ROUNDS}\nhouse_rules: {{sticks: {{red: ~}}}}", "no value for red"),
        (ROUNDS, f"{ROUNDS}\nformat: 2", "upgrade"),
        (ROUNDS, "rounds: 101", "at most 100"),
        ("width: 36", "width: 145", "at most 144"),
        ("name: North", "name: south", "both sides"),
        ("[cards.yaml]", "[crads.yaml]", "no file 'crads.yaml'"),
    ],
)
def test_a_mistake_in_a_scenario(write, old, new, words):
    assert_one_problem(write(CROSSROADS.replace(old, new, 1)), CROSSROADS, old, new, words)


def test_a_force_over_the_caps_is_told_by_how_much(write):
    problems = load_library().check([write(CROSSROADS + "caps: 400\n")])
    assert [problem.line for problem in problems] == [34, 41]
    assert "costs 481 caps, over the limit of 400; cut 81" in problems[0].message


def test_text_in_another_encoding_is_named(write):
    path = write(CARDS.replace("Hulk", "Brûlé").encode("cp1252"))
    (problem,) = load_library().check([path])
    assert (problem.line, "not UTF-8 or UTF-16" in problem.message) == (39, True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("just some words", "no card, force or scenario file"),
        ("name: Hulk\ncost: 3", "under its section"),
        ("unit:\n  a: {}", "did you mean 'units'?"),
        ("units:\n  - name: A", "by id"),
        ("```yaml\nunits:\n```", "Markdown"),
        ("units:\n---\nweapons:", "second document"),
    ],
)
def test_a_file_of_the_wrong_shape(write, text, words):
    (problem,) = load_library().check([write(text)])
    assert words in problem.message


def test_every_error_is_reported_at_once(write):
    text = CARDS.replace("cost: 65", "cost: lots").replace("[sample-club]", "[sample-clob]")
    cards = write(text.replace("damage: 2", "damage: 2\n    colour: red", 1), "cards.yaml")
    unreadable = write("units:\n\tx: 1", "tab.yaml")
    scenario = write(CROSSROADS.replace(ROUNDS, "rounds: 0"))
    problems = load_library().check([cards, unreadable, scenario])
    found = [(problem.file, problem.line) for problem in problems]
    assert found == [(cards, 42), (cards, 52), (cards, 76), (unreadable, 2), (scenario, 6)]


def test_a_scenario_whose_unit_carries_a_broken_weapon_reports_the_weapon(write):
    cards = write(CARDS.replace("cost: 8", "cost: eight"), "cards.yaml")
    assert [problem.file for problem in load_library().check([write(CROSSROADS)])] == [cards]


def test_an_unreadable_card_file_does_not_make_its_cards_unknown(write):
    cards = write(CARDS.replace(HULK, "\tname: Hulk"), "cards.yaml")
    assert [problem.file for problem in load_library().check([write(CROSSROADS)])] == [cards]


def test_bad_input_prints_its_problems_and_crosses_processes():
    error = BadInput([Problem("a.yaml", 3, "wrong; fix it"), Problem(None, None, "also")])
    assert str(pickle.loads(pickle.dumps(error))) == "a.yaml:3: wrong; fix it\nalso"
    assert BadInput("plain").problems == [Problem(None, None, "plain")]


@pytest.mark.parametrize("between", ["", "\n", "\n# A comment.\n\n"])
def test_a_no_break_space_is_named_however_late_it_shows(tmp_path, between):
    path = tmp_path / "cards.yaml"
    path.write_text(f"format:\xa01\n{between}units: {{}}\n", encoding="utf-8")
    (problem,) = load_library().check([path])
    assert (problem.line, "no-break space" in problem.message) == (1, True)
