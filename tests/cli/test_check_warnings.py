import json
from pathlib import Path

import pytest

from game.content import folders

CARDS = """\
weapons:
  hose:
    extends: pipe-carbine
    short: {stick: red, dice: [damage, damage, damage, damage, damage, damage]}
units:
  tin-man:
    extends: toll-collector
    name: Tin Man
    gear: [tyre-plate]
forces:
  herd:
    name: Herd
    force:
      - dirt-farmer
      - {unit: gun-ox, gear: [glass-eye]}
"""


def test_check_warns_of_what_has_no_effect_and_still_passes(run):
    Path("mine.yaml").write_text(CARDS, encoding="utf-8")
    status, out, err = run("check", "mine.yaml", "--json")
    assert (status, [each["line"] for each in json.loads(out)["warnings"]]) == (0, [2, 9, 15])
    assert err.splitlines() == [
        "mine.yaml:2: warning: only 4 of the 6 damage dice at short range are rolled",
        "mine.yaml:9: warning: Tyre Plate does nothing for Tin Man",
        "mine.yaml:15: warning: Glass Eye does nothing for Gun Ox",
    ]
    assert "Only 4 of the 6 damage dice" in run("show", "hose", "--cards", "mine.yaml")[1]


def test_check_warns_of_kit_in_a_scenario(run):
    text = (folders.SCENARIOS / "first-blood.yaml").read_text(encoding="utf-8")
    text = text.replace("toll-collector}", "toll-collector, gear: tyre-plate}")
    Path("mine.yaml").write_text(text.replace("\ncaps: ", "\ncaps: 1"), encoding="utf-8")
    status, _, err = run("check", "mine.yaml")
    assert (status, err) == (
        0,
        "mine.yaml:23: warning: Tyre Plate does nothing for Toll Collector\n",
    )


def check(run, text):
    Path("mine.yaml").write_text(text, encoding="utf-8")
    status, _, err = run("check", "mine.yaml")
    return status, err


def perk(ability):
    return f"gear:\n  p: {{name: P, kind: perk, cost: 1, abilities: [{ability}]}}\n"


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (perk("{when: activates, if: {attack: shoot}, do: {heal: 1}}"), "none at that moment"),
        (perk("{if: {charging: true}, modify: {charge: 1}}"), "none at that moment"),
        (perk("{if: {attack: fight, range: long}, modify: {skill: 1}}"), "no roll fits"),
        (perk("{if: {skill: lockpick}, modify: {damage: 1}}"), "no attack fits"),
        (perk("{if: {skill: search}, modify: {tests: 1}}"), "for attribute tests"),
        (perk("{if: {quick: true, unless: {quick: true}}, modify: {skill: 1}}"), "'unless' holds"),
        (perk("{when: round_starts, do: {gain_ap: 1}}"), "only an active model"),
        (perk("{when: is_removed, do: {heal: 1}}"), "has left the table"),
        (perk("{if: {other: {faction: raider}}, modify: {skill: 1}}"), "did you mean 'raiders'?"),
        (perk("{if: {weapon_tags: zither}, modify: {skill: 1}}"), "no weapon has the tag"),
        (
            "weapons:\n  w: {name: W, skill: melee, cost: 1, damage: 1,\n"
            "    abilities: {if: {range: long}, modify: {skill: 1}}}",
            "no attack with this weapon",
        ),
        (
            "weapons:\n  w: {name: W, skill: melee, cost: 1, damage: 1,\n"
            "    effects: {cost: star, damage: 1}}",
            "rolls no special dice",
        ),
        ("units:\n  u: {extends: dirt-farmer, faction: setlers}", "did you mean 'settlers'?"),
        ("factions:\n  nobody: {name: Nobody}", "no unit is of the faction 'nobody'"),
        ("kit:\n  a: &a {name: A, cost: 1}\n  b: {<<: *a}", "this file has no cards"),
    ],
)
def test_check_warns_of_a_rule_that_can_never_act_and_of_a_likely_slip(run, text, warning):
    status, err = check(run, text)
    assert (status, len(err.splitlines())) == (0, 1)
    assert warning in err


@pytest.mark.parametrize(
    "text",
    [
        perk("{name: Loud, text: Wakes the dead.}"),
        perk("{when: is_removed, do: {heal: 1, to: {who: friends}}}"),
        perk("{if: {skill: search}, modify: {skill: 1}}"),
        "faction: &f river\nunits:\n  u: {extends: dirt-farmer, faction: *f}",
        "factions: [&f river]\nunits:\n  u: {extends: dirt-farmer, faction: *f}",
    ],
)
def test_check_is_silent_about_what_works(run, text):
    assert check(run, text) == (0, "")


def test_check_has_no_warning_for_the_box(run):
    assert run("check", str(folders.UNITS))[2] == ""


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("name: X\nforse: [dirt-farmer]", ":2: unknown key 'forse'; did you mean 'force'?"),
        ("name: X\nside: []", ":2: unknown key 'side'; did you mean 'sides'?"),
        ("factions:\n  x:\n    name: X\n    colour: #3a7d44", ":4: 'colour' is empty, as # starts"),
        ("factions:\n  x: {name: X, colour: #3a7d44}\n", ":2: # starts a comment"),
        ("factions:\n  x: {name: X, colour: greenish}", ":2: 'greenish' is no colour"),
        (perk("{if: {self: {half_health: true}}, modify: {health: 1}}"), "depend on Health left"),
        (perk("{if: {self: {health: lots}}, modify: {skill: 1}}"), "write a number, or a span"),
        (perk("{modify: {skills: {rifle: 0}}}"), "no fixed value from 1 to 50"),
    ],
)
def test_check_names_a_key_or_value_that_is_nearly_right(run, text, error):
    status, err = check(run, text)
    assert status == 2
    assert error in err
