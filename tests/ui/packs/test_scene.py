import pygame
import pytest

from game.content.library import load_library
from game.ui.common.installed import Installed
from game.ui.menu.scene import MenuScene
from game.ui.workshop.draft import CardDraft
from tests.support.packs import files_of, zipped


@pytest.fixture
def menu(driver):
    return driver.open(MenuScene(Installed()))


def drop(driver, *paths):
    for path in paths:
        driver.post(pygame.DROPFILE, file=str(path))
    driver.frames()


def test_two_dropped_packs_are_installed_told_apart_and_removed(driver, menu, tmp_path):
    drop(driver, *(zipped(tmp_path / f"{name}.zip", files_of(name)) for name in ("Lake", "River")))
    assert "River 1.10, by Anon: 1 unit, 1 weapon" in driver.text
    driver.click("Install")
    assert "The pack River has its own version of" in driver.text
    assert driver.labels == ["Keep both", "Cancel"]
    driver.click("Keep both")
    assert {"arc-gun", "arc-gun-lake"} <= menu.installed.library.cards.weapons.keys()
    assert "pack's card" in CardDraft(menu.installed, "weapons", "arc-gun").locked
    driver.click("Packs and sheets")
    driver.assert_tidy()
    driver.click("Remove 1")
    driver.click("Remove")
    assert "Lake 1.10" not in driver.text and "River 1.10" in driver.text
    assert "arc-gun-lake" not in menu.installed.library.cards.weapons


def test_a_dropped_file_that_will_not_do_says_why(driver, menu, tmp_path):
    (sheet := tmp_path / "leaders.csv").write_text("name,cost\nPilot,lots\n")
    for path, said in ((sheet, "row 2, column B (cost)"), (tmp_path, "no pack or sheet")):
        drop(driver, path)
        assert said in driver.text and driver.labels == ["Close"]
        driver.key("escape")
    assert driver.scene is menu


@pytest.mark.parametrize(("button", "name"), [("pack", "out.zip"), ("sheet", "out.xlsx")])
def test_ticked_cards_are_saved(driver, menu, home, tmp_path, button, name):
    (home / "cards").mkdir(parents=True, exist_ok=True)
    (mine := home / "cards" / "leaders.csv").write_text("name,cost\nPilot,5\nMate,2\n")
    driver.click("Packs and sheets")
    assert not driver.control(f"Save the {button}").enabled
    driver.click("Tick leaders: pilot")
    driver.fill("Name", "Boats")
    driver.click(f"Save the {button}")
    driver.fill("File name", str(tmp_path / name))
    driver.click("Save")
    assert f"{name} is ready" in driver.text
    mine.unlink()
    assert {"pilot", "mate"} & load_library([tmp_path / name]).cards.leaders.keys() == {"pilot"}
