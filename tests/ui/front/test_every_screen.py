"""The menu's screens with long names, at both sizes, and under random input."""

from random import Random

import pytest

from game.battle.autosaves import named_path
from game.battle.saves import save_battle
from game.content.folders import SCENARIOS
from game.ui.front import desktop, launch
from game.ui.front.saves import SavesScene
from game.ui.workshop import playtest
from tests.ui.front.helpers import LONG, open_menu, played, write

CARDS = f"""
units:
  wordy: {{extends: caravan-guard, name: {LONG}, text: {LONG * 9}, weapons: [wordy-gun, wordy-gun]}}
weapons:
  wordy-gun: {{extends: hunting-rifle, name: {LONG}}}
gear:
  wordy-kit: {{extends: long-scope, name: {LONG}}}
leaders:
  wordy-boss: {{extends: trail-boss, name: {LONG}}}
forces:
  wordy:
    name: {LONG}
    force: [{{unit: wordy, name: {LONG}, count: 40, leader: wordy-boss, gear: wordy-kit}}]
"""
FORCE = f"force: {LONG}"
TOURS = {
    "menu": ["Skipped files", "Close", "Settings", "Done", "Rules", "Next", "Contents: Radiation"],
    "saves": ["Saves and replays", "Delete"],
    "set-up": [
        *("New battle", "Scenario: wordy", "Side 1 force", f"Side 1 {FORCE}", "Generated table"),
        *("Side 1 player: Warlord", "Optional rules"),
    ],
    "builder": ["Forces", "Open", f"Open: {LONG}", "Add Weapon", "Add Gear", "Heroic", "Back"],
    "workshop": [
        *("Card workshop", "Form: Profile", "Form: Kit", "Form: Rules", "Add an ability", "Cancel"),
        *("Cards: Weapons", "Form: Attack", "Cards: Gear", "Form: Use", "Cards: Leaders", "Copy"),
    ],
}


@pytest.fixture(autouse=True)
def wordy(home):
    write(home / "cards" / "wordy.yaml", CARDS)
    write(home / "cards" / "broken.yaml", "units: [")
    text = (SCENARIOS / "first-blood.yaml").read_text("utf-8")
    text = text.replace("name: First Blood", f"name: {LONG}").replace("Settlers", LONG)
    write(home / "scenarios" / "wordy.yaml", text)
    save_battle(played(12), named_path("W" * 80))


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize(("size", "zoom"), [((1280, 720), 1), ((2560, 1440), 2)])
def test_nothing_is_off_screen_or_overlapped(driver, tour, size, zoom):
    driver.app.change_settings(scale=zoom)
    open_menu(driver)
    driver.resize(*size)
    assert driver.app.scale == zoom
    for step in TOURS[tour]:
        driver.assert_tidy()
        driver.click(min((label for label in driver.labels if label.startswith(step)), key=len))
    driver.assert_tidy()


@pytest.mark.parametrize(
    "entry", ["New battle", "Saves and replays", "Forces", "Card workshop", "Rules"]
)
def test_random_input_never_crashes_or_leaves_nothing_to_press(driver, monkeypatch, scale, entry):
    # The board has a test like this of its own, and nothing outside the test's folder is opened.
    monkeypatch.setattr(launch, "show_battle", lambda app, battle: None)
    monkeypatch.setattr(launch, "show_replay", lambda app, battle: None)
    monkeypatch.setattr(SavesScene, "_browse", lambda scene: None)
    monkeypatch.setattr(desktop, "_hand_over", lambda path: None)
    monkeypatch.setattr(playtest.Playtest, "_run", lambda *_: playtest.Verdict("fair", ("Fine.",)))
    rng, menu = Random(entry), open_menu(driver)
    for _ in range(scale(60, 4000)):
        if driver.scene is menu:
            driver.click(entry)
        shown = [control for control in driver.controls if control.shown]
        assert any(control.enabled for control in shown)
        roll, spot = rng.random(), (rng.randrange(1280), rng.randrange(720))
        if roll < 0.7:
            driver.click_at(rng.choice(shown).shown.center)
        elif roll < 0.76:
            driver.click_at(spot, rng.choice((1, 3)))
        elif roll < 0.84:
            driver.wheel(spot, rng.choice((-6, -2, 3)))
        elif roll < 0.92:
            driver.type(rng.choice(["7", "a", "#: [", "é漢", "null", " ", "'", "-1"]))
        else:
            driver.key(
                rng.choice(["return", "tab", "delete", "backspace", "ctrl+z", "ctrl+a", "ctrl+s"])
            )
