"""Plays the game as a person would, by posting real mouse and key events."""

from itertools import combinations

import pygame

from game.ui.app import TIP_DELAY

MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}


class Driver:
    def __init__(self, app):
        self.app = app

    @property
    def scene(self):
        return self.app.scene

    @property
    def controls(self):
        return self.scene.ui.controls

    @property
    def labels(self):
        return [control.label for control in self.controls]

    @property
    def text(self):
        """All that the top scene's widgets and the toasts say."""
        return "\n".join([*(w.text for w in self.scene.ui.widgets if w.text), *self.app.toasts])

    def open(self, scene):
        self.app.push(scene)
        self.frames()
        return scene

    def frames(self, count=1, seconds=1 / 60):
        for _ in range(count):
            self.app.frame(seconds)

    def until(self, done, frames=2000, seconds=0.1):
        for _ in range(frames):
            if done():
                return
            self.app.frame(seconds)
        raise AssertionError(f"still waiting after {frames} frames, with {self.labels}")

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def control(self, label):
        found = [control for control in self.controls if control.label == label]
        assert found, f"no control is labelled {label!r}; there are {self.labels}"
        return found[0]

    def reach(self, target):
        """The pixel of a label's control, scrolled into view if need be, or a pixel as given."""
        if not isinstance(target, str):
            return round(target[0]), round(target[1])
        for _ in range(2000):
            control = self.control(target)
            if control.shown.collidepoint(control.rect.center):
                return control.rect.center
            window = control.within.window
            self.wheel(window.center, 1 if control.rect.centery < window.top else -1)
        raise AssertionError(f"{target!r} cannot be scrolled into view")

    def _move(self, pixel, buttons=(0, 0, 0)):
        rel = pixel[0] - self.app.mouse[0], pixel[1] - self.app.mouse[1]
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=rel, buttons=buttons)

    def hover(self, target):
        self._move(self.reach(target))
        self.frames()

    def tip(self, target):
        """The tooltip that resting the mouse here brings up."""
        self.hover(target)
        self.frames(seconds=TIP_DELAY)
        return self.app.tip

    def click(self, label):
        control = self.control(label)
        assert control.enabled, f"{label!r} is disabled: {control.disabled}"
        self.click_at(label)

    def click_at(self, target, button=pygame.BUTTON_LEFT):
        pixel = self.reach(target)
        self._move(pixel)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
        self.frames()

    def choose(self, label, option):
        """Pick from a dropdown, a choice row or a list."""
        if label in self.labels:
            self.click(label)
        self.click(f"{label}: {option}")

    def drag(self, start, end, button=pygame.BUTTON_LEFT, steps=3):
        start, end = self.reach(start), self.reach(end)
        self._move(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        for step in range(1, steps + 1):
            self.frames()
            pixel = self.reach(pygame.Vector2(start).lerp(end, step / steps))
            self._move(pixel, tuple(int(button == held) for held in (1, 2, 3)))
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)
        self.frames()

    def wheel(self, target, clicks):
        self._move(self.reach(target))
        self.post(pygame.MOUSEWHEEL, x=0, y=clicks, precise_x=0, precise_y=clicks, flipped=False)
        self.frames()

    def _key(self, kind, name):
        *modifiers, key = name.split("+")
        mod = sum(MODIFIERS[modifier] for modifier in modifiers)
        self.post(kind, key=pygame.key.key_code(key), mod=mod, unicode="", scancode=0)

    def key(self, name):
        """Press and release, such as `m`, `return` or `ctrl+z`."""
        self._key(pygame.KEYDOWN, name)
        self._key(pygame.KEYUP, name)
        self.frames()

    def hold(self, name):
        self._key(pygame.KEYDOWN, name)
        self.frames()

    def release(self, name):
        self._key(pygame.KEYUP, name)
        self.frames()

    def type(self, text):
        for letter in text:
            if letter.isascii() and letter.isalnum():
                self._key(pygame.KEYDOWN, letter.lower())
                self._key(pygame.KEYUP, letter.lower())
            self.post(pygame.TEXTINPUT, text=letter)
        self.frames()

    def fill(self, label, text):
        """Replace what is in a text entry."""
        self.click(label)
        self.key("ctrl+a")
        self.key("backspace")
        self.type(text)

    def resize(self, width, height):
        self.app.window.native.size = width, height
        self.post(pygame.VIDEORESIZE, size=(width, height), w=width, h=height)
        if self.app.scenes:
            self.frames()

    def screenshot(self, path=None):
        self.frames()
        if path:
            pygame.image.save(self.app.screen, path)
        return self.app.screen.copy()

    def assert_tidy(self):
        """No control is off screen, squeezed to nothing, cut off at the side or under another."""
        window = self.app.screen.get_rect()
        for control in self.controls:
            where = f"{control.label!r} at {tuple(control.rect)}"
            assert min(control.rect.size) >= 8 * self.app.scale, f"{where} is too small to press"
            frame = control.within.window if control.within else control.rect
            assert window.contains(frame), f"{where} is off the {window.size} screen"
            assert frame.left <= control.rect.left, f"{where} is cut off"
            assert control.rect.right <= frame.right, f"{where} is cut off"
        for a, b in combinations([control for control in self.controls if control.shown], 2):
            assert not a.shown.colliderect(b.shown), f"{a.label!r} overlaps {b.label!r}"
