import numpy as np
import pytest

from game.ui.common.settings_dialog import SettingsDialog
from game.ui.kit import Scene
from game.ui.settings import Settings, settings_file
from game.ui.sound import RECIPES


def test_the_form_changes_settings_that_persist(driver):
    driver.open(Scene())
    driver.open(SettingsDialog())
    driver.assert_tidy()
    driver.choose("Scale", "200%")
    assert "room for 100%" in driver.text
    driver.choose("Animation", "Fast")
    driver.choose("Prompts 2", "When lethal")
    driver.drag("Volume", (0, 0))
    driver.click("Full screen")
    assert Settings.load() == Settings(
        full_screen=True, scale=2, animation_speed=2, volume=0, prompts=("attack", "lethal")
    )
    driver.key("f11")
    assert driver.app.size == (1280, 720)


@pytest.mark.parametrize(
    ("saved", "expected"),
    [
        (b"", Settings()),
        (b"\xff\x00{", Settings()),
        (b"[1, 2]", Settings()),
        (b'{"volume": NaN}', Settings()),
        (b'{"volume": 0.2, "scale": 40, "prompts": ["x"], "new": 1}', Settings(volume=0.2)),
        (b'\xef\xbb\xbf{"volume": 0.2}', Settings(volume=0.2)),
    ],
)
def test_a_damaged_file_keeps_what_can_be_read(home, saved, expected):
    home.mkdir()
    settings_file().write_bytes(saved)
    assert Settings.load() == expected


def test_settings_that_cannot_be_saved_still_apply(app, home):
    home.write_bytes(b"a file where the folder should be")
    app.change_settings(volume=0.1)
    assert app.sound.volume == 0.1
    assert "could not be saved" in next(iter(app.toasts))


@pytest.mark.parametrize("cue", RECIPES)
def test_each_sound_is_audible_unclipped_and_dies_away(app, cue):
    wave = RECIPES[cue]()
    assert 0.1 < np.abs(wave).max() < 1
    assert abs(wave[-1]) < 0.01
    app.sound.play(cue)
