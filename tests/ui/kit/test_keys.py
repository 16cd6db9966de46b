"""Keys on other keyboards. The events are those that SDL sends under each layout."""

import pygame
import pytest

from game.ui.kit import Scene, keys
from game.ui.kit.dialogs import Question

SHIFT, CTRL = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL


class Listener(Scene):
    heard = None

    def build(self, ui):
        for name in ("s", "z", "ctrl+z", "+", "-", ".", "1", "6", "return"):
            ui.shortcut(name, lambda name=name: setattr(self, "heard", name))


def press(driver, key, scancode, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.post(kind, key=key, scancode=scancode, mod=mod, unicode="")
    driver.frames()


@pytest.mark.parametrize(
    ("key", "scancode"), [(0x40000080, 128), (0, 0), (ord("ä"), 52), (0x44B, pygame.KSCAN_S)]
)
def test_a_key_with_no_name_presses_no_button(driver, key, scancode):
    question = driver.open(Question("Unsaved", "Save it?", {"Save": None, "Discard": None}))
    press(driver, key, scancode)
    assert driver.app.scenes == [question]


@pytest.mark.parametrize(
    ("layout", "key", "scancode", "mod", "name"),
    [
        ("ru", 0x44B, pygame.KSCAN_S, 0, "s"),
        ("ru", 0x44F, pygame.KSCAN_Z, CTRL, "ctrl+z"),
        ("ru", 0x44E, pygame.KSCAN_PERIOD, 0, "."),
        ("de", ord("z"), pygame.KSCAN_Y, CTRL, "ctrl+z"),
        ("de", ord("+"), pygame.KSCAN_RIGHTBRACKET, 0, "+"),
        ("de", ord("-"), pygame.KSCAN_SLASH, 0, "-"),
        ("fr", ord("6"), pygame.KSCAN_6, 0, "-"),
        ("fr", ord("6"), pygame.KSCAN_6, SHIFT, "6"),
        ("fr", ord("1"), pygame.KSCAN_1, SHIFT, "1"),
        ("fr", ord(";"), pygame.KSCAN_COMMA, SHIFT, "."),
        ("us", ord("6"), pygame.KSCAN_6, 0, "6"),
        ("us", ord("="), pygame.KSCAN_EQUALS, SHIFT, "+"),
        ("us", pygame.K_KP_1, pygame.KSCAN_KP_1, pygame.KMOD_NUM, "1"),
        ("us", pygame.K_KP_MINUS, pygame.KSCAN_KP_MINUS, 0, "-"),
        ("us", pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER, 0, "return"),
    ],
)
def test_shortcuts_work_in_each_layout(driver, monkeypatch, layout, key, scancode, mod, name):
    if layout == "fr":
        monkeypatch.setattr(keys, "_scancode_of", lambda key: pygame.KSCAN_Q)
    listener = driver.open(Listener())
    press(driver, key, scancode, mod)
    assert listener.heard == name
