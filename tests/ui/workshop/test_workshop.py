import time

import pytest

from game.content.folders import UNITS
from game.content.library import load_library
from game.content.schema.cards import ForceEntry
from game.rules.odds.duel import Duel, Duellist
from game.ui.common import desktop
from game.ui.workshop import playtest
from game.ui.workshop.matchup import carrier, carriers, matchup_attacks, matchup_setup
from game.ui.workshop.scene import POLL_SECONDS
from tests.ui.helpers import open_menu, shown_battle, write

MINE = """# Mine, all mine
units:
  scout:   # the quick one
    extends: fence-watcher
    name: Scout
    cost: 40   # a guess
"""


@pytest.fixture
def path(home):
    return write(home / "cards" / "mine.yaml", MINE)


def settle(driver):
    driver.frames(2, POLL_SECONDS)


def test_a_built_in_card_is_copied_and_never_changed(driver):
    before = {file: file.read_bytes() for file in UNITS.iterdir()}
    open_menu(driver, "Card workshop", "Show: dirt-farmer")
    assert "Copy it" in driver.control("Cost +").disabled
    driver.click("Copy")
    driver.fill("New name", "Dirt Farmer")
    driver.key("return")
    driver.click("Cost +")
    library = load_library()
    original = library.cards.units["dirt-farmer"]
    assert library.cards.units["dirt-farmer-2"] == original.model_copy(
        update={"cost": original.cost + 1}
    )
    assert library.notices == []
    assert {file: file.read_bytes() for file in UNITS.iterdir()} == before


def test_the_form_changes_the_card_and_its_odds_and_keeps_comments(driver, path):
    workshop = open_menu(driver, "Card workshop")
    driver.choose("Against", "Road Rat")
    driver.fill("Name", "No")
    for label in ("Form: Profile", "PER +", "Form: Kit", "has: Luck"):
        driver.click(label)
    driver.choose("Physical armour", "3+1")
    driver.choose("Add weapons", "Service Pistol")
    library = load_library()
    unit = library.cards.units["scout"]
    assert unit == workshop.bench.card
    assert (unit.name, unit.has, str(unit.armour["physical"])) == ("No", ("luck",), "3+1")
    assert unit.special["per"] == library.cards.units["fence-watcher"].special["per"] + 1
    assert path.read_text("utf-8").startswith(MINE.replace("Scout", "No"))
    duel = Duel(
        library.cards, library.rules, Duellist("scout"), "service-pistol", Duellist("road-rat")
    )
    assert f"{duel.attack()[1].odds.mean:.2f}" in driver.text.split("\n")
    while driver.control("Undo").enabled:
        driver.key("ctrl+z")
    assert path.read_text("utf-8") == MINE


def test_a_change_that_would_break_the_card_is_refused_with_the_reason(driver, path):
    open_menu(driver, "Card workshop")
    driver.fill("Exact cost", "lots")
    driver.key("return")
    driver.click("Form: Profile")
    driver.choose("Rifle", "None")
    assert "'lots'" in driver.text
    assert "needs the rifle skill" in driver.text
    assert path.read_text("utf-8") == MINE
    assert list(path.parent.iterdir()) == [path]


def test_a_weapon_changes_its_skill_and_dice(driver):
    bench = open_menu(driver, "Card workshop", "Cards: Weapons", "New", "Form: Attack").bench
    driver.click("Damage +")
    assert "Mean damage is +" in driver.tip("Odds with Rivet Rifle, short")
    driver.click("Short accuracy dice +")
    driver.choose("Skill", "Melee")
    assert (bench.card.short, bench.card.dice) == (None, ("damage", "accuracy", "special"))
    driver.choose("Skill", "Pistol")
    driver.choose("Long range", 'Blue 10"')
    assert load_library().cards.weapons["my-weapon"].long.stick == "blue"


@pytest.mark.parametrize("tab", ["Units", "Weapons", "Gear", "Leaders"])
def test_a_new_card_gains_an_ability_and_is_fought(driver, tab):
    workshop = open_menu(driver, "Card workshop", f"Cards: {tab}", "New", "Form: Rules")
    driver.click("Add an ability")
    driver.fill("Find a rule", "our land")
    driver.click(next(label for label in driver.labels if label.startswith("Rule: ")))
    assert "on_objective: true" in driver.text
    driver.fill("Rule", "{name: Keen, modify: {skil: 2}}")
    assert "did you mean 'skill'" in driver.control("Put on the card").disabled
    driver.fill("Rule", "{name: Keen, modify: {skill: 2}}")
    driver.click("Put on the card")
    assert workshop.bench.card.abilities[-1].name == "Keen"
    driver.click("Fight it")
    fielded = getattr(shown_battle(driver).setup.cards, tab.lower())
    assert fielded[workshop.bench.id] == workshop.bench.card


def test_the_card_follows_the_users_own_editor(driver, path, monkeypatch):
    monkeypatch.setattr(desktop, "_hand_over", (opened := []).append)
    bench = open_menu(driver, "Card workshop", "Open in my editor").bench
    assert opened == [path]
    write(path, MINE + "    move: purple\n")
    settle(driver)
    assert "Line 7: " in driver.text
    assert not driver.control("Fight it").enabled
    write(path, MINE.replace("scout:", "ranger:").replace("40", "55"))
    settle(driver)
    assert (bench.id, bench.card.cost, bench.problems) == ("ranger", 55, [])
    path.unlink()
    settle(driver)
    assert "no longer read" in driver.text


@pytest.mark.parametrize("label", ["Cost +", "Undo"])
def test_an_edit_that_has_not_been_noticed_yet_is_not_written_over(driver, path, label):
    open_menu(driver, "Card workshop", "Cost +")
    settle(driver)
    write(path, edited := MINE.replace("Scout", "Ranger"))
    driver.click(label)
    assert "changed in another program" in driver.text
    assert path.read_text("utf-8") == edited
    settle(driver)
    assert not driver.control("Undo").enabled
    driver.click("Cost +")
    assert path.read_text("utf-8") == edited.replace("40", "41")


def test_a_playtest_runs_behind_the_window_and_gives_its_verdict(driver, path, monkeypatch):
    monkeypatch.setattr(playtest, "LENGTHS", {"Four battles": 4})
    opened = []
    monkeypatch.setattr(desktop, "_hand_over", opened.append)
    workshop = open_menu(driver, "Card workshop", "Playtest")
    assert "AIs are playing Scout" in driver.text
    driver.click("Cost +")
    driver.until(lambda: time.sleep(0.2) or "Playtest" in driver.labels)
    assert workshop.playtests.tests["units", "scout"].done == 4
    assert "Inconclusive" in driver.text
    assert "before its last change" in driver.text
    driver.click("Undo")
    assert "4 battles" in driver.text
    assert "before its last change" not in driver.text

    driver.click("Details")
    assert "in forces of 500 caps" in driver.text
    driver.click("Open the report")
    assert "The card that was tested" in opened[0].read_text("utf-8")
    driver.click("Close")
    workshop.playtests.tests.clear()
    driver.click("Cost +")
    assert "Since then: cost 40 > 41." in driver.text


def test_the_estimate_follows_each_change_and_can_be_written_on_the_card(driver, path):
    workshop = open_menu(driver, "Card workshop")
    before = workshop.estimate.price(workshop.bench)
    assert f"Worth about {before.cost:.0f}" in driver.text
    assert "Fence Watcher" in driver.text
    write(path, MINE + "    special: {end: 9}\n")
    settle(driver)
    after = workshop.estimate.price(workshop.bench)
    assert after.cost > before.cost + 5
    assert f"Worth about {after.cost:.0f}" in driver.text
    driver.click("Use the estimate")
    assert f"cost: {after.suggested} " in path.read_text("utf-8")


def test_the_cards_of_a_file_can_be_tested_together(driver, path):
    write(path, MINE + "  ranger: {extends: scout, name: Ranger}\n")
    workshop = open_menu(driver, "Card workshop")
    groups = playtest.groups_of(workshop.bench)
    assert {*groups["Its file: 2 cards"]} == {("units", "scout"), ("units", "ranger")}


def test_leaving_stops_a_playtest(driver, path):
    test = open_menu(driver, "Card workshop", "Playtest").playtests.running
    driver.key("escape")
    test.outcome.result(timeout=120)
    assert test.done < test.games


def test_every_built_in_card_has_odds_and_a_test_table(scale):
    library = load_library()
    for section in ("units", "weapons", "gear", "leaders"):
        for card_id in list(getattr(library.cards, section))[:: scale(12, 1)]:
            entry = carrier(section, card_id, carriers(library.cards, section, card_id)[0])
            assert matchup_attacks(library, entry, "dirt-farmer", 1)
            ours, theirs = matchup_setup(library, entry, "dirt-farmer", 1).scenario.sides
            assert (ours.force[0], theirs.force[0]) == (entry, ForceEntry(unit="dirt-farmer"))
