from tests.ui.helpers import open_menu


def test_the_builder_shows_a_factions_rule_until_the_force_is_mixed(driver):
    open_menu(driver, "Forces", "Add: fence-watcher")
    assert "Dug in: Shooting attacks against this model" in driver.text
    driver.click("Add: road-rat")
    assert "Dug in" not in driver.text
    assert "without the faction rules of Settlers and Raiders" in driver.text
