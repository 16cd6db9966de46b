import json
from pathlib import Path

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
    Path("mine.yaml").write_text(text.replace("caps: 210", "caps: 300"), encoding="utf-8")
    status, _, err = run("check", "mine.yaml")
    assert (status, err) == (
        0,
        "mine.yaml:23: warning: Tyre Plate does nothing for Toll Collector\n",
    )
