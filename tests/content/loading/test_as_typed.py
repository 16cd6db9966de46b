"""Files as people save and type them read the same as clean ones."""

import re
from pathlib import Path

import pytest

from game.content.errors import BadInput
from game.content.library import load_library

pytestmark = pytest.mark.usefixtures("bare")

EXAMPLES = Path(__file__).parents[2] / "examples"
CARDS = (EXAMPLES / "cards.yaml").read_text(encoding="utf-8")
CROSSROADS = (EXAMPLES / "crossroads.yaml").read_text(encoding="utf-8")


def shouted(text):
    kept = re.compile(r"\s*(- )?(name|briefing|cards):")
    return "\n".join(line if kept.match(line) else line.upper() for line in text.splitlines())


SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \t\n").replace("\n  \t", "\n  ").encode(),
    "document marks": lambda text: f"---\n{text}\n---\n".encode(),
    "format": lambda text: f"format: 1\n{text}".encode(),
    "capitals": lambda text: shouted(text).encode(),
    "quoted numbers": lambda text: re.sub(r": (\d+)\b(?!\+)", r': "\1"', text).encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_saved_form_reads_the_same(write, form):
    clean = load_library().setup(write(CROSSROADS))
    write(SAVED[form](CARDS), "cards.yaml")
    assert load_library().setup(write(SAVED[form](CROSSROADS), "typed.YML")) == clean


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("armour:", "armor:"),
        ("{str:", "{Strength:"),
        ("luc:", "luck:"),
        ("health: end", "Health: Endurance"),
        ("3+1", "3 + 1"),
        ("base: 32", "base: 32mm"),
        ("base: 40", "base: 40 MM"),
        ("cost: 10", "cost: 010"),
        ("cost: 10", "cost: 10.0"),
        ("[prepare]", "prepare"),
        ("[sample-club]", "Sample-Club"),
        ("[sample-club]", "[sample-club, ~]"),
        ("ap_icons", "AP icons"),
        ("unique: true", "unique: Yes"),
        ("dice: []", "dice: "),
        ("body: human", "body: null"),
        ("Huge Club", "Huge\xa0Club"),
        ("name: Hulk", "name: Hulk\n    format: 1"),
    ],
)
def test_a_typed_form_reads_the_same(write, clean, typed):
    assert clean in CARDS
    expected = load_library([write(CARDS)]).cards
    assert load_library([write(CARDS.replace(clean, typed))]).cards == expected


@pytest.mark.parametrize(
    "name", ["No", "007", "1:30", "Null", "null", "1e3", "2077-10-23", "Zoë 🔧"]
)
def test_a_name_stays_text(write, name):
    path = write(f"leaders:\n  007:\n    name: {name}\n    cost: 1")
    assert load_library([path]).cards.leaders["007"].name == name


def test_anchors_and_merges_give_way_to_what_is_written_in_any_case(write):
    path = write("""
        shared:
          gun: &gun {skill: rifle, cost: 5, damage: 1, short: &near {stick: red}}
        weapons:
          big: {<<: *gun, name: Big, DAMAGE: 3, long: *near}
    """)
    weapon = load_library([path]).cards.weapons["big"]
    assert (weapon.cost, weapon.damage, weapon.long.stick) == (5, 3, "red")


def test_a_scenario_takes_inches_one_site_and_bare_units(write):
    path = write("""
        name: Small
        cards: .\\cards.yaml
        table: {width: 24", depth: 24 in}
        rounds: 1
        sites: [3, 4]
        objectives: {Kind: Kill, model: hulk, side: a}
        sides:
          - {name: A, deploy: {edge: South, depth: 5"}, force: sample-drifter}
          - {name: B, deploy: {edge: north}, force: [sample-hulk, sample-knight]}
    """)
    scenario = load_library().setup(path).scenario
    assert (scenario.table.width, scenario.table.depth, scenario.sites) == (24, 24, ((3, 4),))
    assert scenario.sides[0].deploy.depth == 5
    assert [len(side.force) for side in scenario.sides] == [1, 2]


def test_an_accent_typed_apart_from_its_letter_is_the_same_text(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(
        "leaders: {zoe: {name: Zoe\u0308, cost: 1}}", encoding="utf-8"
    )
    assert load_library([path]).cards.leaders["zoe"].name == "Zo\u00eb"


def test_a_stray_full_stop_does_not_make_a_new_faction(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(
        "leaders:\n  zoe:\n    name: Zoe\n    cost: 1\n    faction: raiders.", encoding="utf-8"
    )
    with pytest.raises(BadInput, match=r"mine.yaml:5: .*write 'raiders'"):
        load_library([path])
