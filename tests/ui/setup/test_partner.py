"""Setting up a shared side and a real table, by mouse and keys."""

import pytest

from game.ai.runners import InlineRunner
from game.ui.battle.real_table.scene import RealTableScene
from game.ui.battle.session_scene import SessionScene
from game.ui.common.installed import Installed
from game.ui.setup.scene import SetupScene
from tools.inputs import built_in


@pytest.fixture
def setting_up(driver, monkeypatch):
    monkeypatch.setitem(SessionScene.__init__.__kwdefaults__, "runner", InlineRunner)
    driver.open(SetupScene(Installed((), built_in())))
    driver.choose("Side 2 player", "Rookie")
    return driver


def test_two_people_share_out_a_side_by_hand(setting_up):
    driver = setting_up
    driver.fill("Side 1 name", "Kim")
    driver.choose("Side 1 partner", "Partner here")
    driver.assert_tidy()
    driver.click("Side 1 share")
    driver.fill("Name", "Lee")
    first, *rest = [model.name for model in driver.scene.models]
    driver.click(f"{first}: player 2")
    for name in rest:
        driver.click(f"{name}: player 1")
    assert "needs a model" in driver.control(f"{first}: player 1").disabled
    driver.assert_tidy()
    driver.click("Done")
    driver.click("Fight")
    battle = driver.scene.battle
    owners = [battle.owner_of(model.id).name for model in battle.state.models if model.side == 0]
    assert owners == ["Lee", *["Kim"] * len(rest)]


def test_a_side_that_goes_to_the_ai_has_no_partner(setting_up):
    setting_up.choose("Side 1 partner", "Partner here")
    setting_up.choose("Side 1 player", "Random")
    setting_up.click("Fight")
    assert not setting_up.scene.battle.partners


def test_a_real_table_has_every_condition_to_correct_with(setting_up):
    setting_up.click("Real table")
    setting_up.click("Fight")
    assert isinstance(setting_up.scene, RealTableScene) and "Set out the table" in setting_up.text
    assert (
        setting_up.scene.battle.setup.cards.conditions.keys() == built_in().cards.conditions.keys()
    )
