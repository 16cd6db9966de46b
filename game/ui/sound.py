"""Sound effects, synthesised on first use: `app.sound.play("dice")`."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import numpy as np
import pygame
from numpy.typing import NDArray

RATE = 22050
Wave = NDArray[np.float64]
Cue = Literal["click", "dice", "step", "shot", "laser", "swing", "hit", "block", "blast", "chime"]


def _fade(seconds: float) -> Wave:
    return np.exp(-np.linspace(0, 7, int(seconds * RATE)))


def _noise(seconds: float, dullness: int) -> Wave:
    fade = _fade(seconds)
    hiss = np.random.default_rng(dullness).uniform(-1, 1, len(fade))
    window = np.hanning(dullness + 2)
    return np.convolve(hiss, window / np.linalg.norm(window), "same") * fade


def _tone(seconds: float, pitch: float, end_pitch: float | None = None) -> Wave:
    fade = _fade(seconds)
    pitches = np.geomspace(pitch, end_pitch or pitch, len(fade))
    return np.sin(np.cumsum(pitches) * 2 * np.pi / RATE) * fade


def _mix(peak: float, *parts: tuple[float, Wave]) -> Wave:
    """Waves laid over each other, each from its own start in seconds."""
    mixed = np.zeros(max(int(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        mixed[int(start * RATE) :][: len(wave)] += wave
    return mixed * (peak / float(np.abs(mixed).max()))


def _dice() -> Wave:
    bounces = (0, 0.05, 0.13, 0.17, 0.25, 0.3, 0.36, 0.39, 0.42)
    clacks = [
        (at, (_tone(0.04, 1500 + 370 * (i * 3 % 5)) + _noise(0.04, 3 + i)) * 0.8**i)
        for i, at in enumerate(bounces)
    ]
    return _mix(0.5, *clacks)


RECIPES: dict[Cue, Callable[[], Wave]] = {
    "click": lambda: _mix(0.12, (0, _tone(0.04, 900, 500))),
    "dice": _dice,
    "step": lambda: _mix(0.2, (0, _noise(0.12, 30)), (0.16, _noise(0.12, 36))),
    "shot": lambda: _mix(0.8, (0, _noise(0.1, 2)), (0, _noise(0.5, 24)), (0, _tone(0.2, 170, 50))),
    "laser": lambda: _mix(0.45, (0, _tone(0.45, 2200, 160)), (0, _tone(0.4, 1500, 110))),
    "swing": lambda: _mix(0.3, (0, _noise(0.2, 14)[::-1]), (0.2, _noise(0.1, 14))),
    "hit": lambda: _mix(0.7, (0, _tone(0.25, 150, 45) * 2), (0, _noise(0.12, 20))),
    "block": lambda: _mix(0.4, *((0, _tone(0.4, pitch)) for pitch in (830, 1370, 2210))),
    "blast": lambda: _mix(0.9, (0, _noise(1.4, 90)), (0, _noise(0.3, 9)), (0, _tone(0.9, 80, 28))),
    "chime": lambda: _mix(0.3, (0, _tone(0.7, 523)), (0.12, _tone(0.9, 784))),
}


@contextmanager
def silenced_stderr() -> Iterator[None]:
    """Drop what C libraries write to standard error while they probe for devices."""
    with Path(os.devnull).open("wb") as nowhere:
        kept = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)


class Sound:
    """Plays cues, or nothing where there is no sound device."""

    def __init__(self, volume: float) -> None:
        self.volume = volume
        self._made: dict[Cue, pygame.mixer.Sound] = {}
        try:
            with silenced_stderr():
                pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
        except (pygame.error, OSError):
            self.available = False
        else:
            self.available = True

    def play(self, cue: Cue) -> None:
        if not (self.available and self.volume):
            return
        if cue not in self._made:
            samples = (RECIPES[cue]() * 32767).astype(np.int16)
            self._made[cue] = pygame.mixer.Sound(buffer=samples.tobytes())
        self._made[cue].set_volume(self.volume**2)
        self._made[cue].play()
