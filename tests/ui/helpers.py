"""Shared by the tests of the menu, the builder and the workshop."""

from game.ai.players import take_decision
from game.ai.roster import make_player
from game.battle.autosaves import named_path
from game.battle.battle import Battle
from game.battle.saves import save_battle
from game.content.folders import SCENARIOS
from game.content.library import load_library
from game.ui.common.installed import Installed
from game.ui.menu.scene import MenuScene

LONG = "The Right Honourable and Most Irradiated <b>Company</b> of Wandering Wastrels"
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


def open_menu(driver, *entries, extra=()):
    driver.open(MenuScene(Installed(extra)))
    for entry in entries:
        driver.click(entry)
    return driver.scene


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def played(decisions, players=("human", "human"), seed=3):
    battle = Battle(load_library().setup("first-blood"), seed, players)
    for _ in range(decisions):
        if battle.decision:
            take_decision(battle, make_player("random"))
    return battle


def write_wordy_files(home):
    """Cards, a force, a scenario and a save with very long names, and one broken file."""
    write(home / "cards" / "wordy.yaml", CARDS)
    write(home / "cards" / "broken.yaml", "units: [")
    text = (SCENARIOS / "first-blood.yaml").read_text("utf-8")
    text = text.replace("name: First Blood", f"name: {LONG}").replace("Settlers", LONG)
    write(home / "scenarios" / "wordy.yaml", text)
    save_battle(played(12), named_path("W" * 80))


def shown_battle(driver):
    """The battle on the board."""
    return driver.scene.battle
