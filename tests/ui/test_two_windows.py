"""Two windows on one file: neither loses what it has played."""

import pytest

from game.battle import autosaves
from game.battle.battle import Battle
from game.battle.saves import load_battle, save_battle
from game.campaign.autoplay import play
from game.campaign.saves import SaveFile, load_campaign
from game.rules.deployment import Deploy, deployment_spots
from game.ui.battle.menu import save_as
from game.ui.campaign.scene import CampaignScene
from game.ui.kit import Scene
from game.ui.settings import Settings
from tests.campaign.helpers import empty_camp
from tests.support.setups import crossroads, generated


@pytest.fixture
def camp(driver, tmp_path):
    SaveFile(tmp_path / "camp.json", empty_camp()).save()
    return driver.open(CampaignScene(SaveFile.resumed(tmp_path / "camp.json")))


def play_on_elsewhere(path):
    other = SaveFile.resumed(path)
    other.campaign.progress.day += 2
    assert other.save() is None
    return path.read_bytes()


def test_leaving_an_idle_campaign_keeps_what_was_played_elsewhere(driver, camp, tmp_path):
    theirs = play_on_elsewhere(camp.file.path)
    driver.click("Leave")
    assert camp not in driver.app.scenes
    assert [path.read_bytes() for path in tmp_path.glob("*.json")] == [theirs]


def test_a_campaign_played_in_both_is_kept_twice(driver, camp, tmp_path):
    theirs = play_on_elsewhere(camp.file.path)
    camp.campaign.band.caps = 777
    driver.click("Leave")
    assert "saved beside it, as camp (2).json" in driver.text
    assert (tmp_path / "camp.json").read_bytes() == theirs
    assert load_campaign(tmp_path / "camp (2).json").band.caps == 777


def test_only_looking_at_a_campaign_changes_nothing_for_the_other_window(tmp_path):
    first = SaveFile(tmp_path / "camp.json", empty_camp())
    for _ in zip(range(4), play.play(first.campaign, 1, "random"), strict=False):
        assert first.save() is None
        SaveFile.resumed(first.path).save()
    assert first.save() is None and first.campaign.battle


def test_a_battle_continued_in_both_has_two_autosaves():
    start = Battle(generated(1), 1)
    autosaves.autosaver(start)(start)
    (save,) = autosaves.unfinished()
    battles = [autosaves.open_save(save.path) for _ in range(2)]
    savers, news = [autosaves.autosaver(battle) for battle in battles], []
    for place, (battle, saver) in enumerate(zip(battles, savers, strict=True)):
        model = next(battle.decision.choices(battle.state)).model
        spots = list(deployment_spots(battle.state, battle.state.models[model]))
        battle.act(Deploy(model, spots[place]))
        news.append(saver(battle))
    assert news[0] is None and "another program or window" in news[1]
    assert {each.digest for each in autosaves.unfinished()} == {each.digest for each in battles}


def test_a_named_save_that_changes_while_the_question_is_open_is_kept(driver):
    path = autosaves.named_path("Ours")
    save_battle(Battle(crossroads(), 1), path)
    driver.open(Scene())
    save_as(driver.app, Battle(crossroads(), 2))
    driver.frames()
    driver.fill("Name", "Ours")
    driver.click("Save")
    save_battle(Battle(crossroads(), 3), path)
    driver.click("Replace")
    assert "as Ours (2).json" in driver.text
    assert [load_battle(each).seed for each in (path, path.with_stem("Ours (2)"))] == [3, 2]


def test_a_setting_changed_elsewhere_is_kept(app):
    Settings.save(volume=0.1)
    app.change_settings(animation_speed=2)
    assert (Settings.load().volume, Settings.load().animation_speed) == (0.1, 2)
