import os
import subprocess
import sys

import pygame
import pytest

from game.ui.app import App
from game.ui.kit import Scene, px
from game.ui.kit.dialogs import Confirm, Message


class Page(Scene):
    def __init__(self):
        self.heard = []

    def build(self, ui):
        ui.button(ui.page("Page", self.close).cut_bottom(40).cut_right(200), "Fail", self.fail)

    def fail(self):
        raise KeyError("lost")

    def resume(self):
        self.heard.append("resume")

    def leave(self):
        self.heard.append("leave")


def test_scenes_stack_and_the_window_closes_with_the_last(driver):
    first, second = driver.open(Page()), driver.open(Page())
    driver.key("escape")
    assert (driver.scene, first.heard, second.heard) == (first, ["resume"], ["leave"])
    driver.click("Back")
    assert not driver.app.running


def test_reset_goes_back_to_the_first_scene(driver):
    pages = [driver.open(Page()) for _ in range(4)]
    driver.app.reset()
    assert [page.heard for page in pages] == [["resume"], ["leave"], ["leave"], ["leave"]]


@pytest.mark.parametrize(
    ("size", "wanted", "scale"),
    [
        ((1280, 720), None, 1),
        ((1920, 1080), None, 1.25),
        ((3840, 2160), None, 2.5),
        ((2560, 1440), 2, 2),
        ((1920, 1080), 2, 1.5),
        ((640, 720), None, 0.5),
    ],
)
def test_the_interface_scales_but_never_past_the_window(driver, size, wanted, scale):
    driver.open(Page())
    driver.app.change_settings(scale=wanted)
    driver.resize(*size)
    assert driver.app.scale == pytest.approx(scale)
    assert driver.control("Fail").rect.right == size[0] - px(20)
    driver.assert_tidy()


def test_an_error_is_reported_and_the_scene_carries_on(driver, home):
    page = driver.open(Page())
    for _ in range(2):
        with pytest.raises(KeyError) as raised:
            driver.click("Fail")
        driver.app.recover(raised.value)
        driver.frames()
        assert "last-error.txt" in driver.text
        driver.click("OK")
        assert driver.scene is page
    assert "KeyError" in (home / "last-error.txt").read_text(encoding="utf-8")


def test_a_scene_writes_its_own_report_and_is_closed_if_it_keeps_failing(driver):
    class Broken(Page):
        def draw(self, target):
            self.fail()

        def on_error(self, error):
            return "See the battle's report."

    first = driver.open(Page())
    driver.app.push(Broken())
    for _ in range(2):
        driver.app.tick(0.1)
        driver.frames()
        assert "See the battle's report." in driver.text
        driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        driver.post(pygame.KEYUP, key=pygame.K_RETURN, mod=0)
    driver.frames()
    assert driver.scene is first


def test_a_scene_can_ask_once_before_the_window_closes(driver):
    class Unsaved(Page):
        def may_quit(self):
            self.app.push(Confirm("Quit?", "It is not saved.", "Quit", self.app.quit))
            return False

    driver.open(Unsaved())
    for still_open in (True, False):
        driver.post(pygame.QUIT)
        driver.frames()
        assert driver.app.running is still_open


def test_ctrl_q_quits_from_any_scene_but_never_overrules_a_question(driver):
    page = driver.open(Page())
    page.may_quit = lambda: driver.app.push(Confirm("Quit?", "Unsaved.", "Quit", driver.app.quit))
    for _ in range(2):
        driver.key("ctrl+q")
        assert driver.app.running and len(driver.app.scenes) == 2
    driver.click("Cancel")
    del page.may_quit
    driver.key("ctrl+q")
    assert not driver.app.running


def test_recovery_survives_a_scene_that_cannot_leave_and_a_report_that_cannot_show(
    driver, monkeypatch
):
    class Hopeless(Page):
        def fail(self, *_):
            raise ValueError("\ud800\u200b")

        draw = leave = on_error = fail

    first = driver.open(Page())
    monkeypatch.setattr(Message, "build_body", Hopeless.fail)
    driver.app.push(Hopeless())
    for _ in range(6):
        driver.app.tick(0.1)
    assert driver.app.scenes == [first] and "Something went wrong" in driver.text


def test_running_ends_on_quit_and_lets_every_scene_leave(home):
    app, page = App((1280, 720)), Page()
    pygame.event.post(pygame.Event(pygame.QUIT))
    app.run(page)
    assert page.heard == ["leave"]


def python(code, **environment):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER")
    kept = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, "-c", f"from game.ui.app import App; {code}"]
    return subprocess.run(command, env=kept | environment, capture_output=True, text=True)


def test_no_display_is_an_error_and_not_an_invisible_window():
    result = python("App()", SDL_VIDEODRIVER="absent,offscreen")
    assert "NoDisplayError: The game cannot open a window" in result.stderr


def test_no_sound_device_is_silent_in_the_terminal_too():
    code = "app = App(); app.sound.play('dice'); assert not app.sound.available"
    result = python(code, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="absent")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_a_text_entry_can_be_the_first_thing_shown():
    code = "app = App(); assert app.toolkit"
    assert python(code, SDL_VIDEODRIVER="dummy").stderr == ""
