"""Screens with long names, at both sizes.

The editor, the tutorial, printing and the campaign make the same check in their own tests.
"""

import pytest

from tests.ui.helpers import LONG, open_menu, write_wordy_files

FORCE = f"force: {LONG}"
TOURS = {
    "menu": ["Skipped files", "Close", "Settings", "Done", "Rules", "Next", "Contents: Radiation"],
    "saves": ["Saves and replays", "Open a file", "Cancel", "Delete"],
    "battle": [
        *("Saves and replays", "Load", "Cards", "Close", "Whole log", "Close", "Menu"),
        *("Save as", "Cancel", "Concede", "Concede", "Review the battle", "Take over here"),
    ],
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


@pytest.mark.parametrize("tour", TOURS)
def test_nothing_is_off_screen_or_overlapped(driver, home, either_size, tour):
    write_wordy_files(home)
    open_menu(driver)
    for step in TOURS[tour]:
        driver.assert_tidy()
        driver.until(lambda step=step: any(label.startswith(step) for label in driver.labels), 50)
        driver.click(min((label for label in driver.labels if label.startswith(step)), key=len))
    driver.assert_tidy()
