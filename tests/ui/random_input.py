"""Random clicks and keys, for any screen."""

import pygame

from game.ui.battle.table_scene import TableScene

KEYS = [
    *"mscfpekjxzahqtgvbynwilr123.0-=",
    *["tab", "shift+tab", "return", "escape", "space", "backspace", "delete"] * 2,
    *("left", "right", "up", "down", "home", "end", "f1", "f2", "shift+left", "shift+up"),
    *("ctrl+z", "ctrl+y", "ctrl+s", "ctrl+a", "ctrl+backspace", "ctrl+right"),
]
TEXTS = "7", "-1", "a", "long words ", "#: [", "null", " ", "'", "<", "&#", "é漢", "😀"


class Monkey:
    """Each `step` is one click, drag, turn of the wheel, key or burst of typing."""

    def __init__(self, driver, rng):
        self.driver, self.rng = driver, rng

    def step(self):
        driver = self.driver
        on_a_table = isinstance(driver.scene, TableScene)
        habits = {
            self.press_a_control: 20 if on_a_table else 50,
            self.click_anywhere: 45 if on_a_table else 12,
            self.press_a_key: 25,
            self.drag: 6,
            self.wheel: 5,
            self.type: 40 if driver.scene.ui.typing else 1,
        }
        self.rng.choices(list(habits), list(habits.values()))[0]()
        driver.frames(seconds=self.rng.choice((0.02, 0.5, 5)))
        usable = [control for control in driver.controls if control.enabled and control.shown]
        assert usable, f"there is nothing to press in {type(driver.scene).__name__}"

    def spot(self):
        """Any pixel, but on a table mostly one on or near a model."""
        scene, rng = self.driver.scene, self.rng
        models = scene.playback.shown.on_table() if isinstance(scene, TableScene) else []
        if not models or rng.random() < 0.2:
            return [rng.randrange(side) for side in self.driver.app.size]
        acting = [model for model in models if model.id == scene.acting]
        model = rng.choice(acting if acting and rng.random() < 0.5 else models)
        spread = rng.choice((0, 0, 2, 4))
        point = [place + rng.uniform(-spread, spread) for place in model.base.centre]
        return scene.board.camera.to_screen(point)

    def press_a_control(self):
        shown = [control for control in self.driver.controls if control.shown]
        self.driver.click_at(self.rng.choice(shown).shown.center)

    def click_anywhere(self):
        self.driver.click_at(self.spot(), self._button())

    def press_a_key(self):
        self.driver.key(self.rng.choice(KEYS))

    def drag(self):
        self.driver.drag(self.spot(), self.spot(), self._button(), steps=1)

    def wheel(self):
        self.driver.wheel(self.spot(), self.rng.choice((-6, -2, 1, 3)))

    def type(self):
        self.driver.type(self.rng.choice(TEXTS))

    def _button(self):
        return pygame.BUTTON_RIGHT if self.rng.random() < 0.1 else pygame.BUTTON_LEFT
