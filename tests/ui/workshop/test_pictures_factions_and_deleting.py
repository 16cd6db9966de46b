import pytest
from PIL import Image

from game.content.library import load_library
from tests.ui.helpers import open_menu, write

MINE = """# Mine, all mine
weapons:
  pike: &pike {name: Pike, skill: melee, damage: 2, cost: 5}
  spare: {<<: *pike, name: Spare}   # as long as the other
"""
USERS = """\
weapons: {long-pike: {extends: pike, name: Long Pike}}
units: {pikeman: {extends: road-rat, name: Pikeman, weapons: [pike]}}
forces: {pikes: {name: The Pikes, force: [{unit: road-rat, weapons: [pike]}]}}
"""
SCENARIO = """\
name: Ford
table: {width: 24, depth: 24}
rounds: 3
sides:
  - {name: A, deploy: {edge: south, depth: red}, force: [{unit: road-rat, weapons: [Pike]}]}
  - {name: B, deploy: {edge: north, depth: red}, force: [road-rat]}
"""


@pytest.fixture
def path(home):
    return write(home / "cards" / "mine.yaml", MINE)


def pick(driver, picture):
    driver.click("Picture")
    driver.fill("File name", str(picture))
    driver.click("Open")


def test_a_picture_is_copied_beside_the_card_and_never_over_another(driver, path, tmp_path):
    bench = open_menu(driver, "Card workshop", "Cards: Weapons", "Show: spare").bench
    for colour, name in (("red", "art.jpg"), ("blue", "art-2.jpg"), ("red", "art.jpg")):
        Image.new("RGB", (20, 20), colour).save(picture := tmp_path / "art.jpg")
        pick(driver, picture)
        assert f"picture: pictures/{name}" in path.read_text("utf-8")
        assert (path.parent / "pictures" / name).read_bytes() == picture.read_bytes()
    pick(driver, write(tmp_path / "notes.png", "no picture"))
    assert "notes.png is no PNG or JPEG" in driver.text and bench.card.picture.endswith("art.jpg")
    driver.click("Remove the picture")
    assert load_library().cards.weapons["spare"].picture is None


def test_a_faction_is_made_and_joined(driver):
    open_menu(driver, "Card workshop", "Cards: Factions", "New", "Emblem: paw", "Colour: #4a74b8")
    driver.assert_tidy()
    for label in ("Form: Rules", "Remove ability 1", "Cards: Units", "New"):
        driver.click(label)
    driver.choose("Known faction", "Ferrymen")
    cards = load_library().cards
    faction = cards.factions[cards.units["my-unit"].faction]
    assert (faction.colour, faction.emblem, faction.abilities) == ("#4a74b8", "paw", ())
    driver.click("Cards: Factions")
    assert "Member: units my-unit" in driver.labels


def test_deleting_names_what_uses_the_card_and_keeps_the_rest_of_its_file(driver, path, home):
    write(home / "cards" / "users.yaml", USERS)
    write(home / "scenarios" / "ford.yaml", SCENARIO)
    spare = load_library().cards.weapons["spare"]
    open_menu(driver, "Card workshop", "Cards: Weapons", "Show: pike", "Delete")
    for use in ("unit Pikeman, in users.yaml", "weapon Long Pike", "force The Pikes", "ford.yaml"):
        assert use in driver.text
    driver.click("Delete anyway")
    weapons = load_library().cards.weapons
    assert "pike" not in weapons and weapons["spare"] == spare
    assert "# as long as the other" in path.read_text("utf-8")
    assert (home / "deleted" / "mine.yaml").read_text("utf-8") == MINE
    driver.click("Undo the deletion")
    assert path.read_text("utf-8") == MINE


def test_a_file_goes_with_its_only_card(driver, home):
    open_menu(driver, "Card workshop", "Cards: Gear", "New", "Delete")
    assert "No card, force or scenario uses it." in driver.text
    driver.click("Delete")
    assert list((home / "cards").iterdir()) == []
    driver.click("Undo the deletion")
    assert "my-gear" in load_library().cards.gear


def test_a_file_that_changed_while_the_question_was_open_is_left_alone(driver, path):
    open_menu(driver, "Card workshop", "Cards: Weapons", "Show: spare", "Delete")
    write(path, edited := MINE + "# more\n")
    driver.click("Delete")
    assert "changed in another program" in driver.text and path.read_text("utf-8") == edited
