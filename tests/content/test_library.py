"""Where cards come from, which wins, and what a setup holds."""

import re

import pytest

from game.content.errors import BadInput
from game.content.library import load_library
from game.content.schema.cards import Force, ForceEntry
from game.content.setup import Setup, make_setup

pytestmark = pytest.mark.usefixtures("bare")


def club(cost):
    return f"weapons:\n  sample-club: {{extends: sample-club, cost: {cost}}}\n"


@pytest.fixture
def box(write, tmp_path):
    """The example cards are built in, and so is `plain`, a scenario with no cards of its own."""
    write((tmp_path / "cards.yaml").read_bytes(), "box/units/cards.yaml")
    text = (tmp_path / "crossroads.yaml").read_text(encoding="utf-8").replace("cards: [", "# [")
    write(text, "box/scenarios/plain.yaml")
    return text


def test_the_examples_load_unchanged(write, tmp_path):
    library = load_library()
    assert len(library.setup(tmp_path / "crossroads.yaml").scenario.terrain) == 16
    sides = library.setup(str(tmp_path / "sightlines.yaml")).scenario.sides
    assert [len(side.force) for side in sides] == [7, 8]


def test_added_cards_beat_a_scenarios_which_beat_the_users_which_beat_built_ins(write, box):
    def cost(scenario, *extra):
        return load_library(extra).setup(scenario).cards.weapons["sample-club"].cost

    assert cost("Plain") == 8
    write(club(1), "home/cards/mine.yml")
    assert cost("plain") == 1
    scenario = write(box + club(2), "scenario.yaml")
    assert cost(scenario) == 2
    assert cost(scenario, write(club(3))) == 3


def test_an_override_is_named_and_has_its_source(write, box):
    path = write(club(3))
    library = load_library([path, path])
    (notice,) = library.notices
    assert "mine.yaml:2: the weapon 'sample-club' overrides" in notice
    assert library.sources["weapons"]["sample-club"] == (path, 2, False)
    assert library.sources["weapons"]["sample-pistol"].built_in


def test_one_file_named_twice_overrides_nothing(write, tmp_path):
    library = load_library([tmp_path / "cards.yaml"])
    library.setup(tmp_path / "crossroads.yaml")
    assert library.notices == []


def test_extends_merges_mappings_replaces_lists_and_removes_blanks(write, box):
    path = write("""
        units:
          c: {extends: B, special: {per: 9}, weapons: []}
          b: {extends: sample-hulk, special: {STR: 12}, skills: {rifle: ~}}
    """)
    unit = load_library([path]).cards.units["c"]
    assert [unit.special[name] for name in ("str", "per", "end")] == [12, 9, 7]
    assert (unit.name, unit.weapons, list(unit.skills)) == ("Hulk", (), ["health", "melee"])


def test_a_loop_of_extends_across_files_is_named(write):
    first = write("leaders: {a: {extends: b}}", "a.yaml")
    second = write("leaders: {b: {extends: a}}", "b.yaml")
    with pytest.raises(BadInput, match="a -> b -> a"):
        load_library([first, second])


def test_a_picture_is_found_beside_the_file_that_names_it(write, box):
    picture = write(b"", "art/hulk.png")
    first = write("units: {a: {extends: sample-hulk, picture: hulk.png}}", "art/a.yaml")
    library = load_library([first, write("units: {b: {extends: a}}")])
    assert library.cards.units["b"].picture == str(picture.resolve())


def test_broken_files_in_the_users_folder_are_reported_and_skipped(write, box):
    write("leaders: {good: {name: Good, cost: 1}}", "home/cards/good.yaml")
    write(club("lots") + "leaders: {lost: {name: Lost, cost: 1}}", "home/cards/bad.yaml")
    write("force: {unit: sample-hulk, leader: lost}", "home/forces/needy.yaml")
    write(b"\x00\xff", "home/cards/._good.yaml")
    write(box.replace("rounds: 6", "rounds: 0"), "home/scenarios/plain.yaml")
    write(box.replace("rounds: 6", "rounds: 0"), "home/scenarios/wrong.yaml")
    library = load_library()
    names = [problem.file.stem for problem in library.problems]
    assert names == ["bad", "needy", "plain", "wrong"]
    assert (list(library.cards.leaders), list(library.scenarios)) == (["good"], ["plain"])
    assert library.setup("plain").cards.weapons["sample-club"].cost == 8
    with pytest.raises(BadInput, match=r"wrong\.yaml:6"):
        library.setup("wrong")


def test_an_override_that_spoils_a_built_in_unit_is_the_one_skipped(write, box):
    write("weapons: {sample-shotgun: {extends: sample-pistol}}", "home/cards/odd.yaml")
    library = load_library()
    assert [problem.file.stem for problem in library.problems] == ["odd"]
    assert library.cards.weapons["sample-shotgun"].skill == "rifle"


def test_a_force_is_an_id_a_file_or_an_object(write, box):
    write("forces: {pair: {name: Pair, force: {unit: sample-hulk, count: 2}}}", "home/cards/p.yaml")
    own = write("force: [giant]\nunits: {giant: {extends: sample-hulk}}", "crews/own.yaml")
    lone = Force(name="Lone", force=[ForceEntry(unit="sample-knight")])
    library = load_library()

    def units(scenario, forces=None):
        sides = library.setup(scenario, forces).scenario.sides
        return [[(entry.unit, entry.count) for entry in side.force] for side in sides]

    assert units("plain", ["Pair", own]) == [[("sample-hulk", 2)], [("giant", 1)]]
    assert units("plain", [str(own), own]) == [[("giant", 1)]] * 2
    assert units("plain", [lone, None]) == [[("sample-knight", 1)], units("plain")[1]]
    head = box[: box.index("sides:")]
    path = write(f"""{head}sides:
      - {{name: A, deploy: {{edge: south}}, force: pair}}
      - {{name: B, deploy: {{edge: north}}, force: crews/own.yaml}}""")
    assert units(path) == units("plain", ["pair", own])
    with pytest.raises(BadInput, match="unknown force 'pear'; did you mean 'pair'"):
        library.setup("plain", ["pear", None])


def test_a_chosen_force_must_fit_the_caps_and_is_blamed_in_its_own_file(write, box):
    force = write("name: Rich\nforce: {unit: sample-knight, count: 4}", "rich.yaml")
    with pytest.raises(BadInput, match=r"rich\.yaml:2: the force costs 536 caps"):
        load_library().setup(write(box + "caps: 500"), [force, None])


def test_an_unknown_scenario_gets_the_nearest(box):
    with pytest.raises(BadInput, match="did you mean 'plain'"):
        load_library().setup("plane")


def test_a_setup_keeps_just_the_cards_that_the_battle_can_reach(write, box):
    path = write(
        box
        + """
events: [fog]
cards:
  events:
    fog: {name: Fog, do: {drop: flask}}
    unused: {name: Unused, do: {heal: 1}}
gear:
  flask: {name: Flask, kind: chem, cost: 1, abilities: {use: free, do: {inflict: haunted}}}
conditions:
  haunted: {name: Haunted, then: {flip: true, success: {spawn: ghost}}}
units:
  ghost: {extends: sample-hulk, weapons: chain}
  absent: {extends: sample-hulk}
weapons:
  chain: {extends: sample-club}
"""
    )
    setup = load_library().setup(path)
    kept = {name for _, section in setup.cards for name in section if "sample" not in name}
    assert kept == {"fog", "flask", "haunted", "ghost", "chain"}
    assert Setup.model_validate_json(setup.model_dump_json()) == setup


def test_house_rules_change_only_what_they_name(write, box):
    library = load_library()
    text = "house_rules: {Modifiers: {cover: -1}, front to back: yes, heroic: {cost: 30}}"
    setup = library.setup(write(box + text))
    assert (setup.rules.modifiers.cover, setup.rules.modifiers.quick) == (-1, -2)
    assert setup.rules.heroic.abilities == library.rules.heroic.abilities
    assert setup.scenario.house_rules["front_to_back"] is True
    assert make_setup(setup.scenario, library.cards, library.rules) == setup


def test_a_blank_face_stays_on_a_house_die(write, box):
    setup = load_library().setup(write(box + "house_rules: {dice: {effect: {damage: [star, ~]}}}"))
    assert setup.rules.dice.effect["damage"] == (("star",), ())


def test_make_setup_refuses_a_bad_house_rule_or_id(box):
    library = load_library()
    scenario = library.setup("plain").scenario
    for change, words in [({"house_rules": {"tuch": 1}}, "touch"), ({"events": ("x",)}, "event")]:
        with pytest.raises(BadInput, match=words):
            make_setup(scenario.model_copy(update=change), library.cards, library.rules)


def test_an_edit_to_a_shipped_file_shows_at_once(write, bare, tmp_path):
    cards = write((tmp_path / "cards.yaml").read_bytes(), "box/units/cards.yaml")
    text = (tmp_path / "crossroads.yaml").read_text(encoding="utf-8")
    scenario = write(re.sub(r"(?m)^cards:.*", "", text).encode(), "box/scenarios/mine.yaml")
    before = load_library().setup("mine")
    assert load_library().setup("mine") is before
    cards.write_bytes(cards.read_bytes().replace(b"name: Hunting Rifle", b"name: Hunting Stick"))
    weapons = load_library().setup("mine").cards.weapons
    assert weapons["sample-hunting-rifle"].name == "Hunting Stick"
    scenario.write_bytes(scenario.read_bytes().replace(b"rounds: 6", b"rounds: 5"))
    assert load_library().setup("mine").scenario.rounds == 5
