import pygame
import pytest

from game.content.folders import UNITS
from game.content.library import load_library
from game.content.schema.cards import ForceEntry
from tests.ui.helpers import open_menu, shown_battle, write

MINE = """# My lads
name: Lads   # for now
force:
  # the boss
  - {unit: Fence-Watcher, name: "007"}
  - unit: dirt-farmer   # cheap
  - yard-hound  # a good dog
"""


def listed(driver):
    return [label[6:] for label in driver.labels if label.startswith("Show: ")]


def open_force(driver, name):
    driver.click("Open")
    driver.click(next(label for label in driver.labels if name in label))


def test_a_force_is_built_saved_and_fought_with(driver, home):
    open_menu(driver, "Forces", "Add: fence-watcher", "Models +")
    driver.fill("Force name", "Ferry: Patrol?")
    for label in (
        "Add Weapon",
        "Add: service-pistol",
        "Drop card 1",
        "Add Gear",
        "Add: tyre-plate",
    ):
        driver.click(label)
    for label in ("Add Leader", "Add: trail-boss", "Heroic"):
        driver.click(label)
    driver.fill("Name of unit 1", "Bess")
    driver.key("ctrl+s")
    kit = {"unit": "fence-watcher", "weapons": ("service-pistol",), "gear": ("tyre-plate",)}
    entries = ForceEntry(**kit, name="Bess", heroic=True, leader="trail-boss"), ForceEntry(**kit)
    force = load_library().cards.forces["ferry-patrol"]
    assert (force.name, force.force) == ("Ferry: Patrol?", entries)
    assert "This force is legal." in driver.text
    driver.click("Fight with it")
    driver.choose("Mission", "Hold")
    driver.click("Fight")
    assert shown_battle(driver).setup.scenario.sides[0].force == entries
    assert [path.name for path in (home / "forces").iterdir()] == ["ferry-patrol.yaml"]


def test_cards_are_searched_and_filtered(driver):
    cards = open_menu(driver, "Forces").draft.cards
    assert not any("extra" in cards.units[name].tags for name in listed(driver))
    driver.choose("Filter", "Raiders")
    assert {cards.units[name].faction for name in listed(driver)} == {"raiders"}
    driver.choose("Filter", "All cards")
    driver.fill("Search", "OUR land")
    assert listed(driver) == ["dirt-farmer"]
    driver.fill("Search", "zzz")
    assert "No card matches" in driver.text


def test_caps_and_legality_are_live(driver):
    builder = open_menu(driver, "Forces", "Add: widow-tamsin")
    assert f"{builder.draft.cost} caps, 1 model" in driver.text
    assert "unique" in driver.control("Add: widow-tamsin").disabled
    driver.click("Models +")
    assert "unique" in driver.control("Fight with it").disabled
    driver.key("ctrl+z")
    driver.click("Add: yard-hound")
    driver.click("Add Weapon")
    assert "needs the rifle skill" in driver.control("Add: hunting-rifle").disabled
    while builder.caps > 100:
        driver.click("Limit -")
    assert f"cut {builder.draft.cost - 100}" in driver.text


def test_fill_keeps_what_was_chosen_and_spends_the_rest(driver):
    draft = open_menu(driver, "Forces", "Add: road-rat", "Fill the rest").draft
    assert draft.entries[0] == ForceEntry(unit="road-rat")
    assert 450 <= draft.cost <= 500
    assert {draft.cards.units[entry.unit].faction for entry in draft.entries} == {"raiders"}
    driver.click("Undo")
    assert len(draft.entries) == 1


def test_a_built_in_force_is_saved_as_a_copy(driver):
    before = (UNITS / "raiders.yaml").read_bytes()
    draft = open_menu(driver, "Forces").draft
    open_force(driver, "Gasket")
    driver.click("Remove unit")
    driver.click("Save")
    forces = load_library().cards.forces
    assert forces["gaskets-children"].force == draft.cards.forces["raiders"].force[1:]
    assert (UNITS / "raiders.yaml").read_bytes() == before


def test_saving_again_keeps_the_comments(driver, home):
    path = write(home / "forces" / "lads.yaml", MINE)
    builder = open_menu(driver, "Forces")
    open_force(driver, "Lads")
    for label in ("Unit 2", "Heroic", "Save", "Unit 3", "Remove unit", "Add: road-rat", "Save"):
        driver.click(label)
    assert load_library().cards.forces["lads"].force == builder.draft.entries
    text = path.read_text("utf-8")
    assert text.startswith(MINE[: MINE.index("  - yard")])
    assert "# a good dog" in text


def test_an_edit_made_elsewhere_is_not_written_over(driver, home):
    path = write(home / "forces" / "lads.yaml", MINE)
    open_menu(driver, "Forces")
    open_force(driver, "Lads")
    write(path, MINE + "  - road-rat\n")
    for label in ("Heroic", "Save", "Save as a copy"):
        driver.click(label)
    assert path.read_text("utf-8") == MINE + "  - road-rat\n"
    assert load_library().cards.forces["lads-2"].force[0].heroic


def test_cards_added_for_one_run_travel_with_the_force(driver, tmp_path):
    extra = write(tmp_path / "guest.yaml", "units: {guest: {extends: dirt-farmer, cost: 7}}")
    open_menu(driver, "Forces", "Add: guest", "Save", extra=[extra])
    library = load_library()
    assert (library.problems, library.cards.units["guest"].cost) == ([], 7)


@pytest.mark.parametrize("own", ["", "units:\n  pal: {extends: road-rat}  # mine\n"])
def test_cards_added_for_one_run_are_copied_into_a_force_that_has_a_file(
    driver, home, tmp_path, own
):
    path = write(home / "forces" / "lads.yaml", MINE + own)
    extra = write(
        tmp_path / "guest.yaml",
        "units: {guest: {extends: dirt-farmer, cost: 7, gear: [charm]}}\n"
        "gear: {charm: {name: '007', kind: item, cost: 1}}",
    )
    builder = open_menu(driver, "Forces", extra=[extra])
    open_force(driver, "Lads")
    for label in ("Add: guest", "Save", "Add: guest", "Save"):
        driver.click(label)
    library = load_library()
    assert library.problems == []
    assert library.cards.forces["lads"].force == builder.draft.entries
    assert library.cards.units["guest"] == load_library([extra]).cards.units["guest"]
    assert library.cards.gear["charm"].name == "007"
    text = path.read_text("utf-8")
    assert text.startswith(MINE)
    assert own in text


def test_unsaved_work_is_asked_about(driver, home):
    builder = open_menu(driver, "Forces", "Add: road-rat")
    driver.post(pygame.QUIT)
    driver.frames()
    assert driver.app.running
    driver.click("Cancel")
    driver.key("escape")
    driver.click("Save")
    assert builder not in driver.app.scenes
    assert (home / "forces" / "my-force.yaml").is_file()


def test_a_folder_that_cannot_be_written_loses_nothing(driver, home):
    write(home / "forces", "a file in the folder's place")
    builder = open_menu(driver, "Forces")
    driver.click("Add: road-rat")
    driver.click("Save")
    assert "cannot be saved" in driver.text
    assert builder.draft.unsaved


def test_an_edit_made_before_the_force_is_opened_is_kept(driver, home):
    path = write(home / "forces" / "lads.yaml", MINE)
    open_menu(driver, "Forces")
    write(path, MINE + "  - road-rat\n")
    open_force(driver, "Lads")
    driver.click("Heroic")
    driver.click("Save")
    first, *_, last = load_library().cards.forces["lads"].force
    assert (first.heroic, last.unit) == (True, "road-rat")


def test_a_card_file_that_breaks_meanwhile_is_named(driver, home):
    path = write(home / "cards" / "pal.yaml", "units: {pal: {extends: dirt-farmer}}")
    builder = open_menu(driver, "Forces", "Add: pal")
    write(path, "units: [")
    driver.click("Save")
    assert "pal.yaml:" in driver.text
    driver.click("OK")
    assert builder.draft.entries == (ForceEntry(unit="pal"),)


def test_kit_that_does_nothing_is_legal_and_warned_of(driver):
    open_menu(driver, "Forces", "Add: toll-collector", "Add Gear", "Add: tyre-plate")
    assert "This force is legal." in driver.text
    assert "Tyre Plate does nothing for Toll Collector." in driver.text
    driver.click("Undo")
    assert "does nothing" not in driver.text
