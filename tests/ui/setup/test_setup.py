from game.content.equipment import force_cost
from game.content.folders import SCENARIOS
from game.ui.settings import Settings
from tests.ui.helpers import open_menu, shown_battle, write


def take(driver, side, force):
    driver.click(f"Side {side} force")
    driver.click(next(label for label in driver.labels if force in label))


def test_the_defaults_are_a_small_solo_battle(driver):
    open_menu(driver, "New battle")
    assert "One pump still draws clean water" in driver.text
    driver.click("Fight")
    battle = shown_battle(driver)
    assert (battle.setup.scenario.name, battle.players) == ("First Blood", ("human", "veteran"))
    assert len(driver.app.scenes) == 2


def test_names_reach_the_battle_and_are_remembered(driver):
    open_menu(driver, "New battle")
    driver.choose("Side 2 player", "Human")
    driver.fill("Side 1 name", "Zoë ")
    driver.fill("Side 2 name", "Lee")
    driver.assert_tidy()
    driver.click("Fight")
    assert shown_battle(driver).names == ("Zoë", "Lee") == Settings.load().names


def test_players_temperament_and_forces_reach_the_battle(driver):
    setup = open_menu(driver, "New battle", "Scenario: fuel-run")
    driver.choose("Side 2 player", "Warlord")
    driver.choose("Side 2 temperament", "Reckless")
    take(driver, 1, "Lamp Recovery Detail")
    driver.click("Side 2 muster")
    shown = setup.setup_attempt.forces[1]
    driver.key("return")
    battle = shown_battle(driver)
    ours, theirs = battle.setup.scenario.sides
    assert battle.players == ("human", "warlord")
    assert ours.force == setup.installed.library.cards.forces["order"].force
    assert (theirs.force, theirs.temperament) == (shown.force, "reckless")


def test_an_illegal_force_says_why_and_stops_the_battle(driver):
    setup = open_menu(driver, "New battle")
    take(driver, 2, "Lamp Recovery Detail")
    assert "over the limit of " in driver.control("Fight").disabled
    driver.key("return")
    assert driver.scene is setup
    driver.click("Scenario: main-street")
    assert driver.control("Fight").enabled


def test_a_force_is_trimmed_in_the_builder_and_brought_back(driver):
    setup = open_menu(driver, "New battle")
    take(driver, 1, "Gasket")
    driver.click("Side 1 edit")
    while not driver.control("Use this force").enabled:
        driver.click("Remove unit")
    entries = driver.scene.draft.entries
    driver.click("Use this force")
    assert driver.scene is setup
    driver.click("Fight")
    assert shown_battle(driver).setup.scenario.sides[0].force == entries


def test_a_seed_repeats_a_generated_table(driver):
    setup = open_menu(driver, "New battle", "Generated table", "Table size -", "Caps -")
    driver.choose("Mission", "Hack")
    tables = []
    for seed in ("7", "8", "7", "seven"):
        driver.fill("Seed", seed)
        driver.key("return")
        tables.append(setup.setup_attempt.shown.scenario.terrain)
    assert tables[0] == tables[2] == tables[3] != tables[1]
    assert "A seed is a whole number" in driver.text
    driver.click("Fight")
    made = shown_battle(driver).setup
    assert made.scenario.terrain == tables[0]
    assert (made.scenario.table.width, made.scenario.objectives[0].kind) == (30, "hack")
    assert all(force_cost(s.force, made.cards, made.rules) <= 450 for s in made.scenario.sides)


def test_a_force_that_does_not_fit_its_area_says_so(driver, home):
    write(
        home / "cards" / "mite.yaml", "units: {mite: {extends: dirt-farmer, cost: 0, weapons: []}}"
    )
    write(home / "forces" / "swarm.yaml", "name: Swarm\nforce: [{unit: mite, count: 150}]")
    open_menu(driver, "New battle")
    take(driver, 1, "Swarm")
    assert "models fit its area" in driver.control("Fight").disabled


def test_optional_rules_reach_the_battle_and_the_ai_is_the_overseer(driver):
    open_menu(driver, "New battle", "Side 1 player: Rookie", "Side 2 player: Human")
    for label in ("Optional rules", "Zones and hazards", "Karma", "Weapons break", "Weapons break"):
        driver.click(label)
    driver.choose("Radiation", "Sickness")
    driver.choose("Radiation", "Dose")
    driver.click("Done")
    assert "Zones and hazards. Karma, with Settlers as Overseer. Radiation (dose)." in driver.text
    driver.click("Fight")
    scenario = shown_battle(driver).setup.scenario
    assert (scenario.radiation_set, scenario.overseer) == ("dose", "Settlers")
    assert not scenario.weapons_break


def test_the_tabletop_switch_reaches_the_battle(driver):
    open_menu(driver, "New battle", "Optional rules", "Tabletop rulings")
    driver.assert_tidy()
    driver.click("Done")
    assert "Tabletop rulings." in driver.text
    driver.click("Fight")
    assert shown_battle(driver).setup.rules.move_engages


def test_a_scenario_of_the_users_is_listed_and_may_break_while_it_is_shown(driver, home):
    text = (SCENARIOS / "first-blood.yaml").read_text("utf-8") + "karma: true\n"
    path = write(home / "scenarios" / "mine.yaml", text)
    open_menu(driver, "New battle", "Scenario: mine", "Optional rules")
    assert "always has it" in driver.control("Karma").disabled
    driver.click("Done")
    write(path, text.replace("rounds: 5", "rounds: soon"))
    driver.choose("Side 2 player", "Human")
    assert "mine.yaml:7" in driver.control("Fight").disabled
