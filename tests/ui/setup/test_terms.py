"""Caps, rounds, a handicap, house rules and the ground, chosen on the set-up screen."""

from game.content.equipment import force_cost
from game.content.folders import SCENARIOS
from tests.ui.helpers import open_menu, shown_battle, write


def costs(setup):
    return [force_cost(side.force, setup.cards, setup.rules) for side in setup.scenario.sides]


def test_changed_terms_reach_the_battle_and_its_briefing(driver):
    scene = open_menu(driver, "New battle", "Side 2 player: Human")
    assert "Standard rules" in driver.text and "NOT STANDARD" not in driver.text
    usual = scene.written.scenario.caps
    for label in ("Rounds +", "Rounds +", "Caps +", "Caps +", "Handicap"):
        driver.click(label)
    driver.click([label for label in driver.labels if "for Raiders" in label][-1])
    for label in ("House rules", "Shooting at a model in cover +", "A plain Move may engage"):
        driver.click(label)
    driver.assert_tidy()
    driver.click("Done")
    driver.assert_tidy()
    caps = usual + 100
    listed = [
        f"Handicap: Raiders may spend {round(caps, -1)} caps more.",
        "Shooting at a model in cover: −1, not −2.",
        "A plain Move may engage.",
    ]
    for line in (*listed, "7 rounds, not 5.", f"{caps} caps a side, not {usual}."):
        assert line in driver.text.splitlines()
    driver.click("Fight")
    setup = shown_battle(driver).setup
    assert (setup.scenario.rounds, setup.rules.modifiers.cover) == (7, -1)
    assert setup.rules.move_engages and not setup.rules.front_to_back
    ours, theirs = costs(setup)
    assert usual < ours <= caps and 1.7 * caps < theirs <= setup.scenario.caps_for(1)
    driver.click("Menu")
    assert {*listed} <= {*driver.text.splitlines()}


def test_more_caps_let_in_a_force_that_was_over_the_limit(driver):
    open_menu(driver, "New battle", "Side 1 force")
    driver.click(next(label for label in driver.labels if "Lamp Recovery Detail" in label))
    assert "over the limit" in driver.control("Fight").disabled
    for _ in range(6):
        driver.click("Caps +")
    assert driver.control("Fight").enabled
    driver.click("Scenario: main-street")
    assert "Standard rules" in driver.text


def test_house_rules_start_from_the_scenarios_own_and_can_be_put_back(driver, home):
    text = (SCENARIOS / "first-blood.yaml").read_text("utf-8")
    own = "tabletop: true\nhouse_rules: {modifiers: {quick: -1}, sticks: {red: 7}}\n"
    write(home / "scenarios" / "mine.yaml", text + own)
    scene = open_menu(driver, "New battle", "Scenario: mine")
    driver.click("House rules")
    for label in ("Armour from cover +", "Friends share chems and food", "Done"):
        driver.click(label)
    for line in ("quick action: −1, not −2", "Sticks, red: 7, not 6", "Not played: Friends share"):
        assert line in driver.text
    rules = scene.setup_attempt.shown.rules
    assert (rules.modifiers.quick, rules.modifiers.cover_armour) == (-1, 2)
    assert rules.last_action and not rules.share_chems
    for label in ("House rules", "Put them back", "Done"):
        driver.click(label)
    assert scene.setup_attempt.shown == scene.written


def test_a_generated_table_takes_a_ground_and_a_handicap(driver):
    open_menu(driver, "New battle", "Side 2 player: Human", "Generated table", "Table size -")
    driver.choose("Ground", "Marsh")
    driver.choose("Handicap", "+250 for South")
    driver.assert_tidy()
    driver.click("Fight")
    setup = shown_battle(driver).setup
    ours, theirs = costs(setup)
    assert setup.scenario.table.ground == "marsh" and theirs <= 500 < ours <= 750
