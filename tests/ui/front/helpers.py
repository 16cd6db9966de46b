"""Shared by the tests of the menu, the builder and the workshop."""

from game.ai.roster import make_player
from game.battle.battle import Battle
from game.battle.players import take_decision
from game.content.library import load_library
from game.ui.front.menu import MenuScene
from game.ui.front.shelf import Shelf

LONG = "The Right Honourable and Most Irradiated <b>Company</b> of Wandering Wastrels"


def open_menu(driver, *entries, extra=()):
    driver.open(MenuScene(Shelf(extra)))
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


def shown_battle(driver):
    """The battle on the board."""
    return driver.scene.battle
