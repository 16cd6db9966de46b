import os
import subprocess
import sys

import pytest

from game.battle.autosaves import autosave_path, named_path
from game.battle.saves import save_battle
from game.ui.menu.scene import MENU_ITEMS, MenuScene
from game.ui.settings import Settings
from tests.ui.helpers import open_menu, played, shown_battle, write


@pytest.mark.parametrize("label", [entry.label for entry in MENU_ITEMS])
def test_each_entry_opens_a_screen(driver, label):
    assert not isinstance(open_menu(driver, label), MenuScene)


def test_no_two_entries_share_a_key(driver):
    open_menu(driver)
    keys = [control.key for control in driver.controls if control.key]
    assert len(keys) == len(set(keys))


def test_the_menu_waits_for_no_screen_but_its_own():
    code = "import sys, game.ui.menu.scene; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = {"game.ui.battle.scene", "game.lab.playtest", "ruamel.yaml"}
    assert not {*heavy, "numba", "game.ai.roster", "game.campaign"} & set(loaded)


def test_continue_resumes_the_newest_unfinished_battle(driver):
    battles = [played(12, seed=1), played(14, seed=2), played(10_000)]
    for age, battle in enumerate(battles):
        save_battle(battle, path := autosave_path(battle))
        os.utime(path, (1e9 + age, 1e9 + age))
    open_menu(driver)
    assert "First Blood: round 1 of 5" in driver.text
    driver.key("c")
    assert shown_battle(driver).digest == battles[1].digest


def test_continue_says_why_it_is_off(driver):
    open_menu(driver)
    assert "No battle is under way" in driver.control("Continue").disabled


def test_a_broken_file_is_reported_and_skipped_until_it_is_mended(driver, home):
    broken = write(
        home / "cards" / "oops.yaml", "units:\n  oops: {extends: dirt-farmer, cots: 1}\n"
    )
    menu = open_menu(driver, "Skipped files")
    assert "oops.yaml:2: unknown key 'cots'" in menu.text
    write(broken, "units:\n  oops: {extends: dirt-farmer, cost: 1}\n")
    driver.click("Check again")
    assert "Skipped files" not in driver.labels
    assert "oops" in driver.scene.installed.library.cards.units


def test_settings_are_kept(driver):
    open_menu(driver, "Settings")
    driver.choose("Animation", "Fast")
    driver.key("escape")
    assert isinstance(driver.scene, MenuScene)
    assert Settings.load().animation_speed == 2


def test_quit(driver):
    open_menu(driver, "Quit")
    assert not driver.app.running


@pytest.mark.parametrize("way", [["Continue"], ["Saves and replays", "Load"]])
def test_a_bot_that_only_a_save_names_is_never_imported(driver, tmp_path, monkeypatch, way):
    write(tmp_path / "stowaway.py", "open('imported', 'w').close()")
    monkeypatch.chdir(tmp_path)
    battle = played(12, ("stowaway:Bot", "stowaway:Bot"))
    save_battle(battle, autosave_path(battle))
    open_menu(driver, *way)
    assert shown_battle(driver).players == ("veteran", "veteran")
    assert "veteran plays for stowaway:Bot" in driver.text
    assert not (tmp_path / "imported").exists()


def test_a_save_is_loaded_or_watched_from_the_list(driver):
    early, done = played(12), played(10_000)
    save_battle(early, named_path("Early"))
    save_battle(done, named_path("Done"))
    saves = open_menu(driver, "Saves and replays", "Save: Early", "Load")
    assert shown_battle(driver).digest == early.digest
    saves.close()
    driver.frames()
    driver.choose("Show", "Finished")
    assert "Save: Early" not in driver.labels
    driver.click("Watch replay")
    assert type(driver.scene).__name__ == "ReplayScene"


def test_a_damaged_save_is_named_and_left_alone_until_it_is_deleted(driver):
    save_battle(played(12), path := named_path("Cut"))
    path.write_bytes(cut := path.read_bytes()[:500])
    open_menu(driver, "Saves and replays")
    assert "Cut.json: is cut off" in driver.control("Load").disabled
    driver.click("Delete")
    driver.key("escape")
    assert path.read_bytes() == cut
    driver.click("Delete")
    driver.click("Delete")
    assert not path.exists()
    assert "Nothing here yet" in driver.text


def test_a_file_from_elsewhere_is_opened(driver, tmp_path):
    save_battle(battle := played(12), tmp_path / "sent.json")
    open_menu(driver, "Saves and replays", "Open a file")
    driver.fill("File name", str(tmp_path / "sent.json"))
    driver.key("return")
    driver.click("Play on")
    assert shown_battle(driver).digest == battle.digest


def test_a_newcomer_is_pointed_at_the_first_entry_and_a_player_at_a_new_battle(driver):
    assert open_menu(driver).suggested == MENU_ITEMS[0].label
    save_battle(played(10_000), named_path("Done"))
    assert open_menu(driver).suggested == "New battle"
